"""What the lines above a table say about its event."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from xlrate.findings.catalogue import crosstables
from xlrate.model import Event, Finding, Place, Pool
from xlrate.readers.containers.grids.grid import Grid
from xlrate.readers.formats.tables.crosstable.date_lines import DATE, dates_in
from xlrate.readers.formats.tables.crosstable.dialects import recognise_dialect
from xlrate.readers.formats.tables.crosstable.event_title import (
    YEAR,
    Line,
    choose_title,
    find_own_title,
    names_competition,
    title_in,
)
from xlrate.readers.formats.tables.crosstable.table import Row
from xlrate.readers.formats.tables.crosstable.title_words import (
    DATE_WORDS,
    DOUBLE_WORDS,
    INTERNATIONAL_WORDS,
    LIST_WORDS,
    NATIONAL_WORDS,
    read_label,
)
from xlrate.readers.words.clocks import parse_time_control
from xlrate.readers.words.dates import is_ambiguous_date
from xlrate.readers.words.headers import Meaning, words_of
from xlrate.readers.words.list_headers import pool_named
from xlrate.readers.words.pairings import pairing_named
from xlrate.readers.words.rounds import round_in
from xlrate.readers.words.values import has_letters, ordinal

_LONGEST_LINE = 300
_LONGEST_TITLE_BLOCK = 8
_LAST_UPDATE = re.compile(r"[0-9]{2}\.[0-9]{2}\.[0-9]{4} [0-9]{2}:[0-9]{2}:[0-9]{2}")
_LINES_UNDER_A_HEADING = 2
_PROGRAM = re.compile(r"chess-results|swiss-manager|swiss-chess|https?://", re.IGNORECASE)
_STAMP = re.compile(
    r"\b(?:version|generated|printed|created|erstellt|gedruckt|imprimé|posted|published|updated)\b",
    re.IGNORECASE,
)
_OF_THE_POOL = (Meaning.TIME_CONTROL, Meaning.POOL)
_WORDS_OF_AN_EVENT = 3  # a section's own line has fewer: "Major", "Under 1800"
_SITE_AND_FEDERATION = re.compile(r"(.+) \(([A-Z]{3})\)")


@dataclass(slots=True)
class TitleLines:
    title: str | None = None
    group: str | None = None  # a section's own line, such as "Group B"
    own_title: str | None = None  # the page's or the sheet's, for want of a line
    values: dict[Meaning, str] = field(default_factory=dict)
    pool: Pool | None = None
    words: set[str] = field(default_factory=set)  # of the title and the list's name
    list_words: set[str] = field(default_factory=set)
    day_first: bool | None = None
    place: Place | None = None  # of the dates
    exported: bool = False  # it is a whole title block of chess-results
    borrows_from: str | None = None  # the title above, if this one may well be another event's

    def starts_anew(self, above: "TitleLines") -> bool:
        """Whether a later table of a sheet is an event of its own, and no section of the one above."""
        if not self.title or Meaning.START in self.values:
            return bool(self.title)
        if self.title == above.title:
            return False
        years = {year for year in YEAR.findall(self.title) if int(year) % 50}  # "Under 2000" is none
        known = set(YEAR.findall(f"{above.title} {above.values.get(Meaning.START)}"))
        return self.exported or bool(years and known and years.isdisjoint(known))

    def under(self, first: "TitleLines") -> "TitleLines":
        """A later table of a sheet keeps what the title block says, unless it says otherwise."""
        other_pool = first.likely_pool and self.likely_pool not in (None, first.likely_pool)
        values = {
            label: text for label, text in first.values.items() if not (other_pool and label in _OF_THE_POOL)
        }
        is_long = len(words_of(self.title or "")) >= _WORDS_OF_AN_EVENT and not round_in(self.title or "")
        title, group = first.title or self.title, self.group or (self.title if first.title else None)
        is_peer = other_pool and pool_named(first.title or "")  # "Blitz" is no section of "Rapid"
        if (
            self.title
            and first.title
            and (is_peer or names_competition(self.title))
            and not round_in(self.title)
        ):
            title, group = self.title, self.group
        return TitleLines(
            title,
            None if group == title else group,
            first.own_title,
            values | self.values,
            self.likely_pool if other_pool else self.pool or first.pool,
            self.words,
            self.list_words,
            first.day_first,
            self.place or first.place,
            borrows_from=first.title if is_long and first.title not in (self.title, None) else None,
        )

    @property
    def name(self) -> str | None:
        title = self.title or self.own_title
        if title and self.group and title not in self.group and self.group not in title:
            return f"{title}, {self.group}"
        return max(filter(None, (title, self.group)), key=len, default=None)

    @property
    def says_double(self) -> bool:
        return not DOUBLE_WORDS.isdisjoint(self.words)

    @property
    def likely_pool(self) -> Pool | None:
        """For choosing among rating columns."""
        named = set(filter(None, map(pool_named, self.words)))
        timed = parse_time_control(text).pool if (text := self.values.get(Meaning.TIME_CONTROL)) else None
        return self.pool or timed or (named.pop() if len(named) == 1 else None)

    def event(self, place: Place, layout: str) -> Event:
        """An event that still lacks its players and games."""
        value = self.values.get
        dates_text = f"{value(Meaning.START, '')} {value(Meaning.END, '')}"
        dates = dates_in(dates_text, self.day_first)
        federation = re.search(r"\b[A-Z]{3}\b", value(Meaning.FEDERATION, ""))
        stem = re.sub(r"\.\w{1,5}$", "", re.split(r"[/\\]", place.file)[-1])
        return Event(
            self.name or stem,
            (),
            (),
            layout,
            named=self.name is not None,
            start=min(dates, default=None),
            end=max(dates) if len(dates) > 1 else None,
            pool=self.pool,
            time_control=parse_time_control(text) if (text := value(Meaning.TIME_CONTROL)) else None,
            pairing=pairing_named(value(Meaning.PAIRING, "")),
            rounds=ordinal(value(Meaning.ROUND, "")),
            site=value(Meaning.SITE),
            federation=federation[0] if federation else None,
            arbiter=value(Meaning.ARBITER),
            places=(place,),
            findings=tuple(self._check(place, "" if dates else dates_text)),
        )

    def _check(self, place: Place, unread_dates: str) -> Iterator[Finding]:
        if date := next(filter(is_ambiguous_date, (match[0] for match in DATE.finditer(unread_dates))), None):
            yield crosstables.DATE_AMBIGUOUS.at(self.place, date=date)
        rated_by = set(words_of(self.values.get(Meaning.RATED, "")))
        if rated_by & NATIONAL_WORDS and not rated_by & INTERNATIONAL_WORDS:
            cause = "The file says that the event is rated nationally only, so its ratings may not be FIDE's."
            yield crosstables.RATING_MAY_BE_NATIONAL.at(place, cause=cause)
        if self.borrows_from and (Meaning.START in self.values or self.pool):
            yield crosstables.SECTION_ASSUMED.at(place, event=self.borrows_from)


def read_title_lines(rows: list[Row], grid: Grid | None = None) -> TitleLines:
    """With its `grid`, a table that has no line of its own takes the page's or the sheet's title."""
    titles = TitleLines(own_title=find_own_title(grid) if grid else None)
    lines: list[Row] = []
    update = None
    for row in rows:
        texts = [row.text(column)[:_LONGEST_LINE] for column in row.filled()]
        if _LAST_UPDATE.search(texts[0]) and not texts[0].startswith("Servertime"):
            update = len(lines)
        elif not _take_labels(titles, row, texts) and _is_title(titles, row, texts):
            lines.append(row)
    if update is not None:
        titles.exported = True
        # chess-results puts the name last among a page's notices, and first in a workbook.
        marked = [row for row in lines[:update] if _is_marked(row)]
        lines = marked[-1:] or lines[:update][:1]
        titles.title = _line(lines[0]) if lines else None
    else:
        lines = _choose_title(titles, lines)
    titles.title = titles.values.get(Meaning.EVENT) or titles.title
    for row in lines:
        line = row.line[:_LONGEST_LINE]
        titles.words.update(words_of(line))
        if DATE.search(line) and Meaning.START not in titles.values and not _STAMP.search(line):
            titles.values[Meaning.START] = line
            titles.place = row.place()
    return titles


def _choose_title(titles: TitleLines, lines: list[Row]) -> list[Row]:
    """Notes the title and the group. Gives the lines that are about this table."""
    lines = [row for row in lines if "link" not in row.cell(0).marks or _is_marked(row)]
    site = _take_site(titles, [row for row in lines if _is_marked(row) and title_in(_line(row))])
    texts = ((row, title_in(_line(row))) for row in lines if row is not site)
    named = [Line(row.index, text, _is_marked(row)) for row, text in texts if text]
    is_page = any(map(_is_marked, lines)) or len(lines) > _LONGEST_TITLE_BLOCK
    title, group = choose_title(named, is_page, has_own_title=titles.own_title is not None)
    titles.title, titles.group = (line.text if line else None for line in (title, group))
    near = range(title.row, title.row + _LINES_UNDER_A_HEADING + 1) if title else ()
    about = {line.row for line in named if line is group or line.row in near}
    return [row for row in lines if row.index in about] if is_page else lines


def _line(row: Row) -> str:
    return " ".join(row.text(row.filled()[0])[:_LONGEST_LINE].split())


def _is_marked(row: Row) -> bool:
    return "heading" in row.cell(0).marks


def _take_labels(titles: TitleLines, row: Row, texts: list[str]) -> bool:
    """Notes "Date : 2026/03/07", in one cell or two. Whether the row is such a line."""
    found = False
    for text, following in zip(texts, [*texts[1:], ""], strict=True):
        label, _, value = text.partition(":")
        name, _, pool = label.partition("(")
        if (meaning := read_label(name.strip())) and (value := value.strip() or following):
            found = True
            titles.values.setdefault(meaning, value)
            if meaning in (Meaning.TIME_CONTROL, Meaning.POOL):
                titles.pool = pool_named(pool or value) or titles.pool
            elif meaning is Meaning.START:
                titles.place = row.place()
    label, colon, _ = texts[0].partition(" : ")
    if colon:
        titles.pool = pool_named(label.partition("(")[2]) or titles.pool
    return found or bool(colon)


def _is_title(titles: TitleLines, row: Row, texts: list[str]) -> bool:
    """Notes the dates and the kind of list. Whether the row could name the event."""
    line = " ".join(texts)
    if _PROGRAM.search(line) or len(texts) > 3:
        return False
    words = {word for word in words_of(DATE.sub("", line)) if not word.isdigit()}
    only_dates = words <= DATE_WORDS
    if only_dates and DATE.search(line):
        titles.values.setdefault(Meaning.START, line)
        titles.place = titles.place or row.place()
    elif words <= LIST_WORDS:
        titles.words |= words
        titles.list_words |= words
        if recognise_dialect(words, set()).day_first:
            titles.day_first = True
    return not only_dates and not words <= LIST_WORDS and has_letters(texts[0]) and len(texts) <= 3


def _take_site(titles: TitleLines, lines: list[Row]) -> Row | None:
    """Vega puts the site under the name, with the federation or the dates."""
    text = _line(lines[-1]) if lines[1:] else ""
    if site := _SITE_AND_FEDERATION.fullmatch(text):
        titles.values.setdefault(Meaning.SITE, site[1])
        titles.values.setdefault(Meaning.FEDERATION, site[2])
    elif titles.day_first and (date := DATE.search(text)):
        titles.values.setdefault(Meaning.SITE, text[: date.start()].strip(" -,"))
        titles.values.setdefault(Meaning.START, text[date.start() :])
    else:
        return None
    return lines[-1]
