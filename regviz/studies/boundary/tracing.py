"""The decision boundary and its shading, for the part of the plane that a plot shows.

The score f is evaluated on a grid, and contourpy traces the line f = 0 through it by marching squares.
Everywhere here, `bounds` is the visible part of the plane and `size` is the plot's size in pixels.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import cast

import numpy as np
from contourpy import FillType, LineType, SerialContourGenerator, ZInterp
from numpy.typing import NDArray

from regviz.core.arrays import Floats, Indices, Mask
from regviz.core.features import Lift
from regviz.core.fit import Fit
from regviz.core.losses import LOSSES
from regviz.core.problem import TaskName
from regviz.scene.bounds import Bounds, Size

# The fewest and the most nodes along a side of the grid.
LEAST_GRID = 256
_FINEST_GRID = 1024
# The number of levels of shading on screen, and in a vector figure.
SHADES = 256
_BANDS = 40
# The size of f at which the shading is deepest, for a loss that gives probabilities and for any other.
_PROBABILITY_REACH = 8.0
_SCORE_REACH = 1.5


@dataclass(frozen=True, eq=False)
class Predictor:
    """A model f = intercept + weights·φ(x) with any weights. Unlike a `Fit`, it need not be an optimum."""

    lift: Lift
    weights: Floats
    intercept: float
    loss_name: str
    task: TaskName


@dataclass(frozen=True, eq=False)
class Boundary:
    """A traced decision boundary, with the shading behind it.

    `shades` has a level for each grid node, top row first. `redness` turns a level into a share from 0 to 1.
    `line` holds (M, 2) vertices of f = 0, with a row of NaN between separate pieces, and `margins` those of
    f = ±1 for the hinge loss. For a curve, `line` is its graph and there is no shading.
    """

    bounds: Bounds
    shades: NDArray[np.uint8] | None
    line: Floats
    margins: Floats | None = None


def gives_probability(loss_name: str) -> bool:
    """Return whether a score under this loss can be read as a probability."""
    return LOSSES[loss_name].probability(np.zeros(1)) is not None


def score_reach(loss_name: str) -> float:
    """Return the score at which the shading is saturated."""
    return _PROBABILITY_REACH if gives_probability(loss_name) else _SCORE_REACH


def redness(loss_name: str) -> Floats:
    """Return the probability of red at each level, or the score mapped to [0, 1] if there is none."""
    share = (np.arange(SHADES) + 0.5) / SHADES
    probability = LOSSES[loss_name].probability((2 * share - 1) * score_reach(loss_name))
    return share if probability is None else probability


def trace_line(fit: Fit | Predictor, bounds: Bounds, size: Size) -> Floats:
    """Return the (M, 2) vertices of the boundary or the curve, with a row of NaN between pieces."""
    if fit.lift.input_count == 1:
        xs = np.linspace(bounds.left, bounds.right, 2 * size[0])
        return np.column_stack([xs, fit.lift.scores(fit.weights, fit.intercept, xs)])
    return _lines(_scores(fit, bounds, size), bounds, size, [0.0])[0]


def trace_boundary(fit: Fit | Predictor, bounds: Bounds, size: Size) -> Boundary:
    """Return the boundary with its shading, and with its margins under the hinge loss."""
    if fit.lift.input_count == 1:
        return Boundary(bounds, None, trace_line(fit, bounds, size))
    scores = _scores(fit, bounds, size)
    line, *sides = _lines(scores, bounds, size, [0.0, -1.0, 1.0] if fit.loss_name == "hinge" else [0.0])
    margins = np.vstack([sides[0], [np.nan, np.nan], sides[1]]) if sides else None
    scores *= SHADES / 2 / score_reach(fit.loss_name)
    scores += SHADES / 2
    return Boundary(bounds, scores.clip(0, SHADES - 1, out=scores).astype(np.uint8), line, margins)


def shade_bands(fit: Fit | Predictor, bounds: Bounds, size: Size) -> Iterator[tuple[float, Floats]]:
    """Yield the shading for a vector figure: a redness and an outline to fill, each inside the one before."""
    tracer = _tracer(_scores(fit, bounds, size), bounds, size)
    shares, reach = redness(fit.loss_name), score_reach(fit.loss_name)
    band = np.floor(shares * _BANDS)
    for shade in np.flatnonzero(np.diff(band, prepend=-1)):
        lower = (2 * shade / SHADES - 1) * reach if shade else -1e301
        (points,), (offsets,) = cast(
            "tuple[list[Floats | None], list[Indices]]", tracer.filled(lower, np.inf)
        )
        if points is not None:
            yield (band[shade] + 0.5) / _BANDS, np.insert(points, offsets[1:-1].astype(int), np.nan, axis=0)


def _grid(bounds: Bounds, size: Size) -> tuple[Floats, Floats]:
    columns, rows = (min(max(LEAST_GRID, pixels // 2), _FINEST_GRID) for pixels in size)
    return np.linspace(bounds.left, bounds.right, columns), np.linspace(bounds.top, bounds.bottom, rows)


def _scores(fit: Fit | Predictor, bounds: Bounds, size: Size) -> Floats:
    with np.errstate(over="ignore", invalid="ignore"):
        scores = fit.lift.grid(fit.weights, fit.intercept, *_grid(bounds, size))
        if not np.abs(scores[[0, 0, -1, -1], [0, -1, 0, -1]]).max() < 1e290:
            # Zoomed out this far, the polynomial leaves float64.
            scores = np.nan_to_num(scores).clip(-1e300, 1e300)
    return scores


@lru_cache(maxsize=4)
def _mesh(bounds: Bounds, size: Size) -> tuple[Floats, Floats]:
    across, down = np.meshgrid(*_grid(bounds, size))
    return across, down


def _tracer(scores: Floats, bounds: Bounds, size: Size) -> SerialContourGenerator:
    # contourpy's own factory would build a mesh and a mask for every frame, which doubles its time.
    return SerialContourGenerator(
        *_mesh(bounds, size),
        scores,
        cast("Mask", None),
        corner_mask=False,
        line_type=LineType.ChunkCombinedNan,
        fill_type=FillType.ChunkCombinedOffset,
        quad_as_tri=False,
        z_interp=ZInterp.Linear,
    )


def _lines(scores: Floats, bounds: Bounds, size: Size, levels: list[float]) -> list[Floats]:
    traced = cast("list[tuple[list[Floats | None]]]", _tracer(scores, bounds, size).multi_lines(levels))
    return [np.empty((0, 2)) if line is None else line for ((line,),) in traced]
