"""Games told player by player: a player's card, and the Irish federation's form for games played abroad."""

from dataclasses import replace

from xlrate.findings.catalogue import game_rows as kinds
from xlrate.model import Figure, PrintedFigures
from xlrate.readers.containers.grids.grid import Cell
from xlrate.readers.formats.tables.crosstable.players import is_full_name
from xlrate.readers.formats.tables.crosstable.printed import decimals_of
from xlrate.readers.formats.tables.crosstable.table import Row, Section
from xlrate.readers.formats.tables.game_rows.events import Draft
from xlrate.readers.formats.tables.game_rows.layout import GameColumns, Order
from xlrate.readers.formats.tables.game_rows.table import GameTable
from xlrate.readers.formats.typed import NOTHING, Typed
from xlrate.readers.words.headers import Meaning, key_of
from xlrate.readers.words.values import has_letters, ordinal, parse_number

_OPPONENT = (Meaning.NAME, Meaning.FIRST_NAME, Meaning.RATING, Meaning.TITLE, Meaning.FEDERATION)


def describe_owner(table: GameTable, stated: dict[Meaning, Typed]) -> dict[Meaning, Typed]:
    """The labelled lines above a table that has no column for its player."""
    if table.columns.names[0] is not None:
        return {}
    title = table.section.grid.title
    if Meaning.NAME not in stated and Meaning.RATING in stated and title and is_full_name(title):
        stated[Meaning.NAME] = Typed(Cell(title), table.section.above[0].place(0))
    owner = dict(stated)
    owner.pop(Meaning.BOARD, None)
    if table.columns.order is Order.CARD and any(key_of(row.text(0)) == "id" for row in table.section.above):
        # On a card, a plain ID is the national one.
        owner[Meaning.NATIONAL_ID] = owner.pop(Meaning.ID, NOTHING)
    return owner


def add_printed_change(draft: Draft, key: str, stated: dict[Meaning, Typed]) -> None:
    draft.heading = replace(draft.heading, findings=(kinds.SOME_PLAYERS_ONLY.at(draft.heading.place),))
    typed = stated.get(Meaning.CHANGE, NOTHING)
    if (change := parse_number(typed.text)) is not None:
        printed = PrintedFigures(change=Figure(change, decimals_of(typed.text), typed.place))
        players = draft.people.players
        players.update({at: replace(one, printed=printed) for at, one in players.items() if one.key == key})


def find_reports_from_abroad(rows: list[Row]) -> list[GameTable]:
    """For each player a `Player` line, a row a round and a `Total` line."""
    left = min((row.filled()[0] for row in rows[:100]), default=0)
    starts = [at for at, row in enumerate(rows) if _starts_player(row, left)]
    first_games = rows[starts[0] + 1 :][:3] if starts else []
    if not any(ordinal(row.text(left)) and len(row.text(left + 2)) == 1 for row in first_games):
        return []
    opponent = {meaning: left + 3 + at for at, meaning in enumerate(_OPPONENT)}
    game = {Meaning.ROUND: left, Meaning.COLOUR: left + 2}
    columns = GameColumns(Order.CARD, (None, left + 3), [[left + 1]], ({}, opponent), game)
    meanings: list[Meaning | None] = [Meaning.TITLE] * (left + 3 + len(_OPPONENT))
    tables = []
    for start, end in zip(starts, [*starts[1:], None], strict=True):
        player, *body = rows[start:end]
        name = ", ".join(filter(None, (player.text(left + 2), player.text(left + 3))))
        total = next((row.text(left + 1) for row in body if key_of(row.text(left)) == "total"), "")
        details = {"Name": name, "National ID": player.text(left + 1), "Points": total}
        above = [replace(player, cells=[Cell(label), Cell(text)]) for label, text in details.items()]
        section = Section(player.grid, [player.index], [], meanings, body, [*rows[: starts[0]], *above])
        tables.append(GameTable(section, columns, layout="report of games played abroad"))
    return tables


def _starts_player(row: Row, left: int) -> bool:
    is_labelled = row.text(left).lower() == "player" and row.text(left + 1).isdigit()
    return is_labelled and has_letters(row.text(left + 2)) and len(row.filled()) <= 5
