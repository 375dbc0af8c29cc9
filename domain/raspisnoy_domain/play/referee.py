"""What happens without anybody's choice: deals, tricks taken, scores, verdicts and the end of the game."""

from msgspec.structs import replace

from ..log.events import (
    BidPlaced,
    CardPlayed,
    CardsDealt,
    Event,
    MoveEvent,
    RoundScored,
    RoundStarted,
    SeatControlChanged,
    TrickWon,
)
from ..rules import shuffle as deal
from ..rules.cards import SUITS, suit_of
from ..rules.tricks import Play, Trick, winning_play
from ..state.evolution import evolve
from ..state.game import Game, Round
from .carrying import due_from_motions
from .lost_seats import due_to_arrivals
from .pauses import due_to_absence
from .row_scores import bonus_lost, round_score
from .seeds import disclosed_seed, mix_of, seed_of
from .settlement import finished

TIMEOUTS_TO_LOSE_SEAT = 2


def consequence(game: Game) -> Event | None:
    """The event that the rules call for next, or None if the game waits for somebody or is over."""
    if game.motions and (due := due_from_motions(game)):
        return due
    if game.over:
        return None
    if (run := max(game.timeouts)) >= TIMEOUTS_TO_LOSE_SEAT and game.rulebook > 1:
        return SeatControlChanged(game.timeouts.index(run), "normal", "timeout")
    round_ = game.round
    if round_ is None:
        if not game.all_are_here:
            return None
        return _start_round(game) if game.rounds_scored < len(game.schedule) else finished(game)
    if len(round_.trick) == game.players:
        return _trick_won(game, round_, round_.trick)
    if sum(round_.taken) == round_.cards:
        return _score_round(game, round_)
    if not (round_.dealt or game.real_cards or (round_.kind == "blind" and round_.phase == "bidding")):
        return _deal(game, round_)
    if game.arriving or game.unasked or game.paused:
        return due_to_arrivals(game) or due_to_absence(game)
    return None


def advance(game: Game) -> list[Event]:
    """All that the rules call for until somebody has to act, such as the deal before which an export stops."""
    events = []
    while event := consequence(game):
        events.append(event)
        game = evolve(game, event)
    return events


def with_consequences(game: Game, event: Event) -> list[Event]:
    """An event, and all that follows from it."""
    return [event, *advance(evolve(game, event))]


def with_consequences_of_move(game: Game, move: MoveEvent) -> list[Event]:
    """The same as `with_consequences`, but quicker.

    Most moves end nothing, or only a trick. To see that needs no state after the move, which the caller is about
    to work out for itself.
    """
    round_ = game.round
    if (
        round_
        and round_.dealt
        and not (game.motions or game.unasked or move.by == "timeout" or any(game.timeouts))
    ):
        if type(move) is CardPlayed:
            if len(round_.trick) + 1 < game.players:
                return [move]
            if len(round_.tricks) + 1 < round_.cards:
                return [move, _trick_won(game, round_, (*round_.trick, Play(move.seat, move.card)))]
        elif type(move) is BidPlaced:
            return [move]
    return with_consequences(game, move)


def _trick_won(game: Game, round_: Round, trick: Trick) -> TrickWon:
    play, rule = winning_play(trick, round_.trump, game.rules)
    return TrickWon(round_.number, len(round_.tricks) + 1, play.seat, rule)


def _start_round(game: Game) -> RoundStarted:
    number = game.rounds_scored + 1
    row = game.schedule[number - 1]
    if game.real_cards:
        dealer = ((game.terms.first_dealer or 0) + number - 1) % game.players
        return RoundStarted(number, row.kind, row.cards, dealer, None, None)
    if given := game.given(number):
        return RoundStarted(number, row.kind, row.cards, given.dealer, given.turn_up, given.trump)
    seed, mixed = seed_of(game, number), mix_of(game)
    if game.last_round:
        dealer = (game.last_round.round.dealer + 1) % game.players
    else:
        dealer = deal.first_dealer(seed, mixed, game.players)
    shown = deal.shown_card(row.trump, seed, mixed, game.players * row.cards)
    trump = suit_of(shown) if shown else next((suit for suit in SUITS if suit == row.trump), None)
    return RoundStarted(number, row.kind, row.cards, dealer, shown, trump)


def _deal(game: Game, round_: Round) -> CardsDealt:
    if given := game.given(round_.number):
        return CardsDealt(round_.number, given.hands, None)
    hands = deal.hands(seed_of(game, round_.number), mix_of(game), game.players, round_.cards, round_.dealer)
    return CardsDealt(round_.number, hands, disclosed_seed(game))


def _score_round(game: Game, round_: Round) -> RoundScored:
    row = replace(game.schedule[round_.number - 1], kind=round_.kind, cards=round_.cards)
    scored = round_score(round_.number, row, (*game.results, round_), game.rules, bonus_lost(game, row))
    cuts = game.cuts if round_.number == 1 and any(game.cuts) else None
    timer, bot = _made_for_persons(game, round_)
    return RoundScored(round_.number, scored.points, round_.taken, scored.bonus, cuts, timer, bot)


def _made_for_persons(game: Game, round_: Round) -> tuple[tuple[int, ...] | None, tuple[int, ...] | None]:
    """By seat, the round's moves that the timer made for a person, and those that a bot did. None for none."""
    if game.terms.format < 3 or {getattr(event, "by", "player") for event in round_.history} == {"player"}:
        return None, None
    timer, bot = game.moves_in_round("timeout"), game.moves_in_round("bot")
    return timer if any(timer) else None, bot if any(bot) else None
