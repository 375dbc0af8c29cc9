"""Following games. A listener holds no connection and no queue, only its place in the log."""

import asyncio
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import msgspec

from raspisnoy_domain.chain import Link, next_hash, with_hash
from raspisnoy_domain.events import GameAbandoned, GameFinished, type_of
from raspisnoy_projections.feed import blanked, one_line

from .. import metrics
from ..logs import fault, log
from ..store.database import Database, Unavailable
from ..store.heads import Head, read_head, read_marks
from ..store.log import read_links
from .errors import Overloaded, TooManyListeners

RECENT_EVENTS = 16
PAGE = 200
HEARTBEAT_SECONDS = 15
HEARTBEATS_AT_ONCE = 50
GAMES_A_POLL = 2_000
"""More take turns, so that one look holds up the moves for milliseconds only."""


class Item:
    """An event, encoded once for all who may see the same of it."""

    __slots__ = ("_shared", "link")

    def __init__(self, link: Link) -> None:
        self.link = link
        self._shared = b"" if blanked(link.event, None) is not link.event else self._frame(None)

    def json(self, you: int | None) -> bytes:
        event = blanked(self.link.event, you)
        return (
            with_hash(self.link.body, event.hash) if event is self.link.event else msgspec.json.encode(event)
        )

    def frame(self, you: int | None) -> bytes:
        """As a server-sent event."""
        return self._shared or self._frame(you)

    def _frame(self, you: int | None) -> bytes:
        event, data = self.link.event, one_line(self.json(you))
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

    def add(self, links: list[Link]) -> None:
        for link in links:
            event = link.event
            if event.seq != self.seq + 1:
                continue
            if next_hash(self.hash, link.body) != event.hash:
                self.discard()
                return
            self.seq, self.hash = event.seq, event.hash
            self.recent.append(Item(link))
            self.over |= isinstance(event, GameFinished | GameAbandoned)
        for listener in self.listeners:
            listener.wake()

    def discard(self) -> None:
        """The database no longer holds this history: the game was purged, or a backup restored."""
        self.void = True
        for listener in self.listeners:
            listener.close()

    def admit_only(self, head: Head) -> None:
        """A token that was replaced ends the streams that it opened."""
        self.revision = head.revision
        for listener in self.listeners:
            if listener.digest and listener.digest not in head.roles:
                listener.close()


class Listener:
    def __init__(
        self, database: Database, channel: Channel, head: Head, after: int, digest: bytes | None
    ) -> None:
        self.channel = channel
        self.after = after
        self.digest = digest
        self.closed = False
        self._unchecked = head if digest else None
        self.silent_seconds = 0
        self._database = database
        self._joined_at = channel.seq  # what the channel held by then, a restore may have undone
        self._waiting: asyncio.Future[None] | None = None
        self._loop = asyncio.get_running_loop()  # each such call asks the kernel for the process id

    async def wait(self) -> None:
        """Until there are events, a heartbeat is due, or the listener is closed."""
        if self._unchecked:
            with suppress(Unavailable):  # `take` tries again
                await self._check_token()
        if self.after >= self.channel.seq and not self.closed:
            self._waiting = self._loop.create_future()
            await self._waiting
        self.silent_seconds = 0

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

    async def _check_token(self) -> None:
        """It may have been replaced after the caller's check, and before the channel could tell this listener."""
        head = await read_head(self._database, self.channel.id, self._unchecked)
        self._unchecked = None
        if head is None or self.digest not in head.roles:
            self.close()

    def wake(self) -> None:
        if self._waiting and not self._waiting.done():
            self._waiting.set_result(None)

    def close(self) -> None:
        self.closed = True
        self.wake()


class Live:
    def __init__(self, database: Database, most: int, most_a_client: float) -> None:
        self._database = database
        self._most = most
        self._most_a_client = most_a_client
        self._channels: dict[str, Channel] = {}
        self._clients: Counter[str] = Counter()
        self.count = 0

    @contextmanager
    def follow(self, head: Head, after: int, client: str, digest: bytes | None) -> Iterator[Listener]:
        if self._clients[client] >= self._most_a_client:
            raise TooManyListeners
        if self.count >= self._most:
            raise Overloaded
        channel = self._channels.get(head.id)
        if channel and channel.seq == head.seq and channel.hash != head.hash:
            channel.discard()
        if channel is None or channel.void:
            channel = self._channels[head.id] = Channel(head)
            self._fetch(channel)  # a move may have been announced since the head was read
        self.hint(head.id, head.seq)
        listener = Listener(self._database, channel, head, after, digest)
        channel.listeners.add(listener)
        self._count(client, +1)
        try:
            yield listener
        finally:
            self._count(client, -1)
            channel.listeners.discard(listener)
            if not channel.listeners and self._channels.get(head.id) is channel:
                del self._channels[head.id]

    def publish(self, head: Head, links: list[Link]) -> None:
        """What this process has just committed."""
        if channel := self._channels.get(head.id):
            if head.revision != channel.revision and head.seq >= channel.seq:
                channel.admit_only(head)
            channel.add(links)
            self.hint(head.id, head.seq)

    def hint(self, game_id: str, seq: int) -> None:
        """The log reaches at least this far."""
        if (channel := self._channels.get(game_id)) and seq > channel.seq:
            channel.hinted = max(channel.hinted, seq)
            self._fetch(channel)

    def close(self) -> None:
        """End every stream and take no more, so that the process can stop."""
        self._most = 0
        for listener in self._listeners():
            listener.close()

    async def poll(self, seconds: float) -> None:
        """Finds what no hint told of: lost messages, replaced tokens, purged games, a restored database."""
        waiting: list[str] = []
        while True:
            await asyncio.sleep(seconds)
            waiting = waiting or list(self._channels)
            turn, waiting = waiting[:GAMES_A_POLL], waiting[GAMES_A_POLL:]
            with suppress(Unavailable):
                await self._compare({game: self._channels[game] for game in turn if game in self._channels})

    async def beat(self) -> None:
        """Wakes the listeners that have heard nothing for a while, a few at a time so that no move waits."""
        while True:
            await asyncio.sleep(1)
            metrics.OPEN_STREAMS.set(self.count)
            silent = []
            for listener in self._listeners():
                listener.silent_seconds += 1
                if listener.silent_seconds >= HEARTBEAT_SECONDS:
                    silent.append(listener)
            for number, listener in enumerate(silent, 1):
                listener.wake()
                if number % HEARTBEATS_AT_ONCE == 0:
                    await asyncio.sleep(0.001)

    async def _compare(self, channels: dict[str, Channel]) -> None:
        if not channels:
            return
        before = {game_id: (channel.seq, channel.hash) for game_id, channel in channels.items()}
        stored = await read_marks(self._database, list(channels))
        for game_id, channel in channels.items():
            seq, hash, revision = stored.get(game_id, (0, "", 0))
            if seq <= before[game_id][0] and hash != before[game_id][1]:
                channel.discard()
                continue
            if revision != channel.revision and (head := await read_head(self._database, game_id)):
                channel.admit_only(head)
            self.hint(game_id, seq)

    def _fetch(self, channel: Channel) -> None:
        channel.fetching = channel.fetching or asyncio.create_task(self._catch_up(channel))

    async def _catch_up(self, channel: Channel) -> None:
        try:
            while channel.listeners and not channel.void:
                links = await read_links(self._database, channel.id, channel.seq, channel.seq + PAGE)
                hinted = channel.hinted
                if links:
                    channel.add(links)
                if channel.seq >= hinted:
                    return
                if not links:
                    channel.hinted = channel.seq  # one more look, in case the hint came after the read began
        except Unavailable:
            pass  # the poll comes back to it
        except Exception as error:
            log.error("feed_failed", game=channel.id, **fault(error))
        finally:
            channel.fetching = None

    def _listeners(self) -> list[Listener]:
        return [listener for channel in self._channels.values() for listener in channel.listeners]

    def _count(self, client: str, change: int) -> None:
        self.count += change
        self._clients[client] += change
        if not self._clients[client]:
            del self._clients[client]
        metrics.OPEN_STREAMS.set(self.count)
