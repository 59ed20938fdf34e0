"""The least loss within the ball ‖(s, t)‖ₚ ≤ r of a plane of weights, whether or not the ball is convex.

The plane is that of the geometry, so this is a problem in two variables. Below p = 1 the edge can hold
several local minima. So the whole edge is sampled, and the lowest few minima are refined on ever finer grids.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.fit import Fit
from regviz.scene.bounds import Bounds, Size
from regviz.scene.scene import Scene
from regviz.scene.view import View
from regviz.studies.base.request import StudyRequest
from regviz.studies.base.sampling import thinned
from regviz.studies.base.steps import StudyStep
from regviz.studies.geometry.framing import Framing
from regviz.studies.geometry.geometry import Geometry, Slice
from regviz.studies.geometry.loss_slice import LossSlice
from regviz.studies.geometry.plane_choice import PlaneChoice

MOST_POINTS = 5000
_SAMPLES_PER_QUARTER = 64
_REFINED_MINIMA = 4
# Each refinement tries these offsets, in steps of the grid before it, and so is four times as fine.
_OFFSETS = np.linspace(-1, 1, 9)
_REFINEMENTS = 12
_QUADRANT_SIGNS = np.array([[1, 1], [-1, 1], [-1, -1], [1, -1]])


@dataclass(frozen=True, eq=False)
class Ball:
    """`optimum` is the position of the least `loss` in the ball. The ball `binds` if that is on its edge.

    `geometry` has the ball as its outline, and the contour through `optimum` as its touching contour. The
    loss is that of `used` of the scene's `count` points.
    """

    p: float
    radius: float
    optimum: Floats
    loss: float
    binds: bool
    framing: Framing
    geometry: Geometry
    used: int
    count: int

    @property
    def chord(self) -> Floats:
        """The two ends of a chord from one axis to the other, on the side away from the optimum."""
        return np.diag(np.where(self.optimum < 0, self.radius, -self.radius))


@dataclass(frozen=True)
class BallRequest(StudyRequest[Ball]):
    """The ball reaches as far along the axes as the fit's region. The fit needs at least two weights.

    Contours are traced for a plot of this `size`, within `user_bounds` if the user has panned or zoomed.
    """

    scene: Scene
    fit: Fit
    p: float
    size: Size
    choice: PlaneChoice = field(default_factory=PlaneChoice)
    user_bounds: Bounds | None = None

    def run(self) -> Iterator[StudyStep[Ball]]:
        points = thinned(self.scene, MOST_POINTS).train
        with np.errstate(all="ignore"):
            piece = Slice(
                self.fit, points, self.choice.whole_budget_weights(self.fit, points), constrained=True
            )
            radius, lowest = piece.region.reach, piece.lowest
            binds = bool(lowest.falling is not None or norm(lowest.position, self.p) >= radius)
            optimum, loss = lowest.position, lowest.value
            if binds:
                optimum, loss = _least_on_edge(piece.loss, self.p, radius)
            # The square holds the ball of every p, so the view stands still while p changes.
            square = radius * _QUADRANT_SIGNS
            framing = self.choice.frame(square, 2 * radius, lowest.position, self.size, self.user_bounds)
            # The touching contour is traced through the plane's optimum.
            piece.plane = replace(piece.plane, optimum=optimum)
            geometry = piece.trace(framing.bounds, self.size, View())
        outline = radius * edge(np.linspace(0, 4, 4 * _SAMPLES_PER_QUARTER + 1), self.p)
        geometry = replace(geometry, outline=outline)
        yield StudyStep(
            Ball(self.p, radius, optimum, loss, binds, framing, geometry, len(points), len(self.scene.train))
        )


def norm(positions: Floats, p: float) -> Floats:
    """Return the p-norm over the last axis. It is scaled by the largest entry, so that no power overflows."""
    largest = np.abs(positions).max(axis=-1)
    if p == math.inf:
        return np.asarray(largest)
    shares = np.abs(positions) / np.where(largest > 0, largest, 1)[..., None]
    return np.asarray(largest * (shares**p).sum(axis=-1) ** (1 / p))


def edge(quarters: Floats, p: float) -> Floats:
    """Return the points of the unit ball's edge after so many quarter turns. Whole numbers lie on the axes.

    The steps are not even in angle, since those would leap along the spikes of a small p.
    """
    quadrant, share = np.divmod(quarters, 1)
    share = np.where(quadrant % 2, 1 - share, share)
    rays = np.stack([1 - share, share], axis=-1) ** max(1, 1 / p) * _QUADRANT_SIGNS[quadrant.astype(int) % 4]
    # Adding 0 turns −0 into 0.
    return np.asarray(rays / norm(rays, p)[..., None] + 0.0)


def _least_on_edge(loss: LossSlice, p: float, radius: float) -> tuple[Floats, float]:
    """Return the position of the least loss on the ball's edge, and that loss."""

    def evaluate(quarters: Floats, guesses: Floats | None) -> tuple[Floats, Floats]:
        values, _, intercepts = loss.evaluate(radius * edge(quarters.ravel(), p), guesses)
        values = np.nan_to_num(values, nan=np.inf, posinf=np.inf)
        return values.reshape(quarters.shape), intercepts.reshape(quarters.shape)

    samples = np.arange(4 * _SAMPLES_PER_QUARTER) / _SAMPLES_PER_QUARTER
    # The second pass starts from the first one's intercepts, which leaves no error in them.
    values, intercepts = evaluate(samples, evaluate(samples, None)[1])
    minima = np.flatnonzero((values <= np.roll(values, 1)) & (values <= np.roll(values, -1)))
    minima = minima[np.argsort(values[minima], kind="stable")[:_REFINED_MINIMA]]
    centres, guesses = samples[minima], intercepts[minima]
    for refinement in range(_REFINEMENTS):
        tried = centres[:, None] + _OFFSETS / (_SAMPLES_PER_QUARTER * 4**refinement)
        losses, intercepts = evaluate(tried, guesses.repeat(len(_OFFSETS)))
        best = np.arange(len(minima)), losses.argmin(axis=1)
        centres, guesses = tried[best], intercepts[best]
    quarters, least = tried.flat[losses.argmin()], losses.min()
    corner_losses = values[::_SAMPLES_PER_QUARTER]
    # Rounding must not pull the optimum slightly off a corner.
    if p <= 1 and corner_losses.min() <= least * (1 + 1e-12):
        quarters, least = corner_losses.argmin(), corner_losses.min()
    return radius * edge(np.array([quarters], dtype=float), p)[0], float(least)
