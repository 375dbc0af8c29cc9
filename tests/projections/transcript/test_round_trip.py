"""What is written is read back as the same game."""

import random
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from raspisnoy_domain import Rules, ScheduleRow, abandon, adjust, fold, legal, propose
from raspisnoy_domain.errors.user_text import is_visible
from raspisnoy_domain.log.proposals import End, TakeBack
from raspisnoy_projections.proof.audit import verify
from raspisnoy_projections.proof.export import export, read_export
from raspisnoy_projections.replay.frames import states
from raspisnoy_projections.scores import scores
from raspisnoy_projections.transcript import read_transcript, write_transcript
from raspisnoy_projections.transcript.reading import MAX_CHARACTERS, MAX_LINE
from tests.forgeries import SERVICE_KEY
from tests.playouts import linked, random_log
from tests.tables import Table, quarrel, random_rules
from tests.transcripts import EXAMPLE, UNFINISHED, moves

AWKWARD = [
    "Anna", "Anna", "anna", "Bot 2", "Bot", "Round 3", "Points", "Очки", "pass", "K♥", "1.", "a, b", "x: y", '"', "\\",
    " lead", "two  spaces", "Anna (1)", "# note", "> quote", "line\nbreak", "\x1b[2Jx", "\u202eabc", "Иван-да-Марья",
    "и\u0306", "й", "A 1", "A", "A -1", "5", "4,5", "no trump", "</script>", "=1+1", "😀",
]  # fmt: skip


@cache
def played(seed):
    players = 2 + seed % 5
    return random_log(seed, players, random_rules(random.Random(seed), players))


def lines_of(log):
    return [
        (
            row.kind,
            row.dealer,
            row.trump,
            [(each.bid, each.taken, each.points, each.adjustment) for each in row.lines],
        )
        for row in scores(log).rounds
    ]


def test_the_example_is_written_as_it_was_typed():
    game = read_transcript(EXAMPLE)
    assert write_transcript(game.log, game.names) == EXAMPLE.replace("Round 4", "Round 1")


@pytest.mark.parametrize("seed", [seed for seed in range(40) if seed % 4 != 3])
def test_a_game_with_motions_and_any_rules_and_names_is_read_back(seed):
    table, language = quarrel(seed), ("en", "ru")[seed % 2]
    names = random.Random(seed).sample(AWKWARD, table.game.players)
    text = write_transcript(table.log, names, language)
    back = read_transcript(text)
    game = fold(back.log)
    assert (back.names, back.differences) == (names, [])
    assert (game.status, game.totals) == (table.game.status, table.game.totals)
    assert lines_of(back.log) == lines_of(table.log)
    for number in range(1, len(game.schedule) + 1):
        assert moves(back.log, number) == moves(table.log, number)
    assert all(line.isprintable() for line in text.split("\n"))
    assert write_transcript(back.log, back.names, language).count("\n") == text.count("\n")
    assert verify(read_export(export(linked(back.log), names, SERVICE_KEY))).ok


@pytest.mark.parametrize("seed", range(30))
def test_a_round_taken_alone_scores_as_it_did(seed):
    log = played(seed)
    for number, row in enumerate(lines_of(log), 1):
        back = read_transcript(write_transcript(log, round=number))
        assert (lines_of(back.log), back.differences) == ([row], [])


@pytest.mark.parametrize("seed", range(30))
def test_a_round_cut_at_any_move_offers_the_same_moves(seed):
    def offered(game):
        return sorted(repr(command).partition(",")[2] for command in legal(game, game.turn))

    log = played(seed)
    for then in random.Random(seed).choices(list(states(log))[:-1], k=6):
        now = fold(read_transcript(write_transcript(log, round=then.round.number, move=then.move)).log)
        assert (now.turn, now.passes, now.round.trick) == (then.turn, then.passes, then.round.trick)
        assert offered(now) == offered(then)


@pytest.mark.parametrize("seed", range(10))
def test_the_hands_may_be_left_out_of_whole_rounds(seed):
    log = played(seed)
    for seat in (None, 0):
        text = write_transcript(log, seat=0)
        if seat is None:
            text = "\n".join(line for line in text.split("\n") if not line.startswith("Player 1:"))
        assert "Player 2:" not in text
        assert lines_of(read_transcript(text).log) == lines_of(log)


@settings(max_examples=60)
@given(
    st.lists(st.text(min_size=1, max_size=40).filter(is_visible), min_size=3, max_size=3),
    st.text(max_size=60),
)
def test_any_name_and_reason_comes_back(names, reason):
    names, reason = [name.replace("\0", "0") for name in names], reason.replace("\0", "0") + "."
    log = read_transcript(EXAMPLE).log
    back = read_transcript(write_transcript(log + adjust(fold(log), 1, 2, -2.5, reason), names))
    assert (back.names, back.log[-1].reason, back.log[-1].points) == (names, reason, -2.5)


def test_a_run_of_passes_and_a_lost_bonus_go_with_a_lone_round():
    table = Table("PP", Rules(schedule=(ScheduleRow("simple", 2, times=3, bonus=40),)))
    text = write_transcript(table.until(lambda game: game.over).log, ["A", "B"], round=3)
    assert "Passes: A 2, B 2\nBonus lost: B\n" in text


def test_the_round_in_play_is_not_written():
    table = Table("PPP").until(lambda game: game.rounds_scored == 1 and game.round.trick)
    assert write_transcript(table.log).count("Round") == 1
    assert write_transcript(table.log, move=table.game.move) == write_transcript(table.log)
    assert write_transcript(table.log, round=2) is None


def test_a_move_that_was_taken_back_is_written_only_up_to_its_undoing():
    table = Table("PB", Rules(schedule=(ScheduleRow("simple", 3),)))
    table.until(lambda game: game.turn == 0).move(choose=lambda commands: commands[-1])
    number = table.game.move
    table.do(propose, 0, TakeBack(number))
    table.agree()
    table.until(lambda game: game.over)
    assert "A 2" in write_transcript(table.log, ["A"], move=number)
    assert "A 2" not in write_transcript(table.log, ["A"], move=number + 1) + write_transcript(
        table.log, ["A"]
    )


@pytest.mark.parametrize("how", ["agreed", "abandoned"])
def test_a_game_that_ends_before_a_blind_deal_keeps_its_bids_and_its_end(how):
    table = Table("PPP", Rules(schedule=(ScheduleRow("simple", 1), ScheduleRow("blind", 2))))
    table.until(lambda game: game.rounds_scored).move()
    table.do(*([abandon] if how == "abandoned" else [propose, "host", End()]))
    table.agree()
    text = write_transcript(table.log)
    back = read_transcript(text).log
    assert text.endswith(f"End: {how}\n")
    assert (fold(back).status, moves(back, 2)) == (table.game.status, moves(table.log, 2))


def test_an_early_end_is_agreed_under_the_tables_authority_too():
    text = EXAMPLE + "Round 5" + UNFINISHED.partition("Round 4")[2] + "End: agreed"
    assert fold(read_transcript(text, authority="table").log).status == "finished"


def test_the_limits_hold_the_longest_game():
    rows = tuple(ScheduleRow("no_trump", 6, 1, 10, "dealers_last", 1000) for _ in range(100))
    log = random_log(1, 6, Rules(schedule=rows))
    log += [event for _ in range(100) for event in adjust(fold(log[:60]), 1, 0, -9999.5, "." + "\x01" * 499)]
    text = write_transcript(log, ["\x01" * 39 + "a"] * 6, "ru")
    assert len(text) < MAX_CHARACTERS and max(map(len, text.split("\n"))) < MAX_LINE
    assert fold(read_transcript(text).log).totals == fold(log).totals
