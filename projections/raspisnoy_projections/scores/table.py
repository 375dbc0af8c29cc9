"""The score table."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from raspisnoy_domain.log.events import BotLevel, Event, RoundCorrected, RoundScored, ScoreAdjusted, Time
from raspisnoy_domain.play.lost_seats import disputable
from raspisnoy_domain.play.row_scores import bonus_lost, round_score
from raspisnoy_domain.rules.cards import Suit
from raspisnoy_domain.rules.halves import Points, tidy
from raspisnoy_domain.rules.options import RoundKind, Rules
from raspisnoy_domain.rules.schedule import ScheduledRound
from raspisnoy_domain.rules.scoring import ScoreRule, score
from raspisnoy_domain.state.evolution import evolve, fold
from raspisnoy_domain.state.game import Ender, Game, GameStatus, RoundResult
from raspisnoy_domain.words.phrasebook import Language

from ..text.explanations import explain_score
from .result import MadeFor, Payment, Result, made_for, payments, result_of


class Entry(Struct, frozen=True, gc=False):
    """The facts behind one score line: what the service stores, and the audit compares with the log."""

    round: int
    seat: int
    kind: RoundKind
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
    """What the rules gave, with any bonus."""
    adjustment: Points
    """What adjustments added; 0 if nothing."""
    total: Points
    """The running total, adjustments included."""
    explanation: str
    """The rule and its arithmetic in words."""
    bonus: int = 0
    """How much of `points` is the bonus of the schedule's row."""


class ScoreRow(Struct, frozen=True):
    """One scored round."""

    number: int
    """From 1."""
    kind: RoundKind
    """Simple, or one of the special rounds."""
    cards: int
    """The hand size."""
    dealer: int | None
    """The dealer's seat. Null only for a paper sheet."""
    trump: Suit | None
    """Null if there was none."""
    lines: list[ScoreLine]
    """By seat."""
    multiplier: int = 1
    """What the schedule multiplies this round's points by."""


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
    played_totals: Sequence[Points] | None = None
    """By seat, without adjustments. Null only for a paper sheet."""
    adjustments: Sequence[ScoreAdjusted] = ()
    """Every adjustment, in order."""
    status: GameStatus | None = None
    """The game's status. Null only for a paper sheet."""
    created_at: Time | None = None
    """When the game was created. Null only for a paper sheet."""
    bots: Sequence[BotLevel | None] = ()
    """By seat, the level of the bot that plays it."""
    stake: str | None = None
    """The price of a point."""
    transfers: list[Payment] | None = None
    """Who pays whom; null without a settlement, and while rounds are disputed."""
    disputed: Sequence[int] = ()
    """The rounds that a seat's own token has objected to. They are in the totals, and in `result.with_disputed`."""
    disputable: Sequence[int] = ()
    """The rounds that a provisional token played, to which the seat's old token can still object."""
    made_for: Sequence[MadeFor] = ()
    """Each person for whom a timer or a bot made moves."""
    ended_by: Ender | None = None
    """Who ended the game before its last round."""


def entries_after(game: Game, event: Event) -> list[Entry]:
    """The entries that a round's scoring or its correction has just written. `game` is the state after it."""
    if isinstance(event, RoundCorrected):
        results = [game.results[new.round - 1] for new in event.scores]
    elif isinstance(event, RoundScored) and game.last_round:
        results = [game.last_round.result]
    else:
        return []
    return [
        entry
        for each in results
        for entry in _entries(each, game.schedule[each.number - 1], game.adjustments)
    ]


def entries(log: Sequence[Event]) -> list[Entry]:
    """Every entry that a log gives, by round and seat."""
    return _folded(log)[1]


def adjustment_of(adjustments: Sequence[ScoreAdjusted], number: int, seat: int) -> Points | None:
    added = [made.points for made in adjustments if (made.round, made.seat) == (number, seat)]
    return tidy(sum(added)) if added else None


def last_row(game: Game, language: Language) -> ScoreRow | None:
    """The newest row of the score table."""
    if game.last_round is None:
        return None
    scored = game.last_round.result
    return _last_row(
        scored, game.schedule[scored.number - 1], game.adjustments, game.totals, game.rules, language
    )


def score_table(
    game: Game, lines: Iterable[Entry], names: Sequence[str | None], language: Language = "en"
) -> Scores:
    """`lines` come by round and seat. The rows and totals are worked out from them, and the result is the game's."""
    totals: list[Points] = [0] * game.players
    played = totals.copy()
    rows, so_far = [], []
    for number, group in groupby(lines, key=lambda entry: entry.round):
        of_round = list(group)
        for entry in of_round:
            played[entry.seat] = tidy(played[entry.seat] + entry.points)
            totals[entry.seat] = tidy(totals[entry.seat] + entry.points + (entry.adjustment or 0))
        so_far.append(_Played([entry.bid for entry in of_round], [entry.taken for entry in of_round]))
        planned = game.schedule[number - 1]
        bonus = (
            round_score(number, planned, so_far, game.rules, bonus_lost(game, planned)).bonus
            if planned.bonus
            else None
        )
        rows.append(_row(of_round, planned, bonus, totals, game.rules, language))
    terms, outcome = game.terms, result_of(game)
    return Scores(
        rows, totals, outcome, names, game.schedule, terms.rules, terms.practice,
        played_totals=played, adjustments=game.adjustments, status=game.status, created_at=terms.at,
        bots=game.bots, stake=terms.stake, transfers=payments(outcome), disputed=game.disputed,
        disputable=disputable(game), made_for=made_for(game), ended_by=game.ended_by,
    )  # fmt: skip


def scores(log: Sequence[Event], names: Sequence[str | None] = (), language: Language = "en") -> Scores:
    """The score table of a log."""
    game, lines = _folded(log)
    return score_table(game, lines, names or [None] * game.players, language)


class _Played(NamedTuple):
    bids: list[int | None]
    taken: list[int]


def _folded(log: Sequence[Event]) -> tuple[Game, list[Entry]]:
    game = fold(log[:1])
    found: dict[tuple[int, int], Entry] = {}
    for event in log[1:]:
        game = evolve(game, event)
        found |= {(entry.round, entry.seat): entry for entry in entries_after(game, event)}
        if isinstance(event, ScoreAdjusted):
            line = event.round, event.seat
            found[line] = replace(found[line], adjustment=adjustment_of(game.adjustments, *line))
    return game, list(found.values())


@lru_cache(maxsize=1024)  # every view holds this row, and it changes once a round
def _last_row(
    scored: RoundResult,
    planned: ScheduledRound,
    adjustments: tuple[ScoreAdjusted, ...],
    totals: tuple[Points, ...],
    rules: Rules,
    language: Language,
) -> ScoreRow:
    return _row(_entries(scored, planned, adjustments), planned, scored.bonus, totals, rules, language)


def _entries(
    scored: RoundResult, planned: ScheduledRound, adjustments: Sequence[ScoreAdjusted]
) -> list[Entry]:
    facts = planned.kind, planned.cards, scored.dealer, scored.trump
    return [
        Entry(scored.number, seat, *facts, *line, adjustment_of(adjustments, scored.number, seat))
        for seat, line in enumerate(zip(scored.bids, scored.taken, scored.points, strict=True))
    ]


def _row(
    of_round: Sequence[Entry],
    planned: ScheduledRound,
    bonuses: Sequence[int] | None,
    totals: Sequence[Points],
    rules: Rules,
    language: Language,
) -> ScoreRow:
    """`totals` are by seat, after this round."""
    lines = []
    for place, entry in enumerate(of_round):
        facts = entry.kind, entry.cards, entry.bid, entry.taken, rules
        bonus = bonuses[place] if bonuses else 0
        words = explain_score(*facts, language, planned.multiplier, bonus)
        figures = entry.points, entry.adjustment or 0, totals[entry.seat]
        lines.append(
            ScoreLine(entry.seat, entry.bid, entry.taken, score(*facts).rule, *figures, words, bonus)
        )
    first = of_round[0]
    return ScoreRow(
        first.round, first.kind, first.cards, first.dealer, first.trump, lines, planned.multiplier
    )
