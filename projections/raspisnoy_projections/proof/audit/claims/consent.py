"""Did each person agree to what binds them?"""

from collections.abc import Iterator, Sequence
from typing import Literal, TypeAlias

from raspisnoy_domain.log.events import (
    Event,
    GameAbandoned,
    MotionMade,
    ScoreAdjusted,
    SeatContested,
    VoteCast,
)
from raspisnoy_domain.log.proposals import kind_of
from raspisnoy_domain.play.settlement import settle
from raspisnoy_domain.rules.halves import Points
from raspisnoy_domain.state.game import Game, Motion
from raspisnoy_domain.words.phrasebook import Phrase

from ....words import phrase
from ..signatures import OwnAct
from .claim import Case, Claim

Backing: TypeAlias = Literal["not_asked", "admin", "creator", "unsigned", "reseated", "signed"]
"""What stands behind a seat's yes."""


def consents(case: Case) -> Iterator[Claim]:
    for motion in case.game.motions:
        if motion.status == "carried":
            yield from (_consent(case, motion, seat) for seat in case.game.persons)


def imposed(case: Case) -> Iterator[Claim]:
    """What changed the result with no vote. Nobody signs such an event, so the operator can add one at will."""
    for event in case.log:
        if words := _imposition(case.game, event):
            for seat in case.game.persons:
                facts = _objection(case, event, seat) if isinstance(event, SeatContested) else {}
                yield case.claim("consent", seat, "unproved", f"consent.{words}", event.seq, **facts)


def backing(case: Case, motion: Motion, seat: int) -> Backing:
    yes = _yes(case, motion, seat)
    if yes is None:
        return "admin" if any(seat in (vote.for_seats or ()) for vote in motion.votes) else "not_asked"
    if _creator_had_token(case, seat):
        return "creator"
    if yes.signer is None:
        return "unsigned"
    return "signed" if yes.signer in (case.seatings[seat].key, *case.vouched) else "reseated"


def _imposition(game: Game, event: Event) -> str | None:
    match event:
        case ScoreAdjusted(motion=None):
            return "admin_alone" if event.by else "host_alone"
        case SeatContested() if event.disputed:
            return "objection"
        case GameAbandoned() if game.rounds_scored:
            return "abandoned"
    return None


def _objection(case: Case, event: SeatContested, seat: int) -> dict[str, object]:
    game = case.game
    return {
        "objector": case.names[event.seat],
        "count": len(event.disputed),
        "rounds": event.disputed,
        "with_them": _standing(game, game.totals, seat),
        "without": _standing(game, game.undisputed_totals, seat),
    }


def _standing(game: Game, totals: Sequence[Points], seat: int) -> Phrase:
    money = settle(totals, game.terms.stake, game.rules) if game.status == "finished" else None
    words = "claims.standing.money" if money else "claims.standing.points"
    return phrase(words, points=totals[seat], money=money and money[seat])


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
