"""Plays a few games on a new service, and keeps their exports and its database:

    PYTHONPATH=api-spec/sdk/python python -m tests.golden.make DIR

Run it once for a new format, with games that use what it adds. The files of an older format are a promise,
and are never made again.
"""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace

from raspisnoy_sdk import Client
from raspisnoy_service import embedded
from tests.clubs import ONE_ROUND, Club
from tests.receivers import LOOPBACK, PushService, Receiver
from tests.serving import Service, Table, raspisnoy
from tests.transcripts import EXAMPLE

ROUNDS = {"schedule": [{"kind": "simple", "cards": 2, "times": 5}, {"kind": "golden", "cards": 3}]}


def sit_down(stage, names, **terms):
    """People who sign, by the client library."""
    made = stage.client.create([{}] * len(names), **terms)
    seats = [stage.client.join(made.id, made.invite_token, name) for name in names]
    tokens = {f"{kind}_token": getattr(made, f"{kind}_token") for kind in ("host", "invite", "watch")}
    created = {"id": made.id, **tokens, "seat_tokens": [seat.token for seat in seats]}
    return Table(stage.service, created), seats


def play(table, seats, until):
    while not until(view := table.view()):
        seat = seats[view["turn"]]
        seat.play(seat.view()["legal"][-1])


def carry(seats, proposal):
    motion = seats[0].propose(proposal)
    for seat in seats[1:]:
        seat.vote(motion["motion"], True)


def signed(stage):
    """All is signed: the cuts, every move, and an adjustment after the end."""
    table, seats = sit_down(stage, ["Аня", "Boris", "Вера 🃏"], rules=ROUNDS, stake="0.05")
    play(table, seats, lambda view: view["status"] == "finished")
    carry(
        seats,
        {"type": "adjust", "changes": [{"round": 1, "seat": 1, "points": -7.5}], "reason": 'Счёт "5"\n'},
    )
    stage.seats["signed"] = seats
    return table


def contested(stage):
    """One witness gives a seat to a new key, and the old token objects after the end. Then the host's token is lost."""
    table, seats = sit_down(stage, ["Аня", "Boris"], rules=ROUNDS, stake="1")
    play(table, seats, lambda view: view["round"]["number"] == 2 and view["turn"] == 1)
    seats[1].request("PUT", "/seats/1/bot", {"bot": "normal"})
    old, seats[1] = seats[1], stage.client.reseat(table.id, table.created["invite_token"], 1)
    seats[0].vote(1, True)
    while (view := table.view())["status"] == "running":
        if legal := seats[view["turn"]].view()["legal"]:
            seats[view["turn"]].play(legal[-1])
    old.request("POST", "/motions/1/votes", {"agree": False})
    issued = raspisnoy("token", table.id, "--database-url", stage.service.database_url)
    return Table(stage.service, table.created | {"host_token": issued.stdout.strip()})


def given(stage):
    """Deals that a transcript gave."""
    reply = stage.service.http.post("/v1/games", json={"transcript": EXAMPLE})
    return Table(stage.service, reply.raise_for_status().json())


def amended(stage):
    """With real cards, whose stake is set after the first round."""
    rules = {"schedule": [{"kind": "simple", "cards": 1, "times": 2}]}
    table = stage.service.create(2, cards="real", rules=rules, rounds=[{"bids": [1, 1], "taken": [1, 0]}])
    table.carry("host", "amend", stake="2")
    table.carry("host", "end")
    return table


def running(stage):
    """Still in play, with a webhook and a phone that waits for its turn."""
    table, seats = sit_down(stage, ["Глеб", "Dana"], rules={"specials": []}, stake="0.10")
    play(table, seats, lambda view: view["move"] == 20)
    stage.receiver.hook(table, table.tokens[0], only="waiting", language="ru")
    phone = stage.pushes.subscribe(stage.service)
    table.request("POST", "/webhooks", table.tokens[1], json=phone.webhook).raise_for_status()
    stage.seats["running"] = seats
    return table


def keep_books(stage):
    """Each kind of entry, and each undoing."""
    club, url = stage.club, stage.service.database_url
    club.join("Аня (2)")
    first, twice, old = (club.record([0, 1, 2], winner, stake="1.5") for winner in (0, 0, 1))
    guests = club.record([3, 1, {"name": "Гость"}], stake="1")
    replies = [
        mistaken := club.pay(2, 0, "3"),
        club.request("DELETE", f"/payments/{mistaken.json()['id']}"),
        club.pay(2, 0, "10.50", who=0),
        club.pay(2, 0, "1", forgiven=True),
        *(club.mark(twice, counts=counts) for counts in (False, True, False)),
        club.mark(first, label="Осень", played_at="2025-10-03T19:00:00Z"),
        *(club.link(guests, 2, member) for member in (2, None, 2)),
        *(club.merge(3, into) for into in (0, None, 0)),
        *(club.about(1, method, "/admin") for method in ("PUT", "DELETE", "PUT")),
        club.request("POST", "/seasons", json={"name": "Зима"}),
        club.request("PATCH", "", json={"rules": ONE_ROUND}),
    ]
    for reply in replies:
        assert reply.is_success, reply.text
    club.record([0, 1], stake="1")
    raspisnoy("purge", old.id, "--yes", "--database-url", url).check_returncode()
    stage.receiver.hook(club, club.tokens[0])
    return {
        "id": club.id,
        "token": club.tokens[0],
        "standings": club.read("/standings"),
        "record": club.read("/record"),
    }


def kept_of(stage, name, table):
    view, seats = table.view(), stage.seats.get(name, ())
    return {
        "created": table.created,
        "totals": [seat["total"] for seat in view["seats"]],
        **{field: view[field] for field in ("status", "seq", "move", "result")},
        "saved": [seat.save() for seat in seats],
    }


def dump(url):
    """Plain SQL without psql's own commands, so that any driver can run it."""
    options = ["--no-owner", "--no-privileges", "--rows-per-insert=1000", "--no-unlogged-table-data"]
    text = subprocess.run(["pg_dump", *options, url], check=True, capture_output=True).stdout
    text = re.sub(rb"(?m)^(--.*|\\(un)?restrict .*|SET transaction_timeout.*)\n", b"", text)
    return re.sub(rb"\n{3,}", b"\n\n", text).lstrip()


def main(directory):
    directory.mkdir()
    with tempfile.TemporaryDirectory() as scratch, embedded.running(Path(scratch) / "data") as url:
        with (
            Receiver() as receiver,
            PushService() as pushes,
            Service(url, Path(scratch), **LOOPBACK) as service,
            Client(service.url) as client,
        ):
            stage = SimpleNamespace(service=service, client=client, receiver=receiver, pushes=pushes)
            stage.club, stage.seats, games = Club(service), {}, {}
            for scene in (signed, contested, given, amended, running):
                table, name = scene(stage), scene.__name__
                (directory / f"{name}.jsonl").write_bytes(table.get("/export").raise_for_status().content)
                games[name] = kept_of(stage, name, table)
            [key] = service.http.get("/v1/keys").json()["keys"]
            push_key = service.http.get("/v1/push-key").json()["key"]
            kept = {"key": key, "push_key": push_key, "games": games, "club": keep_books(stage)}
        raspisnoy("backup", directory / "backup.gz", "--database-url", url).check_returncode()
        (directory / "database.sql").write_bytes(dump(url))
    (directory / "games.json").write_text(json.dumps(kept, indent=1) + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
