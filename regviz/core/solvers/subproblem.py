"""The subproblem of a proximal Newton step: minimise a quadratic model of the loss plus λ·Ω, exactly.

Under L2 that is one linear system. With an L1 part it takes an active-set method. A budget Ω ≤ C is imposed
here too, by solving for its multiplier, so that the weights and λ converge together over the Newton steps.

Throughout, H is the Hessian of the model with the L2 penalty included. `sensitivity` is H⁻¹ times the
gradient of the penalty, which is the direction in which the weights move as λ falls.
"""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from regviz.core.arrays import Floats, Indices, Mask
from regviz.core.problem import Problem, Regularization
from regviz.core.solvers.hessian import GRAM_DAMPING, Hessian
from regviz.core.solvers.linear_systems import GramSystem, LinearSystem, TriangularSystem

# The rounding of the Gram matrix does not slow the method while λ exceeds it by these factors.
_GRAM_SAFETY_L2 = 2.0
_GRAM_SAFETY_L1 = 1e7
# A search for a budget's multiplier ends when its next correction is this small a fraction of λ, or when Ω is
# this near the budget. That last correction is applied to the weights by linear extrapolation.
_L2_LAMBDA_TOLERANCE = 1e-5
_ELASTIC_LAMBDA_TOLERANCE = 1e-6
_BUDGET_TOLERANCE = 1e-14
_MAX_LAMBDA_TRIALS = 60
_MAX_PIVOTS_PER_COLUMN = 8
# A zero weight enters only if its gradient exceeds the L1 threshold by this factor.
_ENTRY_MARGIN = 1 + 1e-11


class SubproblemSolution(NamedTuple):
    """The weights that minimise the model, and the multiplier of Ω there.

    `converged` is False if the search was cut short. `used_gram` says whether it used a `GramSystem`.
    """

    w: Floats
    lam: float
    converged: bool = True
    used_gram: bool = False


class Subproblem:
    """The quadratic model of the mean loss around the weights `w`, from its `gradient` and `hessian` there.

    `objective` is the objective at `w`, which sets the scale of rounding errors. Without `allow_gram`, the
    linear systems are always solved in the slower and more accurate way.
    """

    def __init__(
        self,
        problem: Problem,
        w: Floats,
        gradient: Floats,
        hessian: Hessian,
        objective: float,
        *,
        allow_gram: bool,
    ) -> None:
        self._problem = problem
        self._w = w
        self._gradient = gradient
        self.hessian = hessian
        self._objective = objective
        # The error that the Gram matrix leaves in the gradient, for a step of unit length. The error in a
        # free intercept counts as much as the features are large, since the intercept moves with the weights.
        self.gram_error = 2 * GRAM_DAMPING * hessian.trace * problem.rms_row_norm if allow_gram else math.inf

    def solve(self, regularization: Regularization, guess: SubproblemSolution) -> SubproblemSolution:
        """Minimise the model plus λ·Ω within the budget, starting from the weights and λ of `guess`."""
        penalty = self._problem.penalty
        has_budget = regularization.budget < math.inf
        if penalty.l1 and regularization.lam:
            if penalty.l2 and has_budget:
                return self._solve_elastic_net_budget(regularization, guess)
            return self._solve_active_set(regularization, guess)[0]
        if has_budget:
            return self._solve_ridge_budget(regularization, guess.lam)
        return self._solve_ridge(regularization.lam)[0]

    def gram_rounding_bound(self, solution: SubproblemSolution, objective: float) -> float:
        """Return how much of a decrease from this objective the rounding of the Gram matrix could hide.

        That rounding leaves an error r in the gradient. L2 makes the objective strongly convex, so r hides at
        most r²/(4·l2). L1 keeps Σ|w| below objective/l1, so r hides at most r·objective/l1.
        """
        problem = self._problem
        lam = solution.lam * problem.min_factor
        l1 = lam * problem.penalty.l1
        l2 = lam * problem.penalty.l2
        step = solution.w - self._w
        error = self.gram_error * math.sqrt(step.dot(step))
        l2_distance = error / (4 * l2) if l2 else math.inf
        l1_distance = objective / l1 if l1 else math.inf
        return error * min(l2_distance, l1_distance)

    def _system(self, lam: float, ridge: Floats | float, active: Mask | None = None) -> LinearSystem:
        """Return the quick Gram system if this λ outweighs its rounding, and otherwise the accurate one."""
        problem = self._problem
        lam *= problem.min_factor
        if (
            lam * problem.penalty.l1 > _GRAM_SAFETY_L1 * self.gram_error
            or lam * problem.penalty.l2 > _GRAM_SAFETY_L2 * self.gram_error * problem.rms_row_norm
        ):
            return GramSystem(self.hessian, ridge, active)
        return TriangularSystem(self.hessian, ridge, active)

    def _solve_ridge(self, lam: float) -> tuple[SubproblemSolution, LinearSystem]:
        ridge = lam * self._problem.l2_weights
        system = self._system(lam, ridge)
        step = system.solve(self._gradient + ridge * self._w)[0]
        return SubproblemSolution(self._w - step, lam, True, system.is_gram), system

    def _solve_ridge_budget(self, regularization: Regularization, lam: float) -> SubproblemSolution:
        """Find the multiplier of an L2 budget, starting from `lam`, as a trust-region method does.

        That is Newton's method on 1/√Ω(λ), which is concave and nearly linear (Moré and Sorensen).
        """
        problem = self._problem
        min_lam, budget = regularization
        for _ in range(_MAX_LAMBDA_TRIALS):
            solution, system = self._solve_ridge(lam)
            omega = problem.omega(solution.w)
            if omega <= budget and lam == min_lam:
                return solution
            if omega == 0:
                return self._solve_ridge(min_lam)[0]
            radius = math.sqrt(omega)
            radius_gradient = problem.l2_weights * solution.w / (2 * radius)
            sensitivity = system.solve(radius_gradient)[0]
            excess = radius / math.sqrt(budget) - 1
            lam_change = excess / (2 * radius_gradient.dot(sensitivity))
            is_near = abs(lam_change) < _L2_LAMBDA_TOLERANCE * lam or abs(excess) < _BUDGET_TOLERANCE
            if is_near and lam + lam_change >= min_lam:
                w = solution.w - 2 * lam_change * radius * sensitivity
                return solution._replace(w=w, lam=float(lam + lam_change))
            # From above the root a step can overshoot, even to a negative λ.
            lam = float(max(min_lam, lam / 1000, lam + lam_change))
        return solution._replace(converged=False)

    def _solve_elastic_net_budget(
        self, regularization: Regularization, guess: SubproblemSolution
    ) -> SubproblemSolution:
        """Find the multiplier of an elastic-net budget by Newton's method on Ω(λ).

        Ω(λ) has a kink wherever a weight enters, so λ is kept within a bracket from `low` to `high`.
        """
        problem = self._problem
        min_lam, budget = regularization
        solution = guess
        lam = guess.lam
        low, high = 0.0, math.inf
        for _ in range(_MAX_LAMBDA_TRIALS):
            solution, system = self._solve_active_set(Regularization(lam), solution)
            omega = problem.omega(solution.w)
            if not solution.converged or (omega <= budget and lam == min_lam):
                return solution
            low, high = (lam, high) if omega > budget else (low, lam)
            if omega == 0:
                # Ω(λ) is flat here. Go to just below the λ at which the first weight enters.
                lam_max = min(self._lam_max(solution.w), lam)
                lam = max(min_lam, lam_max * (1 - 1e-7), math.sqrt(low * lam_max))
                continue
            omega_gradient = problem.omega_gradient(solution.w)
            sensitivity = system.solve(omega_gradient)[0]
            lam_change = (omega - budget) / float(omega_gradient.dot(sensitivity))
            w = solution.w - lam_change * sensitivity
            is_near = (
                abs(lam_change) < _ELASTIC_LAMBDA_TOLERANCE * lam
                or abs(omega - budget) < _BUDGET_TOLERANCE * omega
            )
            keeps_signs = (w * omega_gradient).min() >= 0
            if is_near and keeps_signs and lam + lam_change >= min_lam:
                return solution._replace(w=w, lam=lam + lam_change)
            if high == math.inf and lam_change > 0.2 * lam:
                # Far below the root Ω falls like 1/λ², where a plain Newton step would add only half of λ.
                lam_change *= math.sqrt(omega / budget)
            lam += lam_change
            if not low < lam < high:
                lam = math.sqrt(low * high) if low else high / 30
            lam = max(lam, min_lam)
        return solution._replace(w=problem.shrink_to_budget(solution.w, budget), converged=False)

    def _lam_max(self, w: Floats) -> float:
        """Return the least λ at which `w`, whose penalised weights are all 0, minimises the model."""
        l1_weights = self._problem.l1_weights
        gradient = self._gradient + self.hessian.gram.dot(w - self._w)
        return float(np.max(np.abs(gradient) / l1_weights, where=l1_weights > 0, initial=0))

    def _solve_active_set(
        self, regularization: Regularization, guess: SubproblemSolution
    ) -> tuple[SubproblemSolution, LinearSystem]:
        """Minimise the model under a penalty with an L1 part. It may have a budget only if it is pure L1.

        The active weights are those that may be non-zero. With their signs fixed Σ|w| is linear, so their
        optimum takes one linear solve. A weight that would change sign on the way there stops at exactly 0,
        and becomes inactive. At the optimum, the inactive weight whose gradient most exceeds λ becomes
        active.
        """
        problem = self._problem
        l1_weights = problem.l1_weights
        has_budget = regularization.budget < math.inf
        w = guess.w
        lam = guess.lam if has_budget else regularization.lam
        # The gradient of Ω's L1 part, which is 0 for inactive and for unpenalised weights.
        l1_gradient = l1_weights * np.sign(w)
        active = np.abs(l1_gradient) == l1_weights
        ridge = lam * problem.l2_weights if problem.penalty.l2 else 0.0
        system = self._system(lam, ridge, active)
        # The gradient at `w` of all the rest: the model and Ω's L2 part.
        gradient = self._gradient + ridge * self._w if problem.penalty.l2 else self._gradient
        if w is not self._w:
            gradient = gradient + system.multiply(w - self._w)
        removed: list[int] = []
        for _ in range(_MAX_PIVOTS_PER_COLUMN * len(w) + 20):
            step, gradient_step = system.solve(gradient + lam * l1_gradient)
            if has_budget:
                move = _Move(step, gradient_step, lam)
                step, gradient_step, lam = _end_on_budget(move, w, l1_gradient, system, regularization)
            next_w = w - step
            agreement = l1_gradient * next_w
            if agreement[agreement.argmin()] < 0:
                (crossing,) = (agreement < 0).nonzero()
                lengths = w[crossing] / step[crossing]
                column = int(crossing[lengths.argmin()])
                length = lengths.min()
                w = w - length * step
                gradient = gradient - length * gradient_step
                # Rounding may have carried another weight just past 0 as well.
                w[l1_gradient * w < 0] = 0
                w[column] = l1_gradient[column] = 0
                active[column] = False
                system.deactivate(column)
                removed.append(column)
                continue
            w = next_w
            gradient = gradient - gradient_step
            violations = np.abs(gradient) - lam * _ENTRY_MARGIN * l1_weights
            violations[active] = 0
            column = int(violations.argmax())
            if violations[column] > 0:
                violations -= self._gradient_error(np.bincount(removed, minlength=len(w)))
                column = int(violations.argmax())
            if not violations[column] > 0:
                return SubproblemSolution(w, lam, True, system.is_gram), system
            l1_gradient[column] = -math.copysign(l1_weights[column], gradient[column])
            active[column] = True
            system.activate(column)
        return SubproblemSolution(w, lam, False, system.is_gram), system

    def _gradient_error(self, removal_counts: Indices) -> Floats:
        """Return the rounding error to allow for in each entry of the gradient.

        It grows each time that a column is removed, or two equal columns would replace each other for ever.
        """
        magnitudes = np.sqrt(self.hessian.gram.diagonal() * self._objective)
        return np.asarray(2e-17 * magnitudes * np.minimum(1 + 8 * removal_counts, 40))


class _Move(NamedTuple):
    """What to subtract from the weights and from the gradient, to reach the active set's optimum at `lam`."""

    step: Floats
    gradient_step: Floats
    lam: float


def _end_on_budget(
    move: _Move, w: Floats, l1_gradient: Floats, system: LinearSystem, regularization: Regularization
) -> _Move:
    """Change the move's λ so that it ends with Ω equal to the L1 budget, or at the least λ allowed."""
    step, gradient_step, lam = move
    min_lam, budget = regularization
    sensitivity, gradient_sensitivity = system.solve(l1_gradient)
    omega_rate = float(l1_gradient.dot(sensitivity))
    # The second round removes the rounding of the first, which is large beside a tiny budget.
    for _ in range(2):
        excess = float(l1_gradient.dot(w - step)) - budget
        wanted_change = excess / omega_rate if omega_rate > 0 else -math.inf
        lam_change = max(wanted_change, min_lam - lam)
        lam = max(lam + wanted_change, min_lam)
        step = step + lam_change * sensitivity
        gradient_step = gradient_step + lam_change * gradient_sensitivity
    return _Move(step, gradient_step, lam)
