"""Carries the user's edits of their own tables over to the stored events.

A stored event is more than its table: other files, lists and corrections went into it. So the tables as
they read now are compared with what they gave last time, and only the differences are applied.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from xlrate.findings.catalogue.own_files import TABLE_UNREAD
from xlrate.model import Event, Game
from xlrate.places import Link, PlaceIndex
from xlrate.readers.formats.own.rated_workbook.draft import Draft, without_cross_checks
from xlrate.readers.reconcile.assemble import assemble
from xlrate.readers.reconcile.corrections.rows import Corrections
from xlrate.readers.reconcile.people.details import rekeyed
from xlrate.readers.reconcile.people.verdicts import Verdicts
from xlrate.readers.reconcile.same_game.accounts import Overlap, compare
from xlrate.readers.reconcile.same_game.records import is_pairing
from xlrate.readers.source import Reading, ReadOptions
from xlrate.stored import RECORD_SHEET, Record


def edited_drafts(record: Record, tables: Reading, file: str) -> tuple[list[Draft], list[Event]]:
    """A draft for each stored event, and the tables' events that are new."""
    drafts = [Draft(written.event, file) for written in record.events]
    index = PlaceIndex([written.event for written in record.events])
    earlier, present = _events_of(record.readings), _events_of((*tables.events, *tables.rosters))
    successors, used, gone = _successors(earlier, present), set(), []
    for was, before in enumerate(earlier):
        links = [(drafts[which], link) for which, link in index.links(before).items() if link.games]
        for number, (draft, link) in enumerate(links):
            if was in successors:
                _apply(draft, link, before, present[successors[was]], add_games=number == 0)
                used.add(successors[was])
            else:
                gone.append((draft, link, before.name))
    for draft, link, name in gone:
        games = filter(None, (draft.games[at] for at in link.games.values()))
        # Another of the tables may show the same games.
        if any(all(place.file != file for place in game.places) for game in games):
            draft.findings.append(TABLE_UNREAD.at(draft.event.place, event=name, sheet=RECORD_SHEET))
    return drafts, [event for at, event in enumerate(present) if at not in used]


def _events_of(readings: Sequence[Event]) -> list[Event]:
    """What the tables give by themselves, each game once."""
    if not (reading := Reading.of(readings)).events:
        return []
    found, _ = assemble([reading], Corrections(), [], ReadOptions(rosters=True))
    return [without_cross_checks(event) for event in found if event.games]


def _successors(before: Sequence[Event], now: Sequence[Event]) -> dict[int, int]:
    """For each earlier event, the present one that has most of its games, and then of its players."""
    present, likeness = list(map(_contents, now)), {}
    for was, (names, games) in enumerate(map(_contents, before)):
        for at, (more, others) in enumerate(present):
            if len(before) == len(now) == 1 or 2 * len(names & more) >= min(len(names), len(more)):
                shared = len(games & others) / len(games | others)
                likeness[was, at] = shared, before[was].name == now[at].name, len(names & more)
    found: dict[int, int] = {}
    for was, at in sorted(likeness, key=likeness.__getitem__, reverse=True):
        if at not in found.values():
            found.setdefault(was, at)
    return found


def _contents(event: Event) -> tuple[set[object], set[object]]:
    names: dict[str | None, str] = {player.key: player.name for player in event.players}
    games = ((g.round, g.date, names.get(g.white), names.get(g.black), g.white_score) for g in event.games)
    return set(names.values()), set(games)


def _apply(draft: Draft, link: Link, before: Event, now: Event, add_games: bool) -> None:
    # What is new to the table may have come with another file already.
    same, elsewhere = compare(before, now, Verdicts()), compare(draft.event, now, Verdicts())
    draft.take_heading(before, now)
    earlier, keys = {player.key: player for player in before.players}, {}
    for player, old, other in zip(now.players, same.second.players, elsewhere.second.players, strict=True):
        keys[player.key] = link.players.get(old.key) or other.key
        draft.take_player(earlier.get(old.key), replace(player, key=keys[player.key]))
    draft.take_points(before, link.players, now, keys)
    was, others, own = _same_games(same), _same_games(elsewhere), set(link.games.values())
    stored_keys = {key: link.players.get(key, "") for key in earlier}
    old_games = rekeyed(before.games, stored_keys)
    for index in sorted(own - {link.games.get(at) for at in was.values()}):
        draft.drop_game(index)
    for at, game in enumerate(rekeyed(now.games, keys)):
        if was.get(at) in link.games:
            draft.take_game(link.games[was[at]], old_games[was[at]], game)
        elif at in others and others[at] not in own:
            draft.take_game(others[at], None, game)
        elif add_games and (at not in was or game.played):
            draft.add_game(game)
    draft.drop_players(set(link.players.values()) - set(keys.values()))
    draft.tell_changes(now.place)


def _same_games(same: Overlap) -> dict[int, int]:
    """For each game of the second event, its index in the first. A bye is known by its player and round."""

    def mark(game: Game) -> object:
        return game if is_pairing(game) else (game.white, game.black, game.round)

    waiting = defaultdict(list)
    for at, game in enumerate(same.first.games):
        if at in same.twins or not is_pairing(game):
            waiting[mark(same.twins.get(at, game))].append(at)
    found = enumerate(waiting[mark(game)] for game in same.second.games)
    return {at: indexes.pop(0) for at, indexes in found if indexes}
