"""What a round is worth to a seat."""

from typing import Literal, TypeAlias

from msgspec import Struct

from .points import Points, tidy
from .refusals import Malformed
from .rules import Kind, Rules

ScoreRule: TypeAlias = Literal[
    "exact", "pass", "overtrick", "undertrick", "all_tricks", "all_tricks_missed",
    "misere", "clean_misere", "golden",
]  # fmt: skip


class Score(Struct, frozen=True):
    """A rule and its arithmetic: `count` times `price` times `multiplier`."""

    rule: ScoreRule
    count: int
    price: int
    multiplier: float

    @property
    def points(self) -> Points:
        return tidy(self.count * self.price * self.multiplier)


def score(kind: Kind, cards: int, bid: int | None, taken: int, rules: Rules) -> Score:
    multiplier = 1 if kind == "simple" else rules.special_multiplier
    if kind == "misere":
        if taken == 0:
            return Score("clean_misere", 1, rules.clean_misere_bonus, 1)
        return Score("misere", taken, -10, multiplier)
    if kind == "golden":
        return Score("golden", taken, 10, multiplier)
    if bid is None:
        raise Malformed(f"a {kind} round needs a `bid`", f"в коне {kind} нужен заказ, `bid`")

    all_tricks = rules.double_all_tricks and bid == cards > 1
    if taken > bid:
        return Score("overtrick", taken, 1, multiplier)
    if taken < bid:
        count = bid if rules.undertrick == "whole_bid" else bid - taken
        if all_tricks:
            return Score("all_tricks_missed", count, -20, multiplier)
        return Score("undertrick", count, -10, multiplier)
    if bid == 0:
        return Score("pass", 1, 5, multiplier)
    if all_tricks:
        return Score("all_tricks", bid, 20, multiplier)
    return Score("exact", bid, 10, multiplier)
