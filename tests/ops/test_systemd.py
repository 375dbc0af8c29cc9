"""deploy/raspisnoy.service, as far as systemd judges it without running it."""

import subprocess
import sys
from pathlib import Path

from tests.ops.processes import succeed

UNIT = Path(__file__).parents[2] / "deploy/raspisnoy.service"


def test_systemd_understands_every_line(tmp_path):
    unit = tmp_path / UNIT.name
    unit.write_text(UNIT.read_text().replace("/opt/raspisnoy/bin/raspisnoy", sys.executable))
    verdict = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert verdict.returncode == 0
    assert UNIT.name not in verdict.stderr  # an unknown setting is only a warning


def test_systemd_rates_the_exposure_at_most_1_5_of_10():
    succeed("systemd-analyze", "security", "--offline=true", "--threshold=15", UNIT)
