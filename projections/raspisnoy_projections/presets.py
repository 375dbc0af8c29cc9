"""Named sets of house rules, ready to send."""

from msgspec import Struct

from raspisnoy_domain.rules.options import DEFAULT_RULES, SPECIALS, Rules, ScheduleRow
from raspisnoy_domain.rules.prices import Prices, TrickPrices
from raspisnoy_domain.rules.schedule import schedule
from raspisnoy_domain.words.phrasebook import Language

from .words import phrase

_SHORT_HAND = 4


class Preset(Struct, frozen=True):
    """A set of house rules that many tables play."""

    id: str
    """A stable name, such as `classic`."""
    name: str
    """Its name in the caller's language."""
    description: str
    """One sentence on it."""
    rounds: int
    """How many rounds it has at this table."""
    rules: Rules
    """Ready to send as a new game's `rules`."""


def presets(players: int, language: Language = "en") -> list[Preset]:
    """The classic game comes first. Raises Malformed for a table that cannot be."""
    full = DEFAULT_RULES.for_table(players).full_hand(players)
    up = [ScheduleRow("simple", cards) for cards in range(1, full + 1)]
    named = {
        "classic": DEFAULT_RULES,
        "short": Rules(max_cards=_SHORT_HAND, specials=()),
        "doubled": Rules(special_multiplier=2, clean_misere_bonus=100),
        "plain": Rules(special_multiplier=1, prices=Prices(golden=TrickPrices(trick=20))),
        "up_only": Rules(schedule=(*up, *(ScheduleRow(kind, full) for kind in SPECIALS))),
        "diamonds": Rules(trump="D"),
    }
    return [
        Preset(
            name,
            phrase(f"presets.{name}.name").in_language(language),
            phrase(f"presets.{name}.description", full=rules.full_hand(players)).in_language(language),
            len(schedule(players, rules)),
            rules,
        )
        for name, rules in named.items()
    ]
