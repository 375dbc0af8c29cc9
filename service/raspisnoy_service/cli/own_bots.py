"""A user's own bots in the arena, each named as `module:function`."""

import pkgutil
import sys
import traceback
from collections.abc import Callable, Iterable, Sequence
from contextlib import redirect_stdout
from pathlib import Path
from time import thread_time_ns
from typing import Any, get_args

import click
import msgspec

from raspisnoy_domain import Command
from raspisnoy_domain.log.events import BotLevel
from raspisnoy_domain.rules.tricks import WonTrick
from raspisnoy_projections.bots import choose
from raspisnoy_projections.view.table import View

from ..failures import Failure
from ..terminal import printable

_LEVELS = get_args(BotLevel)


class Entrants:
    """What a bot prints goes to standard error, so that the results can be piped."""

    def __init__(self, names: Iterable[str]) -> None:
        self._own = {name: _function(name) for name in names if name not in _LEVELS}
        self._spent_on_json = 0

    def clock(self) -> int:
        """Nanoseconds of CPU, less those that went on turning views into JSON."""
        return thread_time_ns() - self._spent_on_json

    def choose(self, name: Any, view: View, seen: Sequence[WonTrick]) -> Command:
        if name not in self._own:
            return choose(name, view, seen)
        began = thread_time_ns()
        shown, legal = (msgspec.json.decode(msgspec.json.encode(each)) for each in (view, view.legal))
        self._spent_on_json += thread_time_ns() - began
        try:
            with redirect_stdout(sys.stderr):
                chosen = self._own[name](shown)
        except Exception as error:
            traceback.print_exception(
                error.with_traceback(error.__traceback__ and error.__traceback__.tb_next)
            )
            raise Failure(
                printable(f"{name} raised {type(error).__name__} on move {view.move + 1}")
            ) from None
        if chosen not in legal:
            raise Failure(
                printable(f"{name} returned {chosen!r:.200}, which is not in its view's legal: {legal}")
            )
        place: int = legal.index(chosen)
        return view.legal[place]


def _function(name: str) -> Callable[[dict[str, Any]], object]:
    if ":" not in name:
        raise _unusable(name, f"it is not {', '.join(_LEVELS)} or MODULE:FUNCTION")
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, here)
    module, _, function = name.partition(":")
    try:
        with redirect_stdout(sys.stderr):
            found = pkgutil.resolve_name(
                f"{module.removesuffix('.py').replace('/', '.').lstrip('.')}:{function}"
            )
    except Exception as error:  # importing runs the user's code
        raise _unusable(name, f"{type(error).__name__}: {error}") from None
    if not callable(found):
        raise _unusable(name, "it is not a function")
    return found  # type: ignore[no-any-return]


def _unusable(name: str, why: str) -> click.BadParameter:
    return click.BadParameter(printable(f"{name}: {why}"), param_hint="BOT")
