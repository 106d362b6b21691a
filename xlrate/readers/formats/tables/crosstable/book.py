"""From a sheet's tables with a player in each row to their events."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from xlrate.findings.catalogue import crosstables
from xlrate.model import Event, InputError, Spreadsheet, Table, column_letters
from xlrate.readers.formats.tables.crosstable.finder import cut_at_gap
from xlrate.readers.formats.tables.crosstable.headerless import find_by_content
from xlrate.readers.formats.tables.crosstable.player_table import read_player_table
from xlrate.readers.formats.tables.crosstable.refusals import is_of_teams, report_refusal
from xlrate.readers.formats.tables.crosstable.scheveningen import read_one_grid, read_two_grids
from xlrate.readers.formats.tables.crosstable.table import Section
from xlrate.readers.formats.tables.crosstable.title_lines import TitleLines, read_title_lines
from xlrate.readers.source import Aside, Reading, SetAside


def read_crosstables(sections: list[Section], spreadsheet: Spreadsheet | None) -> Iterator[Reading]:
    leading: TitleLines | None = None
    while sections:
        section = sections.pop(0)
        titles = read_title_lines(section.above, section.grid)
        if leading is None or titles.starts_anew(leading):
            leading = titles
        else:
            titles = titles.under(leading)
        try:
            if sections and (event := read_two_grids(section, sections[0], titles)):
                yield Reading.of([event])
                del sections[0]
            elif section.body:
                reading, sections[:0] = _read_section(section, titles, spreadsheet)
                yield reading
        except InputError as fault:
            yield Reading(findings=(report_refusal(fault, is_headed=section.is_headed),))


def _read_section(
    section: Section, titles: TitleLines, spreadsheet: Spreadsheet | None
) -> tuple[Reading, list[Section]]:
    """Also gives the tables that turn out to stand below this one."""
    event, others, findings = None, [], []
    if not section.chosen and (cut := cut_at_gap(section)):
        upper, below = cut[0], find_by_content(cut[1])
        event = _read_if_whole(upper, titles)
        if event or (below and _read_if_whole(below[0], titles)):
            section, others = upper, below
    borrows_header = section.is_headed and not section.header_rows and not section.chosen
    if borrows_header and not (event := event or _read_if_whole(section, titles)):
        own = find_by_content(section.body)
        if own and (event := _read_if_whole(own[0], titles)):
            section, others = own[0], own[1:] + others
    event = event or read_one_grid(section, titles) or read_player_table(section, titles)
    if borrows_header and event and not all(player.complete for player in event.players):
        findings.append(crosstables.HEADER_DOES_NOT_FIT.at(section.place, block=_name_block(section)))
    if is_of_teams(section, event):
        totals = tuple(SetAside(row.place(), Aside.TOTAL) for row in section.body)
        return Reading((), (), (*findings, crosstables.TEAMS_NOT_RATED.at(section.place)), totals), others
    found = [replace(event, tables=tuple(_locate(section, event, spreadsheet)))] if event else []
    return replace(Reading.of(found), findings=tuple(findings)), others


def _locate(section: Section, event: Event, spreadsheet: Spreadsheet | None) -> Iterator[Table]:
    rows = {player.place.row for player in event.players if player.place}
    if spreadsheet and section.grid.sheet and len(rows) == len(event.players):
        yield section.table(spreadsheet, [row for row in section.body if row.place().row in rows])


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
