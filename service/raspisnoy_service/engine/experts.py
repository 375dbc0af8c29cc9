"""The expert's turns. It thinks in the pool, and then sends a command that is pinned to its move."""

import asyncio
from collections.abc import Callable

from raspisnoy_domain import Command, Event, Game, decide
from raspisnoy_projections.bots import choose, kernel_cache
from raspisnoy_projections.view.table import View, view

from ..logs import fault, log
from ..rows.games import is_attended
from .cache import StoredGame
from .changes import Changes
from .errors import NoSuchGame, Overloaded, Unavailable
from .pool import Pool, Priority

SEARCH = "raspisnoy_projections.bots.search"
"""What a process of the pool must load before it can think. No serving worker imports it."""
CPU_SECONDS = 5
TRIES = 2
PATIENCE_SECONDS = 3
"""The longest that a person waits for the expert's move. Then `normal` makes it."""


def expert_is_on_turn(game: Game) -> bool:
    return game.turn is not None and not game.paused and game.bot_at(game.turn) == "expert"


class Experts:
    def __init__(self, pool: Pool, changes: Changes) -> None:
        self._pool = pool
        self._changes = changes
        self._thinking: dict[tuple[str, int], asyncio.Task[None]] = {}
        self._ready = False

    @property
    def ready(self) -> bool:
        """False on a fresh install, until the search has been compiled."""
        self._ready = self._ready or kernel_cache.is_filled()
        return self._ready

    def think(self, game: Game, failed: Callable[[str, Exception], None]) -> None:
        """Returns at once, so that no other bot or timer waits for a thought."""
        if (turn := (game.terms.game_id, game.move)) not in self._thinking:
            self._thinking[turn] = asyncio.create_task(self._take_turn(game, failed))
            self._thinking[turn].add_done_callback(lambda _: self._thinking.pop(turn))

    def stop(self) -> None:
        for task in self._thinking.values():
            task.cancel()

    async def _take_turn(self, game: Game, failed: Callable[[str, Exception], None]) -> None:
        def plan(table: StoredGame) -> list[Event] | None:
            now = table.game
            if now.move != game.move or now.turn is None or not expert_is_on_turn(now):
                return None
            return decide(now, now.turn, command, "bot")

        try:
            command = await self._choice(view(game, game.turn), is_attended(game))
            await self._changes.change(game.terms.game_id, plan)
        except (Unavailable, NoSuchGame):
            pass  # the turn is still stored as due, unless the game is gone
        except Exception as error:
            failed(game.terms.game_id, error)

    async def _choice(self, seen: View, attended: bool) -> Command:
        """Raises Overloaded, but only at a table of bots, where nobody minds the wait."""
        assert seen.round
        if not self.ready:
            log.info("expert_getting_ready", game=seen.id)
        try:
            async with asyncio.timeout(PATIENCE_SECONDS if attended else None):
                command = await self._thought(seen, attended)
        except (TimeoutError, Overloaded):
            if not attended:
                raise
            log.warning("expert_too_late", game=seen.id, move=seen.move + 1)
            command = None
        return command or choose("normal", seen, seen.round.tricks)

    async def _thought(self, seen: View, attended: bool) -> Command | None:
        """Tables of bots count as one client, and so think one at a time. None if the search fails."""
        priority, client = (Priority.PEOPLE, None) if attended else (Priority.BOTS, "tables of bots")
        for _ in range(TRIES):
            try:
                command: Command = await self._pool.run(
                    choose, "expert", seen, (),
                    cpu_seconds=CPU_SECONDS, priority=priority, client=client, needs=SEARCH,
                )  # fmt: skip
            except Exception as error:
                if isinstance(error, Overloaded) and error.__cause__ is None:
                    raise  # the pool is full or closed, but no process died
                failure = error
            else:
                self._ready = True
                return command
        log.error("bot_failed", game=seen.id, **fault(failure))  # a bot's bug must not stall a table
        return None
