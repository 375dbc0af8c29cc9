"""A club's games: starting one, their list, and their score lines."""

from collections.abc import AsyncGenerator
from datetime import datetime
from typing import Annotated, TypeAlias

import msgspec
from litestar import Controller, Response, get, post
from litestar.di import NamedDependency
from litestar.params import JSONBody
from msgspec import Meta, Struct
from msgspec.structs import replace

from raspisnoy_domain import Rules
from raspisnoy_domain.errors.decoding import convert
from raspisnoy_domain.rules.options import MAX_PLAYERS, MIN_PLAYERS
from raspisnoy_domain.state.game import GameStatus

from ...api.caller import CPU_SECONDS, Caller
from ...api.contract import Example
from ...api.controllers.fields import Label, PageCursor, moment
from ...api.controllers.files import CSV, JSON_LINES, attachment, stream
from ...api.controllers.games import CreatedGame, check_room_in_club, found_game
from ...api.controllers.new_game import ROUND_ERRORS, InClub, NewGame, NewSeat, opening
from ...api.idempotency import Keep, Once
from ...api.problems import invalid
from ...engine.errors import NoSuchClub
from ...engine.list_cursor import cursor_of, place_of
from ...engine.tokens import GAME_ID_PATTERN
from ...rows import export
from ...rows.export import LinesFormat
from ...store.database import Database
from ...times import EPOCH
from ..rows.news import ClubGame, listed
from ..store import club_games
from ..store.clubs import MemberRow, read_club, read_members
from .guards import ANY_CLUB_TOKEN, CLUB, ClubToken

GAMES_A_CHUNK = 10
"""Of an export: so few that no move waits for more than a few milliseconds while their rows are read."""

MemberId: TypeAlias = Annotated[str, Meta(pattern=GAME_ID_PATTERN)]
Place: TypeAlias = tuple[datetime, str]


class ClubSeatRequest(NewSeat, frozen=True):
    """A seat with a member is kept for them, one with a name is a guest's, and `{}` is open."""

    member: MemberId | None = None
    """The member for whom the seat is kept. They take it with their own token."""

    def __post_init__(self) -> None:
        if self.member and (self.name or self.bot):
            raise invalid("member_and_more", "member")
        super().__post_init__()


class ClubGameRequest(NewGame, frozen=True):
    """The terms of a new game in a club."""

    seats: Annotated[list[ClubSeatRequest], Meta(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)]  # type: ignore[assignment]
    """Clockwise from seat 0. A dealt game starts when all are taken."""
    label: Label | None = None
    """The club's name for the evening or the season. It stays in the game's log for good."""


class ClubGameList(Struct, frozen=True):
    """One page of a club's games, newest first."""

    games: list[ClubGame]
    """The page."""
    cursor: str | None
    """Send it as `cursor` for the next page; null on the last."""


class ClubGamesQuery(Struct, frozen=True):
    member: MemberId | None = None
    """Only games in which this member has a seat, taken or kept."""
    status: GameStatus | None = None
    """Only games in this status."""
    label: Label | None = None
    """Only games with this label."""
    since: str | None = None
    """Only games created from this time on: RFC 3339, or a date in UTC."""
    cursor: PageCursor | None = None
    """The `cursor` of the page before."""
    limit: Annotated[int, Meta(ge=1, le=100)] = 50
    """The most games on a page."""


class LinesQuery(Struct, frozen=True):
    format: LinesFormat = "csv"
    """The form of the file."""


class ClubGamesController(Controller):
    """Start, list and export a club's games."""

    path = CLUB
    tags = ("club games",)

    @post(
        "/games",
        guards=[ClubToken("admin", "member")],
        rate="create",
        errors={422: [*ROUND_ERRORS[422], "too_many_games"]},
        examples=[Example({"seats": [{}, {}, {"bot": "normal"}], "label": "2026"})],
    )
    async def create_club_game(
        self, caller: NamedDependency[Caller], once: NamedDependency[Once], data: JSONBody[ClubGameRequest]
    ) -> CreatedGame:
        """Start a game in a club.

        Its `rules` go over the club's, option by option. A seat such as `{"member": "…"}` is kept until that member
        takes it, so nobody is seated against their will. With real cards the game does not wait for them; but if a
        member made it, it counts only once all have.
        """
        access, database = caller.in_club, caller.engine.database

        async def act(keep: Keep) -> CreatedGame:
            await check_room_in_club(caller, access.club)
            members = await _members(database, access.club, data.seats)
            request = replace(data, rules=await _rules(caller))
            in_club = InClub(access.club, data.label, "member" if access.member else "admin", members)
            return await found_game(caller, opening(request, in_club), keep)

        # The options that were given count too, since one at its default may undo the club's.
        return await once((data, sorted(_given_rules(caller))), act)

    @get("/games", guards=[ANY_CLUB_TOKEN])
    async def list_club_games(
        self, caller: NamedDependency[Caller], params: NamedDependency[ClubGamesQuery]
    ) -> ClubGameList:
        """List a club's games, newest first."""
        club, database, size = caller.in_club.club, caller.engine.database, params.limit
        since = moment(params.since, "since")
        await caller.engine.relay.catch_up(club)
        rows = await club_games.read_page(
            database, club, place_of(params.cursor), size + 1,
            member=params.member, status=params.status, label=params.label, since=since,
        )  # fmt: skip
        names = await club_games.read_names(database, [row.game_id for row in rows[:size]])
        games = [listed(row.summary, names.get(row.game_id, [])) for row in rows[:size]]
        return ClubGameList(
            games, cursor_of(rows[-2].created_at, rows[-2].game_id) if len(rows) > size else None
        )

    @get(
        "/export",
        guards=[ANY_CLUB_TOKEN],
        rate="heavy",
        files={CSV: "One row for each score line, the oldest game first.", JSON_LINES: "The same rows."},
        examples=[Example(), Example(query={"format": "jsonl"})],
    )
    async def export_club(
        self, caller: NamedDependency[Caller], params: NamedDependency[LinesQuery]
    ) -> Response[bytes]:
        """Download every score line of a club's games.

        Each row has the game, its date and label, the member and the name. It holds no card.
        """
        headers = attachment(f"club-{caller.in_club.club}.{params.format}")
        media_type = CSV if params.format == "csv" else JSON_LINES
        return await stream(_chunks(caller, params.format), headers, media_type)


def _given_rules(caller: Caller) -> dict[str, object]:
    """From the body, since the decoded rules do not tell an option at its default from one that was left out."""
    return msgspec.json.decode(caller.body or b"{}").get("rules") or {}


async def _rules(caller: Caller) -> Rules:
    if not (club := await read_club(caller.engine.database, caller.in_club.club)):
        raise NoSuchClub
    rules: Rules = convert(msgspec.json.decode(club.rules) | _given_rules(caller), Rules)
    return rules


async def _members(database: Database, club: str, seats: list[ClubSeatRequest]) -> dict[int, MemberRow]:
    wanted = {seat: new.member for seat, new in enumerate(seats) if new.member}
    found = await read_members(database, club, list(wanted.values()))
    seated = set()
    for seat, member in wanted.items():
        if member not in found or found[member].left_at:
            raise invalid("not_a_member", f"seats[{seat}].member")
        if member in seated:
            raise invalid("member_twice", f"seats[{seat}].member")
        seated.add(member)
    return {seat: found[member] for seat, member in wanted.items()}


async def _chunks(caller: Caller, format: LinesFormat) -> AsyncGenerator[bytes, None]:
    """A failure after the first chunk cuts the reply off, which a client sees as a broken transfer."""
    async with caller.still_there():
        chunk, place = await _chunk(caller, format, (EPOCH, ""))
    yield b""
    yield export.heading(format)
    while place:
        yield chunk
        chunk, place = await _chunk(caller, format, place)


async def _chunk(caller: Caller, format: LinesFormat, after: Place) -> tuple[bytes, Place | None]:
    """The next few games and the last one's place, if there are any. The pool is not held while the client reads."""
    club, database = caller.in_club.club, caller.engine.database
    if not (games := await club_games.read_oldest(database, club, after, GAMES_A_CHUNK)):
        return b"", None
    ids = [game_id for _, game_id in games]
    async with caller.engine.pool.process(client=caller.address, needs=export.__name__) as process:
        rows = await club_games.read_export_rows(database, club, ids)
        return await process.run(export.written, format, ids, *rows, cpu_seconds=CPU_SECONDS), games[-1]
