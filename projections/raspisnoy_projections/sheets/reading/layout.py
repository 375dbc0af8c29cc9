"""Which columns are whose, and what each holds.

Every player has the same columns, so a layout is a first column, a number of players and what each of a player's
columns holds. Each one that the figures' shapes allow is weighed by how well they add up. Headings only tip the scale.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import TypeAlias, cast

from msgspec import Struct

from raspisnoy_domain.rules.options import MAX_CARDS, MAX_PLAYERS, MIN_PLAYERS, Rules
from raspisnoy_domain.rules.schedule import ScheduledRound, schedule

from ..cells.figures import PARTS, is_date
from ..cells.grid import Grid
from ..cells.vocabulary import Holds
from ..unreadable import UnreadableSheet
from .columns import Column, Outline, outline_of
from .likelihood import weigh_player
from .trick_sets import ANY_TRICKS, sums
from .views import Corrections, View, views

_Blocks: TypeAlias = list[list[Column]]
"""Each player's columns."""
_Slot: TypeAlias = tuple[int, int]
"""A place among a player's columns, and a part of the cells there."""

_WIDTHS = range(1, 7)
_MAX_SPARE = 6
_LONG = 8
"""From this many rows on, a column of small figures holds no points."""
_RIVALS = 4
_MAX_TRIED = 1500


class Layout(Struct, frozen=True):
    view: View
    outline: Outline
    blocks: _Blocks
    slots: dict[Holds, _Slot]
    weight: float
    contrary: bool
    """Whether it goes against the headings."""
    headed: bool
    """Whether the headings, the keeper or the cells' own form vouch for each column."""
    spare: list[Column]
    """Those with figures that are nobody's and nothing known."""
    compound: set[int]
    """The places whose cells hold several figures."""

    @property
    def sure(self) -> bool:
        return len(self.outline.body) >= _LONG and self.weight > len(self.outline.body) * len(self.blocks)

    @property
    def owned(self) -> list[int]:
        return sorted(column.at for block in self.blocks for column in block)

    @property
    def first_row(self) -> int:
        return self.outline.header[0] + 1 if self.outline.header else 0

    def heading_cell(self, column: Column) -> str:
        return self.view.address(max(self.first_row - 1, 0), column.at)


def find_layouts(grids: list[Grid], rules: Rules, corrections: Corrections) -> list[Layout]:
    """The best layout, then any that come near it. A text may have been cut into cells in several ways."""
    if not any(grids):
        raise UnreadableSheet("empty")
    found: list[Layout] = []
    for grid in filter(None, grids):
        first = len(found)
        for view in views(grid, corrections):
            if view.shape == "players_down" and not view.places and any(each.sure for each in found[first:]):
                break
            found += _Search(view, outline_of(view), rules).layouts()
    found.sort(key=lambda layout: -layout.weight)
    if not found or (found[0].weight <= 0 and not found[0].headed):
        raise _no_table(View("players_across", grids[0], {}, corrections, grids[0]))
    best = found[0]
    if len(best.blocks) > MAX_PLAYERS:
        raise UnreadableSheet("players", best.heading_cell(best.blocks[0][0]), count=len(best.blocks))
    for place in set(range(len(best.blocks[0]))) - {place for place, _ in best.slots.values()}:
        column = best.blocks[0][place]
        raise UnreadableSheet("unknown_column", best.heading_cell(column), column.heading)
    near = best.weight - max(4 * len(best.blocks), best.weight / 8)
    alike = [each for each in found if each.view is best.view and each.blocks == best.blocks]
    return [each for each in alike if each.weight >= near and len(each.slots) == len(best.slots)][:_RIVALS]


def _no_table(view: View) -> UnreadableSheet:
    for row, cells in enumerate(view.cells):
        if len(dates := [at for at, text in enumerate(cells) if is_date(text)]) > 2:
            return UnreadableSheet("date", view.address(row, dates[0]), cells[dates[0]])
    return UnreadableSheet("not_as_told" if view.corrections else "no_header")


class _Search:
    def __init__(self, view: View, outline: Outline, rules: Rules) -> None:
        self.view, self.outline, self.rules, self.rows = view, outline, rules, len(outline.body)
        self.weighed: dict[object, tuple[float, list[int]]] = {}
        unskipped = [each for each in outline.columns if each.told != "skip"]
        self.open = [each for each in unskipped if each.told or each.compound or not each.fact]
        self.filled = [each for each in self.open if each.figures > max(self.rows / 3, each.words)]
        self.small = {
            (each.at, part): sum(value not in range(MAX_CARDS + 1) for value in known) * 5 <= len(known)
            for each in self.open
            for part, values in enumerate(each.parts)
            for known in [[value for value in values if value is not None]]
        }

    def layouts(self) -> Iterator[Layout]:
        """Those that leave fewer columns over come first, and a sure one spares trying the rest."""
        tried, enough = 0, _MAX_SPARE
        for spare, blocks in sorted(self._blocks(), key=lambda each: each[0]):
            for slots in self._meanings(blocks) if spare <= enough and tried < _MAX_TRIED else ():
                layout, tried = self._layout(blocks, slots), tried + 1
                if layout.sure and len(slots) > 1:
                    enough = spare
                yield layout

    def _blocks(self) -> Iterator[tuple[int, _Blocks]]:
        """Runs of columns, by player or by figure. An empty column may be a gap, or one that nobody filled in."""
        filled = {each.at for each in self.filled}
        told = {each.at for each in self.open if each.told}
        headed = [each for each in self.open if each.at in filled | told or (each.hint and not each.words)]
        every = [each for each in self.open if each.words <= each.figures]
        seen = set()
        for columns in (headed, self.filled, every):
            for first, width, players in product(range(_MAX_SPARE), _WIDTHS, range(MIN_PLAYERS, 9)):
                run = columns[first : first + width * players]
                places = tuple(each.at for each in run)
                if len(run) < width * players or (places, width) in seen or not told <= set(places):
                    continue
                seen.add((places, width))
                if (spare := len(filled.difference(places))) <= _MAX_SPARE:
                    yield spare, [run[seat * width : (seat + 1) * width] for seat in range(players)]
                    if width > 1:
                        yield spare, [run[seat::players] for seat in range(players)]

    def _meanings(self, blocks: _Blocks) -> Iterator[dict[Holds, _Slot]]:
        options = {
            (place, part): self._may_hold(columns, part, parts)
            for place, columns in enumerate(zip(*blocks, strict=True))
            for parts in [_parts(columns)]
            for part in parts
        }
        if len(options) > _WIDTHS[-1]:
            return
        for meanings in product(*options.values()):
            slots = {cast(Holds, each): slot for each, slot in zip(meanings, options, strict=True) if each}
            scored = {"bid", "taken"} <= slots.keys() or "points" in slots or "total" in slots
            unknown = meanings.count("")
            if scored and len(slots) + unknown == len(options) and unknown <= (len(slots) > 2):
                yield slots

    def _may_hold(self, columns: Sequence[Column], part: int, parts: Sequence[int]) -> Sequence[str]:
        """The empty string stands for something else."""
        for told in {each.told for each in columns if each.told}:
            if part == parts[0 if told in ("bid", "taken") else -1]:
                return [told] if told not in ("round", "totals") else []
        if len({each.compound for each in columns if each.figures > 3}) > 1:
            return []
        hint = _hint(columns) if len(parts) == 1 else ()
        if columns[0].arrows and part < 2:
            return [("bid", "taken")[part]]
        if not any(each.figures for each in columns) or hint == ("adjustment",):
            return hint
        if sum(not each.figures for each in columns) * 2 >= len(columns) and not hint:
            return []
        small, long = sum(self.small[each.at, part] for each in columns), self.rows >= _LONG
        counts = ("bid", "taken") if small >= len(columns) - (len(columns) > 2 and not long) else ()
        gains = ("points", "total") if not long or small * 2 <= len(columns) or "points" in hint else ()
        return [*counts, *gains, *[""] * (len(parts) == 1 and not hint and bool(counts or gains))]

    def _layout(self, blocks: _Blocks, slots: dict[Holds, _Slot]) -> Layout:
        players = [self._player(block, slots) for block in blocks]
        owned = {column.at for block in blocks for column in block}
        margin = [each for each in self.outline.columns if each.at not in owned and each.figures]
        spare = [each for each in self.filled if each.at not in owned]
        spare = [each for each in spare if not (each.labels and each.at < min(owned))]
        weight = sum(own for own, _ in players) - sum(each.figures for each in spare)
        weight -= sum(column.words for block in blocks for column in block)
        rounds = schedule(min(len(blocks), MAX_PLAYERS), self.rules)
        for row, allowed in enumerate(zip(*(tricks for _, tricks in players), strict=True)):
            sizes = {rounds[min(row, len(rounds) - 1)].cards, *(each.parts[0][row] for each in margin)}
            possible = sums(allowed)
            adds_up = any(possible >> size & 1 for size in range(1, MAX_CARDS + 1) if size in sizes)
            weight += (3 if "taken" in slots else 1) * (ANY_TRICKS not in allowed) if adds_up else -1
        places = list(zip(*blocks, strict=True))
        for place, part in (slots[holds] for holds in ("points", "total") if holds in slots):
            weight -= 3 * self.rows * len(blocks) * _could_be_tricks(places[place], part, rounds)
        compound = {place for place, columns in enumerate(places) if len(_parts(columns)) > 1}
        plain = {holds: places[place] for holds, (place, _) in slots.items() if place not in compound}
        hints = {holds: _hint(each) for holds, each in plain.items() if not any(one.told for one in each)}
        headings = [(holds, each.hint) for holds in plain for each in plain[holds]]
        weight += sum(2 * (holds in hint) - bool(hint) for holds, hint in headings)
        weight -= self.rows * len(blocks) * (len(places) - len({place for place, _ in slots.values()}))
        weight -= 4 * self.rows * (len(places) == 1 and blocks[0][0].labels)
        weight -= 4 * self.rows * sum(map(_ends_in_a_sum, places))
        contrary = any(hint and holds not in hint for holds, hint in hints.items())
        # In brackets after the tricks, people more often write the round's points.
        contrary |= "total" in slots and slots["total"][1] == 2 and places[slots["total"][0]][0].brackets
        headed = all(hints.values())
        return Layout(self.view, self.outline, blocks, slots, weight, contrary, headed, spare, compound)

    def _player(self, block: list[Column], slots: dict[Holds, _Slot]) -> tuple[float, list[int]]:
        key = tuple((holds, block[place].at, part) for holds, (place, part) in slots.items())
        if key not in self.weighed:
            figures = {holds: block[place].parts[part] for holds, (place, part) in slots.items()}
            self.weighed[key] = weigh_player(figures, self.rows, self.rules)
        return self.weighed[key]


def _parts(columns: Sequence[Column]) -> list[int]:
    if sum(each.compound for each in columns) * 2 <= len(columns):
        return [0]
    return [0, *(part for part in range(1, PARTS) if any(set(each.parts[part]) - {None} for each in columns))]


def _could_be_tricks(columns: Sequence[Column], part: int, rounds: Sequence[ScheduledRound]) -> bool:
    """Whether no figure is negative or above its round's hand size. Every round gives somebody such points."""
    lines = (line for each in columns for line in zip(each.parts[part], rounds, strict=False))
    fitting = [0 <= figure <= planned.cards for figure, planned in lines if figure is not None]
    return bool(fitting) and all(fitting)


def _hint(columns: Sequence[Column]) -> tuple[str, ...]:
    """That of most players' headings."""
    hints = [each.hint for each in columns]
    return next((hint for hint in hints if hint and hints.count(hint) * 2 > len(hints)), ())


def _ends_in_a_sum(columns: Sequence[Column]) -> bool:
    """Whether the last player's figures are the sums of the others', and so no player's."""
    *others, last = (each.parts[0] for each in columns)
    summed = sum(own == sum(filter(None, row)) for own, *row in zip(last, *others, strict=True))
    return len(others) > 1 and any(last) and summed * 4 > len(last) * 3 > 6
