"""The Sizes and shares panel."""

from __future__ import annotations

import math

import numpy as np
from numpy.typing import ArrayLike
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QShowEvent

from regviz.core.arrays import Floats
from regviz.core.fit import Fit
from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.scene.bounds import Bounds
from regviz.studies.tune.options import NO_PENALTY, PIN, UNPINNED
from regviz.studies.tune.shares import EDGES, REACH, histogram, penalty_shares, penalty_terms
from regviz.ui.panels.tune.base import TunePanel, term_name
from regviz.ui.plotting.axis import Axis, Ticks
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart
from regviz.ui.plotting.legend import Legend, LegendEntry
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.buttons import Button
from regviz.ui.widgets.text import number, percent, tr, translate
from regviz.ui.widgets.theme import SMALL, Theme, colour, font, text_size

# Bars are numbered only where each has this many pixels.
_ROOM_FOR_COUNT, _ROOM_FOR_SHARE = 8, 17


class SharesPanel(TunePanel):
    name = "shares"
    title = Text("Sizes and shares of the weights")

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self.counts: list[Floats] = []
        self.parts: list[Floats] = []
        self._most = 1.0
        self.sizes = Chart(
            theme,
            tr("Histogram of the weights"),
            self._draw_sizes,
            Axis(tr("weight (the middle bar is exactly 0)"), ticks=_bin_ticks()),
        )
        self.shares = Chart(theme, tr("Shares of the penalty"), self._draw_shares)
        tip = tr("Keep this penalty, strength and degree to compare with. It follows the points.")
        self.pin_button = Button(tr("Pin"), self.model.pin.toggle, icon="pin", show_text=True, tip=tip)
        self.pin_button.setCheckable(True)
        self._legend = Legend(theme)
        self.assemble([self.pin_button], self.sizes, self.shares, self._legend)
        self.refresh_on(
            model.solved, model.options_changed, model.gesture_ended, self.model.pin.study.changed
        )

    def showEvent(self, event: QShowEvent) -> None:
        self.model.pin.fit_in_every_workspace(not self.is_in_window)
        super().showEvent(event)

    def refresh(self) -> None:
        self.pin_button.setChecked(self.model.option(PIN) != UNPINNED)
        if not (found := self.with_weights()):
            return
        self.unblock()
        (scene, fit), pinned = found, self.model.pin.fit
        fits = [fit] if pinned is None else [fit, pinned]
        self.counts = [histogram(each).astype(float) for each in fits]
        self._frame_sizes()
        self._place_shares(fits)
        names = [tr("now: {fit}", fit=_describe(fit, scene.settings.regularized))]
        if pinned is not None:
            names.append(tr("pinned: {fit}", fit=_describe(pinned, self.model.option(PIN) != NO_PENALTY)))
        entries: list[LegendEntry] = [
            (Symbol("square", 6, tint), name) for tint, name in zip(self._tints, names, strict=False)
        ]
        self._legend.show_entries(entries)
        self.set_sentence(
            shares_sentence(fit, pinned, regularized=scene.settings.regularized),
            warning=any(each.status != "optimal" for each in fits),
        )

    @property
    def _tints(self) -> tuple[str, str]:
        return self.theme.constraint, self.theme.other

    def _frame_sizes(self) -> None:
        if self.model.in_gesture and self.sizes.y_axis.title:
            return
        # A power of two, so that the scale seldom changes.
        tallest = 2 ** math.ceil(math.log2(max(2, *(each.max() for each in self.counts))))
        ticks = tuple((count, number(count)) for count in (0, tallest // 2, tallest))
        self.sizes.y_axis = Axis(tr("count"), ticks=ticks)
        self.sizes.show_range((-REACH - 0.6, REACH + 0.6), (0, 1.22 * tallest), exact=True)

    def _place_shares(self, fits: list[Fit]) -> None:
        """A lower degree's terms are the first of a higher one's. The intercept has a bar if it counts."""
        longest = max(fits, key=lambda each: len(each.weights))
        first = 0 if any(each.penalize_intercept for each in fits) else 1
        count = len(longest.weights) + 1 - first
        self.parts = [
            np.pad(penalty_shares(each)[first:], (0, len(longest.weights) - len(each.weights)))
            for each in fits
        ]
        ticks = tuple(
            (index, term_name(longest, first + index)) for index in range(0, count, 1 + count // 22)
        )
        self.shares.x_axis = Axis(tr("term"), ticks=ticks)
        if not (self.model.in_gesture and self.shares.y_axis.title):
            largest = max(each.max(initial=0) for each in self.parts)
            self._most = next((most for most in (0.2, 0.5) if largest <= most), 1.0)
        percents = tuple((share, percent(share)) for share in (0, self._most / 2, self._most))
        self.shares.y_axis = Axis(tr("share of Ω"), ticks=percents)
        self.shares.show_range((-0.6, count - 0.4), (0, 1.22 * self._most), exact=True)

    def _draw_sizes(self, canvas: Canvas) -> None:
        canvas.box(Bounds(-0.5, 0.5, 0, canvas.map.bounds.top), colour(self.theme.sunken))
        self._draw_bars(canvas, self.counts, -REACH, as_shares=False)

    def _draw_shares(self, canvas: Canvas) -> None:
        self._draw_bars(canvas, self.parts, 0, as_shares=True)

    def _draw_bars(self, canvas: Canvas, series: list[Floats], first: int, *, as_shares: bool) -> None:
        width = 0.86 / max(len(series), 1)
        numbered = width * canvas.map.scale[0] >= (_ROOM_FOR_SHARE if as_shares else _ROOM_FOR_COUNT)
        # Anything above 0 shows, however small.
        least = 1.5 / abs(canvas.map.scale[1])
        # A bar that outgrows the frame during a drag keeps its number in view.
        highest = canvas.map.bounds.top - 13 / abs(canvas.map.scale[1])
        for turn, (heights, tint) in enumerate(zip(series, self._tints, strict=False)):
            places = np.flatnonzero(heights)
            lefts, tops = first + places - 0.43 + turn * width, heights[places].clip(least, highest)
            corners = [np.column_stack([lefts, tops]), np.column_stack([lefts + width, 0 * tops])]
            for left, top, right, bottom in np.hstack([canvas.map.pixels(each) for each in corners]).tolist():
                canvas.painter.fillRect(QRectF(left, top, right - left, bottom - top), colour(tint))
            for left, top, height in zip(lefts, tops, heights[places].tolist(), strict=True):
                if numbered and height >= 0.005:
                    text = f"{height:.0%}" if as_shares else number(height)
                    _write_above(canvas, (left + width / 2, top), text, tint)


def _write_above(canvas: Canvas, xy: ArrayLike, text: str, tint: str) -> None:
    """Unlike a label, it never moves aside."""
    canvas.painter.setFont(font(SMALL))
    canvas.painter.setPen(colour(tint))
    canvas.painter.drawText(canvas.map.point(xy) - QPointF(text_size(text, SMALL)[0] / 2, 3), text)


def _bin_ticks() -> Ticks:
    decades = [(index + 1.5, edge) for index, edge in enumerate(EDGES.tolist())][2::2]
    below = [(-place, number(-edge)) for place, edge in reversed(decades)]
    return (*below, (0, "0"), *((place, number(edge)) for place, edge in decades))


def _describe(fit: Fit, regularized: bool) -> str:
    if not regularized:
        return tr("no penalty, degree {degree}", degree=fit.lift.degree)
    strength = f"C = {number(fit.budget)}" if fit.lam is None else f"λ = {number(fit.lam)}"
    return tr(
        "{penalty}, {strength}, degree {degree}",
        penalty=translate(fit.penalty.title),
        strength=strength,
        degree=fit.lift.degree,
    )


def shares_sentence(fit: Fit, pinned: Fit | None, *, regularized: bool) -> str:
    terms = penalty_terms(fit)
    largest, counts = int(terms.argmax()), histogram(fit)
    if not terms.any():
        words = tr("Every penalised weight is exactly 0, so the penalty is 0.")
    else:
        if regularized:
            template = Text(
                "The largest share is {share}: {term} pays {part} of the {penalty} penalty Ω = {total}."
            )
        else:
            template = Text(
                "No penalty is on. Under {penalty}, {term} would pay {part} of Ω = {total}, or {share}."
            )
        words = translate(
            template.given(
                term=term_name(fit, largest),
                part=number(terms[largest]),
                penalty=fit.penalty.title,
                total=number(terms.sum()),
                share=percent(penalty_shares(fit)[largest]),
            )
        )
    if pinned is None and not counts[REACH]:
        rest = tr("No weight is exactly 0.")
    elif pinned is None:
        rest = tr("Zero weights: {zeros} of {count}.", zeros=counts[REACH], count=counts.sum())
    elif pinned.status != "optimal":
        rest = tr("The pinned fit has no proved, finite optimum.")
    else:
        rest = tr(
            "In the pinned fit the largest share is {share}. Zero weights: {zeros} now, {pinned} pinned.",
            zeros=counts[REACH],
            pinned=histogram(pinned)[REACH],
            share=percent(penalty_shares(pinned).max(initial=0)),
        )
    return f"{words} {rest}"
