"""The panel that shows gradient descent on a table: the predictions at the present step."""

from __future__ import annotations

from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.studies.base.scoring import scores_at
from regviz.studies.train.descent import Descent
from regviz.ui.panels.table.prediction_chart import PredictionChart
from regviz.ui.panels.train.descent import DescentReadout, hold_out_check_box
from regviz.ui.panels.train.descent_panel import DescentViewer, PlayButton
from regviz.ui.panels.train.descent_text import descent_sentence
from regviz.ui.plotting.legend import Legend
from regviz.ui.widgets.sidebar import WithSidebar
from regviz.ui.widgets.theme import Theme


class TableDescentPanel(DescentViewer):
    """Shows a `PredictionChart` of the points that the descent learns from, on the axes of its last step."""

    name = "descent"
    title = Text("Predictions in training")
    description = Text("The model while gradient descent is still training it, at the step that you choose.")

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self.chart = PredictionChart(theme)
        self.readout = DescentReadout()
        self.play = PlayButton(model.playback)
        self._legend = Legend(theme)
        body = WithSidebar(self.chart, [self.readout.layout])
        self.assemble([hold_out_check_box(self), self.play], body, self._legend)

    def show_result(self, descent: Descent) -> None:
        # A descent that diverges ends far outside any useful range.
        last_row = 0 if descent.diverged else len(descent.steps) - 1
        last_scores = scores_at(descent.predictor(last_row), descent.scene.train.inputs)
        self.chart.show_scores(descent.scene, last_scores, last_scores)
        self._legend.show_entries(self.chart.legend_entries())
        self.set_sentence(descent_sentence(descent, compare=False), warning=descent.diverged)

    def show_current(self, descent: Descent) -> None:
        row = self.present_row(descent)
        scores = scores_at(descent.predictor(row), descent.scene.train.inputs)
        self.chart.show_scores(descent.scene, scores, None)
        self.readout.show_row(descent, row)

    def show_no_result(self) -> None:
        super().show_no_result()
        self.chart.show_nothing()
