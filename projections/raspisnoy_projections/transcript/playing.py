"""A transcript played out as a practice game with given deals. The rules that run every game are its referee."""

from collections.abc import Callable, Sequence
from functools import partial, reduce
from typing import Any, TypeAlias

from msgspec import Struct

from raspisnoy_domain.errors.refusals import Malformed, Refusal
from raspisnoy_domain.log.commands import Bid, Command, DeclareJoker, PlayCard
from raspisnoy_domain.log.events import Event
from raspisnoy_domain.log.proposals import End
from raspisnoy_domain.play.adjustments import adjust
from raspisnoy_domain.play.ending import abandon
from raspisnoy_domain.play.motions import propose, vote
from raspisnoy_domain.play.moves import decide
from raspisnoy_domain.play.seats import take_seat
from raspisnoy_domain.play.terms import create
from raspisnoy_domain.play.votes import awaited
from raspisnoy_domain.rules.cards import JOKER
from raspisnoy_domain.rules.halves import Points
from raspisnoy_domain.rules.options import has_bids
from raspisnoy_domain.rules.shuffle import SECRET_BYTES
from raspisnoy_domain.state.evolution import evolve, fold
from raspisnoy_domain.state.game import Game
from raspisnoy_domain.words.phrasebook import Language

from ..scores.table import last_row
from ..words import phrase
from .cards import Laid, play_text
from .deals import needs_call, rules_and_deals
from .faults import UNREADABLE, TranscriptFault, at_line
from .reading import At, Written, WrittenRound, read

Decision: TypeAlias = Callable[[Game], list[Event]]

NO_SECRET = bytes(SECRET_BYTES)
"""Given deals are drawn from nothing."""
RULES_BROKEN = (
    "bid_out_of_range", "dealer_bid_forbidden", "too_many_passes", "not_your_turn", "wrong_phase",
    "card_not_in_hand", "must_follow_suit", "must_trump", "must_play_highest", "joker_needs_call",
    "joker_needs_suit", "joker_names_no_suit", "joker_call_not_allowed",
)  # fmt: skip
"""The codes of a `TranscriptFault` for a move against the rules."""
_PLAY_WORDS = {"must_follow_suit": "revoke", "must_trump": "revoke", "card_not_in_hand": "not_held"}


class Difference(Struct, frozen=True):
    """A figure in a transcript's `Points` that is not what the rules give."""

    round: int
    """The round's number in the new game, from 1, whatever the transcript calls it."""
    seat: int
    """Whose score."""
    written: Points
    """What the transcript says."""
    points: Points
    """What the rules give."""
    line: int
    """The transcript's line, from 1."""
    detail: str
    """The same in words, with the arithmetic."""


class Transcribed(Struct, frozen=True):
    """The game that a transcript describes."""

    log: list[Event]
    names: list[str]
    differences: list[Difference]


def read_transcript(
    text: str,
    language: Language = "en",
    *,
    game_id: str = "local",
    seatings: Sequence[Decision | None] | None = None,
    **terms: Any,
) -> Transcribed:
    """A practice game of the transcript's rounds, with its moves so far. Raises TranscriptFault.

    `seatings` take the seats, one each, in place of the transcript's players; None leaves one open. `terms` are more
    of those of `create`. These two may raise Malformed.
    """
    written = read(text)
    players = len(written.players.names)
    if seatings is not None and len(seatings) != players:
        raise Malformed(phrase("referee.seats", players=players), "seats")
    rules, deals = rules_and_deals(written)
    first = create(game_id, players, NO_SECRET, rules, practice=True, deals=deals, **terms)
    table = _Table(written, fold([first]), language)
    for seat in range(players):
        if seating := seatings[seat] if seatings else partial(take_seat, by="creator"):
            table.do(seating)
    for round_ in written.rounds:
        table.play_round(round_)
    if written.end and not table.game.over:
        table.end(written.end.value)
    return Transcribed(table.log, written.players.names, table.differences)


class _Table:
    def __init__(self, written: Written, game: Game, language: Language) -> None:
        self.game = game
        self.log: list[Event] = [game.terms]
        self.differences: list[Difference] = []
        self._written, self._labels, self._language = written, written.players.labels, language

    def do(self, decision: Callable[..., list[Event]], *arguments: object) -> None:
        events = decision(self.game, *arguments)
        self.game = reduce(evolve, events, self.game)
        self.log += events

    def play_round(self, round_: WrittenRound) -> None:
        scored = self.game.rounds_scored
        if round_.bids:
            self._bid(round_, round_.bids)
        for line, plays in round_.tricks:
            for laid in plays:
                self._play(line, laid)
        if self.game.rounds_scored > scored:
            self._score(round_)
        elif round_ is not self._written.rounds[-1]:
            line = round_.tricks[-1].line if round_.tricks else round_.line
            raise TranscriptFault(line, "unfinished", round=round_.number)
        elif early := round_.points or next(iter(round_.adjustments), None):
            raise TranscriptFault(early.line, "points_too_early")

    def end(self, how: str) -> None:
        """With no round scored, a game has no result to agree on."""
        if how == "abandoned" or not self.game.rounds_scored:
            self.do(abandon)
            return
        self.do(propose, "host", End())
        while motion := self.game.motion:
            self.do(vote, motion.made.motion, awaited(self.game, motion)[0], True)

    def _bid(self, round_: WrittenRound, written: At[dict[int, Points]]) -> None:
        """The bids have names, so they may be listed in any order."""
        line, bids = written.line, dict(written.value)
        if bids and not has_bids(round_.kind):
            raise TranscriptFault(line, "no_bids", "wrong_phase")
        while bids:
            seat = self._turn(line)
            name = self._labels[seat]
            if seat not in bids:
                early = self._labels[next(iter(bids))]
                raise TranscriptFault(line, "bid_out_of_turn", "not_your_turn", name=early, other=name)
            tricks = int(bids.pop(seat))
            try:
                self._move(seat, Bid(self.game.move + 1, tricks))
            except Refusal as no:
                raise TranscriptFault(
                    line, "bid", no.code, name=name, tricks=tricks, cause=no.phrase
                ) from None

    def _play(self, line: int, laid: Laid) -> None:
        seat, move = self._turn(line), self.game.move + 1
        name = self._labels[seat]
        try:
            self._move(
                seat, DeclareJoker(move, laid.call, laid.suit) if laid.call else PlayCard(move, laid.card)
            )
        except Refusal as no:
            if no.code == "joker_needs_call":
                raise needs_call(line, name) from None
            words = "bid_missing" if no.code == "wrong_phase" else _PLAY_WORDS.get(no.code, "play")
            card = JOKER if words == "not_held" and laid.call else play_text(*laid, self._language)
            raise TranscriptFault(line, words, no.code, name=name, card=card, cause=no.phrase) from None

    def _turn(self, line: int) -> int:
        if self.game.turn is None:
            raise TranscriptFault(line, "needs_seats")
        return self.game.turn

    def _move(self, seat: int, command: Command) -> None:
        self.do(decide, seat, command, "bot" if self.game.bot_at(seat) else "player")

    def _score(self, round_: WrittenRound) -> None:
        row = last_row(self.game, self._language)
        assert row
        line, claimed = round_.points or At(0, {})
        for each in row.lines:
            if (written := claimed.get(each.seat, each.points)) != each.points:
                facts = {"name": self._labels[each.seat], "points": each.points, "written": written}
                detail = at_line(line, "difference", **facts, why=each.explanation).in_language(
                    self._language
                )
                self.differences.append(Difference(row.number, each.seat, written, each.points, line, detail))
        for line, (seat, points, reason) in round_.adjustments:
            try:
                self.do(adjust, row.number, seat, points, reason)
            except (Malformed, Refusal) as no:
                raise TranscriptFault(line, "adjustment_refused", UNREADABLE, cause=no.phrase) from None
