"""What the check of a score sheet answers."""

from typing import Any, Literal, TypeAlias

from msgspec import Struct

from raspisnoy_domain.rules.halves import Points
from raspisnoy_domain.rules.options import SpecialRound

from ..scores.table import Scores
from .cells.vocabulary import Holds
from .reading.accounting import SheetReading

SheetCode: TypeAlias = Literal[
    "wrong_points", "wrong_total", "tricks_do_not_add_up", "bid_out_of_range", "dealer_bid_forbidden",
    "too_many_passes", "unexpected_round",
]  # fmt: skip
"""A kind of slip on a score sheet."""
OptionValue: TypeAlias = bool | int | float | str | tuple[SpecialRound, ...] | None


class SheetFinding(Struct, frozen=True):
    """One slip on a score sheet."""

    round: int
    """The round's number, from 1."""
    seat: int | None
    """Whose figure it is, from 0; null where the whole round is at fault."""
    cell: str
    """The cell's address, such as `F12`. For a whole round, that of its label or else its first figure."""
    code: SheetCode
    """The kind of slip."""
    detail: str
    """The slip in words that a player would understand."""
    written: Points | str | None
    """What the sheet says: a figure, a sum of figures or a round's label. Null for a missing round."""
    expected: Points | str | None
    """What the rules give; null where they leave a choice."""
    candidates: list[str] | None = None
    """Where the figures allow more than one mending, the cells that may be the wrong one; else null."""


class HouseRuleChange(Struct, frozen=True):
    """Another value for one house option."""

    option: str
    """The option's name, as in a game's `rules`."""
    value: OptionValue
    """The value under which the sheet is sound."""


class SheetReport(Struct, frozen=True):
    """The verdict on a score sheet."""

    ok: bool
    """Whether the sheet is sound: at least one round is scored, and there are no findings."""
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
    certain: bool
    """False if the figures allow more than one corrected table. Then `scores.result` is null, unless the same
    player wins in all of them; and `scores.transfers` has only the payments that are the same in all."""
    suggested_rules: dict[str, Any] | None
    """The house rules that explain the sheet far better than those given, ready to send as `rules`."""
    remaining: int | None
    """With `suggested_rules`, how many findings they leave."""
    reading: SheetReading
    """How the sheet was read. `read_as` corrects it."""
    worksheets: list[str]
    """Every worksheet that holds a game."""
    checked: list[Holds]
    """The figures that were held against others on the sheet. Without `points`, a slip can easily go unseen."""
    remarks: list[str]
    """In words: what could not be checked, what is left open, and why no winner is named."""
    total_ranges: list[tuple[Points, Points]] | None
    """By seat, the least and the most that its total can be; null if the doubts have no known bounds."""
    may_have_stopped: bool
    """Whether the sheet ends before the schedule does. `stopped` then makes that the game's end."""
