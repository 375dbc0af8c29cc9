"""What a released format wrote, every later release reads. The tokens and the keys here guard nothing else."""

import json
from pathlib import Path
from typing import get_args

import msgspec
import psycopg
import pytest
from click.testing import CliRunner

from raspisnoy_domain import Event
from raspisnoy_domain.log.formats import FORMATS
from raspisnoy_projections.proof.audit import verify
from raspisnoy_projections.proof.export import read_export, read_seals
from raspisnoy_projections.proof.records import event_of
from raspisnoy_projections.scores.table import scores
from raspisnoy_projections.view.feed import one_line
from raspisnoy_sdk import Client
from raspisnoy_service.cli import main
from tests.serving import Table, raspisnoy
from tests.tampering import findings

FILES = {number: Path(__file__).parent / f"format-{number}" for number in FORMATS}
KEPT = {number: json.loads((folder / "games.json").read_text()) for number, folder in FILES.items()}
PLAYED_ON = {1: ("6-players", 42, 9), 2: ("running", 30, 6), 3: ("running", 10, 5)}
"""The game that is still running, a number of further moves, and the round that they reach."""


@pytest.mark.parametrize(("format", "name"), [(each, name) for each in KEPT for name in KEPT[each]["games"]])
def test_an_export_verifies_replays_and_scores_as_it_did(format, name):
    file, then = FILES[format] / f"{name}.jsonl", KEPT[format]["games"][name]
    checked = CliRunner().invoke(main, ["verify", str(file), "--key", KEPT[format]["key"], "--json"])
    assert (checked.exit_code, json.loads(checked.stdout)["status"]) == (0, then["status"])
    replayed = CliRunner().invoke(main, ["replay", str(file)])
    assert (replayed.exit_code, len(replayed.stdout.splitlines()) > 10) == (0, True)
    table = scores([event_of(record) for record in read_export(file.read_bytes()).records])
    assert (table.totals, json.loads(msgspec.json.encode(table.result))) == (then["totals"], then["result"])


def test_the_exports_have_every_type_of_event():
    files = [file for folder in FILES.values() for file in folder.glob("*.jsonl")]
    types = {record["type"] for file in files for record in read_export(file.read_bytes()).records}
    assert types == {kind.__struct_config__.tag for kind in get_args(Event)}


def books_of(standings):
    """Without the ratings, which an upgrade may work out anew."""
    figures = ("name", "games", "wins", "points", "balance")
    members = {member["id"]: [member[name] for name in figures] for member in standings["members"]}
    return members, standings["transfers"]


def load(format, file, url):
    if file == "backup.gz":
        restored = raspisnoy("restore", FILES[format] / file, "--resume", "--database-url", url)
        assert restored.returncode == 0, restored.stderr
        return
    with psycopg.connect(url, client_encoding="utf8") as connection:
        connection.execute((FILES[format] / file).read_bytes())
        connection.execute("UPDATE public.games SET active_at = now()")  # or the running game is long idle


@pytest.mark.parametrize("file", ["database.sql", "backup.gz"])
@pytest.mark.parametrize("format", FORMATS)
def test_a_database_serves_its_games_and_play_goes_on(bare_url, start_service, format, file):
    folder, kept = FILES[format], KEPT[format]
    load(format, file, bare_url)
    service = start_service(url=bare_url)
    assert service.http.get("/v1/keys").json() == {"keys": [kept["key"]]}
    tables = {name: Table(service, then["created"]) for name, then in kept["games"].items()}
    for name, table in tables.items():
        view, then = table.view(), kept["games"][name]
        assert all(view[field] == then[field] for field in ("status", "seq", "move", "result"))
        assert table.read("/scores")["totals"] == then["totals"]
        assert table.get("/export").content == one_line((folder / f"{name}.jsonl").read_bytes())
        assert findings(table) == []
    if club := kept.get("club"):
        standings = service.request("GET", f"/v1/clubs/{club['id']}/standings", club["token"]).json()
        assert standings["members"] and books_of(standings) == books_of(club["standings"])

    name, moves, reached = PLAYED_ON[format]
    running = tables[name]
    seals = read_seals(running.get("/seal").content)
    assert running.play(moves)["round"]["number"] == reached
    report = verify(read_export(running.get("/export").content), kept=seals, keys=[kept["key"]])
    assert (report.ok, report.rounds_checked, findings(running)) == (True, reached - 1, [])

    motion = running.request("POST", "/motions", running.tokens[0], json={"type": "pause"}).json()
    for seat in motion["waiting_for"]:
        running.request(
            "POST", f"/motions/{motion['motion']}/votes", running.tokens[seat], json={"agree": True}
        )
    assert running.view()["paused"]
    running.request("POST", "/resume", running.tokens[0])
    if file == "backup.gz":  # it has given the same rows
        return
    assert running.play()["status"] == "finished"
    report = verify(read_export(running.get("/export").content), kept=seals, keys=[kept["key"]])
    assert (report.ok, report.status, findings(running)) == (True, "finished", [])


def test_the_row_of_a_game_that_a_correction_reopened_is_ended_again(bare_url, start_service):
    created = KEPT[2]["games"]["real-cards"]["created"]
    load(2, "database.sql", bare_url)
    with psycopg.connect(bare_url) as connection:
        connection.execute("UPDATE public.games SET status = 'running' WHERE game_id = %s", [created["id"]])
    service = start_service(url=bare_url)
    assert findings(Table(service, created)) == []
    assert Table(service, KEPT[2]["games"]["running"]["created"]).view()["status"] == "running"


@pytest.mark.parametrize("file", ["database.sql", "backup.gz"])
def test_saved_seats_sign_on_and_webhooks_and_books_are_kept(bare_url, start_service, file):
    kept = KEPT[3]
    load(3, file, bare_url)
    service, club = start_service(url=bare_url), kept["club"]
    assert service.http.get("/v1/push-key").json()["key"] == kept["push_key"]

    def of_club(path):
        return service.request("GET", f"/v1/clubs/{club['id']}{path}", club["token"]).json()

    assert len(of_club("/webhooks")["webhooks"]) == 1
    assert [each["type"] for each in of_club("/record")["entries"]] == [
        each["type"] for each in club["record"]["entries"]
    ]
    raspisnoy("rebuild", "--database-url", bare_url).check_returncode()
    assert books_of(of_club("/standings")) == books_of(club["standings"])

    for name in ("signed", "running"):
        then = kept["games"][name]
        table = Table(service, then["created"])
        with Client(service.url) as client:
            seats = [client.resume(saved) for saved in then["saved"]]
            while (view := table.view())["status"] == "running" and view["move"] < then["move"] + 20:
                seats[view["turn"]].play(seats[view["turn"]].view()["legal"][0])
        claims = table.read("/audit", player=",".join(seat.key for seat in seats))["claims"]
        assert {claim["status"] for claim in claims} == {"proved"}
    assert [len(table.read("/webhooks", token)["webhooks"]) for token in table.tokens] == [1, 1]
