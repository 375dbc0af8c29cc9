"""JSON that nobody has vouched for: a line of an export, or a stored row.

A hash is taken over a record, not over the event decoded from it, so that nothing in a line escapes it.
"""

import json
import re
from datetime import datetime
from typing import Any, TypeAlias

import msgspec

from raspisnoy_domain.errors.refusals import joined
from raspisnoy_domain.log.chain import canonical
from raspisnoy_domain.log.events import ENVELOPE, Event, GameCreated, type_of
from raspisnoy_domain.log.formats import FORMATS, may_lack
from raspisnoy_domain.rules.halves import tidy

from ..words import phrase

MAX_DEPTH = 8
MAX_NUMBER = 2**53 - 1
"""Beyond this, readers in different languages would not agree on a number's value."""

_FIELD = r"[a-z_]{1,32}"
_TIME = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}(\.[0-9]{1,9})?Z")


class Garbled(Exception):
    """Why a record is not what it should be. It quotes no value, since that might be a secret."""

    def __init__(self, words: str, field: str | None = None) -> None:
        super().__init__(words, field)
        self.phrase = phrase(f"records.{words}", field=field)


Fields: TypeAlias = dict[str, Any]
Record: TypeAlias = Fields | Garbled


class _Pairs(list[tuple[str, Any]]):
    """An object as it was written, with any repeated key."""


# Every number is read as a double, as RFC 8785 has it: 20, 20.0 and 2e1 are one value.
_decoder = json.JSONDecoder(object_pairs_hook=_Pairs, parse_int=float)
_decode_event = msgspec.json.Decoder[Event](Event).decode


def scan(text: str, start: int) -> tuple[Record, int]:
    """The record that starts here, and where it ends. Raises ValueError if that is not JSON at all."""
    try:
        value, end = _decoder.raw_decode(text, start)
    except RecursionError:
        raise ValueError("nested too deeply") from None
    if not isinstance(value, _Pairs):
        return Garbled("not_an_object"), end
    try:
        return _plain(value, MAX_DEPTH), end
    except Garbled as garbled:
        return garbled, end


def parse(body: bytes) -> Record:
    """The record that these bytes hold, whatever they are."""
    try:
        text = body.decode().strip(" \t\r\n")
        record, end = scan(text, 0)
        if end == len(text):
            return record
    except ValueError:
        pass
    return Garbled("not_json")


def body_of(fields: Fields) -> bytes:
    """The bytes that an event's hash covers."""
    return canonical({name: value for name, value in fields.items() if name != "hash"})


def event_of(record: Record) -> Event:
    """The event, if the record is exactly what a log holds for one. Raises Garbled."""
    if isinstance(record, Garbled):
        raise record
    written = canonical(record)
    try:
        event = _decode_event(written)  # `msgspec.convert` would study the union anew each time
    except msgspec.ValidationError as error:
        raise invalid(error) from None
    if isinstance(event, GameCreated) and event.format not in FORMATS:
        return event  # nothing says what its fields should be
    # Decoding fills in defaults and tidies values, but a log has one spelling of each event.
    if canonical(event) != written or len(record.keys() & ENVELOPE) < len(ENVELOPE):
        _compare(
            record,
            msgspec.json.decode(msgspec.json.encode(event)) | {name: record.get(name) for name in ENVELOPE},
            may_lack(event.format, type_of(event)) if isinstance(event, GameCreated) else [],
        )
    for name in ("at", "deadline"):
        if name in record and not _is_time(record[name]):
            raise Garbled("not_a_time", name)
    return event


def _compare(found: Any, right: Any, lacking: list[str], path: str = "") -> None:
    if isinstance(found, dict) and isinstance(right, dict):
        for name in right | found:
            if name not in found and joined(path, name) in lacking:
                continue
            if name not in found or name not in right:
                raise Garbled("missing" if name in right else "unknown", joined(path, name))
            _compare(found[name], right[name], lacking, joined(path, name))
    elif found != right:
        raise Garbled("impossible", path)


def _is_time(text: str) -> bool:
    try:
        return bool(_TIME.fullmatch(text) and datetime.fromisoformat(text))
    except ValueError:
        return False


def invalid(error: msgspec.ValidationError) -> Garbled:
    message = str(error)
    if found := re.match(rf"Object missing required field `({_FIELD})`", message):
        return Garbled("missing", found[1])
    if message.startswith("Object contains unknown field"):
        found = re.match(rf"Object contains unknown field `({_FIELD})`", message)
        return Garbled("unknown", found[1]) if found else Garbled("unknown_unnamed")
    found = re.search(r" - at `\$\.([a-z_.\[\]0-9]+)`$", message)
    return Garbled("impossible", found[1] if found else "type")


def _plain(value: Any, depth: int) -> Any:
    if isinstance(value, str):
        return _text(value)
    if isinstance(value, float):
        if not abs(value) <= MAX_NUMBER or value * 2 % 1:
            raise Garbled("bad_number")
        return tidy(value)
    if not isinstance(value, list):
        return value
    if depth == 0:
        raise Garbled("too_deep")
    if not isinstance(value, _Pairs):
        return [_plain(item, depth - 1) for item in value]
    fields = {_text(name): _plain(item, depth - 1) for name, item in value}
    if len(fields) < len(value):
        raise Garbled("repeated_field")
    return fields


def _text(text: str) -> str:
    if not text.isascii():
        try:
            text.encode()
        except UnicodeEncodeError:
            raise Garbled("not_unicode") from None
    return text
