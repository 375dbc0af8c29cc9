"""All the claims as one verdict, which says first what is not proved."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import get_args

from raspisnoy_domain.state.game import Game
from raspisnoy_domain.words.phrasebook import Phrase

from ....words import phrase
from .claim import Case, Claim, ClaimStatus
from .consent import consents, imposed
from .fair_deal import fair_deal
from .own_acts import own_acts

_WEAKEST_FIRST: tuple[ClaimStatus, ...] = get_args(ClaimStatus)


def claims_of_persons(case: Case, *, sound: bool) -> Iterator[Claim]:
    """A record that is not `sound` proves nothing about anybody."""
    persons = case.game.persons
    of_each = (check(case, seat) for check in (own_acts, fair_deal) for seat in persons)
    claims = [*imposed(case), *of_each, *consents(case)]
    return iter(claims) if sound else (_in_unsound_record(case, claim) for claim in claims)


def in_order(claims: Iterable[Claim]) -> list[Claim]:
    return sorted(claims, key=lambda claim: _WEAKEST_FIRST.index(claim.status))


def summary(claims: Sequence[Claim], game: Game | None, *, ok: bool) -> Phrase:
    counts = Counter(claim.status for claim in claims)
    if not ok:
        return phrase("claims.summary.not_sound")
    if counts["proved"] == len(claims):
        return phrase("claims.summary.all_proved")
    tally = [
        phrase(f"claims.tally.{status}", count=counts[status]) for status in _WEAKEST_FIRST if counts[status]
    ]
    said = phrase("claims.summary.not_all_proved", tally=tally)
    if game and game.disputed and game.status != "abandoned":
        return phrase("claims.summary.disputed", count=len(game.disputed), rounds=game.disputed, rest=said)
    return said


def _in_unsound_record(case: Case, claim: Claim) -> Claim:
    assert claim.seat is not None
    forged = [act.event.seq for act in case.acts_of(claim.seat) if act.is_forged]
    if forged and claim.claim == "own_acts":
        return case.claim("own_acts", claim.seat, "false", "own_acts.forged", forged[0], count=len(forged))
    return case.claim(claim.claim, claim.seat, "unproved", f"{claim.claim}.not_sound", claim.seq)
