"""The least loss of two weights within the ball ‖w‖ₚ ≤ r, convex or not."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.fit import Fit
from regviz.scene.bounds import Bounds, Size
from regviz.scene.scene import Scene
from regviz.scene.view import View
from regviz.studies.base.coefficients import axis_candidates
from regviz.studies.base.sampling import thinned
from regviz.studies.base.steps import StudyStep
from regviz.studies.geometry.geometry import Geometry, Slice
from regviz.studies.geometry.loss_slice import LossSlice, Lowest
from regviz.studies.geometry.region import Region

MOST_POINTS = 5000
_SAMPLES, _VALLEYS, _ZOOMS = 64, 4, 12
_AROUND = np.linspace(-1, 1, 9)
_SIGNS = np.array([[1, 1], [-1, 1], [-1, -1], [1, -1]])


@dataclass(frozen=True, eq=False)
class Ball:
    """`binds` is false where the least loss of all lies inside. `contours` were traced over `frame`, from
    `used` of the scene's `count` points."""

    p: float
    radius: float
    optimum: Floats
    loss: float
    binds: bool
    bounds: Bounds
    contours: Geometry
    used: int
    count: int

    @property
    def outline(self) -> Floats:
        return self.radius * edge(np.linspace(0, 4, 4 * _SAMPLES + 1), self.p)

    @property
    def chord(self) -> Floats:
        """Between two ends of the axes, on the far side from the optimum."""
        return np.diag(np.where(self.optimum < 0, self.radius, -self.radius))


def norm(w: Floats, p: float) -> Floats:
    """Over the last axis. Scaled by the largest entry, so that no power overflows."""
    largest = np.abs(w).max(axis=-1)
    if p == math.inf:
        return np.asarray(largest)
    shares = np.abs(w) / np.where(largest > 0, largest, 1)[..., None]
    return np.asarray(largest * (shares**p).sum(axis=-1) ** (1 / p))


def edge(turns: Floats, p: float) -> Floats:
    """Points of the unit ball's edge, by quarter turns. Whole turns lie exactly on the axes.

    Even steps of angle would leap along the spikes of a small p."""
    quarter, share = np.divmod(turns, 1)
    share = np.where(quarter % 2, 1 - share, share)
    rays = np.stack([1 - share, share], axis=-1) ** max(1, 1 / p) * _SIGNS[quarter.astype(int) % 4]
    return np.asarray(rays / norm(rays, p)[..., None] + 0.0)


def radius_of(fit: Fit) -> float:
    """How far the fit's budget lets one weight go alone: C for L1, √C for L2."""
    return Region(fit.penalty, fit.budget).reach


def least_within(loss: LossSlice, lowest: Lowest, p: float, radius: float) -> tuple[Floats, float, bool]:
    """The optimum, its loss, and whether the ball binds. Every valley along the edge is searched."""
    if lowest.falling is None and norm(lowest.position, p) < radius:
        return lowest.position, lowest.value, False

    def losses(turns: Floats, hints: Floats | None) -> tuple[Floats, Floats]:
        values, _, intercepts = loss.evaluate(radius * edge(turns.ravel(), p), hints)
        return np.nan_to_num(values, nan=np.inf, posinf=np.inf).reshape(turns.shape), intercepts

    turns = np.arange(4 * _SAMPLES) / _SAMPLES
    # The second pass starts from the first one's intercepts, which leaves no error in them.
    values, hints = losses(turns, losses(turns, None)[1])
    valleys = np.flatnonzero((values <= np.roll(values, 1)) & (values <= np.roll(values, -1)))
    valleys = valleys[np.argsort(values[valleys], kind="stable")[:_VALLEYS]]
    centres, hints, each = turns[valleys], hints[valleys], np.arange(len(valleys))
    for zoom in range(_ZOOMS):
        tried = centres[:, None] + _AROUND / (_SAMPLES * 4**zoom)
        found, intercepts = losses(tried, hints.repeat(len(_AROUND)))
        best = found.argmin(axis=1)
        centres, least, hints = (
            tried[each, best],
            found[each, best],
            intercepts.reshape(tried.shape)[each, best],
        )
    turn, value = centres[least.argmin()], float(least.min())
    corner = int(values[::_SAMPLES].argmin())
    # Rounding must not pull the optimum a hair off a corner.
    if p <= 1 and values[corner * _SAMPLES] <= value * (1 + 1e-12):
        turn, value = float(corner), float(values[corner * _SAMPLES])
    return radius * edge(np.array([turn]), p)[0], value, True


def study_ball(
    scene: Scene, fit: Fit, p: float, size: Size, bounds: Bounds | None = None
) -> Iterator[StudyStep[Ball]]:
    """The fit must have just two weights. `frame` holds the picture still."""
    examples, radius = thinned(scene, MOST_POINTS).train, radius_of(fit)
    with np.errstate(all="ignore"):
        plane = Slice(fit, examples, tuple(axis_candidates(fit).tolist()), constrained=True)
        optimum, loss, binds = least_within(plane.loss, plane.lowest, p, radius)
        bounds = (bounds or _frame_around(radius, plane.lowest)).filling(size)
        # The touching contour is traced through this point.
        plane.loss.optimum = optimum
        contours = plane.trace(bounds, size, View())
    yield StudyStep(
        Ball(p, radius, optimum, loss, binds, bounds, contours, len(examples.targets), len(scene.train))
    )


def _frame_around(radius: float, lowest: Lowest) -> Bounds:
    """The same for every p."""
    cross = lowest.position if lowest.falling is None else np.zeros(2)
    return Bounds.around(np.array([[-radius] * 2, [radius] * 2, cross.clip(-3 * radius, 3 * radius)]), 0.1)
