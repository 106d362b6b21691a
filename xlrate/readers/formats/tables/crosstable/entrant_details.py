"""The players of a table, with what only the whole table or a second line tells about them."""

import re
from dataclasses import replace

from xlrate.model import Finding, Player, PrintedRating, RatingKind
from xlrate.readers.formats.players import points_in
from xlrate.readers.formats.tables.crosstable.entrants import US_CHESS_LINE, WALL_CHART_LINE, Entrant
from xlrate.readers.formats.tables.crosstable.players import read_row_player, split_name
from xlrate.readers.formats.tables.crosstable.printed import add_printed_figures
from xlrate.readers.formats.tables.crosstable.table import Fields, Row, Section
from xlrate.readers.formats.tables.crosstable.tie_breaks import add_tie_breaks
from xlrate.readers.words.headers import Meaning
from xlrate.readers.words.values import ordinal, parse_id

_NAME_AND_RATING = re.compile(r"(.*[^\s,]),? ([12][0-9]{3})")
_NAME_AND_BRACKETS = re.compile(r"(.*[^\s,]) ?\(([^()]+)\)")


def read_players(
    section: Section, fields: Fields, entrants: list[Entrant], findings: list[Finding]
) -> list[Player]:
    """One for each entrant, dummies too, keyed by position."""
    rows = [entrant.row for entrant in entrants]
    players = [
        _read_second_line(read_row_player(entrant.row.pick(fields), str(key), findings), entrant, fields)
        for key, entrant in enumerate(entrants, 1)
    ]
    players = _take_ratings_from_names(_take_off_brackets(players))
    players = add_tie_breaks(section, rows, add_printed_figures(section, fields, rows, players))
    return _share_ranks(_tell_numbers_from_ranks(players, rows, fields))


def _share_ranks(players: list[Player]) -> list[Player]:
    """Of players who are level, only the first has the rank printed."""
    ranked = players[:1]
    for player in players[1:]:
        above = ranked[-1]
        is_level = player.rank is None and above.rank and player.points == above.points
        ranked.append(replace(player, rank=above.rank) if is_level else player)
    return ranked


def _take_off_brackets(players: list[Player]) -> list[Player]:
    """Behind all names, brackets hold a detail such as a number. Behind a few they part namesakes."""
    matches = [_NAME_AND_BRACKETS.fullmatch(player.name) for player in players]
    found = [match for match in matches if match]
    names = {match[1] if match else player.name for player, match in zip(players, matches, strict=True)}
    is_detail = len(found) == len(players) >= 3 or (found and all(match[2].isdigit() for match in found))
    if not is_detail or len(names) < len(players):
        return players
    return [
        replace(
            player,
            name=match[1],
            number=player.number or ordinal(match[2]),
            federation=player.federation or (match[2] if re.fullmatch(r"[A-Z]{3}", match[2]) else None),
        )
        if match
        else player
        for player, match in zip(players, matches, strict=True)
    ]


def _take_ratings_from_names(players: list[Player]) -> list[Player]:
    """From "Arno Ash 1900", unless the table has ratings, or the numbers are what tells names apart."""
    matches = [_NAME_AND_RATING.fullmatch(player.name) for player in players]
    names = [match[1] for match in matches if match]
    if any(player.ratings for player in players) or len(names) < 2 or len(set(names)) < len(names):
        return players
    return [
        replace(player, name=match[1], ratings=(PrintedRating(float(match[2]), place=player.place),))
        if match
        else player
        for player, match in zip(players, matches, strict=True)
    ]


def _read_second_line(player: Player, entrant: Entrant, fields: Fields) -> Player:
    """US Chess and wall charts put the rating and ID under the name."""
    if not entrant.more:
        return player
    below, name = entrant.more[0], fields[Meaning.NAME]
    if line := US_CHESS_LINE.match(below.text(name)):
        national_id, rating, games, kind = line[1], line[2], line[3], RatingKind.NATIONAL
    elif line := WALL_CHART_LINE.fullmatch(below.text(name)):
        national_id, rating, games, kind = line[3], line[1], line[2], RatingKind.PLAIN
    else:
        return player
    return replace(
        player,
        national_id=parse_id(national_id or ""),
        ratings=(PrintedRating(float(rating), kind, below.place(name)),) if rating else player.ratings,
        games=ordinal(games or ""),
        points=points_in(below.text(fields.get(Meaning.POINTS))) if player.points is None else player.points,
    )


def _tell_numbers_from_ranks(players: list[Player], rows: list[Row], fields: Fields) -> list[Player]:
    """A plain "No." is the rank where the rows go down by points, and else the starting number."""
    points = [player.points for player in players if player.points is not None]
    by_points = len(set(points)) > 1 and points == sorted(points, reverse=True)
    numbered = []
    for player, row in zip(players, rows, strict=True):
        number = (
            ordinal(row.text(fields.get(Meaning.NUMBER))) or split_name(row.text(fields[Meaning.NAME])).label
        )
        if Meaning.RANK in fields or not (by_points or Meaning.NEW_RATING in fields):
            player = replace(
                player, number=number if Meaning.START_NUMBER not in fields and number else player.number
            )
        elif by_points:
            player = replace(player, rank=number)
        numbered.append(player)
    return numbered
