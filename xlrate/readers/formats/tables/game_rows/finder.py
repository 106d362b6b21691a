"""Takes the tables with a game in each row out of a sheet. What remains has a player in each row."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import chain, islice, pairwise, takewhile

from xlrate.readers.formats.tables.crosstable.cells import looks_like_game
from xlrate.readers.formats.tables.crosstable.choices import whole_as_section
from xlrate.readers.formats.tables.crosstable.finder import find_proven_cells
from xlrate.readers.formats.tables.crosstable.sections import header_at, make_section
from xlrate.readers.formats.tables.crosstable.table import Row, Section
from xlrate.readers.formats.tables.game_rows.columns import find_columns
from xlrate.readers.formats.tables.game_rows.layout import Chosen, GameColumns
from xlrate.readers.formats.tables.game_rows.table import GameTable
from xlrate.readers.formats.tables.game_rows.unheaded import Shape, find_shape, find_unheaded
from xlrate.readers.words.headers import meaning_of
from xlrate.readers.words.list_headers import header_of
from xlrate.readers.words.results import is_two_sided

_ROWS_SAMPLED = 60
_MOST_HEADER_ROWS = 2
_OF_A_CARD = {"name", "round", "result"}


def find_game_tables(rows: list[Row], chosen: Chosen) -> tuple[list[GameTable], list[Row]]:
    """The tables, and the other rows."""
    finder = _Finder(rows, chosen)
    tables = list(finder.find_tables())
    if finder.has_other_tables and sum(len(one.games) + len(one.section.header_rows) for one in tables) == 1:
        return [], rows  # a lone line beside a crosstable is a caption or a play-off, and the user is asked
    if rows and not tables and ({"white", "black"} <= chosen.keys() or chosen.keys() >= _OF_A_CARD):
        section = replace(whole_as_section(rows, chosen), chosen=chosen)
        if columns := find_columns(section):
            return [GameTable(section, columns)], []
    return tables, [row for row in rows if row.index not in finder.taken]


class _Finder:
    def __init__(self, rows: list[Row], chosen: Chosen) -> None:
        self._rows, self._chosen = rows, chosen
        self.taken: set[int] = set()  # the indexes of the tables' rows
        self.has_other_tables = False

    def find_tables(self) -> Iterator[GameTable]:
        above: list[Row] = []
        position = 0
        while position < len(self._rows):
            row, is_headed = self._rows[position], header_in(self._rows[position : position + 2])
            if row.index in self.taken:
                above, position = [], position + 1
            elif (is_headed or find_shape(row) is not None) and (table := self._take_table(position, above)):
                yield table
            elif is_headed:
                self.has_other_tables = True
                above, position = [], self._pass_over_players(position)
            else:
                end = max(self._pass_over_scores(position), position + 1)
                above += self._rows[position:end]
                position = end

    def _take_table(self, position: int, above: list[Row]) -> GameTable | None:
        ahead = takewhile(
            lambda at: at <= position + _MOST_HEADER_ROWS or not self._starts_crosstable(at),
            range(position, len(self._rows)),
        )
        free = (row for at in ahead if (row := self._rows[at]).index not in self.taken)
        found = _table_in(free, above, self._chosen)
        if found is None or self._is_crosstable(*found):
            return None
        section, columns = found
        table = GameTable(
            replace(section, above=[row for row in above if row.index < section.start]), columns
        )
        self.taken.update(
            [self._rows[position].index],
            section.header_rows,
            (row.index for row in (*table.games, *table.listed)),
        )
        return table

    @cached_property
    def _proven(self) -> dict[int, range]:
        return {} if "white" in self._chosen else find_proven_cells(self._rows)

    def _starts_crosstable(self, position: int) -> bool:
        above, row = self._rows[position - 1 : position + 1]
        is_set_off = row.index > above.index + 1 or len(above.filled()) < 3
        return is_set_off and row.index in self._proven and above.index not in self._proven

    def _is_crosstable(self, section: Section, columns: GameColumns) -> bool:
        rows = section.body[:_ROWS_SAMPLED]
        return any(name in self._proven.get(row.index, ()) for row in rows for name in columns.names)

    def _pass_over_scores(self, position: int) -> int:
        """Rows that may have two scores, and are no table from the first, are none from the second either."""
        ahead = range(position, len(self._rows))
        return next((at for at in ahead if find_shape(self._rows[at]) is not Shape.TWO_SCORES), ahead.stop)

    def _pass_over_players(self, position: int) -> int:
        """Their cells may look like games."""
        for at in range(position + 1, len(self._rows)):
            above, row = self._rows[at - 1 : at + 1]
            if row.index > above.index + 1 or len(row.filled()) < 3 or header_in(self._rows[at : at + 2]):
                return at
        return len(self._rows)


def header_in(rows: list[Row]) -> list[Row]:
    """The header with which the rows start. Most rows are ruled out cheaply."""
    texts = [cell.text for cell in rows[0].cells]
    if any(map(is_two_sided, texts)) and not meaning_of(texts[0]):
        return []
    if "-" not in texts and any(map(looks_like_game, texts)):  # a dash may part a match's teams
        return []
    if texts[0] and not any(map(header_of, texts)):
        return []
    return header_at(rows, 0)


def _until_header(rows: Iterator[Row]) -> Iterator[Row]:
    for row, following in pairwise(chain(rows, [None])):
        if row is None or header_in([row, following] if following else [row]):
            return
        yield row


def _table_in(rows: Iterator[Row], above: list[Row], chosen: Chosen) -> tuple[Section, GameColumns] | None:
    """The table with which the rows start. It ends at the next header."""
    start = list(islice(rows, 2))
    header = header_in(start) if start else []
    body = _until_header(chain(start[len(header) :], rows))
    if not header:
        return (
            None if "white" in chosen or chosen.keys() >= _OF_A_CARD else find_unheaded(body, above, chosen)
        )
    section = replace(make_section(header), body=list(body), chosen=chosen)
    columns = find_columns(section)
    is_elsewhere = not all(section.sample(chosen[word][0]) for word in ("white", "black") if chosen.get(word))
    return (section, columns) if columns and not is_elsewhere else None
