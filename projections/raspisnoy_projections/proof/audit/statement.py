"""The result that a sound log gives, to hold against any score table."""

from collections.abc import Iterator
from typing import Literal, TypeAlias, cast

from msgspec import Struct

from raspisnoy_domain.log.events import (
    GameFinished,
    MoveTakenBack,
    RoundCorrected,
    ScoreAdjusted,
    TermsAmended,
    Time,
    Voter,
    type_of,
)
from raspisnoy_domain.play.lost_seats import disputable
from raspisnoy_domain.rules.halves import Points
from raspisnoy_domain.state.game import Motion
from raspisnoy_domain.words.phrasebook import Phrase

from ...scores.result import MadeFor, Outcome, Payment, made_for, payments, result_of
from ...text.names import on_one_line
from ...text.narration import actor_name, narrate
from ...words import phrase
from .claims import Case
from .claims.consent import backing

ChangeType: TypeAlias = Literal[
    "score_adjusted", "move_taken_back", "round_corrected", "game_finished", "terms_amended"
]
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
    """Who else said yes, by the log. The `consent` claims say who signed that."""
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
    disputed: tuple[int, ...]
    """The rounds that a seat's own token has objected to. `winners` and `settlement` leave them out."""
    with_disputed: Outcome | None
    """The outcome with those rounds. If there is one, the result is not settled, and there are no `transfers`."""
    disputable: tuple[int, ...]
    """The rounds that a provisional token played, to which the seat's old token can still object."""
    made_for: list[MadeFor]
    """Each person for whom a timer or a bot made moves."""


def statement(case: Case) -> Statement:
    game = case.game
    outcome = result_of(game)
    return Statement(
        case.names,
        game.totals,
        game.played_totals,
        outcome.winners if outcome else None,
        outcome.settlement if outcome else None,
        payments(outcome),
        list(_changes(case)),
        game.disputed,
        outcome.with_disputed if outcome else None,
        disputable(game),
        made_for(game),
    )


def _changes(case: Case) -> Iterator[Change]:
    for event in case.log:
        if not isinstance(
            event, ScoreAdjusted | MoveTakenBack | RoundCorrected | GameFinished | TermsAmended
        ):
            continue
        motion = case.game.motions[event.motion - 1] if event.motion else None
        if isinstance(event, GameFinished) and not motion:
            continue
        by: Voter = motion.made.by if motion else "host"
        agreed = [vote.by for vote in motion.votes] if motion else []
        text = phrase(
            "audit.change_agreed" if agreed else "audit.change_alone",
            what=phrase("audit.ended_early")
            if isinstance(event, GameFinished)
            else narrate(event, case.names, case.language),
            by=_voter(case, motion, by),
            agreed=[_voter(case, motion, voter) for voter in agreed],
        )
        yield Change(
            event.seq,
            cast(ChangeType, type_of(event)),
            event.at,
            by,
            agreed,
            on_one_line(text.in_language(case.language)),
            event.seq > max(case.kept) if case.kept else None,
        )


def _voter(case: Case, motion: Motion | None, voter: Voter) -> Phrase | str:
    """A name with what stands behind its yes, since the name alone is only the service's word."""
    name = actor_name(voter, case.names)
    if motion is None or not isinstance(voter, int):
        return name
    return phrase(f"audit.backing.{backing(case, motion, voter)}", name=name)
