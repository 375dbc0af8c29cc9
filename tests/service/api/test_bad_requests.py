import json
import re
import socket

import pytest
from msgspec.inspect import type_info

from raspisnoy_domain.words import phrase
from raspisnoy_service.api.contract import contracts
from tests.api_spec.recording import APP
from tests.service.checks import problem
from tests.serving import raspisnoy, server_sent

SEATS = [{"name": "a"}, {}, {}]
RUSSIAN = {"Accept-Language": "ru"}


def english_words(detail):
    """Those outside quoted names and values, JSON's own aside."""
    words = re.findall(r"[A-Za-z]{2,}", re.sub(r'`[^`]*`|"[^"]*"', "", detail))
    return [word for word in words if word not in ("JSON", "UTF", "API", "null", "true", "false")]


@pytest.mark.parametrize(
    ("terms", "field"),
    [
        ({"seats": [{}]}, "seats"),
        ({"seats": [{}] * 7}, "seats"),
        ({"seats": [{"name": ""}, {}, {}]}, "seats[0].name"),
        ({"seats": [{}, {"name": "я" * 41}, {}]}, "seats[1].name"),
        ({"seats": [{"name": "a\0"}, {}, {}]}, "seats[0].name"),
        ({"seats": [{"name": "a", "bot": "normal"}, {}, {}]}, "seats[0].name"),
        ({"seats": [{"bot": "clever"}, {}, {}]}, "seats[0].bot"),
        ({"colour": "red"}, "colour"),
        ({"rules": {"jokers": 2}}, "rules.jokers"),
        ({"rules": {"max_cards": "2"}}, "rules.max_cards"),
        ({"seats": [{}] * 6, "rules": {"max_cards": 7}}, "rules.max_cards"),
        ({"rules": {"specials": ["blind", "blind"]}}, "rules.specials"),
        ({"rules": {"special_multiplier": 3}}, "rules.special_multiplier"),
        ({"rules": {"double_all_tricks": 1}}, "rules.double_all_tricks"),
        ({"rules": {"clean_misere_bonus": 501}}, "rules.clean_misere_bonus"),
        *(({"stake": stake}, "stake") for stake in (0.1, "-1", "1e9", "NaN", "1\n", "١", "1" * 30)),
        ({"stake": "1", "practice_seed": "s"}, "practice_seed"),
        *(({"turn_seconds": seconds}, "turn_seconds") for seconds in (0, 604_801, 1.5, True)),
        ({"visibility": "secret"}, "visibility"),
    ],
)
def test_bad_terms_are_refused_with_the_fields_name(service, terms, field):
    for language in ("en", "ru"):
        reply = service.http.post(
            "/v1/games", json={"seats": SEATS} | terms, headers={"Accept-Language": language}
        )
        refusal = problem(reply, 400, "invalid_request")
        assert refusal["field"] == field
        assert field.split(".")[-1] in refusal["detail"]
        assert refusal["detail"].startswith("Неверный запрос" if language == "ru" else "The request")
    assert english_words(refusal["detail"]) == []


@pytest.mark.parametrize(
    "body",
    [
        b"", b"{", b"null", b"[]", b"\xff\xfe", b'{"type": "bid", "move": 1, "tricks": "0"}',
        b'{"type": "bid", "move": 1.0, "tricks": 0}', b'{"type": "bid", "move": 1, "tricks": false}',
        b'{"type": "bid", "tricks": 0}', b'{"type": "bid", "move": 1, "tricks": 0, "seat": 1}',
        b'{"type": "play_card", "move": 1, "card": "7S"}', b'{"type": "play_card", "move": 1, "card": "\\ud800"}',
        b'{"type": "play_card", "move": 1, "card": "\xc3("}', b'{"type": "declare_joker", "move": 1}',
        b'{"type": "{0}{x.y}%s"}', b'{"type": "bid", "move": 1, "tricks": ' + b"9" * 9000 + b"}",
        b'{"x": ' + b"[" * 30_000 + b"]" * 30_000 + b', "type": "bid"}',
        b'{"type": "bid", "' + b"x" * 60_000 + b'": 1}',
    ],
    ids=lambda body: repr(body[:60]),
)  # fmt: skip
def test_a_malformed_command_is_400_and_stores_nothing(service, body):
    table = service.create(3)
    before = table.view()
    reply = table.request("POST", "/commands", table.tokens[before["turn"]], content=body, headers=RUSSIAN)
    assert english_words(problem(reply, 400, "invalid_request")["detail"]) == []
    assert len(reply.content) < 1500
    assert table.view()["seq"] == before["seq"]


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/events?after=-1", 400), ("/events?after=x", 400), ("/events?limit=0", 400), ("/events?limit=1001", 400),
        ("/events?wait=31", 400), ("/events?wait=nan", 400), ("/events?after=%ff", 400),
        ("/events?after=" + "9" * 40, 400), ("/events?after=1&after=2", 400), ("/events?x=1&x=2", 200),
        ("/events?after=9999999999", 200), ("/scores?format=pdf", 400), ("/replay", 400), ("/replay?round=0", 404),
        ("/replay?round=2", 404), ("/replay?round=" + "9" * 18, 404), ("/replay/1", 404), ("/replay/-1", 404),
        ("/replay/x", 400), ("/replay/%00", 400), ("/replay/0?as_seat=3", 400), ("/nothing", 404),
    ],
)  # fmt: skip
def test_a_bad_path_or_query_is_a_problem_too(service, path, status):
    table = service.create(3)
    reply = table.request("GET", path, table.watch, headers=RUSSIAN)
    assert reply.status_code == status
    if status != 200:
        refusal = problem(reply, status, {400: "invalid_request", 404: "not_found"}[status])
        assert english_words(refusal["detail"]) == []


@pytest.mark.parametrize("path", ["/v1/games/%00", "/v1/games/'--", "/v1/games/" + "я" * 11, "/static/../settings.py",
                                  "/static/%2e%2e/settings.py", "/static/"])  # fmt: skip
def test_a_path_that_names_nothing_is_404(service, path):
    problem(service.http.get(path), 404, "not_found")


@pytest.mark.parametrize("cursor", ["x", "1-AAAAAAAAAAA\n\0", "9" * 30 + "-AAAAAAAAAAA"])
def test_a_made_up_cursor_is_400(service, cursor):
    problem(service.http.get("/v1/games", params={"cursor": cursor}), 400, "invalid_request")


def test_every_pattern_in_a_request_has_its_form_in_words():
    def fields(kind, name):
        if getattr(kind, "pattern", None):
            yield name
        for field in getattr(kind, "fields", ()):
            yield from fields(field.type, field.encode_name)
        for inner in getattr(kind, "types", [getattr(kind, "type", getattr(kind, "item_type", None))]):
            yield from fields(inner, name) if inner else ()

    shapes = [shape for route in contracts(APP) for shape in (route.body, route.query) if shape]
    names = {name for shape in shapes for name in fields(type_info(shape), "")}
    assert {"stake", "member", "members_after"} <= names
    assert [name for name in names if f"decoding.forms.{name}" not in phrase] == []


@pytest.mark.parametrize("method", ["PUT", "TRACE", "PROPFIND"])
def test_a_wrong_method_is_405_and_names_the_right_ones(service, method):
    reply = service.http.request(method, "/v1/games")
    problem(reply, 405, "method_not_allowed")
    assert set(reply.headers["allow"].split(", ")) == {"GET", "HEAD", "OPTIONS", "POST"}


def test_a_games_token_is_checked_before_the_method(service):
    table, other = service.create(3), service.create(3)
    problem(table.request("GET", "/commands", None), 401, "unauthorized")
    problem(table.request("GET", "/commands", other.host), 404, "not_found")
    problem(table.request("GET", "/commands", table.watch), 405, "method_not_allowed")
    assert table.request("OPTIONS", "/commands", None).status_code == 204


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_past_64_kib_is_413_before_any_other_check(service, chunked):
    def post(size):
        body = json.dumps({"seats": SEATS}).encode().ljust(size)
        return service.http.post("/v1/games", content=iter([body[:9], body[9:]]) if chunked else body)

    assert post(65_536).status_code == 201
    problem(post(65_537), 413, "too_large")
    problem(service.http.post("/v1/games/unknown/commands", content=b" " * 65_537), 413, "too_large")


def exchange(service, *parts):
    with socket.create_connection(("127.0.0.1", service.port), timeout=30) as connection:
        for part in parts:
            connection.sendall(part)
        return connection.makefile("rb").read()


@pytest.mark.parametrize(
    ("request_", "code"),
    [
        (b"\x16\x03\x01 not HTTP\r\n\r\n", "invalid_request"),
        (b"GET /\xff HTTP/1.1\r\n\r\n", "invalid_request"),
        (b"POST /v1/games HTTP/1.1\r\nContent-Length: -1\r\n\r\n", "invalid_request"),
        (b"POST /v1/games HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n", "invalid_request"),
        (b"GET /healthz HTTP/1.1\r\nHost: a b\r\nConnection: close\r\n\r\n", "invalid_request"),
        (b"GET /healthz HTTP/1.1\r\nX: " + b"x" * 17_000 + b"\r\n\r\n", "too_large"),
        (b"GET /healthz HTTP/1.1\r\nX: " + b"x" * 17_000, "too_large"),
        (b"POST /v1/games HTTP/1.1\r\nConnection: close\r\nContent-Length: 99999999999\r\n\r\n", "too_large"),
    ],
    ids=lambda value: repr(value[:50]),
)
def test_what_is_not_sound_http_gets_a_problem_document(service, request_, code):
    head, body = exchange(service, request_).split(b"\r\n\r\n")
    assert b"content-type: application/problem+json" in head
    assert json.loads(body)["code"] == code


def test_a_request_that_offers_an_upgrade_keeps_its_body(service):
    body = json.dumps({"seats": SEATS}).encode()
    head = (
        b"POST /v1/games HTTP/1.1\r\nConnection: Upgrade, close\r\nUpgrade: h2c\r\nContent-Length: %d\r\n\r\n"
    )
    assert exchange(service, head % len(body) + body[:5], body[5:]).startswith(b"HTTP/1.1 201")


def test_a_name_stays_text(service):
    name = "\x1b[2J'\"\\{0}:\n<b>,\u202e😀"
    table = service.create([{"name": name}] * 3, visibility="public")
    assert table.view()["seats"][0]["name"] == table.read("/scores")["names"][2] == name


@pytest.mark.parametrize(
    ("body", "english", "russian"),
    [
        (
            '{"seats": [{}, {}, {}], "stake": "-1"}',
            '`stake` must be a decimal string such as "0.10"',
            "десятичное",
        ),
        (
            '{"seats": [{"name": "\\u0000"}, {}, {}]}',
            "`seats[0].name` must be text without U+0000",
            "без символа",
        ),
        ("", "the JSON is empty", "JSON пуст"),
    ],
)
def test_a_refusal_describes_a_form_in_words(service, body, english, russian):
    for language, words in (("en", english), ("ru", russian)):
        reply = service.http.post("/v1/games", content=body, headers={"Accept-Language": language})
        assert reply.status_code == 400 and words in reply.json()["detail"]


def test_unicode_line_breaks_do_not_split_a_line_of_a_stream_or_an_export(service):
    text = "a\x85b\u2028c\u2029d"
    table = service.create([{"name": text}] * 3, rules={"max_cards": 1, "specials": []})
    table.play()
    adjustment = {"round": 1, "seat": 0, "points": 1, "reason": text}
    assert table.request("POST", "/adjustments", table.host, json=adjustment).status_code == 201

    *_, adjusted = server_sent(table.get("/stream").text.splitlines())
    export = table.get("/export")
    *_, exported, seal = map(json.loads, export.text.splitlines())
    assert adjusted["data"]["reason"] == exported["reason"] == seal["names"][0] == text
    assert raspisnoy("verify", "-", input=export.text).returncode == 0
