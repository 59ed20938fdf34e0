"""The Selection panel: how often each term is in use when the training points are resampled."""

from __future__ import annotations

from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.scene.scene import Scene
from regviz.studies.tune.options import SELECTION_SEED
from regviz.studies.tune.selection import SelectionCounts, SelectionRequest
from regviz.ui.panels.base.blocked import Blocked
from regviz.ui.panels.base.named_bars import Bars, NamedBarChart, useful_symbol
from regviz.ui.panels.base.seeds import reseed_button
from regviz.ui.panels.base.study_panel import StudyPanel
from regviz.ui.panels.base.terms import term_names
from regviz.ui.panels.tune.base import penalised_example, require_weighted_fit
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.legend import Legend, LegendEntry
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.text import percent, tr
from regviz.ui.widgets.theme import Theme

# A term counts as steadily selected from this share of the resamples on.
STEADY_SHARE = 0.9


class SelectionPanel(StudyPanel[SelectionCounts]):
    """Shows a bar for each term. Those that the fit to all the training points uses are dark."""

    name = "selection"
    title = Text("Selection")
    description = Text(
        "Draw the training points again with replacement, and fit again: how often is each feature in use? "
        "Among correlated features, the lasso's choice changes from one sample to the next."
    )

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self.chart = NamedBarChart(theme, tr("Selection"), tr("never"), self._describe, percent)
        tip = tr("The share of the resamples in which the weight is not 0.")
        ticks = tuple((share, percent(share)) for share in (0.0, 0.5, 1.0))
        self.chart.y_axis = Axis(tr("how often in use"), ticks=ticks, tip=tip)
        self._legend = Legend(theme)
        self.reseed = reseed_button(self, SELECTION_SEED, tr("Draw other resamples"))
        self.assemble([self.reseed], self.chart, self._legend)

    def make_request(self) -> SelectionRequest:
        scene, fit = require_weighted_fit(self)
        if not scene.settings.regularized or (fit.penalty.convex and not fit.penalty.l1):
            raise Blocked(tr("This fit drops no feature on purpose, so the example uses L1."))
        return SelectionRequest(scene.without_test_points(), fit, self.model.option(SELECTION_SEED))

    def example_scene(self) -> Scene:
        return penalised_example(self.model).configured(penalty="l1")

    def show_result(self, result: SelectionCounts) -> None:
        self.set_sentence(selection_sentence(result))

    def show_current(self, result: SelectionCounts) -> None:
        shares = result.counts / result.resamples
        bars = Bars(
            term_names(result.fit), shares, result.fit.weights != 0, result.useful, off=result.fit.off
        )
        self.chart.show_bars(bars, span=(0, 1))
        theme = self.theme
        entries: list[LegendEntry] = [
            (
                Symbol("square", 5, theme.accent),
                tr("in use now"),
                tr("The fit to all training points uses it."),
            ),
            (Symbol("square", 5, theme.weight), tr("0 now"), tr("This term has no effect on the fit.")),
        ]
        if result.useful.any():
            tip = tr("The preset made the target from these columns. The others are noise columns.")
            entries.append((useful_symbol(theme), tr("truly useful"), tip))
        self._legend.show_entries(entries)

    def show_no_result(self) -> None:
        super().show_no_result()
        self.chart.show_bars(None)

    def _describe(self, term: int) -> list[str]:
        bars = self.chart.bars
        assert bars is not None
        return [bars.names[term], tr("in use in {share} of the resamples", share=percent(bars.values[term]))]


def selection_sentence(result: SelectionCounts) -> str:
    """Count the features that are steadily selected, and those that come and go."""
    is_steady = result.counts >= STEADY_SHARE * result.resamples
    return tr(
        "Features in use in at least {share} of {resamples} resamples: {steady}. "
        "Features that come and go: {unsteady}.",
        share=percent(STEADY_SHARE),
        resamples=result.resamples,
        steady=int(is_steady.sum()),
        unsteady=int(((result.counts > 0) & ~is_steady).sum()),
    )
