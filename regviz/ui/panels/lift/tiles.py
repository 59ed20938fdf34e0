"""Every term as a tile, in rows by order. A tile's fill shows its weight."""

from __future__ import annotations

import math
from functools import lru_cache

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from regviz.core.fit import Fit
from regviz.model import edits
from regviz.model.solver_model import SolverModel
from regviz.scene.bounds import Bounds
from regviz.scene.view import PlaneView
from regviz.studies.base.coefficients import constrained
from regviz.ui.panels.base.terms import weight_title
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.pixel_map import PixelMap
from regviz.ui.widgets.painting import CENTRED
from regviz.ui.widgets.text import number, tr
from regviz.ui.widgets.theme import BODY, SMALL, Theme, blend, colour, font, pen, text_size

_MARGIN = 18
_LEVELS = 32


@lru_cache(maxsize=512)
def _fill(theme: Theme, level: int) -> QColor:
    return blend(
        theme.panel, theme.positive if level > 0 else theme.negative, 0.16 + 0.84 * abs(level) / _LEVELS
    )


class Tiles(QWidget):
    """Tile 0 is the intercept, and tile k is weight k. The colour scale holds still during a gesture."""

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__()
        self._model, self._theme = model, theme
        self._fit: Fit | None = None
        self._full = 1.0
        self._pointed: int | None = None
        self.boxes: list[QRect] = []
        self.stale = False
        # For each tile, its signed level of fill and its number. Only tiles whose face changes are repainted.
        self._faces: list[tuple[int, str]] = []
        self._pair: tuple[int, ...] | None = None
        self.setAccessibleName(tr("Terms and their weights"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(160, 40)
        self.setMouseTracking(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_fit(self, fit: Fit | None) -> None:
        earlier, self._fit = self._fit, fit
        if fit is None or earlier is None or fit.feature_names != earlier.feature_names:
            self._pointed = None
            self._lay_out()
        if fit is not None and not self._model.in_gesture:
            largest = float(np.abs(fit.weights).max(initial=0))
            if largest and not 0.4 < largest / self._full < 1.1:
                self._full = largest
        before, self._faces = self._faces, self._make_faces()
        same_tiles = fit and earlier and (fit.feature_names, fit.off) == (earlier.feature_names, earlier.off)
        if not same_tiles or self._pointed is not None:
            self.update()
            return
        for box, old, new in zip(self.boxes, before, self._faces, strict=True):
            if old != new:
                self.update(box.adjusted(-1, -1, 1, 1))

    def show_pair(self) -> None:
        if self._model.view.plane_view.pair != self._pair:
            self._pair = self._model.view.plane_view.pair
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()
        self._faces = self._make_faces()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(self._tile_at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pick(self._tile_at(event.position()))
        elif event.button() == Qt.MouseButton.RightButton:
            self._switch(self._tile_at(event.position()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in (Qt.Key.Key_Left, Qt.Key.Key_Right) and self.boxes:
            self._point_at(((self._pointed or 0) + (1 if key == Qt.Key.Key_Right else -1)) % len(self.boxes))
        elif key in (Qt.Key.Key_Space, Qt.Key.Key_Return):
            self._pick(self._pointed)
        elif key in (Qt.Key.Key_0, Qt.Key.Key_X):
            self._switch(self._pointed)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colour(self._theme.panel))
            if self._fit is None:
                return
            values = [self._fit.intercept, *self._fit.weights.tolist()]
            region = event.region()
            tiles = [tile for tile, box in enumerate(self.boxes) if region.intersects(box)]
            self._draw_fills(painter, tiles)
            self._draw_texts(painter, self._fit, tiles)
            if event.rect().left() < _MARGIN and self._fit.lift.input_count == 2:
                self._draw_orders(painter, self._fit.lift.degree)
            self._draw_switched_off(painter, self._fit)
            self._draw_choices(painter, self._fit, values)
            if self.stale:
                painter.fillRect(self.rect(), colour(self._theme.panel, 0.55))

    def _lay_out(self) -> None:
        """A triangle with a row for each order; a curve has one term of each, and fills a few rows."""
        self.boxes = []
        if self._fit is None:
            return
        count, margin = self._fit.lift.degree + 1, _MARGIN
        lengths = list(range(1, count + 1))
        if self._fit.lift.input_count == 1:
            across, margin = math.ceil(count / math.ceil(count / 6)), 0
            lengths = [min(across, count - first) for first in range(0, count, across)]
        room, rows = self.width() - margin - 2, len(lengths)
        height = min((self.height() - 2) // rows, max(56, self.height() // 6))
        width = min(room // max(lengths), 2 * max(height, 48))
        gap = 4 if height > 24 else 2 if height > 10 else 1
        top = (self.height() - rows * height + gap) // 2
        for index, length in enumerate(lengths):
            left = margin + (room - (length if margin else lengths[0]) * width + gap) // 2
            self.boxes += [
                QRect(left + place * width, top + index * height, width - gap, height - gap)
                for place in range(length)
            ]

    def _tile_at(self, position: QPointF) -> int | None:
        return next((tile for tile, box in enumerate(self.boxes) if box.contains(position.toPoint())), None)

    def _coefficient_of(self, tile: int | None) -> int | None:
        if tile is None or self._fit is None:
            return None
        allowed = constrained(self._fit)
        return tile if tile < len(allowed) and allowed[tile] else None

    def _point_at(self, tile: int | None) -> None:
        if tile != self._pointed:
            self._pointed = tile
            can_pick = self._coefficient_of(tile) is not None
            self.setCursor(Qt.CursorShape.PointingHandCursor if can_pick else Qt.CursorShape.ArrowCursor)
            self.update()

    def _switch(self, tile: int | None) -> None:
        if tile:
            edits.switch_term(self._model, tile - 1)

    def _is_off(self, tile: int | None) -> bool:
        return self._fit is not None and tile is not None and tile - 1 in self._fit.off

    def _pick(self, tile: int | None) -> None:
        """The older of the two axes gives way, so any two clicks in a row choose both."""
        if self._is_off(tile):
            self._switch(tile)
            return
        index, pair = self._coefficient_of(tile), self._model.view.plane_view.pair
        if index is not None and pair is not None and len(pair) == 2 and index != pair[1]:
            self._model.update_view(plane_view=PlaneView((pair[1], index)))

    def _text_size(self) -> int:
        height = self.boxes[0].height()
        return BODY if height >= 38 else SMALL if height >= 26 else SMALL - 1

    def _make_faces(self) -> list[tuple[int, str]]:
        """Where the weight does not fit, its sign."""
        if self._fit is None:
            return []
        width, faces = self.boxes[0].width(), []
        longest = width / (0.58 * self._text_size())
        for value in (self._fit.intercept, *self._fit.weights.tolist()):
            level, text = (
                max(1, round(_LEVELS * min(1.0, abs(value) / self._full))),
                number(value, 3 if width > 62 else 2),
            )
            sign = "+" if value > 0 else "−"
            faces.append(
                (level if value > 0 else -level, text if len(text) <= longest else sign)
                if value
                else (0, "0")
            )
        return faces

    def _draw_fills(self, painter: QPainter, tiles: list[int]) -> None:
        painter.setPen(pen(self._theme.contour, dashed=True))
        for tile in tiles:
            if level := self._faces[tile][0]:
                painter.fillRect(self.boxes[tile], _fill(self._theme, level))
            else:
                painter.drawRect(self.boxes[tile].adjusted(0, 0, -1, -1))

    def _draw_texts(self, painter: QPainter, fit: Fit, tiles: list[int]) -> None:
        """Names too, where there is room."""
        names, size, room = ["b", *fit.feature_names], self._text_size(), self.boxes[0]
        name_size = min(
            size, int(size * (room.width() - 2) / max(text_size(name, size)[0] for name in names))
        )
        named, inks = (
            room.height() >= 22 and name_size >= 8,
            (colour(self._theme.muted), colour(self._theme.text)),
        )
        if named:
            painter.setFont(font(name_size))
            for tile in tiles:
                painter.setPen(inks[self._faces[tile][0] != 0])
                painter.drawText(self.boxes[tile].translated(0, -size // 2 - 1), CENTRED, names[tile])
        painter.setFont(font(size, bold=named))
        for tile in tiles:
            level, text = self._faces[tile]
            painter.setPen(inks[level != 0])
            painter.drawText(self.boxes[tile].translated(0, named * (size // 2 + 1)), CENTRED, text)

    def _draw_orders(self, painter: QPainter, degree: int) -> None:
        height = self.boxes[0].height()
        painter.setFont(font(max(1, min(SMALL, height + 1))))
        painter.setPen(colour(self._theme.muted))
        for order in range(degree + 1):
            top = self.boxes[order * (order + 1) // 2].top()
            painter.drawText(QRect(0, top, 14, height), CENTRED, str(order))

    def _draw_switched_off(self, painter: QPainter, fit: Fit) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(pen(self._theme.muted))
        for box in (QRectF(self.boxes[index + 1]) for index in fit.off):
            painter.fillRect(box, colour(self._theme.sunken, 0.6))
            painter.drawLine(box.bottomLeft(), box.topRight())

    def _draw_choices(self, painter: QPainter, fit: Fit, values: list[float]) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(pen(self._theme.constraint, 2))
        for index in self._model.view.plane_view.pair or ():
            if index <= len(fit.weights) and (index > 0 or fit.penalize_intercept):
                painter.drawRect(QRectF(self.boxes[index]))
        if (tile := self._pointed) is not None:
            axes = PixelMap(QRectF(self.rect()), Bounds(0, self.width(), -self.height(), 0))
            centre = self.boxes[tile].center()
            lines = [weight_title(fit, tile)]
            lines.append(number(values[tile], 6) if values[tile] else tr("exactly 0"))
            if self._coefficient_of(tile) is not None:
                lines.append(tr("Click to put it on an axis"))
            if self._is_off(tile):
                lines[1:] = [tr("Switched off. Click to switch it on")]
            elif tile:
                lines.append(tr("Right-click to switch it off"))
            Canvas(painter, axes, self._theme).card([centre.x(), -centre.y()], lines)
