"""The referee: answers about a position, with no game, by the same code that runs games."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from raspisnoy_domain.errors.decoding import checked
from raspisnoy_domain.errors.refusals import Malformed, Refusal
from raspisnoy_domain.rules.bidding import bid_refusal, legal_bids
from raspisnoy_domain.rules.cards import JOKER, Card, Suit, face
from raspisnoy_domain.rules.halves import Points
from raspisnoy_domain.rules.joker import JokerCall
from raspisnoy_domain.rules.options import (
    DEFAULT_RULES,
    MAX_CARDS,
    MAX_PLAYERS,
    MAX_ROW_MULTIPLIER,
    MIN_PLAYERS,
    RoundKind,
    Rules,
    has_bids,
    most_cards,
)
from raspisnoy_domain.rules.scoring import score
from raspisnoy_domain.rules.tricks import Play, Trick, card_refusal, joker_refusal, winning_play
from raspisnoy_domain.words.phrasebook import Language

from .text.explanations import explain_score, explain_trick
from .words import phrase

HandSize: TypeAlias = Annotated[int, Meta(ge=1, le=MAX_CARDS)]
Tricks: TypeAlias = Annotated[int, Meta(ge=0, le=MAX_CARDS)]


class AskedPlay(Struct, frozen=True, forbid_unknown_fields=True):
    """A card on the table."""

    card: Card
    """The card."""
    call: JokerCall | None = None
    """The joker's call; no other card has one."""
    suit: Suit | None = None
    """The suit that a led joker names."""
    seat: Annotated[int, Meta(ge=0, lt=MAX_PLAYERS)] | None = None
    """Has no bearing on the answer. It is allowed so that a view's `trick` can be sent as it is."""


class _Question(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, tag_field="type"):
    rules: Rules | None = None
    """House rules that differ from the defaults."""


class ScoreQuestion(_Question, frozen=True, kw_only=True, tag="score"):
    """What does a seat score for a round?"""

    kind: RoundKind
    """Simple, or one of the special rounds."""
    cards: HandSize
    """The hand size."""
    bid: Tricks | None = None
    """The seat's bid; null in misere and golden rounds."""
    taken: Tricks
    """The tricks that the seat took."""
    multiplier: Annotated[int, Meta(ge=1, le=MAX_ROW_MULTIPLIER)] = 1
    """That of the round's row in the schedule. The answer knows no bonus."""


class LegalBidsQuestion(_Question, frozen=True, kw_only=True, tag="legal_bids"):
    """What may the next seat bid?"""

    players: Annotated[int, Meta(ge=MIN_PLAYERS, le=MAX_PLAYERS)]
    """The number of seats."""
    cards: HandSize
    """The hand size."""
    earlier_bids: Annotated[tuple[Tricks, ...], Meta(max_length=MAX_PLAYERS - 1)] = ()
    """The bids made so far in this round. The seat is the dealer if all the others have bid."""
    passes_in_a_row: Annotated[int, Meta(ge=0)] = 0
    """How many times in a row the seat has passed."""


class LegalCardsQuestion(_Question, frozen=True, kw_only=True, tag="legal_cards"):
    """Which cards may be played to a trick?"""

    trump: Suit | None
    """Null if there is none."""
    trick: Annotated[tuple[AskedPlay, ...], Meta(max_length=MAX_PLAYERS - 1)] = ()
    """The plays so far, in order; empty for the lead."""
    hand: Annotated[tuple[Card, ...], Meta(min_length=1, max_length=MAX_CARDS)]
    """The cards of the seat that plays next."""


class TrickWinnerQuestion(_Question, frozen=True, kw_only=True, tag="trick_winner"):
    """Which play takes a trick, as it stands?"""

    trump: Suit | None
    """Null if there is none."""
    trick: Annotated[tuple[AskedPlay, ...], Meta(min_length=1, max_length=MAX_PLAYERS)]
    """The plays, in order."""


Question: TypeAlias = ScoreQuestion | LegalBidsQuestion | LegalCardsQuestion | TrickWinnerQuestion
"""A question for the referee."""


class Barred(Struct, frozen=True):
    """A bid or a card that the rules do not allow."""

    option: int | Card
    """The bid or the card."""
    code: str
    """The code with which a game would refuse it."""
    detail: str
    """Why, in words."""


class Ruling(Struct, frozen=True):
    """The referee's answer."""

    answer: Points | list[int | Card]
    """Points, the bids in ascending order, the cards in the hand's order, or an index into `trick`."""
    explanation: str
    """The answer in words."""
    barred: list[Barred] | None
    """For `legal_bids` and `legal_cards`, each bid or card that is not allowed; otherwise null."""


def rule(question: Question, language: Language = "en") -> Ruling:
    """Raises Malformed, naming the field, for a position that cannot occur."""
    question = checked(question, Question)
    rules = question.rules or DEFAULT_RULES
    match question:
        case ScoreQuestion():
            return _score(question, rules, language)
        case LegalBidsQuestion():
            return _legal_bids(question, rules, language)
        case LegalCardsQuestion():
            return _legal_cards(question, rules, language)
        case TrickWinnerQuestion():
            trick = _trick(question.trick, rules)
            play, _ = winning_play(trick, question.trump, rules)
            return Ruling(trick.index(play), explain_trick(trick, question.trump, rules, language), None)


def _score(question: ScoreQuestion, rules: Rules, language: Language) -> Ruling:
    kind, cards, bid, taken = question.kind, question.cards, question.bid, question.taken
    if bid is not None and not has_bids(kind):
        raise _impossible("no_bid", "bid", kind=kind)
    for field, tricks in (("bid", bid or 0), ("taken", taken)):
        if tricks > cards:
            raise _impossible("above_cards", field, cards=cards)
    facts = kind, cards, bid, taken, rules
    return Ruling(
        score(*facts, question.multiplier).points, explain_score(*facts, language, question.multiplier), None
    )


def _legal_bids(question: LegalBidsQuestion, rules: Rules, language: Language) -> Ruling:
    players, cards, earlier = question.players, question.cards, question.earlier_bids
    hands = [
        DEFAULT_RULES.full_hand(players),
        rules.full_hand(players),
        *(row.cards for row in rules.schedule or ()),
    ]
    if cards > (most := min(max(hands), most_cards(players))):
        raise _impossible("too_many_cards", "cards", most=most, players=players)
    if len(earlier) >= players:
        raise _impossible("too_many_bids", "earlier_bids", most=players - 1, players=players)
    if any(bid > cards for bid in earlier):
        raise _impossible("bid_above_cards", "earlier_bids", cards=cards)
    position = players, cards, earlier, question.passes_in_a_row, rules
    bids = legal_bids(*position)
    barred = _barred({bid: bid_refusal(bid, *position) for bid in range(cards + 1)}, language)
    return Ruling(
        [*bids], _with_reasons(phrase("rulings.may_bid", bids=bids).in_language(language), barred), barred
    )


def _legal_cards(question: LegalCardsQuestion, rules: Rules, language: Language) -> Ruling:
    trick, hand = _trick(question.trick, rules), question.hand
    _each_once([*(play.card for play in trick), *hand], ["hand", "trick"] if trick else ["hand"])
    barred = _barred(
        {card: card_refusal(card, hand, trick, question.trump, rules) for card in hand}, language
    )
    cards = [card for card in hand if all(card != bar.option for bar in barred)]
    allowed = phrase("rulings.may_play", cards=[face(card) for card in cards]).in_language(language)
    return Ruling([*cards], _with_reasons(allowed, barred), barred)


def _trick(plays: Sequence[AskedPlay], rules: Rules) -> Trick:
    _each_once([play.card for play in plays], ["trick"])
    for index, play in enumerate(plays):
        if play.card != JOKER:
            if play.call or play.suit:
                raise _impossible("only_the_joker", f"trick[{index}]")
        elif play.call is None:
            raise _impossible("needs_call", f"trick[{index}].call")
        elif refusal := joker_refusal(play.call, play.suit, index == 0, rules):
            part = "call" if refusal.code == "joker_call_not_allowed" else "suit"
            raise _impossible("refused", f"trick[{index}].{part}", cause=refusal.phrase)
    return tuple(Play(index, play.card, play.call, play.suit) for index, play in enumerate(plays))


def _each_once(cards: Sequence[Card], fields: list[str]) -> None:
    for card, count in Counter(cards).items():
        if count > 1:
            raise _impossible("repeated_card", fields[0], card=card, fields=[f"`{name}`" for name in fields])


def _impossible(words: str, field: str, **facts: object) -> Malformed:
    return Malformed(phrase(f"rulings.{words}", field=field, **facts), field)


def _barred(refusals: dict[int | Card, Refusal | None], language: Language) -> list[Barred]:
    return [Barred(option, why.code, why.detail(language)) for option, why in refusals.items() if why]


def _with_reasons(allowed: str, barred: Sequence[Barred]) -> str:
    return " ".join([allowed, *dict.fromkeys(bar.detail for bar in barred)])
