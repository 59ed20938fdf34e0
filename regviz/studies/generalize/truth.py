"""What only a generator knows: fresh points, and the least error that any rule can have."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from regviz.core.arrays import Floats
from regviz.scene.generators import GENERATORS, Recipe, sample
from regviz.scene.points import BLUE, RED, Points

FRESH_COUNT = 20_000
_CELLS = 320


@lru_cache(maxsize=2)
def fresh_points(recipe: Recipe) -> Points:
    """Independent of the training and the test points."""
    return sample(recipe, FRESH_COUNT, np.random.default_rng([recipe.seed, 2]))


def fresh_samples(recipe: Recipe, size: int) -> Iterator[Points]:
    """Training sets that might have been drawn instead, without end."""
    random = np.random.default_rng([recipe.seed, 3])
    while True:
        yield sample(recipe, size, random)


def best_error(recipe: Recipe) -> float:
    """The Bayes error rate, or for a curve the noise variance."""
    if recipe.task == "regression":
        return recipe.noise
    flipped = min(recipe.flipped, 1 - recipe.flipped)
    return flipped + (1 - 2 * flipped) * _overlap(recipe.name, recipe.noise)


@lru_cache(maxsize=16)
def _overlap(name: str, noise: float) -> float:
    """½∫min(p₊, p₋), on a grid. Each density is the generator's noiseless shape blurred by a Gaussian."""
    draw = GENERATORS[name].draw
    moved = draw(np.full(3, RED), np.full((3, 2), 0.5), np.eye(3, 2))
    # Along these axes the noise is independent, so the blur takes one axis at a time.
    _, widths, axes = np.linalg.svd(moved[:2] - moved[2])
    # The rule is read off one lattice and judged on another, or it would exploit the lattice's own grain.
    shapes = [
        axes @ draw(np.full(len(lattice), label), lattice, 0 * lattice).T
        for lattice in (_lattice(75_025, 46_368), _lattice(28_657, 17_711))
        for label in (RED, BLUE)
    ]
    reach = np.abs(np.hstack(shapes)).max(axis=1) + 5 * noise * widths + 1e-6
    red, blue, other_red, other_blue = (_masses(shape / reach[:, None]) for shape in shapes)
    blur = noise * widths * _CELLS / (2 * reach)
    says_red = _blurred(other_red - other_blue, np.maximum(blur, 1.5)) > 0
    return float(_blurred(blue, blur)[says_red].sum() + _blurred(red, blur)[~says_red].sum()) / 2


def _lattice(count: int, stride: int) -> Floats:
    """Neighbouring Fibonacci numbers cover the unit square most evenly."""
    steps = np.arange(count)
    return (np.column_stack([steps, steps * stride % count]) + 0.5) / count


def _masses(unit: Floats) -> Floats:
    rows, columns = ((unit + 1) * (_CELLS / 2)).astype(np.intp)
    return np.bincount(rows * _CELLS + columns, minlength=_CELLS**2).reshape(_CELLS, _CELLS) / len(rows)


def _blurred(masses: Floats, widths: Floats) -> Floats:
    cells = np.arange(_CELLS)
    for width in widths:
        away = cells / max(width, 1e-3)
        kernel = (np.exp(-(np.minimum(away, 9) ** 2) / 2) * (away < 9))[np.abs(cells[:, None] - cells)]
        masses = (kernel / kernel.sum(axis=0) @ masses).T
    return masses
