"""The fit's λ, converted to the conventions of scikit-learn and of well-known textbooks."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Literal

from regviz.core.fit import Fit
from regviz.core.text import Text
from regviz.files.estimators import estimator_for
from regviz.files.peer_problem import PeerProblem

Mismatch = Literal["loss", "penalty", "intercept", "belief", "zero"]


@dataclass(frozen=True)
class Convention:
    """One row of the table. `numbers` are the values of `formula`, by name.

    The row describes this `loss`, where None means any, with a penalty whose share of L1 is `mix`.
    `penalize_intercept` is None if the intercept may be treated either way. `is_budget` marks a row
    that restates C, where the others restate λ.
    """

    where: Text
    formula: str
    numbers: dict[str, float]
    loss: str | None
    mix: float
    penalize_intercept: bool | None
    is_budget: bool = False

    def mismatch(self, problem: PeerProblem) -> Mismatch | None:
        """Return the first way in which the problem differs from this row's, or None if it is the same."""
        fit = problem.fit
        if self.loss not in (None, fit.loss_name):
            return "loss"
        if not (fit.lam or self.is_budget):
            # With λ = 0 the penalty's form does not matter. But an SVM then has a hard margin.
            return "zero" if self.loss == "hinge" else None
        if self.mix != fit.penalty.l1:
            return "penalty"
        if self.penalize_intercept not in (None, fit.penalize_intercept):
            return "intercept"
        return "belief" if (problem.factors[1:] != 1).any() else None


def conventions(problem: PeerProblem) -> list[Convention]:
    """Return the rows for a problem. With the elastic net, its two rows take the place of those for L1."""
    fit = problem.fit
    lam, sparse_mix = fit.lam or 0.0, fit.penalty.l1 or 1.0
    estimators = [("logistic", 0.0), ("logistic", sparse_mix), ("hinge", 0.0)]
    estimators += [("squared", 0.0), ("squared", sparse_mix)]
    return [
        *(_scikit_learn(loss, mix, lam, problem.count) for loss, mix in estimators),
        *_textbooks(fit.loss_name, problem.count * lam),
        _radius(fit),
    ]


def _scikit_learn(loss: str, mix: float, lam: float, count: int) -> Convention:
    estimator = estimator_for(loss, mix, lam, count)
    assert estimator is not None
    numbers = {name: value for name, value in estimator.numbers.items() if name != "l1_ratio" or mix < 1}
    # All but SVC can penalise the intercept, if they are given it as a column of ones.
    intercept = False if loss == "hinge" else None
    name = estimator.name
    if loss == "logistic":
        # Two rows have this estimator, whose own name leaves no room to tell them apart.
        name = "Logistic, " + {0.0: "L2", 1.0: "L1"}.get(mix, "L1 + L2")
    where = Text("sklearn {estimator}", estimator=name)
    return Convention(where, estimator.formula, numbers, loss, mix, intercept)


def _textbooks(loss: str, n_lam: float) -> list[Convention]:
    """Return the textbooks' rows. Ng halves the squared loss, so his λ depends on the loss."""
    course = Text("Andrew Ng's course")
    if loss == "squared":
        return [
            Convention(course, "Nλ", {"λ′": n_lam}, "squared", 0.0, False),
            Convention(Text("Learning From Data; Bishop"), "Nλ", {"λ′": n_lam}, "squared", 0.0, True),
        ]
    return [
        Convention(course, "2Nλ", {"λ′": 2 * n_lam}, "logistic", 0.0, False),
        Convention(Text("Learning From Data"), "Nλ", {"λ′": n_lam}, None, 0.0, True),
    ]


def _radius(fit: Fit) -> Convention:
    """Return the row for an L2 budget that is written as a radius, ‖w‖₂ ≤ r."""
    radius = math.sqrt(fit.budget)
    numbers = {"r": radius, "μ": 2 * (fit.lam or 0.0) * radius}
    return Convention(Text("Radius r, its multiplier μ"), "√C, 2λr", numbers, None, 0.0, None, is_budget=True)
