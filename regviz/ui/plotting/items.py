"""pyqtgraph items that look the same on screen, under magnification and in an exported figure.

pyqtgraph draws with cosmetic pens, whose width ignores every transform. They come out too thin on a
magnified screen, and SVG viewers stretch them. So a curve scales its pen on screen, and in a figure it is
drawn in pixels.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from typing import Any, Protocol

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from regviz.core.arrays import Floats
from regviz.ui.plotting.canvas import Canvas, line_width
from regviz.ui.plotting.pixel_map import PixelMap
from regviz.ui.widgets.theme import Theme

# A solid curve with more vertices than this is drawn as separate segments.
_MOST_PATH_VERTICES = 150


class Host(Protocol):
    """What an item needs from its plot."""

    theme: Theme

    def pixel_map(self) -> PixelMap: ...

    def canvas_on(self, painter: QPainter) -> Canvas: ...


class MarksItem(pg.GraphicsObject):  # type: ignore[misc]
    """Lets a function paint on the plotting area. `area` returns that area in the parent's coordinates."""

    def __init__(self, host: Host, area: Callable[[], QRectF], draw: Callable[[Canvas], object]) -> None:
        super().__init__()
        self._host, self._area, self._draw = host, area, draw

    def boundingRect(self) -> QRectF:
        return self._area()

    def shape(self) -> QPainterPath:
        # Empty, so that the mouse reaches the items below.
        return QPainterPath()

    def paint(self, painter: QPainter, *_: object) -> None:
        try:
            self._draw(self._host.canvas_on(painter))
        except Exception as error:
            # PySide crashes if an exception passes from here through the view's own Python handler.
            sys.excepthook(type(error), error, error.__traceback__)


class CurveItem(pg.PlotCurveItem):  # type: ignore[misc]
    """A line through (N, 2) points. NaN breaks it, and an infinite value runs off the plot."""

    def __init__(self, host: Host, xy: Floats, stroke: QPen) -> None:
        self._host, self._xy, self._stroke = host, xy, stroke
        super().__init__(x=xy[:, 0], y=xy[:, 1], connect="finite", antialias=True)
        # Qt strokes separate segments several times faster than one wide path. But it restarts dashes on
        # each, and where long segments overlap they show as beads.
        is_segmented = stroke.style() == Qt.PenStyle.SolidLine and len(xy) > _MOST_PATH_VERTICES
        self.setSegmentedLineMode("on" if is_segmented else "off")
        self._largest = np.where(np.isnan(xy), 0, np.abs(xy)).max(axis=0, initial=0)

    def boundingRect(self) -> QRectF:
        # Every change repaints the whole plotting area, so the curve's own bounds are not worth measuring.
        bounds = self._host.pixel_map().bounds
        return QRectF(bounds.left, bounds.bottom, bounds.right - bounds.left, bounds.top - bounds.bottom)

    def paint(self, painter: QPainter, *arguments: object) -> None:
        # Qt cannot draw to points millions of pixels away, so those too go through the pixel map.
        is_far = (self._largest / 100 > self._host.pixel_map().bounds.extent).any()
        if self._host.theme.is_figure or is_far:
            self._host.canvas_on(painter).line(self._xy, self._stroke)
            return
        magnification = painter.deviceTransform().m11() / painter.worldTransform().m11()
        stroke = QPen(self._stroke)
        stroke.setCosmetic(True)
        stroke.setWidthF(line_width(self._stroke, self._host.theme) * magnification)
        self.opts["pen"] = stroke
        super().paint(painter, *arguments)


def bars_item(
    left: Floats, right: Floats, bottom: Floats, top: Floats, colours: QColor | Sequence[QColor]
) -> Any:
    """Return filled rectangles with no outline, which need no special care in a figure."""
    fill = {"brush": colours} if isinstance(colours, QColor) else {"brushes": list(colours)}
    return pg.BarGraphItem(x0=left, x1=right, y0=bottom, y1=top, pen=QPen(Qt.PenStyle.NoPen), **fill)
