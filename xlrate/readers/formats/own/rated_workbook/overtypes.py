"""Ratings, K and results that the user typed over xlrate's."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace

from xlrate import stored
from xlrate.findings.catalogue.own_files import K_OVERTYPED, RATING_OVERTYPED, RESULT_OVERTYPED
from xlrate.model import PENDING, Finding, Game, InputError, Overtyped, Reason
from xlrate.readers.formats.own.rated_workbook.draft import Draft
from xlrate.readers.formats.own.rated_workbook.typed import OwnSheets
from xlrate.readers.formats.typed import HIGHEST_RATING, Content, K, Typed, rating_between
from xlrate.readers.reconcile.game_findings import result_text, with_uncorrected, without_settled
from xlrate.readers.words.results import parse_score
from xlrate.stored import WrittenEvent, WrittenPlayer

_RATING = rating_between(0, HIGHEST_RATING)
_SCORE = Content(parse_score, "a result", "Type 1, 0.5 or 0, or empty the cell.")


def apply_overtypes(draft: Draft, written: WrittenEvent, sheets: OwnSheets, forget: bool) -> None:
    """`forget` takes back the ratings and K. A result has nothing to go back to."""
    for player in (one for one in written.players if one.key in draft.players):
        if forget:
            draft.players[player.key] = replace(draft.players[player.key], overtyped=None)
        else:
            draft.findings += _overtype_player(draft, player, sheets)
    for index, game in enumerate(written.event.games):
        cells = sheets.score(written.white_ids[index]), sheets.score(written.black_ids[index])
        if present := draft.games[index]:
            if scores := _typed_scores(game, *cells):
                present = _set_scores(draft, index, present, scores)
            if present.overtyped:
                was = f", not {result_text(game)}" if scores and present.white == game.white else ""
                place = next((cell.place for cell in cells if cell), present.place)
                names = (draft.players[key].name for key in (present.white, present.black) if key)
                told = {"game": draft.describe(present), "result": result_text(present) + was}
                draft.findings.append(RESULT_OVERTYPED.at(place, names, **told))


def _overtype_player(draft: Draft, written: WrittenPlayer, sheets: OwnSheets) -> Iterator[Finding]:
    player = draft.players[written.key]
    name, typed = player.name, player.overtyped or Overtyped()
    rating_cell, k_cell = sheets.of_player(written.id, stored.RATING), sheets.of_player(written.id, stored.K)
    if rating_cell and _differs(rating_cell, written.rating):
        rating = rating_cell.read(_RATING) or None
        typed = typed if rating == written.rating else replace(typed, rating=rating or 0)
    # Beside the user's table a formula shows the K of Ratings, so it counts only where that one is unchanged.
    if not (k_cell and _differs(k_cell, written.k)):
        k_cell = sheets.k_beside(player, written) or k_cell
    if k_cell and _differs(k_cell, written.k):
        typed = replace(typed, k=k_cell.read(K))
    draft.players[written.key] = replace(player, overtyped=None if typed == Overtyped() else typed)
    if typed.rating is not None:
        shown = f"is rated {typed.rating:g}" if typed.rating else "counts as unrated"
        place = rating_cell.place if rating_cell else player.place
        yield RATING_OVERTYPED.at(place, [name], name=name, shown=shown + _was(typed.rating, written.rating))
    if typed.k is not None:
        place = k_cell.place if k_cell else player.place
        yield K_OVERTYPED.at(place, [name], name=name, k=f"{typed.k:g}{_was(typed.k, written.k)}")


def _was(typed: float, written: float | None) -> str:
    return f", not {written:g}" if written and written != typed else ""


def _differs(typed: Typed, written: float | None) -> bool:
    if isinstance(typed.cell.value, float) and written is not None:
        return not math.isclose(typed.cell.value, written)
    return bool(typed.cell.text or typed.cell.formula) or written is not None


def _typed_scores(game: Game, white: Typed | None, black: Typed | None) -> dict[str | None, float | None]:
    """By player; empty if the result stands. One new score settles the other side's too."""
    typed = {}
    for key, cell, written in ((game.white, white, game.white_score), (game.black, black, game.black_score)):
        follows = cell is black and game.white is not None
        if (
            cell is None
            or not _differs(cell, written)
            or (follows and (cell.cell.marks or not cell.cell.text))
        ):
            continue
        if (score := cell.read(_SCORE)) != written:
            typed[key] = score
    if black and sum(filter(None, typed.values())) > 1:
        message = "The two scores typed for this game add up to more than 1."
        raise InputError(message, black.place, "Type the result in only one of the game's two rows.")
    if len(typed) == 1 or None in typed.values():
        key, score = next(iter(typed.items()))
        other = game.black if key == game.white else game.white
        had_score = (game.black_score if key == game.white else game.white_score) is not None
        typed[other] = None if score is None or not (other or had_score) else 1 - score
    return typed


def _set_scores(draft: Draft, index: int, game: Game, scores: Mapping[str | None, float | None]) -> Game:
    white, black = scores.get(game.white), scores.get(game.black)
    settled = None if game.reason in PENDING else game.reason
    reason = game.reason or Reason.UNFINISHED if white is None and black is None else settled
    typed = replace(game, white_score=white, black_score=black, reason=reason, overtyped=True)
    draft.games[index] = with_uncorrected(typed, game)
    draft.findings = list(without_settled(draft.findings, [game], filter(None, draft.games)))
    return typed
