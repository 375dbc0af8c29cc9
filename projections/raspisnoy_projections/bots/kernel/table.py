"""One round and its rules, a second time, for speed. A property test holds them to the domain's."""

from typing import Annotated, TypeAlias

from raspisnoy_domain.rules.joker import CALLS
from raspisnoy_domain.rules.options import MAX_CARDS, MAX_PLAYERS

from .bits import (
    DECK,
    JOKER,
    JOKER_CARD,
    NO_SUIT,
    RANKS,
    Bits,
    above,
    below,
    call_of,
    card_of,
    highest,
    lowest,
    of_suit,
    suit_of,
    without_lowest,
)
from .compiling import array, compiled

BySeat: TypeAlias = Annotated[list[int], array("i8", MAX_PLAYERS)]

HIGH, LOW, TAKE, FREE, DISCARD = map(CALLS.index, ("high", "low", "take", "free", "discard"))
FOLLOWING_CALLS: Bits = 1 << (RANKS + HIGH) | 1 << (RANKS + LOW)

# The strongest play takes a trick. A plain card adds its number, which is below 64.
UNANSWERED_JOKER, OF_SUIT_LED, JOKER_BELOW_TRUMPS, TRUMP, UNBEATABLE = 1, 64, 128, 192, 256


class Table:
    # What is fixed for the round.
    players: int
    cards: int
    trump: int
    has_bids: bool
    blind: bool
    misere: bool
    dealer_is_restricted: bool
    trump_beats_led_joker: bool
    void_owes_top_trump: bool
    low_joker_is_a_spade: bool
    joker_leads: Bits
    lowest_bids: BySeat
    pay: Annotated[list[list[float]], array("f4", MAX_CARDS + 1, MAX_CARDS + 1)]
    """By bid, then by tricks taken. Without bids, every seat's is 0."""
    bonuses: Annotated[list[float], array("f8", MAX_PLAYERS)]
    """By seat, for making its bid."""
    costs_of_passing: Annotated[list[float], array("f8", MAX_PLAYERS)]
    threats: Annotated[list[float], array("f8", MAX_PLAYERS)]
    """By seat, how much its points matter to its rivals."""

    # How the round stands.
    hands: BySeat
    bids: BySeat
    taken: BySeat
    turn: int
    bids_due: int
    bids_sum: int
    left: int
    """The tricks not yet taken."""
    unplayed: Bits
    """The cards that are in a hand or may be, for all that a watcher knows."""
    voids: BySeat
    """The suits that each seat has shown to lack."""

    # The trick on the table.
    played: int
    led: int
    next_card_leads: bool
    highest_is_owed: bool
    winner: int
    winning_move: int
    winning_strength: int


@compiled
def seat_after(table: Table, seat: int) -> int:
    return seat + 1 if seat + 1 < table.players else 0


@compiled
def playable(table: Table, hand: Bits) -> Bits:
    """Follow suit, else trump, else anything; the joker is always allowed."""
    following = of_suit(hand, table.led)
    required = following or of_suit(hand, table.trump)
    if table.led == NO_SUIT or not required:
        return hand
    if table.highest_is_owed and (following != 0 or table.void_owes_top_trump):
        required = 1 << highest(required)
    return required | hand & JOKER


@compiled
def legal_bids(table: Table) -> Bits:
    bids = (2 << table.cards) - (1 << table.lowest_bids[table.turn])
    if table.bids_due == 1 and table.dealer_is_restricted and table.bids_sum <= table.cards:
        bids &= ~(1 << (table.cards - table.bids_sum))
    return bids or 1


@compiled
def legal(table: Table) -> Bits:
    if table.bids_due:
        return legal_bids(table)
    cards = playable(table, table.hands[table.turn])
    if cards & JOKER:
        return cards ^ JOKER | (FOLLOWING_CALLS if table.played else table.joker_leads)
    return cards


@compiled
def distinct(table: Table) -> Bits:
    """The legal moves, but of cards that differ in nothing, such as a queen and its king, only the lowest."""
    moves = legal(table)
    if table.bids_due:
        return moves
    between = table.unplayed & ~moves | (1 << card_of(table.winning_move) if table.played else 0)
    cards = moves & DECK
    while cards:
        card, cards = lowest(cards), without_lowest(cards)
        higher = of_suit(cards, suit_of(card))
        if higher and not above(below(between, lowest(higher)), card):
            moves ^= 1 << lowest(higher)
    return moves


@compiled
def standing_for(moves: Bits, move: int) -> int:
    """The one of the `distinct` moves that is as good as this legal one."""
    return highest(below(moves, move + 1))


@compiled
def suit_led_after(table: Table, move: int) -> int:
    if table.played and not table.next_card_leads:
        return table.led
    return NO_SUIT if call_of(move) >= FREE else suit_of(move)


@compiled
def strength(table: Table, move: int) -> int:
    call, card = call_of(move), card_of(move)
    if call >= 0 and not table.played:
        if call == LOW or call == DISCARD:  # noqa: SIM109
            return UNANSWERED_JOKER
        may_be_trumped = table.trump_beats_led_joker and call != FREE and suit_of(move) != table.trump
        return JOKER_BELOW_TRUMPS if may_be_trumped else UNBEATABLE
    if call == HIGH:
        return UNBEATABLE
    if card == JOKER_CARD and not table.low_joker_is_a_spade:
        return 0
    if suit_of(card) == table.trump:
        return TRUMP + card
    return OF_SUIT_LED + card if suit_of(card) == suit_led_after(table, move) else 0


@compiled
def _bid(table: Table, tricks: int) -> None:
    table.bids[table.turn] = tricks
    table.bids_sum += tricks
    table.bids_due -= 1


@compiled
def _play(table: Table, move: int) -> None:
    seat, suit, call, card, force = (
        table.turn,
        suit_of(move),
        call_of(move),
        card_of(move),
        strength(table, move),
    )
    table.hands[seat] &= ~(1 << card)
    table.unplayed &= ~(1 << card)
    table.led = suit_led_after(table, move)
    if force > table.winning_strength:
        table.winner, table.winning_move, table.winning_strength = seat, move, force
    if call < 0 and table.led != NO_SUIT and suit != table.led:
        table.voids[seat] |= 1 << table.led | (0 if suit == table.trump else 1 << table.trump)
    if not table.played:
        table.highest_is_owed = call == HIGH
    table.next_card_leads = call == DISCARD
    table.played += 1


@compiled
def _take_trick(table: Table) -> None:
    table.taken[table.winner] += 1
    table.turn = table.winner
    table.left -= 1
    table.played, table.led, table.winning_strength = 0, NO_SUIT, 0


@compiled
def make(table: Table, move: int) -> None:
    if table.bids_due:
        _bid(table, move)
    else:
        _play(table, move)
    table.turn = seat_after(table, table.turn)
    if table.played == table.players:
        _take_trick(table)


@compiled
def points_for(table: Table, seat: int, taken: int) -> float:
    bid = table.bids[seat]
    return table.pay[bid][taken] + (table.bonuses[seat] if taken == bid else 0.0)


@compiled
def points(table: Table, seat: int) -> float:
    return points_for(table, seat, table.taken[seat])


@compiled
def worth(table: Table, seat: int, rivalry: float) -> float:
    """A seat's points, less this share of the mean of the others', in which each counts as the threat that it is."""
    others = threats = 0.0
    for each in range(table.players):
        if each != seat:
            others += table.threats[each] * points(table, each)
            threats += table.threats[each]
    return points(table, seat) - rivalry * others / threats
