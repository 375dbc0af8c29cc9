"""From a search to a verdict. Importing this loads the compiled kernel."""

from math import sqrt

from raspisnoy_domain.log.commands import Command
from raspisnoy_domain.rules.options import DEFAULT_RULES
from raspisnoy_domain.words.phrasebook import Language

from ..bots.search import Search
from ..bots.stakes import pay, prices_of, spread
from ..view.table import View
from .reasons import Prospect, reason
from .report import Hint, JudgedMove, MoveVerdict, RatedMove

FIRST_LOOK, SECOND_LOOK, FOR_A_HINT = 8_000, 60_000, 100_000
"""The moves played out."""
COSTS: dict[MoveVerdict, float] = {"blunder": 15, "mistake": 7, "inaccuracy": 3}
"""The least points lost for each verdict, at the classic game's prices."""
SUSPECT = 1.5
"""A move that seems to lose so many gets a second look."""
SURE = 3
"""A gap of fewer standard errors may be noise."""


def judge(seen: View, played: Command, language: Language, lot: int) -> JudgedMove:
    """The second look is on fresh deals, since those that made a move look bad would do so again."""
    assert seen.you is not None
    scale = _scale(seen)
    for look, work in enumerate((FIRST_LOOK, SECOND_LOOK)):
        search = Search(seen, work, lot=2 * lot + look)
        options = _options(search, seen, played)
        best = options[0]
        lost = round(best.points - next(each.points for each in options if each.command == played), 1)
        if lost < SUSPECT * scale or search.solved:
            break
    better, made = search.alike(best.command), search.alike(played)
    sure = lost > SURE * search.noise(better, made)
    verdict: MoveVerdict = next(
        (name for name, cost in COSTS.items() if sure and lost >= cost * scale), "good"
    )
    prospects = (
        Prospect(best.command, list(search.tricks(better))),
        Prospect(played, list(search.tricks(made))),
    )
    explanation = reason(seen, *prospects, verdict, lost, language)
    return JudgedMove(played.move, seen.you, played, best.command, lost, verdict, options, explanation)


def advise(seen: View) -> Hint:
    options = _options(Search(seen, FOR_A_HINT), seen)
    return Hint(options[0].command, options)


def _options(search: Search, seen: View, played: Command | None = None) -> list[RatedMove]:
    """The best first, and of equals the one played."""
    search.play(search.moves)
    options = [RatedMove(each, round(search.worth(search.alike(each)), 1) + 0) for each in seen.legal]
    return sorted(options, key=lambda option: (-option.points, option.command != played))


def _scale(seen: View) -> float:
    """How much more is at stake in this round than in such a round of the classic game."""
    assert seen.round
    here, classic = (
        sqrt(spread(prices))
        for prices in (prices_of(seen), pay(seen.round.kind, seen.round.cards, DEFAULT_RULES))
    )
    return here / classic or 1
