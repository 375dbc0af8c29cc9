"""Following a game: the feed, its long poll and its stream."""

import asyncio
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from raspisnoy_domain import Event
from raspisnoy_domain.refusals import Malformed

from ..engine.live import Item, Listener
from ..engine.tokens import digest
from ..store.database import Unavailable
from ..store.heads import Head
from ..store.log import read_links
from .access import ANYONE, seat_of
from .call import Call
from .operations import operation
from .replies import Reply

MAX_LIMIT = 1000
MAX_WAIT = 30

Seq: TypeAlias = Annotated[int, Meta(ge=0, le=2**53 - 1)]


class StreamQuery(Struct, frozen=True):
    after: Seq = 0
    """The `seq` of the last event that the caller has."""


class FeedQuery(StreamQuery, frozen=True):
    limit: Annotated[int, Meta(ge=1, le=MAX_LIMIT)] = MAX_LIMIT
    """The most events to return."""
    wait: Annotated[float, Meta(ge=0, le=MAX_WAIT)] = 0
    """Seconds to hold the request while there is no event."""


class Feed(Struct, frozen=True):
    """A stretch of a game's log. No event is left out: only secrets are blanked."""

    events: list[Event]
    """In order."""
    next: int
    """The `after` to send next."""
    seq: int
    """The game's newest event."""


@operation("GET", "/v1/games/{id}/events", who=ANYONE, query=FeedQuery, reply=Feed)
async def get_events(call: Call) -> Reply:
    """Read a game's events, or wait for the next."""
    head, role = await call.head()
    query = call.query(FeedQuery)
    links = await read_links(
        call.service.database, head.id, query.after, min(head.seq, query.after + query.limit)
    )
    items, newest = [Item(link) for link in links], head.seq
    if not items and query.wait:
        with _following(call, head, query.after) as listener:
            timer = asyncio.get_running_loop().call_later(query.wait, listener.close)
            while not items and not listener.closed:
                await listener.wait()
                items = await listener.take(query.limit)
            timer.cancel()
            if items:  # else the channel may still be that of a history which a restore has undone
                newest = max(newest, listener.channel.seq)
    events = b",".join(item.json(seat_of(role)) for item in items)
    return Reply(b'{"events":[%b],"next":%d,"seq":%d}' % (events, query.after + len(items), newest))


@operation("GET", "/v1/games/{id}/stream", who=ANYONE, query=StreamQuery, media_types=("text/event-stream",))
async def stream_events(call: Call) -> Reply | None:
    """Follow a game as server-sent events.

    Each has `id` = `seq`, `event` = its type and `data` = the event. The stream resumes from `Last-Event-ID`
    or `after`, sends a comment every 15 seconds, and closes when the game is over and all is sent; asked again
    for nothing, it answers 204. If it closes sooner, reconnect. A browser reads it with `fetch`, since
    `EventSource` cannot send a token.
    """
    head, role = await call.head()
    after, you = call.query(StreamQuery).after, seat_of(role)
    if last_id := call.header(b"last-event-id"):
        if not re.fullmatch(r"[0-9]{1,15}", last_id):
            raise Malformed("`Last-Event-ID` must be an event's seq", "`Last-Event-ID` — это seq события")
        after = int(last_id)
    if head.over and after >= head.seq:
        return Reply(b"", 204, None)
    with _following(call, head, after) as listener, suppress(Unavailable):
        headers = {
            b"content-type": b"text/event-stream",
            b"cache-control": b"no-store",
            b"x-accel-buffering": b"no",
        }
        await call.begin(200, list(headers.items()))
        await call.write(b": open\n\n", more=True)
        channel = listener.channel
        while call.method == "GET" and not (channel.over and listener.after >= max(channel.seq, head.seq)):
            await listener.wait()
            items = await listener.take()
            if listener.closed:
                break
            await call.write(b"".join([item.frame(you) for item in items]) or b": still here\n\n", more=True)
    await call.write(b"")
    return None


@contextmanager
def _following(call: Call, head: Head, after: int) -> Iterator[Listener]:
    """A listener that closes when its client leaves."""

    async def close_on_disconnect() -> None:
        while (await call.receive())["type"] != "http.disconnect":
            pass
        listener.close()

    with call.service.live.follow(
        head, after, call.client, digest(call.token) if call.token else None
    ) as listener:
        watcher = asyncio.create_task(close_on_disconnect())
        try:
            yield listener
        finally:
            watcher.cancel()
