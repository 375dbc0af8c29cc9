"""The `normal` bot: it makes the move after which its hand promises the most points."""

from collections.abc import Sequence
from operator import itemgetter

from raspisnoy_domain.bidding import may_pass
from raspisnoy_domain.cards import JOKER, SUITS, rank_of, suit_of
from raspisnoy_domain.commands import Bid, Command, DeclareJoker, PlayCard
from raspisnoy_domain.tricks import Play, WonTrick

from ..view import View
from .memory import OWN, UNSEEN
from .outlook import expected_points, logistic, prices, steepness
from .position import Position
from .weights import Goal, Weights, fitted

LAST_PASS = 1.5
"""The points that it costs to be barred from passing in the next round."""


def choose(view: View, seen: Sequence[WonTrick]) -> Command:
    position = Position(view, seen)
    if _is_long_shot(position):
        return view.legal[0]
    return max(appraise(position, fitted()), key=itemgetter(0))[1]


def _is_long_shot(position: Position) -> bool:
    """A lone plain card that does not lead wins only if its suit is led, so it bids the least that it may.

    The weights know this when there is a trump, but fitting meets too few one-card rounds without one.
    """
    if position.round.cards > 1 or position.round.phase != "bidding" or not position.hand:
        return False
    leads = position.you == (position.round.dealer + 1) % position.players
    return not leads and suit_of(position.hand[0]) not in (None, position.trump)


def appraise(position: Position, weights: Weights) -> list[tuple[float, Command]]:
    """The moves worth a thought, each with its merit."""
    return _bids(position, weights) if position.round.phase == "bidding" else _plays(position, weights)


def goal_of(position: Position) -> Goal:
    """Once a bid is lost, either way, every trick is a gain."""
    if position.round.kind == "misere":
        return "duck"
    if position.round.phase == "bidding" or 0 <= position.need <= len(position.hand):
        return "exact"
    return "grab"


def play_of(command: PlayCard | DeclareJoker, seat: int) -> Play:
    if isinstance(command, PlayCard):
        return Play(seat, command.card)
    return Play(seat, JOKER, command.call, command.suit)


def _bids(position: Position, weights: Weights) -> list[tuple[float, Command]]:
    table, rules, cards = weights["exact"], position.view.rules, position.round.cards
    hand = sum([table.of_holding(position.holding(suit)) for suit in SUITS]) if position.hand else 0j
    steep = steepness(cards, blind=not position.hand)
    bids = [command for command in position.view.legal if isinstance(command, Bid)]
    # Nothing but the joker beats the top trumps: to bid fewer than those is to give the round up.
    sure = position.memory.layout[position.trump].rpartition(UNSEEN)[2].count(OWN) if position.trump else 0
    merits: list[tuple[float, Command]] = []
    for bid in [bid for bid in bids if bid.tricks >= sure] or bids:
        tricks = hand + table.of(position.after_bid(bid.tricks))
        merit = expected_points(tricks, bid.tricks, cards, steep, prices(cards, bid.tricks, rules))
        if bid.tricks == 0 and not may_pass(position.seat.passes + 1, rules):
            merit -= LAST_PASS
        merits.append((merit, bid))
        if bid.tricks > tricks.imag + 0.5:
            break  # a higher bid is further out of reach
    return merits


def _plays(position: Position, weights: Weights) -> list[tuple[float, Command]]:
    """A play's merit is that of the hand left, if the trick is won and if it is lost, by their chances."""
    goal, need, left = goal_of(position), position.need, position.left
    table, steep = weights[goal], steepness(left, blind=False)
    price = prices(position.round.cards, position.seat.bid or 0, position.view.rules)
    suits = {suit: table.of_holding(position.holding(suit)) for suit in SUITS}
    hand, has_joker = sum(suits.values()), JOKER in position.hand
    tables_after: dict[tuple[bool, bool], complex] = {}

    merits: list[tuple[float, Command]] = []
    for command, play, chance in _chances(position, weights):
        kept, joker, merit = hand, False, 0.0
        if suit := suit_of(play.card):
            kept += table.of_holding(position.holding(suit, rank_of(play.card))) - suits[suit]
            joker = has_joker
        for won, likelihood in ((True, chance), (False, 1 - chance)):
            if not likelihood:
                continue
            wanted = need - won if need > won and goal == "exact" else 0
            if (won, joker) not in tables_after:
                tables_after[won, joker] = table.of(position.after_trick(won, wanted, joker))
            tricks = kept + tables_after[won, joker]
            if features := position.after_play(play, won, wanted):
                tricks += table.of(features)
            if goal == "exact":
                merit += likelihood * expected_points(tricks, need - won, left, steep, price)
            else:
                merit += likelihood * (won + (tricks.real if left else 0))
        merits.append((-merit if goal == "duck" else merit, command))
    return merits


def _chances(position: Position, weights: Weights) -> list[tuple[Command, Play, float]]:
    """The plays worth a thought, each with its chance of taking the trick."""
    chances: list[tuple[Command, Play, float]] = []
    for command in _shortlist(position):
        play = play_of(command, position.you)
        contest = position.contest(play)
        chance = contest if isinstance(contest, bool) else logistic(weights["trick"].of(contest).real)
        chances.append((command, play, chance))
    if position.need == len(position.hand) and not position.view.trick:
        # One trick lost loses the bid, so the lead is among the surest.
        surest = max(chance for _, _, chance in chances)
        return [option for option in chances if option[2] >= 0.9 * surest]
    return chances


def _shortlist(position: Position) -> list[PlayCard | DeclareJoker]:
    """To follow, any play. To lead, either end of a suit, or the joker in a suit that serves its call."""
    legal, memory = position.view.legal, position.memory
    if position.view.trick:
        return [command for command in legal if isinstance(command, PlayCard | DeclareJoker)]
    shortlist: list[PlayCard | DeclareJoker] = []
    for command in legal:
        if isinstance(command, PlayCard) and (suit := suit_of(command.card)):
            layout, rank = memory.layout[suit], rank_of(command.card)
            top, bottom = layout.rfind(OWN), layout.find(OWN)
            if rank == top or (rank == bottom and UNSEEN in layout[bottom:top]):
                shortlist.append(command)
    if JOKER in position.hand:
        longest = max(SUITS, key=lambda suit: memory.layout[suit].count(OWN))
        commonest = max(SUITS, key=memory.unseen.__getitem__)
        calls = (("high", position.trump), ("high", longest), ("low", commonest))
        shortlist += [
            call for call in legal if isinstance(call, DeclareJoker) and (call.call, call.suit) in calls
        ]
    return shortlist
