"""The least that a durable move can cost on this stack: a Litestar route and one autocommit INSERT."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import asyncpg
import msgspec
from litestar import Litestar, get, post

from raspisnoy_service.server.collector import collect_garbage

TABLE = 'CREATE TABLE moves (game_id text COLLATE "C", move int, body bytea, PRIMARY KEY (game_id, move))'


class Numbered(msgspec.Struct):
    move: int


async def _no_reset(connection: asyncpg.Connection) -> None:
    """The pool's own reset costs a round trip."""


def app() -> Litestar:
    size = int(os.environ["FLOOR_POOL"])
    pool = asyncpg.create_pool(
        os.environ["FLOOR_DATABASE_URL"], min_size=size, max_size=size, reset=_no_reset
    )
    decode = msgspec.json.Decoder(Numbered).decode

    @asynccontextmanager
    async def connected(_: Litestar) -> AsyncIterator[None]:
        async with pool:
            await pool.execute(TABLE)
            collecting = asyncio.create_task(collect_garbage())  # as the service does
            yield
            collecting.cancel()

    @post("/v1/games/{game_id:str}/commands", status_code=200)
    async def command(game_id: str, body: bytes) -> Numbered:
        numbered = decode(body)
        await pool.execute("INSERT INTO moves VALUES ($1, $2, $3)", game_id, numbered.move, body)
        return numbered

    @get("/readyz")
    async def ready() -> bool:
        return True

    return Litestar([command, ready], lifespan=[connected], openapi_config=None)
