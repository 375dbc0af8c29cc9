"""Who sits where."""

from msgspec.structs import replace

from ..log.events import SeatControlChanged, SeatKept, SeatOpened, SeatReclaimed, SeatRenamed, SeatTaken
from ..log.proposals import Reseat
from .by_seat import put
from .game import Game, Player
from .motions import with_newest


def take(game: Game, event: SeatTaken) -> Game:
    player = Player(event.by, event.bot, event.entropy, event.member, event.key, event.pledge)
    seats, kept = put(game.seats, event.seat, player), put(game.kept, event.seat, None)
    game = replace(game, seats=seats, kept=kept)
    if game.motion:  # with real cards, a member may sit down at any time, and then has a say
        return with_newest(game, waiting_for=(*game.motion.waiting_for, event.seat))
    return game


def keep(game: Game, event: SeatKept) -> Game:
    return replace(game, kept=put(game.kept, event.seat, event))


def open_again(game: Game, event: SeatOpened) -> Game:
    seats, kept = put(game.seats, event.seat, None), put(game.kept, event.seat, None)
    return replace(game, seats=seats, kept=kept, seat_changes=(*game.seat_changes, event.by))


def rename(game: Game, event: SeatRenamed) -> Game:
    return replace(game, seat_changes=(*game.seat_changes, event.seat))


def reclaim(game: Game, event: SeatReclaimed) -> Game:
    asked, player = game.motions[-1].made.proposal, game.seats[event.seat]
    key = asked.key if isinstance(asked, Reseat) else None
    return replace(game, seats=put(game.seats, event.seat, player and replace(player, key=key)))


def hand_over(game: Game, event: SeatControlChanged) -> Game:
    seat, player = event.seat, game.seats[event.seat]
    counts = event.bot is not None and event.by in (None, seat)
    return replace(
        game,
        seats=put(game.seats, seat, player and replace(player, bot=event.bot)),
        handovers=put(game.handovers, seat, game.handovers[seat] + counts),
        timeouts=put(game.timeouts, seat, 0),
    )
