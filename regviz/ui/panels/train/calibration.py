"""The Calibration panel: whether the predicted probabilities come true on the test points."""

from __future__ import annotations

from functools import partial

import numpy as np

from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.scene.needs import Needs
from regviz.scene.points import RED
from regviz.scene.scene import Scene
from regviz.studies.train.calibration import Calibration, CalibrationRequest
from regviz.studies.train.options import BINS
from regviz.ui.panels.base.blocked import Blocked
from regviz.ui.panels.base.scene_plot import class_name
from regviz.ui.panels.base.study_panel import StudyPanel
from regviz.ui.panels.train.descent_panel import two_blobs_example
from regviz.ui.panels.train.scores import logistic_example, require_probabilities, set_fit_sentence
from regviz.ui.panels.train.scores_text import calibration_sentence
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart
from regviz.ui.plotting.legend import Legend, LegendEntry, Stroke
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.sliders import SliderScale
from regviz.ui.widgets.text import percent, tooltip, tr
from regviz.ui.widgets.theme import LINE, SMALL, Theme, pen


class CalibrationPanel(StudyPanel[Calibration]):
    """Draws a reliability diagram, with the number of points beside each bin's dot."""

    name = "calibration"
    title = Text("Calibration")
    description = Text("Of the points that get a probability of 80%, about 80% should be in that class.")
    needs = Needs(tasks=("classes",))

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self.chart = Chart(theme, tr("Observed frequency against predicted probability"))
        self.chart.show_range((-0.04, 1.04), (-0.07, 1.07))
        self.bins = self.options.slider(BINS, tr("groups"), SliderScale(2, 20, 18), value_width=24)
        self.bins.setToolTip(tooltip(tr("The test points are grouped by their predicted probability.")))
        self._dot = Symbol("circle", 5.5, theme.test, theme.panel)
        dot_tip = tr("A group of test points with about the same predicted probability.")
        interval_tip = tr("The range in which the group's true share probably lies.")
        diagonal_tip = tr("On this line, the probabilities come true exactly.")
        entries: list[LegendEntry] = [
            (self._dot, tr("test points, and how many"), dot_tip),
            (Stroke(theme.test, 1.2), tr("95% interval"), interval_tip),
            (Stroke(theme.muted, dashed=True), tr("perfect"), diagonal_tip),
        ]
        self.assemble([], self.screen_only(self.bins), self.chart, Legend(theme, entries))

    def example_scene(self) -> Scene:
        return logistic_example(self.model) if len(self.model.scene.test) else two_blobs_example()

    def make_request(self) -> CalibrationRequest:
        require_probabilities(self)
        scene, fit = self.require_fit()
        if not len(scene.test):
            raise Blocked(tr("This needs test points. Choose a preset, or place some in the Points panel."))
        return CalibrationRequest(fit, scene.test, self.model.option(BINS))

    def show_result(self, calibration: Calibration) -> None:
        chart, theme = self.chart, self.theme
        red = class_name(self.model.scene, RED)
        tip = tr("The mean probability that the fit gives to the points of a group.")
        chart.x_axis = Axis(tr("P({red}) that the solved fit predicts", red=red), label=percent, tip=tip)
        tip = tr("The share of a group's points that really are in this class.")
        chart.y_axis = Axis(tr("share that is {red}", red=red), label=percent, tip=tip)
        chart.add_curve([0, 1], [0, 1], pen(theme.muted, LINE - 0.4, dashed=True))
        chart.add_curve(calibration.predicted, calibration.observed, pen(theme.test, LINE, opacity=0.5))
        chart.add_marks(partial(self._draw_bins, calibration))
        set_fit_sentence(self, calibration_sentence(calibration))

    def _draw_bins(self, calibration: Calibration, canvas: Canvas) -> None:
        """Draw each bin's interval, count and dot."""
        x = calibration.predicted
        bottoms = np.column_stack([x, calibration.low])
        tops = np.column_stack([x, calibration.high])
        canvas.lines(bottoms, tops, pen(self.theme.test, 1.2))
        dots = np.column_stack([x, calibration.observed])
        for dot, count in zip(dots, calibration.counts.tolist(), strict=True):
            away_from_diagonal = (-1, 1) if dot[1] >= dot[0] else (1, -1)
            canvas.label(dot, f"{count:,}", self.theme.test, away_from_diagonal, size=SMALL)
        canvas.symbols(dots, self._dot)
