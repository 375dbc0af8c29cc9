"""One connection. Whatever means "the database is away" becomes Unavailable, within seconds."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

import asyncpg
from asyncpg import Record

from .hosts import Host

if TYPE_CHECKING:
    from .hosts import Connection

TIMEOUT = 4.0
IDLE_SECONDS = 60
"""Then a connection is closed, before a firewall forgets it."""

DRIVER_ERRORS = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)
# SQLSTATE classes: connection, read-only, authorisation, no such database, deadlock, resources, lock, shutdown, I/O.
_AWAY = ("08", "25", "28", "3D", "40", "53", "55", "57", "58")
_ARRAYS_OF = (
    "step",
    "events",
    "score_lines",
    "games",
    "names",
    "credentials",
    "receipts",
    "bytea",
    "integer",
    "jsonb",
)
"""Every array that a statement takes or gives, but those of text, which the driver knows."""
_SESSION = """
    SET default_transaction_isolation = 'read committed';
    SELECT set_config(name, '0', false) FROM pg_settings
    WHERE name IN ('statement_timeout', 'lock_timeout', 'transaction_timeout', 'idle_session_timeout')
"""

Purpose: TypeAlias = Literal["read", "write", "rehearsal"]
"""A rehearsal is a write that is rolled back."""

_cancellations: set[asyncio.Task[None]] = set()


class Unavailable(Exception):
    """The statement may or may not have been committed."""


class Wire:
    """For one statement at a time. It reconnects when next used, and after two failures to the next host."""

    def __init__(
        self,
        hosts: list[Host],
        *,
        pooled: bool,
        set_up: "Callable[[Connection], Awaitable[None]] | None" = None,
    ) -> None:
        self.host = hosts[0]
        self._hosts = hosts
        self._pooled = pooled
        self._set_up = set_up
        self._loop = asyncio.get_running_loop()  # each such call asks the kernel for the process id
        self._connection: Connection | None = None
        self._needs_transactions = False
        self._failures = 0
        self._idle_since: float | None = 0

    async def fetch(self, sql: str, *args: Any, purpose: Purpose = "read") -> list[Record]:
        self._idle_since = None
        try:
            async with asyncio.timeout(TIMEOUT):
                connection = self._connection
                if connection is None or connection.is_closed():
                    connection = await self._connect()
                if self._needs_transactions or purpose == "rehearsal":
                    await connection.execute("BEGIN ISOLATION LEVEL READ COMMITTED")
                    rows = await connection.fetch(sql, *args)
                    await connection.execute("ROLLBACK" if purpose == "rehearsal" else "COMMIT")
                else:
                    rows = await connection.fetch(sql, *args)
        except BaseException as error:
            self._recover(error, purpose)
            if _means_away(error):
                raise Unavailable from error
            raise
        finally:
            self._idle_since = self._loop.time()
        self._failures = 0
        return rows

    def lead_to(self, host: Host) -> None:
        if host is not self.host:
            self.host, self._hosts = host, [host]
            self.close()

    def close_if_idle(self, seconds: float) -> None:
        if self._idle_since is not None and self._loop.time() - self._idle_since >= seconds:
            self.close()

    def close(self) -> None:
        if self._connection is not None:
            self._connection.terminate()
            self._connection = None

    async def _connect(self) -> "Connection":
        host = self.host
        connection = self._connection = await host.connect(pooled=self._pooled)
        if host is not self.host:
            raise ConnectionAbortedError
        try:
            if not self._pooled:  # where a session's settings are somebody else's a moment later
                await connection.execute(_SESSION)
            isolation = await _learn_types(connection)
            self._needs_transactions = isolation != "read committed"
            if self._set_up:
                await self._set_up(connection)
        except BaseException:
            self.close()
            raise
        return connection

    def _recover(self, error: BaseException, purpose: Purpose) -> None:
        connection, away = self._connection, _means_away(error)
        if connection and purpose == "read" and isinstance(error, TimeoutError | asyncio.CancelledError):
            # A read is cancelled, or its backend would go on waiting for a lock. A write never is: one that
            # waits for a synchronous standby would become visible without being safe.
            self._connection = None
            task = self._loop.create_task(_close_politely(connection))
            _cancellations.add(task)
            task.add_done_callback(_cancellations.discard)
        elif (
            away
            or not isinstance(error, asyncpg.PostgresError)
            or (connection and connection.is_in_transaction())
        ):
            self.close()
        self._failures += away
        if self._failures > 1 and len(self._hosts) > 1:
            self.host = self._hosts[(self._hosts.index(self.host) + 1) % len(self._hosts)]


def blames_the_disk(error: BaseException | None) -> bool:
    """A lack of room, or I/O. A quota that is used up has no SQLSTATE, but comes from the storage manager."""
    sqlstate, source = getattr(error, "sqlstate", ""), getattr(error, "server_source_filename", "")
    return str(sqlstate)[:2] in ("53", "58") or (sqlstate, source) == ("XX000", "md.c")


def _means_away(error: BaseException) -> bool:
    if isinstance(error, AttributeError):
        # If its connection is lost between preparing a statement and running it, the driver calls a None.
        return error.name is not None and error.obj is None
    if isinstance(error, asyncpg.PostgresError):
        return str(getattr(error, "sqlstate", ""))[:2] in _AWAY or blames_the_disk(error)
    return isinstance(error, DRIVER_ERRORS) and not isinstance(error, ValueError)


async def _learn_types(connection: "Connection") -> str:
    """The driver looks each type up when it first meets it, by a query that takes seconds under JIT or Citus.

    It turns JIT off by itself, but for the session. Returns the isolation that a lone statement gets.
    """
    await connection.execute("BEGIN; SET LOCAL jit = off; SET LOCAL citus.override_table_visibility = off")
    arrays = ", ".join(f"NULL::{name}[]" for name in _ARRAYS_OF)
    isolation = await connection.fetchval(f"SELECT current_setting('transaction_isolation'), {arrays}")
    await connection.execute("COMMIT")
    return str(isolation)


async def _close_politely(connection: "Connection") -> None:
    try:
        with suppress(*DRIVER_ERRORS):
            async with asyncio.timeout(1):
                await connection.close()
    finally:
        connection.terminate()
