"""Tokens, and what each kind may do. Only a token's digest is stored."""

import secrets
import string
from collections.abc import Collection
from hashlib import sha256
from typing import Literal, TypeAlias

from .problems import Problem, Words, no_such_game
from .store.heads import Head, Role

Kind: TypeAlias = Literal["seat", "host", "invite", "watch"]

ANYONE: tuple[Kind, ...] = ("seat", "host", "invite", "watch")
"""Any token of the game; for a public game, also none."""

GAME_ID_PATTERN = r"^[0-9A-Za-z]{11}$"
"""Eleven characters and a seq fill 16 bytes, the most that PostgreSQL packs densely in an index like ours."""


def new_game_id() -> str:
    return "".join(secrets.choice(string.ascii_letters + string.digits) for _ in range(11))


def new_token(kind: Kind) -> str:
    return f"{kind}_{secrets.token_urlsafe(32)}"


def digest(token: str) -> bytes:
    return sha256(token.encode()).digest()


def unauthorized(words: Words | None = None) -> Problem:
    return Problem("unauthorized", words=words, headers={"www-authenticate": "Bearer"})


def authorise(head: Head, token: str | None, allowed: Collection[Kind]) -> Role:
    role = None if token is None else head.roles.get(digest(token))
    if role is None:
        if token is None and head.public and "watch" in allowed:
            return "watch"
        raise unauthorized() if token is None or head.public else no_such_game()
    if (role if isinstance(role, str) else "seat") not in allowed:
        raise Problem("forbidden")
    return role


def seat_of(role: Role) -> int | None:
    return role if isinstance(role, int) else None
