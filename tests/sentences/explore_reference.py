"""An independent calculation of what the panels of Explore say: NumPy and SciPy, from the points."""

import re

import numpy as np
import pytest
from scipy.optimize import linprog, minimize, minimize_scalar
from scipy.special import eval_legendre

LOSSES = {
    "logistic": lambda y, f: np.logaddexp(0, -y * f),
    "squared": lambda y, f: (y - f) ** 2,
    "hinge": lambda y, f: np.maximum(0, 1 - y * f),
    "exponential": lambda y, f: np.exp(np.minimum(-y * f, 700)),
}


class Reference:
    """One scene's problem. `values` are always b and then the weights."""

    def __init__(self, scene, degree=None):
        self.scene, self.settings = scene, scene.settings
        self.degree = scene.settings.degree if degree is None else degree
        self.design, self.targets = self.lifted(scene.train)
        self.counted = np.arange(self.design.shape[1]) >= (0 if scene.settings.penalize_intercept else 1)

    def lifted(self, points):
        axes = [(2 * points.inputs[:, k] - a - b) / (b - a) for k, (a, b) in enumerate(self.scene.scale)]
        term = eval_legendre if self.settings.basis == "legendre" else lambda order, u: u**order
        orders = range(self.degree + 1)
        if self.scene.task == "regression":
            return np.column_stack([term(t, axes[0]) for t in orders]), points.targets
        columns = [term(t - j, axes[0]) * term(j, axes[1]) for t in orders for j in range(t + 1)]
        return np.column_stack(columns), points.targets

    def errors(self, values, points):
        design, targets = self.lifted(points)
        scores = design @ values
        return (
            (scores - targets) ** 2
            if self.scene.task == "regression"
            else 1.0 * ((scores > 0) != (targets > 0))
        )

    def loss(self, values):
        return LOSSES[self.scene.loss_name](self.targets, self.design @ values).mean()

    def omega(self, values):
        w = values[self.counted]
        l1, l2 = np.abs(w).sum(), w @ w
        return {"l1": l1, "l2": l2, "elastic": (l1 + l2) / 2, "l0": np.count_nonzero(w)}[
            self.settings.penalty
        ]

    def gradient(self, values):
        """For a smooth loss, by central differences in the scores."""
        loss, scores = LOSSES[self.scene.loss_name], self.design @ values
        step = 1e-5 * np.maximum(1, np.abs(scores)) if self.scene.loss_name == "squared" else 1e-5
        slopes = (loss(self.targets, scores + step) - loss(self.targets, scores - step)) / (2 * step)
        return slopes @ self.design / len(scores)

    def placed(self, values, pair, position):
        """With a pair of weights moved to a position, and a free b refitted."""
        values = values.copy()
        values[list(pair)] = position[: len(pair)]
        if not self.counted[0]:
            reach = np.abs(self.design[:, 1:] @ values[1:]).max() + np.abs(self.targets).max() + 5
            values[0] = minimize_scalar(
                lambda b: self.loss(np.append(b, values[1:])),
                bounds=(-reach, reach),
                options={"xatol": 1e-11},
            ).x
        return values

    def is_separable(self):
        basis = np.linalg.svd(self.design, full_matrices=False)[0]
        rows = -self.targets[:, None] * basis
        limits = {"A_ub": np.column_stack([rows, np.ones(len(rows))]), "b_ub": np.zeros(len(rows))}
        return -linprog(np.append(np.zeros(basis.shape[1]), -1), **limits, bounds=(-1, 1)).fun > 1e-10

    def ridge_scores(self, columns, lam):
        """The scores of a fit of b and these columns, with a smooth loss and L2."""
        design, loss = np.column_stack([np.ones(len(columns)), columns]), LOSSES[self.scene.loss_name]
        found = minimize(
            lambda v: loss(self.targets, design @ v).mean() + lam * v[1:] @ v[1:],
            np.zeros(design.shape[1]),
            jac="3-point",
            tol=1e-9,
        )
        return design @ found.x


def values_of(fit):
    return np.append(fit.intercept, fit.weights)


def printed(pattern, text):
    """The numbers that stand for each # of the pattern, or None if the text does not hold it."""
    found = re.search(re.escape(pattern).replace(r"\#", r"(−?[\d,]*\d(?:\.\d+)?(?:e−?\d+)?%?|∞)"), text)
    if found is None:
        return None
    words = [each.replace("−", "-").replace(",", "").replace("∞", "inf") for each in found.groups()]
    return [float(each[:-1]) / 100 if each.endswith("%") else float(each) for each in words]


def shown(value, digits=3, least=1e-12):
    """Equal to any number that this value could be printed as."""
    return pytest.approx(value, rel=5.5 * 10**-digits, abs=least)
