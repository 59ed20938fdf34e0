"""Shading and naming the ranges of a chart in which the model underfits or overfits."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from regviz.core.arrays import Floats
from regviz.studies.base.verdicts import Verdict, VerdictWord
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart
from regviz.ui.widgets.text import tr
from regviz.ui.widgets.theme import SMALL, colour, text_size

_FONT_SIZE = SMALL + 1
# Shading extends this far up and down, which is beyond any loss on a log axis and any error rate.
_SHADED_HEIGHT = 400.0


class VerdictRange(NamedTuple):
    """A range of x in which every model has the verdict `word`."""

    word: VerdictWord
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
    """Name the widest visible range of each kind along the top, or from beside it if it is too narrow."""
    bounds = canvas.map.bounds
    for word, name in (("underfits", tr("underfitting")), ("overfits", tr("overfitting"))):
        visible = [
            (max(low, bounds.left), min(high, bounds.right)) for kind, low, high in ranges if kind == word
        ]
        low, high = max(visible, key=lambda ends: ends[1] - ends[0], default=(0.0, 0.0))
        if high <= low:
            continue
        x, side = (low + high) / 2, 0
        if (high - low) * canvas.map.scale[0] < 0.75 * text_size(name, _FONT_SIZE)[0]:
            x, side, name = (high, 1, f"← {name}") if x < bounds.centre[0] else (low, -1, f"{name} →")
        canvas.label((x, bounds.top), name, canvas.theme.muted, (side, -1), size=_FONT_SIZE)
