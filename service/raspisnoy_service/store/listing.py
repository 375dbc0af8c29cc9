"""The list of public games."""

from datetime import UTC, datetime, timedelta

import msgspec
from msgspec import Struct

from raspisnoy_domain.events import BotLevel, GameCreated, Time
from raspisnoy_domain.rules import Rules
from raspisnoy_domain.state import Game, Status

from ..logs import log
from .database import Database
from .heads import by_seat

CURSOR_PATTERN = r"^[0-9]{1,17}-[0-9A-Za-z]{11}$"
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)
_decode_terms = msgspec.json.Decoder(GameCreated).decode


class ListedGame(Struct, frozen=True, kw_only=True):
    """A public game."""

    id: str
    """The game's id."""
    status: Status
    """A game waits until no seat is open."""
    practice: bool
    """A practice game claims no fair or secret deal."""
    players: int
    """The number of seats."""
    open_seats: int
    """How many of them wait for a player."""
    names: list[str | None]
    """By seat; null for a bot, an open seat or an erased name."""
    bots: list[BotLevel | None]
    """By seat, the level of the bot that plays it."""
    rules: Rules
    """Every house option."""
    stake: str | None
    """The price of a point."""
    turn_seconds: int | None
    """The time for one move."""
    move: int
    """The number of moves made."""
    created_at: Time
    """When the game was created."""


class GameList(Struct, frozen=True):
    """One page of public games, newest first."""

    games: list[ListedGame]
    """The page."""
    cursor: str | None
    """Send it as `cursor` for the next page; null on the last."""


def seats_column(game: Game) -> list[str]:
    return [(player.bot or "player") if player else "open" for player in game.seats]


_PAGE = """
    SELECT game_id, status, seats, move, created_at,
        (SELECT body FROM events e WHERE e.game_id = g.game_id AND seq = 1),
        ARRAY(SELECT seat || ':' || name FROM names n WHERE n.game_id = g.game_id) AS names
    FROM games g
    WHERE public AND ($1::text IS NULL OR status = $1) AND (created_at, game_id) < ($2, $3)
    ORDER BY created_at DESC, game_id DESC LIMIT $4
"""


async def read_page(database: Database, status: Status | None, cursor: str | None, size: int) -> GameList:
    microseconds, _, last_id = (cursor or f"{10**17}-").partition("-")
    rows = await database.fetch(_PAGE, status, _EPOCH + int(microseconds) * _MICROSECOND, last_id, size + 1)
    games = []
    for row in rows[:size]:
        try:
            terms = _decode_terms(row["body"] or "")
        except msgspec.DecodeError:  # one damaged game must not hide all the others
            log.error("game_damaged", game=row["game_id"])
            continue
        games.append(
            ListedGame(
                id=row["game_id"],
                status=row["status"],
                practice=terms.practice,
                players=terms.players,
                open_seats=row["seats"].count("open"),
                names=list(by_seat(row["names"], terms.players)),
                bots=[None if seat in ("open", "player") else seat for seat in row["seats"]],
                rules=terms.rules,
                stake=terms.stake,
                turn_seconds=terms.turn_seconds,
                move=row["move"],
                created_at=terms.at,
            )
        )
    if len(rows) <= size:
        return GameList(games, None)
    last = rows[size - 1]
    return GameList(games, f"{(last['created_at'] - _EPOCH) // _MICROSECOND}-{last['game_id']}")
