"""The whole way from files to events: expand, recognise, transcribe, reconcile."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from xlrate.model import Event, Listing
from xlrate.readers.batch import transcribe_files
from xlrate.readers.containers.archives import Item, expand_all
from xlrate.readers.formats.own.corrections import read_corrections
from xlrate.readers.recognise import sort_files
from xlrate.readers.reconcile.assemble import assemble
from xlrate.readers.reconcile.corrections.players import correct_players
from xlrate.readers.reconcile.corrections.rows import Corrections, TypedRow
from xlrate.readers.source import ReadOptions


@dataclass(frozen=True, slots=True)
class Inputs:
    events: list[Event]
    listings: tuple[Listing, ...] = ()  # every row of the user's own player sheets
    corrections: tuple[TypedRow, ...] = ()


def read_events(
    files: Sequence[Item],
    players: Sequence[Item],
    corrections: Sequence[Item],
    options: ReadOptions,
    typed: Corrections | None = None,
) -> Inputs:
    # Folders and archives become files, which are recognised by their content.
    sources = sort_files(expand_all(files), expand_all(players), expand_all(corrections))
    rows = sum(map(read_corrections, sources.corrections), Corrections()) + (typed or Corrections())

    # Each file's reader says what the file says, and where. What it leaves unread is named.
    readings, lists = transcribe_files(sources, rows.tables, options)

    # Only then is it decided who is who, which records are one game, and which games are one event.
    events, own = assemble(readings, rows, lists, options)

    side_files = tuple(source.name for source in (*lists, *sources.corrections))
    events = _apply_name(correct_players(events, rows), options.name)
    events = [replace(event, side_files=side_files) for event in events]
    return Inputs(events, tuple(own), rows.typed)


def _apply_name(events: list[Event], name: str | None) -> list[Event]:
    """Several events keep their own names after it, as sections do."""
    if not (name := " ".join((name or "").split())):
        return events
    return [replace(one, name=f"{name}, {one.name}" if events[1:] else name, named=True) for one in events]
