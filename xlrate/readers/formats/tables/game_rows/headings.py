"""Under which heading a row stands, and in which round: from its own cells, or from the lines above it."""

import datetime
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from xlrate.findings.catalogue.game_rows import POOL_IS_GROUP
from xlrate.model import Event, Pool
from xlrate.readers.formats.tables.crosstable.date_lines import dates_in
from xlrate.readers.formats.tables.crosstable.event_title import names_competition
from xlrate.readers.formats.tables.crosstable.table import Row
from xlrate.readers.formats.tables.crosstable.title_lines import TitleLines, read_title_lines
from xlrate.readers.formats.tables.game_rows.layout import Order
from xlrate.readers.formats.tables.game_rows.table import GameTable
from xlrate.readers.formats.tables.typed_cells import DateColumn, stated_above
from xlrate.readers.formats.typed import NOTHING, Typed
from xlrate.readers.words.clocks import parse_time_control
from xlrate.readers.words.dates import parse_date
from xlrate.readers.words.headers import Meaning, key_of, meaning_of
from xlrate.readers.words.list_headers import pool_named
from xlrate.readers.words.pairings import pairing_named
from xlrate.readers.words.rounds import is_default_name, round_in, round_label
from xlrate.readers.words.values import is_blank, ordinal, parse_yes

_ONCE_A_BLOCK = (Meaning.EVENT, Meaning.SECTION, Meaning.POOL, Meaning.DATE, Meaning.ROUND)
_OF_AN_EVENT = (*_ONCE_A_BLOCK, Meaning.START, Meaning.END, Meaning.TIME_CONTROL, Meaning.SITE)


class Heading(NamedTuple):
    """Rows that differ in any of these are handed over apart."""

    name: str
    pool: Pool | None
    start: datetime.date | None
    sheet: str | None  # only where nothing else names the event


class Headings:
    """Follows one table from top to bottom. `earlier` followed the table before it."""

    def __init__(self, table: GameTable, earlier: "Headings | None") -> None:
        section, game = table.section, table.columns.game
        self._table = table
        sheet = section.grid.sheet or ""
        before = earlier if earlier and earlier._table.section.grid is section.grid else None
        self.round: str | None = before.round if before else _name_round(sheet)
        self.date: datetime.date | None = before.date if before else None
        self.stated = stated_above(section.above)
        self.stated.pop(Meaning.DATE, None)  # the title lines have it
        self.title = _read_title(table, before)
        if earlier and _name_round(sheet) and _name_round(earlier._table.section.grid.sheet or ""):
            self.title.title = earlier.title.title  # the sheets of rounds are one event
        self._sheet = None if _name_round(sheet) or is_default_name(sheet) else sheet
        self.dates = {
            one: DateColumn(table.games, game.get(one)) for one in (Meaning.DATE, Meaning.START, Meaning.END)
        }
        self._in_blocks = [meaning for meaning in _ONCE_A_BLOCK if self._is_in_blocks(meaning)]
        self._block: dict[Meaning, Typed] = {}
        self._first_title = self.title
        for row in section.above[-3:]:
            self._note_round(row)

    def _is_in_blocks(self, meaning: Meaning) -> bool:
        """Whether a value is written once for a run of rows, as merged cells leave it."""
        column = self._table.columns.game.get(meaning)
        if column is None or (meaning is Meaning.POOL and not self._is_in_blocks(Meaning.EVENT)):
            return False
        texts = [row.text(column) for row in self._table.games]
        return any(texts[:1]) and not any(one and one == other for one, other in pairwise(texts))

    def note_line(self, row: Row) -> None:
        """A line between games may start a round, a section or another event."""
        self._note_round(row)
        if len(row.filled()) == 1 and _may_name_event(row):
            lines = read_title_lines([row])
            if lines.group or lines.likely_pool or names_competition(lines.title or ""):
                self.title = lines.under(self._first_title)

    def _note_round(self, row: Row) -> None:
        """A line that names a round, or only a date, holds for the rows below it."""
        named = round_in(row.line) if len(row.filled()) <= 4 else None
        if named:
            self.round, self.date = named.round, next(iter(dates_in(row.line)), None)
        elif len(row.filled()) == 1:
            self.date = parse_date(row.line) or self.date

    def note_game(self, row: Row) -> None:
        for meaning in self._in_blocks:
            if row.text(column := self._table.columns.game[meaning]):
                self._block = {} if meaning is Meaning.EVENT else self._block
                self._block[meaning] = row.typed(column)

    def find(self, row: Row, meaning: Meaning) -> Typed:
        column = self._table.columns.game.get(meaning)
        if column is not None:
            return self._block.get(meaning) or row.typed(column)
        is_of_event = meaning in _OF_AN_EVENT or not self._table.is_by_player
        return self.stated.get(meaning, NOTHING) if is_of_event else NOTHING

    def text(self, row: Row, meaning: Meaning) -> str:
        text = self.find(row, meaning).text
        return "" if not text or is_blank(text) else text

    def round_of(self, row: Row) -> str | None:
        return round_label(text) if (text := self.text(row, Meaning.ROUND)) else self.round

    def date_of(self, row: Row, meaning: Meaning) -> datetime.date | None:
        return self.dates[meaning].date(self.find(row, meaning).cell)

    def heading_of(self, row: Row) -> Heading:
        event, said_pool = self.text(row, Meaning.EVENT), self.text(row, Meaning.POOL)
        clock = self.text(row, Meaning.TIME_CONTROL)
        pool = pool_named(said_pool) or (parse_time_control(clock).pool if clock else None)
        # A "pool" that is no rating pool is a group of players.
        parts = (self.text(row, Meaning.SECTION), "" if pool_named(said_pool) else said_pool)
        name = ", ".join(filter(None, (event or self.title.name, *parts)))
        return Heading(name, pool, self.date_of(row, Meaning.START), None if event else self._sheet)

    def describe(self, row: Row, heading: Heading) -> Event:
        """The event without players and games. What the rows say comes before what the title says."""
        table, clock = self._table, self.text(row, Meaning.TIME_CONTROL)
        has_own_name = Meaning.EVENT in table.columns.game or Meaning.SECTION in table.columns.game
        titled = self.title.event(
            row.place() if has_own_name else table.section.place, table.layout or _name_layout(table)
        )
        is_dated = any(table.section.sample(table.columns.game.get(Meaning.DATE, -1)))
        rounds = [at for at, label in enumerate(table.section.labels) if key_of(label) == "rounds"]
        event = replace(
            titled,
            name=heading.name or titled.name,
            named=bool(heading.name),
            start=heading.start or (None if is_dated else titled.start),
            end=self.date_of(row, Meaning.END) or (None if is_dated else titled.end),
            pool=pool_named(self.text(row, Meaning.POOL)) or titled.pool,
            time_control=parse_time_control(clock) if clock else titled.time_control,
            pairing=pairing_named(self.text(row, Meaning.PAIRING)) or titled.pairing,
            rounds=(ordinal(row.text(rounds[0])) if rounds else None) or titled.rounds,
            site=self.text(row, Meaning.SITE) or titled.site,
            federation=titled.federation or self.text(row, Meaning.FEDERATION) or None,
            arbiter=self.text(row, Meaning.ARBITER) or titled.arbiter,
            online=bool(parse_yes(self.text(row, Meaning.ONLINE).lower().replace("online", "yes"))),
        )
        if (said := self.text(row, Meaning.POOL)) and not pool_named(said):
            doubt = POOL_IS_GROUP.at(
                row.place(table.columns.game.get(Meaning.POOL)), text=said[:40], pools=", ".join(Pool)
            )
            event = replace(event, findings=(*event.findings, doubt))
        is_card = table.columns.order is Order.CARD
        return replace(event, partial=True, federation=None, site=None) if is_card else event


def _name_round(sheet: str) -> str | None:
    named = round_in(sheet)
    return named.round if named else str(int(sheet)) if sheet.isdecimal() and len(sheet) < 3 else None


def _read_title(table: GameTable, before: Headings | None) -> TitleLines:
    title, top = (
        read_title_lines(list(filter(_may_name_event, rows)), table.section.grid)
        for rows in (table.section.above, table.top)
    )
    if before and (title.name == before.title.name or not (title.title or title.group)):
        return before.title
    is_first = not table.top or table.section.above[:1] == table.top[:1]
    return title if is_first or title.starts_anew(top) else title.under(top)


def _may_name_event(row: Row) -> bool:
    """As opposed to a round, a card's details, or a template's own title and instructions."""
    text = row.text(row.filled()[0]) if row.filled() else ""
    named = round_in(text)
    if len(row.filled()) == 2 and meaning_of(text) in (Meaning.NAME, Meaning.POINTS, Meaning.NATIONAL_ID):
        return False
    return not ((named and not named.event) or is_default_name(text) or "xlrate " in text)


def _name_layout(table: GameTable) -> str:
    columns = table.columns
    if columns.order is Order.CARD:
        return "player card"
    is_typed = columns.game.keys() & {Meaning.EVENT, Meaning.POOL, Meaning.DATE, Meaning.NOT_RATED}
    is_paired = {*columns.game, *columns.sides[0]} & {Meaning.BOARD, Meaning.POINTS, Meaning.NUMBER}
    return "pairing list" if not table.section.header_rows or (is_paired and not is_typed) else "game list"
