import random
from statistics import fmean

import pytest
from msgspec.structs import replace

from raspisnoy_domain import BidPrices, Prices, Rules, ScheduleRow, TrickPrices, new_game
from raspisnoy_domain.rules.cards import DECK
from raspisnoy_projections.bots import choose, weights
from raspisnoy_projections.bots.arena import play_deal
from raspisnoy_projections.bots.memory import Memory
from raspisnoy_projections.replay.frames import states
from raspisnoy_projections.view.table import view
from tests.domain.play.test_playouts import OTHER_RULES
from tests.domain.positions import position, written
from tests.playouts import random_log
from tests.random_rules import random_rules
from tools.training import normal as training


def choice(game, level="normal"):
    return choose(level, view(game, game.turn), game.round.tricks)


def move(*table, **terms):
    return written(choice(position(*table, **terms)))


@pytest.mark.parametrize("players", [3, 4, 5, 6])
@pytest.mark.parametrize("rules", [Rules(specials=("blind", "misere")), OTHER_RULES], ids=["usual", "other"])
def test_a_bot_takes_over_anywhere_with_a_legal_move_even_without_the_tricks_seen(players, rules):
    for game in list(states(random_log(players, players, rules)))[:-1:7]:
        seen = view(game, game.turn)
        assert choose("normal", seen, game.round.tricks) in seen.legal
        assert choose("normal", seen, ()) in seen.legal
        assert choose("random", seen, game.round.tricks) in seen.legal


@pytest.mark.parametrize("level", ["normal", "random"])
def test_a_choice_depends_on_no_id_hash_time_or_name(level):
    for game in list(states(random_log(1, rules=Rules(max_cards=3))))[1:-1:3]:
        seen = view(game, game.turn)
        other = replace(
            view(game, game.turn, ["a", "b", "c", "d"], now="2030-01-01T00:00:00Z", deadline="later"),
            id="other",
            commitment="0" * 64,
            seq=seen.seq + 5,
            last_move=replace(seen.last_move, at="then", hash="f" * 64, seq=1),
        )
        assert choose(level, other, game.round.tricks) == choose(level, seen, game.round.tricks)


def test_a_bot_is_not_asked_off_its_turn():
    with pytest.raises(ValueError, match="whose turn"):
        choose("normal", view(position("6H | 7H | 8H"), 1), ())


def test_random_makes_each_move_about_as_often():
    games = (new_game(3, str(seed), Rules(max_cards=2, specials=())) for seed in range(200))
    assert 75 < sum(choice(game, "random").tricks for game in games) < 125


def test_normal_bids_from_its_hand():
    others = "| 9C TC 9D TD | JC QC JD QD | KC AC KD AD"
    assert move(f"6C 7C 6D 6S {others}", "H") == "0"
    assert move(f"AH KH QH JK {others}", "H") == "4"


def test_normal_bids_from_the_trump():
    hands = "AH KH QH 6C | 9C TC 9D TD | JC QC JD QD | KC AC KD AD"
    assert int(move(hands, "H")) > int(move(hands, "D"))


def test_normal_bids_from_its_place():
    free = {"dealer_restriction_from": None}
    assert move("AC | 6D | 7D", None, **free) == "1"
    assert move("6D | 7D | AC", None, "0 0", **free) == "0"


def test_normal_bids_less_after_high_bids_than_after_passes():
    chance = random.Random(0)
    decks = [chance.sample(DECK, 24) for _ in range(20)]
    deals = ["|".join(" ".join(deck[seat::4]) for seat in range(4)) for deck in decks]
    after_passes, after_high_bids = (sum(int(move(it, "H", bids)) for it in deals) for bids in ("0 0", "3 3"))
    assert after_passes > after_high_bids + 5


@pytest.mark.parametrize(
    ("hands", "bids"),
    [("6D 7D | 8D 9D | AH 6C", "1 0"), ("6D 7D 6S | 8D 9D 8S | TD JD 9S | AH 6C 7C", "1 1 0")],
)
def test_a_dealer_barred_from_its_natural_bid_with_the_ace_of_trumps_bids_more_and_does_not_pass(hands, bids):
    assert move(hands, "H", bids, dealer_restriction_from=None) == "1"
    assert move(hands, "H", bids) == "2"


@pytest.mark.parametrize(
    ("hand", "trump", "leads"),
    [
        ("6H AH 7H", "H", {"AH"}),
        ("6C AC 7D", None, {"AC"}),
        ("6C 7D KH", "H", {"KH"}),
        ("6C JK 7D", "H", {"JK:high:H", "JK:high:D", "JK:high:C"}),
    ],
)
def test_a_bot_that_needs_all_the_remaining_tricks_does_not_lead_low(hand, trump, leads):
    assert move(f"{hand} | 8S 9S TS | 8D 9D TD", trump, "3 1 1") in leads


def test_normal_takes_a_trick_that_it_needs():
    assert move("9C 6D | TC 7D | AC 6C", "H", "1 1 1 9C TC") == "AC"


def test_normal_sheds_its_highest_loser_when_it_needs_no_trick():
    assert move("KC 6D 7D | TC 8D 9D | AC QC 6C", "H", "1 1 0 KC TC") == "QC"


def test_normal_calls_the_joker_low_to_duck_and_high_to_take():
    assert move("9C 6D | TC 7D | JK AC", "H", "1 0 0 9C TC") == "JK:low"
    assert move("AC 6D | TC 7D | JK 6C", "H", "1 0 2 AC TC") == "JK:high"


@pytest.mark.parametrize(
    ("hand", "trump", "bid", "call"),
    [("JK KH QH", "H", 3, "JK:high:H"), ("JK KC QC", None, 3, "JK:high:C"), ("JK AC KC", "H", 0, "JK:low")],
    ids=["draws the ace of trumps", "draws the ace of its suit", "gives the lead away"],
)
def test_normal_leads_the_joker_with_each_call(hand, trump, bid, call):
    assert move(f"{hand} | 6S 8S 9S | 6D 7D 8D | TD JD QD", trump, f"{bid} 1 1 0").startswith(call)


def test_normal_ducks_in_misere_and_grabs_in_golden():
    table = "9C 6D 7D | TC 8D 9D | QC 6C 6S", "H", "9C TC"
    assert (move(*table, kind="misere"), move(*table, kind="golden")) == ("6C", "QC")


def test_normal_remembers_the_cards_played_and_the_voids_shown():
    game = position("AC KC 6D | 6H 7H 7D | 6S 8S 8D", "H", "AC 6H 6S", kind="golden")
    memory = Memory(game.round.hands[1], [won.plays for won in game.round.tricks], "H", "9C")
    assert memory.layout == {"S": "--xxxxxxx", "H": "-oxxxxxxx", "D": "xoxxxxxxx", "C": "xxx-xxxx-"}
    assert memory.voids == {1: {"C"}, 2: {"C", "H"}}


def test_normal_does_not_lead_a_suit_that_it_has_seen_trumped():
    def lead(suit):
        hands = f"AH 6{suit} AC AD | 6H 7H 8H 6S | 8{suit} 9H 8S 9S | 7{suit} TH TS JS"
        return move(hands, "H", f"6{suit} 6H 8{suit} 7{suit}  7H 9H TH AH", kind="golden")

    assert (lead("C"), lead("D")) == ("AD", "AC")


def test_fitting_fills_every_table_with_features_that_the_shipped_weights_know():
    text = training.dumps(training.fit(1))
    for subject, table in weights.loads(text).items():
        known = table.weights.keys() & weights.fitted()[subject].weights.keys()
        assert len(known) > 0.8 * len(table.weights) > 0


def blind_bid(players, cards, **rules):
    rules = Rules(schedule=(ScheduleRow("blind", cards),), **rules)
    return choice(new_game(players, "blind", rules)).tricks


def test_normal_bids_its_share_blind():
    assert [blind_bid(*table) for table in ((4, 9), (3, 12), (6, 6), (2, 9), (4, 1))] == [2, 4, 1, 4, 0]


def test_normal_bids_by_the_prices_of_the_rounds_own_kind():
    assert blind_bid(4, 9, prices=Prices(blind=BidPrices(pass_=500))) == 0
    assert blind_bid(4, 9, prices=Prices(simple=BidPrices(pass_=500))) == 2


def test_with_its_bid_made_normal_does_not_lead_the_joker_low_in_a_suit_that_all_have_shown_out_of():
    hands = "6C JK 6H | 6D 7D 7H | 8D 9D 8H"
    assert move(hands, None, "1 0 0 6C 6D 8D") not in ("JK:low:C", "JK:high:C")
    assert move("6C JK | 6D 7D | 8D 9D", None, "1 0 0 6C 6D 8D") in ("JK:low:S", "JK:low:H", "JK:low:D")


@pytest.mark.parametrize(
    ("leads", "to_win", "to_lose"),
    [(("take", "discard"), "JK:take", "JK:discard"), (("free", "low"), "JK:free", "JK:low")],
)
def test_normal_leads_the_joker_with_the_tables_own_calls(leads, to_win, to_lose):
    hands = "JK | 6D | 7D"
    assert move(hands, "H", "1 0 1", joker_leads=leads).startswith(to_win)
    assert move(hands, "H", "0 0 0", joker_leads=leads).startswith(to_lose)


def test_normal_knows_that_a_low_joker_may_be_a_trump():
    table = "AC 6D | TC 7D | JK 6C", "S", "1 0 0 AC TC"
    assert move(*table, low_joker="seven_of_spades") == "6C"


def test_normal_takes_or_ducks_as_the_prices_say():
    table = "9C 6D 7D | TC 8D 9D | QC 6C 6S", "H", "9C TC"
    assert move(*table, kind="golden", prices=Prices(golden=TrickPrices(trick=-5))) == "6C"
    over = "AS 6C QD 6D | 8S AC 9D 7S", "H", "0 1 AS 8S 6C AC 9D"
    dear = Prices(simple=BidPrices(overtrick=-10))
    assert (move(*over), move(*over, prices=dear)) == ("QD", "6D")


def test_a_card_played_to_a_free_joker_shows_no_void():
    game = position("JK KC | 6H 7H | 6S 8S", "H", "JK:free 6H 6S", kind="golden", joker_leads=("free",))
    assert Memory(("KC",), [won.plays for won in game.round.tricks], "H", None).voids == {}


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_normal_beats_random_bots_under_random_rules(players):
    chance, leads = random.Random(players), []
    for number in range(6):
        rules = replace(random_rules(chance, players), prices=Prices())
        outings = play_deal(["normal", *["random"] * (players - 1)], rules, str(number), int)
        normal, others = (
            [it.points for it in outings if it.level == level] for level in ("normal", "random")
        )
        leads.append(fmean(normal) - fmean(others))
    assert sum(lead > 0 for lead in leads) >= 5, leads
