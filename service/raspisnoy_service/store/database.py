"""The serving path's connections. Whatever means "the database is away" becomes Unavailable, within seconds."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import TYPE_CHECKING, Any, TypeAlias

import asyncpg
from asyncpg import Record

from ..failures import Failure

if TYPE_CHECKING:
    Connection: TypeAlias = asyncpg.Connection[Record]

TIMEOUT = 4.0

_DRIVER_ERRORS = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)
# SQLSTATE classes: connection, read-only, authorisation, no such database, deadlock, resources, lock, shutdown, I/O.
_AWAY = ("08", "25", "28", "3D", "40", "53", "55", "57", "58")
_ARRAYS_OF = ("step", "events", "score_lines", "smallint", "bytea")


class Unavailable(Exception):
    """The statement may or may not have been committed."""


def _means_away(error: BaseException) -> bool:
    if isinstance(error, asyncpg.PostgresError):
        return str(getattr(error, "sqlstate", ""))[:2] in _AWAY
    return isinstance(error, _DRIVER_ERRORS) and not isinstance(error, ValueError)


async def _keep_session(_connection: "Connection") -> None:
    """No session state is ever set, so the pool's reset would only cost a round trip."""


async def _learn_types(connection: "Connection") -> None:
    """The driver looks each type up when it first meets it, by a query that takes seconds under JIT or Citus.

    It turns JIT off by itself, but for the session, which behind a pooler is somebody else's.
    """
    await connection.execute("BEGIN; SET LOCAL jit = off; SET LOCAL citus.override_table_visibility = off")
    await connection.fetch(f"SELECT {', '.join(f'NULL::{name}[]' for name in _ARRAYS_OF)}")
    await connection.execute("COMMIT")


class Wire:
    """A connection of one's own, for one statement at a time. It reconnects when next used."""

    def __init__(
        self,
        url: str,
        *,
        pooled: bool = False,
        set_up: "Callable[[Connection], Awaitable[None]] | None" = None,
    ) -> None:
        self._connect = partial(asyncpg.connect, url, statement_cache_size=0 if pooled else 100)
        self._set_up = set_up
        self._connection: Connection | None = None

    async def fetch(self, sql: str, *args: Any) -> list[Record]:
        try:
            async with asyncio.timeout(TIMEOUT):
                if self._connection is None or self._connection.is_closed():
                    self._connection = await self._connect()
                    await _learn_types(self._connection)
                    if self._set_up:
                        await self._set_up(self._connection)
                return await self._connection.fetch(sql, *args)
        except BaseException as error:
            self.close()
            if _means_away(error):
                raise Unavailable from error
            raise

    def close(self) -> None:
        if self._connection is not None:
            self._connection.terminate()
            self._connection = None


class Database:
    def __init__(self, url: str, pool: "asyncpg.Pool[Record]", *, pooled: bool) -> None:
        self.url = url
        self.pooled = pooled
        """Whether a pooler such as PgBouncer stands between: then no statement stays prepared."""
        self.up = True
        """Kept by the clock's pulse. While it is false, requests fail at once instead of timing out."""
        self._pool = pool

    def wire(self) -> Wire:
        return Wire(self.url, pooled=self.pooled)

    async def fetch(self, sql: str, *args: Any) -> list[Record]:
        """One statement in a transaction of its own."""
        if not self.up:
            raise Unavailable
        try:
            async with asyncio.timeout(TIMEOUT):
                connection = await self._pool.acquire()
                try:
                    return await connection.fetch(sql, *args)
                except asyncio.CancelledError:
                    connection.terminate()  # a polite cancellation would wait for a server that may be gone
                    raise
                finally:
                    await self._pool.release(connection)
        except _DRIVER_ERRORS as error:
            if _means_away(error):
                raise Unavailable from error
            raise


@asynccontextmanager
async def open_database(url: str, pool_size: int) -> AsyncIterator[Database]:
    try:
        probe = await asyncpg.connect(url, statement_cache_size=0, timeout=10)
        # A pooler greets its client with a made-up process id.
        pooled = await probe.fetchval("SELECT pg_backend_pid()") != probe.get_server_pid()
        await probe.close()
    except (*_DRIVER_ERRORS, ValueError) as error:
        raise Failure(f"cannot connect to the database: {error or 'no answer'}") from None
    pool = await asyncpg.create_pool(
        url,
        min_size=0,
        max_size=pool_size,
        init=_learn_types,
        reset=_keep_session,
        statement_cache_size=0 if pooled else 100,
    )
    try:
        yield Database(url, pool, pooled=pooled)
    finally:
        pool.terminate()
