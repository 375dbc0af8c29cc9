"""The record of when the service served."""

from datetime import datetime, timedelta

from .database import Database
from .wire import Wire


async def beat(wire: Wire, longest_gap: timedelta, *, troubled: bool) -> tuple[datetime, datetime]:
    """Record that this process serves. Returns the database's time, and the end of the last outage."""
    [(now, up_since)] = await wire.fetch("SELECT * FROM beat($1, $2)", troubled, longest_gap, purpose="write")
    return now, up_since


async def read_outages(database: Database) -> tuple[datetime | None, list[tuple[datetime, datetime]]]:
    """The last pulse, and the beginning and the end of each long outage before it, the newest first."""
    rows = await database.fetch(
        "SELECT beat_at, lower(gap), upper(gap) FROM pulse LEFT JOIN unnest(outages) gap ON true ORDER BY 2 DESC"
    )
    return rows[0][0] if rows else None, [(began, ended) for _, began, ended in rows if began]
