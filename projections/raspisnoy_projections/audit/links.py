"""Is the log one unbroken chain? This knows nothing of the game."""

from collections.abc import Sequence

from raspisnoy_domain.chain import next_hash

from ..records import Garbled, Record, body_of
from .report import Fault


def first_break(records: Sequence[Record]) -> Fault | None:
    previous = ""
    for seq, record in enumerate(records, 1):
        if isinstance(record, Garbled):
            return malformed(seq, record)
        if record.get("seq") != seq:
            return Fault(
                seq,
                "wrong_seq",
                f"Event {seq} should stand here: events were dropped, added or moved.",
                f"Здесь должно стоять событие № {seq}: события удалены, добавлены или переставлены.",
            )
        previous = next_hash(previous, body_of(record))
        if record.get("hash") != previous:
            return Fault(
                seq,
                "broken_chain",
                "The event does not give its `hash`: one of the two was changed after it was written.",
                "Событие не даёт своего хеша (`hash`): одно из двух изменено после записи.",
            )
    return None


def malformed(seq: int, cause: Garbled) -> Fault:
    return Fault(
        seq,
        "malformed_event",
        f"This is not an event: {cause.words.english}.",
        f"Это не событие: {cause.words.russian}.",
    )
