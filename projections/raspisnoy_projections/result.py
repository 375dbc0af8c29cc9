"""Who won, with and without the host's adjustments."""

from collections.abc import Sequence

from msgspec import Struct

from raspisnoy_domain.points import Points
from raspisnoy_domain.rules import Rules
from raspisnoy_domain.settlement import settle, winners


class Outcome(Struct, frozen=True):
    """The winners and the money."""

    winners: tuple[int, ...]
    """The seats that share first place."""
    settlement: tuple[str, ...] | None
    """What each seat gains, summing to zero; null without a stake."""


class Result(Outcome, frozen=True):
    """The outcome of a finished game, adjustments included."""

    as_played: Outcome | None
    """The outcome without any adjustment; null if there is none."""


def result(
    totals: Sequence[Points], played_totals: Sequence[Points] | None, stake: str | None, rules: Rules
) -> Result:
    """`played_totals` are the totals without adjustments, or None if no adjustment was made."""
    as_played = (
        Outcome(winners(played_totals), settle(played_totals, stake, rules)) if played_totals else None
    )
    return Result(winners(totals), settle(totals, stake, rules), as_played)
