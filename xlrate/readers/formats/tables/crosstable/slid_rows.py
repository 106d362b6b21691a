"""Rows whose cells have slid sideways, because empty ones were dropped or added when a table was copied."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from xlrate.findings.catalogue import crosstables
from xlrate.findings.words import counted
from xlrate.model import Finding
from xlrate.readers.formats.tables.crosstable.cells import is_diagonal_mark, looks_like_game, names_opponent
from xlrate.readers.formats.tables.crosstable.fields import RATINGS, name_column
from xlrate.readers.formats.tables.crosstable.table import ResultBlock, Row, Section
from xlrate.readers.words.headers import Meaning, meaning_of
from xlrate.readers.words.results import parse_own_result
from xlrate.readers.words.values import has_letters, parse_number

_WIDEST_LIST = 60


def align_right(section: Section) -> Section:
    """In a pasted text, a row without a team or a state is short at its start, and its rounds come early."""
    rows = list(section.table_rows(len(section.body)))
    width = max((len(row.cells) for row in rows), default=0)
    is_pasted = all(len(row.filled()) == len(row.cells) for row in rows)
    if not is_pasted or section.columns(*RATINGS)[1:] or (name := name_column(section)) is None:
        return section

    def find_rounds(row: Row) -> set[int]:
        return {column for column in row.filled() if names_opponent(row.text(column))}

    rounds = {column for row in rows if len(row.cells) == width for column in find_rounds(row)}

    def align(row: Row) -> Row:
        if not rounds or min(find_rounds(row), default=width) >= min(rounds):
            return row
        moved = _widen(row, name, width)
        return moved if find_rounds(moved) <= rounds and not _is_detail(moved.text(min(rounds))) else row

    return replace(section, body=list(map(align, section.body)))


def _widen(row: Row, name: int, width: int) -> Row:
    gap = [None] * (width - len(row.cells))
    return row.rearranged([*range(name + 1), *gap, *range(name + 1, len(row.cells))]) if gap else row


def align_diagonal(section: Section) -> Section:
    """A grid that lost its empty cells, the header's corner among them, still ends in line on the right."""
    rows = list(takewhile(lambda row: len(row.filled()) == len(row.cells) > 2, section.body[:_WIDEST_LIST]))
    if section.header_rows or not rows[3:] or [cell.text for cell in rows[0].cells[:3]] != ["1", "2", "3"]:
        return section
    header, *players = rows
    width = max(len(row.cells) for row in players)
    start, name = width - len(header.cells), int(not has_letters(players[0].text(0)))
    players = [_widen(row, name, width) for row in players]
    if start <= name or not all(is_diagonal_mark(row.text(at)) for at, row in enumerate(players, start)):
        return section
    labels = [*[""] * start, *(cell.text for cell in header.cells)]
    body, meanings = [*players, *section.body[len(rows) :]], list(map(meaning_of, labels))
    return replace(section, header_rows=[header.index], labels=labels, meanings=meanings, body=body)


def align_under_numbers(section: Section) -> Section:
    """In a full grid, each row's mark on the diagonal shows how far it has slid under the header."""
    start = section.labels.index("1") if "1" in section.labels else 0
    size = sum(label == str(number) for number, label in enumerate(section.labels[start:], 1))
    rows = section.body[:size]
    if not start or not 3 < len(rows) == size or (name := name_column(section)) is None:
        return section
    moved = []
    for at, row in enumerate(rows):
        marks = [column for column in row.filled() if is_diagonal_mark(row.text(column))]
        first = marks[0] - at if len(marks) == 1 else 0
        scores = (parse_own_result(row.text(first + other)) for other in range(size) if other != at)
        may_hold_club = first == name + 1 < start - 1  # with no rating between them, it has joined the name
        if first <= name or may_hold_club or not all(scores):
            return section
        moved.append(row if first == start else _move_results(row, name, first, start))
    return replace(section, body=moved + section.body[size:])


def _move_results(row: Row, name: int, first: int, start: int) -> Row:
    """Cells that there is no room for are further words of the last detail, such as a club."""
    if first < start and has_letters(row.text(name + 1)):  # it is the rating that is missing
        return _widen(row, name, len(row.cells) + start - first)
    moved = row.rearranged([*_pad(list(range(first)), start)[:start], *range(first, len(row.cells))])
    words = " ".join(map(row.text, range(start - 1, first)))
    moved.cells[start - 1] = moved.cells[start - 1]._replace(text=words.strip())
    return moved


def realign_rounds(section: Section, name: int, block: ResultBlock) -> Section:
    """Puts each slid row's results under the rounds, from the left. Such rows have `origins`."""
    rounds = block.columns
    if (
        len(rounds) != len(block.groups)
        or rounds != list(range(rounds[0], rounds[-1] + 1))
        or rounds[0] < name
    ):
        return section
    end = max((column for column, label in enumerate(section.labels) if label), default=0)
    body = [
        _realign(row, name, rounds, end) if _has_slid(row, name, rounds, end) else row for row in section.body
    ]
    return replace(section, body=body)


def _has_slid(row: Row, name: int, rounds: list[int], end: int) -> bool:
    filled = row.filled()
    outside = (
        row.text(column) for column in filled if column > name and not rounds[0] <= column <= rounds[-1]
    )
    if filled[-1] == end or not any(looks_like_game(row.text(column)) for column in filled):
        return False
    if any(
        text == "+" or (len(text) > 2 and has_letters(text) and looks_like_game(text)) for text in outside
    ):
        return True
    if filled[-1] > end:
        return False
    tail = row.text(rounds[-1])
    return filled[-1] < end and re.fullmatch(r"(?!0[.,]5)[0-9]+[.,][0-9]+", tail) is not None


def _realign(row: Row, name: int, rounds: list[int], end: int) -> Row:
    filled = row.filled()
    totals: list[int] = []
    while (
        len(totals) < end - rounds[-1]
        and filled[-1] > name
        and parse_number(row.text(filled[-1])) is not None
    ):
        totals.insert(0, filled.pop())
    middle = [column for column in filled if column > name]
    first = next((column for column in middle if not _is_detail(row.text(column))), rounds[0])
    details = list(range(name + 1, first))
    games = [column for column in middle if column >= first]
    room = rounds[0] - name - 1
    if len(details) > room:
        details = [column for column in details if row.text(column)]
    if len(games) > len(rounds) or len(details) > room:
        return row
    return row.rearranged([*range(name + 1), *_pad(details, room), *_pad(games, len(rounds)), *totals])


def _is_detail(text: str) -> bool:
    return (parse_number(text) or 0) >= 100 or text.isalpha()


def _pad(columns: list[int], length: int) -> list[int | None]:
    return [*columns, *[None] * (length - len(columns))]


def realign_details(section: Section, name: int) -> tuple[Section, list[Finding]]:
    """In a list without results, a short row has slid if its cells are not of their columns' kinds."""
    width = max((column + 1 for column, label in enumerate(section.labels) if label), default=0)
    if width > _WIDEST_LIST:
        return section, []
    whole = [row for row in section.body[:500] if row.filled()[-1] == width - 1]
    is_usual = 2 * len(whole) >= len(section.body[:500])
    kinds = [{has_letters(row.text(at)) for row in whole if row.text(at)} for at in range(width)]
    ends_in_change = section.meaning(width - 1) is Meaning.CHANGE_AND_K

    def fits(row: Row) -> bool:
        return all(not kinds[at] or has_letters(row.text(at)) in kinds[at] for at in row.filled())

    body, lost = [], []
    for row in section.body:
        last = row.filled()[-1]
        is_sure = ends_in_change and "/" in row.text(last)
        if last >= width - 1 or len(row.filled()) < 4 or not (is_sure or (is_usual and not fits(row))):
            body.append(row)
            continue
        ways = [moved for moved in _with_a_gap(row, name, width) if fits(moved)]
        if is_sure:
            ways = [moved for moved in ways if moved.text(width - 1) and _adds_up(section, moved)]
        ratings = {tuple(map(moved.text, section.columns(*RATINGS))) for moved in ways}
        if len(ratings) == 1 and (is_sure or width - 1 - last <= 3):
            body.append(ways[0])
        elif is_sure or len(ratings) > 1:
            lost.append(row)
        else:
            body.append(row)
    findings = [
        crosstables.ROWS_MISALIGNED.at(row.place(), rows=counted(len(lost), "row")) for row in lost[:1]
    ]
    return replace(section, body=body), findings


def _adds_up(section: Section, row: Row) -> bool:
    """Whether a report's rating and change make its new rating, as far as it prints them."""
    old, new, change = (
        parse_number(row.text(next(iter(section.columns(meaning)), None)).partition("/")[0])
        for meaning in (Meaning.RATING, Meaning.NEW_RATING, Meaning.CHANGE_AND_K)
    )
    if new is None or change is None:
        return not section.columns(Meaning.NEW_RATING)
    return abs(old + change - new) <= 1 if old else not change


def _with_a_gap(row: Row, name: int, width: int) -> Iterator[Row]:
    """Every way of filling the row up with empty cells at one place, the last place first."""
    length = row.filled()[-1] + 1
    for gap in range(length, name, -1):
        yield row.rearranged([*range(gap), *[None] * (width - length), *range(gap, length)])


def report_realigned(rows: list[Row]) -> list[Finding]:
    moved = [row for row in rows if row.origins is not None]
    return [crosstables.ROWS_REALIGNED.at(row.place(), rows=counted(len(moved), "row")) for row in moved[:1]]
