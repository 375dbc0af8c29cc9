"""The expert at a served table, and the routes that share its search."""

import fcntl
import shutil
from importlib import import_module

import psutil

from raspisnoy_projections.bots import kernel_cache
from tests.service.checks import sound
from tests.serving import eventually

EXPERT, ANYA = {"bot": "expert"}, {"name": "Аня"}
ONE_ROUND = {"schedule": [{"kind": "simple", "cards": 3}]}

COMPILING_SECONDS = 300


def over(table):
    return eventually(lambda: table.view()["status"] == "finished", COMPILING_SECONDS)


def on_turn(table, seat=0):
    eventually(lambda: table.view()["turn"] in (seat, None), COMPILING_SECONDS)
    return table.view(seat)


def has_the_compiler(process):
    return any("llvmlite" in each.path for each in process.memory_maps())


def test_experts_play_the_same_sound_game_twice_and_no_worker_loads_the_compiler(start_service):
    service = start_service()
    tables = [service.create([EXPERT] * 3, rules=ONE_ROUND, practice_seed="x") for _ in range(2)]
    assert all(over(table) for table in tables)
    first, second = ([(it.get("card"), it.get("tricks")) for it in table.events()] for table in tables)
    assert first == second and not [line for line in service.log() if line["level"] == "error"]
    sound(tables[0])
    processes = psutil.Process(service.process.pid)
    loaded = [each for each in (processes, *processes.children(recursive=True)) if has_the_compiler(each)]
    assert [each.cmdline()[-2] for each in loaded] == ["raspisnoy_service.engine.jobs"]


def test_on_a_fresh_install_the_expert_says_that_it_is_getting_ready(start_service, tmp_path, monkeypatch):
    """The test stands in for another process that compiles: it holds the lock, and then leaves the result."""
    import_module("raspisnoy_projections.bots.search")
    fresh = tmp_path / "cache" / kernel_cache.folder().name
    fresh.mkdir(parents=True)
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(fresh.parent))
    service = start_service()
    with (fresh / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        table = service.create([EXPERT] * 2, rules=ONE_ROUND)
        eventually(lambda: any(line["event"] == "expert_getting_ready" for line in service.log()))
        assert over(service.create([{"bot": "normal"}] * 2, rules=ONE_ROUND))
        assert (table.view()["getting_ready"], table.view()["move"]) == (True, 0)
        shutil.copytree(kernel_cache.folder(), fresh, dirs_exist_ok=True)
    assert over(table) and not table.view()["getting_ready"]


def test_a_person_does_not_wait_for_an_expert_that_cannot_think(start_service, tmp_path, monkeypatch):
    fresh = tmp_path / "cache" / kernel_cache.folder().name
    fresh.mkdir(parents=True)
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(fresh.parent))
    service = start_service()
    with (fresh / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        table = service.create([ANYA, EXPERT], rules=ONE_ROUND, practice_seed="x")
        while (seen := on_turn(table))["seats"][1]["bid"] is None:
            assert table.send(0, seen["legal"][0]).status_code == 200
    late = next(line for line in service.log() if line["event"] == "expert_too_late")
    [bid] = [each for each in table.events() if each["type"] == "bid_placed" and each["seat"] == 1]
    assert (late["game"], late["move"], bid["by"]) == (table.id, bid["move"], "bot")


def test_a_player_follows_hints_against_an_expert_and_reads_the_review(service, other_service):
    table = service.create([ANYA, EXPERT], rules=ONE_ROUND)
    assert table.get("/review", round=1).status_code == 404
    while (seen := on_turn(table))["legal"]:
        hint = table.read("/hint", table.tokens[0])
        assert sorted(str(option["command"]) for option in hint["options"]) == sorted(map(str, seen["legal"]))
        assert table.send(0, hint["best"]).status_code == 200
    assert table.get("/hint", table.tokens[0]).json()["code"] == "game_not_running"
    review = table.read("/review", round=1)
    assert review == table.on(other_service).read("/review", table.tokens[0], round=1)
    assert {move["seat"] for move in review["moves"]} == {0, 1}
    assert [table.get("/review", round=number).status_code for number in (0, 2, "x")] == [404, 404, 400]


def test_a_hint_is_refused_where_another_person_plays_unless_it_is_practice(service):
    table = service.create(3)
    assert table.get("/hint", table.tokens[table.view()["turn"]]).status_code == 403
    practice = service.create(3, practice_seed="x")
    turn = practice.view()["turn"]
    assert practice.get("/hint", practice.tokens[turn]).status_code == 200
    assert practice.get("/hint", practice.tokens[turn - 1]).json()["code"] == "not_your_turn"
    assert [practice.get("/hint", token).status_code for token in (practice.host, practice.watch)] == [
        403
    ] * 2


def test_a_game_with_real_cards_has_no_review_and_no_hint(service):
    table = service.create(2, cards="real", rounds=[{"bids": [0, 0], "taken": [1, 0]}])
    assert table.get("/review", round=1).status_code == 404
    assert table.get("/hint", table.tokens[0]).status_code == 403
