"""Where a sheet's table is, and what each of its columns holds."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from raspisnoy_domain.rules import MAX_PLAYERS, MIN_PLAYERS

from .figures import is_date, is_figure, is_pair
from .grid import Grid, address
from .headings import Heading, fact_in, heading_in, is_fact
from .names import name_in
from .players import Player, players_under
from .unreadable import UnreadableSheet
from .words import Fact, plain

# Titles that look like a header. Each is tried as one, which scans the sheet.
_MAX_TITLES = 2


class Layout(Struct, frozen=True):
    header: int
    """The header's last row."""
    players: list[Player]
    others: dict[int, Fact | None]
    """Every column that is no player's, and what its heading says it is."""
    headings: list[str]

    @property
    def owned(self) -> list[int]:
        """The players' columns, from left to right."""
        return sorted(column for player in self.players for column in player.columns.values())


def find_layout(grid: Grid) -> Layout:
    refused: list[UnreadableSheet] = []
    for row, cells in enumerate(grid):
        if headings := _header_in(cells):
            try:
                return _worded(grid, row, headings)
            except UnreadableSheet as refusal:
                refused.append(refusal)  # it was a title, if a header follows before any figures do
                if len(refused) > _MAX_TITLES:
                    break
        elif any(map(is_pair, cells)) and _pairs(cells) >= MIN_PLAYERS:
            return _compact(grid, row)
        elif refused and sum(map(is_figure, cells)) >= MIN_PLAYERS:
            break
    if refused:
        raise refused[-1]
    for row, cells in enumerate(grid):
        if _pairs(cells) >= MIN_PLAYERS or sum(map(is_pair, cells)) > 1:
            return _compact(grid, row)
    raise UnreadableSheet("no_header" if grid else "empty")


def _header_in(cells: Sequence[str]) -> list[Heading]:
    """The row's headings, if there are enough for a table and some term comes round again."""
    headings = [found for column, text in enumerate(cells) if text and (found := heading_in(text, column))]
    repeats = len({heading.term for heading in headings}) < len(headings)
    return headings if len(headings) >= MIN_PLAYERS and repeats else []


def _pairs(cells: Sequence[str]) -> int:
    """With those that a spreadsheet has made dates of."""
    return sum(is_pair(text) or is_date(text) for text in cells if text)


def _worded(grid: Grid, row: int, headings: list[Heading]) -> Layout:
    # The names are in the nearest row that has a table's worth of them, or else as many as any row has.
    above = max(
        [[""] * len(grid[row]), *reversed(grid[:row])],
        key=lambda cells: min(sum(bool(cells[heading.column]) for heading in headings), MIN_PLAYERS),
    )
    _refuse_qualified_terms(grid, row, headings)
    if sum(bool(heading.name) for heading in headings) < 2:
        headings = [replace(each, name=above[each.column]) for each in headings if not each.name]
    players = players_under(headings, row)
    titles = [
        text if fact_in(text) or (not fact_in(upper) and text) else upper
        for text, upper in zip(grid[row], above, strict=True)
    ]
    for player in players:
        if not player.can_be_scored:
            raise _too_few_columns(grid, row, player)
    return _layout(grid, row, players, titles)


def _too_few_columns(grid: Grid, row: int, player: Player) -> UnreadableSheet:
    """Unless the column that the player lacks is there, under an unknown word."""
    beside = max(player.columns.values()) + 1
    text = grid[row][beside] if beside < len(grid[row]) else ""
    if text and not heading_in(text, beside) and _has_figures(grid, row, beside):
        return _unknown_column(row, beside, text)
    return UnreadableSheet("too_few_columns", address(row, min(player.columns.values())))


def _refuse_qualified_terms(grid: Grid, row: int, headings: Sequence[Heading]) -> None:
    """In `Штрафные очки` over every player's column the first word is no name, and may change the sense."""
    counts = Counter((plain(heading.name), heading.term) for heading in headings)
    terms = {heading.term for heading in headings}
    for heading in headings:
        name = plain(heading.name)
        namesakes = all((name, term) in counts for term in terms) and len({each for each, _ in counts}) > 1
        if name and counts[name, heading.term] >= MIN_PLAYERS and not namesakes:
            raise _unknown_column(row, heading.column, grid[row][heading.column])


def _compact(grid: Grid, first: int) -> Layout:
    """`first` is the first row with cells such as `2/3`."""
    rows = [cells for cells in grid[first:] if _pairs(cells) > 1]
    paired = [column for column, texts in enumerate(zip(*rows, strict=True)) if _pairs(texts)]
    filled = {row: sum(bool(grid[row][column]) for column in paired) for row in range(first)}
    above = [row for row in reversed(filled) if filled[row] > 1 and _pairs(grid[row]) < 2]
    if not above:
        raise UnreadableSheet("no_header", address(first, paired[0]))
    header = max(above, key=lambda row: (filled[row], any(map(is_fact, grid[row]))))
    headings = grid[header]

    def is_a_players(column: int) -> bool:
        """Dates under no name are the evening's own dates and times."""
        if is_fact(headings[column]):
            return all(is_pair(cells[column]) for cells in rows[:2])
        return bool(headings[column]) or any(is_pair(cells[column]) for cells in rows)

    columns = filter(is_a_players, paired)
    players = [Player(name_in(headings[at], seat), {"pair": at}) for seat, at in enumerate(columns)]
    return _layout(grid, header, players, headings)


def _layout(grid: Grid, row: int, players: list[Player], headings: Sequence[str]) -> Layout:
    owned = {column for player in players for column in player.columns.values()}
    if not MIN_PLAYERS <= len(players) <= MAX_PLAYERS:
        raise UnreadableSheet("players", address(row, min(owned, default=0)), count=len(players))
    others = {column: fact_in(text) for column, text in enumerate(headings) if column not in owned}
    layout = Layout(row, players, others, list(headings))
    _refuse_unknown_columns(grid, layout)
    return layout


def _refuse_unknown_columns(grid: Grid, layout: Layout) -> None:
    """One extra column is somebody's own. One that takes the place of a player's must not be passed over."""
    first, *_, last = layout.owned
    uneven = len({len(player.columns) for player in layout.players}) > 1
    unknown = [
        column
        for column, fact in layout.others.items()
        if fact is None and first < column <= last + uneven and _has_figures(grid, layout.header, column)
    ]
    if unknown and (uneven or len(unknown) > 1):
        raise _unknown_column(layout.header, unknown[0], layout.headings[unknown[0]])


def _has_figures(grid: Grid, header: int, column: int) -> bool:
    return any(is_figure(cells[column]) for cells in grid[header + 1 :])


def _unknown_column(header: int, column: int, heading: str) -> UnreadableSheet:
    known = heading_in(heading, column)
    cause = "unclear_column" if known and not known.name else "unknown_column"
    return UnreadableSheet(cause, address(header, column), heading)
