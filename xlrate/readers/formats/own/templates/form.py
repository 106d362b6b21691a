"""What the templates share: tables under known headers, settings, and rows of players."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from pathlib import PurePath

from xlrate.findings.catalogue.own_files import TEMPLATE_RESULT_UNCLEAR
from xlrate.model import (
    Event,
    Finding,
    Game,
    InputError,
    Pairing,
    Place,
    Player,
    Pool,
    PrintedRating,
    RatingKind,
    Table,
)
from xlrate.readers.containers.grids.grid import Book
from xlrate.readers.formats.own.forms import Row, find_header_rows
from xlrate.readers.formats.typed import DATE, POOL, RATING, K, Typed
from xlrate.readers.words.values import parse_number


def tables(book: Book, *headers: str) -> list[list[Row]]:
    """The rows under each header row that has these headers, down to the next header row."""
    found = (row for grid in book.grids for row in find_header_rows(grid, headers))
    starts = [row for row in found if row.columns[headers[0]] == 0]
    if not starts:
        message = f"The template's table with the headers {', '.join(headers)} is missing."
        raise InputError(message, Place(book.file), "Put the headers back, or start from a new template.")
    ends = {start.place() for start in starts}
    return [list(takewhile(lambda row: row.place() not in ends, start.list_below())) for start in starts]


def setting(below: Row, label: str) -> Typed:
    """The cell right of a label above a table."""
    grid = below.grid
    for row in find_header_rows(grid, [label]):
        if row.index < below.index - 1:
            return Row(grid, row.index, {label: row.columns[label] + 1})[label]
    raise InputError(
        f'The template\'s cell "{label}" is missing.', Place(grid.file, sheet=grid.sheet), "Put it back."
    )


def ratings_in(typed: Typed) -> tuple[PrintedRating, ...]:
    """As FIDE's, since the template uses whatever is typed."""
    rating = typed.read(RATING)
    return (PrintedRating(rating, RatingKind.FIDE, typed.place),) if rating else ()


def numbered(rows: Sequence[Row]) -> Iterator[tuple[int, Row]]:
    for row in rows:
        number = parse_number(row.text("No."))
        if number is not None:
            yield int(number), row


def players_in(rows: Sequence[Row]) -> dict[int, Player]:
    """By number, for each row that has a name or a rating."""
    usual_k, players = setting(rows[0], "K where none is typed").read(K), {}
    for number, row in numbered(rows):
        if number in players:
            raise InputError(
                f"Two players have the number {number}.", row.place("No."), "Give each their own."
            )
        if row.text("Name") or row.text("Rating"):
            players[number] = Player(
                key=str(number),
                name=row.text("Name") or f"Player {number}",
                ratings=ratings_in(row["Rating"]),
                k=row["K"].read(K) or usual_k,
                number=number,
                place=row.place("Name"),
            )
    return players


def nobody(number: str, place: Place) -> InputError:
    return InputError(
        f'No player has been entered with the number "{number}".',
        place,
        "Enter the player, or mend this cell.",
    )


def unclear(text: str, place: Place | None, *players: Player) -> Finding:
    return TEMPLATE_RESULT_UNCLEAR.at(place, (player.name for player in players), text=text)


def event_of(
    book: Book,
    first: Row,
    players: Sequence[Player],
    games: Sequence[Game],
    findings: Sequence[Finding],
    pairing: Pairing | None,
) -> Event:
    """`first` is the first row under the settings. Without a `pairing`, these are one player's games."""
    name = setting(first, "Event").cell.text
    grid, header_row = first.grid, first.index
    table = (
        Table(book.spreadsheet, grid.sheet or "", (header_row,), max(first.columns.values()) + 1)
        if book.spreadsheet
        else None
    )
    return Event(
        name=name or PurePath(book.file).stem,
        named=bool(name),
        players=tuple(players),
        games=tuple(games),
        layout="filled-in template",
        start=setting(first, "First day").read(DATE),
        pool=setting(first, "Pool").read(POOL) or Pool.STANDARD,
        pairing=pairing,
        partial=pairing is None,
        places=(grid.place(header_row - 1),),
        tables=(table,) if table else (),
        findings=tuple(findings),
    )
