"""From the sheets of one file to its events."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from xlrate.findings.catalogue import crosstables
from xlrate.model import Event, Finding, InputError, Table, column_letters
from xlrate.readers.containers.grids.grid import Book, Grid
from xlrate.readers.formats.tables.crosstable.choices import chosen_columns
from xlrate.readers.formats.tables.crosstable.finder import cut_at_gap, find_beside, find_tables
from xlrate.readers.formats.tables.crosstable.headerless import find_by_content
from xlrate.readers.formats.tables.crosstable.player_table import read_player_table
from xlrate.readers.formats.tables.crosstable.refusals import is_of_teams
from xlrate.readers.formats.tables.crosstable.scheveningen import read_one_grid, read_two_grids
from xlrate.readers.formats.tables.crosstable.table import Section, filled_rows
from xlrate.readers.formats.tables.crosstable.title_lines import TitleLines, read_title_lines
from xlrate.readers.source import Aside, Reading, ReadOptions, SetAside


def read_crosstables(book: Book, options: ReadOptions) -> Reading:
    """Every table of results and list of players. Empty if nothing is recognised.

    Of the options only `columns` counts here: the book is already cut to the chosen sheet and range.
    """
    reader = _BookReader(book, options)
    for grid in book.grids:
        reader.read(grid)
    return reader.reading()


class _BookReader:
    def __init__(self, book: Book, options: ReadOptions) -> None:
        self.book = book
        self.chosen = chosen_columns(options.columns)
        self.found: list[Event] = []
        self.faults: list[tuple[InputError, bool]] = []  # with whether it has a header
        self.findings: list[Finding] = []
        self.set_aside: list[SetAside] = []

    def read(self, grid: Grid) -> None:
        rows = filled_rows(grid)
        sections = find_tables(rows, self.chosen)
        leading: TitleLines | None = None
        while sections:
            section = sections.pop(0)
            titles = read_title_lines(section.above, grid)
            if leading is None or titles.starts_anew(leading):
                leading = titles
            else:
                titles = titles.under(leading)
            try:
                if sections and (event := read_two_grids(section, sections[0], titles)):
                    self.found.append(event)
                    del sections[0]
                elif section.body:
                    sections[:0] = self._read_section(section, titles)
            except InputError as fault:
                self.faults.append((fault, section.is_headed))

    def reading(self) -> Reading:
        events = tuple(event for event in self.found if event.games)
        if self.faults and not events:
            raise self.faults[0][0]
        # Without a header it may have been no table, and its cells are told of as any unread results are.
        unread = (
            crosstables.TABLE_NOT_READ.at(fault.place, fault=fault.message, advice=fault.advice)
            for fault, is_headed in self.faults
            if is_headed
        )
        rosters = tuple(event for event in self.found if event.players and not event.games)
        if not events and not rosters and not self.set_aside:
            return Reading()
        return Reading(events, rosters, (*unread, *self.findings), tuple(self.set_aside))

    def _read_section(self, section: Section, titles: TitleLines) -> list[Section]:
        """Gives the tables that turn out to stand below or beside this one."""
        event, others = None, []
        if not self.chosen and (cut := cut_at_gap(section)):
            upper, below = cut[0], find_by_content(cut[1])
            event = _read_if_whole(upper, titles)
            if event or (below and _read_if_whole(below[0], titles)):
                section, others = upper, below
        borrows_header = section.is_headed and not section.header_rows and not self.chosen
        if borrows_header and not (event := event or _read_if_whole(section, titles)):
            own = find_by_content(section.body)
            if own and (event := _read_if_whole(own[0], titles)):
                section, others = own[0], own[1:] + others
        event = event or read_one_grid(section, titles) or read_player_table(section, titles)
        if borrows_header and event and not all(player.complete for player in event.players):
            self.findings.append(
                crosstables.HEADER_DOES_NOT_FIT.at(section.place, block=_name_block(section))
            )
        if is_of_teams(section, event):
            self.findings.append(crosstables.TEAMS_NOT_RATED.at(section.place))
            self.set_aside += (SetAside(row.place(), Aside.TOTAL) for row in section.body)
        elif event:
            self.found.append(replace(event, tables=tuple(self._tables(section, event))))
        if event and event.games and not self.chosen:
            last = max(place.column or 0 for game in event.games for place in game.places)
            others[:0] = find_beside(section, last)
        return others

    def _tables(self, section: Section, event: Event) -> Iterator[Table]:
        rows = {player.place.row for player in event.players if player.place}
        is_row_each = len(rows) == len(event.players)
        if self.book.spreadsheet and section.grid.sheet and is_row_each:
            yield section.table(self.book.spreadsheet, [r for r in section.body if r.place().row in rows])


def _name_block(section: Section) -> str:
    rows = [row for row in section.body if len(row.filled()) > 2] or section.body
    width = max(row.filled()[-1] for row in rows) + 1
    return f"A{rows[0].place().row}:{column_letters(width)}{rows[-1].place().row}"


def _read_if_whole(section: Section, titles: TitleLines) -> Event | None:
    """None unless these rows confirm each other's games, and name no opponent beyond them."""
    with suppress(InputError):
        event = read_player_table(section, titles)
        if event and any(game.black_place for game in event.games) and all(p.complete for p in event.players):
            return event
    return None
