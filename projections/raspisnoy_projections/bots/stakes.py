"""What the round in play pays, as a bot counts it."""

from functools import lru_cache
from statistics import correlation, pstdev

from raspisnoy_domain.bidding import may_pass
from raspisnoy_domain.rules import Kind, Rules, TrumpWay, has_bids
from raspisnoy_domain.schedule import schedule
from raspisnoy_domain.scoring import score

from ..view import View

USUALLY_MADE = 0.6
"""The share of bids that are made exactly."""
PLAIN_RULES = Rules(special_multiplier=1, clean_misere_bonus=35)
"""The prices at which the expert's policy is trained."""
ALIKE = 0.99
"""The correlation from which two tables of prices call for the same play."""
FORCED_BID = 0.1
"""Being made to bid costs about this share of the gap between a pass and a failed bid of one."""


@lru_cache(maxsize=1024)
def pay(kind: Kind, cards: int, rules: Rules, multiplier: int = 1) -> tuple[tuple[float, ...], ...]:
    """The points by bid, then by tricks taken. A round without bids has one row."""
    bids = range(cards + 1) if has_bids(kind) else [None]
    return tuple(
        tuple(score(kind, cards, bid, taken, rules, multiplier).points for taken in range(cards + 1))
        for bid in bids
    )


def prices_of(view: View) -> tuple[tuple[float, ...], ...]:
    assert view.round
    return pay(view.round.kind, view.round.cards, view.rules, view.round.multiplier)


def worth_of_a_point(view: View) -> float:
    """What a point of a classic round without its multiplier is worth here; 0 if the prices differ in kind."""
    assert view.round
    if view.round.bonuses:
        return 0
    return _proportion(prices_of(view), pay(view.round.kind, view.round.cards, PLAIN_RULES))


@lru_cache(maxsize=1024)
def _proportion(prices: tuple[tuple[float, ...], ...], plain: tuple[tuple[float, ...], ...]) -> float:
    here, there = ([price for row in each for price in row] for each in (prices, plain))
    return pstdev(here) / pstdev(there) if len(set(here)) > 1 and correlation(here, there) > ALIKE else 0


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


def cost_of_passing(view: View) -> float:
    """What a pass costs beyond this round, if the limit on passes will then make the seat bid."""
    assert view.round and view.you is not None
    if may_pass(view.seats[view.you].passes + 1, view.rules):
        return 0
    later = schedule(len(view.seats), view.rules)[view.round.number :]
    if not (row := next((row for row in later if has_bids(row.kind)), None)):
        return 0
    prices = pay(row.kind, row.cards, view.rules, row.multiplier)
    return FORCED_BID * max(prices[0][0] - prices[1][0], 0)
