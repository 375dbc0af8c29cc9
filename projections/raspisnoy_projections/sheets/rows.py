"""Which rows under the header are rounds, which are totals, and which are notes."""

import re
from collections.abc import Sequence
from itertools import chain, groupby

from msgspec import Struct
from msgspec.structs import replace

from raspisnoy_domain.rules import MAX_CARDS

from .figures import is_figure, refusal
from .grid import Grid, address
from .labels import Label, counts_rounds, is_aside, is_total, label_in, trump_in
from .layout import Layout
from .unreadable import UnreadableSheet
from .words import PASSES, plain

MAX_FIGURE_ROWS = 100
_LABELLING = ("round", "kind", "cards")
_ZERO = re.compile(r"0(?:[.,]0+)?")


class RoundRow(Struct, frozen=True):
    row: int
    cell: str
    text: str
    label: Label


def sort_rows(grid: Grid, layout: Layout) -> tuple[list[RoundRow], list[int]]:
    """The rounds, and the rows of totals."""
    owned = [sorted(player.columns.values()) for player in layout.players]
    first, last = min(map(min, owned)), max(map(max, owned))
    filled = {
        row: counts
        for row in range(layout.header + 1, len(grid))
        if grid[row] != grid[layout.header]
        and any(counts := [sum(is_figure(grid[row][column]) for column in group) for group in owned])
    }
    if len(filled) > MAX_FIGURE_ROWS:
        raise UnreadableSheet("too_many_rounds", address(max(filled), first), limit=MAX_FIGURE_ROWS)
    margin = [column for column, fact in layout.others.items() if column < first or fact in _LABELLING]
    captioned = [first, *(column for column in margin if layout.others[column] in (None, *_LABELLING))]
    captions = {row: " ".join(grid[row][column] for column in captioned) for row in filled}
    wide = {row for row in filled if sum(map(bool, filled[row])) * 2 > len(owned)}
    totals = [row for row in filled if is_total(captions[row], alone=row not in wide)]
    rows = [row for row in filled if not is_total(captions[row]) and not is_aside(captions[row])]
    tabular = [row for row in rows if row in wide]
    columns = [column for column in margin if _holds_labels(grid, layout, column, tabular)]
    if rows and _opens_the_account(grid[rows[0]], layout, columns):
        del rows[0]
    rounds = _rounds_among(grid, rows, wide, columns, sorted(chain(*owned)))
    _refuse_strays(grid, layout, rounds, last + 1)
    return _labelled(grid, layout, rounds, columns, first), totals


def _opens_the_account(cells: Sequence[str], layout: Layout, labels: list[int]) -> bool:
    """A row of zero totals that is not labelled as a round."""
    written = {
        (role, cells[column])
        for player in layout.players
        for role, column in player.columns.items()
        if cells[column]
    }
    return (
        all(_ZERO.fullmatch(text) for _, text in written)
        and any(role in ("total", "points_or_total") for role, _ in written)
        and not any(
            label and (label.cards or label.kinds) for label in (label_in(cells[at]) for at in labels)
        )
    )


def _rounds_among(
    grid: Grid, rows: list[int], wide: set[int], labels: list[int], owned: list[int]
) -> list[int]:
    """A row with few figures may be a golden round with its zeros left out, or a note such as `Ставка, 10`."""

    def strange(row: int) -> list[int]:
        return [column for column in labels if label_in(grid[row][column]) is None]

    def is_bare(row: int) -> bool:
        margin = [text for column, text in enumerate(grid[row][: owned[0]]) if column not in labels]
        return (
            all(is_figure(text) for text in margin if text)
            and not strange(row)
            and all(
                is_figure(text) or plain(text) in PASSES for column in owned if (text := grid[row][column])
            )
        )

    def goes_on(rounds: list[int], row: int) -> bool:
        """Whether it follows the last round as closely as that follows the one before, with no note between."""
        spacing = rounds[-1] - rounds[-2] if len(rounds) > 1 else 1
        between = range(rounds[-1] + 1, row)
        return len(between) < spacing and not any(strange(at) or any(grid[at][owned[0] :]) for at in between)

    sure = [row for row in rows if row in wide or (any(grid[row][at] for at in labels) and not strange(row))]
    rounds: list[int] = []
    for row in rows:
        inside = bool(sure) and sure[0] < row < sure[-1]
        if strange(row) and (row in wide or inside):
            raise refusal("unknown_label", grid[row][strange(row)[0]], address(row, strange(row)[0]))
        if row in sure or (is_bare(row) and (inside or (rounds and goes_on(rounds, row)))):
            rounds.append(row)
    return rounds


def _holds_labels(grid: Grid, layout: Layout, column: int, rows: list[int]) -> bool:
    if layout.others[column] is not None:
        return layout.others[column] in _LABELLING
    labels = [label_in(grid[row][column]) for row in rows if grid[row][column]]
    sizes = [label.cards for label in labels if label and label.cards is not None]
    if sizes and min(sizes) > MAX_CARDS:
        return False
    return sum(label is not None for label in labels) * 2 > len(labels)


def _refuse_strays(grid: Grid, layout: Layout, rounds: list[int], beyond: int) -> None:
    """A figure just past the table's edge, in some rows only, was pushed there."""
    if beyond < len(layout.headings) and not layout.headings[beyond]:
        strays = [row for row in rounds if is_figure(grid[row][beyond])]
        if 0 < len(strays) < len(rounds):
            raise UnreadableSheet("stray_figure", address(strays[0], beyond), grid[strays[0]][beyond])


def _labelled(grid: Grid, layout: Layout, rows: list[int], columns: list[int], first: int) -> list[RoundRow]:
    read = {column: [label_in(grid[row][column]) or Label() for row in rows] for column in columns}
    figures = {
        column: [label.cards for label in labels if label.cards is not None and not label.kinds]
        for column, labels in read.items()
    }
    numeric = [column for column in columns if figures[column]]
    numbering = next(
        (
            column
            for column in numeric
            if layout.others[column] in (None, "round")
            and (counts_rounds(figures[column]) or (column == numeric[0] and _beside_sizes(figures, numeric)))
        ),
        None,
    )
    trumps = [column for column, fact in layout.others.items() if fact == "trump"]
    rounds = []
    for index, row in enumerate(rows):
        label = Label(trump=trump_in("".join(grid[row][column] for column in (*columns, *trumps))))
        for column in columns:
            part = read[column][index]
            label = replace(label, kinds=part.kinds or label.kinds)
            if part.cards is None:
                continue
            if column == numbering and not (part.kinds and part.cards <= MAX_CARDS):
                label = replace(label, number=part.cards + (figures[column][0] == 0))
            else:
                label = replace(label, cards=part.cards)
        written = [column for column in columns if grid[row][column]]
        written = [column for column in written if column != numbering] or written
        text = " ".join(grid[row][column] for column in written)
        rounds.append(RoundRow(row, address(row, written[0] if written else first), text, label))
    return _without_ordinals(rounds)


def _beside_sizes(figures: dict[int, list[int]], numeric: list[int]) -> bool:
    """Whether the first column of figures numbers the rounds, if with slips, and the next gives sizes."""
    return len(numeric) > 1 and len(set(figures[numeric[0]])) >= len(set(figures[numeric[1]]))


def _without_ordinals(rounds: list[RoundRow]) -> list[RoundRow]:
    """`Мизер 1`, `Мизер 2` count the rounds of a kind, not the cards."""
    bare: list[RoundRow] = []
    for kinds, group in groupby(rounds, key=lambda row: row.label.kinds):
        run = list(group)
        counted = [row.label.cards for row in run] == list(range(1, len(run) + 1))
        if counted and kinds not in ((), ("simple",)):
            run = [replace(row, label=replace(row.label, cards=None)) for row in run]
        bare += run
    return bare
