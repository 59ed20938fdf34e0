"""A magnified picture of the place where the contour touches, for when that is too small to see.

Under a weak penalty the fit lies close to the least loss, and the touching contour is a dot or a needle
beside a region that must be shown whole.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from regviz.scene.bounds import Bounds, Size
from regviz.scene.view import View
from regviz.studies.geometry.geometry import Geometry, Slice, length_and_width

# The side of the close-up, as a share of the plot's shorter side.
CLOSE_UP_SHARE = 0.42
# A touching contour whose width and height are both below this share of the view gets a close-up.
_TOO_SMALL = 0.16
# Below this share of the loss, its fall from the fit to the least loss is rounding.
_LEAST_FALL = 1e-9


@dataclass(frozen=True, eq=False)
class CloseUp:
    """The geometry within square `bounds` round the touching contour."""

    geometry: Geometry
    bounds: Bounds


def trace_close_up(piece: Slice, whole: Geometry, bounds: Bounds, size: Size) -> CloseUp | None:
    """Return a close-up of the `whole` geometry, if its touching contour needs one and can be computed."""
    lowest, optimum = piece.lowest, piece.optimum.position
    fall = piece.fit.loss - lowest.value
    if not piece.lam or whole.penalized or whole.probe:
        return None
    side = max(round(CLOSE_UP_SHARE * min(size)), 8)
    if whole.touching is not None and whole.is_needle:
        # Show the needle's tip, where it meets the edge.
        radius = max(0.6 * length_and_width(whole.touching, bounds)[1], 1e-7 * np.abs(optimum).max())
        close = Bounds.spanning(optimum - radius, optimum + radius)
        return CloseUp(piece.trace(close, (side, side), View()), close)
    if whole.touching is not None:
        contour = Bounds.around(whole.touching[~np.isnan(whole.touching[:, 0])])
        if contour.extent.max() >= _TOO_SMALL * bounds.extent[1]:
            return None
    distance = float(np.hypot(*(lowest.position - optimum)))
    if (
        lowest.falling is not None
        or fall <= _LEAST_FALL * piece.fit.loss
        or distance <= 1e-7 * np.abs(optimum).max()
    ):
        return None
    # By the curvature, the contour is an ellipse with this half-length. A very long one is cut off.
    flattest = max(float(np.linalg.eigvalsh(lowest.curvature)[0]), 1e-300)
    radius = 1.25 * float(np.clip(np.sqrt(2 * fall / flattest), distance, 4 * distance))
    close = Bounds.spanning(lowest.position - radius, lowest.position + radius)
    return CloseUp(piece.trace(close, (side, side), View()), close)
