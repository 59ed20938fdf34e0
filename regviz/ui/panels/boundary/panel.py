"""The Decision boundary panel. For a curve it shows the fitted and the true curve."""

from __future__ import annotations

from PySide6.QtGui import QResizeEvent

from regviz.core.text import Text
from regviz.model.jobs.study import Study
from regviz.model.solver_model import SolverModel
from regviz.scene.points import RED
from regviz.scene.scene import Scene
from regviz.studies.boundary.options import RING_MISTAKES
from regviz.studies.boundary.overfitting import OverfittingRequest, may_overfit
from regviz.studies.boundary.unpenalized import UnpenalizedFit, UnpenalizedRequest
from regviz.studies.solution import Solution
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.base.scene_plot import class_name
from regviz.ui.panels.base.shading import ShadeBar
from regviz.ui.panels.boundary.errors import ErrorReadout
from regviz.ui.panels.boundary.plot import BoundaryPlot, support_symbol
from regviz.ui.panels.boundary.text import sentence
from regviz.ui.panels.points.pickers import ColourPicker, ToolPicker
from regviz.ui.plotting.legend import Legend, LegendEntry, Stroke
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.buttons import CheckBox
from regviz.ui.widgets.layout import column, container, row
from regviz.ui.widgets.text import tr
from regviz.ui.widgets.theme import BOLD_LINE, Theme

# A lower panel than this, in pixels, gives the legend's room to the plot.
_LEAST_HEIGHT_FOR_LEGEND = 400


class BoundaryPanel(Panel):
    """It offers the editing tools itself whenever the Points panel is not shown."""

    name = "boundary"
    title = Text("Decision boundary")
    description = Text(
        "The dark line is what the model has learned. For two classes it is where the model changes its "
        "answer, and deeper shading means a surer answer."
    )

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self._unpenalized: Study[UnpenalizedFit] = self.use_study("unpenalized")
        self._overfitting: Study[float | None] = self.use_study("overfitting")
        self.plot = BoundaryPlot(model, theme, self._unpenalized)
        self.errors = ErrorReadout()
        self.show_unpenalized = CheckBox(
            tr("No-penalty fit"),
            lambda shown: model.update_view(show_ghost=shown),
            tr("Also draw the same model fitted with no penalty"),
        )
        self.ring_mistakes = self.options.check_box(
            RING_MISTAKES,
            tr("Ring mistakes"),
            tr("Draw a ring round each training point that the fit gets wrong"),
        )
        self.ring_mistakes.setFixedHeight(self.errors.height())
        self.colours = ColourPicker(model, theme)
        self.tools = ToolPicker(model)
        self._pickers = container(row(self.colours, 1, self.tools))
        self._shade_bar = ShadeBar(theme)
        self._legend = Legend(theme)
        self._legend_row = container(row(self._legend, self._shade_bar))
        readout = row(self.errors, 1, self.screen_only(container(row(self.ring_mistakes))))
        self.assemble(
            [self.show_unpenalized], self._pickers, column(readout, self.plot, gap=2), self._legend_row
        )
        self.plot.resized.connect(self._report_size)
        self._unpenalized.changed.connect(self.plot.refresh)
        self._overfitting.changed.connect(self._show_sentence)
        model.scene_changed.connect(self._show_edit_without_fit)
        self.refresh_on(model.redrawn, model.overlays_changed, model.options_changed, model.editing.changed)

    @classmethod
    def title_for(cls, scene: Scene) -> str:
        return tr("Fitted curve") if scene.input_count == 1 else super().title_for(scene)

    def refresh(self) -> None:
        self.show_unpenalized.setChecked(self.model.view.show_ghost)
        self._pickers.setVisible(self.is_in_window and not self.model.editing.is_points_panel_shown)
        solution = self.model.solution
        if solution is None:
            return
        scene = solution.scene
        self._unpenalized.submit(self._unpenalized_request(solution))
        self._overfitting.submit(self._overfitting_request(solution))
        self.plot.show_grid(solution.boundary is None or scene.input_count == 1)
        self.plot.refresh()
        self.errors.show_errors(solution)
        for widget in (self.colours, self.ring_mistakes, self._shade_bar):
            widget.setVisible(scene.task == "classes")
        self._shade_bar.show_scale(scene.loss_name, class_name(scene, RED))
        self._legend.show_entries(self._legend_entries(solution))
        self._show_sentence()

    def is_stale(self) -> bool:
        return self.model.lagging

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._legend_row.setVisible(not self.is_in_window or self.height() >= _LEAST_HEIGHT_FOR_LEGEND)

    def _unpenalized_request(self, solution: Solution) -> UnpenalizedRequest | None:
        size = self.plot.pixel_size()
        is_wanted = self.model.view.show_ghost and solution.scene.settings.regularized
        if not is_wanted or solution.boundary is None or size is None:
            return None
        scene = solution.scene.without_penalty().without_test_points()
        earlier = self._unpenalized.result
        return UnpenalizedRequest(scene, solution.boundary.bounds, size, earlier.fit if earlier else None)

    def _overfitting_request(self, solution: Solution) -> OverfittingRequest | None:
        if solution.fit is None or self.model.in_gesture or not may_overfit(solution):
            return None
        return OverfittingRequest(solution.scene, solution.fit)

    def _show_edit_without_fit(self) -> None:
        if self.model.lagging:
            self.plot.refresh()

    def _show_sentence(self) -> None:
        solution, fit = self.model.solution, self.model.fit
        if solution is not None:
            rival_error = None if self._overfitting.stale else self._overfitting.result
            is_doubtful = fit is not None and fit.status != "optimal"
            self.set_sentence(sentence(solution, rival_error), warning=is_doubtful)

    def _legend_entries(self, solution: Solution) -> list[LegendEntry]:
        theme = self.theme
        line = Stroke(theme.text, BOLD_LINE)
        if solution.scene.task == "regression":
            return [(line, tr("fit"), tr("The curve that the model has learned from the points."))]
        tip = tr("The model says red where its score f is above 0, and blue elsewhere.")
        entries: list[LegendEntry] = [(line, "f = 0", tip)]
        if self.model.option(RING_MISTAKES):
            tip = tr("A training point on the wrong side of the boundary.")
            entries.append((Symbol("circle", 6, None, theme.text, 1.4), tr("mistake"), tip))
        if solution.support is not None:
            tip = tr("A point that is not safely beyond its margin, which is the dashed line f = ±1.")
            entries.append((support_symbol(theme, 3.5), tr("support point"), tip))
        return entries

    def _report_size(self) -> None:
        self.model.set_plot_size("boundary", self.plot.pixel_size())
