"""What a sheet says, figure by figure, before anything is judged."""

from msgspec import Struct

from raspisnoy_domain.points import Points

from .headings import Role
from .labels import Label


class Written(Struct, frozen=True):
    """One player's figures in one row. None where there is no such column, or the cell is empty."""

    cells: dict[Role, str]
    """The address of each column that this player fills in."""
    bid: int | None = None
    taken: int | None = None
    points: Points | None = None
    adjustment: Points = 0
    total: Points | None = None

    @property
    def has_outcome(self) -> bool:
        return (self.taken, self.points, self.total) != (None, None, None)

    def cell(self, *roles: Role) -> str:
        """The first of these columns that the player has, or else any."""
        paired = "pair" in self.cells
        wanted: list[Role] = ["pair" if paired and role in ("bid", "taken") else role for role in roles]
        return next(self.cells[role] for role in (*wanted, *self.cells) if role in self.cells)


class Claim(Struct, frozen=True):
    """One figure in a row of totals."""

    seat: int
    cell: str
    value: Points


class Row(Struct, frozen=True):
    """One round."""

    cell: str
    """The label's address, or the first figure's."""
    text: str
    """The label as written."""
    label: Label
    lines: list[Written]
    totals: list[list[Claim]]
    """The rows of totals that follow it."""

    @property
    def tricks(self) -> int | None:
        taken = [line.taken for line in self.lines if line.taken is not None]
        return sum(taken) if len(taken) == len(self.lines) else None
