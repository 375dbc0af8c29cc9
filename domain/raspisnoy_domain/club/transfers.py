"""The fewest payments that settle a club's balances.

A group whose balances sum to zero settles by itself, with one payment fewer than it has members. So the fewest
payments come from the most such groups.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from ..play.settlement import transfers

MAX_EXACT = 20
"""Balances, apart from pairs that cancel. The search doubles with each one more."""


@lru_cache(maxsize=256)
def fewest_transfers(balances: tuple[int, ...]) -> tuple[tuple[int, int, int], ...]:
    """Who pays whom how much, as indexes into balances that sum to zero."""
    pairs, rest = _pairs(balances)
    amounts = [balances[index] for index in rest]
    groups = (
        [[rest[each] for each in group] for group in _groups(amounts)] if len(rest) <= MAX_EXACT else [rest]
    )
    return tuple(
        (group[payer], group[payee], amount)
        for group in (*pairs, *groups)
        for payer, payee, amount in transfers([balances[index] for index in group])
    )


def _pairs(balances: Sequence[int]) -> tuple[list[list[int]], list[int]]:
    """Those who owe and are owed the same, which some best plan always pairs; and the others who have a balance."""
    single: dict[int, list[int]] = defaultdict(list)
    pairs = []
    for index, balance in enumerate(balances):
        if single[-balance]:
            pairs.append([single[-balance].pop(0), index])
        elif balance:
            single[balance].append(index)
    return pairs, sorted(index for indexes in single.values() for index in indexes)


def _groups(amounts: Sequence[int]) -> Iterator[list[int]]:
    """The most groups that each sum to zero: the steps of the longest chain of such subsets, each inside the next.

    A subset is a number with a bit for each member, and a set of subsets is a number with a bit for each subset.
    """
    size = len(amounts)
    everybody = (1 << size) - 1
    balanced = _balanced_subsets(amounts)
    lacking = [_subsets_of(everybody ^ 1 << index) for index in range(size)]
    levels = [1]  # at each level, the balanced subsets that split into as many groups
    while True:
        larger = 0
        for index, without in enumerate(lacking):
            larger |= ((levels[-1] | larger) & without) << (1 << index)
        if not larger & balanced:
            break
        levels.append(larger & balanced)
    outer = everybody
    for level in reversed(levels[:-1]):
        inner = (level & (_subsets_of(outer) ^ 1 << outer)).bit_length() - 1
        yield [index for index in range(size) if (outer ^ inner) >> index & 1]
        outer = inner


def _balanced_subsets(amounts: Sequence[int]) -> int:
    """Each subset of the upper half is joined to those of the lower half that cancel it."""
    half = max(3, len(amounts) // 2)
    lower: dict[int, int] = defaultdict(int)
    for subset, total in enumerate(_sums(amounts[:half])):
        lower[total] |= 1 << subset
    rows = (lower[-total].to_bytes((1 << half) // 8, "little") for total in _sums(amounts[half:]))
    return int.from_bytes(b"".join(rows), "little")


def _sums(amounts: Sequence[int]) -> list[int]:
    """By subset."""
    sums = [0]
    for amount in amounts:
        sums += [total + amount for total in sums]
    return sums


def _subsets_of(subset: int) -> int:
    subsets = 1
    for index in range(subset.bit_length()):
        if subset >> index & 1:
            subsets |= subsets << (1 << index)
    return subsets
