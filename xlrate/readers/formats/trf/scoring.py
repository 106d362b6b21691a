"""The event's own scoring, by which each player's points should add up."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from xlrate.findings.catalogue.crosstables import POINTS_DIFFER
from xlrate.model import Finding, Scoring
from xlrate.readers.formats.trf.games import SCORES
from xlrate.readers.formats.trf.player_lines import PlayerLine
from xlrate.readers.words.values import parse_number

# The result codes that each symbol of a scoring record sets; a later symbol overrules an earlier one.
_CODES = {
    **dict.fromkeys(("W", "WW", "BBW"), "1W+FU"),
    **dict.fromkeys(("D", "WD", "BBD"), "=½DH"),
    **dict.fromkeys(("L", "WL", "BBL"), "0L"),
    "A": "-Z",
    **dict.fromkeys(("P", "PAB", "BBU"), "U"),
    **dict.fromkeys(("ZPB", "BBZ"), "Z"),
    **dict.fromkeys(("FL", "BBF"), "-"),
    "FW": "+",
    "FPB": "F",
    "HPB": "H",
}
RECORDS = ("162", "XXS", "BBW", "BBD", "BBL", "BBZ", "BBF", "BBU")
_VALUE = re.compile(r"([A-Z]{1,3})[ =]+([0-9]{1,3}(?:[.,][0-9]+)?)")
_FOOTBALL = SCORES | dict.fromkeys("1W+FU", 3.0) | dict.fromkeys("=½DH", 1.0)


def points_table(lines: Iterable[str]) -> Mapping[str, float]:
    """Points for each result code, from the scoring records."""
    given = dict(
        pair for line in lines for pair in _VALUE.findall(line if line.startswith("BB") else line[3:])
    )
    table = dict(SCORES)
    for symbol, codes in _CODES.items():
        if symbol in given:
            table |= dict.fromkeys(codes, float(given[symbol].replace(",", ".")))
    return table


def stated_scoring(table: Mapping[str, float]) -> Scoring | None:
    return None if table == SCORES else Scoring(*(table[code] for code in "1=0+-UFHZ"))


def match_scoring(record: str) -> Scoring | None:
    given = {symbol: float(value.replace(",", ".")) for symbol, value in _VALUE.findall(record)}
    return Scoring.of(given.get("TW", 2), given.get("TD", 1), given.get("TL", 0)) if given else None


def with_implied_byes(line: PlayerLine, table: Mapping[str, float]) -> PlayerLine:
    """Some programs mark a bye only by a dash for its colour, and leave its worth to the points."""
    blank = [entry for entry in line.entries.values() if not (entry.opponent or entry.code)]
    printed = parse_number(line.points)
    if not blank or printed is None:
        return line
    surplus = printed - sum(table.get(entry.code, 0) for entry in line.entries.values())
    for count in range(1, len(blank) + 1):
        for code in ("H", "F"):
            # Half-point byes are asked for in the first rounds, and withdrawals fill the last.
            if surplus == count * table[code] and (code == "H" or count == len(blank)):
                byes = {entry.round: entry._replace(code=code) for entry in blank[:count]}
                return replace(line, entries=line.entries | byes)
    return line


def table_in_use(players: list[PlayerLine], stated: Mapping[str, float]) -> Mapping[str, float]:
    """A file without a scoring record may still use three points for a win."""
    return min(stated, _FOOTBALL, key=lambda table: len(wrong_totals(players, table)))


def check_points(players: list[PlayerLine], table: Mapping[str, float]) -> Iterator[Finding]:
    are_printed = any(parse_number(line.points) for line in players)
    for line, total in wrong_totals(players, table) if are_printed else ():
        facts = {"name": line.name, "printed": parse_number(line.points), "total": total}
        yield POINTS_DIFFER.at(line.place._replace(column=81), [line.name], **facts)


def wrong_totals(players: list[PlayerLine], table: Mapping[str, float]) -> list[tuple[PlayerLine, float]]:
    """Byes entered for rounds to come may or may not be counted, and teams' byes give players nothing."""
    entries = (entry for line in players for entry in line.entries.values())
    last_played = max((entry.round for entry in entries if entry.opponent and entry.code), default=0)
    wrong = []
    for line in players:
        printed = parse_number(line.points)
        worth = [(entry, table.get(entry.code, 0)) for entry in line.entries.values()]
        total = sum(value for _, value in worth)
        so_far = sum(value for entry, value in worth if entry.round <= last_played)
        in_team = (
            sum(value for entry, value in worth if entry.code != "U") if table["U"] > table["1"] else total
        )
        if printed is not None and all(abs(printed - each) > 0.051 for each in (total, so_far, in_team)):
            wrong.append((line, total))
    return wrong
