"""The Valley panel: two weights that count only through their product."""

from __future__ import annotations

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.studies.bayes.options import LEAST_STRETCH, MOST_STRETCH, PRODUCT, STRETCH
from regviz.studies.bayes.valley import branch, on_valley, stretch_toward
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.geometry.marks import optimum_symbol, probe_symbol
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart
from regviz.ui.plotting.legend import Legend, Stroke
from regviz.ui.widgets.layout import container, row
from regviz.ui.widgets.sliders import SliderScale
from regviz.ui.widgets.text import joined, number, tr
from regviz.ui.widgets.theme import BOLD_LINE, LINE, SMALL, Theme, colour, pen

_REACH = 2.7
# How far u·v is from the floor of the valley, along each contour.
_MISSES = (-4.5, -3.0, -1.5, 1.5, 3.0, 4.5)
_SNAP = 0.05
_ANGLES = np.linspace(0, 2 * np.pi, 97)
_CIRCLE = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])


def sentence(product: float, stretch: float) -> str:
    """Compare u² + v² at the diamond with its least value along the valley."""
    least, cost = number(2 * product), number(float((on_valley(product, stretch) ** 2).sum()))
    if stretch == 1:
        said = tr("Balanced: |u| = |v| costs u² + v² = {least}, the least in the valley.", least=least)
        return joined(said, tr("The problem is not convex: the mirror image is just as good."))
    return tr(
        "Every point of the valley has the same loss. The diamond's u² + v² is {cost}; "
        "L2 prefers the balanced point, where it is {least}.",
        cost=cost,
        least=least,
    )


class ValleyPanel(Panel):
    name = "valley"
    title = Text("A product of weights")

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        axes = Axis(tr("u, first weight of f = u·v·x")), Axis(tr("v, second weight"))
        self.chart = Chart(theme, tr("Valley of equal loss"), self._draw, *axes, equal=True)
        self.chart.show_grid(False)
        self.chart.on_pick(self._pick)
        self.product = self.options.slider(PRODUCT, "u·v", SliderScale(0.2, 2, 18), value_width=30)
        stretches = SliderScale(LEAST_STRETCH, MOST_STRETCH, 40, log=True)
        self.stretch = self.options.slider(STRETCH, tr("stretch k"), stretches, value_width=40)
        key = Legend(
            theme,
            [
                (Stroke(theme.loss, BOLD_LINE), tr("least loss")),
                (Stroke(theme.contour, 1), tr("more loss")),
                (Stroke(theme.constraint), tr("equal u² + v²")),
                (probe_symbol(theme), "(k·u, v/k)"),
            ],
        )
        self.assemble(
            [], self.chart, key, self.screen_only(container(row(self.product, self.stretch, gap=16)))
        )
        self.refresh_on(model.options_changed)

    def is_stale(self) -> bool:
        return False

    def refresh(self) -> None:
        product, stretch = self.model.option(PRODUCT), self.model.option(STRETCH)
        reach = max(_REACH, 1.08 * MOST_STRETCH * product**0.5)
        self.chart.show_range((-reach, reach), (-reach, reach), exact=True)
        self.set_sentence(sentence(product, stretch))

    def _pick(self, position: Floats) -> None:
        stretch = stretch_toward(position / on_valley(self.model.option(PRODUCT)))
        # The balanced point is a single one, which a hand could never hit.
        stretch = 1.0 if abs(stretch - 1) < _SNAP else stretch
        self.model.set_option(STRETCH, min(max(stretch, LEAST_STRETCH), MOST_STRETCH))

    def _draw(self, canvas: Canvas) -> None:
        theme, product, reach = self.theme, self.model.option(PRODUCT), float(canvas.map.bounds.extent.max())
        best, probe = on_valley(product), on_valley(product, self.model.option(STRETCH))
        canvas.fill(np.hypot(*best) * _CIRCLE, colour(theme.constraint, 0.13))
        canvas.vertical(0, pen(theme.border))
        canvas.horizontal(0, pen(theme.border))
        for side in (1, -1):
            for miss in _MISSES:
                canvas.line(side * branch(product + miss or 1e-9, reach), pen(theme.contour, opacity=0.7))
            canvas.line(side * branch(product, reach), pen(theme.loss, BOLD_LINE))
        canvas.line(np.hypot(*best) * _CIRCLE, pen(theme.constraint, LINE))
        canvas.line(np.hypot(*probe) * _CIRCLE, pen(theme.constraint, dashed=True))
        canvas.symbols(probe, probe_symbol(theme))
        canvas.symbols([best, -best], optimum_symbol(theme))
        canvas.keep_clear(probe)
        canvas.label(best, tr("balanced: u = v"), theme.text, (1, 1), size=SMALL + 1, bold=True)
        canvas.label(-best, tr("its mirror image"), theme.muted, (-1, -1), size=SMALL + 1)
