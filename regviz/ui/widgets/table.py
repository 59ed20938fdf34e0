"""A few rows of words and numbers that may change on every frame."""

from __future__ import annotations

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from regviz.ui.widgets.buttons import draw_box, smooth_painter
from regviz.ui.widgets.theme import BODY, Theme, colour, font, text_size

_PADDING, _TALLEST = 7.0, 26.0


@dataclass(frozen=True)
class Row:
    cells: tuple[str, ...]
    tint: str
    bold: bool = False
    fill: str | None = None
    size: int = BODY


class Table(QWidget):
    """It is scaled to its room, up to `most_zoom`. `least_width` keeps a column of live numbers still."""

    def __init__(self, theme: Theme, name: str, *, least_width: float = 0, most_zoom: float = 1) -> None:
        super().__init__()
        self._theme, self._least_width, self._most_zoom = theme, least_width, most_zoom
        self.rows: list[Row] = []
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_rows(self, rows: list[Row]) -> None:
        if rows != self.rows:
            self.rows = rows
            self.setAccessibleDescription("\n".join(", ".join(row.cells) for row in rows))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.rows:
            return
        needed = [[text_size(cell, row.size, row.bold)[0] for cell in row.cells] for row in self.rows]
        widths = [max(self._least_width, *column) + 2 * _PADDING for column in zip(*needed, strict=True)]
        zoom = min(self._most_zoom, self.width() / sum(widths), self.height() / (18 * len(self.rows)))
        width, height = self.width() / zoom, min(_TALLEST, self.height() / zoom / len(self.rows))
        spare = (width - sum(widths)) / len(widths)
        with smooth_painter(self) as painter:
            painter.scale(zoom, zoom)
            for place, row in enumerate(self.rows):
                if row.fill is not None:
                    draw_box(painter, QRectF(0, place * height, width, height), row.fill)
                painter.setFont(font(row.size, bold=row.bold))
                painter.setPen(colour(row.tint))
                left = _PADDING
                for cell, room in zip(row.cells, widths, strict=True):
                    self._write(painter, QPointF(left, (place + 0.5) * height + 0.36 * row.size), cell)
                    left += room + spare

    def _write(self, painter: QPainter, baseline: QPointF, words: str) -> None:
        if self._theme.is_figure:
            # At a fractional zoom each viewer places glyphs its own way, but all agree on outlines.
            outline = QPainterPath()
            outline.addText(baseline, painter.font(), words)
            painter.fillPath(outline, painter.pen().color())
        else:
            painter.drawText(baseline, words)
