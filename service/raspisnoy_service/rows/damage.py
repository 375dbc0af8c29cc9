"""Stored rows that make no game, because somebody changed them by hand or the disk did."""

from collections.abc import Iterator
from contextlib import contextmanager

NONSENSE = (ValueError, TypeError, LookupError, ArithmeticError, AssertionError, RecursionError)
"""What decoding and folding raise on events that no game has."""


class GameDamaged(Exception):
    """The game cannot be shown or played. Its audit says why, and its export and seal can still be had."""

    def __init__(self, game_id: str) -> None:
        super().__init__(game_id)
        self.game_id = game_id


@contextmanager
def reading(game_id: str) -> Iterator[None]:
    """Around pure code that makes sense of a game's stored rows. Check the request before it."""
    try:
        yield
    except NONSENSE as error:
        raise GameDamaged(game_id) from error
