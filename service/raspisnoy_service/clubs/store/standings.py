"""Reading what a club's games have brought its members. A page of stored standings costs by its own size."""

from datetime import datetime
from typing import Any, NamedTuple

from raspisnoy_domain.club.outcome import KindFigures
from raspisnoy_domain.rules.halves import tidy
from raspisnoy_projections.club.ratings import Placing

from ...store.database import Database
from .club_games import conditions
from .clubs import NAME

_SUMS = """
    SELECT member_id, joined, count(*) AS games, sum(won::integer) AS wins, sum(points) AS points, sum(gain) AS gain,
        NULL::integer AS rating
    FROM club_results JOIN members USING (club_id, member_id) WHERE club_id = $1 {} GROUP BY member_id, joined
"""
_FIGURES = f"""
    m.member_id, {NAME}, m.joined, m.left_at IS NOT NULL,
    coalesce(s.games, 0), coalesce(s.wins, 0), coalesce(s.points, 0), coalesce(s.gain, 0)::text, s.rating
"""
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
_SEASONS = f"""
    SELECT season.label, season.name, season.began_at, season.opened, {_FIGURES}
    FROM (
        SELECT * FROM club_seasons WHERE club_id = $1 ORDER BY began_at DESC, label OFFSET $2 LIMIT $3
    ) season LEFT JOIN LATERAL (
        SELECT * FROM standings WHERE club_id = $1 AND label = season.label AND label <> '' AND games > 0
        ORDER BY points DESC, wins DESC, -joined DESC LIMIT $4
    ) s ON true LEFT JOIN members m ON m.club_id = $1 AND m.member_id = s.member_id
    ORDER BY season.began_at DESC, season.label, s.points DESC, s.wins DESC, s.joined
"""


class Selection(NamedTuple):
    label: str | None = None
    """A label's key."""
    since: datetime | None = None
    until: datetime | None = None

    @property
    def stored(self) -> bool:
        """Whether its sums and ratings are kept. Those of a span of time are worked out when they are asked for."""
        return not (self.since or self.until)

    def sql(self, arguments: list[Any]) -> str:
        wanted = {"label = {}": self.label, "finished_at >= {}": self.since, "finished_at < {}": self.until}
        return conditions(arguments, wanted)

    def sums(self, arguments: list[Any]) -> str:
        """As a table `s`. The conditions on the label are spelled as the indexes have them."""
        if not self.stored:
            return f"({_SUMS.format(self.sql(arguments))}) s"
        scope = f"label <> '' {self.sql(arguments)}" if self.label else "label = ''"
        return f"(SELECT * FROM standings WHERE club_id = $1 AND {scope}) s"


class StandingRow(NamedTuple):
    id: str
    name: str | None
    joined: int
    left: bool
    games: int
    wins: int
    points: float
    gain: str
    rating: int | None


class Balance(NamedTuple):
    id: str
    joined: int
    gain: int


class RatingRow(NamedTuple):
    game_id: str
    finished_at: datetime
    place: int
    mu: float


class SeasonRow(NamedTuple):
    label: str
    name: str
    began_at: datetime
    opened: bool
    best: list[StandingRow]


async def read_page(
    database: Database, club: str, chosen: Selection, after: int, limit: int
) -> list[StandingRow]:
    """Those with games, the best first, and then the others. `after` is the `joined` of the last on the page before."""
    last = await _read_one(database, club, chosen, "m.joined", after) if after else None
    if last and not last.games:
        return await _without_games(database, club, chosen, after, limit)
    keys = ("points", "wins") if any(chosen) else ("rating", "points")
    arguments: list[Any] = [club, limit]
    further = ""
    if last:
        arguments += [*(getattr(last, key) for key in keys), -last.joined]
        further = f"AND ({', '.join(keys)}, -joined) < ($3, $4, $5)"
    order = f"s.{keys[0]} DESC, s.{keys[1]} DESC, -s.joined DESC"
    sql = f"""
        SELECT {_FIGURES} FROM (
            SELECT * FROM {chosen.sums(arguments)} WHERE games > 0 {further} ORDER BY {order} LIMIT $2
        ) s, LATERAL (SELECT * FROM members WHERE club_id = $1 AND member_id = s.member_id OFFSET 0) m ORDER BY {order}
    """
    rows = [StandingRow(*row) for row in await database.fetch(sql, *arguments)]
    return rows + (
        await _without_games(database, club, chosen, 0, limit - len(rows)) if len(rows) < limit else []
    )


async def has_more_members(database: Database, club: str, than: int) -> bool:
    return bool(await database.fetch("SELECT FROM members WHERE club_id = $1 OFFSET $2 LIMIT 1", club, than))


async def read_standing(database: Database, club: str, member: str) -> StandingRow | None:
    return await _read_one(database, club, Selection(), "m.member_id", member)


async def read_balances(database: Database, club: str, chosen: Selection, limit: int) -> list[Balance]:
    """Some of those that are not zero, in no order."""
    arguments: list[Any] = [club, limit]
    side = f"SELECT member_id, joined, gain FROM {chosen.sums(arguments)} WHERE gain"
    sql = f"({side} > 0 ORDER BY joined LIMIT $2) UNION ALL ({side} < 0 ORDER BY joined LIMIT $2) LIMIT $2"
    return [Balance(id, joined, int(gain)) for id, joined, gain in await database.fetch(sql, *arguments)]


async def read_creditors(
    database: Database, club: str, chosen: Selection, first: int, limit: int
) -> list[Balance]:
    """In the order in which they joined, from the `joined` given."""
    arguments: list[Any] = [club, first, limit]
    sql = f"""
        SELECT member_id, joined, gain FROM {chosen.sums(arguments)}
        WHERE gain > 0 AND joined >= $2 ORDER BY joined LIMIT $3
    """
    return [Balance(id, joined, int(gain)) for id, joined, gain in await database.fetch(sql, *arguments)]


async def read_placings(database: Database, club: str, chosen: Selection, most: int) -> list[Placing]:
    """Of whole games, oldest first: the newest games, if there are more placings than `most`."""
    arguments: list[Any] = [club, most + 1]
    sql = f"""
        SELECT game_id, member_id, place FROM club_results WHERE club_id = $1 {chosen.sql(arguments)}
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


async def read_seasons(database: Database, club: str, skip: int, limit: int, places: int) -> list[SeasonRow]:
    """Newest first, each with the first places of its table."""
    seasons: dict[str, SeasonRow] = {}
    for label, name, began_at, opened, *figures in await database.fetch(_SEASONS, club, skip, limit, places):
        season = seasons.setdefault(label, SeasonRow(label, name, began_at, opened, []))
        if figures[0]:
            season.best.append(StandingRow(*figures))
    return list(seasons.values())


async def _read_one(
    database: Database, club: str, chosen: Selection, column: str, value: object
) -> StandingRow | None:
    arguments: list[Any] = [club, value]
    sql = f"""
        SELECT {_FIGURES} FROM members m LEFT JOIN {chosen.sums(arguments)} ON s.member_id = m.member_id
        WHERE m.club_id = $1 AND {column} = $2
    """
    return next((StandingRow(*row) for row in await database.fetch(sql, *arguments)), None)


async def _without_games(
    database: Database, club: str, chosen: Selection, after: int, limit: int
) -> list[StandingRow]:
    """One who is gone is listed only while they have a balance."""
    arguments: list[Any] = [club, after, limit]
    sql = f"""
        SELECT {_FIGURES} FROM members m LEFT JOIN {chosen.sums(arguments)} ON s.member_id = m.member_id
        WHERE m.club_id = $1 AND m.joined > $2 AND coalesce(s.games, 0) = 0
            AND (s.gain <> 0 OR (m.left_at IS NULL AND m.merged_into IS NULL))
        ORDER BY m.joined LIMIT $3
    """
    return [StandingRow(*row) for row in await database.fetch(sql, *arguments)]
