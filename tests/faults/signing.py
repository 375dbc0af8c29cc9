"""Players who sign in a fault run, and the check that the verdict on their games raises no false alarm."""

from msgspec.json import decode, encode

from tests.signers import Signer

from .client import Unexpected
from .wire import request

SHARE = 0.7
"""Of the people."""
SIGNING = ("signature", "seen", "cut")


class Pen:
    """Signs for those of one party's seats that have a key."""

    def __init__(self, party):
        self._party = party
        self._opening = None

    def draw(self):
        """A new person's key, or None if they do not sign."""
        chance = self._party.chance
        return Signer(chance.getrandbits(64)) if chance.random() < SHARE else None

    @staticmethod
    def seating(signer):
        return signer.seating if signer else {}

    async def learn_the_opening(self):
        """Once every seat is taken."""
        record = self._party.record
        reply, _ = await self._party.client.send(
            request("GET", f"{record.path}/events?limit=40", record.watch)
        )
        events = decode(reply.body)["events"]
        types = [event["type"] for event in events]
        if "round_started" not in types:
            record.find("stale_read", "it has not begun, though every seat was acknowledged")
            raise Unexpected
        self._opening = events[types.index("round_started") - 1]["hash"]

    def sign(self, by, view, act, cut=False):
        """The fields to add to the request."""
        record = self._party.record
        signer = record.signers.get(by)
        return signer.sign(record.id, self._opening, by, act, view.seq, view.hash, cut) if signer else {}

    def move(self, seat, view, command):
        act = decode(command)
        return encode(act | self.sign(seat, view, act, cut=view.round.number == 1))


def check_claims(record, claims):
    """Nobody cheats here. So nothing is false, and whoever signed all their moves is told so."""
    record.history.counts["claims"] += len(claims)
    for claim in claims:
        seat = claim["seat"]
        signed_all = (
            claim["claim"] == "own_acts" and record.signers.get(seat) and seat not in record.played_for
        )
        must_hold = signed_all or claim["claim"] == "rules"
        if claim["status"] == "false" or (must_hold and claim["status"] == "unproved"):
            record.find("false_alarm", str(claim))
