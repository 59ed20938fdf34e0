"""Each belief's γ by order, and its error against λ."""

from __future__ import annotations

import math
from dataclasses import replace
from functools import partial
from itertools import cycle

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.text import Text
from regviz.model.jobs.study import Study
from regviz.model.solver_model import SolverModel
from regviz.scene.beliefs import BELIEFS
from regviz.studies.curves.beliefs import Comparison, comparable, study_beliefs
from regviz.ui.panels.base.remedies import use_scaling
from regviz.ui.panels.base.strength import rounded
from regviz.ui.panels.curves.beliefs_text import beliefs_sentence
from regviz.ui.panels.curves.curve_panel import CurvePanel
from regviz.ui.plotting.axis import Axis, logs
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart, interval_of
from regviz.ui.plotting.legend import Legend, LegendEntry, Stroke
from regviz.ui.plotting.log_axis import fine_ticks
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.layout import row
from regviz.ui.widgets.text import number, tr, translate
from regviz.ui.widgets.theme import BOLD_LINE, LINE, SMALL, Theme, pen


class BeliefsPanel(CurvePanel):
    name = "beliefs"
    title = Text("Right and wrong beliefs")
    width_share = 13

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self._study: Study[Comparison] = self.use_study("beliefs")
        self._factors_for: tuple[int, str] | None = None
        self._tints = dict(zip(BELIEFS, cycle((theme.muted, theme.other, theme.series[2])), strict=False))
        self.factors = Chart(theme, tr("γ by order"), self._draw_factors, y=Axis(tr("price γ"), log=True))
        self.errors = Chart(theme, tr("Error against λ"), self._draw_errors, Axis("λ", log=True))
        self.errors.on_pick(self._pick, model.end_gesture, self._picked)
        self._legend = Legend(theme)
        charts = row(self.factors, self.errors, gap=8)
        charts.setStretch(0, 2)
        charts.setStretch(1, 3)
        self.assemble([], charts, self._legend)
        self._study.changed.connect(self._show)
        self.refresh_on(model.scene_changed, model.solved, model.gesture_ended)

    def refresh(self) -> None:
        if scene := self.curve_scene(2):
            scene = comparable(scene).without_test_points()
            self._study.run(scene, partial(study_beliefs, scene))
            self._show()

    def _show(self) -> None:
        if (found := self._study.result) is None:
            return
        if found.obstacle is not None:
            if not self._study.stale:
                self.block(translate(found.obstacle), use_scaling(self.model))
            return
        self._show_factors(found.degree)
        self._show_errors(found)
        entries: list[LegendEntry] = [
            (Stroke(self._tints[name], BOLD_LINE), translate(each.title)) for name, each in BELIEFS.items()
        ]
        entries.append((Symbol("diamond", 6, self.theme.text), tr("least error")))
        entries += [(Stroke(self.theme.constraint, dashed=True), tr("your λ"))] * (self._picked() is not None)
        if found.noise and math.log10(found.noise) >= self.errors.bounds().bottom:
            entries.append((Stroke(self.theme.contour, dashed=True), tr("noise σ²")))
        self._legend.show_entries(entries)
        self.set_sentence(beliefs_sentence(found))

    def _show_factors(self, degree: int) -> None:
        if self._factors_for == (asked := (degree, self.model.scene.settings.belief)):
            return
        self._factors_for, orders = asked, range(1, degree + 1)
        ticks = tuple((order, str(order)) for order in orders[:: 1 + degree // 11 * 3])
        self.factors.x_axis = Axis(tr("order q of the term"), ticks=ticks)
        self.factors.notice = "" if orders else tr("no weights")
        highest = max(belief.factor(order) for belief in BELIEFS.values() for order in range(degree + 2))
        self.factors.show_range((0.5, max(degree, 1) + 0.5), interval_of(0, math.log10(highest)), exact=True)

    def _show_errors(self, found: Comparison) -> None:
        bests = logs(np.array([found.best(name)[1] for name in found.errors] or [1.0]))
        low = float(bests.min())
        if found.noise and math.log10(found.noise) > low - 0.5:
            low = math.log10(found.noise)
        # The valleys matter, not the walls.
        span = interval_of(low - 0.04, bests.max() + 0.5, low + 1)
        title = (
            tr("{folds}-fold validation loss", folds=found.folds)
            if found.noise is None
            else tr("expected squared error")
        )
        settings = self.model.scene.settings
        is_own = settings.regularized and settings.penalty != "l0"
        self.errors.x_axis = Axis("λ" if is_own else tr("λ, with L2 in place of your choice"), log=True)
        self.errors.y_axis = Axis(title, log=True, ticks=fine_ticks(*span, (1, 2, 5)))
        self.errors.show_range(
            (math.log10(found.lams[-1]), math.log10(found.lams[0])),
            span,
            hold=self.model.in_gesture,
            exact=not self.model.in_gesture,
        )

    def _width(self, belief: str) -> float:
        return BOLD_LINE + 0.4 if belief == self.model.scene.settings.belief else LINE

    def _draw_factors(self, canvas: Canvas) -> None:
        if (found := self._study.result) is None or not found.degree:
            return
        for name, belief in BELIEFS.items():
            xy = np.array([(order, math.log10(belief.factor(order))) for order in range(1, found.degree + 1)])
            canvas.line(xy, pen(self._tints[name], self._width(name) - 0.6))
            canvas.symbols(
                xy, Symbol("circle", 4.0 if found.degree < 13 else 3.0, self._tints[name], self.theme.panel)
            )

    def _draw_errors(self, canvas: Canvas) -> None:
        if (found := self._study.result) is None:
            return
        theme = self.theme
        if found.noise:
            canvas.horizontal(math.log10(found.noise), pen(theme.contour, LINE, dashed=True))
        if (picked := self._picked()) is not None:
            canvas.vertical(picked[0], pen(theme.constraint, LINE, dashed=True))
        for name, errors in found.errors.items():
            canvas.curve(np.log10(found.lams), logs(errors), pen(self._tints[name], self._width(name)))
        bests = {name: logs(np.array(found.best(name))) for name in found.errors}
        for name, at in bests.items():
            canvas.symbols(at, Symbol("diamond", 7, self._tints[name], theme.panel))
            canvas.keep_clear(at, 3)
        for name, at in bests.items():
            canvas.label(
                at, number(found.best(name)[1]), self._tints[name], (0, -1), size=SMALL + 1, bold=True
            )

    def _picked(self) -> tuple[float, float] | None:
        fit = self.model.fit
        if fit is None or not fit.lam or not fit.penalty.convex:
            return None
        return math.log10(fit.lam), 0.0

    def _pick(self, at: Floats) -> None:
        scene = self.model.scene
        settings = replace(
            comparable(scene).settings, belief=scene.settings.belief, strength=rounded(10 ** at[0])
        )
        self.model.preview(Text("Set λ"), scene.with_settings(settings))
