"""The calculator and first-rating templates: one player's games."""

from xlrate.model import Event, Game, Player, Reason
from xlrate.readers.containers.grids.grid import Book
from xlrate.readers.formats.own.forms import Row
from xlrate.readers.formats.own.templates import form
from xlrate.readers.formats.typed import DATE, K
from xlrate.readers.words.results import parse_score
from xlrate.readers.words.values import parse_number


def read_calculator(book: Book) -> Event:
    own = form.tables(book, "Name", "Rating", "K")[0][0]
    player = Player(
        "0",
        own.text("Name") or "Player",
        ratings=form.ratings_in(own["Rating"]),
        k=own["K"].read(K),
        place=own.place("Name"),
    )
    return _event_of(player, own, book)


def read_first_rating(book: Book) -> Event:
    own = form.tables(book, "First rating", "Figure")[0][0]
    age = parse_number(form.setting(own, "Age").cell.text)
    start = form.setting(own, "First day").read(DATE)
    born = start.year - int(age) if start and age else None
    return _event_of(Player("0", "Player", born=born, place=own.place("First rating")), own, book)


def _event_of(player: Player, own: Row, book: Book) -> Event:
    players, games, findings = {player.name: player}, [], []
    rows = form.tables(book, "Opponent", "Their rating", "Result")[0]
    for number, row in enumerate((row for row in rows if row.text("Their rating") or row.text("Result")), 1):
        # Each row has a rating of its own, so a name that comes again cannot be the same entry.
        name = row.text("Opponent") or f"Opponent {number}"
        name = f"{name} (game {number})" if name in players else name
        ratings = form.ratings_in(row["Their rating"])
        players[name] = opponent = Player(
            str(number), name, ratings=ratings, complete=False, place=row.place("Opponent")
        )
        text, place = row.text("Result"), row.place("Result")
        score = parse_score(text)
        reason = None if score is not None else Reason.UNCLEAR_RESULT if text else Reason.UNFINISHED
        if reason is Reason.UNCLEAR_RESULT:
            findings.append(form.unclear(f'"{text}"', place, player, opponent))
        other = None if score is None else 1 - score
        games.append(
            Game(player.key, opponent.key, score, other, str(number), reason, coloured=False, place=place)
        )
    return form.event_of(book, own, list(players.values()), games, findings, None)
