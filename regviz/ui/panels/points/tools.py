"""The gestures that edit points. Each makes one step of undo."""

from __future__ import annotations

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, QTimer

from regviz.core.arrays import Floats, Mask
from regviz.core.text import Text
from regviz.scene.points import MAX_POINTS
from regviz.ui.panels.base.scene_plot import ScenePlot
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.gestures import Gesture
from regviz.ui.widgets.theme import colour, pen

BRUSH_RADIUS = 18.0
FLIP_RADIUS = 8.0
_SPRAY_MS = 45
_STILL = 3.0


class Edit(Gesture):
    def __init__(self, plot: ScenePlot, start: QPointF) -> None:
        self.plot, self.model, self.start = plot, plot.model, start

    def stop(self) -> None:
        self.model.end_gesture()

    def add(self, name: Text, xy: Floats, label: float, *, as_test: bool) -> None:
        scene = self.model.scene
        if len(scene.test if as_test else scene.train) >= MAX_POINTS:
            self.model.refused.emit(Text("A scene holds at most {limit:,} points.", limit=MAX_POINTS))
        else:
            self.model.preview(name, scene.added(xy, label, as_test=as_test))


class Move(Edit):
    """Points follow the mouse by their offset from the press, so that they never jump to it."""

    def __init__(self, plot: ScenePlot, start: QPointF, chosen: Mask) -> None:
        super().__init__(plot, start)
        self._scene, self._chosen, self._axes = self.model.scene, chosen, plot.pixel_map()
        self.has_moved = False

    def move(self, position: QPointF) -> None:
        area = self._axes.area
        x, y = np.clip(position.toTuple(), area.topLeft().toTuple(), area.bottomRight().toTuple())
        self.has_moved = self.has_moved or position != self.start
        offset = self._axes.value_at(QPointF(x, y)) - self._axes.value_at(self.start)
        self.model.preview(Text("Move points"), self._scene.moved(self._chosen, offset))


class AddOrMove(Edit):
    """A press on a point drags it. Anywhere else it adds one, which can be dragged on at once."""

    def __init__(self, plot: ScenePlot, start: QPointF, label: float, *, as_test: bool, grabs: bool) -> None:
        super().__init__(plot, start)
        self._label, self._as_test = label, as_test
        index = plot.point_near(start) if grabs else None
        # A click just beside a point is meant to add one there.
        self._adds_if_still = index is not None and plot.distances_to(start)[index] > _STILL
        if index is None:
            before = self.model.scene.point_count
            self._add()
            scene = self.model.scene
            index = -1 if scene.point_count == before else before if as_test else len(scene.train) - 1
        chosen, selection = np.arange(self.model.scene.point_count) == index, self.model.selection.mask
        if selection is not None and selection[chosen].any():
            chosen, self._adds_if_still = selection, False
        self._move = Move(plot, start, chosen)

    def move(self, position: QPointF) -> None:
        self._move.move(position)

    def finish(self) -> None:
        if self._adds_if_still and not self._move.has_moved:
            self._add()
        super().finish()

    def _add(self) -> None:
        xy = self.plot.pixel_map().value_at(self.start)
        self.add(Text("Add a point"), xy, self._label, as_test=self._as_test)


class Spray(Edit):
    def __init__(self, plot: ScenePlot, start: QPointF, label: float, *, as_test: bool) -> None:
        super().__init__(plot, start)
        self._label, self._as_test, self._nozzle = label, as_test, start
        self._random = np.random.default_rng(self.model.scene.point_count)
        self._timer = QTimer(plot, interval=_SPRAY_MS)
        self._timer.timeout.connect(self._spray)
        self._timer.start()
        self._spray()

    def move(self, position: QPointF) -> None:
        self._nozzle = position

    def stop(self) -> None:
        self._timer.stop()
        self._timer.deleteLater()
        super().stop()

    def _spray(self) -> None:
        radius, angle = BRUSH_RADIUS * np.sqrt(self._random.random()), 2 * np.pi * self._random.random()
        drop, axes = (
            self._nozzle + QPointF(radius * np.cos(angle), radius * np.sin(angle)),
            self.plot.pixel_map(),
        )
        if axes.area.contains(drop):
            self.add(Text("Spray points"), axes.value_at(drop), self._label, as_test=self._as_test)


class Brush(Edit):
    """Acts on every point near the path of the mouse, however fast it moves."""

    radius = BRUSH_RADIUS

    def __init__(self, plot: ScenePlot, start: QPointF) -> None:
        super().__init__(plot, start)
        self._scene, self._last, self._axes = self.model.scene, start, plot.pixel_map()
        positions = self._scene.positions()
        self._pixels = self._axes.pixels(positions)
        self._reachable = self._axes.bounds.contains(positions)
        self._reachable[self.model.view.visible_points(self._scene) :] = False
        self._touched = np.zeros(self._scene.point_count, dtype=bool)
        self.move(start)

    def move(self, position: QPointF) -> None:
        stroke = QLineF(self._last, position)
        offsets, way = self._pixels - self._last.toTuple(), np.array([stroke.dx(), stroke.dy()])
        along = (offsets @ way / max(float(way @ way), 1e-9)).clip(0, 1)
        near = self._reachable & (np.hypot(*(offsets - np.outer(along, way)).T) <= self.radius)
        self._last = position
        if (near & ~self._touched).any():
            self._touched = self._touched | near
            self._apply()

    def _apply(self) -> None:
        raise NotImplementedError


class Erase(Brush):
    def _apply(self) -> None:
        self.model.preview(Text("Erase points"), self._scene.without(self._touched))


class Flip(Brush):
    radius = FLIP_RADIUS

    def _apply(self) -> None:
        self.model.preview(Text("Flip colours"), self._scene.flipped(self._touched))


class SelectBox(Edit):
    def __init__(self, plot: ScenePlot, start: QPointF, *, extend: bool) -> None:
        super().__init__(plot, start)
        self._box = QRectF(start, start)
        self._kept = self.model.selection.mask if extend else None
        self.model.selection.select(self._kept)

    def move(self, position: QPointF) -> None:
        self._box = box = QRectF(self.start, position).normalized().intersected(QRectF(self.plot.area()))
        scene = self.model.scene
        x, y = self.plot.pixel_map().pixels(scene.positions()).T
        inside = (x >= box.left()) & (x <= box.right()) & (y >= box.top()) & (y <= box.bottom())
        inside[self.model.view.visible_points(scene) :] = False
        self.model.selection.select(inside if self._kept is None else inside | self._kept)
        self.plot.refresh()

    def draw(self, canvas: Canvas) -> None:
        canvas.painter.setPen(pen(canvas.theme.accent, dashed=True))
        canvas.painter.setBrush(colour(canvas.theme.accent, 0.08))
        canvas.painter.drawRect(self._box)
        canvas.painter.setBrush(Qt.BrushStyle.NoBrush)
