"""Which rows under the header are rounds, which are totals, and which are notes."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise

from raspisnoy_domain.rules.options import MAX_ROUNDS

from ..cells.figures import has_figure, is_figure, is_mark, number
from ..cells.labels import is_aside, is_total, label_in
from ..cells.vocabulary import WORDS, plain
from ..unreadable import UnreadableSheet
from .layout import Layout
from .margin import RoundRow, label_columns, labelled, margin_columns


class _Row:
    """What one row looks like, before its figures are read."""

    def __init__(self, index: int, layout: Layout, labels: list[int], remarks: list[int], names: set[str]):
        cells, owned, players = layout.view.cells[index], layout.owned, len(layout.blocks)
        self.index, self.cells = index, cells
        self.told = layout.view.corrections.get(layout.view.row_line(index))
        self.seats = sum(any(has_figure(cells[column.at]) for column in block) for block in layout.blocks)
        self.wide = self.seats * 2 > players
        self.written = [cells[at] for at in owned if cells[at]]
        self.words = [text for text in self.written if not is_figure(text) and not is_mark(text)]
        self.unknown = next((at for at in labels if label_in(cells[at]) is None), None)
        self.labelled = self.unknown is None and any(cells[at] for at in labels)
        self.names_a_round = any((it := label_in(cells[at])) and (it.cards or it.kinds) for at in labels)
        # Beside a round's label, `disputed score` is a remark on the round and does not rename the row.
        beside = [cells[at] for at in remarks if not self.names_a_round or is_total(cells[at], alone=True)]
        self.caption = " ".join([*(cells[at] for at in labels), *beside, cells[owned[0]]]).strip()
        self.bare = not self.words and all(not cells[at] or is_figure(cells[at]) for at in remarks)
        # A line of standings, as `1, Ann, 68`, or of prose with a figure in it.
        words = self.words if self.unknown is None else [cells[self.unknown]]
        prose = self.unknown is not None and bool(self.words)
        self.footnote = self.seats < players and (prose or not names.isdisjoint(map(plain, words)))


def sort_rows(layout: Layout, names: Sequence[str | None]) -> tuple[list[RoundRow], list[int]]:
    """The rounds, and the rows of totals."""
    view, labels, known = layout.view, label_columns(layout), {plain(name) for name in names if name}
    remarks = [at for at in margin_columns(layout) if at not in labels]
    header = [view.cells[row] for row in layout.outline.header]
    rows = [_Row(at, layout, labels, remarks, known) for at in range(len(view.cells))]
    figured = [row for row in rows[layout.first_row :] if row.seats and row.cells not in header]
    above = [row for row in rows[: layout.first_row] if row.wide and not row.told]
    if unread := [row for row in above if row.names_a_round and row.words]:
        at = unread[0].cells.index(unread[0].words[0])
        raise UnreadableSheet("not_a_number", view.address(unread[0].index, at), unread[0].words[0])
    figured += [row for row in above if is_total(row.caption, alone=True) and not row.words]
    # With few figures, a row is the totals only if its caption says nothing else: `Total rounds, 36` is a note.
    totals = [row.index for row in figured if _sort(row, figured) == "totals"]
    candidates = [row for row in figured if _sort(row, figured) == "round"]
    if len(candidates) > MAX_ROUNDS + 1:
        cell = view.address(figured[-1].index, layout.owned[0])
        raise UnreadableSheet("too_many_rounds", cell, limit=MAX_ROUNDS)
    # Only below the last round: between two rounds the same row may be a round with slips in it.
    last = max((row.index for row in candidates if row.told or (row.wide and not row.footnote)), default=-1)
    candidates = [row for row in candidates if row.index <= last or not row.footnote]
    if candidates and "total" in layout.slots and _opens_the_account(candidates[0]):
        del candidates[0]
    rounds = _rounds_among(candidates, rows, layout)
    found = labelled(layout, [row.index for row in rounds], labels)
    for (before, first), second in zip(pairwise(found), found[2:], strict=False):
        # A header may be repeated within a game, but then the rounds do not start again from 1, 2.
        between = rows[before.index + 1 : first.index]
        headed = (not row.seats and len(row.words) >= len(names) for row in between)
        if first.label.is_opening(1) and second.label.is_opening(2) and any(headed):
            raise UnreadableSheet("second_game", first.cell)
    return found, totals


def _sort(row: _Row, rows: Sequence[_Row]) -> str:
    """A row of places or of tricks comes once. Several such rows, as `All tricks`, are rounds."""
    if row.told or is_total(row.caption, alone=not row.wide):
        return row.told or "totals"
    aside = is_aside(row.caption) and sum(each.wide and each.caption == row.caption for each in rows) < 2
    return "skip" if is_total(row.caption) or aside else "round"


def _opens_the_account(row: _Row) -> bool:
    with suppress(UnreadableSheet):
        return not row.names_a_round and not any(number(text, "") for text in row.written)
    return False


def _rounds_among(candidates: Sequence[_Row], rows: Sequence[_Row], layout: Layout) -> list[_Row]:
    """A row with few figures may be a golden round with its zeros left out, or a note such as `Stake, 10`."""
    sure = [row.index for row in candidates if row.wide or row.labelled or row.told]
    rounds: list[_Row] = []
    for row in candidates:
        inside = bool(sure) and sure[0] < row.index < sure[-1]
        # As closely after the last round as that is after the one before, with no note between.
        spacing = rounds[-1].index - rounds[-2].index if len(rounds) > 1 else 1
        between = rows[rounds[-1].index + 1 : row.index] if rounds else rows
        follows = len(between) < spacing and all(it.unknown is None and not it.written for it in between)
        penalty = plain(row.caption).partition(" ")[0].rstrip(":") in WORDS["penalties"]
        if penalty and (row.wide or inside or follows):
            at = next(at for at, text in enumerate(row.cells) if text)
            raise UnreadableSheet("penalty_row", layout.view.address(row.index, at), row.cells[at])
        if row.index in sure or (row.bare and (inside or follows) if row.unknown is None else inside):
            rounds.append(row)
    return rounds
