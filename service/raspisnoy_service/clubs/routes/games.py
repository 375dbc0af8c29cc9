"""A club's games: starting one, and their list."""

from typing import Annotated

import msgspec
from litestar import Controller, get, post
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Meta, Struct
from msgspec.structs import replace

from raspisnoy_domain import Malformed, Rules
from raspisnoy_domain.club.labels import key_of
from raspisnoy_domain.errors.decoding import convert
from raspisnoy_domain.log.events import GameCreated
from raspisnoy_domain.rules.options import MAX_PLAYERS, MIN_PLAYERS
from raspisnoy_domain.state.game import GameStatus
from raspisnoy_domain.words import phrase

from ...api.caller import Caller
from ...api.contract import Example
from ...api.controllers.fields import Label, PageCursor, moment
from ...api.controllers.games import CreatedGame, check_room_in_club, found_game
from ...api.controllers.new_game import ROUND_ERRORS, GameTerms, InClub, NewSeat, opening
from ...api.idempotency import Keep, Once
from ...api.problems import invalid
from ...engine.errors import NoSuchClub
from ...engine.list_cursor import cursor_of, place_of
from ...store.database import Database
from ..rows.news import ClubGame
from ..store import club_games
from ..store.clubs import MemberRow, read_access, read_club, read_members, read_merged
from .guards import ANY_CLUB_TOKEN, CLUB, ClubToken, MemberId
from .listing import games_of, when_played


class ClubSeatRequest(NewSeat, frozen=True):
    """A seat with a member is kept for them, one with a name is a guest's, and `{}` is open."""

    member: MemberId | None = None
    """The member for whom the seat is kept. They take it with their own token."""

    def __post_init__(self) -> None:
        if self.member and (self.name or self.bot):
            raise invalid("member_and_more", "member")
        super().__post_init__()


class ClubGameRequest(GameTerms, frozen=True):
    """The terms of a new game in a club."""

    seats: Annotated[list[ClubSeatRequest], Meta(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)]  # type: ignore[assignment]
    """Clockwise from seat 0. A dealt game starts when all are taken."""
    label: Label | None = None
    """The club's name for the evening or the season. It stays in the game's log for good. By default it is the
    present season."""
    played_at: str | None = None
    """With real cards, when the game was played, if not now: RFC 3339, or a date in UTC."""


class ClubGameList(Struct, frozen=True):
    """One page of a club's games, newest first."""

    games: list[ClubGame]
    """The page."""
    cursor: str | None
    """Send it as `cursor` for the next page; null on the last."""


class ClubGamesQuery(Struct, frozen=True):
    member: MemberId | None = None
    """Only games in which this member has a seat, taken or kept."""
    status: GameStatus | None = None
    """Only games in this status."""
    label: Label | None = None
    """Only games with this label."""
    since: str | None = None
    """Only games created from this time on: RFC 3339, or a date in UTC."""
    cursor: PageCursor | None = None
    """The `cursor` of the page before."""
    limit: Annotated[int, Meta(ge=1, le=100)] = 50
    """The most games on a page."""


class ClubGamesController(Controller):
    """Start and list a club's games."""

    path = CLUB
    tags = ("club games",)

    @post(
        "/games",
        guards=[ClubToken("admin", "member")],
        rate="create",
        errors={422: [*ROUND_ERRORS[422], "too_many_games"]},
        examples=[Example({"seats": [{}, {}, {"bot": "normal"}], "label": "2026"})],
    )
    async def create_club_game(
        self, caller: NamedDependency[Caller], once: NamedDependency[Once], data: JSONBody[ClubGameRequest]
    ) -> CreatedGame:
        """Start a game in a club.

        Its `rules` go over the club's, option by option. A seat such as `{"member": "…"}` is kept until that member
        takes it, so nobody is seated against their will. With real cards the game does not wait for them; but unless
        an admin made it, it counts only once the others have confirmed its score.
        """
        access, database = caller.in_club, caller.engine.database

        async def act(keep: Keep) -> CreatedGame:
            await check_room_in_club(caller, access.club)
            # Read before the caller's rights are, so that any later change to those ends the host token's.
            if not (club := await read_club(database, access.club)) or not (
                maker := await read_access(database, access.club, access.digest)
            ):
                raise NoSuchClub
            if data.played_at and data.cards != "real":
                raise Malformed(phrase("malformed.only_with_real_cards", field="played_at"), "played_at")
            members = await _members(database, access.club, data.seats)
            rules: Rules = convert(msgspec.json.decode(club.rules) | _given_rules(caller), Rules)
            in_club = InClub(
                access.club, data.label or club.season, "admin" if maker.admin else "member", members
            )
            new = opening(replace(data, rules=rules), in_club)
            terms, *rest = new.log
            assert isinstance(terms, GameCreated)
            played_at = data.played_at and when_played(data.played_at)
            terms = replace(terms, maker=maker.member, club_seq=club.seq, played_at=played_at or None)
            return await found_game(caller, new._replace(log=[terms, *rest]), keep)

        # The options that were given count too, since one at its default may undo the club's.
        return await once((data, sorted(_given_rules(caller))), act)

    @get("/games", guards=[ANY_CLUB_TOKEN])
    async def list_club_games(
        self, caller: NamedDependency[Caller], params: NamedDependency[ClubGamesQuery]
    ) -> ClubGameList:
        """List a club's games, newest first."""
        club, database, size = caller.in_club.club, caller.engine.database, params.limit
        since = moment(params.since, "since")
        await caller.engine.relay.bring_up_to_date(club)
        members = None
        if params.member:
            members = [params.member, *(each.id for each in await read_merged(database, club, params.member))]
        rows = await club_games.read_page(
            database, club, place_of(params.cursor), size + 1,
            members=members, status=params.status, label=params.label and key_of(params.label), since=since,
        )  # fmt: skip
        cursor = cursor_of(rows[-2].created_at, rows[-2].game_id) if len(rows) > size else None
        return ClubGameList(await games_of(database, club, rows[:size]), cursor)


def _given_rules(caller: Caller) -> dict[str, object]:
    """From the body, since the decoded rules do not tell an option at its default from one that was left out."""
    return msgspec.json.decode(caller.body or b"{}").get("rules") or {}


async def _members(database: Database, club: str, seats: list[ClubSeatRequest]) -> dict[int, MemberRow]:
    wanted = {seat: new.member for seat, new in enumerate(seats) if new.member}
    found = await read_members(database, club, list(wanted.values()))
    seated = set()
    for seat, member in wanted.items():
        if member not in found or found[member].gone:
            raise invalid("not_a_member", f"seats[{seat}].member")
        if member in seated:
            raise invalid("member_twice", f"seats[{seat}].member")
        seated.add(member)
    return {seat: found[member] for seat, member in wanted.items()}
