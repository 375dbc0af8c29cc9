"""What the database itself guarantees. These also run on a Citus cluster."""

import asyncio
from functools import reduce

import psycopg
import pytest
from msgspec.structs import replace

from raspisnoy_domain import chain, decide, evolve, legal
from raspisnoy_service.engine.cache import Cache
from raspisnoy_service.store.database import open_database
from raspisnoy_service.store.steps import step
from raspisnoy_service.store.writer import Writer
from tests.service.checks import problem
from tests.serving import SHORT, raspisnoy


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


def test_commits_are_durable(sql):
    assert sql.execute(
        "SELECT current_setting('fsync'), current_setting('synchronous_commit')"
    ).fetchone() == ("on", "on")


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
