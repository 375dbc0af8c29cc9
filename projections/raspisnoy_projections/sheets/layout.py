"""Where a sheet's table is, and what each of its columns holds."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

from raspisnoy_domain.rules import MAX_PLAYERS, MIN_PLAYERS

from .figures import is_date, is_figure, is_pair
from .grid import Grid, address
from .labels import is_total
from .names import name_in
from .unreadable import UnreadableSheet
from .words import FACTS, FIGURES, POINTS_OR_TOTAL, Fact, Figure, plain

Role: TypeAlias = Figure | Literal["pair", "points_or_total"]

_ROLES: dict[str, Role] = {plain(word): figure for figure, words in FIGURES.items() for word in words}
_FACTS = {plain(word): fact for fact, words in FACTS.items() for word in words}
_NUMBERED = re.compile(r"([1-6]\. .+) (\S+)")
_GAP = " \t\r\n\xa0:,._/()[]-–—"
_LAST_WORD = re.compile(rf"(.*[{re.escape(_GAP)}])([^{re.escape(_GAP)}]+)", re.DOTALL)
_FIRST_WORD = re.compile(rf"([^{re.escape(_GAP)}]+)(.*)", re.DOTALL)


class Player(Struct, frozen=True):
    name: str | None
    columns: dict[Role, int]


class Layout(Struct, frozen=True):
    header: int
    """The header's last row."""
    players: list[Player]
    others: dict[int, Fact | None]
    """Every column that is no player's, and what its heading says it is."""
    headings: list[str]


class _Heading(Struct, frozen=True):
    column: int
    name: str
    word: str


def find_layout(grid: Grid) -> Layout:
    for row, cells in enumerate(grid):
        headings = [found for column, text in enumerate(cells) if text and (found := _heading(column, text))]
        if len(headings) > 2 and max(Counter(heading.word for heading in headings).values()) > 1:
            return _worded(grid, row, headings)
        if any(map(is_pair, cells)) and _pairs(cells) >= MIN_PLAYERS:
            return _compact(grid, row)
    for row, cells in enumerate(grid):
        if _pairs(cells) >= MIN_PLAYERS or sum(map(is_pair, cells)) > 1:
            return _compact(grid, row)
    raise UnreadableSheet("no_header" if grid else "empty")


def _pairs(cells: Sequence[str]) -> int:
    """With those that a spreadsheet has made dates of."""
    return sum(is_pair(text) or is_date(text) for text in cells if text)


def _heading(column: int, text: str) -> _Heading | None:
    """`Заказ`, `Аня bid`, `bid (Аня)`; but not `Всего взяток`."""
    if (ours := _NUMBERED.fullmatch(text)) and plain(ours[2]) in _ROLES:
        return _Heading(column, ours[1], plain(ours[2]))
    bare = text.strip(_GAP)
    splits = [("", bare)]
    if last := _LAST_WORD.fullmatch(bare):
        splits.append((last[1], last[2]))
    if first := _FIRST_WORD.fullmatch(bare):
        splits.append((first[2], first[1]))
    for rest, word in splits:
        if plain(word) in _ROLES:
            name = rest.lstrip(_GAP).rstrip(_GAP.replace(".", "").replace(")", ""))
            return _Heading(column, name, plain(word))
    return None


def _fact(text: str) -> Fact | None:
    """Of `Кто сдаёт` or `№ кона`, the word that says most."""
    named = {_FACTS.get(word) for word in re.findall(r"#|[^\W\d]+", plain(text))}
    return next((fact for fact in reversed(FACTS) if fact in named), None)


def _worded(grid: Grid, row: int, headings: list[_Heading]) -> Layout:
    # The names are in the nearest row that has a table's worth of them, or else as many as any row has.
    above = max(
        [[""] * len(grid[row]), *reversed(grid[:row])],
        key=lambda cells: min(sum(bool(cells[heading.column]) for heading in headings), MIN_PLAYERS),
    )
    if sum(bool(heading.name) for heading in headings) < 2:
        headings = [
            _Heading(each.column, above[each.column], each.word) for each in headings if not each.name
        ]
    groups = _without_checksums(_groups(headings))
    players = [_player(row, seat, group) for seat, group in enumerate(groups)]
    titles = [
        text if _fact(text) or (not _fact(upper) and text) else upper
        for text, upper in zip(grid[row], above, strict=True)
    ]
    layout = _layout(row, players, titles)
    _refuse_unknown_columns(grid, layout)
    return layout


def _groups(headings: list[_Heading]) -> list[list[_Heading]]:
    """Each player's columns: by name where every column has one, else as the words come round again."""
    keys = [(plain(heading.name), heading.word) for heading in headings]
    if all(name for name, _ in keys) and len(set(keys)) == len(keys):
        names = dict.fromkeys(name for name, _ in keys)
        return [[heading for heading in headings if plain(heading.name) == name] for name in names]
    by_word = _split(headings, at_names=False)
    even = len({tuple(heading.word for heading in group) for group in by_word}) == 1
    return by_word if even else _split(headings, at_names=True)


def _split(headings: list[_Heading], *, at_names: bool) -> list[list[_Heading]]:
    groups: list[list[_Heading]] = [[]]
    for heading in headings:
        known = {plain(each.name) for each in groups[-1] if each.name}
        renamed = at_names and heading.name and known and plain(heading.name) not in known
        if renamed or any(each.word == heading.word for each in groups[-1]):
            groups.append([])
        groups[-1].append(heading)
    return groups


def _without_checksums(groups: list[list[_Heading]]) -> list[list[_Heading]]:
    """A sum of the round's bids or tricks beside the players is no player."""

    def is_checksum(group: list[_Heading]) -> bool:
        name = _name(group)
        if len(group) < max(len(other) for other in groups):
            return not name or is_total(name) or _fact(name) is not None
        return is_total(name) and all(_ROLES[each.word] in ("bid", "taken") for each in group)

    kept = [group for group in groups if not is_checksum(group)]
    return kept if len(kept) >= MIN_PLAYERS else groups


def _name(group: list[_Heading]) -> str:
    names = [heading.name for heading in group if heading.name]
    return min(names, key=lambda name: plain(name) in _FACTS, default="")


def _player(row: int, seat: int, group: list[_Heading]) -> Player:
    columns: dict[Role, int] = {}
    sums = [heading for heading in group if _ROLES[heading.word] in ("points", "total")]
    for heading in sorted(group, key=lambda heading: heading.word in POINTS_OR_TOTAL):
        role = _ROLES[heading.word]
        if heading.word in POINTS_OR_TOTAL and len(sums) == 1:
            role = "points_or_total"
        elif heading.word in POINTS_OR_TOTAL and role in columns:
            role = "points" if role == "total" else "total"
        if role in columns:
            raise UnreadableSheet("unclear_column", address(row, heading.column))
        columns[role] = heading.column
    if not sums and not {"bid", "taken"} <= columns.keys():
        raise UnreadableSheet("too_few_columns", address(row, group[0].column))
    return Player(name_in(_name(group), seat), columns)


def _refuse_unknown_columns(grid: Grid, layout: Layout) -> None:
    """One extra column is somebody's own. One that takes the place of a player's must not be passed over."""
    owned = [column for player in layout.players for column in player.columns.values()]
    uneven = len({len(player.columns) for player in layout.players}) > 1
    unknown = [
        column
        for column, fact in layout.others.items()
        if fact is None
        and min(owned) < column <= max(owned) + uneven
        and any(is_figure(cells[column]) for cells in grid[layout.header + 1 :])
    ]
    if unknown and (uneven or len(unknown) > 1):
        raise UnreadableSheet(
            "unknown_column", address(layout.header, unknown[0]), layout.headings[unknown[0]]
        )


def _compact(grid: Grid, first: int) -> Layout:
    """`first` is the first row with cells such as `2/3`."""
    rows = [cells for cells in grid[first:] if _pairs(cells) > 1]
    paired = [column for column, texts in enumerate(zip(*rows, strict=True)) if _pairs(texts)]
    filled = {row: sum(bool(grid[row][column]) for column in paired) for row in range(first)}
    above = [row for row in reversed(filled) if filled[row] > 1 and _pairs(grid[row]) < 2]
    if not above:
        raise UnreadableSheet("no_header", address(first, paired[0]))
    header = max(above, key=lambda row: (filled[row], any(plain(text) in _FACTS for text in grid[row])))
    headings = grid[header]
    columns = [
        column
        for column in paired
        if plain(headings[column]) not in _FACTS or all(is_pair(cells[column]) for cells in rows[:2])
    ]
    players = [
        Player(name_in(headings[column], seat), {"pair": column}) for seat, column in enumerate(columns)
    ]
    layout = _layout(header, players, headings)
    _refuse_unknown_columns(grid, layout)
    return layout


def _layout(row: int, players: list[Player], headings: Sequence[str]) -> Layout:
    owned = {column for player in players for column in player.columns.values()}
    if not MIN_PLAYERS <= len(players) <= MAX_PLAYERS:
        raise UnreadableSheet("players", address(row, min(owned, default=0)), count=len(players))
    others = {column: _fact(text) for column, text in enumerate(headings) if column not in owned}
    return Layout(row, players, others, list(headings))
