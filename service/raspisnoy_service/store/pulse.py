"""The record of when the service served."""

from datetime import datetime, timedelta

from .database import Database
from .wire import Wire


async def beat(wire: Wire, longest_gap: timedelta, *, troubled: bool) -> tuple[datetime, datetime]:
    """Record that this process serves. Returns the database's time, and the end of the last outage."""
    [(now, up_since)] = await wire.fetch("SELECT * FROM beat($1, $2)", troubled, longest_gap, purpose="write")
    return now, up_since


async def read_outages(database: Database) -> list[tuple[datetime, datetime]]:
    """The beginning and the end of each long one, the newest first."""
    rows = await database.fetch(
        "SELECT lower(gap), upper(gap) FROM pulse, unnest(outages) gap ORDER BY 1 DESC"
    )
    return [(began, ended) for began, ended in rows]
