"""Reading the rows of public games, newest first."""

from datetime import datetime
from typing import NamedTuple

from raspisnoy_domain.state.game import GameStatus

from .database import Database

_PAGE = """
    SELECT game_id, status, seats, move, created_at,
        coalesce((SELECT body FROM events e WHERE e.game_id = g.game_id AND seq = 1), ''),
        ARRAY(SELECT seat || ':' || name FROM names n WHERE n.game_id = g.game_id)
    FROM games g
    WHERE public AND (created_at, game_id) < ($1, $2) {}
    ORDER BY created_at DESC, game_id DESC LIMIT $3
"""


class PublicRow(NamedTuple):
    game_id: str
    status: GameStatus
    seats: list[str]
    move: int
    created_at: datetime
    terms: str
    """The body of the first event."""
    names: list[str]
    """As `seat:name` pairs."""


def page_query(by_status: bool) -> str:
    """A statement for each case, since a plan that had to suit them all could use the index of none."""
    return _PAGE.format("AND status = $4" if by_status else "")


async def read_public(
    database: Database, status: GameStatus | None, before: datetime, before_id: str, limit: int
) -> list[PublicRow]:
    sql, more = page_query(by_status=bool(status)), [status] if status else []
    return [PublicRow(*row) for row in await database.fetch(sql, before, before_id, limit, *more)]
