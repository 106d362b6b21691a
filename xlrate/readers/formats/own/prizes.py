"""Reading a prize sheet. A row that cannot be understood stops the work, since money hangs on it."""

import datetime
import re
from collections.abc import Iterator, Mapping
from dataclasses import asdict, fields
from decimal import Decimal
from typing import Any

from xlrate.findings.kinds import refusal
from xlrate.model import Conditions, InputError, Place, Prize, Unrated
from xlrate.readers.containers.grids.books import possible_books
from xlrate.readers.containers.grids.grid import Cell
from xlrate.readers.formats.own.forms import Row, find_header_rows
from xlrate.readers.formats.typed import TEXT, Content, Typed
from xlrate.readers.source import Source
from xlrate.readers.words.dates import parse_date
from xlrate.readers.words.headers import key_of, vocabulary
from xlrate.readers.words.values import parse_rating, parse_sex, parse_yes

_TEMPLATE = "Start from the prize sheet that you get <get-template prizes>."
_CURRENCY = r"(?:[€$£₹¥₽]|[A-Z]{3}|Rs\.?|kr\.?|[Ee]uros?)?"
_WHOLE = r"[1-9][0-9]{0,2}(?:[ .,'’][0-9]{3}){1,3}|[0-9]{1,12}"
_MONEY = re.compile(rf"{_CURRENCY} ?({_WHOLE})(?:[.,]([0-9]{{1,2}})|[.,/]-)? ?{_CURRENCY}")
_PLACE = re.compile(r"([1-9][0-9]{0,2})(?:\.|st|nd|rd|th)?")
_LIMIT = Content(parse_rating, "a rating", "Write one such as 1800.")
_UPPER_LIMIT = _LIMIT._replace(parse=lambda text: parse_rating(re.sub("(?i)^(under|u|<) ?", "", text)))
_UNRATED: dict[bool | None, Unrated] = {True: Unrated.YES, False: Unrated.NO}


def _parse_position(text: str) -> int | None:
    match = _PLACE.fullmatch(text.lower())
    return int(match[1]) if match else None


def _parse_amount(text: str) -> Decimal | None:
    match = _MONEY.fullmatch(" ".join(text.split()))
    return Decimal(f"{re.sub('[^0-9]', '', match[1])}.{match[2] or 0}") if match else None


def _parse_unrated(text: str) -> Unrated | None:
    return Unrated.ONLY if text.lower() == "only" else _UNRATED.get(parse_yes(text))


def _birth(month: int, day: int) -> Content[datetime.date]:
    """A year stands for the day of it that is given here."""
    return Content(
        lambda text: parse_date(f"{text}-{month}-{day}" if re.fullmatch("(19|20)[0-9]{2}", text) else text),
        "a year or a clear date",
        "Write a year such as 2008, or a day such as 2008-09-01.",
    )


_COLUMNS: Mapping[str, Content[Any]] = {
    "Category": TEXT,
    "Place": Content(_parse_position, "a place", "Write one number, such as 1, with a row for each prize."),
    "Amount": Content(_parse_amount, "an amount", "Write a number, such as 250. Words belong under Prize."),
    "Prize": TEXT,
    "Rating under": _UPPER_LIMIT,
    "Rating from": _LIMIT,
    "Unrated": Content(_parse_unrated, "yes, no or only", "Write one of those, or nothing."),
    "Born from": _birth(1, 1),
    "Born until": _birth(12, 31),
    "Sex": Content(parse_sex, "a sex", "Write f or m."),
    "Federation": Content(
        lambda text: text if re.fullmatch("[A-Za-z]{3}", text) else None,
        "a federation",
        "Write three letters.",
    ),
    "Club": TEXT,
}
_SPELLINGS = vocabulary({one: one for one in _COLUMNS} | {"Notes": "note, notes, comment, comments, remarks"})


def find_headings(source: Source) -> Row | None:
    grids = (grid for book in possible_books(source) for grid in book.grids)
    return next(
        (row for grid in grids for row in find_header_rows(grid, ("Category", "Place"), _SPELLINGS)), None
    )


def read_prizes(source: Source) -> tuple[Prize, ...]:
    if header := find_headings(source):
        return _prizes(header)
    raise refusal("There is no row of headings with Category, Place and Amount.", source.place, _TEMPLATE)


def _prizes(header: Row) -> tuple[Prize, ...]:
    """A row without a category continues the one above, and one without conditions takes its category's."""
    prizes: dict[tuple[str, int], Prize] = {}
    first_of: dict[str, Prize] = {}
    category = ""
    for place, row in _rows(header):
        category = row.get("category", category)
        for needed, present in (
            ("Category", category),
            ("Place", "place" in row),
            ("Amount or Prize", row.keys() & {"amount", "prize"}),
        ):
            if not present:
                raise InputError(f"This prize has no {needed}.", place, "Fill it in, or empty the row.")
        first = first_of.get(category.casefold())
        prize = Prize(
            first.category if first else category,
            row["place"],
            row.get("amount", Decimal(0)),
            row.get("prize", ""),
            _conditions(category, row, first, place),
            place,
        )
        first_of.setdefault(category.casefold(), prize)
        if prizes.setdefault((prize.category, prize.position), prize) is not prize:
            message = f"{category} has place {prize.position} twice."
            raise InputError(message, place, "Give each place one row. It can hold an Amount and a Prize.")
    if not prizes:
        raise InputError("The prize sheet lists no prizes.", header.place(), "Type a row for each prize.")
    return tuple(prizes.values())


def _rows(header: Row) -> Iterator[tuple[Place, dict[str, Any]]]:
    grid = header.grid
    for index in range(header.index + 1, len(grid.rows)):
        row: dict[str, Any] = {}
        for column, cell in enumerate(grid.rows[index]):
            label, place = grid.cell(header.index, column).text, grid.place(index, column)
            heading = _SPELLINGS.get(key_of(label))
            if not (cell.text or cell.formula) or heading == "Notes":
                continue
            if heading is None:
                message = f'"{cell.text}" stands under "{label}", which is no heading of a prize sheet.'
                raise InputError(message, place, f"Use {', '.join(_COLUMNS)} or Notes.")
            if heading == "Amount" and isinstance(cell.value, float):  # as a text, 12.125 is thousands
                cell = Cell(f"{cell.value:.2f}")
            row[heading.lower().replace(" ", "_")] = Typed(cell, place).read(_COLUMNS[heading])
        if "amount" not in row and (amount := _parse_amount(row.get("prize", ""))):  # or it would count as 0
            row["amount"] = amount
            del row["prize"]
        if row:
            yield grid.place(index), row


def _conditions(category: str, row: Mapping[str, Any], first: Prize | None, place: Place) -> Conditions:
    given = {each.name: row[each.name] for each in fields(Conditions) if each.name in row}
    merged = (asdict(first.conditions) if first else {}) | given
    if merged.get("unrated") is Unrated.YES and not (merged.get("rating_under") or merged.get("rating_from")):
        if "unr" in category.casefold():
            merged["unrated"] = Unrated.ONLY
        else:
            message = f'{category} has no rating limit, so "yes" under Unrated can mean two things.'
            raise InputError(message, place, 'Write "only" if it is for unrated players, or else nothing.')
    conditions = Conditions(**merged)
    if first and conditions != first.conditions:
        message = f"This row gives {category} other conditions than its first row does."
        raise InputError(message, place, "Make them the same, or give this prize a category of its own.")
    if conditions.rating_under and (conditions.rating_from or 0) >= conditions.rating_under:
        raise InputError(f"Nobody can win {category}.", place, "Rating from must be less than Rating under.")
    if conditions.born_from and conditions.born_until and conditions.born_from > conditions.born_until:
        raise InputError(f"Nobody can win {category}.", place, "Born from must not be after Born until.")
    return conditions
