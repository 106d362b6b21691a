"""The user's own sheet of players. Every cell of it counts, so one that cannot be read is refused."""

import datetime
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from xlrate.findings.catalogue import game_rows as kinds
from xlrate.findings.words import listed
from xlrate.model import Event, Finding, InputError, Listing, Player, Pool, PrintedRating
from xlrate.readers.formats.tables.crosstable.cells import is_diagonal_mark, names_opponent
from xlrate.readers.formats.tables.crosstable.players import join_names
from xlrate.readers.formats.tables.crosstable.sections import find_sections
from xlrate.readers.formats.tables.crosstable.table import Row, Section
from xlrate.readers.formats.tables.crosstable.title_lines import TitleLines
from xlrate.readers.formats.tables.typed_cells import DateColumn, is_total, stated_above
from xlrate.readers.formats.typed import NOTHING, POOL, TEXT, Content, T, Typed
from xlrate.readers.words import values
from xlrate.readers.words.dates import is_ambiguous_date, month_in, parse_birth
from xlrate.readers.words.headers import Meaning, key_of, meaning_of, series_of
from xlrate.readers.words.list_headers import Header, header_of
from xlrate.readers.words.values import has_letters

_ONLY_HERE = {Meaning.POOL, Meaning.AS_OF, Meaning.PEAK, Meaning.VOLATILITY, Meaning.FLOOR}
_UNIFORM_SCORES = {"all wins": 1.0, "all losses": 0.0}
_PROVISIONAL_MARKS = (None, "p", "prov", "*", "?")
_PLAIN, _OF_FIDE = Header(Meaning.RATING), Header(Meaning.FIDE_RATING)


def _parse_rating(text: str) -> float:
    """Other letters, such as N for national, say that it is not the rating that the column names."""
    noted = values.split_rating(text)
    return values.parse_rating(noted.figure if noted.letters in _PROVISIONAL_MARKS else text) or 0


def _parse_number(text: str) -> float | None:
    number = values.parse_number(text)
    return None if (number or 0) < 0 else number


_RATING = Content(_parse_rating, "a rating", "Type a number, or nothing for an unrated player.")
_NUMBER = Content(_parse_number, "a number of 0 or more", "Type one, or nothing.")


class PlayerTable:
    def __init__(self, section: Section) -> None:
        self.section = section
        self.columns: dict[Header, int] = {}
        self.findings: list[Finding] = []
        for column, label in enumerate(section.labels):
            header = Header(Meaning.DEVIATION) if key_of(label) == "rd" else header_of(label)
            used = self.columns.setdefault(header, column) if header else column
            if header and used != column and header.meaning in (Meaning.RATING, Meaning.FIDE_RATING):
                place = section.place._replace(column=used + 1)
                self.findings.append(
                    kinds.TWO_RATING_COLUMNS.at(place, used=section.label(used), other=label)
                )
        self._stated = {one: at for one, at in stated_above(section.above).items() if one in _ONLY_HERE}
        self._dates = {
            meaning: DateColumn(section.body, self.columns.get(Header(meaning)))
            for meaning in (Meaning.AS_OF, Meaning.BORN)
        }

    def is_own(self, *, expected: bool = False) -> bool:
        """Whether it is this layout, and not a program's start list, standings or crosstable."""
        meanings = {header.meaning for header in self.columns}
        labels = self.section.labels
        unknown = [at for at in range(len(labels)) if at not in self.columns.values()]
        cells = (text for at in unknown for text in self.section.sample(at))
        has_results = any(map(series_of, labels)) or any(
            is_diagonal_mark(t) or names_opponent(t) for t in cells
        )
        is_strange = sum(bool(labels[at]) for at in unknown) >= len(meanings)
        if not expected and (Meaning.POINTS in meanings or is_strange or has_results):
            return False
        if meanings & _ONLY_HERE:
            return True
        if meanings & {Meaning.POINTS, Meaning.RANK, Meaning.RESULT} or any(map(series_of, labels)):
            return False
        return Meaning.NUMBER not in meanings or bool(meanings & {Meaning.K, Meaning.DEVIATION})

    def _find(self, row: Row, meaning: Meaning, pool: Pool | None = None) -> Typed:
        column = self.columns.get(Header(meaning, pool))
        return self._stated.get(meaning, NOTHING) if column is None else row.typed(column)

    def _read(self, row: Row, content: Content[T], meaning: Meaning, pool: Pool | None = None) -> T | None:
        """A dash or the like only leaves a gap, as an empty cell does."""
        typed = self._find(row, meaning, pool)
        return None if typed.text and values.is_blank(typed.text) else typed.read(content)

    def text(self, row: Row, meaning: Meaning) -> str:
        return " ".join((self._read(row, TEXT, meaning) or "").split())

    def _as_of(self, row: Row) -> datetime.date | None:
        dates, typed = self._dates[Meaning.AS_OF], self._find(row, Meaning.AS_OF)
        if not (date := dates.date(typed.cell) or month_in(self.text(row, Meaning.AS_OF))):
            dates.doubt(typed)
        return date

    def _birth(self, row: Row) -> tuple[int | None, datetime.date | None]:
        """The day is known only where the column's dates show whether it comes before the month."""
        dates, typed = self._dates[Meaning.BORN], self._find(row, Meaning.BORN)
        text, date = self.text(row, Meaning.BORN), dates.date(typed.cell)
        born, birthday = parse_birth(text, date)
        if text.strip("0./- ") and not born:
            message = f'"{text[:40]}" is not a year or date of birth.'
            raise InputError(message, typed.place, "Type the year with four figures, or nothing.")
        return born, None if dates.findings and is_ambiguous_date(text) else birthday

    def _rated(self, listing: Listing, row: Row, pool: Pool | None) -> Listing:
        fide = self._read(row, _RATING, Meaning.FIDE_RATING, pool)
        plain = None if fide else self._read(row, _RATING, Meaning.RATING, pool)
        rating = fide or plain or None
        return replace(listing, rating=rating, said_unrated=not rating and 0 in (fide, plain))

    def listings(self, row: Row) -> Iterator[Listing]:
        name = join_names(
            *(self.text(row, one) for one in (Meaning.NAME, Meaning.FIRST_NAME, Meaning.SURNAME))
        )
        player_id, alone = values.parse_id(self.text(row, Meaning.ID)), len(row.filled()) == 1
        if is_total(name) or not (name or (player_id and not alone)) or (alone and self._is_remark(row)):
            return
        games, federation = self._read(row, _NUMBER, Meaning.GAMES), self.text(row, Meaning.FEDERATION)
        born, birthday = self._birth(row)
        details = Listing(
            name=name,
            id=player_id,
            pool=self._read(row, POOL, Meaning.POOL),
            as_of=self._as_of(row),
            k=self._read(row, _NUMBER, Meaning.K) or None,
            peak=self._read(row, _RATING, Meaning.PEAK) or None,
            born=born,
            birthday=birthday,
            sex=values.parse_sex(self.text(row, Meaning.SEX)),
            title=values.parse_title(self.text(row, Meaning.TITLE)),
            federation=values.parse_federation(federation) or federation or None,
            club=self.text(row, Meaning.CLUB) or None,
            games=values.split_rating(self.text(row, Meaning.RATING)).games if games is None else int(games),
            rd=self._read(row, _NUMBER, Meaning.DEVIATION) or None,
            volatility=self._read(row, _NUMBER, Meaning.VOLATILITY) or None,
            floor=self._read(row, _RATING, Meaning.FLOOR) or None,
            uniform_score=_UNIFORM_SCORES.get(self.text(row, Meaning.RECORD).lower()),
            national_rating=self._read(row, _RATING, Meaning.NATIONAL_RATING) or None,
            place=row.place(
                self.columns.get(Header(Meaning.NAME), self.columns.get(Header(Meaning.SURNAME)))
            ),
        )
        general = self._rated(details, row, None)
        pools = [pool for pool in Pool if any(header.of is pool for header in self.columns)]
        # Beside columns for other pools, a plain Rating is the standard one.
        if Pool.STANDARD not in pools:
            yield replace(general, pool=general.pool or Pool.STANDARD) if pools else general
        for pool in pools:
            own = replace(general, pool=pool, k=self._read(row, _NUMBER, Meaning.K, pool) or general.k)
            rated = self._rated(own, row, pool)
            if pool is not Pool.STANDARD:
                yield replace(rated, peak=None)
            else:
                yield rated if rated.rating or rated.said_unrated else own

    def _is_remark(self, row: Row) -> bool:
        """A lone cell may be an unrated player. A footer is set off by a gap, or reads like a sentence."""
        text = row.line
        last_after_gap = not row.grid.rows[row.index - 1] and row is self.section.body[-1]
        is_sentence = ":" in text or len(text.split()) > 6 or any(map(str.isdigit, text))
        return last_after_gap or is_sentence or not has_letters(text)

    def doubts(self) -> Iterator[Finding]:
        """Beside a column of FIDE ratings, a plain one is likely the club's own."""
        yield from (*self.findings, *self._dates[Meaning.AS_OF].findings)
        rows = self.section.body if _PLAIN in self.columns and _OF_FIDE in self.columns else []
        names = {
            row.place(self.columns[_PLAIN]): listing.name
            for row in rows
            for listing in islice(self.listings(row), 1)
            if self._read(row, _RATING, Meaning.FIDE_RATING) in (None, 0)
            if self._read(row, _RATING, Meaning.RATING) not in (None, 0)
        }
        if names:
            yield kinds.RATING_STANDS_IN.at(next(iter(names)), names.values(), names=listed(names.values()))


def find_player_tables(rows: list[Row]) -> list[PlayerTable]:
    """One for each header. A sheet may also be a single column of names."""
    if any(len(row.cells) > 1 for row in rows):
        return list(map(PlayerTable, find_sections(rows)))
    at = next((at for at, row in enumerate(rows) if meaning_of(row.line) is Meaning.NAME), None)
    if at is None:
        return []
    return [PlayerTable(Section(rows[at].grid, [rows[at].index], ["Name"], [Meaning.NAME], rows[at + 1 :]))]


def read_player_sheet(tables: list[PlayerTable]) -> Event:
    """A roster whose players have their rows as listings. One person may have a row for each pool."""
    players: dict[tuple[str, str | None, int], Player] = {}
    for table, row in ((one, row) for one in tables for row in one.section.body):
        if not (listings := tuple(table.listings(row))):
            continue
        name, player_id, copy = listings[0].name, listings[0].id, 0
        pools = {listing.pool for listing in listings}
        # Without an ID, a second row for the same pool and day is a namesake's.
        while (known := players.get((name, player_id, copy))) and not player_id:
            if not any(old.pool in pools and old.as_of == listings[0].as_of for old in known.listings):
                break
            copy += 1
        known = known or _make_player(table, row, listings[0], key=str(len(players) + 1))
        players[name, player_id, copy] = replace(known, listings=known.listings + listings)
    findings = tuple(finding for table in tables for finding in table.doubts())
    event = TitleLines().event(tables[0].section.place, "player sheet")
    return replace(event, players=tuple(players.values()), findings=findings)


def _make_player(table: PlayerTable, row: Row, listing: Listing, key: str) -> Player:
    serves_all = listing.rating is not None and listing.pool is None
    shared = ("id", "k", "born", "birthday", "sex", "title", "federation", "club", "place")
    return Player(
        key,
        listing.name,
        national_id=values.parse_id(table.text(row, Meaning.NATIONAL_ID)),
        ratings=(PrintedRating(listing.rating or 0, place=listing.place),) if serves_all else (),
        team=table.text(row, Meaning.TEAM) or None,
        category=table.text(row, Meaning.CATEGORY) or None,
        **{detail: getattr(listing, detail) for detail in shared},
    )
