"""In the release that wrote format 2, a correction set an ended game running again. It wrote these logs."""

from pathlib import Path

import pytest
from click.testing import CliRunner

from raspisnoy_domain import fold
from raspisnoy_projections.proof.export import read_export
from raspisnoy_projections.proof.records import event_of
from raspisnoy_service.cli import main

THEN = {
    "running": ("running", (6, 6)),
    "finished": ("finished", (-4, 16)),
    "ended-again": ("finished", (1, 5)),
    "abandoned": ("abandoned", (6, 6)),
}


@pytest.mark.parametrize("name", THEN)
def test_a_log_that_was_played_on_after_its_end_is_sound_and_stands_as_it_did(name):
    file = Path(__file__).parent / "played-on" / f"{name}.jsonl"
    game = fold(map(event_of, read_export(file.read_bytes()).records))
    assert (game.status, game.totals) == THEN[name]
    checked = CliRunner().invoke(main, ["verify", str(file)])
    assert checked.exit_code == 0, checked.output
