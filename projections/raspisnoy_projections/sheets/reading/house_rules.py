"""The house rules that a sheet carries in a cell: `Rules {"max_cards": 5}`."""

import re

from raspisnoy_domain.errors.decoding import decode
from raspisnoy_domain.errors.refusals import Malformed
from raspisnoy_domain.rules.options import Rules

from ..cells.grid import Grid, address
from ..cells.vocabulary import WORDS
from ..unreadable import UnreadableSheet

_NOTE = re.compile(rf"(?:{'|'.join(WORDS['rules'])}):?\s*(\{{.*)", re.IGNORECASE | re.DOTALL)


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
