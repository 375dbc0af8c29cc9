"""The score table."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from raspisnoy_domain.cards import Suit
from raspisnoy_domain.events import Event, GameCreated, RoundScored, ScoreAdjusted
from raspisnoy_domain.evolution import evolve, fold
from raspisnoy_domain.points import Points, tidy
from raspisnoy_domain.refusals import Language
from raspisnoy_domain.rules import Kind, Rules
from raspisnoy_domain.schedule import ScheduledRound, schedule
from raspisnoy_domain.scoring import ScoreRule, score
from raspisnoy_domain.state import Game, ScoredRound

from .explanations import explain_score
from .result import Result, result

_Facts: TypeAlias = tuple[
    int, Kind, int, int, Suit | None, tuple[int | None, ...], tuple[int, ...], tuple[Points, ...]
]
"""What a score row needs of a round: not its tricks, which would be slow to hash and large to keep."""


class Entry(Struct, frozen=True, gc=False):
    """The facts behind one score line: what the service stores, and the audit compares with the log."""

    round: int
    seat: int
    kind: Kind
    cards: int
    dealer: int
    trump: Suit | None
    bid: int | None
    taken: int
    points: Points
    adjustment: Points | None
    """The sum of the line's adjustments; None if it has none."""


class ScoreLine(Struct, frozen=True, gc=False):
    """One seat's score in one round."""

    seat: int
    """Whose line it is."""
    bid: int | None
    """Null in misere and golden rounds."""
    taken: int | None
    """The tricks taken. Null only for a paper sheet that does not tell."""
    rule: ScoreRule | None
    """The scoring rule that applies. Null only for a paper sheet that does not tell."""
    points: Points
    """What the rules gave."""
    adjustment: Points
    """What the host added; 0 if nothing."""
    total: Points
    """The running total, adjustments included."""
    explanation: str
    """The rule and its arithmetic in words."""


class ScoreRow(Struct, frozen=True):
    """One scored round."""

    number: int
    """From 1."""
    kind: Kind
    """Simple, or one of the special rounds."""
    cards: int
    """The hand size."""
    dealer: int | None
    """The dealer's seat. Null only for a paper sheet."""
    trump: Suit | None
    """Null if there was none."""
    lines: list[ScoreLine]
    """By seat."""


class Scores(Struct, frozen=True):
    """The score table, for the rounds scored so far."""

    rounds: list[ScoreRow]
    """In the order played."""
    totals: list[Points]
    """By seat, adjustments included."""
    result: Result | None
    """Null until the game is finished."""
    names: Sequence[str | None]
    """By seat; null for a bot, an open seat or an erased name."""
    schedule: tuple[ScheduledRound, ...]
    """Every round of the game, scored or not."""
    rules: Rules
    """Every house option."""
    practice: bool
    """Whether this is a practice game."""


def last_entries(game: Game) -> list[Entry]:
    """The entries of the newest scored round."""
    return _entries(_facts(game.last_round), game.adjustments) if game.last_round else []


def last_row(game: Game, language: Language) -> ScoreRow | None:
    """The newest row of the score table."""
    if game.last_round is None:
        return None
    return _last_row(_facts(game.last_round), game.adjustments, game.totals, game.rules, language)


@lru_cache(maxsize=1024)  # every view holds this row, and it changes once a round
def _last_row(
    facts: _Facts,
    adjustments: tuple[ScoreAdjusted, ...],
    totals: tuple[Points, ...],
    rules: Rules,
    language: Language,
) -> ScoreRow:
    return score_row(_entries(facts, adjustments), totals, rules, language)


def _facts(scored: ScoredRound) -> _Facts:
    played = scored.round
    return (
        played.number,
        played.kind,
        played.cards,
        played.dealer,
        played.trump,
        played.bids,
        played.taken,
        scored.points,
    )


def _entries(facts: _Facts, adjustments: Sequence[ScoreAdjusted]) -> list[Entry]:
    number, kind, cards, dealer, trump, bids, taken, points = facts
    return [
        Entry(number, seat, kind, cards, dealer, trump, *result, adjustment_of(adjustments, number, seat))
        for seat, result in enumerate(zip(bids, taken, points, strict=True))
    ]


def adjustment_of(adjustments: Sequence[ScoreAdjusted], number: int, seat: int) -> Points | None:
    added = [made.points for made in adjustments if (made.round, made.seat) == (number, seat)]
    return tidy(sum(added)) if added else None


def entries(log: Sequence[Event]) -> list[Entry]:
    """Every entry that a log gives, by round and seat."""
    game = fold(log[:1])
    found: dict[tuple[int, int], Entry] = {}
    for event in log[1:]:
        game = evolve(game, event)
        if isinstance(event, RoundScored):
            found |= {(entry.round, entry.seat): entry for entry in last_entries(game)}
        elif isinstance(event, ScoreAdjusted):
            line = event.round, event.seat
            found[line] = replace(found[line], adjustment=adjustment_of(game.adjustments, *line))
    return list(found.values())


def score_row(
    of_round: Sequence[Entry], totals: Sequence[Points], rules: Rules, language: Language
) -> ScoreRow:
    """`totals` are those after this round."""
    lines = []
    for entry, total in zip(of_round, totals, strict=True):
        facts = entry.kind, entry.cards, entry.bid, entry.taken, rules
        rule, words = score(*facts).rule, explain_score(*facts, language)
        adjustment = entry.adjustment or 0
        lines.append(
            ScoreLine(entry.seat, entry.bid, entry.taken, rule, entry.points, adjustment, total, words)
        )
    first = of_round[0]
    return ScoreRow(first.round, first.kind, first.cards, first.dealer, first.trump, lines)


def score_table(
    terms: GameCreated, lines: Iterable[Entry], names: Sequence[str | None], language: Language = "en"
) -> Scores:
    """`lines` come by round and seat."""
    rounds = schedule(terms.players, terms.rules)
    totals: list[Points] = [0] * terms.players
    played, adjusted, rows = totals.copy(), False, []
    for _, group in groupby(lines, key=lambda entry: entry.round):
        of_round = list(group)
        for entry in of_round:
            played[entry.seat] = tidy(played[entry.seat] + entry.points)
            totals[entry.seat] = tidy(totals[entry.seat] + entry.points + (entry.adjustment or 0))
            adjusted |= entry.adjustment is not None
        rows.append(score_row(of_round, [totals[entry.seat] for entry in of_round], terms.rules, language))
    finished = len(rows) == len(rounds)
    outcome = result(totals, played if adjusted else None, terms.stake, terms.rules) if finished else None
    return Scores(rows, totals, outcome, names, rounds, terms.rules, terms.practice)


def scores(log: Sequence[Event], names: Sequence[str | None] = (), language: Language = "en") -> Scores:
    """The score table of a log."""
    terms = fold(log[:1]).terms
    return score_table(terms, entries(log), names or [None] * terms.players, language)
