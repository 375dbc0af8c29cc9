"""Sharing a process's sockets out, so that a receiver which is slow or dead holds up nobody who is not."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from .addresses import AddressGuard, Origin
from .calls import Line

CALLS_AT_ONCE = 800
PROMPT_CALLS_A_SERVER = 100
"""A server with thousands of webhooks that falls silent would otherwise fill the prompt line before any timed out."""
CHALLENGES_AT_ONCE = 200


class Lines:
    def __init__(self, guard: AddressGuard) -> None:
        self.challenges = Line(guard, CHALLENGES_AT_ONCE)
        self._prompt, self._slow = Line(guard, CALLS_AT_ONCE), Line(guard, CALLS_AT_ONCE)
        self._under_way: Counter[Origin] = Counter()

    @contextmanager
    def to(self, origin: Origin, *, slow: bool) -> Iterator[Line]:
        """Around a delivery. A `slow` webhook failed or dawdled last time."""
        is_prompt = not slow and self._under_way[origin] < PROMPT_CALLS_A_SERVER
        self._under_way[origin] += is_prompt
        try:
            yield self._prompt if is_prompt else self._slow
        finally:
            self._under_way[origin] -= is_prompt
            if not self._under_way[origin]:
                del self._under_way[origin]

    def close(self) -> None:
        for line in (self.challenges, self._prompt, self._slow):
            line.close()
