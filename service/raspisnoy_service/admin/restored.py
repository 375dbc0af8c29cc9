"""Pausing the games of a restored database, whose coming deals their players may have seen."""

from functools import reduce
from typing import NamedTuple

from raspisnoy_domain import evolve, fold
from raspisnoy_domain.log import chain
from raspisnoy_domain.log.events import type_of
from raspisnoy_domain.play.motions import after_restore

from ..rows.damage import NONSENSE
from ..times import now_text
from .connection import Connection
from .rebuild import take_snapshot

_UNFINISHED = "SELECT game_id FROM games WHERE status IN ('waiting', 'running') ORDER BY game_id"
_PAUSE = """
    UPDATE games SET seq = %s, hash = %s, bot_turn = false, due_at = NULL, motion_at = NULL, news = club_id IS NOT NULL
    WHERE game_id = %s
"""


class Paused(NamedTuple):
    games: list[str]
    damaged: list[str]
    """Those that cannot be read, and so could not be paused."""


def pause_games(connection: Connection) -> Paused:
    """Inside the restore's transaction, so that no service ever finds such a game running.

    The only thing that follows from this pause is that an open motion closes, so no other table changes.
    """
    paused = Paused([], [])
    for (game_id,) in connection.execute(_UNFINISHED).fetchall():
        stored = take_snapshot(connection, game_id)
        try:
            game = fold(
                [chain.read(row.body.encode(), row.hash.hex()).event for row in stored.events], stored.secret
            )
            links = chain.link(after_restore(game), game.seq, game.hash, now_text())
        except NONSENSE:
            paused.damaged.append(game_id)
            continue
        if not links:
            continue
        for link in links:
            row = game_id, link.event.seq, game.move, type_of(link.event), bytes.fromhex(link.event.hash)
            connection.execute(
                "INSERT INTO events VALUES (%s, %s, %s, %s, %s, %s)", [*row, link.body.decode()]
            )
        game = reduce(evolve, (link.event for link in links), game)
        connection.execute(_PAUSE, [game.seq, bytes.fromhex(game.hash), game_id])
        paused.games.append(game_id)
    return paused
