"""Every route of the app, with every kind of token, against what the route declares."""

import msgspec
import pytest

from raspisnoy_service.api.contract import contracts
from raspisnoy_service.api.guards import OwnSeat
from tests.api_spec.recording import APP
from tests.serving import SHORT, bearer

ROUTES = [route for route in contracts(APP) if route.method != "OPTIONS"]


@pytest.fixture(scope="module")
def stranger(service):
    return service.create(3)


def ask(service, route, path, token, body):
    with service.http.stream(route.method, path, headers=bearer(token), content=body) as reply:
        return reply.status_code


@pytest.mark.parametrize("visibility", ["private", "public"])
@pytest.mark.parametrize("route", ROUTES, ids=lambda route: route.name)
def test_a_route_lets_in_whom_it_declares_and_nobody_else(service, stranger, route, visibility):
    declared = {scheme for check in route.checks for scheme in check.security} - {"creationKey"}
    if declared <= {None}:
        assert route.name == "get_file" or "{" not in route.path, "a route with an id needs a guard"
        path = route.path.format(file="icon.svg")
        for token in (None, "nonsense", stranger.host):
            assert ask(service, route, path, token, "{") in (200, 400)
        return

    table = service.create(3, rules=SHORT, visibility=visibility)
    table.play(6)
    path, private = route.path.format(id=table.id, seat=0, round=1, move=1), visibility == "private"
    own = any(isinstance(check, OwnSeat) for check in route.checks)
    tokens = {"seat": table.tokens[0], "host": table.host, "invite": table.invite, "watch": table.watch}
    assert {scheme.removesuffix("Token") for scheme in declared if scheme} <= tokens.keys()
    refusals = {token: None if f"{kind}Token" in declared else 403 for kind, token in tokens.items()}
    refusals[table.tokens[1]] = 403 if own else refusals[table.tokens[0]]
    refusals[None] = None if None in declared and not private else 401
    refusals |= dict.fromkeys(["nonsense", stranger.host, stranger.tokens[0]], 404 if private else 401)

    before, sound = table.view(), route.body and msgspec.json.encode(route.examples[0].body)
    for token, status in refusals.items():
        if status:
            assert [ask(service, route, path, token, body) for body in (sound, "{")] == [status] * 2, token
    assert table.view() | {"now": None} == before | {"now": None}
    for token, status in refusals.items():
        if not status:
            assert ask(service, route, path, token, "{") in (200, 201, 400, 409, 422), token
