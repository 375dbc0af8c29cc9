"""Any move of a game, as anybody saw it. Frame m is the table after move m and up to the next."""

from collections.abc import Iterator, Sequence

from raspisnoy_domain.events import CardPlayed, CardsDealt, Event, JokerDeclared, Move, RoundStarted, TrickWon
from raspisnoy_domain.evolution import evolve, fold
from raspisnoy_domain.refusals import Language
from raspisnoy_domain.state import Game

from .view import View, view

ROUND_DETAIL = (CardsDealt, CardPlayed, JokerDeclared, TrickWon)
"""The events that leave no trace in the state once the next round has been scored too."""

DETAIL_MOVES = 84
"""The most moves that two rounds have: the round in play and the one before it lie within this many."""


def abridged(log: Sequence[Event]) -> list[Event]:
    """A log that folds to the same state, without the detail of all but its last two rounds.

    `log` may lack any such detail already, which spares a store from reading it.
    """
    starts = [index for index, event in enumerate(log) if type(event) is RoundStarted]
    cut = starts[-2] if len(starts) > 1 else 0
    return [*(event for event in log[:cut] if type(event) not in ROUND_DETAIL), *log[cut:]]


def states(log: Sequence[Event]) -> Iterator[Game]:
    """The game at each frame, from frame 0."""
    game = fold(log[:1])
    yield from states_from(game, log[1:])


def states_from(game: Game, later: Sequence[Event]) -> Iterator[Game]:
    """The game at the end of its present frame, then at each frame that the later events hold."""
    for event in later:
        if isinstance(event, Move):
            yield game
        game = evolve(game, event)
    yield game


def frame(
    game: Game,
    names: Sequence[str | None] = (),
    *,
    disclosed: int,
    caller: int | None = None,
    as_seat: int | None = None,
    language: Language = "en",
) -> View:
    """The view of a past state, for a caller to whom the first `disclosed` rounds are no secret."""
    secret = game.round is not None and game.round.number > disclosed
    shown = {
        seat for seat in range(game.players) if as_seat in (None, seat) and (seat == caller or not secret)
    }
    now = (game.last_move or game.terms).at
    return view(game, caller if as_seat is None else as_seat, names, now=now, language=language, shown=shown)
