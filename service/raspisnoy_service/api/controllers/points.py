"""The table of points from which a scorepad works without a network."""

from litestar import Controller, get
from litestar.di import NamedDependency

from raspisnoy_projections.scorepad import PointsTable, points_table

from ..caller import Caller
from ..contract import Example
from ..guards import ANY_TOKEN, GAME


class PointsController(Controller):
    """What each round can be worth."""

    path = GAME
    tags = ("scores",)

    @get("/points", guards=[ANY_TOKEN], examples=[Example()])
    async def get_points(self, caller: NamedDependency[Caller]) -> PointsTable:
        """Read what every bid and number of tricks scores in each round.

        It follows from the game's rules and never changes. With it and the score table's `schedule`, a client can
        keep the score while it has no network.
        """
        stored = await caller.engine.cache.at(caller.head)
        return points_table(stored.game)
