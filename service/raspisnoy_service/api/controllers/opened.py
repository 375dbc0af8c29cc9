"""A game that comes in a file. Each request brings the file, and nothing of it is stored or sealed."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any, TypeVar

from litestar import Controller, Response, post
from litestar.di import NamedDependency
from litestar.params import RawBody
from msgspec import Struct

from raspisnoy_projections.opened.recording import Recording
from raspisnoy_projections.proof.export import MAX_BYTES, Unreadable
from raspisnoy_projections.replay.evidence import Evidence
from raspisnoy_projections.review import Review
from raspisnoy_projections.transcript.playing import RULES_BROKEN

from ... import times
from ...engine.errors import TooSlow
from ...engine.experts import SEARCH
from ...words import phrase
from ..caller import CPU_SECONDS, Caller
from ..contract import Example
from ..problems import ApiError, not_found
from ..replay_jobs import File, file_evidence, file_page, file_recording, file_review, file_transcript
from ..saved_page import PageTooLarge
from .evidence import EvidenceQuery
from .files import download
from .reviews import ReviewQuery
from .transcripts import SAMPLE_TRANSCRIPT, TEXT, TranscriptQuery, as_text, by_line

T = TypeVar("T")

HTML = "text/html"
_ERRORS = {400: ["unreadable_export"], 404: ["not_found"], 422: RULES_BROKEN}


class LineQuery(EvidenceQuery, frozen=True, kw_only=True):
    round: int
    """The number of a scored round."""
    seat: int
    """A seat, from 0."""


class PageQuery(Struct, frozen=True):
    round: int | None = None
    """Only this round, and without the export."""


class OpenedController(Controller):
    """A game in a file: an export of any service and format, a saved page, or a transcript.

    The body is the file itself, whatever its `Content-Type`. No token is needed, and nothing is stored.
    """

    path = "/v1/files"
    tags = ("files",)
    request_max_body_size = MAX_BYTES
    opt = {"rate": "heavy", "errors": _ERRORS}  # noqa: RUF012

    @post("/replay", status_code=200, examples=[Example(SAMPLE_TRANSCRIPT)])
    async def replay_file(self, caller: NamedDependency[Caller], body: RawBody) -> Recording:
        """Replay the game in a file, and read its scores.

        An export that is not sound is given as far as it follows the rules. A transcript's fault has its `line`.
        """
        return await _from_file(caller, file_recording, body)

    @post("/evidence", status_code=200, examples=[Example(SAMPLE_TRANSCRIPT, {"round": 1, "seat": 0})])
    async def get_files_evidence(
        self, caller: NamedDependency[Caller], params: NamedDependency[LineQuery], body: RawBody
    ) -> Evidence:
        """See why a seat scored what it did in a round of a file."""
        return await _from_file(caller, file_evidence, body, params.round, params.seat, params.claimed)

    @post("/review", status_code=200, examples=[Example(SAMPLE_TRANSCRIPT, {"round": 1})])
    async def review_file(
        self, caller: NamedDependency[Caller], params: NamedDependency[ReviewQuery], body: RawBody
    ) -> Review:
        """Judge every choice in a scored round of a file."""
        return await _from_file(caller, file_review, body, params.round, needs=SEARCH)

    @post(
        "/transcript", status_code=200, files={TEXT: "The transcript."}, examples=[Example(SAMPLE_TRANSCRIPT)]
    )
    async def transcribe_file(
        self, caller: NamedDependency[Caller], params: NamedDependency[TranscriptQuery], body: RawBody
    ) -> Response[bytes]:
        """Write the game in a file as a transcript."""
        return as_text(await _from_file(caller, file_transcript, body, params.round, params.move))

    @post(
        "/page",
        status_code=200,
        files={HTML: "The page."},
        examples=[Example(SAMPLE_TRANSCRIPT)],
    )
    async def save_file_as_page(
        self, caller: NamedDependency[Caller], params: NamedDependency[PageQuery], body: RawBody
    ) -> Response[bytes]:
        """Turn the game in a file into a web page that replays it with no network.

        The page is one HTML file of at most 1 MiB, and holds no token. That of a whole export carries the export.
        """
        return download(await _from_file(caller, file_page, body, params.round), HTML, "raspisnoy.html")


async def _from_file(
    caller: Caller, job: Callable[..., T | None], body: bytes, *options: Any, needs: str = ""
) -> T:
    file = File(body, caller.language, times.text(datetime.now(UTC)))
    try:
        with by_line():
            async with caller.in_pool(job, CPU_SECONDS, needs) as run:
                found = await run(file, *options)
    except Unreadable as unreadable:
        words = phrase("problems.unreadable_export", cause=unreadable.phrase)
        raise ApiError("unreadable_export", words, line=unreadable.line) from None
    except TooSlow:
        raise ApiError("unreadable_export", phrase("replay.too_slow")) from None
    except PageTooLarge as error:
        raise ApiError("too_large", error.phrase) from None
    if found is None:
        raise not_found("in_file")
    return found
