"""Transcribes each row of one table as a game."""

from dataclasses import replace

from xlrate.findings.catalogue import game_rows as kinds
from xlrate.findings.kinds import Kind
from xlrate.model import Colour, Figure, Finding, Game, Reason
from xlrate.readers.formats.tables.crosstable.notation import marked_colour
from xlrate.readers.formats.tables.crosstable.printed import column_of_figures
from xlrate.readers.formats.tables.crosstable.table import Row
from xlrate.readers.formats.tables.game_rows.cards import add_printed_change, describe_owner
from xlrate.readers.formats.tables.game_rows.events import Draft
from xlrate.readers.formats.tables.game_rows.headings import Heading, Headings
from xlrate.readers.formats.tables.game_rows.layout import Order
from xlrate.readers.formats.tables.game_rows.marks import read_marks
from xlrate.readers.formats.tables.game_rows.matches import find_boards, find_colours
from xlrate.readers.formats.tables.game_rows.people import Seated
from xlrate.readers.formats.tables.game_rows.results import Outcome, Results, bye_score, is_draw
from xlrate.readers.formats.tables.game_rows.table import (
    NUMBER_BEHIND,
    RATING_BEHIND,
    GameTable,
    is_behind_most_names,
    is_nobody,
)
from xlrate.readers.formats.typed import NOTHING
from xlrate.readers.reconcile.same_game.records import turned
from xlrate.readers.words.headers import Meaning
from xlrate.readers.words.periods import parse_period
from xlrate.readers.words.values import is_bye_name, parse_yes

_UNKNOWN_NAME = "?"
_OWN_TABLE = {"Opponent rating", "Difference", "Expected", "K", "Note"}  # as `rate --table games` writes it
_DOUBTS: dict[Reason | None, Kind] = {
    Reason.UNCLEAR_RESULT: kinds.UNCLEAR_RESULT,
    Reason.UNFINISHED: kinds.UNFINISHED,
}


class RowReader:
    def __init__(self, table: GameTable, headings: Headings, drafts: dict[Heading, Draft]) -> None:
        self._table, self._columns, self._headings, self._drafts = table, table.columns, headings, drafts
        self._results = Results(table, headings.title.says_double)
        self._colours = find_colours(table)
        self._boards = find_boards(table, has_colours=bool(self._colours))
        self._has_numbers = is_behind_most_names(NUMBER_BEHIND, table)
        self._has_ratings = is_behind_most_names(RATING_BEHIND, table)
        self._owner = describe_owner(table, headings.stated)
        self._is_own_table = set(table.section.labels) >= _OWN_TABLE - {"K"}

    def read(self) -> list[Finding]:
        """Gives the findings about the table as a whole."""
        table, section = self._table, self._table.section
        printed = self._columns.game.get(Meaning.CHANGE, -1) if self._columns.order is Order.CARD else -1
        changes = dict(
            zip((row.index for row in table.games), column_of_figures(table.games, printed), strict=True)
        )
        listed = {row.index for row in table.listed}
        for row in section.body:
            if row.index in changes:
                self._read_row(row, changes[row.index])
            elif row.index in listed:
                self._seat(self._find_draft(row), row, 0, table.names(row)[0])
            else:
                self._headings.note_line(row)
        dates = (finding for column in self._headings.dates.values() for finding in column.findings)
        own = [kinds.K_FROM_OUTPUT.at(section.place)] if set(section.labels) >= _OWN_TABLE else []
        return [*own, *self._results.findings(), *dates]

    def _find_draft(self, row: Row) -> Draft:
        self._headings.note_game(row)
        heading = self._headings.heading_of(row)
        if heading not in self._drafts:
            self._drafts[heading] = Draft(self._headings.describe(row, heading))
        draft = self._drafts[heading]
        if not draft.tables or draft.tables[-1] is not self._table:
            draft.tables.append(self._table)
            told = {finding.message for finding in draft.findings} if self._columns.findings else ()
            draft.findings += [finding for finding in self._columns.findings if finding.message not in told]
        return draft

    def _name_players(self, row: Row) -> tuple[str, str]:
        first, second = self._table.names(row)
        if self._columns.names[0] is None:
            first = self._owner.get(Meaning.NAME, NOTHING).text or "Player"
        if (
            self._columns.order is Order.OWN
            and not second
            and row.text(self._columns.sides[1].get(Meaning.RATING))
        ):
            second = f"Opponent {row.index - self._table.section.header_rows[-1]}"
        return first, second

    def _seat(self, draft: Draft, row: Row, side: int, name: str) -> Seated | None:
        if (
            name in ("", _UNKNOWN_NAME)
            or is_nobody(name)
            or (self._columns.order is Order.WINNER and is_draw(name))
        ):
            return None
        board = self._boards.get(row.index)
        name = NUMBER_BEHIND.sub("", name) if self._has_numbers else name
        name = RATING_BEHIND.sub(r"\1 (\2)", name) if self._has_ratings else name
        team = (board.teams[side], board.number) if board else None
        return draft.people.seat(row, self._columns.sides[side], name, team, {} if side else self._owner)

    def _read_row(self, row: Row, change: Figure | None) -> None:
        draft, names, columns = self._find_draft(row), self._name_players(row), self._columns
        first, second = (self._seat(draft, row, side, name) for side, name in enumerate(names))
        shown = tuple(one.name if one else name for one, name in zip((first, second), names, strict=True))
        marked, unknown = read_marks(self._table, row)
        date, round_ = self._headings.date_of(row, Meaning.DATE), self._headings.round_of(row)
        period = None if date else parse_period(self._headings.text(row, Meaning.DATE))
        if not date and not period:
            self._headings.dates[Meaning.DATE].doubt(self._headings.find(row, Meaning.DATE))
        for outcome in self._results.read(row, (shown[0], shown[1])):
            leg = columns.results[min(outcome.leg or 0, len(columns.results) - 1)] if columns.results else []
            place = row.place(leg[0] if leg else columns.names[0])
            game = Game(
                first.key if first else None,
                second.key if second else None,
                outcome.result.white,
                outcome.result.black,
                f"{round_}.{outcome.leg + 1}" if round_ and outcome.leg is not None else round_,
                marked or outcome.result.reason,
                coloured=False,
                date=date or self._headings.date,
                period=period,
                board=self._find_board(row),
                white_rating=first.rating if first else None,
                black_rating=second.rating if second else None,
                white_change=change,
                place=place,
                stated=Meaning.NOT_RATED in columns.game or self._is_own_table,
                told_by=first.key if first and second and self._table.is_by_player else None,
            )
            read, doubt = (self._pair if first and second else self._leave_alone)(
                row, game, outcome, names, marked
            )
            draft.games += [read] if read else []
            if doubt:
                draft.doubt(doubt, place, shown, outcome.text)
        if unknown is not None and first and second and game.reason is None:
            draft.doubt(kinds.MARK_NOT_UNDERSTOOD, row.place(unknown), shown, row.text(unknown))
        if first and columns.order is Order.CARD and row is self._table.games[0]:
            add_printed_change(draft, first.key, self._headings.stated)

    def _pair(
        self, row: Row, game: Game, outcome: Outcome, names: tuple[str, str], marked: Reason | None
    ) -> tuple[Game | None, Kind | None]:
        says_rated = parse_yes(row.text(self._columns.game.get(Meaning.NOT_RATED))) is False
        if says_rated and game.reason is Reason.FORFEIT and not game.white_score and not game.black_score:
            game = replace(game, reason=None)  # 0-0 as a penalty
        if marked is Reason.MARKED and outcome.result.reason:
            game, marked = replace(game, reason=outcome.result.reason), None
        colour = outcome.colour or self._find_colour(row) if outcome.leg is None else None
        if colour is Colour.BLACK:
            # In a player's own rows, "0-1" is written from White's side, and a lone "1" from the player's.
            if self._table.is_by_player and not outcome.is_own:
                game = replace(game, white_score=game.black_score, black_score=game.white_score)
            game = turned(game)
        doubt = outcome.doubt or (None if marked else _DOUBTS.get(game.reason))
        return replace(game, coloured=colour is not None), doubt

    def _find_board(self, row: Row) -> str | None:
        printed = row.text(self._columns.game.get(Meaning.BOARD))
        if row.index in self._boards and not printed:
            return str(self._boards[row.index].number)
        return (printed.rstrip("() wWbB") if row.index in self._colours else printed) or None

    def _find_colour(self, row: Row) -> Colour | None:
        """The first player's."""
        order = self._columns.order
        if order is Order.WHITE:
            is_unknown = row.text(self._columns.game.get(Meaning.COLOURS)).lower() == "unknown"
            return None if is_unknown else Colour.WHITE
        shown = self._colours.get(row.index) or marked_colour(row.cell(self._columns.names[0]).marks)
        return shown or (Colour.WHITE if order is Order.PAIRED and not self._boards else None)

    def _leave_alone(
        self, row: Row, game: Game, outcome: Outcome, names: tuple[str, str], marked: Reason | None
    ) -> tuple[Game | None, Kind | None]:
        """A bye, an empty board in a match, or a game whose other player somebody forgot."""
        if game.white is None and game.black is None:
            return None, None if all(map(is_nobody, names)) else kinds.NO_PLAYERS
        side = int(game.white is not None)
        other, alone = names[side], replace(game if side else turned(game), black_score=None)
        says_bye = marked is Reason.BYE or is_bye_name(other) or "bye" in outcome.text.lower()
        if not says_bye and other != _UNKNOWN_NAME and (game.reason is Reason.FORFEIT or is_nobody(other)):
            return replace(alone, reason=Reason.FORFEIT), None
        has_rating = row.text(self._columns.sides[side].get(Meaning.RATING)).strip("0-")
        needs_both = self._columns.order is Order.WINNER or (self._table.is_by_player and not side)
        if not says_bye and (other or has_rating or marked or needs_both):
            game = replace(game, reason=game.reason or Reason.UNKNOWN_OPPONENT)
            outcome = outcome._replace(doubt=None if marked else kinds.NAME_MISSING)
            return self._pair(row, game, outcome, names, marked)
        score = bye_score(outcome, other, is_first=bool(side))
        is_program = Meaning.BOARD in self._columns.game or self._columns.order is Order.CARD
        if says_bye and not score and is_program and not marked:  # as programs list those who are not paired
            return None, None
        unsure = kinds.BYE_WITHOUT_SCORE if score is None and not marked else None
        return replace(alone, white_score=score, reason=Reason.BYE), unsure if says_bye else kinds.BYE_ASSUMED
