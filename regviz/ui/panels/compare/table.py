"""The Compare panel of a table, which shows each fit as the named bars of its weights."""

from __future__ import annotations

from functools import partial

import numpy as np

from regviz.model.solver_model import SolverModel
from regviz.studies.compare.comparison import ComparedFit, Comparison
from regviz.studies.table.options import TRUTH
from regviz.studies.table.truth import true_term_weights, useful_terms
from regviz.ui.panels.base.named_bars import Bars, NamedBarChart
from regviz.ui.panels.base.terms import term_names, weight_counts
from regviz.ui.panels.compare.cell import Cell
from regviz.ui.panels.compare.panel import ComparePanel
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.chart import Interval, interval_of
from regviz.ui.widgets.labels import Label
from regviz.ui.widgets.painting import CENTRED
from regviz.ui.widgets.text import joined, number, tr
from regviz.ui.widgets.theme import BODY, Theme

# A fit whose largest weight is over this many times the typical one would flatten the bars of the others.
_MOST_SHARED_RATIO = 5
# Up to this many terms have the same place in every cell. Of more, the zeros are packed to make room.
_MOST_IN_PLACE = 30


class WeightsCell(Cell[NamedBarChart]):
    """Shows a fit as its weights, and counts those that are in use."""

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        short_number = partial(number, digits=2)
        super().__init__(NamedBarChart(theme, tr("Compare"), tr("exactly 0"), self._describe, short_number))
        self._model = model
        self.in_use = Label(size=BODY + 1, align=CENTRED)
        self._below.insertWidget(0, self.in_use)

    def show_fit(self, comparison: Comparison, compared: ComparedFit, heading: str) -> None:
        super().show_fit(comparison, compared, heading)
        scene, fit = comparison.scene.with_settings(compared.settings), compared.fit
        shows_truth = self._model.option(TRUTH)
        bars = Bars(
            term_names(fit),
            fit.weights,
            solid=np.zeros(len(fit.weights), dtype=bool),
            useful=useful_terms(scene) & shows_truth,
            true_values=true_term_weights(scene, scaled=scene.is_scaled) if shows_truth else None,
            off=fit.off,
            zeros_apart=len(fit.weights) > _MOST_IN_PLACE,
        )
        self.plot.y_axis = Axis(tr("scaled weight") if scene.is_scaled else tr("weight"))
        self.plot.show_bars(bars, span=_shared_span(comparison))
        count, zeros = weight_counts(fit)
        self.in_use.set_text(tr("{used} of {count} weights in use", used=count - zeros, count=count))

    def clear(self) -> None:
        super().clear()
        self.in_use.set_text("")
        self.plot.show_bars(None)

    def _describe(self, term: int) -> list[str]:
        bars = self.plot.bars
        assert bars is not None
        return [bars.names[term], number(bars.values[term], 6)]


def _shared_span(comparison: Comparison) -> Interval:
    """Return the range of weights that every cell shows, so that their bars can be compared."""
    weights = [each.fit.weights for each in comparison.fits if each.fit.weights.any()] or [np.zeros(1)]
    sizes = [np.abs(each).max() for each in weights]
    limit = _MOST_SHARED_RATIO * np.quantile(sizes, 0.5, method="higher")
    return interval_of(0, *(each for each in weights if np.abs(each).max() <= limit), margin=0)


class TableComparePanel(ComparePanel):
    """A table has no boundary to draw, so its cells show weights."""

    # The panel for a plane or a curve could not draw a result that has no boundaries.
    study_name = "compare.table"

    def make_cell(self) -> WeightsCell:
        return WeightsCell(self.model, self.theme)

    def frame(self) -> None:
        return None

    def show_result(self, result: Comparison) -> None:
        super().show_result(result)
        if result.fits and result.scene.true_weights is not None and self.model.option(TRUTH):
            self.set_sentence(joined(self.sentence.text(), tr("The truly useful columns are green.")))

    def example_scene(self) -> None:
        return None
