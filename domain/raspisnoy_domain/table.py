"""A whole game's course: its opening, an early end, and the rematch."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial, reduce

from msgspec import Struct

from .commands import Bid, RecordTricks
from .deal import secret_bytes
from .dealer import disclosed_seed
from .decoding import checked
from .events import Abandoner, Event, GameAbandoned, RematchMade, SeatOrHost
from .evolution import evolve, fold
from .game import decide
from .real_cards import check_bids_given
from .referee import with_consequences
from .refusals import Malformed, Refusal
from .rules import DEFAULT_RULES, Rules
from .seats import keep_seat, take_seat
from .state import Game
from .terms import create
from .words import phrase

IDLE_DAYS = 30


class PlayedRound(Struct, frozen=True, forbid_unknown_fields=True):
    """A round that was played with real cards before the game was entered."""

    bids: tuple[int, ...] | None
    """By seat; null in a round without bids."""
    taken: tuple[int, ...]
    """The tricks that each seat took."""


def opening(
    players: int,
    seed: str | bytes,
    rules: Rules = DEFAULT_RULES,
    *,
    stake: str | None = None,
    format: int | None = None,
) -> list[Event]:
    """The log of a game for library use, with all seats taken, up to its first bid.

    `seed` is 32 secret bytes, or any string for a practice game.
    """
    secret = secret_bytes(seed)
    terms = create(
        "local", players, secret, rules, stake=stake, practice=isinstance(seed, str), format=format
    )
    return [terms, *in_turn(fold([terms], secret), [partial(take_seat, by="creator")] * players)]


def new_game(
    players: int,
    seed: str | bytes,
    rules: Rules = DEFAULT_RULES,
    *,
    stake: str | None = None,
    format: int | None = None,
) -> Game:
    """The game that `opening` describes, ready for `decide`."""
    return fold(opening(players, seed, rules, stake=stake, format=format), secret_bytes(seed))


def in_turn(game: Game, decisions: Iterable[Callable[[Game], list[Event]]]) -> list[Event]:
    """The events of several decisions, each taken on the game that the one before it leaves."""
    events: list[Event] = []
    for decision in decisions:
        new = decision(game)
        game = reduce(evolve, new, game)
        events += new
    return events


def record_rounds(game: Game, rounds: Sequence[PlayedRound]) -> list[Event]:
    """With real cards, the host enters whole rounds. They are judged like any others."""
    if not game.real_cards:
        raise Malformed(phrase("malformed.only_with_real_cards", field="rounds"), "rounds")
    if len(rounds) > (left := len(game.schedule) - game.rounds_scored):
        raise Malformed(phrase("malformed.more_rounds_than_left", left=left), "rounds")
    return in_turn(
        game, [partial(_record_round, index=index, played=played) for index, played in enumerate(rounds)]
    )


def abandon(game: Game, by: Abandoner = "host") -> list[Event]:
    """End the game, and disclose the seed of the round in play so that its deal can be checked.

    `by="idle"` says that nobody has moved for `IDLE_DAYS`, which only the caller's clock can tell.
    """
    by = checked(by, Abandoner, "by")
    if game.over:
        raise Refusal("game_not_running")
    if by == "host" and game.authority == "table" and game.status != "waiting":
        raise Refusal("forbidden", "table_decides")
    abandoned = GameAbandoned(disclosed_seed(game), by if game.format.has("game_abandoned", "by") else None)
    return with_consequences(game, abandoned)


def rematch(game: Game, next_game: str, by: SeatOrHost = "host") -> list[Event]:
    """Name the game's one successor. No events if it has one."""
    made = RematchMade(checked(next_game, str, "next_game"), checked(by, SeatOrHost, "by"))
    game.format.require(made)
    if by not in ("host", *game.persons):
        raise Refusal("forbidden", "not_your_seat")
    if not game.over:
        raise Refusal("game_not_over")
    return [] if game.next_game else [made]


def successor(game: Game, made: RematchMade, secret: bytes) -> list[Event]:
    """The opening of the rematch: the same terms and bots, and each person's seat kept for them."""
    old = game.terms
    # The admin's word makes a game with real cards count, so a player's rematch must not carry it on.
    made_by = "member" if old.made_by and game.real_cards and made.by != "host" else old.made_by
    terms = create(
        made.next_game, old.players, secret, game.rules, stake=old.stake, turn_seconds=old.turn_seconds,
        visibility=old.visibility, practice=old.practice, format=old.format, join=old.join or "invite",
        authority="table" if old.stake and made_by == "member" else old.authority,
        cards=old.cards or "dealt", first_dealer=old.first_dealer or 0,
        club=old.club, label=old.label, made_by=made_by, previous_game=old.game_id,
    )  # fmt: skip
    seatings = [
        partial(take_seat, seat=seat, by="bot", bot=player.bot or "normal")
        if player and player.by == "bot"
        else partial(keep_seat, seat=seat, member=game.member_at(seat))
        for seat, player in enumerate(game.seats)
        if not game.is_open(seat)
    ]
    return [terms, *in_turn(fold([terms], secret), seatings)]


def _record_round(game: Game, index: int, played: PlayedRound) -> list[Event]:
    def bid(game: Game) -> list[Event]:
        assert bids and game.turn is not None
        return decide(game, "host", Bid(game.move + 1, bids[game.turn]))

    def tricks(game: Game) -> list[Event]:
        return decide(game, "host", RecordTricks(game.move + 1, played.taken))

    try:
        bids = check_bids_given(played.bids, game.players, game.schedule[game.rounds_scored])
        return in_turn(game, [*[bid] * len(bids or ()), tricks])
    except Malformed as error:
        raise error.within(f"rounds[{index}]") from None
    except Refusal as refusal:
        raise Refusal(refusal.code, "in_round", round=game.rounds_scored + 1, cause=refusal.phrase) from None
