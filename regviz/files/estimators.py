"""The scikit-learn estimator for each loss and penalty, with regviz's λ converted to its own parameters."""

from __future__ import annotations

import math
from dataclasses import dataclass, field, replace

# The values of `tol` and `max_iter` for iterative solvers, as Python source.
_TOLERANCE = "1e-10"
_MAX_ITERATIONS = "10**6"


@dataclass(frozen=True)
class Estimator:
    """A call to one of scikit-learn's classes.

    `numbers` holds the arguments that carry λ, and `formula` gives the first of them in terms of λ.
    `options` holds the other arguments as Python source. They make the solver run until it has converged,
    which its defaults do not.
    """

    name: str
    formula: str
    numbers: dict[str, float]
    options: dict[str, str] = field(default_factory=dict)

    @property
    def module(self) -> str:
        return "sklearn.svm" if self.name == "SVC" else "sklearn.linear_model"

    @property
    def needs_version_1_8(self) -> bool:
        """Whether earlier versions would fit L2 instead, unless given `penalty`, which 1.10 removes."""
        return self.name == "LogisticRegression" and "l1_ratio" in self.numbers

    def with_options(self, **options: str) -> Estimator:
        """Return the call with these further arguments, each given as Python source."""
        return replace(self, options={**self.options, **options})

    def call(self, digits: int) -> str:
        """Return the call as Python source, with its numbers to this many significant digits."""
        arguments = {
            name: f"{value:.{digits}g}" if value < math.inf else "float('inf')"
            for name, value in self.numbers.items()
        }
        listed = ", ".join(f"{name}={source}" for name, source in {**arguments, **self.options}.items())
        return f"{self.name}({listed})"


def estimator_for(loss: str, mix: float, lam: float, count: int) -> Estimator | None:
    """Return the estimator for `count` points and a free intercept, or None if scikit-learn has none.

    `mix` is the penalty's share of L1: 1 for L1, and 0 for L2.
    """
    if loss == "logistic":
        return _logistic_regression(mix, lam, count)
    if loss == "squared":
        return _least_squares(mix, lam, count)
    if loss == "hinge" and not mix:
        return Estimator(
            "SVC", "1/(2Nλ)", {"C": _inverse(2 * count * lam)}, {"kernel": "'linear'", "tol": "1e-6"}
        )
    return None


def _logistic_regression(mix: float, lam: float, count: int) -> Estimator:
    strength, l1_ratio = _strength_and_l1_ratio(mix, lam)
    numbers = {"C": _inverse(count * strength)}
    if not mix:
        newton = {"solver": "'newton-cholesky'", "tol": "1e-12"}
        return Estimator("LogisticRegression", "1/(2Nλ)", numbers, newton)
    saga = {"solver": "'saga'", "tol": _TOLERANCE, "max_iter": _MAX_ITERATIONS}
    formula = "1/(Nλ)" if mix == 1 else "1/(Nλ(2−mix))"
    return Estimator("LogisticRegression", formula, {**numbers, "l1_ratio": l1_ratio}, saga)


def _least_squares(mix: float, lam: float, count: int) -> Estimator:
    strength, l1_ratio = _strength_and_l1_ratio(mix, lam)
    descent = {"tol": _TOLERANCE, "max_iter": _MAX_ITERATIONS}
    if not mix:
        return Estimator("Ridge", "Nλ", {"alpha": count * lam}, {"solver": "'svd'"})
    if mix == 1:
        return Estimator("Lasso", "λ/2", {"alpha": strength / 2}, descent)
    return Estimator("ElasticNet", "λ(2−mix)/2", {"alpha": strength / 2, "l1_ratio": l1_ratio}, descent)


def _strength_and_l1_ratio(mix: float, lam: float) -> tuple[float, float]:
    """Return λ·Ω in scikit-learn's form, which is strength·(ratio·Σ|w| + (1 − ratio)·Σw²/2)."""
    return lam * (2 - mix), mix / (2 - mix)


def _inverse(value: float) -> float:
    return 1 / value if value else math.inf
