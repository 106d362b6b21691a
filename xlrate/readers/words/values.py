"""How people and programs spell numbers, ratings, titles and IDs."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

_DASHES = dict.fromkeys(map(ord, "‐‑‒–—―−"), "-")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u202a\u202c\u2060\ufeff"))
_PLAIN_SIGNS = _DASHES | _INVISIBLE | {ord("⁄"): "/"}
_QUARTERS = {"¼": 0.25, "½": 0.5, "¾": 0.75}
_DECIMAL = re.compile(r"[+-]?(?:\d{1,15}(?:[.,]\d{0,20})?|[.,]\d{1,20})")
_FRACTION = re.compile(r"([+-]?)(\d{0,9}) ?([¼½¾])")
_GROUPED = re.compile(r"([1-9])[.,'’ ](\d{3})(?:[.,](\d{1,2}))?")
_NOTED_RATING = re.compile(
    r"([0-9]{3,4}|0) ?(?:[p/] ?([0-9]{1,2})|- ?[0-9]{1,3}|(?:-+>|=>|→) ?[0-9]{3,4}|\[\w{1,3}\]"
    r"|\(?([a-z]{1,4}|[*?!]{1,2})\.?\)?)"
)

_ORDINAL = re.compile(r"[=#T]? ?([0-9]{1,4})(?:[.,]0+)?(?:st|nd|rd|th)?\.?(?: ?[-–/] ?[0-9]{1,4})?[.):=]?")
_LETTER = re.compile(r"[^\W\d_½]")
_NO_VALUE = frozenset(
    {"", "-", "--", "---", "----", "?", "??", "???", "????", "*", "none", "null", "nan", "n/a", "na", "n.a"}
)
_NO_RATING = _NO_VALUE | {
    *("unr", "unrated", "u", "ur", "u/r", "nr", "n/r", "not rated", "no rating", "ung", "ungraded", "new"),
    *("ug", "u/g"),
    *("0 *", "n.g", "nnnn", "ohne", "keine", "nc", "non classé", "sin elo", "s/e", "sem elo", "б/р", "нет"),
}

_TITLES = {
    "GM": "g gm igm мг гм gmi",
    "IM": "m im mi мм",
    "FM": "f fm mf мф",
    "CM": "c cm",
    "WGM": "wg wgm gmf gf жмг",
    "WIM": "wm wim mif жмм",
    "WFM": "wf wfm mff ff жмф",
    "WCM": "wc wcm",
}
_TITLE_OF = {spelling: title for title, spellings in _TITLES.items() for spelling in spellings.split()}
_SEXES = {
    **dict.fromkeys(
        ("m", "male", "man", "men", "boy", "boys", "männlich", "h", "homme", "masculino", "м", "муж"), "m"
    ),
    **dict.fromkeys(("women", "girls", "ladies"), "f"),
    **dict.fromkeys(("f", "w", "female", "woman", "girl", "weiblich", "femme", "femenino", "ж", "жен"), "f"),
}
_YES = frozenset({"yes", "y", "x", "true", "1", "ja", "j", "oui", "sí", "si", "sim", "да", "✓", "✔", "wahr"})
_NO = frozenset({"no", "n", "false", "0", "nein", "non", "não", "nee", "нет", "falsch"})
_BYE = re.compile(
    r"(?:(?:full|half|zero|[01½]|0[.,]5)[ -]?(?:point |pt )?|requested |pairing[ -]allocated )?"
    r"bye(?: ?\(?(?:[01½]|0[.,]5|half|full)\)?)?"
    r"|not paired|unpaired|no opponent|spielfrei|freilos|nicht ausgelost|exempt|exe|non apparié|descansa|"
    r"descanso|libre|no emparejado|não emparceirado|folga|riposo|vrij|oneven|pauza|wolny los|volno|"
    r"пропуск|свободен|без пары|непар|nepar|слободан|slobodan|frirond|oversidder|erőnyerő|exento|isento|"
    r"sin pareja|sin rival|vapaa|ρεπό|轮空"
)


class NotedRating(NamedTuple):
    figure: str
    games: int | None = None  # of a provisional rating
    letters: str | None = None  # in lower case


def plain_text(text: str) -> str:
    """Lower case, with one kind of dash and single spaces."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text).translate(_PLAIN_SIGNS)
        text = text.replace("Â½", "½")  # UTF-8 that a spreadsheet took for Windows-1252
    return " ".join(text.lower().split())


@lru_cache(maxsize=8192)
def is_blank(text: str) -> bool:
    """Whether the text is empty, or a filler such as "-" or "n/a"."""
    return plain_text(text).rstrip(".") in _NO_VALUE


def parse_number(text: str) -> float | None:
    """A number such as 6.5, "6,5", "8½" or "+ 3.40"; None for anything else."""
    text = plain_text(text).replace("+ ", "+").replace("- ", "-")
    if _DECIMAL.fullmatch(text):
        return float(text.replace(",", "."))
    match = _FRACTION.fullmatch(re.sub(r"(?<!\d)1/2$", "½", text))
    if match is None:
        return None
    value = int(match[2] or 0) + _QUARTERS[match[3]]
    return -value if match[1] == "-" else value


@lru_cache(maxsize=8192)
def parse_rating(text: str) -> float | None:
    """None for the ways of saying "unrated"; ValueError for what is no rating at all.

    No rating is below 10, so "1.850" and "1,850" both mean 1850.
    """
    plain = plain_text(text).removeprefix("'")
    if plain[:1] + plain[-1:] in ("()", "[]"):
        plain = plain[1:-1].strip()
    if plain.rstrip(".") in _NO_RATING:
        return None
    if grouped := _GROUPED.fullmatch(plain):
        return float(f"{grouped[1]}{grouped[2]}.{grouped[3] or 0}")
    value = float(plain.replace(",", ".")) if _DECIMAL.fullmatch(plain) else None
    if value is None or value < 0:
        raise ValueError(f"not a rating: {text!r}")
    return value or None


def split_rating(text: str) -> NotedRating:
    """Takes the notes off "1674 F", "1800P", "1641P17", "1641/17", "2200[b]" or "1850 -> 1862"."""
    noted = _NOTED_RATING.fullmatch(plain_text(text))
    if noted is None:
        return NotedRating(text)
    return NotedRating(noted[1], int(noted[2]) if noted[2] else None, noted[3])


def parse_title(text: str) -> str | None:
    """A FIDE playing title as GM, IM, FM, CM, WGM, WIM, WFM or WCM. Old one-letter forms count."""
    return _TITLE_OF.get(plain_text(text).strip(".()"))


def parse_yes(text: str) -> bool | None:
    """None for anything but a yes or a no."""
    plain = text.lower()
    return True if plain in _YES else False if plain in _NO else None


def parse_sex(text: str) -> str | None:
    """Either "m" or "f"."""
    return _SEXES.get(plain_text(text).rstrip("."))


@lru_cache(maxsize=8192)
def parse_id(text: str) -> str | None:
    """An ID without leading zeros or a spreadsheet's number formatting. None for 0 and other fillers."""
    text = " ".join(text.translate(_INVISIBLE).split()).removeprefix("'")
    if number := re.fullmatch(r"(\d+|\d{1,3}(?:[ .,'’]\d{3})+)(?:[.,]0{1,2})?", text, re.ASCII):
        return re.sub(r"\D", "", number[1]).lstrip("0") or None
    # 1.25E+07 has lost its last digits, and would make strangers one person.
    if re.fullmatch(r"-\d+|\d[.,]?\d*[eE]\+\d+", text) or not any(map(str.isdigit, text)):
        return None
    return text


@lru_cache(maxsize=8192)
def is_bye_name(text: str) -> bool:
    """Whether a name only says that there was no opponent. "Bye, Tor" is a person."""
    return _BYE.fullmatch(plain_text(text).strip("-*()[]<>., ")) is not None


def ordinal(text: str) -> int | None:
    """3 for a rank or number written as 3, "3.", "3=" or "3-5"."""
    match = _ORDINAL.fullmatch(text)
    return int(match[1]) if match else None


def has_letters(text: str) -> bool:
    return _LETTER.search(text) is not None


def parse_federation(text: str) -> str | None:
    return text.upper() if len(text) == 3 and text.isascii() and text.isalpha() else None
