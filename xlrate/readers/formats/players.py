"""One player from the fields that a row, a line or a card has for them, whatever the format."""

from xlrate.findings.catalogue.crosstables import UNREADABLE_RATING
from xlrate.findings.kinds import Kind
from xlrate.model import Finding, Player, PrintedRating, RatingKind
from xlrate.readers.formats.typed import NOTHING, Details
from xlrate.readers.words.dates import parse_birth
from xlrate.readers.words.headers import Meaning
from xlrate.readers.words.values import (
    ordinal,
    parse_federation,
    parse_id,
    parse_number,
    parse_rating,
    parse_sex,
    parse_title,
    split_rating,
)

_KINDS = {
    Meaning.FIDE_RATING: RatingKind.FIDE,
    Meaning.RATING: RatingKind.PLAIN,
    Meaning.NATIONAL_RATING: RatingKind.NATIONAL,
}
MARKED_KINDS = {
    **dict.fromkeys(("f", "fide"), RatingKind.FIDE),
    **dict.fromkeys(("n", "r", "nat", "dwz", "ecf", "uscf"), RatingKind.NATIONAL),  # R: rapide
    **dict.fromkeys(("e", "est"), RatingKind.ESTIMATED),
}


def read_player(
    key: str, name: str, details: Details, findings: list[Finding], unreadable: Kind = UNREADABLE_RATING
) -> Player:
    def text(meaning: Meaning) -> str:
        return details.get(meaning, NOTHING).text

    ratings, known_unrated, games = _read_ratings(details, name, findings, unreadable)
    born, birthday = parse_birth(text(Meaning.BORN))
    k = parse_number(text(Meaning.K))
    return Player(
        key,
        name,
        id=parse_id(text(Meaning.ID)),
        national_id=parse_id(text(Meaning.NATIONAL_ID)),
        ratings=ratings,
        known_unrated=known_unrated,
        k=k if k and 0 < k <= 100 else None,
        games=games,
        title=parse_title(text(Meaning.TITLE)),
        federation=parse_federation(text(Meaning.FEDERATION)),
        club=text(Meaning.CLUB) or None,
        team=text(Meaning.TEAM).strip("-") or None,
        board=ordinal(text(Meaning.BOARD)) if Meaning.TEAM in details else None,
        sex=parse_sex(text(Meaning.SEX)),
        born=born,
        birthday=birthday,
        category=text(Meaning.CATEGORY) or None,
        number=ordinal(text(Meaning.START_NUMBER)),
        rank=ordinal(text(Meaning.RANK)),
        points=points_in(text(Meaning.POINTS)),
        place=details[Meaning.NAME].place,
    )


def points_in(text: str) -> float | None:
    """Also from "4½/7"."""
    points = parse_number(text)
    return parse_number(text.partition("/")[0]) if points is None else points


def _read_ratings(
    details: Details, name: str, findings: list[Finding], unreadable: Kind
) -> tuple[tuple[PrintedRating, ...], bool, int | None]:
    """The ratings, whether the fields show that there is no FIDE one, and a provisional rating's games."""
    ratings, known_unrated, games = [], False, None
    stated = details.get(Meaning.RATING_KIND, NOTHING).text.lower()
    for meaning, kind in _KINDS.items():
        if (typed := details.get(meaning)) is None:
            continue
        typed.require_result()
        text, provisional, letters = split_rating(typed.text)
        games = provisional or games
        if letters and kind is RatingKind.PLAIN:
            kind = MARKED_KINDS.get(letters, kind)
            known_unrated |= kind in (RatingKind.NATIONAL, RatingKind.ESTIMATED)
        if stated and kind is RatingKind.PLAIN and stated in list(RatingKind):
            kind = RatingKind(stated)
        try:
            value = parse_rating(text)
        except ValueError:
            findings.append(unreadable.at(typed.place, [name], name=name, text=text))
            continue
        if value is None:
            known_unrated |= kind is RatingKind.FIDE
        else:
            ratings.append(PrintedRating(value, kind, typed.place))
    return tuple(ratings), known_unrated, games
