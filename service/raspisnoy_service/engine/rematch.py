"""A game's successor, made in the very commit that names it."""

import secrets

from msgspec import Struct
from msgspec.structs import replace

from raspisnoy_domain import Game
from raspisnoy_domain.log.events import RematchMade, SeatOrHost
from raspisnoy_domain.play.ending import rematch, successor
from raspisnoy_domain.rules.shuffle import SECRET_BYTES

from ..clubs.rows.news import members_of
from ..clubs.store.clubs import MemberRow, maker_stands, read_club, read_members
from ..store.database import Database
from ..store.roles import Role
from .cache import StoredGame
from .changes import Amendment, Founding
from .errors import NoSuchGame
from .tokens import new_game_id


class ClubNow(Struct, frozen=True, kw_only=True):
    """What a rematch must know of its club as that stands now."""

    members: dict[str, MemberRow] = {}
    """Those who had a seat, also if they are gone."""
    maker_stands: bool = True
    season: str | None = None
    seq: int = 0


async def club_now(database: Database, game: Game) -> ClubNow:
    terms = game.terms
    if terms.club is None:
        return ClubNow()
    if not (club := await read_club(database, terms.club)):
        raise NoSuchGame
    members = await read_members(database, terms.club, [*filter(None, members_of(game))])
    return ClubNow(
        members=members, maker_stands=await maker_stands(database, terms), season=club.season, seq=club.seq
    )


def rematch_of(stored: StoredGame, by: SeatOrHost, club: ClubNow) -> Amendment | None:
    """None if the game has its successor already."""
    match rematch(stored.game, new_game_id(), by):
        case [RematchMade() as made]:
            secret, seated = secrets.token_bytes(SECRET_BYTES), members_of(stored.game)
            gone = [member.id for member in club.members.values() if member.gone]
            # A member takes their seat with the club's token alone, whatever token has played it meanwhile.
            passed_on: list[Role] = [seat for seat, member in enumerate(seated) if member is None]
            passed_on += ["invite", "watch", "host"] if club.maker_stands else ["invite", "watch"]
            opening = Amendment(
                events=successor(_as_made_now(stored.game, by, club), made, secret, gone),
                names={
                    seat: club.members[id].name for seat, id in enumerate(seated) if id and id not in gone
                },
                digests={role: digest for digest, role in stored.head.roles.items() if role in passed_on},
                members={member.id: member.seq for member in club.members.values()},
            )
            return Amendment(events=[made], founds=Founding(secret, opening))
    return None


def _as_made_now(game: Game, by: SeatOrHost, club: ClubNow) -> Game:
    """In the present season. If the maker has lost their standing, a member who asks takes their place."""
    terms = replace(game.terms, label=club.season or game.terms.label)
    if not club.maker_stands and isinstance(by, int) and (member := game.member_at(by)):
        terms = replace(terms, made_by="member", maker=member, club_seq=club.seq)
    return replace(game, terms=terms)
