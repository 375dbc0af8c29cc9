"""A game's row, with the names, credentials and secret that live beside its log."""

from datetime import datetime
from typing import Any

from msgspec import Struct

from raspisnoy_domain.state.game import OVER, GameStatus

from ..rows.games import by_seat
from .database import Database
from .roles import Role, role_of, with_share


class Head(Struct, frozen=True, gc=False, kw_only=True):
    id: str
    seq: int
    hash: str
    revision: int
    status: GameStatus
    move: int
    rounds_scored: int
    public: bool
    turn_at: datetime
    active_at: datetime
    now: datetime
    """The database's time when this was read or written."""
    names: tuple[str | None, ...]
    roles: dict[bytes, Role]
    """By the digest of each token."""
    secret: bytes
    club: str | None = None

    @property
    def over(self) -> bool:
        return self.status in OVER

    @property
    def disclosed(self) -> int:
        """The rounds up to this one hold no secret any more."""
        return self.rounds_scored + self.over

    def overtakes(self, other: "Head") -> bool:
        """Both further on and later. One that is only further on is of a history which a restore has undone."""
        return self.seq > other.seq and self.now > other.now

    def digest_of(self, role: Role) -> bytes | None:
        return next((digest for digest, held in self.roles.items() if held == role), None)

    def __repr__(self) -> str:
        return f"Head({self.id}, seq={self.seq})"


_ROW = "seq, hash, revision, status, move, rounds_scored, public, turn_at, active_at, club_id, now()"
_BARE = f"SELECT {_ROW} FROM games WHERE game_id = $1"
_WHOLE = f"""
    SELECT {_ROW}, cardinality(seats) AS players,
        ARRAY(SELECT seat || ':' || name FROM names WHERE game_id = $1) AS names,
        ARRAY(SELECT role || ':' || encode(digest, 'hex') FROM credentials WHERE game_id = $1) AS roles,
        (SELECT secret FROM seeds WHERE game_id = $1)
    FROM games WHERE game_id = $1
"""


async def read_head(database: Database, game_id: str, known: Head | None = None) -> Head | None:
    """`known` spares reading again what its revision shows to be unchanged."""
    rows = await database.fetch(_BARE if known else _WHOLE, game_id)
    return await _head(database, game_id, rows[0], known) if rows else None


async def read_heads(database: Database, known: list[Head]) -> list[Head]:
    """The present heads of those of these games that still exist."""
    by_id = {head.id: head for head in known}
    rows = await database.fetch(f"SELECT game_id, {_ROW} FROM games WHERE game_id = ANY ($1)", list(by_id))
    return [
        head for row in rows if (head := await _head(database, row["game_id"], row, by_id[row["game_id"]]))
    ]


async def _head(database: Database, game_id: str, row: Any, known: Head | None) -> Head | None:
    if known is None:
        names = by_seat(row["names"], row["players"])
        pairs = (pair.split(":") for pair in row["roles"])
        roles = with_share(game_id, {bytes.fromhex(digest): role_of(role) for role, digest in pairs})
        secret = row["secret"]
    elif known.revision == row["revision"]:
        names, roles, secret = known.names, known.roles, known.secret
    else:
        return await read_head(database, game_id)
    return Head(
        id=game_id,
        seq=row["seq"],
        hash=row["hash"].hex(),
        revision=row["revision"],
        status=row["status"],
        move=row["move"],
        rounds_scored=row["rounds_scored"],
        public=row["public"],
        turn_at=row["turn_at"],
        active_at=row["active_at"],
        now=row["now"],
        names=names,
        roles=roles,
        secret=secret,
        club=row["club_id"],
    )


async def read_marks(database: Database, games: list[str]) -> dict[str, tuple[int, str, int]]:
    """The seq, hash and revision of each of these games that exists."""
    rows = await database.fetch(
        "SELECT game_id, seq, hash, revision FROM games WHERE game_id = ANY ($1)", games
    )
    return {game_id: (seq, hash.hex(), revision) for game_id, seq, hash, revision in rows}
