"""A recording holds every frame of a file's game."""

from pathlib import Path

import msgspec
import pytest

from raspisnoy_domain import Rules
from raspisnoy_projections.opened import open_game
from raspisnoy_projections.opened.recording import recording
from raspisnoy_projections.proof.export import export
from raspisnoy_projections.replay.frames import frame, states
from tests.forgeries import SERVICE_KEY, opened, resealed
from tests.playouts import random_log
from tests.tables import quarrel
from tests.transcripts import EXAMPLE

RELEASED = sorted((Path(__file__).parents[2] / "golden").glob("format-*/**/*.jsonl"))


def changed(old, change):
    if not isinstance(change, dict):
        return change[0] if isinstance(change, list) else change
    if isinstance(old, list):
        return [
            changed(item, change[str(index)]) if str(index) in change else item
            for index, item in enumerate(old)
        ]
    return old | {name: changed(old.get(name), inner) for name, inner in change.items()}


def plain(value):
    """As JSON has it, without nulls and hashes."""
    if isinstance(value, dict):
        return {name: plain(each) for name, each in value.items() if each is not None and name != "hash"}
    return [*map(plain, value)] if isinstance(value, list) else value


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


@pytest.mark.parametrize("seed", range(8))
def test_the_changes_lead_through_every_frame(seed):
    table = quarrel(seed)
    recorded = as_json(recording(open_game(table.export())))
    now = recorded["start"]
    for game, change in zip(states(table.log), [{}, *recorded["changes"]], strict=True):
        now = changed(now, change)
        assert plain(now) == plain(as_json(frame(game, disclosed=len(game.schedule))))
    rounds = recorded["rounds"]
    assert [0, *(each["last"] for each in rounds)] == [*(each["first"] for each in rounds), table.game.move]


def test_the_exports_of_every_format_open():
    games = [open_game(file.read_bytes()) for file in RELEASED[::5] if b"game_created" in file.read_bytes()]
    assert {game.log[0].format for game in games} == {1, 2, 3}
    assert all(recording(game).findings == [] for game in games)


def test_an_export_with_findings_states_no_result():
    events, seal = opened(export(random_log(1, 2, Rules(max_cards=1), stake="1"), ["A", "B"], SERVICE_KEY))
    sound, renamed = resealed(events, seal), resealed(events, seal).replace(b'"A"', b'"Z"')
    assert recording(open_game(sound)).scores.transfers
    forged = recording(open_game(renamed))
    assert forged.findings and (forged.scores.result, forged.scores.transfers) == (None, None)
    assert "result" not in forged.changes[-1]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_transcript_opens_in_unicodes_encodings(encoding):
    assert recording(open_game(EXAMPLE.encode(encoding))).scores.totals == [-30, 2, 10]
