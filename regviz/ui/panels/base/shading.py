"""The shading behind a boundary, and its key."""

from __future__ import annotations

from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from regviz.core.fit import Fit
from regviz.studies.boundary.tracing import (
    Boundary,
    Predictor,
    gives_probability,
    redness,
    score_reach,
    shade_bands,
)
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.widgets.painting import CENTRED, LEFT, RIGHT, draw_box, smooth_painter
from regviz.ui.widgets.text import number, tr
from regviz.ui.widgets.theme import SMALL, Theme, blend, colour, font


def shade(theme: Theme, share_red: float) -> QColor:
    return blend(
        theme.panel, theme.red_shade if share_red > 0.5 else theme.blue_shade, abs(2 * share_red - 1)
    )


@cache
def _colour_table(theme: Theme, loss_name: str) -> list[int]:
    return [shade(theme, share).rgb() for share in redness(loss_name)]


def draw_shading(canvas: Canvas, fit: Fit | Predictor, boundary: Boundary) -> None:
    if boundary.shades is None:
        return
    if canvas.theme.is_figure:
        for share, outline in shade_bands(
            fit, boundary.bounds, (2 * boundary.shades.shape[1], 2 * len(boundary.shades))
        ):
            canvas.fill(outline, shade(canvas.theme, share))
        return
    rows, columns = boundary.shades.shape
    image = QImage(boundary.shades.data, columns, rows, columns, QImage.Format.Format_Indexed8)
    image.setColorTable(_colour_table(canvas.theme, fit.loss_name))
    canvas.painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    # Nodes are the centres of the image's pixels.
    nodes = QRectF(0.5, 0.5, columns - 1, rows - 1)
    canvas.painter.drawImage(
        canvas.map.rectangle(boundary.bounds), image.convertToFormat(QImage.Format.Format_RGB32), nodes
    )
    canvas.painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)


class ShadeBar(QWidget):
    """The key to the shading."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme, self._words = theme, ("", "", "", "")
        self.setFixedHeight(44)

    def explain(self, loss_name: str, red: str) -> None:
        reach = score_reach(loss_name)
        words = (tr("score f"), number(-reach), "0", number(reach))
        if gives_probability(loss_name):
            words = (tr("P({red})", red=red), "0", "0.5", "1")
        if words != self._words:
            self._words = words
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        bar, (title, *marks) = QRectF(0, 17, self.width() - 4, 10), self._words
        gradient = QLinearGradient(bar.topLeft(), bar.topRight())
        for share in (0.0, 0.5, 1.0):
            gradient.setColorAt(share, shade(self._theme, share))
        with smooth_painter(self) as painter:
            painter.fillRect(bar, gradient)
            draw_box(painter, bar, None, self._theme.border, radius=0)
            painter.setPen(colour(self._theme.muted))
            painter.setFont(font(SMALL + 1))
            title = painter.fontMetrics().elidedText(title, Qt.TextElideMode.ElideMiddle, self.width())
            painter.drawText(QRectF(0, 0, self.width(), 16), LEFT, title)
            painter.setFont(font(SMALL))
            for mark, place in zip(marks, (LEFT, CENTRED, RIGHT), strict=True):
                painter.drawText(QRectF(0, 28, bar.width(), 14), place, mark)
