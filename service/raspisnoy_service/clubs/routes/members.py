"""A club's members: joining and leaving, their names, tokens and rights, and making two of them one."""

from litestar import Controller, delete, get, post, put
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody
from msgspec import Struct

from raspisnoy_domain.club import entries as e

from ...api.caller import Caller
from ...api.contract import Example
from ...api.controllers.fields import Name, check_name
from ...api.idempotency import Keep, Once
from ...api.problems import not_found
from ...engine.tokens import new_game_id, new_token
from ..store import club_games, clubs
from .clubs import Member, member_of
from .figures import MemberFigures, RatingsQuery, figures_of
from .guards import ADMIN, ANY_CLUB_TOKEN, CLUB, THAT_MEMBER_OR_ADMIN, ClubToken, MemberId, NamedMember
from .writing import write

_OF_A_MEMBER = [ADMIN, NamedMember(own=False)]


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


class Merge(Struct, frozen=True, forbid_unknown_fields=True):
    """Who a member really is."""

    into: MemberId
    """The member who stays."""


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
            await write(
                caller, e.MemberJoined(new.id), name=data.name, tokens={new.id: new.token}, receipt=keep(new)
            )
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
            await write(caller, e.MemberTokenReplaced(member), tokens={member: new.token}, receipt=keep(new))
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
        await write(caller, e.MemberRenamed(member), name=data.name)
        return await _member(caller, member)

    @delete("/members/{member:str}/name", status_code=200, guards=THAT_MEMBER_OR_ADMIN)
    async def erase_member_name(self, caller: NamedDependency[Caller], member: FromPath[str]) -> Member:
        """Erase a member's name, from the club and from all its games.

        The admin can do so after the member has left, too.
        """
        await write(caller, e.MemberNameErased(member))
        return await _member(caller, member)

    @delete("/members/{member:str}", status_code=200, guards=THAT_MEMBER_OR_ADMIN)
    async def remove_member(self, caller: NamedDependency[Caller], member: FromPath[str]) -> Member:
        """Leave a club, or remove a member.

        Their token dies, in every game too. Their figures and their balance stay, and so does their name unless it is
        erased. A dealt game that is running still counts for them; any other that does not count yet goes on
        without them.
        """
        club = caller.in_club.club
        await caller.engine.relay.bring_up_to_date(club)
        games = await club_games.read_not_binding(caller.engine.database, club, member)
        await write(caller, e.MemberLeft(member, tuple(games)))
        return await _member(caller, member)

    @get("/members/{member:str}", guards=[ANY_CLUB_TOKEN, NamedMember(own=False)])
    async def get_member(
        self, caller: NamedDependency[Caller], member: FromPath[str], params: NamedDependency[RatingsQuery]
    ) -> MemberFigures:
        """See a member's figures by kind of round, and their rating game by game."""
        return await figures_of(caller, member, params)

    @put("/members/{member:str}/admin", guards=_OF_A_MEMBER)
    async def give_admin(self, caller: NamedDependency[Caller], member: FromPath[str]) -> Member:
        """Give a member the admin's rights.

        Their own token then does all that the admin's does, so a lost phone does not cost the club.
        """
        await write(caller, e.AdminGiven(member))
        return await _member(caller, member)

    @delete("/members/{member:str}/admin", status_code=200, guards=_OF_A_MEMBER)
    async def take_admin(self, caller: NamedDependency[Caller], member: FromPath[str]) -> Member:
        """Take the admin's rights from a member.

        The host tokens of the games that they made as an admin lose their rights too.
        """
        await write(caller, e.AdminTaken(member))
        return await _member(caller, member)

    @post(
        "/members/{member:str}/merge",
        status_code=200,
        guards=_OF_A_MEMBER,
        errors={409: ["cannot_merge", "member_has_left"]},
        examples=[Example({"into": "TheirDouble"}), Example({"into": "OtherMember"})],
    )
    async def merge_member(
        self, caller: NamedDependency[Caller], member: FromPath[str], data: JSONBody[Merge]
    ) -> Member:
        """Make two members one.

        The one in the path becomes a part of the other, who gets their games and their balance. Their token stops
        working in the club, and no token gets a seat that it did not have. Two who sat in one game cannot be merged.
        """
        await write(caller, e.MemberMerged(member, data.into))
        return await _member(caller, member)

    @delete(
        "/members/{member:str}/merge",
        status_code=200,
        guards=_OF_A_MEMBER,
        errors={409: ["member_has_left"], 422: ["too_many_members"]},
    )
    async def undo_merge(self, caller: NamedDependency[Caller], member: FromPath[str]) -> Member:
        """Undo a merge.

        The member has their own games, payments and token again.
        """
        await write(caller, e.MergeUndone(member))
        return await _member(caller, member)


async def _member(caller: Caller, member: str) -> Member:
    for row in (await clubs.read_members(caller.engine.database, caller.in_club.club, [member])).values():
        return member_of(row)
    raise not_found("member")
