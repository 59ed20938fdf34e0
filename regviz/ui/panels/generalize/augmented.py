"""The Errors against λ panel: the training, augmented and expected loss, and the effective dimension."""

from __future__ import annotations

import numpy as np

from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.scene.scene import Scene
from regviz.studies.generalize.augmented import AugmentedErrors, AugmentedRequest
from regviz.ui.panels.base.strength import StrengthChart, present_log_lam
from regviz.ui.panels.base.study_panel import StudyPanel
from regviz.ui.panels.generalize import marks
from regviz.ui.panels.generalize.augmented_text import augmented_sentence
from regviz.ui.panels.generalize.evaluation_text import source_note
from regviz.ui.panels.generalize.examples import example_like
from regviz.ui.panels.generalize.ranges import name_ranges, shade_ranges, verdict_ranges
from regviz.ui.panels.tune.folds import folds_of
from regviz.ui.plotting.axis import Axis, logs
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.legend import Legend, LegendEntry, Stroke
from regviz.ui.widgets.labels import Sentence
from regviz.ui.widgets.layout import row
from regviz.ui.widgets.text import tr
from regviz.ui.widgets.theme import BOLD_LINE, LINE, SMALL, Theme, pen


class AugmentedPanel(StudyPanel[AugmentedErrors]):
    """Two linked charts against λ. The cursor of either one sets λ."""

    name = "augmented"
    title = Text("Errors against λ")
    description = Text("How the loss on the training points and on new points changes as λ grows.")
    width_share = 11

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self.sentence = Sentence(lines=3)
        loss_axis = Axis(tr("loss"), log=True, tip=tr("How badly the fit does on a point, on average."))
        self.chart = StrengthChart(model, theme, tr("Errors against λ"), self._label_errors, loss_axis)
        tip = tr("About how many weights the fit really uses, counting the intercept b.")
        dimension_axis = Axis(tr("effective dimension"), whole=True, tip=tip)
        self.dimension = StrengthChart(model, theme, dimension_axis.title, self._label_terms, dimension_axis)
        self.dimension.link_x(self.chart)
        charts = row(self.chart, self.dimension, gap=4)
        charts.setStretch(0, 3)
        charts.setStretch(1, 2)
        self._legend = Legend(theme)
        self.assemble([], charts, self._legend)

    def make_request(self) -> AugmentedRequest:
        scene, _ = self.require_fit()
        return AugmentedRequest(scene.without_strength().without_test_points(), folds_of(self.model))

    def example_scene(self) -> Scene:
        return example_like(self.model.scene)

    def show_result(self, errors: AugmentedErrors) -> None:
        chart, theme = self.chart, self.theme
        self.dimension.set_strengths(errors.planned)
        x = chart.set_strengths(errors.planned)[: len(errors.lams)]
        new_colour = marks.expected_colour(theme, errors.evaluation)
        shade_ranges(chart, verdict_ranges(x, errors.verdicts))
        for losses, line_colour in ((errors.training, theme.loss), (errors.expected, new_colour)):
            chart.add_curve(x, logs(losses), pen(line_colour, BOLD_LINE))
            unproved = np.column_stack([x, logs(losses)])[~errors.proved]
            chart.add_points(unproved, marks.unproved_symbol(theme, line_colour))
        chart.add_curve(x, logs(errors.augmented), pen(theme.constraint, LINE, dashed=True))
        if errors.best is not None:
            best = errors.best.position
            chart.add_points((x[best], logs(errors.expected[best])), marks.best_symbol(theme, new_colour))
        self.dimension.add_curve(chart.x_range, errors.terms, pen(theme.muted, dashed=True))
        self.dimension.add_curve(x, errors.dimension, pen(theme.text, BOLD_LINE))
        self.set_range(chart, chart.x_range, marks.log_loss_range(errors.training, errors.expected))
        self.set_range(self.dimension, chart.x_range, (0, 1.3 * errors.terms), exact=True)
        self._legend.show_entries(self._legend_entries(errors))
        self.details.set_text(source_note(errors.evaluation))

    def show_current(self, errors: AugmentedErrors) -> None:
        self.set_sentence(augmented_sentence(errors, present_log_lam(self.model), self.model.lambda_unit))

    def _label_errors(self, canvas: Canvas) -> None:
        if (errors := self.result) is not None:
            name_ranges(canvas, verdict_ranges(logs(errors.lams), errors.verdicts))

    def _label_terms(self, canvas: Canvas) -> None:
        if (errors := self.result) is not None:
            text = tr("all terms: {count}", count=errors.terms)
            position = (canvas.map.bounds.right, errors.terms)
            canvas.label(position, text, self.theme.muted, (-1, 1), size=SMALL + 1)

    def _legend_entries(self, errors: AugmentedErrors) -> list[LegendEntry]:
        theme = self.theme
        augmented_tip = tr(
            "The training loss plus the penalty, which is what the fit makes least. "
            "Many courses call it the structural risk."
        )
        entries: list[LegendEntry] = [
            (Stroke(theme.loss, BOLD_LINE), tr("training E"), tr("The mean loss on the training points.")),
            (Stroke(theme.constraint, dashed=True), tr("with the penalty (augmented)"), augmented_tip),
            *marks.expected_entries(theme, errors.evaluation, tr("new points")),
            marks.best_entry(theme),
        ]
        if not errors.proved.all():
            tip = tr("The solver could not prove that this fit is the optimum.")
            entries.append((marks.unproved_symbol(theme, theme.muted), tr("unproved"), tip))
        return entries
