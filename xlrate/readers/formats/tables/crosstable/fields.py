"""Which column holds which of a player's details, by header first and by content where that is silent."""

import re
from collections.abc import Collection
from functools import lru_cache

from xlrate.findings.catalogue import crosstables
from xlrate.model import Finding, Pool, column_letters
from xlrate.readers.formats.tables.crosstable.cells import names_opponent
from xlrate.readers.formats.tables.crosstable.table import Fields, Section
from xlrate.readers.words.headers import Meaning, has_unknown_words
from xlrate.readers.words.values import has_letters, ordinal, parse_number, parse_title, split_rating

POOL_RATINGS = {
    Meaning.STANDARD_RATING: Pool.STANDARD,
    Meaning.RAPID_RATING: Pool.RAPID,
    Meaning.BLITZ_RATING: Pool.BLITZ,
}
RATINGS = (Meaning.RATING, Meaning.FIDE_RATING, Meaning.NATIONAL_RATING, *POOL_RATINGS)
_HIGHEST_RATING = 3500
_THOUSANDS = re.compile(r"(?<=^[12])[.,' \xa0\u202f](?=[0-9]{3}$)")


def name_column(section: Section) -> int | None:
    for meaning in (Meaning.SURNAME, Meaning.NAME, Meaning.FIRST_NAME):
        for column in section.columns(meaning):
            # A header merged over title and name stands in the title's column.
            beside = not section.label(column + 1) and name_count(section, column + 1)
            if "name" not in section.chosen and beside and beside > 2 * name_count(section, column):
                return column + 1
            # Pasted text keeps the header of an empty column, such as WinTD's "Gr", which shifts the rest.
            is_shifted = section.meaning(column - 1) is Meaning.OTHER and not name_count(section, column)
            if "name" not in section.chosen and is_shifted and name_count(section, column - 1):
                return column - 1
            if "name" in section.chosen or any(map(has_letters, section.sample(column))):
                return column
    if section.columns(Meaning.TEAM):
        return None
    width = max((len(row.cells) for row in section.body[:200]), default=0)
    unknown = [column for column in range(min(width, 30)) if section.meaning(column) is None]
    most = max((name_count(section, column) for column in unknown), default=0)
    likely = (column for column in unknown if name_count(section, column) >= max(2, 0.8 * most))
    return min(likely, key=lambda column: _may_be_clubs(section, column), default=None)


def _may_be_clubs(section: Section, column: int) -> bool:
    """They repeat. So do first names, but those have their surnames beside them."""
    names = list(filter(is_name, section.sample(column)))
    return len(set(names)) < len(names) and not _are_halves_of_names(section, column)


def name_count(section: Section, column: int) -> int:
    return sum(map(is_name, set(section.sample(column))))


@lru_cache(maxsize=65536)
def is_name(text: str) -> bool:
    is_code = (len(text) <= 3 and text.isupper()) or parse_title(text) or _is_games(text)
    return sum(map(str.isalpha, text)) >= 2 and not is_code


def _is_games(text: str) -> bool:
    return any(map(str.isdigit, text)) and (names_opponent(text) or all(map(names_opponent, text.split())))


def fields_of(section: Section, name: int, columns: Collection[int]) -> Fields:
    """The details among these columns. Of two with one meaning the first counts."""
    fields: Fields = {}
    for column in columns:
        if column != name and (meaning := _checked_meaning(section, column, name)):
            fields.setdefault(meaning, column)
            if meaning is Meaning.POINTS:  # earlier ones are running totals
                fields[meaning] = column
    is_headed = section.label(name) and section.meaning(name)
    if section.meaning(name) is Meaning.SURNAME and Meaning.NAME in fields:
        fields.setdefault(Meaning.FIRST_NAME, fields[Meaning.NAME])
    elif (is_headed or (name + 1 in columns and not section.chosen)) and _are_halves_of_names(section, name):
        fields.setdefault(Meaning.FIRST_NAME, name + 1)
    return fields | {Meaning.NAME: name}


def _are_halves_of_names(section: Section, name: int) -> bool:
    """Under one header that is merged over first name and surname, or under none that is known."""
    if section.label(name + 1) and (section.meaning(name) or section.meaning(name + 1)):
        return False
    left, right = section.sample(name), section.sample(name + 1)
    if len(left) != len(right) or 2 * sum(" " in text for text in left) > len(left):
        return False
    return 4 * name_count(section, name + 1) > 3 * len(right)


def _checked_meaning(section: Section, column: int, name: int) -> Meaning | None:
    meaning = section.meaning(column)
    if any(column in columns for columns in section.chosen.values()):
        return meaning
    if meaning in (None, Meaning.CATEGORY, Meaning.NAME):
        texts = section.sample(column)
        titles = [text for text in texts if parse_title(text) and (len(text) > 1 or column < name)]
        is_beside = not section.label(column) or meaning is not None
        return Meaning.TITLE if titles and is_beside and max(map(len, texts)) <= 4 else meaning
    if meaning is Meaning.RANK and column > name and holds_ratings(section.sample(column), may_be_years=True):
        return Meaning.RATING  # as "Ranking" means in several languages
    if meaning is Meaning.RATED_GAMES and column < name:
        return Meaning.NUMBER
    if meaning in (Meaning.FIDE_RATING, Meaning.NATIONAL_RATING, Meaning.FEDERATION):
        numbers = [number for text in section.sample(column) if (number := parse_number(text))]
        if column < name and {1, 2} <= set(numbers):
            return Meaning.RANK  # "Loc" is a local rating in English, and the place in Romanian
        if 2 * sum(number > _HIGHEST_RATING for number in numbers) > len(numbers):
            return Meaning.ID if meaning is Meaning.FIDE_RATING else Meaning.NATIONAL_ID
        if meaning is Meaning.FEDERATION and numbers and min(numbers) >= 100:
            return Meaning.NATIONAL_RATING
    return meaning


def choose_ratings(section: Section, fields: Fields, pool: Pool | None, before: int) -> list[Finding]:
    """Settles `fields` on the columns that the event is rated from. Results start at column `before`."""
    by_pool = {POOL_RATINGS[meaning]: fields.pop(meaning) for meaning in POOL_RATINGS if meaning in fields}
    plain = [column for column in section.columns(Meaning.RATING) if section.sample(column)]
    if by_pool and (pool in by_pool or not {Meaning.RATING, Meaning.FIDE_RATING} & set(fields)):
        column = by_pool.get(pool or Pool.STANDARD, next(iter(by_pool.values())))
        fields[Meaning.RATING] = column
        fields.pop(Meaning.FIDE_RATING, None)
        if pool in by_pool or (pool is None and len(by_pool) == 1):
            return []
        return [
            _report_choice(section, column, "The table has no rating column that is sure to fit the event.")
        ]
    if Meaning.RATING in fields and len(plain) > 1 and section.sample(plain[0]) != section.sample(plain[1]):
        return [_report_choice(section, fields[Meaning.RATING], "The table has more than one rating column.")]
    behind = fields.get(Meaning.RATING, 0)
    if 0 < before < behind and has_unknown_words(section.label(behind)) and "rating" not in section.chosen:
        return [
            _report_choice(section, behind, "The only rating column follows the results, as tie-breaks do.")
        ]
    if not any(meaning in fields for meaning in RATINGS) and "rating" not in section.chosen:
        for column in range(before):
            if section.meaning(column) is None and holds_ratings(section.sample(column)):
                fields[Meaning.RATING] = column
                return [_report_choice(section, column, "No header says where the ratings are.")]
    return []


def holds_ratings(texts: list[str], may_be_years: bool = False) -> bool:
    figures = [split_rating(text).figure for text in texts if text[0].isdigit() and text != "0"]
    whole = (ordinal(_THOUSANDS.sub("", text)) for text in figures)
    numbers = [number for number in whole if number and 100 <= number <= _HIGHEST_RATING]
    most_odd = max(len(figures) // 10, len(numbers) > 2)  # a slip, or a total under the column
    if max(numbers, default=0) < 1000 or len(figures) - len(numbers) > most_odd:
        return False
    return may_be_years or not all(1920 <= number <= 2030 for number in numbers)


def _report_choice(section: Section, column: int, cause: str) -> Finding:
    letters = column_letters(column + 1)
    label = f' ("{section.label(column)}")' if section.label(column) else ""
    place = section.place._replace(column=column + 1)
    return crosstables.RATING_COLUMN_ASSUMED.at(place, cause=cause, letters=letters, label=label)
