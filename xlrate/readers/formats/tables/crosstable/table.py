"""A table found in a grid: its header, its rows, and the columns that hold results."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum, auto

from xlrate.model import Place, Spreadsheet, Table
from xlrate.readers.containers.grids.grid import EMPTY, Cell, Grid
from xlrate.readers.formats.typed import Typed
from xlrate.readers.words.headers import Meaning

Fields = dict[Meaning, int]


@dataclass(frozen=True, slots=True)
class Row:
    grid: Grid = field(repr=False)
    index: int
    cells: list[Cell]
    origins: list[int | None] | None = None  # each cell's column in the file, once cells have been moved

    def cell(self, column: int | None) -> Cell:
        return self.cells[column] if column is not None and 0 <= column < len(self.cells) else EMPTY

    def text(self, column: int | None) -> str:
        return self.cell(column).text

    def place(self, column: int | None = None) -> Place:
        if column is not None and self.origins is not None:
            column = self.origins[column] if column < len(self.origins) else None
        return self.grid.place(self.index, column)

    def typed(self, column: int | None) -> Typed:
        return Typed(self.cell(column), self.place(column))

    def pick(self, fields: Fields) -> dict[Meaning, Typed]:
        return {meaning: self.typed(column) for meaning, column in fields.items()}

    @property
    def line(self) -> str:
        return " ".join(cell.text for cell in self.cells if cell.text)

    def filled(self) -> list[int]:
        return [column for column, cell in enumerate(self.cells) if cell.text or cell.formula]

    def rearranged(self, origins: list[int | None]) -> "Row":
        """The row with its cells taken from these columns; None gives an empty cell."""
        known = self.origins
        in_file = [known[column] if known and column is not None else column for column in origins]
        return Row(self.grid, self.index, [self.cell(column) for column in origins], in_file)


def filled_rows(grid: Grid) -> list[Row]:
    return [row for index, cells in enumerate(grid.rows) if (row := Row(grid, index, cells)).filled()]


class BlockKind(StrEnum):
    """What the headers above the results stand for."""

    ROUNDS = auto()
    OPPONENTS = auto()
    HOME_AWAY = auto()  # opponents, with one game above the diagonal and another below
    TOTALS = auto()  # opponents, with the sum of two games in a cell
    EITHER = auto()


@dataclass(frozen=True, slots=True)
class ColumnGroup:
    """The columns of one round or one opponent."""

    number: int
    columns: tuple[int, ...]
    label: str = ""


@dataclass(frozen=True, slots=True)
class ResultBlock:
    """Columns that may hold the results."""

    kind: BlockKind
    groups: tuple[ColumnGroup, ...]
    chosen: bool = False  # by the user

    @property
    def columns(self) -> list[int]:
        return [column for group in self.groups for column in group.columns]


@dataclass(slots=True)
class Section:
    """A header and the rows down to the next one."""

    grid: Grid = field(repr=False)
    header_rows: list[int]
    labels: list[str]
    meanings: list[Meaning | None]
    body: list[Row] = field(default_factory=list, repr=False)
    above: list[Row] = field(default_factory=list, repr=False)  # the title block
    chosen: dict[str, tuple[int, ...]] = field(default_factory=dict)  # the user's --columns
    has_neighbour: bool = False  # figures added to its rows would seem to be another table's

    @property
    def start(self) -> int:
        return self.header_rows[0] if self.header_rows else self.body[0].index

    @property
    def place(self) -> Place:
        return self.grid.place(self.start)

    @property
    def is_headed(self) -> bool:
        return any(self.labels) or bool(self.chosen)

    def columns(self, *meanings: Meaning | None) -> list[int]:
        return [column for column, meaning in enumerate(self.meanings) if meaning in meanings]

    def meaning(self, column: int) -> Meaning | None:
        return self.meanings[column] if 0 <= column < len(self.meanings) else None

    def label(self, column: int) -> str:
        return self.labels[column] if 0 <= column < len(self.labels) else ""

    def sample(self, column: int) -> list[str]:
        """Enough of a column's texts to tell what it holds."""
        return [text for row in self.body[:200] if (text := row.text(column)) and len(row.filled()) > 1]

    def table_rows(self, most: int) -> Iterator[Row]:
        return (row for row in self.body[:most] if len(row.filled()) > 1)

    def table(self, spreadsheet: Spreadsheet, rows: list[Row], row_per_game: bool = False) -> Table:
        """Where the section stands, given the rows that were read from it."""
        headers = [Row(self.grid, index, self.grid.rows[index]) for index in self.header_rows]
        in_file = [Row(self.grid, row.index, self.grid.rows[row.index]) for row in rows]
        last = max((row.filled()[-1] + 1 for row in (*headers, *in_file)), default=0)
        # Of a header in two rows, the lower one stands next to the data.
        lowest = (index + 1 for index in self.header_rows if index + 1 not in self.header_rows)
        return Table(
            spreadsheet, self.grid.sheet or "", tuple(lowest), last, row_per_game, self.has_neighbour
        )
