"""The decision boundary and its shading, on a grid over the visible frame."""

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
from regviz.scene.scene import Scene
from regviz.studies.base.steps import StudyStep

LEAST_GRID = 256
SHADES = 256
_FINEST_GRID = 1024
_BANDS = 40
_PROBABILITY_REACH = 8.0
_SCORE_REACH = 1.5


@dataclass(frozen=True, eq=False)
class Predictor:
    """Any f, whether or not it is an optimum."""

    lift: Lift
    weights: Floats
    intercept: float
    loss_name: str
    task: TaskName


@dataclass(frozen=True, eq=False)
class Boundary:
    """`shades` has a number for each grid node, top row first; `redness` turns it into a share from 0 to 1.

    `line` holds (M, 2) vertices of f = 0, with a row of NaN between separate pieces, and `margins` those of
    f = ±1 for the hinge loss. For a curve, `line` is its graph and there is no shading.
    """

    bounds: Bounds
    shades: NDArray[np.uint8] | None
    line: Floats
    margins: Floats | None = None


def gives_probability(loss_name: str) -> bool:
    return LOSSES[loss_name].probability(np.zeros(1)) is not None


def score_reach(loss_name: str) -> float:
    """The score at which the shading is saturated."""
    return _PROBABILITY_REACH if gives_probability(loss_name) else _SCORE_REACH


def redness(loss_name: str) -> Floats:
    """For each shade, the probability of red; for a loss that gives none, the score mapped to [0, 1]."""
    share = (np.arange(SHADES) + 0.5) / SHADES
    probability = LOSSES[loss_name].probability((2 * share - 1) * score_reach(loss_name))
    return share if probability is None else probability


def trace_line(fit: Fit | Predictor, bounds: Bounds, size: Size) -> Floats:
    """The boundary, or the curve, alone."""
    if fit.lift.input_count == 1:
        xs = np.linspace(bounds.left, bounds.right, 2 * size[0])
        return np.column_stack([xs, fit.lift.scores(fit.weights, fit.intercept, xs)])
    return _lines(_scores(fit, bounds, size), bounds, size, [0.0])[0]


def trace_boundary(fit: Fit | Predictor, bounds: Bounds, size: Size) -> Boundary:
    if fit.lift.input_count == 1:
        return Boundary(bounds, None, trace_line(fit, bounds, size))
    scores = _scores(fit, bounds, size)
    line, *sides = _lines(scores, bounds, size, [0.0, -1.0, 1.0] if fit.loss_name == "hinge" else [0.0])
    margins = np.vstack([sides[0], [np.nan, np.nan], sides[1]]) if sides else None
    scores *= SHADES / 2 / score_reach(fit.loss_name)
    scores += SHADES / 2
    return Boundary(bounds, scores.clip(0, SHADES - 1, out=scores).astype(np.uint8), line, margins)


def shade_bands(fit: Fit | Predictor, bounds: Bounds, size: Size) -> Iterator[tuple[float, Floats]]:
    """The shading as outlines to fill in turn, each with its redness and each inside the one before."""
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


def trace_ghost(
    scene: Scene, start: Fit | None, bounds: Bounds, size: Size
) -> Iterator[StudyStep[tuple[Fit, Floats]]]:
    """The same points, fitted with no penalty."""
    fit = scene.configured(regularized=False).fitted(start)
    yield StudyStep((fit, trace_line(fit, bounds, size)))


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
    """contourpy's own factory would build a mesh and a mask for every frame, which doubles its time."""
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
    found = cast("list[tuple[list[Floats | None]]]", _tracer(scores, bounds, size).multi_lines(levels))
    return [np.empty((0, 2)) if line is None else line for ((line,),) in found]
