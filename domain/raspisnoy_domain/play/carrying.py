"""How a motion ends, and what a carried one does."""

from typing import Literal

from ..log.events import (
    BidPlaced,
    Event,
    GamePaused,
    MotionClosed,
    MoveTakenBack,
    ScoreAdjusted,
    SeatMove,
    SeatReclaimed,
    Voter,
)
from ..log.proposals import Adjust, Correct, End, Pause, Reseat, TakeBack, kind_of
from ..state.game import Game, Motion
from .adjustments import MAX_ADJUSTMENTS
from .real_cards import corrected
from .seeds import disclosed_seed
from .settlement import finished


def due_from_motion(game: Game, motion: Motion) -> Event | None:
    """The verdict on the newest motion, or else the next of its effects."""
    if motion.closed:
        return _effect(game, motion) if motion.status == "carried" else None
    if any(not vote.agree for vote in motion.votes) or _seat_is_not_lost(game, motion):
        return closed(motion, "rejected")
    if _has_lapsed(game, motion):
        return closed(motion, "lapsed")
    return None if motion.waiting_for else closed(motion, "carried")


def closed(motion: Motion, status: Literal["carried", "rejected", "lapsed"]) -> MotionClosed:
    return MotionClosed(motion.made.motion, kind_of(motion.made.proposal), status)


def moves_to_take_back(game: Game, by: Voter) -> list[int]:
    """A seat's own moves in the round in play, and the timer's for it; with real cards, for the host, all."""
    round_ = game.round
    if round_ is None or game.status != "running":
        return []
    return [
        move.move
        for move in round_.history
        if isinstance(move, SeatMove)
        and ((move.seat == by and move.by != "bot") or (by == "host" and game.real_cards))
        and not (isinstance(move, BidPlaced) and round_.kind == "blind" and round_.dealt)
    ]


def _has_lapsed(game: Game, motion: Motion) -> bool:
    """No vote can be saved for a better moment."""
    match proposal := motion.made.proposal:
        case Adjust():
            return len(game.adjustments) + len(proposal.changes) > MAX_ADJUSTMENTS
        case Correct():
            return False
        case TakeBack():
            moved_on = game.last_move and game.move > motion.move and game.last_move.by != "bot"
            return bool(moved_on) or proposal.move not in moves_to_take_back(game, motion.made.by)
        case Pause() | End():
            return game.over or game.rounds_scored > motion.rounds_scored
        case Reseat():
            return game.over


def _seat_is_not_lost(game: Game, motion: Motion) -> bool:
    """The seat that somebody asks for has just moved by itself."""
    proposal, last = motion.made.proposal, game.last_move
    if not (isinstance(proposal, Reseat) and isinstance(last, SeatMove)):
        return False
    return last.move > motion.move and (last.seat, last.by) == (proposal.seat, "player")


def _effect(game: Game, motion: Motion) -> Event | None:
    number, proposal = motion.made.motion, motion.made.proposal
    if motion.effects >= (len(proposal.changes) if isinstance(proposal, Adjust) else 1):
        return None
    match proposal:
        case Adjust():
            change = proposal.changes[motion.effects]
            return ScoreAdjusted(change.round, change.seat, change.points, motion.made.reason or "", number)
        case TakeBack():
            return MoveTakenBack(number, game.move + 1, proposal.move)
        case Pause():
            return GamePaused(number)
        case End():
            return finished(game, number, disclosed_seed(game))
        case Reseat():
            return SeatReclaimed(number, proposal.seat)
        case Correct():
            return corrected(game, number, proposal)
