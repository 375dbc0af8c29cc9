"""How long a table waits for a seat. Only the caller's clock can tell how long it has waited."""

from ..state.game import Game

LATE_SECONDS = 120
STAKED_LATE_SECONDS = 86_400
EXCUSED_SECONDS = 600
"""From a pause's start, for so long no time runs against the one who asked for it, unless they act."""


def patience(game: Game) -> int:
    """The seconds into a turn from which others may hand the seat to a bot."""
    terms = game.terms
    if game.rulebook < 3:
        return LATE_SECONDS
    if terms.turn_seconds:
        return max(terms.turn_seconds, LATE_SECONDS)
    return STAKED_LATE_SECONDS if terms.stake else LATE_SECONDS


def is_long(game: Game, waited: int) -> bool:
    """Whether the table may pause without the seat on turn, and two others may vouch that it is lost."""
    return waited >= (patience(game) if game.terms.turn_seconds else LATE_SECONDS)


def is_absent(game: Game, seat: int, late: bool) -> bool:
    """Whether others may hand this seat to a bot."""
    keeps_waiting = late and game.turn == seat and not game.paused and not game.real_cards
    return keeps_waiting or _timed_out(game, seat)


def is_away(game: Game, seat: int) -> bool:
    """Whether the log itself shows that the seat's person is not playing."""
    return bool(game.bot_at(seat)) or _timed_out(game, seat)


def _timed_out(game: Game, seat: int) -> bool:
    is_excused = game.excuse and game.excuse.seat == seat and game.rulebook > 2
    return game.timeouts[seat] > 0 and not is_excused
