"""A legend that stands beside or below a plot, so that it covers no data."""

from __future__ import annotations

from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.painting import LEFT, smooth_painter
from regviz.ui.widgets.theme import LINE, SMALL, Theme, colour, font, pen, text_size

# In pixels.
_SAMPLE_WIDTH = 22
_ROW_HEIGHT = 18
_COLUMN_WIDTH = 100


@dataclass(frozen=True)
class Stroke:
    """The look of a line, of which the legend shows a short sample."""

    colour: str
    width: float = LINE
    dashed: bool = False


LegendEntry = tuple[Symbol | Stroke, str]


class Legend(QWidget):
    """Shows each entry's mark and text, in a row or with `column` one below the other.

    A row that is too long is scaled down. In a column, a text that is too long is cut short.
    """

    def __init__(
        self, theme: Theme, entries: list[LegendEntry] | None = None, *, column: bool = False
    ) -> None:
        super().__init__()
        self._theme = theme
        self._is_column = column
        self.entries = entries or []
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(_COLUMN_WIDTH if column else 0)

    def show_entries(self, entries: list[LegendEntry]) -> None:
        """Replace the entries. The window is laid out again only if a column's height changes."""
        if entries == self.entries:
            return
        changes_height = self._is_column and len(entries) != len(self.entries)
        self.entries = entries
        if changes_height:
            self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(_COLUMN_WIDTH, _ROW_HEIGHT * (len(self.entries) if self._is_column else 1))

    def paintEvent(self, event: QPaintEvent) -> None:
        size = SMALL + 1
        widths = [_SAMPLE_WIDTH + text_size(text, size)[0] + 10 for _, text in self.entries]
        with smooth_painter(self) as painter:
            painter.setFont(font(size))
            if not self._is_column and sum(widths) > self.width():
                shrink = self.width() / sum(widths)
                painter.translate(0, _ROW_HEIGHT * (1 - shrink) / 2)
                painter.scale(shrink, shrink)
            corner = QPointF()
            for (mark, text), width in zip(self.entries, widths, strict=True):
                _draw_mark(painter, mark, corner + QPointF(_SAMPLE_WIDTH / 2 - 2, _ROW_HEIGHT / 2))
                room = self.width() - _SAMPLE_WIDTH if self._is_column else width
                shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(room))
                painter.setPen(colour(self._theme.muted))
                painter.drawText(
                    QRectF(corner.x() + _SAMPLE_WIDTH, corner.y(), room, _ROW_HEIGHT), LEFT, shown
                )
                corner += QPointF(0, _ROW_HEIGHT) if self._is_column else QPointF(width, 0)


def _draw_mark(painter: QPainter, mark: Symbol | Stroke, centre: QPointF) -> None:
    if isinstance(mark, Symbol):
        mark.draw(painter, [centre])
    else:
        painter.setPen(pen(mark.colour, mark.width, dashed=mark.dashed))
        painter.drawLine(QLineF(centre - QPointF(7, 0), centre + QPointF(7, 0)))
