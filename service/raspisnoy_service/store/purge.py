"""Deleting a whole game: the one exception to an immutable log."""

from datetime import timedelta

from psycopg import sql

from ..failures import Failure
from .admin import Connection
from .schema import GAME_TABLES

_OVER = "status IN ('finished', 'abandoned')"


def over_for(connection: Connection, time: timedelta) -> list[str]:
    rows = connection.execute(f"SELECT game_id FROM games WHERE {_OVER} AND active_at <= now() - %s", [time])
    return [game_id for (game_id,) in rows]


def check_over(connection: Connection, game_id: str) -> None:
    row = connection.execute(f"SELECT {_OVER} FROM games WHERE game_id = %s", [game_id]).fetchone()
    if row is None:
        raise Failure(f"there is no game {game_id!r}")
    if not row[0]:
        raise Failure(f"game {game_id} is not over; its host can abandon it")


def purge(connection: Connection, game_id: str) -> None:
    """The game's row goes first, which stops any further append."""
    with connection.transaction():
        # Citus hands a SET LOCAL on to the shard, whose trigger reads it; plain PostgreSQL ignores this.
        connection.execute("SET LOCAL citus.propagate_set_commands = 'local'")
        connection.execute(sql.SQL("SET LOCAL raspisnoy.purging = {}").format(game_id))
        for table in (*GAME_TABLES, "receipts"):
            connection.execute(
                sql.SQL("DELETE FROM {} WHERE game_id = %s").format(sql.Identifier(table)), [game_id]
            )
