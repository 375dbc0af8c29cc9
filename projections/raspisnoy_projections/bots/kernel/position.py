"""What `normal` makes of a position: `bots.position` a second time, for speed. Nothing here may read another hand."""

from math import log
from typing import Annotated, Any

from raspisnoy_domain.rules.options import MAX_CARDS

from ..outlook import logistic
from ..position import DENSITIES, KEEN, LOATH
from .bits import (
    JOKER,
    NO_SUIT,
    RANKS,
    SUITS,
    Bits,
    above,
    below,
    call_of,
    card_of,
    count,
    highest,
    lowest,
    of_suit,
    suit_of,
    without_lowest,
)
from .compiling import array, compiled, shared
from .features import SIDE, role_of
from .table import FREE, JOKER_BELOW_TRUMPS, LOW, Table, seat_after, strength, suit_led_after
from .worths import CALLED_HIGH, CALLED_LOW, NO_CALL, RUFF, Worths

shared(logistic)


class Position:
    """What the seat on turn knows, and the tables that it judges by."""

    hand: Bits
    unseen: Bits
    left: int
    owed: int
    rivals: int
    density: int
    trumps: int
    trick: Worths
    none_of: Annotated[Any, array("f8", SUITS * RANKS + 1, MAX_CARDS + 1, 2 * RANKS + 1)]


@compiled
def _wants_more(table: Table, seat: int) -> bool:
    return not table.has_bids or table.bids[seat] != table.taken[seat]


@compiled
def _within(limit: int, number: int) -> int:
    return max(-limit, min(number, limit))


@compiled
def take_in(position: Position, table: Table) -> None:
    position.hand = 0 if table.blind and table.bids_due else table.hands[table.turn]
    position.unseen = table.unplayed & ~position.hand
    position.left = table.left - (not table.bids_due)
    position.trumps = min(count(of_suit(position.hand, table.trump)), 2)
    position.owed = position.rivals = position.density = 0
    for seat in range(table.players):
        if seat != table.turn:
            position.rivals += _wants_more(table, seat)
            position.owed += max(table.bids[seat] - table.taken[seat], 0)
    share = (table.left * (table.players - 1) - table.played) / max(count(position.unseen), 1)
    for least in DENSITIES:
        position.density += share >= least


@compiled
def holding(position: Position, table: Table, worths: Worths, hand: Bits, suit: int) -> complex:
    own, unseen = of_suit(hand, suit), of_suit(position.unseen, suit)
    role, out, dense = role_of(table, position.unseen, suit), count(unseen), int(position.density > 2)
    total: complex = worths.suit[role, min(count(own), 4), out // 2, position.trumps, dense]
    for guards in range(count(own)):
        higher, own = count(above(unseen, lowest(own))), without_lowest(own)
        total += worths.card[role, higher, min(count(own), 2)]
        total += worths.card_at_table[role, min(higher, 4), table.players, position.density]
        total += worths.guarded[role, min(higher, 4), min(out - higher, 4), min(guards, 2), dense]
    return total


@compiled
def _last_cards(position: Position, table: Table, worths: Worths, hand: Bits, on_lead: int) -> complex:
    total, cards = 0j, hand & ~JOKER if position.left <= 2 else 0
    while cards:
        card, cards = lowest(cards), without_lowest(cards)
        unseen, role = of_suit(position.unseen, suit_of(card)), role_of(table, position.unseen, suit_of(card))
        higher = count(above(unseen, card))
        lower = min(count(unseen) - higher, 2)
        total += worths.last[role, min(higher, 4), lower, position.left, on_lead, position.density]
    return total


@compiled
def after_bid(position: Position, table: Table, worths: Worths, bid: int) -> complex:
    cards, players, joker = table.cards, table.players, count(position.hand & JOKER)
    place = players - table.bids_due
    excess = _within(3, round(position.owed - place * cards / players))
    surplus = _within(3, round(position.owed + bid - (place + 1) * cards / players))
    total = _last_cards(position, table, worths, position.hand, place == 0)
    total += worths.joker[joker] + worths.bid[cards, bid, joker] + worths.place[players, place, min(cards, 4)]
    total += worths.earlier_bids[place, excess, min(cards // 2, 4)]
    total += worths.sum[players - place, surplus, min(cards // 3, 2)]
    return complex(total)


@compiled
def after_play(position: Position, table: Table, worths: Worths, move: int, won: int, need: int) -> complex:
    """All but the holdings, once this play has `won` the trick or not, with `need` more tricks wanted."""
    left, kept, led = position.left, position.hand & ~(1 << card_of(move)), suit_led_after(table, move)
    joker = count(kept & JOKER)
    total = _last_cards(position, table, worths, kept, won)
    total += worths.joker[joker] + worths.need[left, need, joker, won]
    total += worths.table[_within(3, position.owed + need - left), min(left // 2, 4), min(need, 2), won]
    total += worths.rivals[table.players, position.rivals, min(left, 4), won]
    if not table.played and led != NO_SUIT:
        own, unseen = of_suit(position.hand, led), of_suit(position.unseen, led)
        higher = count(above(unseen, highest(own)) if own else unseen)
        call = NO_CALL if call_of(move) < 0 else CALLED_LOW if call_of(move) == LOW else CALLED_HIGH
        role = role_of(table, position.unseen, led)
        total += worths.led[role, call, min(count(own), 4), min(higher, 2), min(need, 1), won]
    return complex(total)


@compiled
def _is_keen(table: Table, seat: int) -> bool:
    return _wants_more(table, seat) and not table.misere


@compiled
def _stands(position: Position, table: Table, led: int, higher: int, trumping: bool) -> float:
    stands, seat = 1.0, table.turn
    for _ in range(table.players - table.played - 1):
        seat, pool = seat_after(table, seat), position.unseen
        voids = below(table.voids[seat], SUITS)
        while voids:
            pool, voids = pool ^ of_suit(pool, lowest(voids)), without_lowest(voids)
        none_of, following = position.none_of[count(pool), table.left], count(of_suit(pool, led))
        trumps = 0 if table.trump == led else count(of_suit(pool, table.trump))
        void, neither = none_of[following], none_of[following + trumps]
        if trumping:
            over = higher if trumps else 0
            must, can = none_of[following + trumps - over] - neither, void - none_of[following + over]
        else:
            over = higher if following else 0
            must, can = none_of[following - over] - neither, 1 - none_of[over] + void - neither
        stands *= 1 - must - (KEEN if _is_keen(table, seat) else LOATH) * (can - must)
    return stands


@compiled
def unanswered(position: Position, table: Table, suit: int) -> float:
    return _stands(position, table, suit, count(of_suit(position.unseen, suit)), False)


@compiled
def _by_odds(position: Position, table: Table, stands: float, role: int, higher: int) -> float:
    behind, keen, seat, worths = table.players - table.played - 1, 0, table.turn, position.trick
    for _ in range(behind):
        seat = seat_after(table, seat)
        keen = min(keen + _is_keen(table, seat), 2)
    odds, late = round(2 * log((stands + 0.002) / (1.002 - stands))), min(position.left, 4)
    total = worths.odds[odds] + worths.late[odds // 3, late, int(behind > 1), position.density]
    total += worths.behind[role, min(higher, 4), min(behind, 4), keen]
    total += worths.joker_out[
        count(position.unseen & JOKER), odds // 4, keen, late, int(position.density > 2)
    ]
    return logistic(total.real)


@compiled
def chance_to_win(position: Position, table: Table, move: int) -> float:
    force, led, call = strength(table, move), suit_led_after(table, move), call_of(move)
    if force <= table.winning_strength or table.played == table.players - 1:
        return force > table.winning_strength
    if led == NO_SUIT:
        return call == FREE
    role, higher, trumping = role_of(table, position.unseen, led), 0, False
    if call < 0 or (call == LOW and table.played):
        higher = count(above(of_suit(position.unseen, suit_of(move)), card_of(move)))
        trumping = suit_of(move) != led
        role = RUFF if trumping else role
    elif call == LOW:
        role, higher = CALLED_LOW, count(of_suit(position.unseen, led))
    elif force == JOKER_BELOW_TRUMPS and role == SIDE:
        role = CALLED_HIGH
    else:
        return 1
    stands = _stands(position, table, led, higher, trumping)
    return 1 if role == CALLED_LOW and stands == 1 else _by_odds(position, table, stands, role, higher)
