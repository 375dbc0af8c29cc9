"""Games in memory: a bounded cache, never the truth."""

import re
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from functools import reduce

from msgspec import Struct

from raspisnoy_domain import Game, evolve, fold
from raspisnoy_domain.log import chain
from raspisnoy_projections.replay.frames import abridged

from .. import metrics
from ..rows.damage import GameDamaged, reading
from ..store.database import Database
from ..store.heads import Head, read_head
from ..store.log import damage_or_change, read_links, read_up_to_move
from .errors import NoSuchGame
from .tokens import GAME_ID_PATTERN

CATCH_UP_EVENTS = 168
"""A cached game that is further behind is quicker to load anew."""

OnRead = Callable[[str, list[chain.Link]], None]
"""Is told of the events by which a cached game was brought up to date."""


class StoredGame(Struct, frozen=True, gc=False):
    head: Head
    game: Game


class Cache:
    def __init__(self, database: Database, size: int) -> None:
        self._database = database
        self._size = size
        self._games: OrderedDict[str, StoredGame] = OrderedDict()

    @property
    def count(self) -> int:
        return len(self._games)

    def cached(self, game_id: str) -> StoredGame | None:
        """Possibly behind, or ahead of a restored database: good only for a conditional append."""
        return self._games.get(game_id)

    async def head(self, game_id: str) -> Head:
        """As the database has it now."""
        if not re.fullmatch(GAME_ID_PATTERN, game_id):
            raise NoSuchGame
        known = self._games.get(game_id)
        head = await read_head(self._database, game_id, known.head if known else None)
        if head is None:
            self._games.pop(game_id, None)
            raise NoSuchGame
        return head

    async def at(self, head: Head, on_read: OnRead | None = None) -> StoredGame:
        """The game at a head that was just read. Raises GameDamaged."""
        known = self._games.get(head.id)
        table = StoredGame(
            head, (known and await self._caught_up(known, head, on_read)) or await self._load(head)
        )
        if self._games.get(head.id) is known and not (known and known.head.overtakes(head)):
            self.keep(table)
        return table

    def keep(self, table: StoredGame) -> None:
        self._games[table.head.id] = table
        self._games.move_to_end(table.head.id)
        if len(self._games) > self._size:
            self._games.popitem(last=False)

    async def _caught_up(self, known: StoredGame, head: Head, on_read: OnRead | None) -> Game | None:
        if known.head.hash == head.hash:
            metrics.CACHE_HITS.inc()
            return known.game
        if not 0 < head.seq - known.head.seq <= CATCH_UP_EVENTS:
            return None
        links = await read_links(self._database, head.id, known.head.seq, head.seq)
        if not links or links[-1].event.hash != head.hash:
            return None
        if chain.next_hash(known.head.hash, links[0].body) != links[0].event.hash:
            return None  # the cache holds a history that a restore has undone
        metrics.CACHE_BEHIND.inc()
        if on_read:
            on_read(head.id, links)
        with reading(head.id):
            return reduce(evolve, (link.event for link in links), known.game)

    async def _load(self, head: Head) -> Game:
        metrics.CACHE_MISSES.inc()
        stretch = await read_up_to_move(self._database, head, head.move)
        with suppress(GameDamaged), reading(head.id):
            log = stretch.events()
            game = fold(abridged(log), head.secret)
            if (game.seq, game.move, log[-1].hash) == (head.seq, head.move, head.hash):
                return game
        raise await damage_or_change(self._database, head)
