"""Why a transcript gives no game."""

from collections.abc import Iterator
from contextlib import contextmanager

from raspisnoy_domain.words.phrasebook import Phrase

from ..text.names import on_one_line
from ..words import phrase

UNREADABLE = "invalid_request"
_LONGEST_QUOTE = 40


class TranscriptFault(ValueError):
    """What is wrong with a transcript, at a `line` from 1.

    `code` is that of the rule which a move breaks, or `invalid_request` for any other fault.
    """

    def __init__(self, line: int, words: str, code: str = UNREADABLE, /, **facts: object) -> None:
        self.line = line
        self.code = code
        self.phrase = at_line(line, words, **facts)
        super().__init__(str(self.phrase))


class Misspelt(Exception):
    """A fault in a piece of text, which does not know its line."""

    def __init__(self, words: str, text: str = "", /, **facts: object) -> None:
        super().__init__(words)
        self.words = words
        self.facts = facts | {"text": text[:_LONGEST_QUOTE] + "…" * (len(text) > _LONGEST_QUOTE)}


@contextmanager
def in_line(line: int) -> Iterator[None]:
    try:
        yield
    except Misspelt as fault:
        raise TranscriptFault(line, fault.words, **fault.facts) from None


def at_line(line: int, words: str, **facts: object) -> Phrase:
    shown = {name: _quotable(fact) if isinstance(fact, str) else fact for name, fact in facts.items()}
    return phrase("referee.at_line", line=line, cause=phrase(f"referee.{words}", **shown))


def _quotable(text: str) -> str:
    return on_one_line(text).encode(errors="replace").decode()
