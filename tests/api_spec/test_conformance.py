"""Schemathesis against a running service, with real tokens and games in every status."""

import os
from collections import Counter
from copy import deepcopy
from itertools import cycle

import pytest
import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_headers_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.api_spec.contract import OPERATIONS, SPEC, request_content
from tests.api_spec.recording import ClubScene
from tests.serving import SHORT, bearer

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", 6))
SEED = int(os.environ.get("FUZZ_SEED", 1))
CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_headers_conformance,
    response_schema_conformance,
]
STATUSES = ("waiting", "running", "finished", "abandoned")
OVER = STATUSES[2:]
HOLDERS = ("seat", "host", "invite", "watch", "stranger", "nobody")


class Games:
    """A game in each status and format. One that a request has taken out of its status is replaced."""

    def __init__(self, service, with_motion):
        self.service, self._with_motion, self._tables = service, with_motion, {}

    def of(self, status, format):
        """The game, and its view."""
        table = self._tables.get((status, format))
        if not table or (view := table.view())["status"] != status:
            table = self._tables[status, format] = self._new(status, format)
            view = table.view()
        return table, view

    def _new(self, status, format):
        seats = [{"name": "Аня"}, {}, {}] if status == "waiting" else 3
        terms = {"practice_seed": "hints"} if format == 1 else {"stake": "0.10", "authority": "host"}
        table = self.service.create(
            seats, rules=SHORT, format=format, turn_seconds=600, visibility="public", **terms
        )
        if status != "waiting":
            table.play(None if status == "finished" else 10)
        if self._with_motion and (status, format) == ("running", 2):
            table.propose(0, "pause").raise_for_status()
        if status == "abandoned":
            table.request("POST", "/abandon", table.host)
        table.watch = table.host  # the one token that no request replaces
        return table


@pytest.fixture(scope="module")
def api():
    return schemathesis.openapi.from_dict(
        deepcopy(SPEC)
    )  # a case may be one of its examples, which `aim` changes


@pytest.fixture(scope="module")
def session():
    with requests.Session() as session:
        session.trust_env = False
        yield session


def rightful(operation):
    """The last kind of token that the spec accepts."""
    return [name for schemes in operation["security"] for name in schemes][-1].removesuffix("Token")


def sound_body(name, table, view):
    if name == "send_command" and view["status"] == "running":
        return table.next_move()[1]
    return deepcopy(request_content(name)["example"])


def with_examples(case, described):
    """Names, in the path and the query, the things that the sample club or file has."""
    for parameter in described.get("parameters", ()):
        if parameter.get("required"):
            case.query = case.query or {}
            part = case.query if parameter["in"] == "query" else case.path_parameters
            part[parameter["name"]] = parameter.get("example", int(parameter["name"] == "round"))


def aim(case, table, view, holder, near):
    """Points a generated request at a real game. A `near` one also names a seat, round and move that exist."""
    seat = view["turn"] or 0
    tokens = {kind: table.created[f"{kind}_token"] for kind in ("host", "invite", "watch")}
    tokens |= {"seat": table.tokens[seat], "stranger": "seat_" + "x" * 43, "nobody": None}
    headers = {name: value for name, value in (case.headers or {}).items() if name.lower() != "authorization"}
    case.headers = headers | bearer(tokens[holder])
    case.path_parameters["id"] = table.id
    if not near:
        return
    real = {"seat": seat, "round": 1, "motion": 1, "as_seat": seat, "move": view["move"]}
    for part in (case.path_parameters, case.query, case.body):
        if isinstance(part, dict):
            part |= {name: real[name] for name in real if part.get(name) is not None}
    if isinstance(case.body, dict) and "move" in case.body:
        case.body["move"] += 1


def aim_at_club(case, club, holder, near):
    known = club.known
    headers = {name: value for name, value in (case.headers or {}).items() if name.lower() != "authorization"}
    case.headers = headers | bearer(known.get(f"{holder}_token"))
    case.path_parameters |= {
        name: known[name] for name in known.keys() & case.path_parameters if near or name == "id"
    }
    if isinstance(case.body, dict):
        case.body = club.with_ids(case.body)


NOT_FUZZED = {
    "stream_club_feed",  # It never ends. Its query and its items are the feed's.
    "create_webhook",  # These two would make the service call made-up addresses.
    "create_club_webhook",
}


@pytest.mark.parametrize("name", [name for name in OPERATIONS if name not in NOT_FUZZED])
def test_no_request_gets_a_500_or_a_reply_off_the_spec(name, api, service, session):
    described = OPERATIONS[name]
    operation, about_a_game = api[described["path"]][described["method"]], "games/{id}" in described["path"]
    club = ClubScene(service) if "clubs/{id}" in described["path"] else None
    games, answers = Games(service, with_motion="{motion}" in described["path"]), Counter()
    can_be_wrong = "400" in described["responses"] and name != "replay_file"  # whose one input is any bytes
    modes = GenerationMode if can_be_wrong else [GenerationMode.POSITIVE]
    cases = {mode: operation.as_strategy(generation_mode=mode) for mode in modes}

    def fuzz(status, mode):
        lucks = cycle(range(4))

        @seed(SEED)
        @settings(max_examples=EXAMPLES, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
        @given(cases[mode], st.sampled_from(HOLDERS))
        def send(case, holder):
            luck = next(lucks)
            table, view = games.of(status, 2 - luck % 2) if about_a_game else (None, None)
            if luck == 0 and "requestBody" in described:  # or some operations would refuse every request
                case.body = sound_body(name, table, view)
            if luck == 0 and not about_a_game:
                with_examples(case, described)
            if about_a_game:
                aim(case, table, view, holder if luck == 3 else rightful(described), near=luck < 2)
            if club:
                aim_at_club(case, club, holder if luck == 3 else rightful(described), near=luck < 2)
            if case.query and "wait" in case.query:
                case.query["wait"] = 0.01  # or a long poll would hold the test
            reply = case.call(base_url=service.url, session=session, timeout=90)
            case.validate_response(reply, checks=CHECKS)
            answers[reply.status_code // 100] += 1

        send()

    # A stream of a game that goes on never ends, and Schemathesis reads a reply to its end.
    for status in OVER if name == "stream_events" else STATUSES if about_a_game else ["waiting"]:
        for mode in modes:
            fuzz(status, mode)

    assert answers[2], f"every request was refused: {answers}"
