import os
import re
import subprocess

from tests.api_spec.contract import API_SPEC


def test_the_guides_commands_print_what_it_shows(service, tmp_path):
    blocks = re.findall(
        r"^```(\w*)\n(.*?)^```", (API_SPEC / "guide.md").read_text(), re.DOTALL | re.MULTILINE
    )
    assert {kind for kind, _ in blocks} == {"sh", "output"}
    script = "".join(text for kind, text in blocks if kind == "sh")
    variables = os.environ | {"URL": service.url, "TMPDIR": str(tmp_path), "no_proxy": "*"}

    run = subprocess.run(
        ["bash", "-euo", "pipefail", "-c", script], env=variables, capture_output=True, text=True, timeout=180
    )

    assert (run.returncode, run.stderr) == (0, "")
    assert run.stdout == "".join(text for kind, text in blocks if kind == "output")
