"""The Cross-validation panel: training, validation and test scores against the strength of the penalty."""

from __future__ import annotations

from functools import partial

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.scene.scene import Scene, first_scene
from regviz.studies.tune.strengths import is_counted
from regviz.studies.tune.validation import MEASURES, Choice, Scores, ValidationRequest
from regviz.ui.panels.base.strength import StrengthChart
from regviz.ui.panels.base.study_panel import StudyPanel
from regviz.ui.panels.tune.base import least_lam, least_lam_choices, require_weighted_fit
from regviz.ui.panels.tune.folds import FoldControls, chosen_measure, require_folds
from regviz.ui.panels.tune.validation_text import validation_sentence
from regviz.ui.plotting.axis import Axis, logs
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Interval, interval_of
from regviz.ui.plotting.legend import Legend, LegendEntry, Stroke
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.buttons import Button
from regviz.ui.widgets.layout import container, row
from regviz.ui.widgets.text import percent, tr
from regviz.ui.widgets.theme import BOLD_LINE, LINE, Theme, pen

_MOST_ERROR_BARS = 45
# The axis of a regression spans at least this much, so that small differences look small.
_LEAST_CURVE_DECADES = 1.3
_LEAST_TABLE_DECADES = 0.35
_CAP_PIXELS = 2.5


class ValidationPanel(StudyPanel[Scores]):
    """Marks the best strength and the simplest within one standard error, and lets the user adopt either."""

    name = "validation"
    title = Text("Cross-validation")
    description = Text(
        "Scores each λ on points that were held out of the fit, to find the one that predicts best."
    )
    width_share = 11

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self.chart = StrengthChart(model, theme, tr("Cross-validation"))
        self.folds = FoldControls(self)
        tip = tr("Choose the least cross-validated score")
        self.best = Button(tr("Use the best"), partial(self._adopt, simplest=False), tip=tip)
        tip = tr("Choose the simplest model within one standard error of the best")
        self.simplest = Button(tr("Use one SE"), partial(self._adopt, simplest=True), tip=tip)
        self._least_lam = least_lam_choices(self)
        self._legend = Legend(theme)
        self._best_symbol = Symbol("diamond", 8, theme.validation, theme.panel, 1.4)
        self._simplest_symbol = Symbol("diamond", 6.5, theme.panel, theme.validation, 2)
        controls = row(self.best, self.simplest, 1, self.folds.count, self.folds.shuffle, self._least_lam)
        self.assemble([self.folds.measure], self.screen_only(container(controls)), self.chart, self._legend)
        self.progress.changed.connect(self._enable_buttons)

    def make_request(self) -> ValidationRequest:
        scene, _ = require_weighted_fit(self)
        self.folds.measure.setVisible(scene.task == "classes")
        self._least_lam.setVisible(not is_counted(scene))
        folds = require_folds(self.model, scene)
        return ValidationRequest(scene.without_strength(), least_lam(self.model), folds)

    def example_scene(self) -> Scene:
        return first_scene()

    def show_result(self, scores: Scores) -> None:
        chart, theme = self.chart, self.theme
        measure = chosen_measure(self.model, scores.task)
        x = chart.set_strengths(scores.strengths, counts_weights=scores.is_counted)
        chart.y_axis = _score_axis(scores, measure)
        for table, line_colour in ((scores.train, theme.loss), (scores.test, theme.test)):
            if table is not None:
                y = _y_positions(scores, table[:, MEASURES.index(measure)])
                chart.add_curve(x[: len(y)], y, pen(line_colour, LINE))
        self._add_validation(scores, measure, x)
        least_decades = _LEAST_TABLE_DECADES if self.model.scene.is_table else _LEAST_CURVE_DECADES
        self.set_range(chart, chart.x_range, _score_range(scores, measure, least_decades))
        self._legend.show_entries(self._legend_entries(scores))
        self._enable_buttons()
        # This sentence does not mention the current fit. One that did would be set in `show_current`.
        self.set_sentence(
            validation_sentence(scores, measure, self.model.lambda_unit), warning=scores.doubtful > 0
        )

    def _add_validation(self, scores: Scores, measure: str, x: Floats) -> None:
        """Add the mean validation score with its error bars, and mark the two choices on it."""
        if (measured := scores.measured(measure)) is None:
            return
        chart, line_colour = self.chart, self.theme.validation
        mean, standard_error = measured
        y = _y_positions(scores, mean)
        with np.errstate(invalid="ignore"):
            low = _y_positions(scores, mean - standard_error)
        high = _y_positions(scores, mean + standard_error)
        barred = np.flatnonzero(np.isfinite(mean))[:: 1 + len(x) // _MOST_ERROR_BARS]
        chart.add_marks(partial(_draw_error_bars, x[barred], low[barred], high[barred]))
        chart.add_curve(x, y, pen(line_colour, BOLD_LINE))
        chart.add_marks(partial(_label_part_above_view, x, y))
        if (choice := scores.choice(measure)) is not None:
            best, simplest = choice.best, choice.simplest
            chart.add_curve(x[[best, simplest]], high[best], pen(line_colour, 1.2, dashed=True))
            chart.add_points((x[simplest], y[simplest]), self._simplest_symbol)
            chart.add_points((x[best], y[best]), self._best_symbol)

    def _legend_entries(self, scores: Scores) -> list[LegendEntry]:
        theme = self.theme
        held_out_tip = tr(
            "The score on held-out points. Each bar is one standard error (SE), its uncertainty."
        )
        entries: list[LegendEntry] = [
            (Stroke(theme.loss), tr("train"), tr("The score on the points that the model was fitted to.")),
            (Stroke(theme.validation, BOLD_LINE), tr("validation ± SE"), held_out_tip),
        ]
        if scores.test is not None:
            entries.append(
                (Stroke(theme.test), tr("test"), tr("The test points take no part in the choice."))
            )
        entries.append((self._best_symbol, tr("best"), tr("The least score on held-out points.")))
        simplest_tip = tr("The simplest model whose score is within one standard error of the best.")
        entries.append((self._simplest_symbol, tr("one SE"), simplest_tip))
        return entries

    def _choice(self) -> Choice | None:
        scores = self.result
        return None if scores is None else scores.choice(chosen_measure(self.model, scores.task))

    def _enable_buttons(self) -> None:
        can_adopt = self._choice() is not None and not self.progress.is_behind
        self.best.setEnabled(can_adopt)
        self.simplest.setEnabled(can_adopt)

    def _adopt(self, *, simplest: bool) -> None:
        """Set the strength to the best or the simplest choice, as one step of undo."""
        scores, choice = self.result, self._choice()
        if scores is None or choice is None or self.study.stale:
            return
        strength = float(scores.strengths[choice.simplest if simplest else choice.best])
        self.model.end_gesture()
        self.model.set_strength("budget" if scores.is_counted else "lam", strength)
        self.model.end_gesture()


def _draw_error_bars(x: Floats, low: Floats, high: Floats, canvas: Canvas) -> None:
    stroke = pen(canvas.theme.validation, 1.2, opacity=0.7)
    bottoms, tops = np.column_stack([x, low]), np.column_stack([x, high])
    canvas.lines(bottoms, tops, stroke)
    ends = np.vstack([bottoms, tops])
    cap = np.array([_CAP_PIXELS / canvas.map.scale[0], 0])
    canvas.lines(ends - cap, ends + cap, stroke)


def _label_part_above_view(x: Floats, y: Floats, canvas: Canvas) -> None:
    """Say where the validation curve has gone, when a quarter of it or more is above the plot."""
    bounds = canvas.map.bounds
    above = x[(y > bounds.top) & (x > bounds.left) & (x < bounds.right)]
    if 4 * len(above) >= len(x):
        anchor = (above[len(above) // 2], bounds.top)
        canvas.free_label(anchor, tr("↑ validation is above the chart"), canvas.theme.validation, (0, -1))


def _score_axis(scores: Scores, measure: str) -> Axis:
    tip = tr("How badly the model does. Lower is better.")
    if scores.task == "regression":
        # The errors of a regression run over many decades.
        return Axis(tr("mean squared error"), log=True, tip=tip)
    if measure == "error":
        return Axis(tr("error rate"), label=percent, tip=tip)
    return Axis(tr("mean loss"), tip=tip)


def _y_positions(scores: Scores, values: Floats) -> Floats:
    return logs(values) if scores.task == "regression" else values


def _score_range(scores: Scores, measure: str, least_decades: float) -> Interval:
    """Return a y range that shows the minimum and the simplest model. Wild overfitting runs off the top."""
    column = MEASURES.index(measure)
    curves = [table[:, column] for table in (scores.train, scores.test) if table is not None]
    if (measured := scores.measured(measure)) is not None:
        curves.append(measured[0])
    values = np.concatenate(curves)
    # The first strength gives the simplest model, whose score sets the scale.
    baseline = max(float(curve[0]) for curve in curves)
    if not 0 < baseline < 1e290:
        baseline = 1.0
    if scores.task == "classes":
        top = 1.15 * max(baseline, min(float(values.max()), 1.5 * baseline))
        return -0.04 * top, top
    minimum = max(min(float(curves[-1].min()), baseline), 1e-12 * baseline)
    low, high = interval_of(logs(values.clip(minimum / 30, 20 * baseline)), margin=0.1)
    return min(low, high - least_decades), high
