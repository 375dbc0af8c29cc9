"""Making a webhook: what may be asked for, and the proof that its URL wants to be called."""

import secrets
from hashlib import sha256
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.json import encode

from raspisnoy_domain.errors.refusals import Malformed
from raspisnoy_domain.words.phrasebook import Phrase, languages

from ..api.caller import Caller
from ..api.idempotency import Keep
from ..api.problems import ApiError
from ..clubs.store.clubs import read_club
from ..engine.errors import NoSuchClub, Overloaded
from ..engine.tokens import new_game_id
from ..words import phrase
from . import push, store
from .courier import Courier
from .failures import CallFailed, in_words
from .hook import Hook, Progress, PushKeys, Terms
from .messages import Challenge
from .signing import new_secret, signed_headers

MOST_A_TOKEN = 10
"""In one game or club."""
_STORED_BYTES = 4096


class WebhookRequest(Struct, frozen=True, forbid_unknown_fields=True):
    """Where to call back, and about what."""

    url: Annotated[str, Meta(min_length=1, max_length=2000)]
    """An `https` URL at a public address, or any in a network that the operator allows."""
    only: Literal["waiting"] | None = None
    """With `waiting`, a delivery comes only when the game waits for the caller or has ended. It then holds all
    events since the last."""
    language: Annotated[str, Meta(max_length=16)] | None = None
    """Of the deliveries' sentences, such as `ru`. Without it, that of `Accept-Language`."""
    plays: bool = False
    """Lets the reply to a delivery be one of the view's `legal`, which is then played with the caller's token."""
    push: PushKeys | None = None
    """Makes `url` a browser's push endpoint. It gets no challenge and no deliveries, but a notification whenever
    the game begins to wait for the caller, or ends. It replaces the caller's earlier one with this `url`."""


class MadeWebhook(Struct, frozen=True):
    """A new webhook."""

    id: str
    """The webhook's id."""
    secret: str | None
    """Checks its deliveries, by Standard Webhooks. It is never shown again. Null with `push`."""


async def register(
    caller: Caller, courier: Courier, asked: WebhookRequest, keep: Keep, *, subject: str, of_club: bool
) -> MadeWebhook:
    assert caller.digest
    terms, database = _terms(caller, asked, of_club), caller.engine.database
    position = await _place_in_club(caller) if of_club else caller.head.seq
    # The same browser gets the same id, and so replaces its own subscription.
    hook_id = (
        sha256(caller.digest + f"{subject} {terms.url}".encode()).hexdigest()[:11]
        if terms.push
        else new_game_id()
    )
    others = [each for each in await store.of_token(database, subject, caller.digest) if each.id != hook_id]
    too_many = _refused(phrase("webhooks.too_many", most=MOST_A_TOKEN))
    if sum(not each.ended for each in others) >= MOST_A_TOKEN:
        raise too_many
    try:
        if not terms.push:
            await _confirm(caller, courier, terms)
        elif not push.is_push_service(terms.url, caller.engine.settings.push_hosts):
            raise _refused(phrase("webhooks.no_push_service"))
    except CallFailed as failure:
        raise _refused(in_words(failure.cause, failure.status)) from None
    hook = Hook(
        subject=subject, id=hook_id, digest=caller.digest, terms=terms,
        progress=Progress(position=position), created_at=courier.now,
    )  # fmt: skip
    made = MadeWebhook(hook_id, terms.secret)
    with caller.storing(_STORED_BYTES):
        if not await courier.add(hook, (of_club and caller.member) or subject, MOST_A_TOKEN, keep(made)):
            raise too_many
    return made


def _terms(caller: Caller, asked: WebhookRequest, of_club: bool) -> Terms:
    if asked.language not in (None, *languages()):
        raise Malformed(phrase("webhooks.no_such_language", languages=languages()), "language")
    if asked.push and not push.is_on_the_curve(asked.push):
        raise Malformed(phrase("webhooks.bad_push_key"), "push.p256dh")
    if asked.push and asked.plays:
        raise Malformed(phrase("webhooks.push_cannot_play"), "plays")
    host = caller.headers.get(b"host", b"localhost").decode("latin-1")[:253].partition(":")[0]
    return Terms(
        url=asked.url.strip(),
        language=asked.language or caller.language,
        of_club=of_club,
        only_waiting=bool(asked.only or asked.push),
        plays=asked.plays,
        secret=None if asked.push else new_secret(),
        push=asked.push,
        site=f"https://{host}" if asked.push else "",
    )


async def _place_in_club(caller: Caller) -> int:
    engine, club = caller.engine, caller.in_club.club
    await engine.relay.catch_up(club)
    if row := await read_club(engine.database, club):
        return row.position
    raise NoSuchClub


async def _confirm(caller: Caller, courier: Courier, terms: Terms) -> None:
    """One request to a URL that may be a third party's. Those that fail count against the caller's rate."""
    assert terms.secret
    line, unanswered = courier.lines.challenges, caller.rates.requests["create"]
    if line.room.locked():
        raise Overloaded
    unanswered.take(caller.address)
    caller.rates.working.discard(caller)
    challenge = secrets.token_urlsafe(24)
    body = encode(Challenge(challenge))
    async with line.room:
        reply = await line.post(terms.url, signed_headers(terms.secret, f"msg_{new_game_id()}", body), body)
    if reply.body != challenge.encode():
        raise CallFailed("wrong_challenge")
    unanswered.take(caller.address, -1)


def _refused(cause: Phrase) -> ApiError:
    return ApiError("webhook_refused", phrase("problems.webhook_refused", cause=cause))
