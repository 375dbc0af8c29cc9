"""One connection, when it is lost at the worst moment."""

import asyncio

import asyncpg
import pytest

from raspisnoy_service.store.database import open_database
from raspisnoy_service.store.wire import Unavailable


def test_a_connection_lost_between_preparing_and_running_a_statement_is_an_outage(service, monkeypatch):
    prepare = asyncpg.Connection._get_statement

    async def prepare_and_lose(connection, query, *args, **options):
        statement = await prepare(connection, query, *args, **options)
        if query == "SELECT 1":
            connection.terminate()
        return statement

    async def run():
        async with open_database(service.database_url, 1) as database:
            monkeypatch.setattr(asyncpg.Connection, "_get_statement", prepare_and_lose)
            with pytest.raises(Unavailable) as away:
                await database.fetch("SELECT 1")
            assert isinstance(away.value.__cause__, AttributeError)
            assert [tuple(row) for row in await database.fetch("SELECT 2")] == [(2,)]

    asyncio.run(run())
