from functools import reduce

import msgspec
import pytest

from raspisnoy_domain import (
    Bid,
    DeclareJoker,
    PlayCard,
    Refusal,
    Rules,
    abandon,
    adjust,
    create,
    decide,
    evolve,
    fold,
    hand_over,
    legal,
    new_game,
    take_seat,
)
from raspisnoy_domain.log.events import GameAbandoned, SeatControlChanged, type_of
from raspisnoy_domain.words.phrasebook import sentences
from tests.domain.positions import in_play, position, refusal, until

SECRET = bytes(32)
SHORT = Rules(max_cards=1, specials=())


def then(game, events):
    return reduce(evolve, events, game)


def seated(count):
    game = fold([create("game", 3, SECRET, SHORT)], SECRET)
    for _ in range(count):
        game = then(game, take_seat(game))
    return game


def scored(rounds):
    return until(
        new_game(3, SECRET, SHORT, stake="1", authority="host"), lambda game: game.rounds_scored == rounds
    )


def test_a_player_takes_the_lowest_open_seat():
    game = then(seated(0), take_seat(seated(0), 1))
    assert take_seat(game)[0].seat == 0


def test_the_last_seat_taken_starts_the_game():
    assert seated(2).status == "waiting"
    assert [type_of(event) for event in take_seat(seated(2))] == [
        "seat_taken",
        "round_started",
        "cards_dealt",
    ]


def test_one_player_too_many_is_refused():
    with pytest.raises(Refusal, match="table_full"):
        take_seat(seated(3))


@pytest.mark.parametrize("players", [-1, 0, 1, 7])
def test_a_table_has_two_to_six_seats(players):
    with pytest.raises(ValueError, match="2 to 6 `seats`"):
        create("game", players, SECRET)


@pytest.mark.parametrize(
    ("option", "value"),
    [
        ("max_cards", 0),
        ("max_cards", 10),
        ("specials", ["blind", "blind"]),
        ("specials", ["simple"]),
        ("dealer_restriction_from", 0),
        ("max_passes_in_a_row", 0),
        ("max_passes_in_a_row", 6),
        ("trump_beats_led_joker", 1),
        ("special_multiplier", 3),
        ("special_multiplier", True),
        ("undertrick", "all"),
        ("double_all_tricks", "no"),
        ("clean_misere_bonus", -1),
        ("clean_misere_bonus", 501),
        ("clean_misere_bonus", 7.5),
        ("settlement", "none"),
    ],
)
def test_a_bad_house_option_is_named(option, value):
    with pytest.raises(ValueError, match=option):
        create("game", 4, SECRET, msgspec.convert({option: value}, Rules))


def test_rules_built_in_python_are_checked_too():
    with pytest.raises(ValueError, match="clean_misere_bonus"):
        new_game(4, "seed", Rules(clean_misere_bonus=501))


def test_the_log_spells_out_every_default():
    assert msgspec.json.decode(msgspec.json.encode(create("game", 5, SECRET).rules)) == {
        "max_cards": 7,
        "specials": ["no_trump", "blind", "misere", "golden"],
        "dealer_restriction_from": 1,
        "max_passes_in_a_row": 2,
        "trump_beats_led_joker": False,
        "special_multiplier": 1.5,
        "undertrick": "missing",
        "double_all_tricks": True,
        "clean_misere_bonus": 50,
        "settlement": "winner_takes",
        "schedule": None,
        "prices": {},
        "overtrick": "taken",
        "trump": "turn_up",
        "full_deal_trump": "drawn",
        "joker_leads": ["high", "low"],
        "joker_void": "trump",
        "low_joker": "loses",
    }


@pytest.mark.parametrize(
    "terms",
    [
        *({"stake": stake} for stake in ("-1", "1e3", "1,5", "1\n", "", "١")),
        {"stake": "1", "practice": True},
        {"turn_seconds": 0},
        {"turn_seconds": 604_801},
    ],
)
def test_bad_terms_are_named(terms):
    with pytest.raises(ValueError, match=next(iter(terms))):
        create("game", 4, SECRET, **terms)


@pytest.mark.parametrize("entropy", ["AB", "g", "a" * 65, "a\n"])
def test_entropy_is_up_to_64_lowercase_hex_digits(entropy):
    with pytest.raises(ValueError, match="entropy"):
        take_seat(seated(0), entropy=entropy)


def test_only_a_running_game_takes_a_move():
    for game in (seated(2), scored(3), then(seated(3), abandon(seated(3)))):
        assert [legal(game, seat) for seat in range(3)] == [[], [], []]
        assert refusal(game, "0", seat=0) == "game_not_running"


def test_a_stale_move_is_refused_before_the_turn_is_looked_at():
    with pytest.raises(Refusal, match="stale_move") as refused:
        decide(position("6H | 7H | 8H", moves="0"), 2, Bid(1, 0))
    assert refused.value.facts == {"next_move": 2}


def test_the_turn_is_looked_at_before_the_phase():
    assert refusal(position("6H | 7H | 8H"), "7H", seat=1) == "not_your_turn"


def test_bids_and_cards_keep_to_their_phases():
    bidding, playing = position("JK 6H | 7H 7D | 8H 8D"), in_play("6H | 7H | 8H")
    assert {refusal(bidding, "6H"), refusal(bidding, "JK:high:H"), refusal(playing, "1")} == {"wrong_phase"}


@pytest.mark.parametrize(
    "command", [PlayCard(1, "7S"), DeclareJoker(1, "mid", "H"), DeclareJoker(1, "low", "X")]
)
def test_a_malformed_play_is_an_error_and_not_a_refusal(command):
    with pytest.raises(ValueError, match="there is no"):
        decide(in_play("JK | 7H | 8H"), 0, command)


@pytest.mark.parametrize("tricks", [True, 1.0, "1"])
def test_a_bid_that_is_no_whole_number_is_an_error(tricks):
    with pytest.raises(ValueError, match="whole number"):
        decide(position("6H | 7H | 8H"), 0, Bid(1, tricks))


def test_every_refusal_has_words_in_both_languages():
    facts = dict.fromkeys(("next_move", "cards", "tricks", "limit", "card", "suit", "trump", "calls"), 1)
    book = sentences("raspisnoy_domain.words")["en"]
    for code in (key.removeprefix("refusals.") for key in book if key.startswith("refusals.")):
        english, russian = (Refusal(code, **facts).detail(language) for language in ("en", "ru"))
        assert english.isascii() and not russian.isascii()


def test_a_seat_is_handed_to_a_bot_and_back():
    game = then(seated(3), hand_over(seated(3), 1, "normal"))
    assert game.bot_at(1) == "normal"
    assert hand_over(game, 1, "normal") == []
    assert hand_over(game, 1, None) == [SeatControlChanged(1, None, 1)]


def test_a_bot_given_the_last_open_seat_starts_the_game():
    assert then(seated(2), hand_over(seated(2), 2, "random")).status == "running"


def test_handovers_are_limited_but_a_player_can_always_come_back():
    game = seated(3)
    for count in range(200):
        game = then(game, hand_over(game, 0, ("normal", "random")[count % 2]))
    with pytest.raises(Refusal, match="too_many_handovers"):
        hand_over(game, 0, "normal")
    assert then(game, hand_over(game, 0, None)).bot_at(0) is None


def test_a_seat_counts_as_timed_out_until_it_moves_itself():
    game = position("6H | 7H | 8H")
    game = then(game, decide(game, 0, Bid(1, 0), by="timeout"))
    assert until(game, lambda game: game.move == 3).timed_out == {0}
    assert until(game, lambda game: game.move == 4).timed_out == set()


def test_an_adjustment_adds_to_the_total_and_overwrites_nothing():
    before = scored(1)
    game = then(before, adjust(before, 1, 2, 500.5, "misdeal"))
    assert (game.totals[2], game.played_totals) == (before.totals[2] + 500.5, before.totals)
    assert until(game, lambda game: game.over).totals[2] == scored(3).totals[2] + 500.5


def test_only_a_scored_round_is_adjusted():
    with pytest.raises(Refusal, match="round_not_scored"):
        adjust(scored(1), 2, 0, 5, "early")


@pytest.mark.parametrize(
    ("field", "value"),
    [
        *(("points", points) for points in (0, 0.25, 10_000.5, float("nan"), float("inf"))),
        *(("reason", reason) for reason in (" ", "x" * 501, "\ud800")),
        ("round", 0),
        ("round", 4),
        ("seat", -1),
        ("seat", 3),
    ],
    ids=lambda value: ascii(value)[:12],
)
def test_a_bad_adjustment_is_named(field, value):
    with pytest.raises(ValueError, match=f"`{field}`"):
        adjust(scored(1), **{"round": 1, "seat": 0, "points": 5, "reason": "misdeal", field: value})


def test_a_game_takes_100_adjustments_also_after_its_end():
    game = scored(3)
    for _ in range(100):
        game = then(game, adjust(game, 1, 0, 1, "again"))
    with pytest.raises(Refusal, match="too_many_adjustments"):
        adjust(game, 1, 0, 1, "again")


def test_abandoning_discloses_the_seed_of_the_round_in_play_and_no_later_one():
    game = scored(1)
    assert abandon(game) == [GameAbandoned(game.seeds.of(2).hex(), "host")]
    assert abandon(seated(1)) == [GameAbandoned(None, "host")]


def test_a_game_that_is_over_cannot_be_abandoned_joined_or_handed_over():
    game = then(seated(1), abandon(seated(1)))
    for act in (abandon, take_seat, lambda game: hand_over(game, 0, "normal")):
        with pytest.raises(Refusal, match="game_not_running"):
            act(game)


def test_a_game_that_has_started_is_full_however_it_ended():
    for game in (seated(3), scored(3), then(seated(3), abandon(seated(3)))):
        with pytest.raises(Refusal, match="table_full"):
            take_seat(game)
