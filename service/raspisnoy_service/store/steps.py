"""What one commit writes for one game, as the rows that `append_events` and `amend_game` take."""

from datetime import UTC, datetime
from functools import cache, reduce
from typing import Any, NamedTuple

from msgspec import Struct

from raspisnoy_domain.log.chain import Link
from raspisnoy_domain.log.events import Numbered, type_of
from raspisnoy_domain.state.game import Game
from raspisnoy_projections.scores.table import Entry, adjustment_of

from ..clubs.rows.news import news_of
from ..rows.encoding import as_json
from ..rows.games import due_in, excused_until, game_row, motion_at
from ..rows.lines import line_row
from .database import Database, Unavailable
from .heads import Head
from .receipts import ReceiptRow, writing_a_receipt
from .roles import Role

Row = tuple[Any, ...]


class Step(Struct, frozen=True, gc=False):
    game_id: str
    head: Row
    events: list[Row]
    lines: list[Row]


class Seating(NamedTuple):
    """A change that its club must know of at once: which member sits where in this game."""

    game: Game
    members: dict[str, int]
    """Those whose name or token it stores, each with their `seq` when that was read."""


def step(old: Head, game: Game, links: list[Link], entries: list[Entry], new_turn: bool) -> Step:
    """From the head `old`, by `links`, to `game`."""
    game_id, move = old.id, old.move
    hash = old_hash = bytes.fromhex(old.hash)
    events = []
    for link in links:
        event = link.event
        move += isinstance(event, Numbered)
        hash = bytes.fromhex(event.hash)
        events.append((game_id, event.seq, move, type_of(event), hash, link.body.decode()))
    due = due_in(game)
    if due and game.excuse and (until := excused_until(game)):
        due += max(0, int((until - datetime.now(UTC)).total_seconds()))
    head = (
        game_id, old.seq, old_hash, old.revision,
        game.seq, hash, game.status, game.move, game.rounds_scored, due == 0, new_turn, due,
        stirs(old, game), motion_at(game),
    )  # fmt: skip
    return Step(game_id, head, events, [line_row(game_id, entry) for entry in entries])


def stirs(old: Head, game: Game) -> bool:
    """Whether the idle days start anew. In a running game only a move counts, or motions could keep it alive."""
    return not (old.status == game.status == "running" and old.move == game.move)


def amendment(
    change: Step,
    game: Game,
    revision: int,
    *,
    names: dict[int, str | None],
    digests: dict[Role, bytes | None],
    receipt: ReceiptRow | None,
    secret: bytes | None,
) -> Row:
    """A step together with what lives outside the log, as `amend` takes it."""
    game_id = change.game_id
    old_seq, old_hash = change.head[1:3]
    # Rows go by their columns' names. A column that is left out is null.
    row = game_row(game, old_hash)._asdict() | {"game_id": game_id, "seq": old_seq, "revision": revision}
    return (
        *(change.head, change.events, change.lines),
        row | {"due_at": None, "news": False},
        secret,
        [
            {
                "round": each.round,
                "seat": each.seat,
                "adjustment": adjustment_of(game.adjustments, each.round, each.seat),
            }
            for each in game.adjustments
            if each.seq > old_seq
        ],
        [{"game_id": game_id, "seat": seat, "name": name} for seat, name in names.items()],
        [{"game_id": game_id, "role": str(role), "digest": digest} for role, digest in digests.items()],
        receipt and receipt.of(game_id),
    )


async def amend(
    database: Database, first: Row, founding: Row | None = None, seating: Seating | None = None
) -> datetime | None:
    """Commit an amendment, and with it or not at all a new game's. None if the first one's head has moved."""
    arguments = first + (founding or ())
    if seating:
        arguments += (seating.game.terms.club, as_json(seating.members), as_json(news_of(seating.game, None)))
    with writing_a_receipt():
        [(won, now)] = await database.fetch(
            _statement(bool(founding), bool(seating)), *arguments, purpose="write"
        )
    if won is None:
        raise Unavailable  # a member has changed since they were read, so the request must be sent again
    return now if won else None


@cache
def _statement(founds: bool, seats: bool) -> str:
    """Each call is made only if the one before it succeeded."""
    starts = (1, 10) if founds else (1,)
    calls = [f"amend_game({', '.join(f'${n}' for n in range(at, at + 9))})" for at in starts]
    club, members, news = (f"${starts[-1] + n}" for n in (9, 10, 11))
    if seats:
        calls.append(f"seat_members({club}, {news})")
    sql = reduce(lambda rest, call: f"CASE WHEN {call} THEN {rest} ELSE false END", reversed(calls))
    return f"SELECT {f'CASE WHEN members_stand({club}, {members}) THEN {sql} END' if seats else sql}, now()"
