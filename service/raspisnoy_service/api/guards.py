"""Who may call a route, and what its path may name. A route's guards run in the order in which it lists them."""

import hmac
import re
from collections.abc import Callable
from typing import Any

from litestar.connection import ASGIConnection
from litestar.handlers import BaseRouteHandler

from raspisnoy_domain.play.rights import RIGHTS, Right, Standing, may, require

from ..engine.tokens import GAME_ID_PATTERN, digest
from ..store.heads import Head
from ..words import phrase
from .caller import Caller
from .leavers import who_has_left
from .problems import ApiError, invalid, not_found, unauthorized

Connection = ASGIConnection[Any, Caller, Any, Any]

GAME = "/v1/games/{id:str}"
_CHANGING_SCORES = {"adjust", "propose", "vote"}
_NO_SCHEME = ("share", "former", "admin")
"""The spec counts these as the watch, the seat's and the host's token."""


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
    """Lets in callers of these standings. With `watch`, a public game needs no token.

    List the one that sees most last: of the tokens that it holds, `/docs` sends the last that a route lists.
    """

    # Even a route for every kind forbids the token of a `reseat` motion until that is carried.
    errors = ("unauthorized", "not_found", "game_damaged", "forbidden")
    only_reads = False

    def __init__(self, *kinds: Standing) -> None:
        self.kinds = kinds
        schemes = tuple(f"{kind}Token" for kind in kinds if kind not in _NO_SCHEME)
        self.security = (None,) * ("watch" in kinds) + schemes
        self.parameter = {
            "name": "id",
            "description": "The game's id.",
            "schema": {"type": "string", "pattern": GAME_ID_PATTERN},
            "example": "4fQ9xTz2LmB",
        }

    async def check(self, caller: Caller, path: dict[str, Any]) -> None:
        caller.game_id, caller.allowed = path["id"], self.kinds
        head = await caller.engine.cache.head(caller.game_id)
        await caller.meet(head)
        if not self.only_reads:
            await caller.ask_club(head)
        caller.authorise(head)


class May(Token):
    """Lets in whoever has one of these rights in the game as it stands, by the domain's table."""

    def __init__(self, *rights: Right) -> None:
        super().__init__(*dict.fromkeys(standing for right in rights for standing in RIGHTS[right]))
        self.rights, self.only_reads = rights, rights == ("read",)
        self._is_conditional = any(only for right in rights for only in RIGHTS[right].values())

    async def check(self, caller: Caller, path: dict[str, Any]) -> None:
        await super().check(caller, path)
        if self._is_conditional:
            game, standings = (await caller.engine.cache.at(caller.head)).game, caller.party.standings
            if not any(may(game, right, standings) for right in self.rights):
                if caller.token is None:
                    raise unauthorized()
                require(game, self.rights[0], *standings)
        if caller.head.club and _CHANGING_SCORES.intersection(self.rights):
            game = (await caller.engine.cache.at(caller.head)).game
            caller.leavers = await who_has_left(caller.engine.database, game)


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
    """A seat's token is good only for the seat in the path. With `or_host`, whoever hosts may name any."""

    errors = ("forbidden",)

    def __init__(self, *, or_host: bool = False) -> None:
        self._or_host = or_host

    async def check(self, caller: Caller, path: dict[str, Any]) -> None:
        if caller.seat != path["seat"] and not (self._or_host and caller.hosts):
            raise ApiError("forbidden")


class CreationKey(Guard):
    """Where the operator has set creation keys, the token must be one of them."""

    errors = ("unauthorized",)
    security = (None, "creationKey")

    async def check(self, caller: Caller, path: dict[str, Any]) -> None:
        keys = caller.engine.settings.create_keys
        if keys and not any(hmac.compare_digest(digest(key), caller.digest or b"") for key in keys):
            raise unauthorized(phrase("requests.needs_creation_key"))


ANY_TOKEN = May("read")
SEAT = Numbered("seat", "A seat, from 0.", 0, lambda head: range(len(head.names)))
