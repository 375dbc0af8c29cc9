import json
import re

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from raspisnoy_domain import Bid, DeclareJoker, Rules, legal
from raspisnoy_projections.replay.frames import states
from raspisnoy_projections.rulings import Question, ScoreQuestion, rule
from raspisnoy_projections.view.table import view
from tests.playouts import random_log


def ask(type, language="en", **fields):
    question = msgspec.json.decode(json.dumps({"type": type, **fields}), type=Question)
    return json.loads(msgspec.json.encode(rule(question, language)))


def plays(text):
    return [dict(zip(("card", "call", "suit"), play.split(":"), strict=False)) for play in text.split()]


def test_a_score_comes_with_its_arithmetic():
    assert ask("score", kind="blind", cards=9, bid=2, taken=3) == {
        "answer": 4.5,
        "explanation": "Bid 2 but took 3, too many: 3 × 1 × 1.5 = 4.5.",
        "barred": None,
    }


def test_whole_points_have_no_fraction():
    assert repr(ask("score", kind="misere", cards=9, bid=None, taken=2)["answer"]) == "-30"


def test_legal_bids_come_with_the_reason_for_each_barred_one():
    ruling = ask("legal_bids", players=3, cards=3, earlier_bids=[1, 0], passes_in_a_row=2)
    assert ruling["answer"] == [1, 3]
    assert [(bar["option"], bar["code"]) for bar in ruling["barred"]] == [
        (0, "too_many_passes"),
        (2, "dealer_bid_forbidden"),
    ]
    assert all(bar["detail"] in ruling["explanation"] for bar in ruling["barred"])


def test_legal_cards_keep_the_hands_order_and_come_with_the_reason_for_each_barred_one():
    ruling = ask("legal_cards", trump="H", trick=plays("9C"), hand=["JK", "AS", "6H"])
    assert ruling["answer"] == ["JK", "6H"]
    assert ruling["barred"] == [
        {"option": "AS", "code": "must_trump", "detail": "You have no ♣, so you must play a trump, ♥."}
    ]


def test_nothing_is_barred_on_the_lead():
    assert ask("legal_cards", trump=None, trick=[], hand=["6H"])["barred"] == []


def test_the_winner_is_an_index_into_the_trick_whatever_the_seats():
    trick = [{"seat": 2, "card": "9C", "call": None, "suit": None}, {"seat": 0, "card": "TC"}]
    assert ask("trick_winner", trump="H", trick=trick)["answer"] == 1


@pytest.mark.parametrize(
    ("question", "rules", "usual", "changed"),
    [
        (
            {"type": "score", "kind": "simple", "cards": 5, "bid": 3, "taken": 2},
            {"undertrick": "whole_bid"},
            -10,
            -30,
        ),
        (
            {"type": "legal_bids", "players": 3, "cards": 1, "earlier_bids": [0, 0]},
            {"dealer_restriction_from": None},
            [0],
            [0, 1],
        ),
        (
            {"type": "trick_winner", "trump": "H", "trick": plays("JK:high:C 6H")},
            {"trump_beats_led_joker": True},
            0,
            1,
        ),
    ],
)
def test_a_question_takes_house_rules(question, rules, usual, changed):
    assert (ask(**question)["answer"], ask(**question, rules=rules)["answer"]) == (usual, changed)


@pytest.mark.parametrize(
    "question",
    [
        {"type": "score", "kind": "golden", "cards": 5, "taken": 2},
        {"type": "legal_bids", "players": 3, "cards": 1, "earlier_bids": [0, 0]},
        {"type": "legal_cards", "trump": "H", "trick": plays("JK:high:C"), "hand": ["6C", "AC"]},
        {"type": "trick_winner", "trump": "H", "trick": plays("JK:low:C 6D")},
    ],
)
def test_the_referee_speaks_russian(question):
    ruling = ask(**question, language="ru")
    for text in (ruling["explanation"], *(bar["detail"] for bar in ruling["barred"] or ())):
        assert re.search("[а-я]", text) and not re.search("[a-z]", text)


SCORE = {"type": "score", "kind": "simple", "cards": 3, "bid": 1, "taken": 1}
BIDS = {"type": "legal_bids", "players": 4, "cards": 3, "earlier_bids": [], "passes_in_a_row": 0}
CARDS = {"type": "legal_cards", "trump": "H", "trick": plays("9C"), "hand": ["6H"]}
WINNER = {"type": "trick_winner", "trump": "H", "trick": plays("9C")}


@pytest.mark.parametrize(
    ("question", "field", "value"),
    [
        (SCORE, "taken", 4),
        (SCORE, "taken", -1),
        (SCORE, "bid", 4),
        (SCORE, "bid", None),
        (SCORE, "bid", "1"),
        (SCORE | {"kind": "misere"}, "bid", 0),
        (SCORE, "cards", 13),
        (SCORE, "colour", "red"),
        (SCORE, "rules", {"special_multiplier": 3}),
        (BIDS, "players", 7),
        (BIDS, "cards", 10),
        (BIDS, "earlier_bids", [0, 0, 0, 0]),
        (BIDS, "earlier_bids", [4]),
        (BIDS, "passes_in_a_row", -1),
        (CARDS, "hand", []),
        (CARDS, "hand", ["7S"]),
        (CARDS, "hand", ["6H", "6H"]),
        (CARDS, "hand", ["9C"]),
        (CARDS, "trick", plays("6C 7C 8C 9C TC JC")),
        (WINNER, "trick", []),
        (WINNER, "trick", plays("6C 7C 8C 9C TC JC QC")),
        (WINNER, "trick", plays("6C 6C")),
        (WINNER, "trick", plays("6C JK")),
        (WINNER, "trick", plays("JK:high")),
        (WINNER, "trick", plays("6C JK:high:C")),
        (WINNER, "trick", plays("6C:high")),
        (WINNER, "trick", [{"card": "6C", "suit": "H"}]),
    ],
)
def test_an_impossible_question_is_refused_with_its_field(question, field, value):
    with pytest.raises(ValueError, match=field):
        ask(**question | {field: value})


@pytest.mark.parametrize("cards", [0, "3", None, object()], ids=["zero", "text", "none", "object"])
def test_a_question_built_in_python_is_checked_too(cards):
    with pytest.raises(ValueError, match=r"cards|object"):
        rule(ScoreQuestion(kind="golden", cards=cards, taken=0))


counts, suits = st.integers(-1, 13) | st.just(10**30), st.sampled_from([None, "S", "H"])
cards = st.sampled_from(["JK", "6S", "AS", "6H", "AH", "6D"])
tricks = st.lists(
    st.fixed_dictionaries(
        {"card": cards}, optional={"call": st.sampled_from(["high", "low"]), "suit": suits}
    ),
    max_size=3,
)
FIELDS = {
    "score": {
        "kind": st.sampled_from(["blind", "misere"]),
        "cards": counts,
        "bid": st.none() | counts,
        "taken": counts,
    },
    "legal_bids": {
        "players": counts,
        "cards": counts,
        "earlier_bids": st.lists(counts, max_size=3),
        "passes_in_a_row": counts,
    },
    "legal_cards": {"trump": suits, "trick": tricks, "hand": st.lists(cards, max_size=3)},
    "trick_winner": {"trump": suits, "trick": tricks},
}


@settings(max_examples=150)
@given(st.one_of(st.fixed_dictionaries({"type": st.just(type), **of}) for type, of in FIELDS.items()))
def test_any_question_gets_a_ruling_or_an_error_that_names_a_field(question):
    try:
        assert ask(**question)["explanation"]
    except ValueError as error:
        assert any(field in str(error) for field in FIELDS[question["type"]])


@pytest.mark.parametrize("players", [3, 6])
def test_the_referee_agrees_with_a_game_at_every_move(players):
    for game in states(random_log(players, players, Rules(max_cards=4))):
        if game.over:
            break
        seen, commands = msgspec.to_builtins(view(game, game.turn)), legal(game, game.turn)
        seat, round_ = seen["seats"][game.turn], game.round
        if isinstance(commands[0], Bid):
            bidding = {
                "cards": round_.cards,
                "earlier_bids": round_.bids_made,
                "passes_in_a_row": seat["passes"],
            }
            assert ask("legal_bids", players=players, **bidding)["answer"] == [bid.tricks for bid in commands]
        else:
            answer = ask("legal_cards", trump=round_.trump, trick=seen["trick"], hand=seat["hand"])["answer"]
            assert set(answer) == {"JK" if isinstance(it, DeclareJoker) else it.card for it in commands}
        if round_.tricks and not round_.trick:
            won = seen["last_trick"]
            index = ask("trick_winner", trump=round_.trump, trick=won["plays"])["answer"]
            assert won["plays"][index]["seat"] == won["winner"]
