"""A game's successor, made in the very commit that names it."""

import secrets

from raspisnoy_domain.log.events import RematchMade, SeatOrHost
from raspisnoy_domain.play.ending import rematch, successor
from raspisnoy_domain.rules.shuffle import SECRET_BYTES

from ..clubs.rows.news import members_of
from ..clubs.store.clubs import MemberRow
from ..store.roles import Role
from .cache import StoredGame
from .changes import Amendment, Founding
from .tokens import new_game_id


def rematch_of(stored: StoredGame, by: SeatOrHost, members: dict[str, MemberRow]) -> Amendment | None:
    """None if the game has its successor already. `members` are the club's who have a seat in it."""
    match rematch(stored.game, new_game_id(), by):
        case [RematchMade() as made]:
            secret = secrets.token_bytes(SECRET_BYTES)
            staying = {id: member for id, member in members.items() if not member.left_at}
            seated = members_of(stored.game)
            # A member takes their seat with the club's token alone, whatever token has played it meanwhile.
            guests = [seat for seat, member in enumerate(seated) if member is None]
            digests: dict[Role, bytes | None] = {
                role: digest
                for digest, role in stored.head.roles.items()
                if role in (*guests, "host", "invite", "watch")
            }
            names = {seat: staying[member].name for seat, member in enumerate(seated) if member in staying}
            opening = Amendment(
                events=successor(stored.game, made, secret, gone=members.keys() - staying.keys()),
                names=names,
                digests=digests,
                members={member.id: member.seq for member in members.values()},
            )
            return Amendment(events=[made], founds=Founding(secret, opening))
    return None
