"""A game's rows as they are stored, sound or not, for its audit and its export."""

from ..rows.snapshot import QUERY, EventRow, Snapshot, snapshot_of
from .database import Database

_EVENTS = f"SELECT {', '.join(EventRow._fields)} FROM events WHERE game_id = $1 AND seq <= $2 ORDER BY seq"


async def read_snapshot(database: Database, game_id: str) -> Snapshot:
    [row] = await database.fetch(QUERY, game_id)
    return snapshot_of(game_id, tuple(row))


async def read_event_rows(database: Database, game_id: str, upto: int) -> list[EventRow]:
    return [EventRow(*row) for row in await database.fetch(_EVENTS, game_id, upto)]
