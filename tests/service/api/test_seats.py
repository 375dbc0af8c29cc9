"""Running a table."""

import psycopg

from tests.service.checks import problem
from tests.serving import SHORT, eventually


def seat_bot(table, seat, token, level="normal"):
    return table.request("PUT", f"/seats/{seat}/bot", token, json={"bot": level})


def test_a_seat_lets_a_bot_play_and_takes_the_seat_back(service):
    table = service.create(3)
    seat = table.view()["turn"]
    for _ in range(2):
        assert seat_bot(table, seat, table.tokens[seat]).json()["seats"][seat]["bot"] == "normal"
    assert eventually(lambda: table.view()["last_move"])["by"] == "bot"
    for _ in range(2):
        assert (
            table.request("DELETE", f"/seats/{seat}/bot", table.tokens[seat]).json()["seats"][seat]["bot"]
            is None
        )
    assert [event["bot"] for event in table.events() if event["type"] == "seat_control_changed"] == [
        "normal",
        None,
    ]
    assert table.play(3)["last_move"]["by"] == "player"


def test_the_host_fills_open_seats_with_bots_and_the_game_starts(service):
    table = service.create([{}, {"name": "Аня"}, {}])
    assert seat_bot(table, 2, table.host).json()["status"] == "waiting"
    assert seat_bot(table, 0, table.host, "random").json()["status"] == "running"
    problem(seat_bot(table, 0, table.host, "normal"), 403, "forbidden")
    problem(seat_bot(table, 3, table.host), 404, "not_found")


def test_the_host_may_replace_a_player_who_timed_out(service):
    table = service.create(3, turn_seconds=2)
    late = table.view()["turn"]
    problem(seat_bot(table, (late + 2) % 3, table.host), 403, "forbidden")
    eventually(lambda: table.view()["move"])
    replaced = seat_bot(table, late, table.host).json()
    assert (replaced["seats"][late]["bot"], replaced["seats"][late]["hand"]) == ("normal", None)
    table.request("POST", "/abandon", table.host)


def test_the_host_may_replace_a_player_who_keeps_the_table_waiting_two_minutes(start_service):
    service = start_service()
    table = service.create(3)
    slow = table.view()["turn"]

    def replaced(seat, waited):
        with psycopg.connect(service.database_url) as sql:
            sql.execute("UPDATE pulse SET up_since = now() - interval '1 day'")
            sql.execute("UPDATE games SET turn_at = now() - %s * interval '1 second'", [waited])
        return seat_bot(table, seat, table.host).status_code == 200

    assert not replaced(slow, 100)
    assert not replaced((slow + 1) % 3, 121)
    eventually(lambda: replaced(slow, 121))


def test_handing_over_has_a_limit_but_taking_back_has_none(service):
    table = service.create([{"name": "Аня"}, {}, {}])
    for number in range(200):
        assert seat_bot(table, 0, table.tokens[0], ("random", "normal")[number % 2]).status_code == 200
    problem(seat_bot(table, 0, table.tokens[0], "random"), 422, "too_many_handovers")
    assert table.request("DELETE", "/seats/0/bot", table.tokens[0]).status_code == 200


def test_an_erased_name_is_gone_everywhere(service, other_service, sql):
    table = service.create(
        [{"name": "Стираемая"}, {"name": "b"}, {"name": "c"}], rules=SHORT, visibility="public"
    )
    there = table.on(other_service)
    there.play(7)
    assert table.request("DELETE", "/seats/0/name", table.tokens[0]).json()["seats"][0]["name"] is None
    assert there.send(*table.next_move()).json()["view"]["seats"][0]["name"] is None
    for path in (
        "",
        "/scores",
        "/scores?format=csv",
        "/scores/1/0",
        "/replay/1",
        "/events",
        "/export",
        "/seal",
    ):
        reply = there.request("GET", path, None)
        assert (reply.status_code, "Стираемая" in reply.text) == (200, False)
    assert "Стираемая" not in service.http.get("/v1/games").text
    assert sql.execute("SELECT name FROM names WHERE game_id = %s ORDER BY seat", [table.id]).fetchall() == [
        ("b",),
        ("c",),
    ]


def test_a_replaced_token_stops_working_on_every_process(service, other_service):
    table = service.create([{}, {}, {}])
    there = table.on(other_service)
    assert there.join("a").status_code == 201
    new = table.request("POST", "/tokens", table.host, json={"kind": "invite"}).json()["token"]
    problem(there.join("b"), 404, "not_found")
    there.invite = new
    assert there.join("b").json()["seat"] == 1
    assert there.get().status_code == 200
    problem(table.request("POST", "/tokens", table.host, json={"kind": "host"}), 400, "invalid_request")
