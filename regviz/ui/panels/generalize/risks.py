"""The Three risks panel: empirical, expected and structural risk against the degree."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.scene.scene import Scene
from regviz.studies.base.degrees import highest_degree_to_try
from regviz.studies.base.verdicts import best_of
from regviz.studies.generalize.options import PENALISED
from regviz.studies.generalize.risks import Risks, RisksRequest, unpenalised_settings
from regviz.ui.panels.base.study_panel import StudyPanel
from regviz.ui.panels.generalize import marks
from regviz.ui.panels.generalize.evaluation_text import source_note
from regviz.ui.panels.generalize.examples import example_like
from regviz.ui.panels.generalize.ranges import name_ranges, shade_ranges, verdict_ranges
from regviz.ui.panels.generalize.risks_text import risks_sentence
from regviz.ui.panels.tune.folds import folds_of
from regviz.ui.plotting.axis import Axis, logs
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart, Interval, interval_of
from regviz.ui.plotting.legend import Legend, LegendEntry, Stroke
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.labels import Sentence
from regviz.ui.widgets.layout import row
from regviz.ui.widgets.text import number, percent, tr
from regviz.ui.widgets.theme import BOLD_LINE, LINE, SMALL, Theme, colour, pen, text_size

_BOUND_RANGE = (-0.04, 1.55)
_DOT_RADIUS = 3.2
# The band between the empirical and the structural risk is named if it spans this many degrees.
_LEAST_NAMED_DEGREES = 4


class _DegreeChart(Chart):
    """A chart against the degree, with a cursor that sets the scene's degree."""

    def __init__(
        self, model: SolverModel, theme: Theme, name: str, annotate: Callable[[Canvas], object]
    ) -> None:
        tip = tr("The highest power in the polynomial. Drag the vertical line to change it.")
        super().__init__(theme, name, annotate, Axis(tr("degree"), whole=True, tip=tip))
        self._model = model
        cursor = self.add_cursor(self._degree, self._set_degree, model.end_gesture, pen(theme.muted, LINE))
        cursor.key_step = 1

    def _degree(self) -> int | None:
        return self._model.scene.settings.degree if self.series else None

    def _set_degree(self, position: float) -> None:
        scene = self._model.scene
        degree = min(max(round(position), 0), scene.max_degree)
        self._model.preview(Text("Change the degree"), scene.configured(degree=degree))


class RisksPanel(StudyPanel[Risks]):
    """`chart` compares the empirical with the expected risk. For classes, `bound` adds the VC bound."""

    name = "risks"
    title = Text("Three risks")
    description = Text(
        "For each degree: the error on the training points, the error on new points, "
        "and the ceiling that theory puts on the second."
    )
    width_share = 11

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self.sentence = Sentence(lines=3)
        self.chart = _DegreeChart(model, theme, tr("Empirical and expected risk"), self._label_risks)
        self.bound = _DegreeChart(model, theme, tr("Structural risk"), self._label_bound)
        self.bound.y_axis = _error_rate_axis()
        self.bound.link_x(self.chart)
        tip = tr("Fit every degree with the present penalty, instead of with none")
        self.penalised = self.options.check_box(PENALISED, tr("With the penalty"), tip)
        self._legend = Legend(theme)
        self.assemble([self.penalised], row(self.chart, self.bound, gap=4), self._legend)

    def make_request(self) -> RisksRequest:
        scene, _ = self.require_fit()
        self.penalised.setEnabled(scene.settings.regularized)
        if not (self.model.option(PENALISED) and scene.settings.regularized):
            scene = scene.with_settings(unpenalised_settings(scene.settings))
        problem = scene.configured(degree=0).without_test_points()
        return RisksRequest(problem, folds_of(self.model), highest_degree_to_try(scene))

    def example_scene(self) -> Scene:
        return example_like(self.model.scene)

    def show_result(self, risks: Risks) -> None:
        has_classes = risks.evaluation.task == "classes"
        x_range = (-0.5, risks.max_degree + 0.5)
        self._add_risks(risks, x_range)
        self.bound.setVisible(has_classes)
        if has_classes:
            self._add_bound(risks, x_range)
            self.chart.y_axis = _error_rate_axis()
            # Degree 0 is a coin toss, and would flatten the rest.
            top = 1.35 * interval_of(0.04, risks.empirical[1:], risks.expected[1:], margin=0)[1]
            self.set_range(self.chart, x_range, (-0.03 * top, top))
        else:
            tip = tr("The mean squared distance from the points to the fitted curve.")
            self.chart.y_axis = Axis(tr("squared error"), log=True, tip=tip)
            self.set_range(self.chart, x_range, marks.log_loss_range(risks.empirical, risks.expected))
        self.set_range(self.bound, x_range, _BOUND_RANGE, exact=True)
        self._legend.show_entries(self._legend_entries(risks))
        self.details.set_text(source_note(risks.evaluation))

    def show_current(self, risks: Risks) -> None:
        settings = self.model.scene.settings
        self.chart.refresh()
        self.bound.refresh()
        self.set_sentence(risks_sentence(risks, settings.degree, settings.basis))

    def _add_risks(self, risks: Risks, x_range: Interval) -> None:
        chart, theme = self.chart, self.theme
        degrees = np.arange(len(risks.empirical), dtype=float)
        to_y = logs if risks.evaluation.task == "regression" else np.asarray
        new_colour = marks.expected_colour(theme, risks.evaluation)
        shade_ranges(chart, verdict_ranges(degrees, risks.verdicts))
        if risks.best_possible is not None:
            chart.add_curve(x_range, to_y(risks.best_possible), pen(theme.test, 1.3, dashed=True))
        for values, line_colour in ((risks.empirical, theme.loss), (risks.expected, new_colour)):
            xy = np.column_stack([degrees, to_y(values)])
            chart.add_curve(degrees, to_y(values), pen(line_colour, BOLD_LINE))
            chart.add_points(xy[risks.proved], Symbol("circle", _DOT_RADIUS, line_colour))
            chart.add_points(xy[~risks.proved & ~risks.skipped], marks.unproved_symbol(theme, line_colour))
        if risks.verdicts and (best := best_of(risks.expected)):
            position = (best.position, float(to_y(risks.expected[best.position])))
            chart.add_points(position, marks.best_symbol(theme, new_colour))

    def _add_bound(self, risks: Risks, x_range: Interval) -> None:
        chart, theme = self.bound, self.theme
        degrees = np.arange(len(risks.empirical))
        bounded = np.isfinite(risks.structural)
        chart.add_bars(*x_range, 1, 2 * _BOUND_RANGE[1], colour(theme.contour, 0.2))
        chart.add_curve(x_range, 1, pen(theme.muted))
        if bounded.any():
            shade = colour(theme.constraint, 0.14)
            chart.add_band(degrees[bounded], risks.empirical[bounded], risks.structural[bounded], shade)
        chart.add_curve(degrees, risks.empirical, pen(theme.loss, LINE))
        chart.add_curve(degrees, risks.expected, pen(marks.expected_colour(theme, risks.evaluation), LINE))
        chart.add_curve(degrees, risks.structural, pen(theme.constraint, BOLD_LINE))
        xy = np.column_stack([degrees, risks.structural])
        chart.add_points(xy[~risks.skipped], Symbol("circle", _DOT_RADIUS, theme.constraint))
        if not risks.skipped.any() and (best := best_of(risks.structural)):
            chart.add_points(xy[best.position], marks.best_symbol(theme, theme.constraint))

    def _label_risks(self, canvas: Canvas) -> None:
        if (risks := self.result) is None:
            return
        name_ranges(canvas, verdict_ranges(np.arange(len(risks.empirical), dtype=float), risks.verdicts))
        if (best := risks.best_possible) is not None:
            has_classes = risks.evaluation.task == "classes"
            text = tr("best possible, {error}", error=percent(best) if has_classes else number(best))
            position = (canvas.map.bounds.right, best if has_classes else float(logs(best)))
            if canvas.map.bounds.bottom < position[1] < canvas.map.bounds.top:
                canvas.label(position, text, self.theme.test, (-1, -1), size=SMALL + 1)

    def _label_bound(self, canvas: Canvas) -> None:
        if (risks := self.result) is None:
            return
        theme, bounds = self.theme, canvas.map.bounds
        if bounds.top > 1:
            text = tr("above 100%: says nothing")
            if text_size(text, SMALL + 1)[0] > 0.9 * canvas.map.area.width():
                text = tr("says nothing")
            canvas.label((bounds.centre[0], bounds.top), text, theme.muted, (0, -1), size=SMALL + 1)
        last_bounded = np.count_nonzero(np.isfinite(risks.structural)) - 1
        if last_bounded >= _LEAST_NAMED_DEGREES:
            degree = round(0.6 * last_bounded)
            below = np.fmax(risks.empirical[degree], risks.expected[degree])
            position = (degree, (below + min(risks.structural[degree], 1)) / 2)
            canvas.label(position, tr("VC term"), theme.constraint, (0, 0), size=SMALL + 1, bold=True)
        if last_bounded < min(len(risks.structural) - 1, bounds.right):
            # This height is above the error rates, and below the end of the ceiling.
            text = tr("N ≤ h:\nno bound")
            anchor = ((last_bounded + bounds.right) / 2, 0.95)
            canvas.free_label(anchor, text, theme.muted, (0, -1), size=SMALL + 1)

    def _legend_entries(self, risks: Risks) -> list[LegendEntry]:
        theme = self.theme
        tip = tr("The error on the points that the model was fitted to: the empirical risk.")
        entries: list[LegendEntry] = [(Stroke(theme.loss, BOLD_LINE), tr("training (empirical)"), tip)]
        entries += marks.expected_entries(theme, risks.evaluation, tr("new (expected)"))
        if risks.evaluation.task == "classes":
            tip = tr(
                "A ceiling on the error on new points, 95% sure: the training error plus the VC term. "
                "That term grows with the VC dimension h, and shrinks with the number of points N."
            )
            entries.append((Stroke(theme.constraint, BOLD_LINE), tr("ceiling (structural)"), tip))
        entries.append(marks.best_entry(theme))
        if not (risks.proved | risks.skipped).all():
            tip = tr("This degree has no single optimum, so a tiny penalty picks one; or its fit is inexact.")
            entries.append((marks.unproved_symbol(theme, theme.muted), tr("unproved"), tip))
        return entries


def _error_rate_axis() -> Axis:
    return Axis(tr("error rate"), label=percent, tip=tr("The share of points that get the wrong class."))
