"""Several nodes through PgBouncer in transaction mode."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psycopg
import pytest

from raspisnoy_service.admin import schema
from tests.clubs import Club, events_of
from tests.serving import SHORT, Service, bearer, eventually, raspisnoy, server_sent

from .pgbouncer import pgbouncer

LISTENERS = (
    "SELECT count(*) FROM pg_stat_activity WHERE application_name = 'direct' AND datname = current_database()"
)


@pytest.mark.parametrize("listening", [False, True], ids=["polling", "with a listen URL"])
def test_nodes_migrate_play_and_stream_through_a_pooler(listening, database_url, relay, sockets, tmp_path):
    direct = f"{database_url}{'&' if '?' in database_url else '?'}application_name=direct"
    variables = {"listen_url": direct} if listening else {}
    with ExitStack() as stack:
        url = stack.enter_context(pgbouncer(relay.url, sockets))
        pool = stack.enter_context(ThreadPoolExecutor(8))
        sql = stack.enter_context(psycopg.connect(database_url, autocommit=True))
        # Together, on an empty database, so that their migrations race.
        starting = [pool.submit(stack.enter_context, Service(url, tmp_path, **variables)) for _ in range(2)]
        nodes = [start.result() for start in starting]
        assert schema.version(sql) == max(schema.migrations())
        eventually(lambda: sql.execute(LISTENERS).fetchone() == (2 * listening,))

        tables = list(pool.map(play_across, [nodes, nodes[::-1]]))

        club = club_across(nodes)

        for node in nodes:
            assert [line for line in node.log() if line["level"] == "error"] == []
        if not listening:
            sql.execute("DELETE FROM score_lines WHERE game_id = %s", [tables[0].id])
            assert "Mended: 1." in raspisnoy("rebuild", tables[0].id, database_url=url).stdout
            assert tables[0].read("/audit")["ok"]
            assert raspisnoy("purge", "--yes", tables[0].id, database_url=url).returncode == 0
            assert tables[0].get().status_code == 404
            sql.execute("DELETE FROM standings")
            assert "Clubs checked: 1. Mended: 1." in raspisnoy("rebuild", database_url=url).stdout
            assert raspisnoy("purge", "--yes", "--club", club.id, database_url=url).returncode == 0


def club_across(nodes):
    """A club whose game is played on one node, while its feed is waited for on the other."""
    club = Club(nodes[1], rules=SHORT)
    cursor, table = club.read()["cursor"], club.start([0, 1]).on(nodes[0])
    table.play()
    heard, events = [], table.events()
    while len(heard) < len(events):
        page = club.read("/feed", after=cursor, wait=30)
        heard, cursor = heard + events_of(page["items"], table), page["next"]
    assert heard == events and club.standings("games") == [1, 1, 0]
    club.about(0, "POST", "/token", 0).raise_for_status()
    return club


def play_across(nodes):
    """A game that is played on one node, against bots, and followed on the other."""
    table = nodes[0].create([{"name": "Аня"}, {"bot": "normal"}, {}], rules=SHORT)
    elsewhere = table.on(nodes[1])
    with nodes[1].http.stream("GET", f"{table.path}/stream", headers=bearer(table.watch)) as stream:
        assert elsewhere.join("Борис").status_code == 201
        while (seat := eventually(lambda: players_turn(elsewhere))[0]) is not None:
            assert table.send(seat, table.view(seat)["legal"][0]).status_code == 200
        heard = [event["data"] for event in server_sent(stream.iter_lines())]
    assert heard == table.events() and heard[-1]["type"] == "game_finished"
    assert any(event.get("by") == "bot" for event in heard if "move" in event)
    assert elsewhere.read("/audit")["ok"]
    return table


def players_turn(table):
    """The seat on turn, in a list, unless it is the bot's."""
    turn = table.view()["turn"]
    return [] if turn == 1 else [turn]
