"""Sums that were saved without their values, as a script or an export leaves them."""

import ast
import operator
import re
from contextlib import suppress
from itertools import product

from ..unreadable import UnreadableSheet
from .figures import as_text, is_figure, number
from .grid import MAX_COLUMNS, Grid, letters
from .vocabulary import WORDS

_MAX_FORMULAS = 1000
_MAX_SUMMED = 50_000
_COLUMNS = [letters(column) for column in range(MAX_COLUMNS)]
_SUM = re.compile("|".join({"sum", *WORDS["sum_function"]}).upper())
_RANGE = re.compile(r"([A-Z]{1,2})([0-9]{1,3})(?::([A-Z]{1,2})([0-9]{1,3}))?")
_OPERATORS = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv}


def work_out(grid: Grid) -> None:
    """Replace each formula of arithmetic and SUM by its value. Any other stays, to be refused if needed."""
    left = {(row, at) for row, cells in enumerate(grid) for at, text in enumerate(cells) if text[:1] == "="}
    left, summed = set(sorted(left)[:_MAX_FORMULAS]), 0

    def value(row: int, column: int, *, in_sum: bool = False) -> float:
        if (row, column) in left:
            left.remove((row, column))  # so a circle meets a formula, which is no number
            source = _SUM.sub("", re.sub(r"[$ ]", "", grid[row][column][1:].upper()).replace(";", ","))
            grid[row][column] = as_text(_arithmetic(ast.parse(_RANGE.sub(added, source), mode="eval").body))
        text = grid[row][column] if 0 <= row < len(grid) and column < len(grid[row]) else ""
        return 0 if in_sum and not is_figure(text) else number(text, "") or 0

    def added(cells: re.Match[str]) -> str:
        nonlocal summed
        top, bottom = sorted(int(each) for each in (cells[2], cells[4] or cells[2]))
        first, last = sorted(_COLUMNS.index(each) for each in (cells[1], cells[3] or cells[1]))
        if (summed := summed + (bottom - top + 1) * (last - first + 1)) > _MAX_SUMMED:
            raise ValueError("more sums than a score sheet has")
        places = product(range(top - 1, bottom), range(first, last + 1))
        return f"({sum(value(*place, in_sum=bool(cells[3])) for place in places)})"

    for place in sorted(left):
        with suppress(ValueError, SyntaxError, ArithmeticError, RecursionError, UnreadableSheet):
            value(*place)


def _arithmetic(node: ast.expr) -> float:
    match node:
        case ast.Constant(int() | float() as value):
            return float(value)
        case ast.UnaryOp(ast.USub() | ast.UAdd() as sign, operand):
            return _arithmetic(operand) * (-1 if isinstance(sign, ast.USub) else 1)
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
            return float(_OPERATORS[type(sign)](_arithmetic(left), _arithmetic(right)))
        case ast.Tuple(terms):  # what is left of a SUM
            return sum(map(_arithmetic, terms))
    raise ValueError("more than arithmetic")
