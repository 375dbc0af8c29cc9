"""What a new log holds, and how any log is folded."""

from typing import get_args

import msgspec
import pytest

from raspisnoy_domain import (
    Bid,
    Event,
    Malformed,
    Rules,
    advance,
    create,
    decide,
    fold,
    hand_over,
    new_game,
    opening,
    secret_of,
    take_seat,
)
from raspisnoy_domain.log.events import BaseEvent, secret_fields
from raspisnoy_domain.log.events.base import Public
from raspisnoy_projections.bots import choose
from raspisnoy_projections.proof.logs import read_log
from raspisnoy_projections.view.table import view
from tests.tables import SECRET, Table


def terms(**given):
    return create(**{"game_id": "game", "players": 4, "secret": SECRET} | given)


@pytest.mark.parametrize("asked", [None, 1, 2, 3])
def test_a_new_game_is_written_in_the_newest_format_with_every_option_and_term(asked):
    written = msgspec.to_builtins(terms(format=asked))
    assert (written["format"], tuple(written["rules"])) == (3, Rules.__struct_fields__)
    assert (written["authority"], written["join"], written["cards"]) == ("host", "invite", "dealt")


def test_a_stake_gives_the_authority_to_the_table_with_dealt_cards():
    staked = [{}, {"authority": "host"}, {"cards": "real"}]
    assert [fold([terms(stake="1", **given)]).authority for given in staked] == ["table", "host", "host"]
    assert terms(stake="1", cards="real", club="club", made_by="member").authority == "table"


def test_only_deals_are_secret():
    secrets = {kind.__name__: secret_fields(kind) for kind in get_args(Event) if secret_fields(kind)}
    assert secrets == {"GameCreated": ["deals"], "CardsDealt": ["hands", "seed"]}


def test_a_field_that_is_not_marked_public_is_secret():
    class Peeked(BaseEvent, frozen=True):
        seat: Public[int]
        card: str

    assert secret_fields(Peeked) == ["card"]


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
        ("format", lambda game: terms(format=4)),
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
