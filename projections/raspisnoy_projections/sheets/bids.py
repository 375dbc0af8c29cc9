"""A sheet's bids, judged by the rules of bidding without knowing who dealt."""

from collections.abc import Iterator, Sequence

from raspisnoy_domain.bidding import barred_for_dealer, bid_refusal
from raspisnoy_domain.rules import Rules, has_bids

from .mending import Round


def wrong_bids(rounds: Sequence[Round], rules: Rules) -> Iterator[tuple[Round, int | None, str]]:
    """Each with its round, its seat and what is wrong. A bid that is not written gets the benefit of the doubt."""
    passes: list[int] = []
    for played in rounds:
        players, cards = len(played.lines), played.planned.cards
        if not passes or played.broken:
            passes = [0] * players
        if not has_bids(played.planned.kind):
            yield from ((played, seat, "no_bids") for seat, line in enumerate(played.lines) if line.bid)
            continue
        bids = [line.bid for line in played.lines if line.bid is not None]
        dealer_excused = False
        for seat, line in enumerate(played.lines):
            if line.bid is not None and (
                refusal := bid_refusal(line.bid, players, cards, [], passes[seat], rules)
            ):
                others = bids[:seat] + bids[seat + 1 :] if len(bids) == players else []
                if dealer_excused or bid_refusal(line.bid, players, cards, others, passes[seat], rules):
                    yield played, seat, refusal.code
                else:
                    dealer_excused = True
        if len(bids) == players and bids[-1] == barred_for_dealer(players, cards, bids[:-1], rules):
            yield played, None, "dealer_bid_forbidden"
        passes = [run + 1 if line.bid == 0 else 0 for line, run in zip(played.lines, passes, strict=True)]
