"""Reading a club's feed: from a cursor to the games that have moved since, each with its new events."""

from collections import OrderedDict
from datetime import datetime, timedelta
from typing import NamedTuple

from msgspec.structs import replace

from raspisnoy_domain.log.chain import Link, next_hash

from ...engine.cache import Cache, StoredGame
from ...engine.errors import CursorExpired, GameDamaged, NoSuchClub, NoSuchGame
from ...logs import log
from ...store.database import Database
from ...store.heads import Head, read_heads
from ...store.log import read_stretch
from ...times import from_microseconds
from ..store import club_feed, club_games
from ..store.club_feed import FeedRow
from ..store.clubs import Access
from .cursor import Cursor

ITEMS_A_PAGE = 100
EVENTS_A_PAGE = 1000
"""A page ends with the stretch that passes this."""
ROWS_A_PAGE = 300
FRESH = timedelta(seconds=1)
"""A cached game that the database has vouched for this lately, and since the reader came, is not checked again."""
RECENT_GAMES, RECENT_EVENTS = 2000, 16


class FeedEntry(NamedTuple):
    stored: StoredGame
    links: list[Link]
    cursor: Cursor
    """For a reader who has this entry and those before it."""


class RecentEvents:
    """What this process has lately written or read of followed clubs' games, so that a reader need not ask."""

    def __init__(self) -> None:
        self._links: OrderedDict[str, list[Link]] = OrderedDict()

    def add(self, game_id: str, links: list[Link]) -> None:
        known = self._links.pop(game_id, [])
        follows = known and next_hash(known[-1].event.hash, links[0].body) == links[0].event.hash
        self._links[game_id] = ((known if follows else []) + links)[-RECENT_EVENTS:]
        if len(self._links) > RECENT_GAMES:
            self._links.popitem(last=False)

    def between(self, head: Head, after: int, upto: int) -> list[Link] | None:
        links = self._links.get(head.id)
        if not links or links[-1].event.hash != head.hash or links[0].event.seq > after + 1:
            return None
        return [link for link in links if after < link.event.seq <= upto]


class ClubReader:
    """For one request. Its `cursor` moves on with each page."""

    def __init__(
        self, database: Database, cache: Cache, recent: RecentEvents, access: Access, cursor: Cursor | None
    ) -> None:
        self._database, self._cache, self._recent, self._access = database, cache, recent, access
        self._came_at: datetime | None = None
        self.cursor = cursor
        self.more = False
        """Whether the last page left something for the next."""

    async def page(self) -> list[FeedEntry]:
        """Raises NoSuchClub once the token has died, and CursorExpired."""
        cursor = self.cursor
        opening = cursor is None or cursor.opening is not None
        found = await club_feed.read_rows(
            self._database, self._access, cursor.position if cursor else 0, 0 if opening else ROWS_A_PAGE
        )
        if found is None:
            raise NoSuchClub
        if cursor and cursor.expired(found.now):
            raise CursorExpired
        self._came_at = self._came_at or found.now
        if cursor is None or opening:
            return await self._unfinished(cursor or Cursor.at(found.newest, found.now), found.now)

        stretches, left_out = _by_game(found.rows)
        self.more = left_out is not None
        end = _before(left_out) if left_out else Cursor.at(max(cursor.position, found.newest), found.now)
        games, entries = await self._games(stretches, found.now), []
        for index, row in enumerate(stretches):
            if (stored := games.get(row.game_id)) and (links := await self._links(stored.head, row)):
                following = stretches[index + 1 : index + 2]
                entries.append(FeedEntry(stored, links, _before(following[0]) if following else end))
        self.cursor = end
        return entries

    async def _unfinished(self, cursor: Cursor, now: datetime) -> list[FeedEntry]:
        access = self._access
        ids = await club_games.read_unfinished(
            self._database, access.club, access.member, cursor.opening or "", ITEMS_A_PAGE + 1
        )
        games = await self._games([FeedRow(0, game_id, 0, 0) for game_id in ids[:ITEMS_A_PAGE]], now)
        end = replace(cursor, opening=ids[ITEMS_A_PAGE - 1] if len(ids) > ITEMS_A_PAGE else None)
        self.cursor, self.more = end, True
        return [
            FeedEntry(stored, [], end if game_id == ids[-1] else replace(cursor, opening=game_id))
            for game_id, stored in games.items()
        ]

    async def _games(self, rows: list[FeedRow], now: datetime) -> dict[str, StoredGame]:
        """In the rows' order, each at least as new as its row. One that is purged or damaged is left out."""
        since, games = max(self._came_at or now, now - FRESH), {}
        for row in rows:
            cached = self._cache.cached(row.game_id)
            if cached and cached.head.seq >= row.upto and cached.head.now >= since:
                games[row.game_id] = cached
        doubted = {row.game_id: self._cache.cached(row.game_id) for row in rows if row.game_id not in games}
        known = [cached.head for cached in doubted.values() if cached]
        heads = {head.id: head for head in await read_heads(self._database, known)} if known else {}
        for game_id in doubted:
            try:
                head = heads.get(game_id) or await self._cache.head(game_id)
                cached = self._cache.cached(game_id)
                newer = cached if cached and cached.head.overtakes(head) else None
                games[game_id] = newer or await self._cache.at(head, self._recent.add)
            except NoSuchGame:
                pass
            except GameDamaged:
                log.error("game_damaged", game=game_id)
        ours = {game_id: each for game_id, each in games.items() if each.game.terms.club == self._access.club}
        return {row.game_id: ours[row.game_id] for row in rows if row.game_id in ours}

    async def _links(self, head: Head, row: FeedRow) -> list[Link]:
        try:
            known = self._recent.between(head, row.after, row.upto)
            return known or (await read_stretch(self._database, head, row.after, row.upto)).links()
        except GameDamaged:
            log.error("game_damaged", game=head.id)
            return []


def _by_game(rows: list[FeedRow]) -> tuple[list[FeedRow], FeedRow | None]:
    """One stretch for each game, at the position of its first; and the first row that is left for the next page."""
    stretches: dict[str, FeedRow] = {}
    events = 0
    for count, row in enumerate(rows, 1):
        if events >= EVENTS_A_PAGE or len(stretches) == ITEMS_A_PAGE or count == ROWS_A_PAGE:
            return list(stretches.values()), row
        first = stretches.get(row.game_id, row)
        stretches[row.game_id] = first._replace(after=min(first.after, row.after), upto=row.upto)
        events += row.upto - row.after
    return list(stretches.values()), None


def _before(row: FeedRow) -> Cursor:
    return Cursor.at(row.position - 1, from_microseconds(row.position))
