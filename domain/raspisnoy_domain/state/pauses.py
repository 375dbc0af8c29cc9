"""Pauses, and the excuse of whoever asked for one."""

from msgspec.structs import replace

from ..log.events import GamePaused, GameResumed, Voter
from .absence import Excuse, Standstill
from .game import Game


def pause(game: Game, event: GamePaused) -> Game:
    if game.pause and event.agreed_by is not None:
        return replace(game, pause=replace(game.pause, agreed=(*game.pause.agreed, event.agreed_by)))
    standstill = Standstill(cause=event.cause, motions=len(game.motions))
    if not 0 < event.motion <= len(game.motions):
        return replace(game, paused=True, pause=standstill, resumed_by=None)
    motion = game.motions[event.motion - 1]
    by, answered = motion.made.by, [vote.by for vote in motion.votes]
    still_away = motion.move == game.move and game.turn not in (by, *answered)
    standstill = replace(standstill, by=by, waited=(still_away and motion.made.waited) or 0)
    excuse = Excuse(by, event.at) if isinstance(by, int) else None
    return replace(game, paused=True, pause=standstill, excuse=excuse, resumed_by=None)


def resume(game: Game, event: GameResumed) -> Game:
    was_voted = game.pause and not game.pause.cause
    return replace(
        acted(game, event.by), paused=False, pause=None, resumed_by=event.by if was_voted else None
    )


def acted(game: Game, by: Voter | None) -> Game:
    """After somebody's act. They are back if they were excused or awaited, and a pause's end is news until then."""
    if game.pause and game.pause.waited and by == game.turn:
        game = replace(game, pause=replace(game.pause, waited=0))
    if game.excuse and game.excuse.seat != by:
        return game
    return replace(game, excuse=None, resumed_by=None)
