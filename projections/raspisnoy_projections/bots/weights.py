"""What each feature of a position is worth. Training finds the figures, and weights.json keeps them."""

import json
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files
from itertools import repeat
from typing import Any, Literal, TypeAlias

from .position import Feature, Holding, features_of

Goal: TypeAlias = Literal["exact", "duck", "grab"]
Subject: TypeAlias = Goal | Literal["trick"]

_ZEROS = repeat(0j)


class Worths:
    """The weights for one subject. A weight is a pair, held as a complex number so that it adds in one step.

    For `exact` they add up to the later tricks that the seat cannot avoid (real) and that it can get
    (imaginary). The rest use the real part alone: for `duck` and `grab` the later tricks that the seat
    will take, and for `trick` the log-odds of taking the trick on the table.
    """

    def __init__(self, weights: dict[Feature, complex]) -> None:
        self.weights = weights
        self.of_holding = lru_cache(maxsize=16_384)(self._of_holding)

    def of(self, features: Iterable[Feature]) -> complex:
        return sum(map(self.weights.get, features, _ZEROS))

    def _of_holding(self, holding: Holding) -> complex:
        return self.of(features_of(holding))


Weights: TypeAlias = dict[Subject, Worths]


def loads(text: str) -> Weights:
    tables: dict[Subject, list[list[Any]]] = json.loads(text)
    return {
        subject: Worths({tuple(feature): complex(real, imag) / 100 for *feature, real, imag in rows})
        for subject, rows in tables.items()
    }


@cache
def fitted() -> Weights:
    return loads(files(__package__).joinpath("weights.json").read_text())
