"""From what each file holds to events in which every person and every game is present once."""

import datetime
from collections.abc import Iterable, Sequence
from dataclasses import replace

from xlrate.model import Event, Finding, InputError, Listing, RatingKind
from xlrate.readers.reconcile.byes import remove_bye_player
from xlrate.readers.reconcile.checks import check_round_count, checked, with_gaps_told
from xlrate.readers.reconcile.corrections.events import aim_rows, correct_events, drop_answered, group_of
from xlrate.readers.reconcile.corrections.games import correct_games
from xlrate.readers.reconcile.corrections.names import correct_names
from xlrate.readers.reconcile.corrections.rows import Corrections
from xlrate.readers.reconcile.people.keys import identify
from xlrate.readers.reconcile.same_event.files import merge_events
from xlrate.readers.reconcile.same_event.headings import name_apart
from xlrate.readers.reconcile.same_event.lists import find_events
from xlrate.readers.reconcile.same_event.rosters import attach_rosters, join_rosters, no_games, report_unused
from xlrate.readers.source import Reading, ReadOptions, Source


def assemble(
    readings: Sequence[Reading],
    corrections: Corrections,
    player_lists: Sequence[Source],
    options: ReadOptions,
) -> tuple[list[Event], Sequence[Listing]]:
    """The events in date order, and every row of the user's own player sheets."""
    readings = readings[::-1] if options.later_wins or len(readings) < 2 else sorted(readings, key=_content)
    events = [event for reading in readings for event in reading.events]
    lists = [roster for reading in readings for roster in reading.rosters if _adds(roster, reading)]
    findings = [finding for reading in readings for finding in reading.findings]
    if not events and not (lists and options.rosters):
        raise no_games(lists[0]) if lists else _nothing(findings)

    everything, verdicts, of_names = correct_names([*events, *lists], corrections.names)
    events, lists = everything[: len(events)], everything[len(events) :]
    events = list(map(check_round_count, find_events(events, verdicts)))
    named = name_apart(events)
    event_rows = aim_rows(corrections.events, named)
    events = name_apart(merge_events(events, [group_of(event, event_rows) for event in named], verdicts))
    events, lists = attach_rosters(events, lists, verdicts)
    if options.rosters:
        events += join_rosters(lists, verdicts)
    else:
        findings += map(report_unused, lists)

    findings = drop_answered(findings, events, event_rows)
    former_names = [event.name for event in events]
    events, of_events = correct_events(events, event_rows)
    order = sorted(range(len(events)), key=lambda at: events[at].start or datetime.date.max)
    events = identify([events[at] for at in order], verdicts)
    listings: Sequence[Listing] = ()
    if player_lists:
        from xlrate.readers.reconcile.people.lists import attach_lists

        events, listings = attach_lists(events, player_lists, verdicts, options)
    events = [with_gaps_told(remove_bye_player(event)) for event in events]
    events, of_games = correct_games(events, [former_names[at] for at in order], corrections)
    findings += (*of_names, *of_events, *of_games)
    return _with_findings([checked(event) for event in events], findings), listings


def _content(reading: Reading) -> list[tuple[str, ...]]:
    """An order that the files' names, and the order they were given in, have no part in."""
    return [
        (
            event.name if event.named else "",
            str(event.start),
            event.layout,
            *(f"{player.name}{[rating.value for rating in player.ratings]}" for player in event.players),
            "".join([f"{game.round}{game.white_score}" for game in event.games[:2000]]),
        )
        for event in (*reading.events, *reading.rosters)
    ]


def _nothing(findings: Sequence[Finding]) -> InputError:
    if findings:
        return InputError(findings[0].message, findings[0].place, findings[0].remedy)
    return InputError(
        "No file of results was given.", remedy="Give a crosstable, a PGN, a TRF or a game list."
    )


def _adds(roster: Event, reading: Reading) -> bool:
    """A page of results may also hold a table of mere names and points, such as a season's standings."""
    return not reading.events or any(p.ratings or p.id or p.born or p.listings for p in roster.players)


def _with_findings(events: Sequence[Event], findings: Iterable[Finding]) -> list[Event]:
    """A finding about a file goes on the file's first event."""
    first = {place.file: at for at, event in reversed(list(enumerate(events))) for place in event.places}
    added: list[list[Finding]] = [[] for _ in events]
    for finding in findings:
        added[first.get(finding.place.file, 0) if finding.place else 0].append(finding)
    return [
        replace(e, loose=False, findings=_current(e, [*e.findings, *more]))
        for e, more in zip(events, added, strict=True)
    ]


def _current(event: Event, findings: Iterable[Finding]) -> tuple[Finding, ...]:
    """Each once, though copies and rated workbooks repeat them, and none that a list has answered."""
    settled = all(
        player.known_unrated or player.listings or any(r.kind is RatingKind.FIDE for r in player.ratings)
        for player in event.players
        if player.ratings
    )
    first: dict[Finding, Finding] = {}
    kept = []
    for finding in findings:
        earlier = first.setdefault(replace(finding, place=None), finding)
        if earlier is finding or _elsewhere_in_the_file(earlier, finding):
            kept.append(finding)
    return tuple(f for f in dict.fromkeys(kept) if not (settled and f.code == "rating-may-be-national"))


def _elsewhere_in_the_file(one: Finding, other: Finding) -> bool:
    return bool(one.place and other.place and one.place != other.place and one.place.file == other.place.file)
