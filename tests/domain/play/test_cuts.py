"""The cut: what a seat discloses in round 1 enters every later shuffle."""

import pytest
from msgspec.structs import replace

from raspisnoy_domain import Malformed, Rules, ScheduleRow, decide, legal, propose, take_seat
from raspisnoy_domain.proposals import TakeBack
from tests.signers import Signer
from tests.tables import Table

RULES = Rules(schedule=(ScheduleRow("blind", 3), ScheduleRow("simple", 9)))
SIGNER = Signer("Аня")


def seated(**terms):
    table = Table("--", RULES, **terms)
    for seat in range(2):
        table.do(take_seat, seat, **SIGNER.seating)
    return table


def cut(table):
    game = table.game
    return game.turn, replace(legal(game, game.turn)[0], signature="0" * 128, seen=game.seq, cut=SIGNER.cut)


def hands(table):
    return [
        event.hands for event in table.until(lambda game: game.rounds_scored).log if hasattr(event, "hands")
    ]


@pytest.mark.parametrize(("practice", "same"), [(False, [True, False]), (True, [True, True])])
def test_a_cut_changes_every_deal_but_the_first_and_none_of_a_practice_game(practice, same):
    table = seated(practice=practice)
    table.do(decide, *cut(table))
    assert [
        one == other for one, other in zip(hands(table), hands(seated(practice=practice)), strict=True)
    ] == same


def test_no_take_back_undoes_a_cut():
    table, taken_back = seated(), seated()
    table.do(decide, *cut(table))
    seat, move = cut(taken_back)
    taken_back.do(decide, seat, move)
    taken_back.do(propose, seat, TakeBack(1))
    taken_back.agree()
    assert hands(taken_back) == hands(table) != hands(seated())


def test_a_cut_after_round_1_is_refused():
    table = seated().until(lambda game: game.rounds_scored)
    assert table.refusal(decide, *cut(table)) == "wrong_signature"


def test_a_pledge_needs_a_key():
    with pytest.raises(Malformed, match="goes with a `key`"):
        Table("--").do(take_seat, pledge=SIGNER.pledge)
