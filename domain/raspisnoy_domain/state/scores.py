"""The score: rounds scored, adjusted and corrected."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from ..log.events import RoundCorrected, RoundScored, ScoreAdjusted
from ..rules.bidding import run_after
from ..rules.halves import Points, tidy
from .by_seat import put
from .game import Game, RoundResult, ScoredRound
from .rounds import in_play, played_again


def score_round(game: Game, event: RoundScored) -> Game:
    played = replace(in_play(game), outset=None, history=())
    taken = event.taken or played.taken
    result = RoundResult(
        played.number, played.dealer, played.trump, played.bids, taken, event.points, event.bonus
    )
    return replace(
        _with_points(game, event.points),
        round=None,
        cuts=event.cuts or game.cuts,
        # Only a seat's last move bears on the next round, which lets an old round's plays go unread.
        timeouts=tuple(min(run, 1) for run in game.timeouts),
        last_round=ScoredRound(played, result),
        # Format 1 recorded no tricks with a score. It has no bonuses or corrections that would need them.
        results=(*game.results, result) if game.terms.format > 1 else (),
    )


def adjust(game: Game, event: ScoreAdjusted) -> Game:
    totals = put(game.totals, event.seat, tidy(game.totals[event.seat] + event.points))
    return replace(game, totals=totals, adjustments=(*game.adjustments, event))


def correct(game: Game, event: RoundCorrected) -> Game:
    results = list(game.results)
    bids = event.bids or (None,) * game.players
    results[event.round - 1] = replace(results[event.round - 1], bids=bids, taken=event.taken)
    for new in event.scores:
        old = results[new.round - 1]
        game = _with_points(game, [now - then for now, then in zip(new.points, old.points, strict=True)])
        results[new.round - 1] = replace(old, points=new.points, bonus=new.bonus)
    assert game.last_round
    last = results[-1]
    last_round = ScoredRound(replace(game.last_round.round, bids=last.bids, taken=last.taken), last)
    passes = tuple(_run_of_passes(result.bids[seat] for result in results) for seat in range(game.players))
    game = replace(game, results=tuple(results), last_round=last_round, passes=passes)
    if game.round is None or game.round.outset is None:
        return game
    round_ = replace(game.round, outset=replace(game.round.outset, passes=passes))
    return played_again(replace(game, round=round_), round_.history)


def _with_points(game: Game, points: Sequence[Points]) -> Game:
    def plus(totals: tuple[Points, ...]) -> tuple[Points, ...]:
        return tuple([tidy(total + more) for total, more in zip(totals, points, strict=True)])

    return replace(game, played_totals=plus(game.played_totals), totals=plus(game.totals))


def _run_of_passes(bids: Iterable[int | None]) -> int:
    run = 0
    for bid in bids:
        run = run_after(run, bid)
    return run
