"""The key to a panel's marks."""

from __future__ import annotations

from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.painting import LEFT, smooth_painter
from regviz.ui.widgets.theme import LINE, SMALL, Theme, colour, font, pen, text_size

_SWATCH, _ROW, _COLUMN = 22, 18, 100


@dataclass(frozen=True)
class Stroke:
    colour: str
    width: float = LINE
    dashed: bool = False


LegendEntry = tuple[Symbol | Stroke, str]


class Legend(QWidget):
    """In a row, or in a column. A row that is too long is set smaller."""

    def __init__(
        self, theme: Theme, entries: list[LegendEntry] | None = None, *, column: bool = False
    ) -> None:
        super().__init__()
        self._theme, self._column = theme, column
        self.entries = entries or []
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(_COLUMN if column else 0)

    def show_entries(self, entries: list[LegendEntry]) -> None:
        if entries != self.entries:
            self.entries = entries
            self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(100, _ROW * (len(self.entries) if self._column else 1))

    def paintEvent(self, event: QPaintEvent) -> None:
        size = SMALL + 1
        widths = [_SWATCH + text_size(text, size)[0] + 10 for _, text in self.entries]
        with smooth_painter(self) as painter:
            painter.setFont(font(size))
            if not self._column and sum(widths) > self.width():
                shrink = self.width() / sum(widths)
                painter.translate(0, _ROW * (1 - shrink) / 2)
                painter.scale(shrink, shrink)
            corner = QPointF()
            for (mark, text), width in zip(self.entries, widths, strict=True):
                _draw_mark(painter, mark, corner + QPointF(_SWATCH / 2 - 2, _ROW / 2))
                room = self.width() - _SWATCH if self._column else width
                shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(room))
                painter.setPen(colour(self._theme.muted))
                painter.drawText(QRectF(corner.x() + _SWATCH, corner.y(), room, _ROW), LEFT, shown)
                corner += QPointF(0, _ROW) if self._column else QPointF(width, 0)


def _draw_mark(painter: QPainter, mark: Symbol | Stroke, centre: QPointF) -> None:
    if isinstance(mark, Symbol):
        mark.draw(painter, [centre])
    else:
        painter.setPen(pen(mark.colour, mark.width, dashed=mark.dashed))
        painter.drawLine(QLineF(centre - QPointF(7, 0), centre + QPointF(7, 0)))
