"""What every reader takes, and what it gives back."""

import io
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import BinaryIO, NamedTuple

from xlrate.model import Event, Finding, Place


@dataclass(frozen=True, slots=True)
class Source:
    """A named file, on disk, in memory or inside a zip. Each `open()` starts a new stream."""

    name: str
    open: Callable[[], BinaryIO]
    size: int
    encoding: str | None = None  # of a text, once that is settled

    @classmethod
    def of_bytes(cls, name: str, data: bytes) -> "Source":
        return cls(name, lambda: io.BytesIO(data), len(data))

    @property
    def place(self) -> Place:
        return Place(self.name)

    def read(self, limit: int = -1) -> bytes:
        with self.open() as stream:
            return stream.read(limit)

    def chunks(self, size: int) -> Iterator[bytes]:
        with self.open() as stream:
            while chunk := stream.read(size):
                yield chunk


def _ignore_progress(task: str, done: int, total: int) -> None:
    """Nobody is watching."""


Progress = Callable[[str, int, int], None]


@dataclass(frozen=True, slots=True, kw_only=True)
class ReadChoices:
    """What a user may say about reading. Each is a keyword of every function that reads, and an option."""

    sheet: str | None = None
    range: str | None = None  # such as "B4:M40"
    columns: Mapping[str, str] = field(default_factory=dict)  # meaning to letters: {"name": "C"}
    name: str | None = None  # of the event
    encoding: str | None = None  # of the texts that are not Unicode
    check_moves: bool = False
    skip_unreadable: bool = False
    forget: Collection[str] = ()  # of what a rated workbook remembers: any of `stored.FORGETTABLE`
    fetch_list: bool = False  # the API does that, and hands over the lists as files


@dataclass(frozen=True, slots=True, kw_only=True)
class ReadOptions(ReadChoices):
    """The user's choices, and what the command needs besides."""

    keep_moves: bool = False
    later_wins: bool = False  # of two files that disagree, where neither is trusted more
    rosters: bool = False  # a list of players that belongs to no event is an event without games
    as_report: bool = False  # for `check`: a TRF's form is held to the letter, and no ID is trusted
    progress: Progress = _ignore_progress


class Aside(StrEnum):
    """Why something that looks like a result is no game."""

    TOTAL = "total"
    REPEAT = "repeat"
    OWN = "written by xlrate"


class SetAside(NamedTuple):
    place: Place  # a cell, a row, a sheet or the file
    why: Aside


@dataclass(frozen=True, slots=True)
class Reading:
    """All that one file holds."""

    events: tuple[Event, ...] = ()
    rosters: tuple[Event, ...] = ()  # players without games: a start list, standings, a rating report
    findings: tuple[Finding, ...] = ()  # about the file rather than one of its events
    set_aside: tuple[SetAside, ...] = field(default=(), compare=False)

    @classmethod
    def of(cls, found: Sequence[Event]) -> "Reading":
        rosters = tuple(event for event in found if event.players and not event.games)
        return cls(tuple(event for event in found if event.games), rosters)

    def __add__(self, other: "Reading") -> "Reading":
        return Reading(
            self.events + other.events,
            self.rosters + other.rosters,
            self.findings + other.findings,
            self.set_aside + other.set_aside,
        )
