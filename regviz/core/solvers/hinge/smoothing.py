"""A cold start for the hinge loss: Newton's method on a smoothed hinge that is made sharper in stages.

The smoothed hinge is ln(1 + e^(s·(1 − y·f)))/s, which tends to the hinge as the sharpness s grows. From its
optimum the active-set method needs a few steps, where from w = 0 it needs thousands at a small λ.
"""

from __future__ import annotations

from dataclasses import replace

from regviz.core.arrays import Floats
from regviz.core.losses import Logistic
from regviz.core.problem import Problem, Regularization, SolverResult
from regviz.core.solvers.continuation import minimise
from regviz.core.solvers.newton import proximal_newton

_MIN_SMOOTHED_LAMBDA = 1e-13
_FIRST_SHARPNESS = 2.0
_SHARPNESS_GROWTH = 3.0
_MAX_STEPS_PER_STAGE = 12


class _ShiftedLogistic(Logistic):
    """ln(1 + e^(s − y·f)). That is s times the smoothed hinge, for scores that are s times as large."""

    def __init__(self, sharpness: float) -> None:
        self._sharpness = sharpness

    def centred_scores(self, y: Floats, f: Floats) -> Floats:
        return f - self._sharpness * y


def smoothed_hinge_weights(problem: Problem, lam: float) -> Floats:
    """Return weights near the optimum of a problem with the hinge loss at this λ."""
    regularization = Regularization(max(lam, _MIN_SMOOTHED_LAMBDA))
    sharpness = _FIRST_SHARPNESS
    w = minimise(_smoothed(problem, sharpness), regularization, None).w
    # The more points there are, the more kinks lie in the smoothed region, and the sharper it must become.
    while sharpness**2 < len(problem.targets) / 20:
        sharpness *= _SHARPNESS_GROWTH
        start = SolverResult(w * _SHARPNESS_GROWTH, regularization.lam)
        w = proximal_newton(
            _smoothed(problem, sharpness), regularization, start, max_steps=_MAX_STEPS_PER_STAGE
        ).w
    return w / sharpness


def _smoothed(problem: Problem, sharpness: float) -> Problem:
    """Return the smoothed problem, with its objective and its weights both multiplied by the sharpness."""
    penalty = replace(problem.penalty, l2=problem.penalty.l2 / sharpness)
    return replace(problem, loss=_ShiftedLogistic(sharpness), penalty=penalty)
