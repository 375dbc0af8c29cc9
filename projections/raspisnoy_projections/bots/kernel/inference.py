"""How likely each deal is, given the moves that the others chose.

A seat's choices depend on no hand but its own, so a deal is as likely as its hands are, each taken alone.
"""

from math import exp
from random import random, seed
from typing import Annotated

from raspisnoy_domain.rules.options import MAX_CARDS, MAX_PLAYERS

from .bits import Bits, count, favourite, has, lowest, without_lowest
from .compiling import Floats, IntRows, array, compiled, compiled_apart
from .deals import HOLDERS, Sight, draw
from .normal import Normal, appraise
from .table import BySeat, Table, distinct, make, standing_for

BY_THE_BOOK = 0.95
"""The chance that a seat of `normal`'s made every move as the model would: it may have been a person's."""
DOUBT = 2.0
"""Any other player is taken to think alike, but to misjudge a move by about so many points."""
WHIM = 0.15
"""And to make this share of its moves at random, so that no move rules a deal out."""
TIE = 1e-6
WALKS = 8
"""So many walks take turns to give a deal."""
STEPS_TO_THE_FIRST, STEPS_TO_THE_NEXT = 10, 0.6
"""A walk's steps before it gives a deal, for each card whose place is not known."""
ATTEMPTS = 10_000
"""Drawing a deal can come to a dead end, but so many times only if no deal fits."""
REMEMBERED = 4093


class Turn:
    """A move that a seat made, and the table before it, with the cards that the seat is known to have held."""

    table: Table
    known: Bits
    move: int


class Evidence:
    """Each seat's turns, the hands that have been weighed against them, and the work that it took."""

    turns: Annotated[list[list[Turn]], array(Turn, MAX_PLAYERS, MAX_CARDS + 1)]
    turns_had: BySeat
    keys: Annotated[list[int], array("i8", REMEMBERED)]
    chances: Annotated[list[float], array("f8", REMEMBERED)]
    appraisals: int


@compiled_apart
def _note_turns(sight: Sight, evidence: Evidence) -> None:
    """A blind bid says nothing about a hand."""
    sight.trial = sight.start
    table = sight.trial
    for seat in range(table.players):
        evidence.turns_had[seat] = 0
    for index in range(sight.made):
        if not (table.blind and table.bids_due):
            turn = evidence.turns[table.turn][evidence.turns_had[table.turn]]
            turn.table, turn.known, turn.move = table, table.hands[table.turn], sight.moves[index]
            evidence.turns_had[table.turn] += 1
        make(table, sight.moves[index])


@compiled
def _by_the_book(normal: Normal, appraised: Bits, made: int) -> float:
    top, best = normal.merits[favourite(appraised, normal.merits)], 0
    while appraised:
        move, appraised = lowest(appraised), without_lowest(appraised)
        best |= (normal.merits[move] > top - TIE) << move
    return has(best, made) / count(best)


@compiled
def _by_feel(normal: Normal, appraised: Bits, made: int) -> float:
    if not has(appraised, made):
        return 0
    total = 0.0
    while appraised:
        move, appraised = lowest(appraised), without_lowest(appraised)
        total += exp((normal.merits[move] - normal.merits[made]) / DOUBT)
    return 1 / total


@compiled_apart
def _chance(normal: Normal, sight: Sight, evidence: Evidence, seat: int, hand: Bits, least: float) -> float:
    """That a seat with these unknown cards would have made its moves; 0 as soon as it is known to be below `least`."""
    key = hand << 3 | seat
    if seat == HOLDERS - 1 or not hand:
        return 1
    if evidence.keys[key % REMEMBERED] == key:
        return evidence.chances[key % REMEMBERED]
    book = BY_THE_BOOK * has(sight.normal_bots, seat)
    feel = 1 - book
    for index in range(evidence.turns_had[seat]):
        turn = evidence.turns[seat][index]
        turn.table.hands[seat] = turn.known | hand
        moves = distinct(turn.table)
        if count(moves) > 1:
            appraised, made = appraise(normal, turn.table, moves), standing_for(moves, turn.move)
            if book:
                book *= _by_the_book(normal, appraised, made)
            feel *= (1 - WHIM) * _by_feel(normal, appraised, made) + WHIM / count(moves)
            evidence.appraisals += 1
            if book + feel < least:
                return 0
    evidence.keys[key % REMEMBERED], evidence.chances[key % REMEMBERED] = key, book + feel
    return book + feel


@compiled
def weigh(normal: Normal, sight: Sight, evidence: Evidence, deals: IntRows, weights: Floats) -> None:
    _note_turns(sight, evidence)
    for deal in range(len(deals)):
        weights[deal] = 1.0
        for seat in range(sight.start.players):
            weights[deal] *= _chance(normal, sight, evidence, seat, deals[deal, seat], 0)


@compiled
def _any_unknown(sight: Sight) -> int:
    return sight.unknown[int(random() * sight.unknowns)]


@compiled
def _holder(deals: IntRows, deal: int, card: int) -> int:
    holder = 0
    while not has(deals[deal, holder], card):
        holder += 1
    return holder


@compiled
def _step(normal: Normal, sight: Sight, evidence: Evidence, deals: IntRows, deal: int) -> None:
    """Two cards change hands if that explains the moves better, or else by lot: the Metropolis rule."""
    given, taken = _any_unknown(sight), _any_unknown(sight)
    one, other = _holder(deals, deal, given), _holder(deals, deal, taken)
    if one == other or has(sight.barred[other], given) or has(sight.barred[one], taken):
        return
    ones, others, both = deals[deal, one], deals[deal, other], 1 << given | 1 << taken
    least = (1 - random()) * _chance(normal, sight, evidence, one, ones, 0)
    least *= _chance(normal, sight, evidence, other, others, 0)
    first = _chance(normal, sight, evidence, one, ones ^ both, least)
    if (
        first >= least
        and first * _chance(normal, sight, evidence, other, others ^ both, least / first) >= least
    ):
        deals[deal, one], deals[deal, other] = ones ^ both, others ^ both


@compiled
def _start_walk(sight: Sight, deals: IntRows, deal: int) -> bool:
    for _ in range(ATTEMPTS):  # noqa: SIM110
        if draw(sight, deals, deal):
            return True
    return False


@compiled
def sample(normal: Normal, sight: Sight, evidence: Evidence, deals: IntRows, first: int, lot: int) -> bool:
    """Fills the rows from `first` on with deals that come as often as they are likely. False if no deal fits.

    Few deals drawn at random explain all the moves. So each row walks on from an earlier one.
    """
    seed(lot)
    _note_turns(sight, evidence)
    for deal in range(first, len(deals)):
        if deal >= WALKS:
            for holder in range(HOLDERS):
                deals[deal, holder] = deals[deal - WALKS, holder]
        elif not _start_walk(sight, deals, deal):
            return False
        for _ in range(int(sight.unknowns * (STEPS_TO_THE_NEXT if deal >= WALKS else STEPS_TO_THE_FIRST))):
            _step(normal, sight, evidence, deals, deal)
    return True
