"""Why one move was worth more than another, in a sentence."""

from typing import NamedTuple

from raspisnoy_domain.log.commands import Bid, Command
from raspisnoy_domain.rules.halves import Points, tidy
from raspisnoy_domain.words.phrasebook import Language

from ..text.narration import label
from ..view.table import View
from ..words import phrase
from .report import MoveVerdict

TELLING = 0.05
"""Two chances that differ by less explain nothing."""


class Prospect(NamedTuple):
    command: Command
    chances: list[float]
    """Of ending the round with each number of tricks."""

    @property
    def tricks(self) -> Points:
        return tidy(round(float(sum(taken * chance for taken, chance in enumerate(self.chances))), 1))


def reason(
    seen: View, best: Prospect, played: Prospect, verdict: MoveVerdict, lost: float, language: Language
) -> str:
    facts: dict[str, object] = {"lost": lost, "tricks": played.tricks, "best_tricks": best.tricks}
    if verdict == "good":
        key = "close" if lost else "best"
    else:
        key, chances = _cause(seen, best, played)
        facts |= {name: round(100 * chance) for name, chance in chances.items()}
    names = {"played": label(played.command, language), "best": label(best.command, language)}
    return phrase(f"review.{key}", **names, **facts).in_language(language)


def _cause(seen: View, best: Prospect, played: Prospect) -> tuple[str, dict[str, float]]:
    assert seen.round and seen.you is not None
    if isinstance(best.command, Bid) and isinstance(played.command, Bid):
        return _bids_cause(best, best.command.tricks, played, played.command.tricks)
    bid = seen.seats[seen.you].bid
    aim = 0 if seen.round.kind == "misere" else bid
    if aim is not None and best.chances[aim] - played.chances[aim] >= TELLING:
        over = sum(played.chances[aim + 1 :]) - sum(best.chances[aim + 1 :])
        under = sum(played.chances[:aim]) - sum(best.chances[:aim])
        key = "clean_misere" if bid is None else "overtrick" if over > under else "undertrick"
        return key, {"chance": played.chances[aim], "best_chance": best.chances[aim]}
    return "tricks" if best.tricks != played.tricks else "points", {}


def _bids_cause(best: Prospect, better: int, played: Prospect, bid: int) -> tuple[str, dict[str, float]]:
    """Where the better bid is not made more often, the cause lies in what a success pays or a failure costs."""
    made = {"chance": played.chances[bid], "best_chance": best.chances[better]}
    if made["best_chance"] - made["chance"] >= TELLING:
        return "bid_too_high" if bid > better else "bid_too_low", made
    if bid < better:
        return "bid_pays_less", made
    short = {"chance": sum(played.chances[:bid]), "best_chance": sum(best.chances[:better])}
    if short["chance"] - short["best_chance"] >= TELLING:
        return "bid_falls_short" if better else "pass_is_safe", short
    return "bid_brings_less", {}
