"""What the database itself guarantees. These also run on a Citus cluster."""

import asyncio
import re
from functools import reduce

import asyncpg
import psycopg
import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from raspisnoy_domain import decide, evolve, legal
from raspisnoy_domain.log import chain
from raspisnoy_service.admin import schema
from raspisnoy_service.admin.connection import connect
from raspisnoy_service.cli import main
from raspisnoy_service.clubs.store import club_feed, club_games, clubs
from raspisnoy_service.engine.cache import Cache
from raspisnoy_service.store import due, listing
from raspisnoy_service.store.database import open_database
from raspisnoy_service.store.steps import step
from raspisnoy_service.store.writer import Writer, append_nothing
from tests.service.checks import problem
from tests.serving import SHORT, bearer, raspisnoy, server_sent


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE events SET body = '{{}}' WHERE game_id = '{id}'",
        "DELETE FROM events WHERE game_id = '{id}'",
        "TRUNCATE events",
    ],
)
def test_the_database_refuses_to_change_events(service, sql, statement):
    table = service.create(3)
    before = table.events()
    with pytest.raises(psycopg.errors.RestrictViolation, match="events are immutable"):
        sql.execute(statement.format(id=table.id))
    assert table.events() == before


def test_the_services_own_commits_are_durable_where_the_databases_default_is_not(bare_url, start_service):
    with psycopg.connect(bare_url, autocommit=True) as sql:
        sql.execute(f"ALTER DATABASE {sql.info.dbname} SET synchronous_commit = off")
        service = start_service(url=bare_url)
        sql.execute(
            """
            CREATE TABLE seen (fsync text, synchronous_commit text, at_move smallint);
            CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
                INSERT INTO seen VALUES (current_setting('fsync'), current_setting('synchronous_commit'), NEW.move);
                RETURN NULL;
            END $$;
            CREATE CONSTRAINT TRIGGER at_commit AFTER INSERT ON events INITIALLY DEFERRED
                FOR EACH ROW EXECUTE FUNCTION note()
            """
        )
        service.create(3).play(1)
        assert sql.execute("SELECT DISTINCT * FROM seen ORDER BY 3").fetchall() == [
            ("on", "on", 0),
            ("on", "on", 1),
        ]


def test_an_append_waits_for_the_disk_even_where_the_session_would_not(sql):
    with sql.transaction():
        sql.execute("SET LOCAL synchronous_commit = off")
        sql.execute("SELECT append_events('{}', '{}', '{}')")
        assert sql.execute("SHOW synchronous_commit").fetchone() == ("on",)


def test_a_move_and_all_that_follows_from_it_are_one_commit(service, sql):
    table = service.create(3, rules=SHORT)
    table.play(6)
    writers = sql.execute(
        """SELECT xmin::text FROM events WHERE game_id = %(id)s AND move = 6
        UNION ALL SELECT xmin::text FROM score_lines WHERE game_id = %(id)s
        UNION ALL SELECT xmin::text FROM games WHERE game_id = %(id)s""",
        {"id": table.id},
    ).fetchall()
    assert len(writers) == 5 + 3 + 1
    assert len(set(writers)) == 1


def in_one_batch(service, tables, spoil):
    """Hands the writer the next move of each game at once, after `spoil` has had its way with them."""

    async def run():
        async with open_database(service.database_url, 2) as database:
            cache, steps = Cache(database, 10), []
            for table in tables:
                loaded = await cache.at(await cache.head(table.id))
                head, game = loaded.head, loaded.game
                links = chain.link(
                    decide(game, game.turn, legal(game, game.turn)[0]), head.seq, head.hash, "now"
                )
                steps.append((head, reduce(evolve, (link.event for link in links), game), links, [], True))
            writer = Writer(database)
            outcomes = [writer.append(change) for change in spoil(steps)]
            task = asyncio.create_task(writer.run())
            try:
                return await asyncio.gather(*outcomes, return_exceptions=True)
            finally:
                task.cancel()
                await asyncio.wait([task])

    return asyncio.run(run())


@pytest.mark.parametrize("difference", [{"seq": 9}, {"hash": "00" * 32}, {"revision": 1}], ids=str)
def test_one_games_conflict_in_a_shared_commit_fails_that_game_alone(service, difference):
    tables = [service.create(3) for _ in range(3)]

    def spoil(steps):
        head, *rest = steps[1]
        return [step(*steps[0]), step(replace(head, **difference), *rest), step(*steps[2])]

    first, lost, third = in_one_batch(service, tables, spoil)
    assert lost is None
    assert first == third is not None
    assert [len(table.events()) for table in tables] == [7, 6, 7]


def test_one_games_fault_in_a_shared_commit_fails_that_game_alone(service):
    tables = [service.create(3) for _ in range(2)]

    def spoil(steps):
        broken = step(*steps[0])
        return [replace(broken, events=broken.events * 2), step(*steps[1])]

    fault, committed = in_one_batch(service, tables, spoil)
    assert "duplicate key" in str(fault) and committed is not None
    assert [len(table.events()) for table in tables] == [6, 7]


def test_of_two_steps_from_one_head_the_first_wins(service):
    table = service.create(3)
    won, lost = in_one_batch(service, [table, table], lambda steps: [step(*each) for each in steps])
    assert (won is not None, lost, len(table.events())) == (True, None, 7)


def test_the_operator_purges_a_whole_game_that_is_over_and_no_other(service, sql):
    over, running = service.create(3, rules=SHORT), service.create(3)
    over.play()

    def purge(*games):
        return raspisnoy("purge", *games, "--yes", "--database-url", service.database_url)

    refused = purge(over.id, running.id)
    assert (refused.returncode, refused.stderr.count("\n")) == (1, 1)
    assert f"{running.id} is not over" in refused.stderr
    assert over.view()["status"] == "finished"

    assert purge(over.id).stdout == "Games deleted: 1.\n"
    problem(over.get(), 404, "not_found")
    keyed = sql.execute(
        "SELECT table_name FROM information_schema.columns WHERE column_name = 'game_id' AND table_schema = 'public'"
    ).fetchall()
    assert len(keyed) >= 7
    for (name,) in keyed:
        assert not sql.execute(f"SELECT 1 FROM {name} WHERE game_id = %s", [over.id]).fetchall()
    assert running.play(1)["move"] == 1


def test_the_operator_ends_a_game_that_is_not_over_or_purges_it_in_mid_play(service):
    ended, purged = service.create(3), service.create([{"bot": "normal"}] * 4)

    def run(*arguments):
        return CliRunner().invoke(main, [*arguments, "--database-url", service.database_url])

    assert run("abandon", ended.id, "nosuchgame").stderr == "Error: there is no game 'nosuchgame'\n"
    with service.http.stream("GET", f"{ended.path}/stream", headers=bearer(ended.watch)) as stream:
        assert [run("abandon", ended.id).stdout for _ in range(2)] == [
            f"Games abandoned: {n}.\n" for n in (1, 0)
        ]
        assert [event["event"] for event in server_sent(stream.iter_lines())][-1] == "game_abandoned"
    assert ended.view()["status"] == "abandoned" and ended.read("/audit")["ok"]

    assert run("purge", "--unfinished", "--yes", purged.id).stdout == "Games deleted: 1.\n"
    problem(purged.get(), 404, "not_found")
    with psycopg.connect(service.database_url) as sql:
        assert not sql.execute("SELECT FROM events WHERE game_id = %s", [purged.id]).rowcount


def test_lists_purges_and_timers_read_only_the_rows_that_they_need(bare_url):
    """By the rows that PostgreSQL says that it has read, with the plans that it keeps for a prepared statement."""

    def rows_read(sql, statement, *arguments):
        sql.execute(f"PREPARE it AS {statement}")
        [([explained],)] = sql.execute(f"EXPLAIN (ANALYZE, FORMAT JSON) EXECUTE it({', '.join(arguments)})")
        sql.execute("DEALLOCATE it")
        return max(map(float, re.findall(r"(?:Actual Rows|Removed by Filter)': ([\d.]+)", str(explained))))

    with connect(bare_url) as sql:
        schema.migrate(sql)
        sql.execute(
            """
            INSERT INTO games (game_id, seq, hash, revision, status, move, rounds_scored, seats, public, bot_turn,
                turn_at, due_at, created_at, active_at)
            SELECT n, 1, '', 0, CASE WHEN n < 5 THEN 'finished' ELSE 'running' END, 0, 0, '{normal}', true, true,
                now(), now(), to_timestamp(n), now()
            FROM generate_series(1, 5000) n;
            INSERT INTO receipts SELECT sha256(game_id::bytea), game_id, '', '', now() FROM games;
            ANALYZE;
            SET plan_cache_mode = force_generic_plan
            """
        )
        assert rows_read(sql, listing.page_query(True), "now()", "''", "51", "'finished'") < 100
        assert rows_read(sql, listing.page_query(False), "now()", "''", "51") < 100
        assert rows_read(sql, due._DUE, "true", "now()", "now()", "60") < 100
        assert rows_read(sql, "DELETE FROM receipts WHERE game_id = $1", "'7'") < 100


def test_no_statement_of_the_store_has_the_driver_look_a_type_up(service, monkeypatch):
    """On Citus such a look-up can outlast a statement's time, and then never ends."""
    looked_up, introspect = [], asyncpg.Connection._introspect_types

    async def watched(connection, oids, *rest):
        looked_up.append(oids)
        return await introspect(connection, oids, *rest)

    async def use():
        async with open_database(service.database_url, 1) as database:
            await database.fetch("SELECT")
            monkeypatch.setattr(asyncpg.Connection, "_introspect_types", watched)
            await club_feed.relay(database, {})
            await club_feed.clear_flags(database, [])
            await club_feed.not_relayed(database, [club_feed.Flagged("club", "game", 1)])
            await club_games.read_export_rows(database, "club", [])
            await clubs.living_digests(database, "club", [])
            await append_nothing(database)

    asyncio.run(use())
    assert looked_up == []
