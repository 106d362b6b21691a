"""Tables of any kind beside and under each other, and tables that only seem to be two."""

import pytest

import xlrate
from tests.support.invented import as_csv, due, got, people_in
from tests.support.layouts import TABLES, lay_out, widen

HEADED = ("swiss", "grid", "pairings", "list", "spaced list")


def read(sheet):
    return xlrate.read(("club.csv", as_csv(sheet)))


def is_right(events, games):
    ratings = {one.name: one.rating for one in people_in(games)}
    read_ratings = {(one.name, rating.value) for e in events for one in e.players for rating in one.ratings}
    return got(events) == due(games) and all(ratings.get(name, one) == one for name, one in read_ratings)


@pytest.mark.parametrize("seed", range(60))
def test_tables_in_a_row_give_their_own_games(seed):
    sheet, games = lay_out(seed, kinds=sorted(TABLES.keys() - {"start list"}), bands=(1,))
    assert is_right(read(sheet), games)


@pytest.mark.parametrize("seed", range(200, 270))
def test_any_sheet_of_tables_is_right_or_says_that_it_may_not_be(seed):
    sheet, games = lay_out(seed, bands=(2,))
    events = read(sheet)
    doubts = {one.code for event in events for one in event.findings if one.level != "note"}
    assert is_right(events, games) or doubts - {"rating-column-assumed"}


@pytest.mark.parametrize("seed", range(60))
def test_further_columns_do_not_make_a_headed_table_two(seed):
    sheet, games = widen(seed, HEADED)
    assert is_right(read(sheet), games)


@pytest.mark.parametrize(
    "lines",
    [
        [
            "Club;White;Result;Black;Opening;Losses",
            "Quay;Ash;1-0;Birch;Slav;1",
            "Quay;Cole;½-½;Ash;Slav;0",
            "Harbour;Birch;0-1;Cole;Pirc;0",
        ],
        [
            "Coach;No.;Name;;1.Rd;2.Rd;3.Rd;Coach",
            "Kit Oake;1;Ash;;2w1;3b½;-0;Iris Moor",
            "Iris Moor;2;Birch;;1b0;-0;3w0;Ola Tate",
            "Kit Oake;3;Cole;;-0;1w½;2b1;Jon Nash",
        ],
    ],
    ids=["White is not parted from Black", "names behind the rounds are not the players'"],
)
def test_a_table_that_could_be_cut_in_two_stays_whole(lines):
    scores = [{("Ash", 1), ("Birch", 0)}, {("Ash", 0.5), ("Cole", 0.5)}, {("Birch", 0), ("Cole", 1)}]
    assert got(read(line.split(";") for line in lines)) == dict.fromkeys(map(frozenset, scores), 1)


def test_two_scores_between_strangers_are_not_passed_over():
    lines = ["White;Black;Result", "Ash;Birch;1-0", "Cole;Ash;0-1", "", "Friendly", ";;;;Elm;1;0;Fir"]
    (event,) = read(line.split(";") for line in lines)
    assert [(one.code, one.place.row) for one in event.findings if one.level != "note"] == [
        ("results-not-read", 6)
    ]


@pytest.mark.parametrize("gap", [[], [[]]], ids=["in one block", "with empty rows"])
def test_a_few_remarks_that_read_like_games_make_no_second_table(gap):
    remarks = ["Ash won on time", "Ash won - game abandoned", "Ash won by resignation"] * 4
    rows = [["White", "Black", "Result", "Termination", "Moves"]]
    for letter, remark in zip("ABCDEFGHIJKL", remarks, strict=True):
        rows += [[f"Guest {letter}", "Ash", "0-1", remark, "0-1"], *gap]
    assert [len(event.games) for event in read(rows)] == [12]


def test_an_empty_column_does_not_part_white_from_the_game():
    lines = [
        "Table;White;Flags;Fed.;Black;Fed.;Result",
        "1;Ash;;ENG;Birch;WLS;1-0",
        "",
        "2;Cole;;SCO;Dell;ENG;0-1",
        "3;Elm;;WLS;Fir;SCO;1-0",
        "4;Gale;;ENG;Holt;IRL;1-0",
        "5;Ivy",
    ]
    scores = [
        {("Ash", 1), ("Birch", 0)},
        {("Cole", 0), ("Dell", 1)},
        {("Elm", 1), ("Fir", 0)},
        {("Gale", 1), ("Holt", 0)},
    ]
    assert got(read(line.split(";") for line in lines)) == dict.fromkeys(map(frozenset, scores), 1)
