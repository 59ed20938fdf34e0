"""The panel that draws the ball ‖w‖ₚ ≤ r in the geometry's plane, for every p from 0.25 to ∞."""

from __future__ import annotations

import math

import numpy as np
from PySide6.QtCore import QTimer

from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.scene.bounds import Bounds
from regviz.scene.view import WEIGHTS_VIEW_LIMIT
from regviz.studies.base.coefficients import coefficient_factors, constrained
from regviz.studies.geometry.balls import Ball, BallRequest
from regviz.studies.geometry.options import CHORD, INFINITE, P
from regviz.ui.panels.base.blocked import Blocked
from regviz.ui.panels.base.remedies import has_convex_penalty
from regviz.ui.panels.base.sample_note import sample_note
from regviz.ui.panels.geometry import marks
from regviz.ui.panels.geometry.plane_panel import PlanePanel, plane_axes
from regviz.ui.panels.geometry.text import axis_symbols
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.layout import container, row
from regviz.ui.widgets.sliders import SliderScale
from regviz.ui.widgets.text import joined, number, tooltip, tr, translate
from regviz.ui.widgets.theme import LINE, SMALL, Theme, pen

# Just above p = 1, a weight can be smaller than the search resolves. This is that share of the radius.
_RESOLUTION = 1e-6


class BallsPanel(PlanePanel[Ball]):
    """Shows how the shape of the region decides whether a weight is exactly 0."""

    name = "balls"
    title = Text("Any p")
    description = Text(
        "L1 and L2 are two of a family of regions, one for each power p. Only those with corners on the "
        "axes give weights of exactly 0."
    )
    width_share = 13

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self.chart = Chart(theme, translate(self.title), self._draw_labels, equal=True)
        self.p = self.options.slider(
            P, "p", SliderScale(0.25, INFINITE, 56, log=True), lambda setting: number(_power(setting))
        )
        self.p.setToolTip(tooltip(tr("The power in the ball's formula: 1 gives L1, and 2 gives L2.")))
        self.stops = self.options.segmented(
            P, {0.25: "¼", 0.5: "½", 1.0: "1", 2.0: "2", 4.0: "4", INFINITE: "∞"}
        )
        chord = self.options.check_box(
            CHORD, tr("Chord"), tr("A convex ball holds every chord between its points")
        )
        controls = row(self.p, self.stops, gap=10)
        controls.setStretch(0, 1)
        self.assemble([chord], self.chart, self.screen_only(container(controls)))
        # The chart knows whether the user moved it only after it has reported the new range.
        self._after_move = QTimer(self, singleShot=True, interval=0)
        self.chart.view_box.sigRangeChanged.connect(lambda: self._after_move.start())
        self.refresh_on(self._after_move.timeout)

    def make_request(self) -> BallRequest:
        scene, fit = self.require_plane()
        factors = coefficient_factors(fit)[constrained(fit)]
        if not has_convex_penalty(scene):
            raise Blocked(tr("The ball takes its radius from the budget of L1, L2 or the elastic net."))
        if len(factors) == 2 and factors[0] != factors[1]:
            raise Blocked(tr("The balls count both weights alike."))
        if not 1e-60 < fit.budget < 1e60:
            raise Blocked(
                tr(
                    "With a budget of {budget} there is no ball to draw. Move λ or C.",
                    budget=number(fit.budget),
                )
            )
        shown = self.result
        choice = self.plane_choice(shown.geometry, shown.framing) if shown else self.plane_choice(None)
        size = self.chart.area_size()
        return BallRequest(scene, fit, _power(self.model.option(P)), size, choice, self._user_bounds())

    def _user_bounds(self) -> Bounds | None:
        """Return the view that the user panned or zoomed to, unless contours cannot be traced there."""
        if self.result is None or not self.chart.is_moved:
            return None
        bounds = self.chart.bounds().drawable(WEIGHTS_VIEW_LIMIT)
        return bounds if 1e-4 < bounds.extent.min() / self.result.radius < 1e9 else None

    def show_result(self, ball: Ball) -> None:
        self.chart.x_axis, self.chart.y_axis = plane_axes(ball.geometry)
        self.chart.add_marks(lambda canvas: marks.draw_region_and_contours(canvas, ball.geometry))
        if self.model.option(CHORD):
            self.chart.add_curve(ball.chord[:, 0], ball.chord[:, 1], pen(self.theme.muted, LINE, dashed=True))
            self.chart.add_points(ball.chord, Symbol("circle", 3.2, self.theme.muted))
        self.chart.add_marks(lambda canvas: marks.draw_lowest(canvas, ball.geometry))
        self.chart.add_points(ball.optimum, marks.optimum_symbol(self.theme))
        if not self.chart.is_moved:
            bounds = ball.framing.bounds
            self.chart.show_range((bounds.left, bounds.right), (bounds.bottom, bounds.top), exact=True)
        self.set_sentence(sentence(ball))

    def _draw_labels(self, canvas: Canvas) -> None:
        ball, theme, bounds = self.result, self.theme, canvas.map.bounds
        if ball is None:
            return
        geometry, lowest = ball.geometry, ball.geometry.lowest
        canvas.keep_clear(ball.optimum, 7)
        canvas.keep_clear(lowest.position, 7)
        canvas.keep_line_clear(geometry.outline)
        canvas.keep_line_clear(geometry.touching)
        canvas.free_label(
            (bounds.left, bounds.top), formula(ball), theme.constraint, (1, -1), bold=True, gap=8
        )
        canvas.free_label(ball.optimum, optimum_label(ball), theme.text, ball.optimum, bold=True, gap=12)
        if self.model.option(CHORD):
            middle = ball.chord.mean(axis=0)
            away = middle if ball.p <= 1 else -middle
            canvas.free_label(middle, _chord_label(ball.p), theme.muted, away, size=SMALL + 1, optional=True)
        if ball.binds and lowest.falling is None and bounds.contains(lowest.position):
            text = marks.lowest_label(geometry)
            away = lowest.position - ball.optimum
            canvas.free_label(lowest.position, text, theme.loss, away, size=SMALL + 1, gap=8, optional=True)


def _power(setting: float) -> float:
    return math.inf if setting >= INFINITE else float(setting)


def formula(ball: Ball) -> str:
    """Return p, and on a second line the inequality that describes the ball."""
    first, second = axis_symbols(ball.geometry)
    radius = number(ball.radius)
    if ball.p == math.inf:
        return f"p = ∞\nmax(|{first}|, |{second}|) ≤ {radius}"
    return f"p = {number(ball.p)}\n|{first}|ᵖ + |{second}|ᵖ ≤ {radius}ᵖ"


def optimum_label(ball: Ball) -> str:
    """Name the optimum, and give the value of each weight that has an axis of its own."""
    lines = [tr("best in the ball")]
    for axis, (symbol, value) in enumerate(
        zip(axis_symbols(ball.geometry), ball.optimum.tolist(), strict=True)
    ):
        if not value and ball.p <= 1:
            lines.append(tr("{weight} = 0 exactly", weight=symbol))
        elif ball.geometry.plane.weight_on(axis) is not None:
            is_tiny = ball.binds and abs(value) < _RESOLUTION * ball.radius
            lines.append(f"{symbol} ≈ 0" if is_tiny else f"{symbol} = {number(value)}")
    return "\n".join(lines)


def _chord_label(p: float) -> str:
    if p == 1:
        return tr("chord on the edge")
    return tr("chord outside") if p < 1 else tr("chord inside")


def sentence(ball: Ball) -> str:
    """Describe the ball's shape, and where the optimum lies on it."""
    plane_note = tr("Here s counts as one weight.") if ball.geometry.plane.has_rest else ""
    return joined(_shape(ball.p), _outcome(ball), plane_note, sample_note(ball.used, ball.count))


def _shape(p: float) -> str:
    if p < 1:
        return tr("Below p = 1 a chord can leave the ball: it is not convex.")
    if p == 1:
        return tr("At p = 1 the chord lies on the edge: the last convex ball, and it still has corners.")
    return tr("Above p = 1 the ball is convex, with no corners on the axes.")


def _outcome(ball: Ball) -> str:
    if not ball.binds:
        return tr("It holds the least loss of this plane, so it changes nothing: lower C to see it bind.")
    if ball.p <= 1 and not ball.optimum.all():
        symbol = axis_symbols(ball.geometry)[np.abs(ball.optimum).argmin()]
        return tr("The optimum is on a corner, so {weight} is exactly 0.", weight=symbol)
    if ball.p == math.inf and abs(ball.optimum[0]) == abs(ball.optimum[1]):
        return tr("The optimum is on a corner of the square, where both weights have the same size.")
    if ball.p <= 1:
        return tr("The optimum is between two corners, so both weights stay.")
    return tr("Nothing holds a weight at exactly 0.")
