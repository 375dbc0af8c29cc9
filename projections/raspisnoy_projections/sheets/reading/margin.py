"""The columns beside the players': which of them label the rounds, and what they say together."""

from collections.abc import Sequence
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from ..cells.labels import Label, counts_rounds, label_in, trump_in
from .columns import are_labels
from .layout import Layout

_OF_LABELS = ("round", "kind", "cards")


class RoundRow(Struct, frozen=True):
    index: int
    cell: str
    text: str
    label: Label


def margin_columns(layout: Layout) -> list[int]:
    """Those that may hold labels: by their heading, or as they stand to the players' left without one."""
    owned = layout.owned
    others = [each for each in layout.outline.columns if each.at not in owned and each.told != "skip"]
    return [each.at for each in others if each.fact in _OF_LABELS or (not each.fact and each.at < owned[0])]


def label_columns(layout: Layout) -> list[int]:
    """With no rounds to go by, any column of the margin may be one."""
    columns, body, cells = layout.outline.columns, layout.outline.body, layout.view.cells
    texts = {at: [cells[row][at] for row in body if cells[row][at]] for at in margin_columns(layout)}
    return [at for at in texts if columns[at].fact or are_labels(texts[at]) or not body]


def labelled(layout: Layout, rows: Sequence[int], columns: Sequence[int]) -> list[RoundRow]:
    grid = layout.view.cells
    figures = {column: _bare_figures([grid[row][column] for row in rows]) for column in columns}
    numbering = _numbering(layout, {column: each for column, each in figures.items() if each})
    from_zero = numbering is not None and figures[numbering][0] == 0
    trumps = [each.at for each in layout.outline.columns if each.fact == "trump"]
    rounds = []
    for row in rows:
        cells = grid[row]
        label = _label(cells, columns, numbering, from_zero)
        label = replace(label, trump=trump_in("".join(cells[at] for at in (*columns, *trumps))))
        written = [at for at in columns if cells[at]]
        written = [at for at in written if at != numbering] or written
        cell = layout.view.address(row, written[0] if written else layout.owned[0])
        rounds.append(RoundRow(row, cell, " ".join(cells[at] for at in written), label))
    rounds = _without_ordinals(rounds)
    suits_in_labels = any(trump_in(grid[row][at]) for row in rows for at in columns)
    return [_joker_turned_up(each) for each in rounds] if suits_in_labels else rounds


def _bare_figures(texts: Sequence[str]) -> list[int]:
    labels = filter(None, map(label_in, texts))
    return [label.cards for label in labels if label.cards is not None and not label.kinds]


def _numbering(layout: Layout, figures: dict[int, list[int]]) -> int | None:
    """The column that numbers the rounds. If it has slips, it is still known by the sizes next to it."""
    variety = [len(set(each)) for each in figures.values()]
    beside_sizes = len(variety) > 1 and variety[0] >= variety[1]
    for place, (column, each) in enumerate(figures.items()):
        counting = counts_rounds(each) or (beside_sizes and not place)
        if layout.outline.columns[column].fact in (None, "round") and counting:
            return column
    return None


def _label(cells: Sequence[str], columns: Sequence[int], numbering: int | None, from_zero: bool) -> Label:
    label = Label()
    for column in columns:
        part = label_in(cells[column]) or Label(understood=False)
        known = {"kinds": part.kinds or label.kinds, "number": part.number or label.number}
        label = replace(label, **known, understood=label.understood and part.understood)
        if part.cards is None:
            continue
        if column == numbering and not part.kinds and not part.number:
            label = replace(label, number=part.cards + from_zero)
        else:
            label = replace(label, cards=part.cards)
    return label


def _without_ordinals(rounds: Sequence[RoundRow]) -> list[RoundRow]:
    """`Misere 1`, `Misere 2` count the rounds of a kind, not the cards."""
    bare: list[RoundRow] = []
    for kinds, group in groupby(rounds, key=lambda row: row.label.kinds):
        run = list(group)
        counted = [row.label.cards for row in run] == list(range(1, len(run) + 1))
        if counted and kinds not in ((), ("simple",)):
            run = [replace(row, label=replace(row.label, cards=None)) for row in run]
        bare += run
    return bare


def _joker_turned_up(row: RoundRow) -> RoundRow:
    """Among `4♥` and `6♠`, `5 NT` may be a simple round whose turn-up was the joker."""
    label = row.label
    if label.kinds == ("no_trump",) and label.cards is not None:
        return replace(row, label=replace(label, kinds=("no_trump", "simple")))
    return row
