"""Reading one round of a log."""

from raspisnoy_domain import Event, chain

from .database import Database
from .heads import Head

# A round starts in the wake of the last move before it.
_ROUND = """
    SELECT body, hash FROM events
    WHERE game_id = $1 AND seq BETWEEN 2 AND $2 AND (move BETWEEN $3 - 1 AND $4 OR type = 'score_adjusted')
    ORDER BY seq
"""


async def read_round(database: Database, head: Head, moves: range) -> list[Event]:
    """The round with these moves, a few events on either side, and every adjustment of the game."""
    rows = await database.fetch(_ROUND, head.id, head.seq, moves[0], moves[-1])
    return [chain.read(body.encode(), hash.hex()).event for body, hash in rows]
