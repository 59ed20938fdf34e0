"""`fit`: minimise E + λ·Ω(w), or E subject to Ω(w) ≤ C, where f = b + w·φ(u) and E is the mean loss."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from regviz.core import checks
from regviz.core.arrays import Floats
from regviz.core.features import BASES, Lift, Scale
from regviz.core.losses import LOSSES
from regviz.core.penalties import PENALTIES
from regviz.core.problem import MAX_LAMBDA, MIN_LAMBDA, Problem, Solution, Status
from regviz.core.solve import Solver
from regviz.core.span import polynomial_span
from regviz.core.text import InputError, Text

__all__ = ["MAX_LAMBDA", "MIN_LAMBDA", "Fit", "fit"]


@dataclass(frozen=True, eq=False)
class Fit:
    """A solved problem.

    `weights` leaves out the intercept, and `gradient` is ∂E/∂w for them. `loss` is E, `used` is Ω(w) and
    `objective` is E + λ·Ω. `budget` is the given C, or `used` if λ was given. `lam_max` is the least λ at
    which L1 leaves no weight, and None for L2.

    `status` is `optimal` if that is proved, `unbounded` if there is no finite optimum (the weights are then
    those of L2 at `MIN_LAMBDA`), and else `inexact`.
    """

    weights: Floats
    intercept: float
    lam: float
    budget: float
    used: float
    loss: float
    objective: float
    status: Status
    gradient: Floats
    intercept_gradient: float
    lam_max: float | None
    lift: Lift
    loss_name: str
    penalty_name: str
    penalize_intercept: bool

    @property
    def feature_names(self) -> tuple[str, ...]:
        return self.lift.names

    @property
    def scale(self) -> Scale:
        return self.lift.scale

    @property
    def kkt(self) -> float:
        """The largest entry of ∇E + λ·∇Ω, with the member of ∇Ω that makes it least."""
        penalty = PENALTIES[self.penalty_name]
        w, slopes = np.append(self.intercept, self.weights), np.append(self.intercept_gradient, self.gradient)
        lams = self.lam * _factors(len(w), self.penalize_intercept)
        residuals = np.abs(slopes + lams * penalty.gradient(w)) - lams * penalty.l1 * (w == 0)
        return float(residuals.max(initial=0))

    def decision_function(self, points: ArrayLike) -> Floats:
        """f at each of (N, 2) points."""
        return self.lift.scores(self.weights, self.intercept, checks.checked_points(points))

    def errors(self, points: ArrayLike, targets: ArrayLike) -> int:
        """How many points are misclassified. The prediction is +1 where f > 0, else −1."""
        scores = self.decision_function(points)
        return int(np.count_nonzero((scores > 0) != (checks.checked_labels(targets, len(scores)) > 0)))


def fit(
    points: ArrayLike,
    targets: ArrayLike,
    *,
    degree: int = 1,
    basis: str = "monomial",
    loss: str | None = None,
    penalty: str = "l2",
    lam: float | None = None,
    budget: float | None = None,
    mix: float = 0.5,
    scale: str | Sequence[Sequence[float]] = "minmax",
    penalize_intercept: bool = False,
    start: Fit | None = None,
) -> Fit:
    """Fit (N, 2) points with targets ±1 or 0/1. Bad arguments raise `InputError`, a `ValueError`.

    Give `lam` or `budget`, and the other is solved for; neither means λ = 0. `loss` defaults to logistic.
    `scale` is `minmax`, `none`, or a (low, high) pair for each axis. `mix` has no effect on L1 or L2.
    `start` is any earlier fit: it changes the time taken, never the objective.
    """
    xy, labels = checks.checked_classes(points, targets)
    loss = "logistic" if loss is None else loss
    checks.checked_choice(basis, BASES, "basis")
    checks.checked_share(mix, "mix")
    lift = Lift(checks.checked_degree(degree), basis, checks.checked_scale(scale, xy))
    # Overflow is expected of extreme input, and is looked for in the results.
    with np.errstate(all="ignore"):
        matrix = lift.design(xy)
        problem = Problem(
            matrix,
            labels,
            checks.checked_choice(loss, LOSSES, "loss"),
            checks.checked_choice(penalty, PENALTIES, "penalty"),
            _factors(matrix.shape[1], bool(penalize_intercept)),
        )
        _check_size(problem, lift)
        lam, budget = _checked_strength(problem, lam, budget)
        solver = Solver(problem, lambda rows: polynomial_span(lift.to_unit(xy[rows]), lift.degree))
        guess = None if start is None else _as_start(start, matrix.shape[1])
        found = solver.given_lam(lam, guess) if budget is None else solver.given_budget(budget, guess)
        # Adding 0 turns −0.0 into 0.0.
        w = found.w + 0.0
        scores = problem.scores(w)
        gradient, mean_loss, used = problem.gradient(scores), problem.mean_loss(scores), problem.omega(w)
    w.setflags(write=False)
    gradient.setflags(write=False)
    return Fit(
        weights=w[1:],
        intercept=float(w[0]),
        lam=found.lam,
        budget=used if budget is None else budget,
        used=used,
        loss=mean_loss,
        objective=mean_loss + found.lam * used if found.lam else mean_loss,
        status=found.status,
        gradient=gradient[1:],
        intercept_gradient=float(gradient[0]),
        lam_max=solver.lam_max,
        lift=lift,
        loss_name=loss,
        penalty_name=penalty,
        penalize_intercept=bool(penalize_intercept),
    )


def _factors(count: int, penalize_intercept: bool) -> Floats:
    factors = np.ones(count)
    factors[0] = penalize_intercept
    return factors


def _check_size(problem: Problem, lift: Lift) -> None:
    if not problem.row_size < np.inf:
        raise InputError(
            Text("the points are too large for degree {degree} on this scale: use minmax", degree=lift.degree)
        )


def _checked_strength(
    problem: Problem, lam: float | None, budget: float | None
) -> tuple[float, float | None]:
    if budget is None:
        return 0.0 if lam is None else checks.checked_amount(lam, "lambda"), None
    if lam is not None:
        raise InputError(Text("give lambda or budget, not both"))
    budget = checks.checked_amount(budget, "budget")
    if not budget and not problem.penalty.l1 and problem.factors.any():
        raise InputError(Text("an L2 budget must be above 0, where the multiplier would be infinite"))
    return 0.0, budget


def _as_start(start: Fit, count: int) -> Solution:
    """Its weights, cut or padded to this degree. From another basis or scale they are only a poor guess."""
    if not isinstance(start, Fit):
        raise InputError(Text("start must be an earlier Fit, not {kind}", kind=type(start).__name__))
    w = np.zeros(count)
    w[0], w[1 : len(start.weights) + 1] = start.intercept, start.weights[: count - 1]
    return Solution(w, start.lam, start.status)
