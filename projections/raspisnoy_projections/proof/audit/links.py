"""Is the log one unbroken chain? This knows nothing of the game."""

from collections.abc import Sequence

from raspisnoy_domain.log.chain import next_hash

from ..records import Garbled, Record, body_of
from .findings import Fault, fault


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


def hash_at(records: Sequence[Record], seq: int) -> object:
    """What that event gives as its hash; None if there is no such event."""
    if not 1 <= seq <= len(records) or isinstance(record := records[seq - 1], Garbled):
        return None
    return record.get("hash")
