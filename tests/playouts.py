"""Seeded games on the domain alone."""

import random
from functools import reduce

from raspisnoy_domain import Rules, decide, evolve, fold, legal, opening
from raspisnoy_domain.log import chain
from raspisnoy_domain.rules.shuffle import practice_secret

AT = "2026-01-02T03:04:05.678Z"


def linked(events):
    """The events numbered and hashed, as the service would store them."""
    return [link.event for link in chain.link(events, 0, "", AT)]


def random_log(seed, players=4, rules=None, stake=None, moves=None):
    """The linked log of a game of random legal moves: the whole game, or its first `moves`.

    Its host has the authority, also with a stake.
    """
    chance, secret = random.Random(seed), practice_secret(str(seed))
    log = opening(players, secret, rules or Rules(), stake=stake, authority="host")
    game = fold(log, secret)
    while game.turn is not None and game.move != moves:
        events = decide(game, game.turn, chance.choice(legal(game, game.turn)))
        game = reduce(evolve, events, game)
        log += events
    return linked(log)
