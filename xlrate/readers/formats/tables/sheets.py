"""Shares out a book's tables: templates, a game in each row, a player in each row, or a sheet of players."""

from contextlib import suppress
from dataclasses import replace
from itertools import takewhile

from xlrate.findings.catalogue import game_rows as kinds
from xlrate.findings.catalogue.crosstables import TABLE_NOT_READ
from xlrate.findings.kinds import refusal
from xlrate.model import Event, Finding, InputError, Place
from xlrate.readers.containers.grids.choice import chosen_grids
from xlrate.readers.containers.grids.grid import Book, Grid
from xlrate.readers.formats.own.templates import read_template
from xlrate.readers.formats.tables.crosstable.book import read_crosstables
from xlrate.readers.formats.tables.crosstable.choices import chosen_columns
from xlrate.readers.formats.tables.crosstable.finder import find_tables
from xlrate.readers.formats.tables.crosstable.table import Row, Section, filled_rows
from xlrate.readers.formats.tables.game_rows import ecf
from xlrate.readers.formats.tables.game_rows.cards import find_reports_from_abroad
from xlrate.readers.formats.tables.game_rows.finder import find_game_tables
from xlrate.readers.formats.tables.game_rows.layout import Chosen
from xlrate.readers.formats.tables.game_rows.table import GameTable
from xlrate.readers.formats.tables.player_sheet import find_player_tables, read_player_sheet
from xlrate.readers.formats.tables.side_by_side import find_strips
from xlrate.readers.source import Aside, Reading, ReadOptions, SetAside

_OWN_HEADERS = (
    {"Name", "Rated score", "Score - Expected", "New rating", "Note"},
    {"Name", "Rating", "Change", "Peak", "Last played", "Provisional"},
    {"Name", "K is", "Rated games", "Rated score"},
)
_OF_A_CROSSTABLE = {"rounds", "opponents", "totals"}


def read_tables(book: Book, options: ReadOptions) -> Reading:
    """All that the book's sheets hold. Empty if nothing is recognised."""
    if known := read_template(book) or _refuse_own_figures(book):
        return known
    grids = chosen_grids(book, options)
    reading = _read_grids(book, [grid for grid in grids if not grid.hidden], options)
    hidden = [replace(grid, hidden=False) for grid in grids if grid.hidden]
    if not reading.events:
        return reading + _read_grids(book, hidden, options)
    # Hidden sheets are mostly old copies and helpers. One with games in it is worth a word.
    for grid in hidden:
        with suppress(InputError):
            if _read_grids(book, [grid], options).events:
                place = Place(book.file, sheet=grid.sheet)
                reading += Reading(findings=(kinds.HIDDEN_SHEET.at(place, sheet=grid.sheet),))
    return reading


def read_players(book: Book) -> Reading:
    """For a book that is meant as a list of players, where any table with names will do."""
    reading = Reading()
    for grid in book.grids:
        tables = find_player_tables(filled_rows(grid))
        is_own = tables and tables[0].is_own(expected=True)
        found = Reading() if is_own else _read_grids(book, [grid], ReadOptions())
        if tables and not (found.events or found.rosters):
            found = Reading(rosters=(read_player_sheet(tables),))
        reading += found
    return reading


def _refuse_own_figures(book: Book) -> Reading | None:
    """A csv of ratings that xlrate wrote may lie among the results. It must not feed back into them."""
    headers = {cell.text for grid in book.grids[:1] for row in grid.rows[:1] for cell in row}
    if book.spreadsheet or not any(own <= headers for own in _OWN_HEADERS):
        return None
    return Reading(findings=(kinds.OWN_OUTPUT.at(Place(book.file)),))


def _find_tables(rows: list[Row], chosen: Chosen) -> tuple[list[GameTable], list[Section]]:
    """A sheet's tables with a game in each row, and those with a player in each."""
    if reports := find_reports_from_abroad(rows):
        return reports, []
    named = [column for columns in chosen.values() for column in columns]
    strips = list(find_strips(rows, range(min(named, default=0), max(named, default=-1) + 1)))
    games, sections = [], []
    for strip in strips:
        is_meant = not named or len(strips) == 1 or any(row.text(at) for row in strip for at in named)
        own = chosen if is_meant else {}
        tables, others = find_game_tables(strip, own) if _OF_A_CROSSTABLE.isdisjoint(own) else ([], strip)
        found = find_tables(others, {} if tables else own)
        for section in (*found, *(table.section for table in tables)):
            section.has_neighbour |= strip is not strips[-1]
        games += tables
        sections += found
    games.sort(key=lambda table: table.section.start)
    every = [*(table.section for table in games), *(section for section in sections if section.header_rows)]
    first = min((section.start for section in every), default=0)
    top = list(takewhile(lambda row: row.index < first, rows))
    for table in games:
        table.top = top
    return games, sections


def _read_grids(book: Book, grids: list[Grid], options: ReadOptions) -> Reading:
    chosen = chosen_columns(options.columns)
    games, lists, others = [], [], []
    for grid in grids:
        rows = filled_rows(grid)
        tables, sections = _find_tables(rows, chosen)
        games += tables
        players = [] if chosen or tables else find_player_tables(rows)
        if players and all(table.is_own() for table in players):
            lists.append(read_player_sheet(players))
        else:
            others.append(sections)
    reading = _read_games(games, grids, book) if games else Reading()
    for sections in others:
        reading = sum(read_crosstables(sections, book.spreadsheet), reading)
    for one in () if reading.events else reading.findings:
        if one.kind is TABLE_NOT_READ:
            raise refusal(str(one.facts["fault"]), one.place, one.advice)
    empty = tuple(kinds.NO_PLAYERS_LISTED.at(one.place) for one in lists if not one.players)
    reading += replace(Reading.of(lists), findings=empty)
    if reading.events or reading.rosters:
        # Rows without a header may have been no table. They are told of as any unread results are.
        findings = [
            one
            for one in reading.findings
            if one.code != kinds.NO_GAMES.code and one.facts.get("is_headed", True)
        ]
        events = tuple(_name_numbers(event, reading.rosters) for event in reading.events)
        return replace(reading, events=events, findings=tuple(findings))
    return reading


def _read_games(tables: list[GameTable], grids: list[Grid], book: Book) -> Reading:
    """Where the ECF's workbook has the games typed by name, formulas repeat them in its codes."""
    from xlrate.readers.formats.tables.game_rows.reader import read_game_tables

    typed, coded = (
        [one for one in tables if ecf.find_form(one.section.labels) == form]
        for form in (ecf.TYPED, ecf.CODED)
    )
    for table in (*typed, *coded):
        table.section.above = [*ecf.read_header_sheet(grids), *table.section.above]
    if not typed or sum(len(one.games) for one in coded) > sum(len(one.games) for one in typed):
        coded = []
    repeats = tuple(SetAside(row.place(), Aside.REPEAT) for table in coded for row in table.games)
    kept = [table for table in tables if all(table is not one for one in coded)]
    return read_game_tables(kept, book.spreadsheet) + Reading(set_aside=repeats)


def _name_numbers(event: Event, rosters: tuple[Event, ...]) -> Event:
    """Pairings may give starting numbers, which a numbered list in the same file explains."""
    if not event.players or not all(one.name.isdecimal() and len(one.name) < 4 for one in event.players):
        return event
    numbered = ({str(player.number): player for player in roster.players} for roster in rosters)
    fitting = [known for known in numbered if all(player.name in known for player in event.players)]
    if len(fitting) != 1:
        doubt: Finding = kinds.PLAYERS_ARE_NUMBERS.at(event.place)
        return replace(event, findings=(*event.findings, doubt))
    players = ((one, fitting[0][one.name]) for one in event.players)
    named = (replace(listed, key=one.key, ratings=one.ratings or listed.ratings) for one, listed in players)
    return replace(event, players=tuple(named))
