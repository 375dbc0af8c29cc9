"""Followers of a game, by stream and by long poll, who move between the nodes."""

import asyncio
from hashlib import sha256

import msgspec

from .client import PATIENCE, Unexpected
from .wire import request

STREAM_PATIENCE = 20
"""A stream's heartbeat comes every 15 seconds."""
POLL_SECONDS = 2

_canonical = msgspec.json.Encoder(order="sorted").encode


class Listener:
    def __init__(self, record, client, token):
        self.record, self.client, self.token = record, client, token
        self.after, self.hash = 0, ""
        self.misled = False

    async def follow(self, ways):
        """To the game's last event, each stretch by one of `ways`."""
        record = self.record
        while self.after != record.last_seq:
            before = self.after
            await self.client.chance.choice(ways)(self)
            if self.misled:
                raise Unexpected
            if self.after == before:
                await asyncio.sleep(0.1)
        record.heard.append((self.after, self.hash))

    async def stream(self):
        record, client, rest = self.record, self.client, b""
        # One that never leaves by itself shows a stream that has fallen silent, which reconnecting would hide.
        leave_at = self.after + client.chance.randint(1, 150) if client.wander else float("inf")

        def receive(data):
            nonlocal rest
            *frames, rest = (rest + data).split(b"\n\n")
            for frame in frames:
                if not frame.startswith(b":"):
                    fields = dict(line.split(b": ", 1) for line in frame.split(b"\n"))
                    self._hear(msgspec.json.decode(fields[b"data"]), int(fields[b"id"]))
            return self.misled or self.after >= leave_at

        record.history.counts["streams"] += 1
        prepared = request("GET", f"{record.path}/stream", self.token, Last_Event_ID=self.after)
        floor = record.floor
        if reply := await client.attempt(prepared, (200, 204), STREAM_PATIENCE, receive):
            if reply.status == 204:
                record.read(self.after, floor, "a stream's 204")
            client.move_on()

    async def poll(self):
        record = self.record
        limit = self.client.chance.choice((3, 1000, 1000))
        path = f"{record.path}/events?after={self.after}&limit={limit}&wait={POLL_SECONDS}"
        reply, floor = await self.client.send(
            request("GET", path, self.token), record, patience=POLL_SECONDS + PATIENCE
        )
        feed = msgspec.json.decode(reply.body)
        record.history.counts["polls"] += 1
        record.read(feed["seq"], floor, "the feed")
        for event in feed["events"]:
            self._hear(event, event["seq"])
        if feed["next"] != self.after:
            self._mislead(f"`next` is {feed['next']}")
        await asyncio.sleep(self.client.chance.choice((0, 0.3, 1)))

    def _hear(self, event, number):
        hash = event.pop("hash")
        if not number == event["seq"] == self.after + 1:
            self._mislead(f"event {event['seq']} came, numbered {number}")
        elif (
            event["type"] != "cards_dealt"
            and sha256(self.hash.encode() + _canonical(event)).hexdigest() != hash
        ):
            self._mislead("an event came that does not continue the chain")
        else:
            self.after, self.hash = number, hash
            self.record.shown(number, hash)
            self.record.history.counts["heard"] += 1

    def _mislead(self, detail):
        if not self.misled:
            self.record.find("listener", f"after event {self.after}, {detail}")
        self.misled = True
