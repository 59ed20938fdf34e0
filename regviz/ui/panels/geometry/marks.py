"""The marks of a geometry: region, contours, captions, arrows and the cross."""

from __future__ import annotations

import numpy as np
from PySide6.QtCore import Qt

from regviz.core.arrays import Floats
from regviz.scene.bounds import Frame
from regviz.studies.geometry.geometry import Forces, Geometry
from regviz.ui.panels.geometry.text import region_formula
from regviz.ui.plotting.canvas import Ink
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


def draw_ground(ink: Ink, geometry: Geometry) -> None:
    """The region and the contours."""
    theme = ink.theme
    if geometry.has_edge and geometry.region.dimensions == 2:
        ink.fill(geometry.outline, colour(theme.constraint, 0.13))
    elif geometry.constrained and geometry.region.left >= 2 == geometry.region.dimensions:
        ink.box(ink.axes.frame, colour(theme.constraint, 0.13))
    ink.vertical(0, pen(theme.border))
    ink.horizontal(0, pen(theme.border))
    if geometry.contours:
        ink.line(
            np.concatenate([part for _, line in geometry.contours for part in (line, _BREAK)]),
            pen(theme.contour),
        )
    _draw_region(ink, geometry)
    if geometry.touching is not None:
        ink.line(geometry.touching, pen(theme.loss, BOLD_LINE - 0.4))


def _draw_region(ink: Ink, geometry: Geometry) -> None:
    if not geometry.constrained:
        return
    edge, reach = pen(ink.theme.constraint, BOLD_LINE - 0.4), geometry.region.reach
    if not geometry.has_edge and geometry.region.left:
        if min(geometry.region.left, geometry.region.dimensions) == 1:
            ink.horizontal(0, pen(ink.theme.constraint, 4))
        if geometry.region.left == 1 < geometry.region.dimensions:
            ink.vertical(0, pen(ink.theme.constraint, 4))
    elif geometry.region.dimensions == 1:
        ink.line([[-reach, 0], [reach, 0]], pen(ink.theme.constraint, 4))
        ink.symbols([[-reach, 0], [reach, 0]], Symbol("circle", 5, ink.theme.constraint))
    elif reach * ink.axes.scale[0] < 2:
        ink.symbols([0, 0], Symbol("circle", 8, None, ink.theme.constraint, 2))
    else:
        ink.line(geometry.outline, edge)


def draw_captions(ink: Ink, geometry: Geometry, *, paired: bool, selected: bool) -> None:
    frame, fit, theme = ink.axes.frame, geometry.fit, ink.theme
    corner, size = [frame.left, frame.top], SMALL + 1
    if paired:
        numbers = (
            f"{fit.penalty_name.upper()}:  λ = {number(geometry.optimum.lam)},  C = {number(fit.budget)}"
        )
        ink.label(corner, numbers, theme.text if selected else theme.muted, (1, -1), size=size, bold=selected)
        if selected:
            ink.painter.setPen(pen(theme.accent, 3))
            ink.painter.setBrush(Qt.BrushStyle.NoBrush)
            ink.painter.drawRect(ink.axes.canvas)
    elif geometry.optimum.lam:
        # The arrows are drawn at a size that can be seen, however small they are.
        slope = float(np.hypot(*(geometry.probe or geometry.optimum).descent))
        ink.label(corner, f"‖∇E‖ = {number(slope, 2)}", theme.loss, (1, -1), size=size)
    if geometry.constrained:
        corner = [frame.left, frame.bottom]
        ink.label(corner, region_formula(geometry), theme.constraint, (1, 1), size=size, bold=True)


def draw_forces(ink: Ink, forces: Forces, scale: float, *, on_edge: bool, smooth: bool) -> None:
    theme, at = ink.theme, forces.position
    if forces.fan is not None:
        ink.fill(at + scale * forces.fan, colour(theme.fan, 0.35))
        ink.line(at + scale * forces.fan, pen(theme.fan))
    if on_edge:
        ink.line([at + scale * forces.descent, at + scale * forces.along], pen(theme.muted, dashed=True))
    ink.arrow(at, scale * forces.descent, theme.loss, "−∇E" if smooth else "−∂E")
    ink.arrow(at, scale * forces.pull, theme.constraint, "−λ∇Ω")
    if on_edge:
        ink.arrow(at, scale * forces.along, theme.warning, tr("along the edge"))


def draw_lowest(ink: Ink, geometry: Geometry) -> None:
    lowest, frame, theme = geometry.lowest, ink.axes.frame, ink.theme
    if lowest.falling is None and frame.contains(lowest.position):
        ink.symbols(lowest.position, cross_symbol(theme))
        return
    start = geometry.optimum.position if frame.contains(geometry.optimum.position) else frame.centre
    way = lowest.position - start if lowest.falling is None else lowest.falling
    if way.any():
        way = way / np.hypot(*way) / ink.axes.scale[0]
        tip = _exit_point(frame, start, way) - 3 * way
        ink.arrow(tip - 24 * way, 24 * way, theme.muted, width=1.6)
        words = tr("least loss") if lowest.falling is None else tr("the loss keeps falling")
        ink.label(tip - 24 * way, words, theme.muted, (-np.sign(way[0]), np.sign(way[1]) or 1), size=SMALL)


def _exit_point(frame: Frame, start: Floats, way: Floats) -> Floats:
    room = np.where(way > 0, frame.high - start, start - frame.low)
    return np.asarray(start + way * (room / (np.abs(way) + 1e-300 * frame.extent)).min())
