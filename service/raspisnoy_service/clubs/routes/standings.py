"""How a club's members have fared."""

import asyncio
from typing import Annotated

from litestar import Controller, get
from litestar.di import NamedDependency
from msgspec import Meta, Struct

from raspisnoy_domain.club.labels import key_of
from raspisnoy_domain.play.settlement import money
from raspisnoy_domain.rules.halves import Points, tidy
from raspisnoy_projections.club.ratings import final_ratings, rating

from ...api.caller import Caller
from ...api.controllers.fields import Label, PageSize, moment
from ..store import standings
from ..store.standings import Selection, StandingRow
from .guards import ANY_CLUB_TOKEN, CLUB
from .transfers import Creditor, Debt, debts_of

MAX_PLACINGS = 20_000
"""A span of time is rated anew for each request, from its newest games that hold this many results."""
SMALL = 200
"""A span with more results than this is worked on in the pool, and a club with more members waits its turn."""


class Standing(Struct, frozen=True):
    """One member's line in the standings."""

    id: str
    """The member's id."""
    name: str | None
    """Null if it has been erased."""
    games: int
    """The games that count."""
    wins: int
    """In how many of them they had first place at the whole table, alone or shared."""
    points: Points
    """The sum of their totals, adjustments included."""
    rating: int
    """From the members' finishing order, game by game. It starts at 1500."""
    balance: str
    """What they are owed now, or with a minus owe. In a selection of games it is what those brought, whatever has been
    paid."""
    number: int
    """Tells apart members who have no name, or the same."""
    left: bool
    """Whether they have left the club."""


class Standings(Struct, frozen=True):
    """One page of a club's standings."""

    members: list[Standing]
    """The best first: by rating, or in a selection of games by points and then wins. Then come those who have no game.
    One who has left is listed only with games or a balance."""
    transfers: list[Debt]
    """What the members on this page pay. All pages together settle every balance."""
    cursor: str | None
    """Send it as `cursor` for the next page; null on the last."""


class StandingsQuery(Struct, frozen=True):
    label: Label | None = None
    """Only games with this label, such as a season's name."""
    since: str | None = None
    """Only games played from this time on: RFC 3339, or a date in UTC."""
    until: str | None = None
    """Only games played before this time."""
    cursor: Annotated[str, Meta(pattern=r"^[0-9]{1,9}(-[0-9]{1,9}-[0-9]{1,30})?$")] | None = None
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
        corrections and the club's entries. With `label`, `since` or `until`, every figure comes from those games alone.
        """
        club, database = await up_to_date(caller), caller.engine.database
        label = params.label and key_of(params.label)
        chosen = Selection(label, moment(params.since, "since"), moment(params.until, "until"))
        if chosen.stored:
            return await _stored_page(caller, chosen, params)
        placings = await standings.read_placings(database, club, chosen, 2 * SMALL)
        if len(placings) <= SMALL:
            return await _page(caller, chosen, params, final_ratings(placings))
        async with caller.in_pool(final_ratings) as rated:
            ratings = await rated(await standings.read_placings(database, club, chosen, MAX_PLACINGS))
            return await _page(caller, chosen, params, ratings)


def standing(row: StandingRow, rated: int | None = None) -> Standing:
    figures = (
        row.games,
        row.wins,
        tidy(row.points),
        rating(row.rating if rated is None else rated),
        money(int(row.gain)),
    )
    return Standing(row.id, row.name, *figures, row.joined, row.left)


async def up_to_date(caller: Caller) -> str:
    """The caller's club, once its books have what the caller may just have done."""
    await caller.engine.relay.bring_up_to_date(caller.in_club.club)
    return caller.in_club.club


async def _stored_page(caller: Caller, chosen: Selection, query: StandingsQuery) -> Standings:
    if not await standings.has_more_members(caller.engine.database, caller.in_club.club, SMALL):
        return await _page(caller, chosen, query, {})
    async with caller.still_there(), caller.engine.long_reads.passage():
        return await _page(caller, chosen, query, {})


async def _page(
    caller: Caller, chosen: Selection, query: StandingsQuery, ratings: dict[str, int]
) -> Standings:
    after, *creditor = map(int, (query.cursor or "0").split("-"))
    rows = await standings.read_page(
        caller.engine.database, caller.in_club.club, chosen, after, query.limit + 1
    )
    page = rows[: query.limit]
    debts, reached = await debts_of(caller, chosen, page, Creditor(*creditor) if creditor else None)
    cursor = "-".join(map(str, (page[-1].joined, *(reached or ())))) if len(rows) > query.limit else None
    lines: list[Standing] = []
    for first in range(0, len(page), SMALL):
        lines += (standing(row, ratings.get(row.id)) for row in page[first : first + SMALL])
        await asyncio.sleep(0)  # lets moves pass
    return Standings(lines, debts, cursor)
