"""Why a score line is what it is: the moves behind it, the rule and the arithmetic."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from raspisnoy_domain.errors.refusals import Refusal
from raspisnoy_domain.log.events import (
    BidPlaced,
    CardPlayed,
    Event,
    JokerDeclared,
    Mover,
    RoundCorrected,
    RoundScored,
    ScoreAdjusted,
    Time,
    TricksRecorded,
    TrickWon,
)
from raspisnoy_domain.play.seats import existing
from raspisnoy_domain.rules.cards import Card, Suit
from raspisnoy_domain.rules.halves import Points, tidy
from raspisnoy_domain.rules.joker import JokerCall
from raspisnoy_domain.rules.options import RoundKind, Rules
from raspisnoy_domain.rules.scoring import ScoreRule, score
from raspisnoy_domain.rules.tricks import TrickRule
from raspisnoy_domain.state.evolution import fold
from raspisnoy_domain.state.game import Round
from raspisnoy_domain.words.phrasebook import Language

from ..text.explanations import arithmetic, explain_score, explain_trick
from .causes import Cause, Line, OptionChange, causes, explained_by
from .frames import standing


class _Logged(Struct, frozen=True, kw_only=True):
    seq: int
    """The number of the event that records this."""
    hash: str
    """That event's hash."""


class BidEvidence(_Logged, frozen=True):
    """The move that made a bid."""

    tricks: int
    """The bid; 0 is a pass."""
    move: int
    """The move's number, for a replay."""
    by: Mover
    """Who made it: the player, a bot, the service when time ran out, or with real cards the host."""
    at: Time
    """When it was made."""
    deadline: Time | None = None
    """With a timeout, the deadline that was missed."""


class PlayEvidence(_Logged, frozen=True):
    """The move that played a card."""

    seat: int
    """Who played it."""
    card: Card
    """The card."""
    call: JokerCall | None
    """The joker's call; null for any other card."""
    suit: Suit | None
    """The suit that a led joker names."""
    move: int
    """The move's number, for a replay."""
    by: Mover
    """Who made it: the player, a bot, or the service when time ran out."""
    at: Time
    """When it was made."""
    deadline: Time | None
    """With a timeout, the deadline that was missed."""


class TrickEvidence(_Logged, frozen=True):
    """One trick of the round, won or lost."""

    trick: int
    """Its number in the round, from 1."""
    plays: list[PlayEvidence]
    """The cards in the order played."""
    winner: int
    """The seat that took it."""
    won: bool
    """Whether that is the seat of this line."""
    rule: TrickRule
    """Why that seat took it."""
    explanation: str
    """The same in words."""


class AdjustmentEvidence(_Logged, frozen=True):
    """Points that were added to the line."""

    points: Points
    """Negative to take away."""
    reason: str
    """Why."""
    at: Time
    """When it was made."""
    motion: int | None
    """The motion that made it, unless the host did so alone."""


class RecordEvidence(_Logged, frozen=True):
    """With real cards: the line as it was written down at one time."""

    bid: int | None
    """Null in misere and golden rounds."""
    taken: int
    """The tricks taken."""
    points: Points
    """What the rules gave for that, with any bonus."""
    motion: int | None
    """The motion that corrected this round, or another of its row; null for the first record."""
    at: Time
    """When it was written."""


class Evidence(_Logged, frozen=True, kw_only=True):
    """Everything behind one seat's score in one round. `seq` and `hash` are those of its `round_scored`."""

    round: int
    """The round's number."""
    seat: int
    """Whose line it is."""
    kind: RoundKind
    """Simple, or one of the special rounds."""
    cards: int
    """The hand size."""
    dealer: int
    """The dealer's seat."""
    trump: Suit | None
    """Null if there was none."""
    bid: BidEvidence | None
    """Null in misere and golden rounds."""
    tricks: list[TrickEvidence]
    """Every trick of the round that stands, in order; empty with real cards."""
    taken: int
    """How many of them the seat took."""
    rule: ScoreRule
    """The scoring rule that applies."""
    arithmetic: str
    """The sum, such as `3 × 1 × 1.5 = 4.5`."""
    explanation: str
    """The rule and its arithmetic in words."""
    points: Points
    """What the rules gave, with any bonus."""
    bonus: int
    """How much of `points` is the bonus of the schedule's row."""
    multiplier: int
    """What the schedule multiplies this round's points by."""
    records: list[RecordEvidence]
    """With real cards: what was first written down, then each correction. The last one stands."""
    adjustment: Points
    """What adjustments added in all; 0 if nothing."""
    adjustments: list[AdjustmentEvidence]
    """Each of them, in order."""
    practice: bool
    """Whether this is a practice game."""
    claimed: Points | None
    """The figure that was asked about, if any."""
    agrees: bool | None
    """Whether `claimed` equals `points`; null without a claim."""
    explained_by: list[OptionChange] | None
    """Each change of one scoring option that would give `claimed`: [] if it agrees, null without a claim."""
    causes: list[Cause] | None
    """Ways to arrive at `claimed`, the likeliest first: [] if it agrees or no rule gives it, null without a claim."""


def evidence(
    log: Sequence[Event], round: int, seat: int, claimed: float | None = None, language: Language = "en"
) -> Evidence:
    """Raises Refusal if the round is not scored, and Malformed if there is no such seat.

    `log` needs only the terms, that round's events, and the game's adjustments and corrections.
    """
    events = standing(log, round)
    if not events or not isinstance(scored := events[-1], RoundScored):
        raise Refusal("round_not_scored")
    game = fold([log[0], *events])
    assert game.last_round
    existing(game, seat)
    played, planned = game.last_round.round, game.schedule[round - 1]
    (bid, taken, points, bonus), records = _line_and_records(log, events, played, scored, seat)
    facts = played.kind, played.cards, bid.tricks if bid else None, taken
    priced = score(*facts, game.rules, planned.multiplier)
    adjustments = [
        AdjustmentEvidence(event.points, event.reason, event.at, event.motion, seq=event.seq, hash=event.hash)
        for event in log
        if isinstance(event, ScoreAdjusted) and (event.round, event.seat) == (round, seat)
    ]
    line = Line(
        kind=played.kind, cards=played.cards, bid=bid.tricks if bid else None, taken=taken, rules=game.rules,
        multiplier=planned.multiplier, bonus=bonus, row_bonus=planned.bonus,
        adjustment=tidy(sum(made.points for made in adjustments)),
    )  # fmt: skip
    return Evidence(
        round=round,
        seat=seat,
        kind=played.kind,
        cards=played.cards,
        dealer=played.dealer,
        trump=played.trump,
        bid=bid,
        tricks=_tricks(events, played, seat, game.rules, language),
        taken=taken,
        rule=priced.rule,
        arithmetic=arithmetic(priced, language, bonus),
        explanation=explain_score(*facts, game.rules, language, planned.multiplier, bonus),
        points=points,
        bonus=bonus,
        multiplier=planned.multiplier,
        records=records,
        adjustment=line.adjustment,
        adjustments=adjustments,
        practice=game.terms.practice,
        claimed=None if claimed is None else tidy(claimed),
        agrees=None if claimed is None else claimed == points,
        explained_by=None if claimed is None else explained_by(line, claimed),
        causes=None if claimed is None else causes(line, claimed, language),
        seq=scored.seq,
        hash=scored.hash,
    )


class _Standing(NamedTuple):
    bid: BidEvidence | None
    taken: int
    points: Points
    bonus: int


def _line_and_records(
    log: Sequence[Event], events: Sequence[Event], played: Round, scored: RoundScored, seat: int
) -> tuple[_Standing, list[RecordEvidence]]:
    """The line as it stands after any corrections; and, with real cards, as it was written each time."""
    bid, taken, points = _bid(events, seat), played.taken[seat], scored.points[seat]
    bonus = scored.bonus[seat] if scored.bonus else 0
    records = [
        RecordEvidence(played.bids[seat], taken, points, None, event.at, seq=event.seq, hash=event.hash)
        for event in events
        if isinstance(event, TricksRecorded)
    ]
    for mended in (event for event in log if isinstance(event, RoundCorrected)):
        for new in (new for new in mended.scores if new.round == scored.round):
            points, bonus = new.points[seat], new.bonus[seat] if new.bonus else 0
            if mended.round == scored.round:
                bid, taken = _corrected_bid(bid, mended, seat), mended.taken[seat]
            line = bid.tricks if bid else None, taken, points
            records.append(RecordEvidence(*line, mended.motion, mended.at, seq=mended.seq, hash=mended.hash))
    return _Standing(bid, taken, points, bonus), records


def _bid(events: Sequence[Event], seat: int) -> BidEvidence | None:
    for bid in events:
        if isinstance(bid, BidPlaced) and bid.seat == seat:
            return BidEvidence(bid.tricks, bid.move, bid.by, bid.at, bid.deadline, seq=bid.seq, hash=bid.hash)
    return None


def _corrected_bid(bid: BidEvidence | None, mended: RoundCorrected, seat: int) -> BidEvidence | None:
    """A bid that the correction changed rests on the correction, and no longer on the move."""
    if bid is None or mended.bids is None or mended.bids[seat] == bid.tricks:
        return bid
    return BidEvidence(mended.bids[seat], bid.move, "host", mended.at, seq=mended.seq, hash=mended.hash)


def _tricks(
    events: Sequence[Event], played: Round, seat: int, rules: Rules, language: Language
) -> list[TrickEvidence]:
    moves = (event for event in events if isinstance(event, CardPlayed | JokerDeclared))
    verdicts = (event for event in events if isinstance(event, TrickWon))
    tricks = []
    for won, verdict in zip(played.tricks, verdicts, strict=True):
        plays = [
            PlayEvidence(
                play.seat,
                play.card,
                play.call,
                play.suit,
                move.move,
                move.by,
                move.at,
                move.deadline,
                seq=move.seq,
                hash=move.hash,
            )
            for play, move in zip(won.plays, moves, strict=False)
        ]
        words = explain_trick(won.plays, played.trump, rules, language)
        facts = verdict.trick, plays, won.winner, won.winner == seat, won.rule, words
        tricks.append(TrickEvidence(*facts, seq=verdict.seq, hash=verdict.hash))
    return tricks
