"""Seats in format 2: choosing, freeing, renaming, open tables, absent players and the rematch."""

from concurrent.futures import ThreadPoolExecutor

import psycopg

from tests.service.checks import problem, sound
from tests.serving import SHORT, Table, eventually

WAITING = [{"name": "Аня"}, {}, {"bot": "random"}, {}]


def rematch(table, who="host"):
    made = table.request("POST", "/rematch", table.token(who)).raise_for_status().json()
    return Table(table.service, table.created | made)


def test_a_seat_can_be_chosen(service):
    table = service.create(WAITING)
    assert table.join("Глеб", seat=3).json()["seat"] == 3
    problem(table.join("Даша", seat=3), 409, "seat_taken")
    assert problem(table.join("Даша", seat=4), 400, "invalid_request")["field"] == "seat"
    table.join("Борис")
    problem(table.join("Даша", seat=1), 409, "seat_taken")
    problem(table.join("Даша"), 409, "table_full")


def test_a_freed_seat_loses_its_name_and_token_and_can_be_taken_again(service, other_service):
    table = service.create(WAITING, rules=SHORT)
    old = table.tokens[0]
    left = table.request("DELETE", "/seats/0", old).json()
    assert (left["you"], left["seats"][0]["open"], left["seats"][0]["name"]) == (None, True, None)
    problem(table.on(other_service).get("", old), 404, "not_found")
    assert table.request("DELETE", "/seats/2", table.host).json()["seats"][2]["bot"] is None
    for name in "АБВГ":
        table.join(name).raise_for_status()
    problem(table.request("DELETE", "/seats/0", table.host), 409, "game_started")
    table.play()
    assert sound(table)["names"] == list("АБВГ")


def test_a_name_is_corrected_by_one_event_that_does_not_hold_it(service):
    table = service.create(3)
    for _ in range(2):
        renamed = table.request("PUT", "/seats/1/name", table.tokens[1], json={"name": "Боря"})
        assert renamed.json()["seats"][1]["name"] == "Боря"
    assert [event["type"] for event in table.events()].count("seat_renamed") == 1
    assert "Бор" not in table.get("/events").text


def test_a_name_needs_a_visible_character(service):
    blank = "\u200b \u3164"
    table = service.create(WAITING)
    for reply, field in [
        (table.join(blank), "name"),
        (table.request("PUT", "/seats/0/name", table.tokens[0], json={"name": blank}), "name"),
        (service.http.post("/v1/games", json={"seats": [{}, {"name": blank}]}), "seats[1].name"),
    ]:
        assert problem(reply, 400, "invalid_request")["field"] == field


def test_anybody_may_sit_at_an_open_table_and_at_no_other(service):
    closed, open_ = (service.create(WAITING, visibility="public", join=join) for join in ("invite", "open"))
    problem(closed.request("POST", "/seats", None, json={"name": "Глеб"}), 401, "unauthorized")
    token = open_.request("POST", "/seats", None, json={"name": "Глеб"}).json()["token"]
    assert open_.read("", token)["you"] == 1
    assert open_.events()[-1]["by"] == "anybody"


def test_two_timeouts_running_hand_the_seat_to_a_bot(service):
    table = service.create([{"name": "Аня"}, {"bot": "random"}], rules={"max_cards": 3}, turn_seconds=1)
    eventually(lambda: table.view()["seats"][0]["bot"] == "normal")
    events = table.events()
    missed = [event for event in events if event.get("by") == "timeout"]
    assert [event["type"] == "seat_control_changed" for event in missed] == [False, False, True]
    assert all(event["deadline"] <= event["at"] for event in missed[:2])
    table.request("POST", "/abandon", table.host)
    sound(table)


def test_a_player_may_hand_a_late_seat_to_the_normal_bot(start_service, database_url):
    table = start_service().create(3, rules=SHORT)
    late = table.view()["turn"]
    other = table.tokens[(late + 1) % 3]

    def hand_over(bot):
        return table.request("PUT", f"/seats/{late}/bot", other, json={"bot": bot})

    problem(hand_over("normal"), 403, "forbidden")
    with psycopg.connect(database_url, autocommit=True) as sql:
        sql.execute("UPDATE games SET turn_at = turn_at - interval '3 minutes'")
        sql.execute("UPDATE pulse SET up_since = up_since - interval '3 minutes'")
    action = {"method": "PUT", "path": f"{table.path}/seats/{late}/bot", "body": {"bot": "normal"}}
    eventually(lambda: action in table.read("", other, actions=True)["actions"])
    problem(hand_over("random"), 403, "forbidden")
    assert hand_over("normal").json()["seats"][late]["bot"] == "normal"
    assert next(e["by"] for e in table.events() if e["type"] == "seat_control_changed") == (late + 1) % 3
    assert any("before" in note for note in table.read("/audit")["notes"]), "its log shows no such wait"


def test_a_rematch_keeps_each_seat_for_its_old_token(service):
    table = service.create([{"name": "Аня"}, {"name": "Борис"}, {"bot": "random"}], rules=SHORT)
    problem(table.request("POST", "/rematch", table.host), 409, "game_not_over")
    table.request("POST", "/abandon", table.host)
    again = rematch(table, 1)
    assert rematch(table).id == again.id == table.view()["next_game"]
    view = again.view()
    assert (view["previous_game"], view["rules"]) == (table.id, table.view()["rules"])
    assert view["commitment"] != table.view()["commitment"]
    assert [(seat["name"], seat["kept"], seat["bot"]) for seat in view["seats"]] == [
        (None, True, None),
        (None, True, None),
        (None, False, "random"),
    ]
    problem(again.join("Чужой"), 409, "table_full")

    def sit(who, **fields):
        return again.request("POST", "/seats", table.tokens[who], json={"name": "Аня", **fields})

    problem(sit(0, seat=1), 409, "seat_taken")
    assert sit(0, entropy="ab").json() == {"seat": 0, "token": table.tokens[0]}
    problem(sit(0), 409, "already_seated")
    old = table.tokens[1]
    again.request("DELETE", "/seats/1", again.host).raise_for_status()
    problem(again.get("", old), 404, "not_found")
    assert again.join("Вера").json()["seat"] == 1
    assert again.view(0)["seats"][0]["hand"]
    sound(table)
    sound(again)


def test_rematches_at_once_on_two_processes_make_one_game(service, other_service, sql):
    for _ in range(5):
        table = service.create(3)
        table.request("POST", "/abandon", table.host)
        with ThreadPoolExecutor() as pool:
            made = set(pool.map(lambda each: rematch(each).id, [table, table.on(other_service)] * 2))
        stored = sql.execute(
            "SELECT game_id FROM events WHERE seq = 1 AND body LIKE %s", [f'%"previous_game":"{table.id}"%']
        )
        assert [{id for (id,) in stored}] == [made] and len(made) == 1
