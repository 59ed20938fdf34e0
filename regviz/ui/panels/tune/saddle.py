"""Draws the Lagrangian L(a, λ) as a surface in three dimensions, seen from one fixed direction.

The surface is scaled into a box: x is the scale a and y is λ, both from −1 to 1, and z is L from 0 to 1.
"""

from __future__ import annotations

import math

import numpy as np
from numpy.typing import ArrayLike

from regviz.core.arrays import Floats
from regviz.studies.tune.minmax import SCALE_COUNT, MinMax, Ray
from regviz.ui.panels.tune.base import fit_symbol
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.widgets.text import number, tr
from regviz.ui.widgets.theme import BOLD_LINE, SMALL, blend, colour, pen

# The ranges of the projected picture, with room for its labels.
X_RANGE = (-1.5, 1.5)
Y_RANGE = (-0.95, 2.15)
_AZIMUTH = math.radians(24)
# How far the picture rises for one unit of depth, and for the whole height of the box.
_DEPTH_RISE = 0.45
_BOX_HEIGHT = 1.7
_FLOOR_GAP = 0.08
_LAM_COUNT = 9
# One cell of the mesh spans this many scales.
_CELL_WIDTH = 4


def project(x: ArrayLike, y: ArrayLike, z: ArrayLike) -> Floats:
    """Return the (..., 2) positions in the picture of points in the box."""
    x, y, z = np.broadcast_arrays(x, y, z)
    across = x * math.cos(_AZIMUTH) + y * math.sin(_AZIMUTH)
    depth = y * math.cos(_AZIMUTH) - x * math.sin(_AZIMUTH)
    return np.stack([across, _DEPTH_RISE * depth + _BOX_HEIGHT * z], axis=-1)


class Saddle:
    """The projected surface of one result. `draw` paints it."""

    def __init__(self, result: MinMax, ray: Ray) -> None:
        self._result = result
        self._ray = ray
        lams = np.append(np.linspace(0, result.top_lam, _LAM_COUNT), result.fit.lam or 0.0)
        values = ray.lagrangian(lams, result.fit.budget)
        heights = (values - values.min()) / (np.ptp(values) or 1.0)
        depths = 2 * lams / result.top_lam - 1
        points = project(np.linspace(-1, 1, SCALE_COUNT), depths[:, None], _FLOOR_GAP + 0.9 * heights)
        self._mesh = points[:-1]
        self._heights = heights[:-1]
        # The section of the surface at the fit's own λ.
        self._valley = points[-1]
        self._fit_depth = float(depths[-1])

    def draw(self, canvas: Canvas) -> None:
        """Paint the floor with its axes, the surface, and the two lines that cross at the saddle."""
        theme = canvas.theme
        middle = SCALE_COUNT // 2
        saddle = self._valley[middle]
        self._draw_floor(canvas)
        canvas.line([project(0, self._fit_depth, 0), saddle], pen(theme.muted, dashed=True))
        self._draw_surface(canvas)
        canvas.line(self._mesh[[0, -1], middle], pen(theme.text, BOLD_LINE))
        canvas.line(self._valley, pen(theme.constraint, BOLD_LINE + 0.6))
        canvas.symbols(saddle, fit_symbol(theme))
        canvas.keep_clear(saddle)
        self._label_axes(canvas)
        canvas.label(saddle, tr("saddle point"), theme.text, (0.5, -1), bold=True)

    def _draw_floor(self, canvas: Canvas) -> None:
        theme = canvas.theme
        corners = project([-1, 1, 1, -1, -1], [-1, -1, 1, 1, -1], 0)
        canvas.fill(corners, colour(theme.sunken))
        canvas.line(corners, pen(theme.contour))
        canvas.line(project(0, [-1, 1], 0), pen(theme.contour))
        canvas.line(project([-1, 1], self._fit_depth, 0), pen(theme.contour))
        canvas.line(project(-1, -1, [0, 1]), pen(theme.contour))

    def _label_axes(self, canvas: Canvas) -> None:
        theme = canvas.theme
        scales = self._ray.scales
        canvas.label(project(-1, -1, 1), "L", theme.text, bold=True)
        # Enough digits to tell the ends from 1.
        digits = 1 + max(1, math.ceil(-math.log10(scales[-1] - 1)))
        for x, scale in ((-1, scales[0]), (0, 1.0), (1, scales[-1])):
            canvas.label(project(x, -1, 0), number(scale, digits), theme.muted, (0, -1), size=SMALL)
        canvas.label(project(0.1, -1.55, 0), tr("weights × a"), theme.text, (0, -1), size=SMALL + 1)
        label = f"λ* = {number(self._result.fit.lam or 0)}"
        canvas.label(
            project(1, self._fit_depth, 0), label, theme.constraint, (1, -1), size=SMALL + 1, bold=True
        )
        canvas.label(project(1, 1, 0), "λ", theme.text, (1, 0), size=SMALL + 1)

    def _draw_surface(self, canvas: Canvas) -> None:
        """Paint the cells from back to front, darker where the surface is lower."""
        theme = canvas.theme
        for row in reversed(range(_LAM_COUNT - 1)):
            for first in range(0, SCALE_COUNT - 1, _CELL_WIDTH):
                cell = np.s_[row : row + 2, first : first + _CELL_WIDTH + 1]
                front, back = self._mesh[cell]
                outline = np.vstack([front, back[::-1], front[:1]])
                depth = 1 - float(self._heights[cell].mean())
                canvas.fill(outline, blend(theme.panel, theme.contour, 0.05 + 0.75 * depth))
                canvas.line(outline, pen(theme.muted, 0.6, opacity=0.6))
