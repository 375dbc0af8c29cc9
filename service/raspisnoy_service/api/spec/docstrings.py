"""Descriptions, read from the source: Python keeps no docstring of a field."""

import ast
import inspect
import re
import sys
from functools import cache
from itertools import pairwise


def prose(docstring: str | None) -> str:
    """Each paragraph on one line, since some readers of Markdown keep a line break."""
    return re.sub(r"(?<!\n)\n(?!\n)", " ", inspect.cleandoc(docstring or ""))


def of_fields(struct: type) -> dict[str, str]:
    found: dict[str, str] = {}
    for base in reversed(struct.__mro__):
        if base.__module__.startswith("raspisnoy_"):
            found |= _of_module(base.__module__).get(base.__name__, {})
    return found


@cache
def _of_module(name: str) -> dict[str, dict[str, str]]:
    tree = ast.parse(inspect.getsource(sys.modules[name]))
    return {node.name: _of_class(node) for node in tree.body if isinstance(node, ast.ClassDef)}


def _of_class(node: ast.ClassDef) -> dict[str, str]:
    found = {}
    for pair in pairwise(node.body):
        match pair:
            case ast.AnnAssign(target=ast.Name(id=field)), ast.Expr(value=ast.Constant(value=str(text))):
                found[field] = prose(text)
    return found
