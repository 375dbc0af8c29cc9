"""Sums that were saved without their values, as a script or an export leaves them."""

import ast
import operator
import re
from collections.abc import Callable
from contextlib import suppress

from ..unreadable import UnreadableSheet
from .figures import as_text, is_figure, number
from .grid import Grid, letters
from .vocabulary import WORDS

_MAX_FORMULAS = 1000
_MAX_SUMMED = 50_000
_ARITHMETIC = re.compile(r"(?:SUM\(|[A-Z]{1,2}[0-9]{1,3}(?![0-9A-Z(])|[-+*/(),:.0-9])+")
_COLUMNS = [letters(column) for column in range(26 * 27)]
_RANGE = re.compile(r"([A-Z]+[0-9]+):([A-Z]+[0-9]+)")
_OPERATORS: dict[type[ast.operator], Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


def work_out(grid: Grid) -> None:
    """Replace each formula of arithmetic and SUM by its value. Any other stays, to be refused if needed."""
    places = [(r, c) for r, row in enumerate(grid) for c, text in enumerate(row) if text.startswith("=")]
    calculator = _Calculator(grid)
    for row, column in places[:_MAX_FORMULAS]:
        with suppress(ValueError, SyntaxError, ArithmeticError, RecursionError, UnreadableSheet):
            calculator.cell(row, column)


def _place(name: str) -> tuple[int, int]:
    column = name.rstrip("0123456789")
    return int(name.removeprefix(column)) - 1, _COLUMNS.index(column)


class _Calculator:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.tried: set[tuple[int, int]] = set()
        self.summed = 0

    def cell(self, row: int, column: int, *, in_sum: bool = False) -> float:
        if not (0 <= row < len(self.grid) and column < len(self.grid[row])):
            return 0
        text = self.grid[row][column]
        if text.startswith("="):
            if (row, column) in self.tried or len(self.tried) >= _MAX_FORMULAS:
                raise ValueError("a circle, or a formula that has failed already")
            self.tried.add((row, column))
            text = self.grid[row][column] = as_text(self.formula(text))
        return 0 if in_sum and not is_figure(text) else number(text, "") or 0

    def formula(self, text: str) -> float:
        source = re.sub(r"[$ ]", "", text[1:].upper()).replace(";", ",")
        source = re.sub("|".join(WORDS["sum_function"]).upper(), "SUM", source)
        if not _ARITHMETIC.fullmatch(source):
            raise ValueError("more than arithmetic")
        return self.value(ast.parse(_RANGE.sub(r"[\1,\2]", source), mode="eval").body)

    def value(self, node: ast.expr) -> float:
        match node:
            case ast.Constant(int() | float() as value):
                return float(value)
            case ast.Name(name):
                return self.cell(*_place(name))
            case ast.UnaryOp(sign, operand):
                return -self.value(operand) if isinstance(sign, ast.USub) else self.value(operand)
            case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
                return _OPERATORS[type(sign)](self.value(left), self.value(right))
            case ast.Call(ast.Name("SUM"), terms):
                return self.sum(terms)
        raise ValueError("more than arithmetic")

    def sum(self, terms: list[ast.expr]) -> float:
        total = 0.0
        for term in terms:
            match term:
                case ast.List([ast.Name(first), ast.Name(last)]):
                    rows, columns = (
                        range(min(ends), max(ends) + 1)
                        for ends in zip(_place(first), _place(last), strict=True)
                    )
                    self.summed += len(rows) * len(columns)
                    if self.summed > _MAX_SUMMED:
                        raise ValueError("more sums than a score sheet has")
                    total += sum(self.cell(row, column, in_sum=True) for row in rows for column in columns)
                case _:
                    total += self.value(term)
        return total
