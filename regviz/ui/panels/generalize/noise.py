"""The Noise and λ panel: an experiment of its own, on how the best λ grows with two kinds of noise."""

from __future__ import annotations

from functools import partial

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.features import MAX_CURVE_DEGREE
from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.studies.generalize.noise import LAMS, NoiseErrors, NoiseRequest
from regviz.studies.generalize.options import DEGREE, POINTS
from regviz.ui.panels.base.strength import lam_axis
from regviz.ui.panels.base.study_panel import StudyPanel
from regviz.ui.panels.generalize.marks import best_symbol
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart, interval_of
from regviz.ui.plotting.legend import Legend, Stroke
from regviz.ui.widgets.labels import Label, Sentence
from regviz.ui.widgets.layout import column, container, row
from regviz.ui.widgets.painting import CENTRED
from regviz.ui.widgets.sliders import SliderScale
from regviz.ui.widgets.text import joined, number, tooltip, tr
from regviz.ui.widgets.theme import BOLD_LINE, SMALL, Theme, pen

_LOG_LAMS = np.log10(LAMS)


class NoisePanel(StudyPanel[NoiseErrors]):
    """Two linked charts, for stochastic and for deterministic noise. The scene plays no part."""

    name = "noise"
    own_lambda = "other fits"
    title = Text("Noise and λ")
    description = Text("An experiment on many random curves: the more noise there is, the larger the best λ.")
    width_share = 11

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self.sentence = Sentence(lines=3)
        # From no noise to the most.
        self._line_colours = (theme.muted, theme.series[1], theme.series[3])
        headings = {
            tr("Stochastic noise"): tr("Random errors in the points. Their variance is σ²."),
            tr("Deterministic noise"): tr(
                "The part of the true curve that is too wiggly for the model. Q is the true curve's degree."
            ),
        }
        self._tips = list(headings.values())
        y_axis = Axis(tr("expected error"), tip=tr("The error to expect on new points from the same source."))
        self.charts = [Chart(theme, name, x=lam_axis(), y=y_axis) for name in headings]
        self.charts[1].link_x(self.charts[0])
        self._legends = [Legend(theme) for _ in headings]
        halves = []
        for (name, tip), chart, legend in zip(headings.items(), self.charts, self._legends, strict=True):
            heading = Label(name, bold=True, align=CENTRED)
            heading.setToolTip(tooltip(tip))
            halves.append(column(heading, chart, legend, gap=1))
        degrees = SliderScale(1, MAX_CURVE_DEGREE, MAX_CURVE_DEGREE - 1)
        self.degree = self.options.slider(DEGREE, tr("degree"), degrees, value_width=24)
        self.degree.setToolTip(tr("The degree of this experiment's model"))
        self.points = self.options.slider(POINTS, tr("points"), SliderScale(5, 100, 95), value_width=28)
        self.points.setToolTip(tr("The number of points in each of this experiment's samples"))
        sliders = self.screen_only(container(row(self.degree, self.points, gap=20)))
        self.assemble([], sliders, row(*halves, gap=4))

    def is_stale(self) -> bool:
        return self.progress.is_behind

    def make_request(self) -> NoiseRequest:
        return NoiseRequest(self.model.option(DEGREE), self.model.option(POINTS))

    def show_result(self, noise: NoiseErrors) -> None:
        stochastic = {f"σ² = {number(level.variance)}": errors for level, errors in noise.stochastic.items()}
        deterministic = {f"Q = {level.order}": errors for level, errors in noise.deterministic.items()}
        top = 1.6 * max(errors.min() for errors in (stochastic | deterministic).values())
        for side, curves in enumerate((stochastic, deterministic)):
            chart = self.charts[side]
            for line_colour, errors in zip(self._line_colours, curves.values(), strict=True):
                chart.add_curve(_LOG_LAMS, errors.clip(max=1000 * top), pen(line_colour, BOLD_LINE))
            chart.add_marks(partial(self._mark_least, list(curves.values())))
            self.set_range(chart, interval_of(_LOG_LAMS, margin=0.04), (-0.03 * top, top), exact=True)
            strokes = (Stroke(line_colour, BOLD_LINE) for line_colour in self._line_colours)
            self._legends[side].show_entries(
                [(stroke, label, self._tips[side]) for stroke, label in zip(strokes, curves, strict=True)]
            )
        self.set_sentence(joined(tr("An example, not your points."), noise_sentence(noise)))
        self.details.set_text(
            tr(
                "L2 at degree {degree}, on {count:,} Legendre targets, {points} points each. "
                "Diamonds: best λ.",
                degree=noise.degree,
                count=noise.data_sets,
                points=noise.points,
            )
        )

    def _mark_least(self, curves: list[Floats], canvas: Canvas) -> None:
        """Put a diamond on the lowest point of each curve, with its λ beside it."""
        positions = [(_LOG_LAMS[errors.argmin()], errors.min()) for errors in curves]
        for line_colour, position in zip(self._line_colours, positions, strict=True):
            canvas.symbols(position, best_symbol(self.theme, line_colour))
            canvas.keep_clear(position, radius=3)
        for line_colour, position, errors in zip(self._line_colours, positions, curves, strict=True):
            if canvas.map.bounds.contains(np.array(position)):
                canvas.label(position, _best_lam(errors), line_colour, (0, 1), size=SMALL + 1, bold=True)


def _best_lam(errors: Floats) -> str:
    """Return the λ with the least error as text. At an end of the range it gets the sign ≤ or ≥."""
    index = int(errors.argmin())
    return {0: "≤ ", len(LAMS) - 1: "≥ "}.get(index, "") + number(LAMS[index], 2)


def noise_sentence(noise: NoiseErrors) -> str:
    """Return the best λ with no noise, and with the most noise of each kind."""
    noiseless, *_, noisiest = noise.stochastic
    *_, wiggliest = noise.deterministic
    return tr(
        "The best λ is {calm} with no noise, {noisy} with random errors (σ² = {variance}), "
        "and {wiggly} with a target too wiggly for the model (order Q = {order}).",
        calm=_best_lam(noise.stochastic[noiseless]),
        variance=number(noisiest.variance),
        noisy=_best_lam(noise.stochastic[noisiest]),
        order=wiggliest.order,
        wiggly=_best_lam(noise.deterministic[wiggliest]),
    )
