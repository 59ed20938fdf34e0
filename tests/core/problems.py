"""Seeded points, ordinary and nasty."""

import numpy as np

from regviz.core.features import BASES, MAX_CURVE_DEGREE, MAX_DEGREE
from regviz.core.losses import LOSSES

LOSS_AND_PENALTY = [(loss, penalty) for loss in ("logistic", "squared") for penalty in ("l1", "l2")]


def noisy(count=60, seed=0, noise=0.3):
    """Two classes on either side of a wave, overlapping unless `noise` is 0."""
    random = np.random.default_rng(seed)
    points = random.uniform(-1, 1, (count, 2))
    side = points[:, 1] - 0.5 * np.sin(3 * points[:, 0]) + noise * random.standard_normal(count)
    return points, np.where(side > np.median(side), 1.0, -1.0)


def uneven(count=60, seed=0):
    """Overlapping, with more red than blue, so that the best constant is not 0."""
    points, labels = noisy(count, seed, noise=0.6)
    labels[np.flatnonzero(labels < 0)[: count // 10]] = 1
    return points, labels


def touching():
    """The line x₁ = 0 has each class on its own side, but for points of both that lie on it."""
    points = np.array([[0, -1], [0, -0.3], [0, 0.4], [0, 1], [0.5, 0.2], [1, -0.7], [-0.6, 0.1], [-1, 0.8]])
    return points, np.array([1.0, -1, 1, -1, 1, 1, -1, -1])


def _nasty():
    points, labels = noisy(30, seed=1)
    many = noisy(101, seed=2)[0]
    return {
        "overlapping": (points, labels),
        "separable": noisy(30, seed=1, noise=0),
        "touching": touching(),
        "duplicates": (np.vstack([points, points[:12]]), np.append(labels, labels[:12])),
        "contradictions": (np.vstack([points, points[:4]]), np.append(labels, -labels[:4])),
        "collinear": (points[:, [1, 1]], labels),
        "constant axis": (points * [0, 1] + [3, 0], labels),
        "one place": (np.ones((3, 2)), np.array([1.0, -1, -1])),
        "two points": (np.array([[0.2, 0.1], [0.9, 0.5]]), np.array([1.0, -1])),
        "1 to 100": (many, np.where(np.arange(101) == 7, 1.0, -1)),
        "near 1e4": (points + 1e4, labels),
        "near 1e100": ((points + 3) * 1e100, labels),
    }


NASTY = _nasty()


def random_problem(seed):
    """Points, targets and the options of `fit`, from anywhere in the range of settings."""
    random = np.random.default_rng(seed)

    def pick(*choices):
        return choices[random.integers(len(choices))]

    curve = random.random() < 0.2
    points, targets = _random_curve(random) if curve else _random_classes(random)
    penalty = pick("l1", "l1", "l2", "l2", "elastic", "elastic", "l0")
    # Every subset can be tried only where there are few weights.
    most = (5 if curve else 2) if penalty == "l0" else MAX_CURVE_DEGREE if curve else MAX_DEGREE
    degree = int(random.integers(most + 1))
    count = degree if curve else degree * (degree + 3) // 2
    options = {
        "degree": degree,
        "basis": pick(*BASES),
        "loss": "squared" if curve else pick(*LOSSES),
        "penalty": penalty,
        "mix": random.uniform(0.01, 0.99),
        "penalize_intercept": penalty != "l0" and random.random() < 0.2,
        "scale": "none" if random.random() < 0.1 and np.abs(points).max() < 1e5 else "minmax",
    }
    if random.random() < 0.1:
        options["off"] = np.flatnonzero(random.random(count) < 0.3).tolist()
    if random.random() < 0.1:
        options["factors"] = 10 ** random.uniform(-1, 1, count)
    return points, targets, options | _random_strength(random, penalty, count)


def random_table_problem(seed):
    """The same for a table of 3 to 300 columns, which may outnumber its rows."""
    random = np.random.default_rng(seed)

    def pick(*choices):
        return choices[random.integers(len(choices))]

    penalty = pick("l1", "l1", "l2", "l2", "elastic", "elastic", "l0")
    width = pick(3, 4, 5) if penalty == "l0" else int(3 * 100 ** random.random())
    degree = pick(1, 1, 2, 3) if penalty != "l0" and width <= 8 else 1
    points = _random_columns(random, int(4 * 150 ** random.random()), width)
    deviations = points.std(axis=0)
    true_weights = random.standard_normal(width) * (random.random(width) < 0.3)
    targets = points / np.where(deviations > 1e-9, deviations, 1) @ true_weights
    targets += pick(1e-6, 0.3, 3) * random.standard_normal(len(points))
    task = pick("classes", "classes", "regression")
    if task == "classes":
        targets = np.where(targets > np.quantile(targets, pick(0.5, 0.5, 0.9)), 1.0, -1.0)
    options = {
        "task": task,
        "degree": degree,
        "basis": pick(*BASES),
        "loss": pick(*LOSSES) if task == "classes" else "squared",
        "penalty": penalty,
        "mix": random.uniform(0.01, 0.99),
        "penalize_intercept": penalty != "l0" and random.random() < 0.2,
        "scale": pick("standard", "standard", "standard", "minmax", "none"),
    }
    if degree == 1 and random.random() < 0.1:
        options["off"] = np.flatnonzero(random.random(width) < 0.3).tolist()
    if degree == 1 and random.random() < 0.1:
        options["factors"] = 10 ** random.uniform(-1, 1, width)
    return points, targets, options | _random_strength(random, penalty, width)


def _random_columns(random, count, width):
    """Correlated columns, some of which are indicators, heavy-tailed, in other units, copies or constant."""
    correlation = random.choice([0, 0.5, 0.99])
    points = np.sqrt(1 - correlation) * random.standard_normal((count, width))
    points += np.sqrt(correlation) * random.standard_normal((count, 1))
    for index in np.flatnonzero(random.random(width) < random.choice([0, 0.3])):
        column = points[:, index]
        kinds = [column > 0.5, np.exp(2 * column), 100 * column + 1000, points[:, 0], np.ones(count)]
        points[:, index] = kinds[random.integers(len(kinds))]
    return points


def _random_classes(random):
    if random.random() < 0.4:
        return list(NASTY.values())[random.integers(len(NASTY))]
    points, labels = noisy(_random_count(random), random.integers(2**32), random.choice([0, 0.1, 0.3, 1]))
    return _roughened(random, points), labels


def _random_curve(random):
    x = random.uniform(-1, 1, _random_count(random))
    y = np.sin(3 * x) + random.choice([0, 0.1, 1]) * random.standard_normal(len(x))
    return _roughened(random, x), y * random.choice([1e-3, 1, 1, 1, 1e3])


def _random_count(random):
    return int(2 * (1500 if random.random() < 0.1 else 150) ** random.random())


def _roughened(random, points):
    """Sometimes snapped to a grid, crowded at the middle, or with one far outlier."""
    outlying = np.concatenate([30 * points[:1], points[1:]])
    return [np.round(3 * points), points**5, outlying, points, points, points][random.integers(6)]


def _random_strength(random, penalty, count):
    """Return a random λ or C as an option, for a model of this many weights."""
    if random.random() < 0.6:
        return {"lam": 10 ** random.uniform(-12, 3)}
    return {"budget": random.integers(count + 1) if penalty == "l0" else 10 ** random.uniform(-3, 4)}
