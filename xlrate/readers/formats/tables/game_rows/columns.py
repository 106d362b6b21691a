"""Which column holds what in a table with a game in each row: by header, and else by content."""

from functools import partial
from itertools import combinations

from xlrate.readers.formats.tables.crosstable.cells import is_diagonal_mark
from xlrate.readers.formats.tables.crosstable.fields import name_count
from xlrate.readers.formats.tables.crosstable.sections import is_match_header
from xlrate.readers.formats.tables.crosstable.table import Section
from xlrate.readers.formats.tables.game_rows.layout import GameColumns, Order
from xlrate.readers.formats.tables.game_rows.lines import is_name, two_names
from xlrate.readers.formats.tables.game_rows.result_columns import find_results, holds_results
from xlrate.readers.formats.tables.game_rows.sides import share_out
from xlrate.readers.words.headers import Meaning, series_of
from xlrate.readers.words.list_headers import Header, Side, header_of, names_both_sides
from xlrate.readers.words.values import has_letters

# The B of "Player B" has been taken for Black.
_PAIRS: dict[tuple[Side | None, Side], Order] = {
    (Side.WHITE, Side.BLACK): Order.WHITE,
    (Side.FIRST, Side.SECOND): Order.EITHER,
    (Side.FIRST, Side.BLACK): Order.EITHER,
    (None, Side.OPPONENT): Order.OWN,
    (Side.WINNER, Side.LOSER): Order.WINNER,
}
_WINNER = Header(Meaning.NAME, Side.WINNER)
_BY_ID: dict[Header | None, Header] = {Header(Meaning.ID, side): Header(Meaning.NAME, side) for side in Side}
_CLUBS_SHARE = 0.6  # a column of clubs or remarks has at most this many different texts for each name
_LEAST_SHARE = 0.3  # with fewer still, it is no column of names even if there is no better one


def find_columns(section: Section) -> GameColumns | None:
    """None if the table is of another kind. Settles the section's meanings."""
    headers = _read_headers(section)
    for column in (at for at, header in enumerate(headers) if header == Header(Meaning.ID)):
        if all(len(text) < 4 for text in section.sample(column)):  # Vega's word for the starting number
            headers[column] = Header(Meaning.NUMBER)
    if not any(one and one.meaning in (Meaning.NAME, Meaning.SURNAME) for one in headers):
        headers = [_BY_ID.get(one, one) for one in headers]  # a list that keeps the names to itself
    section.meanings = [header and header.meaning for header in headers]
    if not is_match_header(section.labels) and _is_crosstable(section, headers):
        return None
    columns, owners = _named_by_header(section, headers) or (_named_by_content(section), (None, None))
    if columns is None:
        return None
    columns.results = find_results(section, headers, columns.names, owners)
    if not columns.results and columns.order is not Order.WINNER and _WINNER in headers:
        columns.results = [[headers.index(_WINNER)]]
    if not columns.results and columns.order not in (Order.WHITE, Order.WINNER) and not columns.teams:
        return None
    for column, header in enumerate(headers):
        if header and not isinstance(header.of, Side):
            columns.game.setdefault(header.meaning, column)
    share_out(section, headers, columns, owners)
    return columns


def _read_headers(section: Section) -> list[Header | None]:
    """The user's word replaces whatever the headers say."""
    chosen = {at: header_of(word) for word, columns in section.chosen.items() for at in columns}
    replaced = set(map(header_of, section.chosen))
    width = max(
        [len(section.labels), *(len(row.cells) for row in section.body[:200]), *(at + 1 for at in chosen)]
    )
    written = (header_of(section.label(column)) for column in range(width))
    return [
        chosen.get(at, Header(Meaning.OTHER) if one in replaced else one) for at, one in enumerate(written)
    ]


def _is_crosstable(section: Section, headers: list[Header | None]) -> bool:
    """Its opponents are numbers, or come again for each round, or head the columns."""
    opponents = [at for at, header in enumerate(headers) if header == (Meaning.NAME, Side.OPPONENT)]
    texts = section.sample(opponents[0]) if opponents else []
    if len(opponents) > 1 or 2 * sum(text[:1].isdigit() for text in texts) > len(texts):
        return True
    if Header(Meaning.NAME, Side.WHITE) in headers:
        return any(map(is_diagonal_mark, section.sample(headers.index(Header(Meaning.NAME, Side.WHITE)))))
    if names_both_sides(section.labels) and not opponents and len(section.columns(Meaning.NAME)) > 1:
        return False
    series = sum(bool(series_of(label)) for label in section.labels)
    return series > 2 or (series > 0 and len(section.columns(Meaning.NAME)) == 1)


def _named_by_header(
    section: Section, headers: list[Header | None]
) -> tuple[GameColumns, tuple[Side | None, Side | None]] | None:
    def find(side: Side | None) -> int | None:
        at = [at for at, one in enumerate(headers) if one in ((Meaning.NAME, side), (Meaning.SURNAME, side))]
        # "Home" may also head the team, or its score.
        found = (_under_merged_header(section, column) for column in at if not _holds_scores(section, column))
        return max(found, key=lambda column: len(set(section.sample(column))) if side else 0, default=None)

    for (own, other), order in _PAIRS.items():
        first, second = find(own), find(other)
        if order is Order.OWN:
            if second is not None or Header(Meaning.RATING, other) in headers:
                return GameColumns(order, (first, second)), (own, other)
        elif first is not None and second is not None:
            return GameColumns(order, (first, second)), (own, other)
    names = section.columns(Meaning.NAME)
    if len(names) == len(section.columns(Meaning.RESULT)) == 1 and section.columns(Meaning.ROUND):
        is_card = not holds_results(
            section.sample(section.columns(Meaning.RESULT)[0])
        ) or not _named_by_content(section)
        return (GameColumns(Order.CARD, (None, names[0])), (None, None)) if is_card else None
    return None


def _holds_scores(section: Section, column: int) -> bool:
    """Numbers may stand for players too, but then there are no further columns of names."""
    return len(section.columns(Meaning.NAME)) > 2 and not any(map(is_name, section.sample(column)))


def _under_merged_header(section: Section, column: int) -> int:
    """A header merged over number, title and name stands in the first of them."""
    for at in range(column, column + 3):
        if at > column and section.label(at):
            break
        if any(sum(map(str.isalpha, text)) > 3 for text in section.sample(at)):
            return at
    return column


def _named_by_content(section: Section) -> GameColumns | None:
    if is_match_header(section.labels):
        return _named_by_teams(section)
    rows = list(section.table_rows(200))
    headed = section.columns(Meaning.NAME) or section.columns(Meaning.SURNAME)
    names = [at for at in headed if not _holds_scores(section, at)]
    if len(names) == 1 and section.columns(Meaning.RANK, Meaning.POINTS):
        return None
    if len(names) != 2:
        unknown = (at for at, meaning in enumerate(section.meanings) if meaning in (None, Meaning.OTHER))
        names += [at for at in unknown if 2 * sum(map(is_name, section.sample(at))) > len(rows)]
    order = Order.PAIRED if section.columns(Meaning.BOARD) else Order.EITHER
    for column in names:
        pairs = [
            text for text in section.sample(column) if two_names(text) and (len(names) == 1 or " " in text)
        ]
        if len(pairs) > 0.7 * len(rows):
            return GameColumns(order, (column, column))
    pair = _choose_names({column: set(section.sample(column)) for column in names})
    if pair is None or section.sample(pair[0]) == section.sample(pair[1]):
        return None
    fewer, more = sorted(len(set(section.sample(column))) for column in pair)
    if fewer < _LEAST_SHARE * more and not all(map(section.meaning, pair)):
        return None
    return GameColumns(order, pair)


def _choose_names(texts: dict[int, set[str]]) -> tuple[int, int] | None:
    """Of more than two columns of words, the others are clubs, openings or remarks."""
    ranked = sorted(texts, key=lambda column: -len(texts[column]))
    if len(ranked) > 2 and len(texts[ranked[2]]) > _CLUBS_SHARE * len(texts[ranked[1]]):
        sharing = [pair for pair in combinations(sorted(texts), 2) if texts[pair[0]] & texts[pair[1]]]
        return sharing[0] if len(sharing) == 1 else None
    return (min(ranked[:2]), max(ranked[:2])) if len(ranked) > 1 else None


def _named_by_teams(section: Section) -> GameColumns:
    dash = section.labels.index("-")
    teams = [at for at, label in enumerate(section.labels) if has_letters(label) and not header_of(label)]
    # A column that the user added has an unknown header too, but no names under it.
    first, second = (
        max((_under_merged_header(section, at) for at in side), key=partial(name_count, section))
        for side in ([at for at in teams if at < dash], [at for at in teams if at > dash])
    )
    home, away = (next(filter(None, reversed(section.labels[: at + 1]))) for at in (first, second))
    return GameColumns(Order.EITHER, (first, second), teams=(home, away))
