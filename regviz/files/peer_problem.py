"""A fit as a problem for scikit-learn or cvxpy, and whether their solvers can be trusted to reach it.

Both "Copy as Python" and the panel "The same λ elsewhere" take their scikit-learn call from here.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from regviz.core.arrays import Floats, Indices
from regviz.core.fit import MIN_LAMBDA, Fit
from regviz.core.losses import LOSSES
from regviz.core.solvers.continuation import spread_sample
from regviz.files.estimators import Estimator, estimator_for
from regviz.scene.scene import Scene

# The condition number is estimated from this many points.
_SAMPLE = 1000
# A zero weight whose slope is this near its L1 threshold comes and goes while a solver runs.
_NEARLY_ACTIVE = 0.9
# The condition numbers up to which each kind of solver reaches the fit. Tests run them on varied scenes.
_FOR_SVD = 1e18
_FOR_NEWTON = 1e9
_FOR_LIBSVM = 1e5
_FOR_DESCENT = 3e5
_FOR_CLARABEL = 1e7
_FOR_CLARABEL_WITH_L1 = 1e5
# SAGA and coordinate descent do work in proportion to the condition number. This much takes a second or two.
_DESCENT_WORK = 3e6
# libsvm's time grows with the square of the number of points.
_MOST_POINTS_FOR_LIBSVM = 5000


@dataclass(frozen=True, eq=False)
class PeerProblem:
    """The convex problem that a fit's weights solve.

    `columns` lists the columns of the design matrix that take part, where 0 is the intercept's. It leaves out
    terms that are switched off, or that L0 did not choose. `factors` (γ) and `w` run over these columns.
    `mix` is the penalty's share of L1. `budget` is C if that is held and used up.
    """

    fit: Fit
    lam: float
    mix: float
    budget: float | None
    columns: Indices
    factors: Floats
    w: Floats
    count: int
    sample_matrix: Floats
    sample_targets: Floats

    @staticmethod
    def of(scene: Scene, fit: Fit) -> PeerProblem:
        w = np.append(fit.intercept, fit.weights)
        factors = np.append(float(fit.penalize_intercept), fit.factors)
        columns = np.delete(np.arange(len(w)), [index + 1 for index in fit.off])
        lam, mix = fit.lam or 0.0, fit.penalty.l1
        if not fit.penalty.convex:
            lam, columns = 0.0, np.flatnonzero((w != 0) | (factors == 0))
        if not factors[columns].any():
            lam = 0.0
        budget = fit.budget if lam and scene.settings.held == "budget" else None
        if fit.status == "unbounded":
            lam, mix, factors = MIN_LAMBDA, 0.0, np.sign(factors)
        inputs, targets = scene.train.inputs, scene.train.targets
        rows = spread_sample(len(targets), _SAMPLE)
        return PeerProblem(
            fit,
            lam,
            mix if lam else 0.0,
            budget,
            columns,
            factors[columns],
            w[columns],
            count=len(targets),
            sample_matrix=fit.lift.design(inputs[rows])[:, columns],
            sample_targets=targets[rows],
        )

    @property
    def has_free_intercept(self) -> bool:
        """Whether the first column is an intercept that the estimator can fit itself, outside the penalty."""
        return len(self.columns) > 1 and not self.fit.penalize_intercept

    @cached_property
    def estimator(self) -> Estimator | None:
        """The scikit-learn estimator that poses this problem, or None if there is none.

        Without a free intercept, it must be given the column of ones as a feature.
        """
        loss, penalised = self.fit.loss_name, self.factors[int(self.has_free_intercept) :]
        if not len(self.columns) or (self.lam and (penalised != 1).any()):
            return None
        if loss == "hinge" and not (self.lam and self.has_free_intercept):
            return None
        found = estimator_for(loss, self.mix, self.lam, self.count)
        if loss == "squared" and not self.lam:
            found = Estimator("LinearRegression", "", {}, {"tol": "1e-13"})
        return (
            found if found is None or self.has_free_intercept else found.with_options(fit_intercept="False")
        )

    @property
    def estimator_reaches_fit(self) -> bool:
        """Whether `estimator` can be trusted to return the fit's weights, within seconds."""
        if self.estimator is None or self.fit.status != "optimal":
            return False
        if self.fit.loss_name == "hinge":
            return self.condition < _FOR_LIBSVM and self.count <= _MOST_POINTS_FOR_LIBSVM
        if not self.mix:
            return self.condition < (_FOR_SVD if self.fit.loss_name == "squared" else _FOR_NEWTON)
        if not self.condition < _FOR_DESCENT:
            return False
        if self.fit.loss_name == "squared":
            return self.condition * len(self.w) * self.count / 100 < _DESCENT_WORK
        # SAGA watches only the weights, so while they are all 0 it stops before the intercept has settled.
        has_weights = bool(self.w[self.factors > 0].any())
        return has_weights and (self.condition + self.count) * len(self.w) < _DESCENT_WORK

    @property
    def cvxpy_reaches_fit(self) -> bool:
        """Whether cvxpy with Clarabel can be trusted to reach the fit's objective."""
        if self.fit.status != "optimal":
            return False
        # An interior-point method copes with flat directions, if it can feel an L1 penalty along them.
        size = self._longest_row_squared * float(np.abs(self.sample_targets).max())
        return self.condition < _FOR_CLARABEL or size < _FOR_CLARABEL_WITH_L1 * self.lam * self.mix

    @property
    def has_settled_weights(self) -> bool:
        """Whether any solver that reaches the fit's objective must also have about its weights."""
        return self.fit.loss_name != "hinge" and (
            self.condition < _FOR_CLARABEL or self.estimator_reaches_fit
        )

    @cached_property
    def condition(self) -> float:
        """The longest row's squared length over the objective's least curvature at the optimum."""
        fit, matrix = self.fit, self.sample_matrix
        with np.errstate(all="ignore"):
            if fit.loss_name == "hinge":
                # The hinge has no curvature. Its difficulty grows with 1/λ, or with no penalty, with ‖w‖².
                return self._longest_row_squared * (1 / self.lam if self.lam else float(self.w @ self.w) + 1)
            slopes = np.append(fit.intercept_gradient, fit.gradient)[self.columns]
            moving = (self.w != 0) | (np.abs(slopes) >= _NEARLY_ACTIVE * self.lam * self.mix * self.factors)
            curvature = LOSSES[fit.loss_name].derivatives(self.sample_targets, matrix @ self.w)[1]
            # The Hessian is rootᵀ·root. Its root resolves curvatures that rounding would hide in the Hessian.
            ridge = np.diag(np.sqrt(2 * self.lam * (1 - self.mix) * self.factors[moving]))
            root = np.vstack([matrix[:, moving] * np.sqrt(curvature / len(matrix))[:, None], ridge])
            if not np.isfinite(root).all():
                return math.inf
            least_curvature = np.linalg.svd(root, compute_uv=False).min(initial=math.inf) ** 2
            return float(self._longest_row_squared / least_curvature)

    @cached_property
    def _longest_row_squared(self) -> float:
        return float(np.square(self.sample_matrix).sum(axis=1).max())
