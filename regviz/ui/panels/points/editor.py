"""The canvas on which points are placed and changed."""

from __future__ import annotations

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent

from regviz.core.arrays import Floats
from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.scene.points import RED
from regviz.ui.panels.base.scene_plot import ScenePlot
from regviz.ui.panels.points import tools
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.gestures import ARROWS, Gesture
from regviz.ui.plotting.symbols import Symbol, point_radius
from regviz.ui.widgets.text import tr
from regviz.ui.widgets.theme import Theme, pen

_SHIFT = Qt.KeyboardModifier.ShiftModifier
_STRIDE = 14.0
_BRUSHES = {"spray": tools.BRUSH_RADIUS, "erase": tools.Erase.radius, "flip": tools.Flip.radius}


class Editor(ScenePlot):
    """`label` is the colour that the left button places; the right button places the other."""

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme, tr("Point editor"))
        self.tool, self.label, self.places_test = "add", RED, False
        self._mouse: QPointF | None = None
        self.cursor_at: QPointF | None = None
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        model.gesture_ended.connect(self.stop_gesture)
        model.history_changed.connect(self.stop_gesture)

    def begin_gesture(self, event: QMouseEvent) -> Gesture | None:
        self.cursor_at, left = None, event.button() == Qt.MouseButton.LeftButton
        if self.tool == "pan" or not (left or event.button() == Qt.MouseButton.RightButton):
            return None
        return self._use_tool(event.position(), left=left, extend=bool(event.modifiers() & _SHIFT))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._mouse = event.position()
        super().mouseMoveEvent(event)
        if self.tool in _BRUSHES:
            self.refresh()

    def hover(self, position: QPointF | None) -> None:
        super().hover(position)
        grabs = self.tool == "pan" or (
            self.tool in ("add", "select") and self.model.selection.hovered is not None
        )
        self.setCursor(Qt.CursorShape.OpenHandCursor if grabs else Qt.CursorShape.CrossCursor)

    def leaveEvent(self, event: QEvent) -> None:
        self._mouse = None
        super().leaveEvent(event)
        self.refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, shift = Qt.Key(event.key()), bool(event.modifiers() & _SHIFT)
        if self.gesture is not None or event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            super().keyPressEvent(event)
        elif key in ARROWS:
            self._step((2.0 if shift else _STRIDE) * np.array(ARROWS[key]))
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space) and self.tool != "pan":
            self._step(np.zeros(2))
            self._use_tool(
                self.cursor_at or QRectF(self.area()).center(), left=not shift, extend=shift
            ).finish()
        elif key == Qt.Key.Key_N:
            self._select_next(-1 if shift else 1)
        elif key == Qt.Key.Key_Escape:
            self.model.selection.select(None)
        else:
            super().keyPressEvent(event)
        self.refresh()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if Qt.Key(event.key()) in ARROWS and not event.isAutoRepeat() and self.gesture is None:
            self.model.end_gesture()

    def draw(self, canvas: Canvas) -> None:
        scene, selection = self.model.scene, self.model.selection.mask
        self.draw_points(canvas, scene)
        if selection is not None:
            radius = point_radius(len(scene.train))
            box = Symbol("square", 1.9 * radius, None, self.theme.accent, radius / 3.5)
            self.mark(canvas, "selection", scene.positions(), selection, box)
        if self.tool in _BRUSHES and self._mouse is not None:
            canvas.painter.setPen(pen(self.theme.muted, dashed=True))
            canvas.painter.setBrush(Qt.BrushStyle.NoBrush)
            canvas.painter.drawEllipse(self._mouse, _BRUSHES[self.tool], _BRUSHES[self.tool])
        if self.cursor_at is not None and self.hasFocus() and selection is None:
            canvas.symbols(
                canvas.map.value_at(self.cursor_at), Symbol("cross", 12, None, self.theme.text, 1.6)
            )
        self.draw_hovered(canvas, scene)

    def _use_tool(self, at: QPointF, *, left: bool, extend: bool) -> Gesture:
        self.model.end_gesture()
        self.model.selection.hover(None)
        label = self.label if left else -self.label
        if self.tool == "add":
            return tools.AddOrMove(self, at, label, as_test=self.places_test, grabs=left)
        if self.tool == "spray":
            return tools.Spray(self, at, label, as_test=self.places_test)
        if self.tool == "select":
            return self._begin_selecting(at, extend=extend)
        return tools.Erase(self, at) if self.tool == "erase" else tools.Flip(self, at)

    def _step(self, pixels: Floats) -> None:
        """Move the selected points, or else the keyboard's cursor, right and up by this much."""
        model, axes = self.model, self.pixel_map()
        offset = pixels / np.abs(axes.scale)
        if model.selection.mask is not None:
            model.preview(Text("Move points"), model.scene.moved(model.selection.mask, offset))
            return
        place = axes.value_at(self.cursor_at or axes.area.center()) + offset
        self.cursor_at = axes.point(place.clip(axes.bounds.low, axes.bounds.high))
        self.hover(self.cursor_at)

    def _select_next(self, by: int) -> None:
        model = self.model
        if count := model.view.visible_points(model.scene):
            index = (
                min(by, 0) if model.selection.mask is None else int(model.selection.mask.argmax()) + by
            ) % count
            model.end_gesture()
            model.selection.select(np.arange(model.scene.point_count) == index)
            model.selection.hover(index)

    def _begin_selecting(self, at: QPointF, *, extend: bool) -> Gesture:
        index, selection = self.point_near(at), self.model.selection.mask
        if index is None:
            return tools.SelectBox(self, at, extend=extend)
        if selection is None or not selection[index]:
            alone = np.arange(self.model.scene.point_count) == index
            selection = alone | selection if extend and selection is not None else alone
            self.model.selection.select(selection)
        return tools.Move(self, at, selection)
