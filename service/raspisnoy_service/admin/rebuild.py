"""Remaking a game's stored projections from its log, beside a running service."""

import secrets

import psycopg
from msgspec import Struct
from msgspec.structs import replace

from raspisnoy_domain import Event, Game, fold
from raspisnoy_domain.log import chain
from raspisnoy_domain.log.formats import FORMAT
from raspisnoy_domain.play.referee import consequence
from raspisnoy_projections.proof.audit.findings import Fault
from raspisnoy_projections.scores.table import Entry, entries

from ..clubs.admin.rebuild import is_listed, list_anew, lock_club
from ..rows.comparison import log_faults, projection_faults
from ..rows.damage import NONSENSE
from ..rows.games import due_in, game_row
from ..rows.lines import COLUMNS, line_row
from ..rows.snapshot import QUERY, Snapshot, snapshot_of
from .connection import Connection, transaction

_NEW_ROW = """
    INSERT INTO games (
        game_id, seq, hash, revision, status, move, rounds_scored, seats, public, bot_turn,
        turn_at, created_at, active_at
    )
    VALUES (%s, 0, '', 0, '', 0, 0, '{}', false, false, now(), %s, %s) ON CONFLICT DO NOTHING
"""
# A new revision makes every process drop what it has cached of the row. Citus cannot add an interval to a column.
_MEND_ROW = """
    UPDATE games SET
        seq = %(seq)s, hash = %(hash)s, revision = %(revision)s, status = %(status)s, move = %(move)s,
        rounds_scored = %(rounds_scored)s, seats = %(seats)s, public = %(public)s,
        turn_seconds = %(turn_seconds)s, bot_turn = %(bot_turn)s, motion_at = %(motion_at)s,
        club_id = %(club_id)s, news = %(club_id)s::text IS NOT NULL,
        due_at = to_timestamp(date_part('epoch', turn_at AT TIME ZONE 'UTC') + %(due_in)s::integer)
    WHERE game_id = %(game_id)s
"""


class BrokenLog(Exception):
    """A log that no projection should be made from."""


class _Remade(Struct, frozen=True):
    log: list[Event]
    game: Game
    lines: list[Entry]
    faults: list[Fault]


def game_ids(connection: Connection) -> list[str]:
    """`seeds` is no projection, so it still names every game when `games` has been emptied."""
    rows = connection.execute("SELECT game_id FROM games UNION SELECT game_id FROM seeds ORDER BY 1")
    return [game_id for (game_id,) in rows]


def take_snapshot(connection: Connection, game_id: str) -> Snapshot:
    [row] = psycopg.RawCursor(connection).execute(QUERY.encode(), [game_id], binary=True)
    return snapshot_of(game_id, row)


def rebuild(connection: Connection, game_id: str) -> list[Fault | str]:
    """Returns what was mended. A game that needs nothing is neither locked nor written. Raises BrokenLog."""
    remade = _remake(take_snapshot(connection, game_id))
    if not remade:
        return []
    mended: list[Fault | str] = []
    try:
        if remade.faults:
            with transaction(connection):
                mended += _mend(connection, game_id)
        if (club := remade.game.terms.club) and not is_listed(connection, remade.log, remade.game):
            with transaction(connection):
                mended += _mend_in_club(connection, club, game_id)
    except psycopg.DataError:
        raise BrokenLog("an event holds a value that no game has") from None
    return mended


def is_broken(stored: Snapshot) -> bool:
    try:
        _remake(stored)
    except BrokenLog:
        return True
    return False


def _mend(connection: Connection, game_id: str) -> list[Fault]:
    """Every append takes the game's row first, so with that row locked the log stands still."""
    # Moves wait behind this lock: a rebuild that is suspended or cut off must not keep it.
    connection.execute("SET LOCAL idle_in_transaction_session_timeout = '10s'")
    locked = connection.execute("SELECT FROM games WHERE game_id = %s FOR UPDATE", [game_id]).rowcount
    remade = _remake(take_snapshot(connection, game_id))
    if not remade:
        return []
    first, last = remade.log[0], remade.log[-1]
    if not locked and not connection.execute(_NEW_ROW, [game_id, first.at, last.at]).rowcount:
        return []  # another rebuild was first
    row = game_row(remade.game, bytes.fromhex(last.hash))._asdict()
    connection.execute(
        _MEND_ROW, row | {"game_id": game_id, "due_in": due_in(remade.game), "revision": secrets.randbits(63)}
    )
    connection.execute("DELETE FROM score_lines WHERE game_id = %s", [game_id])
    with connection.cursor().copy(f"COPY score_lines (game_id, {COLUMNS}) FROM STDIN") as copy:
        for entry in remade.lines:
            copy.write_row(line_row(game_id, entry))
    return remade.faults


def _mend_in_club(connection: Connection, club: str, game_id: str) -> list[str]:
    if not lock_club(connection, club):
        return []
    connection.execute("SELECT FROM games WHERE game_id = %s FOR UPDATE", [game_id])
    remade = _remake(take_snapshot(connection, game_id))
    if not remade or is_listed(connection, remade.log, remade.game):
        return []
    list_anew(connection, remade.log, remade.game)
    return ["Its club's record of it was not what its log gives."]


def _remake(stored: Snapshot) -> _Remade | None:
    """None if the game has been purged meanwhile. The rules are not judged: that is the audit's work."""
    if not stored.events:
        if stored.row or stored.secret:
            raise BrokenLog("it has no events")
        return None
    previous = ""
    for seq, row in enumerate(stored.events, 1):
        previous = chain.next_hash(previous, row.body.encode())
        if previous != row.hash.hex():
            raise BrokenLog(f"the chain breaks at event {seq}")
    try:
        log = [chain.read(row.body.encode(), row.hash.hex()).event for row in stored.events]
        game, lines = fold(log, stored.secret), entries(log)
        rulebooks = range(game.terms.format, FORMAT + 1)  # an older release may have rightly stopped here
        if all(consequence(replace(game, rulebook=rulebook)) for rulebook in rulebooks):
            raise BrokenLog(f"it ends in the middle of a move, at event {game.seq}")
    except NONSENSE:
        raise BrokenLog("its events do not make a game") from None
    for fault in log_faults(stored, log, game):
        raise BrokenLog(f"event {fault.seq}: {fault}")
    return _Remade(log, game, lines, list(projection_faults(stored, log, game, lines)))
