"""Deleting a whole game or club: the one exception to an immutable log."""

from contextlib import suppress
from datetime import timedelta

from psycopg import sql

from raspisnoy_projections.proof.export import ENDINGS

from ..clubs.admin.entries import strike_game
from ..clubs.admin.rebuild import lock_club
from ..failures import Failure
from .connection import Connection, transaction
from .rebuild import BrokenLog, is_broken, rebuild, take_snapshot
from .schema import CLUB_TABLES, GAME_TABLES


def untouched(connection: Connection, time: timedelta, *, unfinished: bool) -> list[str]:
    """The row is only a projection, and a purge is for good: the log too must say that a game is over."""
    rows = connection.execute(
        """
        SELECT game_id FROM games g
        WHERE active_at <= now() - %s AND (%s OR status IN ('finished', 'abandoned')
            AND EXISTS (SELECT FROM events e WHERE e.game_id = g.game_id AND type = ANY (%s)))
        """,
        [time, unfinished, list(ENDINGS)],
    )
    return [game_id for (game_id,) in rows]


def check(connection: Connection, game_id: str, *, unfinished: bool) -> None:
    """Whether it may be purged, by its log. A game whose log is broken cannot be abandoned, so it counts as over."""
    stored = take_snapshot(connection, game_id)
    if not (stored.row or stored.events or stored.secret):
        raise Failure(f"there is no game {game_id!r}")
    if not unfinished and not any(row.type in ENDINGS for row in stored.events) and not is_broken(stored):
        raise Failure(f"game {game_id} is not over; `abandon` it first, or give --unfinished")


def purge(connection: Connection, game_id: str) -> None:
    """What the game has brought the members of its club stays theirs."""
    with transaction(connection):
        for (club,) in connection.execute(
            "SELECT club_id FROM games WHERE game_id = %s", [game_id]
        ).fetchall():
            if club and lock_club(connection, club):
                connection.execute("SELECT FROM games WHERE game_id = %s FOR UPDATE", [game_id])
                with suppress(BrokenLog):
                    rebuild(connection, game_id)  # which carries its last news
                strike_game(connection, club, game_id)
        _delete(connection, game_id)


def _delete(connection: Connection, game_id: str) -> None:
    """The game's row goes first, which stops any further append."""
    with transaction(connection):
        connection.execute(sql.SQL("SET LOCAL raspisnoy.purging = {}").format(game_id))
        for table in (*GAME_TABLES, "receipts"):
            connection.execute(
                sql.SQL("DELETE FROM {} WHERE game_id = %s").format(sql.Identifier(table)), [game_id]
            )
        connection.execute("DELETE FROM webhooks WHERE subject = %s", [game_id])


def games_of_club(connection: Connection, club: str) -> list[str]:
    if not connection.execute("SELECT FROM club_events WHERE club_id = %s LIMIT 1", [club]).rowcount:
        raise Failure(f"there is no club {club!r}")
    return [
        game_id for (game_id,) in connection.execute("SELECT game_id FROM games WHERE club_id = %s", [club])
    ]


def purge_club(connection: Connection, club: str) -> None:
    """With its games. Its tokens go first, so that it gets no more; its log last, so that this can be run again."""
    connection.execute("DELETE FROM club_credentials WHERE club_id = %s", [club])
    while games := games_of_club(connection, club):
        for game_id in games:
            _delete(connection, game_id)
    with transaction(connection):
        connection.execute(sql.SQL("SET LOCAL raspisnoy.purging = {}").format(club))
        for table in CLUB_TABLES:
            connection.execute(
                sql.SQL("DELETE FROM {} WHERE club_id = %s").format(sql.Identifier(table)), [club]
            )
        connection.execute("DELETE FROM receipts WHERE game_id = %s", [club])
        connection.execute("DELETE FROM webhooks WHERE subject = %s", [club])
