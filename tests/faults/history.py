"""What the clients were told. Whatever can be judged on the spot is; the rest is kept for `checks`."""

from collections import Counter
from typing import NamedTuple

from msgspec import Struct


class Finding(NamedTuple):
    rule: str
    detail: str


class Sent(Struct, frozen=True, gc=False):
    """A command that got a definite answer: its event's seq if it was acknowledged, None if it was refused."""

    seat: int
    command: bytes
    seq: int | None


class History:
    def __init__(self):
        self.games = []
        self.findings = []
        self.counts = Counter()
        self.mailroom = None
        """Takes the run's webhooks."""
        self.outages = []
        """From when to when, in seconds of the epoch, a move was refused by every node in turn."""

    def find(self, rule, detail):
        self.findings.append(Finding(rule, detail))


class Record:
    """One game's part of the history."""

    def __init__(self, history, created):
        self.history = history
        self.id = created["id"]
        self.path = f"/v1/games/{self.id}"
        self.tokens = created["seat_tokens"]
        self.host, self.invite, self.watch = (
            created[f"{kind}_token"] for kind in ("host", "invite", "watch")
        )
        self.floor = 0
        """The newest event that any client has been shown. No later request may see less."""
        self.hashes = {}
        """By seq, from every reply that named one."""
        self.sent = []
        self.joined = {}
        """By entropy, the seat that it was given."""
        self.motions = {}
        """By reason, its number; None if it was refused."""
        self.votes = set()
        """Each is the motion, the seat, its answer, and whether that was acknowledged or refused."""
        self.verdicts = set()
        """Each is a motion, and how a reply said that it ended."""
        self.heard = []
        """For each listener that is done, the number of its events and the last one's hash."""
        self.signers = {}
        """By seat, for those that sign all they do."""
        self.played_for = set()
        """The seats for which the log has a bot's or a timer's move."""
        self.last_seq = None
        """Set once nothing more will be appended."""
        history.games.append(self)

    def find(self, rule, detail):
        self.history.find(rule, f"game {self.id}: {detail}")

    def read(self, seq, floor, what):
        """A reply shows the game at `seq`, to a request that was sent when the floor was `floor`."""
        self.history.counts["reads"] += 1
        if seq < floor:
            self.find("stale_read", f"{what} shows event {seq}, though {floor} was shown before it was sent")
        self.floor = max(self.floor, seq)

    def shown(self, seq, hash):
        if self.hashes.setdefault(seq, hash) != hash:
            self.find("changed", f"event {seq} was shown with the hashes {self.hashes[seq]} and {hash}")
        self.floor = max(self.floor, seq)
