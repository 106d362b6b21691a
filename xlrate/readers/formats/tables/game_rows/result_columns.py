"""Where the results of a table with a game in each row stand: in one column, or as two scores."""

from functools import lru_cache
from itertools import combinations

from xlrate.readers.formats.tables.crosstable.table import Section
from xlrate.readers.words.headers import Meaning, key_of
from xlrate.readers.words.list_headers import Header, Side
from xlrate.readers.words.results import (
    is_card_result,
    is_two_sided,
    parse_headed_result,
    parse_result,
    parse_score,
    parse_totals,
)
from xlrate.readers.words.values import has_letters

_NO_RESULTS = (Meaning.BOARD, Meaning.DATE, Meaning.ROUND, Meaning.NUMBER, Meaning.RATING)
_JOINERS = ("-", "–", "—", ":")
_MOST_SCORE_COLUMNS = 8
_AGREEING_SHARE = 0.7  # the other rows are totals, double forfeits and slips


def holds_results(texts: list[str]) -> bool:
    """Whether most of them are whole results, such as "1-0"."""
    whole = [text for text in texts if parse_result(text) or parse_totals(text)]
    is_chess = any(is_two_sided(text) or sum(parse_totals(text) or ()) == 2 for text in whole)
    return is_chess and 2 * len(whole) >= len(texts)


@lru_cache(maxsize=4096)
def is_score(text: str) -> bool:
    return (
        text != "-"
        and (parse_score(text) is not None or text in ("2", "1.5", "1,5", "1½", "+", "1F", "0F"))
        and not text.isalpha()
    )


@lru_cache(maxsize=4096)
def are_two_scores(first: str, second: str, *, is_joined: bool) -> bool:
    """Whether they add up to one game. With a dash or colon between them, two games will do."""
    result = parse_headed_result(text := f"{first} - {second}")
    if result and result.white is not None and result.black is not None:
        return result.white + result.black == 1
    return is_joined and sum(parse_totals(text) or ()) == 2


def find_results(
    section: Section,
    headers: list[Header | None],
    names: tuple[int | None, int | None],
    owners: tuple[Side | None, ...],
) -> list[list[int]]:
    """For each game of a row, its column, or those of its two scores with the first player's first."""
    headed = section.columns(Meaning.RESULT)
    free = [at for at in range(len(headers)) if at not in names and section.meaning(at) not in _NO_RESULTS]
    whole = [] if "result" in section.chosen else [at for at in free if holds_results(section.sample(at))]
    if whole and (not headed or set(whole) & set(headed)):
        # Only a neighbour is the pair's second game. Further on, a column may repeat the result.
        first = next(at for at in whole if at in headed or not headed)
        again = [at for at in whole if at > first and not any(map(section.sample, range(first + 1, at)))]
        return [
            [at]
            for at in (first, *again)
            if at == first or section.meaning(at) in (None, Meaning.RESULT, Meaning.OTHER)
        ]
    scores = headed or _find_two_scores(section, free) or (_find_points(section) if any(owners) else [])
    if len(scores) == 1:
        return [_with_split_halves(section, scores)]
    sides = [header.of if (header := headers[at]) else None for at in scores]
    is_reversed = names[0] is not None and names[1] is not None and names[0] > names[1]
    backwards = sides[::-1] == list(owners) if set(sides) == set(owners) and all(owners) else is_reversed
    return [scores[::-1] if backwards else scores] if scores else []


def _find_points(section: Section) -> list[int]:
    """Columns headed "Score" hold results. Two headed "Points" are the players' points so far."""
    points = section.columns(Meaning.POINTS)
    if len(points) == 1 and all(parse_score(text) is not None for text in section.sample(points[0])):
        return points
    return [column for column in points if "score" in key_of(section.label(column))]


def _find_two_scores(section: Section, free: list[int]) -> list[int]:
    """The two columns that add up to one game in most rows."""
    rows = list(section.table_rows(200))
    scored = [at for at in free if 2 * sum(map(is_score, texts := section.sample(at))) > len(texts)]
    best, most = [], 0
    for left, right in combinations(scored[:_MOST_SCORE_COLUMNS], 2):
        filled = [row for row in rows if row.text(left) and row.text(right)]
        is_joined = right == left + 2 and all(row.text(left + 1) in _JOINERS for row in filled)
        agreeing = sum(are_two_scores(row.text(left), row.text(right), is_joined=is_joined) for row in filled)
        # Three in a row are more likely a ranking's wins, draws and losses.
        is_pair = sum(left - 1 <= at <= right + 1 for at in scored if at) != 3
        is_shown = is_joined or (is_pair and agreeing >= (1 if section.header_rows else 2))
        # Of two that fit alike the later is taken, since boards are numbered on the left.
        if is_shown and agreeing >= max(most, 1, _AGREEING_SHARE * len(filled)):
            best, most = [left, right], agreeing
    return best


def _with_split_halves(section: Section, results: list[int]) -> list[int]:
    """A header may be merged over "1", "-" and "0"."""
    if any(map(is_card_result, section.sample(results[0]))):
        return results
    columns = list(results)
    while len(results) == 1 and len(columns) < 3 and not section.label(columns[-1] + 1):
        texts = section.sample(columns[-1] + 1)
        if 2 * len(texts) < len(section.sample(results[0])) or not texts:
            break
        if any(len(text) > 3 or has_letters(text) or text == "*" for text in texts):
            break
        columns.append(columns[-1] + 1)
    return columns
