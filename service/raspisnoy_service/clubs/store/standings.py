"""Reading what a club's games have brought its members."""

from datetime import datetime
from typing import Any, NamedTuple

from raspisnoy_domain.rules.halves import tidy
from raspisnoy_projections.club.ratings import Placing
from raspisnoy_projections.club.standings import KindFigures

from ...store.database import Database
from .club_games import conditions

_MU = """(
    SELECT mu FROM club_results r WHERE r.club_id = $1 AND r.member_id = m.member_id AND mu IS NOT NULL
    ORDER BY finished_at DESC, game_id DESC LIMIT 1
)"""
_STANDINGS = """
    SELECT m.member_id, n.name, coalesce(s.games, 0), coalesce(s.wins, 0), coalesce(s.points, 0),
        coalesce(s.gain, 0)::text, {mu}
    FROM members m
    LEFT JOIN club_names n ON n.club_id = $1 AND n.member_id = m.member_id
    LEFT JOIN ({sums}) s ON s.member_id = m.member_id
    WHERE m.club_id = $1 AND {who} ORDER BY m.joined
"""
_ALL_TIME = "SELECT * FROM standings WHERE club_id = $1"
_SUMS = """
    SELECT member_id, count(*) AS games, sum(won::integer) AS wins, sum(points) AS points, sum(gain) AS gain
    FROM club_results WHERE club_id = $1 {} GROUP BY member_id
"""
_WORTH_LISTING = "(m.left_at IS NULL OR s.games > 0)"
_KINDS = """
    SELECT k.kind, sum(k.rounds), sum(k.made), sum(k.over), sum(k.under), sum(k.points)
    FROM club_results r, jsonb_to_recordset(r.kinds)
        AS k (kind text, rounds integer, made integer, over integer, under integer, points double precision)
    WHERE club_id = $1 AND member_id = $2 GROUP BY k.kind ORDER BY k.kind <> 'simple', k.kind
"""
_RATINGS = """
    SELECT game_id, finished_at, place, mu FROM club_results
    WHERE club_id = $1 AND member_id = $2 AND (finished_at, game_id) < ($3, $4) AND mu IS NOT NULL
    ORDER BY finished_at DESC, game_id DESC LIMIT $5
"""


class Selection(NamedTuple):
    label: str | None
    since: datetime | None
    until: datetime | None

    def sql(self, arguments: list[Any]) -> str:
        wanted = {"label = {}": self.label, "finished_at >= {}": self.since, "finished_at < {}": self.until}
        return conditions(arguments, wanted)


class StandingRow(NamedTuple):
    id: str
    name: str | None
    games: int
    wins: int
    points: float
    gain: str
    mu: float | None


class RatingRow(NamedTuple):
    game_id: str
    finished_at: datetime
    place: int
    mu: float


async def read_standings(database: Database, club: str, selection: Selection) -> list[StandingRow]:
    """A selection has no stored rating."""
    arguments: list[Any] = [club]
    if chosen := selection.sql(arguments):
        sql = _STANDINGS.format(mu="NULL", sums=_SUMS.format(chosen), who=_WORTH_LISTING)
    else:
        sql = _STANDINGS.format(mu=_MU, sums=_ALL_TIME, who=_WORTH_LISTING)
    return [StandingRow(*row) for row in await database.fetch(sql, *arguments)]


async def read_standing(database: Database, club: str, member: str) -> StandingRow | None:
    sql = _STANDINGS.format(mu=_MU, sums=_ALL_TIME, who="m.member_id = $2")
    return next((StandingRow(*row) for row in await database.fetch(sql, club, member)), None)


async def read_placings(database: Database, club: str, selection: Selection, most: int) -> list[Placing]:
    """Of whole games, oldest first: the newest games, if there are more placings than `most`."""
    arguments: list[Any] = [club, most + 1]
    sql = f"""
        SELECT game_id, member_id, place FROM club_results WHERE club_id = $1 {selection.sql(arguments)}
        ORDER BY finished_at DESC, game_id DESC LIMIT $2
    """
    placings = [Placing(*row) for row in reversed(await database.fetch(sql, *arguments))]
    return [each for each in placings if len(placings) <= most or each.game_id != placings[0].game_id]


async def read_kinds(database: Database, club: str, member: str) -> list[KindFigures]:
    return [
        KindFigures(kind, rounds, made, over, under, tidy(points))
        for kind, rounds, made, over, under, points in await database.fetch(_KINDS, club, member)
    ]


async def read_ratings(
    database: Database, club: str, member: str, before: tuple[datetime, str], limit: int
) -> list[RatingRow]:
    """Newest first."""
    return [RatingRow(*row) for row in await database.fetch(_RATINGS, club, member, *before, limit)]
