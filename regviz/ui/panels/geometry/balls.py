"""The Lp balls panel: one radius, every p from 0.25 to ∞."""

from __future__ import annotations

import math
from functools import partial

import numpy as np

from regviz.core.text import Text
from regviz.model.jobs.study import Study
from regviz.model.solver_model import SolverModel
from regviz.studies.base.coefficients import coefficient_factors, constrained
from regviz.studies.geometry.balls import Ball, radius_of, study_ball
from regviz.studies.geometry.options import CHORD, INFINITE, P
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.base.remedies import has_convex_penalty, use_l1, use_two_weights
from regviz.ui.panels.base.sample_note import sample_note
from regviz.ui.panels.base.terms import weight_name, weight_title
from regviz.ui.panels.geometry.marks import cross_symbol, optimum_symbol
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart
from regviz.ui.plotting.legend import Legend, LegendEntry, Stroke
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.labels import Label
from regviz.ui.widgets.layout import column, container, row
from regviz.ui.widgets.sliders import SliderScale
from regviz.ui.widgets.text import joined, number, tr, translate
from regviz.ui.widgets.theme import BOLD_LINE, LINE, SMALL, Theme, colour, pen

_SIDE_WIDTH = 190


def _power(setting: float) -> float:
    return math.inf if setting >= INFINITE else float(setting)


class BallsPanel(Panel):
    name = "balls"
    title = Text("The ball for any p")
    width_share = 13

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self._study: Study[Ball] = self.use_study("balls")
        self.chart = Chart(theme, translate(self.title), self._draw, equal=True)
        self.chart.show_grid(False)
        self.p = self.options.slider(
            P, "p", SliderScale(0.25, INFINITE, 56, log=True), lambda p: number(_power(p))
        )
        self.stops = self.options.segmented(
            P, {0.25: "¼", 0.5: "½", 1.0: "1", 2.0: "2", 4.0: "4", INFINITE: "∞"}
        )
        self._heading = Label(size=18, bold=True, role="constraint")
        self._formula = Label(role="constraint")
        self.readings = [Label(bold=True), Label(bold=True), Label(role="loss")]
        entries: list[LegendEntry] = [
            (optimum_symbol(theme), tr("optimum")),
            (cross_symbol(theme), tr("least loss")),
            (Stroke(theme.loss, BOLD_LINE), tr("touching contour")),
            (Stroke(theme.constraint, BOLD_LINE), tr("ball of the budget")),
        ]
        controls = self.screen_only(container(column(self.p, self.stops)))
        side = column(self._heading, self._formula, controls, *self.readings, 1)
        chord = self.options.check_box(
            CHORD, tr("Chord"), tr("A convex ball holds every chord between its points")
        )
        self.assemble([chord], row(self.chart, container(side, _SIDE_WIDTH), gap=10), Legend(theme, entries))
        self._study.changed.connect(self._show)
        self.refresh_on(model.solved, model.options_changed, model.gesture_ended, self.chart.resized)

    def refresh(self) -> None:
        if not (found := self.solved()):
            return
        scene, fit = found
        factors = coefficient_factors(fit)[constrained(fit)]
        if factors.tolist() != [1, 1]:
            count = len(factors)
            reason = tr(
                "The balls are drawn for exactly two weights, and this model has {count}.", count=count
            )
            self.block(
                tr("The balls count both weights alike.") if count == 2 else reason,
                use_two_weights(self.model),
            )
        elif not has_convex_penalty(scene):
            self.block(
                tr("The ball takes its radius from the budget of L1, L2 or the elastic net."),
                use_l1(self.model),
            )
        elif not 1e-150 < radius_of(fit) < 1e150:
            self.block(
                tr(
                    "With a budget of {budget} there is no ball to draw. Move λ or C.",
                    budget=number(fit.budget),
                )
            )
        else:
            self.unblock()
            p, size, shown = _power(self.model.option(P)), self.chart.area_size(), self._study.result
            held = shown is not None and self.model.in_gesture
            job = partial(study_ball, scene, fit, p, size, shown.bounds if shown and held else None)
            self._study.run((fit, p, size, held), job)
            if not self._study.stale:
                self._show()
            self.chart.refresh()

    def _show(self) -> None:
        if (ball := self._study.result) is None:
            return
        fit, pair, bounds = ball.contours.fit, ball.contours.pair, ball.bounds
        self.chart.x_axis, self.chart.y_axis = (Axis(weight_title(fit, index)) for index in pair)
        self.chart.show_range((bounds.left, bounds.right), (bounds.bottom, bounds.top), exact=True)
        first, second = names = [weight_name(index) for index in pair]
        self._heading.set_text(f"p = {number(ball.p)},  r = {number(ball.radius)}")
        self._formula.set_text(
            f"max(|{first}|, |{second}|) ≤ r" if ball.p == math.inf else f"|{first}|ᵖ + |{second}|ᵖ ≤ rᵖ"
        )
        for label, name, value in zip(self.readings, names, ball.optimum.tolist(), strict=False):
            if not value and ball.p <= 1:
                label.set_text(tr("{weight} = 0 exactly", weight=name), "warning")
            else:
                # Just above p = 1 a weight can be smaller than the search resolves.
                tiny = ball.binds and abs(value) < 1e-6 * ball.radius
                label.set_text(f"{name} ≈ 0" if tiny else f"{name} = {number(value)}", "text")
        self.readings[2].set_text(tr("loss E = {loss}", loss=number(ball.loss, 4)))
        self.set_sentence(sentence(ball))

    def _draw(self, canvas: Canvas) -> None:
        if (ball := self._study.result) is None:
            return
        theme, contours, outline = self.theme, ball.contours, ball.outline
        canvas.fill(outline, colour(theme.constraint, 0.13))
        canvas.vertical(0, pen(theme.border))
        canvas.horizontal(0, pen(theme.border))
        for _, line in contours.contours:
            canvas.line(line, pen(theme.contour))
        canvas.line(outline, pen(theme.constraint, BOLD_LINE - 0.4))
        if contours.touching is not None:
            canvas.line(contours.touching, pen(theme.loss, BOLD_LINE - 0.4))
        canvas.keep_clear(ball.optimum)
        if self.model.option(CHORD):
            chord, tint = ball.chord, theme.warning if ball.p < 1 else theme.text
            canvas.line(chord, pen(tint, LINE, dashed=True))
            canvas.symbols(chord, Symbol("circle", 3.2, tint))
            words = tr("chord outside") if ball.p < 1 else tr("chord inside")
            middle = chord.mean(axis=0)
            words = tr("chord on the edge") if ball.p == 1 else words
            canvas.label(
                middle, words, tint, np.sign(middle) * (1 if ball.p <= 1 else -1), size=SMALL + 1, bold=True
            )
        if contours.lowest.falling is None:
            canvas.symbols(contours.lowest.position, cross_symbol(theme))
        canvas.symbols(ball.optimum, optimum_symbol(theme))


def sentence(ball: Ball) -> str:
    """Describe the ball's shape, and where the optimum lies on it."""
    names = [weight_name(index) for index in ball.contours.pair]
    return joined(_shape(ball.p), _outcome(ball, names), sample_note(ball.used, ball.count))


def _shape(p: float) -> str:
    if p < 1:
        return tr("Below p = 1 a chord can leave the ball: it is not convex.")
    if p == 1:
        return tr("At p = 1 the chord lies on the edge: the last convex ball, and it still has corners.")
    return tr("Above p = 1 the ball is convex, with no corners on the axes.")


def _outcome(ball: Ball, names: list[str]) -> str:
    if not ball.binds:
        return tr("It holds the least loss of all, so it changes nothing: lower C to see it bind.")
    if ball.p <= 1 and not ball.optimum.all():
        return tr(
            "The optimum is on a corner, so {weight} is exactly 0.", weight=names[int(ball.optimum[0] != 0)]
        )
    if ball.p == math.inf and abs(ball.optimum[0]) == abs(ball.optimum[1]):
        return tr("The optimum is on a corner of the square, where both weights have the same size.")
    if ball.p <= 1:
        return tr("The optimum is between two corners, so both weights stay.")
    return tr("Nothing holds a weight at exactly 0.")
