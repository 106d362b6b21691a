"""From a TRF's lines to its event."""

import datetime
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import PurePath

from xlrate.findings.catalogue import trf as kinds
from xlrate.findings.words import counted, listed
from xlrate.model import Event, Finding, Game, InputError, Pairing, Place, Pool, TimeControl
from xlrate.readers.containers.text import read_text
from xlrate.readers.formats.trf import scoring
from xlrate.readers.formats.trf.comments import with_notes
from xlrate.readers.formats.trf.dates import read_dates
from xlrate.readers.formats.trf.games import Pairings
from xlrate.readers.formats.trf.lines import FEDERATION, Lines
from xlrate.readers.formats.trf.player_lines import PlayerLine, read_player_line
from xlrate.readers.formats.trf.players import read_players
from xlrate.readers.formats.trf.strict import as_written
from xlrate.readers.formats.trf.tabs import PADDING, spaced_forms, without_tabs
from xlrate.readers.formats.trf.teams import read_teams, requested_byes, with_boards
from xlrate.readers.reconcile.byes import tell_byes_apart
from xlrate.readers.source import Reading, ReadOptions, Source
from xlrate.readers.words.clocks import parse_time_control
from xlrate.readers.words.pairings import pairing_named
from xlrate.readers.words.values import is_bye_name, parse_id
from xlrate.trf_days import days_line

_PLAYER_LINE = re.compile(r"001 [ 0-9]{3}[0-9] [ mwfMWF][ A-Za-z]{3} .")
_HEADER_LINE = re.compile(r"(?:0[1-9]|1[0-3])2(?: |$)")
_ONLINE = re.compile(r"lichess|chess\.com|tornelo|\bonline\b", re.IGNORECASE)


def looks_like_trf(head: str) -> bool:
    return any(map(_has_trf_lines, spaced_forms(head) if "\t" in head else [head]))


def _has_trf_lines(head: str) -> bool:
    lines = [line.lstrip() for line in head.splitlines()]
    headers = {line[:3] for line in lines if _HEADER_LINE.match(line)}
    players = [line for line in lines if _PLAYER_LINE.match(line)]
    if len(players) > 1 or (players and headers):
        return True
    return "012" in headers and len(headers) > 2 and any(line.startswith(("001", "XX")) for line in lines)


def read_trf(source: Source, options: ReadOptions) -> Reading:
    tournaments = [lines for lines in _tournaments(source) if lines.by_type["001"]]
    events = [with_notes(_event(lines), lines.texts("###")) for lines in tournaments]
    if options.as_report:
        events = list(map(as_written, events, tournaments, map(_player_lines, tournaments)))
    if not events:
        remedy = "Export it again from the pairing program, with the players and results."
        raise InputError("This TRF has no player lines (001).", source.place, remedy)
    return Reading.of([one if one.games else replace(one, layout="TRF without results") for one in events])


def _tournaments(source: Source) -> list[Lines]:
    """A name after the players starts another tournament, as in files joined end to end."""
    tournaments = [Lines(Place(source.name, 1))]
    whole = read_text(source).replace("\xa0", " ")
    for row, text in enumerate(without_tabs(whole, source.name).split("\n"), 1):
        line, place = text.strip(PADDING), Place(source.name, row)
        if line.startswith("012 ") and tournaments[-1].by_type["001"] and tournaments[-1].by_type["012"]:
            tournaments.append(Lines(place))
        if line:
            tournaments[-1].add(line, place)
    return tournaments


def _event(lines: Lines) -> Event:
    table = scoring.points_table(lines.texts(*scoring.RECORDS))
    everyone = {n: scoring.with_implied_byes(line, table) for n, line in _player_lines(lines).items()}
    people = [line for line in everyone.values() if not _is_dummy(line)]
    round_dates = "".join(lines.texts("132")[:1])
    dates = read_dates(lines.value("042"), lines.value("052"), round_dates, lines.place_of("042"))
    pairings = Pairings(
        everyone,
        frozenset(everyone) - {line.number for line in people},
        dates.rounds,
        real_rounds=not lines.remarks("the rounds are made up"),
        real_colours=not lines.remarks("the colours are made up"),
    )
    pairings.collect()
    teams, members = read_teams(lines)
    on_server = "lichess" in lines.value("022", "032").lower()
    players, findings = read_players(people, members, lines.national, on_server=on_server)
    players = [replace(p, complete=False) if p.number in pairings.incomplete else p for p in players]
    if lines.remarks("the starting numbers are made up"):
        players = [replace(player, number=None) for player in players]
    if not lines.by_type["299"]:  # bonuses and penalties are outside the results
        table = scoring.table_in_use(people, table)
        findings += scoring.check_points(people, table)
    heading, games = _heading(lines), with_boards(pairings.games, lines)
    return replace(
        heading,
        players=tuple(players),
        # In a match, a point without an opponent is for an empty board.
        games=tuple(games if heading.pairing is Pairing.TEAM else tell_byes_apart(games)),
        teams=teams,
        trf_lines=(
            *lines.beyond_the_model,
            *_days_to_come(dates.rounds, games),
            *_absences_to_come(lines, people),
        ),
        scoring=scoring.stated_scoring(table),
        match_scoring=scoring.match_scoring(lines.value("362")),
        start=dates.start,
        end=dates.end,
        findings=(*dates.findings, *pairings.findings, *findings, *_line_findings(lines, everyone)),
    )


def _days_to_come(days: Mapping[int, datetime.date], games: Sequence[Game]) -> list[str]:
    """Line 132, if it dates a round that has no game yet to hold the date."""
    if days.keys() <= {game.round_number for game in games}:
        return []
    return [days_line(map(days.get, range(1, max(days) + 1)))]


def _absences_to_come(lines: Lines, people: Sequence[PlayerLine]) -> Iterator[str]:
    """As lines 240. No game holds them, and the pairing program must not pair these players."""
    entries = [(line.number, entry) for line in people for entry in line.entries.values()]
    paired = max((entry.round for _, entry in entries if entry.opponent), default=0)
    asked = set(requested_byes(lines))
    for number, entry in entries:
        if entry.round > paired and entry.code == "Z" and (number, "Z", entry.round) not in asked:
            yield f"240 Z {entry.round:03} {number:4}"


def _is_dummy(line: PlayerLine) -> bool:
    """A line that stands for the bye. Someone who is merely called that has an ID, or wins a game."""
    wins = any(entry.code == "1" for entry in line.entries.values())
    return is_bye_name(line.name) and not (wins or parse_id(line.id))


def _heading(lines: Lines) -> Event:
    kind = f"{lines.value('092')} {lines.value('192')}".lower()
    site, federation = lines.value("022"), lines.value("032").upper()
    control = _time_control(lines)
    return Event(
        lines.value("012") or PurePath(lines.place.file).stem,
        players=(),
        games=(),
        layout="TRF",
        named=bool(lines.value("012")),
        pool=_pool(lines, kind, control),
        time_control=control,
        pairing=pairing_named(kind),
        rounds=lines.number("142", "XXR"),
        site=site or None,
        federation=federation if FEDERATION.fullmatch(federation) else None,
        arbiter=lines.value("102") or None,
        online=lines.remarks("played online") or bool(_ONLINE.search(f"{site} {federation}")),
        places=(lines.place,),
        tie_breaks=tuple(re.findall(r"[^,\s]+", lines.value("212", "202"))),
    )


def _pool(lines: Lines, kind: str, control: TimeControl | None) -> Pool | None:
    """Swiss-Manager's "Swiss-System (Standard)" names a way of pairing, whatever the speed."""
    pools = [pool for pool in Pool if pool is not Pool.STANDARD or lines.remarks("standard")]
    found = [pool for pool in pools if f"({pool})" in kind]
    if not (found or (control and control.minutes)):
        found = [pool for pool in pools if pool in f"{kind} {lines.value('122').lower()}"]
    return found[0] if len(found) == 1 else None


def _player_lines(lines: Lines) -> dict[int, PlayerLine]:
    found: dict[int, PlayerLine] = {}
    for text, place in lines.by_type["001"]:
        line = read_player_line(text, place)
        earlier = found.setdefault(line.number, line)
        if earlier is not line and _results(earlier) != _results(line):
            message = f"The starting number {line.number} is also on line {earlier.place.row}."
            raise InputError(
                message, place, "Give each player a number of their own, or export the TRF again."
            )
    return found


def _results(line: PlayerLine) -> tuple[object, ...]:
    return line.name, line.rating, [entry[:4] for entry in line.entries.values()]


def _time_control(lines: Lines) -> TimeControl | None:
    coded, worded = lines.value("222"), lines.value("122")
    controls = [parse_time_control(coded, seconds=True), parse_time_control(worded)]
    return max((each for each in controls if each.text), key=lambda each: bool(each.minutes), default=None)


def _line_findings(lines: Lines, players: dict[int, PlayerLine]) -> Iterator[Finding]:
    if unknown := lines.unknown:
        rows = listed((str(place.row) for place in unknown), ", ")
        yield kinds.LINES_SKIPPED.at(unknown[0], count=counted(len(unknown), "line"), lines=rows)
    if shifted := [line for line in players.values() if line.shifted]:
        yield kinds.COLUMNS_SHIFTED.at(shifted[0].place, lines=counted(len(shifted), "line"))
    if (stated := lines.number("062") or 0) > len(players):
        yield kinds.PLAYERS_MISSING.at(lines.place_of("062"), stated=stated, found=len(players))
