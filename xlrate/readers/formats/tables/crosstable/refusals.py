"""Why a table that holds results cannot be read."""

from xlrate.findings.catalogue import crosstables
from xlrate.findings.kinds import refusal
from xlrate.model import Event, Finding, InputError, Place
from xlrate.readers.formats.tables.crosstable.cells import is_diagonal_mark, looks_like_game, names_opponent
from xlrate.readers.formats.tables.crosstable.result_blocks import CHOSEN_KINDS
from xlrate.readers.formats.tables.crosstable.sections import NAMES
from xlrate.readers.formats.tables.crosstable.table import Section
from xlrate.readers.words.headers import Meaning, names_round
from xlrate.readers.words.values import has_letters

_FEWEST_BOARDS = 4


def report_refusal(fault: InputError, *, is_headed: bool = True) -> Finding:
    """The file's other tables can still be used."""
    facts = {"fault": fault.message, "advice": fault.advice, "is_headed": is_headed}
    return crosstables.TABLE_NOT_READ.at(fault.place, **facts)


def is_of_teams(section: Section, event: Event | None) -> bool:
    """Where no header says that they are people, those who meet over four games or more are teams."""
    if section.columns(*NAMES):
        return False
    totals = (one for one in (event.findings if event else ()) if one.kind is crosstables.TOTALS_SPLIT)
    return bool(section.columns(Meaning.TEAM)) or any(
        one.facts["games"] not in range(_FEWEST_BOARDS) for one in totals
    )


def refuse_without_names(section: Section) -> None:
    has_results = any(looks_like_game(cell.text) for row in section.body for cell in row.cells)
    if has_results and not section.columns(Meaning.TEAM):
        raise refusal(
            "This table has results, but no column of players' names was found.",
            section.place,
            "Fill in the names, or say where they are <name-columns name=B>.",
        )


def refuse_meetings(place: Place) -> None:
    raise refusal(
        "This grid reads the same in both directions, so it shows who met whom, and not who won.",
        place,
        "Use a table with the results. If each cell is a game with its row's player as White, "
        "say so <name-columns home_away=D:K>.",
    )


def refuse_unread_results(section: Section) -> None:
    """Results that name opponents must not pass for a list without games."""

    def is_game(text: str, column: int) -> bool:
        in_round = names_round(section.label(column))
        if section.label(column).isdigit() and names_opponent(text):
            return True
        return len(text) > 1 and (looks_like_game(text) or (in_round and has_letters(text)))

    games = [
        (row, column)
        for row in section.body
        for column in row.filled()
        if section.meaning(column) is None and is_game(row.text(column), column)
    ]
    if _is_grid(section):
        raise refusal(
            "This looks like an all-play-all grid, but its columns do not fit its rows, or its cells "
            "are not results.",
            section.place,
            "Give each player one row and one column with the same number, and write 1, ½ or 0. Or say where "
            "they are <name-columns number=A,name=B,opponents=D:K>.",
        )
    if len(games) >= 3 or any(heads in section.chosen for heads in CHOSEN_KINDS):
        raise refusal(
            "This table seems to hold results, but they do not fit together: "
            "the cells do not lead to opponents who show the same games.",
            games[0][0].place(games[0][1]) if games else section.place,
            "If rows were sorted, filtered or deleted, use the table as it was made. Else say where the "
            "numbers of the players and the results are <name-columns number=A,name=C,rounds=G:O>.",
        )


def _is_grid(section: Section) -> bool:
    """Whether a diagonal runs through numbered columns, or columns of scores."""
    samples = {at: section.sample(at) for at, meaning in enumerate(section.meanings) if meaning is None}
    scores = (
        texts
        for at, texts in samples.items()
        if not {"0", "1"}.isdisjoint(texts) or (section.label(at).isdigit() and len(texts) > 2)
    )
    return sum(0 < sum(map(is_diagonal_mark, texts)) <= 2 for texts in scores) >= 3
