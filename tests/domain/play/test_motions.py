"""What a table settles among itself."""

import pytest

from raspisnoy_domain import (
    Bid,
    Malformed,
    Rules,
    ScheduleRow,
    abandon,
    adjust,
    decide,
    hand_over,
    lapse,
    legal,
    propose,
    resume,
    take_seat,
    vote,
)
from raspisnoy_domain.log.proposals import Adjust, Correct, End, Pause, Reseat, ScoreChange, TakeBack
from raspisnoy_domain.log.signing import Signing
from raspisnoy_domain.play.motions import MAX_MOTIONS
from tests.tables import Table

PLUS_TEN = Adjust((ScoreChange(1, 0, 10), ScoreChange(1, 1, -2.5)))
LONG_ROUNDS = Rules(schedule=(ScheduleRow("simple", 3, times=3),))


def scored(seats="PPP", **terms):
    return Table(seats, LONG_ROUNDS, **terms).until(lambda game: game.rounds_scored)


def on_turn(table, seat):
    return table.until(lambda game: game.turn == seat)


def lost(seats="PPPP", **terms):
    """Seat 0 is played by a bot."""
    table = scored(seats, **terms)
    table.do(hand_over, 0, "normal")
    return table


def test_a_motion_waits_for_every_other_person_and_then_is_carried_out():
    table = scored("PPBP")
    before = table.game.totals
    table.do(hand_over, 3, "normal")
    table.do(propose, 1, PLUS_TEN, "misdeal")
    assert table.game.motion.waiting_for == (0, 3)
    assert table.agree() == ["vote_cast", "motion_closed", "score_adjusted", "score_adjusted"]
    assert table.game.totals[:2] == (before[0] + 10, before[1] - 2.5)


@pytest.mark.parametrize("objector", [0, 2])
def test_one_no_rejects_it_and_the_mover_may_say_that_too(objector):
    table = scored()
    table.do(propose, 0, PLUS_TEN, "misdeal")
    assert table.do(vote, 1, objector, False) == ["vote_cast", "motion_closed"]
    assert (table.status, table.game.adjustments) == ("rejected", ())


def test_a_repeated_vote_does_nothing_and_any_other_on_a_closed_motion_is_refused():
    table = scored()
    table.do(propose, 0, End())
    table.do(vote, 1, 1, False)
    assert (table.do(vote, 1, 1, False), table.do(vote, 1, 0, True)) == ([], [])
    assert [table.refusal(vote, 1, *answer) for answer in ((1, True), (2, True), (0, False))] == [
        "motion_closed"
    ] * 3


def test_only_persons_and_the_mover_have_a_vote():
    table = scored("PPB")
    table.do(propose, 0, End())
    assert {table.refusal(vote, 1, who, False) for who in (2, "host", "invite")} == {"forbidden"}


def test_one_motion_is_open_at_a_time_and_each_mover_has_a_limit():
    table = scored()
    for number in range(1, MAX_MOTIONS + 1):
        table.do(propose, 0, End())
        assert table.refusal(propose, 1, Pause()) == "motion_open"
        table.do(vote, number, 1, False)
    assert (table.refusal(propose, 0, End()), table.refusal(propose, 1, End())) == ("too_many_motions", None)


@pytest.mark.parametrize("proposal", [PLUS_TEN, Pause(), End()])
def test_the_hosts_own_motion_is_carried_at_once_unless_the_table_has_the_authority(proposal):
    for authority, status in (("host", "carried"), ("table", "open")):
        table = scored(authority=authority)
        table.do(propose, "host", proposal, "why not")
        assert table.status == status


def test_at_a_table_with_the_authority_the_host_alone_changes_nothing():
    table = on_turn(scored(stake="1"), 1)
    alone = [
        (adjust, 1, 0, 500, "."),
        (abandon,),
        (lambda game: hand_over(game, 1, "random", by="host", late=True),),
    ]
    assert [table.refusal(*request) for request in alone] == ["forbidden"] * 3
    assert Table("PP-", stake="1").do(abandon) == ["game_abandoned"]


def test_an_adjustment_needs_a_reason_and_names_a_bad_change():
    for proposal, reason, field in (
        (PLUS_TEN, None, "reason"),
        (Adjust((ScoreChange(1, 9, 1),)), "x", "changes[0].seat"),
    ):
        with pytest.raises(Malformed) as error:
            propose(scored().game, 0, proposal, reason)
        assert error.value.field == field


def test_against_bots_a_move_is_taken_back_at_once_with_all_that_followed():
    table = on_turn(scored("PBB"), 0)
    before = table.game
    table.move(2)
    assert table.do(propose, 0, TakeBack(before.move + 1)) == [
        "motion_made",
        "motion_closed",
        "move_taken_back",
    ]
    assert (table.game.round, table.game.passes, table.game.move) == (
        before.round,
        before.passes,
        before.move + 3,
    )
    assert table.refusal(propose, 0, TakeBack(before.move + 1)) == "cannot_take_back"


def test_only_ones_own_move_or_the_timers_in_the_round_in_play_is_taken_back():
    table = scored(turn_seconds=5)
    old, late = table.game.last_move, table.game.turn
    table.move(by="timeout")
    move = table.game.move
    refused = [(old.seat, old.move), ((late + 1) % 3, move), ("host", move), (late, move + 1)]
    assert {table.refusal(propose, who, TakeBack(number)) for who, number in refused} == {"cannot_take_back"}
    assert table.refusal(propose, late, TakeBack(move)) is None


def test_a_bots_move_is_not_the_players_to_take_back():
    table = on_turn(lost(), 0)
    table.move()
    assert table.refusal(propose, 0, TakeBack(table.game.move)) == "cannot_take_back"


def test_a_blind_bid_is_taken_back_only_until_the_deal():
    table = Table("PPP", Rules(schedule=(ScheduleRow("blind", 3),)))
    first = table.game.turn
    table.move(2)
    assert table.refusal(propose, first, TakeBack(1)) is None
    table.move()
    assert table.refusal(propose, first, TakeBack(1)) == "cannot_take_back"


def test_a_take_back_outlasts_a_bots_move_and_lapses_at_a_persons():
    table = on_turn(Table("PBP", LONG_ROUNDS), 0)
    table.move()
    table.do(propose, 0, TakeBack(table.game.move))
    table.move()
    assert table.status == "open"
    assert table.move()[:2][-1] == "motion_closed" and table.status == "lapsed"


def test_a_take_back_outlasts_the_timers_move():
    table = on_turn(Table("PPP", LONG_ROUNDS, turn_seconds=5), 0)
    table.move()
    table.do(propose, 0, TakeBack(table.game.move))
    table.move(by="timeout")
    assert table.agree()[-1] == "move_taken_back"


def test_a_take_back_lapses_when_bots_finish_the_round():
    table = Table("PPP", Rules(schedule=(ScheduleRow("golden", 1, times=2),)))
    first = table.game.turn
    table.move()
    for seat in {0, 1, 2} - {first}:
        table.do(hand_over, seat, "normal")
    table.do(propose, first, TakeBack(1))
    table.move(2)
    assert table.status == "lapsed"


@pytest.mark.parametrize(
    ("proposal", "after_a_round", "after_the_game"),
    [
        (End(), "lapsed", "lapsed"),
        (Pause(), "lapsed", "lapsed"),
        (Reseat(0), "open", "lapsed"),
        (PLUS_TEN, "open", "open"),
    ],
)
def test_no_vote_can_be_saved_for_a_better_moment(proposal, after_a_round, after_the_game):
    table = lost()
    table.do(propose, "invite" if proposal == Reseat(0) else 1, proposal, "why not")
    assert table.until(lambda game: game.rounds_scored == 2).status == after_a_round
    assert table.until(lambda game: game.over).status == after_the_game
    table.do(lapse)
    assert table.status == "lapsed"


def test_a_pause_leaves_out_seats_that_a_bot_plays_and_stops_all_moves_until_anybody_resumes():
    table = lost("PPP")
    table.do(propose, 1, Pause())
    assert table.game.motion.waiting_for == (2,)
    table.agree()
    turn = table.game.turn
    assert (legal(table.game, turn), table.refusal(decide, turn, Bid(table.game.move + 1, 1))) == (
        [],
        "game_paused",
    )
    assert (table.do(resume, "host"), table.do(resume, 0)) == (["game_resumed"], [])
    assert legal(table.game, turn)


def test_an_end_needs_a_scored_round_and_settles_on_it_and_discloses_the_round_in_play():
    assert Table().refusal(propose, 0, End()) == "round_not_scored"
    table = scored(stake="1")
    seed = table.log[-1].seed
    table.do(propose, 0, End())
    table.agree()
    end = table.log[-1]
    assert (table.game.status, end.totals, end.seed) == ("finished", table.game.results[0].points, seed)
    assert end.settlement and table.refusal(propose, 0, Pause()) == "game_not_running"


def test_a_seat_is_asked_for_only_with_the_invitation_and_only_while_it_is_lost():
    table = on_turn(lost("PPBP"), 1)
    asked = [(1, 0), ("host", 0), ("invite", 1), ("invite", 2), ("member", 0)]
    assert {table.refusal(propose, who, Reseat(seat)) for who, seat in asked} == {"forbidden"}
    assert (
        table.refusal(propose, "invite", Pause()),
        table.refusal(propose, "invite", Reseat(1), late=True),
    ) == ("forbidden", None)


def test_a_lost_seat_is_not_waited_for_but_its_no_or_its_move_rejects_the_motion():
    table = lost()
    table.do(propose, "invite", Reseat(0))
    assert table.game.motion.waiting_for == (1, 2, 3)
    table.do(vote, 1, 0, False)
    table.do(propose, "invite", Reseat(0))
    table.do(hand_over, 0, None)
    on_turn(table, 0).move()
    assert [motion.status for motion in table.game.motions] == ["rejected", "rejected"]


def test_a_seat_is_never_given_away_unasked():
    table = lost("PBB")
    table.do(propose, "invite", Reseat(0))
    assert table.game.motion.waiting_for == ("host",)
    assert table.agree()[-1] == "seat_reclaimed"


def test_a_dealt_round_cannot_be_corrected():
    assert scored().refusal(propose, "host", Correct(1, (0, 0, 0), (3, 0, 0))) == "needs_real_cards"


def test_a_motion_that_was_signed_during_the_game_cannot_be_kept_for_after_its_end():
    table = Table("-P", LONG_ROUNDS)
    table.do(take_seat, key="0" * 64)
    during = table.until(lambda game: game.rounds_scored).game.seq
    after = table.until(lambda game: game.over).game.seq
    signings = [Signing(signature="0" * 128, seen=seen) for seen in (during, after)]
    assert [table.refusal(propose, 0, PLUS_TEN, ".", signing=each) for each in signings] == [
        "stale_signature",
        None,
    ]
