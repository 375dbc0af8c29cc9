"""What every round of a game can be worth, so that a scorepad needs neither a network nor the rules of scoring."""

from functools import lru_cache

from msgspec import Struct

from raspisnoy_domain.rules.halves import Points, tidy
from raspisnoy_domain.rules.options import RoundKind, Rules, has_bids
from raspisnoy_domain.rules.scoring import score
from raspisnoy_domain.state.game import Game


class PointsTable(Struct, frozen=True):
    """The points for every bid and number of tricks, in every round."""

    rounds: list[list[list[Points]]]
    """`rounds[n][bid][taken]` is for round n + 1, with its multiplier and without its `bonus`. A round without
    bids has only the row for bid 0."""


def points_table(game: Game) -> PointsTable:
    return PointsTable(
        [
            [
                [tidy(points * row.multiplier) for points in line]
                for line in _plain(row.kind, row.cards, game.rules)
            ]
            for row in game.schedule
        ]
    )


@lru_cache(maxsize=1024)
def _plain(kind: RoundKind, cards: int, rules: Rules) -> list[list[Points]]:
    counts = range(cards + 1)
    bids = counts if has_bids(kind) else [None]
    return [[score(kind, cards, bid, taken, rules).points for taken in counts] for bid in bids]
