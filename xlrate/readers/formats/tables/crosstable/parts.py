"""Joins the pages of one table, and parts tables that share a header."""

from dataclasses import replace

from xlrate.readers.formats.tables.crosstable.cells import is_diagonal_mark
from xlrate.readers.formats.tables.crosstable.sections import NUMBERINGS, title_block
from xlrate.readers.formats.tables.crosstable.table import Row, Section
from xlrate.readers.words.values import ordinal


def join_and_part(sections: list[Section]) -> list[Section]:
    return [part for section in _join_pages(sections) for part in _split_at_restarts(section)]


def _numbers(section: Section, rows: list[Row]) -> list[int | None]:
    first = min((row.filled()[0] for row in section.body[:3]), default=0)
    column = next(iter(section.columns(*NUMBERINGS)), None if section.meaning(first) else first)
    return [ordinal(row.text(column)) or _own_column(section, row) for row in rows]


def _own_column(section: Section, row: Row) -> int | None:
    """The number above the row's cell on the diagonal."""
    marked = (column for column in row.filled() if is_diagonal_mark(row.text(column)))
    return ordinal(section.label(next(marked, -1)))


def _join_pages(sections: list[Section]) -> list[Section]:
    """A long table repeats its header, and its numbers go on."""
    kept: list[Section] = []
    for section in sections:
        first = next(filter(None, _numbers(section, section.body[:3])), 1)
        if kept and kept[-1].labels == section.labels and first > 1:
            kept[-1].body.extend(section.body)
            kept[-1].header_rows.extend(section.header_rows)
        else:
            kept.append(section)
    return kept


def _split_at_restarts(section: Section) -> list[Section]:
    """Groups can share one header. Each has a title or a gap above it, and starts again at 1."""
    rows, section.body = section.body, []
    parts = [section]
    last, has_first = 0, False
    for row, number in zip(rows, _numbers(section, rows), strict=True):
        body = parts[-1].body
        if (
            number == 1
            and has_first
            and last > 1
            and (title_block(body, section) or row.index > body[-1].index + 1)
        ):
            labels, meanings = list(section.labels), list(section.meanings)
            if row.filled()[-1] >= len(labels):  # too wide for that header
                labels, meanings = [""] * len(row.cells), [None] * len(row.cells)
            above = title_block(body, section)
            parts.append(
                replace(section, header_rows=[], labels=labels, meanings=meanings, body=[], above=above)
            )
        parts[-1].body.append(row)
        last, has_first = number or last, has_first or number == 1
    return parts
