"""What only the source says: the docstrings of fields and of type aliases, and the aliases' names."""

import ast
import inspect
import re
import sys
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin


def prose(docstring: str | None) -> str:
    """Each paragraph on one line, since some readers of Markdown keep a line break."""
    return re.sub(r"(?<!\n)\n(?!\n)", " ", inspect.cleandoc(docstring or ""))


@cache
def of_fields(struct: type) -> dict[str, str]:
    return {
        name: words
        for base in reversed(struct.__mro__)
        if base.__module__ not in ("builtins", "msgspec", "msgspec._core")
        for node in _statements(base.__module__)
        if isinstance(node, ast.ClassDef) and node.name == base.__name__
        for name, words in _annotated(node.body)
    }


@cache
def alias_of(members: frozenset[Any], used_in: str) -> tuple[str, str] | None:
    """The name and docstring of the `TypeAlias` for a `Literal` or a union with just these members.

    Of several, it is the one that the module `used_in` knows.
    """
    found = [
        (name, words)
        for module in sorted(
            {used_in, *(name for name in list(sys.modules) if name.startswith("raspisnoy_"))}
        )
        if (names := [name for name, kind in vars(sys.modules[module]).items() if _members(kind) == members])
        for name, words in _annotated(_statements(module))
        if name in names
    ]
    return max(found, key=lambda alias: alias[0] in vars(sys.modules[used_in]), default=None)


def _members(kind: Any) -> frozenset[Any] | None:
    if get_origin(kind) not in (Literal, Union, UnionType):
        return None
    return frozenset(value for member in get_args(kind) for value in _members(member) or [member])


@cache
def _statements(module: str) -> list[ast.stmt]:
    return ast.parse(inspect.getsource(sys.modules[module])).body


def _annotated(body: list[ast.stmt]) -> Iterator[tuple[str, str]]:
    for pair in pairwise([*body, None]):
        match pair:
            case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(text))):
                yield name, prose(text)
            case ast.AnnAssign(target=ast.Name(id=name)), _:
                yield name, ""
