"""Who may call a route, and what its path may name. A route's guards run in the order in which it lists them."""

import hmac
import re
from collections.abc import Callable, Mapping
from typing import Any

from litestar.connection import ASGIConnection
from litestar.handlers import BaseRouteHandler

from raspisnoy_domain.log.events import GameCreated

from ..clubs.store.clubs import read_access
from ..engine.tokens import GAME_ID_PATTERN, TokenKind, digest
from ..store.heads import Head, kind_of
from ..words import phrase
from .caller import Caller
from .problems import ApiError, invalid, not_found, unauthorized

Connection = ASGIConnection[Any, Caller, Any, Any]
Condition = Callable[[GameCreated], bool]

GAME = "/v1/games/{id:str}"


class Guard:
    """A check, with what the spec says of it."""

    errors: tuple[str, ...] = ()
    security: tuple[str | None, ...] = ()
    """The schemes that it accepts. None stands for no token."""
    parameter: dict[str, Any] | None = None
    """The part of the path that it reads, as OpenAPI describes one."""

    @property
    def needs_token(self) -> bool:
        return bool(self.security) and None not in self.security

    async def __call__(self, connection: Connection, _: BaseRouteHandler) -> None:
        if connection.scope.get("method") != "OPTIONS":
            # A copy, since the router's cache shares the original between requests.
            path = connection.scope["path_params"] = connection.path_params.copy()
            await self.check(connection.user, path)

    async def check(self, caller: Caller, path: dict[str, Any]) -> None:
        raise NotImplementedError


class Token(Guard):
    """Lets in these kinds of the game's token. With `watch`, a public game needs none.

    List the kind that sees most last: of the tokens that it holds, `/docs` sends the last that a route lists.
    A kind that is named in `only_if` gets in only where the game's terms meet its condition.
    A club's tokens count as the game's: the admin's as the host's, a seated member's as the seat's, and any other
    as a watcher's. `member` lets in a member with no seat too.
    """

    # Even a route for every kind forbids the token of a `reseat` motion until that is carried.
    errors = ("unauthorized", "not_found", "game_damaged", "forbidden")

    def __init__(self, *kinds: TokenKind, only_if: Mapping[str, Condition] = {}) -> None:
        self.kinds, self.only_if = kinds, only_if
        self.security = (None,) * ("watch" in kinds) + tuple(f"{kind}Token" for kind in kinds)
        self.parameter = {
            "name": "id",
            "description": "The game's id.",
            "schema": {"type": "string", "pattern": GAME_ID_PATTERN},
            "example": "4fQ9xTz2LmB",
        }

    async def check(self, caller: Caller, path: dict[str, Any]) -> None:
        caller.game_id, caller.allowed = path["id"], self.kinds
        head = await caller.engine.cache.head(caller.game_id)
        if head.club and caller.digest:
            if "member" in self.kinds or head.roles.get(caller.digest) in (None, "pending"):
                caller.access = await read_access(caller.engine.database, head.club, caller.digest)
            caller.club_asked = True
        caller.authorise(head)
        condition = self.only_if.get(kind_of(caller.role))
        if condition and not caller.member and not await _meets(caller, condition):
            caller.allowed = ()
            caller.authorise(caller.head)


class Numbered(Guard):
    """A part of the path that must be the number of something that the game has."""

    errors: tuple[str, ...] = ("invalid_request", "not_found")

    def __init__(self, name: str, words: str, example: int, numbers: Callable[[Head], range]) -> None:
        self._name, self._numbers = name, numbers
        schema = {"type": "integer", "minimum": 0}
        self.parameter = {"name": name, "description": words, "schema": schema, "example": example}

    async def check(self, caller: Caller, path: dict[str, Any]) -> None:
        if not re.fullmatch(r"-?[0-9]{1,30}", path[self._name]):
            raise invalid("whole_number", self._name, name=self._name)
        number = path[self._name] = int(path[self._name])
        if number not in self._numbers(caller.head):
            raise not_found(self._name)


class OwnSeat(Guard):
    """A seat's token is good only for the seat in the path."""

    errors = ("forbidden",)

    async def check(self, caller: Caller, path: dict[str, Any]) -> None:
        if caller.seat not in (None, path["seat"]):
            raise ApiError("forbidden")


class CreationKey(Guard):
    """Where the operator has set creation keys, the token must be one of them."""

    errors = ("unauthorized",)
    security = (None, "creationKey")

    async def check(self, caller: Caller, path: dict[str, Any]) -> None:
        keys = caller.engine.settings.create_keys
        if keys and not any(hmac.compare_digest(digest(key), caller.digest or b"") for key in keys):
            raise unauthorized(phrase("requests.needs_creation_key"))


async def _meets(caller: Caller, condition: Condition) -> bool:
    return condition((await caller.engine.cache.at(caller.head)).game.terms)


ANY_TOKEN = Token("watch", "invite", "host", "seat")
SEAT = Numbered("seat", "A seat, from 0.", 0, lambda head: range(len(head.names)))
