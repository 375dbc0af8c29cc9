"""Questions for the referee."""

from litestar import Controller, post
from litestar.di import NamedDependency
from litestar.params import JSONBody

from raspisnoy_projections.rulings import Question, Ruling, rule

from ..caller import Caller
from ..contract import Example

_TRICK = [{"card": "QD"}, {"card": "6D"}]
_EXAMPLES = [
    Example({"type": "legal_cards", "trump": "S", "trick": _TRICK, "hand": ["6S", "JK", "JC"]}),
    Example({"type": "legal_bids", "players": 3, "cards": 3, "earlier_bids": [0, 1]}),
    Example({"type": "trick_winner", "trump": "S", "trick": [*_TRICK, {"card": "JK", "call": "high"}]}),
    Example({"type": "score", "kind": "blind", "cards": 9, "bid": 2, "taken": 3}),
]


class RulingsController(Controller):
    """Questions about the rules."""

    tags = ("rulings",)

    @post("/v1/rulings", status_code=200, examples=_EXAMPLES)
    async def ask_referee(self, caller: NamedDependency[Caller], data: JSONBody[Question]) -> Ruling:
        """Ask for a score, the legal bids or cards, or a trick's winner.

        It needs no game and no token, and answers by the same code that runs games.
        """
        return rule(data, caller.language)
