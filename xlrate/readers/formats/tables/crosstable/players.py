"""One player from the cells of a row."""

import re
from dataclasses import replace
from typing import NamedTuple

from xlrate.findings.catalogue import crosstables
from xlrate.model import Finding, Player, PrintedRating, RatingKind
from xlrate.readers.containers.grids.grid import Cell
from xlrate.readers.formats.players import MARKED_KINDS, read_player
from xlrate.readers.formats.tables.crosstable.dialects import TITLES
from xlrate.readers.formats.typed import NOTHING, Details
from xlrate.readers.words.headers import Meaning
from xlrate.readers.words.values import ordinal, parse_rating, parse_title

# The French federation's are small letters before a surname in capitals.
_TITLE_FIRST = re.compile(r"\(?((?i:W?[GIFC]M|A[GIFC]M|W?NM)|[gmf]f?(?= [A-Z]{2}))\)? +(\S.*)")
_NUMBER_FIRST = re.compile(r"([0-9]{1,4})[.)]? +(\D.*)")
_VEGA_BOX = re.compile(r"(.*\D) ([0-9]{1,4}) (-|[A-Za-z]{1,3})(?: ([0-9]{1,4}))?")
# SwissSys's pairings add the score so far, as in "(1850 2.5)".
_RATING_LAST = re.compile(
    r"(.*\S) ?[(\[](?:[0-9]{1,2}\.[05], ?|(DWZ|ECF|FIDE|Elo|ELO):? )?"
    r"([0-9]{3,4}|unr\.?|unrated|nnnn|ug|-)(?:(?<=[0-9]) ?([PpRFNEe*]|est))?(?:[ ,:]+[0-9]{1,2}\.[05])?[)\]]"
)
_FOOTNOTE = re.compile(
    r" ?(?:\((?:w|wd|withdrawn|(?-i:c)|capt\.?|captain|def|default|forfeit|forfait|kampflos)\)|\*\)|\*+"
    r"|\[\w\]|(?<=[0-9]\) )\[[^\W\d]+\]|(?:\([0-9]+\) ?)?\.{2,}|\([0-9]+, ?[^\W\d][^()]*\) ?\.*)$",
    re.IGNORECASE,
)


class NameCell(NamedTuple):
    """A name, and whatever else its cell holds."""

    name: str
    title: str | None = None
    rating: float | None = None
    label: int | None = None  # the number in front of it
    number: int | None = None  # the starting number behind it
    kind: RatingKind = RatingKind.PLAIN


def split_name(text: str) -> NameCell:
    name = _FOOTNOTE.sub("", " ".join(text[:200].split()))
    title = rating = label = number = None
    kind = RatingKind.PLAIN
    if box := _VEGA_BOX.fullmatch(name):
        name, number, title, rating = box[1], int(box[2]), parse_title(box[3]), parse_rating(box[4] or "")
    elif rated := _RATING_LAST.fullmatch(name):
        name, rating = rated[1], parse_rating(rated[3])
        kind = MARKED_KINDS.get((rated[2] or rated[4] or "").lower(), kind)
    if numbered := _NUMBER_FIRST.fullmatch(name):
        label, name = int(numbered[1]), numbered[2]
    if (titled := _TITLE_FIRST.fullmatch(name)) and not titled[1].istitle():  # Im is a surname
        title, name = parse_title(titled[1]), titled[2]
    return NameCell(_FOOTNOTE.sub("", name), title, rating, label, number, kind)


def join_names(name: str, given: str, surname: str) -> str:
    """From the columns that a name is spread over."""
    if surname and surname not in name:  # beside "Apellidos", "Nombre" is the first name
        return ", ".join(filter(None, (surname, given or name)))
    return name if given in name else ", ".join(filter(None, (name, given)))


def is_full_name(text: str) -> bool:
    words = text.replace(",", " ").split()
    return len(words) > 1 and words[-1][0].isupper() and not any(map(str.isdigit, text))


def _find_mark(cell: Cell, name: str) -> str:
    return min((mark.partition("=")[2] for mark in cell.marks if mark.startswith(f"{name}=")), default="")


def read_row_player(details: Details, key: str, findings: list[Finding]) -> Player:
    """With what the name's cell holds besides the name, and what a page shows by flags and links."""
    own = details[Meaning.NAME]
    own.require_result()
    cell = split_name(own.text)
    name = ", ".join(filter(None, (cell.name, details.get(Meaning.FIRST_NAME, NOTHING).text)))
    player = read_player(key, name, details, findings)
    ratings = player.ratings
    if cell.rating and not ratings:
        ratings = (PrintedRating(cell.rating, cell.kind, own.place),)
    elif cell.rating and ratings[0].kind is RatingKind.PLAIN and ratings[0].value != cell.rating:
        facts = {"name": name, "beside_name": cell.rating, "used": ratings[0].value}
        findings.append(crosstables.TWO_RATINGS.at(ratings[0].place, [name], **facts))
    flag = _find_mark(details.get(Meaning.FEDERATION, own).cell, "flag")
    return replace(
        player,
        ratings=ratings,
        title=TITLES.get(details.get(Meaning.TITLE, NOTHING).text) or player.title or cell.title,
        federation=player.federation or flag or None,
        # Vega shows everybody as male unless told otherwise.
        sex=player.sex or ("f" if "female" in own.cell.marks else None),
        number=player.number or cell.number or ordinal(_find_mark(own.cell, "start")),
    )
