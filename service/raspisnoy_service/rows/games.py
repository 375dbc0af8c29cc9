"""The part of a game's row that follows from its log, and how lists of games read it back."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import NamedTuple, cast

from raspisnoy_domain import Game
from raspisnoy_domain.log import chain
from raspisnoy_domain.log.events import BotLevel, GameCreated
from raspisnoy_domain.play.lateness import EXCUSED_SECONDS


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
    motion_at: datetime | None
    club_id: str | None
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
        motion_at=motion_at(game),
        club_id=terms.club,
        due_at=due_in(game) is not None,
    )


def seats_column(game: Game) -> list[str]:
    return [
        (player.bot or "player") if player else "kept" if kept else "open"
        for player, kept in zip(game.seats, game.kept, strict=True)
    ]


def bot_in(seat: str) -> BotLevel | None:
    """From an item of the seats' column."""
    return None if seat in ("open", "kept", "player") else cast(BotLevel, seat)


def by_seat(names: Iterable[str], players: int) -> tuple[str | None, ...]:
    """From the `seat:name` pairs in which a query gives a game's names."""
    named = dict(pair.split(":", 1) for pair in names)
    return tuple(named.get(str(seat)) for seat in range(players))


def terms_of(body: str) -> GameCreated:
    """From the body of a log's first event. Call it inside `reading`."""
    terms = chain.read(body.encode(), "").event
    assert isinstance(terms, GameCreated)
    return terms


def motion_at(game: Game) -> datetime | None:
    motion = game.motion
    return datetime.fromisoformat(motion.made.at) if motion else None


def due_in(game: Game) -> int | None:
    """Seconds from the turn's start until the service makes the move, if it ever does."""
    turn = game.turn
    return None if turn is None or game.paused else 0 if game.bot_at(turn) else game.terms.turn_seconds


def excused_until(game: Game) -> datetime | None:
    """If the seat on turn asked for the last pause and has not acted since: when its time starts to run."""
    excuse = game.excuse
    if excuse is None or excuse.seat != game.turn:
        return None
    return datetime.fromisoformat(excuse.since) + timedelta(seconds=EXCUSED_SECONDS)


def is_attended(game: Game) -> bool:
    """Whether a person plays at this table, as "player" in its seats' column says."""
    return any(player and not player.bot for player in game.seats)


def is_bot_turn(game: Game) -> bool:
    return due_in(game) == 0
