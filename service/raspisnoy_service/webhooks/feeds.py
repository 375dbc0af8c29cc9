"""Reading a game's or a club's feed for a webhook, by the very guards and streams that serve its token."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import suppress
from datetime import timedelta
from typing import Any, NamedTuple, cast

from raspisnoy_domain.log.chain import Link

from ..api.caller import Caller
from ..api.guards import ANY_TOKEN
from ..api.rates import Rates
from ..clubs.feed.cursor import Cursor
from ..clubs.feed.reader import ClubReader, FeedEntry
from ..clubs.store.clubs import Access, read_access
from ..engine.cache import StoredGame
from ..engine.channel import Channel
from ..engine.errors import NoSuchClub, Unavailable
from ..engine.live import HEARTBEAT_SECONDS
from ..engine.running import Engine
from .hook import Hook

GATHER_SECONDS = 0.02
"""After news, so that the move's own reply leaves first, and the bots' answers join the same delivery."""
PUSH_GATHER_SECONDS = 1.0
_FRESH = timedelta(seconds=1)
_UNLIMITED = Rates(float("inf"))


class StandIn(Caller):
    """The service, calling itself with a webhook's token. Of that it has only the digest."""

    def __init__(self, engine: Engine, hook: Hook) -> None:
        scope = {"headers": [(b"accept-language", hook.terms.language.encode())]}
        super().__init__(engine, _UNLIMITED, cast(Any, scope), cast(Any, None))
        self.token, self.digest = "unknown", hook.digest  # with none, a public game would let a dead one in
        self.allowed = ANY_TOKEN.kinds


class News(NamedTuple):
    caller: Caller
    """Let in to the game."""
    stored: StoredGame
    links: list[Link]
    """Empty for a game as a new webhook finds it."""


class Page(NamedTuple):
    news: list[News]
    """At most one for each game."""
    position: int | None
    """Where the webhook is once it has these. None while it is being told what already waits."""
    caught_up: bool = False
    over: bool = False
    """Whether the feed is that of a game that has ended."""


def pages(engine: Engine, hook: Hook) -> AsyncGenerator[Page, None]:
    """From the webhook's place on. While nothing happens, an empty page comes with each heartbeat.

    It ends if it must be opened anew, and raises what a request would if the token has died.
    """
    gather = PUSH_GATHER_SECONDS if hook.terms.push else GATHER_SECONDS
    return (_of_club if hook.terms.of_club else _of_game)(engine, hook, gather)


async def _of_game(engine: Engine, hook: Hook, gather: float) -> AsyncGenerator[Page, None]:
    caller = StandIn(engine, hook)
    await ANY_TOKEN.check(caller, {"id": hook.subject})
    with engine.live.follow(
        caller.head, min(hook.progress.position, caller.head.seq), None, None
    ) as listener:
        if not hook.progress.begun and listener.after == caller.head.seq:
            yield Page([await _present(engine, hook, listener.channel, [])], listener.after)
        while not listener.closed:
            if links := [item.link for item in await listener.take()]:
                yield Page([await _present(engine, hook, listener.channel, links)], listener.after)
            elif not listener.closed:
                yield Page([], listener.after, caught_up=True, over=listener.channel.over)
                await listener.wait()
                await asyncio.sleep(gather)


async def _present(engine: Engine, hook: Hook, channel: Channel, links: list[Link]) -> News:
    """With the token checked on that very state. A game that was just committed costs no statement."""
    caller, cached = StandIn(engine, hook), engine.cache.cached(channel.id)
    is_fresh = (
        cached and cached.head.hash == channel.hash and abs(engine.clock.now - cached.head.now) < _FRESH
    )
    stored = cached if cached and is_fresh else await engine.cache.at(await engine.cache.head(channel.id))
    if links and stored.head.seq < links[-1].event.seq:
        raise Unavailable  # a restore has undone these events
    await caller.meet(stored.head)
    caller.authorise(stored.head)
    return await _news(caller, stored, links)


async def _of_club(engine: Engine, hook: Hook, gather: float) -> AsyncGenerator[Page, None]:
    access = await _access(engine, hook)
    # A webhook is looked at far more often than a cursor expires, so its cursor is dated now.
    cursor = Cursor.at(hook.progress.position, engine.clock.now, None if hook.progress.begun else "")
    reader = ClubReader(engine.database, engine.cache, engine.recent, access, cursor)
    with engine.followers.follow(access) as follower:
        while not follower.closed:
            follower.news.clear()
            entries = await reader.page()
            if entries and await _access(engine, hook) != access:
                return  # the token's rights may have changed
            news = [await _of_entry(engine, hook, access, entry) for entry in entries]
            assert reader.cursor
            position = reader.cursor.position if reader.cursor.opening is None else None
            yield Page(news, position, caught_up=not (news or reader.more))
            if not reader.more:
                with suppress(TimeoutError):
                    async with asyncio.timeout(HEARTBEAT_SECONDS):
                        await follower.news.wait()
                await asyncio.sleep(gather)


async def _access(engine: Engine, hook: Hook) -> Access:
    if access := await read_access(engine.database, hook.subject, hook.digest):
        return access
    raise NoSuchClub


async def _of_entry(engine: Engine, hook: Hook, access: Access, entry: FeedEntry) -> News:
    caller = StandIn(engine, hook)
    caller.access = access
    caller.look_at(entry.stored)
    return await _news(caller, entry.stored, entry.links)


async def _news(caller: Caller, stored: StoredGame, links: list[Link]) -> News:
    if (motion := stored.game.motion) and "host" in motion.waiting_for:
        await caller.ask_club(stored.head)
    return News(caller, stored, links)
