"""Seats in format 2: opening, keeping, handing over, and the rematch."""

from raspisnoy_domain import Rules, abandon, fold, hand_over, open_seat, take_seat
from raspisnoy_domain.errors.user_text import is_visible
from raspisnoy_domain.play.ending import rematch, successor
from raspisnoy_domain.play.seats import MAX_HANDOVERS, MAX_SEAT_CHANGES, keep_seat, rename
from tests.tables import Table

CLUB = {"club": "club", "made_by": "admin"}


def test_a_chosen_seat_must_be_open():
    table = Table("P--")
    assert table.refusal(take_seat, 0) == "seat_taken"
    table.do(take_seat, 2)
    assert table.game.persons == [0, 2]


def test_before_the_start_a_seat_is_opened_by_its_player_or_the_host():
    table = Table("PB-")
    assert table.refusal(open_seat, 1, 0) == "forbidden"
    assert [table.do(open_seat, *request) for request in ((0, 0), (1, "host"), (1, "host"))] == [
        ["seat_opened"]
    ] * 2 + [[]]
    assert table.game.seats == (None,) * 3
    assert Table("PPP").refusal(open_seat, 0, 0) == "game_started"


def test_renaming_has_a_limit_for_each_seat():
    table = Table("PPP")
    for _ in range(MAX_SEAT_CHANGES):
        table.do(rename, 0)
    assert (table.refusal(rename, 0), table.refusal(rename, 1)) == ("too_many_seat_changes", None)


def test_only_an_open_table_seats_anybody():
    assert Table("P--", visibility="public").refusal(take_seat, by="anybody") == "forbidden"
    assert Table("P--", visibility="public", join="open").refusal(take_seat, by="anybody") is None


def test_a_kept_seat_waits_for_its_member_who_holds_one_seat_a_game():
    table = Table("---", **CLUB)
    table.do(keep_seat, 0, "anna")
    table.do(take_seat, by="member", member="boris")
    assert [table.refusal(take_seat, by="member", member=member) for member in ("anna", "boris")] == [
        "already_seated"
    ] * 2
    table.do(take_seat)
    assert (table.game.status, table.refusal(take_seat), table.refusal(take_seat, 0)) == (
        "waiting",
        "table_full",
        "seat_taken",
    )
    table.do(take_seat, 0, by="kept")
    assert (table.game.status, [table.game.member_at(seat) for seat in range(3)]) == (
        "running",
        ["anna", "boris", None],
    )


def test_a_seat_that_times_out_twice_running_goes_to_the_normal_bot():
    table = Table("PPP", turn_seconds=5)
    seat = table.game.turn
    for by in ("timeout", "player", "timeout"):
        table.until(lambda game: game.turn == seat).move(by=by)
    assert table.game.bot_at(seat) is None
    assert table.until(lambda game: game.turn == seat).move(by="timeout")[1] == "seat_control_changed"
    assert [(event.bot, event.by) for event in table.log if hasattr(event, "bot")][-1] == (
        "normal",
        "timeout",
    )


def test_a_timeout_holds_the_deadline_that_was_missed():
    table = Table("PPP", turn_seconds=5)
    table.move(by="timeout")
    table.move()
    assert [event.deadline for event in table.log[-2:]] == ["2026-01-02T00:00:05.000Z", None]


def test_any_player_hands_a_late_seat_to_the_normal_bot_and_the_log_says_who():
    table = Table("PPP")
    late = table.game.turn
    other, third = (late + 1) % 3, (late + 2) % 3
    refused = [(late, "normal", False), (late, "random", True), (third, "normal", True)]
    assert {
        table.refusal(hand_over, seat, bot, by=other, late=is_late) for seat, bot, is_late in refused
    } == {"forbidden"}
    table.do(hand_over, late, "normal", by=other, late=True)
    assert (table.log[-1].by, table.refusal(hand_over, late, None, by=other)) == (other, "forbidden")


def test_only_a_seats_own_handovers_count_so_nobody_can_use_up_the_tables():
    table = Table("PPP")
    seat = table.game.turn
    for _ in range(MAX_HANDOVERS):
        table.do(hand_over, seat, "normal")
        table.do(hand_over, seat, None)
    assert table.refusal(hand_over, seat, "normal") == "too_many_handovers"
    assert table.refusal(hand_over, seat, "normal", by="host", late=True) is None
    assert table.refusal(hand_over, (seat + 1) % 3, "normal") is None


def test_a_game_that_is_over_has_one_rematch_with_its_terms_its_bots_and_kept_seats():
    table = Table("PBP", Rules(max_cards=2, trump="H"), stake="2", turn_seconds=9, authority="host")
    table.do(hand_over, 2, "random")
    assert table.refusal(rematch, "next", 0) == "game_not_over"
    table.do(abandon)
    assert (table.do(rematch, "next", 0), table.do(rematch, "other", 2)) == (["rematch_made"], [])
    new, old = fold(successor(table.game, table.log[-1], bytes(32))), table.game
    assert (new.terms.game_id, new.terms.previous_game, new.status) == (old.next_game, "game", "waiting")
    assert (new.rules, new.terms.stake, new.terms.turn_seconds, new.authority) == (old.rules, "2", 9, "host")
    assert (new.bots, [bool(kept) for kept in new.kept]) == ([None, "normal", None], [True, False, True])
    assert new.terms.commitment != old.terms.commitment


def test_a_players_rematch_with_real_cards_does_not_carry_the_admins_word():
    for by, maker in (("host", "admin"), (0, "member")):
        table = Table("PP", cards="real", **CLUB)
        table.do(abandon)
        table.do(rematch, "next", by)
        assert successor(table.game, table.log[-1], bytes(32))[0].made_by == maker


def test_a_name_of_spaces_marks_and_fillers_is_not_visible():
    assert [is_visible(name) for name in (" \u200b\u0301", "\u3164\u2800", "\n", "Я", "7", "🂡")] == [
        False
    ] * 3 + [True] * 3
