"""Sorting the players of all events into people. Only what is certain is joined."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from xlrate.model import Event, Player
from xlrate.readers.reconcile.people.details import rating_of
from xlrate.readers.reconcile.people.meetings import Meetings
from xlrate.readers.reconcile.people.verdicts import Verdicts
from xlrate.readers.words.names import Name, fullness, parse_name, unrelated

# Ratings this close are taken for one person's, when namesakes must be told apart.
_RATING_DRIFT = 100


class Appearance(NamedTuple):
    event: int  # its position among the events
    player: Player


@dataclass(eq=False, slots=True)
class Person:
    appearances: list[Appearance] = field(default_factory=list)
    by_event: dict[int, list[Player]] = field(default_factory=dict)
    spellings: dict[str, Appearance] = field(default_factory=dict)  # where each is first seen
    id: str | None = None
    national_id: str | None = None
    born: int | None = None
    unplaced: bool = False  # could be any of several namesakes

    def add(self, appearance: Appearance) -> None:
        player = appearance.player
        self.appearances.append(appearance)
        self.by_event.setdefault(appearance.event, []).append(player)
        self.spellings.setdefault(player.name, appearance)
        self.id = self.id or player.id
        self.national_id = self.national_id or player.national_id
        self.born = self.born or player.born

    @property
    def name(self) -> str:
        return max(self.spellings, key=fullness) if len(self.spellings) > 1 else next(iter(self.spellings))

    @property
    def ratings(self) -> list[float]:
        return [rating for _, player in self.appearances if (rating := rating_of(player)) is not None]


class People:
    """Everybody in some events: by ID first, then by name."""

    def __init__(self, events: Sequence[Event], verdicts: Verdicts) -> None:
        self.verdicts = verdicts
        self.meetings = [Meetings(event) for event in events]
        self.everybody: list[Person] = []
        self.by_id: dict[str, list[Person]] = defaultdict(list)
        self.by_name: dict[str, list[Person]] = defaultdict(list)
        appearances = [Appearance(at, player) for at, event in enumerate(events) for player in event.players]
        self._keys = _choose_keys({player.name for _, player in appearances})
        by_name = defaultdict(list)
        for appearance in appearances:
            if appearance.player.id:
                self._place_by_id(appearance.player.id, appearance)
            else:
                by_name[self._keys[appearance.player.name]].append(appearance)
        for key, namesakes in by_name.items():
            self._place_by_name(key, namesakes)

    def two_people(self, one: Person, other: Person) -> bool:
        """Whether anything proves that these are two."""
        fewer, more = sorted((one, other), key=lambda person: len(person.appearances))
        return any(self._excludes(more, appearance) for appearance in fewer.appearances)

    def _place_by_id(self, id: str, appearance: Appearance) -> None:
        holders = self.by_id[id]
        person = next((holder for holder in holders if self._holds(holder, appearance)), None)
        if person is None:
            person = self._newcomer()
            holders.append(person)
        self._add(person, appearance)

    def _holds(self, person: Person, appearance: Appearance) -> bool:
        """An ID settles it, unless the names have nothing in common or the event shows two people."""
        spelling = appearance.player.name
        if spelling not in person.spellings:
            name = parse_name(spelling)
            if all(unrelated(name, parse_name(other)) for other in person.spellings):
                return False
        return not self._shown_apart(person, appearance)

    def _place_by_name(self, key: str, appearances: list[Appearance]) -> None:
        if parse_name(appearances[0].player.name).anonymous:
            for appearance in appearances:
                self._newcomer().add(appearance)
            return
        crowded = self._events_with_namesakes(appearances)
        # Those that can prove a second person go first, so that the rest are known to be in doubt.
        appearances.sort(key=lambda a: (a.event not in crowded, not (a.player.born or a.player.national_id)))
        for appearance in appearances:
            possible = [person for person in self.by_name[key] if not self._excludes(person, appearance)]
            self._add(self._choose(possible, appearance, appearance.event in crowded), appearance)

    def _choose(self, possible: list[Person], appearance: Appearance, has_namesake: bool) -> Person:
        known = [person for person in possible if not person.unplaced]
        if not possible:
            return self._newcomer()
        if len(known) == 1 and not has_namesake:
            return known[0]
        person = _singled_out(known, appearance)
        if person is None and not has_namesake:
            person = next((person for person in possible if person.unplaced), None)
        if person is None:
            person = self._newcomer()
            person.unplaced = True
        return person

    def _events_with_namesakes(self, appearances: Iterable[Appearance]) -> set[int]:
        first: dict[int, Player] = {}
        return {
            event
            for event, player in appearances
            if first.setdefault(event, player) is not player
            and self._two_in_event(event, first[event], player)
        }

    def _excludes(self, person: Person, appearance: Appearance) -> bool:
        player = appearance.player
        if _differ(person.id, player.id):
            return True
        differs = _differ(person.born, player.born) or _differ(person.national_id, player.national_id)
        if differs and not self.verdicts.confirmed(player.name):
            return True
        return self._shown_apart(person, appearance)

    def _shown_apart(self, person: Person, appearance: Appearance) -> bool:
        event, player = appearance
        if any(self._two_in_event(event, other, player) for other in person.by_event.get(event, ())):
            return True
        return self.verdicts.mentions(player.name) and any(
            self.verdicts.apart(player, other) for _, other in person.appearances
        )

    def _two_in_event(self, event: int, one: Player, other: Player) -> bool:
        if self.verdicts.confirmed(one.name):
            return self.meetings[event].met(one, other)
        return self.meetings[event].two_people(one, other)

    def _newcomer(self) -> Person:
        self.everybody.append(Person())
        return self.everybody[-1]

    def _add(self, person: Person, appearance: Appearance) -> None:
        namesakes = self.by_name[self._keys[appearance.player.name]]
        if person not in namesakes:
            namesakes.append(person)
        person.add(appearance)


def _choose_keys(spellings: Iterable[str]) -> dict[str, str]:
    """A Cyrillic name has many romanisations, and goes by the only one that is here."""
    names = {spelling: parse_name(spelling) for spelling in spellings}
    keys: dict[tuple[str, bool], set[str]] = defaultdict(set)
    for name in () if all(name.latin for name in names.values()) else names.values():
        keys[name.sound, name.latin].add(name.key)

    def choose(name: Name) -> str:
        is_paired = not name.latin and len(keys[name.sound, True]) == len(keys[name.sound, False]) == 1
        return min(keys[name.sound, True]) if is_paired else name.key

    return {spelling: choose(name) for spelling, name in names.items()}


def _differ(one: object, other: object) -> bool:
    return one is not None and other is not None and one != other


def _singled_out(people: Sequence[Person], appearance: Appearance) -> Person | None:
    """The one namesake whom a national ID, birth year, rating or club points to."""
    player = appearance.player
    rating = rating_of(player)
    for clue in (
        [p for p in people if player.national_id and p.national_id == player.national_id],
        [p for p in people if player.born and p.born == player.born],
        [p for p in people if appearance.event in p.by_event],
        [p for p in people if rating in p.ratings],
        [p for p in people if rating and any(abs(rating - known) <= _RATING_DRIFT for known in p.ratings)],
        [p for p in people if player.club and any(other.club == player.club for _, other in p.appearances)],
    ):
        if len(clue) == 1:
            return clue[0]
    return None
