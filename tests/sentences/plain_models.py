"""The models of the Train and curve panels in plain NumPy and SciPy, and readers for their sentences."""

import re

import numpy as np
import pytest
from numpy.polynomial import legendre, polynomial
from scipy.optimize import linprog
from scipy.special import expit

from tests.varied import COUNT

# The value and the slope in f of each loss.
LOSSES = {
    "logistic": (lambda y, f: np.logaddexp(0, -y * f), lambda y, f: -y * expit(-y * f)),
    "squared": (lambda y, f: (f - y) ** 2, lambda y, f: 2 * (f - y)),
    "hinge": (lambda y, f: np.maximum(1 - y * f, 0), lambda y, f: -y * (y * f < 1)),
    "exponential": (lambda y, f: np.exp(-y * f), lambda y, f: -y * np.exp(-y * f)),
}


def design(scene, points, degree=None):
    """The lifted points, with a first column of ones, and their targets."""
    degree = scene.settings.degree if degree is None else degree
    vander = legendre.legvander if scene.settings.basis == "legendre" else polynomial.polyvander
    axes = [
        vander((2 * x - low - high) / (high - low), degree)
        for x, (low, high) in zip(points.inputs.T, scene.scale, strict=False)
    ]
    if scene.task == "regression":
        return axes[0], points.targets
    terms = [axes[0][:, total - j] * axes[1][:, j] for total in range(degree + 1) for j in range(total + 1)]
    return np.column_stack(terms), points.targets


def descend(scene, rate, *, l1=0.0, l2=0.0, steps=1000):
    """The intercept and the weights after each step of proximal gradient descent, from step 0."""
    (matrix, y), slope = design(scene, scene.train), LOSSES[scene.loss_name][1]
    counted = np.append(scene.settings.penalize_intercept, np.ones(matrix.shape[1] - 1))
    kept, pull, rows = 1 - 2 * rate * l2 * counted, rate * l1 * counted, [np.zeros(matrix.shape[1])]
    for _ in range(steps):
        w = kept * rows[-1] - rate / len(y) * (slope(y, matrix @ rows[-1]) @ matrix)
        rows.append(np.sign(w) * np.maximum(np.abs(w) - pull, 0) if l1 else w)
    return np.array(rows)


def point_losses(scene, points, weights):
    matrix, y = design(scene, points)
    with np.errstate(over="ignore"):
        return LOSSES[scene.loss_name][0](y, weights @ matrix.T)


def point_errors(scene, points, weights):
    """0 or 1 for classes, and the squared error for a curve."""
    matrix, y = design(scene, points)
    scores = weights @ matrix.T
    return (scores - y) ** 2 if scene.task == "regression" else 1.0 * ((scores > 0) != (y > 0))


def separability(matrix, y):
    """By linear programming: "strict", "weak" if some margins must stay at 0, or "none"."""
    left, sizes, _ = np.linalg.svd(matrix, full_matrices=False)
    margins = y[:, None] * left[:, sizes > 1e-12 * sizes[0]]
    count, width = margins.shape
    box = [(-1, 1)] * width
    least_margin = -linprog(
        np.append(np.zeros(width), -1),
        np.column_stack([-margins, np.ones(count)]),
        np.zeros(count),
        bounds=[*box, (0, 1)],
    ).fun
    if least_margin > 1e-9:
        return "strict"
    total_margin = -linprog(-margins.sum(axis=0), -margins, np.zeros(count), bounds=box).fun
    return "weak" if total_margin > 1e-4 else "none"


def check_clearly_lower(claimed, errors, others):
    """A claim needs a gain of 10% and of two standard errors. A gain far beyond that must be claimed.

    Gains may be cut down to any cap first, since one vast gain would swell the standard error.
    """
    gains = (others - errors) / max(others.max(), errors.max(), 1e-300)
    caps = np.geomspace(gains[gains > 0].min(initial=1), 1, 400)
    capped = np.minimum(gains, caps[:, None])
    standard_errors = (capped.sum(axis=1) / np.maximum(np.linalg.norm(capped, axis=1), 1e-300)).max()
    if claimed:
        assert others.mean() > 1.099 * errors.mean()
        assert standard_errors > 1.95
    else:
        assert others.mean() < 1.11 * errors.mean() + 1e-9 or standard_errors < 2.05


def numbers_in(sentence):
    """Every number that stands by itself, with a percentage as a share."""
    found = re.findall(r"(?<![\w.−])(−?\d+(?:,\d{3})*(?:\.\d+)?(?:e−?\d+)?)(%?)", sentence)
    return [float(text.replace("−", "-").replace(",", "")) / (100 if unit else 1) for text, unit in found]


def printed(values, tiny=1e-12):
    """Equal to the values when they are rounded to three digits."""
    return pytest.approx(values, rel=6e-3, abs=tiny)


def assert_reached(seen, *branches):
    """A shortened run need not reach them all."""
    assert COUNT < 200 or set(branches) <= set(seen), seen


def last(steps):
    return list(steps)[-1].result
