"""Tables whose header is missing or in words that are not known: their cells must tell."""

from xlrate.readers.formats.tables.crosstable.cells import is_bare_result, is_diagonal_mark, names_opponent
from xlrate.readers.formats.tables.crosstable.fields import is_name
from xlrate.readers.formats.tables.crosstable.sections import title_block
from xlrate.readers.formats.tables.crosstable.table import Row, Section
from xlrate.readers.words.headers import meaning_of
from xlrate.readers.words.results import is_two_sided
from xlrate.readers.words.values import ordinal

_MOST_COLUMNS = 200
_ROWS_SEARCHED = 2000
_MOST_IDLE_PLAYERS = 12
_FEWEST_ROWS = 3  # without any header, fewer prove nothing


def find_by_content(rows: list[Row]) -> list[Section]:
    """A table starts at the first row with results, and another under each row that heads its results."""
    sections: list[Section] = []
    before: list[Row] = []
    for row in rows:
        if not sections and len(before) > _ROWS_SEARCHED:
            break
        results = find_results(row)
        top = _find_header(before, row, results) if results else None
        if top is not None or (results and not sections):
            header = None if top is None else before[top]
            start = _count_above(before) if top is None else top
            body, before[start:] = before[start + bool(header) :], []
            above = title_block(before, sections[-1]) if sections else before
            sections.append(_make_section(row, header, body, above))
            before = body
        before.append(row)
    return [one for one in sections if one.header_rows or len(one.body) >= _FEWEST_ROWS]


def find_results(row: Row) -> list[int]:
    """The columns that hold results, if the row may be a player's."""
    filled = row.filled()[:_MOST_COLUMNS]
    name = next((column for column in filled if is_name(row.text(column))), None)
    texts = {column: row.text(column) for column in filled if name is not None and column > name}
    sure = [column for column, text in texts.items() if names_opponent(text) or is_diagonal_mark(text)]
    bare = [at for at, text in texts.items() if is_bare_result(text) and not (text[1:] and text.isalpha())]
    results = sorted({*sure, *bare})
    if len(filled) < 3 or not (sure or (bare[1:] and sum(map(is_two_sided, texts.values())) != 1)):
        return []
    between = [column for column in texts if results[0] <= column <= results[-1]]
    is_initials = all(texts[column].isalpha() for column in between) and len(between) > len(results)
    return [] if is_initials else results


def _find_header(above: list[Row], first: Row, results: list[int]) -> int | None:
    """Players with one result or none may stand between it and the first row that has more."""
    name = next(column for column in first.filled() if is_name(first.text(column)))
    for at in range(len(above) - 1, max(len(above) - _MOST_IDLE_PLAYERS, 0) - 1, -1):
        if find_results(above[at]):
            return None
        if _heads(above[at], results):
            return at
        if not is_name(above[at].text(name)):
            return None
    return None


def _heads(row: Row, results: list[int]) -> bool:
    """Whether the row has a label of its own over most of these results, and none is a result."""
    labels = {text for column in results if (text := row.text(column))}
    if len(row.filled()) < 3 or ordinal(row.text(row.filled()[0])) or any(map(names_opponent, labels)):
        return False
    return 2 * len(labels) > len(results) and 2 * sum(map(is_bare_result, labels)) < len(labels)


def _count_above(rows: list[Row]) -> int:
    """Numbered rows just above the first result are players who have none."""
    start = len(rows)
    while start and len(filled := rows[start - 1].filled()) > 2 and ordinal(rows[start - 1].text(filled[0])):
        start -= 1
    return start


def _make_section(first: Row, header: Row | None, body: list[Row], above: list[Row]) -> Section:
    width = min(max(len(row.cells) for row in (first, header or first)), _MOST_COLUMNS)
    labels = [header.text(column) if header else "" for column in range(width)]
    indexes = [header.index] if header else []
    return Section(first.grid, indexes, labels, list(map(meaning_of, labels)), body, above)
