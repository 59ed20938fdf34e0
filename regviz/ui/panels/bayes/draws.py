"""The Random draws panel: boundaries or curves whose weights are drawn from the prior or the posterior."""

from __future__ import annotations

from PySide6.QtCore import Qt

from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.scene.needs import Needs
from regviz.scene.scene import Scene
from regviz.studies.bayes.draws import (
    DrawnLines,
    DrawnLinesRequest,
    Draws,
    PosteriorDrawsRequest,
    PriorDrawsRequest,
)
from regviz.studies.bayes.options import DRAWS_SEED, SOURCE
from regviz.ui.panels.base.blocked import Blocked
from regviz.ui.panels.base.scene_plot import ScenePlot, draw_true_curve, true_curve_entry
from regviz.ui.panels.base.seeds import reseed_button
from regviz.ui.panels.base.snapshot import draw_snapshot
from regviz.ui.panels.base.study_panel import StudyPanel
from regviz.ui.panels.bayes import draws_text
from regviz.ui.panels.bayes.requirements import bayesian_example, require_bayesian_fit, require_prior_weights
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.legend import Legend, LegendEntry, Stroke
from regviz.ui.widgets.labels import Label, Sentence
from regviz.ui.widgets.layout import column, container
from regviz.ui.widgets.sidebar import WithSidebar
from regviz.ui.widgets.text import tooltip, tr
from regviz.ui.widgets.theme import BOLD_LINE, SMALL, Theme, pen

# More points than this would bury the lines, so they are drawn behind them.
_MOST_POINTS_IN_FRONT = 300


class DrawsPlot(ScenePlot):
    """The points, with the lines in `drawn`."""

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme, tr("Draws"))
        self.drawn: DrawnLines | None = None
        self.setCursor(Qt.CursorShape.OpenHandCursor)

    def draw(self, canvas: Canvas) -> None:
        if self.model.solution is None:
            return
        scene, drawn = self.model.solution.scene, self.drawn
        points_are_behind = len(scene.train) > _MOST_POINTS_IN_FRONT
        draw_true_curve(canvas, scene)
        if points_are_behind:
            self.draw_points(canvas, scene)
        if drawn is not None and drawn.draws.fit.lift.input_count == scene.input_count:
            for line in drawn.lines:
                canvas.line(line, pen(_line_colour(self.theme, drawn.draws), opacity=0.6))
            if not drawn.draws.from_prior:
                canvas.line(drawn.fit_line, pen(self.theme.text, BOLD_LINE - 0.4))
        if not points_are_behind:
            self.draw_points(canvas, scene)
        draw_snapshot(canvas, self.model)
        self.draw_hovered(canvas, scene)


class DrawsPanel(StudyPanel[Draws]):
    """One study samples the weights, and a second traces their lines, so that a zoom keeps the same draws."""

    name = "draws"
    title = Text("Random draws")
    description = Text("Each thin line is a model picked at random, by how plausible its weights are.")
    needs = Needs(input_counts=(1, 2))

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self.sentence = Sentence(lines=3)
        self.plot = DrawsPlot(model, theme)
        self._lines_study = self.add_study("draws.lines", self._make_lines_request, quiet=True)
        self.source = self.options.segmented(SOURCE, {"prior": tr("prior"), "posterior": tr("posterior")})
        self.source.setToolTip(tr("Draw from the belief before the points are seen, or after"))
        self.again = reseed_button(self, DRAWS_SEED, tr("Draw again"))
        self._legend = Legend(theme, column=True)
        self.zeros = [Label(), Label()]
        caption = Label(tr("weights exactly 0"), size=SMALL + 1, role="muted")
        self._sparsity = container(column(caption, *self.zeros, gap=0))
        self._sparsity.setToolTip(tooltip(tr("The zeros of L1 belong to the posterior's peak alone.")))
        self.assemble(
            [self.source, self.again], WithSidebar(self.plot, [self._legend], [self._sparsity], gap=8)
        )
        self._sparsity.hide()

    def make_request(self) -> PriorDrawsRequest | PosteriorDrawsRequest:
        fit, points, prior = require_bayesian_fit(self)
        seed = self.model.option(DRAWS_SEED)
        if self.model.option(SOURCE) == "posterior":
            return PosteriorDrawsRequest(fit, points, prior, seed)
        if prior.family == "flat":
            raise Blocked(tr("With λ = 0 the prior is flat, and nothing can be drawn from it."))
        require_prior_weights(fit)
        return PriorDrawsRequest(fit, prior, seed)

    def _make_lines_request(self) -> DrawnLinesRequest | None:
        if self.result is None:
            return None
        return DrawnLinesRequest(self.result, self.plot.bounds(), self.plot.area_size())

    def example_scene(self) -> Scene:
        return bayesian_example(self.model)

    def show_no_result(self) -> None:
        super().show_no_result()
        self.plot.drawn = None
        self.plot.refresh()

    def show_result(self, draws: Draws) -> None:
        """Do nothing, since the panel describes the draws whose lines have been traced."""

    def show_current(self, latest: Draws) -> None:
        self.plot.drawn = self._lines_study.result
        self.plot.refresh()
        if self.plot.drawn is None:
            return
        draws = self.plot.drawn.draws
        self._legend.show_entries(self._legend_entries(draws))
        counts = draws_text.zero_counts(draws)
        self._sparsity.setVisible(counts is not None)
        for label, count in zip(self.zeros, counts or ("", ""), strict=True):
            label.set_text(count)
        self.details.set_text(tr("Sampling method: {method}.", method=draws_text.method(draws)))
        self.set_sentence(draws_text.sentence(draws), warning=draws.state not in ("settled", "running"))

    def _legend_entries(self, draws: Draws) -> list[LegendEntry]:
        theme = self.theme
        tip = tr("The model that one random set of weights gives.")
        entries: list[LegendEntry] = [(Stroke(_line_colour(theme, draws), 1), tr("one draw"), tip)]
        if not draws.from_prior:
            is_mode = draws.fit.status == "optimal" and draws.state != "improper"
            tip = tr("The weights of the solved fit. The mode is the highest point of the posterior.")
            entries.append(
                (Stroke(theme.text, BOLD_LINE), tr("mode: the fit") if is_mode else tr("the fit"), tip)
            )
        return entries + true_curve_entry(theme, self.model.scene)


def _line_colour(theme: Theme, draws: Draws) -> str:
    """Return the colour that the prior or the posterior has in its own picture."""
    return theme.constraint if draws.from_prior else theme.other
