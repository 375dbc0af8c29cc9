"""A round's points for every seat, with its row's multiplier and bonus."""

from collections.abc import Container, Sequence
from typing import Protocol

from ..log.events import NewScore
from ..rules.halves import tidy
from ..rules.options import Rules
from ..rules.schedule import ScheduledRound
from ..rules.scoring import score
from ..state.game import Game


class Played(Protocol):
    @property
    def bids(self) -> Sequence[int | None]: ...
    @property
    def taken(self) -> Sequence[int]: ...


def round_score(
    number: int, row: ScheduledRound, played: Sequence[Played], rules: Rules, lost: Container[int] = ()
) -> NewScore:
    """`played` ends with round `number`. For a bonus it must reach back to the first round of the row."""
    points = [
        score(row.kind, row.cards, bid, taken, rules, row.multiplier).points
        for bid, taken in zip(played[-1].bids, played[-1].taken, strict=True)
    ]
    if not (row.bonus and row.bonus_from):
        return NewScore(number, tuple(points), None)
    bonus = bonuses(row.bonus, played[row.bonus_from - number - 1 :], len(points), lost)
    return NewScore(number, tuple(tidy(own + more) for own, more in zip(points, bonus, strict=True)), bonus)


def bonuses(bonus: int, of_row: Sequence[Played], players: int, lost: Container[int] = ()) -> tuple[int, ...]:
    """By seat: the row's bonus for one that took exactly its bid in each of these rounds."""
    return tuple(
        bonus * (seat not in lost and all(each.bids[seat] == each.taken[seat] for each in of_row))
        for seat in range(players)
    )


def bonus_lost(game: Game, row: ScheduledRound) -> tuple[int, ...]:
    """With given deals, the seats that missed this row's bonus in a round that is not part of the game."""
    given = game.given(row.bonus_from) if row.bonus_from else None
    return (given and given.bonus_lost) or ()
