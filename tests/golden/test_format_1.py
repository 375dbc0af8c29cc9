"""What format 1 wrote, every later release reads. The tokens and the key here guard nothing else."""

import json
from pathlib import Path

import msgspec
import psycopg
import pytest
from click.testing import CliRunner

from raspisnoy_projections.feed import one_line
from raspisnoy_projections.proof.audit import verify
from raspisnoy_projections.proof.export import read_export, read_seals
from raspisnoy_projections.proof.records import event_of
from raspisnoy_projections.scores import scores
from raspisnoy_service.cli import main
from tests.serving import Table, raspisnoy
from tests.tampering import findings

FILES = Path(__file__).parent / "format-1"
KEPT = json.loads((FILES / "games.json").read_text())


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_an_export_of_format_1_verifies_replays_and_scores_as_it_did(players):
    file, then = FILES / f"{players}-players.jsonl", KEPT["games"][f"{players}-players"]
    checked = CliRunner().invoke(main, ["verify", str(file), "--key", KEPT["key"], "--json"])
    assert (checked.exit_code, json.loads(checked.stdout)["status"]) == (0, then["status"])
    replayed = CliRunner().invoke(main, ["replay", str(file)])
    assert (replayed.exit_code, f"{players} players" in replayed.stdout) == (0, True)
    table = scores([event_of(record) for record in read_export(file.read_bytes()).records])
    assert (table.totals, json.loads(msgspec.json.encode(table.result))) == (then["totals"], then["result"])


@pytest.mark.parametrize("file", ["database.sql", "backup.gz"])
def test_a_database_of_format_1_serves_its_games_and_play_goes_on(database_url, start_service, file):
    if file == "backup.gz":
        restored = raspisnoy("restore", FILES / file, "--database-url", database_url)
        assert restored.returncode == 0, restored.stderr
    else:
        with psycopg.connect(database_url, client_encoding="utf8") as connection:
            connection.execute((FILES / file).read_bytes())
            connection.execute(
                "UPDATE public.games SET active_at = now()"
            )  # or the running game is long idle
    service = start_service()
    assert service.http.get("/v1/keys").json() == {"keys": [KEPT["key"]]}
    tables = {name: Table(service, then["created"]) for name, then in KEPT["games"].items()}
    for name, table in tables.items():
        view, then = table.view(), KEPT["games"][name]
        assert all(view[field] == then[field] for field in ("status", "seq", "move", "result"))
        assert table.read("/scores")["totals"] == then["totals"]
        assert table.get("/export").content == one_line((FILES / f"{name}.jsonl").read_bytes())
        assert findings(table) == []

    running = tables["6-players"]
    kept = read_seals(running.get("/seal").content)
    assert running.play(42)["round"]["number"] == 9
    report = verify(read_export(running.get("/export").content), kept=kept, keys=[KEPT["key"]])
    assert (report.ok, report.rounds_checked, findings(running)) == (True, 8, [])
