import json

import pytest

from tests.service.checks import problem
from tests.serving import SHORT, eventually

READS = ["", "/events", "/scores", "/replay/0", "/replay?round=1"]
WRITES = {
    ("POST", "/commands"): {"seat", "other"},
    ("POST", "/seats"): {"invite"},
    ("POST", "/abandon"): {"host"},
    ("POST", "/adjustments"): {"host"},
    ("POST", "/tokens"): {"host"},
    ("PUT", "/seats/0/bot"): {"seat", "other", "host"},
    ("DELETE", "/seats/0/bot"): {"seat"},
    ("DELETE", "/seats/0/name"): {"seat", "host"},
}


def tokens_of(table):
    return {"seat": table.tokens[0], "other": table.tokens[1], "host": table.host, "invite": table.invite,
            "watch": table.watch}  # fmt: skip


@pytest.mark.parametrize("path", [*READS, "/stream"])
def test_a_private_game_is_401_without_a_token_and_404_to_a_stranger(service, path):
    table, stranger = service.create(3), service.create(3)
    refusal = table.request("GET", path, None)
    problem(refusal, 401, "unauthorized")
    assert refusal.headers["www-authenticate"] == "Bearer"
    foreign = problem(table.request("GET", path, stranger.host), 404, "not_found")
    missing = problem(service.request("GET", f"/v1/games/AAAAAAAAAAA{path}", stranger.host), 404, "not_found")
    assert foreign["detail"] == missing["detail"]


@pytest.mark.parametrize("path", READS)
def test_every_token_may_watch_and_a_public_game_needs_none(service, path):
    table = service.create(3)
    assert {table.request("GET", path, token).status_code for token in tokens_of(table).values()} == {200}
    public = service.create(3, visibility="public")
    assert public.request("GET", path, None).status_code == 200
    problem(public.request("GET", path, table.watch), 401, "unauthorized")


@pytest.mark.parametrize(("method", "path"), WRITES)
def test_a_token_of_the_wrong_kind_is_forbidden_before_its_body_is_judged(service, method, path):
    table = service.create(3, visibility="public")
    problem(table.request(method, path, None, content="{"), 401, "unauthorized")
    for kind, token in tokens_of(table).items():
        assert (table.request(method, path, token, content="{").status_code == 403) == (
            kind not in WRITES[method, path]
        )


def test_a_token_in_the_query_is_no_token(service):
    table = service.create(3)
    problem(
        service.http.get(table.path, params={"token": table.host, "access_token": table.host}),
        401,
        "unauthorized",
    )


def test_only_its_seat_sees_a_hand_and_nobody_a_seed(service):
    table = service.create(4)
    table.play(9)
    for kind, token in tokens_of(table).items():
        own = {"seat": 0, "other": 1}.get(kind)
        assert [seat["hand"] is not None for seat in table.read("", token)["seats"]] == [
            s == own for s in range(4)
        ]
        deals = [event for event in table.events(token) if event["type"] == "cards_dealt"]
        assert len(deals) == 2
        for deal in deals:
            assert deal["seed"] is None
            assert [hand is not None for hand in deal["hands"]] == [seat == own for seat in range(4)]


def test_a_blind_hand_is_empty_until_the_last_bid(service):
    table = service.create(3, rules={"max_cards": 1, "specials": ["blind"]})
    assert table.play(20)["round"]["kind"] == "blind"
    assert [table.view(seat)["seats"][seat]["hand"] for seat in range(3)] == [[], [], []]
    table.play(1)
    assert len(table.view(0)["seats"][0]["hand"]) == 1


def test_the_log_has_one_line_a_request_and_no_secret(start_service):
    service = start_service()
    table = service.create(3, rules=SHORT)
    table.play(4)
    table.send(0, {"type": "play_card", "move": 5, "card": table.tokens[0]})
    service.http.get(f"/v1/games/{table.host}?token={table.watch}")
    service.http.get(f"/{table.invite}")
    last = service.http.get("/healthz").headers["x-request-id"]
    lines = eventually(lambda: service.log()[-1]["request_id"] == last and service.log())

    assert [int(line["request_id"].split("-")[1]) for line in lines] == list(range(1, 15))
    assert {key for line in lines for key in line} == {
        "event", "level", "at", "request_id", "method", "route", "game", "status", "ms", "client", "code",
    }  # fmt: skip
    assert not [token for token in tokens_of(table).values() if token in json.dumps(lines)]


def test_the_database_holds_no_token_and_no_idempotency_key(service, sql):
    key = "k" * 40
    created = service.http.post(
        "/v1/games", json={"seats": [{"name": "a"}] * 3}, headers={"Idempotency-Key": key}
    ).json()
    tables = [name for (name,) in sql.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")]
    stored = " ".join(
        row
        for name in tables
        for (row,) in sql.execute(
            f"SELECT t::text FROM {name} t WHERE t::text LIKE %s", [f"%{created['id']}%"]
        )
    )
    assert stored.count(created["id"]) > 10
    for secret in (
        key,
        created["host_token"],
        created["invite_token"],
        created["watch_token"],
        *created["seat_tokens"],
    ):
        assert secret not in stored
        assert secret.encode().hex() not in stored


def test_creating_needs_a_key_where_the_operator_set_some(start_service):
    service = start_service(create_keys="first, second")
    terms = {"seats": [{}, {}, {}]}
    for token in (None, "third", "first, second"):
        problem(service.request("POST", "/v1/games", token, json=terms), 401, "unauthorized")
    assert service.request("POST", "/v1/games", "second", json=terms).status_code == 201


def test_a_page_on_any_origin_may_call_the_api_and_read_its_errors(service):
    origin = {"Origin": "https://club.example"}
    preflight = service.http.options(
        "/v1/games/x/commands", headers=origin | {"Access-Control-Request-Method": "POST"}
    )
    assert (preflight.status_code, preflight.headers["access-control-allow-origin"]) == (204, "*")
    assert "POST" in preflight.headers["access-control-allow-methods"]
    assert {"authorization", "idempotency-key", "last-event-id"} < set(
        preflight.headers["access-control-allow-headers"].split(", ")
    )
    error = service.http.get("/nowhere", headers=origin)
    assert error.headers["access-control-allow-origin"] == "*"
    assert "retry-after" in error.headers["access-control-expose-headers"]


def test_the_operator_can_name_the_origins(start_service):
    service = start_service(cors_origins="https://club.example")
    for origin, allowed in (
        ("https://club.example", "https://club.example"),
        ("https://other.example", None),
    ):
        assert (
            service.http.get("/healthz", headers={"Origin": origin}).headers.get(
                "access-control-allow-origin"
            )
            == allowed
        )
