"""The serving path's connections, all to the host that last took the pulse."""

import asyncio
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

from asyncpg import Record

from ..database_url import hosts_of, read_url
from ..failures import Failure
from .hosts import Host
from .lanes import WRITE_PATH, Lane
from .wire import DRIVER_ERRORS, IDLE_SECONDS, TIMEOUT, Purpose, Unavailable, Wire, blames_the_disk

__all__ = ["Database", "Unavailable", "open_database", "reach"]

_FIRST_CONNECTION_SECONDS = 10
_DISK_DOUBT_SECONDS = 2
"""A full disk takes a write now and then, where a page has room."""


class Database:
    def __init__(self, hosts: list[Host], size: int, *, pooled: bool) -> None:
        self.hosts = hosts
        self.pooled = pooled
        """Whether a pooler such as PgBouncer stands between."""
        self.up = True
        """Kept by the clock's pulse. While it is false, requests fail at once instead of timing out."""
        self.troubles = 0
        """Counts the signs that a player may have been kept from moving. No reader's failure is one."""
        self._loop = asyncio.get_running_loop()
        self._wires: list[Wire] = []
        kept = max(1, size // 4)
        self._writers = Lane([self.wire() for _ in range(kept)])
        self._readers = Lane([self.wire() for _ in range(max(1, size - kept))])
        self._refused: tuple[str, tuple[Any, ...], float] | None = None

    def wire(self, **options: Any) -> Wire:
        """A connection of one's own."""
        self._wires.append(Wire(self.hosts[:1], pooled=self.pooled, **options))
        return self._wires[-1]

    async def fetch(
        self, sql: str, *args: Any, purpose: Purpose = "read", wire: Wire | None = None
    ) -> list[Record]:
        """One statement in a transaction of its own, on a pooled connection unless one is given."""
        try:
            if not self.up:
                raise Unavailable
            if wire:
                return await wire.fetch(sql, *args, purpose=purpose)
            may_borrow = self._readers.idle and not self._writers.idle
            lane = self._writers if WRITE_PATH.get() and not may_borrow else self._readers
            wire = lane.idle.pop() if lane.idle else await lane.wait()
            try:
                if not self.up:
                    raise Unavailable
                return await wire.fetch(sql, *args, purpose=purpose)
            finally:
                lane.give_back(wire)
        except Unavailable as error:
            self.troubles += WRITE_PATH.get()
            if purpose == "write" and blames_the_disk(error.__cause__):
                self._refused = sql, args, self._loop.time()
            raise

    async def check_disk(self) -> None:
        """Raises Unavailable until the last write that the disk refused would succeed.

        The pulse needs no new page, so it goes on when the disk is full.
        """
        if not (refused := self._refused):
            return
        self.troubles += 1
        sql, args, at = refused
        with suppress(*DRIVER_ERRORS):  # such as a duplicate, since the client's retry has got through
            await self.fetch(sql, *args, purpose="rehearsal")
        if self._refused is not refused or self._loop.time() - at < _DISK_DOUBT_SECONDS:
            raise Unavailable
        self._refused = None

    def found(self, host: Host) -> None:
        """The pulse went through on this host."""
        self.up = True
        for wire in self._wires:
            wire.lead_to(host)
            wire.close_if_idle(IDLE_SECONDS)

    def doubt(self) -> None:
        """The pulse failed, so the idle connections may be as dead as its own."""
        self.troubles += 1
        for wire in self._wires:
            wire.close_if_idle(0)

    def close(self) -> None:
        for wire in self._wires:
            wire.close()


async def reach(url: str, first: tuple[str, int] | None = None) -> tuple[list[Host], bool]:
    """The URL's hosts, a primary that answers first, and whether that is behind a pooler. Raises Failure."""
    hosts = [Host(options) for options in hosts_of(read_url(url))]
    hosts.sort(key=lambda host: not first or (host.name, host.port) != (first[0], str(first[1])))
    causes = []
    for host in hosts:
        try:
            async with asyncio.timeout(_FIRST_CONNECTION_SECONDS if len(hosts) == 1 else TIMEOUT):
                probe = await host.connect(pooled=True)
                try:
                    [(pid, standby)] = await probe.fetch("SELECT pg_backend_pid(), pg_is_in_recovery()")
                    pooled = pid != probe.get_server_pid()  # a pooler greets its client with a made-up one
                finally:
                    probe.terminate()
        except (*DRIVER_ERRORS, ValueError) as error:
            causes.append(_cause(host, error))
            continue
        if not standby or len(hosts) == 1:
            return sorted(hosts, key=lambda other: other is not host), pooled
        causes.append(f"{host.name} is a standby")
    raise Failure(f"cannot connect to the database: {'; '.join(causes)}")


@asynccontextmanager
async def open_database(url: str, size: int, first: tuple[str, int] | None = None) -> AsyncIterator[Database]:
    """`first` is the host and port to try before the others."""
    hosts, pooled = await reach(url, first)
    database = Database(hosts, size, pooled=pooled)
    try:
        yield database
    finally:
        database.close()


def _cause(host: Host, error: Exception) -> str:
    if host.binds_channel and isinstance(error, ssl.SSLCertVerificationError):
        return (
            "the service meets channel_binding=require by verifying the server's certificate, which failed "
            f"({error.verify_message}): name the certificate's authority in sslrootcert"
        )
    return str(error).partition("\n")[0] or f"{host.name or 'it'} does not answer"
