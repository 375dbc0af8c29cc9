"""Who won, and who owes what. Amounts are worked out in whole hundredths."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import permutations
from math import floor

from .points import Points
from .rules import Rules


def winners(totals: Sequence[Points]) -> tuple[int, ...]:
    best = max(totals)
    return tuple(seat for seat, total in enumerate(totals) if total == best)


def settle(totals: Sequence[Points], stake: str | None, rules: Rules) -> tuple[str, ...] | None:
    """What each seat gains, as decimal strings that sum to zero. None without a stake."""
    if stake is None:
        return None
    method = _pairwise if rules.settlement == "pairwise" else _winner_takes
    return tuple(_money(hundredths) for hundredths in method(totals, Fraction(stake)))


def _winner_takes(totals: Sequence[Points], stake: Fraction) -> list[int]:
    gains = [-_debt(max(totals) - total, stake) for total in totals]
    first = winners(totals)
    share, odd = divmod(-sum(gains), len(first))
    for place, seat in enumerate(first):
        gains[seat] = share + (place < odd)
    return gains


def _pairwise(totals: Sequence[Points], stake: Fraction) -> list[int]:
    gains = [0] * len(totals)
    for ahead, behind in permutations(range(len(totals)), 2):
        if totals[ahead] > totals[behind]:
            debt = _debt(totals[ahead] - totals[behind], stake)
            gains[ahead] += debt
            gains[behind] -= debt
    return gains


def _debt(points: Points, stake: Fraction) -> int:
    """Rounded half up."""
    return floor(Fraction(points) * stake * 100 + Fraction(1, 2))


def _money(hundredths: int) -> str:
    whole, part = divmod(abs(hundredths), 100)
    return f"{'-' if hundredths < 0 else ''}{whole}.{part:02}"
