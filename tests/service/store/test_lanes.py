"""Who gets a connection when there are too few."""

import asyncio

import pytest

from raspisnoy_service.store.database import open_database
from raspisnoy_service.store.lanes import WRITE_PATH, Lane
from raspisnoy_service.store.wire import Unavailable

HOLD = "SELECT pg_advisory_xact_lock(29)"


def test_clients_that_ask_again_at_once_take_turns(service):
    async def run():
        served = []

        async def client(number):
            for _ in range(3):
                await database.fetch("SELECT 1")
                served.append(number)

        async with open_database(service.database_url, 1) as database:
            await asyncio.gather(*map(client, range(5)))
        assert served == [*range(5)] * 3

    asyncio.run(run())


def test_readers_that_hold_every_connection_keep_no_change_waiting_and_cause_no_outage(
    service, sql, monkeypatch
):
    monkeypatch.setattr("raspisnoy_service.store.lanes.TIMEOUT", 0.05)
    monkeypatch.setattr("raspisnoy_service.store.wire.TIMEOUT", 60)

    async def run():
        async with open_database(service.database_url, 2) as database:
            sql.execute("SELECT pg_advisory_lock(29)")
            held = asyncio.create_task(database.fetch(HOLD))
            await asyncio.sleep(0)
            with pytest.raises(Unavailable):
                await database.fetch("SELECT 1")
            WRITE_PATH.set(True)
            assert await database.fetch("SELECT 1")
            assert database.troubles == 0

            second = asyncio.create_task(database.fetch(HOLD))
            await asyncio.sleep(0)
            with pytest.raises(Unavailable):
                await database.fetch("SELECT 1")
            assert database.troubles == 1
            sql.execute("SELECT pg_advisory_unlock(29)")
            await asyncio.gather(held, second)

    asyncio.run(run())


@pytest.mark.parametrize("handed_over", [False, True])
def test_a_waiter_that_leaves_takes_no_connection_along(handed_over):
    async def run():
        lane = Lane([])
        leaving, staying = (asyncio.create_task(lane.wait()) for _ in range(2))
        await asyncio.sleep(0)
        if handed_over:
            lane.give_back("wire")
        leaving.cancel()
        if not handed_over:
            lane.give_back("wire")
        assert await staying == "wire"
        assert leaving.cancelled() and lane.idle == []

    asyncio.run(run())
