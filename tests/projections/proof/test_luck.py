import random
from fractions import Fraction
from math import comb

import pytest

from raspisnoy_domain import Rules, ScheduleRow, fold
from raspisnoy_domain.log.events import CardsDealt, RoundStarted
from raspisnoy_domain.rules.cards import DECK, JOKER, suit_of
from raspisnoy_projections.proof.audit import verify
from raspisnoy_projections.proof.audit.luck import luck
from raspisnoy_projections.proof.export import read_export
from tests.playouts import random_log
from tests.tables import Table

TABLES = [
    (2, Rules(max_cards=6, specials=())),
    (3, Rules(max_cards=5, specials=("blind",))),
    (4, Rules(schedule=(ScheduleRow("simple", 9, 8),))),
    (4, Rules(max_cards=4, specials=("no_trump",), trump="dealers_last")),
    (6, Rules(max_cards=3, specials=(), trump="S")),
]


def luck_of(game, chance, stack=lambda deck, number: None):
    """Deals with Python's own shuffle, and plays nothing. `stack` may meddle with a deck."""
    log = []
    for number, row in enumerate(game.schedule, 1):
        deck, dealer, dealt = chance.sample(DECK, len(DECK)), number % game.players, game.players * row.cards
        stack(deck, number)
        hands = tuple(deck[seat : dealt : game.players] for seat in range(game.players))
        shown = {"turn_up": deck[-1], "dealers_last": hands[dealer][-1], "drawn": chance.choice(DECK)}
        turn_up = shown.get(row.trump)
        trump = suit_of(turn_up) if turn_up else None if row.trump == "none" else row.trump
        log += [
            RoundStarted(number, row.kind, row.cards, dealer, turn_up, trump),
            CardsDealt(number, hands, None),
        ]
    return luck(log, game, "ABCDEF", "en")


def scored_game(players, rules):
    return fold(random_log(0, players, rules))


def test_about_one_fair_game_in_twenty_is_called_rare():
    chance, games = random.Random(1), [scored_game(*table) for table in TABLES]
    rare = sum(any(seat.rare for seat in luck_of(game, chance)) for game in games for _ in range(400))
    assert 65 <= rare <= 125  # of 2,000. Each count is whole, so a little under 100 is to be expected


def test_the_chance_of_one_count_is_exact():
    def joker_first(deck, number):
        place, wanted = deck.index(JOKER), 0 if number <= 8 else 1
        deck[place], deck[wanted] = deck[wanted], deck[place]

    game = scored_game(4, Rules(schedule=(ScheduleRow("no_trump", 9, 9),)))
    first = luck_of(game, random.Random(1), joker_first)[0]
    tail = sum(comb(9, k) * Fraction(1, 4) ** k * Fraction(3, 4) ** (9 - k) for k in (8, 9))
    assert (first.jokers.dealt, first.jokers.expected) == (8, 2.25)
    assert first.jokers.chance == pytest.approx(float(tail), rel=0.005)
    assert 4 * first.jokers.chance * 0.99 < first.jokers.chance_at_table < 12 * first.jokers.chance
    assert first.rare and "many jokers, and rare" in first.text
    assert (first.trumps.dealt, first.trumps.expected, first.trumps.chance) == (0, 0, 1)


def test_the_report_counts_the_scored_rounds_and_nothing_of_the_one_in_play():
    table = Table("PPP", Rules(max_cards=12, specials=())).until(lambda game: game.rounds_scored == 6)
    *scored, _ = (event.hands for event in table.log if isinstance(event, CardsDealt))
    aces = [sum(card[0] == "A" for hands in scored for card in hands[seat]) for seat in range(3)]
    exported = verify(read_export(table.export(list("ABC")))).luck
    assert [seat.aces.dealt for seat in exported] == aces
    assert luck(table.log, table.game, "ABC", "en") == exported


def test_real_cards_have_no_luck():
    assert (
        verify(read_export(Table("PP", cards="real").until(lambda game: game.rounds_scored).export())).luck
        is None
    )
