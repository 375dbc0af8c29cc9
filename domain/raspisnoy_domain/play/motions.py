"""What a table settles among itself: somebody moves, and the others agree."""

from collections.abc import Iterable

from ..errors.decoding import checked
from ..errors.refusals import Malformed, Refusal, out_of_range
from ..errors.user_text import check_text
from ..log.events import Event, MotionMade, SeatOrHost, VoteCast, Voter
from ..log.proposals import Adjust, Amend, Correct, End, Pause, Proposal, Reseat, TakeBack
from ..log.signing import UNSIGNED, Signing
from ..state.game import Game, Motion
from ..state.voters import answer_of, may_vote
from ..words import phrase
from . import pauses
from .adjustments import MAX_REASON, check_change, check_room
from .carrying import closed, moves_to_take_back
from .lateness import is_long, patience
from .lost_seats import check_reseat, contested
from .real_cards import MAX_KEEPERS_MOTIONS, check_amendment, check_correction
from .referee import with_consequences
from .rights import may, standing_of
from .seats import existing
from .signatures import signed
from .votes import awaited, decides_alone

MAX_MOTIONS = 50
MOTION_HOURS = 24

Rescoring = Adjust | Correct
"""The motions that change a score which stands."""


def propose(
    game: Game,
    by: Voter,
    proposal: Proposal,
    reason: str | None = None,
    *,
    late: bool = False,
    waited: int = 0,
    signing: Signing = UNSIGNED,
) -> list[Event]:
    """Make a motion. With nobody to ask it is carried at once.

    `waited` is for how many seconds the seat on turn has kept the table waiting, and `late` is as for `hand_over`.
    """
    by, proposal = checked(by, Voter, "by"), checked(proposal, Proposal)
    is_seated = by in game.persons or not isinstance(by, int)
    if not (
        is_seated and may(game, "reseat" if isinstance(proposal, Reseat) else "propose", [standing_of(by)])
    ):
        raise Refusal("forbidden", "who_moves")
    _check_may_agree(game, by, proposal)
    if isinstance(proposal, Adjust):
        changes = (
            check_change(game, change, f"changes[{index}].") for index, change in enumerate(proposal.changes)
        )
        proposal = Adjust(tuple(changes))
    if reason is not None or isinstance(proposal, Adjust):
        check_text(reason or "", "reason", MAX_REASON)
    waited = (
        _long_wait(game, by, max(waited, late * patience(game)))
        if isinstance(proposal, Pause | Reseat)
        else 0
    )
    made = MotionMade(len(game.motions) + 1, by, proposal, reason, (game.rulebook > 2 and waited) or None)
    if game.status != "running" and not isinstance(proposal, Rescoring | Amend):
        raise Refusal("game_not_running")
    _check_room_for(game, made)
    _check(game, made, waited)
    return with_consequences(game, signed(game, made, signing))


def vote(game: Game, motion: int, by: Voter, agree: bool, *, signing: Signing = UNSIGNED) -> list[Event]:
    """Answer a motion. No events if that answer was given already."""
    found, by, agree = _numbered(game, motion), checked(by, Voter, "by"), checked(agree, bool, "agree")
    proposal = found.made.proposal
    if not (may_vote(game, found, by) or by in awaited(game, found)):
        raise Refusal("forbidden", "no_vote")
    if answer_of(found, by) == agree:
        return []
    if found.closed:
        raise Refusal("motion_closed")
    if agree:
        _check_may_agree(game, by, proposal)
    if agree and isinstance(proposal, Reseat) and by == proposal.seat and game.rulebook > 2:
        raise Refusal("forbidden", "no_vote")
    return with_consequences(game, signed(game, VoteCast(motion, by, agree), signing))


def vote_for(game: Game, motion: int, seats: Iterable[int], agree: bool) -> list[Event]:
    """A club's admin answers a correction in the place of those of these members' seats that it waits for.

    Only the caller can tell that this is the admin, and who has left. No events if it waits for none of them.
    """
    found = _numbered(game, motion)
    for_seats = tuple(
        seat for seat in sorted(set(seats)) if seat in awaited(game, found) and game.member_at(seat)
    )
    if not (for_seats and isinstance(found.made.proposal, Rescoring)):
        return []
    return with_consequences(game, VoteCast(motion, "host", agree, for_seats))


def contest(game: Game, motion: int) -> list[Event]:
    """The token that a provisional `reseat` displaced objects, and has its seat again."""
    return with_consequences(game, contested(game, motion))


def lapse(game: Game) -> list[Event]:
    """Close the open motion because its `MOTION_HOURS` have passed, which only the caller's clock can tell."""
    return [closed(game.motion, "lapsed")] if game.motion else []


def resume(game: Game, by: SeatOrHost) -> list[Event]:
    """End a pause or, after a restore, agree to that. No events if there is none."""
    event = pauses.resumed(game, by)
    return with_consequences(game, event) if event else []


def after_restore(game: Game) -> list[Event]:
    """Pause a game that has come back from a backup, if its coming deals may have been seen."""
    event = pauses.restored(game)
    return with_consequences(game, event) if event else []


def _check_may_agree(game: Game, by: Voter, proposal: Proposal) -> None:
    if isinstance(proposal, Rescoring) and game.is_provisional(by):
        raise Refusal("forbidden", "provisional_seat")


def _long_wait(game: Game, by: Voter, waited: int) -> int:
    """No time runs in a pause, and whoever asks is not keeping the table waiting."""
    waited = game.pause.waited if game.pause else waited
    return waited if is_long(game, waited) and game.turn not in (None, by) and not game.real_cards else 0


def _check_room_for(game: Game, made: MotionMade) -> None:
    """Nobody can keep another from their seat, or from an end that is theirs to call, by holding a motion open."""
    proposal, open_motion = made.proposal, game.motion
    ends_alone = isinstance(proposal, End) and decides_alone(game, made.by, proposal, made.motion)
    if open_motion:
        is_first_claim = isinstance(proposal, Reseat) and not isinstance(open_motion.made.proposal, Reseat)
        if not (is_first_claim or (ends_alone and made.by != "host")):
            raise Refusal("motion_open")
    limit = MAX_KEEPERS_MOTIONS if game.real_cards and made.by == "host" else MAX_MOTIONS
    if not ends_alone and sum(_allowance(each.made) == _allowance(made) for each in game.motions) >= limit:
        raise Refusal("too_many_motions", limit=limit)


def _check(game: Game, made: MotionMade, waited: int) -> None:
    is_restored = game.pause is not None and game.pause.cause == "restored"
    match proposal := made.proposal:
        case Adjust():
            check_room(game, proposal.changes)
        case TakeBack() if proposal.move not in moves_to_take_back(game, made.by):
            raise Refusal("cannot_take_back")
        case Pause() if game.paused:
            raise Refusal("game_paused")
        case End() if not (game.rounds_scored or (is_restored and made.by != "host")):
            raise Refusal("round_not_scored", "nothing_scored")
        case Reseat():
            check_reseat(game, made.by, existing(game, proposal.seat), waited)
        case Correct():
            check_correction(game, proposal)
        case Amend():
            check_amendment(game, proposal.stake, proposal.dealer)


def _allowance(made: MotionMade) -> object:
    """Whose count a motion goes on. A member asks only for their own seat, so the seat stands for them."""
    if made.by == "member" and isinstance(made.proposal, Reseat):
        return made.by, made.proposal.seat
    return made.by


def _numbered(game: Game, motion: int) -> Motion:
    if not game.motions:
        raise Malformed(phrase("malformed.no_motion", seq=game.seq), "motion")
    if not 1 <= checked(motion, int, "motion") <= len(game.motions):
        raise out_of_range("motion", 1, len(game.motions))
    return game.motions[motion - 1]
