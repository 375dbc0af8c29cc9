"""Deal the cards that a seat cannot see in another way, and the seat cannot tell."""

import random
from functools import cache

import msgspec
import pytest
from msgspec.structs import replace

from raspisnoy_domain import Refusal, Rules, decide, fold
from raspisnoy_domain.log.events import CardsDealt, MoveEvent
from raspisnoy_domain.rules.cards import DECK
from raspisnoy_domain.rules.shuffle import Seeds
from raspisnoy_projections.bots import choose
from raspisnoy_projections.replay.frames import frame
from raspisnoy_projections.view.feed import blanked
from raspisnoy_projections.view.table import view
from tests.domain.play.test_playouts import every_command
from tests.playouts import linked, random_log

at_every_table = pytest.mark.parametrize("players", [3, 4, 5, 6])


def reshuffled(log, seat, chance):
    """The log with another seed for the round in play, and the cards unseen by `seat` dealt anew."""
    round_ = fold(log).round
    plays = [play for won in round_.tricks for play in won.plays] + list(round_.trick)
    hidden = set(DECK) - {play.card for play in plays} - set(() if seat is None else round_.hands[seat])
    if len(round_.hands) * round_.cards < len(DECK):
        hidden -= {round_.turn_up}
    swap = dict(zip(sorted(hidden), chance.sample(sorted(hidden), len(hidden)), strict=True))
    at = max(index for index, event in enumerate(log) if isinstance(event, CardsDealt))
    hands = tuple(tuple(swap.get(card, card) for card in hand) for hand in log[at].hands)
    return linked([*log[:at], replace(log[at], hands=hands, seed=chance.randbytes(32).hex()), *log[at + 1 :]])


@cache
def twins(players):
    """Positions from every kind of round: a seat or a watcher, and two logs and games alike to them."""
    chance, found = random.Random(players), []
    whole = random_log(players, players, Rules(max_cards=6 if players == 6 else 4))
    for cut in chance.sample([event.seq - 1 for event in whole if isinstance(event, MoveEvent)], 16):
        log = whole[:cut]
        game = fold(log)
        if game.round.dealt:
            seat = chance.choice([game.turn, game.turn, (game.turn + 1) % players, None])
            other = reshuffled(log, seat, chance)
            found.append((seat, (log, other), (game, fold(other))))
    assert sum(one.round.hands != other.round.hands for _, _, (one, other) in found) >= 10
    return found


def without_hashes(reply):
    if isinstance(reply, dict):
        return {key: without_hashes(value) for key, value in reply.items() if key != "hash"}
    return [without_hashes(item) for item in reply] if isinstance(reply, list | tuple) else reply


def alike(one, other):
    return without_hashes(msgspec.to_builtins(one)) == without_hashes(msgspec.to_builtins(other))


def answer(game, seat, command):
    try:
        return decide(replace(game, seeds=Seeds(len(game.schedule), bytes(32))), seat, command)[0]
    except Refusal as refusal:
        return refusal.code, refusal.detail("en"), refusal.detail("ru")


@at_every_table
def test_the_view_and_the_replay_are_the_same(players):
    for seat, _, games in twins(players):
        assert alike(*(view(game, seat) for game in games))
        assert alike(*(frame(game, disclosed=game.rounds_scored, caller=seat) for game in games))


@at_every_table
def test_the_feed_is_the_same(players):
    for seat, logs, _ in twins(players):
        assert alike(*([blanked(event, seat) for event in log[-60:]] for log in logs))
        assert not alike(*(log[-60:] for log in logs))


@at_every_table
def test_every_refusal_is_the_same(players):
    for seat, _, (one, other) in twins(players):
        for command in every_command(one.move + 1) if seat is not None else ():
            assert answer(one, seat, command) == answer(other, seat, command)


@at_every_table
@pytest.mark.parametrize("level", ["normal", "random"])
def test_the_bots_move_is_the_same(players, level):
    on_turn = [games for seat, _, games in twins(players) if seat == games[0].turn]
    assert on_turn
    for games in on_turn:
        assert len({choose(level, view(game, game.turn), game.round.tricks) for game in games}) == 1
