"""Which house rule would make a figure that a player claims the right one."""

from collections.abc import Iterator, Sequence

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from raspisnoy_domain.rules.halves import Points, tidy
from raspisnoy_domain.rules.options import MAX_MISERE_BONUS, MULTIPLIERS, RoundKind, Rules
from raspisnoy_domain.rules.prices import MAX_PRICE, Figure, Prices
from raspisnoy_domain.rules.scoring import score

SCORING_OPTIONS: dict[str, Sequence[bool | Points | str]] = {
    "special_multiplier": MULTIPLIERS,
    "undertrick": ("missing", "whole_bid"),
    "double_all_tricks": (True, False),
    "clean_misere_bonus": range(MAX_MISERE_BONUS + 1),
    "overtrick": ("taken", "excess", "flat"),
}
"""Besides `prices`, the house rules that price a round, with their values."""


class OptionChange(Struct, frozen=True):
    """A house rule that another table might play."""

    option: str
    """The option's name in `rules`, or the path of a price, such as `prices.golden.trick`."""
    value: bool | Points | str
    """The value under which the claimed figure is right."""


def explained_by(
    kind: RoundKind,
    cards: int,
    bid: int | None,
    taken: int,
    rules: Rules,
    claimed: float,
    multiplier: int = 1,
) -> list[OptionChange]:
    """Each change of one scoring option that turns the score into `claimed`."""
    if score(kind, cards, bid, taken, rules, multiplier).points == claimed:
        return []
    others = [
        (OptionChange(option, value), replace(rules, **{option: value}))
        for option, values in SCORING_OPTIONS.items()
        for value in values
    ]
    others += _other_prices(kind, cards, bid, taken, rules, claimed / multiplier)
    return [
        change
        for change, other in others
        if score(kind, cards, bid, taken, other, multiplier).points == claimed
    ]


def with_price(rules: Rules, kind: RoundKind, figure: Figure, price: Points) -> Rules:
    prices = msgspec.to_builtins(rules.prices)
    prices[kind] = prices.get(kind, {}) | {figure: price}
    return replace(rules, prices=msgspec.convert(prices, Prices))


def _other_prices(
    kind: RoundKind, cards: int, bid: int | None, taken: int, rules: Rules, wanted: float
) -> Iterator[tuple[OptionChange, Rules]]:
    scored = score(kind, cards, bid, taken, rules)
    prices: dict[Figure, float] = {scored.figure: wanted / (scored.count or 1)}
    if bid is None:
        prices |= {"none": wanted, "all": wanted}
    for figure, price in prices.items():
        if abs(price) <= MAX_PRICE and price * 2 % 1 == 0:
            yield OptionChange(f"prices.{kind}.{figure}", tidy(price)), with_price(rules, kind, figure, price)
