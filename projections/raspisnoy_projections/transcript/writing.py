"""A log as a transcript."""

import json
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from raspisnoy_domain.log import events as facts
from raspisnoy_domain.log.events import Event, Numbered
from raspisnoy_domain.play.row_scores import bonus_lost, bonuses
from raspisnoy_domain.play.seeds import mix_of
from raspisnoy_domain.rules import shuffle
from raspisnoy_domain.rules.cards import Hand
from raspisnoy_domain.rules.halves import Points
from raspisnoy_domain.rules.options import ScheduleRow
from raspisnoy_domain.rules.schedule import schedule
from raspisnoy_domain.state.evolution import evolve, fold
from raspisnoy_domain.state.game import Game, Round
from raspisnoy_domain.state.rounds import in_play
from raspisnoy_domain.words.phrasebook import Language

from ..text.house_rules import unusual
from .cards import hand_text, play_text, trump_text
from .players import labels, quoted
from .vocabulary import word


class _Told(Struct):
    """A round, as far as it is to be written."""

    start: Game
    passes_before: tuple[int, ...]
    """As the round before it left them."""
    round: Round
    hands: Sequence[Hand | None] = ()
    points: Sequence[Points] = ()


def write_transcript(
    log: Sequence[Event],
    names: Sequence[str | None] = (),
    language: Language = "en",
    *,
    round: int | None = None,
    move: int | None = None,
    seat: int | None = None,
    secret: bool = False,
) -> str | None:
    """The open rounds of a game, or one of them, as they stood after `move`. With a `seat`, only its hands.

    A round is open once it is scored or the game is over; `secret` opens the round in play too. None if `round` is
    not open, and for a game with real cards.
    """
    game, then, rounds = _rounds(log, move)
    last = len(game.schedule) if secret or game.over else game.rounds_scored
    wanted = [
        told
        for number, told in enumerate(rounds[:last], 1)
        if told.hands and (number == round if round is not None else move is None or told.start.move <= move)
    ]
    if game.real_cards or (round is not None and not wanted):
        return None
    writer = _Writer(labels(names, game.bots, language), language, seat)
    lines = [writer.line("players", ", ".join(writer.labels))]
    if options := _options(game, [told.round for told in wanted]):
        lines.append(writer.line("rules", json.dumps(options)))
    for told in wanted:
        lines += ["", *writer.round(told, then, alone=told is wanted[0])]
    if game.over and move is None and wanted and not wanted[-1].points:
        end = "agreed" if game.status == "finished" else "abandoned"
        lines.append(writer.line("end", word(f"ends.{end}", language)))
    return "".join(f"{line}\n" for line in lines)


def _rounds(log: Sequence[Event], move: int | None) -> tuple[Game, Game, list[_Told]]:
    """The game at its end and after `move`, and each round that has begun. Its hands may come later than the move."""
    game = then = fold(log[:1])
    rounds: list[_Told] = []
    past = False
    for event in log[1:]:
        before, game = game, evolve(game, event)
        past |= move is not None and isinstance(event, Numbered) and event.move > move
        match event:
            case facts.RoundStarted():
                given = game.given(event.round)
                rounds.append(_Told(game, before.passes, in_play(game), given.hands if given else ()))
            case facts.CardsDealt():
                rounds[-1].hands = event.hands
            case facts.GameFinished(seed=str(seed)) | facts.GameAbandoned(seed=str(seed)):
                # A blind round may end before its deal.
                ended = in_play(game)
                dealing = game.players, ended.cards, ended.dealer
                rounds[-1].hands = shuffle.hands(bytes.fromhex(seed), mix_of(game), *dealing)
            case facts.RoundScored() if not past:
                rounds[-1].points = event.points
        if not past:
            then = game
            if game.round:
                rounds[-1].round = game.round
    return game, then, rounds


def _options(game: Game, rounds: Sequence[Round]) -> dict[str, Any]:
    """The house rules. A schedule is left out if the rounds' own lines say all that it says of them."""
    options = unusual(game.rules, game.players)
    plain = replace(game.rules, schedule=tuple(ScheduleRow(each.kind, each.cards) for each in rounds))
    if not rounds or schedule(game.players, plain) == tuple(
        game.schedule[each.number - 1] for each in rounds
    ):
        options.pop("schedule", None)
    return options


class _Writer(Struct, frozen=True):
    labels: list[str]
    language: Language
    seat: int | None

    def line(self, key: str, text: str) -> str:
        return f"{self._word(f'lines.{key}')}: {text}"

    def round(self, told: _Told, then: Game, *, alone: bool) -> Iterator[str]:
        """`alone` says that the rounds before it are not written."""
        round_, players = told.round, len(self.labels)
        yield self._heading(round_)
        yield from self._carried_in(told, alone)
        for seat, hand in enumerate(told.hands):
            if self.seat in (None, seat):
                yield f"{self.labels[seat]}: {hand_text(hand or ())}"
        in_turn = [(round_.dealer + place) % players for place in range(1, players + 1)]
        if bids := [(seat, bid) for seat in in_turn if (bid := round_.bids[seat]) is not None]:
            yield self._figures("bids", bids)
        for number, plays in enumerate(
            filter(None, [*(won.plays for won in round_.tricks), round_.trick]), 1
        ):
            cards = (play_text(play.card, play.call, play.suit, self.language) for play in plays)
            yield f"{number}. {' '.join(cards)}"
        if told.points:
            yield self._figures("points", enumerate(told.points))
        for made in then.adjustments:
            if made.round == round_.number:
                yield self.line(
                    "adjustment", f"{self.labels[made.seat]} {made.points:+}, {quoted(made.reason)}"
                )

    def _heading(self, round_: Round) -> str:
        return (
            f"{self._word('lines.round')} {round_.number}: {self._word(f'kinds.{round_.kind}')}, "
            f"{self._word('heading.dealer')} {self.labels[round_.dealer]}, "
            f"{self._word('heading.trump')} {trump_text(round_.turn_up, round_.trump, self.language)}"
        )

    def _carried_in(self, told: _Told, alone: bool) -> Iterator[str]:
        """What a reader could not know from the rounds that are written."""
        start, number = told.start, told.round.number
        if any(start.passes) if alone else start.passes != told.passes_before:
            yield self._figures("passes", enumerate(start.passes))
        row = start.schedule[number - 1]
        if row.bonus_from and (alone or row.bonus_from == number):
            left = bonuses(1, start.results[row.bonus_from - 1 :], start.players, bonus_lost(start, row))
            if lost := [label for label, may in zip(self.labels, left, strict=True) if not may]:
                yield self.line("bonus_lost", ", ".join(lost))

    def _figures(self, key: str, figures: Iterable[tuple[int, Points]]) -> str:
        return self.line(key, ", ".join(f"{self.labels[seat]} {figure}" for seat, figure in figures))

    def _word(self, key: str) -> str:
        return word(key, self.language)
