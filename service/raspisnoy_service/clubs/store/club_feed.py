"""Games' news on its way to their club, and the feed that it becomes."""

from datetime import datetime, timedelta
from typing import Any, NamedTuple

from raspisnoy_domain.log import chain

from ...rows.damage import reading
from ...rows.encoding import as_json
from ...store.database import Database
from ..rows.booking import UNBOOKED
from .clubs import Access

BATCH = 500
_OLD_ROWS = 5000

_NEWS = "SELECT club_id, game_id, seq FROM games WHERE news AND"
_STRETCHES = """
    SELECT c.position, now(), f.position, f.game_id, f.after, f.upto
    FROM clubs c LEFT JOIN ({} ORDER BY position LIMIT $4) f ON true
    WHERE c.club_id = $1 AND EXISTS (SELECT FROM club_credentials WHERE club_id = $1 AND digest = $2)
    ORDER BY f.position
"""
_OF_CLUB = _STRETCHES.format("SELECT * FROM club_feed WHERE club_id = $1 AND position > $3")
# OFFSET keeps the planner to the member's own games, however busy the rest of the club is.
_OF_MEMBER = _STRETCHES.format("""
    SELECT own.* FROM club_seats s, LATERAL (
        SELECT * FROM club_feed WHERE club_id = $1 AND game_id = s.game_id AND position > $3 OFFSET 0
    ) own WHERE s.club_id = $1 AND s.member_id = $5
""")
_CONCERNED = """
    SELECT DISTINCT member_id FROM club_seats WHERE club_id = $1 AND game_id IN (
        SELECT game_id FROM club_feed WHERE club_id = $1 AND position > $2 AND position <= $3
    )
"""
_ENDING = """
    SELECT body FROM events WHERE game_id = $1 AND type IN ('game_finished', 'game_abandoned')
    ORDER BY seq DESC LIMIT 1
"""


class Flagged(NamedTuple):
    club: str
    game_id: str
    seq: int


class FeedRow(NamedTuple):
    position: int
    game_id: str
    after: int
    upto: int


class FeedRows(NamedTuple):
    newest: int
    now: datetime
    rows: list[FeedRow]


async def flagged_in(database: Database, club: str) -> list[Flagged]:
    return [Flagged(*row) for row in await database.fetch(f"{_NEWS} club_id = $1 LIMIT {BATCH}", club)]


async def flagged_and_quiet(database: Database, now: datetime, quiet: timedelta) -> list[Flagged]:
    """A game from ahead of a clock that has gone back counts as quiet."""
    sql = f"{_NEWS} active_at NOT BETWEEN $1 AND $2 LIMIT {BATCH}"
    return [Flagged(*row) for row in await database.fetch(sql, now - quiet, now + quiet)]


async def not_relayed(database: Database, flagged: list[Flagged]) -> list[Flagged]:
    if not flagged:
        return []
    sql = """
        SELECT game_id, CASE WHEN report IS NULL THEN 0 ELSE seq END FROM club_games
        WHERE club_id = ANY ($1) AND game_id = ANY ($2)
    """
    rows = await database.fetch(
        sql, list({each.club for each in flagged}), [each.game_id for each in flagged]
    )
    relayed = {row[0]: row[1] for row in rows}
    return [each for each in flagged if relayed.get(each.game_id, each.seq) < each.seq]


async def clear_flags(database: Database, flagged: list[Flagged]) -> None:
    flagged = sorted(flagged, key=lambda each: each.game_id)
    games, seqs = [each.game_id for each in flagged], [each.seq for each in flagged]
    await database.fetch("SELECT clear_news($1, $2)", games, seqs, purpose="write")


async def read_ended_at(database: Database, game_id: str) -> str | None:
    rows = await database.fetch(_ENDING, game_id)
    with reading(game_id):
        return chain.read(rows[0][0].encode(), "").event.at if rows else None


async def relay(database: Database, news: dict[str, list[dict[str, Any]]]) -> list[tuple[str, bool]]:
    """Several clubs' news in one commit. Returns each club, and whether its games wait to be booked."""
    clubs = sorted(news)  # the order in which every process locks them
    sql = "SELECT club, relay_news(club, news) FROM unnest($1::text[], $2::jsonb[]) AS each (club, news)"
    rows = await database.fetch(sql, clubs, [as_json(news[club]) for club in clubs], purpose="write")
    return [(club, bool(unbooked)) for club, unbooked in rows]


async def clubs_behind(database: Database) -> set[str]:
    """Some of those with games that wait to be booked or rated."""
    sources = "FROM clubs WHERE unrated_from IS NOT NULL", UNBOOKED
    return {
        club
        for source in sources
        for (club,) in await database.fetch(f"SELECT club_id {source} LIMIT {BATCH}")
    }


async def drop_old_rows(database: Database, after_club: str, before: int) -> str | None:
    """Some rows of the next few clubs. Returns the `after_club` to go on from, or None once all are done."""
    sql = f"SELECT club_id FROM clubs WHERE club_id > $1 ORDER BY 1 LIMIT {BATCH}"
    clubs = [club for (club,) in await database.fetch(sql, after_club)]
    old = "FROM club_feed WHERE club_id = ANY ($1) AND position < $2"
    rows = await database.fetch(
        f"SELECT club_id, position {old} ORDER BY 1, 2 LIMIT {_OLD_ROWS}", clubs, before
    )
    if len(rows) == _OLD_ROWS:
        last_club, position = rows[-1]
        await database.fetch(
            f"DELETE {old}", [club for club in clubs if club < last_club], before, purpose="write"
        )
        await database.fetch(f"DELETE {old}", [last_club], position + 1, purpose="write")
        return after_club
    if rows:
        await database.fetch(f"DELETE {old}", clubs, before, purpose="write")
    return str(clubs[-1]) if len(clubs) == BATCH else None


async def read_rows(database: Database, access: Access, after: int, limit: int) -> FeedRows | None:
    """None if the token has died."""
    sql, *member = (_OF_MEMBER, access.member) if access.member else (_OF_CLUB,)
    rows = await database.fetch(sql, access.club, access.digest, after, limit, *member)
    if not rows:
        return None
    return FeedRows(rows[0][0], rows[0][1], [FeedRow(*row[2:]) for row in rows if row[2] is not None])


async def read_marks(database: Database, clubs: list[str]) -> dict[str, tuple[int, int]]:
    """The seq and the feed's position of each of these clubs that exists."""
    rows = await database.fetch("SELECT club_id, seq, position FROM clubs WHERE club_id = ANY ($1)", clubs)
    return {club: (seq, position) for club, seq, position in rows}


async def members_concerned(database: Database, club: str, after: int, upto: int) -> list[str]:
    return [member for (member,) in await database.fetch(_CONCERNED, club, after, upto)]
