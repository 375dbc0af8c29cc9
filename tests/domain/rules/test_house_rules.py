"""Each house rule of docs/rules.md as a position and its ruling."""

import json

import msgspec
import pytest

from raspisnoy_domain import Malformed, Rules, ScheduleRow, create, new_game
from raspisnoy_domain.errors.decoding import decode
from raspisnoy_domain.play.opening import PlayedRound, record_rounds
from raspisnoy_domain.rules import shuffle as deal
from raspisnoy_domain.rules.cards import suit_of
from raspisnoy_domain.rules.schedule import schedule
from raspisnoy_domain.rules.scoring import score
from tests.domain.positions import after, allowed, in_play, refusal, taker, until
from tests.tables import SECRET, Table

ALL_LEADS = {"joker_leads": ("high", "low", "take", "free", "discard")}


def rules(**options):
    return decode(json.dumps(options), Rules)


def rows(*written, **options):
    return rules(schedule=written, **options)


def points(kind, cards, bid, taken, **options):
    return score(kind, cards, bid, taken, rules(**options)).points


def first_round(players, house):
    return new_game(players, SECRET, house).round


def test_two_players_have_a_full_hand_of_nine_and_may_raise_it_to_twelve():
    assert [row.cards for row in schedule(2)][:18] == [*range(1, 10), *range(9, 0, -1)]
    assert max(row.cards for row in new_game(2, "seed", Rules(max_cards=12)).schedule) == 12


def test_a_schedule_replaces_max_cards_and_specials_which_are_still_recorded():
    house = rows({"kind": "golden", "cards": 5, "times": 2}, {"kind": "simple", "cards": 1}, max_cards=2)
    game = new_game(4, "seed", house)
    assert [(row.kind, row.cards) for row in game.schedule] == [("golden", 5), ("golden", 5), ("simple", 1)]
    assert (game.rules.max_cards, len(game.rules.specials)) == (2, 4)


def test_the_deal_moves_one_seat_left_through_a_written_schedule():
    table = Table("PPP", rows({"kind": "misere", "cards": 1, "times": 4})).until(lambda game: game.over)
    first, *_ = dealers = [result.dealer for result in table.game.results]
    assert dealers == [(first + step) % 3 for step in range(4)]


def real_game(house, *rounds):
    """Seat 0 bids last in the first round, and no bid is barred."""
    table = Table("PP", msgspec.structs.replace(house, dealer_restriction_from=None), cards="real")
    table.do(record_rounds, [PlayedRound(*played) for played in rounds])
    return table.game


def test_a_rows_multiplier_applies_after_the_prices():
    house = rows({"kind": "blind", "cards": 3, "multiplier": 4}, prices={"blind": {"exact": 25}})
    assert real_game(house, ((2, 2), (2, 1))).totals == (2 * 25 * 4, -10 * 1.5 * 4)


def test_a_bonus_needs_every_bid_of_the_row_and_is_added_unmultiplied_to_its_last_round():
    house = rows(
        {"kind": "simple", "cards": 3},
        {"kind": "simple", "cards": 3, "times": 2, "multiplier": 2, "bonus": 40},
    )
    game = real_game(house, ((0, 1), (2, 1)), ((1, 1), (1, 2)), ((2, 1), (2, 1)))
    assert [(result.points, result.bonus) for result in game.results] == [
        ((2, 10), None),
        ((20, 4), None),
        ((40 + 40, 20), (40, 0)),
    ]


@pytest.mark.parametrize(
    ("kind", "figure", "bid", "taken", "today", "at_seven"),
    [
        ("simple", "exact", 2, 2, 20, 14),
        ("simple", "pass", 0, 0, 5, 7),
        ("simple", "overtrick", 1, 3, 3, 21),
        ("simple", "undertrick", 3, 1, -20, 14),
        ("simple", "all_tricks", 4, 4, 80, 28),
        ("simple", "all_tricks_missed", 4, 1, -60, 21),
        ("no_trump", "exact", 2, 2, 30, 14),
        ("blind", "pass", 0, 0, 7.5, 7),
        ("misere", "trick", None, 2, -30, 14),
        ("misere", "none", None, 0, 50, 7),
        ("misere", "all", None, 4, -60, 7),
        ("golden", "trick", None, 2, 30, 14),
        ("golden", "none", None, 0, 0, 7),
        ("golden", "all", None, 4, 60, 7),
    ],
)
def test_each_price_replaces_todays_figure_and_its_multiplier(kind, figure, bid, taken, today, at_seven):
    assert points(kind, 4, bid, taken) == today
    given = {"prices": {kind: {figure: 7}}, "special_multiplier": 2, "clean_misere_bonus": 99}
    assert points(kind, 4, bid, taken, **given) == at_seven


def test_a_price_that_is_not_given_stays_what_the_other_options_make_it():
    house = {"prices": {"simple": {"exact": 30}, "blind": {"pass": 1}}, "special_multiplier": 2}
    assert (points("blind", 4, 2, 2, **house), points("no_trump", 4, 2, 2, **house)) == (40, 40)


def test_all_tricks_is_twice_the_kinds_own_figure_unless_given():
    house = {"prices": {"blind": {"exact": 40, "undertrick": -3}}}
    assert (points("blind", 3, 3, 3, **house), points("blind", 3, 3, 1, **house)) == (240, -12)
    assert points("blind", 3, 3, 3, double_all_tricks=False, prices={"blind": {"all_tricks": 1}}) == 45


@pytest.mark.parametrize(("overtrick", "expected"), [("taken", 8), ("excess", 6), ("flat", 2)])
def test_an_overtrick_is_paid_for_each_trick_for_the_excess_or_once(overtrick, expected):
    assert points("simple", 5, 1, 4, overtrick=overtrick, prices={"simple": {"overtrick": 2}}) == expected


DECK_1 = deal.shuffled(SECRET, deal.mix([""] * 4))
DRAWN_1 = deal.by_lot(DECK_1, SECRET, deal.mix([""] * 4), "trump:")[0]


@pytest.mark.parametrize(
    ("trump", "shown"), [("turn_up", DECK_1[20]), ("drawn", DRAWN_1), ("dealers_last", DECK_1[19])]
)
def test_the_card_that_is_shown_sets_the_trump(trump, shown):
    round_ = first_round(4, rows({"kind": "simple", "cards": 5}, trump=trump))
    assert (round_.turn_up, round_.trump) == (shown, suit_of(shown))
    assert (round_.hands[round_.dealer][-1] == shown) == (trump == "dealers_last")


@pytest.mark.parametrize(("trump", "suit"), [("S", "S"), ("H", "H"), ("D", "D"), ("C", "C"), ("none", None)])
def test_a_fixed_trump_or_none_shows_no_card(trump, suit):
    round_ = first_round(4, rules(trump=trump))
    assert (round_.turn_up, round_.trump) == (None, suit)


@pytest.mark.parametrize(("way", "shown"), [("drawn", DRAWN_1), ("dealers_last", DECK_1[35]), ("none", None)])
def test_the_turn_up_gives_way_when_all_cards_are_dealt(way, shown):
    assert first_round(4, rows({"kind": "simple", "cards": 9}, full_deal_trump=way)).turn_up == shown
    assert first_round(4, rows({"kind": "simple", "cards": 8}, full_deal_trump=way)).turn_up == DECK_1[32]


def test_a_rows_trump_holds_for_its_rounds_alone():
    house = rows({"kind": "simple", "cards": 1, "trump": "H"}, {"kind": "simple", "cards": 1}, trump="C")
    game = new_game(3, "seed", house)
    assert (game.round.trump, until(game, lambda game: game.rounds_scored).round.trump) == ("H", "C")


def test_a_no_trump_round_has_no_trump_whatever_the_options_say():
    round_ = first_round(4, rows({"kind": "no_trump", "cards": 3, "trump": "H"}, trump="dealers_last"))
    assert (round_.turn_up, round_.trump) == (None, None)


def test_in_a_blind_round_the_dealers_last_card_is_shown_before_the_bids():
    round_ = first_round(4, rows({"kind": "blind", "cards": 5}, trump="dealers_last"))
    assert (round_.turn_up, round_.dealt) == (DECK_1[19], False)


def test_a_table_allows_only_its_own_leads_and_that_is_checked_before_the_suit():
    table = in_play("JK | 7H | 8H", joker_leads=("free", "take"))
    assert allowed(table) == "JK:take:S JK:take:H JK:take:D JK:take:C JK:free"
    assert [refusal(table, move) for move in ("JK:high:H", "JK:low", "JK:take", "JK:free:H")] == [
        "joker_call_not_allowed",
        "joker_call_not_allowed",
        "joker_needs_suit",
        "joker_names_no_suit",
    ]


def test_following_the_calls_stay_high_and_low():
    table = in_play("7H | JK | 8H", moves="7H", joker_leads=("free",))
    assert (allowed(table), refusal(table, "JK:free")) == ("JK:high JK:low", "joker_call_not_allowed")


def test_take_asks_for_the_suit_as_an_ordinary_lead_does_and_wins():
    table = in_play("JK 6C 7C | 7H AH 6D | 8D 9D 8C", "D", "JK:take:H", **ALL_LEADS)
    assert (allowed(table), allowed(after(table, "7H"))) == ("7H AH", "8D 9D")
    assert taker(after(table, "7H 8D")) == (0, "joker_high")


def test_free_lets_the_others_play_anything_and_always_wins():
    table = in_play("JK 6C | 7H AD | 8D 8H", "D", "JK:free", trump_beats_led_joker=True, **ALL_LEADS)
    assert (allowed(table), allowed(after(table, "7H"))) == ("7H AD", "8D 8H")
    assert taker(after(table, "AD 8D")) == (0, "joker_high")


def test_after_a_discard_the_second_card_leads_and_the_joker_is_as_if_not_there():
    table = in_play("JK 6C | 7H AD | 8D 6H", "D", "JK:discard", **ALL_LEADS)
    assert (allowed(table), refusal(after(table, "7H"), "8D")) == ("7H AD", "must_follow_suit")
    assert taker(after(table, "7H 6H")) == (1, "highest_of_suit")
    assert taker(in_play("JK | 6C", "D", "JK:discard 6C", **ALL_LEADS)) == (1, "highest_of_suit")


@pytest.mark.parametrize(("suit", "winner"), [("H", 2), ("D", 0)])
def test_a_trump_beats_a_take_in_another_suit_if_the_table_says_so(suit, winner):
    table = in_play("JK | 7H | 8D", "D", f"JK:take:{suit} 7H 8D", trump_beats_led_joker=True, **ALL_LEADS)
    assert taker(table)[0] == winner


def test_a_player_void_in_a_high_lead_owes_their_top_trump_if_the_table_says_so():
    hands = "JK 6C 7C | 6D KD AS | 8H 9H 8C"
    assert allowed(in_play(hands, "D", "JK:high:H")) == "6D KD"
    table = in_play(hands, "D", "JK:high:H", joker_void="top_trump")
    assert (allowed(table), refusal(table, "6D"), refusal(table, "AS")) == (
        "KD",
        "must_play_highest",
        "must_trump",
    )
    assert allowed(in_play(hands, "D", "JK:take:H", joker_void="top_trump", **ALL_LEADS)) == "6D KD"


@pytest.mark.parametrize(
    ("hands", "trump", "moves", "as_seven", "as_loser"),
    [
        ("6S | JK | 9C", None, "6S JK:low 9C", (1, "highest_of_suit"), 0),
        ("8S | JK | 9C", None, "8S JK:low 9C", (0, "highest_of_suit"), 0),
        ("AH | JK | 6S", "S", "AH JK:low 6S", (1, "highest_trump"), 2),
        ("JK | 6S | 9C", "S", "JK:low:S 6S 9C", (1, "highest_trump"), 1),
    ],
)
def test_a_low_joker_on_anothers_lead_may_count_as_the_seven_of_spades(
    hands, trump, moves, as_seven, as_loser
):
    assert taker(in_play(hands, trump, moves, low_joker="seven_of_spades")) == as_seven
    assert taker(in_play(hands, trump, moves))[0] == as_loser


def test_in_the_hand_the_seven_of_spades_still_has_no_suit():
    table = in_play("6S 7H | JK 9C | 8C 8H", None, "6S", low_joker="seven_of_spades")
    assert allowed(table) == "9C JK:high JK:low"


SIMPLE = {"kind": "simple", "cards": 1}


@pytest.mark.parametrize(
    ("options", "field"),
    [
        ({"schedule": []}, "schedule"),
        ({"schedule": [SIMPLE, SIMPLE | {"cards": 10}]}, "schedule[1].cards"),
        ({"schedule": [SIMPLE | {"cards": 0}]}, "schedule[0].cards"),
        ({"schedule": [{"kind": "misere", "cards": 1, "bonus": 5}]}, "schedule[0].bonus"),
        ({"schedule": [SIMPLE | {"times": 100}, SIMPLE]}, "schedule"),
        ({"schedule": [SIMPLE | {"times": 0}]}, "schedule[0].times"),
        ({"schedule": [SIMPLE | {"multiplier": 11}]}, "schedule[0].multiplier"),
        ({"schedule": [SIMPLE | {"bonus": 1001}]}, "schedule[0].bonus"),
        ({"prices": {"blind": {"exact": 0.3}}}, "prices.blind.exact"),
        ({"prices": {"golden": {"trick": 1000.5}}}, "prices.golden.trick"),
        ({"prices": {"golden": {"exact": 1}}}, "prices.golden.exact"),
        ({"joker_leads": []}, "joker_leads"),
        ({"joker_leads": ["low", "low"]}, "joker_leads"),
        ({"trump": "hearts"}, "trump"),
    ],
)
def test_rules_that_cannot_be_played_are_refused_with_the_fields_path(options, field):
    with pytest.raises(Malformed) as error:
        create("game", 4, SECRET, rules(**options))
    assert error.value.field.removeprefix("rules.") == field


def test_rows_built_in_python_are_checked_too():
    with pytest.raises(Malformed) as error:
        new_game(4, "seed", Rules(schedule=[ScheduleRow("simple", 1, multiplier=0)]))
    assert error.value.field == "rules.schedule[0].multiplier"
