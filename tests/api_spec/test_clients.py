"""The example clients, on libraries that are installed as a user would, over a bad network."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.api_spec.contract import API_SPEC, SCHEMAS
from tests.api_spec.lossy import proxy_to
from tests.serving import eventually, raspisnoy

ROOT = API_SPEC.parent
TYPESCRIPT = ROOT / ".tools/lint/node_modules"
RULES = {"schedule": [{"kind": "simple", "cards": 2}, {"kind": "blind", "cards": 2}]}


def succeeds(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr


def build_python(folder):
    """The library's wheel alone is on the path, so that a file which it lacks is missed."""
    succeeds(
        sys.executable, "-m", "build", "--wheel", "--outdir", folder, API_SPEC / "sdk/python", cwd=folder
    )
    (wheel,) = folder.glob("*.whl")
    zipfile.ZipFile(wheel).extractall(folder)
    assert (folder / "raspisnoy_sdk/py.typed").exists()
    return sys.executable, folder / "play.py"


def build_typescript(folder):
    """From a git URL npm installs what it would pack."""
    (folder / "package.json").write_text('{"type": "module"}')
    succeeds("npm", "install", "--install-links", "--offline", "--no-audit", ROOT, cwd=folder)
    assert TYPESCRIPT.is_dir(), "run `make lint`"
    succeeds(TYPESCRIPT / ".bin/tsc", "--typeRoots", TYPESCRIPT / "@types", cwd=folder)
    return "node", folder / "play.js"


@pytest.fixture(scope="module")
def examples(tmp_path_factory):
    """By language, the command that runs it."""
    folder = shutil.copytree(
        API_SPEC / "examples",
        tmp_path_factory.mktemp("clients") / "examples",
        ignore=lambda *_: ["node_modules"],
    )
    return {"python": build_python(folder / "python"), "typescript": build_typescript(folder / "typescript")}


def start(command, *arguments, cwd):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return subprocess.Popen([*command, *arguments], cwd=cwd, env=os.environ | {"no_proxy": "*"}, **pipes)


def test_both_finish_a_game_with_a_fifth_of_the_replies_lost_the_service_killed_and_themselves_restarted(
    examples, start_service, tmp_path
):
    service = start_service()
    table = service.create([{}, {"bot": "normal"}, {}], rules=RULES, stake="1")
    running = []

    def play(language, proxy):
        for moves in 2, None:
            with start(
                examples[language], proxy.url, table.id, table.invite, language, cwd=tmp_path
            ) as client:
                running.append(client)
                if moves:
                    assert all(client.stdout.readline().startswith("move") for _ in range(moves))
                    client.kill()
                printed, errors = client.communicate()
        assert (client.returncode, errors) == (0, "")
        return printed.splitlines()[-1]

    with (
        proxy_to(service, losing=0.2) as one,
        proxy_to(service, losing=0.2) as other,
        ThreadPoolExecutor() as pool,
    ):
        try:
            endings = pool.submit(play, "python", one), pool.submit(play, "typescript", other)
            eventually(lambda: table.view()["move"] >= 2, 90)
            service.kill()
            service.start()
            endings = [ending.result(180) for ending in endings]
        finally:
            for client in running:
                client.kill()

    seats, events = table.view()["seats"], table.events()
    assert {seat["name"] for seat in seats} == {"python", "typescript", None}
    assert sorted(endings) == [f"finished: seat {seat} has {seats[seat]['total']}" for seat in (0, 2)]
    moves = [event for event in events if event.get("by") == "player"]
    assert len(moves) == 12 and all("signature" in move for move in moves)
    assert [bool(cut) for cut in next(each for each in events if "cuts" in each)["cuts"]] == [
        True,
        False,
        True,
    ]
    seals = [f"--seal={file}" for file in tmp_path.glob("*.seal")]
    verdict = raspisnoy("verify", "-", "--json", *seals, input=table.get("/export").text)
    assert (len(seals), verdict.returncode) == (2, 0), verdict.stdout + verdict.stderr
    for proxy in one, other:
        for route in "seats", "commands":
            lost, again, *_ = proxy.sent(route)
            assert lost.lost and (lost.key, lost.body) == (again.key, again.body)
    assert {file.stat().st_mode & 0o077 for file in tmp_path.glob("*.seat")} == {0}


@pytest.mark.parametrize("language", ["python", "typescript"])
def test_an_example_says_why_it_was_refused(examples, language, service, tmp_path):
    table = service.create(3)
    client = start(examples[language], service.url, table.id, table.invite, "Глеб", cwd=tmp_path)
    assert client.communicate(timeout=60)[1] == "table_full: There is no open seat at this table.\n"
    assert client.returncode == 1


def test_the_javascript_librarys_types_name_only_fields_that_the_spec_has():
    declared = (ROOT / json.loads((ROOT / "package.json").read_text())["exports"]["types"]).read_text()
    for name in "View", "SeatView", "MotionView", "MoveMade", "ClubFeed":
        lines = declared.partition(f"interface {name} extends Json {{\n")[2].partition("\n}")[0].splitlines()
        fields = {line.partition(":")[0].strip() for line in lines}
        assert fields and fields <= SCHEMAS[name]["properties"].keys()
