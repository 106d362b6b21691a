"""Finds the headers in a grid, and so cuts it into tables."""

from collections import defaultdict
from itertools import pairwise, zip_longest

from xlrate.readers.formats.tables.crosstable.cells import looks_like_game
from xlrate.readers.formats.tables.crosstable.table import Row, Section
from xlrate.readers.words.headers import (
    ROUNDS,
    VERSUS,
    Meaning,
    is_rating_before,
    key_of,
    meaning_of,
    series_of,
    words_of,
)
from xlrate.readers.words.list_headers import names_both_sides
from xlrate.readers.words.values import has_letters, ordinal, parse_number

NAMES = (Meaning.NAME, Meaning.SURNAME, Meaning.FIRST_NAME)
NUMBERINGS = (Meaning.NUMBER, Meaning.START_NUMBER, Meaning.RANK)
_BOTH_PLAYERS = frozenset({"game", "match", "pairing", "whiteblack", "partie", "paarung", "begegnung"})
_SIDES = (Meaning.WHITE, Meaning.BLACK)
PLAYERS_OWN = (*NAMES, *_SIDES)


def find_sections(rows: list[Row]) -> list[Section]:
    """`rows` has no empty ones."""
    sections: list[Section] = []
    before: list[Row] = []
    position = 0
    while position < len(rows):
        header = header_at(rows, position)
        if header and sections and not before and not any(map(meaning_of, _labels(header))):
            sections[-1].header_rows.append(header[0].index)  # the names under the opponents' numbers
        elif header:
            section = make_section(header)
            section.above = title_block(before, sections[-1]) if sections else before
            sections.append(section)
            before = section.body
        else:
            before.append(rows[position])
        position += len(header) or 1
    return sections


def header_at(rows: list[Row], position: int) -> list[Row]:
    """The header that starts here. Merged cells spread one over two rows."""
    row, following = rows[position], rows[position + 1 : position + 2]
    if len(row.filled()) < 2:
        return []
    if following and has_only_labels(row) and has_only_labels(following[0]):
        both = [row, *following]
        if _is_header(_labels(both)) and not _both_have_names(both):
            return both
    return [row] if _is_header(_labels([row])) else []


def _both_have_names(rows: list[Row]) -> bool:
    """Then the lower row is the header of another table, rather than the rest of this one."""
    upper, lower = ({meaning_of(cell.text) for cell in row.cells} for row in rows)
    is_stacked = upper.issuperset(_SIDES) and lower.isdisjoint(_SIDES)  # White over Name and Rating
    return not (is_stacked or upper.isdisjoint(PLAYERS_OWN) or lower.isdisjoint(PLAYERS_OWN))


def has_only_labels(row: Row) -> bool:
    texts = [row.text(column) for column in row.filled()]
    if len(texts) < 2 or any(map(looks_like_game, texts)):
        return False
    if not _counts_up([ordinal(text) for text in texts if parse_number(text) is not None]):
        return False
    if any(len(text) == 1 and not text.isalnum() and text != "#" for text in texts):
        return False
    labels = sum(bool(meaning_of(text) or series_of(text) or len(text) == 1) for text in texts)
    words = sum(len(text) > 1 and meaning_of(text) is not None for text in texts)
    return labels == len(texts) or (words >= 2 and labels > 0.6 * len(texts))


def _counts_up(numbers: list[int | None]) -> bool:
    """At least to 2, or no numbers at all."""
    return not numbers or (2 in numbers and are_in_step(numbers))


def are_in_step(numbers: list[int | None]) -> bool:
    """1, 2, 3, perhaps each twice or all over again."""
    steps = pairwise(number or 0 for number in [0, *numbers])
    return all(after and after in (1, before, before + 1) for before, after in steps)


def _labels(header: list[Row]) -> list[str]:
    if len(header) == 1:
        return [cell.text for cell in header[0].cells]
    upper, lower = ([cell.text for cell in row.cells] for row in header)
    if _longest_series(upper) >= 3:  # a column for each colour under every opponent
        lower = ["" if _is_colour(text) else text for text in lower]
    return [_join(top, bottom) for top, bottom in zip_longest(upper, lower, fillvalue="")]


def _is_colour(text: str) -> bool:
    return text.lower() in tuple("wbsznha") or meaning_of(text) in _SIDES


def _join(top: str, bottom: str) -> str:
    if meaning_of(top) in NAMES or series_of(top):
        return top
    if series_of(bottom):
        return bottom
    return next(
        (text for text in (f"{top} {bottom}".strip(), bottom, top) if meaning_of(text)), bottom or top
    )


def _is_header(labels: list[str]) -> bool:
    if is_match_header(labels):
        return True
    if any(map(looks_like_game, labels)):
        return False
    meanings = [meaning for label in labels if (meaning := meaning_of(label))]
    counts_up = _counts_up([ordinal(label) for label in labels if parse_number(label) is not None])
    if (names_both_sides(labels) and (counts_up or Meaning.RESULT in meanings)) or (
        Meaning.RESULT in meanings and not _BOTH_PLAYERS.isdisjoint(map(key_of, labels))
    ):
        return True
    if {Meaning.ID, Meaning.NATIONAL_ID} & set(meanings) and len(meanings) == sum(map(bool, labels)):
        return True  # a sheet of players needs no names
    if any(meaning in NAMES for meaning in meanings):
        has_details = len(meanings) >= 2 and (counts_up or len(meanings) >= 3)
        return has_details or _longest_series(labels) >= 2 or _counts_on(labels)
    if Meaning.RATING in meanings and len(meanings) >= 2 and _longest_series(labels):
        return _has_no_results(labels)
    return counts_up and _longest_series(labels) >= 3 and _has_no_results(labels)


def _counts_on(labels: list[str]) -> bool:
    """As "No", "Name", 7, 8 do above the second block of a wide table."""
    texts = list(filter(None, labels))
    numbers = [int(text) for text in texts if text.isdecimal() and len(text) < 3]
    words = [text for text in texts if meaning_of(text)]
    if len(texts) < 3 or len(numbers) + len(words) < len(texts) or texts[0] not in words:
        return False
    return all(after == before + 1 for before, after in pairwise(numbers))


def _has_no_results(labels: list[str]) -> bool:
    return not any(
        label in ("*", "+", "=") or (label in "xX" and len(labels) < 24) for label in labels if label
    )


def is_match_header(labels: list[str]) -> bool:
    """The row above a team match's boards: "Bo.", a team, "-", a team, the score."""
    texts = [label for label in labels if label]
    if len(texts) < 4 or "-" not in texts:
        return False
    meanings = list(map(meaning_of, texts))
    if meanings[0] is not Meaning.BOARD and meanings.count(Meaning.RATING) != 2:
        return False
    if sum(meaning in (*PLAYERS_OWN, Meaning.TEAM) for meaning in meanings) >= 2:
        return False
    dash = texts.index("-")
    return all(
        any(has_letters(text) and not meaning_of(text) for text in half)
        for half in (texts[:dash], texts[dash:])
    )


def _longest_series(labels: list[str]) -> int:
    """How far the best run of headers counts, as 1, 2, 3 or "1.Rd", "2.Rd" or A, B, C."""
    reached: dict[str, int] = defaultdict(int)
    for label in labels:
        word, number = series_of(label) or ("A", letter_number(label))
        if number == reached[word] + 1:
            reached[word] = number
    return max((count + (word == ROUNDS) for word, count in reached.items() if count), default=0)


def letter_number(text: str) -> int | None:
    letter = text.rstrip(".)").upper()
    return ord(letter) - ord("A") + 1 if len(letter) == 1 and "A" <= letter <= "Z" else None


def stands_for(label: str, name: str) -> bool:
    """Whether a header is this name, a part of it, its beginning or its initials."""
    short, full = words_of(label), words_of(name)
    if len(short) > 1 and len(short[1]) > 1 and (short[0].isdigit() or short[0] in VERSUS):
        short = short[1:]
    if not short or not full:
        return False
    initials = [word[0] for word in full]
    if "".join(short) in ("".join(initials), "".join(reversed(initials))):
        return True
    return all(any(word.startswith(start) for word in full) for start in short)


def make_section(header: list[Row]) -> Section:
    labels = _labels(header)
    meanings = list(map(meaning_of, labels))
    keys = list(map(key_of, labels))
    if "twz" in keys and "elo" in keys:  # Swiss-Chess's TWZ only repeats one of the other ratings
        meanings[keys.index("twz")] = Meaning.OTHER
    if sum(map(is_rating_before, labels)) == 1:  # then a plain rating is the one after the games
        later = (
            at
            for at, label in enumerate(labels)
            if meanings[at] is Meaning.RATING and not is_rating_before(label)
        )
        for column in list(later):
            meanings[column] = Meaning.OTHER
    return Section(header[0].grid, [row.index for row in header], labels, meanings)


def title_block(rows: list[Row], table: Section) -> list[Row]:
    """The rows at the end of a table that belong to the next one."""
    most = 2 if sum(map(bool, table.labels)) > 2 else 1
    start = len(rows)
    while start and len(rows[start - 1].filled()) <= most:
        start -= 1
    return rows[start:]
