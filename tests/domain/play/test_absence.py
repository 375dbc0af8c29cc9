"""People who are away: how long a table waits, when it pauses by itself, and how a lost seat comes back."""

import pytest
from msgspec.structs import replace

from raspisnoy_domain import Rules, ScheduleRow, fold, hand_over, propose, resume, take_seat, vote
from raspisnoy_domain.log.proposals import Adjust, End, Pause, Reseat, ScoreChange
from raspisnoy_domain.play.lateness import patience
from raspisnoy_domain.play.motions import after_restore, contest
from raspisnoy_domain.state.absence import MovesMade
from raspisnoy_projections.proof.audit import verify
from raspisnoy_projections.proof.export import read_export
from raspisnoy_projections.replay.frames import abridged
from raspisnoy_projections.text.narration import narrate
from raspisnoy_projections.transcript.commentary import Teller
from tests.tables import SECRET, Table

ROUNDS = Rules(schedule=(ScheduleRow("simple", 2, times=5),), max_passes_in_a_row=None)
NAMES = ["Anna", "Boris"]
PLUS_TEN = Adjust((ScoreChange(1, 0, 10),))


def invited(seats, **terms):
    """Everybody came by the invitation. Round 1 is scored, and seat 0 is to move."""
    table = Table(seats.replace("P", "-"), ROUNDS, **terms)
    for _ in range(seats.count("P")):
        table.do(take_seat)
    return table.until(lambda game: game.rounds_scored and game.turn == 0)


def reseated(seats, **terms):
    table = invited(seats, **terms)
    table.do(propose, "invite", Reseat(0), late=True)
    table.agree()
    return table


def assert_sound(table):
    table.until(lambda game: game.over)
    assert verify(read_export(table.export())).findings == []
    # An old motion's `move` goes by the cards that were played before it, which nothing reads any more.
    assert replace(fold(abridged(table.log), SECRET), motions=()) == replace(table.game, motions=())


@pytest.mark.parametrize(
    ("terms", "seconds"),
    [
        ({}, 120),
        ({"stake": "1"}, 86_400),
        ({"turn_seconds": 3600}, 3600),
        ({"stake": "1", "turn_seconds": 15}, 120),
    ],
)
def test_a_seat_is_late_only_when_its_terms_say_so(terms, seconds):
    assert patience(Table(**terms).game) == seconds


def test_bots_do_not_play_on_for_people_who_did_not_ask():
    table = invited("PPB", turn_seconds=5)
    while not table.game.paused:
        table.move(by=None if table.game.bot_at(table.game.turn) else "timeout")
    assert (table.log[-1].cause, table.refusal(resume, 0), table.refusal(resume, "host")) == (
        "nobody_left",
        "game_paused",
        "game_paused",
    )
    assert table.do(hand_over, 1, None) == ["seat_control_changed", "game_resumed"]
    assert_sound(table)
    by_bot = sum(
        getattr(event, "by", None) == "bot" and hasattr(event, "move") and event.seat == 0
        for event in table.log
    )
    assert by_bot > 5
    assert table.game.moves_made == (
        MovesMade(15, 2, by_bot),
        MovesMade(15, 2, table.game.by_bot[1]),
        MovesMade(15),
    )


def test_bots_finish_the_game_for_people_who_all_asked():
    table = invited("PP")
    assert [table.do(hand_over, seat, "normal") for seat in (0, 1)] == [["seat_control_changed"]] * 2


def test_whoever_asked_for_a_pause_is_excused_until_they_act():
    table = invited("PPP", turn_seconds=5)
    table.move(by="timeout")
    table.do(propose, 0, Pause())
    table.agree()
    table.do(resume, 1)
    assert table.refusal(hand_over, 0, "normal", by=1) == "forbidden"
    table.until(lambda game: game.turn == 0)
    assert (table.game.excuse.seat, table.game.resumed_by) == (0, 1)
    table.move()
    assert (table.game.excuse, table.game.resumed_by) == (None, None)
    assert_sound(table)


def test_on_the_word_of_two_a_player_is_back_at_once():
    table = invited("PPP", stake="1")
    table.do(hand_over, 0, "normal", by=1, late=True)
    table.do(propose, "invite", Reseat(0))
    assert table.agree()[-2:] == ["seat_reclaimed", "seat_control_changed"]
    assert (table.game.bot_at(0), table.game.claims, table.refusal(contest, 1)) == (None, (), "forbidden")
    assert_sound(table)


def test_the_creators_seats_are_one_witness():
    table = Table("-PP", ROUNDS)
    table.do(take_seat)
    table.do(hand_over, 0, "normal")
    table.do(propose, "invite", Reseat(0))
    table.agree()
    assert table.game.is_provisional(0)


@pytest.mark.parametrize("seats", ["PP", "PPB"])
def test_on_the_word_of_one_a_bot_ends_the_round_and_the_new_token_agrees_to_no_adjustment(seats):
    table = reseated(seats, stake="1")
    assert (table.game.bot_at(0), table.refusal(propose, "invite", Reseat(0))) == ("normal", "forbidden")
    assert table.until(lambda game: game.rounds_scored == 2).game.bot_at(0) is None
    assert table.refusal(propose, 0, PLUS_TEN, ".") == "forbidden"
    table.do(propose, 1, PLUS_TEN, ".")
    assert (table.refusal(vote, 2, 0, True), table.refusal(vote, 2, 0, False)) == ("forbidden", None)
    assert_sound(table)


@pytest.mark.parametrize(
    ("scored", "disputed", "from_round"), [(1, (), 2), (3, (3, 4), 5), (5, (3, 4, 5), 6)]
)
def test_an_objection_disputes_the_rounds_that_the_new_token_held(scored, disputed, from_round):
    table = reseated("PP", stake="1").until(lambda game: game.rounds_scored == scored)
    before = len(table.log)
    table.do(contest, 1)
    assert (table.game.disputed, table.log[before].from_round, table.game.claims) == (
        disputed,
        from_round,
        (),
    )
    assert_sound(table)
    if scored < 5:
        finish = table.log[table.game.end_seq - 1]
        assert ("not settled" in narrate(finish, NAMES, "en")) == bool(disputed)
    told = Teller(NAMES).tell(table.log[-1 if scored < 5 else before], table.game)
    assert any(line.startswith("First place") for line in told) != bool(disputed)
    counted = [result.points for result in table.game.results if result.number not in disputed]
    assert table.game.undisputed_totals == tuple(map(sum, zip(*counted, strict=True)))


def test_before_a_seat_is_late_it_takes_two_witnesses_and_the_round_in_play_can_be_disputed():
    assert invited("PPB", stake="1").refusal(propose, "invite", Reseat(0), waited=3600) == "forbidden"
    assert (
        invited("PPP", turn_seconds=86_400).refusal(propose, "invite", Reseat(0), waited=3600) == "forbidden"
    )
    table = invited("PPP", stake="1")
    table.wait(minutes=2)
    table.do(propose, "invite", Reseat(0), waited=120)
    table.agree()
    table.do(contest, 1)
    assert table.game.disputed == (2,)
    assert_sound(table)


@pytest.mark.parametrize("was_late", [True, False])
def test_a_pause_and_a_request_for_the_lost_seat_both_go_ahead(was_late):
    table = invited("PPP")
    table.do(propose, 1, Pause(), late=was_late)
    table.do(vote, 1, 2, True)
    assert table.game.paused == was_late
    table.do(propose, "invite", Reseat(0), late=True)
    assert table.game.paused
    assert "seat_reclaimed" in table.agree()
    table.do(resume, 0)
    assert_sound(table)


def test_a_rivals_open_motion_gives_way_to_a_request_for_a_lost_seat():
    table = invited("PP")
    table.do(propose, 1, PLUS_TEN, ".")
    table.do(propose, "invite", Reseat(0), late=True)
    assert [motion.status for motion in table.game.motions] == ["lapsed", "open"]
    assert table.refusal(propose, "invite", Reseat(0), late=True) == "motion_open"


def test_a_restored_game_goes_on_only_when_all_its_people_agree():
    table = invited("PPB")
    table.do(propose, 0, End())
    assert table.do(after_restore) == ["game_paused", "motion_closed"]
    assert table.refusal(resume, "host") == "forbidden"
    assert [table.do(resume, seat) for seat in (0, 0, 1)] == [["game_paused"], [], ["game_resumed"]]
    assert_sound(table)


@pytest.mark.parametrize(("scored", "status"), [(0, "abandoned"), (1, "finished")])
def test_any_player_may_end_a_restored_game(scored, status):
    table = Table("PPP", ROUNDS, stake="1").until(lambda game: game.rounds_scored == scored)
    table.do(after_restore)
    table.do(propose, 2, End())
    assert table.game.status == status
    assert_sound(table)


def test_a_restore_pauses_only_games_whose_deals_are_a_secret_between_people():
    tables = [Table("PBB"), Table("PP", practice=True), Table("PP", cards="real"), Table("P-")]
    assert [table.do(after_restore) for table in tables] == [[], [], [], ["game_paused"]]
