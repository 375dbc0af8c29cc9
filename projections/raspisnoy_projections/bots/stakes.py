"""What the round in play pays, as a bot counts it."""

from functools import lru_cache
from math import exp, sqrt
from statistics import correlation, pvariance

from raspisnoy_domain.rules.bidding import may_pass
from raspisnoy_domain.rules.options import RoundKind, Rules, TrumpWay, has_bids
from raspisnoy_domain.rules.schedule import schedule
from raspisnoy_domain.rules.scoring import score

from ..view.table import View

USUALLY_MADE = 0.6
"""The share of bids that are made exactly."""
PLAIN_RULES = Rules(special_multiplier=1, clean_misere_bonus=35)
"""The prices at which the expert's policy is trained."""
ALIKE = 0.99
"""The correlation from which two tables of prices call for the same play."""
FORCED_BID = 0.1
"""Being made to bid costs about this share of the gap between a pass and a failed bid of one."""
SWING = 0.4
"""A seat's points in a round vary by about this share of the spread of the round's prices."""


@lru_cache(maxsize=1024)
def pay(kind: RoundKind, cards: int, rules: Rules, multiplier: int = 1) -> tuple[tuple[float, ...], ...]:
    """The points by bid, then by tricks taken. A round without bids has one row."""
    bids = range(cards + 1) if has_bids(kind) else [None]
    return tuple(
        tuple(score(kind, cards, bid, taken, rules, multiplier).points for taken in range(cards + 1))
        for bid in bids
    )


def prices_of(view: View) -> tuple[tuple[float, ...], ...]:
    assert view.round
    return pay(view.round.kind, view.round.cards, view.rules, view.round.multiplier)


def has_usual_prices(view: View) -> bool:
    """Whether the round calls for the same play as at the prices that the expert's policy was trained on."""
    assert view.round
    return not view.round.bonuses and _alike(
        prices_of(view), pay(view.round.kind, view.round.cards, PLAIN_RULES)
    )


@lru_cache(maxsize=1024)
def _alike(prices: tuple[tuple[float, ...], ...], plain: tuple[tuple[float, ...], ...]) -> bool:
    here, there = ([price for row in each for price in row] for each in (prices, plain))
    return len(set(here)) > 1 and correlation(here, there) > ALIKE


def trump_way(view: View) -> TrumpWay:
    """It tells where the card that was shown is now."""
    assert view.round
    return schedule(len(view.seats), view.rules)[view.round.number - 1].trump


def bonus_at_stake(view: View, seat: int) -> float:
    """What making this round's bid adds towards the bonus of its row: less, the more bids are still to make."""
    assert view.round
    if not view.round.bonuses:
        return 0
    this, *later = schedule(len(view.seats), view.rules)[view.round.number - 1 :]
    return view.round.bonuses[seat] * USUALLY_MADE ** sum(row.bonus_from == this.bonus_from for row in later)


def could_pass(view: View, seat: int) -> bool:
    """Whether the limit on passes left this seat free to pass in this round."""
    assert view.round
    return may_pass(view.round.passes[seat], view.rules)


def cost_of_passing(view: View, seat: int) -> float:
    """What a pass costs beyond this round, if the limit on passes will then make the seat bid."""
    assert view.round
    if may_pass(view.round.passes[seat] + 1, view.rules):
        return 0
    later = schedule(len(view.seats), view.rules)[view.round.number :]
    if not (row := next((row for row in later if has_bids(row.kind)), None)):
        return 0
    prices = pay(row.kind, row.cards, view.rules, row.multiplier)
    return FORCED_BID * max(prices[0][0] - prices[1][0], 0)


def threats(view: View) -> list[float]:
    """By seat: 1 for the best of the others, and less for one that trails it by much with little left to play for."""
    assert view.round
    best = max(seat.total for number, seat in enumerate(view.seats) if number != view.you)
    swing = _swing_from(view.round.number, len(view.seats), view.rules)
    return [exp(min(seat.total - best, 0) / swing) if swing else 1 for seat in view.seats]


@lru_cache(maxsize=1024)
def _swing_from(number: int, players: int, rules: Rules) -> float:
    rows = schedule(players, rules)[number - 1 :]
    return SWING * sqrt(sum(spread(pay(row.kind, row.cards, rules, row.multiplier)) for row in rows))


@lru_cache(maxsize=1024)
def spread(prices: tuple[tuple[float, ...], ...]) -> float:
    """The variance of a round's prices."""
    return pvariance(price for row in prices for price in row)
