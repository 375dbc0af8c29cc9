"""What happens without anybody's choice: deals, tricks taken, scores and the end of the game."""

from . import deal
from .cards import suit_of
from .events import CardsDealt, Event, GameFinished, RoundScored, RoundStarted, TrickWon
from .evolution import evolve
from .rules import Rules
from .scoring import score
from .settlement import settle, winners
from .state import Game, Round
from .tricks import Trick, winning_play


def consequence(game: Game) -> Event | None:
    """The event that the rules call for next, or None if the game waits for a player or is over."""
    round_ = game.round
    if game.over:
        return None
    if round_ is None:
        if None in game.seats:
            return None
        return _start_round(game) if game.rounds_scored < len(game.schedule) else _finish(game)
    if len(round_.trick) == game.players:
        return trick_won(round_, round_.trick, game.rules)
    if len(round_.tricks) == round_.cards:
        return _score_round(game, round_)
    if not round_.dealt and not (round_.kind == "blind" and round_.phase == "bidding"):
        return _deal(game, round_)
    return None


def trick_won(round_: Round, trick: Trick, rules: Rules) -> TrickWon:
    play, rule = winning_play(trick, round_.trump, rules)
    return TrickWon(round_.number, len(round_.tricks) + 1, play.seat, rule)


def with_consequences(game: Game, event: Event) -> list[Event]:
    """An event, and all that follows from it until a player has to act."""
    events = [event]
    while next_event := consequence(game := evolve(game, events[-1])):
        events.append(next_event)
    return events


def seed_of(game: Game, number: int) -> bytes:
    if game.seeds is None:
        raise ValueError("to deal, a game needs its secret: pass it to `fold`")
    return game.seeds.of(number)


def _mix(game: Game) -> bytes:
    return deal.mix(player.entropy for player in game.seats if player)


def _start_round(game: Game) -> RoundStarted:
    number = game.rounds_scored + 1
    row, seed, mixed = game.schedule[number - 1], seed_of(game, number), _mix(game)
    if game.last_round:
        dealer = (game.last_round.round.dealer + 1) % game.players
    else:
        dealer = deal.first_dealer(seed, mixed, game.players)
    turn_up = None if row.kind == "no_trump" else deal.turn_up(seed, mixed, game.players, row.cards)
    return RoundStarted(number, row.kind, row.cards, dealer, turn_up, suit_of(turn_up) if turn_up else None)


def _deal(game: Game, round_: Round) -> CardsDealt:
    seed = seed_of(game, round_.number)
    hands = deal.hands(seed, _mix(game), game.players, round_.cards, round_.dealer)
    return CardsDealt(round_.number, hands, seed.hex())


def _score_round(game: Game, round_: Round) -> RoundScored:
    results = zip(round_.bids, round_.taken, strict=True)
    points = tuple(score(round_.kind, round_.cards, bid, taken, game.rules).points for bid, taken in results)
    return RoundScored(round_.number, points)


def _finish(game: Game) -> GameFinished:
    return GameFinished(game.totals, winners(game.totals), settle(game.totals, game.terms.stake, game.rules))
