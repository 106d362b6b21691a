"""Reads all the tables of one file that have a game in each row."""

from dataclasses import replace

from xlrate.findings.catalogue import game_rows as kinds
from xlrate.findings.kinds import refusal
from xlrate.model import Finding, InputError, Spreadsheet
from xlrate.readers.formats.tables.crosstable.players import split_name
from xlrate.readers.formats.tables.crosstable.refusals import report_refusal
from xlrate.readers.formats.tables.game_rows.cards import describe_owner
from xlrate.readers.formats.tables.game_rows.events import Draft
from xlrate.readers.formats.tables.game_rows.headings import Heading, Headings
from xlrate.readers.formats.tables.game_rows.layout import Order
from xlrate.readers.formats.tables.game_rows.rows import RowReader
from xlrate.readers.formats.tables.game_rows.table import GameTable
from xlrate.readers.source import Aside, Reading, SetAside
from xlrate.readers.words.headers import Meaning


def read_game_tables(tables: list[GameTable], spreadsheet: Spreadsheet | None) -> Reading:
    drafts: dict[Heading, Draft] = {}
    findings: list[Finding] = []
    faults = []
    headings = None
    for table in tables:
        headings = Headings(table, headings)
        if fault := _find_fault(table, headings):
            faults.append(fault)
        else:
            findings += RowReader(table, headings, drafts).read()
    has_sheets = len({heading.sheet for heading in drafts}) > 1
    for heading, draft in drafts.items():
        if has_sheets and heading.sheet and not heading.name:
            draft.heading = replace(draft.heading, name=heading.sheet, named=True)
    events = [draft.event(spreadsheet) for draft in drafts.values()]
    teams = {team.name for event in events for team in event.teams}
    faults += (_refuse_matches(table) for table in tables if _has_only_matches(table, teams))
    if not events and not faults:
        findings.append(kinds.NO_GAMES.at(tables[0].section.place))
    first_of_each = {finding.message: finding for finding in reversed(findings)}
    totals = tuple(SetAside(row.place(), Aside.TOTAL) for table in tables for row in table.totals)
    findings = [*reversed(first_of_each.values()), *map(report_refusal, faults)]
    return replace(Reading.of(events), findings=tuple(findings), set_aside=totals)


def _has_only_matches(table: GameTable, teams: set[str]) -> bool:
    """A summary of matches whose boards were read is no loss."""
    names = (name for row in table.totals if all(table.names(row)) for name in table.names(row))
    return not table.games and any(teams.isdisjoint((name, split_name(name).name)) for name in names)


def _refuse_matches(table: GameTable) -> InputError:
    message = "This table has the scores of whole matches, and not the results of games."
    return refusal(message, table.section.place, "Give each game a row, with its two players.")


def _find_fault(table: GameTable, headings: Headings) -> InputError | None:
    columns, place = table.columns, table.section.place
    if table.games and not columns.results and columns.order is not Order.WINNER:
        advice = 'Head that column "Result", or name it <name-columns result=F>.'
        return refusal("This table has pairings, but no column of results was found.", place, advice)
    if columns.order is Order.CARD and Meaning.NAME not in describe_owner(table, headings.stated):
        advice = 'Add two rows above it: "Name" with the name in the next cell, and "Rating" with the rating.'
        return refusal("This table lists one player's games, but does not say whose.", place, advice)
    used = [column for fields in (*columns.sides, columns.game) for column in fields.values()]
    try:
        for row, column in ((row, at) for row in table.games for at in used if row.cell(at).formula):
            row.typed(column).require_result()
    except InputError as fault:
        return fault
    return None
