"""Strict decoding of what a user sent. A refusal says which field is wrong and what it should be."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

import msgspec
from msgspec import inspect

from raspisnoy_domain.refusals import Malformed
from raspisnoy_domain.table import PATTERNS_IN_WORDS

_Words = tuple[str, str]

_LONGEST_NAME = 100
_KINDS: dict[str, _Words] = {
    "int": ("a whole number", "целое число"),
    "float": ("a number", "число"),
    "str": ("a string", "строка"),
    "bool": ("true or false", "true или false"),
    "array": ("an array", "массив"),
    "object": ("an object", "объект"),
    "null": ("null", "null"),
}
_BOUNDS: dict[str, _Words] = {
    ">=": ("at least", "не меньше"),
    "<=": ("at most", "не больше"),
    ">": ("above", "больше"),
    "<": ("below", "меньше"),
}
_NO_NUL = ("text without U+0000", "текст без символа U+0000")
_FORMS: dict[str, _Words] = {
    **PATTERNS_IN_WORDS,
    "cursor": ("the `cursor` of an earlier page", "значение `cursor` с одной из прежних страниц"),
    "name": _NO_NUL,
    "reason": _NO_NUL,
}
"""For the fields that must match a regular expression, which would mean nothing to a player."""


def decode(text: bytes | str, shape: Any) -> Any:
    """Raises Malformed."""
    try:
        return _decoder(shape)(text)
    except msgspec.ValidationError as error:
        raise _misfit(error, shape) from None
    except (ValueError, msgspec.DecodeError) as error:
        raise _not_json(str(error)) from None
    except RecursionError:
        raise Malformed("the JSON is nested too deeply", "в JSON слишком глубокая вложенность") from None


def convert(value: object, shape: Any, *, strict: bool = True) -> Any:
    """Raises Malformed. Unless `strict`, a string may stand for a number, as in a query."""
    try:
        return msgspec.convert(value, shape, strict=strict)
    except msgspec.ValidationError as error:
        raise _misfit(error, shape) from None


@cache
def _decoder(shape: Any) -> Callable[[bytes | str], Any]:
    return msgspec.json.Decoder(shape).decode


def _not_json(message: str) -> Malformed:
    if message == "Input data was truncated":
        return Malformed("the JSON is empty or cut short", "JSON пуст или оборван")
    if place := re.fullmatch(r"JSON is malformed: .*\(byte (\d+)\)", message):
        return Malformed(f"this is not JSON: see byte {place[1]}", f"ошибка в JSON: см. байт {place[1]}")
    return Malformed("the JSON is not valid UTF-8", "JSON не в кодировке UTF-8")


def _misfit(error: msgspec.ValidationError, shape: Any) -> Malformed:
    """msgspec tells what is wrong, and where, only in its message."""
    placed = re.fullmatch(r"(.*) - at `\$\.?([a-z_0-9.\[\]]*)`", str(error), re.DOTALL)
    fault, path = placed.groups() if placed else (str(error), "")
    if isinstance(cause := error.__cause__, Malformed):
        return Malformed(cause.english, cause.russian, _within(path, cause.field or ""))
    if named := re.fullmatch(r"Object (contains unknown|missing required) field `(.*)`", fault, re.DOTALL):
        field = _within(path, named[2][:_LONGEST_NAME] + "…" * (len(named[2]) > _LONGEST_NAME))
        if named[1] == "missing required":
            return Malformed(f"`{field}` is missing", f"нет обязательного поля `{field}`", field)
        return Malformed(f"there is no field `{field}`", f"неизвестное поле `{field}`", field)
    english, russian = _expected(fault, path, shape)
    if not path:
        return Malformed(f"the JSON must be {english}", f"в JSON ожидается {russian}")
    return Malformed(f"`{path}` must be {english}", f"в поле `{path}` ожидается {russian}", path)


def _expected(fault: str, path: str, shape: Any) -> _Words:
    steps = re.findall(r"[a-z_]+|\[", path)
    if choices := dict.fromkeys(_choices(_described(shape), steps)):
        listed = ", ".join(msgspec.json.encode(choice).decode() for choice in choices)
        return f"one of {listed}", f"одно из значений {listed}"
    if found := re.fullmatch(r"Expected `([a-z| ]+)`(, got .*)?", fault):
        kinds = [_KINDS.get(kind, (kind, kind)) for kind in found[1].split(" | ")]
        return " or ".join(kind[0] for kind in kinds), " или ".join(kind[1] for kind in kinds)
    if found := re.fullmatch(r"Expected `(\w+)` (?:of length )?([<>]=?) (\S+?)(?:\.0)?", fault):
        english, russian = (f"{bound} {found[3]}" for bound in _BOUNDS[found[2]])
        if found[1] in ("str", "array"):
            kind = _KINDS[found[1]]
            return f"{kind[0]} of length {english}", f"{kind[1]} длиной {russian}"
        return english, f"число {russian}"
    if found := re.fullmatch(r"Expected `\w+` that's a multiple of (\S+)", fault):
        return f"a multiple of {found[1]}", f"число, кратное {found[1]}"
    if "matching regex" in fault and steps[-1] in _FORMS:
        return _FORMS[steps[-1]]
    if fault.endswith("out of range"):
        return "a smaller number", "число поменьше"
    return "something else", "другое значение"


@cache
def _described(shape: Any) -> inspect.Type:
    return inspect.type_info(shape)


def _choices(kind: inspect.Type, steps: list[str]) -> Iterator[object]:
    """The values that may stand at the end of these steps, if they are a closed set. `[` steps into an array."""
    match kind, steps:
        case inspect.Metadata(), _:
            yield from _choices(kind.type, steps)
        case inspect.UnionType(), _:
            for member in kind.types:
                yield from _choices(member, steps)
        case inspect.LiteralType(), []:
            yield from kind.values
        case inspect.CollectionType(), ["[", *rest]:
            yield from _choices(kind.item_type, rest)
        case inspect.StructType(), [name] if name == kind.tag_field:
            yield kind.tag
        case inspect.StructType(), [name, *rest]:
            for field in kind.fields:
                if field.encode_name == name:
                    yield from _choices(field.type, rest)


def _within(path: str, name: str) -> str:
    return f"{path}.{name}" if path and name else path or name
