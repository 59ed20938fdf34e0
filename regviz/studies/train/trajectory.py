"""A descent's way through the plane of two weights, over the contours of what it descends."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from regviz.core.arrays import Floats, Indices
from regviz.core.fit import Fit
from regviz.scene.bounds import Bounds, Size
from regviz.scene.view import View
from regviz.studies.base.steps import StudyStep
from regviz.studies.geometry.geometry import Geometry, Slice
from regviz.studies.train.descent import Descent

# The lowest point is framed if it is within this many of the trail's extents.
_NEAR = 3.0
# Of a descent that diverges, the steps are framed until the objective is this many times its start.
_IN_SIGHT = 12.0


@dataclass(frozen=True, eq=False)
class Trajectory:
    """`trail` has a position for each of `steps`. `lowest` is that of the contours, if they have one.
    `stop` is the row of an early stop. `frame` is the least that must be shown."""

    steps: Indices
    trail: Floats
    geometry: Geometry
    lowest: Floats | None
    bounds: Bounds
    stop: int | None
    unstable: bool


def _anchor(descent: Descent) -> Fit:
    """Where the other weights are held: at the optimum on the descent's own points. With no penalty that can
    be far away or nowhere, so they are held at the descent's best step."""
    if descent.lam:
        return descent.scene.configured(held="lam", strength=descent.lam).fitted(descent.fit)
    best = descent.predictor(int(descent.objectives.argmin()))
    return replace(descent.fit, weights=best.weights, intercept=best.intercept, lam=0.0)


def study_trajectory(
    descent: Descent, size: Size, bounds: Bounds | None = None
) -> Iterator[StudyStep[Trajectory]]:
    """A given frame is kept."""
    plane = Slice(_anchor(descent), descent.scene.train, descent.pair, constrained=False)
    lowest: Floats | None = plane.loss.optimum
    if not descent.lam:
        lowest = plane.lowest.position if plane.lowest.falling is None else None
    bounds = bounds or _frame_around(descent, lowest)
    geometry = plane.trace(bounds.filling(size), size, View(penalized_contours=True))
    unstable = descent.diverged or descent.bounces
    stop = descent.stop if descent.validation_rises and not unstable else None
    yield StudyStep(Trajectory(descent.steps, descent.trail, geometry, lowest, bounds, stop, unstable))


def _frame_around(descent: Descent, lowest: Floats | None) -> Bounds:
    marks = descent.trail
    if descent.diverged:
        marks = marks[descent.objectives <= _IN_SIGHT * descent.objectives[0]]
    reach = float(np.abs(marks).max())
    if lowest is not None and (descent.diverged or np.abs(lowest).max() <= _NEAR * reach):
        marks = np.vstack([marks, lowest])
    box = Bounds.around(marks)
    margin = 0.18 * float(box.extent.max())
    margin = margin if margin > 1e-100 else 1.0
    return Bounds.spanning(box.low - margin, box.high + margin)
