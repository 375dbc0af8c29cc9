"""Did each person agree to what binds them?"""

from collections.abc import Iterator
from typing import Literal, TypeAlias

from raspisnoy_domain.log.events import MotionMade, ScoreAdjusted, VoteCast
from raspisnoy_domain.log.proposals import kind_of
from raspisnoy_domain.state.game import Motion

from ....words import phrase
from ..signatures import OwnAct
from .claim import Case, Claim

Backing: TypeAlias = Literal["not_asked", "admin", "creator", "unsigned", "reseated", "signed"]
"""What stands behind a seat's yes."""


def consents(case: Case) -> Iterator[Claim]:
    persons = case.game.persons
    for motion in case.game.motions:
        if motion.status == "carried":
            yield from (_consent(case, motion, seat) for seat in persons)
    for event in case.log:
        if isinstance(event, ScoreAdjusted) and event.motion is None:
            words = "consent.admin_alone" if event.by else "consent.host_alone"
            yield from (case.claim("consent", seat, "unproved", words, event.seq) for seat in persons)


def backing(case: Case, motion: Motion, seat: int) -> Backing:
    yes = _yes(case, motion, seat)
    if yes is None:
        return "admin" if any(seat in (vote.for_seats or ()) for vote in motion.votes) else "not_asked"
    if _creator_had_token(case, seat):
        return "creator"
    if yes.signer is None:
        return "unsigned"
    return "signed" if yes.signer in (case.seatings[seat].key, *case.vouched) else "reseated"


def _consent(case: Case, motion: Motion, seat: int) -> Claim:
    made, behind, yes = motion.made, backing(case, motion, seat), _yes(case, motion, seat)
    request = phrase(f"claims.requests.{kind_of(made.proposal)}", motion=made.motion)
    status = case.standing(yes.signer) if yes and behind == "signed" else "unproved"
    return case.claim("consent", seat, status, f"consent.{behind}", made.seq, request=request)


def _yes(case: Case, motion: Motion, seat: int) -> OwnAct | None:
    """The mover's yes is the motion itself."""
    said: list[MotionMade | VoteCast] = [motion.made, *motion.votes]
    own = [event.seq for event in said if event.by == seat]
    return case.act_at(own[-1]) if own else None


def _creator_had_token(case: Case, seat: int) -> bool:
    """Whoever names several seats gets all their tokens. If just one of them has a key, that is their own."""
    named = {each: player for each, player in enumerate(case.game.seats) if player and player.by == "creator"}
    with_keys = [each for each in named if case.seatings[each].key]
    return seat in named and len(named) > 1 and with_keys != [seat]
