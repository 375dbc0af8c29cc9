"""What a token is to a game, as its `credentials` keep it."""

import hmac
from base64 import urlsafe_b64encode
from hashlib import sha256
from typing import Literal, TypeAlias, cast

from msgspec import Struct


class Heir(Struct, frozen=True, gc=False):
    """A token that gets this seat at the next deal, and only watches until then."""

    seat: int

    def __str__(self) -> str:
        return f"heir-{self.seat}"


class Former(Struct, frozen=True, gc=False):
    """A seat's old token, which can still object."""

    seat: int
    motion: int
    """The `reseat` that displaced it. It is 0 while only the club's admin has, and the token then sleeps."""

    def __str__(self) -> str:
        return f"former-{self.seat}-{self.motion}"


Role: TypeAlias = int | Heir | Former | Literal["host", "invite", "watch", "share", "pending"]
"""A number is that seat's. A `pending` token waits for a motion to give it a seat. `share` is not stored."""


def role_of(stored: str) -> Role:
    match stored.split("-"):
        case ["heir", seat]:
            return Heir(int(seat))
        case ["former", seat, motion]:
            return Former(int(seat), int(motion))
    return int(stored) if stored.isdigit() else cast(Role, stored)


def share_token(game_id: str, watch_digest: bytes) -> str:
    """It follows from the watch token, so that any caller can be given it, and it ends with that one."""
    return "share_" + urlsafe_b64encode(
        hmac.digest(watch_digest, game_id.encode(), "sha256")
    ).decode().rstrip("=")


def with_share(game_id: str, roles: dict[bytes, Role]) -> dict[bytes, Role]:
    stored = {digest: role for digest, role in roles.items() if role != "share"}
    shared = [share_token(game_id, digest) for digest, role in stored.items() if role == "watch"]
    return stored | {sha256(token.encode()).digest(): "share" for token in shared}
