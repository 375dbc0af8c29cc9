"""What an audit finds wrong."""

from typing import Literal, TypeAlias

from msgspec import Struct

from raspisnoy_domain.words.phrasebook import Phrase

from ...words import phrase

AuditCode: TypeAlias = Literal[
    "malformed_event", "wrong_seq", "broken_chain",
    "wrong_terms", "unexpected_event", "missing_event", "illegal_event", "illegal_move",
    "wrong_seed", "wrong_deal", "wrong_trick", "wrong_score", "wrong_result",
    "bad_signature", "wrong_seal", "wrong_signer", "rewritten",
    "wrong_score_line", "wrong_game_row", "wrong_event_row",
]  # fmt: skip
"""A kind of fault in a game's log."""


class AuditFinding(Struct, frozen=True):
    """Something that is wrong."""

    seq: int
    """The place in the log, from 1, of the first event that does not fit."""
    code: AuditCode
    """What kind of fault it is."""
    detail: str
    """What is wrong, and what should stand there."""


class Fault(Exception):
    """A finding before it is put into one language."""

    def __init__(self, seq: int, code: AuditCode, words: Phrase) -> None:
        super().__init__(seq, code, words)
        self.seq = seq
        self.code = code
        self.phrase = words

    def __str__(self) -> str:
        return self.phrase.in_language()


def fault(seq: int, code: AuditCode, words: str, **facts: object) -> Fault:
    return Fault(seq, code, phrase(f"audit.{words}", **facts))
