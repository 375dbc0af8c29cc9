"""Reading the stored score table."""

from raspisnoy_projections.scores.table import Entry

from ..rows.damage import reading
from ..rows.lines import COLUMNS, entry_of
from .database import Database
from .heads import Head

_LINES = f"SELECT {COLUMNS} FROM score_lines WHERE game_id = $1 ORDER BY round, seat"


async def read_entries(database: Database, head: Head) -> list[Entry]:
    rows = await database.fetch(_LINES, head.id)
    with reading(head.id):
        return [entry_of(tuple(row)) for row in rows]
