"""Strict decoding of what a user sent. A refusal says which field is wrong and what it should be."""

import re
from collections.abc import Callable, Iterator
from functools import cache, reduce
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from ..words import phrase
from ..words.phrasebook import Phrase
from .refusals import Malformed, joined

T = TypeVar("T")

_LONGEST_NAME = 100
_BOUNDS = {">=": "at_least", "<=": "at_most", ">": "above", "<": "below"}


def decode(text: bytes | str, shape: Any) -> Any:
    """Raises Malformed."""
    try:
        return _decoder(shape)(text)
    except msgspec.ValidationError as error:
        raise _misfit(error, shape) from None
    except (ValueError, msgspec.DecodeError) as error:
        raise _not_json(str(error)) from None
    except RecursionError:
        raise Malformed(phrase("decoding.too_deep")) from None


def convert(value: object, shape: Any, *, strict: bool = True) -> Any:
    """Raises Malformed. Unless `strict`, a string may stand for a number, as in a query."""
    try:
        return msgspec.convert(value, shape, strict=strict)
    except msgspec.ValidationError as error:
        raise _misfit(error, shape) from None


def checked(value: T, shape: Any, field: str = "") -> T:
    """A value that a program built, held to its shape: a struct checks its fields only when it is decoded."""
    try:
        plain = msgspec.to_builtins(value)
        fitting: T = _decoder(shape)(msgspec.json.encode(plain))
    except msgspec.ValidationError as error:
        raise _misfit(error, shape, field) from None
    except (TypeError, ValueError, OverflowError, RecursionError):
        raise Malformed(
            phrase("decoding.foreign", what=field or type(value).__name__), field or None
        ) from None
    return fitting


def not_in_form(field: str) -> Malformed:
    return Malformed(
        phrase("decoding.field_must_be", field=field, expected=phrase(f"decoding.forms.{field}")), field
    )


@cache
def _decoder(shape: Any) -> Callable[[bytes | str], Any]:
    return msgspec.json.Decoder(shape).decode


def _not_json(message: str) -> Malformed:
    if message == "Input data was truncated":
        return Malformed(phrase("decoding.cut_short"))
    if place := re.fullmatch(r"JSON is malformed: .*\(byte (\d+)\)", message):
        return Malformed(phrase("decoding.not_json", byte=place[1]))
    return Malformed(phrase("decoding.not_utf8"))


def _misfit(error: msgspec.ValidationError, shape: Any, outer: str = "") -> Malformed:
    """msgspec tells what is wrong, and where, only in its message. `outer` is the path of the whole value."""
    placed = re.fullmatch(r"(.*) - at `\$\.?([a-z_0-9.\[\]]*)`", str(error), re.DOTALL)
    fault, inner = placed.groups() if placed else (str(error), "")
    path = joined(outer, inner)
    if isinstance(cause := error.__cause__, Malformed):
        return cause.within(path)
    if named := re.fullmatch(r"Object (contains unknown|missing required) field `(.*)`", fault, re.DOTALL):
        field = ".".join(
            filter(None, (path, named[2][:_LONGEST_NAME] + "…" * (len(named[2]) > _LONGEST_NAME)))
        )
        return Malformed(
            phrase(f"decoding.{'missing' if 'missing' in named[1] else 'unknown'}", field=field), field
        )
    expected = _expected(fault, inner, shape)
    if not path:
        return Malformed(phrase("decoding.json_must_be", expected=expected))
    return Malformed(phrase("decoding.field_must_be", field=path, expected=expected), path)


def _expected(fault: str, path: str, shape: Any) -> Phrase:
    steps = re.findall(r"[a-z_]+|\[", path)
    if choices := dict.fromkeys(_choices(_described(shape), steps)):
        return phrase("decoding.one_of", choices=[msgspec.json.encode(choice).decode() for choice in choices])
    if found := re.fullmatch(r"Expected `([a-z| ]+)`(, got .*)?", fault):
        kinds = [
            phrase(f"decoding.kinds.{kind}")
            for kind in found[1].split(" | ")
            if f"decoding.kinds.{kind}" in phrase
        ]
        if kinds:
            return reduce(lambda one, other: phrase("decoding.either", one=one, other=other), kinds)
    if found := re.fullmatch(r"Expected `(\w+)` (?:of length )?([<>]=?) (\S+?)(?:\.0)?", fault):
        bound = phrase(f"decoding.bounds.{_BOUNDS[found[2]]}", bound=found[3])
        if found[1] in ("str", "array"):
            return phrase("decoding.of_length", kind=phrase(f"decoding.kinds.{found[1]}"), bound=bound)
        return phrase("decoding.number", bound=bound)
    if found := re.fullmatch(r"Expected `\w+` that's a multiple of (\S+)", fault):
        return phrase("decoding.multiple_of", step=found[1])
    # A regular expression would mean nothing to a player, so such a field has its form in words.
    if "matching regex" in fault and steps and f"decoding.forms.{steps[-1]}" in phrase:
        return phrase(f"decoding.forms.{steps[-1]}")
    return phrase("decoding.smaller" if fault.endswith("out of range") else "decoding.something_else")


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
