"""What a seat can work out about the cards that it cannot see."""

from collections.abc import Sequence
from math import comb

from raspisnoy_domain.rules.cards import DECK, JOKER, RANKS, SUITS, Card, Hand, Suit
from raspisnoy_domain.rules.options import MAX_CARDS
from raspisnoy_domain.rules.tricks import Trick, suit_led

OWN, UNSEEN, GONE = "o", "x", "-"

_ALL_UNSEEN = dict.fromkeys(DECK, UNSEEN)
_SPANS = [(suit, slice(at * len(RANKS), (at + 1) * len(RANKS))) for at, suit in enumerate(SUITS)]

# NONE_OF[pool][held][count]: the chance that `held` cards out of `pool` have none of `count` given ones.
NONE_OF = [
    [
        [
            comb(max(pool - count, 0), held) / comb(max(pool, held), held)
            for count in range(2 * len(RANKS) + 1)
        ]
        for held in range(MAX_CARDS + 1)
    ]
    for pool in range(len(DECK) + 1)
]


class Memory:
    """The cards not yet seen, and the suits that each seat has shown to lack."""

    def __init__(self, hand: Hand, tricks: Sequence[Trick], trump: Suit | None, undealt: Card | None) -> None:
        """`undealt` is the card that was shown, if it is known to be in no hand."""
        marks = _ALL_UNSEEN.copy()
        self.voids: dict[int, set[Suit | None]] = {}
        for trick in tricks:
            led = suit_led(trick)
            for play in trick:
                card = play.card
                marks[card] = GONE
                if led and card[1] != led and card != JOKER:
                    self.voids.setdefault(play.seat, set()).update((led, led if card[1] == trump else trump))
        for card in hand:
            marks[card] = OWN
        if undealt:
            marks[undealt] = GONE
        self.joker_unseen = marks[JOKER] == UNSEEN
        marks[JOKER] = GONE  # its place is the seven of spades
        deck = "".join(marks.values())
        self.layout = {suit: deck[span] for suit, span in _SPANS}
        """Each suit from six to ace, such as `x-o-xxo-x`."""
        self.unseen: dict[Suit | None, int] = {
            suit: cards.count(UNSEEN) for suit, cards in self.layout.items()
        }
        self.unseen[None] = 0
        self.pool = deck.count(UNSEEN) + self.joker_unseen

    def higher(self, suit: Suit, rank: int) -> int:
        """How many unseen cards of the suit are above this rank."""
        return self.layout[suit].count(UNSEEN, rank + 1)

    def chances_of_none(self, seat: int, held: int) -> Sequence[float]:
        """By n: the chance that a seat with `held` cards has none of n cards that it may have."""
        pool = self.pool
        for suit in self.voids.get(seat, ()):
            pool -= self.unseen[suit]
        return NONE_OF[pool][held]
