"""What to call each seat in a sentence or a download."""

import unicodedata
from collections.abc import Sequence

from raspisnoy_domain.words.phrasebook import Language

from ..words import phrase


def seat_names(names: Sequence[str | None], bots: Sequence[object], language: Language) -> list[str]:
    """As the page has them: "Bot 2" or "Player 3" for a seat without a name, and equal names told apart."""
    called = []
    for seat, bot in enumerate(bots):
        name = names[seat] if seat < len(names) else None
        key = ("repeated" if names.count(name) > 1 else "own") if name else "bot" if bot else "player"
        called.append(phrase(f"names.{key}", name=name, number=seat + 1).in_language(language))
    return called


def on_one_line(text: str) -> str:
    """A person's words without whatever would break, or turn around, the sentence that quotes them."""
    kept = (" " if unicodedata.category(char) in ("Cc", "Zl", "Zp") else char for char in text)
    return "".join(char for char in kept if unicodedata.bidirectional(char) not in _REORDERING)


_REORDERING = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")
