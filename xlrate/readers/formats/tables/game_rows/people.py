"""The players of one heading, as the rows of its tables name them."""

from dataclasses import replace
from typing import NamedTuple

from xlrate.model import Finding, Player, RatingKind
from xlrate.readers.formats.tables.crosstable.players import join_names, read_row_player
from xlrate.readers.formats.tables.crosstable.table import Fields, Row
from xlrate.readers.formats.typed import NOTHING, Details, Typed
from xlrate.readers.reconcile.people.details import filled
from xlrate.readers.words.headers import Meaning
from xlrate.readers.words.values import is_blank, ordinal, parse_yes


class Seated(NamedTuple):
    key: str
    name: str
    rating: float | None  # as this row gives it


class People:
    def __init__(self) -> None:
        self.players: dict[tuple[str, str | None, int | None, str | None], Player] = {}
        self.findings: list[Finding] = []
        self._seen: dict[tuple[object, ...], Seated] = {}

    def seat(
        self, row: Row, fields: Fields, name: str, team: tuple[str, int] | None, stated: Details
    ) -> Seated:
        """`team` is with the board. `stated` has the details that stand above the table."""
        entry = (name, team, *fields, *map(row.cell, fields.values()))
        if stated or entry not in self._seen:
            player = self._read({Meaning.NAME: row.typed(None), **stated, **row.pick(fields)}, name)
            player = replace(player, team=team[0], board=team[1]) if team else player
            identity = (player.name, player.id, player.number, team and team[0])
            known = self.players.setdefault(identity, player)
            if known is not player:  # a detail may stand in any one of a player's rows
                self.players[identity] = filled(known, player, ratings=known.ratings or player.ratings)
            ratings = (one.value for one in player.ratings if one.kind is not RatingKind.NATIONAL)
            self._seen[entry] = Seated(known.key, known.name, next(ratings, None))
        return self._seen[entry]

    def _read(self, details: dict[Meaning, Typed], name: str) -> Player:
        def take(meaning: Meaning) -> str:
            return details.pop(meaning, NOTHING).text

        cell, place = details[Meaning.NAME]
        full_name = join_names(name, take(Meaning.FIRST_NAME), take(Meaning.SURNAME))
        details[Meaning.NAME] = Typed(cell._replace(text=full_name), place)
        player = read_row_player(details, str(len(self.players) + 1), self.findings)
        country = take(Meaning.FEDERATION)
        return replace(
            player,
            number=player.number or ordinal(take(Meaning.NUMBER)),
            games=player.games or ordinal(take(Meaning.GAMES)),
            federation=player.federation or (None if is_blank(country) else country),
            complete=not parse_yes(take(Meaning.INCOMPLETE)),
        )
