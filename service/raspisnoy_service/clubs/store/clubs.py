"""A club's own rows: its log, its members and their tokens."""

from datetime import datetime
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct

from ...store.database import Database
from ...store.receipts import ReceiptRow, writing_a_receipt

ClubRole: TypeAlias = Literal["admin", "invite", "watch", "member"]
"""The kind of a club's token."""
ClubEvent: TypeAlias = Literal[
    "club_created", "token_replaced",
    "member_joined", "member_renamed", "member_name_erased", "member_token_replaced", "member_left",
]  # fmt: skip
Outcome: TypeAlias = Literal["done", "no_club", "no_member", "full"]

_MEMBERS = """
    SELECT member_id, (SELECT name FROM club_names n WHERE n.club_id = $1 AND n.member_id = m.member_id),
        joined, seq, joined_at, token_replaced_at, left_at
    FROM members m WHERE club_id = $1
"""
_ACCESS = """
    SELECT role,
        (SELECT name FROM club_names n WHERE n.club_id = $1 AND n.member_id = c.role),
        (SELECT seq FROM members m WHERE m.club_id = $1 AND m.member_id = c.role)
    FROM club_credentials c WHERE club_id = $1 AND digest = $2
"""
_CLUB = """
    SELECT (SELECT name FROM club_names WHERE club_id = $1 AND member_id = ''), rules, at,
        (SELECT position FROM clubs WHERE club_id = $1), now()
    FROM club_events WHERE club_id = $1 AND seq = 1
"""
_CHANGE = "SELECT change_club($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)"


class Access(Struct, frozen=True):
    """Whose token this is in a club."""

    club: str
    digest: bytes
    role: ClubRole
    member: str | None = None
    name: str | None = None
    seq: int = 0
    """The member's newest event in the club's log."""


class MemberRow(NamedTuple):
    id: str
    name: str | None
    joined: int
    seq: int
    joined_at: datetime
    token_replaced_at: datetime | None
    left_at: datetime | None


class ClubRow(NamedTuple):
    name: str
    rules: str
    created_at: datetime
    position: int
    now: datetime


async def read_access(database: Database, club: str, digest: bytes) -> Access | None:
    for role, name, seq in await database.fetch(_ACCESS, club, digest):
        if role in ("admin", "invite", "watch"):
            return Access(club, digest, role)
        return Access(club, digest, "member", role, name, seq)
    return None


async def living_digests(database: Database, club: str, digests: list[bytes]) -> set[bytes]:
    sql = "SELECT digest FROM club_credentials WHERE club_id = $1 AND digest = ANY ($2)"
    return {digest for (digest,) in await database.fetch(sql, club, digests)}


async def read_club(database: Database, club: str) -> ClubRow | None:
    return next((ClubRow(*row) for row in await database.fetch(_CLUB, club)), None)


async def read_members(database: Database, club: str, ids: list[str]) -> dict[str, MemberRow]:
    """Also those who have left."""
    rows = await database.fetch(f"{_MEMBERS} AND member_id = ANY ($2)", club, ids)
    return {row[0]: MemberRow(*row) for row in rows}


async def read_roll(database: Database, club: str, after: int, limit: int) -> list[MemberRow]:
    """The present members, in the order in which they joined."""
    sql = f"{_MEMBERS} AND left_at IS NULL AND joined > $2 ORDER BY joined LIMIT $3"
    return [MemberRow(*row) for row in await database.fetch(sql, club, after, limit)]


async def append(
    database: Database,
    club: str,
    event: ClubEvent,
    asker: Access | None,
    *,
    subject: str | None,
    rules: str | None,
    name: str | None,
    digests: dict[str, bytes],
    most_members: int,
    receipt: ReceiptRow | None,
) -> Outcome:
    who = (asker.role, asker.digest) if asker else ("creator", None)
    arguments = (subject, rules, name, list(digests), list(digests.values()), most_members)
    with writing_a_receipt():
        [(outcome,)] = await database.fetch(
            _CHANGE, club, event, *who, *arguments, *(receipt or (None,) * 3), purpose="write"
        )
    said: Outcome = outcome
    return said
