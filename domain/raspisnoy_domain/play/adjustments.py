"""Points added to a scored round by hand."""

from collections.abc import Sequence

from ..errors.decoding import checked
from ..errors.refusals import Malformed, Refusal, out_of_range
from ..errors.user_text import check_text
from ..log.events import Event, ScoreAdjusted
from ..log.proposals import ScoreChange
from ..rules.halves import tidy
from ..state.game import Game
from ..words import phrase
from .rights import require

MAX_REASON = 500
MAX_ADJUSTMENT = 10_000
MAX_ADJUSTMENTS = 100


def adjust(
    game: Game, round: int, seat: int, points: float, reason: str, *, by_admin: bool = False
) -> list[Event]:
    """The host, or the club's admin, adds points to a scored round, also after the game's end."""
    require(game, "adjust", "host", "admin" if by_admin else "host")
    change = check_change(game, checked(ScoreChange(round, seat, points), ScoreChange))
    check_text(reason, "reason", MAX_REASON)
    check_room(game, [change])
    return [
        ScoreAdjusted(
            round, seat, change.points, reason, by="admin" if by_admin and game.terms.club else None
        )
    ]


def check_change(game: Game, change: ScoreChange, path: str = "") -> ScoreChange:
    """The change as a log holds it. `path` leads to it in the request."""
    if not 0 <= change.seat < game.players:
        raise out_of_range(f"{path}seat", 0, game.players - 1)
    if not 1 <= change.round <= len(game.schedule):
        raise out_of_range(f"{path}round", 1, len(game.schedule))
    if not 0 < abs(change.points) <= MAX_ADJUSTMENT or change.points * 2 % 1:
        raise Malformed(phrase("malformed.points", most=MAX_ADJUSTMENT), f"{path}points")
    return ScoreChange(change.round, change.seat, tidy(change.points))


def check_room(game: Game, changes: Sequence[ScoreChange]) -> None:
    if any(change.round > game.rounds_scored for change in changes):
        raise Refusal("round_not_scored")
    if len(game.adjustments) + len(changes) > MAX_ADJUSTMENTS:
        raise Refusal("too_many_adjustments", limit=MAX_ADJUSTMENTS)
