"""A practice game whose deals come from its log."""

from collections.abc import Sequence

from ..errors.refusals import Malformed
from ..log.events import GivenDeal
from ..rules.cards import suit_of
from ..rules.options import MAX_ROUNDS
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
            "turn_up": _is_out_of_place(deal, row),
            "passes": deal.passes is not None
            and (len(deal.passes) != players or not all(0 <= run <= MAX_ROUNDS for run in deal.passes)),
            "bonus_lost": not set(deal.bonus_lost or ()) <= set(seats),
        }
        for field, is_wrong in faults.items():
            if is_wrong:
                raise Malformed(phrase(f"given.{field}", round=index + 1), f"deals[{index}].{field}")


def _is_out_of_place(deal: GivenDeal, row: ScheduledRound) -> bool:
    """Bots and reviews reckon with where the rules put the card that was shown, so it must lie there."""
    holders = [seat for seat, hand in enumerate(deal.hands) if deal.turn_up in hand]
    due = {"turn_up": [], "dealers_last": [deal.dealer]}.get(row.trump, holders)
    return deal.turn_up is not None and holders != due
