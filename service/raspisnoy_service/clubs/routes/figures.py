"""One member's figures, and their rating game by game."""

from msgspec import Struct
from msgspec.structs import asdict

from raspisnoy_domain.club.outcome import KindFigures
from raspisnoy_domain.log.events import Time
from raspisnoy_projections.club.ratings import rating

from ... import times
from ...api.caller import Caller
from ...api.controllers.fields import PageCursor, PageSize
from ...api.problems import not_found
from ...engine.list_cursor import cursor_of, place_of
from ..store import clubs, standings
from .clubs import Member, member_of
from .standings import Standing, standing, up_to_date


class RatingsQuery(Struct, frozen=True):
    cursor: PageCursor | None = None
    """The `cursor` of the page before."""
    limit: PageSize = 1000
    """The most `ratings` on a page."""


class RatingPoint(Struct, frozen=True):
    """A member's rating after one game."""

    game: str
    """The game's id."""
    at: Time
    """When it was played."""
    place: int
    """Their place among its members, from 1."""
    rating: int
    """Their rating after it."""


class MemberFigures(Standing, frozen=True):
    """A member's figures over all the games that count."""

    joined_at: Time
    """When they joined."""
    token_replaced_at: Time | None
    """When the admin last issued their token, and so could have kept a copy."""
    left_at: Time | None
    """When they left the club, or were removed."""
    admin: bool
    """Whether they have the admin's rights."""
    merged_into: str | None
    """The member who has their games and their balance now."""
    merged: list[Member]
    """Those whose games and balances they have."""
    kinds: list[KindFigures]
    """For each kind of round that they have played."""
    ratings: list[RatingPoint]
    """Their newest games, the oldest of them first."""
    cursor: str | None
    """Send it as `cursor` for the `ratings` before these; null if there are none."""


async def figures_of(caller: Caller, member: str, params: RatingsQuery) -> MemberFigures:
    club, database, size = await up_to_date(caller), caller.engine.database, params.limit
    sums = await standings.read_standing(database, club, member)
    if not (sums and (own := (await clubs.read_members(database, club, [member])).get(member))):
        raise not_found("member")
    rows = await standings.read_ratings(database, club, member, place_of(params.cursor), size + 1)
    return MemberFigures(
        **asdict(standing(sums)) | asdict(member_of(own)),
        merged=[*map(member_of, await clubs.read_merged(database, club, member))],
        kinds=await standings.read_kinds(database, club, member),
        ratings=[
            RatingPoint(row.game_id, times.text(row.finished_at), row.place, rating(row.mu))
            for row in reversed(rows[:size])
        ],
        cursor=cursor_of(rows[-2].finished_at, rows[-2].game_id) if len(rows) > size else None,
    )
