"""From the tricks that a hand promises to the points that it promises."""

from math import exp, sqrt

from ..view.table import View
from .stakes import bonus_at_stake, prices_of

PRIDE = 0.5
"""What the bot adds to a bid made exactly, which makes it a steadier player.

It is a share of the gap between a bid of one made and failed, and so 10 points at the usual prices.
"""
LEEWAY = 0.04
"""For each card but one, how many tricks a player can steer towards the bid."""


def logistic(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))


def steepness(left: int) -> float:
    """The log-odds that one trick is worth: the more tricks are left, the less sure an estimate is."""
    return 6 / sqrt(left or 1)


def misses(tricks: complex, need: int, left: int, steep: float) -> tuple[float, float]:
    """The chances of taking more, and fewer, than `need` of the tricks `left`."""
    over = 1 if need < 0 else 0 if need >= left else 1 / (1 + exp(steep * (need + 0.5 - tricks.real)))
    under = 1 if need > left else 0 if need <= 0 else 1 / (1 + exp(steep * (tricks.imag + 0.5 - need)))
    return over, under


def blind_hand(cards: int, players: int) -> tuple[complex, float]:
    """The tricks that a hand not yet seen promises, around its fair share, and their steepness."""
    share, leeway = cards / players, LEEWAY * (cards - 1)
    return complex(share - leeway, share + leeway), 1.8 / sqrt(share * (1 - 1 / players))


def prices(view: View, bid: int, pride: float = PRIDE) -> tuple[float, float, float, float]:
    """The points for making a bid, for one trick over and for one under, and what a second one under adds."""
    assert view.you is not None
    pay = prices_of(view)
    exact, over, under, two_under = (pay[bid][min(max(bid + off, 0), len(pay) - 1)] for off in (0, 1, -1, -2))
    exact += bonus_at_stake(view, view.you) + pride * abs(pay[1][1] - pay[1][0])
    return exact, over, under, two_under - under


def expected_points(tricks: complex, need: int, left: int, steep: float, price: tuple[float, ...]) -> float:
    """`tricks` is what the `exact` weights add up to, and `price` comes from `prices`."""
    exact, one_over, one_under, further_under = price
    over, under = misses(tricks, need, left, steep)
    points = exact * (1 - over - under) + one_over * over + one_under * under
    while need > 1 and under > 0.2:
        need -= 1
        under = misses(tricks, need, left, steep)[1]
        points += further_under * under
    return points
