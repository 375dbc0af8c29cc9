"""For the player who always gets worse cards: what each seat was dealt, against what a fair shuffle gives.

The chances are exact. Given the card that was shown, a hand is a draw without replacement, and rounds are
independent, so the distribution of a seat's count is a convolution of hypergeometric ones.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import comb, prod
from typing import Literal, NamedTuple, TypeAlias, get_args

from msgspec import Struct

from raspisnoy_domain.log.events import CardsDealt, Event, RoundStarted
from raspisnoy_domain.rules.cards import DECK, JOKER, Card, of_suit
from raspisnoy_domain.state.game import Game
from raspisnoy_domain.words.phrasebook import Language, Phrase

from ...words import phrase

RARE = 0.05
_ROUNDING = 1e-9

Kind: TypeAlias = Literal["jokers", "trumps", "aces"]
_KINDS: tuple[Kind, ...] = get_args(Kind)
_ACES = tuple(card for card in DECK if card[0] == "A")


class Dealt(Struct, frozen=True):
    """How many cards of one kind a seat got in the scored rounds."""

    dealt: int
    """How many it got."""
    expected: float
    """How many a fair shuffle gives on average."""
    chance: float
    """The share of fair games with so large a gap, either way, in this one count."""
    chance_at_table: float
    """The share of fair games in which some seat's count of some kind is as unusual. Judge by this one."""


class SeatLuck(Struct, frozen=True):
    """One seat's cards, against chance."""

    seat: int
    """Which seat."""
    jokers: Dealt
    """The joker."""
    trumps: Dealt
    """Cards of the round's trump suit."""
    aces: Dealt
    """Aces, trump or not."""
    rare: bool
    """Whether a `chance_at_table` is at most 0.05. One fair game in twenty has such a seat."""
    text: str
    """All of that in words."""


class _Draw(NamedTuple):
    """A hand: `sure` of its cards are known to be wanted, and `drawn` come from a `deck` with `wanted` in it."""

    deck: int
    wanted: int
    drawn: int
    sure: int


class _Law(NamedTuple):
    mean: float
    tails: list[float]
    """By count: the chance of one that is at least as far from the mean."""

    def reaches(self, level: float) -> float:
        """How often a count's tail is no more than this. Counts are whole, so that is less often than `level`."""
        return max((tail for tail in self.tails if tail <= level * (1 + _ROUNDING)), default=0)


def luck(log: Sequence[Event], game: Game, names: Sequence[str], language: Language) -> list[SeatLuck] | None:
    """None unless a round was shuffled and scored. The round in play stays out, since its hands are secret."""
    if not (game.terms.commitment and game.rounds_scored):
        return None
    starts = (event for event in log if isinstance(event, RoundStarted))
    deals = (event for event in log if isinstance(event, CardsDealt))
    rounds = list(zip(starts, deals, strict=False))[: game.rounds_scored]
    counted = [{kind: _count(game, rounds, seat, kind) for kind in _KINDS} for seat in range(game.players)]
    laws = [law for of_seat in counted for _, law in of_seat.values()]
    return [
        _of_seat(seat, {kind: _dealt(*each, laws) for kind, each in of_seat.items()}, names[seat], language)
        for seat, of_seat in enumerate(counted)
    ]


def _count(
    game: Game, rounds: Sequence[tuple[RoundStarted, CardsDealt]], seat: int, kind: Kind
) -> tuple[int, _Law]:
    dealt, draws = 0, []
    for start, deal in rounds:
        wanted = (JOKER,) if kind == "jokers" else _ACES if kind == "aces" else of_suit(DECK, start.trump)
        dealt += sum(card in wanted for card in deal.hands[seat] or ())
        draws.append(_draw(game, start, seat, wanted))
    return dealt, _law(tuple(sorted(draws)))


def _draw(game: Game, start: RoundStarted, seat: int, wanted: Sequence[Card]) -> _Draw:
    way = game.schedule[start.round - 1].trump
    if way not in ("turn_up", "dealers_last"):  # no card is shown, or one from another deck
        return _Draw(len(DECK), len(wanted), start.cards, 0)
    shown, holds_it = start.turn_up in wanted, way == "dealers_last" and seat == start.dealer
    return _Draw(len(DECK) - 1, len(wanted) - shown, start.cards - holds_it, shown * holds_it)


@lru_cache(maxsize=32)  # most seats of a game have the same draws
def _law(draws: tuple[_Draw, ...]) -> _Law:
    chances = [1.0]
    for draw in draws:
        summed = [0.0] * (len(chances) + draw.sure + min(draw.wanted, draw.drawn))
        for count, chance in _outcomes(draw):
            for total, before in enumerate(chances, count):
                summed[total] += before * chance
        chances = summed
    mean = sum(count * chance for count, chance in enumerate(chances))
    by_gap, tail = {}, 0.0
    gaps = [round(abs(count - mean), 6) for count in range(len(chances))]
    for gap, chance in sorted(zip(gaps, chances, strict=True), reverse=True):
        by_gap[gap] = tail = min(tail + chance, 1)
    return _Law(mean, [by_gap[gap] for gap in gaps])


def _outcomes(draw: _Draw) -> Iterator[tuple[int, float]]:
    for hits in range(min(draw.wanted, draw.drawn) + 1):
        hands = comb(draw.wanted, hits) * comb(draw.deck - draw.wanted, draw.drawn - hits)
        yield draw.sure + hits, hands / comb(draw.deck, draw.drawn)


def _dealt(dealt: int, law: _Law, all_laws: Sequence[_Law]) -> Dealt:
    """Takes the table's counts as independent. They are not quite, which errs towards "not rare"."""
    chance = law.tails[dealt]
    at_table = max(chance, 1 - prod(1 - each.reaches(chance) for each in all_laws))
    return Dealt(dealt, round(law.mean, 2), float(f"{chance:.3g}"), float(f"{at_table:.3g}"))


def _of_seat(seat: int, counts: dict[Kind, Dealt], name: str, language: Language) -> SeatLuck:
    oddest = min(counts, key=lambda kind: counts[kind].chance_at_table)
    chance = counts[oddest].chance_at_table
    figures = [
        phrase(f"luck.{kind}", dealt=count.dealt, expected=round(count.expected, 1))
        for kind, count in counts.items()
    ]
    words = phrase("luck.seat", name=name, figures=figures, rarity=_rarity(oddest, counts[oddest]))
    text = words.in_language(language)
    return SeatLuck(seat, counts["jokers"], counts["trumps"], counts["aces"], chance <= RARE, text)


def _rarity(kind: Kind, count: Dealt) -> Phrase:
    if count.chance_at_table > 0.5:
        return phrase("luck.usual")
    gap = phrase(f"luck.{'many' if count.dealt > count.expected else 'few'}.{kind}")
    games = round(1 / max(count.chance_at_table, 1e-6))
    return phrase("luck.rare" if count.chance_at_table <= RARE else "luck.not_rare", gap=gap, games=games)
