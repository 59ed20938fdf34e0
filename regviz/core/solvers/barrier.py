"""A start for the logistic or exponential loss with next to no penalty: a primal-dual interior-point method.

There, many margins grow to 1e6 and more. The loss is flat at such points, so Newton's method does not see
them until a step runs into one, and it needs a hundred short steps.

This method writes each margin as t + surplus − shortfall, where the two slacks are positive, and evaluates
the loss at t. The surplus has the dual variable α = −loss′(t), and the shortfall has 1 − α/max_slope.
Mehrotra's predictor and corrector drive each product of a slack and its dual to 0. Until then, every point
has some curvature.
"""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.problem import Problem, Regularization, tolerance
from regviz.core.solvers.hessian import GRAM_DAMPING, TINY, Hessian
from regviz.core.solvers.newton import StopCondition

# Within these limits, the method is quicker than Newton's from a cold start.
_MAX_LAMBDA = 1e-13
_MIN_ENTRIES = 3000
_MIN_COLUMNS = 18
# With few columns, margins grow large only if there are also few points for each column.
_MANY_COLUMNS = 50
_MAX_ROWS_PER_COLUMN = 15
_MAX_STEPS = 120
# The method stops when the duality gap is about this fraction of the objective.
_RELATIVE_GAP = 1e-10
# A step goes at most this fraction of the way to where a variable would leave its range.
_TO_BOUNDARY = 0.95
# Above this condition number of the Hessian's factor, the columns are replaced by better conditioned ones.
_MAX_CONDITION = 1e5


def suits_barrier_method(problem: Problem, regularization: Regularization) -> bool:
    """Return whether the method can solve the problem, and is likely to be quicker than Newton's."""
    if regularization.lam > _MAX_LAMBDA or regularization.budget < math.inf or problem.penalty.l1:
        return False
    rows, columns = problem.matrix.shape
    is_large = columns >= _MIN_COLUMNS and rows * columns >= _MIN_ENTRIES
    is_flexible = columns >= _MANY_COLUMNS or rows <= _MAX_ROWS_PER_COLUMN * columns
    return is_large and is_flexible and problem.loss.has_exponential_tail


def barrier_weights(problem: Problem, lam: float, stop_when: StopCondition | None) -> Floats | None:
    """Return weights near the minimum of E + lam·Ω, or None if the method fails.

    It returns early once `stop_when(scores)` is true at the least loss so far.
    """
    method = _BarrierMethod(problem, lam)
    least_loss = math.inf
    for _ in range(_MAX_STEPS):
        try:
            method.take_step()
        except np.linalg.LinAlgError:
            break
        w = method.weights
        loss = problem.mean_loss(method.scores)
        if method.gap < _RELATIVE_GAP * (loss + lam * problem.omega(w)):
            return w
        least_loss = min(least_loss, loss)
        if stop_when is not None and stop_when(method.scores):
            return w if loss < least_loss + tolerance(least_loss) else None
    return None


def length_to_boundary(relative_changes: Floats, fraction: float) -> float:
    """Return the longest step, up to 1, that takes no positive variable more than this fraction towards 0."""
    return fraction / max(fraction, -relative_changes.item(relative_changes.argmin()))


class _Direction(NamedTuple):
    """The changes of the variables, and the fractions of them that the primal and dual ones can take."""

    coordinates: Floats
    scores: Floats
    slacks: Floats
    duals: Floats
    primal_length: float
    dual_length: float


class _BarrierMethod:
    """The variables of one run. The weights are `_basis`·`_coordinates`, and `_matrix` is in that basis.

    `_slacks` and `_duals` are (2, N). The first row is for the surplus, and the second for the shortfall.
    """

    def __init__(self, problem: Problem, lam: float) -> None:
        n_points, n_columns = problem.matrix.shape
        self._problem = problem
        self._matrix = problem.matrix
        self._basis = np.eye(n_columns)
        self._ridge = n_points * lam * problem.l2_weights
        self._ridge_matrix = np.diag(self._ridge)
        self._coordinates = np.zeros(n_columns)
        self.scores = np.zeros(n_points)
        self._slacks = np.ones((2, n_points))
        # How each dual changes with α.
        self._dual_rates = np.array([[1.0], [-1 / problem.loss.max_slope]])
        self._duals = np.array([[0.0], [1.0]]) + self._dual_rates * np.full(n_points, 0.5)
        self._linearise()

    @property
    def weights(self) -> Floats:
        return self._basis @ self._coordinates

    @property
    def gap(self) -> float:
        """An estimate of the duality gap."""
        mismatch = (self._duals[0] * self._duals[1]).dot(self._residuals**2)
        return float(np.vdot(self._slacks, self._duals) + mismatch) / len(self.scores)

    def take_step(self) -> None:
        """Take one step. Its corrector aims at products as near to 0 as its predictor could get."""
        inverse_factor = self._inverse_factor()
        predictor = self._direction(inverse_factor, np.zeros_like(self._duals))
        duals = self._duals + predictor.dual_length * predictor.duals
        slacks = self._slacks + predictor.primal_length * predictor.slacks
        mean_product = np.vdot(duals, slacks) / duals.size
        step = self._direction(inverse_factor, mean_product - predictor.duals * predictor.slacks)
        self._coordinates += step.primal_length * step.coordinates
        self.scores += step.primal_length * step.scores
        self._slacks += step.primal_length * step.slacks
        self._duals += step.dual_length * step.duals
        self._linearise()

    def _linearise(self) -> None:
        """Find each point's curvature, and how far its t is from where the loss has the slope −α."""
        labels = self._problem.targets
        surpluses, shortfalls = self._slacks
        margins = labels * self._problem.loss.centred_scores(labels, self.scores)
        self._residuals = margins - surpluses + shortfalls + np.log(self._duals[0] / self._duals[1])
        self._curvatures = 1 / np.abs(self._dual_rates[:, 0]).dot((self._slacks + 1) / self._duals)

    def _inverse_factor(self) -> Floats:
        """Return a matrix T for which T·Tᵀ is the inverse of the Hessian. This may change the basis."""
        from scipy.linalg.lapack import dtrtri

        hessian = Hessian(self._matrix, self._curvatures).gram + self._ridge_matrix
        diagonal = hessian.diagonal()
        factor = np.linalg.cholesky(hessian + np.diag(10 * GRAM_DAMPING * diagonal + TINY), upper=True)
        inverse: Floats = dtrtri(factor)[0]
        if diagonal.dot(np.einsum("ij,ij->i", inverse, inverse)) < _MAX_CONDITION**2:
            return inverse
        # In the basis T this Hessian is the identity, so the next few are well-conditioned too.
        self._matrix = (inverse.T @ self._matrix.T).T
        self._basis = self._basis @ inverse
        self._ridge_matrix = (self._basis.T * self._ridge) @ self._basis
        self._coordinates = factor @ self._coordinates
        return np.eye(len(inverse))

    def _direction(self, inverse_factor: Floats, products: Floats) -> _Direction:
        """Return the Newton step towards the optimality conditions with slacks·duals = `products`."""
        labels = self._problem.targets
        slack_aims = products / self._duals - self._slacks
        margin_aims = slack_aims[0] - slack_aims[1] - self._residuals
        descent = (labels * (self._duals[0] + self._curvatures * margin_aims)).dot(self._matrix)
        descent -= self._ridge_matrix.dot(self._coordinates)
        coordinates = inverse_factor.dot(descent.dot(inverse_factor))
        scores = self._matrix.dot(coordinates)
        duals = self._dual_rates * (self._curvatures * (margin_aims - labels * scores))
        dual_growth = duals / self._duals
        slacks = slack_aims - self._slacks * dual_growth
        primal_length = length_to_boundary(slacks / self._slacks, _TO_BOUNDARY)
        dual_length = length_to_boundary(dual_growth, _TO_BOUNDARY)
        return _Direction(coordinates, scores, slacks, duals, primal_length, dual_length)
