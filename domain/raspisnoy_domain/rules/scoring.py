"""What a round is worth to a seat."""

from typing import Literal, TypeAlias

from msgspec import Struct

from ..errors.refusals import Malformed
from ..words import phrase
from .halves import Points, tidy
from .options import RoundKind, Rules, has_bids
from .prices import Figure

ScoreRule: TypeAlias = Literal[
    "exact", "pass", "overtrick", "undertrick", "all_tricks", "all_tricks_missed",
    "misere", "clean_misere", "golden",
]  # fmt: skip
"""The rule that prices a seat's round."""

_USUAL: dict[Figure, int] = {"exact": 10, "pass": 5, "overtrick": 1, "undertrick": -10}
TWICE: dict[Figure, Figure] = {"all_tricks": "exact", "all_tricks_missed": "undertrick"}
_USUAL_TRICK: dict[RoundKind, int] = {"misere": -10, "golden": 10}


class Score(Struct, frozen=True):
    """A rule and its arithmetic: `count` times `price` times both multipliers."""

    rule: ScoreRule
    figure: Figure
    """Which of the kind's prices applies."""
    count: int | None
    """None for a price that is paid once."""
    price: Points
    multiplier: float
    """A special round's, for a price that the table has not given."""
    row_multiplier: int

    @property
    def points(self) -> Points:
        count = 1 if self.count is None else self.count
        return tidy(count * self.price * self.multiplier * self.row_multiplier)


def score(
    kind: RoundKind, cards: int, bid: int | None, taken: int, rules: Rules, multiplier: int = 1
) -> Score:
    """`multiplier` is that of the round's row in the schedule. A row's bonus is not part of this."""
    if not has_bids(kind):
        rule, figure, count = _without_bid(kind, cards, taken, rules)
    elif bid is None:
        raise Malformed(phrase("malformed.needs_bid", kind=kind), "bid")
    else:
        rule, figure, count = _against_bid(cards, bid, taken, rules)
    return Score(rule, figure, count, *price(kind, figure, rules), multiplier)


def price(kind: RoundKind, figure: Figure, rules: Rules) -> tuple[Points, float]:
    """A figure of this kind of round, and what it is multiplied by."""
    if (given := rules.prices.given(kind, figure)) is not None:
        return given, 1
    if figure in TWICE:
        single, multiplier = price(kind, TWICE[figure], rules)
        return tidy(2 * single), multiplier
    if figure == "none":
        return rules.clean_misere_bonus if kind == "misere" else 0, 1
    usual = _USUAL[figure] if has_bids(kind) else _USUAL_TRICK[kind]
    return usual, 1 if kind == "simple" else rules.special_multiplier


def _against_bid(cards: int, bid: int, taken: int, rules: Rules) -> tuple[ScoreRule, Figure, int | None]:
    doubled = rules.double_all_tricks and bid == cards > 1
    if taken > bid:
        return (
            "overtrick",
            "overtrick",
            {"taken": taken, "excess": taken - bid, "flat": None}[rules.overtrick],
        )
    if taken < bid:
        count = {"missing": bid - taken, "whole_bid": bid}[rules.undertrick]
        return (
            ("all_tricks_missed", "all_tricks_missed", count)
            if doubled
            else ("undertrick", "undertrick", count)
        )
    if bid == 0:
        return "pass", "pass", None
    return ("all_tricks", "all_tricks", bid) if doubled else ("exact", "exact", bid)


def _without_bid(
    kind: RoundKind, cards: int, taken: int, rules: Rules
) -> tuple[ScoreRule, Figure, int | None]:
    rule: ScoreRule = "misere" if kind == "misere" else "golden"
    if taken == 0 and kind == "misere":
        return "clean_misere", "none", None
    if taken == 0 and rules.prices.given(kind, "none") is not None:
        return rule, "none", None
    if taken == cards and rules.prices.given(kind, "all") is not None:
        return rule, "all", None
    return rule, "trick", taken
