"""Seeded presets. Each draws points for given labels, and stays close to the frame `PRESET_FRAME`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator as Random

from regviz.core.arrays import Floats
from regviz.core.problem import TaskName
from regviz.core.text import Text
from regviz.scene.curves import CURVES
from regviz.scene.points import BLUE, RED, Points

TEST_COUNT = 400
MAX_COUNT = 2000


@dataclass(frozen=True)
class Recipe:
    """All that it takes to draw a preset again. `flipped` is a share of labels.

    `noise` runs from 0 to 1; for a curve it is the variance σ². `order` is that of a Legendre target.
    """

    name: str = "moons"
    count: int = 120
    noise: float = 0.4
    flipped: float = 0.0
    seed: int = 0
    order: int = 10

    @property
    def task(self) -> TaskName:
        return "regression" if self.name in CURVES else "classes"

    def true_curve(self, x: Floats) -> Floats:
        curve = CURVES[self.name]
        return curve.target(x / curve.reach, self.order, self.seed)


CURVE_RECIPE = Recipe("sine", count=15, noise=0.06)


@dataclass(frozen=True)
class Generator:
    """`draw(labels, spread, jitter)` turns (N, 2) uniform and (N, 2) scaled normal numbers into positions."""

    title: Text
    draw: Callable[[Floats, Floats, Floats], Floats]


def _polar(radius: Floats, angle: Floats) -> Floats:
    return np.column_stack([radius * np.cos(angle), radius * np.sin(angle)])


def _disc(spread: Floats) -> Floats:
    return _polar(np.sqrt(spread[:, 0]), 2 * np.pi * spread[:, 1])


def _blobs(labels: Floats, spread: Floats, jitter: Floats) -> Floats:
    return np.outer(labels, [0.7, 0.35]) + 0.35 * _disc(spread) + 0.35 * jitter


def _overlapping(labels: Floats, spread: Floats, jitter: Floats) -> Floats:
    return np.outer(labels, [0.38, 0.09]) + 0.6 * _disc(spread) + 0.6 * jitter


def _rings(labels: Floats, spread: Floats, jitter: Floats) -> Floats:
    return _polar(np.where(labels > 0, 0.35, 0.85), 2 * np.pi * spread[:, 0]) + 0.2 * jitter


def _xor(labels: Floats, spread: Floats, jitter: Floats) -> Floats:
    x = 2 * spread[:, 0] - 1
    side = np.where(x < 0, -1.0, 1.0)
    return np.column_stack([0.1 * side + 0.9 * x, side * labels * (0.1 + 0.8 * spread[:, 1])]) + 0.15 * jitter


def _moons(labels: Floats, spread: Floats, jitter: Floats) -> Floats:
    arc = _polar(np.full(len(labels), 0.9), np.pi * spread[:, 0]) - [0.45, 0.22]
    return labels[:, None] * arc + 0.4 * jitter


def _spirals(labels: Floats, spread: Floats, jitter: Floats) -> Floats:
    along = np.sqrt(0.02 + 0.98 * spread[:, 0])
    return _polar(labels * along, 2.5 * np.pi * along) + 0.1 * jitter


def _correlated(labels: Floats, spread: Floats, jitter: Floats) -> Floats:
    shared = 0.3 * labels + 0.5 * _disc(spread)[:, 0] + 0.5 * jitter[:, 0]
    return shared[:, None] + np.outer(jitter[:, 1], [0.06, -0.06])


def _irrelevant(labels: Floats, spread: Floats, jitter: Floats) -> Floats:
    return np.column_stack([labels * 0.9 * spread[:, 0] + 0.8 * jitter[:, 0], 2 * spread[:, 1] - 1])


GENERATORS = {
    "blobs": Generator(Text("Two blobs"), _blobs),
    "overlapping": Generator(Text("Overlapping blobs"), _overlapping),
    "rings": Generator(Text("Rings"), _rings),
    "xor": Generator(Text("XOR"), _xor),
    "moons": Generator(Text("Moons"), _moons),
    "spirals": Generator(Text("Spirals"), _spirals),
    "correlated": Generator(Text("Correlated features"), _correlated),
    "irrelevant": Generator(Text("One irrelevant feature"), _irrelevant),
}


def generate(recipe: Recipe) -> tuple[Points, Points]:
    """Training and test points, independent of each other."""
    train, test = np.random.default_rng(recipe.seed).spawn(2)
    return sample(recipe, recipe.count, train), sample(recipe, TEST_COUNT, test)


def sample(recipe: Recipe, count: int, random: Random) -> Points:
    # One stream for each purpose, so that a slider changes only what it names: more points keep the old
    # ones, and more noise moves each point along its own line.
    spread, jitter, flips = random.spawn(3)
    if recipe.task == "regression":
        x = CURVES[recipe.name].reach * spread.uniform(-1, 1, count)
        y = recipe.true_curve(x) + np.sqrt(recipe.noise) * jitter.standard_normal(count)
        return Points.of_curve(x, y)
    labels = np.where(np.arange(count) % 2, BLUE, RED)
    xy = GENERATORS[recipe.name].draw(
        labels, spread.random((count, 2)), recipe.noise * jitter.standard_normal((count, 2))
    )
    labels[np.argsort(flips.random(count))[: round(recipe.flipped * count)]] *= -1
    return Points(xy, labels)
