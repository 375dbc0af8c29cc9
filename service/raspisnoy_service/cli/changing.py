"""Changing games from the command line, by the service's own write path."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

from ..engine.cache import Cache
from ..engine.changes import Changes
from ..engine.errors import GameDamaged, NoSuchGame, Unavailable
from ..failures import Failure
from ..store.database import Database, open_database
from ..store.writer import Writer


@asynccontextmanager
async def write_path(url: str, games: int = 1) -> AsyncIterator[tuple[Database, Cache, Changes]]:
    """The service's processes find the new events as they would another's."""
    async with open_database(url, 1) as database:
        cache, writer = Cache(database, games), Writer(database)
        writing = asyncio.create_task(writer.run())
        try:
            yield database, cache, Changes(database, writer, cache, lambda *_: None)
        finally:
            writing.cancel()


@contextmanager
def about(game_id: str) -> Iterator[None]:
    """Words what can go wrong with a game for the operator."""
    try:
        yield
    except NoSuchGame:
        raise Failure(f"there is no game {game_id!r}") from None
    except GameDamaged:
        raise Failure(f"game {game_id} is damaged: `rebuild` it, or `purge --unfinished` it") from None
    except Unavailable:
        raise Failure(f"the database went away at game {game_id}: run this again") from None
