"""How a motion ends, and what a carried one does."""

from typing import Literal

from ..log.events import (
    BidPlaced,
    Event,
    GameAbandoned,
    GamePaused,
    MotionClosed,
    MoveTakenBack,
    ScoreAdjusted,
    SeatMove,
    TermsAmended,
    Voter,
)
from ..log.proposals import Adjust, Amend, Correct, End, Pause, Reseat, TakeBack, kind_of
from ..state.game import Game, Motion
from .adjustments import MAX_ADJUSTMENTS
from .lost_seats import is_back, lacks_witnesses, reclaimed
from .real_cards import corrected
from .seeds import disclosed_seed
from .settlement import finished
from .votes import awaited


def due_from_motions(game: Game) -> Event | None:
    """The verdict on the newest motion, or else the next of its effects. One that it has overtaken goes first."""
    motion = game.motions[-1]
    if motion.closed:
        return _effect(game, motion)
    if len(game.motions) > 1 and (due := _giving_way(game, game.motions[-2], motion)):
        return due
    proposal = motion.made.proposal
    is_not_lost = isinstance(proposal, Reseat) and is_back(game, motion, proposal.seat)
    if is_not_lost or any(not vote.agree for vote in motion.votes):
        return closed(motion, "rejected")
    if _has_lapsed(game, motion):
        return closed(motion, "lapsed")
    return None if awaited(game, motion) else closed(motion, "carried")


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


def _giving_way(game: Game, motion: Motion, urgent: Motion) -> Event | None:
    """A pause that waited only for the lost seat goes ahead. Any other motion lapses."""
    if motion.closed:
        return _effect(game, motion)
    asked = urgent.made.proposal
    if isinstance(motion.made.proposal, Pause) and isinstance(asked, Reseat):
        return closed(motion, "carried" if awaited(game, motion) == (asked.seat,) else "lapsed")
    return closed(motion, "lapsed")


def _has_lapsed(game: Game, motion: Motion) -> bool:
    """No vote can be saved for a better moment."""
    if game.pause and game.pause.cause == "restored" and motion.made.motion <= game.pause.motions:
        return True  # it may have been decided after the backup
    match proposal := motion.made.proposal:
        case Adjust():
            return len(game.adjustments) + len(proposal.changes) > MAX_ADJUSTMENTS
        case Correct():
            return False
        case Amend():
            return proposal.dealer is not None and (game.over or game.move > motion.move)
        case TakeBack():
            unwilled = ("bot", "timeout") if game.rulebook > 2 else ("bot",)
            moved_on = game.last_move and game.move > motion.move and game.last_move.by not in unwilled
            return bool(moved_on) or proposal.move not in moves_to_take_back(game, motion.made.by)
        case Pause() if game.paused:
            return (
                True  # or it would take the place of the service's own pause, which not just anybody may lift
            )
        case Pause() | End():
            return game.over or game.rounds_scored > motion.rounds_scored
        case Reseat():
            return game.over or (not awaited(game, motion) and lacks_witnesses(game, motion, proposal.seat))


def _effect(game: Game, motion: Motion) -> Event | None:
    number, proposal = motion.made.motion, motion.made.proposal
    effects = len(proposal.changes) if isinstance(proposal, Adjust) else 1
    if motion.status != "carried" or motion.effects >= effects:
        return None
    match proposal:
        case Adjust():
            change, reason = proposal.changes[motion.effects], motion.made.reason or ""
            by_admin = any(vote.for_seats for vote in motion.votes)
            return ScoreAdjusted(
                change.round, change.seat, change.points, reason, number, "admin" if by_admin else None
            )
        case TakeBack():
            return MoveTakenBack(number, game.move + 1, proposal.move)
        case Pause():
            return GamePaused(number)
        case End() if not game.rounds_scored:  # only after a restore
            return None if game.over else GameAbandoned(disclosed_seed(game), "operator")
        case End():
            return finished(game, number, disclosed_seed(game))
        case Reseat():
            return reclaimed(game, motion, proposal.seat)
        case Correct():
            return corrected(game, number, proposal)
        case Amend():
            return TermsAmended(number, proposal.stake, proposal.dealer)
