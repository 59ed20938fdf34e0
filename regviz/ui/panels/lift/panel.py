"""The Feature lift panel: the terms with their weights, and whether the points can be separated."""

from __future__ import annotations

from PySide6.QtGui import QResizeEvent

from regviz.core.fit import Fit
from regviz.core.text import Text
from regviz.model.jobs.study import Study
from regviz.model.solver_model import SolverModel
from regviz.studies.lift.separation import Separation, SeparationRequest
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.base.terms import formula_terms, map_formula
from regviz.ui.panels.lift.text import sentence
from regviz.ui.panels.lift.tiles import Tiles
from regviz.ui.plotting.legend import Legend, LegendEntry
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.buttons import Button
from regviz.ui.widgets.text import tr
from regviz.ui.widgets.theme import Theme, text_width

_SEPARATION_DELAY_MS = 120
# A lower panel than this, in pixels, gives the legend's room to the tiles.
_LEAST_HEIGHT_FOR_LEGEND = 230


class LiftPanel(Panel):
    """Shows a tile for each term. Its details hold the formula of f."""

    name = "lift"
    title = Text("Feature lift")
    description = Text(
        "The model multiplies each of these terms by a weight and adds them up; a hollow tile has a weight "
        "of exactly 0. Click a term to see its weight among the contours."
    )

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self._separation: Study[Separation] = self.use_study("separation")
        self.tiles = Tiles(model, theme)
        tip = tr(
            "The next term that you click goes on the horizontal axis of the contours. Shift+click does "
            "the same."
        )
        self.pick_second = Button(tr("Plot a second term"), tip=tip)
        self.pick_second.setCheckable(True)
        self._legend = Legend(theme)
        self.assemble([self.pick_second], self.tiles, self._legend)
        self.pick_second.toggled.connect(self._set_picks_second)
        self.tiles.picked.connect(lambda: self.pick_second.setChecked(False))
        self.tiles.axis_weights_changed.connect(self._show_legend)
        self._show_legend()
        self._separation.changed.connect(self._show_sentence)
        self.refresh_on(model.redrawn)

    def refresh(self) -> None:
        solution = self.model.solution
        if solution is not None and solution.scene.is_table:
            # The fit of the scene that has replaced the table has yet to come.
            return
        self.tiles.show_fit(self.model.fit)
        if solution is None or solution.fit is None or solution.scene.task == "regression":
            self._separation.clear()
        else:
            delay_ms = 0 if self.theme.is_figure else _SEPARATION_DELAY_MS
            self._separation.submit(SeparationRequest.of(solution.scene), delay_ms)
        self._show_sentence()
        self._show_formula()

    def show_staleness(self) -> None:
        self.tiles.set_stale(self.model.lagging)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._legend.setVisible(self.height() >= _LEAST_HEIGHT_FOR_LEGEND)
        self._show_formula()

    def _set_picks_second(self, picks_second: bool) -> None:
        self.tiles.picks_second = picks_second

    def _show_legend(self) -> None:
        self._legend.show_entries(_legend_entries(self.theme, has_axes=bool(self.tiles.axis_weights)))

    def _show_sentence(self) -> None:
        study = self._separation
        known = Separation() if study.result is None or study.stale else study.result
        self.set_sentence(sentence(self.model.solution, known, checking=study.running))

    def _show_formula(self) -> None:
        fit = self.model.fit
        if fit is None:
            self.details.set_text("")
        elif self.details.is_open or not self.details.sentence.text():
            self.details.set_text(f"{_formula_within(fit, self.tiles.width())}\n{map_formula(fit)}".strip())


def _formula_within(fit: Fit, width: int) -> str:
    """Return as many terms of f's formula as fit in this width, and then the number of those left out."""
    terms = formula_terms(fit)
    formula = terms[0]
    for count in range(2, len(terms) + 1):
        left_out = tr("… {count} more", count=len(terms) - count) if count < len(terms) else ""
        longer = " ".join([*terms[:count], left_out]).strip()
        if text_width(longer) > width and count > 2:
            break
        formula = longer
    return formula


def _legend_entries(theme: Theme, *, has_axes: bool) -> list[LegendEntry]:
    entries: list[LegendEntry] = [
        (
            Symbol("square", 6, theme.weight),
            tr("in use"),
            tr("The stronger the fill, the larger the weight. Its number gives its sign."),
        ),
        (
            Symbol("square", 6, None, theme.contour),
            tr("exactly 0"),
            tr("This term has no effect on the fit."),
        ),
    ]
    if has_axes:
        tip = tr("This weight has an axis of its own in the plot of the contours.")
        entries.append((Symbol("square", 6, None, theme.text, 2), tr("on the axes"), tip))
    return entries
