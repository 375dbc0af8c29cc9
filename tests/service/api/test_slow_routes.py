"""The routes whose work goes to the pool, and a game whose rows are damaged."""

import json
import socket
from contextlib import ExitStack

import pytest

from raspisnoy_service.clubs.routes.export import GAMES_A_CHUNK
from tests.clubs import Club
from tests.service.checks import problem
from tests.serving import eventually
from tests.tampering import bots_game, findings, tamper


def test_a_long_page_of_the_feed_is_its_short_pages_joined(service):
    table = service.create(3, rules={"max_cards": 3, "specials": []})
    table.play()
    for token in (table.watch, table.tokens[1]):
        whole = table.read("/events", token)
        pages = [table.read("/events", token, after=after, limit=50) for after in range(0, whole["seq"], 50)]
        assert whole["next"] == whole["seq"] > 100
        assert whole["events"] == [event for page in pages for event in page["events"]]


@pytest.mark.parametrize("path", ["/audit", "/export", "/replay?round=1", "/scores?format=xlsx"])
def test_work_is_dropped_when_its_client_leaves(service, sql, path):
    table = service.create(3, visibility="public")
    with sql.transaction():
        # The first request waits here, and the second for its turn in the pool.
        sql.execute("LOCK TABLE events, score_lines")
        with ExitStack() as stack:
            for _ in range(2):
                connection = stack.enter_context(socket.create_connection(("127.0.0.1", service.port)))
                connection.sendall(f"GET {table.path}{path} HTTP/1.1\r\n\r\n".encode())
            waiting = (
                "SELECT count(*) FROM pg_locks WHERE NOT granted AND relation::regclass::text = ANY (%s)"
            )
            eventually(lambda: sql.execute(waiting, [["events", "score_lines"]]).fetchone()[0])
        eventually(lambda: len([line for line in service.log() if line.get("game") == table.id]) == 2)
    assert [line["status"] for line in service.log() if line.get("game") == table.id] == [499, 499]
    assert table.request("GET", path, None).status_code == 200


@pytest.mark.parametrize(
    "damage",
    ["DELETE FROM events WHERE type = 'game_finished'", "UPDATE events SET body = '{}' WHERE seq = 1"],
)
def test_a_damaged_game_is_a_coded_problem_and_keeps_its_proof_at_hand(start_service, service, sql, damage):
    table = bots_game(service)
    tamper(sql, table, damage)
    restarted = start_service(url=service.database_url)
    table = table.on(restarted)
    for path in ("", "/events"):
        problem(table.get(path), 500, "game_damaged")
    for path in ("/scores", "/scores/1/0", "/replay/3", "/replay?round=1"):
        assert table.request("GET", path, table.watch).json().get("code") in (None, "game_damaged")
    assert [table.get(path).status_code for path in ("/export", "/seal")] == [200, 200]
    assert findings(table)
    assert {
        line["code"] for line in restarted.log() if line["level"] == "error" and line["event"] == "request"
    } == {"game_damaged"}


def test_a_clubs_export_goes_on_over_several_jobs_and_is_logged_under_the_club(service):
    club = Club(service, 2)
    assert club.request("GET", "/export?format=jsonl").content == b""
    games = [club.record([0, 1]).id for _ in range(GAMES_A_CHUNK + 1)]
    rows = map(json.loads, club.request("GET", "/export?format=jsonl").text.splitlines())
    assert sorted(row["game"] for row in rows) == sorted(games * 2)
    lines = [line for line in service.log() if club.id in line.values()]
    assert {(line["game"], line["club"]) for line in lines} == {(None, club.id)}


def test_a_clubs_export_names_a_game_whose_terms_are_damaged(service, sql):
    club = Club(service, 2)
    tamper(sql, game := club.record([0, 1]), "UPDATE events SET body = '{}' WHERE seq = 1")
    row = club.request("GET", "/export?format=jsonl").json()
    assert (row["game"], row["status"]) == (game.id, "damaged")
