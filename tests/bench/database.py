"""The PostgreSQL that all sides share. Each side gets a scratch database, dropped afterwards."""

import ipaddress
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from urllib.parse import urlsplit

import asyncpg
import psutil
import psycopg
from psycopg.conninfo import conninfo_to_dict

from raspisnoy_service.admin.schema import GAME_TABLES

from .figures import Unsound

SETTINGS = ("server_version", "fsync", "synchronous_commit", "full_page_writes", "shared_buffers")
OTHER_COLUMNS = """
    SELECT string_agg(quote_ident(column_name), ', ') FROM information_schema.columns
    WHERE table_schema = current_schema AND table_name = $1 AND column_name <> 'game_id'
"""
COPY_ID = "translate(left(encode(decode(md5(game_id || copy), 'hex'), 'base64'), 11), '+/', 'ab')"
"""Shaped like a real id, so that new games fall among the copies in every index."""


@dataclass
class Database:
    url: str
    parameters: dict[str, str]

    @property
    def name(self) -> str:
        return self.parameters["dbname"]

    @asynccontextmanager
    async def connection(self) -> AsyncIterator[asyncpg.Connection]:
        connection = await asyncpg.connect(self.url)
        try:
            yield connection
        finally:
            await connection.close()

    async def value(self, query: str, *arguments: object):
        async with self.connection() as connection:
            return await connection.fetchval(query, *arguments)

    async def execute(self, statement: str) -> None:
        async with self.connection() as connection:
            await connection.execute(statement)

    async def bytes_by_table(self) -> dict[str, int]:
        """With indexes, TOAST and whatever dead rows have not been vacuumed."""
        async with self.connection() as connection:
            return dict(
                await connection.fetch(
                    "SELECT relname, pg_total_relation_size(relid) FROM pg_stat_user_tables"
                )
            )

    async def multiply(self, times: int) -> None:
        """Store each game `times` over, under new ids. The copies are ballast: their hashes do not hold."""
        async with self.connection() as connection:
            for table in GAME_TABLES:
                others = await connection.fetchval(OTHER_COLUMNS, table)
                await connection.execute(
                    f"INSERT INTO {table} (game_id, {others}) "
                    f"SELECT {COPY_ID}, {others} FROM generate_series(2, {times}) copy, {table}"
                )

    async def settle(self) -> None:
        """Pay now for a bulk write, and not during somebody's lap."""
        await self.execute("VACUUM ANALYZE")
        with suppress(asyncpg.InsufficientPrivilegeError):
            await self.execute("CHECKPOINT")


class Cluster:
    def __init__(self, url: str) -> None:
        if not url.startswith(("postgresql://", "postgres://")):
            raise Unsound("the database URL must start with postgresql://")
        try:
            _require_local(conninfo_to_dict(url).get("host") or "/")
            with psycopg.connect(url) as connection:
                info = connection.info
                self.settings = {name: connection.execute(f"SHOW {name}").fetchone()[0] for name in SETTINGS}
                self.process = _postmaster(info.backend_pid)
                login = {
                    "host": info.host,
                    "port": str(info.port),
                    "user": info.user,
                    "password": info.password,
                }
                self._own = Database(url, login | {"dbname": info.dbname})
        except psycopg.Error as error:
            raise Unsound(f"cannot use the database: {str(error).splitlines()[0]}") from None
        for name in ("fsync", "synchronous_commit"):
            if self.settings[name] == "off":
                raise Unsound(f"`{name}` is off in this PostgreSQL, so its commits are not durable")

    @asynccontextmanager
    async def scratch(self, like: Database | None = None) -> AsyncIterator[Database]:
        name, parts = f"raspisnoy_bench_{secrets.token_hex(4)}", urlsplit(self._own.url)
        query = "&".join(pair for pair in parts.query.split("&") if not pair.startswith("dbname="))
        await self._own.execute(f"CREATE DATABASE {name} TEMPLATE {like.name if like else 'template0'}")
        try:
            url = f"{parts.scheme}://{parts.netloc}/{name}?{query}".removesuffix("?")
            yield Database(url, self._own.parameters | {"dbname": name})
        finally:
            await self._own.execute(f"DROP DATABASE {name} WITH (FORCE)")


def _require_local(host: str) -> None:
    with suppress(ValueError):
        if host.startswith("/") or host == "localhost" or ipaddress.ip_address(host).is_loopback:
            return
    raise Unsound(f"the database must be on this machine, by a socket or loopback, not at {host}")


def _postmaster(backend: int) -> psutil.Process | None:
    """None where the server's processes cannot be seen, as in a container."""
    with suppress(psutil.Error):
        parent = psutil.Process(backend).parent()
        if parent and parent.name() in ("postgres", "postmaster"):
            return parent
    return None
