"""Carrying games' news to their clubs: to the feed, the list of games, the standings and the ratings.

A move commits to its game alone, and raises a flag in the game's row. The process that made it carries the news at
once if somebody follows the club, and otherwise a few times a second. Any process finds what was dropped by the flag.
"""

import asyncio
import time
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from datetime import timedelta
from itertools import islice

from raspisnoy_domain import Game

from ... import times
from ...engine.cache import Cache
from ...engine.clock import Clock
from ...engine.errors import GameDamaged, NoSuchGame
from ...logs import fault, log
from ...store.database import Database, Unavailable
from ..rows.booking import book_some
from ..rows.news import CURSOR_LIFE, members_of, news_of
from ..rows.rating import rate_some
from ..store import club_feed
from ..store.club_feed import Flagged
from .followers import Followers

QUIET = timedelta(seconds=1)
"""A game's flag stays up until it has been still this long, so that lowering it seldom holds up a move."""
SWEEP_SECONDS = 0.5
PRUNE_SECONDS = 3600
GAMES_A_COMMIT = 100
LOADS_FOR_A_READER = 20
"""A reader waits for no more games than these. The rest are about to be carried by those who moved in them."""
STEPS_FOR_A_READER = 10


class Relay:
    def __init__(self, database: Database, cache: Cache, clock: Clock, followers: Followers) -> None:
        self._database = database
        self._cache = cache
        self._clock = clock
        self._followers = followers
        self._awaited: dict[str, Game] = {}
        self._unhurried: dict[str, Game] = {}
        self._behind: set[str] = set()
        self._news, self._to_book = asyncio.Event(), asyncio.Event()
        self._sweep_at = self._prune_at = 0.0
        self._pruned = ""

    def changed(self, club: str, game: Game) -> None:
        """This process has just committed to the game."""
        if self._followers.anywhere(club):
            self._awaited[game.terms.game_id] = game
            self._news.set()
        else:
            self._unhurried[game.terms.game_id] = game

    async def catch_up(self, club: str) -> None:
        """Before a read, so that a caller finds in the club what they have just done in a game."""
        flagged = await club_feed.flagged_in(self._database, club)
        behind = await club_feed.not_relayed(self._database, flagged)
        await self._carry(await self._games(behind, LOADS_FOR_A_READER))

    async def bring_up_to_date(self, club: str) -> None:
        """The same for its books and ratings. After a change to very many games the rest is done in the background."""
        await self.catch_up(club)
        for _ in range(STEPS_FOR_A_READER):
            if not await book_some(self._database, club):
                break
        await rate_some(self._database, club)

    async def run(self) -> None:
        async with asyncio.TaskGroup() as group:
            group.create_task(self._carry_awaited())
            group.create_task(self._book())
            for work in (self._carry_unhurried, self._sweep, self._prune):
                group.create_task(self._clock.after_each_beat(work))

    async def _carry_awaited(self) -> None:
        while True:
            await self._news.wait()
            self._news.clear()
            games, self._awaited = self._awaited, {}
            await self._try_to_carry(games.values())

    async def _carry_unhurried(self) -> None:
        games, self._unhurried = self._unhurried, {}
        # After an outage the database may be a restored one, which never had these moves.
        if self._clock.steady:
            await self._try_to_carry(games.values())

    async def _try_to_carry(self, games: Iterable[Game]) -> None:
        try:
            await self._carry(games)
        except Unavailable:
            pass  # their flags are still up
        except Exception as error:
            log.error("relay_failed", **fault(error))

    async def _carry(self, games: Iterable[Game]) -> None:
        remaining = iter(games)
        while batch := list(islice(remaining, GAMES_A_COMMIT)):
            news, members = defaultdict(list), defaultdict[str, set[str | None]](set)
            for game in batch:
                club, game_id = game.terms.club or "", game.terms.game_id
                ended_at = await club_feed.read_ended_at(self._database, game_id) if game.over else None
                if ended_at or not game.over:  # or else it has been purged
                    news[club].append(news_of(game, ended_at))
                    members[club].update(members_of(game))
            for club, unbooked in await club_feed.relay(self._database, news):
                self._followers.relayed(club, members[club])
                if unbooked:
                    self._behind.add(club)
                    self._to_book.set()

    async def _games(self, behind: list[Flagged], most_loads: int) -> list[Game]:
        games = []
        for _, game_id, seq in behind:
            if (cached := self._cache.cached(game_id)) and cached.head.seq == seq:
                games.append(cached.game)
            elif (most_loads := most_loads - 1) >= 0:
                try:
                    games.append((await self._cache.at(await self._cache.head(game_id))).game)
                except NoSuchGame:
                    pass
                except GameDamaged:  # `rebuild` carries its news once it is mended
                    log.error("game_damaged", game=game_id)
        return games

    async def _sweep(self) -> None:
        if time.monotonic() < self._sweep_at:
            return
        flagged = await club_feed.flagged_and_quiet(self._database, self._clock.now, QUIET)
        behind = await club_feed.not_relayed(self._database, flagged)
        await self._carry(await self._games(behind, len(behind)))
        if flagged:
            await club_feed.clear_flags(self._database, flagged)
        if clubs := await club_feed.clubs_behind(self._database):
            self._behind.update(clubs)
            self._to_book.set()
        self._sweep_at = time.monotonic() + SWEEP_SECONDS * (len(flagged) < club_feed.BATCH)

    async def _book(self) -> None:
        """Clubs take turns, since a change to an old game has every later one rated anew."""
        while True:
            await self._to_book.wait()
            self._to_book.clear()
            clubs, self._behind = self._behind, set()
            for club in clubs:
                try:
                    with suppress(Unavailable):  # the sweep comes back to it
                        booked = await book_some(self._database, club)
                        if await rate_some(self._database, club) or booked:
                            self._behind.add(club)
                            self._to_book.set()
                except Exception as error:
                    log.error("booking_failed", **fault(error))

    async def _prune(self) -> None:
        """Only on a clock that has run true for a while: one that is ahead would take all rows for old."""
        clock = self._clock
        if time.monotonic() >= self._prune_at and clock.now - clock.up_since > timedelta(minutes=1):
            before = times.microseconds(clock.now - CURSOR_LIFE - timedelta(days=1))
            rest = await club_feed.drop_old_rows(self._database, self._pruned, before)
            self._pruned, self._prune_at = rest or "", time.monotonic() + PRUNE_SECONDS * (rest is None)
