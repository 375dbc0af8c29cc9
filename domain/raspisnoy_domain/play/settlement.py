"""Who won, and who owes what. Amounts are worked out in whole hundredths."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import permutations
from math import floor

from ..log.events import GameFinished
from ..rules.halves import Points
from ..rules.options import Rules
from ..state.game import Game


def finished(game: Game, motion: int | None = None, seed: str | None = None) -> GameFinished:
    totals = game.undisputed_totals
    gains = settle(totals, game.terms.stake, game.rules)
    return GameFinished(totals, winners(totals), gains, motion, seed, game.disputed or None)


def winners(totals: Sequence[Points]) -> tuple[int, ...]:
    best = max(totals)
    return tuple(seat for seat, total in enumerate(totals) if total == best)


def settle(totals: Sequence[Points], stake: str | None, rules: Rules) -> tuple[str, ...] | None:
    """What each seat gains, as decimal strings that sum to zero. None without a stake."""
    if stake is None:
        return None
    method = _pairwise if rules.settlement == "pairwise" else _winner_takes
    return tuple(money(gain) for gain in method(totals, Fraction(stake)))


def transfers(gains: Sequence[int]) -> list[tuple[int, int, int]]:
    """Who pays whom how much, as indexes into gains that sum to zero: at most one payment fewer than they are."""
    left = list(gains)
    payers = sorted((index for index, gain in enumerate(gains) if gain < 0), key=lambda index: -gains[index])
    payees = sorted((index for index, gain in enumerate(gains) if gain > 0), key=lambda index: gains[index])
    payments = []
    while payers and payees:
        amount = min(-left[payers[-1]], left[payees[-1]])
        payments.append((payers[-1], payees[-1], amount))
        for side, change in ((payers, amount), (payees, -amount)):
            left[side[-1]] += change
            if left[side[-1]] == 0:
                side.pop()
    return payments


def money(gain: int) -> str:
    """From hundredths."""
    whole, part = divmod(abs(gain), 100)
    return f"{'-' if gain < 0 else ''}{whole}.{part:02}"


def hundredths(amount: str) -> int:
    return int(amount.replace(".", ""))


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
