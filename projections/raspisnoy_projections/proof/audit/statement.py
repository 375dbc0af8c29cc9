"""The result that a sound log gives, to hold against any score table."""

from collections.abc import Iterator, Sequence
from typing import Literal, TypeAlias, cast

from msgspec import Struct

from raspisnoy_domain.log.events import (
    Event,
    GameFinished,
    MoveTakenBack,
    RoundCorrected,
    ScoreAdjusted,
    Time,
    Voter,
    type_of,
)
from raspisnoy_domain.rules.halves import Points
from raspisnoy_domain.state.game import Game
from raspisnoy_domain.words.phrasebook import Language

from ...scores.result import Payment, payments, result_of
from ...text.names import on_one_line, seat_names
from ...text.narration import actor_name, narrate
from ...words import phrase

ChangeType: TypeAlias = Literal["score_adjusted", "move_taken_back", "round_corrected", "game_finished"]
"""A kind of event that changes a game's course or its scores."""


class Change(Struct, frozen=True):
    """Something besides the play that bears on the result."""

    seq: int
    """The number of its event."""
    type: ChangeType
    """That event's type. A finish is listed only if the table ended the game early."""
    at: Time
    """When it was made."""
    by: Voter
    """Who asked for it."""
    agreed: list[Voter]
    """Who else said yes."""
    text: str
    """All of that in words."""
    after_seal: bool | None
    """Whether it came after the newest kept seal; null if none was given."""


class Statement(Struct, frozen=True):
    """What the log says of the score."""

    names: list[str]
    """What each seat is called."""
    totals: tuple[Points, ...]
    """By seat, adjustments included."""
    played_totals: tuple[Points, ...]
    """By seat, without adjustments."""
    winners: tuple[int, ...] | None
    """The seats that share first place; null unless the game is finished."""
    settlement: tuple[str, ...] | None
    """What each seat gains; null without a stake, or until the game is finished."""
    transfers: list[Payment] | None
    """Who pays whom; null without a settlement."""
    changes: list[Change]
    """Every adjustment, take-back and correction, in order."""


def statement(
    log: Sequence[Event],
    game: Game,
    names: Sequence[str | None],
    language: Language,
    kept_seq: int | None = None,
) -> Statement:
    """`game` is the state after `log`. `kept_seq` is the last event that a kept seal vouches for."""
    called, outcome = seat_names(names, game.bots, language), result_of(game)
    return Statement(
        called,
        game.totals,
        game.played_totals,
        outcome.winners if outcome else None,
        outcome.settlement if outcome else None,
        payments(outcome),
        list(_changes(log, game, called, language, kept_seq)),
    )


def _changes(
    log: Sequence[Event], game: Game, names: Sequence[str], language: Language, kept_seq: int | None
) -> Iterator[Change]:
    for event in log:
        if not isinstance(event, ScoreAdjusted | MoveTakenBack | RoundCorrected | GameFinished):
            continue
        motion = game.motions[event.motion - 1] if event.motion else None
        if isinstance(event, GameFinished) and not motion:
            continue
        by: Voter = motion.made.by if motion else "host"
        agreed = [vote.by for vote in motion.votes] if motion else []
        text = phrase(
            "audit.change_agreed" if agreed else "audit.change_alone",
            what=phrase("audit.ended_early")
            if isinstance(event, GameFinished)
            else narrate(event, names, language),
            by=actor_name(by, names),
            agreed=[actor_name(voter, names) for voter in agreed],
        )
        after_seal = None if kept_seq is None else event.seq > kept_seq
        yield Change(
            event.seq,
            cast(ChangeType, type_of(event)),
            event.at,
            by,
            agreed,
            on_one_line(text.in_language(language)),
            after_seal,
        )
