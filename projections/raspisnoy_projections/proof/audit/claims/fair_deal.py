"""Could anybody have chosen a person's deals?

Not if the shuffle took in something of theirs that nobody knew until all its other inputs were fixed.
"""

from functools import lru_cache, partial

from raspisnoy_domain.log.events import SeatTaken
from raspisnoy_domain.rules.options import Rules, has_bids
from raspisnoy_domain.rules.schedule import ScheduledRound
from raspisnoy_domain.rules.scoring import score
from raspisnoy_domain.state.game import Game

from .claim import Case, Claim

MOST_FOR_ROUND_1 = 0.25
"""The share of the points at stake that the one round without a cut may carry."""
LEAST_ENTROPY_DIGITS = 32
"""Fewer could be guessed."""


def fair_deal(case: Case, seat: int) -> Claim:
    claim, game = partial(case.claim, "fair_deal", seat), case.game
    if reason := _no_secret_deal(game):
        return claim("unproved", f"fair_deal.{reason}")
    # Whoever holds a pledge back after seeing the other cuts has had the choice of two sets of deals.
    held_back = [
        case.names[other]
        for other, (player, cut) in enumerate(zip(game.seats, game.cuts, strict=True))
        if player and player.pledge and not cut
    ]
    if held_back:
        return claim("unproved", "fair_deal.held_back", others=held_back)
    seating = case.seatings[seat]
    joined_last = _joined_last(case, seating)
    # The operator could put other entropy in the seat's. A client discloses its cut only if that is its own.
    has_cut = any(act.event.cut and act.signer and act.signer == seating.key for act in case.acts_of(seat))
    if joined_last and seating.entropy in case.entropies:
        return claim("proved", "fair_deal.joined_last")
    if not has_cut:
        return claim("unproved", "fair_deal.whose_entropy" if joined_last else "fair_deal.no_cut")
    if joined_last:
        return claim(case.standing(seating.key), "fair_deal.joined_last")
    if (share := share_of_round_1(game)) > MOST_FOR_ROUND_1:
        return claim("unproved", "fair_deal.heavy_round_1", percent=round(100 * share))
    return claim(case.standing(seating.key), "fair_deal.holds")


def share_of_round_1(game: Game) -> float:
    """Of all that a seat could gain or lose in the rounds that count. A bonus hangs on its row's first round."""
    first = whole = 0.0
    for number in _counting(game):
        planned = game.schedule[number - 1]
        swing = _swing(planned, game.rules)
        first += swing * (number == 1) + planned.bonus * (planned.bonus_from == 1)
        whole += swing + planned.bonus
    return first / (whole or 1)


def _counting(game: Game) -> list[int]:
    return [number for number in range(1, game.rounds_scored + 1) if number not in game.disputed]


@lru_cache(maxsize=256)
def _swing(planned: ScheduledRound, rules: Rules) -> float:
    tricks = range(planned.cards + 1)
    points = [
        score(planned.kind, planned.cards, bid, taken, rules, planned.multiplier).points
        for bid in (tricks if has_bids(planned.kind) else [None])
        for taken in tricks
    ]
    return max(points) - min(points)


def _no_secret_deal(game: Game) -> str | None:
    if game.real_cards:
        return "real_cards"
    if game.terms.deals:
        return "given"
    if game.terms.practice:
        return "practice"
    return None if _counting(game) else "nothing_scored"


def _joined_last(case: Case, seating: SeatTaken) -> bool:
    """With entropy that nobody had seen, and after keeping a seal that fixes everybody else's."""
    others = [event for event in case.log if isinstance(event, SeatTaken) and event is not seating]
    is_new = len(seating.entropy) >= LEAST_ENTROPY_DIGITS and all(
        other.entropy != seating.entropy for other in others
    )
    return is_new and any(others[-1].seq <= kept < seating.seq for kept in case.kept)
