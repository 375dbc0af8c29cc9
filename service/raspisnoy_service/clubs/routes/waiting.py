"""Whatever waits for the caller in a club."""

from contextlib import suppress
from typing import Literal, TypeAlias

from litestar import Controller, get
from litestar.di import NamedDependency
from msgspec import Struct

from raspisnoy_domain.log.proposals import Adjust, Correct

from ...api.caller import Caller
from ...engine.errors import GameDamaged, NoSuchGame
from ..rows.news import ClubGame
from ..store.club_games import read_open
from ..store.clubs import Access
from .guards import CLUB, ClubToken
from .listing import games_of
from .standings import up_to_date

MOST_WAITING = 100

Want: TypeAlias = Literal["move", "vote", "seat", "confirm", "settle"]
"""What a game waits for: the caller's move, their vote, their taking a kept seat, their confirming its score, or an
admin's word on whether it counts."""


class WaitingGame(Struct, frozen=True):
    """A game that waits for the caller."""

    want: Want
    """A seat is taken, and a score confirmed, by `POST /v1/games/{id}/seats`. An admin settles by `counts`."""
    game: ClubGame
    """As in the list of games."""


class WaitingList(Struct, frozen=True):
    """Whatever waits for the caller in a club."""

    waiting: list[WaitingGame]
    """Newest first. Only the newest 100 games that may wait for anybody are looked at."""


class WaitingController(Controller):
    """See what waits for you."""

    path = CLUB
    tags = ("club games",)

    @get("/waiting", guards=[ClubToken("admin", "member")])
    async def list_waiting(self, caller: NamedDependency[Caller]) -> WaitingList:
        """List whatever waits for the caller: a move, a vote, a seat or a confirmation.

        An admin also gets the games whose score does not count yet, the motions that wait for a host, and the
        corrections that wait for a seat which can no longer vote.
        """
        club, access, database = await up_to_date(caller), caller.in_club, caller.engine.database
        whose = [access.member] * bool(access.member) + [None] * access.admin
        rows = {row for each in whose for row in await read_open(database, club, each, MOST_WAITING)}
        waiting = []
        for game in await games_of(
            database, club, sorted(rows, key=lambda row: row.created_at, reverse=True)
        ):
            want = _want(game, access)
            if not want and access.admin and game.voters and await _lacks_a_voter(caller, game):
                want = "vote"
            if want:
                waiting.append(WaitingGame(want, game))
        return WaitingList(waiting)


def _want(game: ClubGame, access: Access) -> Want | None:
    for number, seat in enumerate(game.seats):
        if not access.member or seat.member != access.member or seat.guest:
            continue
        if number in game.voters:
            return "vote"
        if number in game.unconfirmed and game.unsettled:
            return "confirm"
        if game.status == "waiting" and seat.kept:
            return "seat"
        if game.cards == "dealt" and game.turn == number and not (game.paused or seat.bot):
            return "move"
    if game.asks_host and (access.admin or access.member == game.maker):
        return "vote"
    return "settle" if access.admin and game.unsettled else None


async def _lacks_a_voter(caller: Caller, listed: ClubGame) -> bool:
    """Whether a correction waits for a seat whose own token is gone."""
    with suppress(NoSuchGame, GameDamaged):
        stored = await caller.engine.cache.at(await caller.engine.cache.head(listed.id))
        game, held = stored.game, stored.head.roles.values()
        if game.motion and isinstance(game.motion.made.proposal, Adjust | Correct):
            return any(seat not in held or game.is_provisional(seat) for seat in listed.voters)
    return False
