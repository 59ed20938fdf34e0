"""`Fit`: a solved problem."""

from __future__ import annotations

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from regviz.core import checks
from regviz.core.arrays import Floats
from regviz.core.features import Lift, Scale
from regviz.core.penalties import PENALTIES, Penalty
from regviz.core.problem import Status, TaskName
from regviz.core.text import InputError, Text


@dataclass(frozen=True, eq=False)
class Fit:
    """A solved problem.

    `weights` leaves out the intercept, and `gradient` is ∂E/∂w for them: for the hinge, the subgradient that
    the dual gives. `loss` is E, `used` is Ω(w) = Σ factors·penalty(w) and `objective` is E + λ·Ω. `budget` is
    the given C, or `used` if λ was given. `lam` is None for L0 given k. `lam_max` is the least λ at which a
    penalty with an L1 part leaves no weight, and else None. `off` lists the weights that are held at 0.

    `status` is `optimal` if that is proved, `unbounded` if there is no finite optimum, and else `inexact`.
    An `unbounded` fit has the weights of L2 at `MIN_LAMBDA`, or larger ones that separate the points.
    """

    weights: Floats
    intercept: float
    lam: float | None
    budget: float
    used: float
    loss: float
    objective: float
    status: Status
    gradient: Floats
    intercept_gradient: float
    lam_max: float | None
    task: TaskName
    lift: Lift
    loss_name: str
    penalty_name: str
    penalize_intercept: bool
    mix: float
    off: tuple[int, ...]
    factors: Floats
    # The `Solution.entry` that spares the next hinge fit most of its search for `lam_max`.
    entry: Floats | None = field(default=None, repr=False)

    @property
    def feature_names(self) -> tuple[str, ...]:
        return self.lift.names

    @property
    def scale(self) -> Scale:
        return self.lift.scale

    @property
    def penalty(self) -> Penalty:
        return PENALTIES[self.penalty_name].mixed(self.mix)

    @property
    def kkt(self) -> float:
        """The largest entry of ∇E + λ·∇Ω, with the least member of ∇Ω. For L0, over the chosen weights."""
        penalty, factors = self.penalty, np.append(self.penalize_intercept, self.factors)
        w, slopes = np.append(self.intercept, self.weights), np.append(self.intercept_gradient, self.gradient)
        lams = (self.lam or 0.0) * factors
        residuals = np.abs(slopes + lams * penalty.gradient(w)) - lams * penalty.l1 * (w == 0)
        residuals[[index + 1 for index in self.off]] = 0
        return float(residuals.max(initial=0, where=penalty.convex | (w != 0) | (factors == 0)))

    def decision_function(self, points: ArrayLike) -> Floats:
        """f at each of (N, 2) points, or of (N,) for a curve."""
        inputs = checks.checked_xs(points) if self.lift.input_count == 1 else checks.checked_points(points)
        return self.lift.scores(self.weights, self.intercept, inputs)

    def errors(self, points: ArrayLike, targets: ArrayLike) -> int:
        """How many points are misclassified. The prediction is +1 where f > 0, else −1."""
        if self.task == "regression":
            raise InputError(Text("a curve has no classes to get wrong"))
        scores = self.decision_function(points)
        return int(np.count_nonzero((scores > 0) != (checks.checked_labels(targets, len(scores)) > 0)))
