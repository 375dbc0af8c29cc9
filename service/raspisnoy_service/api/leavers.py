"""Nobody who has left a club is charged anew, by any change of a game's score."""

from collections.abc import Set
from functools import reduce

from msgspec.structs import replace

from raspisnoy_domain import Event, Game, evolve
from raspisnoy_domain.club.outcome import charged
from raspisnoy_domain.club.refusal import ClubRefusal
from raspisnoy_domain.log.events import MotionMade, RoundCorrected, ScoreAdjusted
from raspisnoy_domain.log.proposals import Adjust, Correct
from raspisnoy_domain.play.real_cards import corrected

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
    """A motion is judged when it is made, and again when carried. A running game is taken as if it ended now."""
    changes = [each for each in events if isinstance(each, ScoreAdjusted | RoundCorrected)] or _asked_for(
        game, events
    )
    if changes:
        after = reduce(evolve, (replace(each, motion=0) for each in changes), game)
        if charged(replace(game, status="finished"), replace(after, status="finished")) & left:
            raise ClubRefusal("member_has_left")


def _asked_for(game: Game, events: list[Event]) -> list[ScoreAdjusted | RoundCorrected]:
    match events[:1]:
        case [MotionMade(proposal=Adjust(changes=changes))]:
            return [ScoreAdjusted(change.round, change.seat, change.points, "") for change in changes]
        case [MotionMade(proposal=Correct() as correction)]:
            return [corrected(game, 0, correction)]
    return []
