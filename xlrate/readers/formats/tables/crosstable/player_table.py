"""A table with a row for each player: a Swiss crosstable, an all-play-all grid, or a list without games."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from math import comb
from typing import NamedTuple

from xlrate.findings.catalogue import crosstables
from xlrate.model import Event, Finding, Pairing, Reason
from xlrate.readers.formats.players import points_in
from xlrate.readers.formats.tables.crosstable.all_play_all import AllPlayAll
from xlrate.readers.formats.tables.crosstable.attempt import Attempt
from xlrate.readers.formats.tables.crosstable.fields import POOL_RATINGS, name_column
from xlrate.readers.formats.tables.crosstable.footnotes import apply_footnotes
from xlrate.readers.formats.tables.crosstable.lineup import Lineup, read_lineup
from xlrate.readers.formats.tables.crosstable.points import check_points
from xlrate.readers.formats.tables.crosstable.refusals import refuse_unread_results, refuse_without_names
from xlrate.readers.formats.tables.crosstable.result_blocks import find_result_blocks
from xlrate.readers.formats.tables.crosstable.rosters import read_roster
from xlrate.readers.formats.tables.crosstable.slid_rows import realign_rounds
from xlrate.readers.formats.tables.crosstable.swiss import attempt_swiss
from xlrate.readers.formats.tables.crosstable.table import BlockKind, ResultBlock, Section
from xlrate.readers.formats.tables.crosstable.table_event import make_event
from xlrate.readers.formats.tables.crosstable.tie_breaks import name_tie_breaks
from xlrate.readers.formats.tables.crosstable.title_lines import TitleLines
from xlrate.readers.words.headers import Meaning, meaning_of
from xlrate.readers.words.values import has_letters

_FEWEST_WITHOUT_HEADER = 3  # games; working cells may by chance look like fewer
_MOST_COLUMNS_TRIED = 8
_SHARE_ADDING_UP = 0.6  # hand-kept totals include forfeits and byes that no cell shows
_LAYOUTS = {Pairing.SWISS: "Swiss crosstable", Pairing.ROUND_ROBIN: "all-play-all crosstable"}


class _Candidate(NamedTuple):
    lineup: Lineup
    attempt: Attempt
    pairing: Pairing


def read_player_table(section: Section, titles: TitleLines) -> Event | None:
    """An event without games is a list of players. None if there are no players either."""
    name = name_column(section)
    if name is None or not any(map(has_letters, section.sample(name))):
        refuse_without_names(section)
        return None
    candidates = [
        candidate
        for block in find_result_blocks(section, name)
        for candidate in _attempt_block(section, titles, name, block)
        if _is_believable(candidate)
    ]
    if not candidates:
        refuse_unread_results(section)
        return read_roster(section, titles, name)
    best = max(candidates, key=lambda candidate: candidate.attempt.fitness)
    doubts = [*_check_rivals(best, candidates), *_check_direction(best)]
    _find_points(best)
    event = make_event(best.lineup, best.attempt, titles, _LAYOUTS[best.pairing])
    pools = [POOL_RATINGS[meaning] for meaning in section.meanings if meaning in POOL_RATINGS]
    last_round = best.lineup.block.groups[-1].number if best.pairing is Pairing.SWISS else None
    return replace(
        event,
        pool=event.pool or (pools[0] if len(pools) == 1 and Meaning.RATING not in section.meanings else None),
        pairing=event.pairing or (Pairing.ROUND_ROBIN if _all_play_all(event) else best.pairing),
        rounds=event.rounds or last_round,
        findings=(*event.findings, *doubts),
        tie_breaks=name_tie_breaks(section),
    )


def _all_play_all(event: Event) -> bool:
    """Such an event may be printed by rounds too. Only a Swiss gives points for a bye."""
    meetings = Counter(
        frozenset((game.white, game.black)) for game in event.games if game.white and game.black
    )
    is_even = len(meetings) == comb(len(event.players), 2) > 1 and len(set(meetings.values())) == 1
    return is_even and not any(game.reason is Reason.BYE and game.white_score for game in event.games)


def _attempt_block(
    section: Section, titles: TitleLines, name: int, block: ResultBlock
) -> Iterator[_Candidate]:
    may_be_swiss = block.kind in (BlockKind.ROUNDS, BlockKind.EITHER)
    section = realign_rounds(section, name, block) if may_be_swiss else section
    section, notes = apply_footnotes(section, block.columns)
    lineup = read_lineup(section, name, block, titles.likely_pool)
    lineup.findings.extend(notes)
    totals = block.kind is BlockKind.TOTALS or titles.says_double
    if block.kind is not BlockKind.ROUNDS:
        for attempt in AllPlayAll(lineup, totals).attempt():
            yield _Candidate(lineup, attempt, Pairing.ROUND_ROBIN)
    if may_be_swiss:
        for attempt in attempt_swiss(lineup, totals):
            yield _Candidate(lineup, attempt, Pairing.SWISS)


def _is_believable(candidate: _Candidate) -> bool:
    """Most of what the attempt finds must be games, or it has mistaken something else for them."""
    games, chosen = candidate.attempt.games, candidate.lineup.block.chosen
    unclear = sum(game.reason is Reason.UNCLEAR_RESULT for game in games)
    sound = sum(
        bool(game.white and game.black) and game.reason is not Reason.UNCLEAR_RESULT for game in games
    )
    if candidate.pairing is Pairing.SWISS and not candidate.attempt.agreed and not chosen:
        return False
    if not candidate.lineup.section.is_headed and sound < max(
        _FEWEST_WITHOUT_HEADER, candidate.attempt.clashes
    ):
        return False
    return sound > 0 and (sound >= unclear or chosen)


def _check_rivals(best: _Candidate, candidates: list[_Candidate]) -> Iterator[Finding]:
    level = (c.attempt for c in candidates if c is not best and c.attempt.fitness == best.attempt.fitness)
    if any(attempt.results() != best.attempt.results() for attempt in level):
        yield crosstables.READING_AMBIGUOUS.at(best.lineup.section.place)


def _check_direction(best: _Candidate) -> Iterator[Finding]:
    """Totals under the columns alone suggest that a grid was filled in from the columns' side."""
    if best.pairing is Pairing.ROUND_ROBIN and not best.attempt.points.matches:
        for row in best.lineup.section.body:
            is_total = meaning_of(row.text(row.filled()[0])) is Meaning.POINTS
            if is_total and any(map(row.text, best.lineup.block.columns)):
                yield crosstables.GRID_DIRECTION_ASSUMED.at(row.place())
                return


def _find_points(best: _Candidate) -> None:
    """Without a header they are the column that the results add up to. chess-results may call it TB1."""
    lineup, attempt, _ = best
    taken = {*lineup.block.columns, *range(lineup.name_column + 1)}
    others = (at for at in lineup.section.columns(None, Meaning.TIE_BREAK) if at not in taken)
    filled = [column for column in others if lineup.section.sample(column)]
    for column in () if Meaning.POINTS in lineup.fields else filled[:_MOST_COLUMNS_TRIED]:
        players = [
            replace(player, points=points_in(entrant.row.text(column)))
            for player, entrant in zip(lineup.players, lineup.entrants, strict=True)
        ]
        check = check_points(players, attempt.games)
        if check.matches > max(attempt.points.matches, _SHARE_ADDING_UP * len(players)):
            attempt.players, attempt.points = players, check
