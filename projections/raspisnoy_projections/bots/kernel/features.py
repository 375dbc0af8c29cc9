"""What the seat on turn can see, and each of its moves, as the features that the policy weighs.

A feature is one combination of a few small counts, such as a trump with two unseen trumps above it. Nothing here
may read another seat's hand. After any change, train the policy again.
"""

from math import prod
from typing import Annotated, TypeAlias

import numba

from .bits import (
    JOKER,
    NO_SUIT,
    SUITS,
    Bits,
    above,
    below,
    call_of,
    count,
    has,
    highest,
    lowest,
    of_suit,
    suit_of,
    without_lowest,
)
from .compiling import array, compiled
from .table import (
    JOKER_BELOW_TRUMPS,
    TRUMP,
    UNBEATABLE,
    BySeat,
    Table,
    points_for,
    seat_after,
    strength,
    suit_led_after,
)

Family: TypeAlias = Annotated[tuple[int, ...], numba.types.UniTuple(numba.int64, 5)]
"""The number of its first feature, and how many values each of its four counts takes."""

# What a seat is after. From SOME on, one more for each trick that it needs, up to three.
BID, DUCK, GRAB, NONE, SOME = range(5)
GOALS, EVERY, WANTS = SOME + 1, SOME + 3, SOME + 4

# A suit is free when nobody else can trump it.
TRUMPS, SIDE, FREE, ROLES = range(4)
LEADING, FOLLOWING, TRUMPING, DISCARDING, MANNERS = range(5)

_sizes: list[int] = []


def _family(*values: int) -> Family:
    _sizes.append(prod(values))
    return (sum(_sizes[:-1]), *values, 1, 1, 1)[:5]


HELD_CARD, HELD_SUIT = _family(ROLES, 8, 4, 3), _family(ROLES, 5, 8)
HAND, NEED, OWN_BID = _family(13, 4), _family(10, 6), _family(6, 2)
CROWD, PLACE, SURPLUS = _family(7, 5), _family(7, 6), _family(9, 4, 4)
RIVAL, TRICK = _family(4, 3, WANTS, 2), _family(ROLES, 4, 3)
BID_OF_HAND, BID_SUM, BID_SHARE = _family(13, 10), _family(9, 4, 3), _family(6, 7, 2)
CARD, CARD_IN_HAND = _family(MANNERS, ROLES, 8, 4), _family(MANNERS, ROLES, 3, 3)
CARD_SUIT, CALL, CALL_SUIT = _family(MANNERS, ROLES, 4, 6), _family(5, 2, ROLES, 4), _family(5, 6, 3)
OUTCOME, OVERTAKING = _family(2, 4, 4, 3), _family(2, WANTS, 4, 2)
THREAT, BEATING, RUFFING = _family(3, WANTS, 3, 2), _family(5, 6, 2), _family(8, 6, 4)
FEATURES = sum(_sizes)


class Notes:
    """The features noted so far, and what they share."""

    features: Annotated[list[int], array("i8", 64)]
    size: int
    hand: Bits
    unseen: Bits
    wants: BySeat
    behind: int
    """How many seats are still to bid, or to play to this trick."""


@compiled
def note(notes: Notes, family: Family, first: int, second: int, third: int, fourth: int) -> None:
    """A count beyond the family's values is taken as the last of them."""
    place = min(first, family[1] - 1)
    place = place * family[2] + min(second, family[2] - 1)
    place = place * family[3] + min(third, family[3] - 1)
    place = place * family[4] + min(fourth, family[4] - 1)
    notes.features[notes.size] = family[0] + place
    notes.size += 1


@compiled
def want(table: Table, seat: int) -> int:
    """A seat keeps to its bid while that is within reach and pays. Otherwise it goes where the prices point."""
    taken, bid, left = table.taken[seat], table.bids[seat], table.left
    need = bid - taken
    if table.has_bids and 0 <= need <= left:
        made = points_for(table, seat, bid)
        if made >= max(
            points_for(table, seat, max(bid - 1, taken)), points_for(table, seat, min(bid + 1, taken + left))
        ):
            return EVERY if need == left > 1 else NONE + min(need, 3)
    return DUCK if points_for(table, seat, taken + (left + 1) // 2) < points_for(table, seat, taken) else GRAB


@compiled
def role_of(table: Table, unseen: Bits, suit: int) -> int:
    if suit == table.trump and suit != NO_SUIT:
        return TRUMPS
    return SIDE if of_suit(unseen, table.trump) else FREE


@compiled
def _note_hand(table: Table, notes: Notes) -> None:
    for suit in range(SUITS):
        role, own, unseen = (
            role_of(table, notes.unseen, suit),
            of_suit(notes.hand, suit),
            of_suit(notes.unseen, suit),
        )
        note(notes, HELD_SUIT, role, count(own), count(unseen), 0)
        guards = 0
        while own:
            card = lowest(own)
            note(notes, HELD_CARD, role, count(above(unseen, card)), count(below(unseen, card)), guards)
            own, guards = without_lowest(own), guards + 1


@compiled
def _note_rivals(table: Table, notes: Notes) -> int:
    """Returns how many tricks they are after."""
    seat, wanted = table.turn, 0
    for step in range(1, table.players):
        seat = seat_after(table, seat)
        to_come = step <= notes.behind
        notes.wants[seat] = BID if table.bids_due and to_come else want(table, seat)
        wanted += max(table.bids[seat] - table.taken[seat], 0)
        distance = 3 if step == table.players - 1 else min(step - 1, 2)
        standing = 0 if to_come else 1 + (table.played > 0 and seat == table.winner)
        note(notes, RIVAL, distance, standing, notes.wants[seat], has(table.voids[seat], table.trump))
    return wanted


@compiled
def note_position(table: Table, notes: Notes) -> int:
    """Starts the notes afresh. Returns the goal of the seat on turn."""
    seat, left, players = table.turn, table.left, table.players
    notes.size = 0
    notes.hand = 0 if table.blind and table.bids_due else table.hands[seat]
    notes.unseen = table.unplayed & ~notes.hand
    notes.behind = (table.bids_due or players - table.played) - 1
    joker = 3 if not notes.hand else 2 if notes.hand & JOKER else 1 if notes.unseen & JOKER else 0
    note(notes, HAND, left, joker, 0, 0)
    if notes.hand:
        _note_hand(table, notes)
    held_by_others = left * (players - 1) - table.played
    note(notes, CROWD, players, 4 * held_by_others // max(count(notes.unseen), 1), 0, 0)
    note(notes, PLACE, players, notes.behind, 0, 0)
    wanted = _note_rivals(table, notes)
    if table.bids_due:
        surplus = wanted - (left * (players - table.bids_due) + players // 2) // players
        note(notes, SURPLUS, max(surplus + 4, 0), left // 3, notes.behind, 0)
        return BID
    need = max(table.bids[seat] - table.taken[seat], 0)
    if table.has_bids:
        note(notes, SURPLUS, max(wanted + need - left + 4, 0), left // 2, 0, 0)
        note(notes, NEED, left, need, 0, 0)
        note(notes, OWN_BID, table.bids[seat], table.bids[seat] == table.cards, 0, 0)
    if table.played:
        to_beat = (table.winning_strength >= JOKER_BELOW_TRUMPS) + (table.winning_strength == UNBEATABLE)
        note(notes, TRICK, role_of(table, notes.unseen, table.led), notes.behind, to_beat, 0)
    return min(want(table, seat), SOME)


@compiled
def _note_bid(table: Table, notes: Notes, bid: int) -> None:
    expected = table.bids_sum + bid + (table.cards * notes.behind + table.players // 2) // table.players
    note(notes, BID_OF_HAND, table.cards, bid, 0, 0)
    note(notes, BID_SUM, max(expected - table.cards + 4, 0), notes.behind, table.cards // 3, 0)
    note(notes, BID_SHARE, bid, table.players, notes.hand == 0, 0)


@compiled
def _note_threats(table: Table, notes: Notes, led: int, higher: int, trumping: bool) -> None:
    """What may yet beat a play that wins so far. `higher` unseen cards of its own suit would."""
    share = 6 * notes.behind * table.left // (count(notes.unseen) + 1)
    note(notes, BEATING, higher, share, trumping, 0)
    role, following = role_of(table, notes.unseen, led), count(of_suit(notes.unseen, led))
    if role == SIDE and not trumping:
        note(notes, RUFFING, following, share, count(of_suit(notes.unseen, table.trump)) // 2, 0)
    seat = table.turn
    for _ in range(notes.behind):
        seat = seat_after(table, seat)
        void = following == 0 or has(table.voids[seat], led)
        may_trump = role == SIDE and not has(table.voids[seat], table.trump)
        note(notes, THREAT, void + (void and may_trump), notes.wants[seat], higher, trumping)


@compiled
def _note_play(table: Table, notes: Notes, move: int) -> None:
    suit, call, led, force = suit_of(move), call_of(move), suit_led_after(table, move), strength(table, move)
    role, own, unseen = (
        role_of(table, notes.unseen, suit),
        of_suit(notes.hand, suit),
        of_suit(notes.unseen, suit),
    )
    higher = count(above(unseen, move))
    if call < 0:
        manner = (
            LEADING
            if not table.played
            else FOLLOWING
            if suit == led
            else TRUMPING
            if role == TRUMPS
            else DISCARDING
        )
        note(notes, CARD, manner, role, higher, count(below(unseen, move)))
        note(notes, CARD_IN_HAND, manner, role, count(above(own, move)), count(below(own, move)))
        note(notes, CARD_SUIT, manner, role, count(own) - 1, count(unseen))
    elif led == NO_SUIT or table.played:
        note(notes, CALL, call, 1, role_of(table, notes.unseen, led), count(of_suit(notes.hand, led)))
    else:
        note(notes, CALL, call, 0, role, count(own))
        note(notes, CALL_SUIT, call, count(unseen), count(above(unseen, highest(own))) if own else 2, 0)
        higher = 0 if force >= JOKER_BELOW_TRUMPS else count(unseen)
    wins = force > table.winning_strength
    open_to = notes.behind if wins and force < UNBEATABLE else 0
    note(notes, OUTCOME, wins, open_to, higher if open_to else 0, (table.left - 1) // 2)
    if table.played:
        note(notes, OVERTAKING, wins, notes.wants[table.winner], table.bids[table.winner], notes.behind)
    if open_to:
        _note_threats(table, notes, led, higher if led != NO_SUIT else 4, force >= TRUMP and suit != led)


@compiled
def note_move(table: Table, notes: Notes, move: int) -> None:
    """Replaces the noted features with those of one move from the position last noted."""
    notes.size = 0
    if table.bids_due:
        _note_bid(table, notes, move)
    else:
        _note_play(table, notes, move)
