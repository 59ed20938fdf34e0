"""A bar chart with one named bar for each term of a model, in which the exact zeros stand apart."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetrics

from regviz.core.arrays import Floats, Mask
from regviz.scene.bounds import Bounds
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart, Interval
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.painting import CENTRED, LEFT, RIGHT
from regviz.ui.widgets.text import number
from regviz.ui.widgets.theme import BOLD_LINE, LINE, SMALL, Theme, colour, font, pen, text_width

# The zeros are packed more closely if they would take more than this share of the width.
_MOST_ZERO_SHARE = 0.4
# An axis that has to grow during a drag gets this multiple of the range that it needs.
_GROWTH = 1.5
# Half the width of a bar, as a share of its slot.
_HALF_BAR = 0.38
# Names take at most this share of the height on either side of the axis.
_MOST_NAME_SHARE = 0.42
# This many of the longest bars are named even if their slots are narrow.
_ALWAYS_NAMED = 6
# In pixels.
_FONT_SIZE = SMALL + 1
_LINE_HEIGHT = 15
_LEAST_NAME_SPACING = 10
# Names up to this many characters are never shortened.
_SHORT_NAME = 12


@dataclass(frozen=True, eq=False)
class Bars:
    """The terms to draw. Each array has one entry for each term, and the bars keep this order.

    `solid` bars are dark, and the others pale. `useful` marks the terms on which the target truly depends,
    and `true_values` has the heights that their bars should have, if those are known. `off` lists the terms
    that are switched off, and `outlined` those whose slots get a border. Without `zeros_apart`, each term
    keeps its place whatever its value.
    """

    names: tuple[str, ...]
    values: Floats
    solid: Mask
    useful: Mask
    true_values: Floats | None = None
    off: tuple[int, ...] = ()
    outlined: tuple[int, ...] = ()
    zeros_apart: bool = True

    @property
    def is_apart(self) -> Mask:
        """For each term, whether it stands among the zeros at the right."""
        return np.asarray((self.values == 0) & self.zeros_apart)


class NamedBarChart(Chart):
    """Each term has a slot along the x axis, which runs from 0 to 1. Zeros go in a grey area at the right.

    A name stands across the axis from its bar, upright if the slots are narrow. `describe` returns the lines
    of the card that is shown for the `current` term, which is the one under the mouse.
    """

    def __init__(
        self,
        theme: Theme,
        description: str,
        zeros_title: str,
        describe: Callable[[int], list[str]],
        format_value: Callable[[float], str] = number,
    ) -> None:
        super().__init__(theme, description, x=Axis(ticks=()))
        self.bars: Bars | None = None
        self.current: int | None = None
        self._zeros_title = zeros_title
        self._describe = describe
        self._format_value = format_value
        self._centres: Floats = np.empty(0)
        self._widths: Floats = np.empty(0)
        self._zeros_start = 1.0
        self.getAxis("bottom").setHeight(2)
        self.setMouseTracking(True)
        self.view_box.setMouseEnabled(y=False)

    def show_bars(self, bars: Bars | None, *, hold: bool = False, span: Interval = (0, 0)) -> None:
        """Show these bars, on a y axis that covers at least `span`.

        With `hold`, that axis stays as it is until a bar would leave it, and then grows with room to spare.
        """
        if bars is None or self.bars is None or bars.names != self.bars.names:
            self.current = None
            hold = False
        self.bars = bars
        if bars is not None:
            self._place_slots(bars)
            low, high = self._y_range(bars, span)
            if hold and not self.bounds().contains(np.column_stack([self._centres, bars.values])).all():
                low, high, hold = _GROWTH * low, _GROWTH * high, False
            self.show_range((0, 1), (low, high), hold=hold, exact=not hold)
        self.refresh()

    def centre_of(self, term: int) -> QPointF:
        """Return the pixel at which this term's bar meets the axis."""
        return self.pixel_map().point((self._centres[term], 0))

    def term_at(self, position: QPointF) -> int | None:
        """Return the term whose slot holds this pixel, or None."""
        if self.bars is None or not self.area().contains(position.toPoint()):
            return None
        x = self.pixel_map().value_at(position)[0]
        return next(iter(np.flatnonzero(np.abs(self._centres - x) <= self._widths / 2).tolist()), None)

    def terms_from_left(self) -> list[int]:
        """Return the terms in the order of their slots."""
        return list(self._centres.argsort().tolist())

    def hover(self, position: QPointF | None) -> None:
        term = None if position is None else self.term_at(position)
        if term != self.current:
            self.current = term
            self.refresh()

    # Layout

    def _place_slots(self, bars: Bars) -> None:
        is_zero = bars.is_apart
        # A useful column keeps a full slot even at 0, so that a missed one is always seen.
        is_packed = is_zero & ~bars.useful
        widths = np.ones(len(is_zero))
        if is_packed.any() and not is_packed.all():
            room = (~is_packed).sum() * _MOST_ZERO_SHARE / (1 - _MOST_ZERO_SHARE)
            readable = _LINE_HEIGHT * (~is_packed).sum() * is_packed.sum()
            spare = self.area().width() - _LINE_HEIGHT * is_packed.sum()
            if spare >= 2 * _LINE_HEIGHT * (~is_packed).sum():
                # There is room to name every zero.
                room = max(room, readable / spare)
            widths[is_packed] = min(1.0, room / is_packed.sum())
        self._widths = widths / max(widths.sum(), 1)
        order = np.argsort(is_zero, kind="stable")
        self._centres = np.empty(len(order))
        self._centres[order] = self._widths[order].cumsum() - self._widths[order] / 2
        self._zeros_start = float(self._widths[~is_zero].sum())

    def _y_range(self, bars: Bars, least: Interval) -> Interval:
        """Return a range that holds every bar, and leaves room for the names on both sides of the axis."""
        heights = np.concatenate(
            [bars.values, [] if bars.true_values is None else bars.true_values, [0, *least]]
        )
        heights = heights[np.abs(heights) < 1e300]
        low, high = float(heights.min()), float(heights.max())
        span = high - low or 1.0
        pixels = max(self.area().height(), 4 * _LINE_HEIGHT)
        longest = text_width(max(_shortened(bars.names), key=len, default=""), _FONT_SIZE) + 8
        is_upright = longest > self._widths.max(initial=0) * self.area().width()
        name_share = min((longest if is_upright else _LINE_HEIGHT + 4) / pixels, _MOST_NAME_SHARE)
        margin = span * _LINE_HEIGHT / (pixels - 2 * _LINE_HEIGHT)
        low, high = low - margin, (high if high or low else span) + margin
        odds = name_share / (1 - name_share)
        return min(low, -odds * high), max(high, -odds * low)

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        bars, theme, bounds = self.bars, self.theme, canvas.map.bounds
        if bars is None:
            return
        zeros = int(np.count_nonzero(bars.is_apart))
        if zeros:
            canvas.box(Bounds(self._zeros_start, 1, bounds.bottom, bounds.top), colour(theme.sunken))
        if self.current is not None:
            canvas.box(self.slot(self.current, canvas), colour(theme.highlight, 0.3))
        self._draw_bars(canvas, bars)
        canvas.horizontal(0, pen(theme.muted))
        canvas.painter.setPen(pen(theme.text, LINE))
        canvas.painter.setBrush(Qt.BrushStyle.NoBrush)
        for term in bars.outlined:
            slot = canvas.map.rectangle(self.slot(term, canvas)).normalized()
            # Among the zeros, the outline stays below their title.
            canvas.painter.drawRect(slot.adjusted(0, 1 if bars.values[term] else _LINE_HEIGHT + 8, 0, -1))
        if zeros:
            title = f"{self._zeros_title} ({zeros})"
            canvas.label((1, bounds.top), title, theme.muted, (-1, -1), size=_FONT_SIZE, bold=True)
        self._draw_truth(canvas, bars)
        self._draw_texts(canvas, bars)
        if self.current is not None:
            canvas.card((self._centres[self.current], bounds.top), self._describe(self.current))

    def slot(self, term: int, canvas: Canvas) -> Bounds:
        """Return the term's slot, over the whole height of the view."""
        centre, half = self._centres[term], self._widths[term] / 2
        return Bounds(centre - half, centre + half, canvas.map.bounds.bottom, canvas.map.bounds.top)

    def _draw_bars(self, canvas: Canvas, bars: Bars) -> None:
        # Even the smallest bar is a pixel high, so that it cannot be taken for 0.
        sizes = np.abs(bars.values).clip(1.5 / abs(canvas.map.scale[1]), 2 * canvas.map.bounds.extent[1])
        halves = _HALF_BAR * self._widths
        feet = np.column_stack([self._centres - halves, np.zeros(len(sizes))])
        tips = np.column_stack([self._centres + halves, np.copysign(sizes, bars.values)])
        for chosen, shade in ((bars.solid, self.theme.accent), (~bars.solid, self.theme.weight)):
            is_drawn = chosen & (bars.values != 0)
            canvas.boxes(feet[is_drawn], tips[is_drawn], colour(shade))

    def _draw_truth(self, canvas: Canvas, bars: Bars) -> None:
        centres, halves = self._centres[bars.useful], self._widths[bars.useful] * 0.48
        if bars.true_values is None:
            canvas.symbols(np.column_stack([centres, 0 * centres]), useful_symbol(self.theme))
        elif len(centres):
            heights = bars.true_values[bars.useful]
            starts, ends = (np.column_stack([x, heights]) for x in (centres - halves, centres + halves))
            canvas.lines(starts, ends, pen(self.theme.test, BOLD_LINE))

    def _draw_texts(self, canvas: Canvas, bars: Bars) -> None:
        """Write as many names as have room, those of the useful terms and the longest bars first."""
        x, y = canvas.map.pixels(np.column_stack([self._centres, bars.values])).T
        slots = self._widths * canvas.map.scale[0]
        axis_y = canvas.map.point((0, 0)).y()
        # The bars' names all lie the same way, and so do those of the zeros.
        widths = _name_widths(bars.names)
        is_zero = bars.is_apart
        longest = np.where(is_zero, widths[is_zero].max(initial=0), widths[~is_zero].max(initial=0))
        has_room = (x > canvas.map.area.left()) & (x < canvas.map.area.right())
        # In a narrow slot a name covers its neighbours' bars, so only the most important get one.
        is_important = bars.useful.copy()
        is_important[np.argsort(-np.abs(bars.values))[:_ALWAYS_NAMED]] = True
        has_room &= (is_important & (bars.values != 0)) | bars.useful | (slots >= _LEAST_NAME_SPACING)
        is_upright = longest + 2 > slots
        for term in np.lexsort((-np.abs(bars.values), ~bars.useful)).tolist():
            if not has_room[term]:
                continue
            has_room &= np.abs(x - x[term]) >= _LEAST_NAME_SPACING
            size = _FONT_SIZE if slots[term] > _FONT_SIZE else SMALL
            self._draw_name(canvas, bars, term, QPointF(x[term], axis_y), size, is_upright=is_upright[term])
            if not bars.values[term] or slots[term] < _FONT_SIZE:
                continue
            value = self._format_value(bars.values[term])
            if slots[term] >= text_width(value, _FONT_SIZE) + 2:
                # The value goes beyond the mark of the truth, if that is in its way.
                tip = self._beyond_truth(canvas, bars, term, y[term])
                top = tip - _LINE_HEIGHT if bars.values[term] > 0 else tip
                box = QRectF(x[term] - slots[term], top, 2 * slots[term], _LINE_HEIGHT)
                canvas.painter.setFont(font(size))
                canvas.painter.setPen(colour(self.theme.muted))
                canvas.painter.drawText(box, CENTRED, value)

    def _beyond_truth(self, canvas: Canvas, bars: Bars, term: int, tip: float) -> float:
        if bars.true_values is None or not bars.useful[term]:
            return tip
        true_tip = canvas.map.point((0, bars.true_values[term])).y()
        gap = (tip - true_tip) * np.sign(bars.values[term])
        return true_tip if 0 < gap < _LINE_HEIGHT else tip

    def _draw_name(
        self, canvas: Canvas, bars: Bars, term: int, at: QPointF, size: int, *, is_upright: bool
    ) -> None:
        painter, area = canvas.painter, canvas.map.area
        name = _shortened(bars.names)[term]
        is_above = bars.values[term] < 0
        text_colour = self.theme.text if bars.values[term] else self.theme.muted
        painter.setPen(colour(self.theme.test if bars.useful[term] else text_colour))
        painter.save()
        painter.setFont(font(size))
        if term in bars.off:
            struck_out = painter.font()
            struck_out.setStrikeOut(True)
            painter.setFont(struck_out)
        painter.translate(round(at.x()), round(at.y()))
        if is_upright:
            room = (at.y() - area.top() if is_above else area.bottom() - at.y()) - 5
            painter.rotate(-90)
            box = QRectF(5 if is_above else -5 - room, -_LINE_HEIGHT / 2, room, _LINE_HEIGHT)
            painter.drawText(box, LEFT if is_above else RIGHT, _elided(name, size, int(room)))
        else:
            box = QRectF(-area.width(), -_LINE_HEIGHT - 3 if is_above else 3, 2 * area.width(), _LINE_HEIGHT)
            painter.drawText(box, CENTRED, name)
        painter.restore()


@lru_cache(maxsize=512)
def _elided(name: str, size: int, width: int) -> str:
    return QFontMetrics(font(size)).elidedText(name, Qt.TextElideMode.ElideMiddle, width)


@lru_cache(maxsize=4)
def _name_widths(names: tuple[str, ...]) -> Floats:
    return np.array([text_width(name, _FONT_SIZE) for name in _shortened(names)], dtype=float)


@lru_cache(maxsize=4)
def _shortened(names: tuple[str, ...]) -> tuple[str, ...]:
    """Return the names without the beginnings that long ones share, such as word_freq_ in word_freq_free."""
    beginnings = [name.rpartition("_")[0] for name in names]
    shared = {beginning for beginning, count in Counter(beginnings).items() if beginning and count > 1}
    short = tuple(
        f"…{name[len(beginning) + 1 :]}" if beginning in shared else name
        for name, beginning in zip(names, beginnings, strict=True)
    )
    is_needed = max(map(len, names), default=0) > _SHORT_NAME
    return short if is_needed and len(set(short)) == len(short) else names


def useful_symbol(theme: Theme) -> Symbol:
    """Return the mark of a column on which the target truly depends."""
    return Symbol("circle", 3.5, theme.test, theme.panel)
