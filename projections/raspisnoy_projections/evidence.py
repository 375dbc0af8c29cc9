"""Why a score line is what it is: the moves behind it, the rule and the arithmetic."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from raspisnoy_domain.cards import Card, Suit
from raspisnoy_domain.events import (
    BidPlaced,
    CardPlayed,
    Event,
    JokerDeclared,
    Mover,
    RoundScored,
    RoundStarted,
    ScoreAdjusted,
    Time,
    TrickWon,
)
from raspisnoy_domain.evolution import fold
from raspisnoy_domain.points import Points, tidy
from raspisnoy_domain.refusals import Language, Refusal, out_of_range
from raspisnoy_domain.rules import MAX_MISERE_BONUS, MULTIPLIERS, Kind, Rules
from raspisnoy_domain.scoring import ScoreRule, score
from raspisnoy_domain.state import Round
from raspisnoy_domain.tricks import Call, TrickRule

from .explanations import arithmetic, explain_score, explain_trick

SCORING_OPTIONS: dict[str, Sequence[bool | Points | str]] = {
    "special_multiplier": MULTIPLIERS,
    "undertrick": ("missing", "whole_bid"),
    "double_all_tricks": (True, False),
    "clean_misere_bonus": range(MAX_MISERE_BONUS + 1),
}
"""The house rules that price a round, with their values. The others would change the play itself."""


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
    """Who made it: the player, a bot, or the service when time ran out."""
    at: Time
    """When it was made."""


class PlayEvidence(_Logged, frozen=True):
    """The move that played a card."""

    seat: int
    """Who played it."""
    card: Card
    """The card."""
    call: Call | None
    """The joker's call; null for any other card."""
    suit: Suit | None
    """The suit that a led joker names."""
    move: int
    """The move's number, for a replay."""
    by: Mover
    """Who made it: the player, a bot, or the service when time ran out."""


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
    """Points that the host added to the line."""

    points: Points
    """Negative to take away."""
    reason: str
    """The host's words."""
    at: Time
    """When it was made."""


class OptionChange(Struct, frozen=True):
    """A house rule that another table might play."""

    option: str
    """The option's name in `rules`."""
    value: bool | Points | str
    """The value under which the claimed figure is right."""


class Evidence(_Logged, frozen=True, kw_only=True):
    """Everything behind one seat's score in one round. `seq` and `hash` are those of its `round_scored`."""

    round: int
    """The round's number."""
    seat: int
    """Whose line it is."""
    kind: Kind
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
    """Every trick of the round, in order."""
    taken: int
    """How many of them the seat took."""
    rule: ScoreRule
    """The scoring rule that applies."""
    arithmetic: str
    """The sum, such as `3 × 1 × 1.5 = 4.5`."""
    explanation: str
    """The rule and its arithmetic in words."""
    points: Points
    """What the rules gave."""
    adjustment: Points
    """What the host added in all; 0 if nothing."""
    adjustments: list[AdjustmentEvidence]
    """Each of the host's additions, in order."""
    practice: bool
    """Whether this is a practice game."""
    claimed: Points | None
    """The figure that was asked about, if any."""
    agrees: bool | None
    """Whether `claimed` equals `points`; null without a claim."""
    explained_by: list[OptionChange] | None
    """Each change of one scoring option that would give `claimed`: [] if it agrees, null without a claim."""


def evidence(
    log: Sequence[Event], round: int, seat: int, claimed: float | None = None, language: Language = "en"
) -> Evidence:
    """Raises Refusal if the round is not scored, and ValueError if there is no such seat."""
    events, scored = _events_of(log, round)
    game = fold([log[0], *(event for event in events if not isinstance(event, ScoreAdjusted))])
    if not 0 <= seat < game.players:
        raise out_of_range("seat", 0, game.players - 1)
    assert game.last_round
    played, points = game.last_round.round, scored.points[seat]
    facts = played.kind, played.cards, played.bids[seat], played.taken[seat]
    priced = score(*facts, game.rules)
    adjustments = [
        AdjustmentEvidence(event.points, event.reason, event.at, seq=event.seq, hash=event.hash)
        for event in log
        if isinstance(event, ScoreAdjusted) and (event.round, event.seat) == (round, seat)
    ]
    return Evidence(
        round=round,
        seat=seat,
        kind=played.kind,
        cards=played.cards,
        dealer=played.dealer,
        trump=played.trump,
        bid=_bid(events, seat),
        tricks=_tricks(events, played, seat, game.rules, language),
        taken=played.taken[seat],
        rule=priced.rule,
        arithmetic=arithmetic(priced, language),
        explanation=explain_score(*facts, game.rules, language),
        points=points,
        adjustment=tidy(sum(made.points for made in adjustments)),
        adjustments=adjustments,
        practice=game.terms.practice,
        claimed=None if claimed is None else tidy(claimed),
        agrees=None if claimed is None else claimed == points,
        explained_by=None if claimed is None else explained_by(*facts, game.rules, claimed),
        seq=scored.seq,
        hash=scored.hash,
    )


def explained_by(
    kind: Kind, cards: int, bid: int | None, taken: int, rules: Rules, claimed: float
) -> list[OptionChange]:
    """Each change of one scoring option that turns the score into `claimed`."""
    if score(kind, cards, bid, taken, rules).points == claimed:
        return []
    return [
        OptionChange(option, value)
        for option, values in SCORING_OPTIONS.items()
        for value in values
        if score(kind, cards, bid, taken, replace(rules, **{option: value})).points == claimed
    ]


def _events_of(log: Sequence[Event], number: int) -> tuple[Sequence[Event], RoundScored]:
    start = 0
    for index, event in enumerate(log):
        if isinstance(event, RoundStarted):
            start = index
        elif isinstance(event, RoundScored) and event.round == number:
            return log[start : index + 1], event
    raise Refusal("round_not_scored")


def _bid(events: Sequence[Event], seat: int) -> BidEvidence | None:
    for event in events:
        if isinstance(event, BidPlaced) and event.seat == seat:
            return BidEvidence(event.tricks, event.move, event.by, event.at, seq=event.seq, hash=event.hash)
    return None


def _tricks(
    events: Sequence[Event], played: Round, seat: int, rules: Rules, language: Language
) -> list[TrickEvidence]:
    moves = (event for event in events if isinstance(event, CardPlayed | JokerDeclared))
    verdicts = (event for event in events if isinstance(event, TrickWon))
    tricks = []
    for won, verdict in zip(played.tricks, verdicts, strict=True):
        plays = [
            PlayEvidence(
                play.seat, play.card, play.call, play.suit, move.move, move.by, seq=move.seq, hash=move.hash
            )
            for play, move in zip(won.plays, moves, strict=False)
        ]
        words = explain_trick(won.plays, played.trump, rules, language)
        facts = verdict.trick, plays, won.winner, won.winner == seat, won.rule, words
        tricks.append(TrickEvidence(*facts, seq=verdict.seq, hash=verdict.hash))
    return tricks
