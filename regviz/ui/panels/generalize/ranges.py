"""Marking where a model underfits and where it overfits."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QRectF

from regviz.core.arrays import Floats
from regviz.scene.bounds import Bounds
from regviz.studies.base.verdicts import Verdict
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.widgets.painting import CENTRED
from regviz.ui.widgets.text import tr
from regviz.ui.widgets.theme import SMALL, colour, font, text_size


class VerdictRange(NamedTuple):
    word: str
    low: float
    high: float


def verdict_ranges(places: Floats, verdicts: Sequence[Verdict | None]) -> list[VerdictRange]:
    """Return each run of models with the same verdict. It reaches halfway to the places on either side."""
    if len(verdicts) < 2:
        return []
    padded = np.pad(places, 1, mode="reflect", reflect_type="odd")
    edges, ranges, first = ((padded[1:] + padded[:-1]) / 2).tolist(), [], 0
    for verdict, run in groupby(verdicts):
        end = first + len(list(run))
        if verdict is not None:
            ranges.append(VerdictRange(verdict.word, *sorted((edges[first], edges[end]))))
        first = end
    return ranges


def shade_ranges(canvas: Canvas, ranges: list[VerdictRange]) -> None:
    bounds = canvas.map.bounds
    for _, low, high in ranges:
        canvas.box(Bounds(low, high, bounds.bottom, bounds.top), colour(canvas.theme.contour, 0.2))


def name_ranges(canvas: Canvas, ranges: list[VerdictRange], *, underfitting_below: bool = False) -> None:
    """Name the widest range of each kind along the top, or upright where it is too narrow for its name."""
    bounds = canvas.map.bounds
    names = {
        "underfits": (tr("underfitting"), bounds.bottom if underfitting_below else bounds.top),
        "overfits": (tr("overfitting"), bounds.top),
    }
    widest = {each.word: each for each in sorted(ranges, key=lambda each: each.high - each.low)}
    for word, low, high in widest.values():
        words, edge = names[word]
        if (high - low) * canvas.map.scale[0] <= 0.75 * text_size(words, SMALL + 1)[0]:
            write_upright(canvas, (low + high) / 2, words)
        else:
            canvas.label(((low + high) / 2, edge), words, canvas.theme.muted, (0, -1), size=SMALL + 1)


def write_upright(canvas: Canvas, x: float, words: str) -> None:
    """In the lower part of the canvas."""
    painter, area, (width, height) = canvas.painter, canvas.map.area, text_size(words, SMALL + 1)
    painter.save()
    painter.translate(
        min(canvas.map.point((x, 0)).x(), area.right() - height / 2), area.top() + 0.63 * area.height()
    )
    painter.rotate(-90)
    painter.fillRect(
        box := QRectF(-width / 2 - 3, -height / 2, width + 6, height), colour(canvas.theme.panel, 0.7)
    )
    painter.setFont(font(SMALL + 1))
    painter.setPen(colour(canvas.theme.muted))
    painter.drawText(box, CENTRED, words)
    painter.restore()
