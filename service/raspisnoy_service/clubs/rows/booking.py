"""Booking games: from each one's report and the entries about it, to its members' results and their sums."""

from typing import Any

import msgspec

from raspisnoy_domain.club.labels import key_of
from raspisnoy_domain.club.shares import finish_of, is_unsettled, label_of, named_in, shares_of
from raspisnoy_domain.club.state import Club

from ...rows.encoding import as_json
from .fetching import Fetcher
from .parts import read_part

STEP = 50
UNBOOKED = "FROM club_games WHERE booked < version AND report IS NOT NULL"


async def book_some(database: Fetcher, club_id: str) -> bool:
    """Whether there were any. The versions are read first, so a booking that a change overtakes is not stored."""
    sql = f"SELECT game_id, version {UNBOOKED} AND club_id = $1 LIMIT {STEP}"
    if not (versions := {row[0]: row[1] for row in await database.fetch(sql, club_id)}):
        return False
    club, _ = await read_part(database, club_id, games=versions)
    bookings = [booking_of(club, game) | {"version": version} for game, version in versions.items()]
    await database.fetch("SELECT book_games($1, $2)", club_id, as_json(bookings), purpose="write")
    return True


def booking_of(club: Club, game: str) -> dict[str, Any]:
    """As `book_games` takes it."""
    marks, finish, spelling = club.marks_of(game), finish_of(club, game), label_of(club, game)
    label = spelling and key_of(spelling)
    shared = {"label": label, "finished_at": finish and (marks.played_at or finish.at)}
    return {
        "game_id": game,
        "label": label,
        "spelling": spelling,
        "unsettled": is_unsettled(club, game),
        "seats": named_in(club, game) if marks.purged else marks.links,
        "results": [msgspec.to_builtins(share) | shared for share in shares_of(club, game)],
    }
