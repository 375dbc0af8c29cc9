"""Decisions about the table, not the cards: creating, seating, handing over, adjusting and abandoning."""

import re

import msgspec

from .deal import Seeds, practice_secret
from .events import (
    FORMAT,
    BotLevel,
    Event,
    GameAbandoned,
    GameCreated,
    ScoreAdjusted,
    SeatControlChanged,
    Seater,
    SeatTaken,
    Visibility,
)
from .evolution import fold
from .points import tidy
from .referee import seed_of, with_consequences
from .refusals import Malformed, Refusal, out_of_range
from .rules import DEFAULT_RULES, Rules
from .schedule import schedule
from .state import Game

SECRET_BYTES = 32
STAKE_PATTERN = r"^[0-9]{1,9}(\.[0-9]{1,6})?$"
ENTROPY_PATTERN = r"^[0-9a-f]{0,64}$"
PATTERNS_IN_WORDS = {
    "stake": ('a decimal string such as "0.10"', 'десятичное число в кавычках, например "0.10"'),
    "entropy": ("up to 64 lowercase hex digits", "до 64 строчных шестнадцатеричных цифр"),
}
MAX_TURN_SECONDS = 604_800
MAX_REASON = 500
MAX_ADJUSTMENT = 10_000
MAX_ADJUSTMENTS = 100
MAX_HANDOVERS = 200


def create(
    game_id: str,
    players: int,
    secret: bytes,
    rules: Rules = DEFAULT_RULES,
    *,
    stake: str | None = None,
    turn_seconds: int | None = None,
    visibility: Visibility = "private",
    practice: bool = False,
) -> GameCreated:
    """The first event of a log. `secret` is the last round's seed: 32 random bytes."""
    # A struct checks its fields' bounds only when it is decoded.
    rules = msgspec.convert(msgspec.to_builtins(rules), Rules).for_table(players)
    if len(secret) != SECRET_BYTES:
        raise ValueError(f"the secret is {SECRET_BYTES} bytes")
    if stake is not None and not re.fullmatch(STAKE_PATTERN, stake):
        raise _not_in_form("stake")
    if stake is not None and practice:
        raise Malformed(
            "a game with a `practice_seed` takes no `stake`",
            "в игре с `practice_seed` не бывает ставки, `stake`",
        )
    if turn_seconds is not None and not 1 <= turn_seconds <= MAX_TURN_SECONDS:
        raise out_of_range("turn_seconds", 1, MAX_TURN_SECONDS)
    commitment = Seeds(len(schedule(players, rules)), secret).of(0).hex()
    return GameCreated(game_id, FORMAT, players, rules, stake, turn_seconds, visibility, practice, commitment)


def take_seat(
    game: Game,
    seat: int | None = None,
    *,
    by: Seater = "invite",
    bot: BotLevel | None = None,
    entropy: str = "",
) -> list[Event]:
    """Take the given seat, or else the lowest open one. Taking the last one starts the game."""
    if not re.fullmatch(ENTROPY_PATTERN, entropy):
        raise _not_in_form("entropy")
    if (by == "bot") != (bot is not None):
        raise Malformed(
            "a seat has a `bot` level exactly when it is taken by a bot",
            "уровень `bot` указывают, когда место занимает бот, и только тогда",
        )
    if None not in game.seats:
        raise Refusal("table_full")
    if game.status == "abandoned":
        raise Refusal("game_not_running")
    seat = game.seats.index(None) if seat is None else _existing(game, seat)
    if game.seats[seat]:
        raise Malformed(f"`seat` {seat} is taken", f"место `seat` {seat} занято")
    return with_consequences(game, SeatTaken(seat, by, bot, entropy))


def hand_over(game: Game, seat: int, bot: BotLevel | None) -> list[Event]:
    """Let a bot play a seat or, with None, give the seat back. No events if that is so already."""
    player = game.seats[_existing(game, seat)]
    if game.bot_at(seat) == bot:
        return []
    if game.over:
        raise Refusal("game_not_running")
    if player is None:
        return take_seat(game, seat, by="bot", bot=bot)
    if bot and game.handovers >= MAX_HANDOVERS:
        raise Refusal("too_many_handovers", limit=MAX_HANDOVERS)
    return [SeatControlChanged(seat, bot)]


def adjust(game: Game, round: int, seat: int, points: float, reason: str) -> list[Event]:
    """Add points to a scored round, also after the game's end."""
    _existing(game, seat)
    if not 1 <= round <= len(game.schedule):
        raise out_of_range("round", 1, len(game.schedule))
    if not 0 < abs(points) <= MAX_ADJUSTMENT or points * 2 % 1:
        raise Malformed(
            f"`points` come in halves, from -{MAX_ADJUSTMENT} to {MAX_ADJUSTMENT} but not 0",
            f"`points` — число, кратное 0.5, от -{MAX_ADJUSTMENT} до {MAX_ADJUSTMENT}, но не 0",
        )
    if not reason.strip() or len(reason) > MAX_REASON:
        raise Malformed(
            f"`reason` has 1 to {MAX_REASON} characters", f"в `reason` — от 1 до {MAX_REASON} символов"
        )
    if any("\ud800" <= char <= "\udfff" for char in reason):
        raise Malformed(
            "`reason` has a lone surrogate, which UTF-8 cannot hold",
            "в `reason` есть символ, которого не бывает в UTF-8",
        )
    if round > game.rounds_scored:
        raise Refusal("round_not_scored")
    if len(game.adjustments) >= MAX_ADJUSTMENTS:
        raise Refusal("too_many_adjustments", limit=MAX_ADJUSTMENTS)
    return [ScoreAdjusted(round, seat, tidy(points), reason)]


def abandon(game: Game) -> list[Event]:
    """End the game, and disclose the seed of the round in play so that its deal can be checked."""
    if game.over:
        raise Refusal("game_not_running")
    return [GameAbandoned(seed_of(game, game.round.number).hex() if game.round else None)]


def opening(
    players: int, seed: str | bytes, rules: Rules = DEFAULT_RULES, *, stake: str | None = None
) -> list[Event]:
    """The log of a game for library use, with all seats taken, up to its first bid.

    `seed` is 32 secret bytes, or any string for a practice game.
    """
    secret = _secret(seed)
    log: list[Event] = [create("local", players, secret, rules, stake=stake, practice=isinstance(seed, str))]
    for _ in range(players):
        log += take_seat(fold(log, secret), by="creator")
    return log


def new_game(
    players: int, seed: str | bytes, rules: Rules = DEFAULT_RULES, *, stake: str | None = None
) -> Game:
    """The game that `opening` describes, ready for `decide`."""
    return fold(opening(players, seed, rules, stake=stake), _secret(seed))


def _secret(seed: str | bytes) -> bytes:
    return practice_secret(seed) if isinstance(seed, str) else seed


def _existing(game: Game, seat: int) -> int:
    if not 0 <= seat < game.players:
        raise out_of_range("seat", 0, game.players - 1)
    return seat


def _not_in_form(field: str) -> Malformed:
    english, russian = PATTERNS_IN_WORDS[field]
    return Malformed(f"`{field}` is {english}", f"`{field}` — {russian}")
