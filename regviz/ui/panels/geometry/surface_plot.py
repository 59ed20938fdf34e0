"""Drawing the loss surface in perspective. It is translucent, so that it hides no mark from any side."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtGui import QPen

from regviz.core.arrays import Floats
from regviz.model.solver_model import SolverModel
from regviz.scene.bounds import Bounds
from regviz.studies.geometry.options import TILT, TURN
from regviz.studies.geometry.surface import FLOOR_SIZE, Surface
from regviz.studies.lift.camera import Camera
from regviz.ui.panels.base.turnable_plot import TurnablePlot
from regviz.ui.panels.geometry import marks
from regviz.ui.panels.geometry.text import axis_symbols, axis_titles, region_formula
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.widgets.text import number, tr
from regviz.ui.widgets.theme import BOLD_LINE, LINE, SMALL, Theme, colour, pen

# The camera looks at a box, whose floor spans −1 to 1 both ways and whose heights run from 0 to 1.
_FLOOR_CORNERS = np.array([[-1.0, -1, 0], [1, -1, 0], [1, 1, 0], [-1, 1, 0]])
_UP = np.array([0, 0, 1.0])
_ONTO_FLOOR = np.array([1.0, 1, 0])
_BREAK = np.full((1, 2), np.nan)
# The box is this much lower than that of the lift, to suit a wide panel.
_BOX_HEIGHT = 0.8
# The title of the height axis reaches this high in the box.
_AXIS_TITLE_HEIGHT = 1.08
# The opacity of the surface at its bottom, and at its rim.
_BOTTOM_OPACITY, _RIM_OPACITY = 0.3, 0.07


class SurfacePlot(TurnablePlot):
    """Draws `surface`. Call `refresh` when that or the camera has changed."""

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(
            model, theme, tr("The loss surface. Drag or use the arrow keys to turn it."), TURN, TILT
        )
        self.surface: Surface | None = None

    def camera(self) -> Camera:
        return Camera(*self.angles(), FLOOR_SIZE[0] / FLOOR_SIZE[1], _BOX_HEIGHT)

    def refresh(self) -> None:
        if self.surface is not None:
            camera = self.camera()
            rim = self.surface.in_box(self.surface.rings[-1])
            axis_top = _leftmost_corner(camera) + _AXIS_TITLE_HEIGHT * _UP
            shown = np.vstack([_FLOOR_CORNERS, axis_top, rim[~np.isnan(rim[:, 0])]])
            self.set_bounds(Bounds.around(camera.project(shown), margin=0.06), equal=True)
        super().refresh()

    def draw(self, canvas: Canvas) -> None:
        if self.surface is None:
            return
        picture = _SurfacePicture(canvas, self.camera(), self.surface)
        picture.draw_floor()
        picture.draw_height_axis()
        picture.draw_bowl()
        picture.draw_region()
        picture.draw_points()
        picture.draw_labels()


class _SurfacePicture:
    """One repaint of a surface."""

    def __init__(self, canvas: Canvas, camera: Camera, surface: Surface) -> None:
        self.canvas = canvas
        self.theme = canvas.theme
        self.camera = camera
        self.surface = surface

    def _project(self, points: ArrayLike) -> Floats:
        return self.camera.project(self.surface.in_box(points))

    def _shadow(self, points: ArrayLike) -> Floats:
        return self.camera.project(self.surface.in_box(points) * _ONTO_FLOOR)

    def _line(self, box_points: Floats, stroke: QPen) -> None:
        segments = self.camera.project(_segments_in_box(box_points))
        if len(segments):
            self.canvas.lines(segments[:, 0], segments[:, 1], stroke)

    def draw_floor(self) -> None:
        """Draw the floor with its axes, and on it the region and the touching contour as seen from above."""
        canvas, theme, surface = self.canvas, self.theme, self.surface
        floor = self.camera.project(_FLOOR_CORNERS[[0, 1, 2, 3, 0]])
        canvas.fill(floor, colour(theme.sunken))
        canvas.line(floor, pen(theme.contour))
        s, t, _ = surface.in_box([0, 0, surface.floor])
        for axis in ([[-1, t, 0], [1, t, 0]], [[s, -1, 0], [s, 1, 0]]):
            self._line(np.array(axis), pen(theme.contour))
        if len(surface.edge):
            outline = surface.geometry.outline
            outline = surface.in_box(np.column_stack([outline, np.full(len(outline), surface.floor)]))
            canvas.fill(self.camera.project(outline.clip(-1, 1)), colour(theme.constraint, 0.2))
            self._line(outline, pen(theme.constraint, LINE))
        self._line(surface.in_box(surface.touching) * _ONTO_FLOOR, pen(theme.loss, 1.2, opacity=0.5))

    def draw_height_axis(self) -> None:
        """Draw the scale of the loss up the box's leftmost edge."""
        canvas, theme, surface = self.canvas, self.theme, self.surface
        foot = _leftmost_corner(self.camera)
        ends = self.camera.project([foot, foot + _UP])
        canvas.line(ends, pen(theme.contour))
        canvas.label(ends[1], tr("loss E"), theme.loss, (1, 1), bold=True)
        tick = np.array([4 / canvas.map.scale[0], 0])
        last_row = np.inf
        for level in surface.levels:
            place = self.camera.project(foot + _UP * surface.in_box([0, 0, level]))
            pixel_row = canvas.map.pixels(place)[1]
            if last_row - pixel_row > SMALL + 6:
                last_row = pixel_row
                canvas.line([place, place - tick], pen(theme.contour))
                canvas.label(place, number(level, 6), theme.muted, (-1, 0), size=SMALL)

    def draw_bowl(self) -> None:
        """Fill the band between each ring and the next, from the bottom up, and add the rings and wires."""
        canvas, theme, surface = self.canvas, self.theme, self.surface
        rings = [self._project(ring) for ring in surface.rings if len(ring)]
        opacities = np.linspace(_BOTTOM_OPACITY, _RIM_OPACITY, len(rings)).round(2).tolist()
        for index, ring in enumerate(rings):
            band = np.vstack([ring, _BREAK, rings[index - 1]]) if index else ring
            canvas.fill(band, colour(theme.loss, opacities[index]))
            canvas.line(ring, pen(theme.loss, opacity=0.7 if ring is rings[-1] else 0.3))
        self._line(surface.in_box(surface.wires), pen(theme.loss, opacity=0.16))

    def draw_region(self) -> None:
        """Draw the wall from the region's edge up to the surface, and the part of the surface inside it."""
        canvas, theme, surface = self.canvas, self.theme, self.surface
        edge = surface.in_box(surface.edge)
        tops = _segments_in_box(edge)
        if len(tops):
            # Each strip of the wall runs along its top and back along the floor.
            strips = np.concatenate(
                [tops, tops[:, ::-1] * _ONTO_FLOOR, np.full((len(tops), 1, 3), np.nan)], 1
            )
            corners = self.camera.project(strips)
            # Strips that face the same way do not overlap, so each group is filled as one shape.
            runs_right = corners[:, 2, 0] > corners[:, 3, 0]
            for side in (corners[runs_right], corners[~runs_right]):
                if len(side):
                    canvas.fill(side.reshape(-1, 2), colour(theme.constraint, 0.09))
        if len(surface.allowed):
            canvas.fill(self._project(surface.allowed), colour(theme.constraint, 0.3))
        self._line(edge, pen(theme.constraint, BOLD_LINE))
        self._line(surface.in_box(surface.touching), pen(theme.loss, BOLD_LINE))

    def draw_points(self) -> None:
        """Mark the least loss and the fit, each with a line down to the floor."""
        canvas, theme, surface = self.canvas, self.theme, self.surface
        for point, symbol, tint in (
            (surface.lowest, marks.cross_symbol(theme), theme.loss),
            (surface.optimum, marks.optimum_symbol(theme), theme.text),
        ):
            if point is not None:
                canvas.line([self._shadow(point), self._project(point)], pen(tint, 1.3, dashed=True))
                canvas.symbols(self._project(point), symbol)
                canvas.keep_clear(self._project(point), 7)

    def draw_labels(self) -> None:
        canvas, theme, surface, geometry = self.canvas, self.theme, self.surface, self.surface.geometry
        optimum = self._project(surface.optimum)
        canvas.keep_line_clear(self._project(surface.touching))
        canvas.keep_line_clear(self._project(surface.edge[surface.edge[:, 2] <= surface.ceiling]))
        self._label_axes()
        text = tr("best fit") if geometry.fit.status == "optimal" else tr("fit")
        zeros = [
            name for name, value in zip(axis_symbols(geometry), surface.optimum, strict=False) if not value
        ]
        if zeros:
            text += f"\n{' = '.join(zeros)} = 0"
        canvas.free_label(optimum, text, theme.text, (0, 1), bold=True, gap=10)
        if len(surface.edge):
            shadows = self._shadow(surface.edge[~np.isnan(surface.edge[:, 0])])
            anchor = shadows[shadows[:, 0].argmin()] if len(shadows) else self._shadow(surface.optimum)
            text = f"{tr('within the budget')}\n{region_formula(geometry)}"
            canvas.free_label(anchor, text, theme.constraint, (-1, 0.3), bold=True)
        if surface.lowest is not None and geometry.optimum.lam:
            lowest = self._project(surface.lowest)
            text = marks.lowest_label(geometry)
            canvas.free_label(
                lowest, text, theme.loss, lowest - optimum, size=SMALL + 1, gap=10, optional=True
            )

    def _label_axes(self) -> None:
        """Write each axis's title beside the nearer of the two sides of the floor that run along it."""
        sides = np.array([[[0, -1, 0], [0, 1, 0]], [[-1, 0, 0], [1, 0, 0]]])
        centre = self.camera.project(np.zeros(3))
        for title, middles in zip(axis_titles(self.surface.geometry), sides, strict=True):
            place = self.camera.project(middles[self.camera.nearness(middles).argmax()])
            away = (0.5 * np.sign(place[0] - centre[0]), -1)
            self.canvas.free_label(place, title, self.theme.text, away, size=SMALL + 1)


def _leftmost_corner(camera: Camera) -> Floats:
    return np.asarray(_FLOOR_CORNERS[camera.project(_FLOOR_CORNERS)[:, 0].argmin()])


def _segments_in_box(line: Floats) -> Floats:
    """Return the (M, 2, 3) segments of a line, cut off at the box's top and sides (Liang–Barsky clipping)."""
    starts, steps = line[:-1], np.diff(line, axis=0)
    with np.errstate(all="ignore"):
        # The small excess keeps a segment that lies in a side of the box.
        crossings = np.array([(side * (1 + 1e-9) - starts) / steps for side in (-1, 1)])
        enters = crossings.min(axis=0).max(axis=1).clip(min=0)
        leaves = crossings.max(axis=0).min(axis=1).clip(max=1)
        segments = starts[:, None] + np.column_stack([enters, leaves])[..., None] * steps[:, None]
    return np.asarray(segments[enters < leaves])
