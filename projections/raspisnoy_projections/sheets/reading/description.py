"""How a sheet was read, as the reply tells it."""

from msgspec import Struct

from ..cells.vocabulary import Holds
from .views import Shape


class SheetFigures(Struct, frozen=True):
    """A line of the sheet that holds a player's figures."""

    line: str
    """A column's letters; with players down the side, a row's number."""
    seat: int
    """Whose they are."""
    holds: list[Holds]
    """What each of its cells holds, in order."""


class PassedOver(Struct, frozen=True):
    """A line of the sheet with numbers that were not read."""

    line: str
    """A column's letters or a row's number."""
    text: str
    """How it begins."""
    cells: list[str]
    """The cells with those numbers."""


class SheetReading(Struct, frozen=True):
    """How a sheet was read. Every number in it was either read or is in `passed_over`."""

    shape: Shape
    """How it is laid out."""
    names_line: str | None
    """The line that has the players' names."""
    figures: list[SheetFigures]
    """The players' lines."""
    rounds: list[str]
    """The line in which each written round starts: a row's number, or with players down the side a column's."""
    totals: list[str]
    """The lines of totals."""
    in_play: str | None
    """The line of a last round that is only partly written, and so is checked but not scored."""
    passed_over: list[PassedOver]
    """Such as a date, a checksum or a row of places."""
