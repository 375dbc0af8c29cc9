"""The score: rounds scored, adjusted and corrected, and the terms of a sheet put right."""

from collections.abc import Iterable, Sequence
from operator import add

from msgspec.structs import replace

from ..log.events import RoundCorrected, RoundScored, ScoreAdjusted
from ..log.proposals import Correct, End
from ..rules.bidding import run_after
from ..rules.halves import Points, tidy
from .by_seat import put
from .game import Game, Round, RoundResult, ScoredRound
from .rounds import in_play, played_again


def score_round(game: Game, event: RoundScored) -> Game:
    played = replace(in_play(game), outset=None, history=())
    taken = event.taken or played.taken
    result = RoundResult(
        played.number, played.dealer, played.trump, played.bids, taken, event.points, event.bonus
    )
    return replace(
        _with_points(_with_stand_ins(game, event), event.points),
        status="running",  # it is so already, but in a log that was played on as `reopened` tells
        round=None,
        cuts=event.cuts or game.cuts,
        # Only a seat's last move bears on the next round, which lets an old round's plays go unread.
        timeouts=tuple(min(run, 1) for run in game.timeouts),
        last_round=ScoredRound(played, result),
        results=(*game.results, result),
    )


def _with_stand_ins(game: Game, event: RoundScored) -> Game:
    """An abridged log has these counts on the event. An older log lacks them, and so is read whole."""
    timer, bot = event.by_timer, event.by_bot
    if game.terms.format < 3:
        timer, bot = game.moves_in_round("timeout"), game.moves_in_round("bot")
    if timer:
        game = replace(game, by_timer=tuple(map(add, game.by_timer, timer)))
    return replace(game, by_bot=tuple(map(add, game.by_bot, bot))) if bot else game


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
    return _with_round(game, round_)


def amend(game: Game, stake: str | None, dealer: int | None) -> Game:
    """`dealer` deals the round in play, and the deal passes on from them."""
    game = replace(game, terms=replace(game.terms, stake=stake))
    if dealer is None:
        return game
    round_ = in_play(game)
    start, *later = round_.history
    terms = replace(game.terms, first_dealer=(dealer - round_.number + 1) % game.players)
    history = replace(start, dealer=dealer), *later
    return _with_round(replace(game, terms=terms), replace(round_, history=history))


def reopened(game: Game) -> Game:
    """The game as its rulebook has it. Before the third, a correction set a game that had ended early running again.

    Some tables then played on, and the audit must accept their logs.
    """
    if game.rulebook >= 3 or not game.over or game.round is None:
        return game
    carried = (motion.made.proposal for motion in reversed(game.motions) if motion.effects)
    newest = next((each for each in carried if isinstance(each, Correct | End)), None)
    return replace(game, status="running") if isinstance(newest, Correct) else game


def _with_round(game: Game, round_: Round) -> Game:
    """Works the round in play out anew. That starts it again, which must not start a game that has ended."""
    return replace(played_again(replace(game, round=round_), round_.history), status=game.status)


def _with_points(game: Game, points: Sequence[Points]) -> Game:
    def plus(totals: tuple[Points, ...]) -> tuple[Points, ...]:
        return tuple([tidy(total + more) for total, more in zip(totals, points, strict=True)])

    return replace(game, played_totals=plus(game.played_totals), totals=plus(game.totals))


def _run_of_passes(bids: Iterable[int | None]) -> int:
    run = 0
    for bid in bids:
        run = run_after(run, bid)
    return run
