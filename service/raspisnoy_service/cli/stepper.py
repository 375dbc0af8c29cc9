"""The terminal replay: one frame on the screen, and keys that move through the game."""

import os
import re
import shutil
import signal
import sys
import termios
import textwrap
import tty
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from typing import TypeAlias

import click
from msgspec.structs import replace

from raspisnoy_domain.log.events import CardsDealt, Event, RoundStarted
from raspisnoy_domain.state.game import Game
from raspisnoy_domain.words.phrasebook import languages
from raspisnoy_projections.transcript.commentary import Teller

from ..terminal import printable
from ..words import phrase

Step: TypeAlias = tuple[Event, Game]
"""An event, and the game after it."""

_KEY = re.compile(r"\x1b(?:\[[0-9;]*|O)[@-~]|.", re.DOTALL)
_RED_CARD = re.compile("(?:10|[6-9JQKA])?[♥♦]")
_SAME_KEY = {
    **dict.fromkeys(("\x1b[C", "\x1bOC", " ", "l"), "n"),
    **dict.fromkeys(("\x1b[D", "\x1bOD", "h"), "p"),
    **dict.fromkeys(("\x1b[B", "\x1bOB", "\x1b[6~", "j"), "]"),
    **dict.fromkeys(("\x1b[A", "\x1bOA", "\x1b[5~", "k"), "["),
    **dict.fromkeys(("\x1b[H", "\x1bOH", "\x1b[1~"), "g"),
    **dict.fromkeys(("\x1b[F", "\x1bOF", "\x1b[4~"), "G"),
    **dict.fromkeys(("\n", "\r"), "m"),
    "\x04": "q",
}
_KEYBOARD = phrase("replay.keyboard")
_SAME_KEY |= {
    own: latin
    for language in languages()
    for own, latin in zip(_KEYBOARD.in_language(language), str(_KEYBOARD), strict=True)
}
_ENTER_SCREEN, _LEAVE_SCREEN = "\x1b[?1049h\x1b[?25l", "\x1b[?25h\x1b[?1049l"
_MAX_DIGITS = 5


class Stepper:
    """A place in a game, and the seat from which it is seen."""

    def __init__(self, steps: list[Step], teller: Teller, warning: str = "") -> None:
        self.steps = steps
        self.teller = teller
        self.move = 0
        self._warning = warning
        self.last = steps[-1][1]
        self._round_starts = [game.move for event, game in steps if isinstance(event, RoundStarted)]
        self._typed = ""
        self._complaint = ""

    def to_move(self, move: int) -> str:
        """This and the next two return a complaint, or nothing if they did it."""
        if move > (last := self.last.move):
            return self._say("last_move", last=last)
        self.move = move
        return ""

    def to_round(self, number: int) -> str:
        if not 1 <= number <= (rounds := len(self._round_starts)):
            return self._say("rounds", rounds=rounds)
        return self.to_move(self._round_starts[number - 1])

    def as_seat(self, seat: int | None) -> str:
        if seat is not None and seat > (last := self.last.players - 1):
            return self._say("seats", last=last)
        self.teller = replace(self.teller, seat=seat)
        return ""

    def frame(self) -> list[str]:
        """The table after the present move, and what that move brought."""
        steps = [step for step in self.steps if step[1].move == self.move]
        seat, last = self.teller.seat, self.last.move
        title = self._say(
            "title_open" if seat is None else "title_of_seat", move=self.move, last=last, seat=seat
        )
        if self.last.terms.practice:
            title += self._say("practice")
        news = [
            line.strip()
            for event, game in steps
            if not isinstance(event, RoundStarted | CardsDealt)
            for line in self.teller.tell(event, game)
        ]
        return [title, *self.teller.table(steps[-1][1]), "", *filter(None, news)]

    def commentary(self, number: int | None) -> list[str]:
        """Every event in words, or those of one round."""
        starts = [index for index, (event, _) in enumerate(self.steps) if isinstance(event, RoundStarted)]
        steps = self.steps[starts[number - 1] : [*starts, len(self.steps)][number]] if number else self.steps
        return [line for step in steps for line in self.teller.tell(*step)]

    def run(self) -> None:
        keyboard = sys.stdin.fileno()
        mode = termios.tcgetattr(keyboard)
        signal.signal(signal.SIGWINCH, lambda *_: self._draw())
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            tty.setcbreak(keyboard, termios.TCSANOW)
            _write(_ENTER_SCREEN)
            self._draw()
            for key in _keys(keyboard):
                if key == "q":
                    break
                self._press(key)
                self._draw()
        except KeyboardInterrupt:
            pass
        finally:
            signal.signal(signal.SIGWINCH, signal.SIG_DFL)
            _write(_LEAVE_SCREEN)
            termios.tcsetattr(keyboard, termios.TCSANOW, mode)

    def _press(self, key: str) -> None:
        typed, self._typed, self._complaint = self._typed, "", ""
        number = int(typed) if typed else None
        starts, last = self._round_starts, self.last.move
        match key, number:
            case _ if key.isascii() and key.isdigit():
                self._typed = (typed + key)[:_MAX_DIGITS]
            case "\x7f" | "\b", _:
                self._typed = typed[:-1]
            case "m", int(move):
                self._complaint = self.to_move(move)
            case "r", int(round_):
                self._complaint = self.to_round(round_)
            case "s", int(seat):
                self._complaint = self.as_seat(seat)
            case "s", None:
                seats = [None, *range(self.last.players), None]
                self.as_seat(seats[seats.index(self.teller.seat) + 1])
            case ("n", _) | ("m", None):
                self.move = min(self.move + (number or 1), last)
            case "p", _:
                self.move = max(self.move - (number or 1), 0)
            case "]", _:
                self.move = [*starts, last][bisect_right(starts, self.move)]
            case "[", _:
                self.move = [0, *starts][bisect_left(starts, self.move)]
            case "g", _:
                self.move = 0
            case "G", _:
                self.move = last

    def _draw(self) -> None:
        columns, rows = shutil.get_terminal_size()
        width = max(columns - 1, 1)
        lines = [
            part
            for line in ([self._warning] if self._warning else []) + self.frame()
            for part in textwrap.wrap(printable(line), width) or [""]
        ]
        prompt = f":{self._typed}" if self._typed else self._complaint or self._say("help")
        room = max(rows - 1, 1)
        if len(lines) > room:
            lines[room - 1 :] = ["…"]
        text = "\x1b[K\n".join([*lines, *[""] * (room - len(lines)), prompt[:width]])
        if not os.environ.get("NO_COLOR"):
            text = _RED_CARD.sub(lambda card: click.style(card[0], fg="red"), text)
        _write(f"\x1b[H{text}\x1b[K")

    def _say(self, words: str, **facts: object) -> str:
        return phrase(f"replay.{words}", **facts).in_language(self.teller.language)


def _keys(keyboard: int) -> Iterator[str]:
    while pressed := os.read(keyboard, 1024):
        for key in _KEY.findall(pressed.decode(errors="ignore")):
            yield _SAME_KEY.get(key, key)


def _write(text: str) -> None:
    # Unbuffered, since a resize may redraw in the middle of a write.
    data = text.encode(sys.stdout.encoding, "replace")
    while data:
        data = data[os.write(sys.stdout.fileno(), data) :]
