"""What a table settles among itself: somebody moves, and the others agree."""

from ..errors.decoding import checked
from ..errors.refusals import Malformed, Refusal, out_of_range
from ..errors.user_text import check_text
from ..log.events import Event, GameResumed, MotionMade, SeatOrHost, VoteCast, Voter
from ..log.proposals import Adjust, Correct, End, Pause, Proposal, Reseat, TakeBack
from ..log.signing import UNSIGNED, Signing
from ..state.game import Game, Motion
from ..state.voters import answer_of, asked, may_vote
from ..words import phrase
from .adjustments import MAX_REASON, check_change, check_room
from .carrying import closed, moves_to_take_back
from .real_cards import check_correction
from .referee import with_consequences
from .seats import existing, is_absent
from .signatures import signed

MAX_MOTIONS = 50
MOTION_HOURS = 24
WITNESSES = 2
"""How many other persons must agree to give a seat away, where one of them alone could gain by it."""


def propose(
    game: Game,
    by: Voter,
    proposal: Proposal,
    reason: str | None = None,
    *,
    late: bool = False,
    signing: Signing = UNSIGNED,
) -> list[Event]:
    """Make a motion. With nobody to ask it is carried at once. `late` is as for `hand_over`."""
    by, proposal = checked(by, Voter, "by"), checked(proposal, Proposal)
    if isinstance(proposal, Reseat) != (by in ("invite", "member")):
        raise Refusal("forbidden", "who_moves")
    if isinstance(by, int) and by not in game.persons:
        raise Refusal("forbidden", "who_moves")
    if isinstance(proposal, Adjust):
        changes = (
            check_change(game, change, f"changes[{index}].") for index, change in enumerate(proposal.changes)
        )
        proposal = Adjust(tuple(changes))
    if reason is not None or isinstance(proposal, Adjust):
        check_text(reason or "", "reason", MAX_REASON)
    made = MotionMade(len(game.motions) + 1, by, proposal, reason)
    if game.status != "running" and not isinstance(proposal, Adjust | Correct):
        raise Refusal("game_not_running")
    if game.motion:
        raise Refusal("motion_open")
    if sum(_allowance(motion.made) == _allowance(made) for motion in game.motions) >= MAX_MOTIONS:
        raise Refusal("too_many_motions", limit=MAX_MOTIONS)
    _check(game, by, proposal, late)
    return with_consequences(game, signed(game, made, signing))


def vote(game: Game, motion: int, by: Voter, agree: bool, *, signing: Signing = UNSIGNED) -> list[Event]:
    """Answer a motion. No events if that answer was given already."""
    found, by, agree = _numbered(game, motion), checked(by, Voter, "by"), checked(agree, bool, "agree")
    if not may_vote(game, found, by):
        raise Refusal("forbidden", "no_vote")
    if answer_of(found, by) == agree:
        return []
    if found.closed:
        raise Refusal("motion_closed")
    return with_consequences(game, signed(game, VoteCast(motion, by, agree), signing))


def lapse(game: Game) -> list[Event]:
    """Close the open motion because its `MOTION_HOURS` have passed, which only the caller's clock can tell."""
    return [closed(game.motion, "lapsed")] if game.motion else []


def resume(game: Game, by: SeatOrHost) -> list[Event]:
    """End a pause. No events if there is none."""
    resumed = GameResumed(checked(by, SeatOrHost, "by"))
    if by not in ("host", *game.persons):
        raise Refusal("forbidden", "who_moves")
    return [resumed] if game.paused else []


def _check(game: Game, by: Voter, proposal: Proposal, late: bool) -> None:
    match proposal:
        case Adjust():
            check_room(game, proposal.changes)
        case TakeBack() if proposal.move not in moves_to_take_back(game, by):
            raise Refusal("cannot_take_back")
        case Pause() if game.paused:
            raise Refusal("game_paused")
        case End() if not game.rounds_scored:
            raise Refusal("round_not_scored", "nothing_scored")
        case Reseat():
            _check_reseat(game, by, proposal, late)
        case Correct():
            check_correction(game, proposal)


def _check_reseat(game: Game, by: Voter, proposal: Reseat, late: bool) -> None:
    seat = existing(game, proposal.seat)
    if seat not in game.persons or not (game.bot_at(seat) or is_absent(game, seat, late)):
        raise Refusal("forbidden", "seat_not_lost")
    if by == "member" and game.member_at(seat) is None:
        raise Refusal("forbidden", "seat_not_lost")
    if (game.terms.stake or game.authority == "table") and len(asked(game, by, proposal)) < WITNESSES:
        raise Refusal("forbidden", "too_few_witnesses")


def _allowance(made: MotionMade) -> object:
    """Whose count a motion goes on. A member asks only for their own seat, so the seat stands for them."""
    return (made.by, made.proposal) if made.by == "member" else made.by


def _numbered(game: Game, motion: int) -> Motion:
    if not game.motions:
        raise Malformed(phrase("malformed.no_motion", seq=game.seq), "motion")
    if not 1 <= checked(motion, int, "motion") <= len(game.motions):
        raise out_of_range("motion", 1, len(game.motions))
    return game.motions[motion - 1]
