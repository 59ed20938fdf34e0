"""The canvas on which points are placed and changed."""

from __future__ import annotations

import numpy as np
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent

from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.scene.points import RED
from regviz.ui.kit.chart import ARROWS
from regviz.ui.kit.dragging import Drag
from regviz.ui.kit.ink import Ink
from regviz.ui.kit.symbols import Symbol, point_radius
from regviz.ui.kit.theme import Theme, pen
from regviz.ui.kit.words import tr
from regviz.ui.panels import point_tools as tools
from regviz.ui.panels.scene_plot import ScenePlot

_BRUSHES = {"spray": tools.BRUSH_RADIUS, "erase": tools.Erase.radius, "flip": tools.Flip.radius}


class Editor(ScenePlot):
    """`label` is the colour that the left button places; the right button places the other."""

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme, tr("Point editor"))
        self.tool, self.label, self.places_test = "add", RED, False
        self._mouse: QPointF | None = None
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        model.gesture_ended.connect(self.abandon_drag)
        model.history_changed.connect(self.abandon_drag)

    def begin_drag(self, event: QMouseEvent) -> Drag | None:
        at, left = event.position(), event.button() == Qt.MouseButton.LeftButton
        if self.tool == "pan" or not (left or event.button() == Qt.MouseButton.RightButton):
            return super().begin_drag(event)
        self.model.end_gesture()
        self.model.point_at(None)
        label = RED if self.model.scene.is_curve else self.label if left else -self.label
        if self.tool == "add":
            return tools.AddOrMove(self, at, label, as_test=self.places_test, grabs=left)
        if self.tool == "spray":
            return tools.Spray(self, at, label, as_test=self.places_test)
        if self.tool == "select":
            return self._begin_selecting(
                at, extend=bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            )
        return tools.Erase(self, at) if self.tool == "erase" else tools.Flip(self, at)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._mouse = event.position()
        super().mouseMoveEvent(event)
        if self.tool in _BRUSHES:
            self.refresh()

    def hover(self, position: QPointF) -> None:
        super().hover(position)
        grabs = self.tool == "pan" or (self.tool in ("add", "select") and self.model.hovered is not None)
        self.setCursor(Qt.CursorShape.OpenHandCursor if grabs else Qt.CursorShape.CrossCursor)

    def leaveEvent(self, event: QEvent) -> None:
        self._mouse = None
        super().leaveEvent(event)
        self.refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        model, key = self.model, Qt.Key(event.key())
        if model.selection is None or self.drag is not None:
            super().keyPressEvent(event)
        elif key == Qt.Key.Key_Escape:
            model.select(None)
        elif key in ARROWS:
            offset = 3 * np.array(ARROWS[key]) / np.abs(self.axes().scale)
            model.preview(Text("Move points"), model.scene.moved(model.selection, offset))
        else:
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if Qt.Key(event.key()) in ARROWS and not event.isAutoRepeat() and self.drag is None:
            self.model.end_gesture()

    def draw(self, ink: Ink) -> None:
        scene, selection = self.model.scene, self.model.selection
        self.draw_points(ink, scene)
        if selection is not None:
            radius = point_radius(len(scene.train))
            ink.symbols(
                scene.xy[selection], Symbol("square", 1.9 * radius, None, self.theme.accent, radius / 3.5)
            )
        if self.drag is not None:
            self.drag.draw(ink)
        if self.tool in _BRUSHES and self._mouse is not None:
            ink.painter.setPen(pen(self.theme.muted, dashed=True))
            ink.painter.setBrush(Qt.BrushStyle.NoBrush)
            ink.painter.drawEllipse(self._mouse, _BRUSHES[self.tool], _BRUSHES[self.tool])
        self.draw_hovered(ink, scene)

    def _begin_selecting(self, at: QPointF, *, extend: bool) -> Drag:
        index, selection = self.point_near(at), self.model.selection
        if index is None:
            return tools.SelectBox(self, at, extend=extend)
        if selection is None or not selection[index]:
            alone = np.arange(self.model.scene.point_count) == index
            selection = alone | selection if extend and selection is not None else alone
            self.model.select(selection)
        return tools.Move(self, at, selection)
