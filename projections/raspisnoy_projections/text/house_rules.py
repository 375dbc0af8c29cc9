"""House rules as a sheet or a transcript carries them."""

from typing import Any

import msgspec

from raspisnoy_domain.rules.options import DEFAULT_RULES, Rules

_PLAIN_ROW = {"times": 1, "multiplier": 1, "trump": None, "bonus": 0}


def unusual(rules: Rules, players: int) -> dict[str, Any]:
    """The options that differ from the defaults, as JSON has them."""
    ours, usual = (msgspec.to_builtins(each.for_table(players)) for each in (rules, DEFAULT_RULES))
    if rules.schedule:
        ours["schedule"] = [
            dict(item for item in row.items() if item not in _PLAIN_ROW.items()) for row in ours["schedule"]
        ]
    return {option: value for option, value in ours.items() if value != usual[option]}
