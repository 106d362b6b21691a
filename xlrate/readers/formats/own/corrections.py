"""Reading a corrections workbook. A row in which nothing is filled in is no correction."""

import datetime
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import chain
from typing import Any
from zipfile import ZipFile

from xlrate.model import InputError, Place
from xlrate.readers.containers.grids.books import is_workbook, read_book
from xlrate.readers.containers.grids.choice import as_columns
from xlrate.readers.containers.grids.grid import Cell, Grid
from xlrate.readers.containers.grids.package import Package
from xlrate.readers.containers.signatures import HEAD_BYTES, ZIP, refusing_damage
from xlrate.readers.formats.own.forms import Row, find_header_rows
from xlrate.readers.formats.own.version import check_format
from xlrate.readers.formats.typed import DATE, HIGHEST_RATING, POOL, TEXT, Content, K, rating_between
from xlrate.readers.reconcile.corrections.rows import (
    Corrections,
    EventRow,
    GameRow,
    NameRow,
    PlayerRow,
    Scope,
    TableRow,
    TypedRow,
)
from xlrate.readers.source import Source
from xlrate.readers.words.clocks import parse_time_control
from xlrate.readers.words.dates import parse_date
from xlrate.readers.words.headers import vocabulary
from xlrate.readers.words.names import plain_words
from xlrate.readers.words.results import parse_result
from xlrate.readers.words.rounds import round_label
from xlrate.readers.words.values import parse_id, parse_yes

_VERSION = 2
_VERSION_LINE = re.compile(r"xlrate corrections, format (\d{1,4})")
_TEMPLATE = "Start from the workbook that xlrate template corrections writes."

_LEAVE_OUT = ("leave out", "omit", "exclude", "skip", "ignore")

_EVERYWHERE = ("file", "event", "doubt")
_COLUMNS = {
    "events": (
        *("where", "group", "name", "start", "end", "pool", "time control"),
        *("place", "federation", "arbiter", "round dates"),
    ),
    "games": ("round", "white", "black", "where", "result", "pool", "leave out"),
    "names": ("name", "other name", "same person", "id"),
    "players": ("name", "id", "where", "rating", "k"),
    "tables": ("sheet", "range", "columns"),
}
# The other headings that people give them.
_SPELLINGS = {
    "file": "file name",
    "event": "tournament",
    "doubt": "note, notes, comment, why, reason",
    "name": """new name, event name, spelling, player, alias, name 1, name a, spelling 1, spelling a,
        player 1""",
    "other name": """other, other spelling, same as, correct name, right name, name 2, name b, spelling 2,
        spelling b, player 2""",
    "same person": "same, one person, same player",
    "id": "fide id",
    "start": "date, start date, from",
    "end": "end date, to",
    "place": "site, city, location, venue",
    "federation": "fed, country",
    "arbiter": "chief arbiter",
    "result": "new result, correct result, right result",
    "pool": "new pool",
    "leave out": "omit, exclude, skip, ignore, action",
    "range": "cells",
}
_WORDED_ANSWERS = dict.fromkeys(("same", *_LEAVE_OUT), True) | {"different": False}


def _parse_dates(text: str) -> tuple[datetime.date, ...] | None:
    dates = list(map(parse_date, text.replace(",", " ").replace(";", " ").split()))
    return tuple(filter(None, dates)) if all(dates) else None


_ID = Content(parse_id, "an ID", "Write the player's FIDE ID.")
_RATING = rating_between(100, HIGHEST_RATING)
_DATES = Content(_parse_dates, "a list of dates", "Write them like 2026-03-07, 2026-03-08.")
_ANSWER = Content(
    lambda text: _WORDED_ANSWERS.get(text.lower(), parse_yes(text)),
    "yes or no",
    "Write yes or no, or nothing.",
)
_RESULT = Content(
    parse_result,
    "a result",
    "Write 1-0, ½-½ or 0-1, or +/-, -/+ or -/- for a forfeit, in a cell formatted as text.",
)


def is_corrections(source: Source) -> bool:
    """Whether a file that came among the results is a corrections workbook. Others are not read twice."""
    head = source.read(HEAD_BYTES)
    if not is_workbook(head):
        return False
    if "correction" not in re.split(r"[\\/]", source.name)[-1].lower() and not _has_names_sheet(source, head):
        return False
    kinds = {_kind(grid) for grid in read_book(source).grids if not grid.hidden}
    return not kinds.isdisjoint(_COLUMNS.keys() - {"players"}) and kinds <= {*_COLUMNS, "instructions"}


def read_corrections(source: Source) -> Corrections:
    grids = read_book(source).grids
    _check_version(grids)
    sheets = [grid for grid in grids if _kind(grid) in _COLUMNS]
    if not sheets:
        raise InputError(
            "This has no sheet named Events, Games, Names, Players or Tables.", source.place, _TEMPLATE
        )
    return _corrections((_kind(grid), row) for grid in sheets for row in _rows(grid))


def typed_corrections(name: str, rows: Iterable[TypedRow]) -> Corrections:
    """Rows that stand in no workbook, as the page keeps them. Their places are `name` and their numbers."""

    def as_row(number: int, cells: Mapping[str, str]) -> Row:
        grid = Grid(name, None, [[Cell(text.strip()) for text in cells.values()]], [number])
        return Row(grid, 0, {column: at for at, column in enumerate(cells)})

    return _corrections((sheet, as_row(number, cells)) for number, (sheet, cells) in enumerate(rows, 1))


def _corrections(rows: Iterable[tuple[str, Row]]) -> Corrections:
    readers = {
        "events": _event_row,
        "games": _game_row,
        "names": _name_row,
        "players": _player_row,
        "tables": _table_row,
    }
    by_sheet: dict[str, Any] = dict.fromkeys(readers, ())
    typed = []
    for sheet, row in rows:
        texts = {column: text for column in row.columns if (text := row[column].read(TEXT))}
        if correction := readers[sheet](row, Scope(row.text("file"), row.text("event"))):
            by_sheet[sheet] += (correction,)
            typed.append((sheet, texts))
    return Corrections(**by_sheet, typed=tuple(typed))


def _has_names_sheet(source: Source, head: bytes) -> bool:
    if not head.startswith(ZIP):
        return False
    with refusing_damage(source.name, "workbook"), source.open() as stream, ZipFile(stream) as archive:
        # An ods file's settings name its sheets too.
        starts = map(Package(archive, source.name).start, ("xl/workbook.xml", "settings.xml"))
        return any(b'name="Names"' in start and b'name="Events"' in start for start in starts)


def _kind(grid: Grid) -> str:
    return (grid.sheet or "").strip().lower()


def _check_version(grids: tuple[Grid, ...]) -> None:
    for grid in grids:
        for index in range(min(len(grid.rows), 40)):
            if stated := _VERSION_LINE.match(grid.cell(index, 0).text):
                check_format(stated[1], _VERSION, grid.place(index, 0))


def _rows(grid: Grid) -> list[Row]:
    known = (*_EVERYWHERE, *_COLUMNS[_kind(grid)])
    spellings = vocabulary({column: f"{column}, {_SPELLINGS.get(column, column)}" for column in known})
    remedy = f"Use these headings: {', '.join(column.capitalize() for column in known)}."
    # Further down, a single known word may be a title.
    on_top = find_header_rows(replace(grid, rows=grid.rows[:1]), known, spellings, least=1)
    for header in chain(on_top, find_header_rows(grid, known, spellings, least=2)):
        for heading in header.columns:
            if heading not in known and plain_words(heading):
                raise InputError(f'The column "{heading}" is not known.', header.place(heading), remedy)
        return replace(header, grid=grid).list_below()
    if any(cell.text for cells in grid.rows for cell in cells):
        raise InputError("This sheet has no row of headings.", Place(grid.file, sheet=grid.sheet), remedy)
    return []


def _event_row(row: Row, scope: Scope) -> EventRow | None:
    clock = row.text("time control")
    correction = EventRow(
        row.place(),
        scope,
        row.text("where"),
        group=row.text("group").casefold(),
        name=row.text("name") or None,
        start=row["start"].read(DATE),
        end=row["end"].read(DATE),
        pool=row["pool"].read(POOL),
        time_control=parse_time_control(clock) if clock else None,
        site=row.text("place") or None,
        federation=row.text("federation").upper() or None,
        arbiter=row.text("arbiter") or None,
        round_dates=row["round dates"].read(_DATES),
    )
    if correction.start and correction.end and correction.end < correction.start:
        raise InputError(
            "The event ends before it starts.", row.place("end"), "Correct one of the two dates."
        )
    return None if correction == EventRow(row.place(), scope, row.text("where")) else correction


def _game_row(row: Row, scope: Scope) -> GameRow | None:
    worded = row.text("result").lower() in _LEAVE_OUT
    result = None if worded else row["result"].read(_RESULT)
    pool, leave_out = row["pool"].read(POOL), worded or row["leave out"].read(_ANSWER)
    if not (result or pool or leave_out):
        return None
    round, white, black, where = map(row.text, ("round", "white", "black", "where"))
    round = round_label(round)
    if not (round or white or black or where):
        raise InputError(
            "This row does not say which games it corrects.",
            row.place("round"),
            "Give a round, or the players.",
        )
    return GameRow(row.place(), scope, round, white, black, where, result, pool, leave_out or None)


def _name_row(row: Row, scope: Scope) -> NameRow | None:
    other = row.text("other name")
    # With no column for the answer, a pair of spellings can only mean one person.
    same = row["same person"].read(_ANSWER) if "same person" in row.columns else bool(other) or None
    id = row["id"].read(_ID)
    if same is None and id is None:
        return None
    return NameRow(row.place(), scope, _name_in(row), other, same, id)


def _player_row(row: Row, scope: Scope) -> PlayerRow | None:
    rating, k = row["rating"].read(_RATING), row["k"].read(K)
    if rating is None and k is None:
        return None
    return PlayerRow(row.place(), scope, _name_in(row), row["id"].read(_ID), row.text("where"), rating, k)


def _name_in(row: Row) -> str:
    if not row.text("name"):
        raise InputError(
            "This row has no name.", row.place("name"), "Write it as the results file spells it."
        )
    return row.text("name")


def _table_row(row: Row, scope: Scope) -> TableRow | None:
    try:
        columns = as_columns(row.text("columns")) or {}
    except InputError as error:
        raise InputError(error.message, row.place("columns"), error.remedy) from error
    if not (row.text("sheet") or row.text("range") or columns):
        return None
    if not row.text("file"):
        raise InputError(
            "This row does not say which file it is about.", row.place("file"), "Give the file's name."
        )
    return TableRow(row.place(), scope, row.text("sheet") or None, row.text("range") or None, columns)
