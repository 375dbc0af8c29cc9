"""How a club's members have fared."""

from typing import Annotated, cast

from litestar import Controller, get
from litestar.di import NamedDependency
from msgspec import Meta, Struct

from ...api.caller import Caller
from ...api.controllers.fields import Label, PageSize, moment
from ..store import club_feed, standings
from ..store.standings import Selection
from .guards import ANY_CLUB_TOKEN, CLUB
from .standings_page import Standings, standings_page

MAX_PLACINGS = 20_000
"""A selection of games is rated anew for each request, from its newest games that hold this many results."""
SMALL = 200
"""More members and results than this are worked on in the pool."""


class StandingsQuery(Struct, frozen=True):
    label: Label | None = None
    """Only games with this label."""
    since: str | None = None
    """Only games finished from this time on: RFC 3339, or a date in UTC."""
    until: str | None = None
    """Only games finished before this time."""
    cursor: Annotated[str, Meta(pattern=r"^[0-9]{1,9}$")] | None = None
    """The `cursor` of the page before."""
    limit: PageSize = 1000
    """The most members on a page."""


class StandingsController(Controller):
    """See how a club's members have fared."""

    path = CLUB
    tags = ("standings",)

    @get("/standings", guards=[ANY_CLUB_TOKEN])
    async def get_standings(
        self, caller: NamedDependency[Caller], params: NamedDependency[StandingsQuery]
    ) -> Standings:
        """See a club's standings, and who pays whom.

        They cover the finished games of two members or more that are not practice, and follow adjustments,
        corrections and purges. With `label`, `since` or `until`, every figure comes from those games alone.
        """
        club, database = await caught_up(caller), caller.engine.database
        selection = Selection(params.label, moment(params.since, "since"), moment(params.until, "until"))
        rows = await standings.read_standings(database, club, selection)
        placings = (
            await standings.read_placings(database, club, selection, MAX_PLACINGS) if any(selection) else []
        )
        arguments = rows, placings, int(params.cursor or 0), params.limit
        if len(rows) + len(placings) <= SMALL:
            return cast(Standings, standings_page(*arguments))
        async with caller.in_pool(standings_page) as page:
            return cast(Standings, await page(*arguments))


async def caught_up(caller: Caller) -> str:
    club = caller.in_club.club
    await caller.engine.relay.catch_up(club)
    await club_feed.rate_some(caller.engine.database, club)
    return club
