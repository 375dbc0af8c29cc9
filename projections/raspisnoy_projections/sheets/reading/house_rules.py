"""The house rules that a sheet carries in a cell: `Rules {"max_cards": 5}`."""

import re
from typing import Any

import msgspec

from raspisnoy_domain.errors.decoding import decode
from raspisnoy_domain.errors.refusals import Malformed
from raspisnoy_domain.rules.options import DEFAULT_RULES, Rules

from ..cells.grid import Grid, address
from ..cells.vocabulary import WORDS
from ..unreadable import UnreadableSheet

_NOTE = re.compile(rf"(?:{'|'.join(WORDS['rules'])}):?\s*(\{{.*)", re.IGNORECASE | re.DOTALL)


def unusual(rules: Rules, players: int) -> dict[str, Any]:
    """The options that differ from the defaults, as JSON has them."""
    ours, usual = (msgspec.to_builtins(each.for_table(players)) for each in (rules, DEFAULT_RULES))
    plain_row = {"times": 1, "multiplier": 1, "trump": None, "bonus": 0}.items()
    if rules.schedule:
        ours["schedule"] = [
            dict(item for item in row.items() if item not in plain_row) for row in ours["schedule"]
        ]
    return {option: value for option, value in ours.items() if value != usual[option]}


def carried_rules(grid: Grid, players: int | None = None) -> Rules | None:
    for row, cells in enumerate(grid):
        for column, text in enumerate(cells):
            if "{" in text and (note := _NOTE.fullmatch(text)):
                try:
                    return parse_rules(note[1], players)
                except Malformed as error:
                    raise UnreadableSheet("bad_rules", address(row, column), reason=error.phrase) from None
    return None


def parse_rules(text: str, players: int | None = None) -> Rules:
    """Raises Malformed, which names the option at fault."""
    rules: Rules = decode(text, Rules)
    return rules.for_table(players) if players else rules
