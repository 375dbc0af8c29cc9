"""A forger is caught at the first event that no longer fits, also with a perfect chain and seal."""

import json
import random
from functools import cache

import msgspec
import pytest

from raspisnoy_domain import Rules, abandon, adjust, create, fold, hand_over, take_seat
from raspisnoy_domain.rules.cards import DECK
from raspisnoy_domain.rules.shuffle import practice_secret
from raspisnoy_projections.proof.audit import verify
from raspisnoy_projections.proof.audit.log import check_log
from raspisnoy_projections.proof.export import Unreadable, export, read_export
from tests.forgeries import SERVICE_KEY, find, opened, rechained, resealed, written
from tests.playouts import linked, random_log

RULES = Rules(max_cards=3, specials=("blind", "no_trump", "misere"))
NAMES = ["Аня", "Борис", None]
BLIND, ROUNDS = 8, 16
MOVES_BEFORE_BLIND = 66
SECRET = practice_secret("7")


def log_of(moves=None):
    return random_log(7, 3, RULES, stake="0.10", moves=moves)


def abandoned(moves):
    log = log_of(moves)
    return linked(log + abandon(fold(log, SECRET)))


@cache
def whole():
    return export(log_of(), NAMES, SERVICE_KEY)


def findings(data, language="en"):
    return verify(read_export(data), language=language).findings


def first(events, seal):
    found = findings(resealed(events, seal))
    assert len(found) == 1, found
    return found[0]


@pytest.fixture
def game():
    return opened(whole())


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_a_whole_honest_game_is_sound(players):
    log = random_log(players, players)
    report = verify(read_export(export(log, [None] * players, SERVICE_KEY)))
    assert (report.ok, report.findings, report.status) == (True, [], "finished")
    assert (report.events, report.checked) == (len(log), len(log))
    assert report.rounds_checked == {3: 37, 4: 36, 5: 37, 6: 40}[players]


@pytest.mark.parametrize("moves", [0, 2, 6, 7, *range(MOVES_BEFORE_BLIND, MOVES_BEFORE_BLIND + 5)])
def test_a_running_or_abandoned_game_is_sound_wherever_it_stands(moves):
    for log in (log_of(moves), abandoned(moves)):
        assert findings(export(log, NAMES, SERVICE_KEY)) == []
    assert check_log(stored(log_of(moves)), disclosed=0)[1] == []


def test_a_game_that_waits_or_never_started_is_sound():
    log = [create("g", 3, SECRET)]
    log += take_seat(fold(log, SECRET))
    for events, status in ((log, "waiting"), (log + abandon(fold(log, SECRET)), "abandoned")):
        report = verify(read_export(export(linked(events), NAMES, SERVICE_KEY)))
        assert (report.ok, report.status) == (True, status)


def test_adjustments_and_handovers_are_sound_during_and_after_a_game():
    log = log_of(8)
    log += hand_over(fold(log), 1, "normal")
    log += adjust(fold(log), 1, 0, -7.5, 'ошибка "\x1b[2J\u2028\x7f😀')
    log += abandon(fold(log, SECRET))
    log += adjust(fold(log), 1, 2, 10, "later")
    data = export(linked(log), NAMES, SERVICE_KEY)
    assert findings(data) == []
    assert rechained(opened(data)[0]) == opened(data)[0]


@pytest.mark.parametrize(
    ("type", "nth", "change", "code", "should"),
    [
        ("trick_won", 4, lambda e: {"seat": (e["seat"] + 1) % 3}, "wrong_trick", "seat"),
        ("trick_won", 4, lambda e: {"rule": "joker_unanswered"}, "wrong_trick", "rule"),
        ("round_scored", 2, lambda e: {"points": [100, *e["points"][1:]]}, "wrong_score", "points"),
        ("round_scored", 2, lambda e: {"points": e["points"][1:]}, "wrong_score", "points"),
        ("cards_dealt", 2, lambda e: {"hands": e["hands"][::-1]}, "wrong_deal", "hands"),
        ("cards_dealt", 2, lambda e: {"hands": [None] * 3}, "wrong_deal", "hands"),
        ("cards_dealt", 2, lambda e: {"seed": "ab" * 32}, "wrong_seed", "seed"),
        ("cards_dealt", 2, lambda e: {"seed": None}, "wrong_seed", "seed"),
        ("round_started", 0, lambda e: {"dealer": (e["dealer"] + 1) % 3}, "wrong_deal", "dealer"),
        ("round_started", BLIND - 1, lambda e: {"turn_up": "JK", "trump": None}, "wrong_deal", "turn_up"),
        ("round_started", 3, lambda e: {"kind": "golden"}, "wrong_deal", "kind"),
        ("game_finished", 0, lambda e: {"winners": [0, 1, 2]}, "wrong_result", "winners"),
        ("game_finished", 0, lambda e: {"settlement": ["0.00"] * 3}, "wrong_result", "settlement"),
    ],
)
def test_a_changed_verdict_is_named_with_the_true_value(game, type, nth, change, code, should):
    event = find(game[0], type, nth)
    true = json.dumps(event[should], separators=(",", ":"))
    event |= change(event)
    found = first(*game)
    assert (found.seq, found.code) == (event["seq"], code)
    assert f"`{should}` should be {true}" in found.detail
    assert f"в `{should}` должно быть {true}" in findings(resealed(*game), "ru")[0].detail


@pytest.mark.parametrize(
    ("type", "change", "code", "cause"),
    [
        ("bid_placed", {"tricks": 9}, "illegal_move", "A bid is from 0 to 1."),
        ("bid_placed", {"seat": 99}, "illegal_move", "It is not your turn."),
        ("bid_placed", {"move": 2}, "illegal_move", "Move 1 should come next"),
        ("bid_placed", {"by": "bot"}, "illegal_move", "no bot plays seat"),
        ("bid_placed", {"by": "timeout"}, "illegal_move", "the game has no timer"),
        ("bid_placed", {"tricks": True}, "malformed_event", "`tricks` has a value"),
        ("bid_placed", {"note": 1}, "malformed_event", "unknown field `note`"),
        ("bid_placed", {"at": "yesterday"}, "malformed_event", "`at` should be a time"),
        ("card_played", {"card": "7S"}, "malformed_event", "`card` has a value"),
        ("card_played", {"type": "card_swapped"}, "malformed_event", "`type` has a value"),
        ("seat_taken", {"seat": 99}, "illegal_event", "`seat` is from 0 to 2"),
        ("seat_taken", {"seat": -1}, "illegal_event", "`seat` is from 0 to 2"),
        ("seat_taken", {"by": "bot"}, "illegal_event", "`bot` level"),
        ("seat_taken", {"entropy": "XYZ"}, "illegal_event", "`entropy`"),
        ("game_created", {"players": 10**9}, "wrong_terms", "2 to 6"),
        ("game_created", {"format": 0}, "wrong_terms", "`format` is one of 1, 2, 3"),
        ("game_created", {"stake": "1e999999999"}, "wrong_terms", "`stake`"),
        ("game_created", {"commitment": "no"}, "wrong_terms", "`commitment`"),
        ("game_created", {"practice": True}, "wrong_terms", "takes no `stake`"),
        ("game_created", {"rules": {}}, "malformed_event", "`rules.max_cards` is missing"),
    ],
)
def test_an_impossible_act_is_named_with_its_cause(game, type, change, code, cause):
    event = find(game[0], type)
    event |= change
    found = first(*game)
    assert (found.seq, found.code) == (event["seq"], code)
    assert cause in found.detail


def test_a_card_from_nowhere_is_answered_with_the_cards_that_could_be_played(game):
    event = find(game[0], "card_played")
    assert event["card"] == "8H"
    event["card"] = "6C"
    found = first(*game)
    assert (found.seq, found.code) == (event["seq"], "illegal_move")
    assert found.detail.endswith(f"Move 4 should come next, by seat {event['seat']}, one of: 8♥.")


def test_a_bid_changed_to_another_legal_one_is_caught_at_the_score():
    rules = Rules(max_cards=2, specials=(), dealer_restriction_from=None, max_passes_in_a_row=None)
    events, seal = opened(export(random_log(1, 3, rules), NAMES, SERVICE_KEY))
    bid = find(events, "bid_placed")
    bid["tricks"] = 1 - bid["tricks"]
    found = first(events, seal)
    assert (found.seq, found.code) == (find(events, "round_scored")["seq"], "wrong_score")


@pytest.mark.parametrize(
    ("option", "type", "fields"),
    [
        ({"max_cards": 2}, "round_started", {"round": 3}),
        ({"specials": ["misere"]}, "round_started", {"round": BLIND}),
        ({"special_multiplier": 2}, "round_scored", {"round": BLIND}),
        ({"settlement": "pairwise"}, "game_finished", {}),
    ],
)
def test_a_changed_option_is_caught_where_it_first_matters(game, option, type, fields):
    game[0][0]["rules"] |= option
    assert first(*game).seq == find(game[0], type, **fields)["seq"]


def test_a_changed_commitment_is_caught_at_the_first_seed(game):
    game[0][0]["commitment"] = "cd" * 32
    found = first(*game)
    assert (found.seq, found.code) == (find(game[0], "cards_dealt")["seq"], "wrong_seed")


def test_changed_entropy_is_caught_at_the_first_round(game):
    find(game[0], "seat_taken")["entropy"] = "ff"
    found = first(*game)
    assert (found.seq, found.code) == (find(game[0], "round_started")["seq"], "wrong_deal")


def test_the_last_seed_is_held_against_the_commitment_alone(game):
    deal = find(game[0], "cards_dealt", round=ROUNDS)
    deal["seed"] = "ab" * 32
    found = first(*game)
    assert (found.seq, found.code) == (deal["seq"], "wrong_seed")


def test_the_seed_of_an_abandoned_blind_round_exposes_its_forged_turn_up():
    events, seal = opened(export(abandoned(MOVES_BEFORE_BLIND + 1), NAMES, SERVICE_KEY))
    start = find(events, "round_started", kind="blind")
    assert [event["type"] for event in events[start["seq"] :]] == ["bid_placed", "game_abandoned"]
    start |= {"turn_up": "JK", "trump": None}
    found = first(events, seal)
    assert (found.seq, found.code) == (start["seq"], "wrong_deal")


@pytest.mark.parametrize("seed", [None, "ab" * 32])
def test_an_abandoned_round_must_disclose_its_seed(seed):
    events, seal = opened(export(abandoned(MOVES_BEFORE_BLIND + 1), NAMES, SERVICE_KEY))
    events[-1]["seed"] = seed
    found = first(events, seal)
    assert (found.seq, found.code) == (len(events), "wrong_seed")


def small_game():
    return opened(export(random_log(2, 3, Rules(max_cards=1, specials=("blind",))), NAMES, SERVICE_KEY))


def test_any_dropped_event_is_missed_at_its_place():
    events, seal = small_game()
    for index, event in enumerate(events):
        rest = events[:index] + events[index + 1 :]
        assert findings(written(rest, seal))[0].seq == index + 1
        # Seats may be taken in any order, so the gap shows only when the game starts without one.
        expected = 4 if event["type"] == "seat_taken" else index + 1
        assert findings(resealed(rest, seal))[0].seq == expected


def test_any_two_swapped_events_are_caught_at_the_first():
    events, seal = small_game()
    for index in range(3, len(events) - 1):
        swapped = [*events[:index], events[index + 1], events[index], *events[index + 2 :]]
        assert findings(written(swapped, seal))[0].seq == index + 1
        assert first(swapped, seal).seq == index + 1


def test_an_export_may_stop_only_before_a_round():
    events, seal = small_game()
    for length in range(4, len(events)):
        found = [(found.seq, found.code) for found in findings(resealed(events[:length], seal))]
        assert found == ([] if events[length]["type"] == "round_started" else [(length + 1, "missing_event")])


def test_only_an_adjustment_follows_the_end(game):
    events, seal = game
    for event in (find(events, "bid_placed"), events[-1], events[0], find(events, "seat_taken")):
        assert first([*events, event], seal).seq == len(events) + 1
    adjustment = {"type": "score_adjusted", "at": events[0]["at"], "round": 1, "seat": 0, "reason": "r"}
    assert findings(resealed([*events, adjustment | {"points": 0.5}], seal)) == []
    assert first([*events, adjustment | {"points": 10**6}], seal).code == "illegal_event"


def test_a_change_that_no_rule_minds_breaks_the_chain(game):
    game[0][20]["at"] = "2030-01-01T00:00:00Z"
    assert [(found.seq, found.code) for found in findings(written(*game))] == [(21, "broken_chain")]


@pytest.mark.parametrize(
    ("extra", "cause"),
    [
        ('"tricks": 0', "one field twice"),
        ('"x": 1e999', "too large"),
        ('"x": ' + "9" * 5000, "too large"),
        ('"x": NaN', "too large"),
        ('"x": 0.1', "neither whole nor a half"),
        ('"x": "\\ud800"', "not Unicode"),
        ('"x": ' + "[" * 50 + "]" * 50, "nested too deeply"),
    ],
    ids=lambda value: value[:20],
)
def test_json_that_readers_would_disagree_on_is_no_event(game, extra, cause):
    seq = find(game[0], "bid_placed")["seq"]
    lines = whole().splitlines()
    lines[seq - 1] = lines[seq - 1][:-1] + f", {extra}}}".encode()
    (found,) = findings(b"\n".join(lines))
    assert (found.seq, found.code) == (seq, "malformed_event")
    assert cause in found.detail


def test_no_value_in_any_field_crashes_the_audit_or_passes_unnoticed():
    chance = random.Random(1)
    log = abandoned(8)
    log += adjust(fold(log), 1, 0, 5, "why")
    data = export(linked(log), NAMES, SERVICE_KEY)
    values = [None, True, -1, 0, 1, 7, 99, 2**53 - 1, 1.5, "", "JK", "bot", "ab" * 32, [], [[]], [None], {}]
    for index, event in enumerate(opened(data)[0]):
        for name in event:
            for value in [*chance.sample(values, 3), ...]:
                events, seal = opened(data)
                if value is ...:
                    del events[index][name]
                elif value == event[name]:
                    continue
                else:
                    events[index][name] = value
                try:
                    found = findings(written(events, seal), chance.choice(["en", "ru"]))
                except Unreadable:
                    assert index == 0
                else:
                    assert found[0].seq == index + 1


def stored(log):
    """The whole log as records, the round in play too."""
    return json.loads(msgspec.json.encode(log))


@pytest.mark.parametrize("moves", [18, 19, 22, MOVES_BEFORE_BLIND + 4])
def test_a_finding_in_the_round_in_play_shows_no_card_and_no_seed(moves):
    log = log_of(moves)
    game = fold(log)
    start = find(stored(log), "round_started", round=game.round.number)["seq"]
    seed = find(stored(log), "cards_dealt", -1)["seed"]
    changes = [{"seat": 5}, {"card": "6C"}, {"hands": []}, {"seed": "00" * 32}, {"turn_up": "JK"}]
    seen = 0
    for index in range(start - 1, len(log)):
        forgeries = [[*stored(log)[:index], *stored(log)[index + 1 :]]]
        for change in changes:
            forgeries.append(records := stored(log))
            records[index] |= change
        for records in forgeries:
            for fault in check_log(rechained(records), disclosed=game.rounds_scored)[1]:
                seen += 1
                for text in (fault.phrase.in_language("en"), fault.phrase.in_language("ru")):
                    assert seed not in text
                    assert not any(sign in text for sign in ["♠", "♥", "♦", "♣", *DECK]), text
    assert seen > 10
