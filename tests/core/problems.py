"""Seeded points, ordinary and nasty."""

import numpy as np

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
