"""Marking where a model underfits and where it overfits."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QRectF

from regviz.core.arrays import Floats
from regviz.scene.bounds import Frame
from regviz.studies.base.verdicts import Verdict
from regviz.ui.plotting.canvas import Ink, text_size
from regviz.ui.widgets.buttons import CENTRED
from regviz.ui.widgets.text import tr
from regviz.ui.widgets.theme import SMALL, colour, font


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


def shade_ranges(ink: Ink, ranges: list[VerdictRange]) -> None:
    frame = ink.axes.frame
    for _, low, high in ranges:
        ink.box(Frame(low, high, frame.bottom, frame.top), colour(ink.theme.contour, 0.2))


def name_ranges(ink: Ink, ranges: list[VerdictRange], *, underfitting_below: bool = False) -> None:
    """Name the widest range of each kind along the top, or upright where it is too narrow for its name."""
    frame = ink.axes.frame
    names = {
        "underfits": (tr("underfitting"), frame.bottom if underfitting_below else frame.top),
        "overfits": (tr("overfitting"), frame.top),
    }
    widest = {each.word: each for each in sorted(ranges, key=lambda each: each.high - each.low)}
    for word, low, high in widest.values():
        words, edge = names[word]
        if (high - low) * ink.axes.scale[0] <= 0.75 * text_size(words, SMALL + 1)[0]:
            write_upright(ink, (low + high) / 2, words)
        else:
            ink.label(((low + high) / 2, edge), words, ink.theme.muted, (0, -1), size=SMALL + 1)


def write_upright(ink: Ink, x: float, words: str) -> None:
    """In the lower part of the canvas."""
    painter, canvas, (width, height) = ink.painter, ink.axes.canvas, text_size(words, SMALL + 1)
    painter.save()
    painter.translate(
        min(ink.axes.point((x, 0)).x(), canvas.right() - height / 2), canvas.top() + 0.63 * canvas.height()
    )
    painter.rotate(-90)
    painter.fillRect(
        box := QRectF(-width / 2 - 3, -height / 2, width + 6, height), colour(ink.theme.panel, 0.7)
    )
    painter.setFont(font(SMALL + 1))
    painter.setPen(colour(ink.theme.muted))
    painter.drawText(box, CENTRED, words)
    painter.restore()
