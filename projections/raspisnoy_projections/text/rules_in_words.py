"""A table's house rules as sentences, for a file that people read."""

from collections.abc import Iterator
from typing import Any

from raspisnoy_domain.rules.options import Rules
from raspisnoy_domain.words.phrasebook import Phrase

from ..words import phrase
from .house_rules import unusual


def rules_in_words(rules: Rules, players: int) -> Iterator[Phrase]:
    """One for each option that is not the default, and for each kind of round with prices of its own."""
    for option, value in unusual(rules, players).items():
        if option == "prices":
            for kind, prices in value.items():
                figures = [phrase(f"sheet.figures.{name}", price=price) for name, price in prices.items()]
                yield phrase("sheet.prices", kind=phrase(f"sheet.kinds.{kind}"), figures=figures)
        else:
            yield phrase("rule_words.rule", rule=_rule(option, value))


def _rule(option: str, value: Any) -> Phrase:
    if option == "schedule":
        return phrase("rule_words.schedule", rounds=sum(row.get("times", 1) for row in value))
    if isinstance(value, list | tuple) and value:
        topic = "sheet.kinds" if option == "specials" else "rule_words.calls"
        return phrase(f"rule_words.{option}.some", value=[phrase(f"{topic}.{each}") for each in value])
    if type(value) in (int, float):
        return phrase(f"rule_words.{option}.some", value=value)
    return phrase(f"rule_words.{option}.{str(None if value in ([], ()) else value).lower()}")
