"""Reading a club's own rows: its log, its members and their tokens."""

from datetime import datetime
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct

from raspisnoy_domain.club.entries import Entry
from raspisnoy_domain.log.events import GameCreated

from ...store.database import Database
from ..rows.log import COLUMNS, entry_of

ClubRole: TypeAlias = Literal["admin", "invite", "watch", "member"]
"""The kind of a club's token."""

NAME = "(SELECT name FROM club_names n WHERE n.club_id = $1 AND n.member_id = m.member_id)"
"""Of the member `m`."""
_MEMBERS = f"""
    SELECT member_id, {NAME}, joined, seq, joined_at, token_replaced_at, left_at, reissued, admin_since, merged_into,
        dropped_from
    FROM members m WHERE club_id = $1
"""
# A merged member's token is kept, since the merge may be undone.
_LIVING = """
    FROM club_credentials c LEFT JOIN members m ON m.club_id = $1 AND m.member_id = c.role
    WHERE c.club_id = $1 AND m.merged_into IS NULL
"""
_CLUB = """
    SELECT (SELECT name FROM club_names WHERE club_id = $1 AND member_id = ''), rules,
        (SELECT at FROM club_events WHERE club_id = $1 AND seq = 1), position, now(), season, seq, admin_since
    FROM clubs WHERE club_id = $1
"""


class Access(Struct, frozen=True):
    """Whose token this is in a club."""

    club: str
    digest: bytes
    role: ClubRole
    member: str | None = None
    name: str | None = None
    seq: int = 0
    """The member's newest entry in the club's log."""
    admin: bool = False
    """Whether it has the admin's rights: it is the admin's token, or its member was given them."""


class MemberRow(NamedTuple):
    id: str
    name: str | None
    joined: int
    seq: int
    joined_at: datetime
    token_replaced_at: datetime | None
    left_at: datetime | None
    reissued: int
    admin_since: int | None
    merged_into: str | None
    dropped_from: list[str]
    """The games that went on without them when they left."""

    @property
    def gone(self) -> bool:
        return bool(self.left_at or self.merged_into)


class ClubRow(NamedTuple):
    name: str
    rules: str
    created_at: datetime
    position: int
    now: datetime
    season: str | None
    seq: int
    admin_since: int


async def read_access(database: Database, club: str, digest: bytes) -> Access | None:
    sql = f"SELECT role, {NAME}, m.seq, m.admin_since {_LIVING} AND digest = $2"
    for role, name, seq, admin_since in await database.fetch(sql, club, digest):
        if role in ("admin", "invite", "watch"):
            return Access(club, digest, role, admin=role == "admin")
        return Access(club, digest, "member", role, name, seq, admin_since is not None)
    return None


async def living_digests(database: Database, club: str, digests: list[bytes]) -> set[bytes]:
    rows = await database.fetch(f"SELECT digest {_LIVING} AND digest = ANY ($2)", club, digests)
    return {digest for (digest,) in rows}


async def maker_stands(database: Database, terms: GameCreated) -> bool:
    """Whether whoever made a club's game still has the standing that they had then. Its host token has no more.

    A game from before its maker was recorded counts as the admin's token's, or as made by some present member.
    """
    club, then = terms.club or "", terms.club_seq or 0
    if terms.maker is None:
        row = await read_club(database, club)
        return row is not None and (terms.made_by == "member" or row.admin_since <= then)
    maker = (await read_members(database, club, [terms.maker])).get(terms.maker)
    if maker is None or maker.gone or maker.reissued > then:
        return False
    return terms.made_by == "member" or (maker.admin_since is not None and maker.admin_since <= then)


async def read_club(database: Database, club: str) -> ClubRow | None:
    return next((ClubRow(*row) for row in await database.fetch(_CLUB, club)), None)


async def read_members(database: Database, club: str, ids: list[str]) -> dict[str, MemberRow]:
    """Also those who are gone."""
    rows = await database.fetch(f"{_MEMBERS} AND member_id = ANY ($2)", club, ids)
    return {row[0]: MemberRow(*row) for row in rows}


async def read_merged(database: Database, club: str, holder: str) -> list[MemberRow]:
    """Those whose games and money this member has now."""
    rows = await database.fetch(f"{_MEMBERS} AND holder = $2", club, holder)
    return sorted((MemberRow(*row) for row in rows), key=lambda row: row.joined)


async def read_roll(database: Database, club: str, after: int, limit: int) -> list[MemberRow]:
    """The present members, in the order in which they joined."""
    sql = f"{_MEMBERS} AND left_at IS NULL AND merged_into IS NULL AND joined > $2 ORDER BY joined LIMIT $3"
    return [MemberRow(*row) for row in await database.fetch(sql, club, after, limit)]


async def read_entries(database: Database, club: str, first: int, last: int) -> list[Entry]:
    sql = f"SELECT {COLUMNS} FROM club_events WHERE club_id = $1 AND seq BETWEEN $2 AND $3 ORDER BY seq"
    return [entry_of(row) for row in await database.fetch(sql, club, first, last)]
