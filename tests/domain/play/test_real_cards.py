"""Keeping the score of a game played with real cards."""

import random
from contextlib import suppress

import pytest

from raspisnoy_domain import (
    Bid,
    Malformed,
    PlayCard,
    RecordTricks,
    Refusal,
    Rules,
    ScheduleRow,
    abandon,
    adjust,
    decide,
    hand_over,
    legal,
    propose,
    take_seat,
)
from raspisnoy_domain.log.proposals import Adjust, Amend, Correct, End, Pause, ScoreChange, TakeBack
from raspisnoy_domain.play.opening import PlayedRound, record_rounds
from raspisnoy_domain.play.seats import keep_seat
from tests.tables import Table

SERIES = Rules(
    schedule=(ScheduleRow("simple", 2, times=2, bonus=40), ScheduleRow("simple", 2), ScheduleRow("golden", 2))
)
PLAYED = [PlayedRound((0, 1, 0), (0, 1, 1)), PlayedRound((0, 1, 0), (0, 2, 0))]


def pad(rounds=(), **terms):
    table = Table("PPP", SERIES, cards="real", **terms)
    table.do(record_rounds, rounds)
    return table


def test_the_game_starts_at_once_with_its_first_dealer_and_no_deal():
    game = pad(first_dealer=2).game
    assert (game.status, game.round.dealer, game.turn, game.round.trump) == ("running", 2, 0, None)
    assert (game.terms.commitment, game.round.hands) == (None, ((), (), ()))


def test_the_host_enters_any_bid_and_a_seat_its_own_under_the_usual_limits():
    table = pad()
    assert table.refusal(decide, 2, Bid(1, 0)) == "not_your_turn"
    table.do(decide, 1, Bid(1, 1))
    table.do(decide, "host", Bid(2, 0))
    assert [(event.seat, event.by) for event in table.log[-2:]] == [(1, "player"), (2, "host")]
    assert table.refusal(decide, "host", Bid(3, 1)) == "dealer_bid_forbidden"
    assert table.refusal(decide, "host", RecordTricks(3, (2, 0, 0))) == "wrong_phase"


def test_then_it_is_nobodys_turn_and_the_hosts_record_scores_the_round():
    table = pad()
    table.move(3)
    assert (table.game.turn, legal(table.game, 0), len(legal(table.game, "host"))) == (None, [], 6)
    refused = [
        ("host", RecordTricks(4, (1, 0, 0))),
        ("host", RecordTricks(4, (3, -1, 0))),
        (0, RecordTricks(4, (2, 0, 0))),
        (0, PlayCard(4, "AS")),
    ]
    assert [table.refusal(decide, *request) for request in refused] == ["tricks_do_not_add_up"] * 2 + [
        "forbidden",
        "wrong_phase",
    ]
    with pytest.raises(Malformed, match="3 seats"):
        decide(table.game, "host", RecordTricks(4, (2, 0)))
    assert table.do(decide, "host", RecordTricks(4, (2, 0, 0))) == [
        "tricks_recorded",
        "round_scored",
        "round_started",
    ]
    assert table.game.totals == (2, 5, 5)


def test_the_host_moves_in_no_other_game_and_no_bot_in_this_one():
    assert (Table().refusal(decide, "host", Bid(1, 0)), pad().refusal(hand_over, 0, "normal")) == (
        "forbidden",
    ) * 2


@pytest.mark.parametrize("terms", [{"turn_seconds": 5}, {"practice": True}, {"first_dealer": 3}])
def test_terms_that_need_dealt_cards_are_refused(terms):
    with pytest.raises(Malformed, match=next(iter(terms))):
        pad(**terms)


def test_rounds_already_played_are_judged_like_any_others():
    assert pad(PLAYED).game.totals == (5 + 5 + 40, 10 + 2, 1 + 5)
    with pytest.raises(Refusal, match="too_many_passes: Round 3"):
        pad([*PLAYED, PlayedRound((0, 1, 2), (0, 1, 1))])
    with pytest.raises(Malformed) as error:
        pad([PLAYED[0], PlayedRound(None, (2, 0, 0))])
    assert error.value.field == "rounds[1].bids"


def test_the_host_takes_back_any_bid_of_the_round_in_play_at_once():
    table = pad()
    before = table.game.round
    table.move(2)
    table.do(propose, "host", TakeBack(1))
    assert (table.game.round, table.game.passes) == (before, (0, 0, 0))


def test_a_correction_works_out_the_round_its_bonus_and_the_runs_of_passes_anew_and_keeps_adjustments():
    table = pad(PLAYED)
    table.do(adjust, 1, 0, 100, "kept")
    table.do(decide, "host", Bid(table.game.move + 1, 1))
    table.do(propose, "host", Correct(1, (1, 2, 0), (0, 2, 0)))
    assert [(new.round, new.points) for new in table.log[-1].scores] == [(1, (-10, 40, 5)), (2, (5, 2, 45))]
    assert (table.game.totals, table.game.passes) == ((95, 42, 50), (0, 0, 2))
    table.do(propose, "host", TakeBack(table.game.move))
    assert table.game.passes == (1, 0, 2)


def test_a_correction_is_judged_by_its_own_rounds_sums():
    table = pad(PLAYED)
    wrong = [
        Correct(1, (1, 1, 0), (0, 2, 0)),
        Correct(1, (3, 0, 0), (0, 2, 0)),
        Correct(1, (0, 0, 0), (0, 1, 0)),
        Correct(3, (0, 0, 0), (0, 2, 0)),
    ]
    assert [table.refusal(propose, "host", each) for each in wrong] == [
        "dealer_bid_forbidden", "bid_out_of_range", "tricks_do_not_add_up", "round_not_scored",
    ]  # fmt: skip


def test_the_game_does_not_wait_for_members_and_one_who_sits_down_gets_a_say():
    table = Table("P--", SERIES, cards="real", club="club", made_by="member", stake="1")
    table.do(keep_seat, 1, "boris")
    table.do(keep_seat, 2, "vera")
    table.until(lambda game: game.over).do(take_seat, 1, by="kept")
    table.do(propose, 0, Correct(4, None, (2, 0, 0)))
    table.do(take_seat, 2, by="kept")
    assert table.game.motion.waiting_for == (1, "host", 2)


def test_the_first_member_to_sit_down_cannot_change_the_score_alone():
    table = Table("--", SERIES, cards="real", club="club", made_by="admin", stake="1")
    table.do(keep_seat, 0, "anna")
    table.do(keep_seat, 1, "boris")
    table.until(lambda game: game.over).do(take_seat, 0, by="kept")
    table.do(propose, 0, Correct(4, None, (2, 0)))
    assert (table.status, table.game.motion.waiting_for) == ("open", ("host",))
    table.agree()
    assert table.status == "carried"


@pytest.mark.parametrize("authority", ["host", "table"])
def test_a_game_that_was_ended_early_stays_finished_with_the_corrected_result(authority):
    table = pad(PLAYED, stake="1", authority=authority)
    table.move()
    for proposal in End(), Correct(2, (0, 1, 0), (1, 1, 0)):
        table.do(propose, "host", proposal)
        table.agree()
    assert (table.game.status, table.game.totals, legal(table.game, "host")) == ("finished", (6, 60, 6), [])


def test_an_abandoned_game_stays_abandoned_after_a_correction():
    table = pad(PLAYED)
    table.do(abandon)
    table.do(propose, "host", Correct(1, (0, 1, 0), (1, 1, 0)))
    assert table.game.status == "abandoned"


@pytest.mark.parametrize("seed", range(6))
def test_nothing_that_may_follow_an_early_end_starts_the_game_again(seed):
    chance, table = random.Random(seed), pad(PLAYED, authority=("host", "table")[seed % 2])
    table.move(chance.randint(1, 3))
    table.do(propose, "host", End())
    table.agree()
    later = [
        Correct(1, (0, 1, 0), (1, 1, 0)), Correct(2, (2, 1, 0), (0, 0, 2)), Adjust((ScoreChange(1, 0, 5),)),
        Amend("2"), Amend(None, 1), TakeBack(table.game.move), Pause(), End(),
    ]  # fmt: skip
    for proposal in chance.choices(later, k=12):
        with suppress(Refusal):
            table.do(propose, chance.choice(("host", 0)), proposal, "because")
            table.agree()
        assert (table.game.status, legal(table.game, "host")) == ("finished", [])


def test_an_evening_of_undoings_leaves_the_keeper_able_to_end_the_game():
    table = pad(PLAYED)
    for _ in range(120):
        table.move()
        table.do(propose, "host", TakeBack(table.game.move))
    assert table.do(propose, "host", End())[-1] == "game_finished"


def test_a_new_dealer_deals_the_round_in_play_and_the_deal_passes_on_from_them():
    table = pad(PLAYED)
    table.do(propose, "host", Amend("0.5", 0))
    assert (table.game.terms.stake, table.game.round.dealer, table.game.turn) == ("0.5", 0, 1)
    table.move()
    assert table.refusal(propose, "host", Amend("0.5", 1)) == "forbidden"
    assert table.until(lambda game: game.round.number == 4).game.round.dealer == 1
