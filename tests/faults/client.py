"""A client as the docs ask for one: it sends the same request again, on any node, until it has an answer."""

import asyncio
import time

from .wire import Broken

PATIENCE = 3.0
LONGEST_PAUSE = 0.5


class Unexpected(Exception):
    """A reply that no fault excuses. It is in the history's findings, and the game cannot go on."""


class Client:
    """It stays on one node until that fails, except that it wanders off with the chance `wander` a request."""

    def __init__(self, history, nodes, chance, wander):
        self.history, self.nodes, self.chance, self.wander = history, nodes, chance, wander
        self.node = chance.choice(nodes)

    def twin(self):
        """A client on another node."""
        twin = Client(self.history, self.nodes, self.chance, 0)
        twin.node = self.node
        twin.move_on()
        return twin

    def move_on(self):
        self.node = self.chance.choice([node for node in self.nodes if node is not self.node])

    async def send(self, prepared, record=None, expected=(200,), patience=PATIENCE):
        """The reply, and the record's floor at the moment when the attempt that got it was sent."""
        if self.chance.random() < self.wander:
            self.move_on()
        pause, refused = 0.01, {}
        while True:
            floor = record.floor if record else 0
            node, sent_at = self.node, time.time()
            if reply := await self.attempt(prepared, expected, patience):
                return reply, floor
            if self._refused and b"/commands " in prepared:
                refused[node] = sent_at
                if len(refused) == len(self.nodes):
                    self.history.outages.append((min(refused.values()), time.time()))
                    refused.clear()
            await asyncio.sleep(pause := min(2 * pause, LONGEST_PAUSE))

    async def attempt(self, prepared, expected, patience, receive=None):
        """None if the request is to be sent again."""
        try:
            reply = await self.node.door.exchange(prepared, patience, receive)
        except Broken:
            self.history.counts["unanswered"] += 1
            self._refused = False
        else:
            if reply.status in expected:
                return reply
            if reply.status != 503 or not reply.retry_after:
                asked = prepared.partition(b" HTTP/")[0].decode()
                self.history.find(
                    "wrong_reply", f"{asked} got {reply.status} {reply.body[:300].decode('latin-1')}"
                )
                raise Unexpected
            self.history.counts["unavailable"] += 1
            self._refused = True
        self.move_on()
        return None
