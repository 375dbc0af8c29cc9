"""A game's opening: its terms, its seats, and the rounds that were played before it was entered."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial, reduce

from msgspec import Struct

from ..errors.refusals import Malformed, Refusal
from ..log.commands import Bid, RecordTricks
from ..log.events import Authority, Event
from ..rules.options import DEFAULT_RULES, Rules
from ..rules.shuffle import secret_bytes
from ..state.evolution import evolve, fold
from ..state.game import Game
from ..words import phrase
from .moves import decide
from .real_cards import check_bids_given
from .seats import take_seat
from .terms import create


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
    authority: Authority | None = None,
) -> list[Event]:
    """The log of a game for library use, with all seats taken, up to its first bid.

    `seed` is 32 secret bytes, or any string for a practice game.
    """
    secret = secret_bytes(seed)
    terms = create(
        "local",
        players,
        secret,
        rules,
        stake=stake,
        practice=isinstance(seed, str),
        format=format,
        authority=authority,
    )
    return [terms, *in_turn(fold([terms], secret), [partial(take_seat, by="creator")] * players)]


def new_game(
    players: int,
    seed: str | bytes,
    rules: Rules = DEFAULT_RULES,
    *,
    stake: str | None = None,
    format: int | None = None,
    authority: Authority | None = None,
) -> Game:
    """The game that `opening` describes, ready for `decide`."""
    return fold(
        opening(players, seed, rules, stake=stake, format=format, authority=authority), secret_bytes(seed)
    )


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
