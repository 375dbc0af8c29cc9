"""Joining a table and running it: bots, names and tokens."""

from functools import partial
from typing import Literal, TypeAlias

from litestar import Controller, delete, post, put
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody
from msgspec import Struct

from raspisnoy_domain import hand_over, open_seat
from raspisnoy_domain.log.events import BotLevel
from raspisnoy_domain.play.seats import rename
from raspisnoy_projections.view.table import View

from ...engine.cache import StoredGame
from ...engine.changes import Amendment, if_any
from ...engine.tokens import digest, new_token
from ..caller import Caller
from ..contract import Example
from ..guards import GAME, SEAT, OwnSeat, Token
from ..idempotency import Once
from .fields import Name, check_name
from .sitting_down import JOINER, Joined, Joining, check_joining, sit_down

SEAT_CHANGE_BYTES = 1024
"""With the event that takes the seat back or anew, which is never refused."""

THAT_SEAT = [Token("seat"), SEAT, OwnSeat()]
THAT_SEAT_OR_HOST = [Token("host", "seat"), SEAT, OwnSeat()]

ReplaceableToken: TypeAlias = Literal["invite", "watch"]
"""A kind of token that the host can replace."""


class NewName(Struct, frozen=True, forbid_unknown_fields=True):
    """A corrected name."""

    name: Name
    """The player's name."""


class BotChoice(Struct, frozen=True, forbid_unknown_fields=True):
    """Which bot is to play."""

    bot: BotLevel
    """The bot's level."""


class TokenChoice(Struct, frozen=True, forbid_unknown_fields=True):
    """Which token to replace."""

    kind: ReplaceableToken
    """The token's kind."""


class NewToken(TokenChoice, frozen=True):
    """The token that now stands in the old one's place."""

    token: str
    """The new token."""


_AS_A_MEMBER = Joining()
_JOINING = Joining("Boris", "9f2c41d07be3a6588c1e")
_WAITING: dict[str, object] = {"seats": [{"name": "Anya"}, {}, {}]}


class SeatsController(Controller):
    """Join a table and run it."""

    path = GAME
    tags = ("seats",)

    @post(
        "/seats",
        guards=[JOINER],
        errors={409: ["game_not_running", "table_full", "seat_taken", "already_seated"]},
        examples=[
            Example(_JOINING, terms=_WAITING),
            Example(_JOINING),
            Example(Joining("Vera", seat=0), terms=_WAITING),
        ],
    )
    async def join_game(
        self,
        caller: NamedDependency[Caller],
        once: NamedDependency[Once],
        data: JSONBody[Joining] = _AS_A_MEMBER,
    ) -> Joined:
        """Take a seat.

        Taking the last one starts the game. It takes the invitation; in a game whose `join` is `open`, no token; and
        in a rematch, a player's old token takes the seat that is kept for them, and then plays it. A club's
        member takes their kept seat, or an open one, with their own token and no name; that token then plays it.
        """
        check_joining(caller, data)
        return await once(data, partial(sit_down, caller, data))

    @delete(
        "/seats/{seat:str}",
        status_code=200,
        guards=THAT_SEAT_OR_HOST,
        errors={409: ["game_started", "game_not_running"], 422: ["too_many_seat_changes"]},
        examples=[Example(terms=_WAITING), Example()],
    )
    async def open_seat(self, caller: NamedDependency[Caller], seat: FromPath[int]) -> View:
        """Leave a seat, or free it, before the start.

        A bot's seat and a kept one can be freed too. The seat's name is erased and its token dies.
        """

        def plan(stored: StoredGame) -> Amendment | None:
            events = open_seat(stored.game, seat, caller.seat_or_host)
            return Amendment(events=events, names={seat: None}, digests={seat: None}) if events else None

        with caller.storing(SEAT_CHANGE_BYTES):
            stored, _ = await caller.change(plan)
        if caller.seat == seat:
            caller.role = "watch"
        return caller.view(stored)

    @put(
        "/seats/{seat:str}/bot",
        guards=[Token("host", "seat"), SEAT],
        errors={409: ["game_not_running"], 422: ["too_many_handovers"]},
        examples=[Example(BotChoice("random"))],
    )
    async def hand_seat_to_bot(
        self, caller: NamedDependency[Caller], seat: FromPath[int], data: JSONBody[BotChoice]
    ) -> View:
        """Let a bot play a seat.

        A seat may always do so. The host may if the seat is open, timed out on its last turn, or has kept the
        table waiting for two minutes. Any player may then hand it to the `normal` bot, and under the
        `table`'s authority the host may not hand a person's seat to `random`.
        """

        def plan(stored: StoredGame) -> Amendment | None:
            late = caller.engine.clock.is_late(stored)
            return if_any(hand_over(stored.game, seat, data.bot, by=caller.seat_or_host, late=late))

        with caller.storing(SEAT_CHANGE_BYTES):
            stored, _ = await caller.change(plan)
        return caller.view(stored)

    @delete("/seats/{seat:str}/bot", status_code=200, guards=THAT_SEAT, errors={409: ["game_not_running"]})
    async def take_seat_back(self, caller: NamedDependency[Caller], seat: FromPath[int]) -> View:
        """Take a seat back from its bot."""
        stored, _ = await caller.change(lambda now: if_any(hand_over(now.game, seat, None)))
        return caller.view(stored)

    @put(
        "/seats/{seat:str}/name",
        guards=THAT_SEAT,
        errors={422: ["too_many_seat_changes"]},
        examples=[Example(NewName("Anna"))],
    )
    async def rename_seat(
        self, caller: NamedDependency[Caller], seat: FromPath[int], data: JSONBody[NewName]
    ) -> View:
        """Correct a player's name.

        The log records that it was changed, and holds neither name.
        """

        def plan(stored: StoredGame) -> Amendment | None:
            if stored.head.names[seat] == data.name:
                return None
            check_name(data.name)
            return Amendment(events=rename(stored.game, seat), names={seat: data.name})

        with caller.storing(SEAT_CHANGE_BYTES):
            stored, _ = await caller.change(plan)
        return caller.view(stored)

    @delete("/seats/{seat:str}/name", status_code=200, guards=THAT_SEAT_OR_HOST)
    async def erase_name(self, caller: NamedDependency[Caller], seat: FromPath[int]) -> View:
        """Erase a player's name.

        It leaves every view, score table, listing, export and seal that is served from now on.
        """
        stored, _ = await caller.change(
            lambda now: Amendment(names={seat: None}) if now.head.names[seat] else None
        )
        return caller.view(stored)

    @post("/tokens", status_code=200, guards=[Token("host")], examples=[Example(TokenChoice("invite"))])
    async def replace_token(self, caller: NamedDependency[Caller], data: JSONBody[TokenChoice]) -> NewToken:
        """Replace the invite or the watch token.

        The old one stops working at once, and the streams that it opened are closed.
        """
        token = new_token(data.kind)
        await caller.change(lambda _: Amendment(digests={data.kind: digest(token)}))
        return NewToken(data.kind, token)
