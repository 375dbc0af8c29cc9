"""Nobody who has left a club is charged anew, by any change of a game's score."""

from collections.abc import Set
from functools import reduce

from msgspec.structs import replace

from raspisnoy_domain import Event, Game, evolve
from raspisnoy_domain.club.outcome import charged
from raspisnoy_domain.club.refusal import ClubRefusal
from raspisnoy_domain.log.events import RoundCorrected, ScoreAdjusted

from ..clubs.rows.news import members_of
from ..clubs.store.clubs import read_members
from ..store.database import Database


async def who_has_left(database: Database, game: Game) -> set[str]:
    """Of the members who play this game for money."""
    if not (game.terms.club and game.terms.stake):
        return set()
    members = await read_members(database, game.terms.club, [*filter(None, members_of(game))])
    return {member.id for member in members.values() if member.left_at}


def check_none_is_charged(game: Game, events: list[Event], left: Set[str]) -> None:
    """A running game is judged as if it ended now."""
    if any(isinstance(event, ScoreAdjusted | RoundCorrected) for event in events):
        before, after = (replace(each, status="finished") for each in (game, reduce(evolve, events, game)))
        if charged(before, after) & left:
            raise ClubRefusal("member_has_left")
