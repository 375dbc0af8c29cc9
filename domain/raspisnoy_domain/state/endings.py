"""A game's end."""

from msgspec.structs import replace

from ..log.events import GameAbandoned, GameFinished
from .game import Ender, Game, GameStatus
from .motions import numbered


def finish(game: Game, event: GameFinished) -> Game:
    if event.motion is None:
        return _ended(game, "finished", None)
    motion = numbered(game, event.motion)
    return _ended(
        game, "finished", "table" if motion.votes else "host" if motion.made.by == "host" else "player"
    )


def abandon(game: Game, event: GameAbandoned) -> Game:
    return _ended(game, "abandoned", event.by or "host")


def _ended(game: Game, status: GameStatus, by: Ender | None) -> Game:
    return replace(
        game,
        status=status,
        ended_by=by,
        end_seq=game.seq + 1,
        paused=False,
        pause=None,
        excuse=None,
        resumed_by=None,
    )
