"""How a move turns out in each of many deals: played out by the policy or, in a small ending, solved."""

from random import random, seed
from typing import Annotated

from raspisnoy_domain.rules.options import MAX_PLAYERS

from .bits import Bits, count, lowest, without_lowest
from .compiling import FloatRows, Floats, IntRows, array, compiled
from .deals import Sight, hand_out
from .policy import Policy, choice, play_out
from .table import Table, distinct, legal, make, worth

WORTH, TAKEN, MEASURES = range(3)
"""The columns of an outcome: what the round was worth to the seat, and how many tricks it took."""
SOLVED_TRICKS, SOLVED_DEALS = 4, 1024


class Ending:
    """The room to solve one."""

    rivalry: float
    line: Annotated[list[int], array("i8", MAX_PLAYERS * SOLVED_TRICKS)]
    """The moves tried so far."""
    order: Annotated[list[int], array("i8", SOLVED_DEALS)]
    """The deals, arranged so that those which the seat cannot yet tell apart lie together."""
    replies: Annotated[list[int], array("i8", SOLVED_DEALS)]
    outcomes: Annotated[list[list[list[float]]], array("f8", SOLVED_TRICKS + 1, SOLVED_DEALS, MEASURES)]
    """By how many of its own choices the seat has tried, then by deal."""


@compiled
def _by_policy(sight: Sight, deal: int) -> Bits:
    """The seats that play a deal out by the policy: this one and, in half the deals, those whose way is not known."""
    return 1 << sight.seat | (~sight.normal_bots if deal % 2 else 0)


@compiled
def play_each(
    policy: Policy, sight: Sight, deals: IntRows, move: int, rivalry: float, outcomes: FloatRows
) -> None:
    for deal in range(len(deals)):
        sight.trial = sight.now
        hand_out(sight.trial, deals, deal)
        make(sight.trial, move)
        play_out(policy, sight.trial, _by_policy(sight, deal))
        outcomes[deal, WORTH] = worth(sight.trial, sight.seat, rivalry)
        outcomes[deal, TAKEN] = sight.trial.taken[sight.seat]


@compiled
def play_at_random(sight: Sight, deals: IntRows, lot: int) -> float:
    """The seat's mean points if everybody played at random: the rules alone, as benchmarks time them."""
    seed(lot)
    total = 0.0
    for deal in range(len(deals)):
        sight.trial = sight.now
        hand_out(sight.trial, deals, deal)
        while sight.trial.left:
            moves = legal(sight.trial)
            for _ in range(int(random() * count(moves))):
                moves = without_lowest(moves)
            make(sight.trial, lowest(moves))
        total += worth(sight.trial, sight.seat, 0.0)
    return total / len(deals)


@compiled
def _follow_line(sight: Sight, ending: Ending, depth: int) -> None:
    sight.trial = sight.now
    for index in range(depth):
        make(sight.trial, ending.line[index])


@compiled
def _reply(policy: Policy, table: Table, dealt: Bits, by_policy: Bits) -> int:
    known = table.hands[table.turn]
    table.hands[table.turn] |= dealt & table.unplayed
    move = choice(policy, table, by_policy)
    table.hands[table.turn] = known
    return move


@compiled
def _gather(ending: Ending, first: int, last: int) -> int:
    """Brings the deals that give the same reply as the first to the front. Returns where they end."""
    order, end = ending.order, first
    reply = ending.replies[order[first]]
    for index in range(first, last):
        if ending.replies[order[index]] == reply:
            order[end], order[index] = order[index], order[end]
            end += 1
    return end


@compiled
def solve(
    policy: Policy, sight: Sight, ending: Ending, deals: IntRows, weights: Floats,
    first: int, last: int, depth: int, tried: int,
) -> float:  # fmt: skip
    """The weighted worth of the line's first `depth` moves, over the deals from `first` to `last` of the order.

    The others reply as in a playout. The seat makes its best move, but one move for all the deals that look alike.
    """
    _follow_line(sight, ending, depth)
    table, total = sight.trial, 0.0
    if not table.left:
        for index in range(first, last):
            deal = ending.order[index]
            ending.outcomes[tried][deal][WORTH] = worth(table, sight.seat, ending.rivalry)
            ending.outcomes[tried][deal][TAKEN] = table.taken[sight.seat]
            total += weights[deal] * ending.outcomes[tried][deal][WORTH]
    elif table.turn == sight.seat:
        moves, total = distinct(table), -1e300
        while moves:
            ending.line[depth], moves = lowest(moves), without_lowest(moves)
            found = solve(policy, sight, ending, deals, weights, first, last, depth + 1, tried + 1)
            if found > total:
                total = found
                for index in range(first, last):
                    deal = ending.order[index]
                    for measure in range(MEASURES):
                        ending.outcomes[tried][deal][measure] = ending.outcomes[tried + 1][deal][measure]
    else:
        for index in range(first, last):
            deal = ending.order[index]
            ending.replies[deal] = _reply(policy, table, deals[deal, table.turn], _by_policy(sight, deal))
        while first < last:
            ending.line[depth], end = ending.replies[ending.order[first]], _gather(ending, first, last)
            total += solve(policy, sight, ending, deals, weights, first, end, depth + 1, tried)
            first = end
    return total
