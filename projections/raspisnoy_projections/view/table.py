"""The table as one caller may see it."""

from collections.abc import Container, Sequence

from msgspec import Struct
from msgspec.structs import replace

from raspisnoy_domain.log.commands import Command
from raspisnoy_domain.log.events import (
    Authority,
    BotLevel,
    Cards,
    Join,
    MoveEvent,
    PauseCause,
    SeatOrHost,
    Time,
    Visibility,
    Voter,
)
from raspisnoy_domain.log.formats import FORMAT
from raspisnoy_domain.play.lost_seats import disputable
from raspisnoy_domain.play.moves import legal
from raspisnoy_domain.play.pauses import yet_to_agree
from raspisnoy_domain.play.rights import Right
from raspisnoy_domain.play.row_scores import bonus_lost, bonuses
from raspisnoy_domain.rules.cards import Card, Hand, Suit
from raspisnoy_domain.rules.halves import Points
from raspisnoy_domain.rules.options import RoundKind, Rules
from raspisnoy_domain.rules.tricks import Trick, WonTrick
from raspisnoy_domain.state.absence import MovesMade
from raspisnoy_domain.state.game import Ender, Game, GameStatus, Phase, Round
from raspisnoy_domain.words.phrasebook import Language

from ..scores.result import Payment, Result, payments, result_of
from ..scores.table import ScoreRow, last_row
from .actions import Action
from .motions import MotionView, motion_view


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
    """Whether the seat waits for a player, and is kept for nobody."""
    kept: bool = False
    """Whether it waits for a certain person: a member, or whoever held it in the previous game."""
    person: bool = False
    """Whether a person took it, whoever plays it now."""
    member: str | None = None
    """The club's member who took it, or for whom it is kept."""
    timed_out: bool = False
    """Whether its last move was made for it when time ran out."""
    provisional: bool = False
    """Whether it was got back without two witnesses, so that its old token can still object."""
    from_round: int | None = None
    """While a bot keeps it for its new token: the round in which that takes over."""
    moves: int = 0
    """Once the game is over, its moves."""
    moves_by_timer: int = 0
    """How many of those the timer made."""
    moves_by_bot: int = 0
    """How many a bot made in its person's place."""


class RoundView(Struct, frozen=True, gc=False):
    """The round in play."""

    number: int
    """From 1."""
    kind: RoundKind
    """Simple, or one of the special rounds."""
    cards: int
    """The hand size."""
    dealer: int
    """The dealer's seat."""
    turn_up: Card | None
    """The card that sets the trump; null if none is shown."""
    trump: Suit | None
    """Null if the round has none, and with real cards."""
    phase: Phase
    """Whether bids or cards are due."""
    tricks: tuple[WonTrick, ...] = ()
    """The round's finished tricks, in order."""
    multiplier: int = 1
    """What the schedule multiplies this round's points by."""
    passes: tuple[int, ...] = ()
    """By seat, the passes in a row before this round, which tell whether a seat was made to bid."""
    bonuses: tuple[int, ...] = ()
    """By seat, the bonus of the schedule's row that it can still earn; empty if the row has none."""


class PauseView(Struct, frozen=True, gc=False):
    """Why a game is paused."""

    cause: PauseCause | None
    """Null for a pause that was voted, which anybody may lift."""
    by: Voter | None
    """Who asked for that."""
    waiting_for: list[int]
    """After a restore: the seats that have yet to agree to go on."""


class View(Struct, frozen=True, gc=False, kw_only=True):
    """The table as the caller may see it."""

    id: str
    """The game's id."""
    status: GameStatus
    """A game waits until no seat is open."""
    practice: bool
    """A practice game claims no fair or secret deal."""
    seq: int
    """The newest event's number: follow the feed from here."""
    move: int
    """The number of moves made, those taken back and each undoing too."""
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
    commitment: str | None
    """seed(0), which fixes every round's seed; null with real cards or given deals."""
    seats: list[SeatView]
    """Clockwise from seat 0."""
    round: RoundView | None
    """Null unless the game is running."""
    trick: Trick
    """The cards on the table, in the order played."""
    last_trick: WonTrick | None
    """The newest finished trick. It outlives its round."""
    last_move: MoveEvent | None
    """The event of the newest move that stands."""
    last_round: ScoreRow | None
    """The newest row of the score table."""
    turn: int | None
    """Whose move it is; null unless the game is running, and while real cards are played."""
    deadline: Time | None
    """When the service will move for that seat."""
    you: int | None
    """The caller's seat."""
    legal: list[Command]
    """Every command that the caller may send now, ready to post."""
    result: Result | None
    """Null until the game is finished."""
    transfers: list[Payment] | None = None
    """Who pays whom; null without a settlement, and while rounds are disputed."""
    format: int = FORMAT
    """The format in which the game's log was begun."""
    created_at: Time = ""
    """When the game was created."""
    authority: Authority = "host"
    """Whether the host alone may change a score or end the game, or only the table."""
    join: Join = "invite"
    """Whether a seat takes the invitation, or is open to anybody."""
    cards: Cards = "dealt"
    """Whether the service deals, or only keeps the score of a game with real cards."""
    club: str | None = None
    """The id of the game's club."""
    label: str | None = None
    """The club's name for the evening or the season."""
    previous_game: str | None = None
    """The game of which this is the rematch."""
    next_game: str | None = None
    """This game's rematch."""
    paused: bool = False
    """While it is, nobody moves and no timer runs."""
    pause: PauseView | None = None
    """Why it is."""
    resumed_by: SeatOrHost | None = None
    """Who lifted the last pause, until the one who asked for it is back."""
    ended_by: Ender | None = None
    """Who ended the game before its last round."""
    disputed: tuple[int, ...] = ()
    """The rounds that a seat's own token has objected to. `result` then has two outcomes."""
    disputable: tuple[int, ...] = ()
    """The rounds that a provisional token played, to which the seat's old token can still object."""
    unconfirmed: tuple[int, ...] = ()
    """With real cards that a member keeps: the members' seats that have yet to confirm the result."""
    motion: MotionView | None = None
    """The open motion."""
    taken_back: int | None = None
    """If number `move` is an undoing, the first move that it undid."""
    hash: str = ""
    """The hash of event `seq`, which a signed act covers."""
    motions: int = 0
    """How many motions have been made. A signed motion covers its own number, which is one more."""
    late_at: Time | None = None
    """With `?actions=true`: when the seat on turn will have kept the table waiting long enough to be handed to a
    bot."""
    kept_for_you: int | None = None
    """The seat that waits for the caller, who takes it by `POST …/seats`."""
    coming_to_you: int | None = None
    """The seat that the caller's token will play from that seat's `from_round` on."""
    getting_ready: bool = False
    """Whether the `expert` on turn waits for its search to be compiled, as it does once on a fresh install."""
    legal_text: list[str] | None = None
    """With `?text=true`: a label for each item of `legal`."""
    turn_text: str | None = None
    """With `?text=true`, on the caller's turn: the hand, the table and the choices in words, for a chat or a voice."""
    rights: list[Right] | None = None
    """With `?actions=true`: the kinds of request that the caller may make in this game, when their moment comes."""
    actions: list[Action] | None = None
    """With `?actions=true`: all else that the caller may do now."""


def view(
    game: Game,
    you: int | None,
    names: Sequence[str | None] = (),
    *,
    now: str = "",
    deadline: str | None = None,
    language: Language = "en",
    shown: Container[int] | None = None,
    host: bool = False,
) -> View:
    """What seat `you` sees, or with None a watcher or the `host`.

    A replay gives `shown`, the seats whose hands lie open, and gets no legal moves.
    """
    terms, round_ = game.terms, game.round if game.status == "running" else None
    outcome, motion, undoing = result_of(game), game.motion, game.last_take_back
    return View(
        id=terms.game_id,
        status=game.status,
        practice=terms.practice,
        seq=game.seq,
        move=game.move,
        now=now,
        rules=terms.rules,
        stake=terms.stake,
        turn_seconds=terms.turn_seconds,
        visibility=terms.visibility,
        rounds=len(game.schedule),
        commitment=terms.commitment,
        seats=_seats(game, names or [None] * game.players, (you,) if shown is None else shown),
        round=_round(game, round_) if round_ else None,
        trick=game.round.trick if game.round else (),
        last_trick=game.last_trick,
        last_move=game.last_move,
        last_round=last_row(game, language),
        turn=game.turn,
        deadline=deadline,
        you=you,
        legal=legal(game, "host" if host else you) if shown is None else [],
        result=outcome,
        transfers=payments(outcome),
        format=terms.format,
        created_at=terms.at,
        authority=game.authority,
        join=terms.join or "invite",
        cards=terms.cards or "dealt",
        club=terms.club,
        label=terms.label,
        previous_game=terms.previous_game,
        next_game=game.next_game,
        paused=game.paused,
        pause=PauseView(game.pause.cause, game.pause.by, yet_to_agree(game)) if game.pause else None,
        resumed_by=game.resumed_by,
        ended_by=game.ended_by,
        disputed=game.disputed,
        disputable=disputable(game),
        unconfirmed=game.unconfirmed,
        motion=motion_view(game, motion, names, language) if motion else None,
        taken_back=undoing.undone if undoing and undoing.move == game.move else None,
        hash=game.hash,
        motions=len(game.motions),
        kept_for_you=you if you is not None and game.kept[you] else None,
    )


def _seats(game: Game, names: Sequence[str | None], shown: Container[int | None]) -> list[SeatView]:
    round_, seats = game.round, []
    for seat, player in enumerate(game.seats):
        hand, kept = round_.hands[seat] if round_ else (), game.kept[seat]
        holder = player or kept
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
                not holder,
                kept is not None,
                player is not None and player.by != "bot",
                holder.member if holder else None,
                game.timeouts[seat] > 0,
            )
        )
    return _with_absences(game, seats) if game.claims or game.arriving or game.over else seats


def _with_absences(game: Game, seats: list[SeatView]) -> list[SeatView]:
    arrivals = {} if game.over else {each.seat: each.round for each in game.arriving}
    counts = game.moves_made if game.over else [MovesMade()] * game.players
    return [
        replace(
            seen, provisional=game.is_provisional(seat), from_round=arrivals.get(seat),
            moves=made.moves, moves_by_timer=made.timer, moves_by_bot=made.bot,
        )
        for seat, (seen, made) in enumerate(zip(seats, counts, strict=True))
    ]  # fmt: skip


def _round(game: Game, round_: Round) -> RoundView:
    row = game.schedule[round_.number - 1]
    return RoundView(
        number=round_.number,
        kind=round_.kind,
        cards=round_.cards,
        dealer=round_.dealer,
        turn_up=round_.turn_up,
        trump=round_.trump,
        phase=round_.phase,
        tricks=round_.tricks,
        multiplier=row.multiplier,
        passes=round_.outset.passes if round_.outset else (),
        bonuses=_bonuses(game, row.bonus_from) if row.bonus_from else (),
    )


def _bonuses(game: Game, first: int) -> tuple[int, ...]:
    bonus = max(row.bonus for row in game.schedule if row.bonus_from == first)
    return bonuses(bonus, game.results[first - 1 :], game.players, bonus_lost(game, game.schedule[first - 1]))
