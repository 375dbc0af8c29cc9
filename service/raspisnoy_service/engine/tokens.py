"""Ids and tokens. Only a token's digest is stored."""

import secrets
import string
from hashlib import sha256
from typing import Literal, TypeAlias

TokenKind: TypeAlias = Literal["seat", "host", "invite", "watch", "admin", "member"]

GAME_ID_PATTERN = r"^[0-9A-Za-z]{11}$"
"""Eleven characters and a seq fill 16 bytes, the most that PostgreSQL packs densely in an index like ours."""


def new_game_id() -> str:
    return "".join(secrets.choice(string.ascii_letters + string.digits) for _ in range(11))


def new_token(kind: TokenKind) -> str:
    return f"{kind}_{secrets.token_urlsafe(32)}"


def digest(token: str) -> bytes:
    return sha256(token.encode()).digest()
