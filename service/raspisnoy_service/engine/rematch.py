"""A game's successor, made in the very commit that names it."""

import secrets

from raspisnoy_domain.deal import SECRET_BYTES
from raspisnoy_domain.events import RematchMade, SeatOrHost
from raspisnoy_domain.table import rematch, successor

from ..store.heads import Role
from .cache import StoredGame
from .changes import Amendment, Founding
from .tokens import new_game_id


def rematch_of(stored: StoredGame, by: SeatOrHost) -> Amendment | None:
    """None if the game has its successor already."""
    match rematch(stored.game, new_game_id(), by):
        case [RematchMade() as made]:
            secret = secrets.token_bytes(SECRET_BYTES)
            digests: dict[Role, bytes | None] = {
                role: digest for digest, role in stored.head.roles.items() if role != "pending"
            }
            opening = Amendment(events=successor(stored.game, made, secret), digests=digests)
            return Amendment(events=[made], founds=Founding(secret, opening))
    return None
