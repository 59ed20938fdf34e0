"""One λ, as scikit-learn and the textbooks would write it."""

from __future__ import annotations

import math
from dataclasses import dataclass, field

from regviz.core.fit import Fit
from regviz.core.text import Text


@dataclass(frozen=True)
class Convention:
    """`numbers` are the values of `formula`, by name. It gives this very fit for this `loss`, `penalty` and
    treatment of the intercept, where None means any. `estimator` is scikit-learn's, to be given `options`."""

    where: Text
    formula: str
    numbers: dict[str, float]
    loss: str | None
    penalty: str
    penalize_intercept: bool | None = False
    estimator: str | None = None
    options: dict[str, str | float] = field(default_factory=dict)

    def mismatch(self, fit: Fit) -> str | None:
        """The first of "loss", "penalty", "intercept" and "belief" in which the fit differs."""
        differs = {
            "loss": self.loss not in (None, fit.loss_name),
            "penalty": self.penalty != fit.penalty_name,
            "intercept": self.penalize_intercept not in (None, fit.penalize_intercept),
            "belief": bool((fit.factors != 1).any()),
        }
        return next((name for name, found in differs.items() if found), None)

    @property
    def call(self) -> str:
        arguments = [f"{name}={value:.4g}" for name, value in self.numbers.items()]
        arguments += [f"{name}={value!r}" for name, value in self.options.items()]
        return f"{self.estimator}({', '.join(arguments)})"


def _inverse(value: float) -> float:
    return 1 / value if value else math.inf


def _sklearn(
    estimator: str, formula: str, numbers: dict[str, float], loss: str, penalty: str, **options: str | float
) -> Convention:
    where = Text("sklearn {estimator}", estimator=estimator)
    return Convention(where, formula, numbers, loss, penalty, False, estimator, options)


def conventions(fit: Fit, count: int) -> list[Convention]:
    """For `count` training points. With the elastic net, its two rows take the place of those for L1."""
    lam, logistic = fit.lam or 0.0, "LogisticRegression"
    total = count * lam
    if fit.penalty_name == "elastic":
        # scikit-learn halves the squares, so its share of L1 is not the mix.
        both, ratio = 2 - fit.mix, {"l1_ratio": fit.mix / (2 - fit.mix)}
        numbers = {"C": _inverse(total * both), **ratio}
        sparse = _sklearn(logistic, "1/(Nλ(2−mix))", numbers, "logistic", "elastic", solver="saga")
        lasso = _sklearn("ElasticNet", "λ(2−mix)/2", {"alpha": lam * both / 2, **ratio}, "squared", "elastic")
    else:
        sparse = _sklearn(
            logistic, "1/(Nλ)", {"C": _inverse(total)}, "logistic", "l1", l1_ratio=1, solver="saga"
        )
        lasso = _sklearn("Lasso", "λ/2", {"alpha": lam / 2}, "squared", "l1")
    radius = math.sqrt(fit.budget)
    ball = {"r": radius, "μ": 2 * lam * radius}
    return [
        _sklearn(logistic, "1/(2Nλ)", {"C": _inverse(2 * total)}, "logistic", "l2"),
        sparse,
        _sklearn("SVC", "1/(2Nλ)", {"C": _inverse(2 * total)}, "hinge", "l2", kernel="linear"),
        _sklearn("Ridge", "Nλ", {"alpha": total}, "squared", "l2"),
        lasso,
        Convention(Text("Andrew Ng's course"), "2Nλ", {"λ′": 2 * total}, "logistic", "l2"),
        Convention(Text("Learning From Data; Bishop"), "Nλ", {"λ′": total}, "squared", "l2", True),
        Convention(Text("Radius r, its multiplier μ"), "√C, 2λr", ball, None, "l2", None),
    ]
