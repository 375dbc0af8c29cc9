"""The export: JSON Lines of the unblanked events, then one seal."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import takewhile

import msgspec
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from msgspec import Struct
from msgspec.structs import replace

from raspisnoy_domain.log.chain import canonical, with_hash
from raspisnoy_domain.log.events import Event, type_of
from raspisnoy_domain.log.formats import FORMAT
from raspisnoy_domain.state.evolution import fold

from ..replay.enclosure import enclosed_export, is_page
from ..view.feed import one_line
from ..words import phrase
from .records import Fields, Garbled, Record, invalid, scan
from .seal import Seal, is_signed, sign

MAX_BYTES = 16 * 2**20
"""More than the longest export that the limits on a game allow."""

ENDINGS = ("game_finished", "game_abandoned")
_SEATING = ("game_created", "seat_taken", "seat_kept", "seat_opened", "seat_renamed", "seat_control_changed")
_BLANK = re.compile(r"[\s\ufeff\x1a]*")  # with the marks that Windows leaves at a file's start and end


class Export(Struct, frozen=True):
    """A file that has the outline of an export. Whether it is sound is for the audit to say."""

    records: list[Record]
    seal: Seal
    from_page: bool = False
    """Whether it was read from a game saved as an HTML page."""


class Unreadable(Exception):
    """A file that is not a whole export or seal."""

    def __init__(self, line: int, words: str, **facts: object) -> None:
        self.line = line
        self.phrase = phrase("export.at_line", line=line, cause=phrase(f"export.{words}", **facts))
        super().__init__(str(self.phrase))


def disclosed(types: Sequence[str], over: bool) -> int:
    """How many events hold no secret: of a running game, those before the round in play.

    It looks for where secrets end, not for where they start, so that a damaged row discloses less.
    """
    if over and any(ending in types for ending in ENDINGS):
        return len(types)
    seating = sum(1 for _ in takewhile(_SEATING.__contains__, types))
    return max((seq for seq, type in enumerate(types, 1) if type == "round_scored"), default=seating)


def export(log: Sequence[Event], names: Sequence[str | None], key: Ed25519PrivateKey) -> bytes:
    """The export of a log that `chain.link` has numbered and hashed."""
    game = fold(log)
    events = log[: disclosed([type_of(event) for event in log], game.over)]
    seal = sign(key, game.terms.game_id, events[-1].seq, events[-1].hash, names)
    return lines(((canonical(replace(event, hash="")), event.hash) for event in events), seal)


def lines(links: Iterable[tuple[bytes, str]], seal: Seal) -> bytes:
    """`links` are the bytes that were hashed, each with its hash."""
    records = [*(with_hash(*link) for link in links), msgspec.json.encode(seal)]
    return b"".join(one_line(record) + b"\n" for record in records)


def read_export(data: bytes) -> Export:
    """Raises Unreadable. How the JSON is spelled, spaced and encoded makes no difference."""
    records: list[Record] = []
    seal, line = None, 1
    for line, record in _records(data):
        if seal:
            raise Unreadable(line, "more_after_seal")
        if not records:
            _check_start(line, record)
        if _type(record) == "seal":
            seal = _seal(line, record)
        else:
            records.append(record)
    if seal is None:
        if isinstance(last := records[-1], Garbled):
            raise _not_a_seal(line, last)
        raise Unreadable(line, "no_seal")
    return Export(records, seal, is_page(data))


def read_seals(data: bytes) -> list[Seal]:
    """Kept seals, one a line, or the one that ends an earlier export. Raises Unreadable."""
    *earlier, last = _records(data)
    return [_signed_seal(*found) for found in (*(each for each in earlier if _type(each[1]) == "seal"), last)]


def read_kept(data: bytes) -> Sequence[Seal | Export]:
    """As `read_seals`, but an earlier export comes whole, so that it can show where two logs part."""
    seals = read_seals(data)
    with suppress(Unreadable):
        return [read_export(data)]
    return seals


def _signed_seal(line: int, record: Record) -> Seal:
    seal = _seal(line, record)
    if not is_signed(seal):
        raise Unreadable(line, "bad_signature")
    return seal


def _check_start(line: int, record: Record) -> None:
    if _type(record) == "seal":
        raise Unreadable(line, "seal_alone")
    if isinstance(record, Garbled):
        raise Unreadable(line, "not_an_export", cause=record.phrase)
    if "status" in record and "code" in record:
        raise Unreadable(line, "error_reply")
    if _type(record) != "game_created" and not {"type", "seq", "hash"} <= record.keys():
        raise Unreadable(line, "wrong_start")
    if type(version := record.get("format")) is int and version > FORMAT:
        raise Unreadable(line, "newer_format", format=version, known=FORMAT)


def _seal(line: int, record: Record) -> Seal:
    if isinstance(record, Garbled):
        raise _not_a_seal(line, record)
    if _type(record) != "seal":
        raise _not_a_seal(line, Garbled("not_a_seal"))
    try:
        return msgspec.convert(record, Seal)
    except msgspec.ValidationError as error:
        raise _not_a_seal(line, invalid(error)) from None


def _not_a_seal(line: int, cause: Garbled) -> Unreadable:
    return Unreadable(line, "not_a_seal", cause=cause.phrase)


def _type(record: Fields | Garbled) -> object:
    return None if isinstance(record, Garbled) else record.get("type")


def _records(data: bytes) -> Iterator[tuple[int, Record]]:
    """At least one record, each with the line on which it starts."""
    text = _text(_unwrapped(data))
    start = _skip_blank(text, 0)
    if start == len(text):
        raise Unreadable(1, "empty")
    line = 1 + text.count("\n", 0, start)
    while start < len(text):
        try:
            record, end = scan(text, start)
        except ValueError:
            raise _not_json(line, text[start:]) from None
        yield line, record
        end = _skip_blank(text, end)
        line, start = line + text.count("\n", start, end), end


def _unwrapped(data: bytes) -> bytes:
    """The export inside a saved page. Any other file stays as it is."""
    if not is_page(data) or len(data) > MAX_BYTES:
        return data
    if (enclosed := enclosed_export(data, MAX_BYTES)) is None:
        raise Unreadable(1, "page_without_export")
    return enclosed


def _not_json(line: int, rest: str) -> Unreadable:
    if not rest.startswith("{"):
        return Unreadable(line, "not_json")
    if "\n" not in rest.strip() and not rest.rstrip().endswith("}"):
        return Unreadable(line, "cut_short")
    return Unreadable(line, "damaged")


def _text(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        size = MAX_BYTES // 2**20
        raise Unreadable(1, "too_large", size=size)
    encoding = json.detect_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = 1 + error.object[: error.start].decode(encoding, "replace").count("\n")
        if error.end == len(error.object) and line > 1:
            raise _not_json(line, "{") from None
        raise Unreadable(line, "not_utf8") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _skip_blank(text: str, start: int) -> int:
    blank = _BLANK.match(text, start)
    return blank.end() if blank else start
