"""A downloaded score table, held against the table that the game's log gives."""

from collections.abc import Iterator
from typing import get_args

from raspisnoy_domain.words.phrasebook import Phrase, languages, sentences

from ..scores.table import Scores
from ..text.names import seat_names
from ..words import phrase
from .cells.grid import MAX_CELL
from .cells.vocabulary import Holds
from .reading.files import open_sheet
from .reading.house_rules import carried_rules
from .reading.table import read
from .writing.tables import notes

_OPENINGS = tuple(
    sentence.partition(":")[0] + ": "
    for book in sentences("raspisnoy_projections.words").values()
    for key, sentence in book.items()
    if key.startswith(("sheet.date", "sheet.stake", "sheet.winners", "sheet.pays", "remarks."))
)
"""How the notes of a download begin."""


def differences(data: bytes, table: Scores) -> Iterator[Phrase]:
    """The figures as written are compared, and not as the checker would mend them. Raises UnreadableSheet."""
    opened = open_sheet(data, None, table.rules, {})
    reading, players = read(opened.layouts[0]), len(table.names)
    if len(reading.names) != players:
        yield phrase("comparison.players", sheet=len(reading.names), log=players)
        return
    called = [seat_names(table.names, table.bots, language) for language in languages()]
    for seat, (written, name) in enumerate(zip(reading.names, table.names, strict=True)):
        if name and written and written != name and written not in (each[seat] for each in called):
            yield phrase("comparison.name", seat=seat + 1, sheet=written, log=name)
    if len(reading.rows) != len(table.rounds):
        yield phrase("comparison.rounds", sheet=len(reading.rows), log=len(table.rounds))
    if carried_rules(opened.grid, players) not in (None, table.rules):
        yield phrase("comparison.rules")
    for row, scored in zip(reading.rows, table.rounds, strict=False):
        if not row.label.fits(table.schedule[scored.number - 1], scored.number):
            yield phrase("comparison.label", cell=row.cell, sheet=row.text, round=scored.number)
        figures = [
            (seat, holds, line.cell(holds), getattr(line, holds))
            for seat, line in enumerate(row.lines)
            for holds in get_args(Holds)
        ]
        figures += [(each.seat, "total", each.cell, each.value) for claims in row.totals for each in claims]
        for seat, holds, cell, figure in figures:
            if figure is not None and figure != (right := getattr(scored.lines[seat], holds) or 0):
                place = {"round": scored.number, "name": called[0][seat], "cell": cell}
                column = phrase(f"sheet.columns.{holds}")
                yield phrase("comparison.figure", column=column, sheet=figure, log=right, **place)
    true = {note[:MAX_CELL].strip() for language in languages() for note in notes(table, language)}
    for text in (text for cells in opened.grid for text in cells):
        if text.startswith(_OPENINGS) and text not in true:
            yield phrase("comparison.note", sheet=text)
