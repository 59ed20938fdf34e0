"""The red and blue shading behind a decision boundary, and its colour bar."""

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
from regviz.ui.widgets.painting import RIGHT, draw_box, smooth_painter
from regviz.ui.widgets.text import number, tooltip, tr
from regviz.ui.widgets.theme import SMALL, Theme, blend, colour, font, text_width

# The shading is interpolated if its grid's nodes are more than this many device pixels apart.
_FINE_SPACING = 1.5
# In pixels.
_BAR_WIDTH = 64
_TEXT_WIDTH = 120
_FONT_SIZE = SMALL + 1


def shade(theme: Theme, share_red: float) -> QColor:
    """Return the shading's colour: blue at 0, the background at 0.5 and red at 1."""
    deepest = theme.red_shade if share_red > 0.5 else theme.blue_shade
    return blend(theme.panel, deepest, abs(2 * share_red - 1))


@cache
def _colour_table(theme: Theme, loss_name: str) -> list[int]:
    return [shade(theme, share).rgb() for share in redness(loss_name)]


def draw_shading(canvas: Canvas, fit: Fit | Predictor, boundary: Boundary) -> None:
    """Paint the shading: as an image on screen, and as filled outlines in a figure."""
    if boundary.shades is None:
        return
    rows, columns = boundary.shades.shape
    if canvas.theme.is_figure:
        for share, outline in shade_bands(fit, boundary.bounds, (2 * columns, 2 * rows)):
            canvas.fill(outline, shade(canvas.theme, share))
        return
    image = QImage(boundary.shades.data, columns, rows, columns, QImage.Format.Format_Indexed8)
    image.setColorTable(_colour_table(canvas.theme, fit.loss_name))
    area = canvas.map.rectangle(boundary.bounds)
    # Interpolating is several times slower than copying, and shows only where the nodes lie far apart.
    on_device = canvas.painter.deviceTransform().mapRect(area)
    node_spacing = max(on_device.width() / columns, on_device.height() / rows)
    canvas.painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, node_spacing > _FINE_SPACING)
    # Nodes are the centres of the image's pixels.
    nodes = QRectF(0.5, 0.5, columns - 1, rows - 1)
    canvas.painter.drawImage(area, image.convertToFormat(QImage.Format.Format_RGB32), nodes)
    canvas.painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)


class ShadeBar(QWidget):
    """The colour bar of the shading, as one slim row: its title, its low end, the bar and its high end."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self._title = self._low = self._high = ""
        self.setFixedSize(_BAR_WIDTH + _TEXT_WIDTH, 18)

    def show_scale(self, loss_name: str, red_name: str) -> None:
        """Label the bar with the probability of red, or with the score for a loss that gives none."""
        if gives_probability(loss_name):
            texts = tr("P({red})", red=red_name), "0", "1"
            tip = tr("The probability of red that the model gives at each place.")
        else:
            reach = score_reach(loss_name)
            texts = tr("score f"), number(-reach), number(reach)
            tip = tr("The model says red where its score f is above 0, and blue elsewhere.")
        if texts != (self._title, self._low, self._high):
            self._title, self._low, self._high = texts
            self.setToolTip(tooltip(tip))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        bar_right = self.width() - text_width(f" {self._high} ", _FONT_SIZE)
        bar = QRectF(bar_right - _BAR_WIDTH, 4, _BAR_WIDTH, 10)
        gradient = QLinearGradient(bar.topLeft(), bar.topRight())
        for share in (0.0, 0.5, 1.0):
            gradient.setColorAt(share, shade(self._theme, share))
        with smooth_painter(self) as painter:
            painter.fillRect(bar, gradient)
            draw_box(painter, bar, None, self._theme.border, radius=0)
            painter.setPen(colour(self._theme.muted))
            painter.setFont(font(_FONT_SIZE))
            before = QRectF(0, 0, bar.left() - 3, self.height())
            text = f"{self._title}:  {self._low}"
            text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, int(before.width()))
            painter.drawText(before, RIGHT, text)
            painter.drawText(QRectF(self.rect()), RIGHT, self._high)
