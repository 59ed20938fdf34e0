"""Seeded scenes of every kind that users make, for checking what panels say about them."""

import os
from dataclasses import replace

import numpy as np

from regviz.scene.curves import CURVES
from regviz.scene.generators import GENERATORS, Recipe
from regviz.scene.points import BLUE, RED, Points
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings

# Set REGVIZ_TEST_SCENES for a quicker or a more thorough run.
COUNT = int(os.environ.get("REGVIZ_TEST_SCENES", "200"))


def varied_scenes(*, curve=None, seed=0, count=COUNT):
    """Presets, clicked points and tables in large units. With `curve=None`, one in four is a curve."""
    for index in range(count):
        random = np.random.default_rng([seed, index])
        regression = index % 4 == 3 if curve is None else curve
        settings = _settings(random, regression)
        kind = random.choice([_preset, _clicked, _table], p=[0.55, 0.3, 0.15])
        yield kind(random, settings, regression)


def _pick(random, choices, shares=None):
    return list(choices)[random.choice(len(choices), p=shares)]


def _settings(random, curve):
    penalty = _pick(random, ["l1", "l2", "elastic", "l0", None], [0.35, 0.35, 0.1, 0.05, 0.15])
    settings = Settings(
        degree=int(random.integers(1, 3 if penalty == "l0" else 10 if curve else 6)),
        basis=_pick(random, ["monomial", "legendre"], [0.8, 0.2]),
        loss=_pick(random, ["logistic", "squared", "hinge", "exponential"], [0.6, 0.2, 0.1, 0.1]),
        regularized=penalty is not None,
        penalty=penalty or "l2",
        penalize_intercept=bool(random.random() < 0.1),
    )
    if random.random() < 0.25:
        return settings.holding("budget", float(10 ** random.uniform(-1, 2)))
    return settings.holding("lam", float(10 ** random.uniform(-7, 0.5)))


def _preset(random, settings, curve):
    recipe = Recipe(
        _pick(random, CURVES if curve else GENERATORS),
        count=int(random.integers(8, 40) if curve else random.integers(20, 100)),
        noise=round(random.uniform(0, 0.3 if curve else 1), 2),
        flipped=0.0 if curve else _pick(random, [0.0, 0.0, 0.05, 0.15]),
        seed=int(random.integers(1000)),
    )
    return Scene.generated(recipe, settings)


def _points(random, curve, count):
    xy = random.uniform(-1, 1, (count, 2))
    if curve:
        return Points.of_curve(xy[:, 0], np.sin(random.uniform(1, 4) * xy[:, 0]) + 0.3 * xy[:, 1])
    score = _pick(random, [xy[:, 0], xy[:, 0] * xy[:, 1], 0.6 - (xy**2).sum(axis=1)])
    labels = np.where(score + _pick(random, [0, 0.2]) * random.standard_normal(count) > 0, RED, BLUE)
    labels[:2] = RED, BLUE
    return Points(xy, labels)


def _clicked(random, settings, curve):
    points = _points(random, curve, int(random.integers(2, 31)))
    return replace(Scene.empty(settings, "regression" if curve else "classes"), train=points)


def _table(random, settings, curve):
    points = _points(random, curve, int(random.integers(10, 80)))
    xy = points.as_rows()[:, :2] * [40, 30_000] + [50, 60_000]
    if curve:
        return Scene.of(Points.of_curve(*xy.T), settings, "regression")
    return Scene.of(Points(xy, points.targets), settings)
