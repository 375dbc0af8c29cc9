"""A club's members: joining and leaving, their names, tokens and figures."""

from litestar import Controller, delete, get, post, put
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody
from msgspec import Struct
from msgspec.structs import asdict

from raspisnoy_domain.log.events import Time
from raspisnoy_projections.club.ratings import rating
from raspisnoy_projections.club.standings import KindFigures

from ... import times
from ...api.caller import Caller
from ...api.contract import Example
from ...api.controllers.fields import Name, PageCursor, PageSize, check_name
from ...api.idempotency import Keep, Once
from ...api.problems import not_found
from ...engine.list_cursor import cursor_of, place_of
from ...engine.tokens import new_game_id, new_token
from ..store import clubs, standings
from .clubs import Member, change_club, member_of
from .guards import ANY_CLUB_TOKEN, CLUB, THAT_MEMBER_OR_ADMIN, ClubToken, NamedMember
from .standings import caught_up
from .standings_page import Standing, standing


class MemberName(Struct, frozen=True, forbid_unknown_fields=True):
    """What a member is called."""

    name: Name
    """It is kept outside every log, so it can be erased."""


class MemberToken(Struct, frozen=True):
    """A member and their token."""

    id: str
    """The member's id."""
    token: str
    """Takes and plays their seats in all the club's games, and watches the others."""


class RatingsQuery(Struct, frozen=True):
    cursor: PageCursor | None = None
    """The `cursor` of the page before."""
    limit: PageSize = 1000
    """The most `ratings` on a page."""


class RatingPoint(Struct, frozen=True):
    """A member's rating after one game."""

    game: str
    """The game's id."""
    at: Time
    """When it was finished."""
    place: int
    """Their place among its members, from 1."""
    rating: int
    """Their rating after it."""


class MemberFigures(Standing, frozen=True):
    """A member's figures over all the games that count."""

    joined_at: Time
    """When they joined."""
    token_replaced_at: Time | None
    """When the admin last issued their token, and so could have kept a copy."""
    left_at: Time | None
    """When they left the club, or were removed."""
    kinds: list[KindFigures]
    """For each kind of round that they have played."""
    ratings: list[RatingPoint]
    """Their newest games, the oldest of them first."""
    cursor: str | None
    """Send it as `cursor` for the `ratings` before these; null if there are none."""


class MembersController(Controller):
    """Join a club, and look after its members."""

    path = CLUB
    tags = ("members",)

    @post(
        "/members",
        guards=[ClubToken("admin", "invite")],
        errors={422: ["too_many_members"]},
        examples=[Example(MemberName("Vera"))],
    )
    async def add_member(
        self, caller: NamedDependency[Caller], once: NamedDependency[Once], data: JSONBody[MemberName]
    ) -> MemberToken:
        """Join a club.

        The token is all that a frontend keeps for this person.
        """
        check_name(data.name)

        async def act(keep: Keep) -> MemberToken:
            new = MemberToken(new_game_id(), new_token("member"))
            await change_club(
                caller, caller.in_club.club, "member_joined", new.id,
                name=data.name, tokens={new.id: new.token}, receipt=keep(new),
            )  # fmt: skip
            return new

        return await once(data, act)

    @post(
        "/members/{member:str}/token",
        status_code=200,
        guards=[ClubToken("admin", "member", ends_its_token=True), NamedMember(own=True)],
    )
    async def replace_member_token(
        self, caller: NamedDependency[Caller], once: NamedDependency[Once], member: FromPath[str]
    ) -> MemberToken:
        """Replace a member's token.

        The old one dies. Asked for by the member, the new one holds all their seats. Asked for by the admin, it holds
        none, so that the admin cannot see a hand that way: the member gets a seat back by a `reseat` motion.
        """

        async def act(keep: Keep) -> MemberToken:
            new = MemberToken(member, new_token("member"))
            club = caller.in_club.club
            await change_club(
                caller, club, "member_token_replaced", member, tokens={member: new.token}, receipt=keep(new)
            )
            return new

        return await once(None, act)

    @put(
        "/members/{member:str}/name",
        guards=THAT_MEMBER_OR_ADMIN,
        examples=[Example(MemberName("Anna"))],
    )
    async def rename_member(
        self, caller: NamedDependency[Caller], member: FromPath[str], data: JSONBody[MemberName]
    ) -> Member:
        """Rename a member.

        The seats that they have taken keep the old name.
        """
        check_name(data.name)
        await change_club(caller, caller.in_club.club, "member_renamed", member, name=data.name)
        return await _member(caller, member)

    @delete("/members/{member:str}/name", status_code=200, guards=THAT_MEMBER_OR_ADMIN)
    async def erase_member_name(self, caller: NamedDependency[Caller], member: FromPath[str]) -> Member:
        """Erase a member's name, from the club and from all its games.

        The admin can do so after the member has left, too.
        """
        await change_club(caller, caller.in_club.club, "member_name_erased", member)
        return await _member(caller, member)

    @delete("/members/{member:str}", status_code=200, guards=THAT_MEMBER_OR_ADMIN)
    async def remove_member(self, caller: NamedDependency[Caller], member: FromPath[str]) -> Member:
        """Leave a club, or remove a member.

        Their token dies, in every game too. Their figures stay, and so does their name unless it is erased.
        """
        if not (await _member(caller, member)).left_at:
            await change_club(caller, caller.in_club.club, "member_left", member)
        return await _member(caller, member)

    @get("/members/{member:str}", guards=[ANY_CLUB_TOKEN, NamedMember(own=False)])
    async def get_member(
        self, caller: NamedDependency[Caller], member: FromPath[str], params: NamedDependency[RatingsQuery]
    ) -> MemberFigures:
        """See a member's figures by kind of round, and their rating game by game."""
        club, database, size = await caught_up(caller), caller.engine.database, params.limit
        if not (sums := await standings.read_standing(database, club, member)):
            raise not_found("member")
        rows = await standings.read_ratings(database, club, member, place_of(params.cursor), size + 1)
        return MemberFigures(
            **asdict(standing(sums)) | asdict(await _member(caller, member)),
            kinds=await standings.read_kinds(database, club, member),
            ratings=[
                RatingPoint(row.game_id, times.text(row.finished_at), row.place, rating(row.mu))
                for row in reversed(rows[:size])
            ],
            cursor=cursor_of(rows[-2].finished_at, rows[-2].game_id) if len(rows) > size else None,
        )


async def _member(caller: Caller, member: str) -> Member:
    for row in (await clubs.read_members(caller.engine.database, caller.in_club.club, [member])).values():
        return member_of(row)
    raise not_found("member")
