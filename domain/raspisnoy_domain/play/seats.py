"""Decisions about seats: taking, keeping, opening, renaming and handing to a bot."""

import re

from ..errors.decoding import checked, not_in_form
from ..errors.refusals import Malformed, Refusal, out_of_range
from ..errors.user_text import check_text
from ..log.events import (
    BotLevel,
    Event,
    SeatControlChanged,
    Seater,
    SeatKept,
    SeatOpened,
    SeatOrHost,
    SeatRenamed,
    SeatTaken,
)
from ..log.signing import Hex32
from ..state.game import Game
from ..words import phrase
from .lateness import is_absent
from .referee import with_consequences
from .rights import require

ENTROPY_PATTERN = r"^[0-9a-f]{0,64}$"
MAX_HANDOVERS = 200
MAX_SEAT_CHANGES = 100
MAX_ID = 64


def take_seat(
    game: Game,
    seat: int | None = None,
    *,
    by: Seater = "invite",
    bot: BotLevel | None = None,
    entropy: str = "",
    member: str | None = None,
    key: str | None = None,
    pledge: str | None = None,
) -> list[Event]:
    """Take the given seat, or else the lowest open one. Taking the last one starts the game.

    A kept seat is taken `by="kept"`, and an open one by a club's member `by="member"`. A member confirms a
    result that another member kept by taking their seat after the end, a second time if they sat down before it.
    """
    by, bot = checked(by, Seater, "by"), checked(bot, BotLevel | None, "bot")
    if not isinstance(entropy, str) or not re.fullmatch(ENTROPY_PATTERN, entropy):
        raise not_in_form("entropy")
    if (by == "bot") != (bot is not None):
        raise Malformed(phrase("malformed.bot_level"), "bot")
    key, pledge = checked(key, Hex32 | None, "key"), checked(pledge, Hex32 | None, "pledge")
    if key and bot:
        raise Malformed(phrase("signatures.bots_key"), "key")
    if pledge and not key:
        raise Malformed(phrase("signatures.pledge_without_key"), "pledge")
    if by == "kept":
        seat = _kept(game, seat)
        member = game.member_at(seat)
    else:
        if (by == "member") != (member is not None):
            raise Malformed(phrase("malformed.member"), "member")
        seat = _open(game, seat, member)
    if by == "anybody":
        require(game, "sit", "watch")
    if game.seats[seat]:
        entropy, key, pledge = "", None, None  # those of the first time stand
    if bot and game.real_cards:
        raise Refusal("forbidden", "no_bots")
    return with_consequences(game, SeatTaken(seat, by, bot, entropy, member, key, pledge))


def keep_seat(game: Game, seat: int, member: str | None = None) -> list[Event]:
    """Let an open seat wait for a club's member or, with None, for whoever held it in the previous game."""
    kept = SeatKept(_open(game, seat, member), member)
    if member is None and game.terms.previous_game is None:
        raise Malformed(phrase("malformed.member"), "member")
    return with_consequences(game, kept)


def open_seat(game: Game, seat: int, by: SeatOrHost = "host") -> list[Event]:
    """Before the start, open a seat again. No events if it is open."""
    opened = SeatOpened(existing(game, seat), checked(by, SeatOrHost, "by"))
    if by not in (seat, "host") and not (game.seats[seat] is None and _runs_rematch(game, by)):
        raise Refusal("forbidden", "not_your_seat")
    if game.is_open(seat):
        return []
    if game.status != "waiting":
        raise Refusal("game_not_running" if game.over else "game_started")
    _count_change(game, by)
    return [opened]


def rename(game: Game, seat: int) -> list[Event]:
    """Record that a player has corrected their name, which the log does not hold."""
    renamed = SeatRenamed(existing(game, seat))
    if seat not in game.persons:
        raise Refusal("forbidden", "not_your_seat")
    _count_change(game, seat)
    return [renamed]


def hand_over(
    game: Game, seat: int, bot: BotLevel | None, *, by: SeatOrHost | None = None, late: bool = False
) -> list[Event]:
    """Let a bot play a seat or, with None, give the seat back. No events if that is so already.

    `by` is who asks, if not the seat itself. `late` says that the seat on turn has kept the table waiting
    for as long as its `patience`, which only the caller's clock can tell.
    """
    player, bot = game.seats[existing(game, seat)], checked(bot, BotLevel | None, "bot")
    by = seat if by is None else checked(by, SeatOrHost, "by")
    changed = SeatControlChanged(seat, bot, by)
    if by != seat:
        _check_for_another(game, changed, by, late)
    if game.bot_at(seat) == bot:
        return []
    if game.over:
        raise Refusal("game_not_running")
    if game.real_cards:
        raise Refusal("forbidden", "no_bots")
    if player is None:
        return take_seat(game, seat, by="bot", bot=bot)
    if bot and by == seat and game.handovers[seat] >= MAX_HANDOVERS:
        raise Refusal("too_many_handovers", limit=MAX_HANDOVERS)
    return with_consequences(game, changed)


def existing(game: Game, seat: int) -> int:
    if type(seat) is not int or not 0 <= seat < game.players:
        raise out_of_range("seat", 0, game.players - 1)
    return seat


def _check_for_another(game: Game, changed: SeatControlChanged, by: SeatOrHost, late: bool) -> None:
    seat, bot = changed.seat, changed.bot
    another_player = by in game.persons and bot == "normal" and (game.seats[seat] or _runs_rematch(game, by))
    if bot is None or not (by == "host" or another_player):
        raise Refusal("forbidden", "not_your_seat")
    if game.bot_at(seat) == bot or game.seats[seat] is None:
        return
    if bot == "random" and game.authority == "table" and seat in game.persons:
        raise Refusal("forbidden", "table_decides")
    if not is_absent(game, seat, late):
        raise Refusal("forbidden", "not_late")


def _runs_rematch(game: Game, by: SeatOrHost) -> bool:
    """A rematch's host may never come, so those who have sat down can fill the table themselves."""
    return bool(game.terms.previous_game) and by in game.persons


def _open(game: Game, seat: int | None, member: str | None) -> int:
    if member is not None:
        check_text(member, "member", MAX_ID)
        if game.terms.club is None:
            raise Malformed(phrase("malformed.member"), "member")
        if member in map(game.member_at, range(game.players)):
            raise Refusal("already_seated")
    open_seats = [each for each in range(game.players) if game.is_open(each)]
    if None not in game.seats or (seat is None and not open_seats):
        raise Refusal("table_full")
    if game.status == "abandoned":
        raise Refusal("game_not_running")
    if seat is not None and existing(game, seat) not in open_seats:
        raise Refusal("seat_taken")
    return open_seats[0] if seat is None else seat


def _kept(game: Game, seat: int | None) -> int:
    """With real cards a kept seat may be taken at any time, after the end too."""
    confirms = game.status == "finished" and seat in game.unconfirmed
    if seat is None or not (game.kept[existing(game, seat)] or confirms):
        raise Refusal("seat_taken", "seat_not_kept")
    if game.status == "abandoned":
        raise Refusal("game_not_running")
    return seat


def _count_change(game: Game, by: SeatOrHost) -> None:
    if game.seat_changes.count(by) >= MAX_SEAT_CHANGES:
        raise Refusal("too_many_seat_changes", limit=MAX_SEAT_CHANGES)
