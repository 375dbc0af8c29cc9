"""Which rounds a game has, and in what order."""

from functools import lru_cache

from msgspec import Struct

from .rules import DEFAULT_RULES, Kind, Rules


class ScheduledRound(Struct, frozen=True):
    """One round of the schedule."""

    kind: Kind
    """Simple, or one of the special rounds."""
    cards: int
    """The hand size."""


def has_bids(kind: Kind) -> bool:
    return kind not in ("misere", "golden")


@lru_cache(maxsize=1024)
def schedule(players: int, rules: Rules = DEFAULT_RULES) -> tuple[ScheduledRound, ...]:
    """Up to the full hand, the full hand once for each player, down again; then the special rounds."""
    full = rules.full_hand(players)
    sizes = [*range(1, full), *[full] * players, *range(full - 1, 0, -1)]
    simple = [ScheduledRound("simple", cards) for cards in sizes]
    special = [ScheduledRound(kind, full) for kind in rules.specials for _ in range(players)]
    return (*simple, *special)


def moves_of_round(number: int, players: int, rules: Rules) -> range:
    """The numbers that the moves of a round have."""
    counts = [players * (row.cards + has_bids(row.kind)) for row in schedule(players, rules)[:number]]
    return range(sum(counts[:-1]) + 1, sum(counts) + 1)
