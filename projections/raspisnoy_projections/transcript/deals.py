"""The schedule and the deals of the game that a transcript describes."""

from itertools import groupby
from typing import NamedTuple

from msgspec.structs import replace

from raspisnoy_domain.log.events import GivenDeal
from raspisnoy_domain.rules.cards import JOKER, SUITS, Card, face, sign
from raspisnoy_domain.rules.options import Rules, ScheduleRow, TrumpWay, most_cards
from raspisnoy_domain.rules.schedule import schedule
from raspisnoy_domain.rules.tricks import Play, winning_play

from ..text.explanations import kind_name
from .faults import TranscriptFault
from .reading import At, Written, WrittenRound


class _Place(NamedTuple):
    """Where a round stands in the schedule of the game that it was taken from."""

    row: ScheduleRow
    last: int
    """The number of that row's last round."""


def rules_and_deals(written: Written) -> tuple[Rules, list[GivenDeal]]:
    """The rules have a schedule of just the written rounds. Raises TranscriptFault."""
    dealt = [_dealt(written, round_) for round_ in written.rounds]
    rows: list[ScheduleRow] = []
    deals: list[GivenDeal] = []
    previous = 0
    for place, group in groupby(zip(written.rounds, dealt, strict=True), key=lambda pair: pair[1][0]):
        of_row = list(group)
        # A bonus is paid in its row's last round, so without that round there is none.
        pays = of_row[-1][0].number == place.last
        rows.append(replace(place.row, times=len(of_row), bonus=place.row.bonus * pays))
        lost = tuple(sorted({seat for round_, _ in of_row for seat in round_.bonus_lost}))
        for round_, (_, deal) in of_row:
            after_gap = deals and round_.number != previous + 1
            passes = round_.passes or ((0,) * len(deal.hands) if after_gap else None)
            deals.append(replace(deal, passes=passes, bonus_lost=lost or None))
            previous, lost = round_.number, ()
    return replace(written.rules, schedule=tuple(rows)), deals


def _dealt(written: Written, round_: WrittenRound) -> tuple[_Place, GivenDeal]:
    held = _held(written, round_)
    _check_held_once(written, held)
    hands = tuple(tuple(card for _, card in hand) for hand in held)
    place = _place(written, round_, len(hands[0]))
    way = schedule(len(hands), replace(written.rules, schedule=(place.row,)))[0].trump
    _check_trump(written, round_, way, held)
    return place, GivenDeal(dealer=round_.dealer, turn_up=round_.turn_up, trump=round_.trump, hands=hands)


def _held(written: Written, round_: WrittenRound) -> list[list[At[Card]]]:
    """By seat, each card with the line that gives it: the hand's, or else the trick's."""
    players, cards = len(written.players.names), _hand_size(written, round_)
    for number, (line, plays) in enumerate(round_.tricks, 1):
        if number > cards:
            raise TranscriptFault(line, "too_many_tricks", cards=cards)
        if len(plays) > players or (len(plays) < players and number < len(round_.tricks)):
            raise TranscriptFault(line, "trick_size", players=players, cards=len(plays))
    held = {seat: [At(line, card) for card in hand] for seat, (line, hand) in round_.hands.items()}
    if missing := [seat for seat in range(players) if seat not in held]:
        if sum(len(plays) for _, plays in round_.tricks) < cards * players:
            line = round_.tricks[-1].line if round_.tricks else round_.line
            raise TranscriptFault(line, "hand_missing", name=written.players.labels[missing[0]])
        held = _played(written, round_) | held
    return [held[seat] for seat in range(players)]


def _hand_size(written: Written, round_: WrittenRound) -> int:
    labels = written.players.labels
    if not (round_.hands or round_.tricks):
        raise TranscriptFault(round_.line, "no_cards")
    sizes = {seat: len(hand) for seat, (_, hand) in round_.hands.items()}
    cards = max(sizes.values(), key=list(sizes.values()).count, default=len(round_.tricks))
    for seat, size in sizes.items():
        if size != cards:
            other = next(labels[each] for each in sizes if sizes[each] == cards)
            facts = {"name": labels[seat], "cards": size, "other": other, "due": cards}
            raise TranscriptFault(round_.hands[seat].line, "hand_size", **facts)
    most = most_cards(len(labels))
    if not 1 <= cards <= most:
        line = next(iter(round_.hands.values())).line if round_.hands else round_.tricks[-1].line
        raise TranscriptFault(line, "hand_limit", players=len(labels), most=most)
    return cards


def _played(written: Written, round_: WrittenRound) -> dict[int, list[At[Card]]]:
    """Who played what, given that whoever takes a trick leads to the next."""
    players = len(written.players.names)
    played: dict[int, list[At[Card]]] = {seat: [] for seat in range(players)}
    leader = round_.dealer + 1
    for line, plays in round_.tricks:
        trick = tuple(Play((leader + place) % players, *laid) for place, laid in enumerate(plays))
        for play in trick:
            if play.card == JOKER and not play.call:  # nobody could say who leads next
                raise needs_call(line, written.players.labels[play.seat])
            played[play.seat].append(At(line, play.card))
        leader = winning_play(trick, round_.trump, written.rules)[0].seat
    return played


def needs_call(line: int, name: str) -> TranscriptFault:
    return TranscriptFault(line, "needs_call", "joker_needs_call", name=name)


def _check_held_once(written: Written, held: list[list[At[Card]]]) -> None:
    labels, holders = written.players.labels, dict[Card, int]()
    for (line, card), seat in sorted((each, seat) for seat, hand in enumerate(held) for each in hand):
        if card in holders:
            words = "twice_in_hand" if holders[card] == seat else "held_twice"
            raise TranscriptFault(
                line, words, card=face(card), name=labels[seat], other=labels[holders[card]]
            )
        holders[card] = seat


def _place(written: Written, round_: WrittenRound, cards: int) -> _Place:
    """Only a schedule that is written out gives a round more than its heading and its hands say."""
    last = 0
    for row in written.rules.schedule or ():
        last += row.times
        if round_.number <= last:
            if (row.kind, row.cards) != (round_.kind, cards):
                facts = {"round": round_.number, "kind": kind_name(row.kind), "cards": row.cards}
                raise TranscriptFault(round_.line, "against_schedule", **facts)
            return _Place(row, last)
    if last:
        raise TranscriptFault(round_.line, "not_in_schedule", rounds=last)
    return _Place(ScheduleRow(round_.kind, cards), round_.number)


def _check_trump(written: Written, round_: WrittenRound, way: TrumpWay, held: list[list[At[Card]]]) -> None:
    labels, shown = written.players.labels, round_.turn_up
    if way == "none" and round_.trump:
        raise TranscriptFault(round_.line, "trump_is_none")
    for suit in SUITS:
        if way == suit != round_.trump:
            raise TranscriptFault(round_.line, "trump_is_fixed", trump=sign(suit))
    if shown is None:
        return
    holders = {seat: line for seat, hand in enumerate(held) for line, card in hand if card == shown}
    for seat, line in holders.items():
        if way == "turn_up":
            raise TranscriptFault(line, "turn_up_held", card=face(shown), name=labels[seat])
    if way == "dealers_last" and round_.dealer not in holders:
        raise TranscriptFault(round_.line, "not_dealers", card=face(shown), name=labels[round_.dealer])
