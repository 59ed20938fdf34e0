"""The Three risks panel: empirical, expected and structural risk against the degree."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.text import Text
from regviz.model.jobs.study import Study
from regviz.model.solver_model import SolverModel
from regviz.scene.bounds import Bounds
from regviz.studies.base.verdicts import best_of
from regviz.studies.generalize.options import PENALISED
from regviz.studies.generalize.risks import Risks, study_risks, without_penalty
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.generalize.marks import best_symbol, marker_entry, over_backdrop, unproved_symbol
from regviz.ui.panels.generalize.provenance import expected_entries, expected_tint
from regviz.ui.panels.generalize.ranges import name_ranges, shade_ranges, verdict_ranges, write_upright
from regviz.ui.panels.generalize.risks_text import risks_note, risks_sentence
from regviz.ui.panels.generalize.sweeping import Framing, loss_span, sweep_delay
from regviz.ui.panels.tune.folds import folds_of
from regviz.ui.plotting.axis import Axis, logs
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart, interval_of
from regviz.ui.plotting.legend import Legend, LegendEntry, Stroke
from regviz.ui.plotting.log_axis import ticks_along
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.labels import Label, Sentence
from regviz.ui.widgets.layout import row
from regviz.ui.widgets.text import number, percent, tr
from regviz.ui.widgets.theme import BOLD_LINE, LINE, SMALL, Theme, colour, pen

_BOUND_SPAN = (-0.04, 1.55)


def _rates(title: str, top: float) -> Axis:
    values = [value for value, _ in ticks_along(Axis(), 0, top, 6)]
    return Axis(title, ticks=tuple((value, percent(value)) for value in values))


class RisksPanel(Panel):
    name = "risks"
    title = Text("Three risks")
    width_share = 11

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self.sentence = Sentence(lines=3)
        self._study: Study[Risks] = self.use_study("risks")
        risks, bound = (
            over_backdrop(self._study, paint, lambda: model.scene.settings.degree)
            for paint in (self._draw_risks, self._draw_bound)
        )
        self.chart = Chart(theme, tr("Empirical and expected risk"), risks)
        self.bound = Chart(theme, tr("Structural risk"), bound, y=_rates(tr("error rate"), 1.5))
        self._framing = Framing(model, self._study, self.chart)
        for chart in (self.chart, self.bound):
            chart.on_pick(self._pick, model.end_gesture, self._picked)
        tip = tr("Fit every degree with the present penalty, instead of with none")
        self.penalised = self.options.check_box(PENALISED, tr("With the penalty"), tip)
        self._legend, self.note = Legend(theme), Label(size=SMALL, role="muted")
        self.assemble([self.penalised], row(self.chart, self.bound, gap=4), self._legend, self.note)
        self.refresh_on(model.solved, model.options_changed, model.gesture_ended, self._study.changed)

    def refresh(self) -> None:
        if not (found := self.solved()):
            return
        self.unblock()
        scene = found[0]
        self.penalised.setEnabled(scene.settings.regularized)
        settings = replace(scene.settings, degree=0)
        if not (self.model.option(PENALISED) and settings.regularized):
            settings = without_penalty(settings)
        folds = folds_of(self.model)
        key = (scene.train, scene.scale, scene.recipe, settings, folds)
        job = partial(study_risks, scene.with_settings(settings), folds)
        self._study.run(key, job, sweep_delay(self.model))
        if (risks := self._study.result) is None:
            return
        self._frame(risks)
        self._legend.show_entries(self._entries(risks))
        self.note.set_text(risks_note(risks))
        self.set_sentence(risks_sentence(risks, scene.settings.degree, scene.settings.basis))

    def _frame(self, risks: Risks) -> None:
        curve = risks.setup.task == "regression"
        across = (-0.5, risks.max_degree + 0.5)
        degrees = Axis(
            tr("degree"), ticks=tuple((d, str(d)) for d in range(0, risks.max_degree + 1, 3 - curve))
        )
        self.chart.x_axis = self.bound.x_axis = degrees
        self.bound.setVisible(not curve)
        self.bound.show_range(across, _BOUND_SPAN, exact=True)
        if curve:
            up = loss_span(risks.empirical, risks.expected)
        else:
            # Degree 0 is a coin toss, and would flatten the rest.
            top = 1.35 * interval_of(0.04, risks.empirical[1:], risks.expected[1:], margin=0)[1]
            up = (-0.03 * top, top)
        self.chart.y_axis = replace(self.chart.y_axis, log=curve)
        self._framing.show(across, up)
        top = self.chart.bounds().top
        self.chart.y_axis = Axis(tr("squared error"), log=True) if curve else _rates(tr("error rate"), top)
        self.chart.refresh()

    def _pick(self, at: Floats) -> None:
        scene = self.model.scene
        degree = min(max(round(float(at[0])), 0), scene.max_degree)
        self.model.preview(Text("Change the degree"), scene.configured(degree=degree))

    def _picked(self) -> tuple[float, float]:
        return self.model.scene.settings.degree, 0.0

    def _draw_risks(self, risks: Risks, canvas: Canvas) -> None:
        theme, degrees = self.theme, np.arange(len(risks.empirical))
        scaled = logs if risks.setup.task == "regression" else np.asarray
        ranges = verdict_ranges(degrees.astype(float), risks.verdicts)
        shade_ranges(canvas, ranges)
        if risks.best_possible is not None:
            canvas.horizontal(float(scaled(risks.best_possible)), pen(theme.text, 1.3, dashed=True))
        tint = expected_tint(theme, risks.setup)
        for values, each in ((risks.empirical, theme.loss), (risks.expected, tint)):
            xy = np.column_stack([degrees, scaled(values)])
            canvas.line(xy, pen(each, BOLD_LINE))
            canvas.symbols(xy[risks.proved], Symbol("circle", 3.2, each))
            canvas.symbols(xy[~risks.proved], unproved_symbol(theme, each))
        if risks.verdicts and (best := best_of(risks.expected)):
            canvas.symbols(
                (best.position, float(scaled(risks.expected[best.position]))), best_symbol(theme, tint)
            )
        # Both curves come down from the top left.
        name_ranges(canvas, ranges, underfitting_below=True)

    def _draw_bound(self, risks: Risks, canvas: Canvas) -> None:
        theme, bounds, degrees = self.theme, canvas.map.bounds, np.arange(len(risks.empirical))
        bounded = np.isfinite(risks.structural)
        canvas.box(Bounds(bounds.left, bounds.right, 1, bounds.top), colour(theme.contour, 0.2))
        canvas.horizontal(1, pen(theme.muted))
        if bounded.any():
            shade = colour(theme.other, 0.16)
            canvas.band(degrees[bounded], risks.empirical[bounded], risks.structural[bounded], shade)
        canvas.curve(degrees, risks.empirical, pen(theme.loss, LINE))
        canvas.curve(degrees, risks.expected, pen(expected_tint(theme, risks.setup), LINE))
        canvas.curve(degrees, risks.structural, pen(theme.other, BOLD_LINE))
        canvas.symbols(np.column_stack([degrees, risks.structural]), Symbol("circle", 3.2, theme.other))
        if best := best_of(risks.structural):
            canvas.symbols((best.position, risks.structural[best.position]), best_symbol(theme, theme.other))
        words = tr("above 100%: says nothing")
        canvas.label((bounds.centre[0], bounds.top), words, theme.muted, (0, -1), size=SMALL + 1)
        if (last := int(bounded.sum()) - 1) >= 4:
            middle = round(0.6 * last)
            place = (middle, (risks.empirical[middle] + risks.structural[middle]) / 2)
            canvas.label(place, tr("VC term"), theme.other, (0, 0), size=SMALL + 1, bold=True)
        if not bounded.all():
            write_upright(canvas, (last + bounds.right) / 2, tr("N ≤ h: no bound"))

    def _entries(self, risks: Risks) -> list[LegendEntry]:
        theme = self.theme
        entries: list[LegendEntry] = [(Stroke(theme.loss, BOLD_LINE), tr("empirical"))]
        entries += expected_entries(theme, risks.setup)
        if risks.setup.task == "classes":
            entries.append((Stroke(theme.other, BOLD_LINE), tr("structural")))
        if risks.best_possible is not None:
            best = (
                number(risks.best_possible)
                if risks.setup.task == "regression"
                else percent(risks.best_possible)
            )
            entries.append((Stroke(theme.text, 1.3, dashed=True), tr("best possible, {error}", error=best)))
        return [
            *entries,
            (best_symbol(theme, theme.muted), tr("least")),
            marker_entry(theme, tr("your degree")),
        ]
