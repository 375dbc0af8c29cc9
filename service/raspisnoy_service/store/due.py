"""Whose time has come.

No row is locked or claimed: of two processes that take up one turn, the append lets one through.
"""

from datetime import datetime, timedelta

from .database import Database

BATCH = 500

_DUE = f"""
    SELECT game_id FROM games
    WHERE ('player' = ANY (seats)) = $1 AND due_at <= $2 AND CASE
        WHEN bot_turn THEN due_at <= $3
        ELSE turn_seconds <= $4::double precision
    END
    ORDER BY due_at LIMIT {BATCH}
"""
_UNFINISHED = "SELECT game_id FROM games WHERE status IN ('waiting', 'running')"


async def due_games(
    database: Database, now: datetime, up_since: datetime, bot_grace: timedelta, *, attended: bool
) -> list[str]:
    """Either those at which a person plays, or those of bots alone."""
    rows = await database.fetch(_DUE, attended, now, now - bot_grace, (now - up_since).total_seconds())
    return [game_id for (game_id,) in rows]


async def idle_games(database: Database, since: datetime) -> list[str]:
    rows = await database.fetch(
        f"{_UNFINISHED} AND created_at <= $1 AND active_at <= $1 LIMIT {BATCH}", since
    )
    return [game_id for (game_id,) in rows]


async def games_with_old_motions(database: Database, before: datetime) -> list[str]:
    rows = await database.fetch(f"SELECT game_id FROM games WHERE motion_at <= $1 LIMIT {BATCH}", before)
    return [game_id for (game_id,) in rows]


async def games_ahead(database: Database, margin: timedelta) -> list[str]:
    """Those that were written while the database's clock was ahead."""
    sql = f"{_UNFINISHED} AND greatest(turn_at, active_at) > now() + $1::interval LIMIT {BATCH}"
    return [game_id for (game_id,) in await database.fetch(sql, margin)]
