import pytest

from raspisnoy_domain import legal
from tests.domain.positions import after, allowed, in_play, refusal, taker, until


def test_the_joker_is_always_played_with_a_call():
    assert refusal(in_play("JK | 7H | 8H"), "JK") == "joker_needs_call"


def test_the_joker_may_be_played_whatever_else_is_held():
    assert allowed(in_play("9C 6D 7D | JK 6C 6H | 8H 8D 9D", trump="H", moves="9C")) == "6C JK:high JK:low"


def test_the_joker_is_never_a_spade():
    assert allowed(in_play("9S 6D | JK 6C | 8H 8D", moves="9S")) == "6C JK:high JK:low"


def test_the_joker_is_never_a_trump():
    assert allowed(in_play("9H 6D | JK 6C | 8H 8D", trump="S", moves="9H")) == "6C JK:high JK:low"


def test_the_joker_is_forced_only_as_the_last_card():
    assert allowed(in_play("9H | JK | 8H", moves="9H")) == "JK:high JK:low"


def test_a_joker_that_follows_names_no_suit():
    assert refusal(in_play("9H | JK | 8H", moves="9H"), "JK:high:H") == "joker_names_no_suit"


def test_a_joker_that_follows_high_wins():
    assert taker(in_play("AC | JK | AH", trump="H", moves="AC JK:high AH")) == (1, "joker_high")


def test_a_joker_that_follows_low_loses():
    assert taker(in_play("6C | JK | AD", trump="S", moves="6C JK:low AD")) == (0, "highest_of_suit")


def test_a_joker_that_follows_high_demands_nothing():
    assert allowed(in_play("9C 6D | JK 7D | 6C AC", moves="9C JK:high")) == "6C AC"


def test_a_joker_that_leads_names_any_suit():
    table = in_play("JK | 7H | 8H")
    assert allowed(table).split() == [f"JK:{call}:{suit}" for call in ("high", "low") for suit in "SHDC"]
    assert refusal(table, "JK:high") == refusal(table, "JK:low") == "joker_needs_suit"


def test_highest_trumps_demands_each_players_highest_trump():
    table = in_play("JK 6D 7D | 6H KH AS | 8C 8D 9D", trump="H", moves="JK:high:H")
    assert allowed(table) == "KH"
    assert (refusal(table, "6H"), refusal(table, "AS")) == ("must_play_highest", "must_follow_suit")


def test_highest_trumps_lets_a_player_with_none_play_any_card():
    assert allowed(in_play("JK 6D | 6C AS | 8C 8D", trump="H", moves="JK:high:H")) == "6C AS"


def test_highest_trumps_is_won_by_the_joker():
    assert taker(in_play("JK | AH | KH", trump="H", moves="JK:high:H AH KH")) == (0, "joker_high")


def test_high_in_another_suit_demands_the_highest_of_that_suit():
    table = in_play("JK 6D 7D | 6C QC AH | 8C 8D 9D", trump="H", moves="JK:high:C")
    assert allowed(table) == "QC"
    assert (refusal(table, "6C"), refusal(table, "AH")) == ("must_play_highest", "must_follow_suit")


def test_high_in_another_suit_takes_any_trump_from_a_player_without_the_suit():
    table = in_play("JK 6D 7D | 6H AH AS | 8C 8D 9D", trump="H", moves="JK:high:C")
    assert allowed(table) == "6H AH"
    assert refusal(table, "AS") == "must_trump"


def test_high_in_another_suit_takes_any_card_from_a_player_with_neither():
    assert allowed(in_play("JK 6D | 6S AS | 8C 8D", trump="H", moves="JK:high:C")) == "6S AS"


def test_high_in_another_suit_wins_even_if_trumped():
    assert taker(in_play("JK | AC | AH", trump="H", moves="JK:high:C AC AH")) == (0, "joker_high")


@pytest.mark.parametrize(
    ("hand", "cards"), [("6C QC AH", "6C QC"), ("6H AH AS", "6H AH"), ("6S AS AD", "6S AS AD")]
)
def test_a_low_lead_is_followed_as_a_card_of_that_suit(hand, cards):
    assert allowed(in_play(f"JK 6D 7D | {hand} | 8C 8D 9D", trump="H", moves="JK:low:C")) == cards


def test_a_low_lead_is_won_by_the_highest_trump():
    assert taker(in_play("JK | AC | 6H", trump="H", moves="JK:low:C AC 6H")) == (2, "highest_trump")


def test_a_low_lead_is_else_won_by_the_highest_of_the_suit():
    assert taker(in_play("JK | 6C | AD", trump="H", moves="JK:low:C 6C AD")) == (1, "highest_of_suit")


def test_a_low_lead_that_nobody_follows_or_trumps_is_won_by_the_joker():
    assert taker(in_play("JK | AS | AD", trump="H", moves="JK:low:C AS AD")) == (0, "joker_unanswered")


def test_a_call_ends_with_its_trick():
    table = in_play("JK 7C 6D | 6C QC AC | 8C 8D 9D", moves="JK:high:C AC 8C 7C")
    assert allowed(table) == "6C QC"
    assert taker(after(table, "QC 8D")) == (1, "highest_of_suit")


def test_a_call_in_the_last_trick_does_not_reach_the_next_round():
    table = until(
        in_play("JK | AC | 8C", moves="JK:high:C AC 8C"), lambda game: game.round.phase == "playing"
    )
    assert (table.round.number, table.round.trick) == (2, ())
    assert len(legal(table, table.turn)) >= len(table.round.hands[table.turn]) == 2
    assert taker(until(table, lambda game: game.round.tricks))[1] != "joker_high"


@pytest.mark.parametrize(
    ("hands", "moves", "ruling"),
    [
        ("JK | 6H | 7H", "JK:high:C 6H 7H", (2, "highest_trump")),
        ("JK | AC | AD", "JK:high:C AC AD", (0, "joker_high")),
        ("JK | AH | KH", "JK:high:H AH KH", (0, "joker_high")),
        ("AC | JK | AH", "AC JK:high AH", (1, "joker_high")),
    ],
    ids=["trumped", "not trumped", "highest trumps", "following"],
)
def test_trump_beats_led_joker_only_when_it_leads_high_in_another_suit(hands, moves, ruling):
    assert taker(in_play(hands, trump="H", moves=moves, trump_beats_led_joker=True)) == ruling
