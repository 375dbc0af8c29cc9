"""What somebody with a superuser's connection could do to a game."""

from contextlib import contextmanager

from tests.serving import SHORT


@contextmanager
def log_unlocked(sql):
    """For this transaction alone, the triggers that guard `events` do not fire."""
    with sql.transaction():
        sql.execute("SET LOCAL citus.propagate_set_commands = 'local'")  # plain PostgreSQL ignores it
        sql.execute("SET LOCAL session_replication_role = replica")
        yield


def tamper(sql, table, statement):
    """Runs a statement that ends in a condition, on this game's rows alone."""
    with log_unlocked(sql):
        assert sql.execute(f"{statement} AND game_id = '{table.id}'").rowcount


def bots_game(service, players=3, rules=SHORT, **terms):
    """A finished game that cost no requests."""
    table = service.create([{"bot": "random"}] * players, rules=rules, **terms)
    with service.http.stream(
        "GET", table.path + "/stream", headers={"Authorization": f"Bearer {table.watch}"}
    ) as stream:
        stream.read()
    assert table.view()["status"] == "finished"
    return table


def findings(table):
    report = table.read("/audit")
    assert report["ok"] == (not report["findings"])
    return [(found["seq"], found["code"]) for found in report["findings"]]
