"""The weights of `normal`, as arrays: one for each family of features, with an axis for each of its counts."""

from typing import Annotated, Any

import numpy as np

from ..weights import Worths as Fitted
from .compiling import array
from .features import FREE, SIDE, TRUMPS

NO_CALL, CALLED_HIGH, CALLED_LOW, RUFF = 0, 3, 4, 5
_NUMBERS: dict[Any, int] = {
    "trump": TRUMPS, "side": SIDE, "free": FREE, None: NO_CALL, "high": CALLED_HIGH, "low": CALLED_LOW, "ruff": RUFF,
}  # fmt: skip


def _family(*values: int) -> np.dtype[Any]:
    return array("c16", *values)


class Worths:
    """`bots.position` says what the counts are. One that is below zero is found from the end of its axis."""

    suit: Annotated[Any, _family(3, 5, 5, 3, 2)]
    card: Annotated[Any, _family(3, 9, 3)]
    card_at_table: Annotated[Any, _family(3, 5, 7, 5)]
    guarded: Annotated[Any, _family(3, 5, 5, 3, 2)]
    last: Annotated[Any, _family(3, 5, 3, 3, 2, 5)]
    joker: Annotated[Any, _family(2)]

    place: Annotated[Any, _family(7, 6, 5)]
    earlier_bids: Annotated[Any, _family(6, 7, 5)]
    sum: Annotated[Any, _family(7, 7, 3)]
    bid: Annotated[Any, _family(13, 13, 2)]

    need: Annotated[Any, _family(13, 13, 2, 2)]
    table: Annotated[Any, _family(7, 5, 3, 2)]
    rivals: Annotated[Any, _family(7, 6, 5, 2)]
    led: Annotated[Any, _family(3, 5, 5, 3, 2, 2)]

    odds: Annotated[Any, _family(25)]
    late: Annotated[Any, _family(9, 5, 2, 5)]
    behind: Annotated[Any, _family(6, 5, 5, 3)]
    joker_out: Annotated[Any, _family(2, 7, 3, 5, 2)]


def fill(worths: Any, fitted: Fitted) -> None:
    families = {name.replace("_", " "): np.asarray(worths[name]) for name in worths.dtype.names}
    for (name, *counts), weight in fitted.weights.items():
        families[name][tuple(int(_NUMBERS.get(each, each or 0)) for each in counts)] = weight
