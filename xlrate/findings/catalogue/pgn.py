"""What only a PGN can have wrong."""

from xlrate.findings.kinds import Kind
from xlrate.model import Level

NAMELESS_GAMES = Kind(
    "game-without-players",
    Level.ERROR,
    "Left out: {games} with neither player named, at or after line {lines}.",
    "Give each game its White, Black and Result tags.",
)
MOVES_CHECKED = Kind("moves-checked", Level.NOTE, "Replayed {games}, and found {faults}.")
ILLEGAL_MOVE = Kind(
    "illegal-move",
    Level.WARNING,
    "{game}: {text}",
    "Compare it with the scoresheet. The result still counts.",
)
RESULT_AGAINST_MOVES = Kind(
    "result-contradicts-moves", Level.ERROR, "{game}: {text}", "Give the right result <correct-game>."
)
