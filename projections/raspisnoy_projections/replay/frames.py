"""Any move of a game, as anybody saw it. Frame m is the table after move m and up to the next."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import takewhile

from msgspec.structs import replace

from raspisnoy_domain.log.events import (
    CardPlayed,
    CardsDealt,
    Event,
    GameCreated,
    JokerDeclared,
    MoveEvent,
    MoveTakenBack,
    Numbered,
    RoundScored,
    RoundStarted,
    TrickWon,
)
from raspisnoy_domain.log.formats import FORMAT
from raspisnoy_domain.state.evolution import evolve, fold
from raspisnoy_domain.state.game import Game
from raspisnoy_domain.state.rounds import stands_before
from raspisnoy_domain.words.phrasebook import Language

from ..view.table import View, view

ROUND_DETAIL = (CardsDealt, CardPlayed, JokerDeclared, TrickWon)
"""The events that leave no trace in the state once the next round has been scored too."""


def abridged(log: Sequence[Event]) -> list[Event]:
    """A log that folds to the same state, without the detail of all but its last two rounds.

    `log` may lack any such detail already, which spares a store from reading it.
    """
    if isinstance(log[0], GameCreated) and log[0].format < FORMAT:
        return list(log)  # its scores do not count the moves that were made for each seat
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
        if isinstance(event, Numbered):
            yield game
        game = evolve(game, event)
    yield game


def states_of_round(log: Sequence[Event], number: int) -> list[Game]:
    """From a round's start through its last move so far. Empty if the log does not reach that round."""
    start, end = _first_move_from(log, number), _first_move_from(log, number + 1)
    if not any(isinstance(event, RoundStarted) and event.round == number for event in log):
        return []
    return list(states_from(fold(abridged(log[:start])), log[start:end]))


def standing(log: Sequence[Event], number: int) -> list[Event]:
    """A round's start, deal, moves, tricks and score, without what was taken back."""
    events: list[Event] = []
    for event in log:
        if not events:
            events = [event] if isinstance(event, RoundStarted) and event.round == number else []
        elif isinstance(event, MoveTakenBack):
            events = list(takewhile(partial(stands_before, event.undone), events))
        elif isinstance(event, RoundScored):
            return [*events, event]
        elif isinstance(event, MoveEvent | CardsDealt | TrickWon):
            events.append(event)
    return events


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
    now = (game.last_numbered or game.terms).at
    seen = view(game, caller if as_seat is None else as_seat, names, now=now, language=language, shown=shown)
    if game.over and game.round:  # it ended in mid-round, which a live view no longer shows
        return replace(seen, round=view(replace(game, status="running"), None).round)
    return seen


def _first_move_from(log: Sequence[Event], number: int) -> int:
    """The place of the first move after that round's start, or else the log's end."""
    started = False
    for index, event in enumerate(log):
        started |= isinstance(event, RoundStarted) and event.round == number
        if started and isinstance(event, Numbered):
            return index
    return len(log)
