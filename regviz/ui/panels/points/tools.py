"""The gestures that edit points. Each makes one step of undo."""

from __future__ import annotations

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt, QTimer

from regviz.core.arrays import Floats, Mask
from regviz.core.text import Text
from regviz.scene.points import MAX_POINTS
from regviz.ui.panels.base.scene_plot import ScenePlot
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.gestures import Gesture
from regviz.ui.widgets.theme import colour, pen

# In pixels.
BRUSH_RADIUS = 18.0
FLIP_RADIUS = 8.0
# A click further than this from a point's centre adds a point beside it.
_ON_CENTRE = 3.0
_SPRAY_INTERVAL_MS = 45


class Edit(Gesture):
    """A gesture on a plot of the points, which began at the pixel `start`."""

    def __init__(self, plot: ScenePlot, start: QPointF) -> None:
        self.plot, self.model, self.start = plot, plot.model, start

    def stop(self) -> None:
        self.model.end_gesture()

    def add(self, name: Text, xy: Floats, label: float, *, as_test: bool) -> None:
        """Add a point as part of the gesture of this name, unless the scene is full."""
        scene = self.model.scene
        if len(scene.test if as_test else scene.train) >= MAX_POINTS:
            self.model.refused.emit(Text("A scene holds at most {limit:,} points.", limit=MAX_POINTS))
        else:
            self.model.preview(name, scene.added(xy, label, as_test=as_test, plotted=self.plot.plotted))


class Move(Edit):
    """Points follow the mouse by their offset from the press, so that they never jump to it."""

    def __init__(self, plot: ScenePlot, start: QPointF, chosen: Mask) -> None:
        super().__init__(plot, start)
        self._scene, self._chosen, self._pixel_map = self.model.scene, chosen, plot.pixel_map()
        self.has_moved = False

    def move(self, position: QPointF) -> None:
        area = self._pixel_map.area
        x, y = np.clip(position.toTuple(), area.topLeft().toTuple(), area.bottomRight().toTuple())
        self.has_moved = self.has_moved or position != self.start
        offset = self._pixel_map.value_at(QPointF(x, y)) - self._pixel_map.value_at(self.start)
        self.model.preview(Text("Move points"), self._scene.moved(self._chosen, offset, self.plot.plotted))


class AddOrMove(Edit):
    """A press on a point drags it. Anywhere else it adds one, which can be dragged on at once."""

    def __init__(
        self, plot: ScenePlot, start: QPointF, label: float, *, as_test: bool, can_grab: bool
    ) -> None:
        super().__init__(plot, start)
        self._label, self._as_test = label, as_test
        index = plot.point_near(start) if can_grab else None
        # A click just beside a point is meant to add one there. A finger is not so precise.
        self._adds_if_still = index is not None and plot.distances_to(start)[index] > plot.reach(_ON_CENTRE)
        if index is None:
            index = self._add()
        chosen = np.arange(self.model.scene.point_count) == index
        selection = self.model.selection.mask
        if selection is not None and selection[chosen].any():
            chosen = selection
            self._adds_if_still = False
        self._move = Move(plot, start, chosen)

    def move(self, position: QPointF) -> None:
        self._move.move(position)

    def finish(self) -> None:
        if self._adds_if_still and not self._move.has_moved:
            self._add()
        super().finish()

    def _add(self) -> int | None:
        """Add a point where the gesture began. Return its number, or None if the scene is full."""
        before = self.model.scene
        xy = self.plot.pixel_map().value_at(self.start)
        self.add(Text("Add a point"), xy, self._label, as_test=self._as_test)
        if self.model.scene.point_count == before.point_count:
            return None
        return before.point_count if self._as_test else len(before.train)


class Spray(Edit):
    """Adds points at random places around the mouse, at a steady rate."""

    def __init__(self, plot: ScenePlot, start: QPointF, label: float, *, as_test: bool) -> None:
        super().__init__(plot, start)
        self._label, self._as_test, self._mouse = label, as_test, start
        self._random = np.random.default_rng(self.model.scene.point_count)
        self._timer = QTimer(plot, interval=_SPRAY_INTERVAL_MS)
        self._timer.timeout.connect(self._spray)
        self._timer.start()
        self._spray()

    def move(self, position: QPointF) -> None:
        self._mouse = position

    def stop(self) -> None:
        self._timer.stop()
        self._timer.deleteLater()
        super().stop()

    def _spray(self) -> None:
        radius = BRUSH_RADIUS * np.sqrt(self._random.random())
        angle = 2 * np.pi * self._random.random()
        pixel = self._mouse + QPointF(radius * np.cos(angle), radius * np.sin(angle))
        pixel_map = self.plot.pixel_map()
        if pixel_map.area.contains(pixel):
            self.add(Text("Spray points"), pixel_map.value_at(pixel), self._label, as_test=self._as_test)


class Brush(Edit):
    """Acts on every point near the path of the mouse, however fast it moves."""

    radius = BRUSH_RADIUS

    def __init__(self, plot: ScenePlot, start: QPointF) -> None:
        super().__init__(plot, start)
        self._scene, self._last, self._pixel_map = self.model.scene, start, plot.pixel_map()
        positions = plot.positions(self._scene)
        self._pixels = self._pixel_map.pixels(positions)
        self._reachable = self._pixel_map.bounds.contains(positions)
        self._reachable[self.model.view.visible_points(self._scene) :] = False
        self._touched = np.zeros(self._scene.point_count, dtype=bool)
        self.move(start)

    def move(self, position: QPointF) -> None:
        stroke = np.array((position - self._last).toTuple())
        offsets = self._pixels - self._last.toTuple()
        # For each point, how far along the stroke its nearest place is, from 0 to 1.
        along = (offsets @ stroke / max(float(stroke @ stroke), 1e-9)).clip(0, 1)
        radius = self.plot.reach(self.radius)
        near = self._reachable & (np.hypot(*(offsets - np.outer(along, stroke)).T) <= radius)
        self._last = position
        if (near & ~self._touched).any():
            self._touched = self._touched | near
            self._apply()

    def _apply(self) -> None:
        raise NotImplementedError


class Erase(Brush):
    """Removes the points that it touches."""

    def _apply(self) -> None:
        self.model.preview(Text("Erase points"), self._scene.without(self._touched))


class Flip(Brush):
    """Gives the points that it touches the other class, once each."""

    radius = FLIP_RADIUS

    def _apply(self) -> None:
        self.model.preview(Text("Flip colours"), self._scene.flipped(self._touched))


class SelectBox(Edit):
    """Selects the points in a dragged rectangle. With `extend`, those selected before stay selected."""

    def __init__(self, plot: ScenePlot, start: QPointF, *, extend: bool) -> None:
        super().__init__(plot, start)
        self._box = QRectF(start, start)
        self._kept = self.model.selection.mask if extend else None
        self.model.selection.select(self._kept)

    def move(self, position: QPointF) -> None:
        self._box = box = QRectF(self.start, position).normalized().intersected(QRectF(self.plot.area()))
        scene = self.model.scene
        x, y = self.plot.pixel_map().pixels(self.plot.positions(scene)).T
        inside = (x >= box.left()) & (x <= box.right()) & (y >= box.top()) & (y <= box.bottom())
        inside[self.model.view.visible_points(scene) :] = False
        self.model.selection.select(inside if self._kept is None else inside | self._kept)
        self.plot.refresh()

    def draw(self, canvas: Canvas) -> None:
        canvas.painter.setPen(pen(canvas.theme.accent, dashed=True))
        canvas.painter.setBrush(colour(canvas.theme.accent, 0.08))
        canvas.painter.drawRect(self._box)
        canvas.painter.setBrush(Qt.BrushStyle.NoBrush)
