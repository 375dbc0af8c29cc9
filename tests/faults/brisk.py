"""A table that works out its own legal moves, so it never stops to look. Such tables fill the shared commits."""

from functools import reduce

from msgspec import convert
from msgspec.json import encode

from raspisnoy_domain import Rules, decide, evolve, legal, new_game

from .client import Unexpected
from .listeners import Listener
from .players import Party

STRETCH = 100
"""After this many moves it repeats one on another node, and returns to its own."""


class BriskParty(Party):
    async def play(self, terms, spawn):
        """Of the terms it keeps the deals and the rules. No bot or timer may move in its place."""
        chance, client = self.chance, self.client
        kept = {name: terms[name] for name in ("rules", "visibility", "practice_seed")}
        players, home = len(terms["seats"]), chance.choice(self.nodes[:2])  # the third has a small cache
        await self.create(kept | {"seats": [{"name": "Аня"}] * players})
        await self.pen.learn_the_opening()
        await self.history.mailroom.maybe_subscribe(self, spawn)
        record, view = self.record, await self.look(self.record.watch)
        client.node, client.wander = home, 0
        spawn(Listener(record, client.twin(), record.watch).follow([Listener.stream]))

        game = new_game(players, terms["practice_seed"], convert(terms["rules"], Rules))
        while (seat := game.turn) is not None:
            command = chance.choice(legal(game, seat))
            game = reduce(evolve, decide(game, seat, command), game)
            view = await self.send(client, seat, self.pen.move(seat, view, encode(command)))
            if view is None or view.seq != game.seq:
                record.find("wrong_reply", f"{command} should lead to event {game.seq}, but gave {view}")
                raise Unexpected
            if game.move % STRETCH == 0:
                await self.repeat_a_move()
                client.node = home
        record.last_seq = game.seq
