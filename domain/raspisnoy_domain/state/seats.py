"""Who sits where."""

from msgspec.structs import replace

from ..log.events import (
    SeatContested,
    SeatControlChanged,
    SeatKept,
    SeatOpened,
    SeatReclaimed,
    SeatRenamed,
    SeatTaken,
)
from ..log.proposals import Reseat
from .absence import Arrival, Claim
from .by_seat import put
from .game import Game, Player
from .motions import changed, numbered


def take(game: Game, event: SeatTaken) -> Game:
    """With real cards a member may sit down at any time and then has a say, and does so again to confirm."""
    seat, finished = event.seat, game.status == "finished"
    if sitting := game.seats[seat]:
        return replace(game, seats=put(game.seats, seat, replace(sitting, saw_result=finished)))
    player = Player(event.by, event.bot, event.entropy, event.member, event.key, event.pledge, finished)
    game = replace(game, seats=put(game.seats, seat, player), kept=put(game.kept, seat, None))
    return changed(game, game.motion, waiting_for=(*game.motion.waiting_for, seat)) if game.motion else game


def keep(game: Game, event: SeatKept) -> Game:
    return replace(game, kept=put(game.kept, event.seat, event))


def open_again(game: Game, event: SeatOpened) -> Game:
    seats, kept = put(game.seats, event.seat, None), put(game.kept, event.seat, None)
    return replace(game, seats=seats, kept=kept, seat_changes=(*game.seat_changes, event.by))


def rename(game: Game, event: SeatRenamed) -> Game:
    return replace(game, seat_changes=(*game.seat_changes, event.seat))


def reclaim(game: Game, event: SeatReclaimed) -> Game:
    asked, player = numbered(game, event.motion).made.proposal, game.seats[event.seat]
    if event.from_round and event.disputable_from:
        old_key = player.key if player else None
        claim = Claim(event.seat, event.motion, event.from_round, event.disputable_from, old_key)
        game = replace(game, claims=(*game.claims, claim))
    return _with_token(game, event.seat, asked.key if isinstance(asked, Reseat) else None, event.from_round)


def contest(game: Game, event: SeatContested) -> Game:
    """The claims that came later on that seat fall with this one."""
    fallen = [claim for claim in game.claims if claim.seat == event.seat and claim.motion >= event.motion]
    claims = tuple(claim for claim in game.claims if claim not in fallen)
    game = replace(game, claims=claims, disputed=tuple(sorted({*game.disputed, *event.disputed})))
    return _with_token(game, event.seat, fallen[0].old_key if fallen else None, event.from_round)


def hand_over(game: Game, event: SeatControlChanged) -> Game:
    seat, player = event.seat, game.seats[event.seat]
    is_own = event.by in (None, seat)
    unasked = tuple(each for each in game.unasked if each != seat)
    if event.bot and not is_own and seat in game.persons:
        unasked += (seat,)
    return replace(
        game,
        seats=put(game.seats, seat, player and replace(player, bot=event.bot)),
        handovers=put(game.handovers, seat, game.handovers[seat] + (event.bot is not None and is_own)),
        timeouts=put(game.timeouts, seat, 0),
        unasked=unasked,
        arriving=tuple(each for each in game.arriving if event.bot or each.seat != seat),
    )


def _with_token(game: Game, seat: int, key: str | None, from_round: int | None) -> Game:
    player, arriving = game.seats[seat], tuple(each for each in game.arriving if each.seat != seat)
    if from_round:
        arriving += (Arrival(seat, from_round),)
    return replace(game, seats=put(game.seats, seat, player and replace(player, key=key)), arriving=arriving)
