"""Following a game: the feed, its long poll and its stream."""

import asyncio
import re
from collections.abc import AsyncGenerator, Iterator
from contextlib import contextmanager, nullcontext, suppress
from functools import partial
from typing import Annotated, TypeAlias

from litestar import Controller, Response, get
from litestar.di import NamedDependency
from litestar.openapi import ResponseSpec
from litestar.params import HeaderParameter
from msgspec import Meta, Struct

from raspisnoy_domain.words.phrasebook import Language
from raspisnoy_projections.text.names import seat_names
from raspisnoy_projections.text.narration import narrate

from ...engine.cache import StoredGame
from ...engine.channel import Item, Listener, Tell
from ...engine.errors import NoSuchGame, Unavailable
from ...store.log import read_stretch
from ..caller import Caller
from ..contract import Example
from ..direct import STREAMING_TO, Direct
from ..guards import ANY_TOKEN, GAME
from ..jobs import Feed, feed, stored_feed
from ..problems import invalid
from .files import EVENT_STREAM, event_stream

MAX_LIMIT = 1000
MAX_WAIT = 30
SMALL_PAGE = 100
"""A longer page of the feed is made in the pool."""

Seq: TypeAlias = Annotated[int, Meta(ge=0, le=2**53 - 1)]
_ALL_SENT = "The game is over and the caller has every event. Do not reconnect."
_LAST_EVENT_ID = HeaderParameter(
    name="Last-Event-ID", description="The `id` of the last event received. It takes precedence over `after`."
)


class StreamQuery(Struct, frozen=True):
    after: Seq = 0
    """The `seq` of the last event that the caller has."""
    text: bool = False
    """Adds `text` to each event."""
    follow: bool = False
    """Keeps the stream open after the game's end, for adjustments, motions and the rematch."""


class FeedQuery(Struct, frozen=True):
    after: Seq = 0
    """The `seq` of the last event that the caller has."""
    limit: Annotated[int, Meta(ge=1, le=MAX_LIMIT)] = MAX_LIMIT
    """The most events to return."""
    wait: Annotated[float, Meta(ge=0, le=MAX_WAIT)] = 0
    """Seconds to hold the request while there is no event."""
    text: bool = False
    """Adds `text` to each event."""


class EventsController(Controller):
    """Follow a game."""

    path = GAME
    tags = ("events",)
    guards = (ANY_TOKEN,)

    @get("/events", examples=[Example(query={"after": 4}, turns=2)])
    async def get_events(self, caller: NamedDependency[Caller], params: NamedDependency[FeedQuery]) -> Feed:
        """Read a game's events, or wait for the next."""
        head, database, after = caller.head, caller.engine.database, params.after
        if params.wait and after >= head.seq:
            return await _long_poll(caller, params)
        upto = min(head.seq, after + params.limit)
        reader = caller.seat, await _present_teller(caller) if params.text else None
        if upto - after <= SMALL_PAGE:
            return stored_feed(await read_stretch(database, head, after, upto), *reader, after, head.seq)
        async with caller.in_pool(stored_feed) as page:
            return await page(await read_stretch(database, head, after, upto), *reader, after, head.seq)

    @get(
        "/stream",
        files={EVENT_STREAM: "The events after the one given, then each new one as it happens."},
        responses={204: ResponseSpec(None, description=_ALL_SENT)},
        examples=[Example(query={"after": 5}, after=("abandon_game",))],
    )
    async def stream_events(
        self,
        caller: NamedDependency[Caller],
        params: NamedDependency[StreamQuery],
        last_id: Annotated[str, _LAST_EVENT_ID] = "",
    ) -> Response[bytes]:
        """Follow a game as server-sent events.

        Each has `id` = `seq`, `event` = its type and `data` = the event. The stream resumes from `Last-Event-ID`
        or `after`, sends a comment every 15 seconds, and without `follow` closes when the game is over and all is
        sent; asked again for nothing, it then answers 204. If it closes sooner, reconnect. A browser reads it with
        `fetch`, since `EventSource` cannot send a token.
        """
        after = params.after
        if last_id:
            if not re.fullmatch(r"[0-9]{1,15}", last_id):
                raise invalid("last_event_id", "Last-Event-ID")
            after = int(last_id)
        if caller.head.over and after >= caller.head.seq and not params.follow:
            return Response(b"", status_code=204)
        return await event_stream(_frames(caller, after, params))


async def _frames(caller: Caller, after: int, query: StreamQuery) -> AsyncGenerator[bytes, None]:
    you, newest = caller.seat, caller.head.seq
    with _following(caller, after) as listener, suppress(Unavailable, NoSuchGame):
        yield b""
        yield b": open\n\n"
        channel, direct = listener.channel, STREAMING_TO.get()
        relay = partial(_relay, direct, you) if direct and not query.text else None
        while query.follow or not (channel.over and listener.after >= max(channel.seq, newest)):
            await listener.wait(relay)
            items = await listener.take()
            if listener.closed:
                break
            tell = await _present_teller(caller) if query.text and items else None
            yield b"".join([item.frame(you, tell) for item in items]) or b": still here\n\n"


def _relay(direct: Direct, you: int | None, items: list[Item]) -> bool:
    return direct.push(b"".join([item.frame(you) for item in items]))


async def _long_poll(caller: Caller, query: FeedQuery) -> Feed:
    items: list[Item] = []
    with _following(caller, query.after) as listener:
        caller.rates.working.discard(caller)
        timer = asyncio.get_running_loop().call_later(query.wait, listener.close)
        try:
            async with caller.still_there():
                while not items and not listener.closed:
                    await listener.wait()
                    items = await listener.take(query.limit)
        finally:
            timer.cancel()
    # With no items, the channel may still be that of a history which a restore has undone.
    newest = max(caller.head.seq, listener.channel.seq if items else 0)
    return feed(
        items, caller.seat, await _present_teller(caller) if query.text else None, query.after, newest
    )


def teller(stored: StoredGame, language: Language) -> Tell:
    names = seat_names(stored.head.names, stored.game.bots, language)
    return partial(narrate, names=names, language=language)


async def _present_teller(caller: Caller) -> Tell:
    """With the names as they are now: one may have been given or erased since the request began."""
    cache = caller.engine.cache
    return teller(await cache.at(await cache.head(caller.game_id)), caller.language)


@contextmanager
def _following(caller: Caller, after: int) -> Iterator[Listener]:
    """The listener is closed when its token dies, which the game knows of, or else its club."""
    engine, clubs_token = caller.engine, caller.access if caller.seat is None else None
    with (
        engine.live.follow(
            caller.head, after, caller.address, None if clubs_token else caller.digest
        ) as listener,
        engine.followers.follow(clubs_token, listener.close) if clubs_token else nullcontext(),
    ):
        yield listener
