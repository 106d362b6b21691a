"""A table with a game in each row, and which of its rows are games."""

import re
from dataclasses import dataclass, field

from xlrate.readers.containers.grids.building import ERROR
from xlrate.readers.formats.tables.crosstable.cells import text_of
from xlrate.readers.formats.tables.crosstable.table import Row, Section
from xlrate.readers.formats.tables.game_rows.ecf import find_spellings
from xlrate.readers.formats.tables.game_rows.layout import GameColumns, Order
from xlrate.readers.formats.tables.game_rows.lines import two_names
from xlrate.readers.formats.tables.typed_cells import is_total
from xlrate.readers.words.headers import Meaning, key_of, meaning_of
from xlrate.readers.words.results import (
    DRAW,
    is_forfeit_note,
    parse_headed_result,
    parse_own_result,
    parse_result,
    parse_totals,
)
from xlrate.readers.words.rounds import round_in
from xlrate.readers.words.values import has_letters, is_bye_name

_OF_REMARKS = (None, Meaning.NOTE, Meaning.RATED, Meaning.NOT_RATED)
COLOUR_MARK = re.compile(r" ?\(([wbsvzhn]|white|black|weiß|schwarz|wit|zwart)\)", re.IGNORECASE)
NUMBER_BEHIND = re.compile(r" ?[(\[](?:[0-9]{1,2}(?:[.,][05]|½)?|½)[)\]]$")
RATING_BEHIND = re.compile(r"^(\D+ \D+) ([12][0-9]{3})$")  # "Maia 1500" is a program's name
_CELLS_OF_A_SLID_ROW = 4
_NOBODY = {
    *("noplayer", "notplayed", "nn", "vacant", "unbesetzt", "brettnichtbesetzt", "default", "dummy"),
    *("absent", "abwesend", "afwezig", "nichtangetreten", "nietopgekomen"),
}


@dataclass(slots=True)
class GameTable:
    section: Section
    columns: GameColumns
    layout: str | None = None
    top: list[Row] = field(default_factory=list)  # the lines above the sheet's first table
    games: list[Row] = field(init=False)
    totals: list[Row] = field(init=False)
    _spellings: dict[str, str] = field(init=False)
    listed: list[Row] = field(init=False)  # rows that only name a player

    def __post_init__(self) -> None:
        self._spellings = find_spellings(self.section.labels)
        rows = [row for row in self.section.body if self._is_game(row)]
        matches = self._find_matches(rows)
        self.games = [row for row in rows if row.index not in matches]
        games = {row.index for row in self.games}
        others = [row for row in self.section.body if row.index not in games]
        self.totals = [
            row for row in others if self.find_totals(row) or any(is_total(cell.text) for cell in row.cells)
        ]
        self.listed = [row for row in others if self._lists_player(row) and not self.find_totals(row)]

    def _find_matches(self, rows: list[Row]) -> set[int]:
        """The rows of two teams and their score. One that the boards beside it do not explain is a slip."""
        totals = {at: sum(pair) for at, row in enumerate(rows) if (pair := self.find_totals(row))}
        if self.columns.order not in (Order.EITHER, Order.PAIRED) or max(totals.values(), default=0) <= 2:
            return set()
        bounds = [-1, *totals, len(rows)]
        teams: set[str] = set()
        players = {name for at, row in enumerate(rows) if at not in totals for name in self.names(row)}
        for before, at, after in zip(bounds, bounds[1:], bounds[2:], strict=False):
            below = rows[at + 1 : after]
            sizes = [at - before - 1, len(below)]
            if len(below) > 2 and players.isdisjoint(self.names(rows[at])):
                # In France draws do not count. And one board of a match may be left out.
                won = sum(parse_headed_result("-".join(self.result(row))) != DRAW for row in below)
                sizes += [won, len(below) + 1]
            if len(totals) == len(rows) or totals[at] in sizes:
                teams.update(name.partition(" (")[0] for name in self.names(rows[at]))
        named = ((at, {name.partition(" (")[0] for name in self.names(rows[at])}) for at in totals)
        return {rows[at].index for at, names in named if names <= teams or not all(map(has_letters, names))}

    @property
    def is_by_player(self) -> bool:
        return self.columns.order in (Order.OWN, Order.CARD)

    def names(self, row: Row) -> tuple[str, str]:
        """As they stand. A dash is nobody."""
        first, second = (
            "" if cell.marks == ERROR else text_of(cell) for cell in map(row.cell, self.columns.names)
        )
        if self.columns.names[0] == self.columns.names[1]:
            first, second = two_names(first) or (first, "")
        return _tidy(first), _tidy(second)

    def result(self, row: Row, leg: int = 0) -> list[str]:
        """The result's cell, or the two scores'."""
        texts = [text_of(row.cell(column)) for game in self.columns.results[leg : leg + 1] for column in game]
        texts = [self._spellings.get(text.lower(), text) for text in texts]
        return texts[::2] if len(texts) == 3 and texts[1] in ("", "-", ":", "–") else texts

    def find_totals(self, row: Row) -> tuple[float, float] | None:
        return parse_totals("-".join(self.result(row)))

    def find_remarks(self, row: Row) -> list[int]:
        """The columns of the row's cells that are not known to hold something else."""
        cells = (at for at in row.filled() if self.section.meaning(at) in _OF_REMARKS)
        return [column for column in cells if column not in self.columns.used]

    def _is_game(self, row: Row) -> bool:
        """As opposed to a title, a footer or a spare row."""
        first, second = self.names(row)
        result = "-".join(filter(None, self.result(row)))
        if first and second:
            return self._pairs_players(row, first, second, result)
        if any(is_total(cell.text) for cell in row.cells) or (round_in(first or second) and not result):
            return False
        game, order, cells = self.columns.game, self.columns.order, len(row.filled())
        if order is Order.WINNER:
            is_footer = row is self.section.body[-1] and cells == 1
            return bool(first or second or row.text(game.get(Meaning.DRAW))) and not is_footer
        if self.columns.names[0] is None:
            has_rating = row.text(self.columns.sides[1].get(Meaning.RATING))
            return cells > 1 and bool(second or (has_rating and result) or cells > _CELLS_OF_A_SLID_ROW)
        if not first and not second:
            return bool(result.strip("*?-") and parse_result(result))
        is_told = any(map(is_bye_name, (result, first, second))) or row.text(game.get(Meaning.NOT_RATED))
        if is_told or parse_result(result) or parse_own_result(result) or is_forfeit_note(result):
            return cells > 1
        rating = self.columns.sides[bool(first)].get(Meaning.RATING)
        signs = (game.get(Meaning.ROUND), game.get(Meaning.DATE), rating)
        return bool(result) and (self.is_by_player or any(map(row.text, signs)))

    def _pairs_players(self, row: Row, first: str, second: str, result: str) -> bool:
        if parse_result(result):
            return has_letters(first + second) or bool(self.section.header_rows)
        counts = [one.text(0) for one in self.section.body[:2]]
        is_counted = counts == ["1", "2"] and not self.section.meaning(0)  # boards without a header
        board = self.columns.game.get(Meaning.BOARD, 0 if is_counted else None)
        names_teams = not result and not row.text(board) and self.section.body[0].text(board)
        if names_teams or is_total(first) or self._repeats_header(row, result):
            return False
        return has_letters(first) == has_letters(second) and (
            has_letters(first) or bool(self.section.header_rows)
        )

    def _repeats_header(self, row: Row, result: str) -> bool:
        """In words that are not known, or it would have ended the table."""
        labels = [self.section.label(column) for game in self.columns.results[:1] for column in game]
        is_result = meaning_of(result) is Meaning.RESULT
        return has_letters(result) and (is_result or self.result(row) == labels)

    def _lists_player(self, row: Row) -> bool:
        """As opposed to a footer that happens to stand under White."""
        name, own = self.names(row)[0], self.columns.sides[0]
        figures = (row.text(own.get(meaning)) for meaning in (Meaning.RATING, Meaning.ID, Meaning.NUMBER))
        is_described = row.text(self.columns.game.get(Meaning.EVENT)) or any(
            text[:1].isdigit() for text in figures
        )
        return bool(is_described) and has_letters(name) and not self.is_by_player and not is_total(name)


def _tidy(name: str) -> str:
    return COLOUR_MARK.sub("", name.removesuffix(" (0)")) if name.strip("-–") else ""


def is_behind_most_names(figure: re.Pattern[str], table: GameTable) -> bool:
    """Then it is a number, a rating or the score so far. Behind a few names it parts namesakes."""
    names = [name for row in table.games[:100] for name in table.names(row)]
    return 2 * sum(bool(figure.search(name)) for name in names) > len(names)


def is_nobody(name: str) -> bool:
    """Whether a name says that the seat stayed empty."""
    return is_bye_name(name) or is_forfeit_note(name) or name == "WO" or key_of(name) in _NOBODY
