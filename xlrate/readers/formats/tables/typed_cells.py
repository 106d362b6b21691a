"""Cells of a list that somebody typed: totals, values stated once above it, and dates."""

import datetime
import re
from collections.abc import Iterable

from xlrate.findings.catalogue import game_rows as kinds
from xlrate.readers.containers.grids.grid import Cell
from xlrate.readers.formats.tables.crosstable.table import Row
from xlrate.readers.formats.tables.crosstable.title_words import SUMMARY_WORDS
from xlrate.readers.formats.typed import Typed
from xlrate.readers.words.date_order import settle_dates
from xlrate.readers.words.dates import parse_date
from xlrate.readers.words.headers import Meaning, words_of
from xlrate.readers.words.list_headers import header_of
from xlrate.readers.words.values import is_blank

_SERIAL_DATES = range(10_000, 80_000)  # Excel's day numbers for 1927 to 2119
_SERIAL_ZERO = datetime.date(1899, 12, 30)


def is_total(text: str) -> bool:
    words = words_of(text[:30])
    return not SUMMARY_WORDS.isdisjoint(words[:1]) and words[1:] in ((), ("games",), ("rating",))


def stated_above(rows: Iterable[Row]) -> dict[Meaning, Typed]:
    """The values that stand right of labels such as "Event:"."""
    stated: dict[Meaning, Typed] = {}
    for row in rows:
        value = None
        for column in row.filled():
            header = header_of(row.text(column))
            if header and not header.of and column != value and column + 1 in row.filled():
                value = column + 1
                stated.setdefault(header.meaning, row.typed(value))
    return stated


class DateColumn:
    """The dates of one column settle together whether the day or the month comes first."""

    def __init__(self, rows: list[Row], column: int | None) -> None:
        places = {row.text(column): row.place(column) for row in rows[::-1] if row.text(column)}
        self._by_text, self.findings = settle_dates(dict(reversed(places.items())))

    def date(self, cell: Cell) -> datetime.date | None:
        if not cell.text:
            return None
        if isinstance(cell.value, datetime.date):
            return cell.value
        if re.fullmatch(r"[0-9]{5}(?:[.,][0-9]+)?", cell.text) and int(cell.text[:5]) in _SERIAL_DATES:
            return _SERIAL_ZERO + datetime.timedelta(int(cell.text[:5]))
        return self._by_text.get(cell.text) or parse_date(cell.text)

    def doubt(self, typed: Typed) -> None:
        """For a cell that gave no date. One finding does for the column."""
        text = typed.text[:40]
        is_told = any(finding.kind is kinds.DATE_UNREADABLE for finding in self.findings)
        if not is_told and not is_blank(text.replace(".", "")[:4]):
            self.findings.append(kinds.DATE_UNREADABLE.at(typed.place, text=text))
