"""What only a generator knows: fresh points, and the least error that any rule can have."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import lru_cache, partial

import numpy as np

from regviz.core.arrays import Floats
from regviz.scene.generators import GENERATORS, Recipe, sample
from regviz.scene.points import BLUE, RED, Points
from regviz.scene.table_presets import TABLES

FRESH_COUNT = 20_000
# A table of many columns gets fewer rows.
_MOST_FRESH_CELLS = 2_000_000
# The class densities are integrated on a square grid with this many cells along each side.
_CELLS = 320
# In standard deviations: how far the grid extends beyond the noiseless shapes.
_GRID_MARGIN = 5
# In cells: the least blur of the densities from which the best rule is read.
_LEAST_BLUR = 1.5


def fresh_count(recipe: Recipe) -> int:
    """Return the number of points that `fresh_points` draws."""
    return min(FRESH_COUNT, _MOST_FRESH_CELLS // max(len(recipe.columns), 1))


@lru_cache(maxsize=2)
def fresh_points(recipe: Recipe) -> Points:
    """Return many new points from the recipe, independent of its training and test points."""
    return sample(recipe, fresh_count(recipe), np.random.default_rng([recipe.seed, 2]))


def fresh_samples(recipe: Recipe, size: int) -> Iterator[Points]:
    """Yield other training sets of this size from the recipe, without end."""
    random = np.random.default_rng([recipe.seed, 3])
    while True:
        yield sample(recipe, size, random)


def best_error(recipe: Recipe) -> float:
    """Return the least possible expected error: the Bayes error rate, or for a curve the noise variance."""
    if recipe.task == "regression":
        return recipe.noise
    flipped = min(recipe.flipped, 1 - recipe.flipped)
    if recipe.is_table:
        # The true f and the noise are independent Gaussians, so their sum has the other sign this often.
        overlap = math.atan2(math.sqrt(recipe.noise), math.hypot(*TABLES[recipe.name].effects)) / math.pi
    else:
        overlap = _overlap(recipe.name, recipe.noise)
    return flipped + (1 - 2 * flipped) * overlap


@lru_cache(maxsize=16)
def _overlap(name: str, noise: float) -> float:
    """Return the Bayes error ½∫min(p₊, p₋) of a generator with no flipped labels.

    The density of each class is the generator's noiseless shape, blurred by its Gaussian noise.
    """
    from scipy.ndimage import gaussian_filter

    draw = GENERATORS[name].draw
    # Draw one point with unit noise along x₁, with unit noise along x₂, and with none.
    shifted = draw(np.full(3, RED), np.full((3, 2), 0.5), np.eye(3, 2))
    # Along these axes the noise is independent, with these standard deviations for each unit of `noise`.
    _, deviations, axes = np.linalg.svd(shifted[:2] - shifted[2])
    # The rule is read off one lattice and judged on another, or it would exploit the lattice's own grain.
    shapes = [
        axes @ draw(np.full(len(lattice), label), lattice, np.zeros_like(lattice)).T
        for lattice in (_fibonacci_lattice(75_025, 46_368), _fibonacci_lattice(28_657, 17_711))
        for label in (RED, BLUE)
    ]
    radii = np.abs(np.hstack(shapes)).max(axis=1) + _GRID_MARGIN * noise * deviations + 1e-6
    red, blue, rule_red, rule_blue = (_cell_masses(shape / radii[:, None]) for shape in shapes)
    blur = noise * deviations * _CELLS / (2 * radii)
    blurred = partial(gaussian_filter, truncate=2 * _GRID_MARGIN)
    predicts_red = blurred(rule_red - rule_blue, np.maximum(blur, _LEAST_BLUR)) > 0
    return float(blurred(blue, blur)[predicts_red].sum() + blurred(red, blur)[~predicts_red].sum()) / 2


def _fibonacci_lattice(count: int, stride: int) -> Floats:
    """Return (count, 2) points that cover the unit square evenly, given neighbouring Fibonacci numbers."""
    steps = np.arange(count)
    return (np.column_stack([steps, steps * stride % count]) + 0.5) / count


def _cell_masses(positions: Floats) -> Floats:
    """Return the share of the (2, M) positions, which lie within ±1, that falls in each cell of the grid."""
    rows, columns = ((positions + 1) * (_CELLS / 2)).astype(np.intp)
    return np.bincount(rows * _CELLS + columns, minlength=_CELLS**2).reshape(_CELLS, _CELLS) / len(rows)
