"""Bots against each other, on the same deals in rotated seats."""

from collections.abc import Callable, Sequence
from functools import reduce
from math import inf, sqrt
from statistics import NormalDist, fmean, stdev
from typing import Any, TypeAlias, cast, get_args

from msgspec import Struct
from msgspec.structs import replace

from raspisnoy_domain import Command, Rules, decide, evolve, new_game
from raspisnoy_domain.log.events import BotLevel
from raspisnoy_domain.play.settlement import winners
from raspisnoy_domain.rules.tricks import WonTrick
from raspisnoy_domain.state.game import Game, Player

from ..view.table import View, view
from . import choose

Chooser: TypeAlias = Callable[[Any, View, Sequence[WonTrick]], Command]
"""Is given a bot's name: a level, or whatever else the chooser knows."""

_Z = NormalDist().inv_cdf(0.975)

# Student's t at 95% for 1 to 4 degrees of freedom. Beyond them, `_t` is within 1%.
_T = (12.706, 4.303, 3.182, 2.776)


class Interval(Struct, frozen=True):
    """An estimate and its 95% confidence interval. One deal gives no interval."""

    value: float
    low: float | None
    high: float | None


class Thinking(Struct, frozen=True):
    """Microseconds for a move, forced moves included."""

    mean: float
    p99: float


class Standing(Struct, frozen=True):
    """How one bot did, over all its seats."""

    level: str
    seats: int
    wins: Interval
    """The share of games that a seat of this level won. A shared first place is split."""
    points: Interval
    """A seat's total in a game."""
    exact_bids: Interval | None
    """The share of bids made exactly, in all rounds with bids. None if the schedule has no such round."""
    thinking_us: Thinking
    lead: Interval
    """A seat's total less the mean of the other seats' totals."""


class Report(Struct, frozen=True):
    bots: Sequence[str]
    rules: Rules
    seed: str
    deals: int
    games: int
    standings: list[Standing]


class Outing(Struct):
    """One seat's game."""

    level: str
    thinking_ns: list[int]
    bids: int = 0
    exact: int = 0
    points: float = 0
    win: float = 0
    lead: float = 0


def rotations(bots: Sequence[str]) -> list[tuple[str, ...]]:
    """The different seatings that turning the table gives. Bots repeat themselves, so the rest add nothing."""
    return list(dict.fromkeys((*bots[turn:], *bots[:turn]) for turn in range(len(bots))))


def play_deal(
    bots: Sequence[str], rules: Rules, seed: str, clock: Callable[[], int], choose: Chooser = choose
) -> list[Outing]:
    """A whole game's cards, played once in each rotation. `clock` gives nanoseconds."""
    return [
        outing for seating in rotations(bots) for outing in _play_game(seating, rules, seed, clock, choose)
    ]


def _seated(bots: Sequence[str], rules: Rules, seed: str) -> Game:
    """As at a real table, each bot can see the levels of the others. A user's bot looks like a person."""
    seats = (
        Player("bot", cast(BotLevel, bot), "") if bot in get_args(BotLevel) else Player("invite", None, "")
        for bot in bots
    )
    return replace(new_game(len(bots), seed, rules), seats=tuple(seats))


def _play_game(
    bots: Sequence[str], rules: Rules, seed: str, clock: Callable[[], int], choose: Chooser
) -> list[Outing]:
    game, outings = _seated(bots, rules, seed), [Outing(level, []) for level in bots]
    while round_ := game.round:
        seat = round_.turn
        seen, start = view(game, seat), clock()
        command = choose(bots[seat], seen, round_.tricks)
        outings[seat].thinking_ns.append(clock() - start)
        game = reduce(evolve, decide(game, seat, command), game)
        if game.last_round and game.rounds_scored == round_.number:
            scored = game.last_round.round
            for outing, bid, taken in zip(outings, scored.bids, scored.taken, strict=True):
                outing.bids += bid is not None
                outing.exact += bid == taken
    first = winners(game.totals)
    for seat, outing in enumerate(outings):
        outing.points, outing.win = game.totals[seat], (seat in first) / len(first)
        outing.lead = outing.points - (sum(game.totals) - outing.points) / (len(bots) - 1)
    return outings


def report(bots: Sequence[str], rules: Rules, seed: str, deals: Sequence[Sequence[Outing]]) -> Report:
    """Games on the same cards are not independent, so every interval takes a deal as one sample."""
    games, standings = len(rotations(bots)), []
    for level in dict.fromkeys(bots):
        own = [[outing for outing in deal if outing.level == level] for deal in deals]
        times = sorted(time for deal in own for outing in deal for time in outing.thinking_ns)
        exact = [fmean(outing.exact / outing.bids for outing in deal) for deal in own if deal[0].bids]
        standings.append(
            Standing(
                level,
                seats=bots.count(level),
                wins=wilson([sum(outing.win for outing in deal) / games for deal in own]),
                points=student([fmean(outing.points for outing in deal) for deal in own]),
                exact_bids=student(exact, (0, 1)) if exact else None,
                thinking_us=Thinking(
                    round(fmean(times) / 1000, 1), round(times[len(times) * 99 // 100] / 1000, 1)
                ),
                lead=student([fmean(outing.lead for outing in deal) for deal in own]),
            )
        )
    return Report(bots, rules.for_table(len(bots)), seed, len(deals), len(deals) * games, standings)


def student(samples: Sequence[float], limits: tuple[float, float] = (-inf, inf)) -> Interval:
    """The mean, with Student's interval cut to the `limits` of what is possible."""
    mean = fmean(samples)
    if len(samples) < 2:
        return Interval(mean, None, None)
    margin = _t(len(samples) - 1) * stdev(samples) / sqrt(len(samples))
    return Interval(mean, max(mean - margin, limits[0]), min(mean + margin, limits[1]))


def wilson(shares: Sequence[float]) -> Interval:
    """The mean of shares, with Wilson's interval, which does not shrink to nothing when every game is won."""
    count, share = len(shares), min(fmean(shares), 1)
    if count < 2:
        return Interval(share, None, None)
    middle = share + _Z**2 / (2 * count)
    margin = _Z * sqrt(share * (1 - share) / count + (_Z / (2 * count)) ** 2)
    scale = 1 + _Z**2 / count
    return Interval(
        share, min(max((middle - margin) / scale, 0), share), max(min((middle + margin) / scale, 1), share)
    )


def _t(freedom: int) -> float:
    if freedom <= len(_T):
        return _T[freedom - 1]
    return _Z + (_Z**3 + _Z) / (4 * freedom) + (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / (96 * freedom**2)
