"""Every term of the model as a tile. A filled tile has a weight, and a hollow one's weight is exactly 0."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from regviz.core.fit import Fit
from regviz.model import edits
from regviz.model.solver_model import SolverModel
from regviz.studies.base.coefficients import coefficients, constrained
from regviz.ui.panels.base.terms import term_names, weight_name, weight_title
from regviz.ui.panels.lift.picking import axis_weights, click_hints, pick_weight
from regviz.ui.panels.lift.tile_layout import lay_out_tiles
from regviz.ui.widgets.painting import CENTRED
from regviz.ui.widgets.text import number, tooltip, tr
from regviz.ui.widgets.theme import SMALL, Theme, blend, colour, font, pen, text_size, text_width

_LEVELS = 32
# The share of the full colour that even the smallest weight gets, so that it cannot be taken for 0.
_LEAST_FILL = 0.3
# The share that the largest weight gets. More would make its text hard to read.
_MOST_FILL = 0.72
# Font sizes in pixels.
_LEAST_FONT = 9
_LARGEST_FONT = 18
# A digit's width as a share of the font size, on the generous side.
_DIGIT_WIDTH = 0.58


class _Face(NamedTuple):
    """What a tile shows of its weight: a level of fill, which is 0 only for exactly 0, and a text."""

    level: int
    text: str


@lru_cache(maxsize=128)
def _fill(theme: Theme, level: int) -> QColor:
    return blend(theme.panel, theme.weight, _LEAST_FILL + (_MOST_FILL - _LEAST_FILL) * level / _LEVELS)


class Tiles(QWidget):
    """Tile 0 is the intercept, and tile k is the weight wₖ. A click puts one on the geometry's axis.

    While `picks_second` is set, a click acts as it does with Shift. `picked` follows each such choice.
    """

    picked = Signal()
    axis_weights_changed = Signal()

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__()
        self._model = model
        self._theme = theme
        self.boxes: list[QRect] = []
        self.picks_second = False
        self._fit: Fit | None = None
        self._faces: list[_Face] = []
        # Each tile's heading. The list is empty if they do not fit.
        self._headings: list[str] = []
        self._heading_size = self._value_size = _LEAST_FONT
        # The size of weight that gets the deepest fill.
        self._full_size = 1.0
        self._current: int | None = None
        self.axis_weights: tuple[int, ...] = ()
        self._is_stale = False
        self.setAccessibleName(tr("Terms and their weights"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(160, 36)
        self.setMouseTracking(True)
        # The right button switches a term off.
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        # Qt has no specific handler for a tooltip request.
        self.installEventFilter(self)
        model.plane_changed.connect(self._follow_axes)
        model.view_changed.connect(self._follow_axes)
        self._follow_axes()

    # What is shown

    def show_fit(self, fit: Fit | None) -> None:
        """Show this fit's weights. Only the tiles that change are repainted."""
        earlier, self._fit = self._fit, fit
        if fit is not None and not self._model.in_gesture:
            # The colour scale stays fixed during a gesture, so that weights are seen to shrink and grow.
            largest = float(np.abs(fit.weights).max(initial=0))
            if largest and not 0.4 < largest / self._full_size < 1.1:
                self._full_size = largest
        if fit is None or earlier is None or (term_names(fit), fit.off) != (term_names(earlier), earlier.off):
            self._lay_out()
            return
        earlier_faces, self._faces = self._faces, self._make_faces(fit)
        for box, old, new in zip(self.boxes, earlier_faces, self._faces, strict=True):
            if old != new:
                self.update(box)

    def set_stale(self, is_stale: bool) -> None:
        """Fade the tiles while they show an earlier scene."""
        if is_stale != self._is_stale:
            self._is_stale = is_stale
            self.update()

    def describe(self, tile: int) -> list[str]:
        """Return the lines of a tile's tooltip."""
        assert self._fit is not None
        title = weight_title(self._fit, tile)
        value = float(coefficients(self._fit)[tile])
        values = [] if self._is_off(tile) else [number(value, 6) if value else tr("exactly 0")]
        return [title, *values, *click_hints(self._model, self._fit, tile)]

    def _follow_axes(self) -> None:
        if (on_axes := axis_weights(self._model)) != self.axis_weights:
            self.axis_weights = on_axes
            self.update()
            self.axis_weights_changed.emit()

    def _lay_out(self) -> None:
        fit = self._fit
        self.boxes, self._faces, self._headings = [], [], []
        if fit is not None:
            name_width = max((text_width(f"w₁₀  {name}", SMALL) for name in term_names(fit)), default=0)
            self.boxes = lay_out_tiles(fit.lift, self.size(), name_width)
            self._choose_texts(fit)
            self._faces = self._make_faces(fit)
        if self._current is not None and self._current >= len(self.boxes):
            self._current = None
        self.update()

    def _choose_texts(self, fit: Fit) -> None:
        """Choose font sizes, and the fullest headings that fit: "w₇ x₁²x₂", or "x₁²x₂", or "w₇", or none."""
        width, height = self.boxes[0].width() - 4, self.boxes[0].height()
        size = min(_LARGEST_FONT, int(height / 2.3), max(_LEAST_FONT + 2, width // 4))
        symbols = [weight_name(tile) for tile in range(1, len(self.boxes))]
        both = [f"{symbol}  {name}" for symbol, name in zip(symbols, term_names(fit), strict=True)]
        for names in (both, term_names(fit), symbols):
            headings = ["b", *names]
            widest = max(text_size(heading, _LARGEST_FONT)[0] for heading in headings)
            heading_size = min(size, int(_LARGEST_FONT * width / widest))
            if heading_size >= _LEAST_FONT + (2 if names is both else 0):
                self._headings, self._heading_size, self._value_size = headings, heading_size, size
                return
        self._value_size = max(1, min(height - 1, _LEAST_FONT + 3))

    def _make_faces(self, fit: Fit) -> list[_Face]:
        width = self.boxes[0].width()
        most_characters = width / (_DIGIT_WIDTH * self._value_size)
        digits = 3 if most_characters >= 8 else 2
        faces = []
        for value in coefficients(fit).tolist():
            if not value:
                faces.append(_Face(0, "0"))
                continue
            level = max(1, round(_LEVELS * min(1.0, abs(value) / self._full_size)))
            text = number(value, digits)
            sign = "+" if value > 0 else "−"
            faces.append(
                _Face(level, text if len(text) <= most_characters and most_characters >= 4 else sign)
            )
        return faces

    # Input

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (tile := self._tile_at(event.pos())) is not None:
            self._show_tip(tile)
            return True
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._set_current(self._tile_at(event.position().toPoint()))

    def leaveEvent(self, event: QEvent) -> None:
        self._set_current(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        tile = self._tile_at(event.position().toPoint())
        if tile is not None and event.button() == Qt.MouseButton.LeftButton:
            self._pick(tile, event.modifiers())
        elif tile is not None and event.button() == Qt.MouseButton.RightButton:
            self._switch(tile)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in (Qt.Key.Key_Left, Qt.Key.Key_Right) and self.boxes:
            tile = ((self._current or 0) + (1 if key == Qt.Key.Key_Right else -1)) % len(self.boxes)
            self._set_current(tile)
            self._show_tip(tile)
        elif key in (Qt.Key.Key_Space, Qt.Key.Key_Return) and self._current is not None:
            self._pick(self._current, event.modifiers())
        elif key in (Qt.Key.Key_0, Qt.Key.Key_X) and self._current is not None:
            self._switch(self._current)
        else:
            super().keyPressEvent(event)

    def _tile_at(self, position: QPoint) -> int | None:
        return next((tile for tile, box in enumerate(self.boxes) if box.contains(position)), None)

    def _can_pick(self, tile: int) -> bool:
        return self._fit is not None and bool(constrained(self._fit)[tile])

    def _is_off(self, tile: int) -> bool:
        return self._fit is not None and tile - 1 in self._fit.off

    def _show_tip(self, tile: int) -> None:
        box = self.boxes[tile]
        text = "<br>".join(map(tooltip, self.describe(tile)))
        QToolTip.showText(self.mapToGlobal(box.center()), text, self, box)

    def _set_current(self, tile: int | None) -> None:
        if tile != self._current:
            self._current = tile
            is_clickable = tile is not None and (self._can_pick(tile) or self._is_off(tile))
            self.setCursor(Qt.CursorShape.PointingHandCursor if is_clickable else Qt.CursorShape.ArrowCursor)
            self.update()

    def _switch(self, tile: int) -> None:
        if tile > 0:
            edits.switch_term(self._model, tile - 1)

    def _pick(self, tile: int, modifiers: Qt.KeyboardModifier) -> None:
        """Put the tile's weight on the vertical axis, or with Shift on the horizontal one."""
        assert self._fit is not None
        as_second = self.picks_second or bool(modifiers & Qt.KeyboardModifier.ShiftModifier)
        if pick_weight(self._model, self._fit, tile, as_second=as_second):
            self.picked.emit()

    # Painting

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, region = self._theme, event.region()
        tiles = [tile for tile, box in enumerate(self.boxes) if region.intersects(box)]
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colour(theme.panel))
            self._draw_fills(painter, tiles)
            self._draw_texts(painter, tiles)
            self._draw_outlines(painter, tiles)
            if self._is_stale:
                painter.fillRect(self.rect(), colour(theme.panel, 0.55))

    def _draw_fills(self, painter: QPainter, tiles: list[int]) -> None:
        painter.setPen(pen(self._theme.border))
        for tile in tiles:
            if level := self._faces[tile].level:
                painter.fillRect(self.boxes[tile], _fill(self._theme, level))
            else:
                painter.drawRect(self.boxes[tile].adjusted(0, 0, -1, -1))

    def _draw_texts(self, painter: QPainter, tiles: list[int]) -> None:
        shift = self._value_size // 2 + 1 if self._headings else 0
        for is_zero, text_colour in ((True, self._theme.muted), (False, self._theme.text)):
            group = [tile for tile in tiles if (self._faces[tile].level == 0) == is_zero]
            painter.setPen(colour(text_colour))
            if self._headings:
                painter.setFont(font(self._heading_size))
                for tile in group:
                    painter.drawText(
                        self.boxes[tile].translated(0, -shift - 1), CENTRED, self._headings[tile]
                    )
            painter.setFont(font(self._value_size, bold=not is_zero))
            for tile in group:
                painter.drawText(self.boxes[tile].translated(0, shift), CENTRED, self._faces[tile].text)

    def _draw_outlines(self, painter: QPainter, tiles: list[int]) -> None:
        """Cross out the terms that are switched off, and outline those on the axes and the current one."""
        theme = self._theme
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for tile in tiles:
            box = QRectF(self.boxes[tile]).adjusted(1, 1, -1, -1)
            if self._is_off(tile):
                painter.fillRect(box, colour(theme.sunken, 0.6))
                painter.setPen(pen(theme.muted))
                painter.drawLine(box.bottomLeft(), box.topRight())
            if tile == self._current or tile in self.axis_weights:
                painter.setPen(pen(theme.highlight if tile == self._current else theme.text, 2))
                painter.drawRect(box)
