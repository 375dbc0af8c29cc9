"""What the check of a score sheet answers."""

from typing import Literal, TypeAlias

from msgspec import Struct

from raspisnoy_domain.points import Points
from raspisnoy_domain.rules import Special

from ..scores import Scores

FindingCode: TypeAlias = Literal[
    "wrong_points", "wrong_total", "tricks_do_not_add_up", "bid_out_of_range", "dealer_bid_forbidden",
    "too_many_passes", "unexpected_round",
]  # fmt: skip
"""A kind of slip on a score sheet."""
OptionValue: TypeAlias = bool | int | float | str | tuple[Special, ...] | None


class SheetFinding(Struct, frozen=True):
    """One slip on a score sheet."""

    round: int
    """The round's number, from 1."""
    seat: int | None
    """Whose figure it is, from 0; null where the whole round is at fault."""
    cell: str
    """The cell's address, such as `F12`. For a whole round, that of its label or else its first figure."""
    code: FindingCode
    """The kind of slip."""
    detail: str
    """The slip in words that a player would understand."""
    written: Points | str | None
    """What the sheet says: a figure, a sum of figures or a round's label. Null for a missing round."""
    expected: Points | str | None
    """What the rules give; null where they leave a choice."""


class HouseRuleChange(Struct, frozen=True):
    """Another value for one house option."""

    option: str
    """The option's name, as in a game's `rules`."""
    value: OptionValue
    """The value under which the sheet is sound."""


class SheetReport(Struct, frozen=True):
    """The verdict on a score sheet."""

    ok: bool
    """Whether the sheet is sound, which is to say that there are no findings."""
    findings: list[SheetFinding]
    """By round, then by seat."""
    scores: Scores
    """The corrected table, with the names on the sheet and the rules that it was checked by."""
    explained_by: list[HouseRuleChange]
    """Each change of one house option under which the whole sheet would be sound. Empty if it is."""
    grid: list[list[str]]
    """The sheet's cells as text, in rows of equal length from A1: `F12` is `grid[11][5]`."""
    worksheet: str | None
    """The worksheet that was read; null for a CSV."""
