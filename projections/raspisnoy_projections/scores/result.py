"""Who won, with and without adjustments and disputed rounds."""

from collections.abc import Sequence

from msgspec import Struct, field
from msgspec.structs import replace

from raspisnoy_domain.play.settlement import hundredths, money, settle, transfers, winners
from raspisnoy_domain.rules.halves import Points, tidy
from raspisnoy_domain.rules.options import Rules
from raspisnoy_domain.state.game import Game


class Outcome(Struct, frozen=True):
    """The winners and the money."""

    winners: tuple[int, ...]
    """The seats that share first place."""
    settlement: tuple[str, ...] | None
    """What each seat gains, summing to zero; null without a stake."""


class Result(Outcome, frozen=True, omit_defaults=True):
    """The outcome of a finished game, adjustments included."""

    as_played: Outcome | None
    """The outcome without any adjustment; null if there is none."""
    with_disputed: Outcome | None = None
    """Only if rounds are disputed: the outcome with them. The other fields leave them out, and neither is settled."""


class Payment(Struct, frozen=True):
    """One payment of the few that settle a game."""

    payer: int = field(name="from")
    """The seat that pays."""
    payee: int = field(name="to")
    """The seat that is paid."""
    amount: str
    """A decimal string."""


class MadeFor(Struct, frozen=True):
    """How many of a person's moves were made for them."""

    seat: int
    """Whose moves."""
    moves: int
    """How many the seat made in all."""
    by_timer: int
    """How many of them the timer made."""
    by_bot: int
    """And how many a bot."""


def made_for(game: Game) -> list[MadeFor]:
    """Only the persons for whom any move was made."""
    counted = enumerate(game.moves_made)
    return [
        MadeFor(seat, made.moves, made.timer, made.bot) for seat, made in counted if made.timer or made.bot
    ]


def payments(outcome: Result | None) -> list[Payment] | None:
    """Who pays whom; None without a settlement, and for a disputed one."""
    if outcome is None or outcome.settlement is None or outcome.with_disputed:
        return None
    paid = transfers([hundredths(gain) for gain in outcome.settlement])
    return [Payment(payer, payee, money(amount)) for payer, payee, amount in sorted(paid)]


def result_of(game: Game) -> Result | None:
    """None unless the game is finished."""
    if game.status != "finished":
        return None
    counted = game.undisputed_totals
    played = list(counted)
    for made in game.adjustments:
        played[made.seat] = tidy(played[made.seat] - (made.round not in game.disputed) * made.points)
    stake, rules = game.terms.stake, game.rules
    outcome = result(counted, played if game.adjustments else None, stake, rules)
    if not game.disputed:
        return outcome
    return replace(outcome, with_disputed=Outcome(winners(game.totals), settle(game.totals, stake, rules)))


def result(
    totals: Sequence[Points], played_totals: Sequence[Points] | None, stake: str | None, rules: Rules
) -> Result:
    """`played_totals` are the totals without adjustments, or None if no adjustment was made."""
    as_played = (
        Outcome(winners(played_totals), settle(played_totals, stake, rules)) if played_totals else None
    )
    return Result(winners(totals), settle(totals, stake, rules), as_played)
