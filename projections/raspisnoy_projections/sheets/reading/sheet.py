"""What a sheet says, figure by figure, before anything is judged."""

from msgspec import Struct
from msgspec.structs import replace

from raspisnoy_domain.rules.halves import Points
from raspisnoy_domain.rules.options import RoundKind, has_bids

from ..cells.labels import Label
from ..cells.vocabulary import Holds


class Written(Struct, frozen=True):
    """One player's figures in one row. None where there is no such column, or the cell is empty."""

    cells: dict[Holds, str]
    """The address of each figure that this player fills in."""
    bid: int | None = None
    taken: int | None = None
    points: Points | None = None
    adjustment: Points = 0
    total: Points | None = None

    @property
    def is_priced(self) -> bool:
        return self.points is not None or self.total is not None

    @property
    def has_outcome(self) -> bool:
        return self.taken is not None or self.is_priced

    def cell(self, *wanted: Holds) -> str:
        """The first of these that the player has, or else any."""
        return next(self.cells[each] for each in (*wanted, *self.cells) if each in self.cells)


class Claim(Struct, frozen=True):
    """One figure in a row of totals."""

    seat: int
    cell: str
    value: Points


class Row(Struct, frozen=True):
    """One round."""

    index: int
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

    def meant(self, kind: RoundKind, cards: int) -> list[Written]:
        """In a round without bids, people write the tricks where the bids would go."""
        bids = [line.bid for line in self.lines if line.bid]
        if has_bids(kind) or any(line.taken for line in self.lines) or (len(bids) < 2 and sum(bids) != cards):
            return self.lines
        return [
            replace(line, cells=line.cells | {"taken": line.cell("bid")}, bid=None, taken=line.bid)
            for line in self.lines
        ]
