"""Which resting webhooks a commit may have to wake."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from raspisnoy_domain.log.chain import Link

from ..clubs.rows.news import members_of
from ..engine.cache import StoredGame

STILL_SECONDS = 90
"""A webhook rests once its feed has been still this long. The process that next stirs the feed ends the rest."""


class Stirs:
    """The games, clubs and members for which this process has committed after a stillness.

    Only their webhooks can be resting, so a move of a game that is under way costs a look into a set, and no more.
    """

    def __init__(self) -> None:
        self._new: set[str] = set()
        self._lately: set[str] = set()
        self._before: set[str] = set()
        self._turned_at = time.monotonic()

    def note(self, stored: StoredGame, links: list[Link]) -> None:
        if not links:
            return
        head = stored.head
        for key in (head.id, head.club, *members_of(stored.game)) if head.club else (head.id,):
            if key and key not in self._lately:
                self._lately.add(key)
                if key not in self._before:
                    self._new.add(key)

    @contextmanager
    def taken(self) -> Iterator[list[str]]:
        """Those since the last time. If the block fails, they come again."""
        if (age := time.monotonic() - self._turned_at) > STILL_SECONDS / 3:
            self._before = self._lately if age < STILL_SECONDS / 2 else set()
            self._lately, self._turned_at = set(), time.monotonic()
        keys, self._new = self._new, set()
        try:
            yield list(keys)
        except BaseException:
            self._new |= keys
            raise
