"""The `normal` bot a second time, for speed: the search's model of the others. A test holds it to the first."""

from typing import Annotated, TypeAlias

import numba

from ..memory import NONE_OF
from ..outlook import PRIDE, blind_hand, expected_points, misses, steepness
from ..weights import fitted
from .bits import (
    DECK,
    JOKER,
    SUITS,
    Bits,
    above,
    below,
    call_of,
    count,
    highest,
    lowest,
    of_suit,
    suit_of,
    without_lowest,
)
from .compiling import array, compiled, compiled_apart, shared
from .position import Position, after_bid, after_play, chance_to_win, holding, take_in, unanswered
from .table import FREE, LOW, Table, standing_for
from .worths import Worths, fill

shared(blind_hand, expected_points, misses, steepness)

Price: TypeAlias = Annotated[tuple[float, float, float, float], numba.types.UniTuple(numba.float64, 4)]

A_TRICK, A_BID = 10, 20
"""Merits are given in a classic round's points: so many for a trick, and between a bid of one made and failed."""


class Normal:
    position: Position
    exact: Worths
    duck: Worths
    grab: Worths
    holdings: Annotated[list[complex], array("c16", SUITS)]
    merits: Annotated[list[float], array("f8", 64)]
    """By move."""


def load(normal: Normal) -> None:
    weights = fitted()
    normal.position.none_of = NONE_OF
    fill(normal.position.trick, weights["trick"])
    fill(normal.exact, weights["exact"])
    fill(normal.duck, weights["duck"])
    fill(normal.grab, weights["grab"])


@compiled
def _point(table: Table) -> float:
    """What one of a classic round's points is worth here."""
    return abs(table.pay[1][1] - table.pay[1][0]) / A_BID


@compiled
def _prices(table: Table, bid: int, pride: float) -> Price:
    pay = table.pay[bid]
    exact, under = pay[bid] + table.bonuses[table.turn] + pride * A_BID * _point(table), pay[max(bid - 1, 0)]
    return exact, pay[min(bid + 1, table.cards)], under, pay[max(bid - 2, 0)] - under


@compiled
def _hand(normal: Normal, table: Table, worths: Worths) -> complex:
    total = 0j
    for suit in range(SUITS):
        normal.holdings[suit] = holding(normal.position, table, worths, normal.position.hand, suit)
        total += normal.holdings[suit]
    return total


@compiled
def _blind_bids(normal: Normal, table: Table, bids: Bits) -> None:
    tricks, steep = blind_hand(table.cards, table.players)
    while bids:
        bid, bids = lowest(bids), without_lowest(bids)
        merit = expected_points(tricks, bid, table.cards, steep, _prices(table, bid, 0))
        normal.merits[bid] = merit / (_point(table) or 1)


@compiled
def _bids(normal: Normal, table: Table, bids: Bits) -> Bits:
    position, hand = normal.position, _hand(normal, table, normal.exact)
    own, unseen = of_suit(position.hand, table.trump), of_suit(position.unseen, table.trump)
    if table.cards == 1 and 2 < table.players != table.bids_due and not own | position.hand & JOKER:
        normal.merits[lowest(bids)] = 0
        return 1 << lowest(bids)
    sure = count(above(own, highest(unseen)) if unseen else own)
    bids = rest = bids ^ below(bids, sure) or bids
    while rest:
        bid, rest = lowest(rest), without_lowest(rest)
        tricks = hand + after_bid(position, table, normal.exact, bid)
        merit = expected_points(tricks, bid, table.cards, steepness(table.cards), _prices(table, bid, PRIDE))
        normal.merits[bid] = (merit - (0 if bid else table.costs_of_passing[table.turn])) / (
            _point(table) or 1
        )
        if bid > tricks.imag + 0.5:
            break
    return bids ^ rest


@compiled
def _joker_leads(position: Position, table: Table, calls: Bits) -> Bits:
    longest = surest = chosen = 0
    for suit in range(1, SUITS):
        if count(of_suit(position.hand, suit)) > count(of_suit(position.hand, longest)):
            longest = suit
        if unanswered(position, table, suit) < unanswered(position, table, surest):
            surest = suit
    while calls:
        move, calls = lowest(calls), without_lowest(calls)
        call, suit = call_of(move), suit_of(move)
        if call >= FREE or (suit == surest if call == LOW else suit == longest or suit == table.trump):
            chosen |= 1 << move
    return chosen


@compiled
def _leads(position: Position, table: Table, moves: Bits) -> Bits:
    leads = _joker_leads(position, table, moves & ~DECK) if position.hand & JOKER else 0
    for suit in range(SUITS):
        own = of_suit(position.hand, suit)
        if own:
            leads |= 1 << standing_for(moves, highest(own))
            if above(below(of_suit(position.unseen, suit), highest(own)), lowest(own)):
                leads |= 1 << lowest(own)
    return leads


@compiled
def _shortlist(normal: Normal, table: Table, moves: Bits, needs_all: bool) -> Bits:
    """Leaves the chance that each takes the trick in place of its merit."""
    plays = rest = moves if table.played else _leads(normal.position, table, moves)
    surest = 0.0
    while rest:
        move, rest = lowest(rest), without_lowest(rest)
        normal.merits[move] = chance_to_win(normal.position, table, move)
        surest = max(surest, normal.merits[move])
    rest = plays if needs_all and not table.played else 0
    while rest:
        move, rest = lowest(rest), without_lowest(rest)
        plays ^= (normal.merits[move] < 0.9 * surest) << move
    return plays


@compiled
def _plays(normal: Normal, table: Table, moves: Bits) -> Bits:
    position, bid, taken = normal.position, table.bids[table.turn], table.taken[table.turn]
    need, left = bid - taken if table.has_bids else -1, position.left
    exact, duck = (
        0 <= need <= table.left,
        table.pay[bid][taken + (table.left + 1) // 2] < table.pay[bid][taken],
    )
    worths = normal.exact if exact else normal.duck if duck else normal.grab
    hand, steep, price = _hand(normal, table, worths), steepness(left), _prices(table, bid, PRIDE)
    scale = 1 / (_point(table) or 1) if exact else -A_TRICK if duck else A_TRICK
    plays = rest = _shortlist(normal, table, moves, need == table.left)
    while rest:
        move, rest, kept, merit = lowest(rest), without_lowest(rest), hand, 0.0
        if call_of(move) < 0:
            suit = suit_of(move)
            kept += holding(position, table, worths, position.hand ^ 1 << move, suit) - normal.holdings[suit]
        for won in range(2):
            chance = normal.merits[move] if won else 1 - normal.merits[move]
            if chance:
                tricks = kept + after_play(position, table, worths, move, won, max(need - won, 0) * exact)
                if exact:
                    merit += chance * expected_points(tricks, need - won, left, steep, price)
                else:
                    merit += chance * (won + (tricks.real if left else 0))
        normal.merits[move] = scale * merit
    return plays


@compiled_apart
def appraise(normal: Normal, table: Table, moves: Bits) -> Bits:
    """Of the `distinct` moves, those worth a thought. Leaves their merits."""
    take_in(normal.position, table)
    if not table.bids_due:
        return _plays(normal, table, moves)
    if table.blind:
        _blind_bids(normal, table, moves)
        return moves
    return _bids(normal, table, moves)
