"""The Many fits panel: the same model on other samples, drawn faintly together."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import Qt

from regviz.core.text import Text
from regviz.model.jobs.study import Study
from regviz.model.solver_model import SolverModel
from regviz.scene.needs import Needs
from regviz.studies.generalize.options import FITS
from regviz.studies.generalize.spread import Spread, study_spread
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.base.scene_plot import ScenePlot, draw_true_curve, true_curve_entry
from regviz.ui.panels.generalize.provenance import thinning
from regviz.ui.plotting.backdrop import Backdrop
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.legend import Legend, LegendEntry, Stroke
from regviz.ui.widgets.labels import Label
from regviz.ui.widgets.sidebar import WithSidebar
from regviz.ui.widgets.sliders import SliderScale
from regviz.ui.widgets.text import joined, number, percent, tr
from regviz.ui.widgets.theme import BOLD_LINE, SMALL, Theme, pen


class SpreadPlot(ScenePlot):
    def __init__(self, model: SolverModel, theme: Theme, study: Study[Spread]) -> None:
        super().__init__(model, theme, tr("Many fits"))
        self._study = study
        self._backdrop = Backdrop()
        self.setCursor(Qt.CursorShape.OpenHandCursor)

    def draw(self, canvas: Canvas) -> None:
        scene, spread = self.model.scene, self._study.result
        if spread is not None and spread.setup.task != scene.task:
            spread = None
        # Fresh samples owe nothing to these points, so they stay in the background.
        canvas.painter.setOpacity(1.0 if scene.recipe is None else 0.4)
        self.draw_points(canvas, scene)
        canvas.painter.setOpacity(1.0)
        if spread is not None:
            self._backdrop.draw(canvas, spread, partial(self._draw_fits, spread))
        draw_true_curve(canvas, scene)
        self.draw_hovered(canvas, scene)

    def _draw_fits(self, spread: Spread, canvas: Canvas) -> None:
        faint = pen(self.theme.loss, opacity=round(min(0.8, 2.2 / max(len(spread.lines), 1) ** 0.5), 1))
        for line in spread.lines:
            canvas.line(line, faint)
        canvas.line(spread.average, pen(self.theme.text, BOLD_LINE - 0.4))


class SpreadPanel(Panel):
    name = "spread"
    title = Text("Many fits")
    needs = Needs(input_counts=(1, 2))

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self._study: Study[Spread] = self.use_study("spread")
        self.plot = SpreadPlot(model, theme, self._study)
        self.fits = self.options.slider(FITS, tr("fits"), SliderScale(2, 100, 98), value_width=28)
        self.fits.setFixedWidth(160)
        self._caption, self.scatter = (
            Label(size=SMALL + 1, role="muted"),
            Label(size=18, bold=True),
        )
        self._legend = Legend(theme, column=True)
        self.assemble([self.fits], WithSidebar(self.plot, [self._caption, self.scatter], [self._legend]))
        self.refresh_on(model.solved, model.view_changed, self.plot.resized, self._study.changed)

    def refresh(self) -> None:
        if not (found := self.solved()):
            return
        self.unblock()
        scene, count = found[0], self.model.option(FITS)
        if (size := self.plot.pixel_size()) is None:
            return
        bounds, sample = self.plot.bounds(), scene.train if scene.recipe is None else len(scene.train)
        key = (sample, scene.recipe, scene.scale, scene.settings, count, bounds, size)
        self._study.run(key, partial(study_spread, scene, count, bounds, size))
        self.plot.refresh()
        if (spread := self._study.result) is None:
            return
        curve = spread.setup.task == "regression"
        self._caption.set_text(tr("standard deviation") if curve else tr("disagreement"))
        self.scatter.set_text(_scatter(spread) if len(spread.lines) > 1 else "–")
        entries: list[LegendEntry] = [
            (Stroke(self.theme.loss, 1), tr("one fit")),
            (Stroke(self.theme.text, BOLD_LINE), tr("their average")),
        ]
        self._legend.show_entries(entries + true_curve_entry(self.theme, scene))
        self.set_sentence(spread_sentence(spread), warning=spread.unproved > 0)


def _scatter(spread: Spread) -> str:
    return number(spread.scatter, 2) if spread.setup.task == "regression" else percent(spread.scatter)


def spread_sentence(spread: Spread) -> str:
    setup, count, scatter = spread.setup, len(spread.lines), _scatter(spread)
    if count < 2:
        return tr("Too few other samples have been fitted to compare them.")
    if setup.source in ("exact", "fresh"):
        origin = tr("{count} fits, each to {size:,} fresh points.", count=count, size=setup.used)
    else:
        origin = tr("{count} fits, each to a resample of your points.", count=count)
    if setup.task == "regression":
        finding = tr(
            "They stray about {scatter} from their average. That number squared is the variance.",
            scatter=scatter,
        )
    else:
        finding = tr(
            "On average, two of them disagree on {scatter} of points: that is variance.", scatter=scatter
        )
    advice = tr("Raise λ and watch how it changes.")
    if spread.unproved:
        advice = tr("No finite optimum, or inexact: {count} of them.", count=spread.unproved)
    return joined(origin, finding, thinning(setup), advice)
