"""Where the L1 and the L2 optimum land in a plane of weights, for many bootstrap resamples of the points.

Each penalty is first fitted to the points themselves, which fixes its plane and its region. The plane's two
directions are then two features, and each resample is an ordinary fit of those two within the same budget.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np

from regviz.core.arrays import Floats, Indices, Mask
from regviz.core.fit import Fit
from regviz.core.losses import LOSSES
from regviz.core.problem import Problem, SolverResult
from regviz.core.solvers.column_space import column_space
from regviz.core.solvers.dispatch import solver_for
from regviz.scene.bounds import Bounds
from regviz.scene.scene import Scene
from regviz.scene.view import WEIGHTS_VIEW_LIMIT, View
from regviz.studies.base.pacing import summarize_in_steps
from regviz.studies.base.request import StudyRequest
from regviz.studies.base.sampling import resampled, strata, thinned
from regviz.studies.base.steps import StudyStep
from regviz.studies.geometry.geometry import Geometry, Slice
from regviz.studies.geometry.plane_choice import PlaneChoice
from regviz.studies.geometry.region import CORNERS
from regviz.studies.solution import SIDE_BY_SIDE

# L2 refuses a budget of 0.
_LEAST_L2_BUDGET = 1e-200
# Contours are traced once, up to this many radii of the region from the origin, for any shape of plot.
_TRACED_RADII = 4.0
_TRACED_SIZE = (1200, 1200)


@dataclass(frozen=True, eq=False)
class Cloud:
    """`geometry` is that of the points themselves, and `optima` holds a position for each resample."""

    geometry: Geometry
    optima: Floats

    @property
    def has_zero(self) -> Mask:
        """For each resample, whether a weight that has an axis of its own is exactly 0."""
        weights = self.optima[:, 1:] if self.geometry.plane.has_rest else self.optima
        return np.asarray((weights == 0).any(axis=1))

    @property
    def is_inside(self) -> Mask:
        """For each resample, whether it leaves part of the budget unused."""
        region = self.geometry.region
        return region.spent(self.optima) < 0.999 * region.budget


@dataclass(frozen=True, eq=False)
class Resamples:
    """Each resample has `used` of the scene's `count` points. `unproved` counts fits that are not optimal."""

    l1: Cloud
    l2: Cloud
    unproved: int
    used: int
    count: int


@dataclass(frozen=True)
class ResamplesRequest(StudyRequest[Resamples]):
    """Both penalties share the λ or C that the scene holds. The model needs at least two weights."""

    scene: Scene
    total: int
    seed: int
    choice: PlaneChoice = field(default_factory=PlaneChoice)

    def run(self) -> Iterator[StudyStep[Resamples]]:
        sample = thinned(self.scene)
        fits = [sample.with_settings(sample.settings.with_penalty(name)).fitted() for name in SIDE_BY_SIDE]
        weights = self.choice.whole_budget_weights(fits[0], sample.train)
        problems = [_PlaneProblem(sample, whole, weights) for whole in fits]
        labels = strata(sample.train, sample.task)
        random = np.random.default_rng(self.seed)

        def refit() -> list[SolverResult]:
            rows = resampled(labels, random)
            return [problem.solve(rows) for problem in problems]

        def summarize(refits: list[list[SolverResult]]) -> Resamples:
            optima = np.array([[each.w[1:] for each in pair] for pair in refits])
            l1, l2 = (Cloud(problem.geometry, optima[:, index]) for index, problem in enumerate(problems))
            unproved = sum(each.status != "optimal" for pair in refits for each in pair)
            return Resamples(l1, l2, unproved, len(labels), len(self.scene.train))

        yield from summarize_in_steps((refit() for _ in range(self.total)), self.total, summarize)


class _PlaneProblem:
    """The problem in two variables that a fit's plane and region pose."""

    def __init__(self, scene: Scene, whole: Fit, axis_weights: tuple[int, ...]) -> None:
        with np.errstate(all="ignore"):
            piece = Slice(whole, scene.train, axis_weights, constrained=True)
            reach = _TRACED_RADII * (float(piece.region.edge(CORNERS).max()) or 1.0)
            bounds = Bounds(-reach, reach, -reach, reach).drawable(WEIGHTS_VIEW_LIMIT)
            self.geometry = replace(piece.trace(bounds, _TRACED_SIZE, View()), tracing=None)
        self._features = whole.lift.design(scene.train.inputs) @ piece.plane.directions.T
        self._targets = scene.train.targets
        self._start: SolverResult | None = None
        self._start = self.solve(np.arange(len(self._targets)))

    def solve(self, rows: Indices) -> SolverResult:
        """Return the fit to these rows of the points: the intercept, and then a position in the plane."""
        whole, region = self.geometry.fit, self.geometry.region
        features, targets = self._features[rows], self._targets[rows]
        if whole.penalize_intercept:
            # The intercept is part of the plane, so there must be no free one. Adding the mirror image of
            # each point leaves the loss as it is, and makes 0 the best free intercept.
            features, targets = np.vstack([features, -features]), np.append(targets, -targets)
        matrix = np.column_stack([np.ones(len(features)), features])
        factors = region.factors if region.has_corners else region.square_factors or region.factors
        budget = region.budget if region.has_corners else max(region.budget, _LEAST_L2_BUDGET)
        with np.errstate(all="ignore"):
            problem = Problem(
                matrix, targets, LOSSES[whole.loss_name], whole.penalty, np.append(0.0, factors)
            )
            solver = solver_for(problem, lambda chosen: column_space(matrix[chosen]), self._start)
            return solver.given_budget(budget, self._start)
