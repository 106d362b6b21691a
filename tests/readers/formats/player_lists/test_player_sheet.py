import datetime

import pytest

from tests.support.cli import xlrate
from tests.support.files import reading, source, xlsx
from tests.support.needs import SAMPLES
from xlrate.model import InputError, Listing, Place, Pool
from xlrate.readers.listings import read_listings


def listings(data, wanted=None):
    return read_listings(source(data, "players.csv"), wanted).listings


def test_every_column():
    assert listings(
        "Name;ID;Rating;Pool;As of;K;Peak;Born;Sex;Title;Federation;Club;"
        "Games;RD;Volatility;Floor;National rating\n"
        "Holt, Ada;77;1850,5;Rapid;2026-03;40;1900;2009-05-17;F;wcm;nor;Harbour;12;80;0,06;1600;1700"
    ) == (
        Listing(
            "Holt, Ada",
            "77",
            Pool.RAPID,
            1850.5,
            datetime.date(2026, 3, 1),
            k=40,
            peak=1900,
            born=2009,
            birthday=datetime.date(2009, 5, 17),
            sex="f",
            title="WCM",
            federation="NOR",
            club="Harbour",
            games=12,
            rd=80,
            volatility=0.06,
            floor=1600,
            national_rating=1700,
            place=Place("players.csv", 2, 1),
        ),
    )


def test_zeros_are_unknown_but_for_games():
    (one,) = listings("Name,ID,Rating,K,Born,Games\nAda,0,0,0,0000,0")
    assert (one.id, one.rating, one.k, one.born, one.games, one.pool) == (None, None, None, None, 0, None)


def test_a_column_for_each_pool():
    found = listings("Surname,First name,Rating,Rapid,Blitz rating,K,Blitz K\nHolt,Ada,1800,,1700,20,40")
    assert [(one.name, one.pool, one.rating, one.k) for one in found] == [
        ("Holt, Ada", Pool.STANDARD, 1800, 20),
        ("Holt, Ada", Pool.RAPID, None, 20),
        ("Holt, Ada", Pool.BLITZ, 1700, 40),
    ]


@pytest.mark.parametrize("born", ["2009", "2.009", "01/02/2009", "2009/00/00", "17.05.09", "39950"])
def test_years_of_birth(born):
    assert listings(f"Name,Born\nAda,{born}")[0].born == 2009


def test_a_year_of_birth_in_four_figures_keeps_its_century():
    assert listings("Name,Born\nAda,2099-01-01")[0].born == 2099


def test_titles_footers_and_other_columns_change_nothing():
    rows = [
        ["Members"],
        [],
        ["Name", "Phone", "E-mail", "Paid", "Rating"],
        ["Ada", 5, "", "y", 1800],
        ["Bea"],
    ]
    found = listings(xlsx(Members=[*rows, ["Total", None, None, None, 1800], [], ["Printed on 7 March"]]))
    assert [(one.name, one.rating) for one in found] == [("Ada", 1800), ("Bea", None)]


def test_only_wanted_players_are_kept():
    assert [one.id for one in listings("Name,ID\nAda,1\nBea,2", lambda player_id, name: name == "Bea")] == [
        "2"
    ]


@pytest.mark.parametrize(("column", "value"), [("K", "high"), ("Pool", "fast-ish"), ("Born", "young")])
def test_a_value_that_cannot_be_read(column, value):
    with pytest.raises(InputError, match=f"line 2, column 3.*{value}"):
        listings(f"Name,Rating,{column}\nAda,1800,{value}")


def test_as_a_main_file_it_is_a_roster():
    found = reading("Name,Pool,Rating\nAda,rapid,1800\nAda,blitz,1700\nAda,blitz,1500")
    assert not found.events
    assert [[one.rating for one in player.listings] for player in found.rosters[0].players] == [
        [1800, 1700],
        [1500],
    ]


def test_a_start_list_serves():
    found = listings(
        "No.,Name,FideID,FED,RtgI,RtgN\n1,Ada,77,NOR,1800,1850\n2,Bea,78,NOR,0,1500\n3,Cai,79,NOR,0,0"
    )
    assert [(one.id, one.rating, one.national_rating) for one in found[:2]] == [
        ("77", 1800, 1850),
        ("78", None, 1500),
    ]


def test_no_list_at_all():
    with pytest.raises(InputError, match="No list of players"):
        listings("Item,Price\nBread,2")


def test_us_chess_words():
    found = listings("Name,Pool,Rating,Record\nAda,Regular,1800,all wins\nAda,Quick,1700,mixed")
    assert [(one.pool, one.uniform_score) for one in found] == [(Pool.STANDARD, 1), (Pool.RAPID, None)]


def test_two_columns_of_ratings_are_not_settled_in_silence():
    (one,), (finding,) = read_listings(source("Name,Rating March,Rating April\nAda,1800,1850"))
    assert (one.rating, finding.code) == (1800, "two-rating-columns")


def test_the_sample_lists_the_players_of_the_sample_crosstable():
    (event,) = reading((SAMPLES / "swiss-crosstable.xlsx").read_bytes()).events
    listed = {(one.name, one.id, one.rating) for one in listings((SAMPLES / "players.csv").read_bytes())}
    assert listed == {
        (one.name, one.id, one.ratings[0].value if one.ratings else None) for one in event.players
    }


@pytest.mark.parametrize("command", ["rate", "season"])
def test_ratings_that_xlrate_wrote_count_only_when_asked_for(tmp_path, command):
    assert xlrate(command, SAMPLES / "game-list.csv", "-o", tmp_path / "out.csv").code == 0
    data = (tmp_path / "out.csv").read_bytes()
    found = reading(data)
    assert (found.rosters, [finding.code for finding in found.findings]) == ((), ["own-output"])
    assert "Varga, Ilona" in {one.name for one in listings(data)}


@pytest.mark.parametrize("heading", ["Rating", "FIDE rating"])
def test_unrated_is_said_and_not_just_left_empty(heading):
    found = listings(f"Name,{heading}\nAda,0\nBea,UNR\nCai,n/r\nDov,\nEli,-\nFay,0950")
    assert [one.said_unrated for one in found] == [True, True, True, False, False, False]


def test_unrated_is_said_for_each_pool():
    found = listings("Name,Rating,Rapid,Blitz\nAda,unrated,,1700\nBea,1800,0,")
    unrated = [(one.name, one.pool) for one in found if one.said_unrated]
    assert unrated == [("Ada", Pool.STANDARD), ("Bea", Pool.RAPID)]


def test_another_rating_in_place_of_fides_is_told():
    (finding,) = read_listings(source("Name,FIDE rating,Rating\nAda,1800,1750\nBea,,1500")).findings
    assert (finding.code, finding.names) == ("two-rating-columns", ("Bea",))
