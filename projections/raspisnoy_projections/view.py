"""The table as one caller may see it."""

from collections.abc import Container, Sequence

from msgspec import Struct

from raspisnoy_domain.cards import Card, Hand, Suit
from raspisnoy_domain.commands import Command
from raspisnoy_domain.events import BotLevel, Move, Time, Visibility
from raspisnoy_domain.game import legal
from raspisnoy_domain.points import Points
from raspisnoy_domain.refusals import Language
from raspisnoy_domain.rules import Kind, Rules
from raspisnoy_domain.state import Game, Phase, Round, Status
from raspisnoy_domain.tricks import Trick, WonTrick

from .result import Result, result
from .scores import ScoreRow, last_row


class SeatView(Struct, frozen=True, gc=False):
    """One seat at the table."""

    name: str | None
    """Null for a bot, an open seat or an erased name."""
    bot: BotLevel | None
    """The level of the bot that plays this seat now."""
    bid: int | None
    """Null before a bid; 0 for a pass."""
    taken: int
    """Tricks taken in this round."""
    cards: int
    """How many cards the seat holds."""
    total: Points
    """The running total, adjustments included."""
    passes: int
    """Passes in a row."""
    hand: Hand | None
    """In the order dealt. Null where the caller may not see it; empty before a blind round's deal."""
    open: bool
    """Whether the seat waits for a player."""


class RoundView(Struct, frozen=True, gc=False):
    """The round in play."""

    number: int
    """From 1."""
    kind: Kind
    """Simple, or one of the special rounds."""
    cards: int
    """The hand size."""
    dealer: int
    """The dealer's seat."""
    turn_up: Card | None
    """The card that sets the trump; null in a no-trump round."""
    trump: Suit | None
    """Null in a no-trump round, and when the joker is turned up."""
    phase: Phase
    """Whether bids or cards are due."""


class View(Struct, frozen=True, gc=False, kw_only=True):
    """The table as the caller may see it."""

    id: str
    """The game's id."""
    status: Status
    """A game waits until no seat is open."""
    practice: bool
    """A practice game claims no fair or secret deal."""
    seq: int
    """The newest event's number: follow the feed from here."""
    move: int
    """The number of moves made."""
    now: Time
    """The service's time, to measure `deadline` against. In a replay, the move's time."""
    rules: Rules
    """Every house option."""
    stake: str | None
    """The price of a point."""
    turn_seconds: int | None
    """The time for one move."""
    visibility: Visibility
    """A public game is listed and needs no token to watch."""
    rounds: int
    """How many rounds the game has."""
    commitment: str
    """seed(0), which fixes every round's seed."""
    seats: list[SeatView]
    """Clockwise from seat 0."""
    round: RoundView | None
    """Null unless the game is running."""
    trick: Trick
    """The cards on the table, in the order played."""
    last_trick: WonTrick | None
    """The newest finished trick. It outlives its round."""
    last_move: Move | None
    """The newest move's event."""
    last_round: ScoreRow | None
    """The newest row of the score table."""
    turn: int | None
    """Whose move it is; null unless the game is running."""
    deadline: Time | None
    """When the service will move for that seat."""
    you: int | None
    """The caller's seat."""
    legal: list[Command]
    """Every command that the caller may send now, ready to post."""
    result: Result | None
    """Null until the game is finished."""


def view(
    game: Game,
    you: int | None,
    names: Sequence[str | None] = (),
    *,
    now: str = "",
    deadline: str | None = None,
    language: Language = "en",
    shown: Container[int] | None = None,
) -> View:
    """What seat `you` sees, or a watcher if None.

    A replay gives `shown`, the seats whose hands lie open, and gets no legal moves.
    """
    terms, round_ = game.terms, game.round if game.status == "running" else None
    return View(
        id=terms.game_id,
        status=game.status,
        practice=terms.practice,
        seq=game.seq,
        move=game.move,
        now=now,
        rules=game.rules,
        stake=terms.stake,
        turn_seconds=terms.turn_seconds,
        visibility=terms.visibility,
        rounds=len(game.schedule),
        commitment=terms.commitment,
        seats=_seats(game, names or [None] * game.players, (you,) if shown is None else shown),
        round=_round(round_) if round_ else None,
        trick=game.round.trick if game.round else (),
        last_trick=game.last_trick,
        last_move=game.last_move,
        last_round=last_row(game, language),
        turn=round_.turn if round_ else None,
        deadline=deadline,
        you=you,
        legal=legal(game, you) if shown is None else [],
        result=_result(game) if game.status == "finished" else None,
    )


def _seats(game: Game, names: Sequence[str | None], shown: Container[int | None]) -> list[SeatView]:
    round_, seats = game.round, []
    for seat, player in enumerate(game.seats):
        hand = round_.hands[seat] if round_ else ()
        seats.append(
            SeatView(
                names[seat],
                player.bot if player else None,
                round_.bids[seat] if round_ else None,
                round_.taken[seat] if round_ else 0,
                len(hand),
                game.totals[seat],
                game.passes[seat],
                hand if seat in shown else None,
                player is None,
            )
        )
    return seats


def _round(round_: Round) -> RoundView:
    return RoundView(
        round_.number, round_.kind, round_.cards, round_.dealer, round_.turn_up, round_.trump, round_.phase
    )


def _result(game: Game) -> Result:
    return result(game.totals, game.played_totals if game.adjustments else None, game.terms.stake, game.rules)
