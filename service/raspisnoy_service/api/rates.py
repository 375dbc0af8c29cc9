"""Rate limits: a token bucket for each client address and kind of request, in each process."""

import ipaddress
import math
import time
from collections import OrderedDict
from functools import lru_cache
from typing import Literal, TypeAlias

from .problems import Problem

Rate: TypeAlias = Literal["ordinary", "create", "heavy"]

LIMITS: dict[Rate, tuple[float, float]] = {  # a second, and at once
    "ordinary": (500, 10_000),
    "create": (1, 200),
    "heavy": (5, 300),
}
MAX_CLIENTS = 50_000


@lru_cache(maxsize=4096)
def client_of(address: str) -> str:
    """One IPv6 subscriber holds a whole /64."""
    try:
        ip = ipaddress.IPv6Address(address)
    except ValueError:
        return address[:64]
    return str(ip.ipv4_mapped or ipaddress.IPv6Network((int(ip), 64), strict=False))


def rate_limited(seconds: float) -> Problem:
    return Problem("rate_limited", headers={"retry-after": str(math.ceil(seconds))})


class Rates:
    def __init__(self, factor: float) -> None:
        self.factor = factor
        self._buckets: OrderedDict[tuple[str, Rate], tuple[float, float]] = OrderedDict()

    def admit(self, client: str, rate: Rate) -> None:
        if self.factor == math.inf:
            return
        per_second, burst = LIMITS[rate]
        per_second, burst = per_second * self.factor, max(1, burst * self.factor)
        now = time.monotonic()
        left, then = self._buckets.pop((client, rate), (burst, now))
        left = min(burst, left + (now - then) * per_second)
        self._buckets[client, rate] = (left - 1 if left >= 1 else left, now)
        if len(self._buckets) > MAX_CLIENTS:
            self._buckets.popitem(last=False)
        if left < 1:
            raise rate_limited((1 - left) / per_second)
