"""What somebody with a superuser's connection could do to a game."""

from contextlib import contextmanager

import rfc8785

from tests.forgeries import opened, rechained
from tests.serving import SHORT, raspisnoy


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


def rewrite(sql, table, change):
    """`change` edits a list of the game's events. They are stored with a perfect chain, and the head follows."""
    events = opened(table.get("/export").content)[0]
    change(events)
    with log_unlocked(sql):
        for event in (chain := rechained(events)):
            row = *_stored(event), table.id, event["seq"]
            sql.execute("UPDATE events SET body = %s, hash = %s WHERE game_id = %s AND seq = %s", row)
        sql.execute(
            "UPDATE games SET hash = %s WHERE game_id = %s", (bytes.fromhex(chain[-1]["hash"]), table.id)
        )


def append(sql, table, *forged):
    """Adds events that are no moves to a finished game, and remakes the projections to fit."""
    events = opened(table.get("/export").content)[0]
    chain = rechained([*events, *(event | {"at": events[-1]["at"]} for event in forged)])
    move = table.view()["move"]
    with log_unlocked(sql):
        for event in chain[len(events) :]:
            row = table.id, event["seq"], move, event["type"], *_stored(event)
            sql.execute(
                "INSERT INTO events (game_id, seq, move, type, body, hash) VALUES (%s, %s, %s, %s, %s, %s)",
                row,
            )
    assert raspisnoy("rebuild", table.id, database_url=table.service.database_url).returncode == 0


def _stored(event):
    body = {name: value for name, value in event.items() if name != "hash"}
    return rfc8785.dumps(body).decode(), bytes.fromhex(event["hash"])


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
