"""The Many fits panel: the same model fitted to other samples, all drawn together."""

from __future__ import annotations

from PySide6.QtCore import Qt

from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.scene.needs import Needs
from regviz.scene.scene import Scene
from regviz.studies.generalize.options import FITS
from regviz.studies.generalize.spread import Spread, SpreadRequest
from regviz.ui.panels.base.scene_plot import ScenePlot, draw_true_curve, true_curve_entry
from regviz.ui.panels.base.snapshot import draw_snapshot
from regviz.ui.panels.base.study_panel import StudyPanel
from regviz.ui.panels.generalize.evaluation_text import subset_note
from regviz.ui.panels.generalize.examples import example_like
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.legend import Legend, LegendEntry, Stroke
from regviz.ui.widgets.labels import Label, Sentence
from regviz.ui.widgets.sidebar import WithSidebar
from regviz.ui.widgets.sliders import SliderScale
from regviz.ui.widgets.text import joined, number, percent, tooltip, tr
from regviz.ui.widgets.theme import BOLD_LINE, SMALL, Theme, pen


class SpreadPlot(ScenePlot):
    """The points, with the boundary or curve of each fit in `spread` over them."""

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme, tr("Many fits"))
        self.spread: Spread | None = None
        self.setCursor(Qt.CursorShape.OpenHandCursor)

    def show_spread(self, spread: Spread | None) -> None:
        """Draw these fits, or none."""
        self.spread = spread
        self.refresh()

    def draw(self, canvas: Canvas) -> None:
        scene, spread = self.model.scene, self.spread
        # Fresh samples do not depend on these points, so the points stay in the background.
        canvas.painter.setOpacity(1.0 if scene.recipe is None else 0.4)
        self.draw_points(canvas, scene)
        canvas.painter.setOpacity(1.0)
        if spread is not None and spread.lines and spread.evaluation.task == scene.task:
            opacity = round(min(0.8, 2.2 / len(spread.lines) ** 0.5), 1)
            for line in spread.lines:
                canvas.line(line, pen(self.theme.other, opacity=opacity))
            canvas.line(spread.average, pen(self.theme.other, BOLD_LINE + 0.6))
        draw_true_curve(canvas, scene)
        draw_snapshot(canvas, self.model)
        self.draw_hovered(canvas, scene)


class SpreadPanel(StudyPanel[Spread]):
    """Shows the variance of the model as the scatter of its fits."""

    name = "spread"
    title = Text("Many fits")
    description = Text("The same model, fitted to other samples of points. Their scatter is its variance.")
    needs = Needs(input_counts=(1, 2))

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self.sentence = Sentence(lines=3)
        self.plot = SpreadPlot(model, theme)
        self.fits = self.options.slider(FITS, tr("fits"), SliderScale(2, 100, 98), value_width=28)
        self.fits.setFixedWidth(160)
        self.fits.setToolTip(tr("The number of samples to fit"))
        self._caption = Label(size=SMALL + 1, role="muted")
        self.scatter = Label(size=18, bold=True)
        self._legend = Legend(theme, column=True)
        self.assemble([self.fits], WithSidebar(self.plot, [self._caption, self.scatter], [self._legend]))

    def make_request(self) -> SpreadRequest | None:
        scene, _ = self.require_fit()
        size = self.plot.pixel_size() or self.plot.area_size()
        return SpreadRequest.of(scene, self.model.option(FITS), self.plot.bounds(), size)

    def example_scene(self) -> Scene:
        return example_like(self.model.scene)

    def show_no_result(self) -> None:
        super().show_no_result()
        self.plot.show_spread(None)

    def show_result(self, spread: Spread) -> None:
        self.plot.show_spread(spread)
        if spread.evaluation.task == "regression":
            self._caption.set_text(tr("standard deviation"))
            tip = tr("How far a fit typically is from the average fit.")
        else:
            self._caption.set_text(tr("disagreement"))
            tip = tr("The chance that two of the fits give a point different classes.")
        self._caption.setToolTip(tooltip(tip))
        self.scatter.set_text(_scatter_text(spread) if len(spread.lines) > 1 else "–")
        entries: list[LegendEntry] = [
            (Stroke(self.theme.other, 1), tr("one fit"), tr("The fit to one other sample of points.")),
            (
                Stroke(self.theme.other, BOLD_LINE + 0.6),
                tr("their average"),
                tr("The fit with their mean weights."),
            ),
        ]
        self._legend.show_entries(entries + true_curve_entry(self.theme, self.model.scene))
        self.set_sentence(spread_sentence(spread), warning=spread.unproved > 0)

    def show_current(self, spread: Spread) -> None:
        # The points may have moved.
        self.plot.refresh()


def _scatter_text(spread: Spread) -> str:
    return number(spread.scatter, 2) if spread.evaluation.task == "regression" else percent(spread.scatter)


def spread_sentence(spread: Spread) -> str:
    """Return where the samples come from, and how far their fits differ."""
    evaluation = spread.evaluation
    count = len(spread.lines)
    scatter = _scatter_text(spread)
    if count < 2:
        return tr("Too few other samples have been fitted to compare them.")
    if evaluation.source in ("exact", "fresh"):
        origin = tr("{count} fits, each to {size:,} fresh points.", count=count, size=evaluation.fitted_count)
    else:
        origin = tr("{count} fits, each to a resample of your points.", count=count)
    if evaluation.task == "regression":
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
    return joined(origin, finding, subset_note(evaluation), advice)
