"""Reading a club's games: their list, and their score lines."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any, NamedTuple

from raspisnoy_domain.state.game import GameStatus

from ...rows import export
from ...rows.export import Rows
from ...store.database import Database

_UNFINISHED = "FROM club_games WHERE club_id = $1 AND status IN ('waiting', 'running')"

_LISTED = "SELECT game_id, created_at, summary FROM club_games WHERE club_id = $1 AND status <> 'purged'"
_SEATED = "game_id IN (SELECT game_id FROM club_seats WHERE club_id = $1 AND member_id = {})"


class ListedRow(NamedTuple):
    game_id: str
    created_at: datetime
    summary: str


def conditions(arguments: list[Any], wanted: Mapping[str, object]) -> str:
    """Only those whose value is given, since a plan that had to suit any query could use no index.

    Each key is SQL with a place for its value, and the values are added to `arguments`.
    """
    sql = ""
    for condition, value in wanted.items():
        if value is not None:
            arguments.append(value)
            sql += " AND " + condition.format(f"${len(arguments)}")
    return sql


async def read_page(
    database: Database,
    club: str,
    before: tuple[datetime, str],
    limit: int,
    *,
    members: list[str] | None,
    status: GameStatus | None,
    label: str | None,
    since: datetime | None,
) -> list[ListedRow]:
    """Newest first. `members` are one and those who are merged into them, and `label` is a label's key."""
    arguments: list[Any] = [club, *before, limit]
    tables, lead = (
        ("club_seats s JOIN club_games g USING (club_id, game_id)", "s") if members else ("club_games g", "g")
    )
    wanted = {
        # Only for one member does the index give the games in their order.
        **(
            {"s.member_id = {}": members[0]}
            if members and len(members) == 1
            else {"s.member_id = ANY ({})": members}
        ),
        "g.status = {}": status,
        "g.label = {}": label,
        lead + ".created_at >= {}": since,
    }
    sql = f"""
        SELECT g.game_id, g.created_at, g.summary FROM {tables}
        WHERE {lead}.club_id = $1 AND g.status <> 'purged'
            AND ({lead}.created_at, {lead}.game_id) < ($2, $3) {conditions(arguments, wanted)}
        ORDER BY {lead}.created_at DESC, {lead}.game_id DESC LIMIT $4
    """
    return [ListedRow(*row) for row in await database.fetch(sql, *arguments)]


async def read_game(database: Database, club: str, game: str) -> list[ListedRow]:
    return [ListedRow(*row) for row in await database.fetch(f"{_LISTED} AND game_id = $2", club, game)]


async def read_open(database: Database, club: str, member: str | None, limit: int) -> list[ListedRow]:
    """The newest games with an open motion or an unsettled score; or all of a member's that may wait for anybody."""
    arguments: list[Any] = [club, limit]
    open_ = "asking OR unsettled" + (" OR status IN ('waiting', 'running')" if member else "")
    sql = f"{_LISTED} AND ({open_}) {conditions(arguments, {_SEATED: member})} ORDER BY created_at DESC LIMIT $2"
    return [ListedRow(*row) for row in await database.fetch(sql, *arguments)]


async def read_not_binding(database: Database, club: str, member: str) -> list[str]:
    """A member's games that have not begun, and those with real cards that do not count yet."""
    sql = f"""
        SELECT game_id FROM club_games g WHERE club_id = $1 AND {_SEATED.format("$2")} AND CASE
            WHEN status = 'running' THEN summary::json ->> 'cards' = 'real'
            WHEN unsettled THEN NOT EXISTS (SELECT FROM club_results r WHERE r.club_id = $1 AND r.game_id = g.game_id)
            ELSE status = 'waiting'
        END ORDER BY 1
    """
    return [game for (game,) in await database.fetch(sql, club, member)]


async def read_names(database: Database, games: list[str]) -> dict[str, list[str]]:
    """By game, `seat:name` pairs."""
    sql = (
        "SELECT game_id, array_agg(seat || ':' || name) FROM names WHERE game_id = ANY ($1) GROUP BY game_id"
    )
    return {row[0]: row[1] for row in await database.fetch(sql, games)}


async def count_unfinished(database: Database, club: str) -> int:
    [(count,)] = await database.fetch(f"SELECT count(*) {_UNFINISHED}", club)
    return int(count)


async def read_unfinished(
    database: Database, club: str, member: str | None, after: str, limit: int
) -> list[str]:
    arguments: list[Any] = [club, after, limit]
    seated = {_SEATED: member}
    sql = f"SELECT game_id {_UNFINISHED} AND game_id > $2 {conditions(arguments, seated)} ORDER BY 1 LIMIT $3"
    return [game_id for (game_id,) in await database.fetch(sql, *arguments)]


async def read_oldest(
    database: Database, club: str, after: tuple[datetime, str], limit: int
) -> list[tuple[datetime, str]]:
    sql = """
        SELECT created_at, game_id FROM club_games WHERE club_id = $1 AND (created_at, game_id) > ($2, $3)
        ORDER BY created_at, game_id LIMIT $4
    """
    return [(row[0], row[1]) for row in await database.fetch(sql, club, *after, limit)]


async def read_export_rows(database: Database, club: str, games: list[str]) -> tuple[Rows, Rows, Rows, Rows]:
    """The last arguments of `export.written`."""
    heads = [*map(tuple, await database.fetch(export.GAMES, games))]
    lines = [*map(tuple, await database.fetch(export.LINES, games))]
    members = [*map(tuple, await database.fetch(export.MEMBERS, games, [club]))]
    marks = [*map(tuple, await database.fetch(export.MARKS, games, [club]))]
    return heads, lines, members, marks
