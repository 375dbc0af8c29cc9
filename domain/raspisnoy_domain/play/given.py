"""A practice game whose deals come from its log."""

from collections.abc import Sequence

from ..errors.refusals import Malformed
from ..log.events import GivenDeal
from ..rules.cards import suit_of
from ..rules.schedule import ScheduledRound
from ..words import phrase


def check_deals(deals: Sequence[GivenDeal], players: int, schedule: Sequence[ScheduledRound]) -> None:
    if len(deals) != len(schedule):
        raise Malformed(phrase("given.one_for_each_round", rounds=len(schedule)), "deals")
    for index, (deal, row) in enumerate(zip(deals, schedule, strict=True)):
        cards, seats = [card for hand in deal.hands for card in hand], range(players)
        faults = {
            "dealer": deal.dealer not in seats,
            "hands": [*map(len, deal.hands)] != [row.cards] * players or len(set(cards)) < len(cards),
            "trump": (deal.turn_up and deal.trump != suit_of(deal.turn_up))
            or (deal.trump and row.kind == "no_trump"),
            "passes": deal.passes is not None and (len(deal.passes) != players or min(deal.passes) < 0),
            "bonus_lost": not set(deal.bonus_lost or ()) <= set(seats),
        }
        for field, is_wrong in faults.items():
            if is_wrong:
                raise Malformed(phrase(f"given.{field}", round=index + 1), f"deals[{index}].{field}")
