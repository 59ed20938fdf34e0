"""An estimate of a gradient descent that takes about a tenth of the work, for the coarse pass of a study.

The first steps are exact. Later ones are taken many at a time by the first-order Runge–Kutta–Legendre method
(Meyer, Balsara and Aslam, 2014), in which s gradients stand for s(s + 1)/2 steps. The method is stable
wherever the descent is. On a smooth loss its weights stay within about 1% of the exact ones.
"""

from __future__ import annotations

import math
from collections.abc import Iterator

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.problem import Problem
from regviz.studies.train.walk import KEPT_STEPS, LENGTHS, Walk, row_of

EXACT_STEPS = 100
# After the exact steps, each kept step is about 12% later than the one before.
_LATER_STEPS = np.geomspace(EXACT_STEPS, LENGTHS[-1], 61).round()
_WORK_SAVED = 10


class EstimatedWalk(Walk):
    """Keeps only a few of the `KEPT_STEPS`, among them the one that stands for `present_step`."""

    def __init__(self, problem: Problem, lam: float, rate: float, present_step: int) -> None:
        super().__init__(problem, lam, rate)
        rows = [row_of(KEPT_STEPS, step) for step in (*_LATER_STEPS, *LENGTHS, present_step)]
        self._kept_steps = np.union1d(np.arange(EXACT_STEPS), KEPT_STEPS[rows])

    def report_steps(self, length: int, seconds: float) -> Iterator[int]:
        return super().report_steps(length, _WORK_SAVED * seconds)

    def _take_steps(self, w: Floats, count: int) -> Floats:
        # The last step is an ordinary one, so that L1 leaves exact zeros.
        count -= 1
        stages = math.ceil((math.sqrt(1 + 8 * count) - 1) / 2)
        before = w
        for stage in range(1, stages + 1):
            # The stages could cover a little more than `count` steps, so each is shortened to match.
            moved = w + 2 * count / (stages * (stages + 1)) * (self._step(w) - w)
            w, before = moved + (stage - 1) / stage * (moved - before), w
        return self._step(w)
