"""Shading and naming the ranges of a chart in which the model underfits or overfits."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QRectF

from regviz.core.arrays import Floats
from regviz.studies.base.verdicts import Verdict
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart
from regviz.ui.widgets.painting import CENTRED
from regviz.ui.widgets.text import tr
from regviz.ui.widgets.theme import SMALL, colour, font, text_size

_FONT_SIZE = SMALL + 1
# Shading extends this far up and down, which is beyond any loss on a log axis and any error rate.
_SHADED_HEIGHT = 400.0


class VerdictRange(NamedTuple):
    """A range of x in which every model has the verdict `word`."""

    word: str
    low: float
    high: float


def verdict_ranges(x: Floats, verdicts: Sequence[Verdict | None]) -> list[VerdictRange]:
    """Return each run of models with the same verdict. It reaches halfway to the models on either side."""
    if len(verdicts) < 2:
        return []
    padded = np.pad(x, 1, mode="reflect", reflect_type="odd")
    edges = ((padded[1:] + padded[:-1]) / 2).tolist()
    ranges = []
    start = 0
    for verdict, run in groupby(verdicts):
        end = start + len(list(run))
        if verdict is not None:
            ranges.append(VerdictRange(verdict.word, *sorted((edges[start], edges[end]))))
        start = end
    return ranges


def shade_ranges(chart: Chart, ranges: list[VerdictRange]) -> None:
    """Add a grey bar behind each range."""
    lows = [shaded.low for shaded in ranges]
    highs = [shaded.high for shaded in ranges]
    chart.add_bars(lows, highs, -_SHADED_HEIGHT, _SHADED_HEIGHT, colour(chart.theme.contour, 0.2))


def name_ranges(canvas: Canvas, ranges: list[VerdictRange]) -> None:
    """Name the widest visible range of each kind along the top, or upright if it is too narrow for that."""
    bounds = canvas.map.bounds
    for word, name in (("underfits", tr("underfitting")), ("overfits", tr("overfitting"))):
        visible = [
            (max(low, bounds.left), min(high, bounds.right)) for kind, low, high in ranges if kind == word
        ]
        low, high = max(visible, key=lambda ends: ends[1] - ends[0], default=(0.0, 0.0))
        if (high - low) * canvas.map.scale[0] > 0.75 * text_size(name, _FONT_SIZE)[0]:
            canvas.label(((low + high) / 2, bounds.top), name, canvas.theme.muted, (0, -1), size=_FONT_SIZE)
        elif high > low:
            write_upright(canvas, (low + high) / 2, name)


def write_upright(canvas: Canvas, x: float, text: str) -> None:
    """Write the text from bottom to top at this x, a little above the bottom of the plot."""
    painter, area = canvas.painter, canvas.map.area
    width, height = text_size(text, _FONT_SIZE)
    box = QRectF(0, -height / 2, width + 6, height)
    centre = min(max(canvas.map.point((x, 0)).x(), area.left() + height / 2), area.right() - height / 2)
    painter.save()
    painter.translate(centre, area.bottom() - 0.08 * area.height())
    painter.rotate(-90)
    painter.fillRect(box, colour(canvas.theme.panel, 0.7))
    painter.setFont(font(_FONT_SIZE))
    painter.setPen(colour(canvas.theme.muted))
    painter.drawText(box, CENTRED, text)
    painter.restore()
