"""The rows of sheets that xlrate laid out and the user filled in."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace

from xlrate.model import Place
from xlrate.readers.containers.grids.grid import Grid
from xlrate.readers.formats.typed import Typed
from xlrate.readers.words.headers import key_of


@dataclass(frozen=True, slots=True)
class Row:
    """Under a header that the sheet lacks, the cell is empty."""

    grid: Grid
    index: int
    columns: Mapping[str, int]

    def __getitem__(self, header: str) -> Typed:
        return Typed(self.grid.cell(self.index, self.columns.get(header, -1)), self.place(header))

    def text(self, header: str) -> str:
        return self[header].cell.text

    def place(self, header: str = "") -> Place:
        return self.grid.place(self.index, self.columns.get(header))

    def list_below(self) -> list["Row"]:
        return [replace(self, index=index) for index in range(self.index + 1, len(self.grid.rows))]


def find_header_rows(
    grid: Grid, headers: Collection[str], spellings: Mapping[str, str] | None = None, least: int = 0
) -> Iterator[Row]:
    """The rows with all of these headers, or with the `least` number. `spellings` is a `vocabulary`."""
    for index, cells in enumerate(grid.rows):
        texts = [(at, cell.text) for at, cell in enumerate(cells) if cell.text]
        columns = {spellings.get(key_of(text), text) if spellings else text: at for at, text in texts[::-1]}
        if len(columns.keys() & headers) >= (least or len(headers)):
            yield Row(grid, index, dict(reversed(columns.items())))
