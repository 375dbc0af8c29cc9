"""What a seat may bid."""

from collections.abc import Sequence

from ..errors.refusals import Refusal
from .options import Rules


def dealer_is_restricted(cards: int, rules: Rules) -> bool:
    return rules.dealer_restriction_from is not None and cards >= rules.dealer_restriction_from


def barred_for_dealer(players: int, cards: int, earlier: Sequence[int], rules: Rules) -> int | None:
    """The last to bid may not make the bids add up to the hand size."""
    if len(earlier) == players - 1 and dealer_is_restricted(cards, rules):
        return cards - sum(earlier)
    return None


def may_pass(passes: int, rules: Rules) -> bool:
    return rules.max_passes_in_a_row is None or passes < rules.max_passes_in_a_row


def run_after(passes: int, bid: int | None) -> int:
    """A seat's run of passes after a round. One without bids neither lengthens nor ends it."""
    return passes if bid is None else 0 if bid else passes + 1


def legal_bids(players: int, cards: int, earlier: Sequence[int], passes: int, rules: Rules) -> list[int]:
    """Ascending. A dealer whom the two limits leave no bid passes."""
    barred = barred_for_dealer(players, cards, earlier, rules)
    bids = [*range(0 if may_pass(passes, rules) else 1, cards + 1)]
    if barred is not None and barred in bids:
        bids.remove(barred)
    return bids or [0]


def bid_refusal(
    tricks: int, players: int, cards: int, earlier: Sequence[int], passes: int, rules: Rules
) -> Refusal | None:
    if tricks in legal_bids(players, cards, earlier, passes, rules):
        return None
    if not 0 <= tricks <= cards:
        return Refusal("bid_out_of_range", cards=cards)
    if tricks == barred_for_dealer(players, cards, earlier, rules):
        return Refusal("dealer_bid_forbidden", tricks=tricks, cards=cards)
    return Refusal("too_many_passes", limit=rules.max_passes_in_a_row)
