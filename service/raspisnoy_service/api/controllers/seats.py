"""Joining a table and running it: bots, names and tokens."""

from functools import partial
from typing import Literal, TypeAlias

from litestar import Controller, delete, get, post, put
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
from ...store.roles import share_token
from ..caller import Caller
from ..contract import Example
from ..guards import ANY_TOKEN, GAME, SEAT, May, OwnSeat
from ..idempotency import Once
from ..party import as_first_allowed
from .fields import Name, check_name
from .sitting_down import Joined, Joining, check_joining, sit_down

SEAT_CHANGE_BYTES = 1024
"""With the event that takes the seat back or anew, which is never refused."""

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


class ShareToken(Struct, frozen=True):
    """A token that is safe to pass on."""

    token: str
    """Reads what is face up in this one game."""


_AS_A_MEMBER = Joining()
_JOINING = Joining("Boris", "9f2c41d07be3a6588c1e")
_WAITING: dict[str, object] = {"seats": [{"name": "Anya"}, {}, {}]}


class SeatsController(Controller):
    """Join a table and run it."""

    path = GAME
    tags = ("seats",)

    @post(
        "/seats",
        guards=[May("sit")],
        errors={409: ["game_not_running", "table_full", "seat_taken", "already_seated", "result_changed"]},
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
        With real cards that another member kept, doing so after the end confirms the result.
        """
        check_joining(caller, data)
        return await once(data, partial(sit_down, caller, data))

    @delete(
        "/seats/{seat:str}",
        status_code=200,
        guards=[May("free_seat"), SEAT],
        errors={409: ["game_started", "game_not_running"], 422: ["too_many_seat_changes"]},
        examples=[Example(terms=_WAITING), Example()],
    )
    async def open_seat(self, caller: NamedDependency[Caller], seat: FromPath[int]) -> View:
        """Leave a seat, or free it, before the start.

        A bot's seat and a kept one can be freed too, a rematch's kept seat also by a player who has sat down. The
        seat's name is erased and its token dies.
        """

        def plan(stored: StoredGame) -> Amendment | None:
            events = as_first_allowed(caller.party.places, partial(open_seat, stored.game, seat))
            return Amendment(events=events, names={seat: None}, digests={seat: None}) if events else None

        with caller.storing(SEAT_CHANGE_BYTES):
            stored, _ = await caller.change(plan)
        if caller.seat == seat:
            caller.held = None
        return caller.view(stored)

    @put(
        "/seats/{seat:str}/bot",
        guards=[May("hand_over"), SEAT],
        errors={409: ["game_not_running"], 422: ["too_many_handovers"]},
        examples=[Example(BotChoice("random"))],
    )
    async def hand_seat_to_bot(
        self, caller: NamedDependency[Caller], seat: FromPath[int], data: JSONBody[BotChoice]
    ) -> View:
        """Let a bot play a seat.

        A seat may always do so. The host may if the seat is open, timed out on its last turn, or is on turn
        after `late_at`. Any player may then hand it to the `normal` bot, and under the `table`'s authority the host
        may not hand a person's seat to `random`. When bots stand in for every person, and not all of them asked for
        that, the game is paused until one takes their seat back.
        """

        def plan(stored: StoredGame) -> Amendment | None:
            late = caller.engine.clock.is_late(stored)
            decide = partial(hand_over, stored.game, seat, data.bot, late=late)
            return if_any(as_first_allowed(caller.party.places, lambda by: decide(by=by)))

        with caller.storing(SEAT_CHANGE_BYTES):
            stored, _ = await caller.change(plan)
        return caller.view(stored)

    @delete(
        "/seats/{seat:str}/bot",
        status_code=200,
        guards=[May("take_seat_back"), SEAT, OwnSeat()],
        errors={409: ["game_not_running"]},
    )
    async def take_seat_back(self, caller: NamedDependency[Caller], seat: FromPath[int]) -> View:
        """Take a seat back from its bot."""
        stored, _ = await caller.change(lambda now: if_any(hand_over(now.game, seat, None)))
        return caller.view(stored)

    @put(
        "/seats/{seat:str}/name",
        guards=[May("rename"), SEAT, OwnSeat()],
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

    @delete(
        "/seats/{seat:str}/name", status_code=200, guards=[May("erase_name"), SEAT, OwnSeat(or_host=True)]
    )
    async def erase_name(self, caller: NamedDependency[Caller], seat: FromPath[int]) -> View:
        """Erase a player's name.

        It leaves every view, score table, listing, export and seal that is served from now on.
        """
        stored, _ = await caller.change(
            lambda now: Amendment(names={seat: None}) if now.head.names[seat] else None
        )
        return caller.view(stored)

    @get("/share", guards=[ANY_TOKEN])
    async def get_share_token(self, caller: NamedDependency[Caller]) -> ShareToken:
        """Get the token for a link that is to be shared.

        It only reads, and only this game. Replacing the watch token replaces it too.
        """
        watch = caller.head.digest_of("watch")
        assert watch, "it is only ever replaced"
        return ShareToken(share_token(caller.game_id, watch))

    @post(
        "/tokens", status_code=200, guards=[May("replace_tokens")], examples=[Example(TokenChoice("invite"))]
    )
    async def replace_token(self, caller: NamedDependency[Caller], data: JSONBody[TokenChoice]) -> NewToken:
        """Replace the invite or the watch token.

        The old one stops working at once, and the streams that it opened are closed.
        """
        token = new_token(data.kind)
        await caller.change(lambda _: Amendment(digests={data.kind: digest(token)}))
        return NewToken(data.kind, token)
