"""The first release's own `verify`, on what this release writes. Never make its archive anew."""

import json
import os
import subprocess
import tarfile
from pathlib import Path

import pytest

from tests.serving import RASPISNOY, SHORT, eventually


@pytest.fixture(scope="module")
def first_verify(tmp_path_factory):
    folder = tmp_path_factory.mktemp("first-release")
    with tarfile.open(Path(__file__).with_name("first-verify.tar.gz")) as archive:
        archive.extractall(folder, filter="data")
    variables = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, folder.iterdir()))}

    def verify(export, *flags):
        command = [*RASPISNOY, "verify", "-", *flags]
        return subprocess.run(command, input=export, env=variables, capture_output=True, timeout=60)

    return verify


def test_it_accepts_a_game_with_every_event_of_format_1(service, first_verify, tmp_path):
    rules = SHORT | {"specials": ["blind", "misere"]}
    table = service.create(
        [{"name": "Аня"}, {}, {"bot": "normal"}], rules=rules, stake="0.50", turn_seconds=1
    )
    table.join("Борис", entropy="ab").raise_for_status()
    eventually(lambda: any(event.get("by") == "timeout" for event in table.events()))
    (tmp_path / "seal").write_bytes(table.get("/seal").content)
    for seat in (0, 1):
        table.request(
            "PUT", f"/seats/{seat}/bot", table.tokens[seat], json={"bot": "random"}
        ).raise_for_status()
    eventually(lambda: table.view()["status"] == "finished")
    adjustment = {"round": 1, "seat": 0, "points": 2.5, "reason": "Misheard."}
    table.request("POST", "/adjustments", table.host, json=adjustment).raise_for_status()
    [key] = service.http.get("/v1/keys").json()["keys"]

    done = first_verify(table.get("/export").content, "--json", "--key", key, "--seal", tmp_path / "seal")

    assert done.returncode == 0, done
    assert json.loads(done.stdout)["rounds_checked"] == table.view()["rounds"]


def test_it_accepts_an_abandoned_game_and_gives_no_verdict_on_format_2(service, first_verify):
    old, new = service.create(3), service.create(3, format=2)
    old.play(4)
    old.request("POST", "/abandon", old.host).raise_for_status()
    assert [first_verify(table.get("/export").content).returncode for table in (old, new)] == [0, 2]
