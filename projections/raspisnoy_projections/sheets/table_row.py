"""What one row of the sheet looks like, before its figures are read."""

import re

from msgspec import Struct

from .figures import is_figure
from .labels import is_aside, is_total, label_in
from .layout import Layout
from .margin import margin_columns
from .words import PASSES, plain

_ZERO = re.compile(r"0(?:[.,]0+)?")


class TableRow(Struct, frozen=True):
    index: int
    cells: list[str]
    layout: Layout
    labels: list[int]
    """The columns that hold the rounds' labels."""

    @property
    def seats_filled(self) -> int:
        """How many players have a figure."""
        players = self.layout.players
        return sum(any(is_figure(self.cells[at]) for at in player.columns.values()) for player in players)

    @property
    def is_wide(self) -> bool:
        """Whether most players have a figure."""
        return self.seats_filled * 2 > len(self.layout.players)

    @property
    def unknown_label(self) -> int | None:
        """The first column of labels that holds something else."""
        return next((at for at in self.labels if label_in(self.cells[at]) is None), None)

    @property
    def is_labelled(self) -> bool:
        return any(self.cells[at] for at in self.labels) and self.unknown_label is None

    @property
    def is_total(self) -> bool:
        """With few figures, only if the caption says nothing else: `Всего конов, 36` is a note."""
        return is_total(self._caption, alone=not self.is_wide)

    @property
    def may_be_round(self) -> bool:
        return not is_total(self._caption) and not is_aside(self._caption)

    @property
    def is_bare(self) -> bool:
        """Figures and passes, with not a word among them or before them."""
        margin = [text for at, text in enumerate(self.cells[: self.layout.owned[0]]) if at not in self.labels]
        return all(map(is_figure, filter(None, margin))) and self.unknown_label is None and not self._words

    @property
    def is_unfilled(self) -> bool:
        """Empty, but perhaps for a label."""
        return self.unknown_label is None and not any(self.cells[self.layout.owned[0] :])

    @property
    def is_header(self) -> bool:
        return not self.seats_filled and len(self._words) >= len(self.layout.players)

    @property
    def is_footnote(self) -> bool:
        """A line of standings, as `1, Аня, 68`, or of prose with a figure in it."""
        if self.seats_filled == len(self.layout.players):
            return False
        names = {plain(player.name) for player in self.layout.players if player.name}
        if self.unknown_label is None:
            return not names.isdisjoint(map(plain, self._words))
        return bool(self._words) or plain(self.cells[self.unknown_label]) in names

    @property
    def opens_the_account(self) -> bool:
        """A row of zero totals that is not labelled as a round."""
        columns = [column for player in self.layout.players for column in player.columns.items()]
        written = [(role, self.cells[at]) for role, at in columns if self.cells[at]]
        return (
            all(_ZERO.fullmatch(text) for _, text in written)
            and any(role in ("total", "points_or_total") for role, _ in written)
            and not self._names_a_round
        )

    @property
    def _names_a_round(self) -> bool:
        return any((label := label_in(self.cells[at])) and (label.cards or label.kinds) for at in self.labels)

    @property
    def _words(self) -> list[str]:
        """Whatever stands in the players' columns and is neither a figure nor a pass."""
        texts = filter(None, (self.cells[at] for at in self.layout.owned))
        return [text for text in texts if not is_figure(text) and plain(text) not in PASSES]

    @property
    def _caption(self) -> str:
        """Beside a round's label, `спорный счёт` is a remark on the round and does not rename the row."""
        layout = self.layout
        remarks = [
            self.cells[at] for at in margin_columns(layout) if at not in self.labels and not layout.others[at]
        ]
        if self._names_a_round:
            remarks = [text for text in remarks if is_total(text, alone=True)]
        return " ".join([*(self.cells[at] for at in self.labels), *remarks, self.cells[layout.owned[0]]])
