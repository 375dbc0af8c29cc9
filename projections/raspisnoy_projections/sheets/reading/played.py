"""Where the game stops. Below it there may be rows that were ruled in advance, or filled by formulas."""

from collections.abc import Sequence
from itertools import takewhile

from msgspec.structs import replace

from .sheet import Claim, Row


def played(rows: dict[int, Row], totals: dict[int, list[Claim]], told: set[int]) -> list[Row]:
    """The rounds that were played, each with the totals under it. Totals above them all are the game's."""
    order = list(rows)
    for at, row in list(rows.items()):
        earlier = [rows[each] for each in order if each < at]
        if at not in told and (claims := _as_totals(row, earlier, last=at == order[-1])):
            order.remove(at)
            totals = dict(sorted((totals | {at: claims}).items()))
    noughts = _rows_of_noughts(rows, order)
    while order and (order[-1] in noughts or _is_unplayed(*(rows[at] for at in order[:-3:-1]))):
        dropped = order.pop()
        row = rows[dropped]
        if any(line.points for line in row.lines):  # what formulas made of nothing is in the totals too
            totals = {at: claims for at, claims in totals.items() if at < dropped}
        if any(line.bid for line in row.lines):
            rows[dropped] = replace(row, lines=[replace(each, points=None, total=None) for each in row.lines])
            order.append(dropped)
            break
    if order:
        for at, claims in totals.items():
            rows[max((row for row in order if row < at), default=order[-1])].totals.append(claims)
    return [rows[row] for row in order]


def _as_totals(row: Row, earlier: Sequence[Row], *, last: bool) -> list[Claim]:
    """A row with no label of a round, no bid and no tricks, in which most players have their score so far."""
    if (row.text and row.label.understood) or len(earlier) < 2:
        return []
    claims, right = [], 0
    for seat, line in enumerate(row.lines):
        above = [each.lines[seat] for each in earlier]
        summed = sum((each.points or 0) + each.adjustment for each in above)
        figure = line.points if line.total is None else line.total
        if line.bid or line.taken or figure is None:
            return []
        right += figure == (summed if above[-1].total is None else above[-1].total)
        claims.append(Claim(seat, line.cell("points" if line.total is None else "total"), figure))
    # Totals that stand still may be a golden round's, so they must all do so.
    telling = "taken" in line.cells or (line.total is None and (last or "bid" in line.cells))
    return claims if right == len(claims) or (telling and right * 2 >= len(claims)) else []


def _rows_of_noughts(rows: dict[int, Row], order: Sequence[int]) -> list[int]:
    """A blank may come filled with zeros. One such row alone may as well be a round with a trick lost."""
    noughts = list(takewhile(lambda row: _is_noughts(rows[row]), reversed(order)))
    return noughts if len(noughts) > 1 else []


def _is_noughts(row: Row) -> bool:
    if any(line.bid or line.taken for line in row.lines):
        return False
    if row.tricks == 0:
        return len({line.points or 0 for line in row.lines}) == 1
    return not any(line.points or line.total for line in row.lines)


def _is_unplayed(row: Row, before: Row | None = None) -> bool:
    """No tricks are written, and any figures are those that formulas filled down give an empty row."""
    if any(line.taken is not None for line in row.lines):
        return False
    earlier = [line.total or 0 for line in before.lines] if before else [0] * len(row.lines)
    gains = [
        line.points if line.points is not None else 0 if line.total is None else line.total - total
        for line, total in zip(row.lines, earlier, strict=True)
    ]
    counts_tricks = all("taken" in line.cells for line in row.lines)
    bid = any(line.bid for line in row.lines)
    return not any(gains) or (counts_tricks and not bid and len(set(gains)) == 1)
