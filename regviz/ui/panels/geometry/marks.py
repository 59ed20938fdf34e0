"""The marks of a geometry: region, contours, captions, arrows and the cross."""

from __future__ import annotations

import numpy as np
from PySide6.QtCore import Qt

from regviz.core.arrays import Floats
from regviz.scene.bounds import Bounds
from regviz.studies.geometry.geometry import Forces, Geometry
from regviz.ui.panels.geometry.text import region_formula
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.text import number, tr
from regviz.ui.widgets.theme import BOLD_LINE, SMALL, Theme, colour, pen

_BREAK = np.full((1, 2), np.nan)


def optimum_symbol(theme: Theme) -> Symbol:
    return Symbol("circle", 5.2, theme.text, theme.panel, 1.4)


def cross_symbol(theme: Theme) -> Symbol:
    return Symbol("cross", 6, None, theme.loss, 2)


def trial_symbol(theme: Theme) -> Symbol:
    return Symbol("circle", 9, None, theme.warning, 2.5)


def probe_symbol(theme: Theme) -> Symbol:
    return Symbol("diamond", 7, theme.panel, theme.text, 2)


def draw_ground(canvas: Canvas, geometry: Geometry) -> None:
    """The region and the contours."""
    theme = canvas.theme
    if geometry.has_edge and geometry.region.dimensions == 2:
        canvas.fill(geometry.outline, colour(theme.constraint, 0.13))
    elif geometry.constrained and geometry.region.left >= 2 == geometry.region.dimensions:
        canvas.box(canvas.map.bounds, colour(theme.constraint, 0.13))
    canvas.vertical(0, pen(theme.border))
    canvas.horizontal(0, pen(theme.border))
    if geometry.contours:
        canvas.line(
            np.concatenate([part for _, line in geometry.contours for part in (line, _BREAK)]),
            pen(theme.contour),
        )
    _draw_region(canvas, geometry)
    if geometry.touching is not None:
        canvas.line(geometry.touching, pen(theme.loss, BOLD_LINE - 0.4))


def _draw_region(canvas: Canvas, geometry: Geometry) -> None:
    if not geometry.constrained:
        return
    edge, reach = pen(canvas.theme.constraint, BOLD_LINE - 0.4), geometry.region.reach
    if not geometry.has_edge and geometry.region.left:
        if min(geometry.region.left, geometry.region.dimensions) == 1:
            canvas.horizontal(0, pen(canvas.theme.constraint, 4))
        if geometry.region.left == 1 < geometry.region.dimensions:
            canvas.vertical(0, pen(canvas.theme.constraint, 4))
    elif geometry.region.dimensions == 1:
        canvas.line([[-reach, 0], [reach, 0]], pen(canvas.theme.constraint, 4))
        canvas.symbols([[-reach, 0], [reach, 0]], Symbol("circle", 5, canvas.theme.constraint))
    elif reach * canvas.map.scale[0] < 2:
        canvas.symbols([0, 0], Symbol("circle", 8, None, canvas.theme.constraint, 2))
    else:
        canvas.line(geometry.outline, edge)


def draw_captions(canvas: Canvas, geometry: Geometry, *, paired: bool, selected: bool) -> None:
    bounds, fit, theme = canvas.map.bounds, geometry.fit, canvas.theme
    corner, size = [bounds.left, bounds.top], SMALL + 1
    if paired:
        numbers = (
            f"{fit.penalty_name.upper()}:  λ = {number(geometry.optimum.lam)},  C = {number(fit.budget)}"
        )
        canvas.label(
            corner, numbers, theme.text if selected else theme.muted, (1, -1), size=size, bold=selected
        )
        if selected:
            canvas.painter.setPen(pen(theme.accent, 3))
            canvas.painter.setBrush(Qt.BrushStyle.NoBrush)
            canvas.painter.drawRect(canvas.map.area)
    elif geometry.optimum.lam:
        # The arrows are drawn at a size that can be seen, however small they are.
        slope = float(np.hypot(*(geometry.probe or geometry.optimum).descent))
        canvas.label(corner, f"‖∇E‖ = {number(slope, 2)}", theme.loss, (1, -1), size=size)
    if geometry.constrained:
        corner = [bounds.left, bounds.bottom]
        canvas.label(corner, region_formula(geometry), theme.constraint, (1, 1), size=size, bold=True)


def draw_forces(canvas: Canvas, forces: Forces, scale: float, *, on_edge: bool, smooth: bool) -> None:
    theme, at = canvas.theme, forces.position
    if forces.fan is not None:
        canvas.fill(at + scale * forces.fan, colour(theme.highlight, 0.35))
        canvas.line(at + scale * forces.fan, pen(theme.highlight))
    if on_edge:
        canvas.line([at + scale * forces.descent, at + scale * forces.along], pen(theme.muted, dashed=True))
    canvas.arrow(at, scale * forces.descent, theme.loss, "−∇E" if smooth else "−∂E")
    canvas.arrow(at, scale * forces.pull, theme.constraint, "−λ∇Ω")
    if on_edge:
        canvas.arrow(at, scale * forces.along, theme.warning, tr("along the edge"))


def draw_lowest(canvas: Canvas, geometry: Geometry) -> None:
    lowest, bounds, theme = geometry.lowest, canvas.map.bounds, canvas.theme
    if lowest.falling is None and bounds.contains(lowest.position):
        canvas.symbols(lowest.position, cross_symbol(theme))
        return
    start = geometry.optimum.position if bounds.contains(geometry.optimum.position) else bounds.centre
    way = lowest.position - start if lowest.falling is None else lowest.falling
    if way.any():
        way = way / np.hypot(*way) / canvas.map.scale[0]
        tip = _exit_point(bounds, start, way) - 3 * way
        canvas.arrow(tip - 24 * way, 24 * way, theme.muted, width=1.6)
        words = tr("least loss") if lowest.falling is None else tr("the loss keeps falling")
        canvas.label(tip - 24 * way, words, theme.muted, (-np.sign(way[0]), np.sign(way[1]) or 1), size=SMALL)


def _exit_point(bounds: Bounds, start: Floats, way: Floats) -> Floats:
    room = np.where(way > 0, bounds.high - start, start - bounds.low)
    return np.asarray(start + way * (room / (np.abs(way) + 1e-300 * bounds.extent)).min())
