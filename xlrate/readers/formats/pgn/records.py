"""What one record says, in a form small enough to hold for a whole archive."""

import datetime
import re
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from xlrate.findings.catalogue import games as kinds
from xlrate.findings.kinds import Kind
from xlrate.model import Game, Place, Reason
from xlrate.readers.formats.pgn import movetext
from xlrate.readers.formats.pgn.headings import Heading, heading_of, known, round_in_title, variant_of
from xlrate.readers.formats.pgn.scanner import RawRecord
from xlrate.readers.words.periods import Period, parse_period
from xlrate.readers.words.results import NO_RESULT, UNCLEAR, ParsedResult, parse_result
from xlrate.readers.words.rounds import ROUND_WORDS
from xlrate.readers.words.values import (
    is_bye_name,
    parse_federation,
    parse_id,
    parse_rating,
    parse_title,
    split_rating,
)

_SIDE_TAGS = ("", "Elo", "FideId", "Title", "Team", "Fed", "NationalElo", "USCF", "DWZ")
_WHITE_TAGS = tuple(f"White{tag}" for tag in _SIDE_TAGS)
_BLACK_TAGS = tuple(f"Black{tag}" for tag in _SIDE_TAGS)
_NOBODY = frozenset({"nn", "n.n.", "n.n", "n, n", "n,n", "n., n.", "unknown", "anonymous"})
_ROUND_WORD = re.compile(rf"^(?:{ROUND_WORDS})\.? ?(?=\d)|^0+(?=\d)|\.[?0]?$", re.IGNORECASE)
_NEVER_A_NAME = frozenset({"BYE", "bye", "spielfrei", "Spielfrei"})  # even where a script has added moves
_FEW_CHARACTERS = 100  # room for two moves and a remark
_REASONS = {reason.value: reason for reason in Reason}


class Side(NamedTuple):
    """One player, as one record shows them. Without a name, the player is unknown."""

    name: str
    id: str | None
    rating: float | None
    national_rating: float | None
    title: str | None
    team: str | None
    federation: str | None
    bad_rating: str | None  # text that is no rating
    is_bye: bool


_NO_SIDE = Side("", None, None, None, None, None, None, None, False)


@dataclass(slots=True)
class Record:
    game: Game  # with the players' names for keys
    white: Side
    black: Side
    fault: tuple[Kind, str] | None  # with the text at fault
    loose_date: str | None  # the Date tag, if it does not start with the year
    variant: str | None  # None for standard chess


def read_record(raw: RawRecord, file: str, *, keep_moves: bool) -> tuple[Heading, Record]:
    get = raw.tags.get
    white, black = _side(*map(get, _WHITE_TAGS)), _side(*map(get, _BLACK_TAGS))
    heading, plies = heading_of(raw.tags, white.name, black.name), movetext.plies(raw.movetext)
    result, fault = _result(get("Result", ""), movetext.result(raw.movetext, moved=plies > 0))
    if plies < 2 or white.name in _NEVER_A_NAME or black.name in _NEVER_A_NAME:
        if bye := _find_bye(raw, white, black, result):
            (white, result), black, fault = bye, _NO_SIDE, None
        elif _is_marked_forfeit(raw, result):
            result = result._replace(reason=Reason.FORFEIT)
    elif not (result.reason or fault or heading.online) and _has_token_moves(raw):
        fault = kinds.MAY_BE_FORFEIT, ""
    reason, stated = _find_reason(result, bool(white.name and black.name), get("GameStatus"))
    date, period, loose_date = _when(get("Date"), get("UTCDate"))
    files = movetext.files(raw.movetext) if plies else b""
    game = Game(
        white.name or None,
        black.name or None,
        result.white,
        result.black,
        _round(get("Round"), None if "GameStatus" in raw.tags else get("Event")),
        reason,
        get("Colours") != "unknown",
        date,
        get("Board") or None,
        white.rating,
        black.rating,
        pgn=raw.tidy() if keep_moves else None,
        place=Place(file, raw.line),
        plies=None if reason or stated else plies,
        moves_mark=movetext.mark(files),
        stated=stated,
        time=get("UTCTime") or get("EndTime") or get("Time"),
        period=period,
        move_files=files,
    )
    variant = variant_of(get("Variant"), get("FEN"))
    return heading, Record(game, white, black, fault, loose_date, variant)


def _find_reason(result: ParsedResult, has_names: bool, status: str | None) -> tuple[Reason | None, bool]:
    """And whether it is stated. `xlrate convert` writes a status where the record would be misjudged."""
    reason = result.reason or (None if has_names else Reason.UNKNOWN_OPPONENT)
    scored = result.white is not None
    if (
        not status
        or reason is Reason.BYE
        or (scored and status in (Reason.UNFINISHED, Reason.UNCLEAR_RESULT))
    ):
        return reason, False  # a result that was typed in afterwards counts
    if status == "played" and scored and has_names:
        return None, True
    return _REASONS.get(status, reason), status in _REASONS


@lru_cache(maxsize=65536)
def _side(
    name: str | None,
    elo: str | None,
    fide_id: str | None,
    title: str | None,
    team: str | None,
    federation: str | None,
    national: str | None,
    uscf: str | None,
    dwz: str | None,
) -> Side:
    name = known(name) or ""
    fide_id = parse_id(fide_id) if fide_id else None
    rating, bad_rating = _rating(elo)
    return Side(
        "" if name.lower().rstrip(", ") in _NOBODY else name,
        fide_id if fide_id and fide_id.isdigit() else None,
        rating,
        _rating(national or uscf or dwz)[0],
        parse_title(title) if title else None,
        known(team),
        parse_federation(federation or ""),
        bad_rating,
        is_bye_name(name),
    )


def _rating(text: str | None) -> tuple[float | None, str | None]:
    try:
        return parse_rating(text) if text else None, None
    except ValueError:
        noted = split_rating(text or "")
        provisional = noted.games or noted.letters in ("p", "?")
        return (parse_rating(noted.figure), None) if provisional else (None, text)


@lru_cache(maxsize=8192)
def _round(tag: str | None, title: str | None) -> str | None:
    return known(_ROUND_WORD.sub("", known(tag) or "")) or round_in_title(title)


@lru_cache(maxsize=8192)
def _when(tag: str | None, utc_tag: str | None) -> tuple[datetime.date | None, Period | None, str | None]:
    """The day; or else the month or year; and the tag, if it does not start with the year."""
    when = parse_period(tag) or parse_period(utc_tag)
    date = when.date if when else None
    is_loose = tag and re.match(r"[0-9]{1,2}[-/ ]|[0-9]{2}\.[0-9]{2}\.[0-9]{2}$", tag)
    return date, None if date else when, tag if is_loose else None


@lru_cache(maxsize=256)
def _result(tag: str, closing: ParsedResult | None) -> tuple[ParsedResult, tuple[Kind, str] | None]:
    """The Result tag counts. The token after the moves only fills in for it."""
    tagged = parse_result(tag) if tag else NO_RESULT
    if tagged is None:
        return UNCLEAR, (kinds.NOT_A_RESULT, tag)
    if closing is None or closing.white is None or closing[:2] == tagged[:2]:
        return tagged, None
    if tagged.white is None:
        return closing, (kinds.RESULT_FROM_MOVES, tag) if tag else None
    return tagged, (kinds.TAG_AGAINST_MOVES, spelled(closing.white, closing.black))


def spelled(white: float | None, black: float | None) -> str:
    if white is None or black is None:
        return "*"
    return "-".join("1/2" if score == 0.5 else f"{score:g}" for score in (white, black))


def _has_token_moves(raw: RawRecord) -> bool:
    """Some enter a move or two for a forfeit, because their program refuses a game without any."""
    if len(raw.movetext) >= _FEW_CHARACTERS or "GameStatus" in raw.tags:
        return False
    ending = raw.tags.get("Termination", "").lower()
    marked = ending == "unplayed" or movetext.mentions_forfeit(f"{ending} {raw.movetext}")
    return marked and len(movetext.moves(raw.movetext)) <= 4


def _find_bye(
    raw: RawRecord, white: Side, black: Side, result: ParsedResult
) -> tuple[Side, ParsedResult] | None:
    is_marked = raw.tags.get("Termination", "").lower() == "bye"
    absent = [side.is_bye or (is_marked and not side.name) for side in (white, black)]
    if not any(absent):
        return None
    side, score = (black, result.black) if absent[0] else (white, result.white)
    if score is None and raw.tags.get("Result") in ("1", "0"):
        score = float(raw.tags["Result"])
    return _NO_SIDE if all(absent) else side, ParsedResult(score, None, Reason.BYE)


def _is_marked_forfeit(raw: RawRecord, result: ParsedResult) -> bool:
    """An unmarked game without moves is judged beside the others of its event."""
    ending = raw.tags.get("Termination", "").lower()
    marked = ending == "abandoned" or movetext.mentions_forfeit(f"{ending} {raw.movetext}")
    return result.reason is None and (ending == "unplayed" or (marked and result.white != result.black))
