"""Faults that the reader of a TRF finds, and goes on after."""

from dataclasses import replace

from xlrate.findings.catalogue.crosstables import UNREADABLE_RATING
from xlrate.findings.kinds import Kind
from xlrate.model import Level

NATIONAL_IDS = Kind(
    "national-ids",
    Level.WARNING,
    "The IDs are too short for FIDE's, so they are national, and the ratings may be too.",
    "For FIDE's own ratings, give its list <add-list>.",
)
RATING_UNREADABLE = replace(UNREADABLE_RATING, code="rating-unreadable")
LINES_SKIPPED = Kind("lines-skipped", Level.NOTE, "Skipped {count} of no known record type: {lines}.")
COLUMNS_SHIFTED = Kind(
    "columns-shifted",
    Level.NOTE,
    "The columns have moved on {lines}, and are read as lined up.",
    "Other programs may refuse the file. Converting it to TRF writes it afresh.",
)
PLAYERS_MISSING = Kind(
    "players-missing",
    Level.WARNING,
    "The file says that there are {stated} players, but has lines for {found}.",
    "If it was cut short, export it again.",
)
START_UNREADABLE = Kind(
    "date-unreadable",
    Level.WARNING,
    'The start date "{text}" cannot be read.',
    "Write it as 2026/03/07, or give it <give-date>.",
)
START_AMBIGUOUS = Kind(
    "date-ambiguous",
    Level.WARNING,
    'The start date "{text}" is taken as {taken}, but could be {other}.',
    "If so, give the day <give-date>.",
)
