"""What looks like a result in a grid, and gave no game."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache

from xlrate.readers.containers.grids.grid import Grid
from xlrate.readers.formats.tables.crosstable.cells import is_diagonal_mark, names_opponent
from xlrate.readers.unread.account import Account, RowKey, Unread
from xlrate.readers.words.headers import names_round
from xlrate.readers.words.results import (
    find_result,
    is_card_result,
    looks_like_result,
    parse_own_result,
    parse_result,
    parse_score,
)

_LONGEST_LINE = 600  # characters; a longer text is a report, whose scores repeat its table's
_FEWEST_BARE_SCORES = 3  # a rank and a total may be 1 and ½ in any table
_FEWEST_REPEATS = 5  # fewer results may equal their neighbours by chance
_WORDS = re.compile(r"[^\W\d_½]{2}")
_ID = re.compile(r"[0-9]{7}")
_BARE_SCORES = frozenset({"0", "1", "½", "=", "0.5", "0,5", ".5", "1/2"})
_ROUND_IN_A_LINE = re.compile(r"(?<!\S)[0-9]{1,4} ?[wb] ?[01½=](?!\S)")
_EXPLAINED = re.compile(r"[01½2+-] ?[=:] ?[^\W\d]|\+/-$")  # "1-0: White won", and the header "Rating +/-"
_VERB = re.compile(r" (?:beat|beats|drew|lost to|def\.?|defeated) ")


def find_unread_results(grid: Grid, account: Account) -> Iterator[Unread]:
    indexes = [index for index, cells in enumerate(grid.rows) if cells]
    keys = [(grid.sheet, grid.lines[index] if grid.lines else index + 1) for index in indexes]
    # A page may be written on one line. Its rows then share their places, and each place answers once.
    spent: Counter[tuple[RowKey, int | None]] = Counter()
    surplus: dict[int, list[int]] = defaultdict(list)  # by column, the rows that gave other games
    in_refused_table = False
    for at, (index, key) in enumerate(zip(indexes, keys, strict=True)):
        texts, games = [cell.text for cell in grid.rows[index]], account.games.get(key)
        in_refused_table = key in account.refused or (in_refused_table and not games)
        if in_refused_table or key in account.named:
            continue
        if games:
            for column in _find_surplus(texts, Counter(column for column, _ in games), key, spent):
                surplus[column].append(index)
            continue
        beside_games = any(other in account.games for other in keys[max(at - 1, 0) : at + 2])
        texts, place = [text for text in texts if text], grid.place(index)
        if found := [column for column, cell in enumerate(grid.rows[index]) if count_results(cell.text)]:
            place = grid.place(index, found[0]) if len(texts) > 1 else place
            is_unread = not _is_legend(texts, account)
        elif any(map(is_card_result, texts)):  # even in a row that was taken for a player's
            is_unread = True
        else:
            is_unread = key not in account.player_rows and _is_like_games(texts, account, beside_games)
        if is_unread and not account.is_set_aside(place):
            yield Unread(place, " ".join(texts))
    for column, rows in surplus.items():
        places = [] if _repeats_results(grid, column, rows) else [grid.place(row, column) for row in rows]
        for row, place in zip(rows, places, strict=False):
            if not account.is_set_aside(place):
                yield Unread(place, grid.rows[row][column].text)


@lru_cache(maxsize=65536)
def count_results(text: str) -> int:
    """In a cell, which may be a whole line of text."""
    if looks_like_result(text):
        return 1
    if not 5 < len(text) <= _LONGEST_LINE or not _WORDS.search(text):
        return 0
    count = len(_ROUND_IN_A_LINE.findall(text))
    while match := find_result(text):
        count += match[0] != "0-0"  # castling, or a score before the start
        text = text[match.end() :]
    return count


def _find_surplus(
    texts: list[str], used: Counter[int | None], key: RowKey, spent: Counter[tuple[RowKey, int | None]]
) -> Iterator[int]:
    """The columns, from 0, of the results that are more than the row's games. `used` counts from 1."""
    # A game whose place is a whole line, or a name, answers for any one result.
    anywhere = [at for at in used if not (at and at <= len(texts) and is_score(texts[at - 1]))]
    for column, text in enumerate(texts):
        for _ in range(count_results(text)):
            if unspent := [at for at in (column + 1, *anywhere) if used[at] > spent[key, at]]:
                spent[key, unspent[0]] += 1
            else:
                yield column


@lru_cache(maxsize=65536)
def is_score(text: str) -> bool:
    return bool(count_results(text) or parse_own_result(text) or names_opponent(text))


def _repeats_results(grid: Grid, column: int, rows: list[int]) -> bool:
    """As where a website's export gives each result twice."""

    def is_repeat(row: int) -> bool:
        results = [parse_result(cell.text) for cell in grid.rows[row]]
        return results[column] is not None and results.count(results[column]) > 1

    return len(rows) >= _FEWEST_REPEATS and all(map(is_repeat, rows))


def _is_legend(texts: list[str], account: Account) -> bool:
    """It explains a result, and names nobody."""
    found = [text for text in texts if count_results(text)]
    return all(len(text) > 5 and _EXPLAINED.search(text) for text in found) and not any(
        map(account.count_players, found)
    )


def _is_name(text: str) -> bool:
    return _WORDS.search(text) is not None and not is_diagonal_mark(text) and not _ID.search(text)


def _is_like_games(texts: list[str], account: Account, beside_games: bool) -> bool:
    """For a row in which no one cell can only be a result."""
    names, line = sum(map(_is_name, texts)), " ".join(texts)
    if not names or len(line) > _LONGEST_LINE:
        return False
    if sum(names_opponent(text) and not names_round(text) for text in texts) > 1:
        return True
    scores = [text for text in texts if text in _BARE_SCORES]
    others = len(texts) - names - len(scores)  # such as a number, a rating, a total and a rank
    is_grid = beside_games or others <= 4 or any(map(is_diagonal_mark, texts))
    has_scores = len(scores) >= max(_FEWEST_BARE_SCORES, (len(texts) - 1) / 2)
    # A template's spare rows are filled with zeros, and may have a rank of 1.
    if is_grid and has_scores and len(scores) - scores.count("0") > (not beside_games):
        return True
    is_pair = names == len(scores) == 2 and texts[0] not in scores  # a 1 in front is a rank
    if is_pair and sum(parse_score(text) or 0 for text in scores) == 1:
        return True
    is_terse = len(line.split()) <= 7 and _VERB.search(line)
    return bool(beside_games or is_terse or (scores and names > 1)) and account.count_players(line) == 2
