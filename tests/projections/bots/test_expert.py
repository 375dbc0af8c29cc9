"""The expert's kernel against the domain, and what the expert may know."""

import random
from functools import partial, reduce
from itertools import combinations

import numpy as np
import pytest
from msgspec.structs import replace

from raspisnoy_domain import Prices, Rules, ScheduleRow, TrickPrices, decide, evolve, legal, new_game
from raspisnoy_domain.rules.cards import DECK
from raspisnoy_projections.bots import choose, expert
from raspisnoy_projections.bots.arena import play_deal
from raspisnoy_projections.bots.kernel import bits, deals, inference, normal, policy, table
from raspisnoy_projections.bots.kernel.compiling import blank
from raspisnoy_projections.bots.kernel.reading import bits_of, number_of, sight_of
from raspisnoy_projections.bots.search import Search
from raspisnoy_projections.bots.stakes import threats
from raspisnoy_projections.view.table import view
from tests.domain import positions
from tests.domain.positions import written
from tests.random_rules import random_rules

at_every_table = pytest.mark.parametrize("players", [2, 3, 4, 5, 6])


def random_games(players, count):
    """Each state of games under random rules, with the random move made in it and the state after."""
    chance = random.Random(players)
    for _ in range(count):
        game = new_game(players, chance.randbytes(32), random_rules(chance, players))
        while not game.over:
            command = chance.choice(legal(game, game.turn))
            before, game = game, reduce(evolve, decide(game, game.turn, command), game)
            yield before, command, game


def seen(game):
    return view(game, game.turn)


def position(hands, trump=None, moves="", kind="simple", **rules):
    row = ScheduleRow(kind, len(hands.split("|")[0].split()), trump=trump or "none")
    return positions.position(hands, trump, moves, kind, schedule=(row,), **rules)


@at_every_table
def test_the_kernel_agrees_with_the_domain_on_legal_moves_tricks_and_scores_under_random_rules(players):
    kernel, scored = None, 0
    for game, command, after in random_games(players, 20):
        kernel = sight_of(seen(game)).now if kernel is None else kernel
        kernel.hands[:players] = [bits_of(hand) for hand in game.round.hands]
        assert kernel.turn == game.turn
        assert table.legal(kernel) == sum(1 << number_of(each) for each in legal(game, game.turn))
        table.make(kernel, number_of(command))
        if after.rounds_scored == game.rounds_scored:
            assert tuple(kernel.taken[:players]) == after.round.taken
            continue
        assert (kernel.left, tuple(kernel.taken[:players])) == (0, after.last_round.round.taken)
        row = game.schedule[game.round.number - 1]
        if row.bonus_from and not row.bonus:
            kernel.bonuses[:] = 0  # before the row's last round they are only a prospect
        assert tuple(table.points(kernel, seat) for seat in range(players)) == after.last_round.points
        kernel, scored = None, scored + 1
    assert scored > 60


@at_every_table
def test_the_kernels_normal_makes_the_moves_of_the_real_one_under_random_rules(players):
    model, choices = policy.trained().normal, 0
    for game, _, _ in random_games(players, 8):
        now = sight_of(seen(game)).now
        if (moves := table.distinct(now)).bit_count() > 1:
            made = table.standing_for(moves, number_of(choose("normal", seen(game), game.round.tricks)))
            appraised = normal.appraise(model, now, moves)
            assert appraised >> made & 1
            assert model.merits[made] == pytest.approx(model.merits[bits.favourite(appraised, model.merits)])
            choices += 1
    assert choices > 100


@at_every_table
def test_the_true_deal_is_never_ruled_out(players):
    for game, _, _ in random_games(players, 3):
        sight = sight_of(seen(game))
        unknown = sum(1 << int(card) for card in sight.unknown[: sight.unknowns])
        hands = [bits_of(hand) for hand in game.round.hands] if game.round.dealt else []
        for seat, hand in enumerate(hands):
            assert hand & ~unknown == sight.now.hands[seat]
            assert (hand & unknown).bit_count() == sight.room[seat]
            assert not hand & sight.barred[seat]


def possible_hands(game, seat):
    sight, found = sight_of(seen(game)), np.zeros((4000, deals.HOLDERS), np.int64)
    return {int(hand) for hand in found[: deals.every_deal(sight, found), seat]}


def test_a_void_and_the_jokers_demand_rule_cards_out():
    game = position("JK 6D | QC 7C", "H", "JK:high:C QC", kind="golden")
    ruled_out = {"JK", "6D", "QC", "KC", "AC"}
    assert possible_hands(game, 1) == {bits_of([card]) for card in DECK if card not in ruled_out}
    game = position("AC 6D 7D | 6S 8S 9D", "H", "AC 6S", kind="golden")
    open_cards = [card for card in DECK if card[1] not in "CH" and card not in ("6S", "6D", "7D")]
    assert possible_hands(game, 1) == set(map(bits_of, combinations(open_cards, 2)))


def test_a_bid_that_the_limit_on_passes_forced_is_not_read_as_strength():
    def worth_of_one(passes):
        game = position("6C | 9H | 7D", "H", "1", dealer_restriction_from=None)
        before = replace(game.round.outset, passes=(passes, 0, 0))
        search = Search(seen(replace(game, round=replace(game.round, outset=before))), 20_000)
        search.play(search.moves)
        return search.worth(search.moves[1])

    assert worth_of_one(passes=2) > worth_of_one(passes=0) + 1


@pytest.mark.parametrize("normal_bots", [0, -1])
def test_drawn_deals_put_each_card_where_the_list_of_all_deals_does(normal_bots):
    game = new_game(4, "walk", Rules(schedule=(ScheduleRow("simple", 9),)))
    while len(game.round.tricks) < 6:
        command = choose("normal", seen(game), game.round.tricks)
        game = reduce(evolve, decide(game, game.turn, command), game)
    sight, model, evidence = sight_of(seen(game)), policy.trained().normal, blank(inference.Evidence)
    listed, drawn = np.zeros((2, 20_000, deals.HOLDERS), np.int64)
    listed, sight.normal_bots = listed[: deals.every_deal(sight, listed)], normal_bots
    inference.weigh(model, sight, evidence, listed, weights := np.empty(len(listed)))
    assert inference.sample(model, sight, evidence, drawn, 0, 1)

    def places(rows, weights=None):
        return np.average(rows[:, :, None] >> sight.unknown[: sight.unknowns] & 1, 0, weights)

    assert abs(places(listed) - places(listed, weights)).max() > 0.1
    assert abs(places(drawn) - places(listed, weights)).max() < 0.04


def test_a_rival_counts_for_less_the_further_it_trails_and_the_less_is_left_to_play():
    def of_the_last_seat(total, rounds):
        game = new_game(3, "rivals", Rules(schedule=(ScheduleRow("simple", 9, times=rounds),)))
        _, leader, last = threats(view(replace(game, totals=(500, 100, total)), 0))
        assert leader == 1
        return last

    assert 1 == of_the_last_seat(100, 9) > of_the_last_seat(50, 9) > of_the_last_seat(50, 1) > 0


def reshuffled(game, chance):
    """The other hands and the cards not dealt, dealt anew."""
    round_ = game.round
    played = [play.card for trick in (*(won.plays for won in round_.tricks), round_.trick) for play in trick]
    hidden = [card for card in DECK if card not in (*round_.hands[game.turn], *played)]
    chance.shuffle(hidden)
    hands = [
        hand if seat == game.turn else tuple(hidden.pop() for _ in hand)
        for seat, hand in enumerate(round_.hands)
    ]
    return replace(game, round=replace(round_, hands=tuple(hands)))


@at_every_table
def test_under_any_rules_its_move_is_legal_and_the_same_whatever_the_other_hands_hold(players):
    chance = random.Random(0)
    for game, _, _ in list(random_games(players, 3))[::players]:
        if len((own := seen(game)).legal) > 1:
            all_open = view(reshuffled(game, chance), game.turn, shown=range(players))
            move = expert.choose(own, work=1000)
            assert move in own.legal
            assert move == expert.choose(replace(all_open, legal=own.legal, id="other"), work=1000)


def test_a_small_ending_is_solved_over_every_deal():
    """The other seat has nothing but spades. The bid needs one trick more, and so the joker's right call last."""
    game = position("AC AD AH JK 6H | 6S 8S 9S TS JS", None, "4 0 AC 6S AD 8S AH 9S")
    search = Search(seen(game), 20_000)
    worths = {written(move): round(search.worth(move), 6) for move in search.moves}
    assert search.solved and (worths["6H"], worths["JK:low:S"], worths["JK:high:S"]) == (40, -10, 5)
    assert written(choose("expert", seen(game), ())) == "6H"


def test_it_plays_by_the_tables_prices():
    def move(**rules):
        game = position("9C 6D 7D | TC 8D 9D | QC 6C 6S", "H", "9C TC", kind="golden", **rules)
        return written(choose("expert", seen(game), ()))

    cheap = Prices(golden=TrickPrices(trick=-5))
    assert (move(), move(prices=cheap)) == ("QC", "6C")


def test_it_beats_normal(monkeypatch):
    monkeypatch.setattr(expert, "choose", partial(expert.choose, work=3000))
    rules = Rules(schedule=tuple(ScheduleRow(kind, 7, times=2) for kind in ("no_trump", "misere")))
    bots = ["expert", "normal", "normal"]
    outings = [outing for deal in range(8) for outing in play_deal(bots, rules, str(deal), int)]
    points = {level: np.mean([it.points for it in outings if it.level == level]) for level in bots}
    assert points["expert"] > points["normal"] + 10
