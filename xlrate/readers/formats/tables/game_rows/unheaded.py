"""Tables that show by their rows alone that they hold games: two names, and a result or two scores."""

import re
from collections.abc import Iterable
from dataclasses import replace
from enum import Enum, auto
from itertools import combinations, pairwise

from xlrate.findings.catalogue.game_rows import LINE_NOT_READ
from xlrate.readers.containers.grids.grid import Cell
from xlrate.readers.formats.tables.crosstable.cells import is_diagonal_mark, names_opponent
from xlrate.readers.formats.tables.crosstable.table import Row, Section
from xlrate.readers.formats.tables.game_rows.columns import find_columns
from xlrate.readers.formats.tables.game_rows.layout import Chosen, GameColumns
from xlrate.readers.formats.tables.game_rows.lines import LABELS, is_name, is_written_as_name, read_line
from xlrate.readers.formats.tables.game_rows.result_columns import are_two_scores, holds_results, is_score
from xlrate.readers.words.results import is_forfeit_note, parse_result
from xlrate.readers.words.rounds import round_in
from xlrate.readers.words.values import has_letters, parse_number

_ROWS_SAMPLED = 200
_MISTYPED = re.compile(r"[0-9½]|.-.")
_LONE_SCORE = re.compile(r"(?<![\w.])[01½](?![\w.])")
_MOST_SCORES = 5  # the board, the two scores, and both players' points so far


class Shape(Enum):
    LINE = auto()
    TWO_SCORES = auto()


def find_shape(row: Row) -> Shape | int | None:
    """How the row shows that it is a game. A number is the column of its result."""
    filled = row.filled()
    names = sum(is_name(row.text(column)) for column in filled)
    if len(filled) > 2 and names and not _is_of_crosstable(row):
        if results := [column for column in filled if holds_results([row.text(column)])]:
            return results[0]
        scores = [text for column in filled if is_score(text := row.text(column))]
        if len(scores) <= _MOST_SCORES and any(
            are_two_scores(*pair, is_joined=True) for pair in combinations(scores, 2)
        ):
            return Shape.TWO_SCORES
    return Shape.LINE if (names or _has_two_names(row)) and _is_game_line(row) else None


def _has_two_names(row: Row) -> bool:
    """For a line that is too long to pass for a name, and might be a sentence."""
    line = read_line(row.line)
    return line is not None and is_written_as_name(line.first) and is_written_as_name(line.second)


def _is_of_crosstable(row: Row) -> bool:
    """It has a cell on the diagonal, or cells such as "12w1". A lone star or X may as well be a mark."""
    texts = [row.text(column) for column in row.filled()[1:]]
    has_diagonal = any(is_diagonal_mark(text) and text.lower() not in ("*", "x") for text in texts)
    return has_diagonal or sum(map(names_opponent, texts)) > 1


def _is_game_line(row: Row) -> bool:
    line = read_line(row.line)
    result = parse_result(line.result) if line else None
    return line is not None and (result.white is not None if result else holds_results([line.result]))


def find_unheaded(
    rows: Iterable[Row], above: list[Row], chosen: Chosen
) -> tuple[Section, GameColumns] | None:
    """The table with which the rows start. It may take its first rows and its header from those above."""
    body: list[Row] = []
    games: list[Row] = []
    columns, shape = None, None
    for row in rows:
        own = find_shape(row)
        shape = own if shape is None else shape
        if shape is None or (
            own not in (shape, None, Shape.TWO_SCORES) and not (shape is Shape.LINE and _is_game_line(row))
        ):
            break
        body.append(row)
        games += [row] if own == shape else []
        if len(games) == _ROWS_SAMPLED and not (columns := columns or _find_cells(games, shape, chosen)):
            shape = Shape.LINE
            if not _is_game_line(body[0]):
                return None
    if body and (columns := columns or _find_cells(games, shape, chosen)):
        return _with_header(_down_to_last(body, games), games[:_ROWS_SAMPLED], above, columns, chosen)
    return _as_lines(body, above) if body and _is_game_line(body[0]) else None


def _find_cells(games: list[Row], shape: Shape | int | None, chosen: Chosen) -> GameColumns | None:
    columns = (
        None
        if shape is Shape.LINE
        else find_columns(Section(games[0].grid, [], [], [], games, chosen=chosen))
    )
    return columns if columns and len(columns.results) <= 2 else None


def _down_to_last(rows: list[Row], games: list[Row]) -> list[Row]:
    """To the last game, and the rows that touch it."""
    end = 1 + next(at for at, row in enumerate(rows) if row is games[-1])
    while end < len(rows) and _touch(rows[end - 1], rows[end]) and len(rows[end].filled()) > 1:
        end += 1
    return rows[:end]


def _touch(upper: Row, lower: Row) -> bool:
    return lower.index == upper.index + 1


def _with_header(
    body: list[Row], games: list[Row], above: list[Row], columns: GameColumns, chosen: Chosen
) -> tuple[Section, GameColumns]:
    """A row with two names just above the first result is a game without one, or else the header."""
    players = {row.text(column) for row in games for column in columns.names}
    section, above = Section(body[0].grid, [], [], [], body), list(above)
    while above and _touch(above[-1], body[0]) and all(is_name(above[-1].text(at)) for at in columns.names):
        row = above.pop()
        if players.isdisjoint(map(row.text, columns.names)) and _is_header(row, columns):
            headed = Section(
                row.grid, [row.index], [cell.text for cell in row.cells], [], games, chosen=chosen
            )
            better = find_columns(headed)
            if better and better.results == columns.results:
                return replace(headed, body=body), better
            return replace(section, header_rows=[row.index], labels=headed.labels), columns
        body.insert(0, row)
    return section, columns


def _is_header(row: Row, columns: GameColumns) -> bool:
    results = [row.text(column) for column in columns.results[0]]
    if any(parse_result(text) or is_forfeit_note(text) or _MISTYPED.search(text) for text in results):
        return False
    return all(parse_number(row.text(column)) is None for column in row.filled())


def _as_lines(rows: list[Row], above: list[Row]) -> tuple[Section, GameColumns] | None:
    end = 1 + max(at for at, row in enumerate(rows) if _is_game_line(row))
    while end < len(rows) and _touch(rows[end - 1], rows[end]) and read_line(rows[end].line):
        end += 1
    body, above = rows[:end], list(above)
    while above and (line := read_line(above[-1].line)) and (line.result or line.board):
        body.insert(0, above.pop())
    players = {name for row in body if _is_game_line(row) for name in (read_line(row.line) or ())[:2]}
    section = Section(rows[0].grid, [], LABELS, [], [_in_cells(row, players) for row in body])
    columns = find_columns(section)
    if columns is None:
        return None
    near = (
        row for pair in pairwise([*above[-1:], *body, *rows[end : end + 1]]) if _touch(*pair) for row in pair
    )
    odd = {row.index: row for row in near if _may_be_game(row.line) and not read_line(row.line)}
    columns.findings += (LINE_NOT_READ.at(row.place(), text=row.line[:60]) for row in odd.values())
    return section, columns


def _may_be_game(line: str) -> bool:
    """For a line among games."""
    has_names = sum(word[0].isupper() for word in line.split()) > 1
    return has_names and bool(_LONE_SCORE.search(line)) and not round_in(line) and "bye" not in line.lower()


def _in_cells(row: Row, players: set[str]) -> Row:
    """Two strangers without a result or a board are a title. That keeps its text, out of the way."""
    line = read_line(row.line)
    is_game = line and (line.result or line.board or not players.isdisjoint(line[:2]))
    texts = list(line) if line and is_game else [""] * len(LABELS) + [row.line]
    start = next((column for column in row.filled() if has_letters(row.text(column))), row.filled()[0])
    return Row(row.grid, row.index, list(map(Cell, texts)), [start] * len(texts))
