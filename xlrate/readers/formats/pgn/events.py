"""The records under one heading, as an event that has yet to be reconciled."""

from collections.abc import Iterator
from dataclasses import replace

from xlrate.findings.catalogue import games as kinds
from xlrate.findings.catalogue.trf import RATING_UNREADABLE
from xlrate.findings.kinds import Kind
from xlrate.model import Event, Finding, Game, Pairing, Place, Player, Pool, PrintedRating, RatingKind, Reason
from xlrate.readers.formats.pgn.headings import CHESS960, Heading, describe_event
from xlrate.readers.formats.pgn.records import Record, Side, spelled

_SHUFFLED_SHARE = 0.9  # of a Chess960 event's games: its draw may give the usual position once in a while
_BY_REASON = {
    Reason.UNFINISHED: kinds.UNFINISHED,
    Reason.UNKNOWN_OPPONENT: kinds.PLAYER_NOT_NAMED,
    Reason.VARIANT: kinds.VARIANT,
}


def build_event(heading: Heading, records: list[Record]) -> Event:
    first_places: dict[Side, Place | None] = {}
    for record in records:
        first_places.setdefault(record.white, record.game.place)
        first_places.setdefault(record.black, record.game.place)
    players, keys = _read_players(first_places, RatingKind.ONLINE if heading.on_server else RatingKind.PLAIN)
    event, own_pool = describe_event(heading, records[0].game.places[0]), _mark_variants(records)
    return replace(
        event,
        players=players,
        games=tuple([_with_keys(record, keys) for record in records]),
        pool=own_pool or event.pool,
        pairing=Pairing.TEAM if records[0].white.team else event.pairing,
        findings=(*_report_records(records), *_report_ratings(first_places)),
    )


def report_record(kind: Kind, game: Game, text: str | None) -> Finding:
    names, result = (game.white or "?", game.black or "?"), spelled(game.white_score, game.black_score)
    told = " – ".join(names) + (f" (round {game.round})" if game.round else "")
    return kind.at(game.place, names, game=told, text=text, result=result)


def _read_players(
    first_places: dict[Side, Place | None], kind: RatingKind
) -> tuple[tuple[Player, ...], dict[Side, str]]:
    """One for each way in which the tags describe somebody. The Elo belongs to the game."""
    players: dict[object, Player] = {}
    keys: dict[Side, str] = {}
    names = set()
    for side, place in first_places.items():
        details = side.name, side.id, side.national_rating, side.title, side.team, side.federation
        if side.name and details not in players:
            printed = (side.rating, kind), (side.national_rating, RatingKind.NATIONAL)
            players[details] = Player(
                f"{side.name}\n{place and place.row}" if side.name in names else side.name,
                side.name,
                side.id,
                ratings=tuple(PrintedRating(value, of_kind, place) for value, of_kind in printed if value),
                title=side.title,
                federation=side.federation,
                team=side.team,
                place=place,
            )
            names.add(side.name)
        if side.name:
            keys[side] = players[details].key
    return tuple(players.values()), keys


def _with_keys(record: Record, keys: dict[Side, str]) -> Game:
    game, white, black = record.game, keys.get(record.white), keys.get(record.black)
    return game if (white, black) == (game.white, game.black) else replace(game, white=white, black=black)


def _mark_variants(records: list[Record]) -> Pool | None:
    """An event of Chess960 has a pool of its own."""
    varied = [record for record in records if record.variant]
    shuffled = sum(record.variant == CHESS960 for record in varied)
    played = (record for record in records if record.game.move_files or record.variant)
    is_chess960 = shuffled and shuffled >= _SHUFFLED_SHARE * len(list(played))
    for record in varied:
        is_odd = not (is_chess960 and record.variant == CHESS960)
        if is_odd and record.game.reason is None and not record.game.stated:
            record.game = replace(record.game, reason=Reason.VARIANT, plies=None)
    return Pool.CHESS960 if is_chess960 else None


def _report_records(records: list[Record]) -> Iterator[Finding]:
    for record in records:
        game = record.game
        if record.fault:
            yield report_record(record.fault[0], game, record.fault[1])
        if game.reason in _BY_REASON and not game.stated:
            yield report_record(_BY_REASON[game.reason], game, record.variant)
        if game.reason is Reason.BYE and game.white_score is None:
            yield kinds.BYE_WITHOUT_POINTS.at(game.place, game=game.white)


def _report_ratings(first_places: dict[Side, Place | None]) -> Iterator[Finding]:
    for side, place in first_places.items():
        if side.bad_rating:
            yield RATING_UNREADABLE.at(place, [side.name], name=side.name, text=side.bad_rating)
