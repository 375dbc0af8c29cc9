"""Who in this process waits for a club's news, or holds a stream open with a club's token."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice

from ...logs import fault, log
from ...store.database import Database, Unavailable
from ..store import club_feed
from ..store.clubs import Access, living_digests

NEWS, WANTED = "+", "?"
"""Before a club's id in a hint: its feed has grown; the sender has followers of it."""
WANTED_SECONDS = 3.0
CLUBS_A_LOOK = 500


class Follower:
    def __init__(self, access: Access, on_close: Callable[[], None] | None) -> None:
        self.access = access
        self.closed = False
        self.news = asyncio.Event()
        self._on_close = on_close

    def close(self) -> None:
        self.closed = True
        self.news.set()
        if self._on_close:
            self._on_close()


class _Club:
    def __init__(self) -> None:
        self.seq = 0
        self.position: int | None = None
        self.followers: dict[str | None, set[Follower]] = defaultdict(set)
        """By member, so that a move wakes only those at its table. None stands for the club's own tokens."""
        self.unchecked: set[Follower] = set()

    def wake(self, members: Iterable[str | None]) -> None:
        for member in members:
            for follower in self.followers.get(member, ()):
                follower.news.set()

    def everybody(self) -> list[Follower]:
        return [follower for followers in self.followers.values() for follower in followers]


class Followers:
    def __init__(self, database: Database, tell: Callable[[str, int], None]) -> None:
        self._database = database
        self._tell = tell
        self._clubs: dict[str, _Club] = {}
        self._wanted: dict[str, float] = {}
        """By club, until when its news is carried at once: a long poll is away between two requests."""
        self._hinted: set[str] = set()
        self._hint = asyncio.Event()

    @contextmanager
    def follow(self, access: Access, on_close: Callable[[], None] | None = None) -> Iterator[Follower]:
        """The follower is closed when its token dies."""
        if not self.anywhere(access.club):
            self._tell(WANTED + access.club, 0)
        club, follower = self._clubs.setdefault(access.club, _Club()), Follower(access, on_close)
        club.followers[access.member].add(follower)
        club.unchecked.add(follower)
        try:
            yield follower
        finally:
            self._want(access.club)
            club.unchecked.discard(follower)
            club.followers[access.member].discard(follower)
            if not club.followers[access.member]:
                del club.followers[access.member]
            if not club.followers:
                del self._clubs[access.club]

    def anywhere(self, club: str) -> bool:
        """Whether this process or another is known to have a follower."""
        return club in self._clubs or club in self._wanted

    def relayed(self, club_id: str, members: Iterable[str | None]) -> None:
        """This process has just added to the feed, from games of these members."""
        self._tell(NEWS + club_id, 0)
        if club := self._clubs.get(club_id):
            club.wake((None, *members))

    def changed(self, club_id: str) -> None:
        """This process has just written to the club's log, and so may have ended a token."""
        self._tell(NEWS + club_id, 0)
        self._look_soon(club_id)

    def hear(self, hint: str) -> None:
        club_id = hint[1:]
        if hint.startswith(WANTED):
            self._want(club_id)
        elif club := self._clubs.get(club_id):
            club.wake([None])
            self._look_soon(club_id)

    def close(self) -> None:
        for club in self._clubs.values():
            for follower in club.everybody():
                follower.close()

    async def poll(self, seconds: float) -> None:
        """Finds what no hint told of."""
        while True:
            await asyncio.sleep(seconds)
            now = time.monotonic()
            self._wanted = {club: until for club, until in self._wanted.items() if until > now}
            for club_id in self._clubs:
                self._tell(WANTED + club_id, 0)
                self._look_soon(club_id)

    async def run(self) -> None:
        while True:
            await self._hint.wait()
            self._hint.clear()
            hinted, self._hinted = iter(self._hinted), set()
            while some := list(islice(hinted, CLUBS_A_LOOK)):
                try:
                    with suppress(Unavailable):  # the poll comes back to them
                        marks = await club_feed.read_marks(self._database, some)
                        for club_id in some:
                            await self._compare(club_id, *marks.get(club_id, (-1, 0)))
                except Exception as error:
                    log.error("feed_failed", **fault(error))

    def _want(self, club_id: str) -> None:
        self._wanted[club_id] = time.monotonic() + WANTED_SECONDS

    def _look_soon(self, club_id: str) -> None:
        if club_id in self._clubs:
            self._hinted.add(club_id)
            self._hint.set()

    async def _compare(self, club_id: str, seq: int, position: int) -> None:
        if not (club := self._clubs.get(club_id)):
            return
        if doubted := club.everybody() if seq != club.seq else list(club.unchecked):
            living = await living_digests(self._database, club_id, [each.access.digest for each in doubted])
            club.seq = seq
            club.unchecked.difference_update(doubted)
            for follower in doubted:
                if follower.access.digest not in living:
                    follower.close()
        if club.position is None or position < club.position:
            club.wake(club.followers)
        elif position > club.position:
            club.wake([None])
            if any(club.followers):
                club.wake(await club_feed.members_concerned(self._database, club_id, club.position, position))
        club.position = position
