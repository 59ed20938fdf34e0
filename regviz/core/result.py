"""`Fit`, the result that the library returns and that every panel draws."""

from __future__ import annotations

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from regviz.core import checks
from regviz.core.arrays import Floats
from regviz.core.features import Lift, Scale
from regviz.core.frames import inputs_like
from regviz.core.penalties import PENALTIES, Penalty
from regviz.core.problem import Status, TaskName
from regviz.core.text import InputError, Text


@dataclass(frozen=True, eq=False)
class Fit:
    """The model f = intercept + weights·φ(x) that minimises E + λ·Ω, where E is the mean loss.

    - `weights`, `gradient` and `factors` have one entry for each term of `lift`, and none for the intercept.
    - `loss` is E, `used` is Ω(w) = Σ factors·penalty(w), and `objective` is E + λ·Ω.
    - `budget` is the C that was given, or equals `used` if λ was given. `lam` is None for L0 with a budget.
    - `status` is `optimal` if that is proved, `unbounded` if there is no finite optimum, and else `inexact`.
      An `unbounded` fit has the weights of L2 at `MIN_LAMBDA`, or larger ones that separate the points.
    - `gradient` is ∂E/∂w. For the hinge loss it is the subgradient that the dual gives.
    - `lam_max` is the least λ at which every penalised weight is 0. It is None unless Ω has an L1 part.

    The fields from `task` to `factors` record the options of `fit`.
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
    # For the hinge loss. It spares a fit that starts from this one most of its search for `lam_max`.
    w_below_lam_max: Floats | None = field(default=None, repr=False)
    # For L2 on many points, the loss's Hessian. It spares a fit that starts from this one a new Hessian.
    hessian: Floats | None = field(default=None, repr=False)
    # The names of the inputs, for display. They are empty if the inputs were given none.
    input_names: tuple[str, ...] = ()

    @property
    def feature_names(self) -> tuple[str, ...]:
        return self.lift.names

    @property
    def original_weights(self) -> Floats | None:
        """The weights in the inputs' own units. It is None unless the degree is 1."""
        original = self.lift.in_original_units(self.weights, self.intercept)
        return None if original is None else original[0]

    @property
    def original_intercept(self) -> float | None:
        """The intercept that goes with `original_weights`."""
        original = self.lift.in_original_units(self.weights, self.intercept)
        return None if original is None else original[1]

    @property
    def scale(self) -> Scale:
        """The map from x to u, in the form that `fit` takes."""
        return self.lift.scale

    @property
    def penalty(self) -> Penalty:
        return PENALTIES[self.penalty_name].with_mix(self.mix)

    @property
    def kkt(self) -> float:
        """The KKT residual: the largest entry of ∇E + λ·∇Ω, with the subgradient of Ω that makes it least.

        Weights that are switched off do not count, and nor do those that L0 left out.
        """
        penalty = self.penalty
        w = np.append(self.intercept, self.weights)
        gradient = np.append(self.intercept_gradient, self.gradient)
        factors = np.append(1.0 if self.penalize_intercept else 0.0, self.factors)
        lams = (self.lam or 0.0) * factors
        residuals = np.abs(gradient + lams * penalty.gradient(w))
        # At 0, the subgradient of L1 can take up any gradient within ±λ.
        residuals -= np.where(w == 0, lams * penalty.l1, 0.0)
        residuals[[index + 1 for index in self.off]] = 0
        if not penalty.convex:
            residuals[(w == 0) & (factors > 0)] = 0
        return float(residuals.max(initial=0))

    def decision_function(self, points: ArrayLike) -> Floats:
        """Return the score f at each point, (N,). The points have the form that `fit` was given."""
        inputs = inputs_like(points, self.lift.columns, self.lift.input_count)
        return self.lift.scores(self.weights, self.intercept, inputs)

    def errors(self, points: ArrayLike, targets: ArrayLike) -> int:
        """Return how many points are misclassified. The prediction is +1 where f > 0, and otherwise −1."""
        if self.task == "regression":
            raise InputError(Text("a curve has no classes to get wrong"))
        scores = self.decision_function(points)
        labels = checks.checked_labels(targets, len(scores))
        return int(np.count_nonzero((scores > 0) != (labels > 0)))
