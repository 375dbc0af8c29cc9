"""Which rounds a game has, and in what order."""

from functools import lru_cache

from msgspec import Struct

from .cards import DECK
from .options import DEFAULT_RULES, RoundKind, Rules, ScheduleRow, TrumpWay


class ScheduledRound(Struct, frozen=True):
    """One round of the schedule."""

    kind: RoundKind
    """Simple, or one of the special rounds."""
    cards: int
    """The hand size."""
    multiplier: int = 1
    """Multiplies the round's points."""
    trump: TrumpWay = "turn_up"
    """How the trump is set in this round, with every option taken into account."""
    bonus: int = 0
    """Paid in this round to a seat that took exactly its bid in every round from `bonus_from` on."""
    bonus_from: int | None = None
    """In each round that counts towards a bonus, the first round that does."""


def rows(players: int, rules: Rules = DEFAULT_RULES) -> tuple[ScheduleRow, ...]:
    """Unless written out: up to the full hand, that once for each player, down again; then the specials."""
    if rules.schedule:
        return rules.schedule
    full = rules.full_hand(players)
    up = [ScheduleRow("simple", cards) for cards in range(1, full)]
    specials = [ScheduleRow(kind, full, players) for kind in rules.specials]
    return (*up, ScheduleRow("simple", full, players), *reversed(up), *specials)


@lru_cache(maxsize=1024)
def schedule(players: int, rules: Rules = DEFAULT_RULES) -> tuple[ScheduledRound, ...]:
    rounds: list[ScheduledRound] = []
    for row in rows(players, rules):
        way, first = _trump_way(row, players, rules), len(rounds) + 1 if row.bonus else None
        for left in reversed(range(row.times)):
            rounds.append(
                ScheduledRound(row.kind, row.cards, row.multiplier, way, 0 if left else row.bonus, first)
            )
    return tuple(rounds)


def _trump_way(row: ScheduleRow, players: int, rules: Rules) -> TrumpWay:
    way = "none" if row.kind == "no_trump" else row.trump or rules.trump
    return rules.full_deal_trump if way == "turn_up" and players * row.cards == len(DECK) else way
