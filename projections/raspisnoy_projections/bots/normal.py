"""The `normal` bot."""

from collections.abc import Sequence

from raspisnoy_domain.cards import JOKER, rank_of, suit_of
from raspisnoy_domain.commands import Bid, Command, DeclareJoker
from raspisnoy_domain.tricks import WonTrick

from ..view import View


def choose(view: View, seen: Sequence[WonTrick]) -> Command:
    """Bid the high cards; play high while tricks are wanted, and low after that."""
    assert view.round and view.you is not None
    seat, trump = view.seats[view.you], view.round.trump
    tops = sum(card == JOKER or rank_of(card) + 3 * (suit_of(card) == trump) >= 8 for card in seat.hand or ())
    wanted = view.round.kind != "misere" and seat.bid != seat.taken

    def merit(command: Command) -> int:
        if isinstance(command, Bid):
            return -abs(command.tricks - tops)
        if isinstance(command, DeclareJoker):
            return 4 if (command.call == "high") == wanted else -20
        return rank_of(command.card) if wanted else -rank_of(command.card)

    return max(view.legal, key=merit)
