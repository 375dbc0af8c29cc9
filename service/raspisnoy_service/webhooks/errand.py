"""One webhook while a process holds it: read a page of its feed, deliver it, and only then move its place."""

import asyncio
import random
import time
from contextlib import aclosing
from itertools import accumulate, count
from typing import cast

from msgspec import DecodeError
from msgspec.json import decode

from raspisnoy_domain import Command, Refusal
from raspisnoy_domain.errors import decoding
from raspisnoy_domain.errors.refusals import Malformed
from raspisnoy_domain.log.chain import Link

from .. import metrics
from ..api.controllers.commands import MOVER, make_move
from ..api.problems import ApiError
from ..engine.channel import PAGE
from ..engine.errors import GameDamaged, NoSuchClub, NoSuchGame, Unavailable
from ..engine.running import Engine
from ..logs import fault, log
from ..store.log import read_stretch
from ..times import now_text
from . import feeds, messages, push, store
from .addresses import split
from .calls import Reply
from .failures import CallFailed
from .feeds import News, StandIn
from .hook import Failure, Hook
from .lines import Lines
from .signing import signed_headers
from .stirs import STILL_SECONDS

FIRST_LOOK_SECONDS, LOOK_SECONDS, ENDED_GAME_LOOK_SECONDS = 10, 300, 86_400
"""Between looks at a resting one's feed, for a change whose process died before it could end the rest."""
SLOW_SECONDS = 2
GAMES_AT_ONCE = 8
"""Of one club's webhook."""
RETRY_SECONDS = 3 * 86_400
_OVERTAKEN = ("stale_move", "stale_signature", "game_not_running", "game_paused")


def pause_after(failures: int) -> int:
    return min(1 << min(failures - 1, 12), 3600)


MOST_FAILURES = next(
    n for n, waited in enumerate(accumulate(map(pause_after, count(1))), 1) if waited >= RETRY_SECONDS
)
"""Counted and not timed, so that neither an outage nor a jump of the clock uses up a receiver's three days."""


class Errand:
    def __init__(self, engine: Engine, lines: Lines, hook: Hook, held_until: float) -> None:
        self.hook = hook
        self.held_until = held_until
        """By the monotonic clock. Later, another process may have the webhook."""
        self._engine, self._lines = engine, lines
        self._slow = hook.progress.failures > 0

    async def run(self) -> float | None:
        """Returns the seconds until the webhook is to be taken up again, or None if it has ended."""
        try:
            try:
                return await self._follow()
            except (NoSuchGame, NoSuchClub, ApiError):  # its token has ended
                await store.delete(self._engine.database, self.hook.subject, self.hook.id)
                return None
        except CallFailed as failure:
            return self._failed(failure)
        except Unavailable:
            return 1
        except GameDamaged:
            return LOOK_SECONDS
        except Exception as error:
            log.error("webhook_failed", webhook=self.hook.id, **fault(error))
            return LOOK_SECONDS

    async def _follow(self) -> float:
        hook, progress, stirred_at = self.hook, self.hook.progress, time.monotonic()
        async with aclosing(feeds.pages(self._engine, hook)) as pages:
            async for page in pages:
                if page.news:
                    hook.resting = False
                    await self._deliver_all(page.news)
                    stirred_at = time.monotonic()
                if page.position is not None:
                    progress.position, progress.begun, progress.failures = page.position, True, 0
                if page.caught_up and hook.resting:
                    return ENDED_GAME_LOOK_SECONDS if page.over else LOOK_SECONDS
                if page.caught_up and time.monotonic() - stirred_at > STILL_SECONDS:
                    hook.resting = True
                    return FIRST_LOOK_SECONDS
        return 0

    async def _deliver_all(self, news: list[News]) -> None:
        if len(news) == 1:
            return await self._deliver(*news)
        waiting = iter(news)

        async def deliver_in_turn() -> None:
            for each in waiting:
                await self._deliver(each)

        try:
            async with asyncio.TaskGroup() as group:
                for _ in news[:GAMES_AT_ONCE]:
                    group.create_task(deliver_in_turn())
        except ExceptionGroup as failures:
            raise failures.exceptions[0] from None

    async def _deliver(self, news: News) -> None:
        (caller, stored, links), terms, withheld = news, self.hook.terms, self.hook.progress.withheld
        if terms.push:
            if notification := messages.notification(caller, stored, links):
                key = await push.service_key(self._engine.database)
                await self._post(*push.sealed(notification, terms, key))
            return
        game = stored.head.id
        is_due = links and (stored.head.over or not terms.only_waiting)
        if not (is_due or messages.waits(caller, caller.view(stored))):
            if links:
                withheld.setdefault(game, links[0].event.seq - 1)
        elif links and game in withheld:
            await self._deliver_withheld(
                news, min(withheld[game], links[0].event.seq - 1), links[-1].event.seq
            )
            del withheld[game]
        else:
            await self._send(news, links)

    async def _deliver_withheld(self, news: News, after: int, upto: int) -> None:
        for start in range(after, upto, PAGE):
            stretch = await read_stretch(
                self._engine.database, news.stored.head, start, min(upto, start + PAGE)
            )
            await self._send(news, stretch.links())

    async def _send(self, news: News, links: list[Link]) -> None:
        hook = self.hook
        assert hook.terms.secret
        about, body = messages.delivery(news.caller, news.stored, links)
        reply = await self._post(signed_headers(hook.terms.secret, f"msg_{hook.id}_{about}", body), body)
        if hook.terms.plays and (move := _move_in(reply)):
            await asyncio.shield(self._play(news.stored.head.id, move))  # a write is never cancelled

    async def _post(self, headers: dict[str, str], body: bytes) -> Reply:
        url = self.hook.terms.url
        with self._lines.to(split(url)[0], slow=self._slow) as line:
            async with line.room:
                if (began := time.monotonic()) > self.held_until:
                    raise Unavailable
                reply = await line.post(url, headers, body)
        metrics.WEBHOOK_CALLS.labels("delivered").inc()
        self._slow = time.monotonic() - began > SLOW_SECONDS
        return reply

    async def _play(self, game: str, move: Command) -> None:
        caller = StandIn(self._engine, self.hook)
        try:
            await MOVER.check(caller, {"id": game})
            await make_move(caller, move)
        except (ApiError, Refusal, Malformed) as refusal:
            # A table that has moved on meanwhile is no fault of the receiver's: the next delivery tells of it.
            if getattr(refusal, "code", None) not in _OVERTAKEN:
                raise CallFailed("move_refused") from None

    def _failed(self, failure: CallFailed) -> float | None:
        metrics.WEBHOOK_CALLS.labels(failure.cause).inc()
        progress = self.hook.progress
        progress.failures += 1
        progress.last_failure = Failure(now_text(), failure.cause, failure.status)
        gone = (404, 410) if self.hook.terms.push else (410,)
        if failure.status in gone or progress.failures > MOST_FAILURES:
            return None
        return pause_after(progress.failures) * random.uniform(1, 1.2)


def _move_in(reply: Reply) -> Command | None:
    """A JSON object with a `move` is meant as one. Any other body, such as `OK`, is none."""
    try:
        said = decode(reply.body)
    except (DecodeError, UnicodeError, RecursionError):
        return None
    if not isinstance(said, dict) or "move" not in said:
        return None
    try:
        return cast(Command, decoding.decode(reply.body, Command))
    except Malformed:
        raise CallFailed("move_refused") from None
