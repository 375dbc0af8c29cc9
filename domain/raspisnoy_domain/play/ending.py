"""Giving a game up, and its rematch."""

from collections.abc import Container
from functools import partial

from msgspec.structs import replace

from ..errors.decoding import checked
from ..errors.refusals import Refusal
from ..log.events import Abandoner, Event, GameAbandoned, RematchMade, SeatOrHost
from ..state.evolution import fold
from ..state.game import Game
from .opening import in_turn
from .referee import with_consequences
from .rights import require
from .seats import keep_seat, take_seat
from .seeds import disclosed_seed
from .terms import create

IDLE_DAYS = 30


def abandon(game: Game, by: Abandoner = "host") -> list[Event]:
    """End the game, and disclose the seed of the round in play so that its deal can be checked.

    `by="idle"` says that nobody has moved for `IDLE_DAYS`, which only the caller's clock can tell.
    """
    by = checked(by, Abandoner, "by")
    if game.over:
        raise Refusal("game_not_running")
    if by == "host":
        require(game, "abandon", "host")
    return with_consequences(game, GameAbandoned(disclosed_seed(game), by))


def rematch(game: Game, next_game: str, by: SeatOrHost = "host") -> list[Event]:
    """Name the game's one successor. No events if it has one."""
    made = RematchMade(checked(next_game, str, "next_game"), checked(by, SeatOrHost, "by"))
    if by not in ("host", *game.persons):
        raise Refusal("forbidden", "not_your_seat")
    if not game.over:
        raise Refusal("game_not_over")
    return [] if game.next_game else [made]


def successor(game: Game, made: RematchMade, secret: bytes, gone: Container[str] = ()) -> list[Event]:
    """The opening of the rematch: the same terms and bots, and each person's seat kept for them.

    The seats of members who are `gone` from the club stay open. With real cards the next seat deals first.
    """
    old = game.terms
    # The admin's word makes a game with real cards count, so a player's rematch must not carry it on.
    made_by = "member" if old.made_by and game.real_cards and made.by != "host" else old.made_by
    terms = create(
        made.next_game, old.players, secret, game.rules, stake=old.stake, turn_seconds=old.turn_seconds,
        visibility=old.visibility, practice=old.practice, join=old.join or "invite",
        authority="table" if made_by == "member" else game.authority, cards=old.cards or "dealt",
        first_dealer=((old.first_dealer or 0) + 1) % old.players if game.real_cards else 0,
        club=old.club, label=old.label, made_by=made_by, previous_game=old.game_id, deals=old.deals,
    )  # fmt: skip
    terms = replace(terms, maker=old.maker, club_seq=old.club_seq)
    seatings = [
        partial(take_seat, seat=seat, by="bot", bot=player.bot or "normal")
        if player and player.by == "bot"
        else partial(keep_seat, seat=seat, member=game.member_at(seat))
        for seat, player in enumerate(game.seats)
        if not game.is_open(seat) and (game.member_at(seat) or "") not in gone
    ]
    return [terms, *in_turn(fold([terms], secret), seatings)]
