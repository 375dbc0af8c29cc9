"""`raspisnoy review`: where a game in a file was lost, with no database and no network."""

from collections.abc import Sequence

import click
import msgspec

from raspisnoy_domain import Bid, fold
from raspisnoy_domain.words.phrasebook import Language
from raspisnoy_projections.bots import kernel_cache
from raspisnoy_projections.review import Review, review
from raspisnoy_projections.review.report import JudgedMove
from raspisnoy_projections.text.names import seat_names
from raspisnoy_projections.text.narration import label

from ..words import phrase
from .exports import NoVerdict, language_option, say
from .opening import read_game

COSTLIEST = 3


@click.command()
@click.argument("file")
@click.option("--seat", type=click.IntRange(min=0), metavar="S", help="Tell only of this seat's moves.")
@click.option("--round", "number", type=click.IntRange(min=1), metavar="R", help="Review one round.")
@click.option("--json", "as_json", is_flag=True, help="Print each round's whole review as a line of JSON.")
@language_option
def command(file: str, seat: int | None, number: int | None, as_json: bool, language: Language) -> None:
    """Find the inaccuracies, mistakes and blunders in an export or a transcript.

    FILE may be - for standard input. An export that is not sound is reviewed as far as it follows the rules.
    The exit status is then 1, as it is for a transcript with wrong points.
    """
    opened, warnings = read_game(file, language)
    for warning in warnings:
        say(warning, err=True)
    if not (log := opened.log):
        raise SystemExit(1)
    game = fold(log)
    if game.real_cards or (number or 1) > game.rounds_scored:
        raise NoVerdict(
            _words("real_cards" if game.real_cards else "not_scored", language, round=number or 1)
        )
    if seat is not None and seat >= game.players:
        raise NoVerdict(_words("no_such_seat", language, last=game.players - 1))
    if not kernel_cache.is_filled():
        say(_words("getting_ready", language), err=True)

    report = _Report(seat_names(opened.names, game.bots, language), seat, language)
    for each in [number] if number else range(1, game.rounds_scored + 1):
        judged = review(log, each, language)
        assert judged
        for line in [msgspec.json.encode(judged).decode()] if as_json else report.round(judged):
            say(line)
    for line in () if as_json else report.summary():
        say(line)
    raise SystemExit(1 if warnings else 0)


class _Report:
    def __init__(self, names: Sequence[str], seat: int | None, language: Language) -> None:
        self._names, self._language = names, language
        self._seats = range(len(names)) if seat is None else [seat]
        self._flagged: list[JudgedMove] = []

    def round(self, judged: Review) -> list[str]:
        flagged = [move for move in judged.moves if move.verdict != "good" and move.seat in self._seats]
        self._flagged += flagged
        heading = _words("round" if flagged else "clean_round", self._language, round=judged.round)
        return [heading, *(f"  {self._move(move)} {move.explanation}" for move in flagged)]

    def summary(self) -> list[str]:
        lines = []
        for seat in self._seats:
            own = sorted((move for move in self._flagged if move.seat == seat), key=lambda move: -move.lost)
            bidding = sum(move.lost for move in own if isinstance(move.played, Bid))
            play = sum(move.lost for move in own) - bidding
            lost = _words("lost", self._language, name=self._names[seat], bidding=bidding, play=abs(play))
            lines += ["", lost, *(f"  {self._move(move)}" for move in own[:COSTLIEST])]
        return lines

    def _move(self, move: JudgedMove) -> str:
        language = self._language
        return _words(
            "move", language, move=move.move, name=self._names[move.seat], lost=-move.lost,
            verdict=phrase(f"review.verdicts.{move.verdict}"),
            played=label(move.played, language), best=label(move.best, language),
        )  # fmt: skip


def _words(key: str, language: Language, **facts: object) -> str:
    return phrase(f"review.{key}", **facts).in_language(language)
