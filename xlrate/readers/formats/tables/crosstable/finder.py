"""Finds a sheet's tables that have a player in each row: by their headers, or else by their content."""

from dataclasses import replace
from itertools import groupby, pairwise

from xlrate.readers.formats.tables.crosstable.choices import apply_columns, whole_as_section
from xlrate.readers.formats.tables.crosstable.fields import name_column
from xlrate.readers.formats.tables.crosstable.headerless import find_by_content, find_results
from xlrate.readers.formats.tables.crosstable.parts import join_and_part
from xlrate.readers.formats.tables.crosstable.result_blocks import find_unheaded_blocks
from xlrate.readers.formats.tables.crosstable.sections import find_sections, title_block
from xlrate.readers.formats.tables.crosstable.slid_rows import (
    align_diagonal,
    align_right,
    align_under_numbers,
)
from xlrate.readers.formats.tables.crosstable.table import Row, Section
from xlrate.readers.formats.tables.crosstable.wrapping import unwrap

_ROWS_TRIED = 40
_MOST_ROWS_CUT = 1000  # each cut goes through the rest again
_FEWEST_PLAYERS = 3  # above a gap that may end their table


def find_tables(rows: list[Row], chosen: dict[str, tuple[int, ...]]) -> list[Section]:
    sections = find_sections(rows)
    if chosen and rows:  # the user's letters name the columns as they stand
        sections = join_and_part(sections or [whole_as_section(rows, chosen)])
        for section in sections:
            apply_columns(section, chosen)
        return sections
    unheaded = list(map(align_diagonal, find_by_content(sections[0].above if sections else rows)))
    if sections and unheaded:
        sections[0].above = title_block(unheaded[-1].body, unheaded[-1])
    return [align_under_numbers(align_right(one)) for one in unwrap(join_and_part(unheaded + sections))]


def find_proven_cells(rows: list[Row]) -> dict[int, range]:
    """By row, the columns of tables whose cells mirror each other or name opponents round by round.

    Such a row has a name, a 1 and a 0, and could pass for one game.
    """
    proven: dict[int, range] = {}
    for _, touching in groupby(enumerate(rows), key=lambda pair: pair[1].index - pair[0]):
        run = [row for _, row in touching]
        for section in find_by_content(run[:_ROWS_TRIED]):
            name = name_column(section)
            blocks = [] if name is None else find_unheaded_blocks(section, name)
            if name is not None and (ends := [block.columns[-1] for block in blocks if block.groups[1:]]):
                own = [
                    *section.body,
                    *(run[_ROWS_TRIED:] if section.body[-1] is run[:_ROWS_TRIED][-1] else ()),
                ]
                proven |= {row.index: range(name, max(ends) + 1) for row in own if find_results(row)}
    return proven


def cut_at_gap(section: Section) -> tuple[Section, list[Row]] | None:
    """The table down to its first empty row or title, and the rest, if that has results too."""
    body = section.body if len(section.body) <= _MOST_ROWS_CUT else []
    for at, (above, row) in enumerate(pairwise(body), 1):
        # Some tables have an empty row under every player.
        if at >= _FEWEST_PLAYERS and (
            row.index - above.index > above.index - body[at - 2].index or len(row.filled()) == 1
        ):
            rest = body[at:]
            notes = [row for row in rest if len(row.filled()) <= 2]  # they may explain a star
            return (replace(section, body=body[:at] + notes), rest) if any(map(find_results, rest)) else None
    return None
