"""`raspisnoy distribute`. Its real work is tested when RASPISNOY_TEST_DATABASE_URL names a Citus cluster."""

import psycopg
import pytest

from raspisnoy_service.admin.distribute import has_citus
from raspisnoy_service.admin.schema import CLUB_TABLES, GAME_TABLES
from tests.clubs import Club
from tests.receivers import LOOPBACK, lasting_receiver
from tests.serving import SHORT, raspisnoy


@pytest.fixture
def database_url(bare_url):
    return bare_url


@pytest.fixture
def sql(database_url):
    with psycopg.connect(database_url, autocommit=True) as connection:
        yield connection


def test_distribute_keeps_every_game_or_says_that_there_is_no_citus(start_service, sql):
    service = start_service(**LOOPBACK)
    table = service.create(rules=SHORT)
    table.play(9)
    events = table.events()
    club = Club(service)
    club.record([0, 1])
    inbox = lasting_receiver().hook(table, table.watch)

    done = raspisnoy("distribute", "--shards", 8, database_url=service.database_url)

    if has_citus(sql):
        assert done.returncode == 0, done.stderr
        assert "already" in raspisnoy("distribute", database_url=service.database_url).stdout
        assert_sharded_by_game(sql)
    else:
        assert done.returncode == 1
        assert done.stderr.startswith("Error: this database has no Citus") and done.stderr.count("\n") == 1
    assert table.events() == events
    assert table.play()["status"] == "finished"
    assert table.read("/audit")["ok"]
    assert inbox.wait_for(table.view()["seq"])[-1]["type"] == "game_finished"
    club.record([0, 2])
    assert club.standings("wins") == [2, 0, 0]


def assert_sharded_by_game(sql):
    groups = dict(sql.execute("SELECT logicalrelid::text, colocationid FROM pg_dist_partition"))
    assert len({groups[table] for table in GAME_TABLES}) == len({groups[table] for table in CLUB_TABLES}) == 1
    for table in (*GAME_TABLES, *CLUB_TABLES, "receipts", "webhooks"):
        assert sql.execute("SELECT pg_relation_size(%s)", [table]).fetchone() == (0,), (
            "a copy was left behind"
        )
    for statement in (
        "UPDATE events SET move = 0",
        "DELETE FROM events",
        "TRUNCATE events",
        "DELETE FROM club_events",
    ):
        with pytest.raises(psycopg.errors.RestrictViolation):
            sql.execute(statement)
