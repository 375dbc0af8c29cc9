"""A club's seasons."""

from typing import Annotated

from litestar import Controller, get, post
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Meta, Struct

from raspisnoy_domain.club.entries import SeasonOpened
from raspisnoy_domain.club.labels import key_of
from raspisnoy_domain.errors.user_text import check_text
from raspisnoy_domain.log.events import Time
from raspisnoy_domain.play.terms import MAX_LABEL
from raspisnoy_domain.rules.options import MAX_PLAYERS

from ... import times
from ...api.caller import Caller
from ...api.contract import Example
from ...api.controllers.fields import Label
from ..store import clubs, standings
from ..store.standings import SeasonRow
from .guards import ADMIN, ANY_CLUB_TOKEN, CLUB
from .standings import Standing, standing, up_to_date
from .writing import write


class SeasonName(Struct, frozen=True, forbid_unknown_fields=True):
    """What a season is called."""

    name: Label
    """The `label` of its games. It stays in the club's log for good."""


class Season(Struct, frozen=True):
    """A season, or another label that the club's games have."""

    name: str
    """Send it as `label` for its standings or its games."""
    began_at: Time
    """When an admin opened it, or else when its first game was created."""
    current: bool
    """Whether new games get its name. It has no winner for good until another is opened."""
    winner: str | None
    """The member who is first in its table; null while no game of it counts."""
    leaders: list[Standing]
    """That member, and up to five more with the same points and wins."""


class SeasonList(Struct, frozen=True):
    """One page of a club's seasons."""

    seasons: list[Season]
    """Newest first."""
    cursor: str | None
    """Send it as `cursor` for the next page; null on the last."""


class SeasonsQuery(Struct, frozen=True):
    cursor: Annotated[str, Meta(pattern=r"^[0-9]{1,9}$")] | None = None
    """The `cursor` of the page before."""
    limit: Annotated[int, Meta(ge=1, le=100)] = 100
    """The most seasons on a page."""


class SeasonsController(Controller):
    """Divide a club's games into seasons."""

    path = CLUB
    tags = ("seasons",)

    @post("/seasons", guards=[ADMIN], examples=[Example(SeasonName("Spring"))])
    async def open_season(self, caller: NamedDependency[Caller], data: JSONBody[SeasonName]) -> SeasonName:
        """Close the present season, and open another.

        Its name is the `label` of new games and rematches. The name of an earlier season opens that one again, and
        the present one's changes nothing.
        """
        check_text(data.name, "name", MAX_LABEL)
        await write(caller, SeasonOpened(data.name.strip()))
        head = await clubs.read_club(caller.engine.database, caller.in_club.club)
        return SeasonName((head and head.season) or data.name)

    @get("/seasons", guards=[ANY_CLUB_TOKEN])
    async def list_seasons(
        self, caller: NamedDependency[Caller], params: NamedDependency[SeasonsQuery]
    ) -> SeasonList:
        """List a club's seasons and other labels, each with its winner."""
        club, database = await up_to_date(caller), caller.engine.database
        skip, size = int(params.cursor or 0), params.limit
        head = await clubs.read_club(database, club)
        present = key_of(head.season) if head and head.season else None
        rows = await standings.read_seasons(database, club, skip, size + 1, MAX_PLAYERS)
        seasons = [_season(row, row.label == present) for row in rows[:size]]
        return SeasonList(seasons, str(skip + size) if len(rows) > size else None)


def _season(row: SeasonRow, current: bool) -> Season:
    leaders = [
        each for each in row.best if (each.points, each.wins) == (row.best[0].points, row.best[0].wins)
    ]
    winner = leaders[0].id if leaders else None
    return Season(row.name, times.text(row.began_at), current, winner, [*map(standing, leaders)])
