"""Seeded games on the domain alone: random house rules, and a table that argues."""

import random
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import reduce

from raspisnoy_domain import (
    Refusal,
    Rules,
    create,
    decide,
    evolve,
    fold,
    hand_over,
    lapse,
    legal,
    propose,
    resume,
    take_seat,
    vote,
)
from raspisnoy_domain.log import chain
from raspisnoy_domain.log.proposals import Adjust, Correct, End, Pause, Reseat, ScoreChange, TakeBack
from raspisnoy_domain.play.carrying import moves_to_take_back
from raspisnoy_domain.play.real_cards import ways_to_take
from raspisnoy_domain.play.seats import rename
from raspisnoy_domain.play.votes import awaited
from raspisnoy_domain.rules.options import has_bids
from raspisnoy_projections.proof.export import export
from tests.forgeries import SERVICE_KEY
from tests.random_rules import random_rules

SECRET = bytes(range(32))


class Table:
    """A game with its linked log and a clock. `seats` has P for a person, B for a bot, - for open."""

    def __init__(self, seats="PPP", rules=None, **terms):
        self.now, self.log = datetime(2026, 1, 2, tzinfo=UTC), []
        first = create("game", len(seats), SECRET, rules or Rules(max_cards=3), **terms)
        self.log = [link.event for link in chain.link([first], 0, "", self.at)]
        self.game = fold(self.log, SECRET)
        self.states = [self.game]
        for seat, who in enumerate(seats):
            if who != "-":
                self.do(
                    take_seat, seat, **({"by": "bot", "bot": "normal"} if who == "B" else {"by": "creator"})
                )

    @property
    def at(self):
        return self.now.isoformat(timespec="milliseconds").replace("+00:00", "Z")

    def wait(self, **time):
        self.now += timedelta(**time)

    def do(self, decision, *args, **named):
        """Returns the types of the new events."""
        decided = decision(self.game, *args, **named)
        events = [link.event for link in chain.link(decided, self.game.seq, self.log[-1].hash, self.at)]
        self.game = reduce(evolve, events, self.game)
        self.log += events
        self.states.append(self.game)
        return [event.__struct_config__.tag for event in events]

    def refusal(self, decision, *args, **named):
        try:
            decision(self.game, *args, **named)
        except Refusal as refusal:
            return refusal.code
        return None

    def move(self, count=1, by=None, choose=lambda commands: commands[0]):
        for _ in range(count):
            game = self.game
            seat = "host" if game.real_cards else game.turn
            mover = by or ("bot" if seat != "host" and game.bot_at(seat) else "player")
            self.wait(seconds=game.terms.turn_seconds if mover == "timeout" else 1)
            types = self.do(decide, seat, choose(legal(game, seat)), mover, deadline=self.at)
        return types

    def until(self, reached):
        while not reached(self.game):
            self.move()
        return self

    def agree(self):
        """Everybody who is waited for says yes."""
        types = []
        while self.game.motion:
            types = self.do(vote, self.game.motion.made.motion, awaited(self.game, self.game.motion)[0], True)
        return types

    @property
    def status(self):
        return self.game.motions[-1].status

    def export(self, names=None):
        return export(self.log, names or [None] * self.game.players, SERVICE_KEY)


def quarrel(seed):
    """A whole game with random moves, motions, votes, timeouts and handovers. One in four has real cards."""
    chance = random.Random(seed)
    players, real = 2 + seed % 5, seed % 4 == 3
    seats = "P" + "".join("P" if real else chance.choice("PPB") for _ in range(players - 1))
    terms = {"cards": "real", "first_dealer": 1} if real else {"turn_seconds": 30}
    authority, stake = chance.choice(("host", "table")), chance.choice((None, "0.5"))
    table = Table(seats, random_rules(chance, players), authority=authority, stake=stake, **terms)
    while not table.game.over:
        if chance.random() < 0.35 or table.game.paused:
            _argue(table, chance)
        else:
            late = not real and chance.random() < 0.15 and not table.game.bot_at(table.game.turn)
            table.move(by="timeout" if late else None, choose=chance.choice)
    for _ in range(6):
        _argue(table, chance)
    return table


def _argue(table, chance):
    game, roll = table.game, chance.random()
    who, seat = chance.choice([*game.persons, "host"]), chance.randrange(game.players)
    with suppress(Refusal):
        if game.motion and roll < 0.85:
            voter = chance.choice([*awaited(game, game.motion) * 4, who])
            table.do(vote, game.motion.made.motion, voter, chance.random() < 0.93)
        elif game.motion and roll < 0.88:
            table.wait(hours=24)
            table.do(lapse)
        elif game.paused and roll < 0.5:
            table.do(resume, who)
        elif roll > 0.98:
            table.do(rename, seat)
        elif roll > 0.85:
            table.do(hand_over, seat, chance.choice(("normal", None, None)), by=chance.choice((seat, who)))
        else:
            proposal = _proposal(game, chance, who, seat)
            table.do(propose, "invite" if isinstance(proposal, Reseat) else who, proposal, "because")


def _proposal(game, chance, who, seat):
    number = chance.randint(1, max(game.rounds_scored, 1))
    row = game.schedule[number - 1]
    bids = tuple(chance.randint(0, row.cards) for _ in game.seats) if has_bids(row.kind) else None
    others = [
        TakeBack(game.move),
        *[TakeBack(move) for move in moves_to_take_back(game, who)[-3:]] * 3,
        Adjust((ScoreChange(number, seat, 2.5), ScoreChange(1, 0, -10))),
        Pause(),
        Reseat(seat),
        *[Correct(number, bids, chance.choice(ways_to_take(row.cards, game.players)))] * 2,
    ]
    return End() if chance.random() < 0.01 else chance.choice(others)
