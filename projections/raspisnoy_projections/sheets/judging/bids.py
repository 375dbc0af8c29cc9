"""A sheet's bids, judged by the rules of bidding without knowing who dealt."""

from collections.abc import Sequence

from msgspec.structs import replace

from raspisnoy_domain.rules.bidding import barred_for_dealer, bid_refusal
from raspisnoy_domain.rules.options import Rules, has_bids

from .mending import Round, Story, agreed


def with_implied_bids(rounds: Sequence[Round], story: Story) -> list[Round]:
    """Points often tell a bid that is not written: only a pass that took a trick scores 1."""
    told = list(rounds)
    for at, steps in enumerate(story.rounds):
        lines = [
            replace(line, bid=agreed(each.bid for each in step.guess.outcomes)) if line.bid is None else line
            for line, step in zip(rounds[at].lines, steps, strict=True)
        ]
        told[at] = rounds[at]._replace(lines=lines)
    return told


def wrong_bids(rounds: Sequence[Round], rules: Rules) -> list[tuple[Round, int | None, str]]:
    """Each with its round, its seat and what is wrong. A bid that is not known gets the benefit of the doubt."""
    passes: list[int] = []
    found: list[tuple[Round, int | None, str]] = []
    for played in rounds:
        players, cards = len(played.lines), played.planned.cards
        if not passes or played.broken:
            passes = [0] * players
        if not has_bids(played.planned.kind):
            found += [(played, seat, "no_bids") for seat, line in enumerate(played.lines) if line.bid]
            continue
        bids = [line.bid for line in played.lines if line.bid is not None]
        dealer_excused = False
        for seat, line in enumerate(played.lines):
            refusal = line.bid is not None and bid_refusal(line.bid, players, cards, [], passes[seat], rules)
            if refusal and line.bid is not None:
                others = bids[:seat] + bids[seat + 1 :] if len(bids) == players else []
                if dealer_excused or bid_refusal(line.bid, players, cards, others, passes[seat], rules):
                    found.append((played, seat, refusal.code))
                else:
                    dealer_excused = True
        if len(bids) == players and bids[-1] == barred_for_dealer(players, cards, bids[:-1], rules):
            found.append((played, None, "dealer_bid_forbidden"))
        passes = [run + 1 if line.bid == 0 else 0 for line, run in zip(played.lines, passes, strict=True)]
    return found
