"""One invented event, and any part of its games written in each format."""

import datetime
import random
from collections import Counter
from html import escape
from typing import NamedTuple

from tests.support.files import saved, workbook
from tests.support.people import NAMES

TITLE = "Harbour Open"
_RESULTS = {1: "1-0", 0.5: "1/2-1/2", 0: "0-1"}
SIGNS = {1: "1", 0.5: "½", 0: "0"}


class Person(NamedTuple):
    name: str
    rating: int


class Played(NamedTuple):
    round: int
    day: datetime.date
    white: Person
    black: Person
    score: float  # White's
    moves: str


def invent(seed, size=6, rounds=None, days_a_round=1):
    """The games of an all-play-all, or of its first rounds."""
    chance = random.Random(seed)
    order = [Person(name, chance.randint(1500, 2300)) for name in chance.sample(NAMES, size)]
    games = []
    for number in range(1, (rounds or size - 1) + 1):
        day = datetime.date(2026, 3, 7) + datetime.timedelta(days_a_round * (number - 1))
        for board in range(size // 2):
            white, black = (order[board], order[-1 - board])[:: 1 if number % 2 else -1]
            moves = " ".join(
                f"{n}. {chance.choice('abcdefgh')}4 {chance.choice('abcdefgh')}5" for n in range(1, 16)
            )
            games.append(Played(number, day, white, black, chance.choice([1, 0.5, 0]), moves))
        order.insert(1, order.pop())
    return games


def people_in(games):
    """In order of rating, which gives the starting numbers."""
    return sorted(
        {one for game in games for one in (game.white, game.black)}, key=lambda one: (-one.rating, one)
    )


def due(games):
    """What reading must give: each game by its two players and their scores."""
    return Counter(frozenset({(g.white.name, g.score), (g.black.name, 1 - g.score)}) for g in games)


def got(events):
    """The played games of events, in the form of `due`."""
    found = Counter()
    for event in events:
        names = {player.key: player.name for player in event.players}
        sides = (((g.white, g.white_score), (g.black, g.black_score)) for g in event.games if g.played)
        found.update(frozenset((names.get(key), score) for key, score in both) for both in sides)
    return found


def _sides(games, person):
    """By round: the opponent, the colour and the score."""
    own = {g.round: (g.black, "w", g.score) for g in games if g.white == person}
    return own | {g.round: (g.white, "b", 1 - g.score) for g in games if g.black == person}


def as_pgn(games, title=TITLE, moves=True):
    records = []
    for game in games:
        tags = {"Event": title, "Site": "Harbour", "Date": f"{game.day:%Y.%m.%d}", "Round": game.round}
        tags |= {"White": game.white.name, "Black": game.black.name, "Result": _RESULTS[game.score]}
        tags |= {"WhiteElo": game.white.rating, "BlackElo": game.black.rating}
        head = "".join(f'[{tag} "{value}"]\n' for tag, value in tags.items())
        records.append(f"{head}\n{game.moves if moves else ''} {tags['Result']}\n\n")
    return "".join(records).encode()


def as_trf(games, title=TITLE):
    people, days = people_in(games), sorted(game.day for game in games)
    lines = [f"012 {title}", f"042 {days[0]:%Y/%m/%d}", f"052 {days[-1]:%Y/%m/%d}"]
    for number, person in enumerate(people, 1):
        own = _sides(games, person)
        cells = {n: f"{people.index(o) + 1:4} {c} {'0=1'[int(2 * s)]}" for n, (o, c, s) in own.items()}
        entries = "  ".join(cells.get(n, " " * 8) for n in range(1, max(own) + 1))
        points = sum(score for *_, score in own.values())
        lines.append(
            f"001 {number:4}      {person.name:33} {person.rating:4} {'':26} {points:4.1f}       {entries}"
        )
    return "\n".join(lines).encode()


def _title_lines(games, title):
    days = sorted(game.day for game in games)
    return [[title], [f"Date : {days[0]:%Y/%m/%d} to {days[-1]:%Y/%m/%d}"], []]


def swiss_crosstable(games, title=TITLE):
    people, rounds = people_in(games), sorted({game.round for game in games})
    rows = [["No.", "Name", "Rtg", *(f"{number}.Rd" for number in rounds), "Pts."]]
    for number, person in enumerate(people, 1):
        own = _sides(games, person)
        cells = {n: f"{people.index(o) + 1}{colour}{SIGNS[score]}" for n, (o, colour, score) in own.items()}
        points = sum(score for *_, score in own.values())
        rows.append([number, *person, *(cells.get(n, "") for n in rounds), points])
    return _title_lines(games, title) + rows


def all_play_all_grid(games, title=TITLE):
    people = people_in(games)
    rows = [["No.", "Name", "Rtg", *range(1, len(people) + 1), "Pts."]]
    for number, person in enumerate(people, 1):
        scores = {opponent: score for opponent, _, score in _sides(games, person).values()}
        cells = ("*" if other == person else SIGNS.get(scores.get(other), "") for other in people)
        rows.append([number, *person, *cells, sum(scores.values())])
    return _title_lines(games, title) + rows


def pairing_sheets(games, title=TITLE):
    rows = [[title]]
    for number, day in sorted({(game.round, game.day) for game in games}):
        rows += [[], [f"Round {number} on {day:%Y/%m/%d}"], ["Bo.", "White", "Rtg", "Result", "Black", "Rtg"]]
        for board, game in enumerate((game for game in games if game.round == number), 1):
            rows.append([board, *game.white, f"{SIGNS[game.score]} - {SIGNS[1 - game.score]}", *game.black])
    return rows


def game_list(games, title=TITLE):
    header = ["Event", "Date", "Round", "White", "White rating", "Black", "Black rating", "Result"]
    return [header, *([title, str(g.day), g.round, *g.white, *g.black, _RESULTS[g.score]] for g in games)]


def list_by_player(games, title=TITLE):
    rows = [["Event", "Date", "Round", "Player", "Rating", "Colour", "Opponent", "Opponent rating", "Score"]]
    days = {game.round: str(game.day) for game in games}
    for person in people_in(games):
        for number, (opponent, colour, score) in _sides(games, person).items():
            rows.append([title, days[number], number, *person, colour, *opponent, SIGNS[score]])
    return rows


def as_csv(rows):
    return "\n".join(";".join(map(str, row)) for row in rows).encode()


def as_xlsx(*sheets):
    return saved(workbook(**{f"Sheet{number}": rows for number, rows in enumerate(sheets, 1)}))


def as_html(rows):
    lines = ("".join(f"<td>{escape(str(cell))}</td>" for cell in row) for row in rows)
    table = "".join(f"<tr>{line}</tr>" for line in lines)
    return f'<html><meta charset="utf-8"><table>{table}</table></html>'.encode()


TABLES = (swiss_crosstable, all_play_all_grid, pairing_sheets, game_list, list_by_player)
CONTAINERS = {"csv": as_csv, "xlsx": as_xlsx, "html": as_html}
# By a file's name, what writes games into it.
WRITERS = {
    "moves.pgn": as_pgn,
    "results.pgn": lambda games, title=TITLE: as_pgn(games, title, moves=False),
    "report.trf": as_trf,
    **{
        f"{table.__name__}.{extension}": lambda *said, table=table, pack=pack: pack(table(*said))
        for table in TABLES
        for extension, pack in CONTAINERS.items()
    },
}
