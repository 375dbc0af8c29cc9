"""JSON that nobody has vouched for: a line of an export, or a stored row.

A hash is taken over a record, not over the event decoded from it, so that nothing in a line escapes it.
"""

import json
import re
from datetime import datetime
from typing import Any, TypeAlias

import msgspec
from msgspec import Struct

from raspisnoy_domain.chain import canonical
from raspisnoy_domain.events import Event, GameCreated
from raspisnoy_domain.points import tidy
from raspisnoy_domain.refusals import Language, in_language
from raspisnoy_domain.rules import Rules

MAX_DEPTH = 8
MAX_NUMBER = 2**53 - 1
"""Beyond this, readers in different languages would not agree on a number's value."""

_FIELD = r"[a-z_]{1,32}"
_TIME = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}(\.[0-9]{1,9})?Z")


class Words(Struct, frozen=True):
    """A text in both languages."""

    english: str
    russian: str

    def in_language(self, language: Language) -> str:
        return in_language(language, self.english, self.russian)


class Garbled(Exception):
    """Why a record is not what it should be. It quotes no value, since that might be a secret."""

    def __init__(self, english: str, russian: str) -> None:
        super().__init__(english)
        self.words = Words(english, russian)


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
        return Garbled("it is not a JSON object", "это не объект JSON"), end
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
    return Garbled("it is not JSON", "это не JSON")


def body_of(fields: Fields) -> bytes:
    """The bytes that an event's hash covers."""
    return canonical({name: value for name, value in fields.items() if name != "hash"})


def event_of(record: Record) -> Event:
    """The event, if the record has exactly the fields of one. Raises Garbled."""
    if isinstance(record, Garbled):
        raise record
    try:
        event = _decode_event(canonical(record))  # `msgspec.convert` would study the union anew each time
    except msgspec.ValidationError as error:
        raise invalid(error) from None
    # Decoding fills in defaults, but a log spells everything out.
    for name in ("seq", "at", "hash"):
        if name not in record:
            raise _missing(name)
    for name in Rules.__struct_fields__ if isinstance(event, GameCreated) else ():
        if name not in record["rules"]:
            raise _missing(f"rules.{name}")
    if not _is_time(event.at):
        raise Garbled(
            "`at` should be a time in UTC such as 2026-01-02T03:04:05.678Z",
            "в `at` должно быть время по UTC вида 2026-01-02T03:04:05.678Z",
        )
    return event


def _is_time(text: str) -> bool:
    try:
        return bool(_TIME.fullmatch(text) and datetime.fromisoformat(text))
    except ValueError:
        return False


def invalid(error: msgspec.ValidationError) -> Garbled:
    message = str(error)
    if found := re.match(rf"Object missing required field `({_FIELD})`", message):
        return _missing(found[1])
    if message.startswith("Object contains unknown field"):
        found = re.match(rf"Object contains unknown field `({_FIELD})`", message)
        name = f" `{found[1]}`" if found else ""
        return Garbled(f"it has an unknown field{name}", f"есть лишнее поле{name}")
    found = re.search(r" - at `\$\.([a-z_.\[\]0-9]+)`$", message)
    return _impossible(found[1] if found else "type")


def _missing(path: str) -> Garbled:
    return Garbled(f"`{path}` is missing", f"нет поля `{path}`")


def _impossible(path: str) -> Garbled:
    return Garbled(f"`{path}` has a value that it cannot have", f"в поле `{path}` невозможное значение")


def _plain(value: Any, depth: int) -> Any:
    if isinstance(value, str):
        return _text(value)
    if isinstance(value, float):
        if not abs(value) <= MAX_NUMBER or value * 2 % 1:
            raise Garbled(
                "it has a number that is too large, or neither whole nor a half",
                "есть число, которое слишком велико или не кратно половине",
            )
        return tidy(value)
    if not isinstance(value, list):
        return value
    if depth == 0:
        raise Garbled("it is nested too deeply", "слишком глубокая вложенность")
    if not isinstance(value, _Pairs):
        return [_plain(item, depth - 1) for item in value]
    fields = {_text(name): _plain(item, depth - 1) for name, item in value}
    if len(fields) < len(value):
        raise Garbled("it gives one field twice", "одно поле указано дважды")
    return fields


def _text(text: str) -> str:
    if not text.isascii():
        try:
            text.encode()
        except UnicodeEncodeError:
            raise Garbled("it has text that is not Unicode", "есть текст не в Юникоде") from None
    return text
