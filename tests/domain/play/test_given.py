"""A practice game whose deals come with it."""

import pytest
from msgspec.structs import replace

from raspisnoy_domain import Bid, Malformed, Rules, ScheduleRow, decide
from raspisnoy_domain.events import GivenDeal
from raspisnoy_projections.proof.audit import verify
from raspisnoy_projections.proof.export import read_export
from raspisnoy_projections.scores import scores
from tests.tables import Table

RULES = Rules(schedule=(ScheduleRow("simple", 1, bonus=40),), dealer_restriction_from=None)
DEAL = GivenDeal(dealer=1, turn_up="6H", trump="H", hands=(("AS",), ("6S",)))


def given(**changes):
    return Table("PP", RULES, practice=True, deals=[replace(DEAL, **changes)])


def test_the_hands_are_those_given_and_the_log_is_sound():
    table = given()
    assert (table.game.round.hands, table.game.round.trump, table.game.turn) == (DEAL.hands, "H", 0)
    assert verify(read_export(table.until(lambda game: game.over).export())).ok


def test_a_round_taken_alone_keeps_its_run_of_passes():
    assert given(passes=(2, 0)).refusal(decide, 0, Bid(1, 0)) == "too_many_passes"


def test_a_bonus_that_was_lost_earlier_is_not_paid():
    kept, lost = (table.until(lambda game: game.over) for table in (given(), given(bonus_lost=(1,))))
    assert kept.game.totals[1] - lost.game.totals[1] == 40
    assert scores(lost.log).totals == list(lost.game.totals)


@pytest.mark.parametrize(
    "wrong",
    [
        {"dealer": 2},
        {"hands": (("AS",), ("AS",))},
        {"trump": "S"},
        {"passes": (1,)},
        {"turn_up": "AS", "trump": "S"},
    ],
)
def test_an_impossible_deal_is_named(wrong):
    with pytest.raises(Malformed) as error:
        given(**wrong)
    assert error.value.field == f"deals[0].{next(iter(wrong))}"
