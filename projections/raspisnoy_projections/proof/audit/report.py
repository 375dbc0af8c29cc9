"""What an audit answers."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from msgspec import Struct

from raspisnoy_domain.state.game import Game, GameStatus
from raspisnoy_domain.words.phrasebook import Language, Phrase

from ...words import phrase
from .statement import Statement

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


class AuditReport(Struct, frozen=True, kw_only=True):
    """The verdict on a game's log."""

    ok: bool
    """Whether there are no findings."""
    findings: list[AuditFinding]
    """By `seq`. The rules are checked only up to the first event that breaks one."""
    game_id: str | None
    """Null if the first event is wrong."""
    status: GameStatus | None
    """The game's status after event `checked`; null if the first event is wrong."""
    practice: bool | None
    """A practice game claims no fair or secret deal. Null if the first event is wrong."""
    events: int
    """How many events the log has."""
    checked: int
    """How many of them, from the first, follow the rules."""
    rounds_checked: int
    """How many scored rounds lie among those."""
    key: str | None
    """The key that the export's seal names; null in an audit of the stored log."""
    signer_checked: bool | None
    """Whether that key was held against a given key or is a kept seal's; null for the stored log."""
    notes: list[str]
    """What this audit does not show, and what it has doubts about."""
    result: Statement | None = None
    """The result that the log gives, as far as it goes; null unless the log itself is sound."""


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


def report(
    faults: Iterable[Fault],
    game: Game | None,
    events: int,
    language: Language,
    *,
    notes: Iterable[Phrase] = (),
    key: str | None = None,
    signer_checked: bool | None = None,
    result: Statement | None = None,
) -> AuditReport:
    """`game` is the state after the last event that follows the rules."""
    findings = [AuditFinding(found.seq, found.code, found.phrase.in_language(language)) for found in faults]
    if game and game.terms.practice:
        notes = [*notes, phrase("audit.notes.practice")]
    if game and game.real_cards:
        notes = [*notes, phrase("audit.notes.real_cards")]
    return AuditReport(
        ok=not findings,
        findings=sorted(findings, key=lambda finding: finding.seq),
        game_id=game.terms.game_id if game else None,
        status=game.status if game else None,
        practice=game.terms.practice if game else None,
        events=events,
        checked=game.seq if game else 0,
        rounds_checked=game.rounds_scored if game else 0,
        key=key,
        signer_checked=signer_checked,
        notes=[note.in_language(language) for note in notes],
        result=result,
    )
