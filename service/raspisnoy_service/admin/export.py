"""Every score line of every game, a few games at a time."""

from collections.abc import Callable, Iterator

from ..rows import export
from ..rows.export import LinesFormat
from .connection import Connection, rows

GAMES_A_CHUNK = 200


def chunks(connection: Connection, format: LinesFormat, damaged: Callable[[str], None]) -> Iterator[bytes]:
    """By game id. It takes no snapshot, so it holds back nothing however slowly it is read."""
    yield export.heading(format)
    page, last = f"SELECT game_id FROM games WHERE game_id > $1 ORDER BY 1 LIMIT {GAMES_A_CHUNK}", ""
    while ids := [game_id for (game_id,) in rows(connection, page, last)]:
        games, last = rows(connection, export.GAMES, ids), ids[-1]
        lines = rows(connection, export.LINES, ids)
        members, marks = (
            rows(connection, sql, ids, export.clubs_of(games)) for sql in (export.MEMBERS, export.MARKS)
        )
        chunk, broken = export.written(format, ids, games, lines, members, marks)
        for game_id in broken:
            damaged(game_id)
            ids.remove(game_id)
        yield export.written(format, ids, games, lines, members, marks)[0] if broken else chunk
