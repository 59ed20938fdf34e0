"""Monomials beside Legendre polynomials, and what scaling does for both."""

from __future__ import annotations

import math
from functools import partial

import numpy as np

from regviz.core.features import BASES
from regviz.core.text import Text
from regviz.model.jobs.study import Study
from regviz.model.solver_model import SolverModel
from regviz.scene.bounds import Bounds
from regviz.studies.curves.basis import LARGEST_TERM, MOST_CONDITION, Bases, study_bases
from regviz.studies.curves.options import INPUTS
from regviz.ui.panels.curves.basis_text import basis_sentence
from regviz.ui.panels.curves.curve_panel import CurvePanel
from regviz.ui.panels.curves.small_charts import beside_axis, small_axes
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart, interval_of
from regviz.ui.plotting.legend import Legend, LegendEntry, Stroke
from regviz.ui.widgets.labels import Label
from regviz.ui.widgets.layout import column, row
from regviz.ui.widgets.painting import CENTRED
from regviz.ui.widgets.text import number, tr, translate
from regviz.ui.widgets.theme import BOLD_LINE, SMALL, Theme, blend, colour, pen

_TOP = math.log10(MOST_CONDITION)


class BasisPanel(CurvePanel):
    name = "basis"
    title = Text("Basis functions")
    width_share = 9

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self._study: Study[Bases] = self.use_study("basis")
        self._ends = (0.0, 0.0)
        self._framed_for: tuple[int, str] | None = None
        self.inputs = self.options.combo_box(
            INPUTS,
            tr("The x to lift"),
            {"scaled": tr("x scaled"), "raw": tr("x as it is"), "wide": tr("x in ±10,000")},
        )
        self.charts = {
            name: Chart(theme, translate(basis.title), partial(self._draw_functions, name))
            for name, basis in BASES.items()
        }
        self.bars = Chart(
            theme,
            tr("Condition numbers"),
            self._draw_bars,
            Axis(tr("condition number"), log=True),
            Axis(ticks=()),
        )
        self.bars.show_range((0, _TOP + 1), (0, len(BASES)))
        self.bars.setFixedHeight(78)
        self._legend = Legend(theme)
        pair = row(gap=4)
        for name, chart in self.charts.items():
            chart.resized.connect(self._show)
            short = tr("Legendre") if name == "legendre" else chart.accessibleDescription()
            heading = Label(short, bold=True, align=CENTRED)
            pair.addLayout(column(beside_axis(heading, chart), chart, gap=0), 1)
        self.assemble([self.inputs], pair, self.bars, self._legend)
        self._study.changed.connect(self._show)
        self.refresh_on(model.scene_changed, model.options_changed, model.gesture_ended)

    def refresh(self) -> None:
        if scene := self.curve_scene():
            asked = scene.settings.degree, self.model.option(INPUTS)
            self._study.run((scene.train, asked), partial(study_bases, scene.train.inputs[:, 0], *asked))
            if not self.model.in_gesture:
                self._show()

    def _show(self) -> None:
        if (found := self._study.result) is None:
            return
        is_scaled, asked = found.inputs == "scaled", (found.degree, found.inputs)
        # A point's drag leaves the frames still, but they must follow the degree's.
        hold, self._framed_for = self.model.in_gesture and asked == self._framed_for, asked
        # Most drags of a point change only the condition numbers.
        ends = found.nodes[0], found.nodes[-1]
        is_drawn, self._ends = hold and ends == self._ends, ends
        for name, chart in () if is_drawn else self.charts.items():
            values = found.functions[name]
            overflows = not (np.abs(values) < LARGEST_TERM).all()
            chart.notice = tr("too large for float64") if overflows else ""
            across, up = interval_of(found.nodes, margin=0.05), interval_of(values, 1, margin=0.1)
            chart.show_range(across, up, hold=hold, exact=not hold)
            chart.x_axis, chart.y_axis = small_axes(chart, "u" if is_scaled else "x", tr("value"))
        self.bars.refresh()
        entries: list[LegendEntry] = [(Stroke(self._tint(0, 0), 1.2), tr("order 0"))]
        entries += [
            (Stroke(self._tint(order, found.degree)), tr("order {order}", order=order))
            for order in sorted({1, (1 + found.degree) // 2, found.degree})
            if 0 < order <= found.degree
        ]
        if not is_scaled:
            entries.append((Stroke(self.theme.text, BOLD_LINE), tr("if scaled")))
        self._legend.show_entries(entries)
        self.set_sentence(basis_sentence(found))

    def _tint(self, order: int, degree: int) -> str:
        if not order:
            return self.theme.contour
        return blend(self.theme.highlight, self.theme.other, (order - 1) / max(degree - 1, 1)).name()

    def _draw_functions(self, basis: str, canvas: Canvas) -> None:
        if (found := self._study.result) is None or self.charts[basis].notice:
            return
        canvas.horizontal(1, pen(self._tint(0, 0), 1.2))
        # Thin lines are far quicker to paint than wide ones.
        width = 1.0 if found.degree > 6 else 1.6
        for order, values in enumerate(found.functions[basis], 1):
            stroke = pen(self._tint(order, found.degree), 2.0 if order == found.degree else width)
            canvas.curve(found.nodes, values, stroke)

    def _draw_bars(self, canvas: Canvas) -> None:
        if (found := self._study.result) is None:
            return
        theme = self.theme
        for at, name in enumerate(reversed(BASES)):
            end = min(math.log10(found.conditions[name]), _TOP + 1)
            canvas.box(Bounds(0, end, at + 0.1, at + 0.9), colour(theme.negative, 0.55))
            if found.inputs != "scaled" and found.scaled[name] < math.inf:
                mark = math.log10(found.scaled[name])
                canvas.line([[mark, at + 0.1], [mark, at + 0.9]], pen(theme.text, BOLD_LINE))
            size = _spelled(found.conditions[name]) if found.is_determined else "∞"
            text = tr("{basis}: {size}", basis=BASES[name].title, size=size)
            canvas.label([end, at + 0.5], text, theme.text, (1, 0), size=SMALL + 1)


def _spelled(condition: float) -> str:
    return number(condition, 2) if condition < math.inf else tr("over {most}", most=number(MOST_CONDITION))
