"""What a result must say beside its figures, wherever it is stated."""

from collections.abc import Iterator, Sequence

from raspisnoy_domain.words.phrasebook import Language, Phrase

from ..text.names import on_one_line
from ..words import phrase
from .result import MadeFor
from .table import Scores


def remarks(scores: Scores, names: Sequence[str], language: Language) -> list[str]:
    """Each is one line, and begins with a word of ours, so that no spreadsheet takes it for a formula."""
    return [on_one_line(each.in_language(language)) for each in _remarks(scores, names)]


def _remarks(scores: Scores, names: Sequence[str]) -> Iterator[Phrase]:
    if scores.ended_by:
        yield phrase(
            "remarks.abandoned" if scores.status == "abandoned" else "remarks.ended_early",
            played=len(scores.rounds),
            rounds=len(scores.schedule),
            by=phrase(f"enders.{scores.ended_by}"),
        )
    yield from on_the_play(scores.disputed, scores.made_for, names)
    for made in scores.adjustments:
        facts = {"round": made.round, "name": names[made.seat], "points": made.points, "reason": made.reason}
        how = "by_admin" if made.by else "by_vote" if made.motion else "alone"
        yield phrase(f"remarks.adjusted_{how}", **facts)


def on_the_play(
    disputed: Sequence[int], made_for: Sequence[MadeFor], names: Sequence[str]
) -> Iterator[Phrase]:
    """Where the figures are not the players' own doing."""
    if disputed:
        yield phrase("remarks.disputed", count=len(disputed), rounds=disputed)
    for each in made_for:
        facts = {"moves": each.moves, "timer": each.by_timer, "bot": each.by_bot}
        yield phrase("remarks.made_for", name=names[each.seat], **facts)
