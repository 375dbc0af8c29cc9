"""Reading the part of a club that some work concerns, and the form in which `store_club` takes one back."""

from collections.abc import Collection, Iterable
from typing import Any

import msgspec
from msgspec.structs import replace

from raspisnoy_domain.club.outcome import Report
from raspisnoy_domain.club.shares import named_in
from raspisnoy_domain.club.state import Club, Marks, Member, Payment

from ...rows.encoding import as_json
from .fetching import Fetcher

_GAMES = """
    SELECT game_id, report, (SELECT marks FROM club_marks k WHERE k.club_id = $1 AND k.game_id = g.game_id)
    FROM club_games g WHERE club_id = $1 AND game_id = ANY ($2)
"""
_PAYMENTS = "SELECT to_jsonb(p)::text FROM club_payments p WHERE club_id = $1 AND payment_id = ANY ($2)"
_FAMILIES = """
    WITH accounts AS (
        SELECT DISTINCT coalesce(holder, member_id) AS id FROM members WHERE club_id = $1 AND member_id = ANY ($2)
    )
    SELECT to_jsonb(m)::text FROM members m WHERE club_id = $1 AND member_id = ANY (ARRAY(SELECT id FROM accounts))
    UNION ALL
    SELECT to_jsonb(m)::text FROM members m WHERE club_id = $1 AND holder = ANY (ARRAY(SELECT id FROM accounts))
"""
_WINNINGS = (
    "SELECT sat_as, sum(gain) FROM club_results WHERE club_id = $1 AND member_id = ANY ($2) GROUP BY sat_as"
)


async def read_part(
    database: Fetcher,
    club_id: str,
    *,
    members: Iterable[str] = (),
    games: Collection[str] = (),
    payments: Collection[str] = (),
) -> tuple[Club, list[str]]:
    """These, with the members whom the games and payments name; and those of the games that have no report yet."""
    club, wanted, unreported = Club(), set(members), []
    for game, report, marks in await database.fetch(_GAMES, club_id, list(games)) if games else ():
        if marks:
            club.marks[game] = msgspec.json.decode(marks, type=Marks)
        if report:
            club.reports[game] = msgspec.json.decode(report, type=Report)
        else:
            unreported.append(game)
        wanted.update(named_in(club, game).values())
    for (row,) in await database.fetch(_PAYMENTS, club_id, list(payments)) if payments else ():
        payment = msgspec.json.decode(row, type=Payment)
        club.payments[payment.id] = payment
        wanted.update((payment.payer, payment.payee))
    for (row,) in await database.fetch(_FAMILIES, club_id, list(wanted)) if wanted else ():
        member = msgspec.json.decode(row, type=Member)
        club.members[member.id] = member
    return club, unreported


async def with_winnings(database: Fetcher, club_id: str, club: Club) -> Club:
    rows = await database.fetch(_WINNINGS, club_id, list(club.members))
    return replace(club, winnings={member: int(gain) for member, gain in rows})


def changed_parts(before: Club, after: Club) -> dict[str, Any]:
    def new(name: str) -> dict[str, Any]:
        old = getattr(before, name)
        return {key: part for key, part in getattr(after, name).items() if part != old.get(key)}

    return {
        "head": msgspec.to_builtins(after.head) | {"rules": as_json(after.head.rules)},
        "members": list(new("members").values()),
        "payments": list(new("payments").values()),
        "marks": [{"game_id": game, "marks": as_json(marks)} for game, marks in new("marks").items()],
        "seasons": [
            {"label": key, "name": season.name, "began_at": season.opened_at, "opened": True}
            for key, season in new("seasons").items()
        ],
    }
