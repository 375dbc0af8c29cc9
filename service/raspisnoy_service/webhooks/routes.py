"""A game's and a club's webhooks, and the key that a browser subscribes with."""

import re
from typing import Any, Literal, TypeAlias

from litestar import Controller, delete, get, post
from litestar.datastructures import State
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody
from msgspec import Struct

from raspisnoy_domain.log.events import Time

from .. import times
from ..api.caller import Caller
from ..api.contract import Example
from ..api.guards import ANY_TOKEN, GAME, Guard, Token
from ..api.idempotency import Once
from ..api.problems import ApiError
from ..clubs.routes.guards import ANY_CLUB_TOKEN, CLUB
from ..engine.tokens import GAME_ID_PATTERN
from ..words import phrase
from . import push, store
from .addresses import split
from .failures import FailureCause, in_words
from .hook import Hook
from .registering import MadeWebhook, WebhookRequest, register

WebhookState: TypeAlias = Literal["active", "failing", "ended"]
"""A `failing` webhook is being retried. An `ended` one answered 410, or failed for three days."""


class WebhookFailure(Struct, frozen=True):
    """A delivery that failed."""

    at: Time
    """When."""
    cause: FailureCause
    """Why."""
    status: int | None
    """The reply's HTTP status, if that is the cause."""
    detail: str
    """The cause in words."""


class Webhook(Struct, frozen=True, kw_only=True):
    """One of the caller's webhooks."""

    id: str
    """The webhook's id."""
    url: str
    """For a token that is passed around, such as a watcher's, only up to the host: a path may be a secret."""
    only: Literal["waiting"] | None
    """As it was asked for."""
    language: str
    """Of its sentences."""
    plays: bool
    """Whether a reply may be a move."""
    push: bool
    """Whether it is a browser's subscription."""
    created_at: Time
    """When it was made."""
    state: WebhookState
    """As of a few seconds ago."""
    last_failure: WebhookFailure | None
    """The newest, even if deliveries have got through since."""


class WebhookList(Struct, frozen=True):
    """The webhooks that the caller's token has made here."""

    webhooks: list[Webhook]
    """The oldest first."""


class PushKey(Struct, frozen=True):
    """The key by which push services know this service."""

    key: str
    """A P-256 public key in base64url: a browser's `applicationServerKey`."""


class HeldToken(Token):
    """Any of the game's tokens, but some: a webhook belongs to its token, also in a public game."""

    only_reads = True

    def __init__(self) -> None:
        super().__init__(*ANY_TOKEN.kinds)
        self.security = tuple(scheme for scheme in self.security if scheme)


class OwnWebhook(Guard):
    """The path names no webhook of another token. One that is gone passes, so that deleting can be repeated."""

    errors = ("not_found", "forbidden")

    def __init__(self) -> None:
        schema = {"type": "string", "pattern": GAME_ID_PATTERN}
        self.parameter = {
            "name": "webhook",
            "description": "A webhook's id.",
            "schema": schema,
            "example": "7dKq2WmZx4B",
        }

    async def check(self, caller: Caller, path: dict[str, Any]) -> None:
        if not re.fullmatch(GAME_ID_PATTERN, path["webhook"]):
            raise ApiError("not_found", phrase("webhooks.no_such_webhook"))
        if await store.digest_of(caller.engine.database, path["id"], path["webhook"]) not in (
            None,
            caller.digest,
        ):
            raise ApiError("forbidden", phrase("webhooks.anothers"))


_MAKING: dict[str, Any] = {
    "rate": "heavy",
    "errors": {422: ["webhook_refused"]},
    "examples": [Example({"url": "https://bot.example/raspisnoy", "only": "waiting"})],
}
_ONE: dict[str, Any] = {"path": "/webhooks/{webhook:str}", "status_code": 200, "guards": [OwnWebhook()]}


class GameWebhooksController(Controller):
    """Be called back when a game changes."""

    path = GAME
    tags = ("webhooks",)
    guards = (HeldToken(),)

    @post("/webhooks", **_MAKING)
    async def create_webhook(
        self,
        caller: NamedDependency[Caller],
        once: NamedDependency[Once],
        state: State,
        data: JSONBody[WebhookRequest],
    ) -> MadeWebhook:
        """Have the game's later events posted to a URL.

        The URL first gets a `webhook.confirm`, which it must answer with the challenge. Then every later event comes
        at least once and in order, as this token sees it, until the token ends or the URL answers 410. If the game
        already waits for the caller, a delivery comes at once.
        """
        return await once(
            data,
            lambda keep: register(caller, state.courier, data, keep, subject=caller.game_id, of_club=False),
        )

    @get("/webhooks", examples=[Example()])
    async def list_webhooks(self, caller: NamedDependency[Caller]) -> WebhookList:
        """List the caller's webhooks on a game, each with its state."""
        return await _listed(caller, caller.game_id)

    @delete(**_ONE, examples=[Example()])
    async def delete_webhook(
        self, caller: NamedDependency[Caller], state: State, webhook: FromPath[str]
    ) -> WebhookList:
        """End one of the caller's webhooks on a game.

        The reply lists those that remain. Repeating it changes nothing.
        """
        await state.courier.delete(caller.game_id, webhook)
        return await _listed(caller, caller.game_id)


class ClubWebhooksController(Controller):
    """Be called back when any of a club's games changes."""

    path = CLUB
    tags = ("club webhooks",)
    guards = (ANY_CLUB_TOKEN,)

    @post("/webhooks", **_MAKING)
    async def create_club_webhook(
        self,
        caller: NamedDependency[Caller],
        once: NamedDependency[Once],
        state: State,
        data: JSONBody[WebhookRequest],
    ) -> MadeWebhook:
        """Have the club's feed posted to a URL.

        It works as a game's webhook does, with one game in each delivery. A member's token gets the games in which
        they have a seat, and the other tokens get all.
        """
        club = caller.in_club.club
        return await once(
            data, lambda keep: register(caller, state.courier, data, keep, subject=club, of_club=True)
        )

    @get("/webhooks")
    async def list_club_webhooks(self, caller: NamedDependency[Caller]) -> WebhookList:
        """List the caller's webhooks on a club, each with its state."""
        return await _listed(caller, caller.in_club.club)

    @delete(**_ONE)
    async def delete_club_webhook(
        self, caller: NamedDependency[Caller], state: State, webhook: FromPath[str]
    ) -> WebhookList:
        """End one of the caller's webhooks on a club.

        The reply lists those that remain. Repeating it changes nothing.
        """
        await state.courier.delete(caller.in_club.club, webhook)
        return await _listed(caller, caller.in_club.club)


class PushController(Controller):
    """Notify a browser whose page is closed."""

    tags = ("push",)

    @get("/v1/push-key", examples=[Example()])
    async def get_push_key(self, caller: NamedDependency[Caller]) -> PushKey:
        """Get the key that a browser subscribes with.

        Then make a webhook with the subscription's endpoint as `url`, and its keys as `push`.
        """
        return PushKey(push.public_text(await push.service_key(caller.engine.database)))


WEBHOOK_CONTROLLERS: list[type[Controller]] = [GameWebhooksController, ClubWebhooksController, PushController]


async def _listed(caller: Caller, subject: str) -> WebhookList:
    assert caller.digest and caller.token
    is_personal = caller.token.startswith(("seat_", "host_", "member_", "admin_"))
    hooks = await store.of_token(caller.engine.database, subject, caller.digest)
    return WebhookList([_shown(hook, caller, whole_url=is_personal) for hook in hooks])


def _shown(hook: Hook, caller: Caller, *, whole_url: bool) -> Webhook:
    terms, failure, last = hook.terms, None, hook.progress.last_failure
    if last:
        detail = in_words(last.cause, last.status).in_language(caller.language)
        failure = WebhookFailure(last.at, last.cause, last.status, detail)
    return Webhook(
        id=hook.id,
        url=terms.url if whole_url else str(split(terms.url)[0]),
        only="waiting" if terms.only_waiting else None,
        language=terms.language,
        plays=terms.plays,
        push=bool(terms.push),
        created_at=times.text(hook.created_at),
        state="ended" if hook.ended else "failing" if hook.progress.failures else "active",
        last_failure=failure,
    )
