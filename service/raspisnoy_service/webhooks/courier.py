"""Which webhooks this process holds. Any process may take up any webhook, and one at a time does.

A webhook is held on a lease, whose renewal also stores its place. After a crash the lease runs out, and another
process goes on from the stored place: so a delivery may be repeated, and is never left out.
"""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from contextvars import Context
from datetime import UTC, datetime, timedelta

from litestar import Litestar

from ..engine.errors import Unavailable
from ..engine.running import Engine
from ..store.receipts import ReceiptRow
from . import store
from .addresses import AddressGuard
from .errand import Errand
from .hook import Hook
from .lines import Lines
from .stirs import Stirs
from .store import Report

LEASE_SECONDS = 8
MOST_HELD = 20_000
"""More wait until another process takes them, or one of these rests."""
_BATCH = 200
_DELETED = "-"
"""Before a webhook's id in a hint."""


class Courier:
    def __init__(self, engine: Engine) -> None:
        settings = engine.settings
        guard = AddressGuard(settings.webhook_networks, internet=settings.webhook_internet == "on")
        self.lines = Lines(guard)
        self._engine, self._database = engine, engine.database
        self._name = secrets.token_hex(8)
        self._held: dict[str, tuple[Errand, asyncio.Task[float | None]]] = {}
        self._stirs = Stirs()
        engine.on_change.append(self._stirs.note)
        engine.on_hint.append(self._hear)

    @property
    def now(self) -> datetime:
        """By the database's clock or this process's, so that one that jumps ahead puts no webhook off for long."""
        return min(self._engine.clock.now, datetime.now(UTC))

    async def add(self, hook: Hook, stirred_by: str, most: int, receipt: ReceiptRow | None) -> bool:
        """False if its token has `most` already."""
        held_until, until = self._lease()
        added = await store.add(
            self._database,
            hook,
            stirred_by=stirred_by,
            holder=self._name,
            until=until,
            most=most,
            receipt=receipt,
        )
        if added and len(self._held) < MOST_HELD:
            self._take_up(hook, held_until)
        return added

    async def delete(self, subject: str, hook_id: str) -> None:
        """Should the hint be lost, the holder learns of it when it next renews its lease."""
        await store.delete(self._database, subject, hook_id)
        self._drop(hook_id)
        self._engine.hints.tell(_DELETED + hook_id, 0)

    async def tend(self) -> None:
        """After each beat of the clock."""
        renew_before = time.monotonic() + LEASE_SECONDS / 2
        await self._report(
            [
                (errand, task)
                for errand, task in self._held.values()
                if task.done() or errand.held_until < renew_before
            ]
        )
        with self._stirs.taken() as keys:
            await self._claim(await store.stirred(self._database, keys) if keys else [])
        await self._claim(await store.due(self._database, self.now, _BATCH))

    async def stop(self) -> None:
        """Lets every webhook go with its place stored, so that another process goes on at once."""
        held = list(self._held.values())
        for _, task in held:
            task.cancel()
        await asyncio.gather(*(task for _, task in held), return_exceptions=True)
        with suppress(Unavailable):
            await self._report(held)
        self.lines.close()

    async def _report(self, held: list[tuple[Errand, asyncio.Task[float | None]]]) -> None:
        for start in range(0, len(held), _BATCH):
            batch = held[start : start + _BATCH]
            reports, (held_until, _) = [_report_of(*each) for each in batch], self._lease()
            kept = await store.report(self._database, reports, self._name, self.now)
            for (errand, task), report in zip(batch, reports, strict=True):
                if report.held and report.id in kept:
                    errand.held_until = held_until
                elif self._held.get(report.id) == (errand, task):
                    self._drop(report.id)

    async def _claim(self, wanted: list[store.Wanted]) -> None:
        wanted = wanted[: max(0, MOST_HELD - len(self._held))]
        for start in range(0, len(wanted), _BATCH):
            held_until, until = self._lease()
            for hook in await store.claim(
                self._database, wanted[start : start + _BATCH], self._name, self.now, until
            ):
                self._take_up(hook, held_until)

    def _lease(self) -> tuple[float, datetime]:
        """It ends a second sooner here than in the database, whose time is known only from the last beat."""
        return time.monotonic() + LEASE_SECONDS - 1, self.now + timedelta(seconds=LEASE_SECONDS)

    def _take_up(self, hook: Hook, held_until: float) -> None:
        self._drop(hook.id)
        errand = Errand(self._engine, self.lines, hook, held_until)
        # Not in the context of the request that made the webhook, whose failures count as an outage.
        self._held[hook.id] = errand, asyncio.create_task(errand.run(), context=Context())

    def _drop(self, hook_id: str) -> None:
        if held := self._held.pop(hook_id, None):
            held[1].cancel()

    def _hear(self, hint: str) -> None:
        if hint.startswith(_DELETED):
            self._drop(hint.removeprefix(_DELETED))


def _report_of(errand: Errand, task: asyncio.Task[float | None]) -> Report:
    hook = errand.hook
    due_in = LEASE_SECONDS if not task.done() else 0 if task.cancelled() else task.result()
    return Report(
        subject=hook.subject, id=hook.id, progress=store.as_text(hook.progress), held=not task.done(),
        resting=hook.resting and due_in is not None, due_in=due_in,
    )  # fmt: skip


@asynccontextmanager
async def running(app: Litestar) -> AsyncIterator[None]:
    """Within the engine's lifespan."""
    engine: Engine = app.state.engine
    courier = app.state.courier = Courier(engine)
    tending = asyncio.create_task(engine.clock.after_each_beat(courier.tend))
    try:
        yield
    finally:
        tending.cancel()
        await courier.stop()
