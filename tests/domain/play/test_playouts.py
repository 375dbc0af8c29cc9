"""What holds at every move of seeded random games."""

import random
from decimal import Decimal
from functools import cache, reduce

import pytest
from msgspec.structs import replace

from raspisnoy_domain import (
    Bid,
    DeclareJoker,
    PlayCard,
    Refusal,
    Rules,
    adjust,
    decide,
    evolve,
    fold,
    hand_over,
    legal,
    opening,
)
from raspisnoy_domain.log import chain
from raspisnoy_domain.log.events import CardsDealt, GameFinished, RoundScored
from raspisnoy_domain.play.referee import with_consequences
from raspisnoy_domain.rules.cards import DECK, SUITS
from raspisnoy_projections.replay.frames import abridged
from tests.playouts import AT, random_log

OTHER_RULES = Rules(
    max_cards=3,
    specials=("golden", "blind", "misere"),
    dealer_restriction_from=2,
    max_passes_in_a_row=1,
    trump_beats_led_joker=True,
    special_multiplier=2,
    undertrick="whole_bid",
    double_all_tricks=False,
    clean_misere_bonus=7,
    settlement="pairwise",
)
SECRET = bytes(range(32))

at_every_table = pytest.mark.parametrize(
    ("players", "rules"),
    [
        pytest.param(players, rules, id=f"{players} players, {name} rules")
        for players in (3, 4, 5, 6)
        for name, rules in (("default", Rules()), ("other", OTHER_RULES))
    ],
)


@cache
def live(players, rules):
    """The game and the links stored, at the start and at each step, with timeouts and the host's doings."""
    chance = random.Random(players)
    links = chain.link(opening(players, SECRET, rules, stake="0.035", authority="host"), 0, "", AT)
    game = fold([link.event for link in links], SECRET)
    steps = [(game, links.copy())]
    while not game.over:
        roll, seat = chance.random(), chance.randrange(players)
        if game.paused:  # bots stand in for everybody
            events = hand_over(game, seat, None)
        elif roll < 0.01 and game.rounds_scored:
            events = adjust(game, game.rounds_scored, seat, chance.choice((-2.5, 10)), "why not")
        elif roll < 0.02:
            events = hand_over(game, seat, chance.choice(("normal", None)))
        else:
            command = chance.choice(legal(game, game.turn))
            events = decide(game, game.turn, command, "timeout" if roll > 0.8 else "player")
        added = chain.link(events, game.seq, links[-1].event.hash, AT)
        game = reduce(evolve, [link.event for link in added], game)
        links += added
        steps.append((game, added))
    return steps


def every_command(move):
    calls = [DeclareJoker(move, call, suit) for call in ("high", "low") for suit in (None, *SUITS)]
    return [
        *(Bid(move, tricks) for tricks in range(-1, 14)),
        *(PlayCard(move, card) for card in DECK),
        *calls,
    ]


def accepts(game, seat, command):
    try:
        return bool(decide(game, seat, command))
    except Refusal:
        return False


@at_every_table
def test_a_command_is_accepted_exactly_when_it_is_legal_and_there_always_is_one(players, rules):
    for game, _ in live(players, rules):
        if game.over:
            break
        commands = legal(game, game.turn)
        assert bool(commands) != game.paused and len(set(commands)) == len(commands)
        assert {it for it in every_command(game.move + 1) if accepts(game, game.turn, it)} == set(commands)
        if game.paused:
            continue
        assert not any(accepts(game, game.turn, replace(commands[0], move=game.move + off)) for off in (0, 2))
        for seat in set(range(players)) - {game.turn}:
            assert not legal(game, seat) and not accepts(game, seat, commands[0])


@at_every_table
def test_cards_and_tricks_are_conserved(players, rules):
    log = random_log(players, players, rules)
    game, dealt = fold(log[:1]), []
    for event in log[1:]:
        game = evolve(game, event)
        if isinstance(event, CardsDealt):
            dealt = [sorted(hand) for hand in event.hands]
            assert len({card for hand in dealt for card in hand} & set(DECK)) == players * game.round.cards
        if game.round and game.round.dealt:
            plays = [play for won in game.round.tricks for play in won.plays] + list(game.round.trick)
            for seat, hand in enumerate(game.round.hands):
                assert sorted([*hand, *(play.card for play in plays if play.seat == seat)]) == dealt[seat]
        if isinstance(event, RoundScored):
            assert sum(game.last_round.round.taken) == game.last_round.round.cards
            assert not any(game.last_round.round.hands)
    assert game.status == "finished"


@at_every_table
def test_a_move_brings_exactly_what_the_referee_calls_for(players, rules):
    for game, _ in live(players, rules):
        for command in legal(game, game.turn)[-1:]:
            events = decide(game, game.turn, command)
            assert events == with_consequences(game, events[0])


@at_every_table
def test_the_stored_log_folds_to_the_live_state_whole_or_abridged(players, rules):
    log = []
    for step, (game, links) in enumerate(live(players, rules)):
        log += [chain.read(link.body, link.event.hash).event for link in links]
        if step % 499 == 0 or game.over:
            assert fold(log, SECRET) == game
        if step % 83 == 0 or game.over:
            assert fold(abridged(log), SECRET) == game
    assert len(abridged(log)) < len(log) / 2


@at_every_table
def test_a_game_ends_with_the_sum_of_its_rounds_and_a_settlement_of_zero(players, rules):
    log = random_log(players, players, rules, stake="0.035")
    rounds = [event.points for event in log if isinstance(event, RoundScored)]
    end = log[-1]
    assert isinstance(end, GameFinished)
    assert list(end.totals) == [sum(points) for points in zip(*rounds, strict=True)]
    assert {end.totals[seat] for seat in end.winners} == {max(end.totals)}
    assert sum(map(Decimal, end.settlement)) == 0 < Decimal(end.settlement[end.winners[0]])
