"""A club and its own tokens."""

from typing import Annotated, Literal, TypeAlias

import msgspec
from litestar import Controller, get, post
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Meta, Struct

from raspisnoy_domain import Rules
from raspisnoy_domain.log.events import Time
from raspisnoy_domain.rules.options import DEFAULT_RULES, MIN_PLAYERS

from ... import times
from ...api.caller import Caller
from ...api.contract import Example
from ...api.controllers.fields import Name, PageSize, check_name
from ...api.guards import CreationKey
from ...api.idempotency import Keep, Once
from ...api.problems import ApiError, not_found
from ...engine.errors import NoSuchClub
from ...engine.tokens import digest, new_game_id, new_token
from ...rows.encoding import as_json
from ...store.receipts import ReceiptRow
from ...words import phrase
from ..feed.cursor import Cursor
from ..store import clubs
from ..store.clubs import ClubEvent, ClubRole, MemberRow
from .guards import ANY_CLUB_TOKEN, CLUBS, ClubToken

MAX_MEMBERS = 100_000
EVENT_BYTES = 2048
"""What one change to a club takes on the disk, with its indexes and its receipt."""

ReplaceableClubToken: TypeAlias = Literal["admin", "invite", "watch"]
"""A kind of token that a club's admin can replace."""


class ClubRequest(Struct, frozen=True, forbid_unknown_fields=True):
    """A new club."""

    name: Name
    """The club's name."""
    rules: Rules | None = None
    """The house options of its games, unless a game gives its own."""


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
    """In the order in which they joined, without those who have left."""
    more_members: str | None
    """Send it as `members_after` for the next page; null on the last."""
    cursor: str
    """The present place in the club's feed."""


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
            await change_club(
                caller,
                reply.id,
                "club_created",
                None,
                name=data.name,
                tokens=tokens,
                receipt=keep(reply),
                rules=rules,
            )
            return reply

        return await once(data, act)

    @get("/{id:str}", guards=[ANY_CLUB_TOKEN])
    async def get_club(self, caller: NamedDependency[Caller], params: NamedDependency[ClubQuery]) -> Club:
        """See a club and its members."""
        access, database = caller.in_club, caller.engine.database
        await caller.engine.relay.catch_up(access.club)
        if not (club := await clubs.read_club(database, access.club)):
            raise NoSuchClub
        roll = await clubs.read_roll(database, access.club, int(params.members_after or 0), params.limit + 1)
        return Club(
            access.club,
            club.name,
            msgspec.json.decode(club.rules, type=Rules),
            times.text(club.created_at),
            access.role,
            access.member,
            [member_of(row) for row in roll[: params.limit]],
            str(roll[-2].joined) if len(roll) > params.limit else None,
            str(Cursor.at(club.position, club.now)),
        )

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
        `Idempotency-Key`: a lost reply can then be fetched again with the old token.
        """

        async def act(keep: Keep) -> NewClubToken:
            new = NewClubToken(data.kind, new_token(data.kind))
            club = caller.in_club.club
            await change_club(
                caller, club, "token_replaced", new.kind, tokens={new.kind: new.token}, receipt=keep(new)
            )
            return new

        return await once(data, act)


def member_of(row: MemberRow) -> Member:
    replaced, left = (times.text(at) if at else None for at in (row.token_replaced_at, row.left_at))
    return Member(row.id, row.name, times.text(row.joined_at), replaced, left)


async def change_club(
    caller: Caller,
    club: str,
    event: ClubEvent,
    subject: str | None,
    *,
    name: str | None = None,
    tokens: dict[str, str] | None = None,
    receipt: ReceiptRow | None = None,
    rules: Rules | None = None,
) -> None:
    with caller.storing(EVENT_BYTES):
        outcome = await clubs.append(
            caller.engine.database,
            club,
            event,
            caller.access,
            subject=subject,
            rules=as_json(rules) if rules else None,
            name=name,
            digests={role: digest(token) for role, token in (tokens or {}).items()},
            most_members=MAX_MEMBERS,
            receipt=receipt,
        )
        match outcome:
            case "no_club":
                raise NoSuchClub
            case "no_member":
                raise not_found("member")
            case "full":
                raise ApiError("too_many_members", phrase("problems.too_many_members", limit=MAX_MEMBERS))
    caller.engine.followers.changed(club)
