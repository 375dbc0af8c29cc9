"""Sends the routes' examples to a real service, and keeps its answers for the spec. `make spec` runs it."""

import json
import re
import tempfile
from itertools import islice
from pathlib import Path

import httpx
import msgspec
from jsonschema import Draft202012Validator

from raspisnoy_service import embedded
from raspisnoy_service.api.app import create_app
from raspisnoy_service.api.spec.document import RECORDED, document, operations
from raspisnoy_service.settings import Settings
from tests.serving import NAMES, Service, bearer

APP = create_app(Settings(database_url=""))
ROUTES = {route.name: route for route in operations(APP)}

_TOKEN = r"(?<=_)[\w-]{43}(?=\")"
_CURSOR = r"\b\d{16}-(?:\d{10}\b)?"
_DRAWN_AFRESH = (
    rf"\b[0-9a-f]{{64,128}}\b|\d{{4}}-\d\d-\d\d(?:T[\d:.]+Z)?|\b[0-9a-f]{{8}}-\d+\b|{_CURSOR}|{_TOKEN}"
)
_GAME_ID = r'(?:(?<=": ")|(?<=\\":\\")|(?<=\d{16}-)|(?<=,)|(?<=\\n))(?=\w*[A-Z0-9])[0-9A-Za-z]{11}\b'


class Scene:
    """A new copy of the sample game, brought to where an example wants it."""

    def __init__(self, service, example):
        self.service, self.known = service, {}
        self._learn(self.send(ROUTES["create_game"], ROUTES["create_game"].examples[0].body | example.terms))
        self.game, self.token = f"/v1/games/{self.known['id']}", self.known["seat_tokens"][0]
        self.known["seat_token"] = self.token
        for _ in range(example.turns):
            self.send(ROUTES["send_command"], self.settled()["legal"][-1]).raise_for_status()
        for name in example.after:
            self.settled()
            self._learn(self.send(ROUTES[name], ROUTES[name].examples[0].body))
        self.settled()

    def settled(self):
        """Seat 0's view, once the others have nothing to do."""
        while (view := self._get("", self.token))["turn"] is not None and not view["paused"]:
            if view["seats"][view["turn"]]["bot"]:
                self._get(f"/events?after={view['seq']}&wait=30", self.token)
            elif view["turn"]:
                other = self.known["seat_tokens"][view["turn"]]
                self.send(ROUTES["send_command"], self._get("", other)["legal"][-1], token=other)
            else:
                break
        return view

    def events(self):
        return self._get("/events", self.token)["events"]

    def _get(self, path, token):
        reply = self.service.request("GET", self.game + path, token)
        if reply.status_code == 401:  # the example has freed the seat
            reply = self.service.request("GET", self.game + path, self.known["watch_token"])
        return reply.raise_for_status().json()

    def path(self, route):
        examples = {
            each.parameter["name"]: each.parameter["example"] for each in route.checks if each.parameter
        }
        return route.path.format(**examples | self.known)

    def send(self, route, body=None, query=None, token=...):
        if token is ...:
            kinds = [name.removesuffix("Token") for each in route.checks for name in each.security if name]
            token = self.known.get(f"{kinds[-1]}_token") if kinds else None
        content = body if body is None or isinstance(body, str) else msgspec.json.encode(body)
        return self.service.request(route.method, self.path(route), token, content=content, params=query)

    def _learn(self, reply):
        self.known |= {
            name: value for name, value in reply.raise_for_status().json().items() if name != "seat"
        }


class ClubScene(Scene):
    """A new copy of the sample club: two members, who have played a game with real cards and have another waiting."""

    def __init__(self, service):
        self.service, self.known = service, {}
        self._learn(self.send(ROUTES["create_club"], ROUTES["create_club"].examples[0].body))
        first, self.other = (self.send(ROUTES["add_member"], {"name": name}).json() for name in NAMES[:2])
        self.known |= {"member": first["id"], "member_token": first["token"]}
        seats = [{"member": first["id"]}, {"member": self.other["id"]}]
        played = {"cards": "real", "stake": "0.10", "rules": {"schedule": [{"kind": "simple", "cards": 1}]}}
        for terms in (played | {"rounds": [{"bids": [1, 1], "taken": [1, 0]}]}, {}):
            self.send(
                ROUTES["create_club_game"], {"seats": seats, **terms}, token=self.known["admin_token"]
            ).raise_for_status()

    def settled(self):
        pass

    def events(self):
        return []

    def send(self, route, body=None, query=None, token=...):
        """Of a stream, which never ends, only its first item."""
        if "text/event-stream" not in route.files:
            return super().send(route, body, query, token)
        with self.service.http.stream(
            "GET", self.path(route), headers=bearer(self.known["member_token"])
        ) as reply:
            lines = "".join(f"{line}\n" for line in islice(reply.iter_lines(), 6))
        return httpx.Response(reply.status_code, headers={"content-type": "text/event-stream"}, text=lines)


def scene_for(route, service, example):
    return ClubScene(service) if route.path.startswith("/v1/clubs") else Scene(service, example)


def record(service):
    replies, problems, seen = {}, {}, []

    def keep(route, reply):
        media_type = reply.headers.get("content-type", "").split(";")[0]
        said = reply.json() if media_type.endswith(("/json", "+json")) else reply.content.decode("utf-8-sig")
        if reply.is_success:
            replies.setdefault(route.name, {}).setdefault(media_type, said)
        else:
            problems.setdefault(said["code"], said)

    readable = {}  # a request that changes nothing can share its scene
    for route in ROUTES.values():
        for example in route.examples:
            place = repr((route.path.startswith("/v1/clubs"), example.terms, example.turns, example.after))
            shared = route.method == "GET" or not route.checks
            scene = (shared and route.name != "list_games" and readable.get(place)) or scene_for(
                route, service, example
            )
            reply = scene.send(route, example.body, example.query)
            assert reply.is_success or example is not route.examples[0], (route.name, reply.text)
            keep(route, reply)
            seen += [msgspec.to_builtins(example.body)] * (reply.status_code != 400)
            if shared:
                readable[place] = scene
            elif reply.is_success:
                scene.settled()
            seen += scene.events()

    move = ROUTES["send_command"]
    scene = Scene(service, move.examples[0])
    for token in (None, scene.known["host_token"]):
        keep(move, scene.send(move, token=token))
    keep(move, scene.send(move, " " * (move.max_body + 1)))
    keep(move, service.http.get("/v1/games/none"))
    found = {"replies": replies, "problems": dict(sorted(problems.items())), "members": _members(seen)}
    return json.loads(re.sub(_TOKEN, "x" * 43, json.dumps(found)))


def _members(seen):
    """The first value seen of each member of a union."""
    components = document(APP, {"replies": {}, "problems": {}, "members": {}})["components"]
    found = {}
    for union in components["schemas"].values():
        for tag, ref in union.get("discriminator", {}).get("mapping", {}).items():
            fits = Draft202012Validator({"$ref": ref, "components": components}).is_valid
            tagged = (value for value in seen if isinstance(value, dict) and value.get("type") == tag)
            if example := next(filter(fits, tagged), None):
                found[ref.split("/")[-1]] = example
    return dict(sorted(found.items()))


def masked(value):
    """Without what differs from run to run: ids, times, hashes, keys and tokens."""
    return json.loads(re.sub(_DRAWN_AFRESH, "…", re.sub(_GAME_ID, "…", json.dumps(value))))


def main():
    """An answer that has not changed keeps its old ids and times, so that the spec's diff shows real changes."""
    try:
        old = json.loads(RECORDED.read_bytes())
    except ValueError:  # a merge's conflict
        old = {}
    with (
        tempfile.TemporaryDirectory() as folder,
        embedded.running(Path(folder, "data")) as url,
        Service(url, Path(folder)) as service,
    ):
        new = record(service)
    for part, answers in new.items():
        for name, answer in answers.items():
            if masked(before := old.get(part, {}).get(name)) == masked(answer):
                answers[name] = before
    RECORDED.write_text(json.dumps(new, indent=1, ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    main()
