"""Joining a table and running it: bots, names and tokens."""

from datetime import timedelta
from typing import Literal

from msgspec import Struct

from raspisnoy_domain import hand_over, take_seat
from raspisnoy_domain.events import BotLevel
from raspisnoy_projections.view import View

from ..engine.cache import StoredGame
from ..engine.changes import Amendment
from ..engine.tokens import digest, new_token
from ..store.heads import Head, Role
from .call import Call
from .fields import Entropy, Name
from .idempotency import Keep, once
from .operations import operation
from .problems import Problem
from .replies import Reply, json

HOSTS_PATIENCE = timedelta(minutes=2)


class Joining(Struct, frozen=True, forbid_unknown_fields=True):
    """A player who sits down."""

    name: Name
    """The player's name. It is kept outside the log, so it can be erased."""
    entropy: Entropy | None = None
    """Random hex digits that enter every shuffle. Keep the game's seal from just before you join."""


class Joined(Struct, frozen=True):
    """A seat and its token."""

    seat: int
    """The seat taken."""
    token: str
    """Moves for that seat and sees its hand."""


@operation("POST", "/v1/games/{id}/seats", who=("invite",), body=Joining, reply=Joined, status=201,
           idempotent=True, errors=("table_full", "game_not_running"))  # fmt: skip
async def join_game(call: Call) -> Reply:
    """Take the lowest open seat.

    Taking the last one starts the game.
    """
    await call.head()
    request: Joining = call.json(Joining)

    async def act(keep: Keep) -> Joined:
        token = new_token("seat")

        def plan(table: StoredGame) -> Amendment:
            call.authorise(table.head)
            events = take_seat(table.game, entropy=request.entropy or "")
            seat = table.game.seats.index(None)
            return Amendment(
                events=events,
                names={seat: request.name},
                tokens={seat: token},
                receipt=lambda _: keep(Joined(seat, token)),
            )

        table, _ = await call.service.changes.change(call.game_id, plan)
        return Joined(int(table.head.roles[digest(token)]), token)

    return await once(call, request, act)


class BotChoice(Struct, frozen=True, forbid_unknown_fields=True):
    """Which bot is to play."""

    bot: BotLevel
    """The bot's level."""


@operation("PUT", "/v1/games/{id}/seats/{seat}/bot", who=("seat", "host"), body=BotChoice, reply=View,
           errors=("game_not_running", "too_many_handovers"))  # fmt: skip
async def hand_seat_to_bot(call: Call) -> Reply:
    """Let a bot play a seat.

    A seat may always do so. The host may if the seat is open, timed out on its last turn, or has kept the
    table waiting for two minutes.
    """
    seat, role = _own_seat(call, *await call.head())
    level = call.json(BotChoice).bot

    def plan(table: StoredGame) -> Amendment | None:
        game = table.game
        waited = game.turn == seat and table.head.now - call.service.clock.turn_began(table) >= HOSTS_PATIENCE
        absent = game.seats[seat] is None or seat in game.timed_out or waited
        if role == "host" and not absent and game.bot_at(seat) != level:
            raise Problem(
                "forbidden",
                words=(
                    "The host may seat a bot only if the seat is open, timed out, or two minutes late.",
                    "Посадить бота можно, только если место свободно, игрок просрочил ход или думает две минуты.",
                ),
            )
        return _handing_over(table, seat, level)

    table, _ = await call.service.changes.change(call.game_id, plan)
    return json(call.view(table, role))


@operation(
    "DELETE", "/v1/games/{id}/seats/{seat}/bot", who=("seat",), reply=View, errors=("game_not_running",)
)
async def take_seat_back(call: Call) -> Reply:
    """Take a seat back from its bot."""
    seat, role = _own_seat(call, *await call.head())
    table, _ = await call.service.changes.change(call.game_id, lambda table: _handing_over(table, seat, None))
    return json(call.view(table, role))


@operation("DELETE", "/v1/games/{id}/seats/{seat}/name", who=("seat", "host"), reply=View)
async def erase_name(call: Call) -> Reply:
    """Erase a player's name.

    It leaves every view, score table, listing, export and seal that is served from now on.
    """
    seat, role = _own_seat(call, *await call.head())
    table, _ = await call.service.changes.change(
        call.game_id, lambda table: Amendment(names={seat: None}) if table.head.names[seat] else None
    )
    return json(call.view(table, role))


class TokenChoice(Struct, frozen=True, forbid_unknown_fields=True):
    """Which token to replace."""

    kind: Literal["invite", "watch"]
    """The token's kind."""


class NewToken(TokenChoice, frozen=True):
    """The token that now stands in the old one's place."""

    token: str
    """The new token."""


@operation("POST", "/v1/games/{id}/tokens", who=("host",), body=TokenChoice, reply=NewToken)
async def replace_token(call: Call) -> Reply:
    """Replace the invite or the watch token.

    The old one stops working at once, and the streams that it opened are closed.
    """
    await call.head()
    kind = call.json(TokenChoice).kind
    token = new_token(kind)
    await call.service.changes.change(call.game_id, lambda _: Amendment(tokens={kind: token}))
    return json(NewToken(kind, token))


def _own_seat(call: Call, head: Head, role: Role) -> tuple[int, Role]:
    """The seat in the path, if the caller is that seat or the host."""
    seat = call.number("seat", range(len(head.names)), "места")
    if role not in (seat, "host"):
        raise Problem("forbidden")
    return seat, role


def _handing_over(table: StoredGame, seat: int, level: BotLevel | None) -> Amendment | None:
    events = hand_over(table.game, seat, level)
    return Amendment(events=events) if events else None
