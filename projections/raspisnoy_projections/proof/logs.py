"""An export as a log for the library."""

from raspisnoy_domain.errors.refusals import Malformed
from raspisnoy_domain.log.events import Event

from ..words import phrase
from .audit import verify
from .export import Unreadable, read_export
from .records import event_of


def read_log(export: bytes) -> list[Event]:
    """The events of a sound export, ready for `fold`. Raises Malformed for any other file."""
    try:
        opened = read_export(export)
    except Unreadable as unreadable:
        raise Malformed(unreadable.phrase, "export") from None
    for finding in verify(opened).findings:
        raise Malformed(phrase("export.not_sound", seq=finding.seq, detail=finding.detail), "export")
    return [event_of(record) for record in opened.records]
