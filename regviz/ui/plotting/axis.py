"""A plot's axis: what it shows, and the pyqtgraph item that draws it."""

from __future__ import annotations

import html
import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
import pyqtgraph as pg
from numpy.typing import ArrayLike
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPen

from regviz.core.arrays import Floats
from regviz.scene.units import DATE, TIME
from regviz.ui.plotting.date_ticks import date_ticks
from regviz.ui.widgets.text import number, tooltip
from regviz.ui.widgets.theme import SMALL, Theme, colour, font, pen, text_size

Ticks = tuple[tuple[float, str], ...]
# pyqtgraph's form: for each level of ticks, their spacing and their positions.
_Levels = list[tuple[float | None, list[float]]]

# In pixels. The axes keep their size while their numbers change, so that the plot does not jump.
LEFT_WIDTH, BOTTOM_HEIGHT = 52, 33
_TITLE_HEIGHT = 16
# How far the label of a tick may reach past the end of its axis, before it is moved back.
_OVERHANG = 40
# The room for one date along the bottom axis, and along the left one.
_DATE_WIDTH, _DATE_HEIGHT = 70, 32


@dataclass(frozen=True)
class Axis:
    """A description of an axis. pyqtgraph places the ticks, so that they follow any zoom.

    On a `log` axis, every position is given as its base-10 logarithm. `whole` allows ticks at integers only,
    and `label` writes a tick's value, as a percentage for example. `ticks` lists fixed positions with their
    labels, for categories; an empty tuple hides the numbers. `tip` explains the title, as its tooltip. A
    `unit` of DATE or TIME shows the positions as dates or times.
    """

    title: str = ""
    log: bool = False
    ticks: Ticks | None = None
    whole: bool = False
    label: Callable[[float], str] | None = None
    tip: str = ""
    unit: str = ""
    # On a log axis, the ticks stand for this multiple of the plotted values, as for another unit.
    factor: float = 1.0


def logs(values: ArrayLike) -> Floats:
    """Return the positions of values on a log axis. 0 goes far below any view."""
    return np.asarray(np.log10(np.maximum(values, 1e-300)))


class AxisView(pg.AxisItem):  # type: ignore[misc]
    """Draws an `Axis` in the theme's colours, with numbers written as everywhere else in the window."""

    def __init__(self, side: Literal["left", "bottom"], theme: Theme) -> None:
        self.axis = Axis()
        self._shown_title = ""
        self._tick_size = theme.tick_size
        self._date_labels: dict[float, str] = {}
        super().__init__(
            side,
            pen=QPen(Qt.PenStyle.NoPen),
            textPen=pen(theme.muted),
            tickPen=pen(theme.grid),
            maxTickLength=0,
        )
        self.enableAutoSIPrefix(False)
        self.setStyle(
            tickFont=font(theme.tick_size),
            maxTickLevel=0,
            tickAlpha=255,
            tickTextOffset=4 if side == "left" else 3,
        )
        self.setStyle(autoExpandTextSpace=False)
        self.setTickDensity(1.6)
        self.label.setFont(font(max(SMALL + 1, theme.tick_size)))
        self.label.setDefaultTextColor(colour(theme.text))
        self.label.document().setDocumentMargin(0)

    def show_axis(self, axis: Axis) -> None:
        if axis != self.axis:
            self.axis = axis
            self.label.setToolTip(tooltip(axis.tip))
            self.setLogMode(axis.log)
            self.setTicks(None if axis.ticks is None else [list(axis.ticks)])
            self.resizeEvent()

    def labels(self) -> list[str]:
        """Return the labels of the ticks in the present view."""
        low, high = self.range
        if self.axis.ticks is not None:
            return [label for position, label in self.axis.ticks if low <= position <= high]
        length = self.height() if self.orientation == "left" else self.width()
        [(spacing, positions)] = self.tickValues(low, high, length)
        return self.tickStrings(positions, 1.0, spacing)

    def needed_width(self) -> int:
        """Return the width at which a left axis has room for its title and its widest label."""
        widest = max((text_size(label, self._tick_size)[0] for label in self.labels()), default=0.0)
        return math.ceil(widest) + 5 + _TITLE_HEIGHT * bool(self.axis.title)

    def _moved_inside(self, box: QRectF) -> QRectF:
        """Return a label's box, moved along the axis so that the plot's edge does not cut it."""
        moved = QRectF(box)
        if self.orientation == "left":
            moved.moveTop(max(0.0, min(box.top(), self.height() - box.height())))
        else:
            moved.moveLeft(max(-self.x(), min(box.left(), self.width() - box.width())))
        return moved

    # pyqtgraph calls the methods below.

    def boundingRect(self) -> QRectF:
        # pyqtgraph drops any label that leaves this rectangle.
        rect: QRectF = super().boundingRect()
        return rect.adjusted(-_OVERHANG, -_OVERHANG, _OVERHANG, _OVERHANG)

    def generateDrawSpecs(self, painter: QPainter) -> Any:
        specs = super().generateDrawSpecs(painter)
        if specs is None:
            return None
        line, ticks, labels = specs
        boxes = [self._moved_inside(box) for box, _, _ in labels]
        # A label that was moved onto its neighbour is left out.
        kept = [
            (box, flags, text)
            for box, (first_box, flags, text) in zip(boxes, labels, strict=True)
            if box == first_box or sum(map(box.intersects, boxes)) <= 1
        ]
        return line, ticks, kept

    def labelString(self) -> str:
        # A title may be a user's column name, which must not be read as HTML.
        return f"<span style='white-space: pre'>{html.escape(self._shown_title)}</span>"

    def resizeEvent(self, event: Any = None) -> None:
        is_left = self.orientation == "left"
        length = self.height() if is_left else self.width()
        metrics = QFontMetrics(self.label.font())
        title = metrics.elidedText(self.axis.title, Qt.TextElideMode.ElideRight, int(length))
        if title != self._shown_title:
            self._shown_title = title
            self.setLabel(title)
        width = self.label.boundingRect().width()
        if is_left:
            self.label.setPos(0, round((length + width) / 2))
        else:
            self.label.setPos(round((length - width) / 2), self.height() - _TITLE_HEIGHT)
        self.picture = None

    def tickValues(self, low: float, high: float, length: float) -> _Levels:
        self._date_labels = {}
        if self.axis.unit in (DATE, TIME):
            room = _DATE_HEIGHT if self.orientation == "left" else _DATE_WIDTH
            self._date_labels = date_ticks(low, high, self.axis.unit, max(length / room, 2))
        return (
            [(None, list(self._date_labels))] if self._date_labels else super().tickValues(low, high, length)
        )

    def tickSpacing(self, low: float, high: float, length: float) -> list[tuple[float, float]]:
        [(spacing, offset)] = super().tickSpacing(low, high, length)
        if self.axis.whole:
            spacing = max(spacing, 1.0)
        return [(spacing, offset)]

    def logTickValues(self, low: float, high: float, length: float, levels: _Levels) -> _Levels:
        shift = math.log10(self.axis.factor)
        [(_, positions)] = self._round_logs(low + shift, high + shift, length, levels)
        return [(None, [position - shift for position in positions])]

    def _round_logs(self, low: float, high: float, length: float, levels: _Levels) -> _Levels:
        """Tick powers of ten, or in a narrow range also their multiples, or else round numbers."""
        if high - low > 2.5:
            label_pixels = 16 if self.orientation == "left" else 46
            spacing = max(levels[0][0] or 1.0, math.ceil(label_pixels * (high - low) / max(length, 1)))
            return [(None, (np.arange(math.ceil(low / spacing), high // spacing + 1) * spacing).tolist())]
        if high - low > 0.7:
            multiples = np.log10([1, 2, 5] if length > 90 * (high - low) else [1, 3])
            positions = np.add.outer(np.arange(math.floor(low), high), multiples).ravel()
            return [(None, positions[(positions >= low) & (positions <= high)].tolist())]
        power = math.floor(low)
        first, last = 10 ** (low - power), 10 ** (high - power)
        [(spacing, _)] = super().tickSpacing(first, last, length)
        steps = np.arange(math.ceil(first / spacing), last // spacing + 1)
        return [(None, (power + np.log10(steps * spacing)).tolist())]

    def tickStrings(self, positions: list[float], scale: float, spacing: float | None) -> list[str]:
        if self._date_labels:
            return [self._date_labels[position] for position in positions]
        if self.axis.log:
            values = (self.axis.factor * 10 ** np.clip(positions, -290, 290)).tolist()
        else:
            # Rounding can leave the tick for 0 at 1e-17.
            values = [0.0 if abs(each) < 1e-6 * (spacing or 0) else each for each in positions]
        if self.axis.label is not None:
            return [self.axis.label(value) for value in values]
        for digits in range(3, 16):
            labels = [number(value, digits) for value in values]
            if len(set(labels)) == len(labels) and _are_exact(values, digits):
                break
        return labels


def _are_exact(values: list[float], digits: int) -> bool:
    """Whether this many significant digits write the values with an error far below their spacing."""
    gap = min(map(abs, np.diff(values).tolist()), default=math.inf)
    return all(abs(float(f"{value:.{digits}g}") - value) <= 0.01 * gap for value in values)
