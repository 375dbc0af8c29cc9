"""What the clock asks the database: whether there was an outage, and whose time has come."""

from datetime import datetime, timedelta

from .database import Database, Wire

_BATCH = 500


async def beat(line: Wire, longest_gap: timedelta) -> datetime:
    """Record that this process serves. Returns the end of the last gap in which none did."""
    [(up_since,)] = await line.fetch(
        """
        INSERT INTO pulse (beat_at, up_since) VALUES (now(), now())
        ON CONFLICT (only_row) DO UPDATE SET
            beat_at = greatest(now(), pulse.beat_at),
            up_since = CASE WHEN pulse.beat_at < now() - $1::interval THEN now() ELSE pulse.up_since END
        RETURNING up_since
        """,
        longest_gap,
    )
    assert isinstance(up_since, datetime)
    return up_since


async def due_games(database: Database, up_since: datetime, bot_grace: timedelta) -> list[str]:
    """No row is locked or claimed: of two processes that take up one turn, the append lets one through."""
    rows = await database.fetch(
        f"""
        SELECT game_id FROM games
        WHERE due_at <= now() AND CASE
            WHEN bot_turn THEN due_at <= now() - $2::interval
            ELSE $1::timestamptz + turn_seconds * interval '1 second' <= now()
        END
        ORDER BY due_at LIMIT {_BATCH}
        """,
        up_since,
        bot_grace,
    )
    return [game_id for (game_id,) in rows]


async def idle_games(database: Database, idle: timedelta) -> list[str]:
    rows = await database.fetch(
        f"""
        SELECT game_id FROM games
        WHERE status IN ('waiting', 'running') AND created_at <= now() - $1::interval
            AND active_at <= now() - $1::interval
        LIMIT {_BATCH}
        """,
        idle,
    )
    return [game_id for (game_id,) in rows]


async def drop_expired_receipts(database: Database) -> None:
    await database.fetch("DELETE FROM receipts WHERE expires_at <= now()")
