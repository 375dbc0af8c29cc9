"""From the tricks that a hand promises to the points that it promises."""

from functools import lru_cache
from math import exp, sqrt

from raspisnoy_domain.rules import Rules
from raspisnoy_domain.scoring import score

PRIDE = 10
"""Points that the bot adds to a bid made exactly, which makes it a steadier player."""


def logistic(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))


def steepness(left: int, blind: bool) -> float:
    """The log-odds that one trick is worth: the more tricks are left, the less sure an estimate is."""
    return (0.7 if blind else 1) * 6 / sqrt(left or 1)


def misses(tricks: complex, need: int, left: int, steep: float) -> tuple[float, float]:
    """The chances of taking more, and fewer, than `need` of the tricks `left`."""
    over = 1 if need < 0 else 0 if need >= left else 1 / (1 + exp(steep * (need + 0.5 - tricks.real)))
    under = 1 if need > left else 0 if need <= 0 else 1 / (1 + exp(steep * (tricks.imag + 0.5 - need)))
    return over, under


@lru_cache(maxsize=4096)
def prices(cards: int, bid: int, rules: Rules) -> tuple[float, float, float, float]:
    """The points for making a bid, for one trick over and for one under, and what a second one under adds.

    A special round multiplies them all alike, which changes no choice.
    """
    exact, over, under, two_under = (
        score("simple", cards, bid, taken, rules).points for taken in (bid, bid + 1, bid - 1, bid - 2)
    )
    return exact + PRIDE, over, under, two_under - under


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
