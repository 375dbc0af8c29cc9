import os
import re
import subprocess
import sys

import pytest

from tests.api_spec.contract import API_SPEC
from tests.receivers import LOOPBACK

_, *_PARTS = re.split(r"^## (.*)\n", (API_SPEC / "guide.md").read_text(), flags=re.MULTILINE)
SECTIONS = dict(zip(_PARTS[::2], _PARTS[1::2], strict=True))


def blocks(section, kind):
    return "".join(re.findall(rf"^```{kind}\n(.*?)^```", SECTIONS[section], re.DOTALL | re.MULTILINE))


def printed(*command, **variables):
    variables = os.environ | {"no_proxy": "*", "PYTHONPATH": str(API_SPEC / "sdk/python")} | variables
    run = subprocess.run(
        command, cwd=API_SPEC.parent, env=variables, capture_output=True, text=True, timeout=180
    )
    assert (run.returncode, run.stderr) == (0, "")
    return run.stdout


@pytest.mark.parametrize(
    ("kind", "runner"), [("python", (sys.executable, "-c")), ("js", ("node", "--input-type=module", "-e"))]
)
def test_each_librarys_lines_play_a_game(service, kind, runner):
    program = blocks("With a library", kind).replace("http://127.0.0.1:8000", service.url)
    assert printed(*runner, program) == "finished\n"


def test_the_webhook_receiver_plays_a_game(start_service):
    program = blocks("With a webhook", "python").replace(
        "http://127.0.0.1:8000", start_service(**LOOPBACK).url
    )
    assert printed(sys.executable, "-c", program) == "finished\n"


def test_the_curl_commands_print_what_the_guide_shows(service, tmp_path):
    script = blocks("With curl", "sh")
    shown = blocks("With curl", "output")
    assert (
        shown and printed("bash", "-euo", "pipefail", "-c", script, URL=service.url, TMPDIR=tmp_path) == shown
    )
