"""The house rules that a sheet carries in a cell, `Rules {"max_cards": 5}`, and those it may follow."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import permutations

import msgspec

from raspisnoy_domain.decoding import decode
from raspisnoy_domain.points import Points
from raspisnoy_domain.refusals import Language, Malformed
from raspisnoy_domain.rules import (
    DEFAULT_RULES,
    MAX_MISERE_BONUS,
    MAX_PASS_LIMIT,
    SPECIALS,
    Rules,
)

from ..claims import SCORING_OPTIONS
from .grid import Grid, address
from .report import HouseRuleChange, OptionValue
from .unreadable import UnreadableSheet
from .words import RULES, plain, word

_NOTE = re.compile(rf"(?:{'|'.join(map(plain, RULES))}):? ?(\{{.*)")


def rules_notes(rules: Rules, players: int, language: Language) -> list[str]:
    """A note of the options that differ from the defaults, if any does."""
    ours, usual = (msgspec.structs.asdict(each.for_table(players)) for each in (rules, DEFAULT_RULES))
    changed = {option: value for option, value in ours.items() if value != usual[option]}
    return [f"{word(RULES, language)} {json.dumps(changed)}"] if changed else []


def carried_rules(grid: Grid, players: int) -> Rules:
    """The rules that the sheet names; the defaults if it names none."""
    for row, cells in enumerate(grid):
        for column, text in enumerate(cells):
            if "{" in text and (note := _NOTE.fullmatch(plain(text))):
                try:
                    return parse_rules(note[1], players)
                except Malformed as error:
                    raise UnreadableSheet("bad_rules", address(row, column), reason=error) from None
    return DEFAULT_RULES.for_table(players)


def parse_rules(text: str, players: int | None = None) -> Rules:
    """Raises Malformed, which names the option at fault."""
    rules: Rules = decode(text, Rules)
    return rules.for_table(players) if players else rules


def changes(rules: Rules, players: int, bonuses: Iterable[Points]) -> Iterator[tuple[HouseRuleChange, Rules]]:
    """Every change of one option that could show on a sheet. Of the misere bonuses, only those given."""
    options: dict[str, Iterable[OptionValue]] = {
        "max_cards": range(1, DEFAULT_RULES.full_hand(players) + 1),
        "specials": [order for size in range(len(SPECIALS) + 1) for order in permutations(SPECIALS, size)],
        # Above the full hand, every value means the same as null.
        "dealer_restriction_from": [*range(1, rules.full_hand(players) + 1), None],
        "max_passes_in_a_row": [*range(1, MAX_PASS_LIMIT + 1), None],
        **SCORING_OPTIONS,
        "clean_misere_bonus": sorted({int(each) for each in bonuses if each in range(MAX_MISERE_BONUS + 1)}),
    }
    for option, values in options.items():
        for value in values:
            if value != getattr(rules, option):
                yield HouseRuleChange(option, value), msgspec.structs.replace(rules, **{option: value})
