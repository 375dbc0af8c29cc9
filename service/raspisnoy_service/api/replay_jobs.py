"""The slow work of replays, reviews and transcripts, for a stored game and for a user's file. See `jobs`."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from msgspec import Struct

from raspisnoy_domain import Event, Game, Refusal
from raspisnoy_domain.words.phrasebook import Language
from raspisnoy_projections.opened import OpenedGame, open_game
from raspisnoy_projections.opened.recording import Recording, recording
from raspisnoy_projections.replay.evidence import Evidence, evidence
from raspisnoy_projections.replay.frames import states_of_round
from raspisnoy_projections.review import Hint, Review, hint, review
from raspisnoy_projections.transcript import Transcribed, read_transcript, write_transcript
from raspisnoy_projections.transcript.playing import Decision
from raspisnoy_projections.view.table import View

from ..rows.damage import reading
from ..store.log import Stretch
from .jobs import encoded
from .saved_page import saved_page

MAX_FRAMES = 200
"""In one reply. Only a round with many take-backs has more than 43."""


class RoundReplay(Struct, frozen=True):
    """A round, move by move."""

    frames: list[View]
    """From the round's start through its last move, after which the view is the next round's. At most 200, which only
    a round with many take-backs exceeds."""
    next: int | None = None
    """The `after` to send for the rest of the round; null if there is none."""


class File(Struct, frozen=True):
    """An export, a saved page or a transcript, as somebody sent it."""

    data: bytes
    language: Language
    now: str

    def opened(self) -> OpenedGame:
        return open_game(self.data, self.language, self.now)


def round_replay(
    stretch: Stretch, number: int, after: int | None, show: Callable[[Game], View]
) -> RoundReplay | None:
    """None if the round has not begun."""
    with reading(stretch.game_id):
        if not (games := states_of_round(stretch.events(), number)):
            return None
        later = [game for game in games if after is None or game.move > after]
        following = later[MAX_FRAMES - 1].move if len(later) > MAX_FRAMES else None
        return encoded(RoundReplay([show(game) for game in later[:MAX_FRAMES]], following))


def round_review(stretch: Stretch, number: int, language: Language) -> Review | None:
    with reading(stretch.game_id):
        return _review(stretch.events(), number, language)


def seat_hint(seen: View) -> Hint:
    return encoded(hint(seen))


def stored_transcript(
    stretch: Stretch, names: Sequence[str | None], language: Language, number: int | None, move: int | None
) -> str | None:
    with reading(stretch.game_id):
        return write_transcript(stretch.events(), names, language, round=number, move=move)


def transcribed(
    text: str, language: Language, seatings: Sequence[Decision | None] | None, terms: dict[str, Any]
) -> Transcribed:
    return read_transcript(text, language, seatings=seatings, **terms)


def file_recording(file: File) -> Recording | None:
    return encoded(recording(file.opened(), file.language))


def file_evidence(file: File, number: int, seat: int, claimed: float | None) -> Evidence | None:
    opened = file.opened()
    if 0 <= seat < len(opened.names):
        with suppress(Refusal):
            return encoded(evidence(opened.log, number, seat, claimed, file.language))
    return None


def file_review(file: File, number: int) -> Review | None:
    return _review(file.opened().log, number, file.language)


def file_transcript(file: File, number: int | None, move: int | None) -> str | None:
    opened = file.opened()
    if not opened.log:
        return None
    return write_transcript(opened.log, opened.names, file.language, round=number, move=move, secret=True)


def file_page(file: File, number: int | None) -> bytes | None:
    return saved_page(file.opened(), file.language, number)


def _review(log: Sequence[Event], number: int, language: Language) -> Review | None:
    found = review(log, number, language)
    return found and encoded(found)
