"""The slice of the hinge loss, which has kinks where the others have curvature."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.fit import Fit
from regviz.core.losses import LOSSES
from regviz.scene.points import Points
from regviz.studies.geometry.loss_slice import LossSlice, Lowest
from regviz.studies.geometry.weight_plane import WeightPlane


class RoundedHinge:
    """The hinge with its kink rounded off over a width of 1 / `sharpness`."""

    def __init__(self, sharpness: float) -> None:
        self._sharpness = sharpness

    def value(self, y: Floats, f: Floats) -> Floats:
        return LOSSES["logistic"].value(y, self._sharpness * (f - y)) / self._sharpness

    def derivatives(self, y: Floats, f: Floats) -> tuple[Floats, Floats]:
        first, second = LOSSES["logistic"].derivatives(y, self._sharpness * (f - y))
        return first, self._sharpness * second


class HingeSlice(LossSlice):
    """The loss is piecewise linear here, so the best intercept is found by ranking instead of by Newton."""

    def _evaluate_block(self, parameters: Floats) -> Floats:
        labels = self._labels
        # The intercept that puts each point exactly on its margin.
        kinks = labels - self._offset - parameters[:, :2] @ self._design[:2]
        found = np.zeros((len(kinks), 4))
        if self._refits:
            # As b passes each kink, the slope in b rises by one. It starts at minus the number of red points.
            reds = np.count_nonzero(labels > 0)
            order, passed = np.argpartition(kinks, reds - 1, axis=1), np.zeros(kinks.shape, dtype=bool)
            np.put_along_axis(passed, order[:, :reds], True, axis=1)
            found[:, 3] = kinks[np.arange(len(kinks)), order[:, reds - 1]]
        else:
            passed = kinks <= 0
        pulls = (labels > 0) - passed.astype(float)
        found[:, 0] = (pulls * (kinks - found[:, 3:])) @ self._mean
        found[:, 1:3] = -pulls @ self._means[:, :2]
        return found

    def lowest(self, earlier: Lowest | None = None) -> Lowest:
        """Ever sharper rounded hinges lead to it. Where many places tie, it is one of them."""
        position, intercept = self.optimum, self.intercept
        best = Lowest(position, float(self.evaluate(position[None])[0][0]), intercept, np.zeros((2, 2)))
        curvature = None
        for sharpness in (6.0, 40.0, 300.0, 3000.0):
            rounded = self._newton(RoundedHinge(sharpness), np.append(position, intercept), 0.3 / sharpness)
            position, intercept = rounded.position, rounded.intercept
            curvature = rounded.curvature if curvature is None else curvature
            value = float(self.evaluate(position[None])[0][0])
            if value <= 1e-12 < best.value:
                position = self._first_place_of_no_loss(position)
            best = Lowest(position, value, intercept, curvature) if value < best.value else best
            if value <= 1e-12:
                break
        return replace(best, curvature=curvature if curvature is not None else best.curvature)

    def _first_place_of_no_loss(self, beyond: Floats) -> Floats:
        steps = self.optimum + np.geomspace(1e-4, 1, 48)[:, None] * (beyond - self.optimum)
        return np.asarray(steps[np.argmax(self.evaluate(steps)[0] <= 1e-12)])


def slice_of(fit: Fit, points: Points, plane: WeightPlane) -> LossSlice:
    return (HingeSlice if fit.loss_name == "hinge" else LossSlice)(fit, points, plane)
