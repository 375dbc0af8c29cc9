"""Remaking a club's projections from its own log and from its games', beside a running service."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

import msgspec

from raspisnoy_domain import Event, Game
from raspisnoy_domain.log.events import GameAbandoned, GameFinished

from ...admin.connection import Connection, rows, transaction
from ...rows.encoding import as_json
from ..rows import rating
from ..rows.news import CURSOR_LIFE, news_of

_MEMBERS_DUE = """
    SELECT club_id, subject, min(seq), max(seq), min(at),
        max(at) FILTER (WHERE type = 'member_token_replaced' AND asked_by = 'admin'),
        max(at) FILTER (WHERE type = 'member_left')
    FROM club_events WHERE club_id = $1 AND starts_with(type, 'member') GROUP BY club_id, subject
"""
_STANDINGS_DUE = """
    SELECT club_id, member_id, count(*), sum(won::integer), sum(points), sum(gain)
    FROM club_results WHERE club_id = $1 GROUP BY club_id, member_id
"""
_HEAD = """
    UPDATE clubs SET
        seq = (SELECT max(seq) FROM club_events WHERE club_id = $1),
        members = (SELECT count(*) FROM members WHERE club_id = $1 AND left_at IS NULL),
        position = greatest(position, (SELECT max(position) FROM club_feed WHERE club_id = $1))
    WHERE club_id = $1
"""
_RATE_ANEW = """
    UPDATE clubs SET recounts = recounts + 1,
        unrated_from = (SELECT min(finished_at) FROM club_results WHERE club_id = $1)
    WHERE club_id = $1
"""
_RESULT = "member_id, place, won, points, gain, kinds, finished_at, label"
_OF_GAME = "WHERE club_id = $1 AND game_id = $2"


def club_ids(connection: Connection) -> list[str]:
    return [
        club for (club,) in connection.execute("SELECT club_id FROM club_events WHERE seq = 1 ORDER BY 1")
    ]


def lock_club(connection: Connection, club: str) -> bool:
    """Its relay waits behind this lock, so a command that is suspended or cut off must not keep it."""
    connection.execute("SET LOCAL idle_in_transaction_session_timeout = '10s'")
    return bool(rows(connection, "SELECT 1 FROM clubs WHERE club_id = $1 FOR UPDATE", club))


def rebuild_members(connection: Connection, club: str) -> bool:
    """The club's row and its members, before its games. Returns whether the members needed mending."""
    with transaction(connection):
        missing = "SELECT club_id, 0, 0 FROM club_events WHERE club_id = $1 AND seq = 1"
        rows(connection, f"INSERT INTO clubs (club_id, seq, members) {missing} ON CONFLICT DO NOTHING", club)
        lock_club(connection, club)
        mended = _replace(connection, club, "members", "true", _MEMBERS_DUE)
        rows(connection, _HEAD, club)
    return mended


def rebuild_standings(connection: Connection, club: str) -> bool:
    """After its games. Every game is rated anew. Returns whether the sums needed mending."""
    with transaction(connection):
        lock_club(connection, club)
        stray = "club_id = $1 AND game_id NOT IN (SELECT game_id FROM club_games WHERE club_id = $1)"
        rows(connection, f"DELETE FROM club_results WHERE {stray}", club)
        mended = _replace(
            connection, club, "standings", "games <> 0 OR points <> 0 OR gain <> 0", _STANDINGS_DUE
        )
        rows(connection, _RATE_ANEW, club)
    while waiting := rows(connection, rating.WAITING, club):
        [(recounts, since)] = waiting
        rest, ratings = rating.rated(rows(connection, rating.NEXT_RESULTS, club, since))
        rows(connection, rating.STORE, club, recounts, since, rest, ratings)
    return mended


def is_listed(connection: Connection, log: Sequence[Event], game: Game) -> bool:
    """Whether the club has all that it should of the game. News that is still on its way is carried first."""
    club, news = game.terms.club, _news(log, game)
    of_game = (club, game.terms.game_id)
    listing = f"SELECT seq, status, summary, created_at, label, now() FROM club_games {_OF_GAME}"
    if (stored := rows(connection, listing, *of_game)) and stored[0][0] < game.seq:
        rows(connection, "SELECT relay_news($1, $2)", club, as_json([news]))
        stored = rows(connection, listing, *of_game)
    created_at = datetime.fromisoformat(news["created_at"])
    if not stored or stored[0][:-1] != (game.seq, game.status, news["summary"], created_at, news["label"]):
        return False
    seats = rows(
        connection, f"SELECT seat, member_id, created_at FROM club_seats {_OF_GAME} ORDER BY 1", *of_game
    )
    results = rows(connection, f"SELECT {_RESULT} FROM club_results {_OF_GAME} ORDER BY 1", *of_game)
    due = [each | {"finished_at": datetime.fromisoformat(each["finished_at"])} for each in news["results"]]
    [(fed,)] = rows(connection, f"SELECT max(upto) FROM club_feed {_OF_GAME}", *of_game)
    return (
        seats == [(seat, member, created_at) for seat, member in enumerate(news["members"]) if member]
        and results == sorted(tuple(each.values()) for each in due)
        and (fed == game.seq or datetime.fromisoformat(log[-1].at) < stored[0][-1] - CURSOR_LIFE)
    )


def list_anew(connection: Connection, log: Sequence[Event], game: Game) -> None:
    """With the club and the game locked. The feed gives the whole game again, since it may have lost any of it."""
    club, news = game.terms.club, _news(log, game)
    rows(connection, f"DELETE FROM club_games {_OF_GAME}", club, game.terms.game_id)
    rows(connection, "SELECT seat_members($1, $2)", club, as_json(news))
    rows(connection, "SELECT relay_news($1, $2)", club, as_json([news]))
    rows(connection, "SELECT count_game($1, $2, $3)", club, game.terms.game_id, as_json(news["results"]))


def _news(log: Sequence[Event], game: Game) -> dict[str, Any]:
    ended_at = next((event.at for event in log if isinstance(event, GameFinished | GameAbandoned)), None)
    news: dict[str, Any] = msgspec.json.decode(as_json(news_of(game, ended_at)))
    return news


def _replace(connection: Connection, club: str, table: str, meaningful: str, due: str) -> bool:
    stored = rows(connection, f"SELECT * FROM {table} WHERE club_id = $1 AND ({meaningful})", club)
    if set(stored) == set(rows(connection, due, club)):
        return False
    rows(connection, f"DELETE FROM {table} WHERE club_id = $1", club)
    rows(connection, f"INSERT INTO {table} {due}", club)
    return True
