"""What each kind of token may do."""

from collections.abc import Collection

from ..engine.tokens import TokenKind, digest
from ..store.heads import Head, Role
from .problems import Problem, Words, no_such_game

ANYONE: tuple[TokenKind, ...] = ("seat", "host", "invite", "watch")
"""Any token of the game; for a public game, also none."""


def unauthorized(words: Words | None = None) -> Problem:
    return Problem("unauthorized", words=words, headers={"www-authenticate": "Bearer"})


def authorise(head: Head, token: str | None, allowed: Collection[TokenKind]) -> Role:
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
