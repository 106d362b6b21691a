"""A TRF as FIDE would read it: what the reader forgives in its form is a finding here."""

import datetime
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from xlrate.findings.catalogue import reports as kinds
from xlrate.findings.kinds import Kind
from xlrate.model import Event, Finding, Pairing, Place
from xlrate.readers.formats.trf import scoring
from xlrate.readers.formats.trf.dates import round_texts
from xlrate.readers.formats.trf.lines import Lines
from xlrate.readers.formats.trf.player_lines import Entry, PlayerLine
from xlrate.readers.formats.trf.teams import requested_byes, rosters
from xlrate.readers.words.clocks import parse_time_control
from xlrate.readers.words.dates import full_year, parse_date
from xlrate.readers.words.values import is_blank, parse_federation, parse_number, parse_sex, parse_title

_YEAR_FIRST = re.compile(r"([0-9]{2}|[0-9]{4})[/.-]([0-9]{1,2})[/.-]([0-9]{1,2})")
_PART_OF_A_BIRTHDAY = re.compile(r"(?:(?:19|20)[0-9]{2}(?:[/.-](?:0[1-9]|1[0-2]))?)?[ /.0-]*")
_TITLE_RECORDS = {
    "pairing program (182)": ["182"],
    "system (192)": ["192"],
    "tie-breaks (202)": ["202", "212"],
}
_PERIODS = r"(?:[0-9]+/)?[0-9]+(?:\+[0-9]+)?(?::(?:[0-9]+/)?[0-9]+(?:\+[0-9]+)?)*"
_CODED_CLOCK = re.compile(f"(?:{_PERIODS}|W{_PERIODS}-B{_PERIODS})?")
_PLAYED, _BYES = tuple("10=½WDL"), tuple("UFHZ")


def as_written(event: Event, lines: Lines, by_number: Mapping[int, PlayerLine]) -> Event:
    """With the dates that the file states, however wrong, and the faults of its form."""
    numbers = {player.key for player in event.players}
    people = [line for line in by_number.values() if str(line.number) in numbers]
    texts = round_texts("".join(lines.texts("132")[:1]))
    stated = {number: _year_first(text) for number, text in texts.items()}
    findings = (
        *_date_faults(event, lines, texts),
        *_heading_faults(event, lines, list(by_number.values())),
        *(_about(kinds.DUMMY, line) for line in by_number.values() if str(line.number) not in numbers),
        *(finding for line in people for finding in _line_faults(line)),
        *_forfeit_faults(by_number),
        *_point_faults(event, lines, people),
        *(_team_faults(event, lines) if event.pairing is Pairing.TEAM else _bye_faults(lines, by_number)),
    )
    return replace(
        event,
        named=event.named and not is_blank(event.name),
        site=None if is_blank(event.site or "") else event.site,
        arbiter=None if is_blank(event.arbiter or "") else event.arbiter,
        start=event.start if _is_read(event.start, lines.value("042")) else None,
        end=event.end or _year_first(lines.value("052")),
        games=tuple(
            replace(game, date=game.date or stated.get(game.round_number or 0)) for game in event.games
        ),
        findings=(*event.findings, *findings),
    )


def _is_read(day: datetime.date | None, text: str) -> bool:
    """Whether the day came from this text. Without a first day, the reader takes that of round 1."""
    figures = set(map(int, re.findall("[0-9]{1,4}", text)))
    return day is not None and (day == parse_date(text) or {day.month, day.day} <= figures)


def _year_first(text: str) -> datetime.date | None:
    match = _YEAR_FIRST.fullmatch(text)
    return parse_date(f"{full_year(int(match[1])):04}-{match[2]}-{match[3]}") if match else None


def _about(kind: Kind, line: PlayerLine, place: Place | None = None, **facts: object) -> Finding:
    name = line.name or f"Number {line.number}"
    return kind.at(place or line.place, [name], player=name, **facts)


def _date_faults(event: Event, lines: Lines, texts: Mapping[int, str]) -> Iterator[Finding]:
    read = {game.round_number: game.date for game in event.games}
    dates = [("042", lines.value("042"), event.start), ("052", lines.value("052"), event.end)]
    dates += (("132", text, read.get(number)) for number, text in texts.items())
    for record, text, day in dates:
        if text and not (_year_first(text) and (day in (None, _year_first(text)))):
            yield kinds.DATE_FORM.at(lines.place_of(record), text=text, record=record)
    if not texts and event.start and event.start == event.end:  # a longer event lacks the dates themselves
        yield kinds.NO_LINE_132.at(lines.place)
    played = max(filter(None, read), default=0)
    if played and max(texts, default=0) > max(played, event.rounds or 0):
        yield kinds.SPARE_DATES.at(lines.place_of("132"), dated=max(texts), played=played)


def _heading_faults(event: Event, lines: Lines, everyone: Sequence[PlayerLine]) -> Iterator[Finding]:
    if lacking := [field for field, records in _TITLE_RECORDS.items() if not lines.value(*records)]:
        yield kinds.TITLE_RECORDS.at(lines.place, fields=", ".join(lacking))
    if len(lines.by_type["001"]) > len(everyone):
        yield kinds.LINES_REPEATED.at(lines.place_of("001"))
    counts = (
        (kinds.COUNT, "062", "players", len(everyone)),
        (kinds.RATED_COUNT, "072", "rated players", sum(bool(parse_number(one.rating)) for one in everyone)),
        (kinds.COUNT, "082", "teams", len(event.teams)),
    )
    for kind, record, things, found in counts:
        if (stated := lines.number(record)) and stated != found:
            yield kind.at(lines.place_of(record), record=record, stated=stated, things=things, found=found)
    if not _CODED_CLOCK.fullmatch(lines.value("222")):
        yield kinds.CLOCK_FORM.at(lines.place_of("222"), text=lines.value("222"))
    coded = parse_time_control(lines.value("222"), seconds=True).minutes
    worded = parse_time_control(lines.value("122")).minutes
    if coded and worded and abs(coded - worded) >= 1:
        yield kinds.CLOCKS_DIFFER.at(lines.place_of("222"))


def _line_faults(line: PlayerLine) -> Iterator[Finding]:
    if is_blank(line.name):
        yield _about(kinds.NO_NAME, line)
    if not (line.rank.isdecimal() and int(line.rank)):
        yield _about(kinds.NO_RANK, line)
    fields = (
        (kinds.BAD_SEX, line.sex, parse_sex(line.sex)),
        (kinds.BAD_TITLE, line.title, parse_title(line.title)),
        (kinds.BAD_FEDERATION, line.federation, parse_federation(line.federation)),
        (kinds.BAD_BIRTH, line.birth, _is_birthday(line.birth)),
    )
    yield from (_about(kind, line, text=text) for kind, text, fits in fields if text and not fits)
    for entry in line.entries.values():
        if misfit := _misfit(entry):
            yield _about(misfit, line, entry.place, round=entry.round)


def _is_birthday(text: str) -> bool:
    return bool(_PART_OF_A_BIRTHDAY.fullmatch(text) or (_year_first(text) and text[:2] in ("19", "20")))


def _misfit(entry: Entry) -> Kind | None:
    if entry.code in _BYES:
        return kinds.BYE_WITH_OPPONENT if entry.opponent else kinds.BYE_WITH_COLOUR if entry.colour else None
    if entry.code not in _PLAYED or (entry.opponent and entry.colour):
        return None
    return kinds.NO_COLOUR if entry.opponent else kinds.NO_OPPONENT if entry.colour else kinds.OLD_BYE


def _forfeit_faults(by_number: Mapping[int, PlayerLine]) -> Iterator[Finding]:
    """The reader compares the colours only of games that were played."""
    for line in by_number.values():
        for entry in line.entries.values():
            other = by_number.get(entry.opponent or 0)
            reply = other.entries.get(entry.round) if other and other.number > line.number else None
            if reply and entry.code in ("+", "-") and entry.colour and entry.colour == reply.colour:
                yield _about(kinds.FORFEIT_COLOURS, line, entry.place, round=entry.round)


def _bye_faults(lines: Lines, by_number: Mapping[int, PlayerLine]) -> Iterator[Finding]:
    for number, kind, round_ in requested_byes(lines):
        entry = by_number[number].entries.get(round_) if number in by_number else None
        if entry and (entry.opponent or entry.code not in ("", kind)):
            yield _about(kinds.BYE_NOT_TAKEN, by_number[number], entry.place, round=round_, bye=kind)


def _point_faults(event: Event, lines: Lines, people: list[PlayerLine]) -> Iterator[Finding]:
    """The reader allows for byes without a letter, and for three points a win."""
    if not lines.by_type["299"] and all(finding.code != kinds.POINTS.code for finding in event.findings):
        table = scoring.points_table(lines.texts(*scoring.RECORDS))
        yield from (_about(kinds.POINTS, line) for line, _ in scoring.wrong_totals(people, table))
        yield from (_about(kinds.POINTS, line) for line in people if parse_number(line.points) is None)


def _team_faults(event: Event, lines: Lines) -> Iterator[Finding]:
    """Lines 310 replace lines 013, which have no rank."""
    listed = rosters(lines)
    teams = [(team, members) for team, members in listed if team.number] or listed
    uses = Counter(number for _, members in teams for number in members)
    numbers = {player.key for player in event.players}
    for team, members in teams:
        name, present = team.name or team.number, {"name": team.name, "rank": team.rank, "members": members}
        if lacking := [field for field, value in present.items() if not value]:
            yield kinds.TEAM_LACKS.at(team.place, team=name, fields=" or ".join(lacking))
        for number in members:
            if uses[number] > 1 or str(number) not in numbers:
                yield kinds.TEAM_MEMBER.at(team.place, number=number, team=name)
