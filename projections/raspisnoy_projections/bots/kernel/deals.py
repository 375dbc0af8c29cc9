"""The deals that fit all that a seat has seen."""

from random import random, seed
from typing import Annotated

from raspisnoy_domain.rules.cards import DECK
from raspisnoy_domain.rules.options import MAX_PLAYERS

from .bits import Bits, card_of, count, has, lowest, without_lowest
from .compiling import IntRows, array, compiled
from .table import Table, make, playable

HOLDERS = MAX_PLAYERS + 1
"""The seats, and after them the cards that are not dealt."""


class Sight:
    """What one seat knows of a round, and the room to try deals."""

    seat: int
    normal_bots: Bits
    """The seats that `normal` plays now."""
    start: Table
    """Before the first move. Each hand has the cards that are known to have been dealt to it."""
    moves: Annotated[list[int], array("i8", MAX_PLAYERS + len(DECK))]
    made: int
    now: Table
    unknown: Annotated[list[int], array("i8", len(DECK))]
    """The cards whose place is not known, those with the fewest possible holders first."""
    unknowns: int
    room: Annotated[list[int], array("i8", HOLDERS)]
    """How many of them each holder has."""
    barred: Annotated[list[Bits], array("i8", HOLDERS)]
    """Those that it cannot have."""
    trial: Table


@compiled
def _bar(sight: Sight, unknown: Bits, move: int) -> None:
    """A seat does not hold any card with which its move would have been illegal."""
    played = card_of(move)
    while unknown:
        card, unknown = lowest(unknown), without_lowest(unknown)
        if not has(playable(sight.now, 1 << played | 1 << card), played):
            sight.barred[sight.now.turn] |= 1 << card


@compiled
def _list_unknown(sight: Sight, unknown: Bits) -> None:
    for barred_from in range(HOLDERS, -1, -1):
        rest = unknown
        while rest:
            card, rest, barring = lowest(rest), without_lowest(rest), 0
            for holder in range(HOLDERS):
                barring += has(sight.barred[holder], card)
            if barring == barred_from:
                sight.unknown[sight.unknowns] = card
                sight.unknowns += 1


@compiled
def deduce(sight: Sight) -> None:
    """Work out the rest from `seat`, `start` and the moves made."""
    unknown, dealt = sight.start.unplayed, 0
    for seat in range(sight.start.players):
        unknown &= ~sight.start.hands[seat]
        sight.room[seat] = sight.start.cards - count(sight.start.hands[seat])
        dealt += sight.room[seat]
    sight.room[HOLDERS - 1] = count(unknown) - dealt
    sight.now = sight.start
    for index in range(sight.made):
        if not sight.now.bids_due:
            _bar(sight, unknown, sight.moves[index])
        make(sight.now, sight.moves[index])
    _list_unknown(sight, unknown)


@compiled
def _room_for(sight: Sight, deals: IntRows, deal: int, holder: int, card: int) -> int:
    return 0 if has(sight.barred[holder], card) else sight.room[holder] - count(deals[deal, holder])


@compiled
def draw(sight: Sight, deals: IntRows, deal: int) -> float:
    """Fills one row with each holder's unknown cards. Returns the weight that makes all deals equally likely.

    That is the chance that a fair shuffle would have kept the same rules; 0 at a dead end.
    """
    weight = 1.0
    for holder in range(HOLDERS):
        deals[deal, holder] = 0
    for index in range(sight.unknowns):
        card, places = sight.unknown[index], 0
        for holder in range(HOLDERS):
            places += _room_for(sight, deals, deal, holder, card)
        if not places:
            return 0.0
        weight *= places / (sight.unknowns - index)
        holder, place = -1, int(random() * places)
        while place >= 0:
            holder += 1
            place -= _room_for(sight, deals, deal, holder, card)
        deals[deal, holder] |= 1 << card
    return weight


@compiled
def every_deal(sight: Sight, deals: IntRows) -> int:
    """Fills the rows with all the deals there are, and counts them. Returns 0 if there are too many."""
    found = 1
    for holder in range(HOLDERS):
        deals[0, holder] = 0
    for index in range(sight.unknowns):
        card, before = sight.unknown[index], found
        for deal in range(before):
            for holder in range(HOLDERS):
                if _room_for(sight, deals, deal, holder, card):
                    if found == len(deals):
                        return 0
                    for each in range(HOLDERS):
                        deals[found, each] = deals[deal, each]
                    deals[found, holder] |= 1 << card
                    found += 1
        found -= before
        for deal in range(found):
            for each in range(HOLDERS):
                deals[deal, each] = deals[before + deal, each]
    return found


@compiled
def hand_out(table: Table, deals: IntRows, deal: int) -> None:
    for seat in range(table.players):
        table.hands[seat] |= deals[deal, seat]


@compiled
def draw_many(sight: Sight, deals: IntRows, lot: int) -> None:
    """For a round in which nobody has played yet, so that all deals are equally likely."""
    seed(lot)
    for deal in range(len(deals)):
        draw(sight, deals, deal)
