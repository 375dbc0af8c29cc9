"""A game is written in the lowest format that holds it, and keeps that format for good."""

import pickle
from typing import get_args

import msgspec
import pytest

from raspisnoy_domain import (
    Bid,
    Event,
    Malformed,
    RecordTricks,
    Rules,
    advance,
    create,
    decide,
    fold,
    hand_over,
    new_game,
    open_seat,
    opening,
    propose,
    resume,
    secret_of,
    take_seat,
)
from raspisnoy_domain.errors.decoding import convert
from raspisnoy_domain.log import chain
from raspisnoy_domain.log.events import type_of
from raspisnoy_domain.log.formats import ENVELOPE, NEWEST
from raspisnoy_domain.log.proposals import Pause
from raspisnoy_domain.play.ending import rematch
from raspisnoy_domain.play.seats import rename
from raspisnoy_projections.bots import choose
from raspisnoy_projections.proof.logs import read_log
from raspisnoy_projections.view.table import view
from tests.tables import SECRET, Table

DEFAULTS = {
    "schedule": None, "prices": {}, "overtrick": "taken", "trump": "turn_up", "full_deal_trump": "drawn",
    "joker_leads": ["low", "high"], "joker_void": "trump", "low_joker": "loses",
}  # fmt: skip
OTHERS = {
    "schedule": [{"kind": "simple", "cards": 1}], "prices": {"simple": {"exact": 10}}, "overtrick": "flat",
    "trump": "H", "full_deal_trump": "none", "joker_leads": ["high"], "joker_void": "top_trump",
    "low_joker": "seven_of_spades",
}  # fmt: skip
NEW_TERMS = [
    *({"rules": convert({option: value}, Rules)} for option, value in OTHERS.items()),
    {"players": 2},
    {"authority": "table"},
    {"join": "open", "visibility": "public"},
    {"cards": "real"},
    {"bots": ["expert"]},
    {"club": "club", "made_by": "admin"},
]


def terms(**given):
    return create(**{"game_id": "game", "players": 4, "secret": SECRET} | given)


def test_the_newest_format_describes_exactly_the_structs():
    structs = {
        kind.__struct_config__.tag: set(kind.__struct_fields__) - {*ENVELOPE} for kind in get_args(Event)
    }
    assert {type: set(fields) for type, fields in NEWEST.events.items()} == structs
    assert NEWEST.options == Rules.__struct_fields__


def test_new_options_at_their_defaults_change_no_byte():
    spelled = terms(rules=convert(DEFAULTS, Rules), authority="host", join="invite", cards="dealt", stake="1")
    assert chain.canonical(spelled) == chain.canonical(terms(stake="1"))
    assert spelled.format == 1
    assert not set(DEFAULTS) & set(msgspec.to_builtins(spelled)["rules"])


@pytest.mark.parametrize("new", NEW_TERMS, ids=str)
def test_anything_new_makes_format_2_and_is_refused_in_format_1(new):
    assert terms(**new).format == 2
    with pytest.raises(Malformed, match="needs format 2") as error:
        terms(**new, format=1)
    assert error.value.field == "format"


def test_format_2_spells_out_every_option_and_term():
    written = msgspec.to_builtins(terms(format=2))
    assert set(DEFAULTS) < set(written["rules"])
    assert (written["authority"], written["join"], written["cards"]) == ("host", "invite", "dealt")


def test_a_stake_gives_the_authority_to_the_table_only_with_dealt_cards_in_format_2():
    staked = [{}, {"format": 2}, {"format": 2, "authority": "host"}, {"cards": "real"}]
    assert [fold([terms(stake="1", **given)]).authority for given in staked] == [
        "host",
        "table",
        "host",
        "host",
    ]
    assert terms(stake="1", cards="real", club="club", made_by="member").authority == "table"


def test_the_rules_of_format_1_are_equal_to_those_they_were_made_from():
    recorded, built = terms().rules, Rules(max_cards=9)
    assert (recorded == built, built == recorded, recorded != built, hash(recorded)) == (
        True,
        True,
        False,
        hash(built),
    )
    assert recorded != Rules(max_cards=8)
    assert msgspec.json.encode(pickle.loads(pickle.dumps(recorded))) == msgspec.json.encode(recorded)


def test_a_game_of_format_1_refuses_whatever_needs_a_new_event_or_value():
    table = Table("PPP", format=1)
    asked = [
        (propose, 0, Pause()),
        (resume, 0),
        (rename, 0),
        (open_seat, 0),
        (hand_over, 0, "expert"),
        (rematch, "id"),
    ]
    asked.append((decide, table.game.turn, RecordTricks(1, (1, 0, 0))))
    assert {table.refusal(*request) for request in asked} == {"needs_format_2"}


def test_a_game_of_format_1_writes_none_of_the_new_fields():
    table = Table("PPP", format=1, turn_seconds=5)
    table.move(9, by="timeout")
    table.do(hand_over, 0, "normal", by="host")
    assert "round_scored" in map(type_of, table.log)
    assert [event for event in table.log if table.game.format.misfit(event)] == []
    assert table.game.bots == ["normal", None, None]


def test_fold_refuses_a_secret_that_is_not_the_games():
    with pytest.raises(Malformed, match="not the game's secret"):
        fold(opening(3, SECRET), bytes(32))


def test_a_practice_log_plays_on_with_its_seed():
    assert fold(opening(3, "seed"), "seed") == new_game(3, "seed")


def test_an_export_plays_on_from_where_it_stops_or_from_any_move():
    table = Table().until(lambda game: game.rounds_scored == 2)
    dealt = advance(fold(read_log(table.export()), SECRET))
    assert dealt[-1].hands == table.game.round.hands
    log = read_log(table.until(lambda game: game.over).export())
    assert fold(log[:20], secret_of(log)) == fold(log[:20], SECRET)
    assert secret_of(log[:20]) is None


@pytest.mark.parametrize(
    ("field", "call"),
    [
        ("visibility", lambda game: terms(visibility="pubic")),
        ("stake", lambda game: terms(stake=0.1)),
        ("turn_seconds", lambda game: terms(turn_seconds="5")),
        ("rules", lambda game: terms(rules="classic")),
        ("secret", lambda game: terms(secret=b"short")),
        ("seats", lambda game: terms(players="4")),
        ("bot", lambda game: hand_over(game, 0, "hard")),
        ("bot", lambda game: take_seat(fold([terms()]), by="bot", bot="hard")),
        ("by", lambda game: take_seat(fold([terms()]), by="me")),
        ("by", lambda game: decide(game, game.turn, Bid(1, 0), "me")),
        ("command", lambda game: decide(game, game.turn, {"type": "bid"})),
        ("level", lambda game: choose("Normal", view(game, game.turn), ())),
    ],
)
def test_malformed_input_raises_one_kind_of_error_that_names_its_field(field, call):
    with pytest.raises(Malformed) as error:
        call(new_game(3, "seed"))
    assert error.value.field == field
