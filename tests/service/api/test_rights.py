"""Every route of the app, with every kind of token, against what the route declares."""

import msgspec
import pytest
from msgspec.structs import replace

from raspisnoy_service.api.contract import contracts
from raspisnoy_service.api.guards import OwnSeat
from tests.api_spec.recording import APP, ClubScene, Scene
from tests.serving import bearer

ROUTES = [route for route in contracts(APP) if route.method != "OPTIONS"]
SEATS = [{"name": "Аня"}, {"name": "Борис"}, {"bot": "random"}]


def declared(route):
    """In the sample game, which meets no condition of a right but those on the host's authority."""
    schemes = {scheme for check in route.checks for scheme in check.security} - {"creationKey"}
    if not route.path.startswith("/v1/clubs"):
        schemes.discard("memberToken")  # it is no club's game
    rights = {right for check in route.checks for right in getattr(check, "rights", ())}
    barred = (
        {"watchToken", "seatToken"}
        if "sit" in rights
        else {"hostToken"}
        if route.name == "send_command"
        else set()
    )
    return schemes - barred - ({None} if "watchToken" in barred else set())


def walk(guarded):
    routes = [route for route in ROUTES if any(declared(route)) == guarded and "clubs/" not in route.path]
    return pytest.mark.parametrize("route", routes, ids=lambda route: route.name)


@pytest.fixture(scope="module")
def strangers(service):
    table = service.create(3)
    return ["nonsense", table.host, table.tokens[0]]


def ask(service, route, path, token, body):
    with service.http.stream(route.method, path, headers=bearer(token), content=body) as reply:
        return reply.status_code


@walk(guarded=False)
def test_a_route_that_declares_no_token_is_about_no_game_and_open_to_all(service, strangers, route):
    assert route.name == "get_file" or "{" not in route.path, "a route with an id needs a guard"
    for token in (None, *strangers):
        assert ask(service, route, route.path.format(file="icon.svg"), token, "{") in (200, 400)


@walk(guarded=True)
@pytest.mark.parametrize("visibility", ["private", "public"])
def test_a_route_lets_in_whom_it_declares_and_nobody_else(service, strangers, route, visibility):
    example, private = route.examples[0], visibility == "private"
    scene = Scene(service, replace(example, terms={"seats": SEATS, "visibility": visibility} | example.terms))
    tokens = {
        name.replace("_token", "Token"): token
        for name, token in scene.known.items()
        if name.endswith("_token")
    }
    assert declared(route) - {None} <= tokens.keys(), "the route's example must lead to each of its tokens"

    refusals = {token: None if scheme in declared(route) else 403 for scheme, token in tokens.items()}
    if other_seat := scene.known["seat_tokens"][1]:
        own = any(isinstance(check, OwnSeat) for check in route.checks)
        if route.name != "open_seat":  # there the rules say which seats another may free
            refusals[other_seat] = 403 if own else refusals[scene.token]
    refusals[None] = None if None in declared(route) and not private else 401
    refusals |= dict.fromkeys(strangers, 404 if private else 401)

    path, before, sound = scene.path(route), scene.settled(), route.body and msgspec.json.encode(example.body)
    for token, status in refusals.items():
        if status:
            assert [ask(service, route, path, token, body) for body in (sound, "{")] == [status] * 2, token
    assert scene.settled() | {"now": None} == before | {"now": None}
    for token, status in reversed(refusals.items()):  # the seat before the host, who may free it
        if not status:
            assert ask(service, route, path, token, "{") in (200, 201, 400, 409, 422), token


@pytest.fixture(scope="module")
def club_strangers(service, strangers):
    other = ClubScene(service).known
    return [*strangers, other["admin_token"], other["member_token"], other["watch_token"]]


@pytest.mark.parametrize(
    "route", [each for each in ROUTES if "clubs/" in each.path], ids=lambda route: route.name
)
def test_a_clubs_route_lets_in_whom_it_declares_and_nobody_else(service, club_strangers, route):
    scene = ClubScene(service)
    tokens = {f"{kind}Token": scene.known[f"{kind}_token"] for kind in ("watch", "invite", "member", "admin")}
    refusals = {token: None if scheme in declared(route) else 403 for scheme, token in tokens.items()}
    own = any(getattr(check, "own", False) for check in route.checks)
    refusals[scene.other["token"]] = 403 if own else refusals[tokens["memberToken"]]
    refusals |= {None: 401} | dict.fromkeys(club_strangers, 404)

    path, sound = scene.path(route), route.body and msgspec.json.encode(route.examples[0].body)
    for token, status in refusals.items():
        if status:
            assert [ask(service, route, path, token, body) for body in (sound, "{")] == [status] * 2, token
    for token, status in refusals.items():
        if not status:
            assert ask(service, route, path, token, "{") in (200, 400), token
