"""The Path of the weights panel."""

from __future__ import annotations

from functools import partial

import numpy as np
from PySide6.QtGui import QHideEvent

from regviz.core.arrays import Floats
from regviz.core.fit import Fit
from regviz.core.text import Text
from regviz.model.jobs.study import Study
from regviz.model.overlays import WeightTrail
from regviz.model.solver_model import SolverModel
from regviz.studies.base.coefficients import coefficients
from regviz.studies.tune.options import AGAINST
from regviz.studies.tune.path import MOST_ENTRIES, Path, study_path
from regviz.studies.tune.strengths import is_counted, problem_key
from regviz.ui.panels.base.strength import count_axis, draw_now, lam_axis, lam_power, rounded, set_lam
from regviz.ui.panels.tune.base import TunePanel, least_lam, least_lam_choices, term_name
from regviz.ui.panels.tune.path_text import path_sentence
from regviz.ui.panels.tune.signed_log import SignedLog
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.backdrop import Backdrop
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart, Interval, interval_of
from regviz.ui.plotting.legend import Legend, LegendEntry, Stroke
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.layout import row
from regviz.ui.widgets.text import tr
from regviz.ui.widgets.theme import LINE, SMALL, Theme, pen

OVERLAY = "path"
# Up to this many lines all have a colour and a name. Of more, only the first few have.
_ALL_NAMED, _FEW_NAMED = 10, 7
# The share of the width that is left for the names.
_GUTTER = 0.13


class PathPanel(TunePanel):
    name = "path"
    title = Text("Path of the weights")

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self._study: Study[Path] = self.use_study("path")
        self._trail: WeightTrail | None = None
        self._backdrop = Backdrop()
        self._across = self._up = SignedLog()
        self._framed: object = None
        self.chart = Chart(theme, tr("Path of the weights"), self._draw)
        self.chart.on_pick(self._pick, model.end_gesture, self._picked)
        self.against = self.options.segmented(AGAINST, {"lam": "λ", "budget": "C"})
        self._range, self._legend = least_lam_choices(self), Legend(theme)
        self.assemble([self.against, self._range], self.chart, row(self._legend))
        self.refresh_on(model.solved, model.options_changed, model.gesture_ended, self._study.changed)

    @property
    def path(self) -> Path | None:
        return self._study.result

    def refresh(self) -> None:
        if found := self.with_weights():
            scene, least = found[0], least_lam(self.model)
            self.unblock()
            self.against.setVisible(not is_counted(scene))
            self._range.setVisible(not is_counted(scene))
            self._study.run((problem_key(scene), least), partial(study_path, scene, least))
            if path := self.path:
                self._frame(path)
                self._legend.show_entries(self._entries(path))
                words = path_sentence(path, found[1], regularized=scene.settings.regularized)
                self.set_sentence(words, warning=not path.optimal.all())
            self.chart.refresh()
        self._publish(self.path)

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        if not event.spontaneous() and self.model.overlays.get(OVERLAY) is self._trail:
            self._publish(None)

    def _publish(self, path: Path | None) -> None:
        if path is None:
            self._trail = None
        elif self._trail is None or self._trail.coefficients is not path.coefficients:
            self._trail = WeightTrail(path.coefficients, Text("path"), "validation")
        self.model.set_overlay(OVERLAY, self._trail)

    # Places along the axis

    def _is_by_lam(self, path: Path) -> bool:
        return self.model.option(AGAINST) == "lam" and not path.is_counted

    def _places(self, path: Path, lams: Floats, budgets: Floats) -> Floats:
        if self._is_by_lam(path):
            return np.log10(lams)
        return budgets if path.is_counted else self._across.place(budgets)

    def _place_of(self, path: Path, fit: Fit) -> float:
        if self._is_by_lam(path):
            return lam_power(fit)
        return fit.budget if path.is_counted else float(self._across.place(fit.budget))

    def _span(self, path: Path) -> Interval:
        if path.is_counted:
            return 0.0, float(path.planned[-1])
        places = self._places(path, path.planned, path.budgets)
        return (
            (float(places.min()), float(places.max()))
            if self._is_by_lam(path)
            else (0.0, float(places.max()) or 1.0)
        )

    def _frame(self, path: Path) -> None:
        by_lam, hold = self._is_by_lam(path), self.model.in_gesture
        if (hold and self._framed) or self._framed == (path, by_lam):
            return
        self._framed, scales = (path, by_lam), (self._across, self._up)
        self._across = SignedLog.suiting(path.budgets)
        self._up = SignedLog.suiting(np.abs(path.coefficients[path.optimal]).max(axis=1))
        low, high = self._span(path)
        gutter, edge = _GUTTER * (high - low), 0.02 * (high - low)
        across = (low - gutter, high + edge) if by_lam else (low - edge, high + gutter)
        bottom, top = interval_of(self._up.place(path.coefficients), 0)
        up = bottom, top + 0.1 * (top - bottom)
        self.chart.show_range(across, up, exact=scales != (self._across, self._up))
        bounds = self.chart.bounds()
        up = bounds.bottom, bounds.top
        self.chart.show_range(across, up, exact=True)
        self.chart.y_axis = Axis(tr("weight (log scale away from 0)"), ticks=self._up.ticks(up))
        if by_lam:
            self.chart.x_axis = lam_axis()
        elif path.is_counted:
            self.chart.x_axis = count_axis()
        else:
            self.chart.x_axis = Axis(tr("budget C (log scale away from 0)"), ticks=self._across.ticks(across))
        self.chart.handle.key_step = 1 if path.is_counted else None  # type: ignore[union-attr]

    def _pick(self, at: Floats) -> None:
        if path := self.path:
            x = float(np.clip(at[0], *self._span(path)))
            if self._is_by_lam(path):
                set_lam(self.model, 10.0**x)
            else:
                self.model.set_strength("budget", x if path.is_counted else rounded(self._across.value(x)))

    def _picked(self) -> tuple[float, float] | None:
        path, fit = self.path, self.model.fit
        return (
            None
            if path is None or fit is None
            else (float(np.clip(self._place_of(path, fit), *self._span(path))), 0.0)
        )

    # Drawing

    def _tints(self, path: Path) -> dict[int, str]:
        series, order = self.theme.series, path.by_importance
        named = order if len(order) <= _ALL_NAMED else order[:_FEW_NAMED]
        return {index: series[rank % len(series)] for rank, index in enumerate(named)}

    def _entry_symbol(self, tint: str) -> Symbol:
        return Symbol("diamond", 5.5, self.theme.panel, tint, 1.6)

    def _draw(self, canvas: Canvas) -> None:
        path, fit = self.path, self.model.fit
        if path is None or fit is None:
            return
        by_lam, tints = self._is_by_lam(path), self._tints(path)
        self._backdrop.draw(canvas, (path, by_lam, self._across, self._up), partial(self._draw_lines, path))
        x = self._place_of(path, fit)
        draw_now(canvas, x, fit, by_lam=by_lam)
        if len(values := coefficients(fit)) == path.coefficients.shape[1]:
            heights = self._up.place(values)
            for index in filter(values.item, tints):
                canvas.symbols((x, heights[index]), Symbol("circle", 4.2, tints[index], self.theme.panel))

    def _draw_lines(self, path: Path, canvas: Canvas) -> None:
        theme, tints = self.theme, self._tints(path)
        rows = np.column_stack([path.lams, path.budgets, path.coefficients])
        if not self._is_by_lam(path) and not path.is_counted:
            # Near C = 0 the fits are far apart, and what is straight between them bends on these scales.
            between = rows[:-1, None] + np.diff(rows, axis=0)[:, None] * (np.arange(4) / 4)[:, None]
            rows = np.vstack([*between, rows[-1:]])
        xs, heights = self._places(path, rows[:, 0], rows[:, 1]), self._up.place(rows[:, 2:])
        # Where a weight rests at 0 its line is left out, or the last drawn would colour the axis.
        moving = np.pad(heights != 0, ((1, 1), (0, 0)))
        lines = np.where(moving[:-2] | moving[1:-1] | moving[2:], heights, np.nan)
        canvas.horizontal(0, pen(theme.muted))
        for index in reversed(path.by_importance):
            canvas.curve(
                xs, lines[:, index], pen(tints[index], LINE + 0.3) if index in tints else pen(theme.contour)
            )
            if path.is_counted:
                dots = np.column_stack([xs, heights[:, index]])[heights[:, index] != 0]
                canvas.symbols(dots, Symbol("circle", 2.6, tints.get(index, theme.contour)))
        for entry in reversed(path.entries):
            at = self._places(path, np.array([entry.lam]), np.array([entry.budget]))[0]
            canvas.symbols((at, 0), self._entry_symbol(tints.get(entry.index, theme.contour)))
        named = sorted(tints, key=lambda index: heights[-1, index])
        bounds, gap = canvas.map.bounds, 16 / abs(canvas.map.scale[1])
        levels = _spread(heights[-1, named], gap, (bounds.bottom + 0.8 * gap, bounds.top - 0.8 * gap))
        away = (-1 if self._is_by_lam(path) else 1, 0)
        for index, level in zip(named, levels.tolist(), strict=True):
            canvas.label(
                (xs[-1], level), term_name(path.sample, index), tints[index], away, size=SMALL, bold=True
            )

    # Words

    def _entries(self, path: Path) -> list[LegendEntry]:
        theme = self.theme
        entries: list[LegendEntry] = [
            (Stroke(theme.series[0]), tr("one weight")),
            (Stroke(theme.text), tr("now (drag it)") if self.is_in_window else tr("now")),
        ]
        if len(path.by_importance) > _ALL_NAMED:
            entries.insert(1, (Stroke(theme.contour, 1), tr("the others")))
        if path.entries:
            cut = len(path.entries) >= MOST_ENTRIES
            words = (
                tr("enters (first {count} only)", count=len(path.entries)) if cut else tr("a weight enters")
            )
            entries.append((self._entry_symbol(theme.muted), words))
        return entries


def _spread(levels: Floats, gap: float, span: Interval) -> Floats:
    """Rising levels, moved until neighbours are `gap` apart and all lie within the span."""
    steps = gap * np.arange(len(levels))
    rest = levels - steps
    middle = (np.maximum.accumulate(rest) + np.minimum.accumulate(rest[::-1])[::-1]) / 2
    return np.asarray(middle.clip(span[0], span[1] - steps.max(initial=0)) + steps)
