"""What stands now in the cells of xlrate's sheets where the user may have typed."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping

from xlrate import stored
from xlrate.findings.catalogue.own_files import OVERTYPES_UNREAD, ROWS_RESTORED
from xlrate.findings.words import counted
from xlrate.model import Event, Finding, InputError, Place, Player, column_letters
from xlrate.readers.containers.grids.grid import Book, Cell, Grid
from xlrate.readers.formats.own.forms import find_header_rows
from xlrate.readers.formats.typed import Typed
from xlrate.stored import Addition, OwnParts, Record, WrittenPlayer, WrittenSheet

_NAME_HEADERS = ("Name", "Player")


class TypedTable:
    """Ratings or Games, by the IDs of their rows."""

    def __init__(self, grid: Grid, written: WrittenSheet, names: Mapping[int, str]) -> None:
        self.grid, self._written = grid, written
        top = next(find_header_rows(grid, [written.id_header or ""]), None)
        self.header = top.index if top else None
        self._columns = (
            {text: at for text, at in top.columns.items() if text in written.headers} if top else {}
        )
        self._name_column = next((self._columns[one] for one in _NAME_HEADERS if one in self._columns), -1)
        self.rows: dict[int, int] = {}
        for row in range(0 if self.header is None else len(grid.rows)):
            number = grid.cell(row, self._columns[written.id_header]).value
            if isinstance(number, float) and number in names:
                self.rows.setdefault(int(number), row)
        self._check_alignment(names)

    def _check_alignment(self, names: Mapping[int, str]) -> None:
        everybody = set(names.values())
        for number, row in self.rows.items():
            if (shown := self.grid.cell(row, self._name_column).text) != names[number] and shown in everybody:
                raise InputError(
                    f"This row shows {shown}, but its hidden column {self._written.id_header} belongs to "
                    f"{names[number]}. Some columns were sorted or moved without the others.",
                    self.grid.place(row),
                    "Undo that. Or delete this sheet, "
                    "and with it what you typed there since the last rating.",
                )

    def get(self, number: int | None, header: str) -> Typed | None:
        row, column = self.rows.get(number or 0), self._columns.get(header)
        if row is None or column is None:
            return None
        return Typed(self.grid.cell(row, column), self.grid.place(row, column))

    def losses(self, headers: Collection[str]) -> Iterator[Finding]:
        sheet, place = self.grid.sheet, Place(self.grid.file, sheet=self.grid.sheet)
        needed = [header for header in (self._written.id_header, *headers) if header in self._written.headers]
        if lacking := [header for header in needed if header not in self._columns]:
            yield OVERTYPES_UNREAD.at(place, sheet=sheet, column=lacking[0])
        elif (missing := self._written.rows - 1 - len(self.rows)) > 0 and self.rows:
            yield ROWS_RESTORED.at(place, sheet=sheet, rows=counted(missing, "row"))

    def additions(self) -> Iterator[Addition]:
        own_rows, own_columns = {self.header, *self.rows.values()}, set(self._columns.values())
        for row, cells in enumerate(self.grid.rows if self.rows else ()):
            for column, cell in enumerate(cells):
                if cell.text and not (row in own_rows and column in own_columns):
                    yield _addition(self.grid, row, column, self.grid.cell(row, self._name_column).text)


def _addition(grid: Grid, row: int, column: int, about: str = "") -> Addition:
    address = f"{column_letters(column + 1)}{row + 1}"
    return Addition(grid.sheet or "", address, about, grid.cell(row, column).text)


class OwnSheets:
    def __init__(self, book: Book, record: Record, own: OwnParts, tables: Iterable[Event]) -> None:
        grids = {grid.sheet: grid for grid in book.grids}
        self._sheets = [
            (one, grids[own.sheets[one.title]]) for one in record.sheets if one.title in own.sheets
        ]
        self._beside, self._live = dict(_cells_beside(grids, own, tables)), record.live
        players, sides = _names_by_id(record)
        self.ratings = [
            TypedTable(grid, one, players) for one, grid in self._sheets if one.title == stored.RATINGS
        ]
        self.games = [
            TypedTable(grid, one, sides)
            for one, grid in self._sheets
            if one.id_header and one.title != stored.RATINGS
        ]

    def of_player(self, number: int, header: str) -> Typed | None:
        return next(filter(None, (table.get(number, header) for table in self.ratings)), None)

    def k_beside(self, player: Player, written: WrittenPlayer) -> Typed | None:
        """A K that was typed among xlrate's columns, in the player's row of the user's crosstable."""
        for k, expected in filter(None, map(self._beside.get, player.places)):
            # Plain values stay behind when the user sorts only their own columns.
            own = isinstance(expected.value, float) and abs(expected.value - (written.expected or 0)) < 1e-9
            if (self._live or own) and k.cell.value not in (None, written.k):
                return k
        return None

    def score(self, number: int | None) -> Typed | None:
        return next(filter(None, (table.get(number, stored.SCORE) for table in self.games)), None)

    def losses(self) -> Iterator[Finding]:
        for table in self.ratings:
            yield from table.losses((stored.RATING, stored.K))
        for table in self.games:
            yield from table.losses((stored.SCORE,))

    def additions(self) -> Iterator[Addition]:
        """What stands outside the cells that xlrate filled."""
        for table in (*self.ratings, *self.games):
            yield from table.additions()
        for written, grid in self._sheets:
            for row, cells in enumerate(() if written.id_header else grid.rows):
                own = row < written.rows or any(cell.text.startswith(stored.WRITTEN_MARK) for cell in cells)
                first = written.columns if own else 0
                yield from (_addition(grid, row, at) for at in range(first, len(cells)) if cells[at].text)


def _cells_beside(
    grids: Mapping[str | None, Grid], own: OwnParts, tables: Iterable[Event]
) -> Iterator[tuple[Place, tuple[Typed, Cell]]]:
    """K and Expected, by the name's cell. Crosstables side by side have their columns in the same order."""
    crosstables = (one for one in tables if any(not table.row_per_game for table in one.tables))
    names = defaultdict(list)
    for place in sorted(
        {one.place for table in crosstables for one in table.players if one.place}, reverse=True
    ):
        names[place.sheet, place.row].append(place)
    for sheet, area in sorted(own.areas, key=lambda one: one[1].left):
        grid, across = grids[sheet], range(area.left - 1, area.right)
        columns = {grid.cell(row - 1, at).text: at for row in (area.bottom, area.top) for at in across}
        for row in range(area.top - 1, area.bottom) if stored.K in columns else ():
            if waiting := names[sheet, row + 1]:
                k = Typed(grid.cell(row, columns[stored.K]), grid.place(row, columns[stored.K]))
                yield waiting.pop(), (k, grid.cell(row, columns.get(stored.EXPECTED, -1)))


def _names_by_id(record: Record) -> tuple[dict[int, str], dict[int, str]]:
    players: dict[int, str] = {}
    sides: dict[int, str] = {}
    for written in record.events:
        names: dict[str | None, str] = {player.key: player.name for player in written.event.players}
        players |= {player.id: names[player.key] for player in written.players}
        for game, *numbers in zip(written.event.games, written.white_ids, written.black_ids, strict=True):
            sides |= {
                one: names[key]
                for one, key in zip(numbers, (game.white, game.black), strict=True)
                if one and key
            }
    return players, sides
