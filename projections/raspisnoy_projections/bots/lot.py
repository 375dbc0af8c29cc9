"""The `random` bot. Its lot is drawn from what lies on the table, so that a practice game repeats."""

from hashlib import sha256

from raspisnoy_domain.log.commands import Command
from raspisnoy_domain.rules.tricks import Trick

from ..view.table import View


def at_random(view: View) -> Command:
    return view.legal[int.from_bytes(sha256(_position(view).encode()).digest()) % len(view.legal)]


def _position(view: View) -> str:
    """Any change to this text changes the moves of every practice game."""
    round_, last = view.round, view.last_trick
    assert round_
    dealt = (
        f"RoundView(number={round_.number}, kind={round_.kind!r}, cards={round_.cards}, dealer={round_.dealer}, "
        f"turn_up={round_.turn_up!r}, trump={round_.trump!r}, phase={round_.phase!r})"
    )
    hands = [seat.hand for seat in view.seats if seat.hand]
    won = last and f"WonTrick(plays={_plays(last.plays)}, winner={last.winner}, rule={last.rule!r})"
    return f"({view.move}, {dealt}, {hands}, {_plays(view.trick)}, {won})"


def _plays(trick: Trick) -> str:
    plays = [
        f"Play(seat={play.seat}, card={play.card!r}, call={play.call!r}, suit={play.suit!r})"
        for play in trick
    ]
    return f"({', '.join(plays)}{',' * (len(plays) == 1)})"
