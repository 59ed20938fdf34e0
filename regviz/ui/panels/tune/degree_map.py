"""The Degree and λ panel: a heat map of the cross-validated score, on which a click chooses both."""

from __future__ import annotations

import math

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.scene.scene import Scene, first_scene
from regviz.studies.base.degrees import highest_degree_to_try
from regviz.studies.base.lambda_range import PER_DECADE
from regviz.studies.tune.degree_map import Cell, DegreeMap, MapRequest
from regviz.studies.tune.options import HIGHEST
from regviz.studies.tune.strengths import is_counted
from regviz.ui.panels.base.blocked import Blocked
from regviz.ui.panels.base.lambda_text import lam_text
from regviz.ui.panels.base.strength import lam_axis, present_log_lam
from regviz.ui.panels.base.study_panel import StudyPanel
from regviz.ui.panels.tune.base import fit_symbol, least_lam, least_lam_choices, penalised_example
from regviz.ui.panels.tune.folds import FoldControls, chosen_measure, require_folds
from regviz.ui.panels.tune.validation_text import map_sentence
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart
from regviz.ui.plotting.legend import Legend, LegendEntry
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.buttons import Button
from regviz.ui.widgets.labels import Label
from regviz.ui.widgets.layout import column, container, row
from regviz.ui.widgets.text import number, percent, tr
from regviz.ui.widgets.theme import SMALL, Theme, blend

# Where the shades change, as shares of the way from the best score to that of a constant, on a log scale.
_BANDS = np.array([0.04, 0.1, 0.2, 0.35, 0.6, 0.9, 1.1])
_LEGEND_WIDTH = 100
_HALF_CELL = 0.5 / PER_DECADE


class MapPanel(StudyPanel[DegreeMap | Text]):
    """Shades a cell for each degree and λ, and marks the best cell and the present one."""

    name = "map"
    title = Text("Degree and λ together")
    description = Text(
        "Each cell is cross-validated at one degree and one λ. The strongest colour has the best score."
    )
    width_share = 11

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self.folds = FoldControls(self)
        self._shown_cell: tuple[float, float] | None = None
        shares = np.linspace(1, 0, len(_BANDS) + 1) ** 1.3
        self._shades = [blend(theme.sunken, theme.validation, share) for share in shares]
        self._best_symbol = Symbol("diamond", 8, theme.text, theme.panel, 1.4)
        tip = tr("The highest power in the polynomial. A higher degree gives a more flexible model.")
        degree_axis = Axis(tr("degree"), whole=True, tip=tip)
        self.chart = Chart(
            theme, tr("Degree and λ together"), self._draw_off_map_label, lam_axis(), degree_axis
        )
        self.chart.show_grid(False)
        handle = self.chart.add_point_handle(
            fit_symbol(theme), self._present_cell, self._move_to, model.end_gesture
        )
        handle.key_step = (1 / PER_DECADE, 1)
        self.best = Button(tr("Use the best"), self._adopt, tip=tr("Choose the least cross-validated score"))
        degrees = {degree: tr("degree ≤ {degree}", degree=degree) for degree in range(2, 21)}
        highest = self.options.combo_box(HIGHEST, tr("Highest degree shown"), degrees)
        highest.setToolTip(tr("Highest degree shown"))
        self._caption = Label(size=SMALL + 1, role="muted")
        self._legend = Legend(theme, column=True)
        controls = row(self.best, 1, self.folds.count, self.folds.shuffle, highest, least_lam_choices(self))
        side = container(column(self._caption, self._legend, 1, gap=0), _LEGEND_WIDTH)
        self.assemble(
            [self.folds.measure], self.screen_only(container(controls)), row(self.chart, side, gap=8)
        )
        self.progress.changed.connect(self._enable_button)

    @property
    def map(self) -> DegreeMap | None:
        return self.result if isinstance(self.result, DegreeMap) else None

    def make_request(self) -> MapRequest:
        scene, _ = self.require_fit()
        self.folds.measure.setVisible(scene.task == "classes")
        folds = require_folds(self.model, scene)
        if is_counted(scene):
            raise Blocked(tr("With L0, every cell would take a search through subsets."))
        highest = min(self.model.option(HIGHEST), highest_degree_to_try(scene))
        problem = scene.without_strength().without_test_points().configured(degree=0)
        return MapRequest(problem, highest, least_lam(self.model), folds)

    def example_scene(self) -> Scene:
        try:
            scene, _ = self.require_fit()
            require_folds(self.model, scene)
        except Blocked:
            return first_scene()
        return penalised_example(self.model) if is_counted(scene) else first_scene()

    def show_result(self, result: DegreeMap | Text) -> None:
        if isinstance(result, Text):
            raise Blocked(tr("No map can be made: {reason}.", reason=result))
        chart = self.chart
        measure = chosen_measure(self.model, result.task)
        scores = result.measured(measure)
        levels = _shade_levels(scores)
        # The values of λ are rounded, so they are not quite evenly spaced.
        powers = np.round(np.log10(result.lams) * PER_DECADE) / PER_DECADE
        cells, bands = np.meshgrid(powers, np.arange(len(scores))), np.searchsorted(levels, scores)
        for band, shade in enumerate(self._shades):
            x, y = (coordinates[bands == band] for coordinates in cells)
            chart.add_bars(x - _HALF_CELL, x + _HALF_CELL, y - 0.5, y + 0.5, shade)
        if (best := result.best(measure)) is not None:
            chart.add_points((np.log10(result.lams[best.column]), best.degree), self._best_symbol)
        x_range = (float(powers[-1]) - _HALF_CELL, float(powers[0]) + _HALF_CELL)
        self.set_range(chart, x_range, (-0.5, result.highest + 0.5), exact=True)
        self._show_legend(levels, measure)
        self._enable_button()
        self.chart.x_axis = lam_axis(self.model.lambda_unit)
        sentence = map_sentence(result, measure, clickable=self.is_in_window, unit=self.model.lambda_unit)
        self.set_sentence(sentence, warning=result.stop_reason is not None)

    def show_current(self, result: DegreeMap | Text) -> None:
        # Moving a point leaves the dot where it is, and the cells are slow to paint.
        if (cell := self._present_cell()) != self._shown_cell:
            self._shown_cell = cell
            self.chart.refresh()

    def _best(self) -> Cell | None:
        return None if self.map is None else self.map.best(chosen_measure(self.model, self.map.task))

    def _enable_button(self) -> None:
        self.best.setEnabled(self._best() is not None and not self.progress.is_behind)

    def _present_cell(self) -> tuple[float, float] | None:
        if self.map is None:
            return None
        log_lam = present_log_lam(self.model)
        return -math.inf if log_lam is None else log_lam, self.model.scene.settings.degree

    def _move_to(self, position: Floats) -> None:
        if self.map is not None:
            degree = min(max(round(float(position[1])), 0), self.map.highest)
            nearest = np.abs(np.log10(self.map.lams) - position[0]).argmin()
            self._set_degree_and_lam(degree, float(self.map.lams[nearest]))

    def _adopt(self) -> None:
        """Choose the best cell, as one step of undo."""
        if self.map is not None and not self.study.stale and (best := self._best()) is not None:
            self.model.end_gesture()
            self._set_degree_and_lam(best.degree, float(self.map.lams[best.column]))
            self.model.end_gesture()

    def _set_degree_and_lam(self, degree: int, lam: float) -> None:
        scene = self.model.scene
        chosen = scene.configured(
            degree=min(degree, highest_degree_to_try(scene)), regularized=True, held="lam", strength=lam
        )
        self.model.preview(Text("Set the degree and λ"), chosen)

    def _draw_off_map_label(self, canvas: Canvas) -> None:
        """Say where the present fit really is, if its dot had to stop at the edge of the view."""
        bounds = canvas.map.bounds
        if (cell := self._present_cell()) is None:
            return
        inside = np.clip(cell, bounds.low, bounds.high)
        if (inside != cell).any():
            lam = lam_text(10 ** cell[0], self.model.lambda_unit)
            label = tr("off the map: degree {degree}, λ = {lam}", degree=cell[1], lam=lam)
            canvas.keep_clear(inside)
            canvas.label(inside, label, self.theme.text, bold=True)

    def _show_legend(self, levels: Floats, measure: str) -> None:
        is_error = measure == "error"
        self._caption.set_text(tr("validation error") if is_error else tr("validation loss"))
        limits = [percent(level) if is_error else number(level) for level in levels.tolist()]
        labels = [*(f"≤ {limit}" for limit in limits), f"> {limits[-1]}"]
        tip = tr("The score on points that were held out of the fit. Lower is better.")
        entries: list[LegendEntry] = [
            (self._best_symbol, tr("best"), tr("The least score on held-out points.")),
            (fit_symbol(self.theme), tr("now"), tr("The present fit.")),
        ]
        bands: list[LegendEntry] = [
            (Symbol("square", 8, shade.name()), label, tip)
            for shade, label in zip(self._shades, labels, strict=True)
        ]
        self._legend.show_entries(entries + bands)


def _shade_levels(scores: Floats) -> Floats:
    """Return the greatest score of each shade but the last. They are closest together near the best."""
    finite = scores[np.isfinite(scores)]
    # The first cell is the constant fit.
    constant = float(finite[0]) if len(finite) and finite[0] > 0 else 1.0
    best = np.clip(finite.min(initial=constant), constant / 1000, constant / 1.5)
    return np.asarray(best * (constant / best) ** _BANDS)
