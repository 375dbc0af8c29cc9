"""What one commit writes for one game, as the rows that `append_events` and `amend_game` take."""

from datetime import datetime
from typing import Any, NamedTuple

import asyncpg
from msgspec import Struct

from raspisnoy_domain.chain import Link
from raspisnoy_domain.events import Move, type_of
from raspisnoy_domain.state import Game
from raspisnoy_projections.scores import Entry, adjustment_of

from ..rows.games import is_bot_turn, seats_column
from ..rows.lines import line_row
from .database import Database
from .heads import Head, Role

Row = tuple[Any, ...]

_AMEND = f"SELECT amend_game({', '.join(f'${number}' for number in range(1, 18))}), now()"


class Step(Struct, frozen=True, gc=False):
    game_id: str
    head: Row
    events: list[Row]
    lines: list[Row]


class ReceiptRow(NamedTuple):
    fingerprint: bytes
    request: bytes
    reply: bytes


class ReceiptTaken(Exception):
    """A twin of this request was committed first."""


def step(old: Head, game: Game, links: list[Link], entries: list[Entry], new_turn: bool) -> Step:
    """From the head `old`, by `links`, to `game`."""
    game_id, move = old.id, old.move
    hash = old_hash = bytes.fromhex(old.hash)
    events = []
    for link in links:
        event = link.event
        move += isinstance(event, Move)
        hash = bytes.fromhex(event.hash)
        events.append((game_id, event.seq, move, type_of(event), hash, link.body.decode()))
    head = (
        game_id, old.seq, old_hash, old.revision,
        game.seq, hash, game.status, game.move, game.rounds_scored, is_bot_turn(game), new_turn,
    )  # fmt: skip
    return Step(game_id, head, events, [line_row(game_id, entry) for entry in entries])


async def amend(
    database: Database,
    change: Step,
    game: Game,
    revision: int,
    *,
    names: dict[int, str | None],
    digests: dict[Role, bytes],
    receipt: ReceiptRow | None,
    secret: bytes | None,
) -> datetime | None:
    """Commit a step together with what lives outside the log. None if the head has moved."""
    last = game.adjustments[-1] if game.adjustments and game.adjustments[-1].seq == game.seq else None
    arguments = (
        *(change.head, change.events, revision, seats_column(game)),
        *(
            (last.round, last.seat, adjustment_of(game.adjustments, last.round, last.seat))
            if last
            else (None,) * 3
        ),
        *(list(names), list(names.values()), [str(role) for role in digests], list(digests.values())),
        *(receipt or (None,) * 3),
        *(secret, game.terms.visibility == "public", game.terms.turn_seconds),
    )
    try:
        [(won, now)] = await database.fetch(_AMEND, *arguments)
    except asyncpg.UniqueViolationError as error:
        if "receipts_pkey" in str(error):
            raise ReceiptTaken from None
        raise
    return now if won else None
