"""Reviews and hints. Importing this loads no compiler: the first call does."""

from collections.abc import Iterator, Sequence

from raspisnoy_domain.errors.refusals import Malformed
from raspisnoy_domain.log.commands import Command
from raspisnoy_domain.log.events import BidPlaced, CardPlayed, Event, JokerDeclared, command_of
from raspisnoy_domain.state.game import Game
from raspisnoy_domain.words.phrasebook import Language

from ..replay.frames import standing, states_of_round
from ..view.table import View, view
from ..words import phrase
from .report import Hint, Review, SeatLoss

__all__ = ["Hint", "Review", "hint", "review"]


def review(log: Sequence[Event], number: int, language: Language = "en", lot: int = 0) -> Review | None:
    """Every choice in a round, judged by what its seat could see. None unless it is a scored round of a dealt game.

    Another `lot` tries other deals.
    """
    games = states_of_round(log, number)
    if not games or games[-1].rounds_scored < number or games[0].real_cards:
        return None
    choices = list(_choices(games, standing(log, number)))
    from .judging import judge

    moves = [judge(seen, played, language, lot) for seen, played in choices]
    seats = [
        SeatLoss(seat, round(sum(move.lost for move in moves if move.seat == seat), 1))
        for seat in range(games[0].players)
    ]
    return Review(number, seats, moves)


def hint(seen: View) -> Hint:
    """For the seat on turn, in a game with dealt cards."""
    if not seen.legal or seen.cards == "real":
        raise Malformed(phrase("bots.not_on_turn"), "view")
    from .judging import advise

    return advise(seen)


def _choices(games: Sequence[Game], stood: Sequence[Event]) -> Iterator[tuple[View, Command]]:
    """The moves that were neither forced nor taken back, each with what its seat saw."""
    before = {game.move + 1: game for game in games}
    for event in stood:
        if isinstance(event, BidPlaced | CardPlayed | JokerDeclared):
            # A frame runs up to the next move, so a pause within it has ended.
            seen, played = view(before[event.move], event.seat), command_of(event)
            if played not in seen.legal:  # the kernel checks no bounds
                raise Malformed(phrase("review.illegal_move", move=event.move), "log")
            if len(seen.legal) > 1:
                yield seen, played
