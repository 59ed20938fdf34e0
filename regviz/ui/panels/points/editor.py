"""A plot on which points are placed and changed, with the mouse or the keyboard."""

from __future__ import annotations

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent

from regviz.core.arrays import Floats
from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.scene.scene import Scene
from regviz.ui.panels.base.scene_plot import ScenePlot
from regviz.ui.panels.points import tools
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.gestures import ARROWS, Gesture
from regviz.ui.plotting.symbols import Symbol, point_radius
from regviz.ui.widgets.text import tr
from regviz.ui.widgets.theme import Theme, pen

_SHIFT = Qt.KeyboardModifier.ShiftModifier
_USE_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
# How far an arrow key moves, in pixels, without and with Shift.
_KEY_STEP = 14.0
_FINE_KEY_STEP = 2.0
_BRUSH_RADII = {"spray": tools.BRUSH_RADIUS, "erase": tools.Erase.radius, "flip": tools.Flip.radius}


class Editor(ScenePlot):
    """Edits the scene's points with the tool that `model.editing` names.

    A subclass that draws more than the points overrides `draw`, and ends it with `draw_editing_marks`.
    `cursor_at` is the keyboard's cursor, in pixels.
    """

    def __init__(self, model: SolverModel, theme: Theme, description: str = "") -> None:
        super().__init__(model, theme, description or tr("Point editor"))
        self.cursor_at: QPointF | None = None
        self._mouse: QPointF | None = None
        # The right button places a point.
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        model.gesture_ended.connect(self.stop_gesture)
        model.history_changed.connect(self.stop_gesture)
        model.editing.changed.connect(self.stop_gesture)
        model.editing.changed.connect(self.refresh)

    @property
    def tool(self) -> str:
        return self.model.editing.tool

    def refresh(self) -> None:
        has_hint = not self.model.scene.point_count and not self.theme.is_figure
        self.notice = tr("Click here to add points") if has_hint else ""
        super().refresh()

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        self.draw_points(canvas, self.model.scene)
        self.draw_editing_marks(canvas, self.model.scene)

    def draw_editing_marks(self, canvas: Canvas, scene: Scene) -> None:
        """Draw the selection, the brush, the keyboard's cursor and the hovered point of the scene shown."""
        selection = self.model.selection.mask
        if selection is not None and len(selection) == scene.point_count:
            radius = point_radius(len(scene.train))
            box = Symbol("square", 1.9 * radius, None, self.theme.accent, radius / 3.5)
            self.mark_points(canvas, "selection", self.positions(scene), selection, box)
        if self.tool in _BRUSH_RADII and self._mouse is not None:
            canvas.painter.setPen(pen(self.theme.muted, dashed=True))
            canvas.painter.setBrush(Qt.BrushStyle.NoBrush)
            canvas.painter.drawEllipse(self._mouse, _BRUSH_RADII[self.tool], _BRUSH_RADII[self.tool])
        if self.cursor_at is not None and self.hasFocus() and selection is None:
            cursor = Symbol("cross", 12, None, self.theme.text, 1.6)
            canvas.symbols(canvas.map.value_at(self.cursor_at), cursor)
        self.draw_hovered(canvas, scene)

    # The mouse

    def begin_gesture(self, event: QMouseEvent) -> Gesture | None:
        self.cursor_at = None
        is_left = event.button() == Qt.MouseButton.LeftButton
        if self.tool == "pan" or not (is_left or event.button() == Qt.MouseButton.RightButton):
            return None
        return self._use_tool(event.position(), is_left=is_left, extend=bool(event.modifiers() & _SHIFT))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._mouse = event.position()
        super().mouseMoveEvent(event)
        if self.tool in _BRUSH_RADII:
            self.refresh()

    def hover(self, position: QPointF | None) -> None:
        super().hover(position)
        can_move_point = self.tool in ("add", "select") and self.model.selection.hovered is not None
        can_grab = self.tool == "pan" or can_move_point
        self.setCursor(Qt.CursorShape.OpenHandCursor if can_grab else Qt.CursorShape.CrossCursor)

    def leaveEvent(self, event: QEvent) -> None:
        self._mouse = None
        super().leaveEvent(event)
        self.refresh()

    def _use_tool(self, position: QPointF, *, is_left: bool, extend: bool) -> Gesture:
        """Begin the tool's gesture. With `extend`, a selection adds to the present one."""
        self.model.end_gesture()
        self.model.selection.hover(None)
        editing = self.model.editing
        label = editing.label if is_left else -editing.label
        if self.tool == "add":
            return tools.AddOrMove(self, position, label, as_test=editing.places_test, can_grab=is_left)
        if self.tool == "spray":
            return tools.Spray(self, position, label, as_test=editing.places_test)
        if self.tool == "select":
            return self._begin_selecting(position, extend=extend)
        return tools.Erase(self, position) if self.tool == "erase" else tools.Flip(self, position)

    def _begin_selecting(self, position: QPointF, *, extend: bool) -> Gesture:
        index = self.point_near(position)
        if index is None:
            return tools.SelectBox(self, position, extend=extend)
        selection = self.model.selection.mask
        if selection is None or not selection[index]:
            clicked = np.arange(self.model.scene.point_count) == index
            selection = clicked | selection if extend and selection is not None else clicked
            self.model.selection.select(selection)
        return tools.Move(self, position, selection)

    # The keyboard

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        shift = bool(event.modifiers() & _SHIFT)
        if self.gesture is not None or event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            super().keyPressEvent(event)
        elif key in ARROWS:
            self._move_by((_FINE_KEY_STEP if shift else _KEY_STEP) * np.array(ARROWS[key]))
        elif key in _USE_KEYS and self.tool != "pan":
            # This makes the cursor appear, if no arrow key has yet.
            self._move_by(np.zeros(2))
            position = self.cursor_at or QRectF(self.area()).center()
            self._use_tool(position, is_left=not shift, extend=shift).finish()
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

    def _move_by(self, pixels: Floats) -> None:
        """Move the selected points, or else the keyboard's cursor, right and up by this much."""
        model, pixel_map = self.model, self.pixel_map()
        offset = pixels / np.abs(pixel_map.scale)
        if model.selection.mask is not None:
            model.preview(Text("Move points"), model.scene.moved(model.selection.mask, offset, self.plotted))
            return
        xy = pixel_map.value_at(self.cursor_at or pixel_map.area.center()) + offset
        self.cursor_at = pixel_map.point(xy.clip(pixel_map.bounds.low, pixel_map.bounds.high))
        self.hover(self.cursor_at)

    def _select_next(self, step: int) -> None:
        """Select the next visible point for a `step` of 1, or the previous one for −1."""
        model = self.model
        count = model.view.visible_points(model.scene)
        if not count:
            return
        if model.selection.mask is None:
            index = 0 if step > 0 else count - 1
        else:
            index = (int(model.selection.mask.argmax()) + step) % count
        model.end_gesture()
        model.selection.select(np.arange(model.scene.point_count) == index)
        model.selection.hover(index)
