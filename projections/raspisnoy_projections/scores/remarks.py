"""What a result must say beside its figures, wherever it is stated."""

from collections.abc import Iterator, Sequence

from raspisnoy_domain.words.phrasebook import Language, Phrase

from ..text.names import on_one_line
from ..words import phrase
from .table import Scores


def remarks(scores: Scores, names: Sequence[str], language: Language) -> list[str]:
    """Each is one line, and begins with a word of ours, so that no spreadsheet takes it for a formula."""
    return [on_one_line(each.in_language(language)) for each in _remarks(scores, names)]


def _remarks(scores: Scores, names: Sequence[str]) -> Iterator[Phrase]:
    played = {"played": len(scores.rounds), "rounds": len(scores.schedule)}
    if scores.status == "abandoned":
        yield phrase("remarks.abandoned", **played)
    elif scores.status == "finished" and len(scores.rounds) < len(scores.schedule):
        yield phrase("remarks.ended_early", **played)
    for made in scores.adjustments:
        facts = {"round": made.round, "name": names[made.seat], "points": made.points, "reason": made.reason}
        yield phrase("remarks.adjusted_by_vote" if made.motion else "remarks.adjusted_alone", **facts)
