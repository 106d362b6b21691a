"""Players from their `001` lines, with what the team and national lines add."""

from collections.abc import Mapping
from dataclasses import replace

from xlrate.findings.catalogue import trf as kinds
from xlrate.model import Finding, Place, Player, RatingKind
from xlrate.readers.containers.grids.grid import Cell
from xlrate.readers.formats.players import read_player
from xlrate.readers.formats.trf.player_lines import PlayerLine
from xlrate.readers.formats.trf.teams import Member
from xlrate.readers.formats.typed import Typed
from xlrate.readers.words.dates import YEAR
from xlrate.readers.words.headers import Meaning
from xlrate.readers.words.values import parse_id

# FIDE's IDs start at 100,000. A file with several shorter ones has put national IDs in their place.
_FIDE_ID_DIGITS = 6
_RATING_COLUMN = 49


def read_players(
    lines: list[PlayerLine],
    members: Mapping[int, Member],
    national: Mapping[int, tuple[str, Place]],
    *,
    on_server: bool,
) -> tuple[list[Player], list[Finding]]:
    ids = [found for line in lines if (found := parse_id(line.id))]
    are_national = sum(len(each) < _FIDE_ID_DIGITS for each in ids) * 2 > len(ids)
    findings = [kinds.NATIONAL_IDS.at(lines[0].place._replace(column=58))] if are_national else []
    players = []
    for line in lines:
        is_fide = (parse_id(line.id) or "").isdigit() and not are_national
        second, second_place = national.get(line.number, ("", line.place))
        texts = {
            Meaning.NAME: line.name,
            Meaning.START_NUMBER: str(line.number),
            Meaning.ID: line.id if is_fide else "",
            Meaning.NATIONAL_ID: parse_id(second[57:68]) or ("" if is_fide else line.id),
            Meaning.RATING_KIND: RatingKind.ONLINE if on_server else "",
            Meaning.TITLE: line.title,
            Meaning.FEDERATION: line.federation,
            Meaning.SEX: line.sex,
            Meaning.BORN: line.birth if YEAR.search(line.birth) else "",  # else the year may come first
            Meaning.RANK: line.rank.lstrip("0"),
            Meaning.POINTS: line.points,
        }
        details = {meaning: Typed(Cell(text), line.place) for meaning, text in texts.items()} | {
            Meaning.RATING: Typed(Cell(line.rating), line.place._replace(column=_RATING_COLUMN)),
            Meaning.NATIONAL_RATING: Typed(Cell(second[48:52]), second_place._replace(column=_RATING_COLUMN)),
        }
        name = line.name or f"Number {line.number}"
        player = read_player(str(line.number), name, details, findings, kinds.RATING_UNREADABLE)
        players.append(
            replace(player, **members[line.number]._asdict()) if line.number in members else player
        )
    return players, findings
