"""The example clients: generated from the published spec, type-checked, and run over a bad network."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.api_spec.contract import API_SPEC, OPERATIONS
from tests.api_spec.lossy import lossy_proxy
from tests.serving import SHORT

TOOLS = API_SPEC.parent / ".tools"
PYTHON_TOOLS = TOOLS / "python-example" / "bin"


def run(*command, cwd=None):
    variables = os.environ | {"PATH": f"{PYTHON_TOOLS}{os.pathsep}{os.environ['PATH']}", "no_proxy": "*"}
    return subprocess.run(command, cwd=cwd, env=variables, capture_output=True, text=True, timeout=300)


def without_complaint(*command, cwd):
    done = run(*command, cwd=cwd)
    assert done.returncode == 0 and not re.search("warn|⚠", done.stdout + done.stderr, re.IGNORECASE), done


def generate_python(folder):
    readme = (folder.parents[1] / "README.md").read_text()
    (documented,) = re.findall(r"^openapi-python-client .*", readme, re.MULTILINE)
    without_complaint(*documented.split(), "--fail-on-warning", cwd=folder)
    return PYTHON_TOOLS / "python", folder / "play.py"


def build_python(folder):
    command = generate_python(folder)
    assert {path.stem for path in folder.glob("raspisnoy_client/api/*/[a-z]*.py")} == set(OPERATIONS)
    # The generator's own client.py, which does not come from the spec, fails a strict check.
    checked = "play.py", "raspisnoy_client/api", "raspisnoy_client/models"
    flags = "--strict", "--follow-imports=silent", f"--python-executable={PYTHON_TOOLS / 'python'}"
    without_complaint(sys.executable, "-m", "mypy", *flags, *checked, cwd=folder)
    return command


def build_typescript(folder):
    (folder / "node_modules").symlink_to(TOOLS / "typescript-example" / "node_modules")
    without_complaint("npm", "run", "--silent", "build", cwd=folder)
    return "node", folder / "play.js"


@pytest.fixture(scope="module", params=["python", "typescript"])
def client(request, tmp_path_factory):
    """The command that runs it."""
    assert (TOOLS / f"{request.param}-example").is_dir(), "run `make test-tools`"
    copy = tmp_path_factory.mktemp("client") / "api-spec"
    made = shutil.ignore_patterns("node_modules", "raspisnoy_client", ".venv")
    shutil.copytree(API_SPEC, copy, ignore=made)
    return (build_python if request.param == "python" else build_typescript)(
        copy / "examples" / request.param
    )


@pytest.mark.parametrize("source", ["python/play.py", "typescript/play.ts"])
def test_an_example_client_is_under_a_hundred_lines(source):
    assert len((API_SPEC / "examples" / source).read_text().splitlines()) < 100


def test_an_example_client_finishes_a_game_though_replies_are_lost_and_the_stream_breaks(client, service):
    table = service.create([{"bot": "normal"}, {}, {"bot": "random"}], rules=SHORT | {"specials": ["blind"]})

    with lossy_proxy(service) as (url, passed):
        done = run(*client, url, table.id, table.invite, "Борис")

    assert done.returncode == 0, done.stderr
    view, events = table.view(), table.events()
    *followed, last = done.stdout.splitlines()
    assert last == f"finished: seat 1 has {view['seats'][1]['total']}"
    assert [line.split()[:2] for line in followed] == [[str(event["seq"]), event["type"]] for event in events]
    assert len(passed["stream"]) >= 4  # two that broke, one to the end, and the 204

    lost, again = passed["seats"]
    assert lost == again and lost.key
    commands = passed["commands"]
    for lost, again in (commands[0:2], commands[4:6]):
        assert lost.body == again.body and json.loads(lost.reply)["hash"] == json.loads(again.reply)["hash"]
    assert commands[2].body == commands[3].body
    assert len(commands) - 3 == sum(event.get("by") == "player" for event in events)


def test_an_example_client_says_why_it_was_refused(client, service):
    table = service.create(3)
    done = run(*client, service.url, table.id, table.invite, "Глеб")
    assert (done.returncode, done.stderr) == (1, "table_full: There is no open seat at this table.\n")
