"""Joining a table and running it: bots, names and tokens."""

from typing import Literal, TypeAlias

from litestar import Controller, delete, post, put
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody
from msgspec import Struct

from raspisnoy_domain import Event, hand_over, take_seat
from raspisnoy_domain.events import BotLevel
from raspisnoy_domain.seats import LATE_SECONDS
from raspisnoy_projections.view import View

from ...engine.cache import StoredGame
from ...engine.changes import Amendment
from ...engine.tokens import digest, new_token
from ..caller import Caller
from ..contract import Example
from ..guards import GAME, SEAT, OwnSeat, Token
from ..idempotency import Keep, Once
from .fields import Entropy, Name

HANDOVER_BYTES = 1024
"""With the event that takes the seat back, which is never refused."""

THAT_SEAT = [Token("seat"), SEAT, OwnSeat()]
THAT_SEAT_OR_HOST = [Token("host", "seat"), SEAT, OwnSeat()]

ReplaceableToken: TypeAlias = Literal["invite", "watch"]
"""A kind of token that the host can replace."""


class Joining(Struct, frozen=True, forbid_unknown_fields=True):
    """A player who sits down."""

    name: Name
    """The player's name. It is kept outside the log, so it can be erased."""
    entropy: Entropy | None = None
    """Random hex digits that enter every shuffle, a practice game's too. Keep the game's seal from just before you
    join."""


class Joined(Struct, frozen=True):
    """A seat and its token."""

    seat: int
    """The seat taken."""
    token: str
    """Moves for that seat and sees its hand."""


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


_JOINING = Joining("Борис", "9f2c41d07be3a6588c1e")


class SeatsController(Controller):
    """Join a table and run it."""

    path = GAME
    tags = ("seats",)

    @post(
        "/seats",
        guards=[Token("invite")],
        errors={409: ["game_not_running", "table_full"]},
        examples=[Example(_JOINING, terms={"seats": [{"name": "Аня"}, {}, {}]}), Example(_JOINING)],
    )
    async def join_game(
        self, caller: NamedDependency[Caller], once: NamedDependency[Once], data: JSONBody[Joining]
    ) -> Joined:
        """Take the lowest open seat.

        Taking the last one starts the game.
        """

        async def act(keep: Keep) -> Joined:
            token = new_token("seat")

            def plan(stored: StoredGame) -> Amendment:
                events = take_seat(stored.game, entropy=data.entropy or "")
                seat = stored.game.seats.index(None)
                return Amendment(
                    events=events,
                    names={seat: data.name},
                    tokens={seat: token},
                    receipt=lambda _: keep(Joined(seat, token)),
                )

            stored, _ = await caller.change(plan)
            return Joined(int(stored.head.roles[digest(token)]), token)

        return await once(data, act)

    @put(
        "/seats/{seat:str}/bot",
        guards=THAT_SEAT_OR_HOST,
        errors={409: ["game_not_running", "needs_format_2"], 422: ["too_many_handovers"]},
        examples=[Example(BotChoice("random"))],
    )
    async def hand_seat_to_bot(
        self, caller: NamedDependency[Caller], seat: FromPath[int], data: JSONBody[BotChoice]
    ) -> View:
        """Let a bot play a seat.

        A seat may always do so. The host may if the seat is open, timed out on its last turn, or has kept the
        table waiting for two minutes.
        """

        def plan(stored: StoredGame) -> Amendment | None:
            late = caller.engine.clock.waited(stored).total_seconds() >= LATE_SECONDS
            return _if_any(
                hand_over(stored.game, seat, data.bot, by="host" if caller.seat is None else seat, late=late)
            )

        with caller.storing(HANDOVER_BYTES):
            stored, _ = await caller.change(plan)
        return caller.view(stored)

    @delete("/seats/{seat:str}/bot", status_code=200, guards=THAT_SEAT, errors={409: ["game_not_running"]})
    async def take_seat_back(self, caller: NamedDependency[Caller], seat: FromPath[int]) -> View:
        """Take a seat back from its bot."""
        stored, _ = await caller.change(lambda now: _if_any(hand_over(now.game, seat, None)))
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
        await caller.change(lambda _: Amendment(tokens={data.kind: token}))
        return NewToken(data.kind, token)


def _if_any(events: list[Event]) -> Amendment | None:
    return Amendment(events=events) if events else None
