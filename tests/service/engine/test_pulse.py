"""`Clock` by itself, on a database that no service uses."""

import asyncio
from datetime import timedelta

import pytest

from raspisnoy_service.admin import schema
from raspisnoy_service.admin.connection import connect
from raspisnoy_service.engine.clock import Clock
from raspisnoy_service.engine.errors import Unavailable
from raspisnoy_service.store.database import open_database
from raspisnoy_service.store.lanes import WRITE_PATH
from tests.databases import new_database

DAY = timedelta(days=1)


@pytest.fixture(scope="module")
def url(postgres_url):
    with new_database(postgres_url) as url:
        yield url


@pytest.fixture
def sql(url):
    with connect(url) as connection:
        schema.migrate(connection)
        connection.execute("DELETE FROM pulse")
        yield connection


@pytest.fixture
def with_clock(url, sql, monkeypatch):
    monkeypatch.setattr(
        "raspisnoy_service.engine.clock.OUTAGE", timedelta(minutes=1)
    )  # no slow machine's pause

    async def main(test):
        async with open_database(url, 1) as database:
            clock = Clock(database)
            assert not clock.steady and clock.overdue
            await clock.beat()
            await test(clock, database)

    return lambda test: asyncio.run(main(test))


@pytest.mark.parametrize(
    ("shift", "is_outage"), [("0", False), ("-30 s", False), ("-1 hour", True), ("1 hour", True)]
)
def test_a_gap_in_the_pulse_or_a_step_back_is_an_outage(with_clock, sql, shift, is_outage):
    async def test(clock, database):
        before = clock.up_since
        sql.execute("UPDATE pulse SET beat_at = beat_at + %s::interval", [shift])
        await clock.beat()
        assert clock.up_since == (clock.now if is_outage else before)
        assert clock.steady and not clock.overdue
        assert sql.execute("SELECT beat_at BETWEEN now() - '20 s'::interval AND now() FROM pulse").fetchone()[
            0
        ]

    with_clock(test)


@pytest.mark.parametrize("trouble", ["a start", "a failed statement", "a commit at a strange time"])
def test_trouble_in_one_process_is_an_outage_for_all(with_clock, url, trouble):
    async def test(clock, database):
        async with open_database(url, 1) as others_database:
            other = Clock(others_database)
            if trouble != "a start":
                await other.beat()
                other.witness(other.now)
                assert other.steady
            await clock.beat()
            before = clock.up_since
            if trouble == "a failed statement":
                WRITE_PATH.set(True)
                with pytest.raises(Unavailable):
                    await others_database.fetch("DO $$ BEGIN RAISE lock_not_available; END $$")
            elif trouble == "a commit at a strange time":
                other.witness(other.now - DAY)
            assert not other.steady
            await other.beat()
        await clock.beat()
        assert other.steady and clock.up_since == other.up_since > before

    with_clock(test)


def test_time_served_leaves_out_the_outages_but_not_one_that_the_clock_took_back(with_clock, sql):
    async def test(clock, database):
        sql.execute("UPDATE pulse SET beat_at = beat_at - interval '960 hours'")
        await clock.beat()
        sql.execute(
            "UPDATE pulse SET beat_at = now() + interval '1 year', outages = outages + tstzmultirange("
            " tstzrange(now() - interval '1440 hours', now() - interval '1200 hours'),"
            " tstzrange(now() + interval '1 hour', now() + interval '1 year'))"
        )
        await clock.beat()
        for served, ago in ((5, 45), (15, 65)):
            assert abs(clock.now - await clock.served_ago(served * DAY) - ago * DAY) < timedelta(minutes=1)

    with_clock(test)


def test_a_jump_ahead_that_another_process_has_taken_back_is_no_time_served(with_clock, sql):
    async def test(clock, database):
        await clock.beat()
        now = clock.now
        clock.now += 40 * DAY
        assert abs(now - await clock.served_ago(30 * DAY) - 30 * DAY) < timedelta(minutes=1)

    with_clock(test)


def test_one_lost_connection_does_not_say_that_the_database_is_away_but_two_do(with_clock, sql):
    async def test(clock, database):
        sql.execute("ALTER TABLE pulse ADD CONSTRAINT away CHECK (refuse()) NOT VALID")
        database.troubles += 1
        try:
            for up in (True, False):
                with pytest.raises(Unavailable):
                    await clock.beat()
                assert database.up == up
            with pytest.raises(Unavailable):
                await database.fetch("SELECT 1")
        finally:
            sql.execute("ALTER TABLE pulse DROP CONSTRAINT away")
        await clock.beat()
        assert await database.fetch("SELECT 1")

    sql.execute(
        "CREATE FUNCTION refuse() RETURNS boolean LANGUAGE plpgsql AS 'BEGIN RAISE admin_shutdown; END'"
    )
    with_clock(test)
