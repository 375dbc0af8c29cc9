"""A game played with real cards, of which only the bids and the tricks are written down."""

import re
from collections.abc import Sequence
from functools import cache

from msgspec.structs import replace

from ..errors.decoding import checked, not_in_form
from ..errors.refusals import Malformed, Refusal, out_of_range
from ..log.events import RoundCorrected
from ..log.proposals import Correct
from ..rules.bidding import bid_refusal
from ..rules.options import has_bids
from ..rules.schedule import ScheduledRound
from ..state.game import Game
from ..words import phrase
from .row_scores import round_score
from .terms import STAKE_PATTERN

MAX_KEEPERS_MOTIONS = 2000
"""Every undoing and correction is a motion. This is twenty for each round of the longest game."""


@cache
def ways_to_take(cards: int, players: int) -> tuple[tuple[int, ...], ...]:
    """Every way in which a round's tricks can fall to the seats."""
    if players == 1:
        return ((cards,),)
    return tuple((own, *rest) for own in range(cards + 1) for rest in ways_to_take(cards - own, players - 1))


def check_tricks(taken: Sequence[int], players: int, cards: int) -> tuple[int, ...]:
    counts = _by_seat(taken, players, "taken")
    if min(counts) < 0 or sum(counts) != cards:
        raise Refusal("tricks_do_not_add_up", cards=cards)
    return counts


def check_bids_given(bids: Sequence[int] | None, players: int, row: ScheduledRound) -> tuple[int, ...] | None:
    if (bids is None) == has_bids(row.kind):
        raise Malformed(
            phrase("malformed.bids_needed" if bids is None else "malformed.bids_not_made"), "bids"
        )
    return None if bids is None else _by_seat(bids, players, "bids")


def check_correction(game: Game, correction: Correct) -> None:
    """It judges the round's own sums. The limit on passes depends on other rounds, and is not judged again."""
    if not game.real_cards:
        raise Refusal("needs_real_cards")
    if not 1 <= correction.round <= len(game.schedule):
        raise out_of_range("round", 1, len(game.schedule))
    row = game.schedule[correction.round - 1]
    bids = check_bids_given(correction.bids, game.players, row)
    if correction.round > game.rounds_scored:
        raise Refusal("round_not_scored")
    first = game.results[correction.round - 1].dealer + 1
    in_turn = [*bids[first:], *bids[:first]] if bids else []
    for place, bid in enumerate(in_turn):
        if refusal := bid_refusal(bid, game.players, row.cards, in_turn[:place], 0, game.rules):
            raise refusal
    check_tricks(correction.taken, game.players, row.cards)


def check_amendment(game: Game, stake: str | None, dealer: int | None) -> None:
    """A club's members agreed to the stake that its game began with, and bids were made in the dealer's order."""
    if not game.real_cards:
        raise Refusal("needs_real_cards", "amends_real_cards")
    if stake is not None and not re.fullmatch(STAKE_PATTERN, stake):
        raise not_in_form("stake")
    if game.terms.club and stake != game.terms.stake:
        raise Refusal("forbidden", "clubs_stake_is_fixed")
    if dealer is None:
        return
    if not 0 <= dealer < game.players:
        raise out_of_range("dealer", 0, game.players - 1)
    if game.round is None or game.status != "running":
        raise Refusal("game_not_running")
    if game.round.bids_made:
        raise Refusal("forbidden", "dealer_has_dealt")


def corrected(game: Game, motion: int, correction: Correct) -> RoundCorrected:
    number, results = correction.round, list(game.results)
    bids = correction.bids or (None,) * game.players
    results[number - 1] = replace(results[number - 1], bids=bids, taken=correction.taken)
    first = game.schedule[number - 1].bonus_from
    scores = [
        round_score(each, row, results[:each], game.rules)
        for each, row in enumerate(game.schedule[: game.rounds_scored], 1)
        if each == number or (row.bonus and row.bonus_from == first)
    ]
    return RoundCorrected(motion, number, correction.bids, correction.taken, tuple(scores))


def _by_seat(counts: Sequence[int], players: int, field: str) -> tuple[int, ...]:
    whole = tuple(checked(counts, list[int], field))
    if len(whole) != players:
        raise Malformed(phrase("malformed.one_for_each_seat", field=field, players=players), field)
    return whole
