"""Why the engine cannot do what it was asked. The API turns each into a reply."""

from ..store.database import Unavailable


class NoSuchGame(Exception):
    """The database has no game of that id."""


class Overloaded(Unavailable):
    """This process takes no more of such work just now."""


class TooManyListeners(Exception):
    """One client follows as many games as it may."""
