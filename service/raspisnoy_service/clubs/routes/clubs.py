"""A club and its own tokens."""

from typing import Annotated

import msgspec
from litestar import Controller, get, patch, post
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Meta, Struct

from raspisnoy_domain import Rules
from raspisnoy_domain.club.entries import ClubChanged, ClubCreated, ReplaceableClubToken, TokenReplaced
from raspisnoy_domain.log.events import Time
from raspisnoy_domain.rules.options import DEFAULT_RULES, MIN_PLAYERS

from ... import times
from ...api.caller import Caller
from ...api.contract import Example
from ...api.controllers.fields import Name, PageSize, check_name
from ...api.guards import CreationKey
from ...api.idempotency import Keep, Once
from ...engine.errors import NoSuchClub
from ...engine.tokens import new_game_id, new_token
from ..feed.cursor import Cursor
from ..store import clubs
from ..store.clubs import ClubRole, MemberRow
from .guards import ADMIN, ANY_CLUB_TOKEN, CLUBS, ClubToken
from .writing import write


class ClubRequest(Struct, frozen=True, forbid_unknown_fields=True):
    """A new club."""

    name: Name
    """The club's name."""
    rules: Rules | None = None
    """The house options of its games, unless a game gives its own."""


class ClubChange(Struct, frozen=True, forbid_unknown_fields=True):
    """What to change in a club. What is left out stays."""

    name: Name | None = None
    """The club's name."""
    rules: Rules | None = None
    """All the house options of its coming games. One that is left out is at its default."""


class CreatedClub(Struct, frozen=True):
    """A new club's tokens. They are shown only here: the service keeps none of them."""

    id: str
    """The club's id."""
    admin_token: str
    """Runs the club, and is the host's token in all its games. It sees no hand."""
    invite_token: str
    """Adds a member, and reads what the watch token does."""
    watch_token: str
    """Reads the club, and watches its games."""


class Member(Struct, frozen=True):
    """One of a club's people."""

    id: str
    """The member's id."""
    name: str | None
    """Null if it has been erased. Two members may share a name."""
    joined_at: Time
    """When they joined."""
    token_replaced_at: Time | None
    """When the admin last issued their token, and so could have kept a copy."""
    left_at: Time | None
    """When they left the club, or were removed."""
    number: int
    """Tells apart members who have no name, or the same: the `seq` of the entry by which they joined."""
    admin: bool
    """Whether they have the admin's rights."""
    merged_into: str | None
    """The member of whom an admin has made them a part. Their own token does not work meanwhile."""


class Club(Struct, frozen=True):
    """A club, with one page of its members."""

    id: str
    """The club's id."""
    name: str
    """The club's name."""
    rules: Rules
    """The house options of its games, unless a game gives its own."""
    created_at: Time
    """When the club was created."""
    role: ClubRole
    """The kind of the caller's token."""
    you: str | None
    """The caller's id, if they are a member."""
    members: list[Member]
    """In the order in which they joined, without those who have left or are merged."""
    more_members: str | None
    """Send it as `members_after` for the next page; null on the last."""
    cursor: str
    """The present place in the club's feed."""
    admin: bool
    """Whether the caller has the admin's rights."""
    season: str | None
    """The present season, which is the `label` of a new game that gives none."""


class ClubQuery(Struct, frozen=True):
    members_after: Annotated[str, Meta(pattern=r"^[0-9]{1,9}$")] | None = None
    """The `more_members` of the page before."""
    limit: PageSize = 1000
    """The most members on a page."""


class ClubTokenChoice(Struct, frozen=True, forbid_unknown_fields=True):
    """Which of a club's tokens to replace."""

    kind: ReplaceableClubToken
    """The token's kind."""


class NewClubToken(ClubTokenChoice, frozen=True):
    """The token that now stands in the old one's place."""

    token: str
    """The new token."""


SAMPLE_CLUB = {"name": "Fridays", "rules": {"max_cards": 1, "specials": []}}


class ClubsController(Controller):
    """Keep a club: people who play together more than once."""

    path = CLUBS
    tags = ("clubs",)

    @post(guards=[CreationKey()], rate="create", examples=[Example(SAMPLE_CLUB)])
    async def create_club(
        self, caller: NamedDependency[Caller], once: NamedDependency[Once], data: JSONBody[ClubRequest]
    ) -> CreatedClub:
        """Start a club.

        It needs no token, unless the operator has set creation keys: then one of them is the bearer token.
        """
        check_name(data.name)
        rules = data.rules or DEFAULT_RULES
        rules.for_table(MIN_PLAYERS)  # what fits no table is refused now, not at every game

        async def act(keep: Keep) -> CreatedClub:
            tokens = {"admin": new_token("admin"), "invite": new_token("invite"), "watch": new_token("watch")}
            reply = CreatedClub(new_game_id(), *tokens.values())
            await write(
                caller, ClubCreated(rules), club=reply.id, name=data.name, tokens=tokens, receipt=keep(reply)
            )
            return reply

        return await once(data, act)

    @get("/{id:str}", guards=[ANY_CLUB_TOKEN])
    async def get_club(self, caller: NamedDependency[Caller], params: NamedDependency[ClubQuery]) -> Club:
        """See a club and its members."""
        await caller.engine.relay.catch_up(caller.in_club.club)
        return await _club(caller, params)

    @patch("/{id:str}", guards=[ADMIN], examples=[Example({"name": "Saturdays"})])
    async def change_club(self, caller: NamedDependency[Caller], data: JSONBody[ClubChange]) -> Club:
        """Change a club's name, or its usual rules.

        The games that it has keep their own rules.
        """
        if data.name:
            check_name(data.name)
        if data.rules:
            data.rules.for_table(MIN_PLAYERS)
        if data.name or data.rules:
            await write(caller, ClubChanged(bool(data.name), data.rules), name=data.name)
        return await _club(caller, ClubQuery())

    @post(
        "/{id:str}/tokens",
        status_code=200,
        guards=[ClubToken("admin", ends_its_token=True)],
        examples=[Example(ClubTokenChoice("invite"))],
    )
    async def replace_club_token(
        self, caller: NamedDependency[Caller], once: NamedDependency[Once], data: JSONBody[ClubTokenChoice]
    ) -> NewClubToken:
        """Replace a club's admin, invite or watch token.

        The old one stops working at once, and the streams that it opened are closed. For the admin's own, send an
        `Idempotency-Key`: a lost reply can then be fetched again with the old token. The host tokens of the games
        that the old admin's token made lose their rights with it.
        """

        async def act(keep: Keep) -> NewClubToken:
            new = NewClubToken(data.kind, new_token(data.kind))
            await write(caller, TokenReplaced(new.kind), tokens={new.kind: new.token}, receipt=keep(new))
            return new

        return await once(data, act)


def member_of(row: MemberRow) -> Member:
    replaced, left = (times.text(at) if at else None for at in (row.token_replaced_at, row.left_at))
    joined, admin = times.text(row.joined_at), row.admin_since is not None
    return Member(row.id, row.name, joined, replaced, left, row.joined, admin, row.merged_into)


async def _club(caller: Caller, query: ClubQuery) -> Club:
    access, database = caller.in_club, caller.engine.database
    if not (club := await clubs.read_club(database, access.club)):
        raise NoSuchClub
    roll = await clubs.read_roll(database, access.club, int(query.members_after or 0), query.limit + 1)
    return Club(
        access.club,
        club.name,
        msgspec.json.decode(club.rules, type=Rules),
        times.text(club.created_at),
        access.role,
        access.member,
        [member_of(row) for row in roll[: query.limit]],
        str(roll[-2].joined) if len(roll) > query.limit else None,
        str(Cursor.at(club.position, club.now)),
        access.admin,
        club.season,
    )
