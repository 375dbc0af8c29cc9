import json
import os
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest
from click.testing import CliRunner

from raspisnoy_domain import Rules
from raspisnoy_projections.proof.export import export
from raspisnoy_projections.proof.seal import public_hex, sign
from raspisnoy_projections.replay.enclosure import enclosed
from raspisnoy_service.cli import main
from tests.forgeries import SERVICE_KEY, find, opened, resealed
from tests.playouts import random_log
from tests.projections.proof.signing import SigningTable
from tests.serving import RASPISNOY

NAMES = ["Аня", "Борис", "Вера"]
LOG = random_log(3, 3, Rules(max_cards=2, specials=()))
HONEST = export(LOG, NAMES, SERVICE_KEY)
KEY = public_hex(SERVICE_KEY)


def verify(data, *options):
    return CliRunner().invoke(main, ["verify", "-", *map(str, options)], input=data)


@pytest.fixture
def kept(tmp_path):
    path = tmp_path / "seal.json"
    path.write_bytes(msgspec.json.encode(sign(SERVICE_KEY, "local", 20, LOG[19].hash, NAMES)))
    return path


def test_a_sound_export_exits_0_and_says_whether_the_signer_was_checked(kept):
    alone, vouched = verify(HONEST), verify(HONEST, "--key", KEY.upper(), "--seal", kept)
    assert (alone.exit_code, vouched.exit_code) == (0, 0)
    assert alone.stdout.startswith("Not everything is proved")
    assert f"game local, {len(LOG)} events, 5 rounds scored." in alone.stdout
    assert "NOT PROVED:  Who sealed this export is not known" in alone.stdout
    assert "Proved:      The export is sealed with the key that you gave" in vouched.stdout
    assert "up to event 20" in vouched.stdout
    assert vouched.stdout.splitlines()[-1].startswith("No export proves that nobody looked at the hands")


def test_a_players_key_proves_their_claims_and_nobody_elses():
    table = SigningTable(3, Rules(max_cards=2, specials=())).until(lambda game: game.over)
    data, key = table.export(NAMES), table.signers[1].key

    def statuses(*options):
        report = json.loads(verify(data, "--json", *options).stdout)
        own = {claim["seat"]: claim["status"] for claim in report["claims"] if claim["claim"] == "own_acts"}
        return [own[seat] for seat in range(3)], len(report["warnings"])

    assert statuses("--player", key.upper()) == statuses("--player", f"Борис={key}")
    assert statuses("--player", key) == (["signed", "proved", "signed"], 0)
    assert statuses("--player", f"Аня={key}") == statuses("--player", "ab" * 32) == (["signed"] * 3, 1)
    assert (
        "Доказано:     Борис: раздачи никто не подбирал"
        in verify(data, "--player", key, "--language", "ru").stdout
    )
    assert "WARNING: No seat of this log has the key" in verify(data, "--player", "ab" * 32).stdout


def test_a_saved_page_gets_the_verdict_of_the_export_inside_it():
    page = f"<!doctype html><p>Вера wins 1000</p>{enclosed('export', HONEST)}".encode()
    plain, saved = (json.loads(verify(data, "--json").stdout) for data in (HONEST, page))
    assert saved["notes"].pop(0).startswith("This is a saved page")
    assert saved == plain
    empty = verify(b"<!doctype html><p>Nothing</p>")
    assert empty.exit_code == 2 and "no export in it" in empty.stderr


def test_findings_exit_1_as_text_and_as_json():
    events, seal = opened(HONEST)
    scored = find(events, "round_scored")
    scored["points"][0] += 10
    forged = resealed(events, seal)
    text, russian, data = verify(forged), verify(forged, "--language", "ru"), verify(forged, "--json")
    assert (text.exit_code, russian.exit_code, data.exit_code) == (1, 1, 1)
    report = json.loads(data.stdout)
    (finding,) = report["findings"]
    assert (report["ok"], finding["seq"], finding["code"]) == (False, scored["seq"], "wrong_score")
    assert f"Event {scored['seq']}, wrong_score: {finding['detail']}" in text.stdout
    assert "Очки за кон посчитаны неверно" in russian.stdout


def test_no_verdict_exits_2_with_the_cause(kept, tmp_path):
    for result, cause in [
        (verify(HONEST[:-30]), f"line {len(LOG) + 1}: the file ends in the middle"),
        (verify(export(LOG[:20], NAMES, SERVICE_KEY), "--seal", kept), "get a later export"),
        (verify(HONEST, "--seal", tmp_path / "absent"), "absent: No such file"),
        (verify(HONEST, "--seal", tmp_path), "Is a directory"),
        (verify(HONEST, "--key", "abc"), "64 hex digits"),
        (verify(HONEST, "--player", "abc"), "64 hex digits"),
    ]:
        assert (result.exit_code, result.stdout) == (2, "")
        assert cause in result.stderr


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_text_from_the_file_cannot_act_on_the_terminal(options):
    events, seal = opened(HONEST)
    events[0]["game_id"] = seal["game_id"] = "\x1b[2J\x9b2J\nSound"
    result = verify(resealed(events, seal), *options)
    assert result.exit_code == 0
    assert not {"\x1b", "\x9b"} & set(result.stdout)
    assert "\nSound" not in result.stdout


def test_verify_and_replay_load_no_driver_and_no_server_and_survive_a_narrow_encoding(tmp_path):
    (tmp_path / "game.jsonl").write_bytes(HONEST)
    script = """
import sys
for name in ("asyncpg", "psycopg", "litestar", "uvicorn", "uvloop", "httpx"):
    sys.modules[name] = None
from raspisnoy_projections.replay.enclosure import enclosed
from raspisnoy_service.cli import main
for command in ("verify", "replay"):
    try:
        main([command, "game.jsonl", "--language", "ru"])
    except SystemExit as end:
        assert end.code == 0
"""
    environment = os.environ | {"PYTHONIOENCODING": "cp1251"}
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=environment, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert "Первое место" in done.stdout.decode("cp1251", errors="replace")


@pytest.mark.parametrize("arguments", [["verify"], ["verify", "--json"], ["replay"]], ids=" ".join)
def test_output_that_cannot_be_written_is_no_finding(arguments):
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run(
            [*RASPISNOY, *arguments, "-"], input=HONEST, stdout=full, stderr=subprocess.PIPE
        )
    assert (done.returncode, done.stderr) == (2, b"Error: cannot write the output: No space left on device\n")
