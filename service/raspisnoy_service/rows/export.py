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

from .damage import GameDamaged, reading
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
MEMBERS = """
    SELECT game_id, seat, coalesce(holder, member_id) FROM club_seats JOIN members USING (club_id, member_id)
    WHERE game_id = ANY ($1) AND club_id = ANY ($2)
"""
MARKS = """
    SELECT game_id, spelling,
        (SELECT marks::json ->> 'played_at' FROM club_marks k WHERE k.club_id = g.club_id AND k.game_id = g.game_id),
        EXISTS (SELECT FROM club_results r WHERE r.club_id = g.club_id AND r.game_id = g.game_id)
    FROM club_games g WHERE game_id = ANY ($1) AND club_id = ANY ($2) AND booked > 0
"""

_USERS_TEXT = ("name", "label")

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
    counts: bool
    played_at: str | None


def heading(format: LinesFormat, columns: Sequence[str] = FlatLine.__struct_fields__) -> bytes:
    return _csv([columns]) if format == "csv" else b""


def clubs_of(games: Rows) -> list[str]:
    """From the rows of GAMES, the second argument of MEMBERS and MARKS."""
    return list({row[-1] for row in games if row[-1]})


def written(
    format: LinesFormat, order: Sequence[str], games: Rows, lines: Rows, members: Rows, marks: Rows
) -> tuple[bytes, list[str]]:
    """The games named in `order`, from the rows of the four queries; and those of them that are damaged.

    A damaged game has one row, with only its id and the status `damaged`.
    """
    found, marks_of = {row[0]: row for row in games}, {row[0]: row[1:] for row in marks}
    member_at = {(game_id, seat): member for game_id, seat, member in members}
    lines_of: dict[str, list[Sequence[Any]]] = {}
    for line in lines:
        lines_of.setdefault(line[0], []).append(line[1:])
    flat: list[dict[str, Any]] = []
    damaged = []
    for game_id in filter(found.__contains__, order):
        try:
            with reading(game_id):
                own = _flat_lines(found[game_id], lines_of.get(game_id, ()), member_at, marks_of.get(game_id))
                flat += [*map(msgspec.structs.asdict, own)]
        except GameDamaged:
            damaged.append(game_id)
            flat.append(dict.fromkeys(FlatLine.__struct_fields__) | {"game": game_id, "status": "damaged"})
    return encoded(format, flat), damaged


def encoded(format: LinesFormat, rows: Iterable[dict[str, Any]]) -> bytes:
    if format == "jsonl":
        return b"".join(one_line(msgspec.json.encode(row)) + b"\n" for row in rows)
    return _csv([_cell(column, value) for column, value in row.items()] for row in rows)


def _flat_lines(
    head: Sequence[Any], lines: Rows, member_at: dict[tuple[str, int], str], marks: Sequence[Any] | None
) -> Iterator[FlatLine]:
    game_id, status, seats, body, pairs, _ = head
    terms = terms_of(body)
    names = by_seat(pairs, terms.players)
    label, played_at, counts = marks or (terms.label, None, False)
    game = (terms.at, terms.club, label, status, terms.practice, terms.stake, terms.players)
    for entry in map(entry_of, lines):
        seat = entry.seat
        yield FlatLine(
            game_id, *game, entry.round, entry.kind, entry.cards, entry.dealer, entry.trump,
            seat, member_at.get((game_id, seat)), names[seat], bot_in(seats[seat]),
            entry.bid, entry.taken, entry.points, entry.adjustment or 0, counts, played_at or terms.played_at,
        )  # fmt: skip


def _cell(column: str, value: object) -> object:
    if isinstance(value, bool | dict | list):
        return msgspec.json.encode(value).decode()
    return _as_text(value) if column in _USERS_TEXT and isinstance(value, str) else value


def _as_text(words: str) -> str:
    """An apostrophe wherever a spreadsheet might start a formula, also if it takes another separator than ours."""
    return re.sub(r"""(^|[;,\t])(?=[\s"]*[=+@-])""", r"\1'", on_one_line(words))


def _csv(rows: Iterable[Sequence[object]]) -> bytes:
    text = StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()
