"""Reviews and hints, on the library and the command line."""

import json

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from raspisnoy_domain import Bid, Malformed, Rules, ScheduleRow, propose
from raspisnoy_domain.log.events import BidPlaced, CardsDealt
from raspisnoy_domain.log.proposals import TakeBack
from raspisnoy_projections.proof.export import export
from raspisnoy_projections.replay.frames import states
from raspisnoy_projections.review import hint, review
from raspisnoy_projections.review.judging import judge
from raspisnoy_projections.review.reasons import Prospect, reason
from raspisnoy_projections.view.table import view
from raspisnoy_service.cli import main
from tests.domain.positions import command, written
from tests.forgeries import SERVICE_KEY
from tests.playouts import random_log
from tests.projections.bots.test_expert import position, seen
from tests.tables import Table
from tests.transcripts import EXAMPLE

RULES = Rules(schedule=(ScheduleRow("simple", 4), ScheduleRow("blind", 2), ScheduleRow("misere", 3)))
LOG = random_log(1, 3, RULES)


def judged(game, move, language="en"):
    return judge(seen(game), command(game, move), language, 0)


@pytest.mark.parametrize("number", [1, 2, 3])
def test_every_choice_is_judged_and_its_figures_add_up(number):
    found = review(LOG, number)
    turns = [seen(game) for game in states(LOG) if game.round and game.round.number == number]
    choices = [each for each in turns if len(each.legal) > 1]
    assert [(move.move, move.seat) for move in found.moves] == [(each.move + 1, each.you) for each in choices]
    for move, before in zip(found.moves, choices, strict=True):
        points = {option.command: option.points for option in move.options}
        assert points.keys() == set(before.legal) and points[move.best] == max(points.values())
        assert move.lost == pytest.approx(points[move.best] - points[move.played])
    for seat in found.seats:
        assert seat.lost == pytest.approx(sum(move.lost for move in found.moves if move.seat == seat.seat))


def test_a_round_that_is_not_scored_or_not_dealt_has_no_review():
    real = Table("PP", cards="real")
    real.move(3)
    assert real.game.rounds_scored == 1
    assert [review(LOG, 4), review(LOG[:12], 1), review(real.log, 1)] == [None] * 3


def test_a_move_is_judged_alike_whatever_the_other_hands_hold():
    first = judged(position("9C 6D 8H | TC 8D 9D | QC 6C 6S", "H", "1 0 1"), "6D")
    assert first == judged(position("9C 6D 8H | AH KH JK | 7S 8S 9S", "H", "1 0 1"), "6D")


def test_a_log_with_an_illegal_move_is_refused():
    log = [replace(event, tricks=99) if isinstance(event, BidPlaced) else event for event in LOG]
    assert any(isinstance(event, CardsDealt) for event in log)
    with pytest.raises(Malformed, match="move 1"):
        review(log, 1)


def test_moves_taken_back_are_left_out():
    table = Table("PBB", Rules(schedule=(ScheduleRow("simple", 2),)))
    while table.game.turn != 0:
        table.move()
    undone = table.game.move + 1
    table.move()
    table.do(propose, 0, TakeBack(move=undone))
    while not table.game.over:
        table.move()
    numbers = [move.move for move in review(table.log, 1).moves]
    assert undone + 2 in numbers and not {undone, undone + 1} & set(numbers)


@pytest.mark.parametrize(
    ("table", "kind", "move", "best", "words"),
    [
        (("AH KH JK | 6C 7C 8C | 6D 7D 8D", "H"), "simple", "0", "3", "Too low: “Pass” is made 0%"),
        (("6C 7D 6S | 9C TC 8C | 6D 9D 8D", "H"), "simple", "3", "0", "Too high"),
        (("KC 6D | TC 8D | AC 6C", "H", "1 0 0 KC TC"), "simple", "AC", "6C", "a trick too many"),
        (("KC 6D | TC 8D | AC 6C", "H", "1 1 1 KC TC"), "simple", "6C", "AC", "falling short"),
        (("KC 6D | TC 8D | AC 6C", "H", "KC TC"), "misere", "AC", "6C", "stays clean 0%"),
        (("KC 6D | TC 8D | AC 6C", "H", "KC TC"), "golden", "6C", "AC", "on average"),
    ],
)
def test_a_slip_is_flagged_with_the_better_move_and_why(table, kind, move, best, words):
    game = position(*table, kind=kind)
    found = judged(game, move)
    assert (written(found.best), words in found.explanation) == (best, True), found.explanation
    assert found.verdict != "good" and judged(game, move, "ru").explanation != found.explanation
    assert (judged(game, best).verdict, judged(game, best).lost) == ("good", 0)
    assert written(hint(seen(game)).best) == best


@pytest.mark.parametrize(
    ("better", "bid", "chances", "words"),
    [
        (
            0,
            2,
            [0.14, 0.5, 0.14, 0.22],
            "“Bid 2” falls short 64% of the time, and “Pass” can never fall short",
        ),
        (1, 3, [0.1, 0.3, 0.3, 0.3], "“Bid 3” falls short 70% of the time, against 10% for “Bid 1”"),
        (1, 2, [0.5, 0, 0, 0.5], "at these prices it brings 9 more"),
        (2, 1, [0.2, 0.3, 0.3, 0.2], "and pays more"),
    ],
)
def test_two_bids_that_are_made_as_often_are_told_apart_by_something_else(better, bid, chances, words):
    table = seen(position("6C 7D 6S | 9C TC 8C | 6D 9D 8D", "H"))
    prospects = Prospect(Bid(1, better), chances), Prospect(Bid(1, bid), chances)
    assert words in reason(table, *prospects, "mistake", 9, "en")


def test_one_trick_is_not_tricks():
    game = position("KC 6D | TC 8D | AC 6C", "H", "KC TC", kind="golden")
    prospects = Prospect(command(game, "AC"), [0, 0, 1]), Prospect(command(game, "6C"), [0, 1, 0])
    assert "with 1 trick on average, against 2 after" in reason(seen(game), *prospects, "mistake", 9, "en")


def test_a_hint_is_for_the_seat_on_turn():
    with pytest.raises(Malformed, match="whose turn"):
        hint(view(position("6H | 7H"), 1))


def run(*arguments):
    file = export(LOG, ["Аня", "\x1b[2J", None], SERVICE_KEY)
    return CliRunner().invoke(main, ["review", "-", *arguments], input=file)


def test_the_command_tells_each_slip_and_sums_up_each_seat():
    result = run()
    flagged = [move for number in (1, 2, 3) for move in review(LOG, number).moves if move.verdict != "good"]
    assert result.exit_code == 0 and flagged and "\x1b" not in result.stdout
    assert all(move.explanation in result.stdout for move in flagged)
    assert result.stdout.count("in bidding") == 3 and run("--seat", "0").stdout.count("in bidding") == 1
    assert json.loads(run("--round", "2", "--json").stdout)["round"] == 2


def test_the_command_reviews_a_transcript():
    result = CliRunner().invoke(main, ["review", "-"], input=EXAMPLE)
    assert result.exit_code == 0 and "Anna: points lost" in result.stdout


@pytest.mark.parametrize(
    ("flag", "cause"), [("--round", "Round 7 is not scored"), ("--seat", "seats 0 to 2")]
)
def test_the_command_names_what_the_export_lacks(flag, cause):
    result = run(flag, "7")
    assert result.exit_code == 2 and cause in result.stderr
