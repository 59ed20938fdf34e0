"""The Decision boundary panel. For a curve it shows the fitted and the true curve."""

from __future__ import annotations

from functools import lru_cache, partial

from PySide6.QtCore import Qt

from regviz.core.arrays import Floats
from regviz.core.fit import Fit
from regviz.core.text import Text
from regviz.model.jobs.study import Study
from regviz.model.overlays import ExtraBoundary, TrialWeights
from regviz.model.solver_model import SolverModel
from regviz.scene.points import RED
from regviz.scene.scene import Scene
from regviz.studies.boundary.overfitting import may_overfit, study_overfitting
from regviz.studies.boundary.tracing import trace_ghost, trace_line
from regviz.studies.solution import Solution
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.base.scene_plot import ScenePlot, class_name, draw_true_curve, true_curve_entry
from regviz.ui.panels.base.shading import ShadeBar, draw_shading
from regviz.ui.panels.boundary.text import sentence, spell_error
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.legend import Legend, LegendEntry, Stroke
from regviz.ui.plotting.symbols import Symbol, point_radius
from regviz.ui.widgets.buttons import CheckBox
from regviz.ui.widgets.labels import Label
from regviz.ui.widgets.sidebar import WithSidebar
from regviz.ui.widgets.text import tr, translate
from regviz.ui.widgets.theme import BOLD_LINE, LINE, SMALL, Theme, pen

# Other panels spell an error as this one does.
__all__ = ["BoundaryPanel", "BoundaryPlot", "spell_error"]

Ghost = Study[tuple[Fit, Floats]]
_traced = lru_cache(maxsize=8)(trace_line)


class BoundaryPlot(ScenePlot):
    def __init__(self, model: SolverModel, theme: Theme, ghost: Ghost) -> None:
        super().__init__(model, theme, tr("Decision boundary"))
        self._ghost = ghost
        self.setCursor(Qt.CursorShape.OpenHandCursor)

    def companions(self) -> list[ExtraBoundary]:
        found = [
            ExtraBoundary(each.predictor, Text("yours"), "warning")
            if isinstance(each, TrialWeights)
            else each
            for each in self.model.overlays.values()
            if isinstance(each, ExtraBoundary | TrialWeights)
        ]
        return [each for each in found if each.predictor.lift.input_count == self.model.scene.input_count]

    def draw(self, canvas: Canvas) -> None:
        solution, theme = self.model.solution, self.theme
        if solution is None:
            return
        scene, boundary = solution.scene, solution.boundary
        if solution.fit is not None and boundary is not None:
            draw_shading(canvas, solution.fit, boundary)
        draw_true_curve(canvas, scene)
        if self._ghost.result is not None:
            opacity = 0.45 if self._ghost.stale else 1.0
            canvas.line(self._ghost.result[1], pen(theme.muted, LINE, dashed=True, opacity=opacity))
        if boundary is not None and boundary.margins is not None:
            canvas.line(boundary.margins, pen(theme.text, dashed=True))
        if solution.support is not None:
            halo = Symbol("circle", 2 * point_radius(len(scene.train)), theme.highlight, opacity=0.6)
            self.mark(canvas, "support", scene.positions(scene.train), solution.support, halo)
        self.draw_points(canvas, scene)
        if solution.wrong is not None:
            self.draw_rings(canvas, scene, solution.wrong, theme.text)
        if boundary is not None:
            canvas.line(
                boundary.line, pen(theme.loss if scene.task == "regression" else theme.text, BOLD_LINE - 0.4)
            )
        for each in self.companions():
            line = _traced(each.predictor, canvas.map.bounds, self.area_size())
            canvas.line(line, pen(getattr(theme, each.colour_name), BOLD_LINE - 0.4, dashed=True))
        self.draw_hovered(canvas, scene)


class BoundaryPanel(Panel):
    name = "boundary"
    title = Text("Decision boundary")

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self._ghost: Ghost = self.use_study("ghost")
        self._overfitting: Study[float | None] = self.use_study("overfitting")
        self.plot = BoundaryPlot(model, theme, self._ghost)
        tip = tr("Also draw the same model fitted with no penalty")
        self.ghost = CheckBox(tr("Unregularized ghost"), lambda on: model.update_view(show_ghost=on), tip)
        self.train_error = Label(size=18, bold=True)
        self.test_error = Label(size=18, bold=True, role="test")
        self._captions = [Label(size=SMALL + 1, role="muted") for _ in range(2)]
        self._bar, self._legend = ShadeBar(theme), Legend(theme, column=True)
        train, test = [self._captions[0], self.train_error], [self._captions[1], self.test_error]
        self._sidebar = WithSidebar(self.plot, [*train], [*test], [self._bar], [self._legend])
        self.assemble([self.ghost], self._sidebar)
        self.plot.resized.connect(self._report_size)
        self._ghost.changed.connect(self.plot.refresh)
        self._overfitting.changed.connect(self._tell)
        self.refresh_on(model.redrawn, model.overlays_changed)

    @classmethod
    def title_for(cls, scene: Scene) -> str:
        return tr("Fitted curve") if scene.input_count == 1 else super().title_for(scene)

    def refresh(self) -> None:
        solution = self.model.solution
        self.ghost.setChecked(self.model.view.show_ghost)
        if solution is None:
            return
        scene = solution.scene
        self._follow_with_ghost(solution)
        self.plot.show_grid(solution.boundary is None or scene.input_count == 1)
        self.plot.refresh()
        self._captions[0].set_text(tr("train loss") if scene.task == "regression" else tr("train error"))
        self._captions[1].set_text(tr("test loss") if scene.task == "regression" else tr("test error"))
        for label, error in zip((self.train_error, self.test_error), solution.errors, strict=True):
            label.set_text("–" if error is None else spell_error(scene, error))
            label.setEnabled(error is not None)
        entries = self._entries(solution)
        self._bar.explain(scene.loss_name, class_name(scene, RED))
        self._bar.setVisible(scene.task == "classes" and self._sidebar.height() >= 140 + 18 * len(entries))
        self._legend.show_entries(entries)
        self._check_for_overfitting(solution)
        self._tell()

    def is_stale(self) -> bool:
        return self.model.lagging

    def _check_for_overfitting(self, solution: Solution) -> None:
        scene, fit = solution.scene, solution.fit
        if fit is None or self.model.in_gesture or not may_overfit(solution):
            self._overfitting.clear()
        else:
            self._overfitting.run(scene, partial(study_overfitting, scene, fit))

    def _tell(self) -> None:
        solution, fit, study = self.model.solution, self.model.fit, self._overfitting
        if solution is not None:
            words = sentence(solution, None if study.stale else study.result)
            self.set_sentence(words, warning=fit is not None and fit.status != "optimal")

    def _entries(self, solution: Solution) -> list[LegendEntry]:
        theme, scene = self.theme, solution.scene
        entries: list[LegendEntry] = [
            (Stroke(theme.loss, BOLD_LINE), tr("fit")),
            *true_curve_entry(theme, scene),
        ]
        if scene.task == "classes":
            ring = Symbol("circle", 6, None, theme.text, 1.4)
            entries = [(Stroke(theme.text, BOLD_LINE), "f = 0"), (ring, tr("mistake"))]
        if solution.support is not None:
            entries.append((Stroke(theme.text, 1, dashed=True), tr("margin, f = ±1")))
            entries.append((Symbol("circle", 7, theme.highlight, opacity=0.6), tr("support point")))
        if self._ghost.request is not None:
            entries.append((Stroke(theme.muted, dashed=True), tr("no penalty")))
        for each in self.plot.companions():
            entries.append((Stroke(getattr(theme, each.colour_name), dashed=True), translate(each.label)))
        return entries

    def _report_size(self) -> None:
        self.model.set_plot_size("boundary", self.plot.pixel_size())

    def _follow_with_ghost(self, solution: Solution) -> None:
        scene, size = solution.scene, self.plot.pixel_size()
        wanted = self.model.view.show_ghost and scene.settings.regularized
        if not wanted or solution.boundary is None or size is None:
            self._ghost.clear()
            return
        bounds, start = solution.boundary.bounds, self._ghost.result and self._ghost.result[0]
        key = (scene.train, scene.scale, scene.settings.terms, scene.loss_name, bounds, size)
        self._ghost.run(key, partial(trace_ghost, scene, start, bounds, size))
