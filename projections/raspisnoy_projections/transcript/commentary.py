"""A game in words, for the terminal's replay: each event as a line or a few, and the table at any move.

Names and reasons come out as they went in. Whoever prints a line makes it safe for the terminal.
"""

from collections.abc import Sequence

import msgspec
from msgspec import Struct
from rich.cells import set_cell_size

from raspisnoy_domain.log import events as facts
from raspisnoy_domain.log.events import Event, SeatMove
from raspisnoy_domain.rules.cards import JOKER, face, sign
from raspisnoy_domain.rules.halves import Points
from raspisnoy_domain.rules.tricks import Play
from raspisnoy_domain.state.game import Game, Round
from raspisnoy_domain.words.phrasebook import Language, figure

from ..scores.remarks import on_disputes
from ..scores.result import result_of
from ..scores.table import last_row
from ..text.explanations import call_name, explain_trick, kind_name
from ..text.house_rules import unusual
from ..text.narration import narrate
from ..words import phrase
from .cards import hand_text

_NAME_WIDTH = 14
_INDENT = " " * 7


class Teller(Struct, frozen=True):
    """Puts a game into words for one reader."""

    names: Sequence[str | None]
    seat: int | None = None
    """The only seat whose hand is shown; None for all."""
    language: Language = "en"

    def tell(self, event: Event, game: Game) -> list[str]:
        """`game` is the state after the event."""
        match event:
            case facts.GameCreated():
                return self._terms(game)
            case facts.SeatTaken():
                return [
                    self._say("seated", who=self._who(event.seat) + (f" ({event.bot})" if event.bot else ""))
                ]
            case facts.SeatControlChanged(by=None):
                return [self._say("bot_takes_over" if event.bot else "back", who=self._who(event.seat))]
            case facts.RoundStarted():
                assert game.round
                return ["", self._heading(game, game.round)]
            case facts.CardsDealt():
                hands = [(seat, hand) for seat, hand in enumerate(event.hands) if self.seat in (None, seat)]
                return [f"{_INDENT}{self._who(seat)}: {hand_text(hand or ())}" for seat, hand in hands]
            case facts.BidPlaced() | facts.CardPlayed() | facts.JokerDeclared():
                return [
                    f"{event.move:>5}. {self._who(event.seat)}: {self._act(event)}{self._say(f'by.{event.by}')}"
                ]
            case facts.TricksRecorded() | facts.MoveTakenBack():
                return [f"{event.move:>5}. {self._narrated(event, game)}"]
            case facts.TrickWon():
                return [self._trick(event, game)]
            case facts.RoundScored():
                return self._scores(game)
            case facts.ScoreAdjusted():
                facts_ = {"round": event.round, "points": event.points, "reason": event.reason}
                return [self._say("adjustment", who=self._who(event.seat), **facts_), *self._result(game)]
            case facts.RoundCorrected() | facts.SeatContested():
                return [self._narrated(event, game), *self._result(game)]
            case facts.GameFinished():
                return ["", *self._result(game)]
            case facts.GameAbandoned():
                return ["", self._say("abandoned")]
        return [self._narrated(event, game)]

    def table(self, game: Game) -> list[str]:
        """The seats with their bids, tricks, totals and hands, and the cards on the table."""
        round_ = game.round
        head = self._say("columns")
        lines = [self._heading(game, round_)] if round_ else []
        lines += ["", " " * (_NAME_WIDTH + 5) + head]
        for seat, total in enumerate(game.totals):
            bid, taken = (round_.bids[seat], round_.taken[seat]) if round_ else (None, 0)
            hand = round_.hands[seat] if round_ else ()
            cards = hand_text(hand) if self.seat in (None, seat) else " ".join("··" for _ in hand)
            who = set_cell_size(self._who(seat), _NAME_WIDTH + 2)
            numbers = f"{'' if bid is None else bid:>5}{taken:>6}{figure(total, self.language):>9}"
            lines.append(f"{'>' if seat == game.turn else ' '} {who} {numbers}  {cards}".rstrip())
        trick = ", ".join(f"{play.seat}: {self._play(play)}" for play in round_.trick) if round_ else ""
        return [*lines, "", self._say("on_the_table", trick=trick or "—")]

    def _terms(self, game: Game) -> list[str]:
        terms, rounds = game.terms, len(game.schedule)
        options = unusual(game.rules, game.players)
        if terms.deals:
            options.pop("schedule", None)  # it is no choice of the table's
        house = ", ".join(f"{name} {msgspec.json.encode(value).decode()}" for name, value in options.items())
        size = {"players": game.players, "rounds": rounds}
        lines = [self._say("given" if terms.deals else "terms", id=terms.game_id, at=terms.at, **size)]
        extras = {
            "practice": terms.practice,
            "real_cards": game.real_cards,
            "house_rules": house,
            "stake": terms.stake,
        }
        return lines + [self._say(name, value=value) for name, value in extras.items() if value]

    def _heading(self, game: Game, round_: Round) -> str:
        trump = sign(round_.trump) if round_.trump else self._say("no_trump")
        return self._say(
            "heading_real" if game.real_cards else "heading",
            round=round_.number,
            rounds=len(game.schedule),
            kind=kind_name(round_.kind),
            cards=round_.cards,
            trump=trump + (f" ({face(round_.turn_up)})" if round_.turn_up else ""),
            dealer=self._who(round_.dealer),
        )

    def _act(self, move: SeatMove) -> str:
        match move:
            case facts.BidPlaced():
                return self._say("bid" if move.tricks else "pass", tricks=move.tricks)
            case facts.CardPlayed():
                return face(move.card)
            case facts.JokerDeclared():
                return self._play(Play(move.seat, JOKER, move.call, move.suit))

    def _play(self, play: Play) -> str:
        call = call_name(play.call).in_language(self.language) if play.call else ""
        return f"{face(play.card)} {call} {sign(play.suit) if play.suit else ''}".rstrip()

    def _trick(self, event: facts.TrickWon, game: Game) -> str:
        assert game.round and game.last_trick
        why = explain_trick(game.last_trick.plays, game.round.trump, game.rules, self.language)
        return _INDENT + self._say("trick", trick=event.trick, who=self._who(event.seat), why=why)

    def _scores(self, game: Game) -> list[str]:
        row = last_row(game, self.language)
        assert row
        return [
            _INDENT + self._say("score", who=self._who(line.seat), why=line.explanation, total=line.total)
            for line in row.lines
        ]

    def _result(self, game: Game) -> list[str]:
        outcome = result_of(game)
        if outcome is None:
            return []
        lines = [self._say("totals", totals=self._by_seat(game.totals))]
        if outcome.with_disputed:
            said = on_disputes(game.disputed, (), outcome, [self._who(seat) for seat in range(game.players)])
            return [*lines, *(each.in_language(self.language) for each in said)]
        lines.append(self._say("winners", winners=[self._who(seat) for seat in outcome.winners]))
        if outcome.settlement:
            lines.append(self._say("settlement", gains=self._by_seat(outcome.settlement)))
        return lines

    def _narrated(self, event: Event, game: Game) -> str:
        return narrate(event, [self._who(seat) for seat in range(game.players)], self.language)

    def _by_seat(self, values: Sequence[Points | str]) -> str:
        texts = (value if isinstance(value, str) else figure(value, self.language) for value in values)
        return "; ".join(f"{self._who(seat)}: {text}" for seat, text in enumerate(texts))

    def _who(self, seat: int) -> str:
        """The seat's number comes first: names may repeat, and a line must not start with a formula."""
        name = self.names[seat] if seat < len(self.names) else None
        return f"{seat} {name or self._say('no_name')}"

    def _say(self, words: str, **facts: object) -> str:
        return phrase(f"transcript.{words}", **facts).in_language(self.language)
