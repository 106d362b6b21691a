"""A Scheveningen match: a grid with one team in its rows and the other in its columns."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import product

from xlrate.findings.catalogue import crosstables
from xlrate.model import Event, Finding, Player, PrintedRating
from xlrate.readers.formats.tables.crosstable.attempt import Attempt
from xlrate.readers.formats.tables.crosstable.cells import (
    is_bare_result,
    is_diagonal_mark,
    is_vacant,
    own_outcome,
)
from xlrate.readers.formats.tables.crosstable.entrants import Entrant, is_summary
from xlrate.readers.formats.tables.crosstable.fields import holds_ratings, name_column
from xlrate.readers.formats.tables.crosstable.grid_games import GridCells, grid_cells, possible_grid_games
from xlrate.readers.formats.tables.crosstable.lineup import Lineup, read_lineup
from xlrate.readers.formats.tables.crosstable.numbering import Numbering, find_numberings, numbering_by_name
from xlrate.readers.formats.tables.crosstable.players import is_full_name, read_row_player, split_name
from xlrate.readers.formats.tables.crosstable.sections import stands_for
from xlrate.readers.formats.tables.crosstable.table import BlockKind, ColumnGroup, ResultBlock, Row, Section
from xlrate.readers.formats.tables.crosstable.table_event import make_event
from xlrate.readers.formats.tables.crosstable.title_lines import TitleLines
from xlrate.readers.words.headers import Meaning, names_round, series_of, words_of
from xlrate.readers.words.values import has_letters, ordinal

_LAYOUT = "Scheveningen crosstable"
_LARGEST_TEAM = 30
_MOST_LABELS = 200
_FEWEST_NOUGHTS_OF_A_DIAGONAL = 5
_YEARS = range(1990, 2050)
_FEWEST_GAMES_TO_PROVE = 6


def read_two_grids(first: Section, second: Section, titles: TitleLines) -> Event | None:
    """A grid for each team. None unless the two mirror each other."""
    home = _read_team(first, titles)
    away = home and _read_team(second, titles)
    if not home or not away or {p.name for p in home.players} == {p.name for p in away.players}:
        return None
    both, size = _join(home, away.entrants, away.players, away.findings), len(home.entrants)
    ways = (
        grid_cells(home, {n: size + at for n, at in of_away.items()}) + grid_cells(away, of_home, size)
        for of_away, of_home in product(_find_numberings(home, away), _find_numberings(away, home))
    )
    best = _attempt_best(both, ways, titles)
    if best is None or best.agreed < max(_FEWEST_GAMES_TO_PROVE, 0.8 * len(best.games)):
        return None
    return make_event(both, best, titles, _LAYOUT)


def read_one_grid(section: Section, titles: TitleLines) -> Event | None:
    """None unless the headers name players who have no row."""
    team = _read_team(section, titles)
    if team is None or not section.header_rows:
        return None
    ratings = section.body[0] if len(team.section.body) < len(section.body) else None
    if not _heads_name_others(team, ratings):
        return None
    header = Row(section.grid, section.header_rows[-1], section.grid.rows[section.header_rows[-1]])
    findings: list[Finding] = []
    others = [_read_column_player(header, ratings, column, findings) for column in team.block.columns]
    if not team.block.chosen and not any(player.ratings for player in others):
        findings.append(crosstables.OPPONENTS_ASSUMED.at(others[0].place))
    both = _join(team, [Entrant(Row(header.grid, header.index, []))] * len(others), others, findings)
    numbering = {group.number: at for at, group in enumerate(team.block.groups, len(team.players))}
    best = _attempt_best(both, [grid_cells(team, numbering)], titles)
    return make_event(both, best, titles, _LAYOUT) if best else None


def _read_team(section: Section, titles: TitleLines) -> Lineup | None:
    """None unless the table has columns of bare results, and no diagonal. A row of ratings is left off."""
    if not 1 < len(section.body) <= 3 * _LARGEST_TEAM or (name := name_column(section)) is None:
        return None
    columns = list(section.chosen.get("opponents") or _result_columns(section, name))
    if not 1 < len(columns) <= _LARGEST_TEAM:
        return None
    if holds_ratings([text for at in columns if (text := section.body[0].text(at))], may_be_years=True):
        section = replace(section, body=section.body[1:])
    groups = tuple(ColumnGroup(number, (at,), section.label(at)) for number, at in enumerate(columns, 1))
    block = ResultBlock(BlockKind.OPPONENTS, groups, chosen="opponents" in section.chosen)
    team = read_lineup(section, name, block, titles.likely_pool)
    if len(team.entrants) < 2 or _has_diagonal(team.entrants, columns):
        return None
    return None if _heads_own_players(section, team.players) else team


def _has_diagonal(entrants: list[Entrant], columns: list[int]) -> bool:
    diagonal = [entrant.row.text(at) for entrant, at in zip(entrants, columns, strict=False)]
    struck_out = sum(is_diagonal_mark(entrant.row.text(at)) for entrant in entrants for at in columns)
    unused = sum(is_vacant(text) or text in "-–—" for text in diagonal)
    has_noughts = set(diagonal) == {"0"} and len(diagonal) >= _FEWEST_NOUGHTS_OF_A_DIAGONAL
    return has_noughts or unused > 0.6 * len(diagonal) or struck_out >= len(diagonal)


def _heads_own_players(section: Section, players: list[Player]) -> bool:
    labels = (label for at, label in enumerate(section.labels[:_MOST_LABELS]) if section.meaning(at) is None)
    heads = [name for label in labels if len(name := split_name(label).name) > 2]
    return 2 * sum(any(stands_for(head, player.name) for head in heads) for player in players) > len(players)


def _result_columns(section: Section, name: int) -> Iterator[int]:
    rows = [row for row in section.table_rows(len(section.body)) if not is_summary(row, name)]
    for column in range(name + 1, len(section.labels)):
        label = section.label(column)
        if label and section.meaning(column) is None and not names_round(label):
            texts = [text for row in rows if (text := row.text(column))]
            if 2 * sum(map(is_bare_result, texts)) > len(texts):
                yield column


def _heads_name_others(team: Lineup, ratings: Row | None) -> bool:
    heads = [split_name(group.label) for group in team.block.groups]
    if not all(has_letters(head.name) and len(head.name) > 2 and not series_of(head.name) for head in heads):
        return False
    if team.block.chosen:
        return True
    namesakes = sum(
        not set(words_of(head.name)).isdisjoint(word for word in words_of(player.name) if len(word) > 2)
        for head, player in zip(heads, team.players, strict=False)
    )
    if 2 * namesakes > len(heads):  # the rows' own players, in another spelling
        return False
    if _has_column_ratings(team, ratings):
        return True
    # Any list of people may have a few columns of ones and noughts.
    texts = (entrant.row.text(at) for entrant in team.entrants for at in team.block.columns)
    has_draws = any(own_outcome(text).score == 0.5 for text in texts)
    are_people = all(is_full_name(head.name) and not head.rating for head in heads)
    return has_draws and are_people and len(heads) == len(team.players) and not ratings


def _has_column_ratings(team: Lineup, below: Row | None) -> bool:
    """Not the years of "Spring Cup (2025)" and "Autumn Cup (2026)", which lie close together."""
    printed = (
        ordinal(below.text(group.columns[0])) if below else split_name(group.label).rating
        for group in team.block.groups
    )
    figures = list(filter(None, printed))
    return bool(figures) and (min(figures) not in _YEARS or max(figures) - min(figures) > len(figures))


def _read_column_player(header: Row, ratings: Row | None, column: int, findings: list[Finding]) -> Player:
    player = read_row_player({Meaning.NAME: header.typed(column)}, "", findings)
    if ratings and (rating := ordinal(ratings.text(column))):
        return replace(player, ratings=(PrintedRating(rating, place=ratings.place(column)),))
    return player


def _find_numberings(team: Lineup, other: Lineup) -> list[Numbering]:
    """Every way in which the columns of the team's grid may stand for the other team's rows."""
    if by_name := numbering_by_name(team.block, other.players):
        return [by_name]
    heads = {group.number: ordinal(group.label) or group.number for group in team.block.groups}
    by_number = (
        {number: printed[head] for number, head in heads.items() if head in printed}
        for printed in find_numberings(other)
    )
    return [*by_number, {at + 1: at for at in range(len(other.entrants))}]


def _join(team: Lineup, entrants: list[Entrant], players: list[Player], findings: list[Finding]) -> Lineup:
    """With the other team. Each counts and ranks its own players."""
    everybody = enumerate([*team.players, *players], 1)
    keyed = [replace(player, key=str(key), number=None, rank=None) for key, player in everybody]
    return replace(team, entrants=team.entrants + entrants, players=keyed, findings=team.findings + findings)


def _attempt_best(lineup: Lineup, ways: Iterable[GridCells], titles: TitleLines) -> Attempt | None:
    possible = (games for cells in ways for games in possible_grid_games(cells))
    attempts = (games.attempt(lineup, titles.says_double, mirrored=True) for games in possible)
    return max(attempts, key=lambda attempt: attempt.fitness, default=None)
