"""A row changed by hand is found by /audit, and `rebuild` mends it if it is a projection."""

import asyncio
import json
import re
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
import rfc8785
from click.testing import CliRunner

from raspisnoy_projections.proof.audit import verify
from raspisnoy_projections.proof.export import read_export
from raspisnoy_service.admin.connection import connect
from raspisnoy_service.admin.rebuild import rebuild as rebuild_game
from raspisnoy_service.admin.rebuild import take_snapshot
from raspisnoy_service.cli import main
from raspisnoy_service.engine.cache import Cache
from raspisnoy_service.engine.errors import GameDamaged
from raspisnoy_service.store.database import open_database
from tests.forgeries import find, opened, rechained
from tests.serving import SHORT
from tests.tampering import bots_game, findings, log_unlocked, tamper

TINY = {"max_cards": 1, "specials": []}
FIRST_SCORE, LAST = 14, 35


def rebuild(service, *games):
    return CliRunner().invoke(main, ["rebuild", *games, "--database-url", service.database_url])


@pytest.fixture
def doomed(sql):
    """Games to delete afterwards, since other tests read the whole shared database."""
    tables = []
    yield tables
    with log_unlocked(sql):
        for table in tables:
            for name in ("games", "events", "score_lines", "seeds", "names", "credentials"):
                sql.execute(f"DELETE FROM {name} WHERE game_id = %s", [table.id])


@pytest.fixture
def finished(service, doomed):
    doomed.append(bots_game(service, rules=TINY))
    return doomed[-1]


@pytest.mark.parametrize(
    ("statement", "seq", "code"),
    [
        ("UPDATE score_lines SET points = points + 1 WHERE round = 1", FIRST_SCORE, "wrong_score_line"),
        (
            "UPDATE score_lines SET points = 'NaN', kind = '?' WHERE round = 1",
            FIRST_SCORE,
            "wrong_score_line",
        ),
        ("UPDATE score_lines SET adjustment = 50 WHERE round = 1", FIRST_SCORE, "wrong_score_line"),
        ("UPDATE score_lines SET seat = 99 WHERE round = 1 AND seat = 0", FIRST_SCORE, "wrong_score_line"),
        ("DELETE FROM score_lines WHERE true", FIRST_SCORE, "wrong_score_line"),
        (
            "INSERT INTO score_lines SELECT game_id, 9, 0, '', 1, 0, NULL, 0, 0, 5, NULL FROM seeds WHERE true",
            LAST,
            "wrong_score_line",
        ),
        (
            "UPDATE games SET status = 'nonsense', move = -1, rounds_scored = 99 WHERE true",
            LAST,
            "wrong_game_row",
        ),
        ("UPDATE games SET seats = '{{NULL},{x}}', turn_seconds = 5 WHERE true", LAST, "wrong_game_row"),
        ("UPDATE games SET seq = 9999 WHERE true", LAST, "wrong_game_row"),
        ("UPDATE games SET seq = 3, hash = '' WHERE true", LAST, "wrong_game_row"),
        ("UPDATE games SET public = true, due_at = 'infinity' WHERE true", LAST, "wrong_game_row"),
    ],
)
def test_a_changed_projection_is_found_and_mended(service, sql, finished, statement, seq, code):
    scores, view = finished.read("/scores"), finished.view()
    tamper(sql, finished, statement)
    assert findings(finished) == [(seq, code)]
    [found] = finished.read("/audit")["findings"]
    result = rebuild(service, finished.id)
    assert (result.exit_code, result.stdout) == (0, "Games checked: 1. Mended: 1. With a broken log: 0.\n")
    assert result.stderr == f"Game {finished.id}: mended. {found['detail']}\n"
    assert findings(finished) == []
    assert (finished.read("/scores"), finished.view() | {"now": ""}) == (scores, view | {"now": ""})


@pytest.mark.parametrize(
    ("statement", "seq", "code"),
    [
        ('UPDATE events SET body = replace(body, \'"at":"2\', \'"at":"1\') WHERE seq = 8', 8, "broken_chain"),
        ("UPDATE events SET body = replace(body, 'seat\":', 'seat\":-1') WHERE seq = 13", 13, "wrong_trick"),
        ("UPDATE events SET hash = '' WHERE seq = 8", 8, "broken_chain"),
        ("UPDATE events SET body = 'garbage' WHERE seq = 8", 8, "malformed_event"),
        ("UPDATE events SET body = '' WHERE seq = 1", 1, "malformed_event"),
        ("UPDATE events SET body = repeat('[', 100000) WHERE seq = 8", 8, "malformed_event"),
        ("UPDATE events SET body = ' ' || body WHERE seq = 8", 8, "wrong_event_row"),
        ("UPDATE events SET move = 0 WHERE seq = 8", 8, "wrong_event_row"),
        ("UPDATE events SET type = 'x' WHERE seq = 8", 8, "wrong_event_row"),
        ("DELETE FROM events WHERE seq = 8", 8, "illegal_move"),
        ("DELETE FROM events WHERE seq > 7", 8, "missing_event"),
        ("DELETE FROM events WHERE true", 1, "wrong_terms"),
    ],
)
def test_a_changed_log_is_found_and_never_rebuilt_from(service, sql, finished, statement, seq, code):
    scores = sql.execute("SELECT * FROM score_lines WHERE game_id = %s", [finished.id]).fetchall()
    tamper(sql, finished, statement)
    assert findings(finished)[0] == (seq, code)
    result = rebuild(service, finished.id)
    assert result.exit_code == 1
    assert f"Game {finished.id}: left as it is, since its log is broken" in result.stderr
    assert findings(finished)[0] == (seq, code)
    assert sql.execute("SELECT * FROM score_lines WHERE game_id = %s", [finished.id]).fetchall() == scores


def test_a_log_rewritten_with_a_perfect_chain_is_found_by_both_audits(sql, finished):
    events, _ = opened(finished.get("/export").content)
    find(events, "round_scored")["points"][0] += 10
    with log_unlocked(sql):
        for event in rechained(events):
            hash = bytes.fromhex(event.pop("hash"))
            row = [hash, rfc8785.dumps(event).decode(), finished.id, event["seq"]]
            sql.execute("UPDATE events SET hash = %s, body = %s WHERE game_id = %s AND seq = %s", row)
        sql.execute("UPDATE games SET hash = %s WHERE game_id = %s", [hash, finished.id])
    (offline,) = verify(read_export(finished.get("/export").content)).findings
    (online,) = finished.read("/audit")["findings"]
    assert online == {"seq": FIRST_SCORE, "code": "wrong_score", "detail": offline.detail}


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE events SET body = replace(body, '\"hands\":[', '\"hands\":[[],') WHERE seq = 16",
        "UPDATE events SET body = regexp_replace(body, '[0-9a-f]{64}', 'x') WHERE seq = 16",
        "UPDATE events SET body = replace(body, '\"tricks\":', '\"tricks\":1') WHERE seq = 17",
        "UPDATE events SET body = 'x', type = 'x' WHERE seq = 15",
        "UPDATE events SET type = 'game_abandoned' WHERE seq = 17",
        "UPDATE games SET status = 'finished', rounds_scored = 5 WHERE true",
        "UPDATE seeds SET secret = sha256(secret) WHERE true",
    ],
)
def test_a_damaged_running_game_gives_findings_and_keeps_its_secrets(service, sql, doomed, statement):
    doomed.append(table := service.create(3, rules=SHORT))
    table.play(7)
    [(body,)] = sql.execute("SELECT body FROM events WHERE game_id = %s AND seq = 16", [table.id])
    deal = json.loads(body)
    tamper(sql, table, statement)
    assert findings(table)
    told = table.get("/audit").text
    assert not re.search("|".join([*"♠♥♦♣", *(f'"{card}' for hand in deal["hands"] for card in hand)]), told)
    assert deal["seed"] not in told + table.get("/export").text
    assert len(table.get("/export").content.splitlines()) == FIRST_SCORE + 1


def test_emptied_projections_are_remade_and_play_goes_on(start_service):
    service = start_service()
    over, broken = bots_game(service, visibility="public"), bots_game(service, rules=TINY)
    running = service.create(3, rules=SHORT, turn_seconds=600)
    waiting = service.create([{"name": "Аня"}, {"bot": "normal"}, {}])
    running.play(8)
    running.request(
        "POST", "/adjustments", running.host, json={"round": 1, "seat": 2, "points": 3, "reason": "r"}
    )
    tables = (over, running, waiting)

    def served():
        views = [table.view() | {"now": "", "deadline": bool(table.view()["deadline"])} for table in tables]
        return views, [table.read("/scores") for table in tables], service.http.get("/v1/games").json()

    before = served()
    with psycopg.connect(service.database_url, autocommit=True) as sql:
        tamper(sql, broken, "UPDATE events SET body = '{}' WHERE seq = 5")
        sql.execute("TRUNCATE games, score_lines")
    result = rebuild(service)
    assert (result.exit_code, result.stdout) == (1, "Games checked: 4. Mended: 3. With a broken log: 1.\n")
    assert (
        f"Game {broken.id}: left as it is, since its log is broken: the chain breaks at event 5"
        in result.stderr
    )
    assert served() == before
    assert running.play()["status"] == "finished"
    assert [findings(table) for table in tables] == [[], [], []]
    assert "Mended: 0" in rebuild(service).stdout


def test_beside_live_play_the_audit_finds_nothing_and_a_rebuild_loses_nothing(service, sql):
    table = service.create(3, rules=SHORT)
    table.play(6)
    with ThreadPoolExecutor(1) as player, connect(service.database_url) as connection:
        for _ in range(11):
            playing = player.submit(table.play, 3)
            sql.execute("DELETE FROM score_lines WHERE game_id = %s AND round = 1", [table.id])
            assert [fault.code for fault in rebuild_game(connection, table.id)] == ["wrong_score_line"]
            while not playing.done():
                assert findings(table) == []
            playing.result()
    assert (table.view()["status"], findings(table)) == ("finished", [])


def test_a_round_that_is_scored_in_the_middle_of_a_rebuild_is_kept(service, sql, monkeypatch):
    table = service.create(3, rules=TINY)
    table.play(11)
    tamper(sql, table, "DELETE FROM score_lines WHERE true")
    moves = [table.next_move()]

    def snapshot_then_move(connection, game_id):
        snapshot = take_snapshot(connection, game_id)
        assert not moves or table.send(*moves.pop()).is_success
        return snapshot

    monkeypatch.setattr("raspisnoy_service.admin.rebuild.take_snapshot", snapshot_then_move)
    assert rebuild(service, table.id).exit_code == 0
    assert (len(table.read("/scores")["rounds"]), findings(table)) == (2, [])


def test_rebuild_names_a_game_that_does_not_exist(service):
    result = rebuild(service, "nosuchgame")
    assert (result.exit_code, result.stderr) == (1, "Error: there is no game 'nosuchgame'\n")


def purge(service, *arguments):
    return CliRunner().invoke(main, ["purge", "--yes", *arguments, "--database-url", service.database_url])


def test_a_log_that_ends_in_the_middle_of_a_move_is_not_rebuilt_from_and_can_be_purged(service, sql):
    table = service.create(3)
    table.play(6)
    tamper(sql, table, f"DELETE FROM events WHERE seq >= {FIRST_SCORE - 1}")
    tamper(sql, table, "DELETE FROM games WHERE true")
    result = rebuild(service, table.id)
    assert result.exit_code == 1 and "ends in the middle of a move" in result.stderr
    assert purge(service, table.id).stdout == "Games deleted: 1.\n"
    assert "there is no game" in purge(service, table.id).stderr


def test_a_running_game_whose_row_says_finished_is_not_purged(service, sql, doomed):
    doomed.append(table := service.create(3))
    tamper(sql, table, "UPDATE games SET status = 'finished', active_at = '2001-01-01' WHERE true")
    assert "is not over" in purge(service, table.id).stderr
    assert purge(service, "--older-than", "3650").stdout == "Games deleted: 0.\n"


@pytest.mark.parametrize(
    "statement",
    [
        f"DELETE FROM events WHERE seq = {LAST}",
        "DELETE FROM events WHERE true",
        "UPDATE events SET body = 'garbage' WHERE seq = 8",
        f"UPDATE events SET body = replace(body, 'game_finished', 'trick_won') WHERE seq = {LAST}",
        "UPDATE events SET body = replace(body, 'seat\":', 'seat\":9') WHERE type = 'bid_placed'",
        "UPDATE games SET hash = sha256(hash) WHERE true",
    ],
)
def test_a_game_that_cannot_be_loaded_is_called_damaged(service, sql, finished, statement):
    async def load():
        async with open_database(service.database_url, 1) as database:
            cache = Cache(database, 1)
            await cache.at(await cache.head(finished.id))

    tamper(sql, finished, statement)
    with pytest.raises(GameDamaged):
        asyncio.run(load())


def test_a_damaged_game_hides_no_other_from_the_list(start_service):
    service = start_service()
    damaged, sound = (service.create(3, visibility="public") for _ in range(2))
    with psycopg.connect(service.database_url, autocommit=True) as sql:
        tamper(sql, damaged, "UPDATE events SET body = 'x' WHERE seq = 1")
    assert [game["id"] for game in service.http.get("/v1/games").json()["games"]] == [sound.id]
    assert [line["game"] for line in service.log() if line["event"] == "game_damaged"] == [damaged.id]
