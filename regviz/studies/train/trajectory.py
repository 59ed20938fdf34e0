"""The path of a descent on a problem of exactly two weights, over the contours of its objective."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from regviz.core.arrays import Floats, Indices
from regviz.core.fit import Fit
from regviz.scene.bounds import Bounds, Size
from regviz.scene.view import View
from regviz.studies.base.coefficients import axis_candidates, in_plane
from regviz.studies.base.request import StudyRequest
from regviz.studies.base.steps import StudyStep
from regviz.studies.geometry.geometry import Slice
from regviz.studies.train.descent import Descent

# The view includes the lowest point if that is within this many times the trail's reach from 0.
_NEAR_RATIO = 3.0
# If the descent diverges, the view includes the steps until the objective is this many times its start.
_LARGEST_OBJECTIVE_RATIO = 12.0
_MARGIN = 0.18


@dataclass(frozen=True, eq=False)
class Trajectory:
    """`trail` has a position for each of `steps`, in the plane of the two coefficients in `pair`.

    `contours` pairs each level of E + λΩ with its (M, 2) line, and `lowest` is their minimum if they have
    one. `is_exact` is False if the solver could not prove that minimum. `stop` is the row of an early stop.
    `bounds` is the least that the view must show.
    """

    fit: Fit
    pair: tuple[int, ...]
    steps: Indices
    trail: Floats
    contours: list[tuple[float, Floats]]
    lowest: Floats | None
    is_exact: bool
    bounds: Bounds
    stop: int | None
    unstable: bool


@dataclass(frozen=True)
class TrajectoryRequest(StudyRequest[Trajectory]):
    """Asks for the contours under a descent with two penalised coefficients, on a plot of `size` pixels.

    They are traced across `bounds`, or by default across a view that suits the descent.
    """

    descent: Descent
    size: Size
    bounds: Bounds | None = None

    def run(self) -> Iterator[StudyStep[Trajectory]]:
        descent = self.descent
        pair = tuple(axis_candidates(descent.fit).tolist())
        trail = in_plane(descent.weights, pair)
        centre = _central_fit(descent)
        plane = Slice(centre, descent.scene.train, pair, constrained=False)
        lowest: Floats | None = plane.loss.optimum
        if not descent.lam:
            lowest = plane.lowest.position if plane.lowest.falling is None else None
        bounds = self.bounds or _bounds_around(descent, trail, lowest)
        geometry = plane.trace(bounds.filling(self.size), self.size, View(penalized_contours=True))
        yield StudyStep(
            Trajectory(
                fit=descent.fit,
                pair=pair,
                steps=descent.steps,
                trail=trail,
                contours=geometry.contours,
                lowest=lowest,
                is_exact=not descent.lam or centre.status == "optimal",
                bounds=bounds,
                stop=descent.marked_stop,
                unstable=descent.diverged or descent.bounces,
            )
        )


def _central_fit(descent: Descent) -> Fit:
    """Return the fit around which the contours are traced: the optimum on the descent's own points.

    With no penalty that optimum can be far away or not exist, so the descent's best step takes its place.
    """
    if descent.lam:
        return descent.scene.configured(held="lam", strength=descent.lam).fitted(descent.fit)
    best = descent.predictor(int(descent.objectives.argmin()))
    return replace(descent.fit, weights=best.weights, intercept=best.intercept, lam=0.0)


def _bounds_around(descent: Descent, trail: Floats, lowest: Floats | None) -> Bounds:
    """Return a view of the trail, which includes the lowest point unless that is far away."""
    shown = trail
    if descent.diverged:
        shown = trail[descent.objectives <= _LARGEST_OBJECTIVE_RATIO * descent.objectives[0]]
    reach = float(np.abs(shown).max())
    if lowest is not None and (descent.diverged or np.abs(lowest).max() <= _NEAR_RATIO * reach):
        shown = np.vstack([shown, lowest])
    box = Bounds.around(shown)
    margin = _MARGIN * float(box.extent.max())
    if margin < 1e-100:
        margin = 1.0
    return Bounds.spanning(box.low - margin, box.high + margin)
