"""What a club keeps of one of its games, as the JSON that `seat_members` and `relay_news` take."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from raspisnoy_domain import Game
from raspisnoy_domain.club import shares
from raspisnoy_domain.club.labels import key_of
from raspisnoy_domain.club.outcome import is_guest, report_of
from raspisnoy_domain.club.state import Club
from raspisnoy_domain.log.events import BotLevel, Cards, Time
from raspisnoy_domain.rules.halves import Points
from raspisnoy_domain.state.game import GameStatus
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
    """The member who took it, for whom it is kept, or to whom an admin linked it. After a merge, the one who stayed."""
    bot: BotLevel | None
    """The level of the bot that plays it now."""
    open: bool
    """Whether it waits for a player, and is kept for nobody."""
    kept: bool
    """Whether the person for whom it is kept has yet to take it."""
    total: Points
    """The running total, adjustments included."""
    guest: bool = False
    """Whether a person who was no member sat here. With a `member`, an admin has made the seat theirs."""
    member_number: int | None = None
    """That member's `number`."""
    member_left: bool = False
    """Whether that member has left the club."""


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
    counts: bool = False
    """Whether the standings take it in."""
    result: Result | None
    """Null until the game is finished."""
    seats: list[ClubSeat]
    """Clockwise from seat 0."""
    maker: str | None = None
    """The member who made it; null for the admin's token."""
    played_at: Time | None = None
    """When a game with real cards was played, if it was entered later."""
    voided: bool = False
    """Whether an admin has taken it out of the standings and the money."""
    unsettled: bool = False
    """Whether its present score waits, before it counts, for the `unconfirmed` or for an admin."""
    unconfirmed: list[int] = []
    """The seats whose members have yet to confirm a score that another member kept."""
    voters: list[int] = []
    """The seats for whose vote an open motion waits."""
    asks_host: bool = False
    """Whether it waits for the host's too."""


def members_of(game: Game) -> list[str | None]:
    return [game.member_at(seat) for seat in range(game.players)]


def news_of(game: Game, ended_at: str | None) -> dict[str, Any]:
    """`ended_at` is the time of the event that ended the game, which its state does not keep."""
    terms = game.terms
    return {
        "game_id": terms.game_id,
        "seq": game.seq,
        "status": game.status,
        "created_at": terms.at,
        "label": terms.label and key_of(terms.label),
        "members": members_of(game),
        "asking": game.motion is not None,
        "summary": as_json(_summary(game, ended_at)),
        "report": as_json(report_of(game, ended_at)),
    }


def summary_of(stored: str) -> ClubGame:
    return msgspec.json.decode(stored, type=ClubGame)


def listed(game: ClubGame, names: Sequence[str], club: Club) -> ClubGame:
    """A summary with what lies outside the game's log. `names` are `seat:name` pairs."""
    marks, seats = club.marks_of(game.id), []
    for number, (seat, name) in enumerate(zip(game.seats, by_seat(names, len(game.seats)), strict=True)):
        if named := club.members.get(seat.member or marks.links.get(number, "")):
            member = club.members[named.account]
            seat = replace(
                seat, member=member.id, member_number=member.joined, member_left=bool(member.left_at)
            )
        seats.append(replace(seat, name=name))
    if not (report := club.report_of(game.id)):
        return replace(game, seats=seats)
    return replace(
        game,
        seats=seats,
        label=shares.label_of(club, game.id),
        played_at=marks.played_at or game.played_at,
        counts=bool(shares.shares_of(club, game.id)),
        voided=marks.voided,
        unsettled=shares.is_unsettled(club, game.id),
        unconfirmed=list(report.finish.unconfirmed if report.finish else ()),
    )


def _summary(game: Game, ended_at: str | None) -> ClubGame:
    terms = game.terms
    seats = [
        ClubSeat(
            None, game.member_at(seat), game.bot_at(seat), game.is_open(seat), bool(game.kept[seat]), total,
            guest=is_guest(game, seat),
        )
        for seat, total in enumerate(game.totals)
    ]  # fmt: skip
    asked = game.motion.waiting_for if game.motion else ()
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
        result=result_of(game),
        seats=seats,
        maker=terms.maker,
        played_at=terms.played_at,
        voters=[voter for voter in asked if isinstance(voter, int)],
        asks_host="host" in asked,
    )
