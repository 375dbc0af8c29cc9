"""The deals that fit all that a seat has seen, each as likely as the others' moves make it."""

from hashlib import sha256
from math import sqrt
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from raspisnoy_domain.errors.refusals import Malformed

from ..words import phrase
from .kernel import inference, policy
from .kernel.compiling import blank
from .kernel.deals import HOLDERS, Sight, every_deal
from .kernel.inference import STEPS_TO_THE_NEXT, WALKS, Evidence

Figures: TypeAlias = NDArray[np.float64]

NEGLIGIBLE = 0.001
"""In a list of every deal, one that is this much less likely than another is dropped."""

_GOLDEN_RATIO = 0.6180339887498949


class LikelyDeals:
    """Up to `most_listed` possible deals are listed, with weights. Of more, some are drawn as they are wanted.

    The same `lot` gives the same deals from the same position.
    """

    def __init__(self, sight: Sight, most_listed: int, lot: int) -> None:
        self._normal, self._evidence = policy.trained().normal, blank(Evidence)
        self._sight, self._lot = sight, lot
        room = np.zeros((most_listed, HOLDERS), np.int64)
        self.rows: NDArray[np.int64] = room[: every_deal(sight, room)]
        self.weights: Figures = np.empty(len(self.rows))
        self.listed = len(self.rows) > 0
        if self.listed:
            inference.weigh(self._normal, sight, self._evidence, self.rows, self.weights)
            self.weights[self.weights < NEGLIGIBLE * self.weights.max()] = 0

    @property
    def work_done(self) -> int:
        return int(self._evidence.appraisals)

    @property
    def work_for_another(self) -> int:
        return 0 if self.listed else int(self._sight.unknowns * STEPS_TO_THE_NEXT)

    def thin(self, wanted: int) -> None:
        """Leaves about so many that stand for all: a light one is dropped, or takes the weight of its neighbours."""
        step = self.weights.sum() / wanted
        light = self.weights < step
        picked = np.diff(np.floor(np.cumsum(self.weights * light) / step + 0.5), prepend=0)
        self.weights = np.where(light, picked * step, self.weights)

    def shuffle(self) -> None:
        """They are listed in order, and a search may stop part of the way. Those with no weight are left out."""
        kept = np.flatnonzero(self.weights)
        kept = kept[np.argsort(np.modf((kept + self._lot) * _GOLDEN_RATIO)[0], kind="stable")]
        self.rows, self.weights = self.rows[kept], self.weights[kept]

    def first(self, wanted: int) -> NDArray[np.int64]:
        """Fewer only where the list ends."""
        sight, drawn = self._sight, len(self.rows)
        if not self.listed and wanted > drawn:
            known = np.asarray(sight.start.hands).tobytes() + np.asarray(sight.moves).tobytes()
            lot = int.from_bytes(sha256(known + b"%d %d" % (self._lot, drawn)).digest()[:4])
            self.rows, self.weights = np.pad(self.rows, ((0, wanted - drawn), (0, 0))), np.ones(wanted)
            if not inference.sample(self._normal, sight, self._evidence, self.rows, drawn, lot):
                raise Malformed(phrase("bots.no_deal_fits"), "view")
        return self.rows[:wanted]

    def mean(self, figures: Figures) -> float:
        """Of a figure for each of the first deals."""
        weights = self.weights[: len(figures)]
        return float((figures * weights).sum() / weights.sum())

    def standard_error(self, figures: Figures) -> float:
        shares = self.weights[: len(figures)] / self.weights[: len(figures)].sum()
        errors = figures - self.mean(figures)
        # Where a few deals have most of the weight, their own deviations say too little.
        variance = max(((shares * errors) ** 2).sum(), (shares**2).sum() * (errors**2).mean())
        if self.listed:
            return sqrt(variance)
        # The deals of one walk are alike, so the walks may differ by more.
        by_walk = np.bincount(np.arange(len(figures)) % WALKS, shares * errors)
        return sqrt(max(variance, (by_walk**2).sum() * WALKS / (WALKS - 1)))
