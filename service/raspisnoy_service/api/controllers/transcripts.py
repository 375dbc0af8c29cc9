"""A game as text, and a new game from such a text."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any

from litestar import Controller, Response, get
from litestar.di import NamedDependency
from msgspec import Meta, Struct

from raspisnoy_domain import fold
from raspisnoy_projections.transcript import TranscriptFault
from raspisnoy_projections.transcript.faults import UNREADABLE
from raspisnoy_projections.transcript.playing import RULES_BROKEN

from ...engine.tokens import new_game_id
from ...store.log import read_stretch
from ..caller import Caller
from ..contract import Example
from ..guards import ANY_TOKEN, GAME, Guard
from ..problems import ApiError, invalid, not_found, too_large
from ..replay_jobs import stored_transcript, transcribed
from .new_game import ROUND_ERRORS, NewGame, Opening, names_of, new_secret, opening, seating, table_terms

TEXT = "text/plain"
MAX_TERMS_BYTES = 64 * 1024
MAX_OPENING_BYTES = 2 * 2**20
"""Holds the longest game's transcript, even as JSON with nothing but ASCII."""
OPENING_ERRORS = {422: list(dict.fromkeys([*ROUND_ERRORS[422], *RULES_BROKEN]))}
"""What a new game's `rounds` or `transcript` may be refused for."""
SAMPLE_TRANSCRIPT = """\
Players: Anna, Boris

Round 1: simple, dealer Boris, trump K♥
Anna: A♠
Boris: 7♥
Bids: Anna 1, Boris 1
1. A♠ 7♥
"""

_NOT_WITH_A_TRANSCRIPT = ("rules", "stake", "practice_seed", "rounds", "first_dealer")


class TranscriptQuery(Struct, frozen=True):
    round: int | None = None
    """Only this round."""
    move: Annotated[int, Meta(ge=0)] | None = None
    """The game as it stood after this move."""


class TranscriptsController(Controller):
    """A game as text that a person can read and type."""

    path = GAME
    tags = ("transcripts",)

    @get(
        "/transcript",
        guards=[ANY_TOKEN],
        rate="heavy",
        files={TEXT: "The transcript."},
        examples=[Example(query={"round": 2}, turns=6)],
    )
    async def get_transcript(
        self, caller: NamedDependency[Caller], params: NamedDependency[TranscriptQuery]
    ) -> Response[bytes]:
        """Read a game as text.

        It has the open rounds: those that are scored, and all once the game is over. Any other `round` is 404, as is
        a game with real cards. Moves that were taken back are left out. To play on from it, send it as a new game's
        `transcript`.
        """
        head = caller.head
        if (params.move or 0) > head.move:
            raise not_found("move")
        async with caller.in_pool(stored_transcript) as write:
            stretch = await read_stretch(caller.engine.database, head, 0, head.seq)
            return as_text(await write(stretch, head.names, caller.language, params.round, params.move))


class LargeOnlyWithTranscript(Guard):
    """A new game's other terms are as small as any request."""

    async def check(self, caller: Caller, path: dict[str, Any]) -> None:
        body = caller.body or b""
        if len(body) > MAX_TERMS_BYTES and b'"transcript"' not in body:
            raise too_large(MAX_TERMS_BYTES)


async def opening_of(caller: Caller, request: NewGame) -> Opening:
    """A transcript is refereed in the pool, since it may hold thousands of moves."""
    if request.transcript is None:
        return opening(request)
    for field in _NOT_WITH_A_TRANSCRIPT:
        if getattr(request, field) not in (None, 0):
            raise invalid("not_with_a_transcript", field, name=field)
    if request.cards == "real":
        raise invalid("not_with_a_transcript", "cards", name="cards")
    seats, terms = request.seats or (), {"game_id": new_game_id(), **table_terms(request)}
    seatings = [seating(seat, new) for seat, new in enumerate(seats)] or None
    with by_line("transcript"), caller.storing(len(request.transcript)):
        async with caller.in_pool(transcribed) as referee:
            game = await referee(request.transcript, caller.language, seatings, terms)
    names = names_of(seats) if seats else dict(enumerate(game.names))
    return Opening(fold(game.log[:1]), new_secret(), game.log, names, {}, game.differences)


def as_text(transcript: str | None) -> Response[bytes]:
    if transcript is None:
        raise not_found("open_round")
    return Response(transcript.encode(), media_type=TEXT)


@contextmanager
def by_line(field: str | None = None) -> Iterator[None]:
    """Turns a transcript's fault into a problem with its `line`."""
    try:
        yield
    except TranscriptFault as fault:
        at_fault = field if fault.code == UNREADABLE else None
        raise ApiError(fault.code, fault.phrase, line=fault.line, field=at_fault) from None
