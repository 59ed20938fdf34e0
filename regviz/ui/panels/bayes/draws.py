"""The Draws panel: boundaries or curves whose weights are drawn from the prior or from the posterior."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import Qt

from regviz.core.text import Text
from regviz.model.jobs.study import Study
from regviz.model.solver_model import SolverModel
from regviz.scene.needs import Needs
from regviz.studies.base.coefficients import constrained
from regviz.studies.bayes.draws import Draws, Sketch, study_posterior, study_prior, study_sketch
from regviz.studies.bayes.options import DRAWS_SEED, SOURCE
from regviz.ui.panels.base.remedies import use_gaussian_prior
from regviz.ui.panels.base.scene_plot import ScenePlot, draw_true_curve, true_curve_entry
from regviz.ui.panels.base.seeds import reseed_button
from regviz.ui.panels.bayes import draws_text
from regviz.ui.panels.bayes.bayesian import BayesianPanel
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.legend import Legend, LegendEntry, Stroke
from regviz.ui.widgets.labels import Label, Sentence
from regviz.ui.widgets.layout import column, container
from regviz.ui.widgets.sidebar import WithSidebar
from regviz.ui.widgets.text import tr
from regviz.ui.widgets.theme import BOLD_LINE, SMALL, Theme, pen

_CROWD = 300


def _tint(theme: Theme, draws: Draws) -> str:
    return theme.constraint if draws.from_prior else theme.other


class DrawsPlot(ScenePlot):
    def __init__(self, model: SolverModel, theme: Theme, sketch: Study[Sketch]) -> None:
        super().__init__(model, theme, tr("Draws"))
        self._sketch = sketch
        self.setCursor(Qt.CursorShape.OpenHandCursor)

    def draw(self, canvas: Canvas) -> None:
        solution, sketch, theme = self.model.solution, self._sketch.result, self.theme
        if solution is None:
            return
        draw_true_curve(canvas, solution.scene)
        # A crowd of points would bury the lines.
        if crowded := len(solution.scene.train) > _CROWD:
            self.draw_points(canvas, solution.scene)
        if sketch is not None and sketch.draws.fit.lift.input_count == solution.scene.input_count:
            for line in sketch.lines:
                canvas.line(line, pen(_tint(theme, sketch.draws), opacity=0.6))
            if not sketch.draws.from_prior:
                canvas.line(sketch.mode, pen(theme.text, BOLD_LINE - 0.4))
        if not crowded:
            self.draw_points(canvas, solution.scene)
        self.draw_hovered(canvas, solution.scene)


class DrawsPanel(BayesianPanel[Draws]):
    name = "draws"
    title = Text("Random draws")
    needs = Needs(input_counts=(1, 2))

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        # Not one of the panel's own studies: it is one short step, and must not reset the sampler's progress.
        self._sketch: Study[Sketch] = model.studies["draws.sketch"]
        self.plot = DrawsPlot(model, theme, self._sketch)
        self.source = self.options.segmented(SOURCE, {"prior": tr("prior"), "posterior": tr("posterior")})
        self.again = reseed_button(self, DRAWS_SEED, tr("Draw again"))
        self.method, self._legend = Sentence(), Legend(theme, column=True)
        self.zeros = [Label() for _ in range(2)]
        caption = partial(Label, size=SMALL + 1, role="muted")
        self._sparsity = container(column(caption(tr("weights exactly 0")), *self.zeros, gap=0))
        method = column(caption(tr("method")), self.method, gap=0)
        body = WithSidebar(self.plot, [self._legend], [method], [self._sparsity], gap=8)
        self.assemble([self.source, self.again], body)
        self.plot.resized.connect(self._trace)
        self._study.changed.connect(self._trace)
        self._sketch.changed.connect(self._show)
        self._sketch.changed.connect(self._trace_on)
        self._sparsity.hide()

    def refresh(self) -> None:
        found = self.believed()
        if found is None:
            return
        (scene, fit, prior), seed = found, self.model.option(DRAWS_SEED)
        if self.model.option(SOURCE) == "posterior":
            glance = self.model.in_gesture
            job = partial(study_posterior, fit, scene.train, prior, seed, glance=glance)
            self._study.run((fit, prior, seed, glance), job)
        elif prior.family == "flat":
            self.block(
                tr("With λ = 0 the prior is flat, and nothing can be drawn from it."),
                use_gaussian_prior(self.model),
            )
            return
        elif not constrained(fit).any():
            self.block_for_a_weight()
            return
        else:
            self._study.run((fit, prior, seed), partial(study_prior, fit, prior, seed))
        self.unblock()
        self._trace()
        self._show()

    def _trace(self) -> None:
        """Trace the latest draws in the present frame, once the last tracing is done."""
        draws, size = self._study.result, self.plot.area_size()
        if draws is not None and not self._sketch.running and self.plot.isVisible():
            bounds = self.plot.bounds()
            key = (draws.fit.lift, draws.fit.objective, draws.values.tobytes(), draws.state, bounds, size)
            self._sketch.run(key, partial(study_sketch, draws, bounds, size))

    def _trace_on(self) -> None:
        if self._sketch.progress == 1:
            self._trace()

    def _show(self) -> None:
        self.plot.refresh()
        if self._sketch.result is None or self._study.result is None:
            return
        draws, theme = self._sketch.result.draws, self.theme
        entries: list[LegendEntry] = [(Stroke(_tint(theme, draws), 1), tr("one draw"))]
        if not draws.from_prior:
            is_mode = draws.fit.status == "optimal" and draws.state != "improper"
            entries.append((Stroke(theme.text, BOLD_LINE), tr("mode: the fit") if is_mode else tr("the fit")))
        self._legend.show_entries(entries + true_curve_entry(theme, self.model.scene))
        self.method.set_text(draws_text.method(draws))
        counts = draws_text.zero_counts(draws)
        self._sparsity.setVisible(counts is not None)
        for label, count in zip(self.zeros, counts or ("", ""), strict=True):
            label.set_text(count)
        self.set_sentence(draws_text.sentence(draws), warning=draws.state not in ("settled", "running"))
