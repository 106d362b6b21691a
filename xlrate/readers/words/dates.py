"""How people and programs spell dates."""

import datetime
import re
from collections.abc import Iterable
from functools import lru_cache

_MONTH_NAMES = (
    "january januar jänner janvier enero janeiro gennaio januari gener января январь",
    "february februar février fevrier febrero fevereiro febbraio februari febrer февраля февраль",
    "march märz maerz marz mrz mars marzo março maart mrt marts marca marta maret martie március марта",
    "april avril abril aprile aprilie április апреля апрель",
    "may mai mayo maio maggio mei maig maj maja mayıs мая май",
    "june juni juin junio junho juna junija giugno juny июня июнь",
    "july juli juillet julio julho jula julija luglio juliol июля июль",
    "august août aout agosto augustus augusti augusztus августа",
    "september septembre septiembre setiembre setembro settembre setembre septembrie сентября сентябрь",
    "october oktober octobre octubre outubro ottobre octombrie október октября октябрь",
    "november novembre noviembre novembro ноября ноябрь",
    "december dezember décembre decembre diciembre dezembro dicembre decembrie декабря декабрь",
)
# Any beginning of a name will do. "jui" is no month, and neither is "Junior".
_MONTHS = {
    name[:length]: month
    for month, names in enumerate(_MONTH_NAMES, 1)
    for name in names.split()
    for length in range(3, len(name) + 1)
    if name[:length] != "jui"
}
# These begin no other words, so any ending will do: "februára", "oktobra", or a slip of the pen.
_MONTH_STEMS = {
    stem: month
    for month, stems in {
        1: "janu janv",
        2: "febr febu февр",
        4: "april апрел април",
        8: "augus",
        9: "septe septm септ",
        10: "octob okto окто",
        11: "novem ноемв",
        12: "decem dezem декем",
    }.items()
    for stem in stems.split()
}
_TIME = re.compile(
    r"(?:t|,? +(?:at )?)\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)? ?(?:[ap]m)? ?(?:z|utc|[+-][\d:]+)?$"
)
_WEEKDAY = re.compile(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? +")
_FIGURES = re.compile(r"(\d{1,4}) ?([-./ ]) ?(\d{1,2}) ?\2 ?(\d{1,4})\.?")
_COMPACT = re.compile(r"((?:19|20)\d\d)(\d\d)(\d\d)")
_MONTH_IN_WORDS = re.compile(r"(?<![a-z])([a-z]{3,9})[ _.-]?((?:20)?\d\d)(?!\d)", re.I)
_MONTH_IN_FIGURES = re.compile(r"(?<!\d)(20\d\d)[./_-]?(0[1-9]|1[0-2])(?!\d)")
YEAR = re.compile(r"(?<![0-9])(?:19|20)[0-9]{2}(?![0-9])")
_FILLERS = {"st", "nd", "rd", "th", "of", "de", "er", "г", "года"}
_LAST_SHORT_YEAR = 49  # 49 is 2049, and 50 is 1950


def month_number(word: str) -> int | None:
    """3 for "March", "MAR" or "März"."""
    word = word.lower()
    return _MONTHS.get(word) or _MONTH_STEMS.get(word[:4]) or _MONTH_STEMS.get(word[:5])


def full_year(year: int) -> int:
    """A year of two figures gets its century."""
    if year >= 100:
        return year
    return year + (2000 if year <= _LAST_SHORT_YEAR else 1900)


@lru_cache(maxsize=8192)
def parse_date(text: str, *, day_first: bool | None = None) -> datetime.date | None:
    """A whole date, in figures or words; a time of day after it is dropped.

    01.02.2026 is 1 February. 01/02/2026 and 01-02-2026 can be read two ways, and give None unless
    `day_first` says which.
    """
    if len(text) > 60:
        return None
    plain = _WEEKDAY.sub("", _TIME.sub("", " ".join(text.lower().split())))
    if match := _COMPACT.fullmatch(plain):
        return _date(int(match[1]), int(match[2]), int(match[3]))
    match = _FIGURES.fullmatch(plain)
    if match is None:
        return _date_in_words(plain)
    first, second, last = int(match[1]), int(match[3]), int(match[4])
    if len(match[1]) == 4:
        return _date(first, second, last)
    if len(match[4]) not in (2, 4):
        return None
    by_day, by_month = _date(full_year(last), second, first), _date(full_year(last), first, second)
    if by_day is None or by_month is None or by_day == by_month:
        return by_day or by_month
    if day_first is None:
        return by_day if match[2] == "." else None
    return by_day if day_first else by_month


def parse_birth(text: str, date: datetime.date | None = None) -> tuple[int | None, datetime.date | None]:
    """The year, and the whole date where that is certain. `date` is what the text's column makes of it."""
    date = date or parse_date(text)
    if year := YEAR.search(re.sub(r"^([12])[.,\s](?=\d{3}$)", r"\1", text)):
        return int(year[0]), date
    if date and date > datetime.date.today():  # a year of two figures that belongs to the last century
        return date.year - 100, None
    return date.year if date else None, date


def month_in(text: str) -> datetime.date | None:
    """From "MAR26", "standard_sep26frl" or "list-2026-03"."""
    for word, year in _MONTH_IN_WORDS.findall(text):
        if month := month_number(word):
            return datetime.date(full_year(int(year)), month, 1)
    match = _MONTH_IN_FIGURES.search(text)
    return datetime.date(int(match[1]), int(match[2]), 1) if match else None


def is_ambiguous_date(text: str) -> bool:
    """Whether only the order of day and month keeps the text from being read."""
    return parse_date(text) is None and parse_date(text, day_first=True) is not None


def day_comes_first(texts: Iterable[str]) -> bool | None:
    """The order that a column's dates prove, as 25/03/2026 does. None if they prove neither, or both."""
    orders = set()
    for text in texts:
        match = _FIGURES.match(text.strip())
        date = parse_date(text)
        if match and date and len(match[1]) < 4 and date.day > 12:
            orders.add(int(match[1]) == date.day)
    return orders.pop() if len(orders) == 1 else None


def _date_in_words(plain: str) -> datetime.date | None:
    words = [word for word in re.findall(r"[^\W\d_]+", plain) if word not in _FILLERS]
    numbers = re.findall(r"\d+", plain)
    month = month_number(words[0]) if len(words) == 1 else None
    if month is None or len(numbers) != 2:
        return None
    day, year = reversed(numbers) if len(numbers[0]) == 4 else numbers
    return _date(full_year(int(year)), month, int(day)) if len(year) in (2, 4) else None


def _date(year: int, month: int, day: int) -> datetime.date | None:
    if not 1000 <= year <= 2999 or day > 31:
        return None
    try:
        return datetime.date(year, month, day)
    except ValueError:
        return None
