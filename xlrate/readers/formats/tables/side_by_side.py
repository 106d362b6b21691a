"""Parts tables that stand side by side, so that one's names are never given another's results."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import dropwhile, islice, pairwise

from xlrate.readers.containers.grids.grid import EMPTY
from xlrate.readers.formats.tables.crosstable.fields import is_name
from xlrate.readers.formats.tables.crosstable.finder import find_proven_cells
from xlrate.readers.formats.tables.crosstable.sections import (
    NAMES,
    are_in_step,
    find_sections,
    has_only_labels,
)
from xlrate.readers.formats.tables.crosstable.table import Row
from xlrate.readers.formats.tables.game_rows.finder import find_game_tables, header_in
from xlrate.readers.formats.tables.game_rows.layout import Order
from xlrate.readers.words.headers import Meaning, series_of
from xlrate.readers.words.list_headers import Header, Side, header_of
from xlrate.readers.words.results import find_result, is_two_sided
from xlrate.readers.words.values import has_letters, ordinal, parse_number

_ROWS_SAMPLED = 60
_MOST_CUTS = 24
_MOST_BEFORE_NAME = 4  # columns, such as a date, a round, a board and a title
_CUTS_IN_A_TABLE = 4  # before its second player, and before clubs or remarks
_WIDEST = 20_000
_WHITE, _BLACK = Header(Meaning.NAME, Side.WHITE), Header(Meaning.NAME, Side.BLACK)


def find_strips(rows: list[Row], together: range) -> Iterator[list[Row]]:
    """From the left, runs of rows in which tables stand only under each other. `together` is never cut."""
    while rows:
        cuts = list(_cut_bands(rows, together))
        yield [row for band, cut in cuts for row in _crop(band, 0, cut)]
        rows = [row for band, cut in cuts for row in _crop(band, cut, _WIDEST)]


def _cut_bands(rows: list[Row], together: range) -> Iterator[tuple[list[Row], int]]:
    """Each band, with the column at which its first table ends."""
    cut = _WIDEST
    under_header: set[int] = set()  # the columns of names
    for band in _find_bands(rows):
        if cut < _WIDEST and any(_bridges(row, cut) for row in band):
            cut = _WIDEST
        sample = list(islice(dropwhile(_is_title, band), _ROWS_SAMPLED))
        names = {at for row in sample[1:] or sample for at in row.filled() if is_name(row.text(at))}
        is_headed = bool(sample and header_in(sample[:1]))
        if is_headed or not names <= under_header:  # else the table above goes on after an empty row
            cut = _find_cut(sample, together) or cut
        if is_headed:
            under_header = names
        yield band, cut


def _bridges(row: Row, cut: int) -> bool:
    filled = row.filled()
    return filled[0] < cut <= filled[-1] and (bool(row.text(cut - 1)) or _is_header(row))


def _find_bands(rows: list[Row]) -> Iterator[list[Row]]:
    """A band starts at a header or after an empty row, and has the titles above that."""
    band: list[Row] = []
    titles: list[Row] = []
    for row in rows:
        if _is_title(row):
            titles.append(row)
            continue
        if band and (row.index - band[-1].index > len(titles) + 1 or _is_header(row)):
            yield band
            band = []
        band += [*titles, row]
        titles = []
    yield band + titles


def _is_title(row: Row) -> bool:
    has_figures = any(parse_number(cell.text) is not None or find_result(cell.text) for cell in row.cells)
    return not has_figures and not header_in([row])


def _is_header(row: Row) -> bool:
    """From end to end, unlike one that has a row of another table beside it."""
    return bool(header_in([row])) and has_only_labels(row) and not find_result(row.line)


def _find_cut(rows: list[Row], together: range) -> int | None:
    """The first column of the second table."""
    used = {column for row in rows if len(row.filled()) > 1 for column in row.filled()}
    columns = {at: [text for row in rows if (text := row.text(at))] for at in sorted(used)}
    # One row makes no table, unless it has a result on each side.
    fewest = 1 if any(sum(is_two_sided(cell.text) for cell in row.cells) > 1 for row in rows) else 2
    names = [at for at, texts in columns.items() if 2 * sum(map(is_name, texts)) > len(texts) >= fewest]
    starts = (_find_start(columns, *pair) for pair in pairwise(names[:_MOST_CUTS]))
    cuts = [at for at in starts if at - 1 not in together or at not in together]
    for number, cut in enumerate(cuts, 1):
        left = _Half(_crop(rows, 0, cut), [at for at in names if at < cut], fewest)
        for end in (*cuts[number : number + _CUTS_IN_A_TABLE], _WIDEST):
            right = _Half(_crop(rows, cut, end), [at for at in names if cut <= at < end], fewest)
            if right.columns and _are_two_tables(left, right, has_gap=cut - 1 not in used):
                return cut
    return None


def _find_start(columns: dict[int, list[str]], before: int, name: int) -> int:
    """Where a table with this column of names would start: after a gap, or with the count of its rows."""
    leading = range(max(before + 1, name - _MOST_BEFORE_NAME), name + 1)
    first = next((at for at in leading if _counts_up(columns.get(at, []))), name)
    return next(
        (at for at in reversed(leading) if at <= first and at - 1 not in columns and at in columns), first
    )


def _counts_up(texts: list[str]) -> bool:
    numbers = [None if is_two_sided(text) else ordinal(text) for text in texts if not has_letters(text)]
    return bool(numbers) and are_in_step(numbers)


class _Half:
    """The cells on one side of a cut. `columns` are those that hold words."""

    def __init__(self, rows: list[Row], columns: list[int], fewest: int) -> None:
        self._rows, self.columns, self._fewest = rows, columns, fewest
        wide = [row for row in rows if len(row.filled()) > 1]
        self.section = next(iter(find_sections(rows)), None)
        self._body = [row for row in wide if not self.section or row.index > self.section.header_rows[-1]]
        self.lines = {row.index for row in self._body}
        labels = (
            self.section.labels if self.section else [cell.text for row in wide[:1] for cell in row.cells]
        )
        self.headers = set(filter(None, map(header_of, labels)))
        self.is_named = Header(Meaning.NAME) in self.headers
        after_names = labels[0 if self.is_named else min(columns, default=0) :] if self.section else []
        self.is_numbered = {1, 2} <= {series[1] for label in after_names if (series := series_of(label))}

    def list_names(self, at: int = 0) -> list[str]:
        return [row.text(self.columns[at]) for row in self._body]

    @cached_property
    def order(self) -> Order | None:
        """Of the players, if most rows have a game. Under known headers, one of them says so."""
        if self.headers and not any(header.meaning in NAMES for header in self.headers):
            return None
        found = find_game_tables(self._rows, {})[0]
        tables = [one for one in found if one.columns.results or one.columns.order is Order.WINNER]
        pairs = (table.names(row) for table in tables for row in table.games)
        rows = sum(all(map(is_name, filter(None, pair))) for pair in pairs)
        rows += sum(len(table.section.header_rows) for table in tables)
        is_table = rows >= self._fewest and 2 * rows > sum(not _is_title(row) for row in self._rows)
        return tables[0].columns.order if is_table else None

    @cached_property
    def has_results(self) -> bool:
        if self.order:
            return self.order is not Order.CARD and (self.order is not Order.OWN or self.is_named)
        return self.is_numbered or bool(find_proven_cells(self._rows))


def _are_two_tables(left: _Half, right: _Half, *, has_gap: bool) -> bool:
    if left.list_names() == right.list_names() and not right.order:  # a wide table may repeat its names
        return left.is_numbered and right.is_numbered
    if _WHITE in left.headers and _BLACK in right.headers - left.headers:
        return False
    if left.has_results and right.has_results:  # a winner and a loser may only repeat the result
        return right.order is not Order.WINNER or has_gap
    if right.has_results:
        return _is_list_beside(left, right, has_gap)
    return (left.has_results or (has_gap and left.order is Order.OWN)) and _is_list_beside(
        right, left, has_gap
    )


def _is_list_beside(people: _Half, table: _Half, has_gap: bool) -> bool:
    """Whether they are a list of their own, and not details of the table's rows."""
    names, has_own_rows = set(people.list_names()), people.lines != table.lines
    if not people.is_named:
        return has_gap and bool(table.order and people.lines) and has_own_rows and not people.headers
    if not has_gap and len(names) < len(people.lines):
        return False
    if (has_gap or has_own_rows) and (table.order or table.is_named or not (table.headers or table.section)):
        return True
    # A ranking has the same people in other rows. Opponents' names would stand in several columns.
    sharing = sum(
        2 * len(names.intersection(table.list_names(at))) > len(names) for at in range(len(table.columns))
    )
    return sharing == 1 or bool(sharing and table.order)


def _crop(rows: list[Row], start: int, end: int) -> list[Row]:
    if not start and end == _WIDEST:
        return rows
    cropped = (
        replace(row, cells=[EMPTY] * start + row.cells[start:end]) for row in rows if len(row.cells) > start
    )
    return [row for row in cropped if row.filled()]
