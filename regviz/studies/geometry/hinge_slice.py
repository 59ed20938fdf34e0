"""The hinge loss in a plane of weights. It has kinks where the other losses have curvature."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.fit import Fit
from regviz.core.losses import LOSSES
from regviz.scene.points import Points
from regviz.studies.geometry.fast_slices import LogisticSlice, SquaredSlice
from regviz.studies.geometry.loss_slice import LossSlice, Lowest
from regviz.studies.geometry.weight_plane import WeightPlane

# A mean hinge loss below this is 0 to within the solver's tolerance.
_NO_LOSS = 1e-9
# Newton's method minimises rounded hinges of these sharpnesses in turn.
_SHARPNESSES = (6.0, 40.0, 300.0, 3000.0)


class RoundedHinge:
    """The hinge loss with its kink rounded off over a width of 1 / `sharpness`: a softplus."""

    def __init__(self, sharpness: float) -> None:
        self._sharpness = sharpness

    def value(self, y: Floats, f: Floats) -> Floats:
        return LOSSES["logistic"].value(y, self._sharpness * (f - y)) / self._sharpness

    def derivatives(self, y: Floats, f: Floats) -> tuple[Floats, Floats]:
        first, second = LOSSES["logistic"].derivatives(y, self._sharpness * (f - y))
        return first, self._sharpness * second


class HingeSlice(LossSlice):
    """The loss is piecewise linear, so the best intercept is found by ranking instead of by Newton steps."""

    def evaluate(self, positions: Floats, intercepts: Floats | None = None) -> tuple[Floats, Floats, Floats]:
        results = self._in_blocks(self._evaluate_block, positions)
        return results[:, 0], results[:, 1:3], results[:, 3]

    def _evaluate_block(self, positions: Floats) -> Floats:
        """Map (M, 2) positions to rows (loss, ∂loss/∂s, ∂loss/∂t, best b)."""
        is_red = self._targets > 0
        # For each position and point, the intercept that puts the point exactly on its margin.
        kinks = self._targets - self._offset - positions @ self._design[:2]
        results = np.zeros((len(kinks), 4))
        if self._refits_intercept:
            # The slope in b starts at minus the number of red points, and rises by one at each kink.
            red_count = np.count_nonzero(is_red)
            order = np.argpartition(kinks, red_count - 1, axis=1)
            is_passed = np.zeros(kinks.shape, dtype=bool)
            np.put_along_axis(is_passed, order[:, :red_count], True, axis=1)
            results[:, 3] = kinks[np.arange(len(kinks)), order[:, red_count - 1]]
        else:
            is_passed = kinks <= 0
        # This is the point's class where it has a loss, and otherwise 0.
        signs = is_red - is_passed.astype(float)
        results[:, 0] = (signs * (kinks - results[:, 3:])) @ self._averager
        results[:, 1:3] = -signs @ self._design_averager[:, :2]
        return results

    def lowest(self, earlier: Lowest | None = None) -> Lowest:
        """Return a point of least loss, by way of ever sharper rounded hinges. Many points may tie."""
        position, intercept = self.optimum, self.intercept
        best = Lowest(position, self._loss_at(position), intercept, np.zeros((2, 2)))
        if best.value <= _NO_LOSS and self._loss_at(1.4 * position) <= _NO_LOSS:
            # The optimum is on the border of an area of no loss, which is traced from a point inside.
            return replace(best, position=1.4 * position, value=0.0, intercept=1.4 * intercept)
        for sharpness in _SHARPNESSES:
            rounded = self._newton(RoundedHinge(sharpness), np.append(position, intercept), 0.3 / sharpness)
            position, intercept = rounded.position, rounded.intercept
            if sharpness == _SHARPNESSES[0]:
                # The roundest hinge gives the best guess of the contours' shape.
                best = replace(best, curvature=rounded.curvature)
            value = self._loss_at(position)
            if value <= _NO_LOSS < best.value:
                position = self._first_position_of_no_loss(position)
            if value < best.value:
                best = Lowest(position, value, intercept, best.curvature)
            if value <= _NO_LOSS:
                break
        return best

    def _loss_at(self, position: Floats) -> float:
        return float(self.evaluate(position[None])[0][0])

    def _first_position_of_no_loss(self, beyond: Floats) -> Floats:
        """Return about the first position with no loss on the way from the optimum to `beyond`."""
        steps = self.optimum + np.geomspace(1e-4, 1, 48)[:, None] * (beyond - self.optimum)
        return np.asarray(steps[np.argmax(self.evaluate(steps)[0] <= _NO_LOSS)])


def slice_of(fit: Fit, points: Points, plane: WeightPlane) -> LossSlice:
    """Return the fit's loss on these points, as a function of the position in the plane."""
    classes = {"hinge": HingeSlice, "logistic": LogisticSlice, "squared": SquaredSlice}
    return classes.get(fit.loss_name, LossSlice)(fit, points, plane)
