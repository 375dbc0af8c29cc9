"""What a result must say beside its figures, wherever it is stated."""

from collections.abc import Iterator, Sequence

from raspisnoy_domain.words.phrasebook import Language, Phrase

from ..text.names import on_one_line
from ..words import phrase
from .result import MadeFor, Outcome, Result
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
    yield from on_disputes(scores.disputed, scores.disputable, scores.result, names)
    yield from on_moves(scores.made_for, names)
    for made in scores.adjustments:
        facts = {"round": made.round, "name": names[made.seat], "points": made.points, "reason": made.reason}
        how = "by_admin" if made.by else "by_vote" if made.motion else "alone"
        yield phrase(f"remarks.adjusted_{how}", **facts)


def on_disputes(
    disputed: Sequence[int], disputable: Sequence[int], result: Result | None, names: Sequence[str]
) -> Iterator[Phrase]:
    """For a disputed result these lines stand in place of the winners and the money."""
    if disputed:
        yield phrase("remarks.disputed", count=len(disputed), rounds=disputed)
    if result and result.with_disputed:
        yield phrase("remarks.with_disputed", outcome=_in_short(result.with_disputed, names))
        yield phrase("remarks.without_disputed", outcome=_in_short(result, names))
    if disputable:
        yield phrase("remarks.disputable", count=len(disputable), rounds=disputable)


def on_moves(made_for: Sequence[MadeFor], names: Sequence[str]) -> Iterator[Phrase]:
    for each in made_for:
        facts = {"moves": each.moves, "timer": each.by_timer, "bot": each.by_bot}
        yield phrase("remarks.made_for", name=names[each.seat], **facts)


def _in_short(outcome: Outcome, names: Sequence[str]) -> Phrase:
    first = [names[seat] for seat in outcome.winners]
    if outcome.settlement is None:
        return phrase("outcomes.plain", winners=first)
    pairs = zip(names, outcome.settlement, strict=True)
    gains = [phrase("outcomes.gain", name=name, gain=gain) for name, gain in pairs]
    return phrase("outcomes.staked", winners=first, gains=gains)
