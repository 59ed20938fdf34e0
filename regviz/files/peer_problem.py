"""A fit as a problem for scikit-learn or cvxpy, and whether their solvers can be trusted to reach it.

A *peer* is such another library. Trust is judged from an estimate of the problem's condition number.
Both "Copy as Python" and the panel "λ elsewhere" take their scikit-learn call from here.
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
_SAMPLE_SIZE = 1000
# A zero weight whose gradient is this fraction of its L1 threshold may leave 0 while a solver runs.
_NEARLY_ACTIVE = 0.9
# The condition numbers up to which each kind of solver reaches the fit. Tests run them on varied scenes.
_SVD_LIMIT = 1e18
_NEWTON_LIMIT = 1e9
_LIBSVM_LIMIT = 1e5
_DESCENT_LIMIT = 3e5
_CLARABEL_LIMIT = 1e7
_CLARABEL_L1_LIMIT = 1e5
# SAGA and coordinate descent do work in proportion to the condition number. This much takes a second or two.
_DESCENT_WORK = 3e6
# For coordinate descent, this many points make one unit of that work.
_POINTS_PER_WORK_UNIT = 100
# libsvm's time grows with the square of the number of points.
_MOST_POINTS_FOR_LIBSVM = 5000


@dataclass(frozen=True, eq=False)
class PeerProblem:
    """The convex problem that a fit's weights solve.

    `columns` lists the columns of the design matrix that take part, where 0 is the intercept's. It leaves out
    terms that are switched off, or that L0 did not choose. `factors` (γ) and `w` run over these columns.
    `mix` is the penalty's share of L1. `budget` is C if that is held and used up.
    `count` is the number of training points. `sample_matrix` and `sample_targets` hold a sample of them.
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
        """Return the problem that this fit of the scene solves."""
        w = np.append(fit.intercept, fit.weights)
        factors = np.append(float(fit.penalize_intercept), fit.factors)
        columns = np.delete(np.arange(len(w)), [index + 1 for index in fit.off])
        lam = fit.lam or 0.0
        mix = fit.penalty.l1
        if not fit.penalty.convex:
            # For L0, refit the chosen terms with no penalty.
            lam = 0.0
            columns = np.flatnonzero((w != 0) | (factors == 0))
        if not factors[columns].any():
            lam = 0.0
        budget = fit.budget if lam and scene.settings.held == "budget" else None
        if fit.status == "unbounded":
            # With no finite optimum, regviz reports the fit under a tiny L2 penalty.
            lam = MIN_LAMBDA
            mix = 0.0
            factors = np.sign(factors)
        sample = scene.train.subset(spread_sample(len(scene.train), _SAMPLE_SIZE))
        return PeerProblem(
            fit=fit,
            lam=lam,
            mix=mix if lam else 0.0,
            budget=budget,
            columns=columns,
            factors=factors[columns],
            w=w[columns],
            count=len(scene.train),
            sample_matrix=fit.lift.design(sample.inputs)[:, columns],
            sample_targets=sample.targets,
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
        loss = self.fit.loss_name
        feature_factors = self.factors[1:] if self.has_free_intercept else self.factors
        # scikit-learn gives every feature the same penalty.
        if not len(self.columns) or (self.lam and (feature_factors != 1).any()):
            return None
        if loss == "hinge" and not (self.lam and self.has_free_intercept):
            return None
        estimator = estimator_for(loss, self.mix, self.lam, self.count)
        if loss == "squared" and not self.lam:
            estimator = Estimator("LinearRegression", "", {}, {"tol": "1e-13"})
        if estimator is None or self.has_free_intercept:
            return estimator
        return estimator.with_options(fit_intercept="False")

    @property
    def estimator_reaches_fit(self) -> bool:
        """Whether `estimator` can be trusted to return the fit's weights, within seconds."""
        if self.estimator is None or self.fit.status != "optimal":
            return False
        if self.fit.loss_name == "hinge":
            return self.condition < _LIBSVM_LIMIT and self.count <= _MOST_POINTS_FOR_LIBSVM
        if not self.mix:
            return self.condition < (_SVD_LIMIT if self.fit.loss_name == "squared" else _NEWTON_LIMIT)
        if not self.condition < _DESCENT_LIMIT:
            return False
        if self.fit.loss_name == "squared":
            return self.condition * len(self.w) * self.count / _POINTS_PER_WORK_UNIT < _DESCENT_WORK
        # SAGA watches only the weights, so while they are all 0 it stops before the intercept has settled.
        has_weights = bool(self.w[self.factors > 0].any())
        return has_weights and (self.condition + self.count) * len(self.w) < _DESCENT_WORK

    @property
    def cvxpy_reaches_fit(self) -> bool:
        """Whether cvxpy with Clarabel can be trusted to reach the fit's objective."""
        if self.fit.status != "optimal":
            return False
        # An interior-point method copes with flat directions, if the L1 penalty along them is large enough.
        size = self._longest_row_squared * float(np.abs(self.sample_targets).max())
        return self.condition < _CLARABEL_LIMIT or size < _CLARABEL_L1_LIMIT * self.lam * self.mix

    @property
    def has_settled_weights(self) -> bool:
        """Whether any solver that reaches the fit's objective must also have about its weights."""
        return self.fit.loss_name != "hinge" and (
            self.condition < _CLARABEL_LIMIT or self.estimator_reaches_fit
        )

    @cached_property
    def condition(self) -> float:
        """An estimate of the condition number: the longest row's squared length over the least curvature."""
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
