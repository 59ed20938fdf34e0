"""Lines read off a grid of scores, as (M, 2) vertices with a row of NaN between separate pieces."""

from __future__ import annotations

from typing import cast

import numpy as np
from contourpy import FillType, LineType, contour_generator

from regviz.core.arrays import Floats, Indices


def zero_line(xs: Floats, ys: Floats, scores: Floats) -> Floats:
    """Return the line on which the score is 0."""
    tracer = contour_generator(xs, ys, scores, line_type=LineType.ChunkCombinedNan)
    ((line,),) = cast("tuple[list[Floats | None]]", tracer.lines(0.0))
    return np.empty((0, 2)) if line is None else line


def positive_region(xs: Floats, ys: Floats, scores: Floats) -> Floats:
    """Return the closed outlines of where the score is above 0. A score of exactly 0 lies outside them."""
    tracer = contour_generator(xs, ys, scores, fill_type=FillType.ChunkCombinedOffset)
    (points,), (offsets,) = cast("tuple[list[Floats | None], list[Indices]]", tracer.filled(1e-300, np.inf))
    if points is None:
        return np.empty((0, 2))
    return np.insert(points, offsets[1:-1].astype(int), np.nan, axis=0)
