"""A cell with its place. Where somebody typed it to be followed, it is understood, or else refused."""

import math
from collections.abc import Callable, Mapping
from typing import Generic, NamedTuple, TypeVar

from xlrate.model import InputError, Place, Pool
from xlrate.readers.containers.grids.building import ERROR
from xlrate.readers.containers.grids.grid import EMPTY, Cell
from xlrate.readers.words.dates import parse_date
from xlrate.readers.words.headers import Meaning
from xlrate.readers.words.list_headers import pool_named
from xlrate.readers.words.values import parse_number, parse_rating

T = TypeVar("T")

HIGHEST_RATING = 4000
_HIGHEST_K = 1000


class Content(NamedTuple, Generic[T]):
    """What a cell may hold. For any other text, `parse` gives None or raises ValueError."""

    parse: Callable[[str], T | None]
    what: str
    remedy: str


def rating_between(lowest: float, highest: float) -> Content[float]:
    """Each way of saying "unrated" gives 0."""

    def parse(text: str) -> float | None:
        rating = parse_rating(text) or 0
        return rating if not rating or lowest <= rating <= highest else None

    return Content(parse, "a rating", "Type a number such as 1850, or 0 for an unrated player.")


def _parse_k(text: str) -> float | None:
    k = parse_number(text)
    return k if k and 0 < k <= _HIGHEST_K else None


TEXT = Content(str, "a value", "Type one, or empty the cell.")
RATING = rating_between(0, math.inf)
K = Content(_parse_k, "a K", "Type a positive number, such as 10, 20 or 40.")
DATE = Content(parse_date, "a clear date", "Write it as year-month-day, such as 2026-03-07.")
POOL = Content(pool_named, "a pool", f"Write one of: {', '.join(Pool)}.")


class Typed(NamedTuple):
    cell: Cell
    place: Place

    @property
    def text(self) -> str:
        return self.cell.text

    def require_result(self) -> None:
        """A formula that was saved without one would pass for an empty cell."""
        if self.cell.formula:
            message = f"This is the formula {self.cell.formula[:60]}, and its result is not stored."
            remedy = "Open the file in Excel or LibreOffice and save it, or type the value itself."
            raise InputError(message, self.place, remedy)

    def read(self, content: Content[T]) -> T | None:
        """None for an empty cell."""
        self.require_result()
        if not self.text:
            return None
        try:
            value = None if self.cell.marks == ERROR else content.parse(self.text)
        except ValueError:
            value = None
        if value is None:
            raise InputError(f'"{self.text[:40]}" is not {content.what}.', self.place, content.remedy)
        return value


NOTHING = Typed(EMPTY, Place(""))
Details = Mapping[Meaning, Typed]
