"""Bots' turns, timers and idle games."""

import json
import time
from bisect import bisect_left
from contextlib import ExitStack
from datetime import datetime, timedelta
from itertools import pairwise
from statistics import median

import psycopg
import pytest

from raspisnoy_domain import decide, evolve, new_game
from raspisnoy_domain.log.events import command_of
from raspisnoy_projections.bots import choose
from raspisnoy_projections.view.table import view
from tests.databases import new_database
from tests.ops.test_backup import load, taken
from tests.serving import SHORT, Service, eventually


def moment(text):
    return datetime.fromisoformat(text)


def moves_in(table):
    return [event for event in table.events() if "move" in event]


def test_bots_finish_a_game_by_themselves(service):
    table = service.create([{"bot": "normal"}, {"bot": "random"}] * 2, rules={"max_cards": 2})
    eventually(lambda: table.view()["status"] == "finished", 90)
    assert [(event["move"], event["by"]) for event in moves_in(table)] == [(n, "bot") for n in range(1, 225)]


def test_bots_wait_for_a_player(service):
    table = service.create([{"name": "Аня"}, {"bot": "normal"}, {"bot": "random"}], rules=SHORT)
    while (seen := eventually(lambda: (v := table.view(0))["turn"] in (0, None) and v))["legal"]:
        assert table.send(0, seen["legal"][0]).status_code == 200
    assert {(event["seat"], event["by"]) for event in moves_in(table)} == {
        (0, "player"),
        (1, "bot"),
        (2, "bot"),
    }


def test_bots_go_on_after_a_restart(start_service):
    service = start_service()
    tables = [service.create([{"bot": "random"}] * 3 + [{}], rules=SHORT) for _ in range(2)]
    with psycopg.connect(service.database_url, autocommit=True) as sql:
        # Until the restart no move can be stored, so the bots cannot finish first.
        sql.execute("ALTER TABLE games ADD CONSTRAINT held CHECK (move = 0)")
        for table in tables:
            assert table.request("PUT", "/seats/3/bot", table.host, json={"bot": "random"}).is_success
        service.kill()
        assert sql.execute("SELECT count(*) FROM games WHERE status = 'running'").fetchone() > (0,)
        sql.execute("ALTER TABLE games DROP CONSTRAINT held")
    service.start()
    eventually(lambda: all(table.view()["status"] == "finished" for table in tables), 90)


def test_when_time_runs_out_the_normal_bots_move_is_made_once_by_one_of_two_processes(service, other_service):
    table = service.create(3, turn_seconds=1, practice_seed="slow")
    start = table.on(other_service).view()
    assert moment(start["deadline"]) - moment(start["now"]) <= timedelta(seconds=1)
    eventually(lambda: table.view()["move"] >= 3)
    table.request("POST", "/abandon", table.host)

    game, began = new_game(3, "slow"), table.events()[0]["at"]
    for made in moves_in(table):
        events = decide(game, game.turn, choose("normal", view(game, game.turn), game.round.tricks))
        assert (made["move"], made["seat"], made["by"]) == (game.move + 1, game.turn, "timeout")
        assert made.get("tricks") == getattr(command_of(events[0]), "tricks", None)
        assert moment(made["at"]) - moment(began) >= timedelta(seconds=0.99)
        began = made["at"]
        for event in events:
            game = evolve(game, event)


def test_a_move_starts_a_new_deadline_and_nothing_else_does(service, other_service):
    table = service.create(3, turn_seconds=3600)
    table.play(6)
    before = table.view()
    idle = (before["turn"] + 1) % 3
    table.request(
        "POST", "/adjustments", table.host, json={"round": 1, "seat": 0, "points": 1, "reason": "r"}
    )
    table.request("PUT", f"/seats/{idle}/bot", table.tokens[idle], json={"bot": "random"})
    table.request("DELETE", f"/seats/{idle}/bot", table.tokens[idle])
    after = table.on(other_service).view()
    assert (after["seq"], after["deadline"]) == (before["seq"] + 3, before["deadline"])
    moved = table.play(1)
    assert moment(moved["deadline"]) == moment(moved["now"]) + timedelta(hours=1)
    assert service.create(3).view()["deadline"] is None


def test_after_an_outage_the_player_gets_a_fresh_turn(start_service):
    service = start_service()
    table = service.create(3, turn_seconds=600)
    service.kill()
    with psycopg.connect(service.database_url) as sql:
        sql.execute(
            "UPDATE pulse SET beat_at = beat_at - interval '1 hour', up_since = up_since - interval '1 hour'"
        )
        sql.execute(
            "UPDATE games SET turn_at = now() - interval '1 hour', due_at = now() - interval '50 minutes'"
        )
    service.start()
    time.sleep(1)  # several ticks of the clock, in which nothing must happen
    back = table.view()
    assert back["move"] == 0
    assert timedelta(minutes=9) < moment(back["deadline"]) - moment(back["now"]) <= timedelta(minutes=10)


def test_a_game_idle_for_30_days_is_abandoned(start_service):
    service = start_service()
    tables = {days: service.create(seats) for days, seats in ((29, 3), (30, 3), (31, [{}] * 3))}
    service.stop()
    with psycopg.connect(service.database_url) as sql:
        for days, table in tables.items():
            sql.execute(
                "UPDATE games SET created_at = now() - interval '1 year', active_at = now() - %s WHERE game_id = %s",
                [timedelta(days=days), table.id],
            )
    service.start()
    eventually(lambda: tables[30].view()["status"] == tables[31].view()["status"] == "abandoned")
    assert tables[29].view()["status"] == "running"


@pytest.mark.parametrize("absence", ["stopped", "restored"])
def test_idle_days_count_only_time_served(start_service, postgres_url, absence):
    service = start_service()
    tables = {days: service.create(3, turn_seconds=600) for days in (41, 69, 71)}
    service.stop()
    with psycopg.connect(service.database_url) as sql:
        sql.execute("UPDATE pulse SET beat_at = now() - interval '40 days'")
        for days, table in tables.items():
            sql.execute(
                "UPDATE games SET created_at = now() - %(ago)s, active_at = now() - %(ago)s WHERE game_id = %(id)s",
                {"ago": timedelta(days=days), "id": table.id},
            )
    with ExitStack() as stack:
        if absence == "restored":
            url = stack.enter_context(new_database(postgres_url))
            load(url, taken(service.database_url))
            service = stack.enter_context(Service(url, service.log_file.parent))
        else:
            service.start()
        tables = {days: table.on(service) for days, table in tables.items()}
        # A timer's move shows that the chores, which come first, have been done.
        timed = service.create(3, turn_seconds=1)
        eventually(lambda: timed.view()["move"])
        if absence == "stopped":
            eventually(lambda: tables.pop(71) if tables[71].view()["status"] == "abandoned" else None)
        assert {table.view()["status"] for table in tables.values()} == {"running"}


def test_a_persons_bots_and_timer_go_before_any_number_of_tables_of_bots(start_service):
    service = start_service()
    for _ in range(200):
        service.create([{"bot": "random"}] * 3)
    table = service.create([{"name": "Аня"}] + [{"bot": "random"}] * 5, rules=SHORT, turn_seconds=1)
    eventually(lambda: table.view()["paused"])  # after her second timeout only bots are left
    with psycopg.connect(service.database_url) as sql:
        events = sql.execute("SELECT game_id, body FROM events WHERE move > 0").fetchall()
    others = sorted(json.loads(body)["at"] for game_id, body in events if game_id != table.id)
    own = moves_in(table)
    waits = [
        bisect_left(others, made["at"]) - bisect_left(others, before["at"])
        for before, made in pairwise(own)
        if made["by"] == "bot"
    ]
    # In one queue, each of its bots would wait for a move at each of the other tables.
    assert others[-1] > own[0]["at"] and median(waits) < 20
