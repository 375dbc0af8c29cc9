"""The app under Litestar's test client, with no uvicorn."""

import secrets

import pytest
from litestar import Controller, post
from litestar.di import NamedDependency
from litestar.params import JSONBody
from litestar.testing import TestClient
from msgspec import Struct

from raspisnoy_service.api import app, rates
from raspisnoy_service.api.caller import Caller
from raspisnoy_service.api.controllers import sheets
from raspisnoy_service.api.guards import GAME, Token
from raspisnoy_service.api.problems import ApiError
from raspisnoy_service.settings import Settings
from raspisnoy_service.words import phrase
from tests.projections.sheets.paper import as_xlsx, full, game
from tests.service.checks import problem
from tests.serving import SHORT, Table, bearer, server_sent


class Toast(Struct, forbid_unknown_fields=True):
    glasses: int


class ToastsController(Controller):
    path = GAME

    @post("/toasts", guards=[Token("host")], errors={409: ["empty_glass"]})
    async def raise_toast(self, data: JSONBody[Toast]) -> Toast:
        if not data.glasses:
            raise ApiError("empty_glass", phrase("problems.forbidden"))
        return data

    @post("/unguarded")
    async def forget_the_guard(self, caller: NamedDependency[Caller]) -> int:
        return caller.head.seq


@pytest.fixture(scope="module")
def client(service):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(app, "CONTROLLERS", [*app.CONTROLLERS, ToastsController])
        made = app.create_app(Settings(database_url=service.database_url))
    with TestClient(made) as client:
        yield client


def test_the_lifespan_starts_an_engine_that_plays_a_game(client):
    assert client.get("/healthz").json() == client.get("/readyz").json() == {"status": "ok"}
    seats = [{"name": "Аня"}, {"bot": "random"}, {"bot": "normal"}]
    made = client.post("/v1/games", json={"seats": seats, "rules": SHORT}).json()
    path, anna = f"/v1/games/{made['id']}", bearer(made["seat_tokens"][0])
    while (view := client.get(path, headers=anna).json())["status"] == "running":
        if view["legal"]:
            assert client.post(f"{path}/commands", json=view["legal"][0], headers=anna).status_code == 200
        else:
            client.get(f"{path}/events?after={view['seq']}&wait=10", headers=anna)
    *_, last = server_sent(client.get(f"{path}/stream", headers=anna).text.splitlines())
    assert last["event"] == "game_finished"


def test_a_new_route_is_held_to_what_it_declares(client, service):
    table = service.create(3)

    def toast(token, body):
        return client.post(f"{table.path}/toasts", headers=bearer(token), content=body)

    problem(toast(None, "{"), 401, "unauthorized")
    problem(toast("nonsense", "{"), 404, "not_found")
    problem(toast(table.watch, "{"), 403, "forbidden")
    problem(toast(table.host, " " * 65_537), 413, "too_large")
    for body, field in (('{"glasses": "2"}', "glasses"), ('{"plates": 2}', "plates"), ("", None)):
        assert problem(toast(table.host, body), 400, "invalid_request")["field"] == field
    problem(toast(table.host, '{"glasses": 0}'), 409, "empty_glass")
    assert toast(table.host, '{"glasses": 2}').json() == {"glasses": 2}
    problem(client.post(f"{table.path}/unguarded", headers=bearer(table.host)), 500, "internal_error")


def test_a_sheet_that_outlasts_its_time_is_unreadable(client, monkeypatch):
    monkeypatch.setattr(sheets, "SHEET_CPU_SECONDS", 0.001)
    reply = client.post("/v1/sheets/check", content=as_xlsx(full(game())))
    assert "too long" in problem(reply, 400, "unreadable_sheet")["detail"]


def test_what_an_address_stores_is_bounded_and_a_repeat_or_a_refusal_costs_nothing(service, monkeypatch):
    monkeypatch.setattr(rates, "STORED_BYTES", 1_100_000)  # two whole games, and a little
    whole, key = {"seats": [{"name": "Аня"}] * 4}, {"Idempotency-Key": secrets.token_hex(16)}
    with TestClient(app.create_app(Settings(database_url=service.database_url))) as client:
        assert {client.post("/v1/games", json=whole, headers=key).status_code for _ in range(4)} == {201}
        table = Table(service, client.post("/v1/games", json=whole).json())
        refusal = client.post("/v1/games", json=whole)
        assert "today" in problem(refusal, 429, "rate_limited")["detail"]
        assert 3600 < int(refusal.headers["retry-after"]) < 86_400

        def adjust():
            body = {"round": 1, "seat": 0, "points": 1, "reason": "r"}
            return client.post(f"{table.path}/adjustments", json=body, headers=bearer(table.host)).status_code

        assert {adjust() for _ in range(20)} == {422}
        table.play(8)
        assert list(dict.fromkeys(adjust() for _ in range(20))) == [201, 429]
        seat, command = table.next_move()
        assert client.post(
            f"{table.path}/commands", json=command, headers=bearer(table.tokens[seat])
        ).is_success
