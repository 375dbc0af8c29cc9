"""A row's bids, judged by the rules of bidding without knowing who dealt."""

from collections.abc import Iterator, Sequence

from raspisnoy_domain.bidding import barred_for_dealer, bid_refusal
from raspisnoy_domain.rules import Rules
from raspisnoy_domain.schedule import ScheduledRound, has_bids

from .findings import Wording
from .report import SheetFinding
from .sheet import Row


def bid_findings(
    row: Row, number: int, planned: ScheduledRound, passes: Sequence[int], rules: Rules, wording: Wording
) -> Iterator[SheetFinding]:
    players, cards = len(row.lines), planned.cards
    bids = [line.bid for line in row.lines if line.bid is not None]
    dealer_excused = False
    for seat, line in enumerate(row.lines):
        if line.bid is None:
            continue
        place = number, seat, line.cell("bid"), line.bid, None
        if not has_bids(planned.kind):
            if line.bid:
                yield wording.finding("no_bids", *place)
        elif refusal := bid_refusal(line.bid, players, cards, [], passes[seat], rules):
            others = bids[:seat] + bids[seat + 1 :] if len(bids) == players else []
            if dealer_excused or bid_refusal(line.bid, players, cards, others, passes[seat], rules):
                yield wording.finding(refusal.code, *place, cards=cards, limit=rules.max_passes_in_a_row)
            else:
                dealer_excused = True
    all_bid = has_bids(planned.kind) and len(bids) == players
    if all_bid and bids[-1] == barred_for_dealer(players, cards, bids[:-1], rules):
        yield wording.finding("dealer_bid_forbidden", number, None, row.cell, cards, None)


def passes_after(row: Row, planned: ScheduledRound, passes: Sequence[int]) -> list[int]:
    """A bid that is not written gets the benefit of the doubt."""
    if not has_bids(planned.kind):
        return list(passes)
    return [run + 1 if line.bid == 0 else 0 for line, run in zip(row.lines, passes, strict=True)]
