"""The entries that the operator makes in a club's log."""

from raspisnoy_domain.club.decide import Asker
from raspisnoy_domain.club.entries import Entry, GamePurged, TokenReplaced

from ...admin.connection import Connection, rows, transaction
from ...failures import Failure
from ..rows.entering import Beside, enter
from ..rows.parts import read_part
from ..rows.tables import CLUB_GAME_TABLES
from .blocking import run
from .rebuild import book_all, lock_club

_OF_GAME = "WHERE club_id = $1 AND game_id = $2"


def replace_admin_token(connection: Connection, club: str, digest: bytes) -> None:
    with transaction(connection):
        if not lock_club(connection, club):
            raise Failure(f"there is no club {club!r}")
        _enter(connection, club, TokenReplaced("admin"), Beside(digests={"admin": digest}))


def strike_game(connection: Connection, club: str, game: str) -> None:
    """Before a purge, with both locked. If the game counts, its report goes into the club's log, and it still does."""
    book_all(connection, club)
    if rows(connection, f"SELECT 1 FROM club_results {_OF_GAME}", club, game):
        part, _ = run(connection, read_part, club, games=[game])
        if report := part.reports.get(game):
            _enter(connection, club, GamePurged(game, report), Beside())
        rows(
            connection,
            f"UPDATE club_games SET status = 'purged', summary = '', asking = false {_OF_GAME}",
            club,
            game,
        )
        rows(connection, f"DELETE FROM club_feed {_OF_GAME}", club, game)
        book_all(connection, club)
        return
    labels = rows(connection, f"SELECT label FROM club_games {_OF_GAME}", club, game)
    for table in CLUB_GAME_TABLES:
        rows(connection, f"DELETE FROM {table} {_OF_GAME}", club, game)
    for (label,) in labels:
        rows(connection, "SELECT list_label($1, $2)", club, label)


def _enter(connection: Connection, club: str, entry: Entry, beside: Beside) -> None:
    run(connection, enter, club, Asker("operator"), None, [entry], beside)
