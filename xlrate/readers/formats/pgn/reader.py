"""From a PGN file to its events."""

import re
from collections import defaultdict
from dataclasses import replace
from itertools import tee

from xlrate.findings.catalogue.pgn import MOVES_CHECKED, NAMELESS_GAMES
from xlrate.findings.words import counted, listed
from xlrate.model import Finding, InputError, Place
from xlrate.readers.containers import limits
from xlrate.readers.containers.signatures import HEAD_BYTES
from xlrate.readers.containers.text import decode
from xlrate.readers.formats.pgn import movetext
from xlrate.readers.formats.pgn.events import build_event, report_record
from xlrate.readers.formats.pgn.headings import Heading
from xlrate.readers.formats.pgn.records import Record, read_record, spelled
from xlrate.readers.formats.pgn.replay import replay
from xlrate.readers.formats.pgn.scanner import scan
from xlrate.readers.source import Reading, ReadOptions, Source
from xlrate.readers.unread.pgn import PgnCheck
from xlrate.readers.words.date_order import settle_dates

_ROSTER_TAG = re.compile(
    r"(?:^|(?<=[\r\]]))[ \t\ufeff]*\[ ?(Event|Site|Date|Round|White|Black|Result)[ \t]*[\"“]",
    re.MULTILINE | re.IGNORECASE,
)


def looks_like_pgn(head: str) -> bool:
    return len({name.lower() for name in _ROSTER_TAG.findall(head)}) >= 2


def read_pgn(source: Source, options: ReadOptions) -> Reading:
    records: list[Record] = []
    by_heading: dict[Heading, list[Record]] = defaultdict(list)
    nameless: list[int] = []  # the lines of games that name neither player
    check, place = PgnCheck(source.name), source.place
    check.look_between(1, _ROSTER_TAG.split(decode(source.read(HEAD_BYTES), source.encoding), 1)[0])
    for raw in scan(source, options, f"Reading {source.name}"):
        check.look_at(raw.line, raw.tags, raw.movetext)
        heading, record = read_record(raw, source.name, keep_moves=options.keep_moves)
        if record.white.name or record.black.name:
            records.append(record)
            by_heading[heading].append(record)
            limits.check_games(len(records), 0, place)
        else:
            nameless.append(raw.line)
        nameless += [raw.line] * movetext.games_without_tags(raw.movetext)
    if not records:
        remedy = 'Export the games with their White, Black and Result tags, as in [White "Okafor, Nia"].'
        raise InputError("No game in this PGN names its players.", source.place, remedy)
    findings = _settle_loose_dates(records)
    if nameless:
        games, lines = counted(len(nameless), "game"), listed(map(str, nameless), ", ")
        findings.append(NAMELESS_GAMES.at(Place(source.name, nameless[0]), games=games, lines=lines))
    if options.check_moves:
        findings += _check_moves(source, options, sum(bool(one.game.move_files) for one in records))
    events = [build_event(heading, some) for heading, some in by_heading.items()]
    return check.add_findings(Reading(tuple(events), findings=tuple(findings)))


def _settle_loose_dates(records: list[Record]) -> list[Finding]:
    places: dict[str, Place] = {}
    for record in records:
        if record.loose_date:
            places.setdefault(record.loose_date, record.game.places[0])
    dates, findings = settle_dates(places)
    for record in records:
        if record.loose_date and (date := dates[record.loose_date]):
            record.game = replace(record.game, date=date, period=None)
    return findings


def _check_moves(source: Source, options: ReadOptions, count: int) -> list[Finding]:
    """Moves are not kept in memory, so checking them reads the file a second time."""
    every = (
        read_record(raw, source.name, keep_moves=True)[1].game for raw in scan(source, ReadOptions(), "")
    )
    games, again = tee(game for game in every if game.move_files and (game.white or game.black))
    faults = replay((game.pgn or "", spelled(game.white_score, game.black_score)) for game in again)
    findings = []
    for done, (game, fault) in enumerate(zip(games, faults, strict=True), 1):
        options.progress("Checking moves", done, count)
        findings += [report_record(fault.kind, game, fault.words)] if fault else []
    counts = {"games": counted(count, "game"), "faults": counted(len(findings), "fault")}
    return [MOVES_CHECKED.at(source.place, **counts), *findings]
