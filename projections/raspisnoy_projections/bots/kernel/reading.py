"""From a seat's view to the kernel's records."""

from collections.abc import Iterable

import numpy as np

from raspisnoy_domain.log.commands import Bid, Command, DeclareJoker, PlayCard
from raspisnoy_domain.rules.bidding import dealer_is_restricted
from raspisnoy_domain.rules.cards import Card
from raspisnoy_domain.rules.options import has_bids
from raspisnoy_domain.rules.tricks import Play, joker_calls

from ...view.table import View
from ..stakes import bonus_at_stake, cost_of_passing, could_pass, prices_of, threats, trump_way
from .bits import CARD_NUMBERS, DECK, NO_SUIT, Bits, call_number, suit_number
from .compiling import blank
from .deals import Sight, deduce
from .table import Table


def number_of(move: Command | Play) -> int:
    match move:
        case Bid():
            return move.tricks
        case DeclareJoker(call=call) | Play(call=call) if call:
            return call_number(call, move.suit)
        case PlayCard() | Play():
            return CARD_NUMBERS[move.card]
    raise TypeError(move)


def bits_of(cards: Iterable[Card]) -> Bits:
    return sum(1 << CARD_NUMBERS[card] for card in set(cards))


def sight_of(view: View) -> Sight:
    """All that the search knows. It reads no hand but that of `view.you`, even if the view shows more."""
    round_, players, you = view.round, len(view.seats), view.you
    assert round_ and you is not None
    plays = [play for won in round_.tricks for play in won.plays] + list(view.trick)
    in_turn = [view.seats[(round_.dealer + 1 + step) % players].bid for step in range(players)]
    moves = [bid for bid in in_turn if bid is not None] + [number_of(play) for play in plays]
    known = [[play.card for play in plays if play.seat == seat] for seat in range(players)]
    known[you] += view.seats[you].hand or ()

    sight = blank(Sight)
    _lay(sight.start, view)
    way = trump_way(view)
    if round_.turn_up and way == "turn_up":
        sight.start.unplayed &= ~bits_of([round_.turn_up])
    elif round_.turn_up and way == "dealers_last":
        known[round_.dealer].append(round_.turn_up)
    sight.start.hands[:players] = [bits_of(cards) for cards in known]
    sight.seat, sight.made, sight.moves[: len(moves)] = you, len(moves), moves
    sight.normal_bots = sum(1 << number for number, seat in enumerate(view.seats) if seat.bot == "normal")
    deduce(sight)
    return sight


def _lay(table: Table, view: View) -> None:
    """The table before the round's first move, with no hands."""
    round_, rules, players = view.round, view.rules, len(view.seats)
    assert round_
    table.players, table.cards, table.left = players, round_.cards, round_.cards
    table.trump, table.led, table.unplayed = suit_number(round_.trump), NO_SUIT, DECK
    table.turn = (round_.dealer + 1) % players
    table.has_bids, table.blind = has_bids(round_.kind), round_.kind == "blind"
    table.misere = round_.kind == "misere"
    table.bids_due = players * table.has_bids
    table.dealer_is_restricted = dealer_is_restricted(round_.cards, rules)
    table.trump_beats_led_joker = rules.trump_beats_led_joker
    table.void_owes_top_trump = rules.joker_void == "top_trump"
    table.low_joker_is_a_spade = rules.low_joker == "seven_of_spades"
    table.joker_leads = sum(1 << call_number(*call) for call in joker_calls(True, rules))
    table.lowest_bids[:players] = [not could_pass(view, seat) for seat in range(players)]
    table.bonuses[:players] = [bonus_at_stake(view, seat) for seat in range(players)]
    table.costs_of_passing[:players] = [cost_of_passing(view, seat) for seat in range(players)]
    table.threats[:players] = threats(view)
    prices = prices_of(view)
    np.asarray(table.pay)[: len(prices), : round_.cards + 1] = prices
