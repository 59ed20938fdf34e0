"""The lifted points in space, painted back to front with no OpenGL."""

from __future__ import annotations

from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import QPointF, Qt, QTimer
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen

from regviz.core.arrays import Floats
from regviz.model.solver_model import SolverModel
from regviz.scene.bounds import Bounds, Size
from regviz.scene.points import BLUE, RED
from regviz.studies.lift.camera import Camera
from regviz.studies.lift.clipping import clipped, side_of
from regviz.studies.lift.lifting import Lifted
from regviz.studies.lift.options import TILT, TURN
from regviz.ui.panels.base.scene_plot import REACH, scene_axes
from regviz.ui.panels.base.turnable_plot import TurnablePlot
from regviz.ui.plotting.axis import Ticks
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.symbols import Symbol, class_symbol, point_radius
from regviz.ui.widgets.text import tr
from regviz.ui.widgets.theme import BOLD_LINE, LINE, SMALL, Theme, blend, colour, pen

_SQUARE = np.array([[-1.0, -1], [1, -1], [1, 1], [-1, 1], [-1, -1]])
_HEIGHT_AXIS_PIXELS = 110
_MOST_STEMS = 300
_GESTURE_FRAME_MS = 50
_camera = lru_cache(maxsize=8)(Camera)


@lru_cache(maxsize=8)
def _bounds_for(camera: Camera, size: Size) -> Bounds:
    return Bounds.around(camera.reach(), margin=0.015).filling(size)


def _at_height(xy: ArrayLike, z: float = 0.0) -> Floats:
    places = np.asarray(xy, dtype=float)
    return np.concatenate([places, np.full((*places.shape[:-1], 1), z)], axis=-1)


def _upright(points: Floats) -> Floats:
    """Return segments from the floor up to these points."""
    return np.stack([_at_height(points[:, :2]), points], axis=1)


class LiftView(TurnablePlot):
    """The 3D picture, which a drag turns. `rise` runs from 0, with the points on the floor, to 1."""

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        description = tr("The lifted points. Drag or use the arrow keys to turn them.")
        super().__init__(model, theme, description, TURN, TILT)
        self.lifted: Lifted | None = None
        self.rise = 1.0
        self.setMouseTracking(True)
        self._next_frame = QTimer(self, singleShot=True, interval=_GESTURE_FRAME_MS)
        self._next_frame.timeout.connect(self._repaint)
        model.selection.changed.connect(self.refresh)
        self.resized.connect(self._repaint)

    def refresh(self) -> None:
        """Repaint the picture. During a gesture it skips frames, so that the editor stays fast."""
        if not self.model.in_gesture:
            self._repaint()
        elif not self._next_frame.isActive():
            self._next_frame.start()

    def _repaint(self) -> None:
        if self.lifted is not None:
            self.set_bounds(_bounds_for(self.camera(1.0), self.area_size()), equal=True)
        super().refresh()

    def camera(self, rise: float | None = None) -> Camera:
        """Return the camera for this rise, by default the present one."""
        aspect = 1.0
        if self.lifted is not None and self.model.view.equal_axes:
            aspect = float(np.clip(np.divide(*self.lifted.floor.extent), 0.5, 2))
        rise = self.rise if rise is None else rise
        return _camera(*self.angles(), aspect, rise)

    def hover(self, position: QPointF | None) -> None:
        if position is None:
            self.model.selection.hover(None)
        elif self.lifted is not None and self.lifted.count == len(self.model.scene.train):
            pixels = self.pixel_map().pixels(self.camera().project(self.lifted.points))
            gaps = np.hypot(*(pixels - position.toTuple()).T)
            is_near = gaps.min() <= self.reach(REACH)
            self.model.selection.hover(int(self.lifted.rows[gaps.argmin()]) if is_near else None)

    def draw(self, canvas: Canvas) -> None:
        if self.lifted is None:
            return
        picture = _Picture(canvas, self.camera(), self.lifted, self.rise, sketch=self.model.in_gesture)
        picture.draw_walls(self.camera(1.0), self._height_ticks(self.lifted))
        picture.draw_floor()
        picture.draw_space()
        picture.draw_names(self.camera(1.0), [axis.title for axis in scene_axes(self.model.scene)])
        hovered = self.lifted.points[self.lifted.rows == self.model.selection.hovered]
        canvas.symbols(self.camera().project(hovered), Symbol("circle", 9, None, self.theme.highlight, 2.5))

    def _height_ticks(self, lifted: Lifted) -> Ticks:
        """Return round heights with their labels, as pyqtgraph would choose them for a short axis."""
        if lifted.is_flat:
            return ()
        axis = self.plotItem.getAxis("left")
        [(spacing, heights)] = axis.tickValues(*lifted.span, _HEIGHT_AXIS_PIXELS)
        return tuple(zip(heights, axis.tickStrings(heights, 1.0, spacing), strict=True))


class _Picture:
    """Paints one frame. A `sketch` is quicker: it has no filled surface, no stems and no shadows.

    A camera named `still` is that of the fully risen box, for what must not move while the points rise.
    """

    def __init__(self, canvas: Canvas, camera: Camera, lifted: Lifted, rise: float, *, sketch: bool) -> None:
        self.canvas = canvas
        self.theme = canvas.theme
        self.camera = camera
        self.lifted = lifted
        self.sketch = sketch
        # The plane and its boundary fade in as the points leave the floor.
        self.plane_opacity = round(min(1.0, 2.5 * rise), 2)

    def segments(self, segments: Floats, stroke: QPen, camera: Camera | None = None) -> None:
        if len(segments):
            ends = (camera or self.camera).project(segments.reshape(-1, 3))
            self.canvas.lines(ends[::2], ends[1::2], stroke)

    def fill(self, outline: Floats, shade: QColor | QLinearGradient, *, overlapping: bool = False) -> None:
        """Fill an outline. Lines will cover its edges, so on screen it skips antialiasing, which is slow."""
        path, painter = self.canvas.path(outline), self.canvas.painter
        path.setFillRule(Qt.FillRule.WindingFill if overlapping else Qt.FillRule.OddEvenFill)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, self.theme.is_figure)
        painter.fillPath(path, shade)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def faded(self, fill_colour: str, opacity: float) -> QColor:
        return colour(fill_colour, round(opacity * self.plane_opacity, 3))

    def draw_walls(self, still: Camera, ticks: Ticks) -> None:
        """Draw the two far walls, ruled at the ticks, and label the ticks up the leftmost edge."""
        canvas, theme, (low, high) = self.canvas, self.theme, self.lifted.span
        far = int(still.nearness(_at_height(_SQUARE[:4])).argmin())
        ends = _SQUARE[[(far - 1) % 4, far, (far + 1) % 4]]
        levels = [(value - low) / (high - low) for value, _ in ticks]
        rules = [_at_height([ends[:2], ends[1:]], level) for level in levels]
        self.segments(np.concatenate([*rules, _upright(_at_height(ends, 1))]), pen(theme.border), still)
        edge = ends[int(still.project(_at_height(ends))[:, 0].argmin())]
        foot, top = still.project([[*edge, 0], [*edge, 1]])
        if (top - foot)[1] * -canvas.map.scale[1] > 16 * len(levels):
            for level, (_, label) in zip(levels, ticks, strict=True):
                canvas.label(still.project([*edge, level]), label, theme.muted, (-1, 0), size=SMALL)

    def draw_floor(self) -> None:
        """Draw the floor with its two regions, the points' shadows and the boundary."""
        canvas, theme, lifted, project = self.canvas, self.theme, self.lifted, self.camera.project
        square = project(_at_height(_SQUARE))
        self.fill(square, blend(theme.sunken, theme.blue_shade, 0.5 * self.plane_opacity))
        if len(lifted.red_floor):
            red = blend(theme.sunken, theme.red_shade, 0.6 * self.plane_opacity)
            self.fill(project(_at_height(lifted.red_floor)), red)
        canvas.line(square, pen(theme.contour))
        shadows = project(_at_height(lifted.points[:, :2]))
        for label in () if self.sketch else (BLUE, RED):
            dot = Symbol("circle", 0.4 * point_radius(len(shadows)), theme.class_colour(label), opacity=0.55)
            canvas.symbols(shadows[lifted.labels == label], dot)
        self.segments(_at_height(lifted.boundary), pen(theme.muted, 1.5, opacity=self.plane_opacity))
        if self.plane_opacity < 1:
            line = project(_at_height(lifted.line))
            canvas.line(line, pen(theme.text, BOLD_LINE - 0.4, opacity=round(1 - self.plane_opacity, 2)))

    def draw_space(self) -> None:
        """Draw everything beyond the plane, then the plane, and then everything on this side of it."""
        near = RED if self.camera.faces_red_side(self.lifted.plane) else BLUE
        self._draw_half(-near)
        self._draw_plane()
        self._draw_half(near)

    def _draw_plane(self) -> None:
        canvas, theme, lifted = self.canvas, self.theme, self.lifted
        if len(lifted.pane) and self.plane_opacity:
            pane = self.camera.project(lifted.pane)
            box = Bounds.around(pane)
            gradient = QLinearGradient(
                canvas.map.point([box.left, box.top]), canvas.map.point([box.right, box.bottom])
            )
            gradient.setColorAt(0, self.faded(theme.muted, 0.05))
            gradient.setColorAt(1, self.faded(theme.muted, 0.16))
            self.fill(pane, self.faded(theme.panel, 0.22))
            self.fill(pane, gradient)
            self.segments(lifted.rulings, pen(theme.muted, opacity=0.3 * self.plane_opacity))
            canvas.line(pane, pen(theme.muted, LINE, opacity=self.plane_opacity))
        self.segments(lifted.cut, pen(theme.text, LINE + 0.2, opacity=self.plane_opacity))

    def _draw_half(self, side: float) -> None:
        theme, lifted = self.theme, self.lifted
        half, fill_colour = lifted.red if side > 0 else lifted.blue, theme.class_colour(side)
        here = (side_of(lifted.plane, lifted.points) > 0) == (side > 0)
        points, labels = lifted.points[here], lifted.labels[here]
        if not self.sketch and len(lifted.points) <= _MOST_STEMS:
            stems = clipped(_upright(lifted.points), side * lifted.plane)
            self.segments(stems, pen(theme.muted, 0.7, opacity=0.16))
        hidden = np.zeros(len(points), dtype=bool)
        if not self.sketch and self.plane_opacity:
            hidden = self.camera.behind_surface(points, lifted.heights)
            self._draw_points(points[hidden], labels[hidden])
            self._draw_surface(half.facets, fill_colour)
        self.segments(half.wires, pen(fill_colour, 0.8, opacity=0.36 * self.plane_opacity))
        self._draw_points(points[~hidden], labels[~hidden])

    def _draw_surface(self, facets: Floats, fill_colour: str) -> None:
        """Draw the translucent surface. Facets that face the same way are one shape, so no seams show."""
        corners = self.camera.project(facets)
        (ax, ay), (bx, by) = (corners[:, 1] - corners[:, 0]).T, (corners[:, 2] - corners[:, 0]).T
        upper = ax * by > ay * bx
        for chosen, opacity in ((corners[~upper], 0.2), (corners[upper], 0.13)):
            if len(chosen):
                gaps = np.full((len(chosen), 1, 2), np.nan)
                outline = np.concatenate([chosen, gaps], axis=1).reshape(-1, 2)[:-1]
                self.fill(outline, self.faded(fill_colour, opacity), overlapping=True)

    def _draw_points(self, points: Floats, labels: Floats) -> None:
        order = np.argsort(labels if self.sketch else self.camera.nearness(points))
        places, labels = self.camera.project(points[order]), labels[order]
        size = min(1.3, max(0.85, self.canvas.map.area.height() / 420))
        radius = round(size * point_radius(len(self.lifted.points)), 1)
        # Far to near, in runs of one colour.
        starts = np.flatnonzero(np.diff(labels, prepend=0))
        for start, run in zip(starts, np.split(places, starts[1:]), strict=False):
            self.canvas.symbols(run, class_symbol(self.theme, labels[start], radius))

    def draw_names(self, still: Camera, names: list[str]) -> None:
        """Write the names of the two inputs and of the height."""
        canvas, theme, bounds = self.canvas, self.theme, self.canvas.map.bounds
        for name, middles in zip(names, ([[0, -1], [0, 1]], [[-1, 0], [1, 0]]), strict=True):
            middle = _at_height(middles)[int(still.nearness(_at_height(middles)).argmax())]
            place = still.project(middle)
            canvas.label(place, name, theme.text, (0.6 * np.sign(place[0]), -1), size=SMALL + 1)
        height = self.lifted.name or tr("non-linear part of f")
        canvas.label(
            [bounds.left, bounds.top], tr("height: {name}", name=height), theme.text, (1, -1), size=SMALL + 1
        )
