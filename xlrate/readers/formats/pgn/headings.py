"""What a record says about its event."""

import re
from collections.abc import Mapping
from functools import lru_cache
from pathlib import PurePath
from typing import NamedTuple

from xlrate.model import Event, Pairing, Place, Pool, TimeControl
from xlrate.readers.words.clocks import parse_time_control
from xlrate.readers.words.pairings import pairing_named
from xlrate.readers.words.periods import parse_period
from xlrate.readers.words.rounds import split_round

_TAGS = (
    *("EventDate", "EventEndDate", "EventType", "EventRounds", "EventCountry", "ChiefArbiter", "Section"),
    "TimeControl",
)
_FILLERS = frozenset({"", "?", "??", "-", "--", "?,?", "?, ?"})
# One part of a big broadcast.
_BOARDS = re.compile(r" ?[|,:(-] ?boards [0-9]+ ?(?:[-–] ?[0-9]+|\+)\)?$", re.IGNORECASE)
_SERVER = re.compile(
    r"lichess\.org|chess\.com|chess24|playchess|freechess|chessclub\.com|chessarena|tornelo|\bFICS\b|\bICC\b",
    re.IGNORECASE,
)
_RELAY = re.compile(r"/(?:study|broadcast|events?)/")
_HOST = re.compile(r"(?:https?://)(?:www\.)?([^/ ]*)")
_STANDARD = re.compile(
    r"(?:standard|std|normal|orthodox|classic(?:al)?|fromposition|blitz|rapid|none)?(?:chess)?"
)
_RANDOM = re.compile(r"960|fisc?herr?andom|freestyle|9lx")
_USUAL_START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR"
_SHUFFLED_START = re.compile(r"([rnbqk]{8})/pppppppp/8/8/8/8/PPPPPPPP/(?i:\1) w")
CHESS960 = "Chess960"


class Heading(NamedTuple):
    """The records that agree in all of it are handed over together."""

    name: str
    site: str
    on_server: bool  # exported by the site where it was played, with that site's ratings
    online: bool
    tags: tuple[str | None, ...]  # the values of `_TAGS`


def known(text: str | None) -> str | None:
    return None if text is None or text in _FILLERS else text


def round_in_title(title: str | None) -> str | None:
    """For a Lichess study, whose events are named "Round 3: White - Black"."""
    return (split_round(title).round or split_round(title.rpartition(":")[0]).round) if title else None


def heading_of(tags: Mapping[str, str], white: str, black: str) -> Heading:
    name, site = tags.get("BroadcastName") or tags.get("Event", ""), tags.get("Site", "")
    if "GameStatus" not in tags:  # xlrate itself writes the event's own name
        if "WhiteTeam" in tags and _is_fixture(name, tags["WhiteTeam"], tags.get("BlackTeam", "")):
            name = ""
        if ":" in name or " - " in name:
            name = _without_chapter(name, tags.get("StudyName"), white, black)
        name = _without_boards(name)
    on_server = False
    if _is_server(site):
        accounts = not any(mark in white + black for mark in " ,")
        on_server = "WhiteRatingDiff" in tags or (accounts and not _RELAY.search(site))
    if link := site.startswith("http") and _HOST.match(site):
        site = link[1] if on_server else ""  # a link to the one game, not a place
    online = on_server or site.endswith(" INT") or tags.get("Mode", "").upper() in ("ICS", "ONLINE")
    return Heading(name, site, on_server, online, tuple(map(tags.get, _TAGS)))


@lru_cache(maxsize=1024)
def _is_fixture(name: str, one: str, other: str) -> bool:
    """Leagues' sites name each match after its two teams, and the league itself nowhere."""
    return any(name in (f"{one}{dash}{other}", f"{other}{dash}{one}") for dash in ("-", " - ", " – "))


def _without_chapter(name: str, study: str | None, white: str, black: str) -> str:
    """A name for each game, as in "Club Cup: Arno - Bex", without the game's part."""
    if study and name.startswith(f"{study}: "):
        return study
    event, colon, chapter = name.rpartition(":")
    if white and black and white.partition(",")[0] in chapter and black.partition(",")[0] in chapter:
        return event if colon or chapter == f"{white} - {black}" else name
    return event if event and not split_round(event).event and " - " in chapter else name


@lru_cache(maxsize=1024)
def _without_boards(name: str) -> str:
    return _BOARDS.sub("", name)


@lru_cache(maxsize=1024)
def _is_server(site: str) -> bool:
    return _SERVER.search(site) is not None and not site.endswith(" INT")


def _start_position(fen: str) -> str | None:
    if not known(fen) or fen.split()[:2] in ([_USUAL_START, "w"], [_USUAL_START], ["startpos"]):
        return None
    return CHESS960 if _SHUFFLED_START.match(fen) else "a set-up position"


def describe_event(heading: Heading, place: Place) -> Event:
    """Without its players and games."""
    first, last, kind, rounds, federation, arbiter, section, clock = map(known, heading.tags)
    name, kind = known(heading.name) or "", (kind or "").lower()
    start, end = parse_period(first), parse_period(last)
    by_chessbase = Pairing.ROUND_ROBIN if "tourn" in kind else None
    if section and section.lower() not in name.lower().split():
        name = f"{name}, {section}".removeprefix(", ")
    control = parse_time_control(clock, seconds=heading.on_server) if clock else None
    if "armageddon" in name.lower():
        control = TimeControl(clock or "Armageddon", control.minutes if control else None, unequal=True)
    return Event(
        name or PurePath(place.file).stem,
        (),
        (),
        layout="PGN",
        named=bool(name),
        start=start and start.first,
        end=end and end.date,
        pool=next((pool for pool in Pool if f"({pool})" in kind or (clock or "").lower() == pool), None),
        time_control=control,
        pairing=pairing_named(kind) or by_chessbase,
        rounds=int(rounds) or None if rounds and re.fullmatch("[0-9]{1,3}", rounds) else None,
        site=known(heading.site),
        federation=federation,
        arbiter=arbiter,
        online=heading.online,
        places=(place,),
        loose=True,
        period=None if start is None or start.date else start,
    )


@lru_cache(maxsize=1024)
def variant_of(tag: str | None, fen: str | None) -> str | None:
    """None for standard chess."""
    plain = (known(tag) or "").lower().replace(" ", "")
    if _STANDARD.fullmatch(plain):
        return _start_position(fen or "")
    return CHESS960 if _RANDOM.search(plain) else tag
