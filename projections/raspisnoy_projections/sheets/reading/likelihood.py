"""How well some columns read as players' figures, whatever the table's rules are.

The weights only rank layouts. Those that come near the best are then judged in full.
"""

from collections import defaultdict
from functools import lru_cache
from itertools import product
from typing import get_args

from msgspec.structs import replace

from raspisnoy_domain.rules.halves import Points
from raspisnoy_domain.rules.options import MAX_CARDS, MULTIPLIERS, RoundKind, Rules, has_bids
from raspisnoy_domain.rules.scoring import score

from ..cells.vocabulary import Holds
from .columns import Values
from .trick_sets import ANY_TRICKS


@lru_cache(maxsize=16)
def _tricks_behind(rules: Rules) -> dict[tuple[Points | None, Points], int]:
    """By bid and points, the tricks that give them in a round of some kind, as a bit set."""
    found: dict[tuple[Points | None, Points], int] = defaultdict(int)
    counts = range(MAX_CARDS + 1)
    for multiplier, kind, taken in product(MULTIPLIERS, get_args(RoundKind), counts):
        priced = replace(rules, special_multiplier=multiplier)
        for bid in counts if has_bids(kind) else (0, taken):
            for cards in {MAX_CARDS, max(bid, taken, 1)}:
                points = score(kind, cards, bid, taken, priced).points
                found[bid, points] |= 1 << taken
                found[None, points] |= 1 << taken
    return dict(found)


def weigh_player(figures: dict[Holds, Values], rows: int, rules: Rules) -> tuple[float, list[int]]:
    """The evidence that these are one player's figures, and the tricks that each row then allows."""
    behind, empty = _tricks_behind(rules), [None] * rows
    order: tuple[Holds, ...] = ("bid", "taken", "points", "adjustment", "total")
    weight, allowed, before = 0.0, [], 0.0
    columns = [figures.get(each, empty) for each in order]
    for bid, taken, points, adjustment, total in zip(*columns, strict=True):
        gain = points
        if total is not None:
            step, before = total - before - (adjustment or 0), total
            weight += 0 if points is None else 2 if step == points else -2
            gain = step if points is None else points
        tricks = ANY_TRICKS if gain is None else behind.get((bid, gain), 0)
        told = 1 << taken if isinstance(taken, int) and 0 <= taken <= MAX_CARDS else 0
        if gain is not None and tricks & (told or ANY_TRICKS):
            weight += ((bid is not None) + (taken is not None)) * (gain != 0) + 0.5 * (abs(gain) > 4)
        elif gain is not None and bid is not None and taken is not None:
            weight += 0 if taken > bid else 0.5 if (gain > 0) == (taken == bid) else -2
        elif gain is not None:
            weight += -1 if bid is not None and taken is None and gain > 0 and gain % 1 else -0.5
        allowed.append(told or tricks or ANY_TRICKS)
    return weight, allowed
