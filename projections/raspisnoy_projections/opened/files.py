"""Telling an export from a transcript, and reading either into a log."""

import json
from collections.abc import Sequence

from msgspec import Struct

from raspisnoy_domain.log import chain
from raspisnoy_domain.log.events import Event
from raspisnoy_domain.words.phrasebook import Language

from ..proof.audit import AuditFinding, verify
from ..proof.audit.play import play_through
from ..proof.export import MAX_BYTES, Export, read_export
from ..replay.enclosure import enclosed_export, is_page
from ..transcript import Difference, TranscriptFault, read_transcript

_NO_TIME = "1970-01-01T00:00:00.000Z"


class OpenedGame(Struct, frozen=True):
    log: list[Event]
    """As far as it follows the rules. Empty if even its first event does not."""
    names: Sequence[str | None]
    differences: Sequence[Difference] = ()
    export: Export | None = None
    """None for a transcript."""
    export_bytes: bytes | None = None
    """The export as it was written, without any page around it."""

    def findings(self, language: Language) -> list[AuditFinding]:
        """What the audit finds wrong with an export. A transcript that breaks a rule is not opened at all."""
        return verify(self.export, language=language).findings if self.export else []


def open_game(data: bytes, language: Language = "en", at: str = _NO_TIME) -> OpenedGame:
    """Raises `Unreadable` for an export, and `TranscriptFault`. A transcript has no times, so its events are `at`."""
    encoding = json.detect_encoding(data)
    if is_page(data) or data.decode(encoding, "replace").lstrip().startswith("{"):
        return _exported(data)
    try:
        game = read_transcript(data.decode(encoding), language)
    except UnicodeDecodeError as error:
        line = 1 + error.object[: error.start].decode(encoding, "replace").count("\n")
        raise TranscriptFault(line, "not_utf8") from None
    return OpenedGame([link.event for link in chain.link(game.log, 0, "", at)], game.names, game.differences)


def _exported(data: bytes) -> OpenedGame:
    export = read_export(data)
    played = play_through(export.records)
    players = played.game.players if played.game else 0
    names = [*export.seal.names, *[None] * players][:players]  # a forged seal may have too few
    own = enclosed_export(data, MAX_BYTES) if is_page(data) else data
    return OpenedGame(played.log, names, export=export, export_bytes=own)
