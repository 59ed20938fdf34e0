"""The panel that stands in the boundary's place for a table: what the model predicts from all columns."""

from __future__ import annotations

from regviz.core.text import Text
from regviz.model.jobs.study import Study
from regviz.model.solver_model import SolverModel
from regviz.studies.boundary.overfitting import OverfittingRequest, may_overfit
from regviz.studies.table.options import SLICE
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.boundary.errors import ErrorReadout
from regviz.ui.panels.points.columns import ColumnPickers
from regviz.ui.panels.table.prediction_chart import PredictionChart
from regviz.ui.panels.table.slice_plot import SlicePlot
from regviz.ui.panels.table.text import predictions_sentence, slice_sentence
from regviz.ui.plotting.legend import Legend
from regviz.ui.widgets.layout import row
from regviz.ui.widgets.text import tooltip, tr
from regviz.ui.widgets.theme import Theme


class PredictionsPanel(Panel):
    """Shows a `PredictionChart`, or a slice through the two plotted columns."""

    name = "boundary"
    title = Text("Predictions")
    description = Text(
        "What the model makes of each training point, using all its columns. No flat picture can show a "
        "boundary among so many, but a slice shows the fit along two of them."
    )

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self._overfitting: Study[float | None] = self.use_study("overfitting")
        self.chart = PredictionChart(theme)
        self.slice_plot = SlicePlot(model, theme)
        self.errors = ErrorReadout()
        self.mode = self.options.segmented(SLICE, {False: tr("all columns"), True: tr("slice")})
        self.mode.setToolTip(
            tooltip(tr("A slice varies only the two plotted columns, and holds the others."))
        )
        self.columns = ColumnPickers(model)
        self._legend = Legend(theme)
        self.slice_plot.hide()
        self.assemble(
            [self.mode], row(self.errors, 1), self.chart, self.slice_plot, self._legend, self.columns
        )
        self.refresh_on(model.solved, model.view_changed, model.gesture_ended, model.editing.changed)
        self.refresh_on(self._overfitting.changed)

    def is_stale(self) -> bool:
        return self.model.lagging

    def refresh(self) -> None:
        scene, fit = self.require_fit()
        model, solution = self.model, self.model.solution
        assert solution is not None
        assert solution.scores is not None
        # Two classes on one input have no plane to slice.
        can_slice = scene.task == "regression" or scene.input_count > 1
        shows_slice = can_slice and model.option(SLICE)
        self.mode.setVisible(can_slice)
        self.chart.setVisible(not shows_slice)
        self._legend.setVisible(not shows_slice)
        self.slice_plot.setVisible(shows_slice)
        self.columns.setVisible(shows_slice and self.is_in_window and not model.editing.is_points_panel_shown)
        self.errors.show_errors(solution)
        if shows_slice:
            self.slice_plot.show_solution()
            assert self.slice_plot.sliced is not None
            self.set_sentence(slice_sentence(scene, self.slice_plot.sliced.lift.input_count))
            return
        scores = solution.scores[: model.view.visible_points(scene)]
        self.chart.show_scores(scene, scores, None if model.is_dragging else scores)
        self._legend.show_entries(self.chart.legend_entries())
        is_wanted = not model.in_gesture and may_overfit(solution)
        self._overfitting.submit(OverfittingRequest(scene, fit) if is_wanted else None)
        rival_error = None if self._overfitting.stale else self._overfitting.result
        self.set_sentence(predictions_sentence(solution, fit, rival_error), warning=fit.status != "optimal")
