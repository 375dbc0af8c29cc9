"""A game's seeds: what its deals are drawn from, and what it discloses of them."""

from collections.abc import Iterable

from ..errors.refusals import Malformed
from ..log.events import CardsDealt, Event, GameCreated
from ..rules import shuffle as deal
from ..rules.schedule import schedule
from ..state.game import Game
from ..words import phrase


def seed_of(game: Game, number: int) -> bytes:
    if game.seeds is None:
        raise Malformed(phrase("malformed.needs_secret"), "secret")
    return game.seeds.of(number)


def mix_of(game: Game) -> bytes:
    """The players' share in the shuffle of the round in play, or else of the next."""
    mixed = deal.mix(player.entropy for player in game.seats if player)
    is_cut = game.rounds_scored and any(game.cuts) and not game.terms.practice
    return deal.with_cuts(mixed, game.cuts) if is_cut else mixed


def disclosed_seed(game: Game) -> str | None:
    """The seed of the round in play, as an event holds it; None if no round is being dealt from one."""
    return seed_of(game, game.round.number).hex() if game.round and game.terms.commitment else None


def secret_of(events: Iterable[Event]) -> bytes | None:
    """The secret that `fold` needs to play on from any point, if this log reaches its last round's deal."""
    rounds = 0
    for event in events:
        if isinstance(event, GameCreated):
            rounds = len(schedule(event.players, event.rules))
        elif isinstance(event, CardsDealt) and event.round == rounds and event.seed:
            return bytes.fromhex(event.seed)
    return None
