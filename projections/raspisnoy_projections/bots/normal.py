"""The `normal` bot: it makes the move after which its hand promises the most points."""

from collections.abc import Sequence
from operator import itemgetter

from raspisnoy_domain.log.commands import Bid, Command, DeclareJoker, PlayCard
from raspisnoy_domain.rules.cards import JOKER, SUITS, rank_of, suit_of
from raspisnoy_domain.rules.joker import LEADS
from raspisnoy_domain.rules.tricks import Play, WonTrick

from ..view.table import View
from .memory import OWN, UNSEEN
from .outlook import blind_hand, expected_points, logistic, prices, steepness
from .position import Position
from .stakes import cost_of_passing, prices_of
from .weights import Goal, Weights, fitted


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
    return position.players > 2 and not leads and suit_of(position.hand[0]) not in (None, position.trump)


def appraise(position: Position, weights: Weights) -> list[tuple[float, Command]]:
    """The moves worth a thought, each with its merit."""
    if position.round.phase == "playing":
        return _plays(position, weights)
    return _bids(position, weights) if position.hand else _blind_bids(position)


def goal_of(position: Position) -> Goal:
    """With no bid to keep to, or once it is lost, the prices say whether a trick is a gain."""
    if position.round.phase == "bidding" or 0 <= position.need <= len(position.hand):
        return "exact"
    pay, taken = prices_of(position.view)[position.seat.bid or 0], position.seat.taken
    return "duck" if pay[taken + (len(position.hand) + 1) // 2] < pay[taken] else "grab"


def play_of(command: PlayCard | DeclareJoker, seat: int) -> Play:
    if isinstance(command, PlayCard):
        return Play(seat, command.card)
    return Play(seat, JOKER, command.call, command.suit)


def _blind_bids(position: Position) -> list[tuple[float, Command]]:
    """With no cards to judge by, only the prices count."""
    view, cards = position.view, position.round.cards
    tricks, steep = blind_hand(cards, position.players)
    return [
        (expected_points(tricks, bid.tricks, cards, steep, prices(view, bid.tricks, pride=0)), bid)
        for bid in view.legal
        if isinstance(bid, Bid)
    ]


def _bids(position: Position, weights: Weights) -> list[tuple[float, Command]]:
    table, view, cards = weights["exact"], position.view, position.round.cards
    hand, steep = sum([table.of_holding(position.holding(suit)) for suit in SUITS]), steepness(cards)
    bids = [command for command in view.legal if isinstance(command, Bid)]
    # Nothing but the joker beats the top trumps: to bid fewer than those is to give the round up.
    sure = position.memory.layout[position.trump].rpartition(UNSEEN)[2].count(OWN) if position.trump else 0
    merits: list[tuple[float, Command]] = []
    for bid in [bid for bid in bids if bid.tricks >= sure] or bids:
        tricks = hand + table.of(position.after_bid(bid.tricks))
        merit = expected_points(tricks, bid.tricks, cards, steep, prices(view, bid.tricks))
        merits.append((merit if bid.tricks else merit - cost_of_passing(view, position.you), bid))
        if bid.tricks > tricks.imag + 0.5:
            break  # a higher bid is further out of reach
    return merits


def _plays(position: Position, weights: Weights) -> list[tuple[float, Command]]:
    """A play's merit is that of the hand left, if the trick is won and if it is lost, by their chances."""
    goal, need, left = goal_of(position), position.need, position.left
    table, steep = weights[goal], steepness(left)
    price = prices(position.view, position.seat.bid or 0) if goal == "exact" else ()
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
    return shortlist + _joker_leads(position) if JOKER in position.hand else shortlist


def _joker_leads(position: Position) -> list[DeclareJoker]:
    """To win, in trumps or its longest suit. To lose, in the suit that is surest to be answered."""
    layout = position.memory.layout
    to_win = (None, position.trump, max(SUITS, key=lambda suit: layout[suit].count(OWN)))
    to_lose = (None, min(SUITS, key=position.unanswered))
    return [
        lead
        for lead in position.view.legal
        if isinstance(lead, DeclareJoker) and lead.suit in (to_win if LEADS[lead.call].wins else to_lose)
    ]
