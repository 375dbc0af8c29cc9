"""Motions and their votes."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from ..errors.refusals import Malformed
from ..log.events import MotionClosed, MotionMade, VoteCast
from ..words import phrase
from .by_seat import put
from .cuts import with_cut
from .game import Game, Motion
from .pauses import acted
from .voters import asked


def make(game: Game, event: MotionMade) -> Game:
    motion = Motion(event, game.move, game.rounds_scored, asked(game, event.by, event.proposal))
    return replace(_after_act(game, event), motions=(*game.motions, motion))


def vote(game: Game, event: VoteCast) -> Game:
    motion, answered = numbered(game, event.motion), (event.by, *(event.for_seats or ()))
    waiting_for = tuple(voter for voter in motion.waiting_for if voter not in answered)
    return changed(_after_act(game, event), motion, votes=(*motion.votes, event), waiting_for=waiting_for)


def close(game: Game, event: MotionClosed) -> Game:
    return changed(game, numbered(game, event.motion), closed=event, waiting_for=())


def carrying_out(apply: Callable[[Game, Any], Game]) -> Callable[[Game, Any], Game]:
    """For a type of event that a motion may cause: it also counts as one of that motion's effects."""

    def counted(game: Game, event: Any) -> Game:
        if not event.motion:
            return apply(game, event)
        motion = numbered(game, event.motion)
        return changed(apply(game, event), motion, effects=motion.effects + 1)

    return counted


def changed(game: Game, motion: Motion, **changes: Any) -> Game:
    return replace(game, motions=put(game.motions, motion.made.motion - 1, replace(motion, **changes)))


def numbered(game: Game, number: int) -> Motion:
    if not 1 <= number <= len(game.motions):
        raise Malformed(phrase("malformed.no_motion", seq=game.seq), "event")
    return game.motions[number - 1]


def _after_act(game: Game, act: MotionMade | VoteCast) -> Game:
    return acted(with_cut(game, act, act.by), act.by)
