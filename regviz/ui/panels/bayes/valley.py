"""The Product of weights panel: in f = u·v·x the loss cannot choose between u and v, but L2 can."""

from __future__ import annotations

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.studies.bayes.options import LEAST_STRETCH, MOST_STRETCH, PRODUCT, STRETCH
from regviz.studies.bayes.valley import branch, on_valley, stretch_toward
from regviz.ui.panels.base.panel import Panel
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart
from regviz.ui.plotting.legend import Legend, LegendEntry, Stroke
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.layout import container, row
from regviz.ui.widgets.sliders import SliderScale
from regviz.ui.widgets.text import joined, number, tr
from regviz.ui.widgets.theme import BOLD_LINE, LINE, SMALL, Theme, colour, pen

_MIN_VIEW_RADIUS = 2.7
# The contours extend to weights of this size, which is well beyond the default view.
_CONTOUR_REACH = 40.0
# Along each grey contour, u·v differs by this much from its best value.
_CONTOUR_OFFSETS = (-4.5, -3.0, -1.5, 1.5, 3.0, 4.5)
# A stretch this close to 1 becomes 1, since the mouse could never hit the balanced point exactly.
_SNAP_TOLERANCE = 0.05
_ANGLES = np.linspace(0, 2 * np.pi, 97)
_UNIT_CIRCLE = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])


class ValleyPanel(Panel):
    """Plots the loss of f = u·v·x over the weights u and v. It does not use the scene's points or settings.

    The valley is the hyperbola u·v = constant on which the loss is least. The user drags a ring along it.
    The stretch k is the ring's position: it multiplies u by k and divides v by k, starting from u = v.
    """

    name = "valley"
    title = Text("A product of weights")
    description = Text("When only the product of two weights matters, the penalty chooses between them.")

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        tip = tr("The model multiplies x by u and then by v, like two layers of a network.")
        axes = Axis(tr("u, first weight of f = u·v·x"), tip=tip), Axis(tr("v, second weight"), tip=tip)
        self.chart = Chart(theme, tr("Valley of equal loss"), self._label_optima, *axes, equal=True)
        self.chart.show_grid(False)
        self.chart.add_marks(self._draw_contours)
        ring = Symbol("circle", 7, None, theme.other, 2.5)
        self.chart.add_point_handle(ring, self._ring_position, self._move_ring)
        self.product = self.options.slider(PRODUCT, "u·v", SliderScale(0.2, 2, 18), value_width=30)
        self.product.setToolTip(tr("The slope that fits the points best"))
        stretches = SliderScale(LEAST_STRETCH, MOST_STRETCH, 40, log=True)
        self.stretch = self.options.slider(STRETCH, tr("stretch k"), stretches, value_width=40)
        self.stretch.setToolTip(tr("Multiplies u by k and divides v by k, which keeps their product"))
        entries: list[LegendEntry] = [
            (
                Stroke(theme.loss, BOLD_LINE),
                tr("least loss"),
                tr("The valley: all these weights fit equally well."),
            ),
            (
                Stroke(theme.contour, 1),
                tr("more loss"),
                tr("Along each of these lines the loss is the same."),
            ),
            (
                Stroke(theme.constraint),
                tr("equal u² + v²"),
                tr("A smaller circle means a smaller L2 penalty."),
            ),
            (
                ring,
                tr("probe") if self.theme.is_figure else tr("drag it"),
                tr("Your choice of weights, (k·u, v/k)."),
            ),
        ]
        sliders = self.screen_only(container(row(self.product, self.stretch, gap=16)))
        self.assemble([], self.chart, Legend(theme, entries), sliders)
        self.refresh_on(model.options_changed)

    def is_stale(self) -> bool:
        """Return False, because this panel never waits for a fit."""
        return False

    def refresh(self) -> None:
        product = self.model.option(PRODUCT)
        radius = max(_MIN_VIEW_RADIUS, 1.08 * MOST_STRETCH * product**0.5)
        self.chart.show_range((-radius, radius), (-radius, radius), exact=True)
        self.set_sentence(sentence(product, self.model.option(STRETCH)))

    def _draw_contours(self, canvas: Canvas) -> None:
        """Draw the contours of the loss and of the penalty, and the two balanced points."""
        theme, product = self.theme, self.model.option(PRODUCT)
        balanced = on_valley(product)
        balanced_circle = np.hypot(*balanced) * _UNIT_CIRCLE
        canvas.fill(balanced_circle, colour(theme.constraint, 0.13))
        canvas.horizontal(0, pen(theme.border))
        canvas.vertical(0, pen(theme.border))
        for offset in (*_CONTOUR_OFFSETS, 0):
            stroke = pen(theme.contour, opacity=0.7) if offset else pen(theme.loss, BOLD_LINE)
            # `branch` cannot trace u·v = 0, which is the two axes. A tiny product looks the same.
            half = branch(product + offset or 1e-9, _CONTOUR_REACH)
            canvas.line(half, stroke)
            canvas.line(-half, stroke)
        canvas.line(balanced_circle, pen(theme.constraint, LINE))
        canvas.line(np.hypot(*self._ring_position()) * _UNIT_CIRCLE, pen(theme.constraint, dashed=True))
        canvas.symbols([balanced, -balanced], Symbol("circle", 5.2, theme.text, theme.panel, 1.4))

    def _ring_position(self) -> Floats:
        return on_valley(self.model.option(PRODUCT), self.model.option(STRETCH))

    def _move_ring(self, position: Floats) -> None:
        stretch = stretch_toward(position / on_valley(self.model.option(PRODUCT)))
        if abs(stretch - 1) < _SNAP_TOLERANCE:
            stretch = 1.0
        self.model.set_option(STRETCH, min(max(stretch, LEAST_STRETCH), MOST_STRETCH))

    def _label_optima(self, canvas: Canvas) -> None:
        balanced = on_valley(self.model.option(PRODUCT))
        canvas.keep_clear(self._ring_position())
        canvas.label(balanced, tr("balanced: u = v"), self.theme.text, (1, 1), size=SMALL + 1, bold=True)
        canvas.label(-balanced, tr("its mirror image"), self.theme.muted, (-1, -1), size=SMALL + 1)


def sentence(product: float, stretch: float) -> str:
    """Return a comparison of u² + v² at the ring with its least value along the valley."""
    least = number(2 * product)
    if stretch == 1:
        balanced = tr("Balanced: |u| = |v| costs u² + v² = {least}, the least in the valley.", least=least)
        return joined(balanced, tr("The problem is not convex: the mirror image is just as good."))
    return tr(
        "Every point of the valley has the same loss. At the ring u² + v² is {cost}; "
        "L2 prefers the balanced point, where it is {least}.",
        cost=number(float((on_valley(product, stretch) ** 2).sum())),
        least=least,
    )
