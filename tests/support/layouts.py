"""Sheets on which several invented tables stand under and beside each other."""

import random
from itertools import zip_longest

from tests.support import invented
from tests.support.invented import SIGNS, Person, invent, people_in

_FAMILIES = ("Ash", "Birch", "Cole", "Dell", "Eyre", "Fenn", "Gale", "Holt")
_GIVEN = ("Arno", "Bex", "Cato", "Dov", "Edda", "Finn", "Gil", "Hal", "Ilse")


def _result(game):
    return f"{SIGNS[game.score]}-{SIGNS[1 - game.score]}"


def _headed_list(games):
    rows = ([game.round, *game.white, _result(game), *game.black] for game in games)
    return [["Round", "White", "Rtg", "Result", "Black", "Rtg"], *rows]


def _list_with_spacers(games):
    rows = ([*game.white, "", _result(game), "", *game.black] for game in games)
    return [["White", "Rtg", "", "Result", "", "Black", "Rtg"], *rows]


def _start_list(games):
    return [["No.", "Name", "Rtg"], *([at, *person] for at, person in enumerate(people_in(games), 1))]


TABLES = {
    "swiss": lambda games: invented.swiss_crosstable(games)[3:],
    "grid": lambda games: invented.all_play_all_grid(games)[3:],
    "bare swiss": lambda games: invented.swiss_crosstable(games)[4:],
    "bare grid": lambda games: invented.all_play_all_grid(games)[4:],
    "pairings": lambda games: invented.pairing_sheets(games)[2:],
    "list": _headed_list,
    "spaced list": _list_with_spacers,
    "bare list": lambda games: _headed_list(games)[1:],
    "two scores": lambda games: [[*g.white, g.score, 1 - g.score, *g.black] for g in games],
    "lines": lambda games: [[f"{g.white.name} - {g.black.name} {_result(g)}"] for g in games],
    "start list": _start_list,
}


def _invent_apart(chance, number):
    """No player is in two tables."""
    games = invent(chance.random(), chance.choice([4, 6, 8]))[: 12 if number % 2 else None]
    names = (f"{family}{'aeiou'[number % 5] * (number // 5 + 1)}rt, {_GIVEN[number]}" for family in _FAMILIES)
    people = {one: Person(name, one.rating) for one, name in zip(people_in(games), names, strict=False)}
    return [game._replace(white=people[game.white], black=people[game.black]) for game in games]


def lay_out(seed, kinds=tuple(TABLES), bands=(1, 1, 2)):
    """The sheet's rows, and the games in them."""
    chance = random.Random(seed)
    sheet, games = [], []
    for level in range(chance.choice(bands)):
        band, has_titles = [], chance.random() < 0.5
        for number, kind in enumerate(chance.choices(kinds, k=chance.choice([1, 2, 2, 3])), 3 * level):
            own = _invent_apart(chance, number)
            games += own if kind != "start list" else []
            title = [[f"Group {'ABCDEF'[number]}"]] * has_titles
            table = [*[[]] * chance.choice([0, 0, 0, 2]), *title, *TABLES[kind](own)]
            width = max(map(len, band)) + chance.choice([0, 1, 1, 2]) if band else 0
            pairs = zip_longest(band, table, fillvalue=[])
            band = [[*left, *[""] * (width - len(left)), *right] for left, right in pairs]
        sheet += [*band, []]
    return sheet, games


_FURTHER_COLUMNS = {
    "": [""],
    "Club": ["Harbour", "North End", "Old Town", "Quay"],
    "Team": ["Rooks", "Knights"],
    "Opening": ["Sicilian", "French", "Caro-Kann", "English", "Slav", "Scotch", "Pirc"],
    "Coach": ["Iris Moor", "Jon Nash", "Kit Oake", "Lev Pike", "Mia Rowe", "Ned Shaw", "Ola Tate"],
    "Notes": ["", "", "", "paid", "came late"],
    "Wins": [0, 1, 0, 1, 2],
    "Losses": [0, 1],
    "Table": [1, 2, 3],
}


def widen(seed, kinds):
    """One table with further columns of its user's, and its games."""
    chance = random.Random(seed)
    kind, games = chance.choice(kinds), _invent_apart(chance, 0)
    sheet = TABLES[kind](games)
    for _ in range(chance.randint(1, 5)):
        label = chance.choice(["", "", *_FURTHER_COLUMNS])
        width = max(map(len, sheet))
        at = chance.choice([0, width, width, 3 if "swiss" in kind or "grid" in kind else width])
        for row in (row for row in sheet if len(row) > 1):
            is_header = not {"Name", "White"}.isdisjoint(row)
            row.insert(at, label if is_header else chance.choice(_FURTHER_COLUMNS[label]))
    return sheet, games
