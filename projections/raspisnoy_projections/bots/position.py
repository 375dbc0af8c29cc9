"""A seat's position, described as the features to which `weights` gives a worth."""

from bisect import bisect
from collections.abc import Sequence
from math import log
from typing import TypeAlias

from raspisnoy_domain.rules.cards import DECK, JOKER, SUITS, Suit, rank_of, suit_of
from raspisnoy_domain.rules.joker import LEADS
from raspisnoy_domain.rules.tricks import Play, WonTrick, suit_led, winning_play

from ..view.table import View
from .memory import GONE, OWN, UNSEEN, Memory
from .stakes import trump_way

Feature: TypeAlias = tuple[str | int | None, ...]
Holding: TypeAlias = tuple[str, str, int, int, int]
"""One suit of a hand: its layout without the cards gone, its role, and `players`, `density` and `trumps`."""

DENSITIES = (0.2, 0.4, 0.65, 0.99)

# How often a seat that has the choice beats a card: when it wants tricks, and when it does not.
KEEN, LOATH = 0.8, 0.15

# Counts are capped, so that fitting meets each feature often. These are tables because `min` is slow.
_UP_TO_2 = [min(count, 2) for count in range(len(DECK))]
_UP_TO_4 = [min(count, 4) for count in range(len(DECK))]


def features_of(holding: Holding) -> list[Feature]:
    """A suit as the source of later tricks."""
    layout, role, players, density, trumps = holding
    length, out, dense = layout.count(OWN), layout.count(UNSEEN), density > 2
    features: list[Feature] = [("suit", role, _UP_TO_4[length], out // 2, trumps, dense)]
    for guards, at in enumerate([at for at, mark in enumerate(layout) if mark == OWN]):
        lower = at - guards
        higher, own_higher = out - lower, length - guards - 1
        features += [
            ("card", role, higher, _UP_TO_2[own_higher]),
            ("card at table", role, _UP_TO_4[higher], players, density),
            ("guarded", role, _UP_TO_4[higher], _UP_TO_4[lower], _UP_TO_2[guards], dense),
        ]
    return features


class Position:
    """What the seat on turn knows."""

    def __init__(self, view: View, seen: Sequence[WonTrick]) -> None:
        round_, you = view.round, view.you
        assert round_ and you is not None
        self.view, self.round, self.you, self.seat = view, round_, you, view.seats[you]
        self.players, self.trump = len(view.seats), round_.trump
        self.hand = hand = self.seat.hand or ()
        self.left = len(hand) - 1 if round_.phase == "playing" else round_.cards
        """The tricks still to be led after this move."""
        self.need = -1 if self.seat.bid is None else self.seat.bid - self.seat.taken
        """The tricks bid and not yet taken; negative if there is no bid to keep to."""

        tricks = [won.plays for won in seen] + ([view.trick] if view.trick else [])
        undealt = round_.turn_up if trump_way(view) == "turn_up" else None
        self.memory = memory = Memory(hand, tricks, self.trump, undealt)

        self.owed = 0
        """The tricks that the others have bid and not yet taken."""
        self.rivals = 0
        """How many of the others want more tricks."""
        held = 0
        for seat in view.seats:
            if seat is not self.seat:
                held += seat.cards
                self.rivals += seat.bid != seat.taken
                if seat.bid and seat.bid > seat.taken:
                    self.owed += seat.bid - seat.taken
        self.density = bisect(DENSITIES, held / (memory.pool or 1))
        """How much of the unseen is in other hands: from 0 for little to 4 for all of it."""
        self.trumps = _UP_TO_2[memory.layout[self.trump].count(OWN)] if self.trump else 0
        self.role = dict.fromkeys(SUITS, "side" if memory.unseen[self.trump] else "free")
        """A suit is `free` when nobody else can trump it."""
        if self.trump:
            self.role[self.trump] = "trump"
        self._behind: list[tuple[Sequence[float], set[Suit | None], float]] = []

    def holding(self, suit: Suit, played: int | None = None) -> Holding:
        """One suit of the hand, without the rank `played`."""
        layout = self.memory.layout[suit]
        if played is not None:
            layout = layout[:played] + layout[played + 1 :]
        return layout.replace(GONE, ""), self.role[suit], self.players, self.density, self.trumps

    def after_bid(self, bid: int) -> list[Feature]:
        """All but the holdings, once this bid is made."""
        cards, players = self.round.cards, self.players
        place = (self.you - self.round.dealer - 1) % players
        excess = _within(3, round(self.owed - place * cards / players))
        surplus = _within(3, round(self.owed + bid - (place + 1) * cards / players))
        joker = JOKER in self.hand
        return [
            ("joker", joker),
            ("place", players, place, _UP_TO_4[cards]),
            ("earlier bids", place, excess, _UP_TO_4[cards // 2]),
            ("sum", players - place, surplus, _UP_TO_2[cards // 3]),
            ("bid", cards, bid, joker),
            *self._last_cards(None, on_lead=place == 0),
        ]

    def after_trick(self, won: bool, need: int, joker: bool) -> list[Feature]:
        """The table once the trick is over, with `need` more tricks wanted and the `joker` held or not."""
        left = self.left
        return [
            ("joker", joker),
            ("need", left, need, joker, won),
            ("table", _within(3, self.owed + need - left), _UP_TO_4[left // 2], _UP_TO_2[need], won),
            ("rivals", self.players, self.rivals, _UP_TO_4[left], won),
        ]

    def after_play(self, play: Play, won: bool, need: int) -> list[Feature]:
        """What this play adds to `after_trick` and the holdings."""
        features = self._last_cards(play, on_lead=won) if self.left <= 2 else []
        if not self.view.trick and (suit := play.suit or suit_of(play.card)):
            layout = self.memory.layout[suit]
            length, above = layout.count(OWN), layout.count(UNSEEN, layout.rfind(OWN) + 1)
            call = play.call and ("high" if LEADS[play.call].wins else "low")
            features.append(("led", self.role[suit], call, _UP_TO_4[length], _UP_TO_2[above], need > 0, won))
        return features

    def _last_cards(self, play: Play | None, on_lead: bool) -> list[Feature]:
        """With a card or two left, much depends on who leads."""
        features: list[Feature] = []
        for card in self.hand if self.left <= 2 else ():
            if (suit := suit_of(card)) and not (play and play.card == card):
                higher = self.memory.higher(suit, rank_of(card))
                lower = _UP_TO_2[self.memory.unseen[suit] - higher]
                features.append(
                    ("last", self.role[suit], _UP_TO_4[higher], lower, self.left, on_lead, self.density)
                )
        return features

    def contest(self, play: Play) -> list[Feature] | bool:
        """What bears on whether this play takes the trick or, if that is certain, whether it does."""
        rules, memory, trick = self.view.rules, self.memory, (*self.view.trick, play)
        if len(trick) > 1 and winning_play(trick, self.trump, rules)[0] is not play:
            return False
        behind = self.players - len(trick)
        if not behind:
            return True
        led, suit = suit_led(trick), suit_of(play.card)
        if not led:
            return play.call == "free"
        if play.call == "low" and self.view.trick:
            suit = "S"  # it wins so far, so it counts as the seven of spades
        if suit:
            higher = memory.higher(suit, rank_of(play.card))
        elif play.call == "low":
            if self.unanswered(led) == 1:
                return True
            higher = memory.unseen[led]
        elif rules.trump_beats_led_joker and play.suit and self.role[led] == "side":
            higher = 0
        else:
            return True
        trumping = suit is not None and suit != led
        stands, keen = self._stands(led, higher, trumping)
        odds, late = round(2 * log((stands + 0.002) / (1.002 - stands))), _UP_TO_4[self.left]
        role = "ruff" if trumping else self.role[led] if suit else "low" if play.call == "low" else "high"
        return [
            ("odds", odds),
            ("late", odds // 3, late, behind > 1, self.density),
            ("behind", role, _UP_TO_4[higher], _UP_TO_4[behind], _UP_TO_2[keen]),
            ("joker out", memory.joker_unseen, odds // 4, _UP_TO_2[keen], late, self.density > 2),
        ]

    def unanswered(self, suit: Suit) -> float:
        """The chance that nobody can follow or trump the joker, led low in this suit."""
        return self._stands(suit, self.memory.unseen[suit], trumping=False)[0]

    def _stands(self, led: Suit, higher: int, trumping: bool) -> tuple[float, int]:
        """A rough chance that nobody beats a card, and how many of the seats behind would like to."""
        unseen, stands, keen = self.memory.unseen, 1.0, 0
        for none_of, voids, will in self._behind or self._look_behind():
            following = 0 if led in voids else unseen[led]
            trumps = 0 if self.trump in voids or self.trump == led else unseen[self.trump]
            void, neither = none_of[following], none_of[following + trumps]
            if trumping:
                above = higher if trumps else 0
                must, can = none_of[following + trumps - above] - neither, void - none_of[following + above]
            else:
                above = higher if following else 0
                must, can = none_of[following - above] - neither, 1 - none_of[above] + void - neither
            stands *= 1 - must - will * (can - must)
            keen += will == KEEN
        return stands, keen

    def _look_behind(self) -> list[tuple[Sequence[float], set[Suit | None], float]]:
        """For each seat yet to play: its chances to lack cards, its known voids and its will to win."""
        for step in range(1, self.players - len(self.view.trick)):
            number = (self.you + step) % self.players
            seat, voids = self.view.seats[number], self.memory.voids.get(number, set())
            will = KEEN if seat.bid != seat.taken and self.round.kind != "misere" else LOATH
            self._behind.append((self.memory.chances_of_none(number, seat.cards), voids, will))
        return self._behind


def _within(limit: int, number: int) -> int:
    return limit if number > limit else -limit if number < -limit else number
