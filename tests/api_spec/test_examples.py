"""The spec's examples are what a real service says when their practice game is played on it."""

import json
import re
from itertools import islice

import msgspec

from raspisnoy_domain.events import command_of
from raspisnoy_service.api.spec.story import Story
from tests.api_spec.contract import OPERATIONS, SPEC, request_content, success
from tests.serving import Table, eventually

DRAWN_AFRESH = r"\b[0-9a-f]{64,128}\b|\d{4}-\d\d-\d\dT[\d:.]+Z|(?<=_)[\w-]{43}(?=\")|\b[0-9a-f]{8}-\d+\b"
EXAMPLE_ID = SPEC["components"]["parameters"]["id"]["example"]


class Visit:
    """Sends operations with their examples' bodies, and holds each reply against its example."""

    def __init__(self, service):
        self.service, self.id, self.seen = service, EXAMPLE_ID, set()

    def send(self, name, token=None, *, body=None, seat=2, params=None):
        operation = OPERATIONS[name]
        if "requestBody" in operation:
            body = body or request_content(name)["example"]
        path = operation["path"].format(id=self.id, seat=seat, round=2, move=11)
        content = json.dumps(body) if isinstance(body, dict) else body
        return self.service.request(operation["method"], path, token, content=content, params=params)

    def shows(self, name, token=None, *, seat=2, **params):
        reply = self.send(name, token, seat=seat, params=params)
        assert reply.is_success, reply.text
        if name == "create_game":
            self.id = reply.json()["id"]
        media_type = reply.headers["content-type"].split(";")[0]
        said = reply.json() if media_type == "application/json" else reply.content.decode("utf-8-sig")
        assert self.masked(said) == self.masked(success(name)[media_type]["example"]), name
        self.seen.add(name)
        return said

    def refuses(self, token, command):
        problem = self.send("send_command", token, body=command).json()
        assert self.masked(problem) == self.masked(SPEC["components"]["examples"][problem["code"]]["value"])
        return problem["code"]

    def masked(self, value):
        text = json.dumps(value, sort_keys=True).replace(self.id, EXAMPLE_ID)
        return json.loads(re.sub(DRAWN_AFRESH, "…", text))


def play_the_story(table, until_move):
    story = Story().join().play(until_move)
    for event in story.log:
        if getattr(event, "by", None) == "player" and event.move > table.view()["move"]:
            eventually(lambda event=event: table.view()["move"] == event.move - 1)
            assert table.send(event.seat, msgspec.to_builtins(command_of(event))).status_code == 200


def test_the_examples_are_what_the_service_answers(start_service):
    visit = Visit(start_service())
    table = Table(visit.service, visit.shows("create_game"))
    visit.shows("list_games")
    visit.shows("export_game")
    table.tokens[2] = visit.shows("join_game", table.invite)["token"]
    anna, _, boris = table.tokens
    play_the_story(table, until_move=1)
    visit.shows("replay_round", anna, round=1)

    play_the_story(table, until_move=20)
    seq = visit.shows("get_game", anna)["seq"]
    visit.shows("get_events", anna, after=seq - 7)
    visit.shows("get_scores", format="csv")
    visit.shows("get_evidence", seat=0, claimed=-20)
    for name in ("get_scores", "replay_move", "get_seal", "audit_game"):
        visit.shows(name, anna)
    example = success("stream_events")["text/event-stream"]["example"]
    with visit.service.http.stream("GET", f"{table.path}/stream?after={seq - 2}") as stream:
        lines = islice((line for line in stream.iter_lines() if line[:1].isalpha()), 6)
        assert visit.masked(list(lines)) == visit.masked([line for line in example.split("\n") if line])

    card = {"type": "play_card", "move": 21}
    codes = [visit.refuses(anna, card | {"card": code}) for code in ("AH", "JC", "JK")]
    codes += [visit.refuses(token, card | {"card": "JS"}) for token in (boris, table.host, None)]
    codes += [visit.refuses(anna, card | {"card": "6S"} | slip) for slip in ({"move": 22}, {"colour": "red"})]
    assert len(set(codes)) == 8

    for name, token in [
        ("hand_seat_to_bot", boris), ("take_seat_back", boris), ("adjust_score", table.host), ("send_command", anna),
        ("erase_name", boris), ("replace_token", table.host), ("abandon_game", table.host),
    ]:  # fmt: skip
        visit.shows(name, token)
    for name in ("ask_referee", "check_sheet", "list_keys", "check_health", "check_readiness"):
        visit.shows(name)
    visit.shows("get_blank_sheet", players=3, format="csv", rules='{"max_cards": 3, "specials": []}')
    assert set(OPERATIONS) - visit.seen == {"stream_events", "get_metrics"}
