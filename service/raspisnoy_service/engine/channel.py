"""One followed game and its listeners. A listener holds no connection and no queue, only its place in the log."""

import asyncio
import time
from collections import OrderedDict, deque
from collections.abc import Callable
from contextlib import suppress
from itertools import islice

import msgspec

from raspisnoy_domain.log.chain import Link, next_hash, with_hash
from raspisnoy_domain.log.events import Event, GameAbandoned, GameFinished, type_of
from raspisnoy_projections.view.feed import blanked, one_line

from ..store.database import Database, Unavailable
from ..store.heads import Head, read_head
from ..store.log import read_links

RECENT_EVENTS = 16
PAGE = 200

Tell = Callable[[Event], str]
"""Gives an event's `text`."""
Relay = Callable[[list["Item"]], bool]
"""Sends new events on without waiting, or returns False."""


class Item:
    """An event, encoded once for all who may see the same of it."""

    __slots__ = ("_shared", "link")

    def __init__(self, link: Link) -> None:
        self.link = link
        self._shared = b"" if blanked(link.event, None) is not link.event else self._frame(None)

    def json(self, you: int | None, tell: Tell | None = None) -> bytes:
        event = blanked(self.link.event, you)
        json = (
            with_hash(self.link.body, event.hash) if event is self.link.event else msgspec.json.encode(event)
        )
        return b'%b,"text":%b}' % (json[:-1], msgspec.json.encode(tell(event))) if tell else json

    def frame(self, you: int | None, tell: Tell | None = None) -> bytes:
        """As a server-sent event."""
        return (not tell and self._shared) or self._frame(you, tell)

    def _frame(self, you: int | None, tell: Tell | None = None) -> bytes:
        event, data = self.link.event, one_line(self.json(you, tell))
        return b"id: %d\nevent: %b\ndata: %b\n\n" % (event.seq, type_of(event).encode(), data)


class Channel:
    """What this process knows of one game that somebody follows."""

    def __init__(self, head: Head) -> None:
        self.id = head.id
        self.seq = self.hinted = head.seq
        self.hash = head.hash
        self.revision = head.revision
        self.over = head.over
        self.void = False
        self.recent: deque[Item] = deque(maxlen=RECENT_EVENTS)
        self.listeners: set[Listener] = set()
        self.fetching: asyncio.Task[None] | None = None
        self._loop = asyncio.get_running_loop()

    def add(self, links: list[Link]) -> None:
        items = []
        for link in links:
            event = link.event
            if event.seq != self.seq + 1:
                continue
            if next_hash(self.hash, link.body) != event.hash:
                self.discard()
                return
            self.seq, self.hash = event.seq, event.hash
            items.append(Item(link))
            self.over |= isinstance(event, GameFinished | GameAbandoned)
        self.recent += items
        if items:
            self._loop.call_soon(self._offer, items)  # after the move's own reply

    def _offer(self, items: list[Item]) -> None:
        for listener in self.listeners:
            listener.offer(items)

    def discard(self) -> None:
        """The database no longer holds this history: the game was purged, or a backup restored."""
        self.void = True
        for listener in self.listeners:
            listener.close()

    def admit_only(self, head: Head) -> None:
        """A token that was replaced, or has lost its role, ends the streams that it opened."""
        self.revision = head.revision
        for listener in self.listeners:
            if not listener.is_let_in(head):
                listener.close()


class Silence:
    """Every listener, by when it was last woken, so that the silent ones are found without a walk over all."""

    def __init__(self) -> None:
        self._since: OrderedDict[Listener, float] = OrderedDict()

    def add(self, listener: "Listener") -> None:
        self._since[listener] = time.monotonic()

    def remove(self, listener: "Listener") -> None:
        del self._since[listener]

    def end(self, listener: "Listener") -> None:
        if self._since.pop(listener, None):
            self._since[listener] = time.monotonic()

    def longer_than(self, seconds: float, most: int) -> "list[Listener]":
        before = time.monotonic() - seconds
        return [listener for listener, since in islice(self._since.items(), most) if since <= before]


class Listener:
    def __init__(
        self,
        database: Database,
        silence: Silence,
        channel: Channel,
        head: Head,
        after: int,
        digest: bytes | None,
    ) -> None:
        self.channel = channel
        self.after = after
        self._digest = digest
        self._role = head.roles.get(digest) if digest else None
        self.closed = False
        self._unchecked = head if digest else None
        self._database = database
        self._silence = silence
        self._joined_at = channel.seq  # what the channel held by then, a restore may have undone
        self._waiting: asyncio.Future[None] | None = None
        self._relay: Relay | None = None
        self._loop = asyncio.get_running_loop()  # each such call asks the kernel for the process id

    async def wait(self, relay: Relay | None = None) -> None:
        """Until there are events that `relay` has not taken, a heartbeat is due, or the listener is closed."""
        if self._unchecked:
            with suppress(Unavailable):  # `take` tries again
                await self._check_token()
        if self.after >= self.channel.seq and not self.closed:
            self._waiting, self._relay = self._loop.create_future(), None if self._unchecked else relay
            await self._waiting

    def offer(self, items: list[Item]) -> None:
        """Relaying them costs a fraction of waking the listener's task, which the end of a game still needs."""
        if self._waiting is None or self._waiting.done():
            return
        first, last, over = items[0].link.event.seq, items[-1].link.event.seq, self.channel.over
        if self.after + 1 == first and not over and self._relay and self._relay(items):
            self.after = last
            self._silence.end(self)
        elif self.after < last or over:
            self.wake()

    async def take(self, limit: int = PAGE) -> list[Item]:
        if self._unchecked:
            await self._check_token()
        channel, behind = self.channel, self.channel.seq - self.after
        if behind <= 0 or self.closed:
            return []
        if behind <= len(channel.recent) and self.after >= self._joined_at:
            items = [channel.recent[index] for index in range(-behind, 0)][:limit]
        else:
            links = await read_links(self._database, channel.id, self.after, self.after + min(behind, limit))
            items = [Item(link) for link in links]
        if not items:
            channel.discard()
        self.after += len(items)
        return items

    def is_let_in(self, head: Head) -> bool:
        """Whether its token still has the role with which it began to listen."""
        return not self._digest or head.roles.get(self._digest) == self._role

    async def _check_token(self) -> None:
        """It may have been replaced after the caller's check, and before the channel could tell this listener."""
        head = await read_head(self._database, self.channel.id, self._unchecked)
        self._unchecked = None
        if head is None or not self.is_let_in(head):
            self.close()

    def wake(self) -> None:
        self._silence.end(self)
        if self._waiting and not self._waiting.done():
            self._waiting.set_result(None)

    def close(self) -> None:
        self.closed = True
        self.wake()
