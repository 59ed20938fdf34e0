"""A descent on a scene's problem, watched on held-out points, and an L2 fit to set beside its early stop."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from regviz.core.arrays import Floats, Indices, Mask
from regviz.core.fit import Fit
from regviz.core.losses import LOSSES
from regviz.core.problem import Problem
from regviz.scene.points import Points
from regviz.scene.scene import Scene
from regviz.studies.base.coefficients import (
    coefficient_factors,
    coefficients,
    constrained,
    constrained_coefficients,
    predictor_of,
    spans_plane,
)
from regviz.studies.base.sampling import held_out, sampled, strata
from regviz.studies.base.steps import StudyStep
from regviz.studies.base.verdicts import ModelErrors, judge
from regviz.studies.boundary.tracing import Predictor
from regviz.studies.curves.rounding import negligible_error
from regviz.studies.geometry.axis_choice import best_pair
from regviz.studies.train.walk import (
    FIRST_STEPS,
    Update,
    Walk,
    mean_losses,
    point_losses,
    problem_of,
    safe_rate,
    stages,
)

# The early stop is marked once the validation loss has risen by this share of its least value.
LEAST_RISE = 0.01


@dataclass(frozen=True)
class Plan:
    """A `rate` of 0 asks for a safe one."""

    rate: float = 0.0
    length: int = 10_000
    hold_out: bool = True


@dataclass(frozen=True, eq=False)
class Descent:
    """`points` are the `total` training points, or a sample of them. It learns from those in `scene`, and the
    rest are `held` out. `fit` is the optimum on all training points, and gives the problem its terms and λ.

    Arrays have a row for each of `steps`; `weights` starts with b. `pair` numbers the coefficients to watch,
    and `slopes` is ∂E/∂w for the first. `rival` is the L2 fit that is as large as the weights at `stop`.
    `overfits` is the verdict on the last step against the early stop, by their losses on the held-out points.
    """

    scene: Scene
    held: Points
    points: Points
    total: int
    fit: Fit
    rate: float
    length: int
    pair: tuple[int, ...]
    steps: Indices
    weights: Floats
    slopes: Floats
    losses: Floats
    objectives: Floats
    validation: Floats | None
    diverged: bool
    overfits: bool
    rival: Fit | None = None
    rival_validation: float | None = None

    @property
    def lam(self) -> float:
        return self.fit.lam or 0.0

    @property
    def finished(self) -> bool:
        return self.diverged or bool(self.steps[-1] == self.length)

    @property
    def bounces(self) -> bool:
        """Whether the rate is too large for it to settle. Subgradients always leave a little jitter."""
        late = self.objectives[-1 - len(self.objectives) // 10 :]
        if LOSSES[self.fit.loss_name].smooth:
            return bool((late[1:] > late[:-1] + 1e-9 * self.objectives[0]).any())
        return bool(late.max() > 1.25 * self.objectives.min() + 0.02)

    @property
    def stop(self) -> int | None:
        """The row of the least validation loss."""
        return None if self.validation is None else int(self.validation.argmin())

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
    def rival_is_as_large(self) -> bool:
        """Whether the L2 fit has the early stop's Σw². It cannot if that is 0, or beyond the optimum's."""
        assert self.rival is not None
        size = float(np.sum(constrained_coefficients(self.rival) ** 2))
        return size > 0 and math.isclose(size, self.size_at_stop, rel_tol=1e-4)

    @property
    def watched(self) -> int:
        return self.pair[0] if self.pair else 0

    @property
    def trail(self) -> Floats:
        return self.weights[:, list(self.pair)]

    @property
    def watched_factor(self) -> float:
        return float(coefficient_factors(self.fit)[self.watched])

    def predictor(self, row: int) -> Predictor:
        return predictor_of(self.fit, self.weights[row])

    def update(self, row: int) -> Update:
        price, penalty = self.rate * self.lam * self.watched_factor, self.fit.penalty
        weight, slope = float(self.weights[row, self.watched]), float(self.slopes[row])
        return Update(weight, slope, self.rate, 2 * price * penalty.l2, price * penalty.l1)


def _moving_pair(fit: Fit, points: Points) -> tuple[int, ...]:
    """A weight that the penalty removes seldom leaves 0, so it is watched only for want of others."""
    moving = replace(fit, off=tuple(np.flatnonzero(fit.weights == 0).tolist()))
    return best_pair(moving if constrained(moving).sum() >= 2 else fit, points)


def study_descent(
    scene: Scene, fit: Fit, plan: Plan, pair: tuple[int, ...] | None = None, first: int = FIRST_STEPS
) -> Iterator[StudyStep[Descent]]:
    """`pair` is a wish. The first result reaches step `first`, unless that would take long."""
    points = sampled(scene.train, scene.task)
    aside: Mask = held_out(strata(points, scene.task)) if plan.hold_out else np.zeros(len(points), dtype=bool)
    own, held = replace(scene, train=points.without(aside)).without_test_points(), points.without(~aside)
    if not spans_plane(pair, fit):
        pair = _moving_pair(fit, points)
    problem, lam = problem_of(fit, own.train), fit.lam or 0.0
    check = problem_of(fit, held) if len(held) else None
    walk = Walk(problem, lam, plan.rate or safe_rate(problem, lam))
    feature = problem.matrix[:, pair[0] if pair else 0] / len(own.train)
    slopes, validation = np.empty(0), np.empty(0)
    for until in stages(problem, plan.length, first):
        walk.advance(until)
        rows = walk.weights[len(slopes) :]
        with np.errstate(all="ignore"):
            pulls = problem.loss.derivatives(problem.targets, rows @ problem.matrix.T)[0]
            slopes = np.append(slopes, pulls @ feature)
        if check is not None:
            validation = np.append(validation, mean_losses(check, rows))
        descent = Descent(
            scene=own,
            held=held,
            points=points,
            total=len(scene.train),
            fit=fit,
            rate=walk.rate,
            length=plan.length,
            pair=pair,
            steps=walk.steps,
            weights=walk.weights,
            slopes=slopes,
            losses=walk.losses,
            objectives=walk.objectives,
            validation=None if check is None else validation,
            diverged=walk.diverged,
            overfits=check is not None and _overfits(walk, check, int(validation.argmin())),
        )
        if descent.finished:
            break
        yield StudyStep(descent, until / plan.length)
    if check is not None and not descent.diverged:
        rival = _rival(descent)
        loss = mean_losses(check, coefficients(rival)[None])[0]
        descent = replace(descent, rival=rival, rival_validation=float(loss))
    yield StudyStep(descent)


def _overfits(walk: Walk, check: Problem, stop: int) -> bool:
    """Whether the last step overfits. The early stop counts as the more strongly regularized model."""
    rows = walk.weights[[stop, -1]]
    models = map(ModelErrors, point_losses(walk.problem, rows), point_losses(check, rows))
    verdict = judge(list(models), negligible=negligible_error(walk.problem.targets))[-1]
    return verdict is not None and verdict.word == "overfits"


def _rival(descent: Descent) -> Fit:
    size = descent.size_at_stop
    # No λ gives L2 weights of exactly 0, but this one comes close.
    held, strength = ("budget", size) if size else ("lam", 1e3)
    return descent.scene.configured(
        regularized=True, penalty="l2", belief="plain", held=held, strength=strength
    ).fitted()
