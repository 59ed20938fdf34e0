"""Gradient descent on a scene's problem, with early stopping.

A share of the training points is held out. The early stop is the step at which their loss is least, and it
is compared with the L2 fit whose weights are as large.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np

from regviz.core.arrays import Floats, Indices, Mask
from regviz.core.fit import Fit
from regviz.core.losses import LOSSES
from regviz.core.problem import MAX_LAMBDA, Problem
from regviz.scene.points import Points
from regviz.scene.scene import Scene
from regviz.studies.base.coefficients import (
    axis_candidates,
    coefficient_factors,
    coefficients,
    constrained_coefficients,
    predictor_of,
)
from regviz.studies.base.request import StudyRequest
from regviz.studies.base.sampling import held_out, sampled, strata
from regviz.studies.base.steps import StudyStep
from regviz.studies.base.verdicts import ModelErrors, judge
from regviz.studies.boundary.tracing import Predictor
from regviz.studies.curves.rounding import negligible_error
from regviz.studies.train.estimate import EstimatedWalk
from regviz.studies.train.walk import Update, Walk, errors_by_row, mean_losses, problem_of, safe_rate

# The early stop is marked once the validation loss has risen by this share of its least value.
LEAST_RISE = 0.01
# The work between two results. It is short after a coarse pass, so that a drag's next request need not wait.
_REPORT_SECONDS = 0.1
_REPORT_SECONDS_AFTER_ESTIMATE = 0.02


@dataclass(frozen=True)
class Plan:
    """The learning rate (0 asks for a safe one), the number of steps, and whether to hold points out."""

    rate: float = 0.0
    length: int = 10_000
    hold_out: bool = True


@dataclass(frozen=True, eq=False)
class Descent:
    """A descent so far. Every array has a row for each of `steps`, and a row of `weights` starts with b.

    It learns from the points of `scene`, and `validation` is its loss on the `held` points. Together these
    are the `total` training points, or a sample of them. `fit` is the optimum on all training points, which
    gives the problem its terms and λ. `slopes` is ∂E/∂w for the coefficient whose number is `watched`.

    `overfits` is the verdict on the last step against the early stop, by their losses on the held points.
    `l2_fit` has the same Σw² as the early stop, and comes with the final result. If `is_estimate`, the rows
    come from an `EstimatedWalk`, and the descent is not said to overfit or to bounce.
    """

    scene: Scene
    held: Points
    total: int
    fit: Fit
    rate: float
    length: int
    watched: int
    steps: Indices
    weights: Floats
    slopes: Floats
    losses: Floats
    objectives: Floats
    validation: Floats | None
    diverged: bool
    overfits: bool
    is_estimate: bool
    l2_fit: Fit | None = None
    l2_validation: float | None = None

    @property
    def lam(self) -> float:
        return self.fit.lam or 0.0

    @property
    def finished(self) -> bool:
        return self.diverged or bool(self.steps[-1] == self.length)

    @property
    def bounces(self) -> bool:
        """Whether the rate is too large for the objective to settle in the last tenth of the rows."""
        if self.is_estimate:
            return False
        late = self.objectives[-1 - len(self.objectives) // 10 :]
        if LOSSES[self.fit.loss_name].smooth:
            return bool((late[1:] > late[:-1] + 1e-9 * self.objectives[0]).any())
        # Subgradients always leave a little jitter.
        return bool(late.max() > 1.25 * self.objectives.min() + 0.02)

    @property
    def stop(self) -> int | None:
        """The row of the least validation loss, or None if no points are held out."""
        return None if self.validation is None else int(self.validation.argmin())

    @property
    def marked_stop(self) -> int | None:
        """The row of the early stop if it is worth marking: the descent is stable, and gets worse later."""
        return self.stop if self.validation_rises and not (self.diverged or self.bounces) else None

    @property
    def validation_rises(self) -> bool:
        """Whether the validation loss ends visibly above its least value. The rise may be only chance."""
        losses = self.validation
        return losses is not None and bool(losses[-1] > (1 + LEAST_RISE) * losses.min())

    @property
    def size_at_stop(self) -> float:
        """Σw² at the early stop. It counts b if b is penalised."""
        assert self.stop is not None
        weights = self.weights[self.stop, 0 if self.fit.penalize_intercept else 1 :]
        return float(weights @ weights)

    @property
    def l2_fit_is_as_large(self) -> bool:
        """Whether the L2 fit has the early stop's Σw². It cannot if that is 0, or beyond the optimum's."""
        assert self.l2_fit is not None
        size = float(np.sum(constrained_coefficients(self.l2_fit) ** 2))
        return size > 0 and math.isclose(size, self.size_at_stop, rel_tol=1e-4)

    @property
    def watched_factor(self) -> float:
        """How many times the watched coefficient counts in the penalty: its γ."""
        return float(coefficient_factors(self.fit)[self.watched])

    def predictor(self, row: int) -> Predictor:
        """Return the model at this row."""
        return predictor_of(self.fit, self.weights[row])

    def update(self, row: int) -> Update:
        """Return the step that the watched coefficient takes from this row."""
        penalty_rate = self.rate * self.lam * self.watched_factor
        return Update(
            weight=float(self.weights[row, self.watched]),
            slope=float(self.slopes[row]),
            rate=self.rate,
            decay=2 * penalty_rate * self.fit.penalty.l2,
            threshold=penalty_rate * self.fit.penalty.l1,
        )


def coefficient_to_watch(fit: Fit, preferred: int | None = None) -> int:
    """Return the preferred coefficient if it is penalised, else the largest that is, else the intercept."""
    candidates = axis_candidates(fit)
    if preferred is not None and preferred in candidates:
        return preferred
    return int(candidates[np.abs(coefficients(fit)[candidates]).argmax()]) if len(candidates) else 0


@dataclass(frozen=True)
class DescentRequest(StudyRequest[Descent]):
    """Asks for a descent on the scene's problem. `fit` is the scene's optimum.

    `watched` is the preferred coefficient to watch. The coarse pass has a row for `present_step`.
    """

    scene: Scene
    fit: Fit = field(compare=False)
    plan: Plan
    watched: int | None = None
    present_step: int = field(default=0, compare=False)

    def run(self) -> Iterator[StudyStep[Descent]]:
        return self._descend(is_estimate=False)

    def run_coarse(self) -> Iterator[StudyStep[Descent]]:
        """Estimate the descent, unless its rate is so large that it may be unstable."""
        return self._descend(is_estimate=True)

    def _descend(self, *, is_estimate: bool) -> Iterator[StudyStep[Descent]]:
        plan = self.plan
        fit = self.fit
        scene, held = self._split_points()
        problem = problem_of(fit, scene.train)
        held_problem = problem_of(fit, held) if len(held) else None
        lam = fit.lam or 0.0
        automatic_rate = safe_rate(problem, lam)
        rate = plan.rate or automatic_rate
        is_stable = rate < 2 * automatic_rate
        if is_estimate and not is_stable:
            return
        walk = (
            EstimatedWalk(problem, lam, rate, self.present_step) if is_estimate else Walk(problem, lam, rate)
        )
        seconds = _REPORT_SECONDS_AFTER_ESTIMATE if is_stable and not is_estimate else _REPORT_SECONDS
        watched = coefficient_to_watch(fit, self.watched)
        slopes = np.empty(0)
        validation = np.empty(0)
        for until in walk.report_steps(plan.length, seconds):
            walk.advance(until)
            new_rows = walk.weights[len(slopes) :]
            slopes = np.append(slopes, _slopes(problem, new_rows, watched))
            if held_problem is not None:
                validation = np.append(validation, mean_losses(held_problem, new_rows))
            descent = Descent(
                scene=scene,
                held=held,
                total=len(self.scene.train),
                fit=fit,
                rate=walk.rate,
                length=plan.length,
                watched=watched,
                steps=walk.steps,
                weights=walk.weights,
                slopes=slopes,
                losses=walk.losses,
                objectives=walk.objectives,
                validation=None if held_problem is None else validation,
                diverged=walk.diverged,
                overfits=not is_estimate and _overfits(walk, held_problem, validation),
                is_estimate=is_estimate,
            )
            if descent.finished:
                break
            yield StudyStep(descent, until / plan.length)
        if held_problem is not None and not descent.diverged:
            l2_fit = _l2_fit(descent)
            loss = mean_losses(held_problem, coefficients(l2_fit)[None])[0]
            descent = replace(descent, l2_fit=l2_fit, l2_validation=float(loss))
        yield StudyStep(descent)

    def _split_points(self) -> tuple[Scene, Points]:
        """Return a scene of the points to learn from, and the points that are held out."""
        scene = self.scene
        points = sampled(scene.train, scene.task)
        is_held: Mask = np.zeros(len(points), dtype=bool)
        if self.plan.hold_out:
            is_held = held_out(strata(points, scene.task))
        return replace(scene, train=points.without(is_held)).without_test_points(), points.without(~is_held)


def _slopes(problem: Problem, weights: Floats, coefficient: int) -> Floats:
    """Return the derivative of E by this coefficient, for each row of weights."""
    with np.errstate(all="ignore"):
        derivatives = problem.loss.derivatives(problem.targets, weights @ problem.matrix.T)[0]
        return derivatives @ (problem.matrix[:, coefficient] / len(problem.targets))


def _overfits(walk: Walk, held_problem: Problem | None, validation: Floats) -> bool:
    """Return whether the last step overfits. The early stop counts as the more strongly regularized model."""
    if held_problem is None:
        return False
    rows = walk.weights[[int(validation.argmin()), -1]]
    models = map(ModelErrors, errors_by_row(walk.problem, rows), errors_by_row(held_problem, rows))
    verdict = judge(list(models), negligible=negligible_error(walk.problem.targets))[-1]
    return verdict is not None and verdict.word == "overfits"


def _l2_fit(descent: Descent) -> Fit:
    """Return the L2 fit on the descent's points whose budget is the Σw² of the early stop."""
    scene = descent.scene.configured(regularized=True, penalty="l2", belief="plain")
    if descent.size_at_stop:
        return scene.configured(held="budget", strength=descent.size_at_stop).fitted()
    # No λ gives L2 weights of exactly 0, but the largest comes close in any units.
    return scene.configured(held="lam", strength=MAX_LAMBDA).fitted()
