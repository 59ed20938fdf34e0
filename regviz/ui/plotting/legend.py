"""The legend, which says what each kind of mark on a plot means."""

from __future__ import annotations

from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.painting import LEFT, smooth_painter
from regviz.ui.widgets.text import tooltip
from regviz.ui.widgets.theme import LINE, SMALL, Theme, colour, font, pen, text_size

# Sizes in pixels.
_MARK_WIDTH = 22
_ROW_HEIGHT = 18
_LEAST_COLUMN_WIDTH = 100
_GAP = 10
_FONT_SIZE = SMALL + 1


@dataclass(frozen=True)
class Stroke:
    """A short line in a legend, which stands for a curve."""

    colour: str
    width: float = LINE
    dashed: bool = False


# A mark, its label, and optionally a tooltip that explains it.
LegendEntry = tuple[Symbol | Stroke, str] | tuple[Symbol | Stroke, str, str]


class Legend(QWidget):
    """Shows its entries in a row, or in a column. A row that is too long is drawn smaller."""

    def __init__(
        self, theme: Theme, entries: list[LegendEntry] | None = None, *, column: bool = False
    ) -> None:
        super().__init__()
        self._theme = theme
        self._is_column = column
        self.entries = entries or []
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(_LEAST_COLUMN_WIDTH if column else 0)

    def show_entries(self, entries: list[LegendEntry]) -> None:
        """Replace the entries. The window is laid out again only if a column's height changes."""
        if entries == self.entries:
            return
        changes_height = self._is_column and len(entries) != len(self.entries)
        self.entries = entries
        if changes_height:
            self.updateGeometry()
        self.update()

    def tip_at(self, position: QPointF) -> str:
        """Return the tooltip of the entry at this position in the widget, or an empty string."""
        boxes, transform = self._lay_out()
        for entry, box in zip(self.entries, boxes, strict=True):
            if len(entry) == 3 and transform.mapRect(box).contains(position):
                return entry[2]
        return ""

    def sizeHint(self) -> QSize:
        return QSize(100, _ROW_HEIGHT * (len(self.entries) if self._is_column else 1))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.setToolTip(tooltip(self.tip_at(event.position())))

    def paintEvent(self, event: QPaintEvent) -> None:
        boxes, transform = self._lay_out()
        with smooth_painter(self) as painter:
            painter.setFont(font(_FONT_SIZE))
            painter.setWorldTransform(transform, combine=True)
            for entry, box in zip(self.entries, boxes, strict=True):
                _draw_mark(painter, entry[0], QPointF(box.left() + _MARK_WIDTH / 2 - 2, box.center().y()))
                room = box.adjusted(_MARK_WIDTH, 0, 0, 0)
                metrics = painter.fontMetrics()
                label = metrics.elidedText(entry[1], Qt.TextElideMode.ElideRight, int(room.width()))
                painter.setPen(colour(self._theme.muted))
                painter.drawText(room, LEFT, label)

    def _lay_out(self) -> tuple[list[QRectF], QTransform]:
        """Return each entry's box at full size, and the transform that fits them all into the widget."""
        if self._is_column:
            rows = range(len(self.entries))
            return [QRectF(0, row * _ROW_HEIGHT, self.width(), _ROW_HEIGHT) for row in rows], QTransform()
        boxes = []
        right = 0.0
        for entry in self.entries:
            width = _MARK_WIDTH + text_size(entry[1], _FONT_SIZE)[0] + _GAP
            boxes.append(QRectF(right, 0, width, _ROW_HEIGHT))
            right += width
        scale = self.width() / right if right > self.width() else 1.0
        return boxes, QTransform().translate(0, _ROW_HEIGHT * (1 - scale) / 2).scale(scale, scale)


def _draw_mark(painter: QPainter, mark: Symbol | Stroke, centre: QPointF) -> None:
    if isinstance(mark, Symbol):
        mark.draw(painter, [centre])
    else:
        painter.setPen(pen(mark.colour, mark.width, dashed=mark.dashed))
        painter.drawLine(QLineF(centre - QPointF(7, 0), centre + QPointF(7, 0)))
