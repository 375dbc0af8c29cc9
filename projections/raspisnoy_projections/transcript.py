"""A game as plain text: each event as a line or a few, and the table at any move.

Names and reasons come out as they went in. Whoever prints a line makes it safe for the terminal.
"""

from collections.abc import Sequence

import msgspec
from msgspec import Struct
from rich.cells import set_cell_size

from raspisnoy_domain import events as facts
from raspisnoy_domain.cards import DECK, JOKER, Hand, face, sign
from raspisnoy_domain.events import Event, Move
from raspisnoy_domain.points import Points
from raspisnoy_domain.refusals import Language, in_language
from raspisnoy_domain.rules import DEFAULT_RULES
from raspisnoy_domain.state import Game, Round
from raspisnoy_domain.tricks import Play

from .explanations import explain_trick, figure
from .result import result
from .scores import last_entries, score_row

_NAME_WIDTH = 14
_WORDS = {
    "simple": ("simple", "простой"),
    "no_trump": ("no-trump", "бескозырка"),
    "blind": ("blind", "тёмная"),
    "misere": ("misere", "мизер"),
    "golden": ("golden", "золотая"),
    "high": ("high", "старший"),
    "low": ("low", "младший"),
    "player": ("", ""),
    "bot": (" (bot)", " (бот)"),
    "timeout": (" (out of time)", " (время вышло)"),
}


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
                who = self._who(event.seat) + (f" ({event.bot})" if event.bot else "")
                return [self._say(f"Seated: {who}", f"За столом: {who}")]
            case facts.SeatControlChanged(bot=None):
                return [
                    self._say(
                        f"Back in play: {self._who(event.seat)}", f"Снова играет {self._who(event.seat)}"
                    )
                ]
            case facts.SeatControlChanged():
                who = self._who(event.seat)
                return [self._say(f"A bot takes over for {who}", f"Бот начинает играть за место {who}")]
            case facts.RoundStarted():
                assert game.round
                return ["", self._heading(game.round, len(game.schedule))]
            case facts.CardsDealt():
                hands = [(seat, hand) for seat, hand in enumerate(event.hands) if self.seat in (None, seat)]
                return [f"       {self._who(seat)}: {_faces(hand or ())}" for seat, hand in hands]
            case facts.BidPlaced() | facts.CardPlayed() | facts.JokerDeclared():
                return [f"{event.move:>5}. {self._who(event.seat)}: {self._act(event)}{self._word(event.by)}"]
            case facts.TrickWon():
                return [self._trick(event, game)]
            case facts.RoundScored():
                return self._scores(game)
            case facts.ScoreAdjusted():
                return [self._adjustment(event), *self._result(game)]
            case facts.GameFinished():
                return ["", *self._result(game)]
            case facts.GameAbandoned():
                return ["", self._say("The game was abandoned.", "Игра прервана.")]

    def table(self, game: Game) -> list[str]:
        """The seats with their bids, tricks, totals and hands, and the cards on the table."""
        round_ = game.round
        head = self._say("  Bid  Took    Total  Hand", "Заказ Взято    Всего  Карты")
        lines = [self._heading(round_, len(game.schedule))] if round_ else []
        lines += ["", " " * (_NAME_WIDTH + 5) + head]
        for seat, total in enumerate(game.totals):
            bid, taken = (round_.bids[seat], round_.taken[seat]) if round_ else (None, 0)
            hand = round_.hands[seat] if round_ else ()
            cards = _faces(hand) if self.seat in (None, seat) else " ".join("··" for _ in hand)
            who = set_cell_size(self._who(seat), _NAME_WIDTH + 2)
            numbers = f"{'' if bid is None else bid:>5}{taken:>6}{figure(total, self.language):>9}"
            lines.append(f"{'>' if seat == game.turn else ' '} {who} {numbers}  {cards}".rstrip())
        trick = ", ".join(f"{play.seat}: {self._play(play)}" for play in round_.trick) if round_ else ""
        return [*lines, "", self._say("On the table: ", "На столе: ") + (trick or "—")]

    def _terms(self, game: Game) -> list[str]:
        terms, rounds = game.terms, len(game.schedule)
        usual = msgspec.to_builtins(DEFAULT_RULES.for_table(game.players))
        house = ", ".join(
            f"{name} {msgspec.json.encode(value).decode()}"
            for name, value in msgspec.to_builtins(game.rules).items()
            if value != usual[name]
        )
        lines = [
            self._say(
                f"Game {terms.game_id}, {terms.at}: {game.players} players, {rounds} rounds",
                f"Игра {terms.game_id}, {terms.at}: игроков — {game.players}, конов — {rounds}",
            )
        ]
        if terms.practice:
            lines.append(self._say("A practice game.", "Учебная игра."))
        if house:
            lines.append(self._say("House rules: ", "Правила стола: ") + house)
        if terms.stake:
            lines.append(self._say("Stake: ", "Ставка: ") + terms.stake)
        return lines

    def _heading(self, round_: Round, rounds: int) -> str:
        trump = sign(round_.trump) if round_.trump else self._say("none", "нет")
        trump += f" ({face(round_.turn_up)})" if round_.turn_up else ""
        number, kind, dealer = round_.number, self._word(round_.kind), self._who(round_.dealer)
        return self._say(
            f"Round {number} of {rounds}, {kind}, hand of {round_.cards}, trump {trump}, dealer {dealer}",
            f"Кон {number} из {rounds}, {kind}, карт: {round_.cards}, козырь {trump}, сдаёт {dealer}",
        )

    def _act(self, move: Move) -> str:
        match move:
            case facts.BidPlaced(tricks=0):
                return self._say("pass", "пас")
            case facts.BidPlaced():
                return self._say("bid", "заказ") + f" {move.tricks}"
            case facts.CardPlayed():
                return face(move.card)
            case facts.JokerDeclared():
                return self._play(Play(move.seat, JOKER, move.call, move.suit))

    def _play(self, play: Play) -> str:
        call, suit = self._word(play.call) if play.call else "", sign(play.suit) if play.suit else ""
        return f"{face(play.card)} {call} {suit}".rstrip()

    def _trick(self, event: facts.TrickWon, game: Game) -> str:
        assert game.round and game.last_trick
        why = explain_trick(game.last_trick.plays, game.round.trump, game.rules, self.language)
        who = self._who(event.seat)
        return (
            "       "
            + self._say(f"Trick {event.trick} to {who}. ", f"Взятку {event.trick} берёт {who}. ")
            + why
        )

    def _scores(self, game: Game) -> list[str]:
        row = score_row(last_entries(game), game.totals, game.rules, self.language)
        total = self._say("Total", "Всего")
        return [
            f"       {self._who(line.seat)}: {line.explanation} {total} {figure(line.total, self.language)}."
            for line in row.lines
        ]

    def _adjustment(self, event: facts.ScoreAdjusted) -> str:
        points = ("+" if event.points > 0 else "") + figure(event.points, self.language)
        who = self._who(event.seat)
        return self._say(
            f"Adjustment to round {event.round}, {who}: {points}, “{event.reason}”",
            f"Поправка к кону {event.round}, {who}: {points}, «{event.reason}»",
        )

    def _result(self, game: Game) -> list[str]:
        if game.status != "finished":
            return []
        outcome = result(game.totals, None, game.terms.stake, game.rules)
        winners = ", ".join(self._who(seat) for seat in outcome.winners)
        lines = [
            self._say("Totals: ", "Итог: ") + self._by_seat(game.totals),
            self._say("First place: ", "Первое место: ") + winners,
        ]
        if outcome.settlement:
            lines.append(self._say("Settlement: ", "Расчёт: ") + self._by_seat(outcome.settlement))
        return lines

    def _by_seat(self, values: Sequence[Points | str]) -> str:
        texts = (value if isinstance(value, str) else figure(value, self.language) for value in values)
        return "; ".join(f"{self._who(seat)}: {text}" for seat, text in enumerate(texts))

    def _who(self, seat: int) -> str:
        """The seat's number comes first: names may repeat, and a line must not start with a formula."""
        name = self.names[seat] if seat < len(self.names) else None
        return f"{seat} {name or self._say('(no name)', '(без имени)')}"

    def _word(self, code: str) -> str:
        return self._say(*_WORDS[code])

    def _say(self, english: str, russian: str) -> str:
        return in_language(self.language, english, russian)


def _faces(hand: Hand) -> str:
    return " ".join(face(card) for card in sorted(hand, key=lambda card: (card == JOKER, DECK.index(card))))
