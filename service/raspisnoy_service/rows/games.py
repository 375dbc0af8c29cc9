"""The part of a game's row that follows from its log."""

from typing import NamedTuple

from raspisnoy_domain import Event, Game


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


def game_row(game: Game, last: Event) -> GameRow:
    terms, bot_turn = game.terms, is_bot_turn(game)
    return GameRow(
        seq=game.seq,
        hash=bytes.fromhex(last.hash),
        status=game.status,
        move=game.move,
        rounds_scored=game.rounds_scored,
        seats=seats_column(game),
        public=terms.visibility == "public",
        turn_seconds=terms.turn_seconds,
        bot_turn=bot_turn,
        due_at=game.status == "running" and (bot_turn or terms.turn_seconds is not None),
    )


def seats_column(game: Game) -> list[str]:
    return [(player.bot or "player") if player else "open" for player in game.seats]


def is_bot_turn(game: Game) -> bool:
    turn = game.turn
    return turn is not None and game.bot_at(turn) is not None
