"""The part of a game's row that follows from its log."""

from typing import NamedTuple

from raspisnoy_domain import Game


class GameRow(NamedTuple):
    seq: int
    hash: bytes
    status: str
    move: int
    rounds_scored: int
    seats: list[str]
    public: bool
    turn_seconds: int | None
    bot_turn: bool
    due_at: bool
    """Only whether there is one: the time itself is the database's."""


def game_row(game: Game, hash: bytes) -> GameRow:
    terms = game.terms
    return GameRow(
        seq=game.seq,
        hash=hash,
        status=game.status,
        move=game.move,
        rounds_scored=game.rounds_scored,
        seats=seats_column(game),
        public=terms.visibility == "public",
        turn_seconds=terms.turn_seconds,
        bot_turn=is_bot_turn(game),
        due_at=due_in(game) is not None,
    )


def seats_column(game: Game) -> list[str]:
    return [(player.bot or "player") if player else "open" for player in game.seats]


def due_in(game: Game) -> int | None:
    """Seconds from the turn's start until the service makes the move, if it ever does."""
    turn = game.turn
    return None if turn is None else 0 if game.bot_at(turn) else game.terms.turn_seconds


def is_attended(game: Game) -> bool:
    """Whether a person plays at this table, as "player" in its seats' column says."""
    return any(player and not player.bot for player in game.seats)


def is_bot_turn(game: Game) -> bool:
    turn = game.turn
    return turn is not None and game.bot_at(turn) is not None
