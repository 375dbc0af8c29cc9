"""Reading a game's log. Rows up to a head never change, so these reads need no common snapshot."""

from msgspec import Struct

from raspisnoy_domain.log import chain
from raspisnoy_domain.log.chain import Link
from raspisnoy_domain.log.events import Event, MoveEvent
from raspisnoy_projections.replay.frames import ROUND_DETAIL

from ..rows.damage import NONSENSE, GameDamaged
from .database import Database, Unavailable
from .heads import Head, read_head

_DETAIL = ", ".join(f"'{kind.__struct_config__.tag}'" for kind in ROUND_DETAIL)
_EVENTS = "SELECT body, hash FROM events WHERE game_id = $1"
_RANGE = f"{_EVENTS} AND seq > $2 AND seq <= $3 ORDER BY seq"
_STARTS = "FROM events WHERE game_id = $1 AND seq <= $2 AND type = 'round_started'"
_OLDER = """(SELECT body ~ '"format":[12],' FROM events WHERE game_id = $1 AND seq = 1)"""
"""Such a log is read whole: its scores do not say how many moves were made for each person."""
_MOVE = f"{_EVENTS} AND seq > $2::integer AND move = $2 ORDER BY seq LIMIT 1"
_AT_MOVE = f"""
    {_EVENTS} AND seq <= $2 AND move <= $3 AND (
        type NOT IN ({_DETAIL}) OR {_OLDER}
        OR seq > coalesce((SELECT seq {_STARTS} AND move <= $3 ORDER BY seq DESC OFFSET 1 LIMIT 1), 0)
    ) ORDER BY seq
"""
# A round starts in the wake of the last move before it, and so shares that move's number.
_NEXT_START = f"coalesce((SELECT move {_STARTS} ORDER BY seq OFFSET $3 LIMIT 1), 32767)"
_UP_TO_ROUND = f"""
    {_EVENTS} AND seq <= $2 AND move <= {_NEXT_START} AND (
        type NOT IN ({_DETAIL}) OR {_OLDER}
        OR seq > (SELECT seq {_STARTS} ORDER BY seq OFFSET greatest($3 - 2, 0) LIMIT 1)
    ) ORDER BY seq
"""
_ROUND = f"""
    {_EVENTS} AND seq <= $2 AND (
        type IN ('game_created', 'score_adjusted', 'round_corrected')
        OR move <= {_NEXT_START} AND seq >= (SELECT seq {_STARTS} ORDER BY seq OFFSET $3 - 1 LIMIT 1)
    ) ORDER BY seq
"""


class Stretch(Struct, frozen=True):
    """Stored events that are not decoded yet, and so are cheap to read and to hand to the pool."""

    game_id: str
    rows: list[tuple[str, bytes]]
    after: int | None = None
    """If they are to follow this seq with no gap."""

    def links(self) -> list[Link]:
        """Raises GameDamaged."""
        try:
            links = [chain.read(body.encode(), hash.hex()) for body, hash in self.rows]
        except NONSENSE as error:
            raise GameDamaged(self.game_id) from error
        if links and self.after is not None and links[-1].event.seq != self.after + len(links):
            raise GameDamaged(self.game_id)
        return links

    def events(self) -> list[Event]:
        return [link.event for link in self.links()]


async def _read(database: Database, sql: str, game_id: str, *args: int, after: int | None = None) -> Stretch:
    return Stretch(game_id, [*map(tuple, await database.fetch(sql, game_id, *args))], after)


async def read_stretch(database: Database, head: Head, after: int, upto: int) -> Stretch:
    """The events after one seq and up to another, as far as the head goes. Raises GameDamaged if any is missing."""
    upto = min(upto, head.seq)
    if after >= upto:
        return Stretch(head.id, [])
    stretch = await _read(database, _RANGE, head.id, after, upto, after=after)
    if len(stretch.rows) != upto - after:
        raise await damage_or_change(database, head)
    return stretch


async def read_links(database: Database, game_id: str, after: int, upto: int) -> list[Link]:
    """As many of these events as there are."""
    return (await _read(database, _RANGE, game_id, after, upto, after=after)).links() if after < upto else []


async def read_round(database: Database, head: Head, number: int) -> Stretch:
    """What `evidence` needs: the terms, this round, and every adjustment and correction of the game."""
    return await _read(database, _ROUND, head.id, head.seq, number)


async def read_up_to_round(database: Database, head: Head, number: int) -> Stretch:
    """Enough of the log for `replay.states_of_round`."""
    return await _read(database, _UP_TO_ROUND, head.id, head.seq, number)


async def read_up_to_move(database: Database, head: Head, move: int) -> Stretch:
    """Enough of the log for the state after this move: the detail of its last two rounds only."""
    return await _read(database, _AT_MOVE, head.id, head.seq, move)


async def read_move(database: Database, game_id: str, move: int) -> MoveEvent | None:
    events = (await _read(database, _MOVE, game_id, move)).events()
    return events[0] if events and isinstance(events[0], MoveEvent) else None


async def damage_or_change(database: Database, head: Head) -> Exception:
    """Why the log does not reach a head: that is damage, unless a purge or a restore came in between."""
    now = await read_head(database, head.id, head)
    return GameDamaged(head.id) if now and now.seq >= head.seq else Unavailable()
