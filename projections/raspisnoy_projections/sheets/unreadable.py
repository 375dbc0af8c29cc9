"""Why a sheet cannot be read, in words that its keeper would understand."""

from typing import Self

from raspisnoy_domain.words.phrasebook import Language

from ..words import phrase

_QUOTED = 40


class UnreadableSheet(Exception):
    """`cell` is an address such as `F12`, or None where the whole file is at fault.

    `grid` has the cells, if the file got so far, and `worksheets` the names to choose from.
    """

    def __init__(self, cause: str, cell: str | None = None, text: str = "", **facts: object) -> None:
        super().__init__(cause)
        self.cause = cause
        self.cell = cell
        self.facts = facts | {"text": text if len(text) <= _QUOTED else text[:_QUOTED] + "…"}
        self.of([], [])

    def of(self, grid: list[list[str]], worksheets: list[str]) -> Self:
        self.grid, self.worksheets = grid, worksheets
        return self

    def detail(self, language: Language = "en") -> str:
        cause = phrase(f"unreadable.{self.cause}", **self.facts)
        said = phrase("unreadable.in_cell", cell=self.cell, cause=cause) if self.cell else cause
        return said.in_language(language)

    def __str__(self) -> str:
        return self.detail()
