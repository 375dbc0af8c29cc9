"""Whose answer a motion still needs."""

from ..log.events import SeatOrHost, Voter
from ..log.proposals import Adjust, End, Pause, Proposal, Reseat, TakeBack
from ..state.game import Game, Motion
from .lateness import is_away


def awaited(game: Game, motion: Motion) -> tuple[SeatOrHost, ...]:
    made, waiting = motion.made, motion.waiting_for
    if motion.closed or decides_alone(game, made.by, made.proposal, made.motion):
        return ()
    if game.rulebook < 3:
        return waiting
    if (
        made.by == "host" and game.real_cards and game.terms.maker
    ):  # the keeper need not agree with themselves
        return tuple(each for each in waiting if each == "host" or game.member_at(each) != game.terms.maker)
    if not isinstance(made.proposal, Pause | Reseat):
        return waiting
    silent = game.turn if made.waited and game.move == motion.move else None
    present = tuple(each for each in waiting if each != "host" and each != silent and not is_away(game, each))
    if isinstance(made.proposal, Pause):
        return (*present, "host") if "host" in waiting else present
    # A seat is never given away unasked. If nobody is at the table, the first to answer decides.
    return present or (() if motion.votes else ("host",))


def decides_alone(game: Game, by: Voter, proposal: Proposal, number: int) -> bool:
    """Whether motion `number` needs nobody's yes but its mover's."""
    if by != "host":
        pause = game.pause
        after_restore = pause is not None and pause.cause == "restored" and number > pause.motions
        return after_restore and isinstance(proposal, End)
    if game.real_cards and isinstance(proposal, TakeBack) and game.rulebook > 2:
        return True  # the keeper undoes an entry of a round that is not scored yet
    return game.authority == "host" and (game.real_cards or isinstance(proposal, Adjust | Pause | End))
