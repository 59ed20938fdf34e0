"""The same descent with no penalty and with L2, and with an indicator feature for each point."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from regviz.core.arrays import Floats, Indices
from regviz.core.fit import Fit
from regviz.core.problem import Problem, TaskName
from regviz.scene.scene import Scene
from regviz.studies.base.sampling import MOST_POINTS, sampled
from regviz.studies.base.steps import StudyStep
from regviz.studies.base.verdicts import clearly_lower
from regviz.studies.curves.rounding import negligible_error
from regviz.studies.train.walk import FIRST_STEPS, Walk, point_losses, problem_of, safe_rate, stages

MOST_INDICATORS = 400

# Whether the loss alone has a least value. "endless" has none although some points stay on the boundary.
Growth = Literal["separable", "endless", "finite", "unknown"]
# The run whose last step does clearly better than the other's on the test points.
Winner = Literal["free", "penalized", "neither"]


@dataclass(frozen=True, eq=False)
class Run:
    """For each of `steps`: ‖w‖ without b, E, and the share of points that are wrong (for a curve, E)."""

    steps: Indices
    sizes: Floats
    losses: Floats
    errors: Floats
    test_errors: Floats | None


@dataclass(frozen=True, eq=False)
class Runaway:
    """With indicators, `plain` is `free` without them. `growth` and `limit`, the ‖w‖ of the optimum, are
    about the problem without them. `used` of the `total` points take part, training and test together.
    `winner` is None if there are no test points."""

    scene: Scene
    lam: float
    rate: float
    length: int
    free: Run
    penalized: Run
    plain: Run | None
    winner: Winner | None
    growth: Growth
    limit: float
    used: int
    total: int


def with_indicators(problem: Problem) -> Problem:
    count = len(problem.targets)
    return replace(
        problem,
        matrix=np.hstack([problem.matrix, np.eye(count)]),
        factors=np.append(problem.factors, np.ones(count)),
    )


class _Runner:
    def __init__(self, walk: Walk, test: Problem | None, task: TaskName) -> None:
        self._walk, self._test, self._task = walk, test, task
        self._measures = self._measure(walk.weights)

    def advance(self, until: int) -> Run:
        walk = self._walk
        self._measures = np.hstack([self._measures, self._measure(walk.advance(until))])
        sizes, errors, test_errors = self._measures
        return Run(walk.steps, sizes, walk.losses, errors, None if self._test is None else test_errors)

    def _measure(self, rows: Floats) -> Floats:
        with np.errstate(over="ignore"):
            errors = self._point_errors(self._walk.problem, rows).mean(axis=1)
            test_errors = errors if self._test is None else self._point_errors(self._test, rows).mean(axis=1)
        return np.array([np.linalg.norm(rows[:, 1:], axis=1), errors, test_errors])

    def last_test_errors(self) -> Floats:
        """Return the error at each test point after the latest step."""
        assert self._test is not None
        return np.asarray(self._point_errors(self._test, self._walk.weights[-1:])[0], dtype=float)

    def _point_errors(self, problem: Problem, rows: Floats) -> Floats:
        # Every indicator is 0 at a new point, so a test problem has no columns for them.
        rows = rows[:, : problem.matrix.shape[1]]
        if self._task == "regression":
            return point_losses(problem, rows)
        with np.errstate(all="ignore"):
            return np.asarray((rows @ problem.matrix.T > 0) != (problem.targets > 0))


def _winner(free: _Runner, penalized: _Runner, negligible: float) -> Winner:
    without, with_l2 = free.last_test_errors(), penalized.last_test_errors()
    if clearly_lower(with_l2, without, negligible=negligible):
        return "penalized"
    return "free" if clearly_lower(without, with_l2, negligible=negligible) else "neither"


def _growth(fit: Fit, scene: Scene) -> Growth:
    if fit.status == "unbounded":
        return "endless" if fit.errors(scene.train.inputs, scene.train.targets) else "separable"
    return "finite" if fit.status == "optimal" else "unknown"


def study_runaway(
    scene: Scene, lam: float, length: int, indicators: bool, first: int = FIRST_STEPS
) -> Iterator[StudyStep[Runaway]]:
    """The scene's own penalty plays no part. All runs share one safe rate."""
    train = sampled(scene.train, scene.task, MOST_INDICATORS if indicators else MOST_POINTS)
    test = sampled(scene.test, scene.task)
    own = replace(scene.without_test_points(), train=train).configured(
        regularized=False, penalty="l2", belief="plain"
    )
    optimum = own.fitted()
    plain = problem_of(optimum, own.train)
    with np.errstate(all="ignore"):
        check = problem_of(optimum, test) if len(test) else None
    problem = with_indicators(plain) if indicators else plain
    rate = safe_rate(problem, lam)
    walks = [Walk(problem, 0.0, rate), Walk(problem, lam, rate), *[Walk(plain, 0.0, rate)] * indicators]
    runners = [_Runner(walk, check, own.task) for walk in walks]
    growth, limit = _growth(optimum, own), float(np.linalg.norm(optimum.weights))
    counts = len(train) + len(test), scene.point_count
    for until in stages(problem, length, first):
        free, penalized, *others = (runner.advance(until) for runner in runners)
        winner = None if check is None else _winner(runners[0], runners[1], negligible_error(plain.targets))
        without_indicators = others[0] if indicators else None
        found = Runaway(
            own, lam, rate, length, free, penalized, without_indicators, winner, growth, limit, *counts
        )
        yield StudyStep(found, until / length)
