"""Score lines as flat rows, for analysts. A club's export and the operator's are the same but for their games."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from io import StringIO
from typing import Any, Literal, TypeAlias

import msgspec
from msgspec import Struct

from raspisnoy_domain.rules.halves import Points
from raspisnoy_projections.text.names import on_one_line
from raspisnoy_projections.view.feed import one_line

from .damage import reading
from .games import bot_in, by_seat, terms_of
from .lines import COLUMNS, entry_of

LinesFormat: TypeAlias = Literal["csv", "jsonl"]
"""A CSV file with a heading, or one JSON object a line."""

GAMES = """
    SELECT game_id, status, seats,
        coalesce((SELECT body FROM events e WHERE e.game_id = g.game_id AND seq = 1), ''),
        ARRAY(SELECT seat || ':' || name FROM names n WHERE n.game_id = g.game_id), club_id
    FROM games g WHERE game_id = ANY ($1)
"""
LINES = f"SELECT game_id, {COLUMNS} FROM score_lines WHERE game_id = ANY ($1) ORDER BY game_id, round, seat"
MEMBERS = "SELECT game_id, seat, member_id FROM club_seats WHERE game_id = ANY ($1) AND club_id = ANY ($2)"

Rows: TypeAlias = Sequence[Sequence[Any]]


class FlatLine(Struct, frozen=True, gc=False):
    game: str
    date: str
    club: str | None
    label: str | None
    status: str
    practice: bool
    stake: str | None
    players: int
    round: int
    kind: str
    cards: int
    dealer: int
    trump: str | None
    seat: int
    member: str | None
    name: str | None
    bot: str | None
    bid: int | None
    taken: int
    points: Points
    adjustment: Points


def heading(format: LinesFormat) -> bytes:
    return _csv([FlatLine.__struct_fields__]) if format == "csv" else b""


def clubs_of(games: Rows) -> list[str]:
    """From the rows of GAMES, the second argument of MEMBERS."""
    return list({row[-1] for row in games if row[-1]})


def written(format: LinesFormat, order: Sequence[str], games: Rows, lines: Rows, members: Rows) -> bytes:
    """The games named in `order`, from the rows of the three queries. Raises GameDamaged."""
    flat = _flat_lines(order, games, lines, members)
    if format == "jsonl":
        return b"".join(one_line(msgspec.json.encode(line)) + b"\n" for line in flat)
    return _csv(map(_cells, flat))


def _flat_lines(order: Sequence[str], games: Rows, lines: Rows, members: Rows) -> Iterator[FlatLine]:
    found = {row[0]: row for row in games}
    member_at = {(game_id, seat): member for game_id, seat, member in members}
    lines_of: dict[str, list[Sequence[Any]]] = {}
    for line in lines:
        lines_of.setdefault(line[0], []).append(line[1:])
    for game_id in filter(found.__contains__, order):
        _, status, seats, body, pairs, _ = found[game_id]
        with reading(game_id):
            terms = terms_of(body)
            names = by_seat(pairs, terms.players)
            game = (terms.at, terms.club, terms.label, status, terms.practice, terms.stake, terms.players)
            for entry in map(entry_of, lines_of.get(game_id, ())):
                seat = entry.seat
                yield FlatLine(
                    game_id, *game, entry.round, entry.kind, entry.cards, entry.dealer, entry.trump,
                    seat, member_at.get((game_id, seat)), names[seat], bot_in(seats[seat]),
                    entry.bid, entry.taken, entry.points, entry.adjustment or 0,
                )  # fmt: skip


def _cells(line: FlatLine) -> Sequence[object]:
    safe: Any = {
        "name": line.name and _as_text(line.name),
        "label": line.label and _as_text(line.label),
        "practice": "true" if line.practice else "false",
    }
    return msgspec.structs.astuple(msgspec.structs.replace(line, **safe))


def _as_text(words: str) -> str:
    """An apostrophe wherever a spreadsheet might start a formula, also if it takes another separator than ours."""
    return re.sub(r"""(^|[;,\t])(?=[\s"]*[=+@-])""", r"\1'", on_one_line(words))


def _csv(rows: Iterable[Sequence[object]]) -> bytes:
    text = StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()
