"""The secrets that seats disclose in round 1."""

from msgspec.structs import replace

from ..log.events import SignedEvent, Voter
from .by_seat import put
from .game import Game


def with_cut(game: Game, act: SignedEvent, by: Voter) -> Game:
    return replace(game, cuts=put(game.cuts, by, act.cut)) if act.cut and isinstance(by, int) else game
