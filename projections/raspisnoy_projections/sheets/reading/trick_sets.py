"""The numbers of tricks that a player may have taken, as a bit set."""

from collections.abc import Iterable
from functools import lru_cache, reduce
from operator import or_

from raspisnoy_domain.rules.options import MAX_CARDS

ANY_TRICKS = (2 << MAX_CARDS) - 1


def sums(allowed: Iterable[int]) -> int:
    """What one number from each set can add up to."""
    return reduce(plus, allowed, 1)


@lru_cache(maxsize=4096)
def plus(first: int, second: int) -> int:
    return reduce(or_, (first << n for n in range(MAX_CARDS + 1) if second >> n & 1), 0) & ANY_TRICKS
