"""The decision boundary and its shading, on a grid over the visible frame."""

from __future__ import annotations

from dataclasses import dataclass
from typing import cast

import numpy as np
from contourpy import LineType, contour_generator
from numpy.typing import NDArray

from regviz.core.arrays import Floats
from regviz.core.fit import Fit
from regviz.core.losses import LOSSES
from regviz.scene.frame import Frame, Size

LEAST_GRID = 256
SHADES = 256
_PROBABILITY_REACH = 8.0
_SCORE_REACH = 1.5


@dataclass(frozen=True, eq=False)
class Boundary:
    """`shades` has a number for each grid node, top row first; `redness` turns it into a share from 0 to 1.

    `line` and `ghost` are (M, 2) vertices of f = 0, with a row of NaN between separate pieces.
    """

    frame: Frame
    shades: NDArray[np.uint8]
    line: Floats
    ghost: Floats | None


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


def trace_boundary(fit: Fit, ghost: Fit | None, frame: Frame, size: Size) -> Boundary:
    xs = np.linspace(frame.left, frame.right, max(LEAST_GRID, size[0] // 2))
    ys = np.linspace(frame.top, frame.bottom, max(LEAST_GRID, size[1] // 2))
    scores = _scores(fit, xs, ys)
    shades = scores * (SHADES / 2 / score_reach(fit.loss_name))
    shades += SHADES / 2
    return Boundary(
        frame,
        shades.clip(0, SHADES - 1, out=shades).astype(np.uint8),
        _zero_line(scores, xs, ys),
        None if ghost is None else _zero_line(_scores(ghost, xs, ys), xs, ys),
    )


def _scores(fit: Fit, xs: Floats, ys: Floats) -> Floats:
    with np.errstate(over="ignore", invalid="ignore"):
        scores = fit.lift.grid(fit.weights, fit.intercept, xs, ys)
        if not np.abs(scores[[0, 0, -1, -1], [0, -1, 0, -1]]).max() < 1e290:
            # Zoomed out this far, the polynomial leaves float64.
            scores = np.nan_to_num(scores).clip(-1e300, 1e300)
    return scores


def _zero_line(scores: Floats, xs: Floats, ys: Floats) -> Floats:
    tracer = contour_generator(xs, ys, scores, line_type=LineType.ChunkCombinedNan, corner_mask=False)
    ((line,),) = cast("tuple[list[Floats | None]]", tracer.lines(0.0))
    return np.empty((0, 2)) if line is None else line
