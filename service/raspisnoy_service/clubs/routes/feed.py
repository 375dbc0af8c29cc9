"""Following all of a club's games over one connection: the feed, its long poll and its stream."""

import asyncio
import re
from collections.abc import AsyncGenerator, Iterator
from contextlib import contextmanager, suppress
from typing import Annotated, TypeAlias, cast

import msgspec
from litestar import Controller, Response, get
from litestar.di import NamedDependency
from litestar.params import HeaderParameter
from msgspec import Meta, Struct

from raspisnoy_domain import Event
from raspisnoy_projections.view.feed import one_line
from raspisnoy_projections.view.table import View

from ...api.caller import Caller
from ...api.controllers.events import MAX_WAIT, teller
from ...api.controllers.files import EVENT_STREAM, event_stream
from ...api.problems import invalid
from ...engine.channel import Item
from ...engine.errors import NoSuchClub, Unavailable
from ...engine.live import HEARTBEAT_SECONDS
from ..feed.cursor import PATTERN, Cursor
from ..feed.followers import Follower
from ..feed.reader import ClubReader, FeedEntry
from .guards import ANY_CLUB_TOKEN, CLUB

FeedCursor: TypeAlias = Annotated[str, Meta(pattern=PATTERN)]
_LAST_EVENT_ID = HeaderParameter(
    name="Last-Event-ID", description="The `id` of the last item received. It takes precedence over `after`."
)


class FeedItem(Struct, frozen=True):
    """What has happened in one of a club's games."""

    game: str
    """The game's id."""
    events: list[Event]
    """In order. One may come again, which its `seq` shows. Empty for a reader who has just begun."""
    view: View
    """The table, no older than these events."""


class ClubFeed(Struct, frozen=True):
    """A page of a club's feed."""

    items: list[FeedItem]
    """At most one for each game."""
    next: str
    """The `after` to send next. It is good for 30 days, on any server."""


class ClubStreamQuery(Struct, frozen=True):
    after: FeedCursor | None = None
    """A cursor. Without one the feed starts now, with an item for each unfinished game."""
    text: bool = False
    """Adds `text` to each event, and `legal_text` to each view."""
    actions: bool = False
    """Adds `actions` and `late_at` to each view."""


class ClubFeedQuery(ClubStreamQuery, frozen=True):
    wait: Annotated[float, Meta(ge=0, le=MAX_WAIT)] = 0
    """Seconds to hold the request while there is no item."""


class ClubFeedController(Controller):
    """Follow all of a club's games."""

    path = CLUB
    tags = ("club feed",)
    guards = (ANY_CLUB_TOKEN,)

    @get("/feed", errors={410: ["cursor_expired"]})
    async def get_club_feed(
        self, caller: NamedDependency[Caller], params: NamedDependency[ClubFeedQuery]
    ) -> ClubFeed:
        """Read what has happened in a club's games, or wait for it.

        Sending `next` back gives every later event of every game at least once, each game's in order, those after a
        game's end too. A member's token gets the games in which they have a seat, taken or kept, with their hand and
        `legal`; the other tokens get all games as a watcher sees them.
        """
        reader = await _reader(caller, params.after, catch_up=not params.wait)
        entries = await (_long_poll(caller, reader, params.wait) if params.wait else _next_entries(reader))
        return ClubFeed([_item(caller, entry, params) for entry in entries], str(reader.cursor))

    @get(
        "/stream",
        errors={410: ["cursor_expired"]},
        files={EVENT_STREAM: "The feed's items after the cursor given, then each new one as it happens."},
    )
    async def stream_club_feed(
        self,
        caller: NamedDependency[Caller],
        params: NamedDependency[ClubStreamQuery],
        last_id: Annotated[str, _LAST_EVENT_ID] = "",
    ) -> Response[bytes]:
        """Follow a club's games as server-sent events.

        Each has `id` = a cursor, `event` = `item` and `data` = an item of the feed. The stream resumes from
        `Last-Event-ID` or `after`, and sends a comment every 15 seconds. If it closes, reconnect.
        """
        if last_id and not re.fullmatch(PATTERN, last_id):
            raise invalid("last_cursor", "Last-Event-ID")
        reader = await _reader(caller, last_id or params.after, catch_up=False)
        return await event_stream(_frames(caller, reader, params))


async def _reader(caller: Caller, after: str | None, *, catch_up: bool) -> ClubReader:
    engine, access = caller.engine, caller.in_club
    if catch_up or not after:
        await engine.relay.catch_up(access.club)
    return ClubReader(
        engine.database, engine.cache, engine.recent, access, Cursor.parse(after) if after else None
    )


@contextmanager
def _following(caller: Caller) -> Iterator[Follower]:
    with (
        caller.engine.live.counted(caller.address),
        caller.engine.followers.follow(caller.in_club) as follower,
    ):
        yield follower


async def _next_entries(reader: ClubReader) -> list[FeedEntry]:
    """Empty only if there is nothing more: a page of purged games alone is passed over."""
    while not (entries := await reader.page()) and reader.more:
        pass
    return entries


async def _has_news(follower: Follower, until: float) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout_at(until):
            await follower.news.wait()
    news = follower.news.is_set()
    follower.news.clear()
    return news and not follower.closed


async def _long_poll(caller: Caller, reader: ClubReader, seconds: float) -> list[FeedEntry]:
    until = asyncio.get_running_loop().time() + seconds
    with _following(caller) as follower:
        entries = await _next_entries(reader)
        caller.rates.working.discard(caller)
        async with caller.still_there():
            while not entries and await _has_news(follower, until):
                entries = await _next_entries(reader)
    return entries


async def _frames(caller: Caller, reader: ClubReader, query: ClubStreamQuery) -> AsyncGenerator[bytes, None]:
    clock = asyncio.get_running_loop().time
    with _following(caller) as follower:
        entries = await _next_entries(reader)
        yield b""
        yield b": open\n\n"
        quiet_until = clock() + HEARTBEAT_SECONDS
        with suppress(Unavailable, NoSuchClub):
            while not follower.closed:
                if entries or clock() >= quiet_until:
                    yield b"".join(_frame(caller, entry, query) for entry in entries) or b": still here\n\n"
                    quiet_until = clock() + HEARTBEAT_SECONDS
                news = reader.more or await _has_news(follower, quiet_until)
                entries = await _next_entries(reader) if news else []


def _frame(caller: Caller, entry: FeedEntry, query: ClubStreamQuery) -> bytes:
    data = one_line(msgspec.json.encode(_item(caller, entry, query)))
    return b"id: %b\nevent: item\ndata: %b\n\n" % (str(entry.cursor).encode(), data)


def _item(caller: Caller, entry: FeedEntry, query: ClubStreamQuery) -> FeedItem:
    """The game's own credentials say whose hand a member's token may see, not the seat's `member`."""
    caller.look_at(stored := entry.stored)
    tell = teller(stored, caller.language) if query.text else None
    events = [cast(Event, msgspec.Raw(Item(link).json(caller.seat, tell))) for link in entry.links]
    return FeedItem(stored.head.id, events, caller.view(stored, text=query.text, actions=query.actions))
