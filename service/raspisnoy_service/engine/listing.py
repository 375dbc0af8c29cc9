"""The list of public games, a page at a time."""

from datetime import UTC, datetime, timedelta
from typing import cast

from msgspec import Struct

from raspisnoy_domain import chain
from raspisnoy_domain.events import BotLevel, Cards, GameCreated, Join, Time
from raspisnoy_domain.rules import Rules
from raspisnoy_domain.state import Status

from ..logs import log
from ..rows.damage import GameDamaged, reading
from ..store.database import Database
from ..store.heads import by_seat
from ..store.listing import PublicRow, read_public

CURSOR_PATTERN = r"^[0-9]{1,17}-[0-9A-Za-z]{11}$"
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)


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
    """How many of them wait for a player, and are kept for nobody."""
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
    format: int
    """The format of its log."""
    join: Join
    """Whether a seat takes the invitation, or is open to anybody."""
    cards: Cards
    """Whether the service deals, or only keeps the score."""


class GameList(Struct, frozen=True):
    """One page of public games, newest first."""

    games: list[ListedGame]
    """The page."""
    cursor: str | None
    """Send it as `cursor` for the next page; null on the last."""


async def list_page(
    database: Database, status: Status | None, max_format: int, cursor: str | None, size: int
) -> GameList:
    microseconds, _, last_id = (cursor or f"{10**17}-").partition("-")
    before = _EPOCH + int(microseconds) * _MICROSECOND
    rows = await read_public(database, status, max_format, before, last_id, size + 1)
    games = []
    for row in rows[:size]:
        try:
            with reading(row.game_id):
                games.append(_listed(row))
        except GameDamaged:  # one damaged game must not hide all the others
            log.error("game_damaged", game=row.game_id)
    if len(rows) <= size:
        return GameList(games, None)
    last = rows[size - 1]
    return GameList(games, f"{(last.created_at - _EPOCH) // _MICROSECOND}-{last.game_id}")


def _listed(row: PublicRow) -> ListedGame:
    terms = chain.read(row.terms.encode(), "").event
    assert isinstance(terms, GameCreated)
    return ListedGame(
        id=row.game_id,
        status=row.status,
        practice=terms.practice,
        players=terms.players,
        open_seats=row.seats.count("open"),
        names=list(by_seat(row.names, terms.players)),
        bots=[None if seat in ("open", "kept", "player") else cast(BotLevel, seat) for seat in row.seats],
        rules=terms.rules,
        stake=terms.stake,
        turn_seconds=terms.turn_seconds,
        move=row.move,
        created_at=terms.at,
        format=terms.format,
        join=terms.join or "invite",
        cards=terms.cards or "dealt",
    )
