"""The list of public games, a page at a time."""

from msgspec import Struct

from raspisnoy_domain.log.events import BotLevel, Cards, Join, Time
from raspisnoy_domain.rules.options import Rules
from raspisnoy_domain.state.game import GameStatus

from ..logs import log
from ..rows.damage import GameDamaged, reading
from ..rows.games import bot_in, by_seat, terms_of
from ..store.database import Database
from ..store.listing import PublicRow, read_public
from .list_cursor import cursor_of, place_of


class ListedGame(Struct, frozen=True, kw_only=True):
    """A public game."""

    id: str
    """The game's id."""
    status: GameStatus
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
    """The format in which its log was begun."""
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


async def list_page(database: Database, status: GameStatus | None, cursor: str | None, size: int) -> GameList:
    rows = await read_public(database, status, *place_of(cursor), size + 1)
    games = []
    for row in rows[:size]:
        try:
            with reading(row.game_id):
                games.append(_listed(row))
        except GameDamaged:  # one damaged game must not hide all the others
            log.error("game_damaged", game=row.game_id)
    return GameList(games, cursor_of(rows[-2].created_at, rows[-2].game_id) if len(rows) > size else None)


def _listed(row: PublicRow) -> ListedGame:
    terms = terms_of(row.terms)
    return ListedGame(
        id=row.game_id,
        status=row.status,
        practice=terms.practice,
        players=terms.players,
        open_seats=row.seats.count("open"),
        names=list(by_seat(row.names, terms.players)),
        bots=[bot_in(seat) for seat in row.seats],
        rules=terms.rules,
        stake=terms.stake,
        turn_seconds=terms.turn_seconds,
        move=row.move,
        created_at=terms.at,
        format=terms.format,
        join=terms.join or "invite",
        cards=terms.cards or "dealt",
    )
