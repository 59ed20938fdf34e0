"""Every labelling of a few points, each as a small picture."""

from __future__ import annotations

import math

import numpy as np
from PySide6.QtCore import QRectF, Qt

from regviz.scene.bounds import Bounds
from regviz.scene.points import BLUE, RED
from regviz.studies.generalize.shatter import REACH, Labelling, Shattering
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.pixel_map import PixelMap
from regviz.ui.plotting.symbols import class_symbol
from regviz.ui.widgets.painting import draw_box
from regviz.ui.widgets.theme import LINE, TITLE, colour, pen

_TILE = Bounds(-REACH, REACH, -REACH, REACH)
_GAP = 5
_CROSS = 0.9 * np.array([[-1, -1], [1, 1], [np.nan, np.nan], [-1, 1], [1, -1]])


def tile_boxes(count: int, area: QRectF) -> list[QRectF]:
    """The largest squares that fit, in full rows if that costs little."""

    def side(columns: int) -> float:
        return min(area.width() / columns, area.height() / math.ceil(count / columns))

    columns = max(range(1, count + 1), key=lambda each: side(each) * (0.85 if count % each else 1))
    pitch = int(side(columns))
    left = round(area.center().x() - (columns * pitch - _GAP) / 2)
    top = round(area.center().y() - (math.ceil(count / columns) * pitch - _GAP) / 2)
    places = (divmod(index, columns) for index in range(count))
    return [
        QRectF(left + across * pitch, top + down * pitch, pitch - _GAP, pitch - _GAP)
        for down, across in places
    ]


def draw_labellings(found: Shattering, canvas: Canvas) -> None:
    boxes = tile_boxes(found.total, canvas.map.area.adjusted(4, 4, -4, -4))
    for box, labelling in zip(boxes, found.labellings, strict=False):
        canvas.painter.save()
        canvas.painter.setClipRect(box, Qt.ClipOperation.IntersectClip)
        _draw_one(Canvas(canvas.painter, PixelMap(box, _TILE), canvas.theme), found, labelling)
        canvas.painter.restore()


def _draw_one(canvas: Canvas, found: Shattering, labelling: Labelling) -> None:
    theme, box = canvas.theme, canvas.map.area
    if labelling.red is not None and labelling.line is not None:
        canvas.box(_TILE, colour(theme.blue_shade))
        if len(labelling.red):
            canvas.fill(labelling.red, colour(theme.red_shade))
        canvas.line(labelling.line, pen(theme.text, LINE))
    elif labelling.separable is False:
        canvas.line(_CROSS * 0.62, pen(theme.text, max(2.0, box.width() / 22)))
        draw_box(canvas.painter, box.adjusted(0.5, 0.5, -0.5, -0.5), None, theme.text, radius=0)
    else:
        draw_box(canvas.painter, box, theme.sunken, radius=0)
        canvas.label((0, 0), "✓" if labelling.separable else "?", theme.text, (0, 0), size=TITLE, bold=True)
    radius = round(min(max(box.width() / 14, 2.8), 7))
    for label in (BLUE, RED):
        canvas.symbols(found.places[labelling.labels == label], class_symbol(theme, label, radius))
