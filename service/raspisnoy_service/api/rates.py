"""What one client address may ask of a process: a token bucket for each kind of request, and one for the disk."""

import ipaddress
import math
import time
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Literal, TypeAlias

from raspisnoy_domain.words.phrasebook import Phrase

from ..store.lanes import WRITE_PATH
from ..words import phrase
from .problems import rate_limited

Rate: TypeAlias = Literal["ordinary", "create", "heavy"]

LIMITS: dict[Rate, tuple[float, float]] = {  # a second, and at once
    "ordinary": (500, 10_000),
    "create": (1, 200),
    "heavy": (5, 300),
}
STORED_BYTES = 512 * 2**20
"""At once, and as much again in a day."""
MAX_CLIENTS = 50_000


@lru_cache(maxsize=4096)
def client_of(address: str) -> str:
    """One IPv6 subscriber holds a whole /64."""
    try:
        ip = ipaddress.IPv6Address(address)
    except ValueError:
        return address[:64]
    return str(ip.ipv4_mapped or ipaddress.IPv6Network((int(ip), 64), strict=False))


class Buckets:
    def __init__(self, per_second: float, at_once: float, words: Phrase | None = None) -> None:
        self._per_second, self._at_once, self._words = per_second, max(1, at_once), words
        self._left: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def take(self, client: str, amount: float = 1) -> None:
        """More than a bucket holds can be taken from a full one, and is then owed."""
        if self._at_once == math.inf:
            return
        now = time.monotonic()
        left, then = self._left.pop(client, (self._at_once, now))
        left = min(self._at_once, left + (now - then) * self._per_second)
        lacking = min(amount, self._at_once) - left
        refused = lacking > 0 and amount > 0
        self._left[client] = (left if refused else left - amount, now)
        if len(self._left) > MAX_CLIENTS:
            self._left.popitem(last=False)
        if refused:
            raise rate_limited(lacking / self._per_second, self._words)

    @contextmanager
    def spending(self, client: str, amount: float) -> Iterator[None]:
        """A failure gives the amount back, or retries through an outage would use up a day's worth."""
        self.take(client, amount)
        try:
            yield
        except Exception:
            self.take(client, -amount)
            raise


class Rates:
    def __init__(self, factor: float) -> None:
        self.requests = {
            rate: Buckets(each * factor, burst * factor) for rate, (each, burst) in LIMITS.items()
        }
        most = STORED_BYTES * factor
        self.storage = Buckets(most / 86_400, most, phrase("requests.stored_too_much"))
        self._working: tuple[set[object], set[object]] = set(), set()

    @property
    def working(self) -> set[object]:
        """The requests that are being worked on. One that waits for its client, or for an event, is not.

        Those on the write path are counted apart, so that no number of readers has a move refused.
        """
        return self._working[WRITE_PATH.get()]
