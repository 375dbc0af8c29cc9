"""What a club keeps of one of its games, as the JSON that `seat_members` and `relay_news` take."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from raspisnoy_domain import Game
from raspisnoy_domain.log.events import BotLevel, Cards, Time
from raspisnoy_domain.rules.halves import Points
from raspisnoy_domain.state.game import GameStatus
from raspisnoy_projections.club.standings import counts, member_results
from raspisnoy_projections.scores.result import Result, result_of

from ...rows.encoding import as_json
from ...rows.games import by_seat

CURSOR_LIFE = timedelta(days=30)
"""How long a club's feed answers for a cursor, and so keeps its rows."""


class ClubSeat(Struct, frozen=True):
    """One seat of a club's game."""

    name: str | None
    """Null for a bot, an open seat or an erased name."""
    member: str | None
    """The member who took it, or for whom it is kept."""
    bot: BotLevel | None
    """The level of the bot that plays it now."""
    open: bool
    """Whether it waits for a player, and is kept for nobody."""
    kept: bool
    """Whether the person for whom it is kept has yet to take it."""
    total: Points
    """The running total, adjustments included."""


class ClubGame(Struct, frozen=True, kw_only=True):
    """A game in a club's list."""

    id: str
    """The game's id."""
    status: GameStatus
    """A game waits until every seat is taken; one with real cards does not wait."""
    label: str | None
    """The club's name for the evening or the season."""
    cards: Cards
    """Whether the service deals, or only keeps the score of a game with real cards."""
    practice: bool
    """A practice game claims no fair or secret deal, and does not count."""
    stake: str | None
    """The price of a point."""
    created_at: Time
    """When the game was created."""
    finished_at: Time | None
    """When it was finished or abandoned."""
    move: int
    """The number of moves made."""
    rounds: int
    """How many rounds the game has."""
    rounds_scored: int
    """How many of them are scored."""
    turn: int | None
    """Whose move it is."""
    paused: bool
    """While it is, nobody moves."""
    counts: bool
    """Whether the standings take it in."""
    result: Result | None
    """Null until the game is finished."""
    seats: list[ClubSeat]
    """Clockwise from seat 0."""


def members_of(game: Game) -> list[str | None]:
    return [game.member_at(seat) for seat in range(game.players)]


def news_of(game: Game, ended_at: str | None) -> dict[str, Any]:
    """`ended_at` is the time of the event that ended the game, which its state does not keep."""
    terms = game.terms
    shared = {"finished_at": ended_at, "label": terms.label}
    return {
        "game_id": terms.game_id,
        "seq": game.seq,
        "status": game.status,
        "created_at": terms.at,
        "label": terms.label,
        "members": members_of(game),
        "summary": as_json(_summary(game, ended_at)),
        "results": [msgspec.to_builtins(each) | shared for each in member_results(game)],
    }


def listed(summary: str, names: Sequence[str]) -> ClubGame:
    """`names` are `seat:name` pairs."""
    game = msgspec.json.decode(summary, type=ClubGame)
    named = zip(game.seats, by_seat(names, len(game.seats)), strict=True)
    return replace(game, seats=[replace(seat, name=name) for seat, name in named])


def _summary(game: Game, ended_at: str | None) -> ClubGame:
    terms = game.terms
    seats = [
        ClubSeat(
            None, game.member_at(seat), game.bot_at(seat), game.is_open(seat), bool(game.kept[seat]), total
        )
        for seat, total in enumerate(game.totals)
    ]
    return ClubGame(
        id=terms.game_id,
        status=game.status,
        label=terms.label,
        cards=terms.cards or "dealt",
        practice=terms.practice,
        stake=terms.stake,
        created_at=terms.at,
        finished_at=ended_at,
        move=game.move,
        rounds=len(game.schedule),
        rounds_scored=game.rounds_scored,
        turn=game.turn,
        paused=game.paused,
        counts=counts(game),
        result=result_of(game),
        seats=seats,
    )
