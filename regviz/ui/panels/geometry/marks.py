"""Drawing a geometry: the region, the contours, the two arrows and the point of least loss, with labels."""

from __future__ import annotations

import numpy as np
from PySide6.QtCore import QRectF, Qt

from regviz.core.arrays import Floats
from regviz.core.losses import LOSSES
from regviz.scene.bounds import Bounds
from regviz.studies.geometry.close_up import CLOSE_UP_SHARE, CloseUp
from regviz.studies.geometry.geometry import Forces, Geometry
from regviz.ui.panels.geometry.text import axis_symbols, region_formula
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.pixel_map import PixelMap
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.painting import draw_box
from regviz.ui.widgets.text import number, tr
from regviz.ui.widgets.theme import BODY, BOLD_LINE, SMALL, Theme, colour, pen

_BREAK = np.full((1, 2), np.nan)
# A plot that is narrower or lower than this, in pixels, gets short labels.
_ROOM_FOR_WORDS = (350, 260)
# A close-up that is smaller than this, in pixels, would show nothing.
_LEAST_CLOSE_UP_SIDE = 20
# A contour whose radius is below this, in pixels, has no room for a label inside it.
_SMALL_CONTOUR = 45


def optimum_symbol(theme: Theme) -> Symbol:
    return Symbol("circle", 6, theme.text, theme.panel, 1.4)


def cross_symbol(theme: Theme) -> Symbol:
    """Return the symbol of the least loss with no penalty."""
    return Symbol("cross", 6, None, theme.loss, 2)


def probe_symbol(theme: Theme) -> Symbol:
    """Return the symbol of a trial point that can be dragged."""
    return Symbol("circle", 8, None, theme.other, 2.5)


def draw_region_and_contours(canvas: Canvas, geometry: Geometry) -> None:
    theme = canvas.theme
    region, shade = geometry.region, colour(theme.constraint, 0.13)
    if geometry.has_edge and region.dimensions == 2:
        canvas.fill(geometry.outline, shade)
    elif geometry.constrained and region.dimensions == 2 <= region.budget:
        canvas.box(canvas.map.bounds, shade)
    canvas.vertical(0, pen(theme.contour))
    canvas.horizontal(0, pen(theme.contour))
    if geometry.contours:
        lines = np.concatenate([part for _, line in geometry.contours for part in (line, _BREAK)])
        canvas.line(lines, pen(theme.loss, opacity=0.75 if geometry.penalized else 0.3))
    if geometry.constrained:
        _draw_edge(canvas, geometry)
    if geometry.touching is not None:
        canvas.line(geometry.touching, pen(theme.loss, BOLD_LINE))


def _draw_edge(canvas: Canvas, geometry: Geometry) -> None:
    region, teal = geometry.region, canvas.theme.constraint
    if not region.has_edge and region.budget:
        # Under L0, one weight that is not 0 leaves the axes. More leave the whole plane, which is shaded.
        if min(region.budget, region.dimensions) == 1:
            canvas.horizontal(0, pen(teal, 4))
        if region.budget == 1 < region.dimensions:
            canvas.vertical(0, pen(teal, 4))
    elif region.reach * canvas.map.scale[0] < 2:
        canvas.symbols([0, 0], Symbol("circle", 10, None, teal, 2))
    elif region.dimensions == 1:
        ends = [[-region.reach, 0], [region.reach, 0]]
        canvas.line(ends, pen(teal, 4))
        canvas.symbols(ends, Symbol("circle", 5, teal))
    else:
        canvas.line(geometry.outline, pen(teal, BOLD_LINE))


def draw_arrows(canvas: Canvas, forces: Forces, scale: float, *, is_probe: bool) -> None:
    """Draw −∇E and −λ∇Ω. A gradient of length 1 is `scale` long in the plane."""
    theme, start = canvas.theme, forces.position
    # At the origin the subgradients fill a square, which would be taken for the region.
    if forces.subgradients is not None and start.any():
        outline = start + scale * forces.subgradients
        canvas.fill(outline, colour(theme.constraint, 0.07))
        canvas.line(outline, pen(theme.constraint, dashed=True))
    if is_probe:
        canvas.line(
            [start + scale * forces.descent, start + scale * forces.along], pen(theme.muted, dashed=True)
        )
        canvas.arrow(start, scale * forces.along, theme.other)
    canvas.arrow(start, scale * forces.descent, theme.loss, width=3)
    canvas.arrow(start, scale * forces.push, theme.constraint, width=3)


def draw_lowest(canvas: Canvas, geometry: Geometry) -> None:
    """Mark the point of least loss, if there is one and it is in view."""
    if geometry.lowest.falling is None:
        canvas.symbols(geometry.lowest.position, cross_symbol(canvas.theme))


def lowest_label(geometry: Geometry) -> str:
    """Return the name of the point of least loss. Other planes may hold lower ones."""
    return tr("least loss\nin this plane") if geometry.other_count else tr("least loss")


def draw_close_up(canvas: Canvas, close_up: CloseUp) -> None:
    """Draw the close-up in the emptiest corner, with a box round the place that it magnifies."""
    theme, painter, geometry = canvas.theme, canvas.painter, close_up.geometry
    fit_at = canvas.map.point(geometry.optimum.position)
    box = _emptiest_corner(canvas, geometry)
    side = box.width()
    if side < _LEAST_CLOSE_UP_SIDE:
        return
    source = QRectF(0, 0, 18, 18)
    source.moveCenter(fit_at)
    draw_box(painter, source, None, theme.muted, radius=0)
    draw_box(painter, box, theme.panel, theme.muted, radius=0)
    canvas.keep_clear(canvas.map.value_at(box.center()), side / 2)

    painter.save()
    painter.setClipRect(box.adjusted(1, 1, -1, -1), Qt.ClipOperation.IntersectClip)
    inside = Canvas(painter, PixelMap(box, close_up.bounds), theme)
    draw_region_and_contours(inside, geometry)
    draw_lowest(inside, geometry)
    inside.symbols(geometry.optimum.position, optimum_symbol(theme))
    text = tr("magnified {times}×", times=number(inside.map.scale[0] / canvas.map.scale[0], 2))
    inside.label((close_up.bounds.left, close_up.bounds.top), text, theme.muted, (1, -1), size=SMALL)
    painter.restore()


def _emptiest_corner(canvas: Canvas, geometry: Geometry) -> QRectF:
    """Return the square in a corner of the plot that covers least of the region and the arrows."""
    area = canvas.map.area.adjusted(4, 4, -4, -4)
    side = CLOSE_UP_SHARE * min(area.width(), area.height())
    edge = geometry.region.edge(np.linspace(0, 2 * np.pi, 48))
    fit = canvas.map.pixels(geometry.optimum.position)
    # The arrows and their labels lie within about a third of the plot's height from the fit.
    direction = geometry.optimum.descent * [1, -1] / (np.hypot(*geometry.optimum.descent) or 1.0)
    arrows = fit + np.linspace(-0.3, 0.45, 16)[:, None] * area.height() * direction
    marks = np.vstack([canvas.map.pixels(edge), arrows])
    corners = np.array(
        [(x, y) for y in (area.top(), area.bottom() - side) for x in (area.right() - side, area.left())]
    )
    covered = (np.abs(marks - corners[:, None] - side / 2) < side / 2 + 6).all(axis=2).sum(axis=1)
    left, top = corners[covered.argmin()].tolist()
    return QRectF(left, top, side, side)


def draw_labels(canvas: Canvas, geometry: Geometry, arrow_scale: float) -> None:
    """Name the marks, the most important first, since later labels make way for earlier ones."""
    area, theme = canvas.map.area, canvas.theme
    in_words = area.width() >= _ROOM_FOR_WORDS[0] and area.height() >= _ROOM_FOR_WORDS[1]
    forces = geometry.forces
    canvas.keep_clear(geometry.optimum.position, 7)
    canvas.keep_clear(geometry.lowest.position, 7)
    canvas.keep_line_clear(geometry.outline if geometry.has_edge else None)
    canvas.keep_line_clear(geometry.touching)
    if forces is not None:
        _label_arrows(canvas, geometry, forces, arrow_scale, in_words=in_words)
    if geometry.constrained:
        formula = region_formula(geometry)
        text = f"{tr('within the budget')}\n{formula}" if in_words else formula
        upward = -1.0 if geometry.optimum.position[0] < 0 < geometry.optimum.position[1] else 1.0
        anchor = geometry.region.edge(np.array([upward * 0.7 * np.pi]))[0]
        canvas.free_label(
            anchor, text, theme.constraint, (-1, upward), bold=True, gap=4 if anchor.any() else 16
        )
    if not in_words:
        return
    if geometry.probe is None:
        _label_optimum(canvas, geometry)
    _label_lowest(canvas, geometry)
    if forces is not None and forces.subgradients is not None and forces.position.any():
        # The outline is a triangle, and its corner away from the arrow has the most room.
        tips = forces.subgradients[1:3]
        tip = tips[(tips @ forces.descent).argmin()]
        text = tr("any pull in the triangle\nleaves the fit in the corner")
        anchor = forces.position + arrow_scale * tip
        canvas.free_label(anchor, text, theme.constraint, tip, size=SMALL + 1, optional=True)
    _label_contour(canvas, geometry)


def label_earlier_outline(canvas: Canvas, outline: Floats) -> None:
    """Name the outline that the region had when a drag began, at its lowest point in view."""
    points = np.linspace(outline[:-1], outline[1:], 16).reshape(-1, 2)
    in_view = points[canvas.map.bounds.contains(points)]
    # After a long drag the outline can be smaller than a pixel, and its label would name nothing.
    if len(in_view) and np.ptp(canvas.map.pixels(outline), axis=0).max() > 12:
        anchor, text = in_view[in_view[:, 1].argmin()], tr("before this drag")
        canvas.free_label(anchor, text, canvas.theme.muted, (1, -1), size=SMALL + 1, optional=True)


def _label_arrows(
    canvas: Canvas, geometry: Geometry, forces: Forces, scale: float, *, in_words: bool
) -> None:
    theme = canvas.theme
    gradient = "−∇E" if LOSSES[geometry.fit.loss_name].smooth else "−∂E"
    arrows = [
        (forces.descent, theme.loss, tr("the loss pulls\nthis way ({symbol})", symbol=gradient), gradient),
        (forces.push, theme.constraint, tr("the budget pushes\nback (−λ∇Ω)"), "−λ∇Ω"),
    ]
    if forces is geometry.probe:
        arrows.append((forces.along, theme.other, tr("along the edge"), tr("along the edge")))
    if forces.subgradients is not None and forces.position.any():
        canvas.keep_line_clear(forces.position + scale * forces.subgradients)
    for offset, *_ in arrows:
        canvas.keep_line_clear(np.array([forces.position, forces.position + scale * offset]))
    for offset, tint, words, symbol in arrows:
        if np.hypot(*offset) * scale * canvas.map.scale[0] > 10:
            canvas.free_label(
                forces.position + scale * offset, words if in_words else symbol, tint, offset, bold=True
            )


def _label_optimum(canvas: Canvas, geometry: Geometry) -> None:
    position = geometry.optimum.position
    text = tr("best fit") if geometry.fit.status == "optimal" else tr("fit")
    zeros = [symbol for symbol, value in zip(axis_symbols(geometry), position, strict=False) if value == 0]
    if zeros:
        text += f"\n{' = '.join(zeros)} = 0"
    descent = geometry.optimum.descent
    sideways = (-descent[1], descent[0]) if descent.any() else (1, 1)
    canvas.free_label(position, text, canvas.theme.text, sideways, bold=True, gap=22)


def _label_lowest(canvas: Canvas, geometry: Geometry) -> None:
    lowest, bounds, theme = geometry.lowest, canvas.map.bounds, canvas.theme
    away = lowest.position - geometry.optimum.position if lowest.falling is None else lowest.falling
    if lowest.falling is None and bounds.contains(lowest.position):
        if np.hypot(*away) * canvas.map.scale[0] > 12:
            text = lowest_label(geometry)
            gap = max(8, _radius_if_small(canvas, geometry) or 0)
            # At a distance, the label repeats its mark.
            text = f"+ {text}" if gap > 16 else text
            canvas.free_label(lowest.position, text, theme.loss, away, size=SMALL + 1, gap=gap, optional=True)
    elif away.any() and bounds.contains(geometry.optimum.position):
        pixel = away / np.hypot(*away) / canvas.map.scale[0]
        tip = _exit_point(bounds, geometry.optimum.position, pixel) - 3 * pixel
        text = tr("least loss") if lowest.falling is None else tr("the loss keeps falling")
        if canvas.free_label(tip - 24 * pixel, text, theme.muted, -away, size=SMALL + 1, optional=True):
            canvas.arrow(tip - 24 * pixel, 24 * pixel, theme.muted, width=1.6)


def _radius_if_small(canvas: Canvas, geometry: Geometry) -> float | None:
    """Return the touching contour's radius in pixels, if it is so small that a label would cover it."""
    if geometry.touching is None:
        return None
    radius = np.hypot(*(geometry.touching - geometry.lowest.position).T).max() * canvas.map.scale[0]
    return float(radius) if radius < _SMALL_CONTOUR else None


def _label_contour(canvas: Canvas, geometry: Geometry) -> None:
    bounds, theme = canvas.map.bounds, canvas.theme
    if geometry.penalized:
        canvas.label((bounds.right, bounds.top), tr("contours of E + λΩ"), theme.loss, (-1, -1), size=BODY)
    if geometry.touching is None or _radius_if_small(canvas, geometry) is not None:
        return
    inner = geometry.touching[(np.abs(geometry.touching - bounds.centre) < 0.4 * bounds.extent).all(axis=1)]
    if len(inner):
        # There is most room far from the line on which the arrows lie.
        x, y = (inner - geometry.optimum.position).T
        along_x, along_y = geometry.optimum.descent if geometry.optimum.descent.any() else (1, 0)
        anchor = inner[np.abs(x * along_y - y * along_x).argmax()]
        text = tr("contour: loss = {loss}", loss=number(geometry.fit.loss))
        canvas.free_label(
            anchor, text, theme.loss, anchor - inner.mean(axis=0), size=SMALL + 1, optional=True
        )


def _exit_point(bounds: Bounds, start: Floats, direction: Floats) -> Floats:
    """Return where the ray from a point inside the bounds leaves them."""
    room = np.where(direction > 0, bounds.high - start, start - bounds.low)
    return np.asarray(start + direction * (room / (np.abs(direction) + 1e-300 * bounds.extent)).min())
