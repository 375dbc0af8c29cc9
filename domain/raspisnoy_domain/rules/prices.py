"""A table's own prices. A figure that is not given stays what the other options make it."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct, field
from msgspec.structs import force_setattr

from .halves import Points, tidy

MAX_PRICE = 1000

Price: TypeAlias = Annotated[float, Meta(ge=-MAX_PRICE, le=MAX_PRICE, multiple_of=0.5)]
Figure: TypeAlias = Literal[
    "exact", "pass", "overtrick", "undertrick", "all_tricks", "all_tricks_missed", "trick", "none", "all"
]


class _Figures(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    def __post_init__(self) -> None:
        for name in self.__struct_fields__:
            if type(price := getattr(self, name)) is float and price.is_integer():
                force_setattr(self, name, tidy(price))


class BidPrices(_Figures, frozen=True, kw_only=True):
    """The prices of a kind of round with bids."""

    exact: Price | None = None
    """For each trick of a bid that is made."""
    pass_: Price | None = field(default=None, name="pass")
    """Once, for a pass and no trick."""
    overtrick: Price | None = None
    """For too many tricks, as the `overtrick` option counts them."""
    undertrick: Price | None = None
    """For too few tricks, as the `undertrick` option counts them."""
    all_tricks: Price | None = None
    """In place of `exact`, where `double_all_tricks` applies. Unless given, twice `exact`."""
    all_tricks_missed: Price | None = None
    """In place of `undertrick`, where `double_all_tricks` applies. Unless given, twice `undertrick`."""


class TrickPrices(_Figures, frozen=True, kw_only=True):
    """The prices of a kind of round without bids."""

    trick: Price | None = None
    """For each trick."""
    none: Price | None = None
    """Once, for no trick."""
    all: Price | None = None
    """Once, for every trick of the round. Unless given, `trick` applies."""


class Prices(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """By kind of round. `special_multiplier` and `clean_misere_bonus` do not touch a figure that is given."""

    simple: BidPrices | None = None
    """Simple rounds."""
    no_trump: BidPrices | None = None
    """No-trump rounds."""
    blind: BidPrices | None = None
    """Blind rounds."""
    misere: TrickPrices | None = None
    """Misere rounds."""
    golden: TrickPrices | None = None
    """Golden rounds."""

    def __post_init__(self) -> None:
        for kind in self.__struct_fields__:
            if getattr(self, kind) in (BidPrices(), TrickPrices()):
                force_setattr(self, kind, None)

    def given(self, kind: str, figure: Figure) -> Points | None:
        return getattr(getattr(self, kind), "pass_" if figure == "pass" else figure, None)
