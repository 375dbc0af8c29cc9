"""What each column looks like before anybody owns it: its figures, and what its heading hints at."""

from itertools import pairwise
from statistics import median_high
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from raspisnoy_domain.rules.halves import Points
from raspisnoy_domain.rules.options import MAX_CARDS

from ..cells.figures import PARTS, is_compound, is_date, is_figure, is_mark, parts
from ..cells.labels import is_aside, is_total, label_in
from ..cells.vocabulary import fact_in, hinted, split_heading
from ..unreadable import UnreadableSheet
from .views import View

Values: TypeAlias = list[Points | None]

_SAMPLED_ROWS = 20
_HEADER_ROWS = 4


class Column(Struct, frozen=True):
    at: int
    heading: str
    hint: tuple[str, ...]
    """What its heading says that it may hold."""
    fact: str | None
    """What its heading says, if that is something about the round."""
    told: str | None
    """The keeper's correction."""
    parts: list[Values]
    """In the sampled rows: the figures on each side of `2/3 (+3)`, then those that follow. A lone one is first."""
    figures: int
    words: int
    compound: bool
    arrows: bool
    brackets: bool
    labels: bool
    """Whether it reads as hand sizes, kinds or the rounds' numbers."""


class Outline(Struct, frozen=True):
    header: list[int]
    """The nearest row first."""
    body: list[int]
    """A sample of the rows that are most likely rounds."""
    columns: list[Column]


def outline_of(view: View) -> Outline:
    grid = view.cells
    kept = [row for row in range(len(grid)) if view.corrections.get(view.row_line(row)) != "skip"]
    counts = {row: count for row in kept if (count := _figures(grid[row])) > 1}
    usual = median_high(counts.values() or [0])
    wide = [row for row, count in counts.items() if count * 3 >= usual and not is_aside(_caption(grid[row]))]
    top = wide[0] if wide else 1 + max(range(len(grid)), key=lambda row: _terms(grid[row]))
    header = [row for row in reversed(range(top)) if any(grid[row][1:])][:_HEADER_ROWS]
    # A blank may come filled with zeros.
    while len(wide) > 1 and not any(text.strip("0/") for text in grid[wide[-1]][-max(usual - 3, 2) :]):
        wide.pop()
    body = [row for row in wide if not is_total(_caption(grid[row]))][:_SAMPLED_ROWS]
    columns = [_column(view, header, body, at) for at in range(len(grid[0]))]
    skipped = {each.heading for each in columns if each.told == "skip" and each.heading}
    columns = [replace(each, told="skip") if each.heading in skipped else each for each in columns]
    return Outline(header, body, columns)


def _figures(cells: list[str]) -> int:
    """There are none in a title such as `Date, 12.03.2025, Start, 19:00`."""
    kinds = [is_figure(text) or is_mark(text) for text in cells if text]
    dated = sum(is_date(text) for text in cells if text) == sum(kinds)
    return sum(kinds) if sum(kinds) >= kinds.count(False) + dated else 0


def _caption(cells: list[str]) -> str:
    return next((text for text in cells if text), "")


def _terms(cells: list[str]) -> int:
    return sum(split_heading(text)[1] is not None for text in cells if text)


def _column(view: View, header: list[int], body: list[int], at: int) -> Column:
    headings = [text for row in header if (text := view.cells[row][at])] or [""]
    texts = [view.cells[row][at] for row in body]
    about = headings[0] if any(map(is_figure, texts)) else " ".join(headings[:2])
    fact = None if split_heading(headings[0])[1] else fact_in(about)
    hint = () if fact else next(filter(None, map(hinted, headings[:2])), ())
    values: list[Values] = [[None] * len(body) for _ in range(PARTS)]
    figures = 0
    for row, text in enumerate(texts):
        try:
            for part, figure in zip(values, parts(text, ""), strict=True):
                part[row] = figure
            figures += bool(text)
        except UnreadableSheet as refusal:  # what a spreadsheet spoiled was a figure all the same
            figures += refusal.cause != "not_a_number"
    filled = list(filter(None, texts))
    compound = sum(is_compound(text) or is_date(text) for text in filled) * 3 > len(filled)
    arrows = compound and any(sign in text for text in filled for sign in "→⇒➔➜⟶>")
    told = view.corrections.get(view.column_line(at))
    labels = not compound and not hint and len(set(filled)) > 1 and are_labels(filled)
    # A player's totals may run 5, 6, 7 as well, so under what may be a name, labels must start low.
    labels &= bool(fact) or not headings[0] or next(iter(values[0]), 1) in (None, 0, 1)
    looks = len(filled) - figures, compound, arrows, any("(" in text for text in filled), labels
    return Column(at, headings[0], hint, fact, told, values, figures, *looks)


def are_labels(texts: list[str]) -> bool:
    labels = [label for text in texts if "-" not in text[:1] and (label := label_in(text))]
    sizes = [label.cards for label in labels if label.cards is not None and not label.kinds]
    steps = sum(abs(later - earlier) <= 1 for earlier, later in pairwise(sizes))
    steady = steps * 3 >= (len(sizes) - 1) * 2 or any(label.kinds for label in labels)
    return steady and min(sizes, default=0) <= MAX_CARDS and len(labels) * 3 > len(texts)
