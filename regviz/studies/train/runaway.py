"""The same gradient descent with no penalty and with L2, to show weights that grow without end.

On request each training point also gets an indicator feature, which is 1 at that point and 0 elsewhere. That
lets a run memorise the training points.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Literal

import numpy as np

from regviz.core.arrays import Floats, Indices
from regviz.core.fit import Fit
from regviz.core.problem import Problem, TaskName
from regviz.scene.scene import Scene
from regviz.studies.base.request import StudyRequest
from regviz.studies.base.sampling import MOST_POINTS, sampled
from regviz.studies.base.steps import StudyStep
from regviz.studies.base.verdicts import clearly_lower
from regviz.studies.curves.rounding import negligible_error
from regviz.studies.train.estimate import EstimatedWalk
from regviz.studies.train.walk import Walk, errors_by_row, problem_of, safe_rate

MOST_INDICATORS = 400
# The work of one run between two results. It is short, so that a drag's next request need not wait.
_REPORT_SECONDS = 0.01
_ESTIMATE_REPORT_SECONDS = 0.1

# Whether the loss alone has a least value. "endless" has none although some points stay on the boundary.
Growth = Literal["separable", "endless", "finite", "unknown"]
# The run whose last step does clearly better than the other's on the test points.
Winner = Literal["free", "penalized", "neither"]


@dataclass(frozen=True, eq=False)
class Run:
    """One descent, with a value for each of `steps`.

    `sizes` is ‖w‖ without b, and `losses` is E. The errors are shares of mistakes, or for a curve losses.
    """

    steps: Indices
    sizes: Floats
    losses: Floats
    errors: Floats
    test_errors: Floats | None


@dataclass(frozen=True, eq=False)
class Runaway:
    """`free` is the run with no penalty, and `penalized` the run with L2 at `lam`.

    With indicators, `plain` is a third run with neither them nor a penalty. `growth`, and `limit`, the ‖w‖ of
    the optimum, describe that plain problem. `winner` is None if there are no test points. `used` of the
    `total` points take part, counting training and test points together.

    If `is_estimate`, the runs come from an `EstimatedWalk`. There is then no `winner`, and `growth` is
    "unknown".
    """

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
    is_estimate: bool


@dataclass(frozen=True)
class RunawayRequest(StudyRequest[Runaway]):
    """Asks for runs of `length` steps, which share one safe rate. The scene's own penalty plays no part.

    The coarse pass has a row for `present_step`.
    """

    scene: Scene
    lam: float
    length: int
    indicators: bool
    present_step: int = field(default=0, compare=False)

    def run(self) -> Iterator[StudyStep[Runaway]]:
        return self._descend(is_estimate=False)

    def run_coarse(self) -> Iterator[StudyStep[Runaway]]:
        return self._descend(is_estimate=True)

    def _descend(self, *, is_estimate: bool) -> Iterator[StudyStep[Runaway]]:
        task = self.scene.task
        train = sampled(self.scene.train, task, MOST_INDICATORS if self.indicators else MOST_POINTS)
        test = sampled(self.scene.test, task)
        scene = replace(self.scene.without_test_points(), train=train)
        scene = scene.configured(regularized=False, penalty="l2", belief="plain")
        # The fit with no penalty can be slow. An estimate needs only its terms, which any fit has.
        solved = scene.configured(regularized=True, held="lam", strength=1.0) if is_estimate else scene
        optimum = solved.fitted()
        plain_problem = problem_of(optimum, train)
        with np.errstate(all="ignore"):
            test_problem = problem_of(optimum, test) if len(test) else None
        problem = _with_indicators(plain_problem) if self.indicators else plain_problem
        rate = safe_rate(problem, self.lam)
        make_walk = partial(EstimatedWalk, present_step=self.present_step) if is_estimate else Walk
        free = _Runner(make_walk(problem, 0.0, rate), test_problem, task)
        penalized = _Runner(make_walk(problem, self.lam, rate), test_problem, task)
        plain = _Runner(make_walk(plain_problem, 0.0, rate), test_problem, task)
        growth = "unknown" if is_estimate else _growth(optimum, scene)
        has_winner = len(test) and not is_estimate
        seconds = _ESTIMATE_REPORT_SECONDS if is_estimate else _REPORT_SECONDS
        for until in free.walk.report_steps(self.length, seconds):
            free_run = free.advance(until)
            penalized_run = penalized.advance(until)
            runaway = Runaway(
                scene=scene,
                lam=self.lam,
                rate=rate,
                length=self.length,
                free=free_run,
                penalized=penalized_run,
                plain=plain.advance(until) if self.indicators else None,
                winner=_winner(free, penalized, negligible_error(train.targets)) if has_winner else None,
                growth=growth,
                limit=float(np.linalg.norm(optimum.weights)) if growth == "finite" else math.inf,
                used=len(train) + len(test),
                total=self.scene.point_count,
                is_estimate=is_estimate,
            )
            yield StudyStep(runaway, until / self.length)


def _with_indicators(problem: Problem) -> Problem:
    count = len(problem.targets)
    return replace(
        problem,
        matrix=np.hstack([problem.matrix, np.eye(count)]),
        factors=np.append(problem.factors, np.ones(count)),
    )


class _Runner:
    """Advances one descent, and measures each of its rows once."""

    def __init__(self, walk: Walk, test_problem: Problem | None, task: TaskName) -> None:
        self.walk = walk
        self._test_problem = test_problem
        self._task = task
        self._measures = self._measure(walk.weights)

    def advance(self, until: int) -> Run:
        """Descend to this step, and return the whole run so far."""
        walk = self.walk
        self._measures = np.hstack([self._measures, self._measure(walk.advance(until))])
        sizes, errors, test_errors = self._measures
        return Run(walk.steps, sizes, walk.losses, errors, test_errors if self._test_problem else None)

    def last_test_errors(self) -> Floats:
        """Return the error at each test point after the latest step."""
        assert self._test_problem is not None
        return self._errors(self._test_problem, self.walk.weights[-1:]).ravel()

    def _measure(self, rows: Floats) -> Floats:
        """Return a (3, rows) array of ‖w‖, the training error, and the test error or else 0."""
        measures = np.zeros((3, len(rows)))
        with np.errstate(over="ignore"):
            measures[0] = np.linalg.norm(rows[:, 1:], axis=1)
            measures[1] = self._errors(self.walk.problem, rows).mean(axis=1)
            if self._test_problem is not None:
                measures[2] = self._errors(self._test_problem, rows).mean(axis=1)
        return measures

    def _errors(self, problem: Problem, rows: Floats) -> Floats:
        # Every indicator is 0 at a new point, so a test problem has no columns for them.
        return errors_by_row(problem, rows[:, : problem.matrix.shape[1]], rates=self._task == "classes")


def _winner(free: _Runner, penalized: _Runner, negligible: float) -> Winner:
    free_errors = free.last_test_errors()
    penalized_errors = penalized.last_test_errors()
    if clearly_lower(penalized_errors, free_errors, negligible=negligible):
        return "penalized"
    return "free" if clearly_lower(free_errors, penalized_errors, negligible=negligible) else "neither"


def _growth(fit: Fit, scene: Scene) -> Growth:
    if fit.status == "unbounded":
        return "endless" if fit.errors(scene.train.inputs, scene.train.targets) else "separable"
    return "finite" if fit.status == "optimal" else "unknown"
