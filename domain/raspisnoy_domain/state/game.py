"""A game as it stands after some events. Every value is immutable."""

from typing import Literal, TypeAlias

from msgspec import Struct

from ..log.events import (
    Authority,
    BotLevel,
    Event,
    GameCreated,
    GivenDeal,
    MotionClosed,
    MotionMade,
    MoveEvent,
    MoveTakenBack,
    Numbered,
    ScoreAdjusted,
    Seater,
    SeatKept,
    SeatMove,
    SeatOrHost,
    VoteCast,
)
from ..log.formats import FORMAT
from ..log.proposals import MotionStatus
from ..rules.cards import Card, Hand, Suit
from ..rules.halves import Points, tidy
from ..rules.options import RoundKind, Rules, has_bids
from ..rules.schedule import ScheduledRound
from ..rules.shuffle import Seeds
from ..rules.tricks import Trick, WonTrick
from .absence import Arrival, Claim, Excuse, MovesMade, Standstill

GameStatus: TypeAlias = Literal["waiting", "running", "finished", "abandoned"]
"""A game waits for players, runs, and then is finished or abandoned."""
Ender: TypeAlias = Literal["table", "player", "host", "idle", "operator"]
"""Who ended a game early: the table by a vote, a player or the host alone, the service, or whoever runs it."""
OVER = ("finished", "abandoned")
Phase: TypeAlias = Literal["bidding", "playing"]
"""First everybody bids, then the cards are played."""


class Player(Struct, frozen=True, gc=False):
    by: Seater
    bot: BotLevel | None
    entropy: str
    member: str | None = None
    key: str | None = None
    pledge: str | None = None
    saw_result: bool = False
    """Whether they took the seat when the game was finished, as a member does to confirm a result."""


class Outset(Struct, frozen=True, gc=False):
    """What a round's moves change outside the round, as it was before the first of them."""

    passes: tuple[int, ...]
    timeouts: tuple[int, ...]
    last_move: MoveEvent | None
    last_trick: WonTrick | None


class Round(Struct, frozen=True, gc=False, kw_only=True):
    number: int
    kind: RoundKind
    cards: int
    dealer: int
    turn_up: Card | None
    trump: Suit | None
    phase: Phase
    turn: int
    dealt: bool
    hands: tuple[Hand, ...]
    bids: tuple[int | None, ...]
    taken: tuple[int, ...]
    trick: Trick
    tricks: tuple[WonTrick, ...]
    outset: Outset | None
    history: tuple[Event, ...]
    """The round's events that still stand. With `outset`, they let a move be undone; a scored round drops both."""

    @property
    def bids_made(self) -> list[int]:
        return [bid for bid in self.bids if bid is not None]


class RoundResult(Struct, frozen=True, gc=False):
    """What a score sheet keeps of a round."""

    number: int
    dealer: int
    trump: Suit | None
    bids: tuple[int | None, ...]
    taken: tuple[int, ...]
    points: tuple[Points, ...]
    bonus: tuple[int, ...] | None


class ScoredRound(Struct, frozen=True, gc=False):
    round: Round
    result: RoundResult

    @property
    def points(self) -> tuple[Points, ...]:
        return self.result.points


class Motion(Struct, frozen=True, gc=False):
    made: MotionMade
    move: int
    """The number of moves when it was made."""
    rounds_scored: int
    """And of scored rounds."""
    waiting_for: tuple[SeatOrHost, ...]
    """Who was asked and has not answered. `play.votes.awaited` says whose answer it still needs."""
    votes: tuple[VoteCast, ...] = ()
    closed: MotionClosed | None = None
    effects: int = 0
    """How many of the events that carry it out are in the log."""

    @property
    def status(self) -> MotionStatus:
        return self.closed.status if self.closed else "open"


class Game(Struct, frozen=True, gc=False, kw_only=True):
    terms: GameCreated
    rulebook: int = FORMAT
    """The format whose rules judge an act. Only the audit lowers it, to ask if an old event was right in its day."""
    rules: Rules
    players: int
    real_cards: bool
    schedule: tuple[ScheduledRound, ...]
    seeds: Seeds | None
    """Not in the log. Without them a game can be read, but no new round can be dealt."""
    seats: tuple[Player | None, ...]
    kept: tuple[SeatKept | None, ...]
    """By seat, for one that waits for a certain person."""
    status: GameStatus = "waiting"
    paused: bool = False
    pause: Standstill | None = None
    excuse: Excuse | None = None
    resumed_by: SeatOrHost | None = None
    """Who lifted a voted pause, for as long as that is news."""
    seq: int = 1
    hash: str = ""
    """The newest event's. Like `opening`, it is empty until the events are linked."""
    opening: str = ""
    """The hash of the last event before the first round, which covers the terms and every seating up to then."""
    cuts: tuple[str | None, ...]
    """By seat, the secret that it has disclosed. No take-back undoes that."""
    move: int = 0
    round: Round | None = None
    """The round in play, or the one in which the game was ended early."""
    passes: tuple[int, ...]
    timeouts: tuple[int, ...]
    """By seat, how many of its moves running were made for it when time ran out."""
    played_totals: tuple[Points, ...]
    """What the rules gave, without adjustments."""
    totals: tuple[Points, ...]
    results: tuple[RoundResult, ...] = ()
    """Every scored round, for bonuses and corrections."""
    adjustments: tuple[ScoreAdjusted, ...] = ()
    motions: tuple[Motion, ...] = ()
    handovers: tuple[int, ...]
    """By seat, the handovers that count towards the limit."""
    seat_changes: tuple[SeatOrHost, ...] = ()
    """Who opened or renamed a seat, once for each time."""
    unasked: tuple[int, ...] = ()
    """The persons' seats that a bot plays, though they did not ask for that."""
    arriving: tuple[Arrival, ...] = ()
    claims: tuple[Claim, ...] = ()
    disputed: tuple[int, ...] = ()
    """The rounds that a seat's own token did not play, and has objected to."""
    by_timer: tuple[int, ...]
    by_bot: tuple[int, ...]
    """These two count by seat the moves that were made for its person in the scored rounds."""
    last_move: MoveEvent | None = None
    """The newest move that stands."""
    last_take_back: MoveTakenBack | None = None
    last_trick: WonTrick | None = None
    last_round: ScoredRound | None = None
    ended_by: Ender | None = None
    end_seq: int = 0
    """The number of the event that ended the game."""
    next_game: str | None = None

    @property
    def turn(self) -> int | None:
        """With real cards it is nobody's turn while they are played."""
        round_ = self.round
        if round_ is None or self.status != "running" or (round_.phase == "playing" and self.real_cards):
            return None
        return round_.turn

    @property
    def over(self) -> bool:
        return self.status in OVER

    @property
    def rounds_scored(self) -> int:
        return self.last_round.round.number if self.last_round else 0

    @property
    def authority(self) -> Authority:
        """An older game had the host's where a member made it, and where it had a stake and could not choose."""
        terms = self.terms
        if self.rulebook > 2 and (terms.made_by == "member" or (terms.stake and not terms.authority)):
            return "table"
        return terms.authority or "host"

    @property
    def motion(self) -> Motion | None:
        """The open one."""
        return self.motions[-1] if self.motions and not self.motions[-1].closed else None

    @property
    def last_numbered(self) -> Numbered | None:
        """The event that has the number `move`."""
        undoing = self.last_take_back
        return undoing if undoing and undoing.move == self.move else self.last_move

    @property
    def persons(self) -> list[int]:
        """The seats that a person took, whoever plays them now."""
        return [seat for seat, player in enumerate(self.seats) if player and player.by != "bot"]

    @property
    def timed_out(self) -> set[int]:
        """The seats whose last move was made for them when time ran out."""
        return {seat for seat, run in enumerate(self.timeouts) if run}

    @property
    def bots(self) -> list[BotLevel | None]:
        """By seat, the level of the bot that plays it now."""
        return [player.bot if player else None for player in self.seats]

    @property
    def all_are_here(self) -> bool:
        """Whether play can begin. A game with real cards does not wait for those whose seats are kept."""
        return not any(map(self.is_open, range(self.players))) if self.real_cards else None not in self.seats

    @property
    def unconfirmed(self) -> tuple[int, ...]:
        """With real cards that a member kept: the members' seats whose word the result still lacks."""
        terms = self.terms
        if not (self.real_cards and terms.made_by == "member"):
            return ()

        def stands_by_it(player: Player | None) -> bool:
            """Before format 3, sitting down was enough."""
            return bool(player and (player.saw_result or player.member == terms.maker or terms.format < 3))

        return tuple(
            seat
            for seat, player in enumerate(self.seats)
            if self.member_at(seat) and not stands_by_it(player)
        )

    @property
    def undisputed_totals(self) -> tuple[Points, ...]:
        """`totals` without the disputed rounds and their adjustments."""
        if not self.disputed:
            return self.totals
        totals = list(self.totals)
        for result in self.results:
            if result.number in self.disputed:
                totals = [total - points for total, points in zip(totals, result.points, strict=True)]
        for adjustment in self.adjustments:
            if adjustment.round in self.disputed:
                totals[adjustment.seat] -= adjustment.points
        return tuple(map(tidy, totals))

    @property
    def moves_made(self) -> tuple[MovesMade, ...]:
        """By seat, up to now."""
        scored = self.schedule[: self.rounds_scored]
        before = sum(has_bids(row.kind) + (0 if self.real_cards else row.cards) for row in scored)
        own, timer, bot = (self.moves_in_round(by) for by in (None, "timeout", "bot"))
        return tuple(
            MovesMade(before + own[seat], self.by_timer[seat] + timer[seat], self.by_bot[seat] + bot[seat])
            for seat in range(self.players)
        )

    def moves_in_round(self, by: Literal["timeout", "bot"] | None) -> tuple[int, ...]:
        """By seat, its moves in the round in play: all, or those that the timer or a bot made for a person."""
        counts, persons = [0] * self.players, self.persons
        for move in self.round.history if self.round else ():
            if isinstance(move, SeatMove) and (by is None or (move.by == by and move.seat in persons)):
                counts[move.seat] += 1
        return tuple(counts)

    def is_provisional(self, seat: object) -> bool:
        """Whether its token may be somebody else's than the person's who sat down."""
        return any(claim.seat == seat for claim in self.claims)

    def given(self, number: int) -> GivenDeal | None:
        """That round's deal, if the game came with its deals."""
        return self.terms.deals[number - 1] if self.terms.deals else None

    def bot_at(self, seat: int) -> BotLevel | None:
        player = self.seats[seat]
        return player.bot if player else None

    def member_at(self, seat: int) -> str | None:
        """The member who took the seat, or for whom it is kept."""
        holder = self.seats[seat] or self.kept[seat]
        return holder.member if holder else None

    def is_open(self, seat: int) -> bool:
        return not (self.seats[seat] or self.kept[seat])
