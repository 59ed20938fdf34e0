"""Presets: named, seeded ways to draw training and test points.

`GENERATORS` lists the presets for two classes, whose points lie within about ±1.5 of the origin.
`regviz.scene.curves` lists the curves, and `regviz.scene.table_presets` those with many columns.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.columns import DataColumn
from regviz.core.problem import TaskName
from regviz.core.text import Text
from regviz.scene.curves import CURVES
from regviz.scene.points import BLUE, RED, Points
from regviz.scene.table_presets import TABLES

# How many test points a preset has, and the most training points that it can have.
TEST_COUNT = 400
MAX_COUNT = 2000


@dataclass(frozen=True)
class Recipe:
    """A preset's name and parameters, which together determine its points.

    `count` is the number of training points. `noise` runs from 0 to 1, and for a curve it is the variance σ².
    `flipped` is the fraction of labels that are made wrong. `order` is the degree of a Legendre target.

    A table has `noise_columns` columns on which the target does not depend, and each has this `correlation`
    with a useful column. Its `noise` is the variance of what is added to the true f.
    """

    name: str = "moons"
    count: int = 120
    noise: float = 0.4
    flipped: float = 0.0
    seed: int = 0
    order: int = 10
    noise_columns: int = 0
    correlation: float = 0.0

    @staticmethod
    def of_table(name: str) -> Recipe:
        """Return the recipe that this preset in `TABLES` starts with."""
        return Recipe(name, TABLES[name].count, noise=0.5, noise_columns=TABLES[name].noise_columns)

    @property
    def is_table(self) -> bool:
        return self.name in TABLES

    @property
    def columns(self) -> tuple[DataColumn, ...]:
        """The input columns of a table. Other presets have none."""
        return TABLES[self.name].columns(self.noise_columns) if self.is_table else ()

    def true_weights(self) -> Floats:
        """Return a table's true weight for each column, in its own unit. The true intercept is 0."""
        return TABLES[self.name].true_weights(self.noise_columns)

    @property
    def task(self) -> TaskName:
        if self.is_table:
            return TABLES[self.name].task
        return "regression" if self.name in CURVES else "classes"

    def true_curve(self, x: Floats) -> Floats:
        """Return the values at x of the noiseless curve. The preset must be one of `CURVES`."""
        curve = CURVES[self.name]
        return curve.target(x / curve.reach, self.order, self.seed)


CURVE_RECIPE = Recipe("sine", count=15, noise=0.06)


@dataclass(frozen=True)
class ClassPreset:
    """A shape for two classes of points.

    `draw(labels, uniform, noise)` returns (N, 2) positions for (N,) labels. `uniform` holds (N, 2) random
    numbers from [0, 1), which place each point on its class's shape. `noise` holds (N, 2) Gaussian numbers,
    already multiplied by the recipe's noise, which move the point off that shape.
    """

    title: Text
    draw: Callable[[Floats, Floats, Floats], Floats]


def _polar(radius: Floats, angle: Floats) -> Floats:
    return np.column_stack([radius * np.cos(angle), radius * np.sin(angle)])


def _disc(uniform: Floats) -> Floats:
    """Return (N, 2) points that are spread evenly over the unit disc."""
    return _polar(np.sqrt(uniform[:, 0]), 2 * np.pi * uniform[:, 1])


def _blobs(labels: Floats, uniform: Floats, noise: Floats) -> Floats:
    return np.outer(labels, [0.7, 0.35]) + 0.35 * _disc(uniform) + 0.35 * noise


def _overlapping(labels: Floats, uniform: Floats, noise: Floats) -> Floats:
    return np.outer(labels, [0.38, 0.09]) + 0.6 * _disc(uniform) + 0.6 * noise


def _rings(labels: Floats, uniform: Floats, noise: Floats) -> Floats:
    return _polar(np.where(labels > 0, 0.35, 0.85), 2 * np.pi * uniform[:, 0]) + 0.2 * noise


def _xor(labels: Floats, uniform: Floats, noise: Floats) -> Floats:
    x = 2 * uniform[:, 0] - 1
    side = np.where(x < 0, -1.0, 1.0)
    return np.column_stack([0.1 * side + 0.9 * x, side * labels * (0.1 + 0.8 * uniform[:, 1])]) + 0.15 * noise


def _moons(labels: Floats, uniform: Floats, noise: Floats) -> Floats:
    arc = _polar(np.full(len(labels), 0.9), np.pi * uniform[:, 0]) - [0.45, 0.22]
    return labels[:, None] * arc + 0.4 * noise


def _spirals(labels: Floats, uniform: Floats, noise: Floats) -> Floats:
    along = np.sqrt(0.02 + 0.98 * uniform[:, 0])
    return _polar(labels * along, 2.5 * np.pi * along) + 0.1 * noise


def _correlated(labels: Floats, uniform: Floats, noise: Floats) -> Floats:
    shared = 0.3 * labels + 0.5 * _disc(uniform)[:, 0] + 0.5 * noise[:, 0]
    return shared[:, None] + np.outer(noise[:, 1], [0.06, -0.06])


def _irrelevant(labels: Floats, uniform: Floats, noise: Floats) -> Floats:
    return np.column_stack([labels * 0.9 * uniform[:, 0] + 0.8 * noise[:, 0], 2 * uniform[:, 1] - 1])


GENERATORS = {
    "blobs": ClassPreset(Text("Two blobs"), _blobs),
    "overlapping": ClassPreset(Text("Overlapping blobs"), _overlapping),
    "rings": ClassPreset(Text("Rings"), _rings),
    "xor": ClassPreset(Text("XOR"), _xor),
    "moons": ClassPreset(Text("Moons"), _moons),
    "spirals": ClassPreset(Text("Spirals"), _spirals),
    "correlated": ClassPreset(Text("Correlated features"), _correlated),
    "irrelevant": ClassPreset(Text("One irrelevant feature"), _irrelevant),
}


def generate(recipe: Recipe) -> tuple[Points, Points]:
    """Return the recipe's training points and its test points, which are independent of each other."""
    train_random, test_random = np.random.default_rng(recipe.seed).spawn(2)
    return sample(recipe, recipe.count, train_random), sample(recipe, TEST_COUNT, test_random)


def sample(recipe: Recipe, count: int, random: np.random.Generator) -> Points:
    """Return `count` points that are drawn from the recipe's preset with these random numbers."""
    # One stream for each purpose, so that a slider changes only what it names: more points keep the old
    # ones, and more noise moves each point along its own line.
    shape_random, noise_random, flip_random = random.spawn(3)
    if recipe.is_table:
        inputs = TABLES[recipe.name].draw(count, recipe.noise_columns, recipe.correlation, shape_random)
        y = inputs @ recipe.true_weights() + np.sqrt(recipe.noise) * noise_random.standard_normal(count)
        if recipe.task == "regression":
            return Points(inputs, y)
        return Points(inputs, _with_flips(np.where(y > 0, RED, BLUE), recipe.flipped, flip_random))
    if recipe.task == "regression":
        x = CURVES[recipe.name].reach * shape_random.uniform(-1, 1, count)
        y = recipe.true_curve(x) + np.sqrt(recipe.noise) * noise_random.standard_normal(count)
        return Points.of_curve(x, y)
    labels = np.where(np.arange(count) % 2, BLUE, RED)
    xy = GENERATORS[recipe.name].draw(
        labels, shape_random.random((count, 2)), recipe.noise * noise_random.standard_normal((count, 2))
    )
    return Points(xy, _with_flips(labels, recipe.flipped, flip_random))


def _with_flips(labels: Floats, share: float, random: np.random.Generator) -> Floats:
    """Return the labels with this share of them made wrong."""
    flip_order = np.argsort(random.random(len(labels)))
    flipped = labels.copy()
    flipped[flip_order[: round(share * len(labels))]] *= -1
    return flipped
