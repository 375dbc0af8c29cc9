"""Motions and their votes."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from ..errors.refusals import Malformed
from ..log.events import MotionClosed, MotionMade, VoteCast
from ..words import phrase
from .cuts import with_cut
from .game import Game, Motion
from .voters import asked


def make(game: Game, event: MotionMade) -> Game:
    motion = Motion(event, game.move, game.rounds_scored, asked(game, event.by, event.proposal))
    return replace(with_cut(game, event, event.by), motions=(*game.motions, motion))


def vote(game: Game, event: VoteCast) -> Game:
    motion = _newest(game)
    waiting_for = tuple(voter for voter in motion.waiting_for if voter != event.by)
    return with_newest(with_cut(game, event, event.by), votes=(*motion.votes, event), waiting_for=waiting_for)


def close(game: Game, event: MotionClosed) -> Game:
    return with_newest(game, closed=event, waiting_for=())


def carrying_out(apply: Callable[[Game, Any], Game]) -> Callable[[Game, Any], Game]:
    """For a type of event that a motion may cause: it also counts as one of that motion's effects."""

    def counted(game: Game, event: Any) -> Game:
        game = apply(game, event)
        return game if event.motion is None else with_newest(game, effects=_newest(game).effects + 1)

    return counted


def with_newest(game: Game, **changes: Any) -> Game:
    return replace(game, motions=(*game.motions[:-1], replace(_newest(game), **changes)))


def _newest(game: Game) -> Motion:
    if not game.motions:
        raise Malformed(phrase("malformed.no_motion", seq=game.seq), "event")
    return game.motions[-1]
