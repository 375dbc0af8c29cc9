import secrets
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from tests.receivers import LOOPBACK, Receiver
from tests.service.checks import problem
from tests.serving import SHORT, eventually, shift_clock

TERMS = {"seats": [{"name": "Аня"}, {}, {}]}


@pytest.fixture
def key():
    return {"Idempotency-Key": secrets.token_hex(16)}


def test_the_same_key_and_body_give_the_same_game_on_any_process(service, other_service, key):
    first = service.http.post("/v1/games", json=TERMS, headers=key)
    again = other_service.http.post(
        "/v1/games", content='{ "seats": [{"name": "\\u0410ня"}, {}, {}] }', headers=key
    )
    assert (again.status_code, again.json()) == (201, first.json())
    problem(service.http.post("/v1/games", json=TERMS | {"stake": "1"}, headers=key), 422, "key_reused")


def test_a_key_belongs_to_its_route_and_token(service, key):
    tables = [service.create(TERMS["seats"]) for _ in range(2)]
    joined = [
        table.request("POST", "/seats", table.invite, json={"name": "Борис"}, headers=key) for table in tables
    ]
    assert joined[0].json()["token"] != joined[1].json()["token"]
    created = [service.request("POST", "/v1/games", token, json=TERMS, headers=key) for token in ("a", "b")]
    assert created[0].json()["id"] != created[1].json()["id"]


def test_a_repeated_join_is_recognised_before_the_table_is_found_full(service, key):
    table = service.create([{"name": "a"}, {"name": "b"}, {}])
    first, again, other = (
        table.request("POST", "/seats", table.invite, json={"name": name}, headers=key)
        for name in ("c", "c", "d")
    )
    assert (again.status_code, again.json()) == (201, first.json())
    problem(other, 422, "key_reused")


@pytest.mark.parametrize("route", ["create", "join", "join the last seat", "adjust"])
def test_twins_that_race_over_two_processes_act_once(service, other_service, key, route):
    table = service.create([{"name": "a"}, {"name": "b"}, {}] + [{}] * (route == "join"), rules=SHORT)
    if route == "adjust":
        table.join("c")
        table.play(6)
    path, token, body = {
        "create": ("/v1/games", None, TERMS),
        "adjust": (
            f"{table.path}/adjustments",
            table.host,
            {"round": 1, "seat": 0, "points": 1, "reason": "r"},
        ),
    }.get(route, (f"{table.path}/seats", table.invite, {"name": "c"}))

    def send(twin):
        return (service, other_service)[twin % 2].request("POST", path, token, json=body, headers=key)

    with ThreadPoolExecutor(12) as pool:
        replies = list(pool.map(send, range(12)))
    assert len({(reply.status_code, reply.text) for reply in replies}) == 1
    assert replies[0].status_code == 201
    made = [
        event for event in table.events() if event.get("by") == "invite" or event["type"] == "score_adjusted"
    ]
    assert len(made) == {"create": 0, "adjust": 2}.get(route, 1)


def test_a_refusal_does_not_use_up_its_key(service, key):
    table = service.create(3)
    body = {"round": 1, "seat": 0, "points": 1, "reason": "r"}
    problem(
        table.request("POST", "/adjustments", table.host, json=body, headers=key), 422, "round_not_scored"
    )
    table.play(6)
    assert table.request("POST", "/adjustments", table.host, json=body, headers=key).status_code == 201


def test_after_24_hours_a_key_is_new_again(service, sql, key):
    first = service.http.post("/v1/games", json=TERMS, headers=key).json()["id"]
    [(hours,)] = sql.execute(
        "SELECT round(extract(epoch FROM expires_at - now()) / 3600) FROM receipts WHERE game_id = %s",
        [first],
    )
    assert hours == 24
    sql.execute("UPDATE receipts SET expires_at = '2000-01-01' WHERE game_id = %s", [first])
    assert service.http.post("/v1/games", json=TERMS, headers=key).json()["id"] != first


def test_a_twin_acts_once_though_the_databases_clock_jumps_between_the_two(start_service, monkeypatch, key):
    """The second has found no receipt, and waits for a lock. Then the first one's appears, and looks expired."""
    shift_clock(monkeypatch, "-2d")  # so that it is the database's clock that is ahead
    service = start_service(**LOOPBACK)
    table = service.create(2)
    with (
        Receiver() as receiver,
        psycopg.connect(service.database_url) as sql,
        ThreadPoolExecutor() as threads,
    ):
        for locked, path, token, body in [
            ("events", "/v1/games", None, TERMS),
            ("club_events", "/v1/clubs", None, {"name": "Дача"}),
            ("webhooks", f"/v1/games/{table.id}/webhooks", table.host, {"url": receiver.inbox().url}),
        ]:
            headers = key | ({"Authorization": f"Bearer {token}"} if token else {})
            first = service.http.post(path, json=body, headers=headers)
            [receipt] = sql.execute("DELETE FROM receipts RETURNING fingerprint, game_id, request, reply")
            sql.commit()
            sql.execute(f"LOCK {locked} IN EXCLUSIVE MODE")
            second = threads.submit(service.http.post, path, json=body, headers=headers)
            waiting = "SELECT FROM pg_locks WHERE NOT granted AND relation = %s::regclass"
            eventually(lambda: sql.execute(waiting, [locked]).rowcount)  # noqa: B023
            sql.execute("INSERT INTO receipts VALUES (%s, %s, %s, %s, now() - interval '1 hour')", receipt)
            sql.commit()
            assert (second.result().status_code, second.result().json()) == (201, first.json())
            sql.execute("DELETE FROM receipts")
            sql.commit()


def test_a_key_lasts_24_hours_by_the_later_of_the_two_clocks(start_service, monkeypatch, key):
    shift_clock(monkeypatch, "+2d")
    service = start_service()
    service.http.post("/v1/games", json=TERMS, headers=key)
    with psycopg.connect(service.database_url) as sql:
        [(hours,)] = sql.execute("SELECT round(extract(epoch FROM expires_at - now()) / 3600) FROM receipts")
    assert hours == 72


@pytest.mark.parametrize("length", [0, 31, 129])
def test_a_key_has_32_to_128_characters(service, length):
    reply = service.http.post("/v1/games", json=TERMS, headers={"Idempotency-Key": "k" * length})
    assert problem(reply, 400, "invalid_request")["field"] == "Idempotency-Key"


@pytest.mark.parametrize(("bare", "quoted"), [("", ""), ('a"b\\c', 'a\\"b\\\\c'), ("k" * 96, "k" * 96)])
def test_a_key_in_quotes_is_the_same_key(service, bare, quoted):
    drawn = secrets.token_hex(16)
    first, again = (
        service.http.post("/v1/games", json=TERMS, headers={"Idempotency-Key": key})
        for key in (f'"{drawn}{quoted}"', drawn + bare)
    )
    assert (again.status_code, again.json()) == (201, first.json())
