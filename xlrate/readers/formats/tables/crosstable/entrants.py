"""The rows of a table that has a row for each player."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from xlrate.readers.formats.tables.crosstable.cells import is_vacant, own_outcome, text_of
from xlrate.readers.formats.tables.crosstable.fields import RATINGS
from xlrate.readers.formats.tables.crosstable.sections import NUMBERINGS, letter_number
from xlrate.readers.formats.tables.crosstable.table import Fields, Row, Section
from xlrate.readers.formats.tables.crosstable.title_words import SUMMARY_WORDS
from xlrate.readers.words.headers import Meaning, meaning_of, words_of
from xlrate.readers.words.values import has_letters, is_bye_name, ordinal, parse_number

US_CHESS_LINE = re.compile(
    r"([0-9]*) ?/ ?[A-Z]{1,2}: ?(?:([0-9]{3,4}) ?(?:P ?([0-9]{1,2}))?)?", re.IGNORECASE
)
WALL_CHART_LINE = re.compile(
    r"(?=.*[0-9])(?:([0-9]{3,4})(?:[/P]([0-9]{1,2}))?|unr\.?)? ?(?:[A-Z]{2} )?([0-9]{6,9})?(?: [A-Z]{2,6})?"
)
_DUMMIES = frozenset({"dummy", "ghost", "frei"})


@dataclass(slots=True)
class Entrant:
    row: Row
    more: list[Row] = field(default_factory=list)  # further rows of the same player
    dummy: bool = False  # stands for a bye

    def text(self, column: int) -> str:
        """From the first of the player's rows that has one."""
        return next((text for row in (self.row, *self.more) if (text := row.text(column))), "")


def find_entrants(section: Section, fields: Fields, results: list[int]) -> list[Entrant]:
    """Leaves out subheadings, totals and footers."""
    name = fields[Meaning.NAME]
    numbers = number_columns(section, name, results)
    details = [column for meaning, column in fields.items() if meaning is not Meaning.NAME]
    entrants: list[Entrant] = []
    idle: list[Entrant] = []  # a name and nothing else: a player only if more players follow
    for row in section.body:
        text = text_of(row.cell(name))
        numbered = any(row_number(row.text(column)) for column in numbers)
        has_results = any(text_of(row.cell(column)) for column in results)
        if not numbered and (is_summary(row, name) or _sums_up(row, entrants, results)):
            continue
        if entrants and _continues(entrants[-1], row, name, numbered, has_results):
            entrants[-1].more.append(row)
        elif not has_letters(text):
            is_header = not entrants and not numbered and all(len(row.text(at)) != 1 for at in results)
            if (has_results or (numbered and results)) and not is_header:
                entrants.append(Entrant(row, dummy=True))
        elif numbered or has_results or any(row.text(column) for column in details):
            entrants += [*idle, Entrant(row, dummy=is_bye_name(text) or text.lower() in _DUMMIES)]
            idle = []
        elif not numbers and len(row.filled()) == 1:
            idle.append(Entrant(row))
    return _drop_footer(_drop_notes(entrants, numbers, results), numbers, fields)


def _drop_notes(entrants: list[Entrant], numbers: list[int], results: list[int]) -> list[Entrant]:
    """Below the only gap in a table of results, rows without a number or a result are notes."""
    gaps = [
        position
        for position, (above, entrant) in enumerate(pairwise(entrants), 1)
        if entrant.row.index > (above.more or [above.row])[-1].index + 1
    ]
    if not results or not gaps or gaps[0] < 3:
        return entrants
    below = (entrant.row for entrant in entrants[gaps[0] :])
    return (
        entrants if any(row.text(at) for row in below for at in (*numbers, *results)) else entrants[: gaps[0]]
    )


def _drop_footer(entrants: list[Entrant], numbers: list[int], fields: Fields) -> list[Entrant]:
    """Last rows without number or rating are notes, if they stand apart or every player has a number."""

    def is_numbered(entrant: Entrant) -> bool:
        return any(row_number(entrant.row.text(column)) for column in numbers)

    def is_rated(entrant: Entrant) -> bool:
        return any(entrant.row.text(fields.get(meaning))[:1].isdigit() for meaning in RATINGS)

    def stands_apart(position: int) -> bool:
        row, above = entrants[position].row, entrants[position - 1].row
        return row.index > above.index + 1 and len(row.filled()) <= 2 < len(above.filled())

    end = len(entrants)
    if end > 1 and stands_apart(end - 1) and not (is_numbered(entrants[-1]) or is_rated(entrants[-1])):
        entrants, end = entrants[:-1], end - 1
    while end and not (is_numbered(entrants[end - 1]) or is_rated(entrants[end - 1])):
        end -= 1
    may_be_tied = numbers == [fields.get(Meaning.RANK)]
    return entrants[:end] if end and all(map(is_numbered, entrants[:end])) and not may_be_tied else entrants


def row_number(text: str) -> int | None:
    return ordinal(text) or letter_number(text)


def is_summary(row: Row, name: int) -> bool:
    text = row.text(row.filled()[0])
    words = words_of(text[:60])
    if row.filled()[0] > name or not words:
        return False
    is_total = words[0] in SUMMARY_WORDS and all(word in SUMMARY_WORDS or meaning_of(word) for word in words)
    return is_total or (text.endswith(":") and len(words) <= 4)


def _sums_up(row: Row, above: list[Entrant], results: list[int]) -> bool:
    """Whether the row holds the totals of a grid's columns, from the rows' side or from the columns'."""
    figures = [parse_number(row.text(column)) for column in results]
    if len(above) < 3 or len(results) < 3 or None in figures:
        return False
    texts = ([entrant.row.text(column) for entrant in above] for column in results)
    columns = [
        [0 if is_vacant(text) else own_outcome(text).score or 0 for text in column] for column in texts
    ]
    pairs = [(figure or 0, sum(scores)) for figure, scores in zip(figures, columns, strict=True)]
    is_sum = all(figure == total for figure, total in pairs) or len(set(map(sum, pairs))) == 1
    return is_sum and max(figure for figure, _ in pairs) > max(1, *map(max, columns))


def _continues(entrant: Entrant, row: Row, name: int, numbered: bool, has_results: bool) -> bool:
    if US_CHESS_LINE.match(row.text(name)):
        return True
    if not (numbered or entrant.more) and WALL_CHART_LINE.fullmatch(row.text(name)):
        return True
    if len(entrant.more) >= 3 or not has_results:
        return False
    if row.text(name):
        return all(row.text(column) == entrant.row.text(column) for column in range(name + 1)) and (
            row.cells != entrant.row.cells
        )
    return not numbered and not row.cell(name).formula


def number_columns(section: Section, name: int, results: list[int]) -> list[int]:
    """Those headed as numbers, and any others left of the name that count the rows."""
    if "number" in section.chosen:
        return list(section.chosen["number"][:1])
    columns = [
        column for meaning in NUMBERINGS for column in section.columns(meaning) if column not in results
    ]
    columns.sort(key=lambda column: column > name)
    for column in range(name):
        texts = section.sample(column)
        unknown = section.meaning(column) in (None, Meaning.NATIONAL_ID, Meaning.RATED_GAMES)
        counts = {number for text in texts if (number := row_number(text))}
        if unknown and column not in results and 1 in counts and len(counts) > max(1, len(texts) / 3):
            columns.append(column)
    return columns
