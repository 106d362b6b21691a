"""Whether a line names an event, and which part of it does."""

import re
from itertools import takewhile
from typing import NamedTuple

from xlrate.readers.containers.grids.grid import Grid
from xlrate.readers.formats.tables.crosstable.date_lines import DATE
from xlrate.readers.formats.tables.crosstable.title_words import (
    CAPTION_FILLERS,
    CAPTION_WORDS,
    COMPETITION_WORDS,
    DATE_WORDS,
    LIST_WORDS,
    OCCASION_WORDS,
    SECTION_WORDS,
)
from xlrate.readers.words.headers import Meaning, key_of, meaning_of, words_of
from xlrate.readers.words.values import has_letters, is_bye_name

YEAR = re.compile(r"(?<![0-9])(?:19[5-9]|20[0-9])[0-9](?![0-9])")
_PARTS = re.compile(r"( (?:[-–—|]|--) )")
_LIMIT = re.compile(r"(?:u|under ?)[0-9]{1,4}|[0-9]{3,4} ?(?:\+|[-–−] ?[0-9]{4})", re.IGNORECASE)
_MOST_WORDS = 18
_FEWEST_WORDS_OF_A_SENTENCE = 4
_MOST_WORDS_OF_A_GROUP = 4


class Line(NamedTuple):
    row: int
    text: str
    is_heading: bool


def choose_title(lines: list[Line], is_page: bool, has_own_title: bool) -> tuple[Line | None, Line | None]:
    """The event's line and the group's. A sheet starts with its title, and a page has it near the table."""
    group = next((line for line in reversed(lines) if names_group(line.text)), None)
    lines = [line for line in lines if not names_group(line.text)]
    if is_page and lines and names_competition(lines[-1].text):
        lines = lines[-1:]
    elif is_page:
        lines.sort(key=lambda line: (not line.is_heading, -line.row))
        lines = [line for line in lines if line.is_heading or not has_own_title or names_event(line.text)]
    title = next((line for line in lines if names_event(line.text)), lines[0] if lines else None)
    return title, None if title and group and group.row < title.row and is_page else group


def title_in(line: str) -> str | None:
    """The line without the caption of its list. None for a sentence, a bye's line, or a caption alone."""
    if _is_sentence(line) or line.count(":") > 2 or (":" in line and is_bye_name(line.partition(":")[0])):
        return None
    pieces = _PARTS.split(line)
    parts = zip(["", *pieces[1::2]], map(_strip_caption, pieces[::2]), strict=True)
    title = "".join(joint + part for joint, part in parts if part).strip(" -–—|:")
    return title if has_letters(title) and not _is_caption(title) else None


def find_own_title(grid: Grid) -> str | None:
    """The page's title, or a sheet's name that is more than "Sheet1" or "Results"."""
    if grid.sheet and names_event(grid.sheet):
        return title_in(grid.sheet)
    return title_in(grid.title.partition(" | ")[0]) if grid.title else None


def names_event(title: str) -> bool:
    """Unlike the name of a club, a person or a town."""
    return names_competition(title) or not OCCASION_WORDS.isdisjoint(words_of(title))


def names_competition(title: str) -> bool:
    """Unlike "Open" and "Blitz", which may be sections of one."""
    words = words_of(title)
    has_year = any(int(year) % 50 for year in YEAR.findall(DATE.sub("", title)))  # "Under 2000" is none
    return len(words) > 1 and (has_year or any(word.endswith(COMPETITION_WORDS) for word in words))


def names_group(title: str) -> bool:
    words = words_of(title)
    is_group = len(words) <= _MOST_WORDS_OF_A_GROUP and not SECTION_WORDS.isdisjoint(words)
    return is_group or _LIMIT.fullmatch(title) is not None


def _is_sentence(line: str) -> bool:
    words = line.split()
    is_closed = (
        line.endswith((".", "!", "?", ":")) and sum(word.isalpha() and word.islower() for word in words) > 1
    )
    return len(words) > _MOST_WORDS or (is_closed and len(words) >= _FEWEST_WORDS_OF_A_SENTENCE)


def _is_caption(text: str) -> bool:
    words = {word for word in words_of(DATE.sub("", text)) if word.isalpha()} - DATE_WORDS
    return words <= LIST_WORDS or (bool(words & CAPTION_WORDS) and words <= LIST_WORDS | CAPTION_FILLERS)


def _strip_caption(part: str) -> str:
    """From either end, as in "Final standings: Spring Cup". A round alone stays, for joining the rounds."""
    words = part.split()
    if CAPTION_WORDS.isdisjoint(words_of(part)):
        return part
    start, end = _count_caption(words), len(words) - _count_caption(words[::-1])
    rest = " ".join(words[start:end]).strip(",:")
    is_fragment = rest.islower() and start and end < len(words)  # the "seven" of "Table after seven rounds"
    is_fragment = is_fragment or (start and meaning_of(words[-1]) is Meaning.ROUND)
    return "" if _is_caption(part) or is_fragment else rest


def _count_caption(words: list[str]) -> int:
    """How many of the first words are a caption."""
    run = list(takewhile(lambda word: _is_caption(word) and not YEAR.search(word), words))
    return 0 if CAPTION_WORDS.isdisjoint(map(key_of, run)) else len(run)
