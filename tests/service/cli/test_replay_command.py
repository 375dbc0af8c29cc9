import os
import pty
import re
import select
import subprocess
import sys
import termios

import pytest
from click.testing import CliRunner

from raspisnoy_domain import Rules, adjust, fold
from raspisnoy_domain.log.events import CardsDealt
from raspisnoy_domain.rules.cards import face
from raspisnoy_projections.proof.export import export
from raspisnoy_projections.transcript import write_transcript
from raspisnoy_service.cli import main
from tests.forgeries import SERVICE_KEY, find, opened, resealed
from tests.playouts import linked, random_log
from tests.tables import Table
from tests.transcripts import EXAMPLE, REVOKE

NAMES = ["Аня", "=HYPERLINK(1)", "\x1b]0;x\x07\nBob"]
RULES = Rules(max_cards=2, specials=("blind",))
PLAYED = random_log(1, 3, RULES, stake="0.10")
LOG = linked(PLAYED + adjust(fold(PLAYED), 1, 0, 100, "@SUM(1)\r\n=2\t=3\x1b[2J\u202e"))
DATA = export(LOG, NAMES, SERVICE_KEY)
SECOND_DEAL = [event for event in LOG if isinstance(event, CardsDealt)][1]


def replay(*options, data=DATA):
    return CliRunner().invoke(main, ["replay", "-", *map(str, options)], input=data)


def test_piped_it_writes_the_transcript_which_it_also_reads():
    result = replay()
    assert (result.exit_code, result.stdout) == (0, write_transcript(LOG, NAMES))
    assert replay("--transcript").stdout == result.stdout
    assert replay(data=result.stdout).stdout.split("\n\n")[1:] == result.stdout.split("\n\n")[1:]


@pytest.mark.parametrize("language", ["en", "ru"])
def test_names_and_reasons_stay_text(language):
    text = replay("--language", language).stdout
    assert r"@SUM(1)\r\n=2\t=3\u001b[2J\u202e" in text
    assert all(line.isprintable() and not line.lstrip().startswith(("=", "@")) for line in text.split("\n"))


def test_one_seats_hand_of_one_round_can_be_written_up_to_a_move():
    text = replay("--seat", 1, "--round", 2, "--move", 8).stdout
    assert re.findall(r"^Round (\d+)", text, re.MULTILINE) == ["2"]
    shown = [[face(card) in text for card in hand] for hand in SECOND_DEAL.hands]
    assert shown == [[False, False], [True, True], [False, False]]


def test_a_typed_round_is_refereed():
    revoke, miscounted = replay(data=REVOKE), replay(data=EXAMPLE.replace("Boris 2", "Boris 20"))
    assert (revoke.exit_code, revoke.stdout, miscounted.exit_code) == (2, "", 1)
    assert "Line 9: Boris revokes with 8♠" in revoke.stderr
    assert "Line 13: Boris scores 2, not 20" in miscounted.stderr and "Boris 2," in miscounted.stdout


def test_a_whole_games_page_is_verified_and_replayed_like_its_export():
    page = replay("--html").stdout_bytes
    assert CliRunner().invoke(main, ["verify", "-"], input=page).exit_code == 0
    assert replay(data=page).stdout == replay().stdout
    assert replay(data=replay("--html", "--round", 2).stdout_bytes).exit_code == 2


def test_real_cards_are_told_in_words_since_they_have_no_transcript():
    data = Table("PP", cards="real").until(lambda game: game.rounds_scored).export()
    assert "Played with real cards." in replay(data=data).stdout
    assert replay("--transcript", data=data).exit_code == 2


@pytest.mark.parametrize(
    ("options", "cause"),
    [(["--seat", 3], "0 to 2"), (["--round", 9], "8 rounds"), (["--move", 67], "up to 66")],
)
def test_a_place_that_the_game_does_not_have_is_refused(options, cause):
    result = replay(*options)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_a_forged_export_is_shown_only_as_far_as_it_follows_the_rules():
    events, seal = opened(DATA)
    event = find(events, "card_played", move=11)
    event["seat"] = 99
    result = replay(data=resealed(events, seal))
    assert result.exit_code == 1
    assert result.stdout == write_transcript(LOG, NAMES, move=10)
    assert f"NOT SOUND at event {event['seq']}" in result.stderr


def test_a_game_that_has_not_started_can_be_replayed():
    for options in ([], ["--move", 0]):
        result = replay(*options, data=export(LOG[:2], NAMES, SERVICE_KEY))
        assert (result.exit_code, result.stdout.startswith("Players: Аня, ")) == (0, True)


def test_keys_step_through_the_game_and_leave_the_terminal_as_it_was(tmp_path):
    (tmp_path / "game.jsonl").write_bytes(DATA)
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    mode = termios.tcgetattr(theirs)
    command = [sys.executable, "-m", "raspisnoy_service", "replay", tmp_path / "game.jsonl"]
    process = subprocess.Popen(command, stdin=theirs, stdout=theirs, env={"PYTHONUTF8": "1"})

    def press(keys, expected):
        os.write(ours, keys.encode())
        shown = b""
        while expected.encode() not in shown:
            assert select.select([ours], [], [], 60)[0], shown.decode()
            shown += os.read(ours, 65536)
        assert b"\x1b]" not in shown

    try:
        press("", "Move 0 of 66, all hands open")
        press("\x1b[C\x1b[C ", "Move 3 of")
        press("\x1b[D", "Move 2 of")
        press("\x1b[B", "Move 6 of")
        press("4r", "Round 4 of 8")
        press("40m", "Move 40 of")
        press("\x1b[A", "Move 39 of")
        press("2s", "Move 39 of 66, as seat 2 saw it")
        press("s", "Move 39 of 66, all hands open")
        press("99\n", "The moves here go up to 66.")
        press("Gn", "First place: 0 Аня")
        press("g", "Move 0 of")
        press("й", "\x1b[?1049l")
        assert process.wait(60) == 0
        assert termios.tcgetattr(theirs) == mode
    finally:
        process.kill()
        process.wait()
        os.close(ours)
        os.close(theirs)
