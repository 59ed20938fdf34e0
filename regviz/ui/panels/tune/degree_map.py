"""The Degree and λ panel."""

from __future__ import annotations

from functools import partial

import numpy as np
from PySide6.QtGui import QColor

from regviz.core.arrays import Floats
from regviz.core.text import Text
from regviz.model.jobs.study import Study
from regviz.model.solver_model import SolverModel
from regviz.scene.bounds import Bounds
from regviz.studies.base.lambda_range import PER_DECADE
from regviz.studies.tune.degree_map import Cell, DegreeMap, study_map
from regviz.studies.tune.options import HIGHEST
from regviz.studies.tune.strengths import is_counted, problem_key
from regviz.studies.tune.validation import MEASURES
from regviz.ui.panels.base.remedies import use_l1
from regviz.ui.panels.base.strength import lam_axis, lam_power
from regviz.ui.panels.tune.base import TunePanel, least_lam, least_lam_choices
from regviz.ui.panels.tune.folds import FoldControls, chosen_measure, require_folds
from regviz.ui.panels.tune.validation_text import map_sentence
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.backdrop import Backdrop
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart
from regviz.ui.plotting.legend import Legend, LegendEntry
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.buttons import Button
from regviz.ui.widgets.labels import Label
from regviz.ui.widgets.layout import column, container, row
from regviz.ui.widgets.text import number, percent, tr, translate
from regviz.ui.widgets.theme import SMALL, Theme, blend

# Where the shades change, as shares of the way from the best score to that of a constant, on a log scale.
_BANDS = np.array([0.04, 0.1, 0.2, 0.35, 0.6, 0.9, 1.1])
_KEY_WIDTH = 96


class MapPanel(TunePanel):
    name = "map"
    title = Text("Degree and λ together")
    width_share = 11

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self._study: Study[DegreeMap | Text] = self.use_study("map")
        self._backdrop = Backdrop()
        self.folds = FoldControls(self)
        shares = np.linspace(1, 0, len(_BANDS) + 1) ** 1.3
        self._shades: list[QColor] = [blend(theme.sunken, theme.validation, share) for share in shares]
        self.chart = Chart(theme, tr("Degree and λ together"), self._draw, lam_axis())
        self.chart.show_grid(False)
        self.chart.on_pick(self._pick, model.end_gesture, self._picked)
        self.chart.handle.key_step = (1 / PER_DECADE, 1)  # type: ignore[union-attr]
        self.best = Button(tr("Use the best"), self._adopt, tip=tr("Choose the least cross-validated score"))
        options = {degree: tr("degree ≤ {degree}", degree=degree) for degree in range(2, 21)}
        highest = self.options.combo_box(HIGHEST, tr("Highest degree shown"), options)
        self._caption, self._legend = (
            Label(size=SMALL + 1, role="muted"),
            Legend(theme, column=True),
        )
        controls = self.screen_only(
            container(
                row(self.best, 1, self.folds.count, self.folds.shuffle, highest, least_lam_choices(self))
            )
        )
        side = container(column(self._caption, self._legend, 1, gap=0), _KEY_WIDTH)
        self.assemble([self.folds.measure], controls, row(self.chart, side, gap=8))
        self.refresh_on(model.solved, model.options_changed, model.gesture_ended, self._study.changed)

    @property
    def map(self) -> DegreeMap | None:
        return self._study.result if isinstance(self._study.result, DegreeMap) else None

    def refresh(self) -> None:
        if not (found := self.solved()):
            return
        scene = found[0]
        if is_counted(scene):
            reason = tr("With L0, every cell of this map would be a search through subsets for each fold.")
            self.block(reason, use_l1(self.model))
            return
        self.folds.measure.setVisible(scene.task == "classes")
        folds = require_folds(self.model, scene)
        self.unblock()
        choices = min(self.model.option(HIGHEST), scene.max_degree), least_lam(self.model), folds
        self._study.run(
            (problem_key(scene.configured(degree=0)), choices), partial(study_map, scene, *choices)
        )
        result, shown = self._study.result, self.map
        self.chart.notice = translate(result) if isinstance(result, Text) else ""
        self.best.setEnabled(self._best() is not None and not self.progress.is_behind)
        if shown is not None:
            self._frame(shown)
            self._legend.show_entries(self._entries(shown))
            words = map_sentence(shown, chosen_measure(self.model, shown.task), clickable=self.is_in_window)
            self.set_sentence(words, warning=shown.cut is not None)
        elif self.chart.notice:
            self.set_sentence(tr("No map can be made on this scale."), warning=True)
        self.chart.refresh()

    def _best(self) -> Cell | None:
        return None if self.map is None else self.map.best(chosen_measure(self.model, self.map.task))

    def _scores(self, shown: DegreeMap) -> Floats:
        return np.asarray(shown.scores[MEASURES.index(chosen_measure(self.model, shown.task))])

    def _frame(self, shown: DegreeMap) -> None:
        powers, half = np.log10(shown.lams), 0.5 / PER_DECADE
        if not self.model.in_gesture:
            degrees = range(0, shown.highest + 1, 1 + shown.highest // 13)
            self.chart.y_axis = Axis(tr("degree"), ticks=tuple((each, number(each)) for each in degrees))
            self.chart.show_range(
                (powers[-1] - half, powers[0] + half), (-0.5, shown.highest + 0.5), exact=True
            )

    def _choose(self, shown: DegreeMap, degree: int, place: int) -> None:
        scene = self.model.scene
        chosen = scene.configured(
            degree=min(degree, scene.max_degree),
            regularized=True,
            held="lam",
            strength=float(shown.lams[place]),
        )
        self.model.preview(Text("Set the degree and λ"), chosen)

    def _pick(self, at: Floats) -> None:
        if shown := self.map:
            degree = min(max(round(float(at[1])), 0), shown.highest)
            self._choose(shown, degree, int(np.abs(np.log10(shown.lams) - at[0]).argmin()))

    def _picked(self) -> Floats | None:
        fit, bounds = self.model.fit, self.chart.bounds()
        return None if fit is None else np.clip([lam_power(fit), fit.lift.degree], bounds.low, bounds.high)

    def _adopt(self) -> None:
        if self.map and not self._study.stale and (best := self._best()):
            self.model.end_gesture()
            self._choose(self.map, best.degree, best.column)
            self.model.end_gesture()

    def _marks(self) -> tuple[Symbol, Symbol]:
        theme = self.theme
        return Symbol("diamond", 6.5, theme.panel, theme.text, 1.5), Symbol(
            "circle", 5.2, theme.text, theme.panel, 1.4
        )

    def _draw(self, canvas: Canvas) -> None:
        shown, fit, now = self.map, self.model.fit, self._picked()
        if shown is None or fit is None or now is None:
            return
        self._backdrop.draw(
            canvas, (shown, chosen_measure(self.model, shown.task)), partial(self._draw_cells, shown)
        )
        if best := self._best():
            canvas.symbols((np.log10(shown.lams[best.column]), best.degree), self._marks()[0])
        if (now == [lam_power(fit), fit.lift.degree]).all():
            canvas.symbols(now, self._marks()[1])
        else:
            text = tr(
                "off the map: degree {degree}, λ = {lam}", degree=fit.lift.degree, lam=number(fit.lam or 0)
            )
            canvas.label(now, text, self.theme.text, bold=True)

    def _draw_cells(self, shown: DegreeMap, canvas: Canvas) -> None:
        scores, half = self._scores(shown), 0.5 / PER_DECADE
        # The values of λ are rounded, so they are not quite evenly spaced.
        powers = (np.round(np.log10(shown.lams) * PER_DECADE) / PER_DECADE).tolist()
        for degree, bands in enumerate(np.searchsorted(_levels(scores), scores).tolist()):
            for power, band in zip(powers, bands, strict=True):
                canvas.box(Bounds(power - half, power + half, degree - 0.5, degree + 0.5), self._shades[band])

    def _entries(self, shown: DegreeMap) -> list[LegendEntry]:
        is_error = chosen_measure(self.model, shown.task) == "error"
        self._caption.set_text(tr("validation error") if is_error else tr("validation loss"))
        levels = [
            percent(level) if is_error else number(level) for level in _levels(self._scores(shown)).tolist()
        ]
        names = [*(f"≤ {level}" for level in levels), f"> {levels[-1]}"]
        bands: list[LegendEntry] = [
            (Symbol("square", 8, shade.name()), name) for shade, name in zip(self._shades, names, strict=True)
        ]
        return [*bands, *zip(self._marks(), (tr("best"), tr("now")), strict=True)]


def _levels(scores: Floats) -> Floats:
    """The greatest score of each shade but the last. They are closest together near the best."""
    finite = scores[np.isfinite(scores)]
    flat = float(finite[0]) if len(finite) and finite[0] > 0 else 1.0
    best = min(max(float(finite.min(initial=flat)), flat / 1000), flat / 1.5)
    return np.asarray(best * (flat / best) ** _BANDS)
