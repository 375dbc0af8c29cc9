"""Webhooks in a fault run. An event may come again, but none may be passed over, and none may show another's hand."""

import asyncio
import random
import secrets

from msgspec.json import decode, encode
from standardwebhooks import Webhook, WebhookVerificationError

from tests.receivers import HANG_UP

from .client import Unexpected
from .wire import request

SPOILT = 0.02
"""Of the deliveries, the share that the receiver refuses, or takes and then hangs up on."""


class Mailroom:
    """The one receiver of a run."""

    def __init__(self, history, share, seed):
        self.history, self.url = history, None
        self._share, self._chance, self._hooks = share, random.Random(f"webhooks {seed}"), {}

    async def maybe_subscribe(self, party, spawn):
        if party.chance.random() >= self._share:
            return
        record = party.record
        seat = party.chance.choice([None, *(seat for seat, token in enumerate(record.tokens) if token)])
        hook, token = GameWebhook(record, seat), record.watch if seat is None else record.tokens[seat]
        await self.subscribe(
            party.client, record.path, token, party.chance.choice((None, "waiting")), hook.hear
        )
        hook.began_by = (await party.look(record.watch)).seq
        spawn(hook.follow())

    async def subscribe(self, client, path, token, only, hear):
        """`hear` is given the `data` of each delivery. A fault may spoil the challenge, which is then asked anew."""
        while True:
            own = f"/{secrets.token_hex(8)}"
            body = encode({"url": self.url + own, "only": only})
            prepared = request("POST", f"{path}/webhooks", token, body, Idempotency_Key=secrets.token_hex(16))
            reply, _ = await client.send(prepared, expected=(201, 422))
            if reply.status == 201:
                self._hooks[own] = Webhook(decode(reply.body)["secret"]), hear
                self.history.counts["webhooks"] += 1
                return

    def take(self, path, headers, body):
        counts, luck = self.history.counts, self._chance.random()
        counts["deliveries spoilt"] += luck < SPOILT
        if (
            path not in self._hooks or luck < SPOILT / 2
        ):  # the first may come before the reply with its secret
            return 503
        judge, hear = self._hooks[path]
        try:
            data = judge.verify(body, headers)["data"]
        except WebhookVerificationError as error:
            self.history.find("webhook", f"a delivery's signature does not hold: {error}")
            return 401
        counts["deliveries"] += 1
        you = data["view"]["you"]
        hands = [
            [seat["hand"] for seat in data["view"]["seats"]],
            *(each.get("hands") for each in data["events"]),
        ]
        if any(hand and seat != you for shown in hands for seat, hand in enumerate(shown or ())):
            self.history.find("webhook", f"game {data['game']}: it was shown another's hand")
        hear(data)
        return HANG_UP if luck < SPOILT else 200


class GameWebhook:
    def __init__(self, record, seat):
        self.record, self.seat = record, seat
        self.began_by = None
        """The game's newest event just after the webhook was made. Every later one is owed."""
        self._first = self._last = None

    async def follow(self):
        while self.record.last_seq is None or (self._last or self.began_by) < self.record.last_seq:  # noqa: ASYNC110
            await asyncio.sleep(0.2)
        if self._first and self._first > self.began_by + 1:
            self._mislead(f"it began with event {self._first}, though it was made by {self.began_by}")
            raise Unexpected

    def hear(self, data):
        record, view = self.record, data["view"]
        if (data["game"], view["you"]) != (record.id, self.seat):
            self._mislead(f"it was sent game {data['game']} as seat {view['you']}")
        for event in data["events"]:
            seq = event["seq"]
            self._first = self._first or seq
            last = self._last or seq - 1
            if not self._first <= seq <= min(last + 1, view["seq"]):
                self._mislead(f"event {seq} came after {last}, with the view of {view['seq']}")
                return
            record.shown(seq, event["hash"])
            record.history.counts["delivered" if seq > last else "delivered again"] += 1
            self._last = max(last, seq)

    def _mislead(self, detail):
        self.record.find("webhook", detail)
