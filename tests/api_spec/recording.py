"""Sends the routes' examples to a real service, and keeps its answers for the spec. `make spec` runs it."""

import json
import re
import tempfile
from pathlib import Path

import msgspec
from jsonschema import Draft202012Validator

from raspisnoy_service import embedded
from raspisnoy_service.api.spec.document import RECORDED, document
from tests.api_spec.club_scene import ClubScene
from tests.api_spec.scene import APP, ROUTES, Scene
from tests.receivers import LOOPBACK
from tests.serving import Service

_TOKEN = r"(?<=_)[\w-]{43}(?=\")"
_CURSOR = r"\b\d{16}-(?:\d{10}\b)?"
_KEYS = r"whsec_[\w+/=]+|\bB[\w-]{86}(?=\")"
_TIME = r"\d{4}-\d\d-\d\d(?:T[\d:.]+Z)?"
_DRAWN_AFRESH = rf"\b[0-9a-f]{{64,128}}\b|{_TIME}|\b[0-9a-f]{{8}}-\d+\b|{_CURSOR}|{_TOKEN}|{_KEYS}"
_GAME_ID = (
    r'(?:(?<=": ")|(?<=\\":\\")|(?<=\d{16}-)|(?<=,)|(?<=\\n)|(?<=in game ))(?=\w*[A-Z0-9])[0-9A-Za-z]{11}\b'
)


def scene_for(route, service, example):
    return ClubScene(service) if route.path.startswith("/v1/clubs") else Scene(service, example)


def record(service):
    replies, problems, seen = {}, {}, []

    def keep(route, reply):
        media_type = reply.headers.get("content-type", "").split(";")[0]
        said = reply.json() if media_type.endswith(("/json", "+json")) else reply.content.decode("utf-8-sig")
        if media_type == "text/html":
            said = said[: said.index(">") + 1]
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
        Service(url, Path(folder), **LOOPBACK) as service,
    ):
        new = record(service)
    for part, answers in new.items():
        for name, answer in answers.items():
            if masked(before := old.get(part, {}).get(name)) == masked(answer):
                answers[name] = before
    RECORDED.write_text(json.dumps(new, indent=1, ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    main()
