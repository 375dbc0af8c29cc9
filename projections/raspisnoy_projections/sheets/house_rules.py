"""House rules as a sheet carries them: one cell, `Rules {"max_cards": 5}`."""

import json

import msgspec

from raspisnoy_domain.refusals import Language
from raspisnoy_domain.rules import DEFAULT_RULES, Rules

from .words import RULES, word


def rules_note(rules: Rules, players: int, language: Language) -> str | None:
    """The options that differ from the defaults; None if none does."""
    ours, usual = (msgspec.structs.asdict(each.for_table(players)) for each in (rules, DEFAULT_RULES))
    changed = {option: value for option, value in ours.items() if value != usual[option]}
    return f"{word(RULES, language)} {json.dumps(changed)}" if changed else None
