"""Following games: this process's channels, and how they learn of new events."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from raspisnoy_domain.log.chain import Link

from .. import metrics
from ..logs import fault, log
from ..store.database import Database, Unavailable
from ..store.heads import Head, read_head, read_marks
from ..store.lanes import WRITE_PATH
from ..store.log import read_links
from .channel import PAGE, Channel, Listener, Silence
from .errors import Overloaded, TooManyListeners

HEARTBEAT_SECONDS = 15
HEARTBEATS_AT_ONCE = 50
GAMES_A_POLL = 2_000
"""More take turns."""
GAMES_A_LOOK = 500
"""So that a poll holds up the moves for milliseconds only."""


class Live:
    def __init__(self, database: Database, most: int, most_a_client: float) -> None:
        self._database = database
        self._most = most
        self._most_a_client = most_a_client
        self._channels: dict[str, Channel] = {}
        self._clients: Counter[str] = Counter()
        self._silence = Silence()
        self.count = 0

    @contextmanager
    def counted(self, client: str) -> Iterator[None]:
        """Around a stream or a long poll of a club, which shares the limits with those of games."""
        self._admit(client)
        self._count(client, +1)
        try:
            yield
        finally:
            self._count(client, -1)

    @contextmanager
    def follow(self, head: Head, after: int, client: str | None, digest: bytes | None) -> Iterator[Listener]:
        """With no `client` it is the service itself that reads, which the limits on streams do not count."""
        if client is not None:
            self._admit(client)
        channel = self._channels.get(head.id)
        if channel and channel.seq == head.seq and channel.hash != head.hash:
            channel.discard()
        if channel is None or channel.void:
            channel = self._channels[head.id] = Channel(head)
            self._fetch(channel)  # a move may have been announced since the head was read
        self.hint(head.id, head.seq)
        listener = Listener(self._database, self._silence, channel, head, after, digest)
        channel.listeners.add(listener)
        self._silence.add(listener)
        self._count(client, +1)
        try:
            yield listener
        finally:
            self._count(client, -1)
            channel.listeners.discard(listener)
            self._silence.remove(listener)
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
        pause = seconds * GAMES_A_LOOK / GAMES_A_POLL
        while True:
            if not waiting:
                await asyncio.sleep(seconds - pause)
                waiting = list(self._channels)
            await asyncio.sleep(pause)
            turn, waiting = waiting[:GAMES_A_LOOK], waiting[GAMES_A_LOOK:]
            with suppress(Unavailable):
                await self._compare({game: self._channels[game] for game in turn if game in self._channels})

    async def beat(self) -> None:
        """Wakes the listeners that have heard nothing for a while, a few at a time so that no move waits."""
        while True:
            await asyncio.sleep(0.5)
            metrics.OPEN_STREAMS.set(self.count)
            while silent := self._silence.longer_than(HEARTBEAT_SECONDS - 0.5, HEARTBEATS_AT_ONCE):
                for listener in silent:
                    listener.wake()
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
        WRITE_PATH.set(False)  # a move's own task may have started this one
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

    def _admit(self, client: str) -> None:
        if self._clients[client] >= self._most_a_client:
            raise TooManyListeners
        if self.count >= self._most:
            raise Overloaded

    def _count(self, client: str | None, change: int) -> None:
        if client is None:
            return
        self.count += change
        self._clients[client] += change
        if not self._clients[client]:
            del self._clients[client]
        metrics.OPEN_STREAMS.set(self.count)
