"""Why the engine cannot do what it was asked. The API turns each into a reply."""

from ..rows.damage import GameDamaged
from ..store.database import Unavailable

__all__ = [
    "CursorExpired",
    "GameDamaged",
    "NoSuchClub",
    "NoSuchGame",
    "Overloaded",
    "TooManyListeners",
    "TooSlow",
    "Unavailable",
]


class NoSuchGame(Exception):
    """The database has no game of that id."""


class NoSuchClub(Exception):
    """The database has no club of that id with such a token."""


class CursorExpired(Exception):
    """A club's feed may no longer hold all that came after this cursor."""


class Overloaded(Unavailable):
    """This process takes no more of such work just now."""


class TooSlow(Exception):
    """A job of the pool used up its CPU time. The same job would do so again."""

    def __init__(self, cpu_seconds: float) -> None:
        super().__init__(cpu_seconds)
        self.cpu_seconds = cpu_seconds


class TooManyListeners(Exception):
    """One client follows as many games as it may."""
