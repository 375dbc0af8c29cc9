"""Is the log one unbroken chain? This knows nothing of the game."""

from collections.abc import Sequence

from raspisnoy_domain.log.chain import next_hash

from ..records import Garbled, Record, body_of
from .report import Fault, fault


def first_break(records: Sequence[Record]) -> Fault | None:
    previous = ""
    for seq, record in enumerate(records, 1):
        if isinstance(record, Garbled):
            return malformed(seq, record)
        if record.get("seq") != seq:
            return fault(seq, "wrong_seq", "wrong_seq", expected=seq)
        previous = next_hash(previous, body_of(record))
        if record.get("hash") != previous:
            return fault(seq, "broken_chain", "broken_chain")
    return None


def malformed(seq: int, cause: Garbled) -> Fault:
    return fault(seq, "malformed_event", "malformed", cause=cause.phrase)
