"""Quicker ways to evaluate a `LossSlice` for the two most common losses. They give the same surface."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.fit import Fit
from regviz.scene.points import Points
from regviz.studies.geometry.loss_slice import LossSlice
from regviz.studies.geometry.weight_plane import WeightPlane

# NumPy is many times slower on subnormal and infinite numbers, so exponents are clipped to this size.
_MAX_EXPONENT = 300.0


class LogisticSlice(LossSlice):
    """Takes the logistic loss and both its derivatives from one exponential for each score."""

    def __init__(self, fit: Fit, points: Points, plane: WeightPlane) -> None:
        super().__init__(fit, points, plane)
        # The product of (s, t, b, 1) with this is −y·f: the log-odds of each point's wrong label.
        self._signed_design = -self._targets * np.vstack([self._design, self._offset])

    def _expansion(self, parameters: Floats) -> Floats:
        extended = np.ones((len(parameters), 4))
        extended[:, :3] = parameters
        log_odds = extended @ self._signed_design
        # Beyond the clip the loss rises as the log-odds do, and the probabilities are 0 and 1.
        excess: Floats | float = 0.0
        if self._largest_scores(parameters).max(initial=0) > _MAX_EXPONENT:
            excess = (log_odds - _MAX_EXPONENT).clip(0, np.inf) @ self._averager
            log_odds.clip(-_MAX_EXPONENT, _MAX_EXPONENT, out=log_odds)
        odds = np.exp(log_odds, out=log_odds)
        work = np.log1p(odds)
        sums = np.empty((7, len(parameters)))
        sums[0] = work @ self._averager + excess
        total = np.add(odds, 1, out=work)
        p_wrong = np.divide(odds, total, out=odds)
        second = np.divide(p_wrong, total, out=total)
        # BLAS is faster at three products with vectors than at one with a matrix of three columns.
        for axis in range(3):
            np.dot(p_wrong, self._signed_design[axis], sums[1 + axis])
            np.dot(second, self._design[axis], sums[4 + axis])
        sums[1:] /= len(self._targets)
        return sums.T


class SquaredSlice(LossSlice):
    """Replaces the points by four residuals that have the same sum of squares at every (s, t, b)."""

    def __init__(self, fit: Fit, points: Points, plane: WeightPlane) -> None:
        super().__init__(fit, points, plane)
        # Unlike the Gram matrix, the factor R keeps the digits of a loss that is nearly 0.
        residuals = np.vstack([self._design, self._offset - self._targets]).T
        factor = np.linalg.qr(residuals, mode="r") / np.sqrt(len(residuals))
        self._slopes, self._constants = factor[:, :3], factor[:, 3]

    def _in_blocks(self, function: Callable[[Floats], Floats], rows: Floats) -> Floats:
        return function(rows)

    def _expansion(self, parameters: Floats) -> Floats:
        residuals = parameters @ self._slopes.T + self._constants
        expansion = np.empty((len(parameters), 7))
        expansion[:, 0] = np.square(residuals).sum(axis=1)
        expansion[:, 1:4] = 2 * residuals @ self._slopes
        expansion[:, 4:] = 2 * self._slopes[:, 2] @ self._slopes
        return expansion
