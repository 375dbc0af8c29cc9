"""Who has a say in a motion."""

from ..log.events import SeatOrHost, Voter
from ..log.proposals import Pause, Proposal, Reseat
from .game import Game, Motion


def asked(game: Game, by: Voter, proposal: Proposal) -> tuple[SeatOrHost, ...]:
    """Those to whom a new motion is put. The mover's own yes goes without saying."""
    seats = [seat for seat in game.persons if seat != by]
    if isinstance(proposal, Pause | Reseat):
        seats = [seat for seat in seats if not game.bot_at(seat)]
    if isinstance(proposal, Reseat):
        return tuple(seat for seat in seats if seat != proposal.seat) or ("host",)
    # Real cards do not wait for a kept seat. The host speaks for it, or the first to sit down would decide alone.
    return (*seats, "host") if by != "host" and any(game.kept) else tuple(seats)


def may_vote(game: Game, motion: Motion, by: Voter) -> bool:
    """A person who is not waited for may still say no, and so may the mover."""
    return by in (*game.persons, motion.made.by, *motion.waiting_for, *(vote.by for vote in motion.votes))


def answer_of(motion: Motion, by: Voter) -> bool | None:
    """What they said last; None if nothing."""
    answers = [vote.agree for vote in motion.votes if vote.by == by]
    return answers[-1] if answers else True if by == motion.made.by else None
