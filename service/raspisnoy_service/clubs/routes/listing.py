"""A club's games as its replies have them."""

from datetime import UTC, datetime, timedelta

from raspisnoy_domain import Malformed
from raspisnoy_domain.words import phrase

from ... import times
from ...api.controllers.fields import moment
from ...store.database import Database
from ..rows.news import ClubGame, listed, summary_of
from ..rows.parts import read_part
from ..store.club_games import ListedRow, read_names


async def games_of(database: Database, club_id: str, rows: list[ListedRow]) -> list[ClubGame]:
    if not rows:
        return []
    games, ids = [summary_of(row.summary) for row in rows], [row.game_id for row in rows]
    members = {seat.member for game in games for seat in game.seats if seat.member}
    club, _ = await read_part(database, club_id, members=members, games=ids)
    names = await read_names(database, ids)
    return [listed(game, names.get(game.id, []), club) for game in games]


def when_played(text: str) -> str:
    """A day's grace, since a bare date is taken in UTC and may be today's further east."""
    at = moment(text, "played_at")
    if not (at and times.EPOCH < at < datetime.now(UTC) + timedelta(days=1)):
        raise Malformed(phrase("club.played_at"), "played_at")
    return times.text(at)
