"""Games that look like a knockout's tie-breaks: those that a pair plays after its level classical ones."""

import datetime
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, groupby
from typing import NamedTuple

from xlrate.findings.catalogue.games import TIE_BREAKS
from xlrate.findings.words import counted
from xlrate.model import Event, Finding, Game, Pairing, Pool, Reason
from xlrate.readers.reconcile.rounds import are_overbooked
from xlrate.readers.reconcile.same_event.headings import pool_of

_LEVEL = 0.9  # the share of the matches that went on whose score must have been level
_MOST_LEFT_LEVEL = 3  # matches that ended level, for each that went on
_LONG_DAY = 4  # so many games may go on past midnight


class _Leg(NamedTuple):
    """One game of a pair. They sort in the order of play."""

    round: int
    number: int  # what follows the round's dot, or 0
    at: int  # among the event's games
    white: str
    margin: float  # White's
    date: datetime.date | None


_Series = list[_Leg]  # one pair's games in one round, in order


def mark_tie_breaks(event: Event) -> Event:
    """Only games whose file leaves it to their moves whether they count."""
    is_open = any(game.plies is not None for game in event.games)
    meet_again = len({frozenset((game.white, game.black)) for game in event.games}) < len(event.games)
    if not (is_open and meet_again) or event.online or pool_of(event) not in (None, Pool.STANDARD):
        return event
    games = list(event.games)
    legs = sorted(_tie_breaks(games, event.pairing))
    found = [leg for leg in legs if games[leg.at].reason is None and games[leg.at].plies is not None]
    if not found:
        return event
    for leg in found:
        games[leg.at] = replace(games[leg.at], reason=Reason.TIE_BREAK)
    return replace(event, games=tuple(games), findings=(*event.findings, _report(found, games)))


def _report(found: list[_Leg], games: Sequence[Game]) -> Finding:
    rounds = dict.fromkeys(games[leg.at].round or "" for leg in found)
    runs = [list(run) for _, run in groupby(rounds, key=lambda text: text.rpartition(".")[0])]
    where = ", ".join(run[0] if len(run) == 1 else f"{run[0]} to {run[-1]}" for run in runs)
    return TIE_BREAKS.at(
        games[min(leg.at for leg in found)].place, games=counted(len(found), "game"), rounds=where
    )


def _tie_breaks(games: Sequence[Game], pairing: Pairing | None) -> set[_Leg]:
    rounds = _series_by_round(games)
    if not rounds or are_overbooked(games):
        return set()
    found: list[_Leg] = []
    usual = 2 if pairing is Pairing.KNOCKOUT else None
    lengths = {number: _classical_length(matches) for number, matches in rounds.items()}
    # Where draws are followed by an Armageddon, so they are in a round that has no win to show it.
    armageddons = list(lengths.values()).count(1) * 2 > len(rounds)
    for number, matches in sorted(rounds.items()):
        if max(map(len, matches)) < 2:
            continue
        classical = lengths[number] or (1 if armageddons else None)
        before = len(found)
        for series in matches:
            start = _where_play_speeds_up(series) or _first_level(series, classical, usual, len(matches))
            if start and not _on_days_of_their_own(series[start : start + 2], series[start - 1]):
                found += series[start:]
        if classical and classical > 1:
            usual = classical
        if classical and len(found) > before:
            found += _late_legs(matches, classical)
    return set(found)


def _series_by_round(games: Sequence[Game]) -> dict[int, list[_Series]]:
    """In a match of two players all the games are one series. Empty if no pair meets twice in a round."""
    pair = {games[0].white, games[0].black}
    is_match = all({game.white, game.black} == pair for game in games) and not any(
        _leg_number(game) > 1 for game in games
    )
    pairs: dict[tuple[int, str, str], list[int]] = defaultdict(list)
    for at, game in enumerate(games):
        white, black, number = game.white, game.black, game.round_number
        if white and black and number is not None and game.reason is not Reason.DUPLICATE:
            pairs[0 if is_match else number, min(white, black), max(white, black)].append(at)
    rounds: dict[int, list[_Series]] = defaultdict(list)
    if any(len(positions) > 1 for positions in pairs.values()):
        for (number, _, _), positions in pairs.items():
            rounds[number].append(sorted(_leg(games[at], at) for at in positions))
    return rounds


def _leg(game: Game, at: int) -> _Leg:
    margin = (game.white_score or 0) - (game.black_score or 0)
    return _Leg(game.round_number or 0, _leg_number(game), at, game.white or "", margin, game.date)


def _leg_number(game: Game) -> int:
    match = re.match(r"[0-9]+\.([0-9]{1,6})(?![0-9])", game.round or "")
    return int(match[1]) if match else 0


def _leads(series: _Series) -> list[float]:
    """The first player's lead after no game, one game and so on."""
    return [0, *accumulate(leg.margin if leg.white == series[0].white else -leg.margin for leg in series)]


def _classical_length(matches: list[_Series]) -> int | None:
    """The length at which some matches of a round were decided, while those that went on were level."""
    leads = [_leads(series) for series in matches]
    for length in sorted({len(series) for series in matches}):
        longer = [(series, lead) for series, lead in zip(matches, leads, strict=True) if len(series) > length]
        decided = any(len(lead) == length + 1 and lead[length] for lead in leads)
        level = sum(lead[length] == 0 for _, lead in longer)
        # One game is followed by an Armageddon with the same colours; a return game reverses them.
        fits = length % 2 == 0 or (length == 1 and all(s[0].white == s[1].white for s, _ in longer))
        left_level = sum(len(lead) == length + 1 and not lead[length] for lead in leads)
        if (
            decided
            and fits
            and longer
            and level >= _LEVEL * len(longer)
            and left_level <= _MOST_LEFT_LEVEL * level
        ):
            return length
    return None


def _where_play_speeds_up(series: _Series) -> int | None:
    """After a level score from games on different days, a last day of several games that settles it."""
    days = [leg.date for leg in series]
    if None in days:
        return None
    leads = _leads(series)
    played = next((at for at in range(len(days) - 1) if days[at] == days[at + 1]), 0)
    rest = days[played:]
    on_one_day = len(set(rest)) == 1 or rest.count(rest[0]) >= _LONG_DAY
    settled = leads[-1] != 0 or len(rest) % 2 == 1  # a drawn Armageddon has a winner
    return played if played and played % 2 == 0 and leads[played] == 0 and on_one_day and settled else None


def _first_level(series: _Series, classical: int | None, usual: int | None, matches: int) -> int | None:
    """A round's only match may be longer than the earlier ones, so it is taken to end where it is level."""
    leads = _leads(series)
    if classical:
        return classical if classical < len(series) and leads[classical] == 0 else None
    if usual is None or not series[-1].number:
        return None
    last = len(series) if matches == 1 else min(len(series), usual + 1)
    return next((played for played in range(usual, last, 2) if leads[played] == 0), None)


def _on_days_of_their_own(games: _Series, before: _Leg) -> bool:
    days = {leg.date for leg in (*games, before)}
    return None not in days and len(days) == len(games) + 1 > 2


def _late_legs(matches: list[_Series], classical: int) -> list[_Leg]:
    """Late games whose earlier ones are missing, or stand under another spelling of a name."""
    return [
        leg
        for series in matches
        if classical > 1 and classical + 1 < series[0].number and len(series) <= classical
        for leg in series
        if all(other[0].number == 1 for other in matches if len(other) > classical)
    ]
