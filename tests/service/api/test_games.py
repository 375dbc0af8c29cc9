import csv
import io
from decimal import Decimal

import msgspec
import pytest

from raspisnoy_domain import Event, Rules, fold
from raspisnoy_projections.view.table import view
from tests.service.checks import problem
from tests.serving import SHORT, Service, eventually


def test_a_full_game_goes_on_from_the_same_move_after_the_service_is_killed(tmp_path):
    with Service(None, tmp_path, "--data-dir", tmp_path / "data") as service:
        table = service.create(4, stake="0.10")
        table.play(560)
        before = [table.view(seat) | {"now": None} for seat in range(4)]
        service.kill()
        service.start()
        assert [table.view(seat) | {"now": None} for seat in range(4)] == before

        end = table.play()
        scores = table.read("/scores")
    assert (end["status"], end["move"], end["round"], end["turn"]) == ("finished", 1120, None, None)
    assert len(scores["rounds"]) == len(scores["schedule"]) == 36
    assert scores["totals"] == [seat["total"] for seat in end["seats"]]
    assert scores["rounds"][-1] == end["last_round"]
    assert scores["result"] == end["result"]
    assert sum(map(Decimal, end["result"]["settlement"])) == 0


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_the_state_folded_from_the_stored_log_equals_the_live_one(service, other_service, sql, players):
    table = service.create(players, rules={"max_cards": 2, "specials": ["blind", "misere"]})
    while table.play(17, seed=players)["turn"] is not None:
        rows = sql.execute("SELECT body, hash FROM events WHERE game_id = %s ORDER BY seq", [table.id])
        log = [
            msgspec.convert(msgspec.json.decode(body) | {"hash": hash.hex()}, Event) for body, hash in rows
        ]
        live = table.view(1)
        folded = view(fold(log), 1, [seat["name"] for seat in live["seats"]], now=live["now"])
        assert msgspec.json.decode(msgspec.json.encode(folded)) == live
        assert table.on(other_service).view(1) | {"now": None} == live | {"now": None}


def test_a_game_waits_until_no_seat_is_open(service):
    table = service.create([{"name": "Аня"}, {}, {"bot": "random"}, {}])
    waiting = table.view(0)
    assert [token is not None for token in table.tokens] == [True, False, False, False]
    assert (waiting["status"], waiting["round"], waiting["turn"], waiting["legal"]) == (
        "waiting",
        None,
        None,
        [],
    )
    assert [seat["open"] for seat in waiting["seats"]] == [False, True, False, True]
    problem(table.send(0, {"type": "bid", "move": 1, "tricks": 0}), 409, "game_not_running")

    assert table.join("Борис", entropy="c0ffee").json()["seat"] == 1
    assert table.join("Глеб").json()["seat"] == 3
    assert table.view()["status"] == "running"
    seated = [
        (e["seat"], e["by"], e["bot"], e["entropy"]) for e in table.events() if e["type"] == "seat_taken"
    ]
    assert seated == [
        (0, "creator", None, ""), (2, "bot", "random", ""), (1, "invite", None, "c0ffee"), (3, "invite", None, ""),
    ]  # fmt: skip


def test_one_player_too_many_is_told_that_the_table_is_full(service):
    problem(service.create(6).join("Седьмой"), 409, "table_full")


def test_a_view_spells_out_every_house_option(service):
    rules = service.create(5, rules={"special_multiplier": 2.0, "max_passes_in_a_row": None}).view()["rules"]
    assert set(rules) == set(Rules.__struct_fields__)
    assert (rules["max_cards"], repr(rules["special_multiplier"]), rules["max_passes_in_a_row"]) == (
        7,
        "2",
        None,
    )


def test_a_practice_seed_repeats_the_deals_and_says_so(service):
    first, second, other = (service.create(3, practice_seed=seed) for seed in ("урок", "урок", ""))
    assert first.view(0)["seats"] == second.view(0)["seats"]
    assert first.view()["commitment"] == second.view()["commitment"] != other.view()["commitment"]
    says = [other.created, other.view(), other.read("/scores"), other.events()[0]]
    assert [reply["practice"] for reply in says] == [True] * 4
    assert service.create(3).view()["commitment"] != service.create(3).view()["commitment"]


def test_scores_come_as_csv_and_in_russian(service):
    table = service.create(3, rules=SHORT)
    table.play()
    sheet = table.get("/scores", format="csv")
    assert sheet.headers["content-type"].startswith("text/csv")
    assert "Борис" in " ".join(next(csv.reader(io.StringIO(sheet.text))))
    russian = table.request(
        "GET", "/scores", table.watch, headers={"Accept-Language": "ru-RU,en;q=0.8"}
    ).json()
    assert russian["rounds"][0]["lines"][0]["explanation"].startswith(("Заказ", "Пас"))


def test_the_host_abandons_a_game_and_may_say_so_twice(service):
    table = service.create(3)
    move = table.next_move()
    for _ in range(2):
        ended = table.request("POST", "/abandon", table.host).json()
        assert (ended["status"], ended["round"], ended["turn"], ended["result"]) == (
            "abandoned",
            None,
            None,
            None,
        )
    [event] = [event for event in table.events() if event["type"] == "game_abandoned"]
    assert len(event["seed"]) == 64
    problem(table.send(*move), 409, "game_not_running")


def test_a_finished_game_cannot_be_abandoned(service):
    table = service.create([{"bot": "random"}] * 3, rules=SHORT)
    eventually(lambda: table.view()["status"] == "finished")
    problem(table.request("POST", "/abandon", table.host), 409, "game_not_running")


def test_the_list_pages_through_public_games_only(start_service):
    service = start_service()
    service.create(3)
    running = [service.create(3, visibility="public").id for _ in range(5)]
    waiting = service.create([{"name": "a:b"}, {"bot": "normal"}, {}], visibility="public", stake="1")

    pages, cursor = [], ""
    while cursor is not None:
        page = service.http.get(
            "/v1/games", params={"status": "running", "cursor": cursor, "limit": 2}
        ).json()
        pages.append([game["id"] for game in page["games"]])
        cursor = page["cursor"]
    assert pages == [running[:2:-1], running[2:0:-1], running[:1]]

    newest, *older = service.http.get("/v1/games?status=&cursor=").json()["games"]
    assert len(older) == 5
    assert (newest["id"], newest["open_seats"], newest["stake"]) == (waiting.id, 1, "1")
    assert (newest["names"], newest["bots"]) == (["a:b", None, None], [None, "normal", None])


def test_the_referee_needs_no_game_and_no_token(service):
    question = {"type": "score", "kind": "blind", "cards": 9, "bid": 2, "taken": 3}
    assert service.http.post("/v1/rulings", json=question).json()["answer"] == 4.5
    refusal = problem(service.http.post("/v1/rulings", json=question | {"taken": 10}), 400, "invalid_request")
    assert refusal["field"] == "taken"
