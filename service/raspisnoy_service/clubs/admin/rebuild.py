"""Remaking a club's projections from its own log and from its games', beside a running service."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any

import msgspec

from raspisnoy_domain import Event, Game
from raspisnoy_domain.club.evolution import fold
from raspisnoy_domain.club.state import Club, Head
from raspisnoy_domain.log.events import GameAbandoned, GameFinished

from ...admin.connection import Connection, rows, transaction
from ...rows.encoding import as_json
from ..rows.booking import book_some, booking_of
from ..rows.entering import read_head
from ..rows.log import COLUMNS, entry_of
from ..rows.news import CURSOR_LIFE, news_of
from ..rows.parts import changed_parts, read_part
from ..rows.rating import rate_some
from .blocking import run

_OF_ITS_LOG = (
    ("members", "members", "true"),
    ("payments", "club_payments", "true"),
    ("marks", "club_marks", "true"),
    ("seasons", "club_seasons", "opened"),
)
"""Each part of a club that follows from its log alone, with its table and the rows there that it fills."""
_STANDINGS_DUE = """
    SELECT club_id, label, member_id, joined, sum(games)::integer, sum(wins)::integer, sum(points), sum(gain) FROM (
        SELECT '' AS label, member_id, 1 AS games, won::integer AS wins, points, gain
        FROM club_results WHERE club_id = $1
        UNION ALL
        SELECT label, member_id, 1, won::integer, points, gain
        FROM club_results WHERE club_id = $1 AND label IS NOT NULL
        UNION ALL
        SELECT '', coalesce(holder, member_id), 0, 0, 0, paid FROM members WHERE club_id = $1
    ) lines JOIN members USING (member_id) WHERE club_id = $1
    GROUP BY club_id, label, member_id, joined HAVING sum(games) <> 0 OR sum(gain) <> 0
"""
_STANDINGS = """
    SELECT club_id, label, member_id, joined, games, wins, points, gain FROM standings
    WHERE club_id = $1 AND (games <> 0 OR wins <> 0 OR points <> 0 OR gain <> 0)
"""
_POSITION = """
    UPDATE clubs SET position = greatest(position, (SELECT max(position) FROM club_feed WHERE club_id = $1))
    WHERE club_id = $1
"""
_PURGED = """
    INSERT INTO club_games AS g (club_id, game_id, created_at, seq, status, summary, report, version)
    VALUES ($1, $2, $3, 0, 'purged', '', $4, 1)
    ON CONFLICT (club_id, game_id) DO UPDATE SET status = 'purged', report = excluded.report, version = g.version + 1
"""
_RATE_ANEW = """
    UPDATE clubs SET recounts = recounts + 1,
        unrated_from = (SELECT min(finished_at) FROM club_results WHERE club_id = $1)
    WHERE club_id = $1
"""
_RESULT = "member_id", "sat_as", "place", "won", "points", "gain", "kinds", "label", "finished_at"
_OF_GAME = "WHERE club_id = $1 AND game_id = $2"


def club_ids(connection: Connection) -> list[str]:
    return [
        club for (club,) in connection.execute("SELECT club_id FROM club_events WHERE seq = 1 ORDER BY 1")
    ]


def lock_club(connection: Connection, club: str) -> bool:
    """Its relay waits behind this lock, so a command that is suspended or cut off must not keep it."""
    connection.execute("SET LOCAL idle_in_transaction_session_timeout = '10s'")
    return bool(rows(connection, "SELECT 1 FROM clubs WHERE club_id = $1 FOR UPDATE", club))


def book_all(connection: Connection, club: str) -> None:
    while run(connection, book_some, club):
        pass


def rebuild_members(connection: Connection, club: str) -> bool:
    """All that follows from the club's own log, before its games. Returns whether that needed mending."""
    with transaction(connection):
        missing = "SELECT club_id, 0, 0 FROM club_events WHERE club_id = $1 AND seq = 1"
        rows(connection, f"INSERT INTO clubs (club_id, seq, members) {missing} ON CONFLICT DO NOTHING", club)
        lock_club(connection, club)
        log = rows(connection, f"SELECT {COLUMNS} FROM club_events WHERE club_id = $1 ORDER BY seq", club)
        whole = fold(map(entry_of, log))
        parts = changed_parts(Club(), whole)
        if mended := not _is_stored(connection, club, whole.head, parts):
            for _, table, condition in _OF_ITS_LOG:
                rows(connection, f"DELETE FROM {table} WHERE club_id = $1 AND {condition}", club)
            rows(connection, "SELECT store_club($1, $2)", club, as_json(parts))
        rows(connection, _POSITION, club)
        for game, marks in whole.marks.items():
            if marks.purged:
                rows(connection, _PURGED, club, game, marks.purged.created_at, as_json(marks.purged))
    return mended


def rebuild_standings(connection: Connection, club: str) -> bool:
    """After its games. Every game is rated anew. Returns whether the sums needed mending."""
    book_all(connection, club)
    with transaction(connection):
        lock_club(connection, club)
        stray = "club_id = $1 AND game_id NOT IN (SELECT game_id FROM club_games WHERE club_id = $1)"
        rows(connection, f"DELETE FROM club_results WHERE {stray}", club)
        if mended := set(rows(connection, _STANDINGS, club)) != set(rows(connection, _STANDINGS_DUE, club)):
            rows(connection, "DELETE FROM standings WHERE club_id = $1", club)
            rows(connection, f"INSERT INTO standings {_STANDINGS_DUE}", club)
        labelled = "SELECT label FROM {} WHERE club_id = $1".format
        for (label,) in rows(connection, f"{labelled('club_games')} UNION {labelled('club_seasons')}", club):
            rows(connection, "SELECT list_label($1, $2)", club, label)
        rows(connection, _RATE_ANEW, club)
    while run(connection, rate_some, club):
        pass
    return mended


def is_listed(connection: Connection, log: Sequence[Event], game: Game) -> bool:
    """Whether the club has all that it should of the game. News that is still on its way is carried first."""
    club, news = game.terms.club or "", _news(log, game)
    of_game = (club, game.terms.game_id)
    listing = f"SELECT seq, status, summary, report, asking, created_at, now() FROM club_games {_OF_GAME}"
    if (stored := rows(connection, listing, *of_game)) and (stored[0][0] < game.seq or not stored[0][3]):
        rows(connection, "SELECT relay_news($1, $2)", club, as_json([news]))
        stored = rows(connection, listing, *of_game)
    created_at = datetime.fromisoformat(news["created_at"])
    due = game.seq, game.status, news["summary"], news["report"], news["asking"], created_at
    if not stored or stored[0][:-1] != due:
        return False
    seats = f"SELECT seat, member_id, created_at FROM club_seats {_OF_GAME} AND NOT by_entry ORDER BY 1"
    [(fed,)] = rows(connection, f"SELECT max(upto) FROM club_feed {_OF_GAME}", *of_game)
    return (
        rows(connection, seats, *of_game)
        == [(seat, member, created_at) for seat, member in enumerate(news["members"]) if member]
        and (fed == game.seq or datetime.fromisoformat(log[-1].at) < stored[0][-1] - CURSOR_LIFE)
        and _is_booked(connection, *of_game)
    )


def list_anew(connection: Connection, log: Sequence[Event], game: Game) -> None:
    """With the club and the game locked. The feed gives the whole game again, since it may have lost any of it."""
    club, news = game.terms.club or "", _news(log, game)
    for table in ("club_games", "club_seats"):
        rows(connection, f"DELETE FROM {table} {_OF_GAME}", club, game.terms.game_id)
    rows(connection, "SELECT seat_members($1, $2)", club, as_json(news))
    rows(connection, "SELECT relay_news($1, $2)", club, as_json([news]))
    book_all(connection, club)


def _is_booked(connection: Connection, club: str, game: str) -> bool:
    book_all(connection, club)
    due = booking_of(run(connection, read_part, club, games=[game])[0], game)
    results = [each | {"finished_at": datetime.fromisoformat(each["finished_at"])} for each in due["results"]]
    stored = rows(
        connection, f"SELECT {', '.join(_RESULT)} FROM club_results {_OF_GAME} ORDER BY 1", club, game
    )
    seats = rows(connection, f"SELECT seat, member_id FROM club_seats {_OF_GAME} AND by_entry", club, game)
    marked = rows(connection, f"SELECT label, spelling, unsettled FROM club_games {_OF_GAME}", club, game)
    return (
        stored == sorted(tuple(each[column] for column in _RESULT) for each in results)
        and dict(seats) == due["seats"]
        and marked == [(due["label"], due["spelling"], due["unsettled"])]
    )


def _is_stored(connection: Connection, club: str, head: Head, parts: dict[str, Any]) -> bool:
    for part, table, condition in _OF_ITS_LOG:
        stored = rows(connection, f"SELECT * FROM {table} WHERE club_id = $1 AND {condition}", club)
        due = rows(
            connection, f"SELECT * FROM jsonb_populate_recordset(NULL::{table}, $1)", as_json(parts[part])
        )
        if {row[1]: row[2:] for row in stored} != {row[1]: row[2:] for row in due}:
            return False
    with suppress(TypeError, msgspec.MsgspecError):  # its rules are missing, or no rules
        return run(connection, read_head, club, None)[0] == head
    return False


def _news(log: Sequence[Event], game: Game) -> dict[str, Any]:
    endings = (event.at for event in reversed(log) if isinstance(event, GameFinished | GameAbandoned))
    news: dict[str, Any] = msgspec.json.decode(as_json(news_of(game, next(endings, None))))
    return news
