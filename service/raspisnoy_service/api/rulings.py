"""Questions for the referee."""

from raspisnoy_projections.rulings import Question, Ruling, rule

from .call import Call
from .operations import operation
from .replies import Reply, json


@operation("POST", "/v1/rulings", body=Question, reply=Ruling)
async def ask_referee(call: Call) -> Reply:
    """Ask for a score, the legal bids or cards, or a trick's winner.

    It needs no game and no token, and answers by the same code that runs games.
    """
    question = call.json(Question)
    return json(rule(question, call.language))
