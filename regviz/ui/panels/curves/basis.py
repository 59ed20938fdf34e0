"""The Basis functions panel: monomials beside Legendre polynomials, and what scaling x does for both."""

from __future__ import annotations

import numpy as np
from PySide6.QtGui import QPen

from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.studies.curves.basis import LARGEST_TERM, WIDE_RANGE, Bases, BasisRequest
from regviz.studies.curves.options import INPUTS
from regviz.ui.panels.curves.basis_text import basis_sentence, condition_details
from regviz.ui.panels.curves.curve_panel import CurvePanel, aligned_with_plot
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.chart import Chart, interval_of
from regviz.ui.plotting.legend import Legend, LegendEntry, Stroke
from regviz.ui.widgets.labels import Label
from regviz.ui.widgets.layout import column, row
from regviz.ui.widgets.painting import CENTRED
from regviz.ui.widgets.text import number, tooltip, tr
from regviz.ui.widgets.theme import BOLD_LINE, Theme, pen


class BasisPanel(CurvePanel[Bases]):
    """Draws every term of both bases. Two high orders are coloured, to show how alike they look."""

    name = "basis"
    title = Text("Basis functions")
    description = Text("The building blocks of the curve. The fit is a weighted sum of these terms.")
    width_share = 9

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self._framed_for: tuple[int, str] | None = None
        choices = {"scaled": tr("x scaled"), "raw": tr("x as it is"), "wide": tr("x in ±10,000")}
        self.inputs = self.options.combo_box(INPUTS, tr("The x to lift"), choices)
        self.inputs.setToolTip(
            tooltip(tr("See the terms with and without scaling. Your fit stays as it is."))
        )
        headings = {
            "monomial": (tr("Monomials"), tr("The plain powers of x: x, x², x³ and so on.")),
            "legendre": (tr("Legendre"), tr("Polynomials made to be unlike each other on [−1, 1].")),
        }
        self.charts: dict[str, Chart] = {}
        columns = row(gap=4)
        for basis, (text, tip) in headings.items():
            chart = self.charts[basis] = Chart(theme, text)
            heading = Label(text, bold=True, align=CENTRED)
            heading.setToolTip(tooltip(tip))
            columns.addLayout(column(aligned_with_plot(heading, chart), chart, gap=0), 1)
        self.charts["legendre"].link_x(self.charts["monomial"])
        self._legend = Legend(theme)
        self.assemble([self.inputs], columns, self._legend)

    def make_request(self) -> BasisRequest:
        scene = self.require_curve()
        return BasisRequest(scene.train, scene.settings.degree, self.model.option(INPUTS))

    def show_result(self, bases: Bases) -> None:
        # The axes stay fixed while a point is dragged, but follow a drag of the degree.
        hold = self.model.is_dragging and self._framed_for == (bases.degree, bases.inputs)
        self._framed_for = bases.degree, bases.inputs
        # These numbers are long, and more than three would run together.
        ticks = (
            tuple((x, number(x)) for x in (-WIDE_RANGE, 0, WIDE_RANGE)) if bases.inputs == "wide" else None
        )
        x_axis = Axis("x", ticks=ticks, tip=tr("The input, over the range of the training points."))
        if bases.inputs == "scaled":
            x_axis = Axis(tr("x scaled"), tip=tr("The input, with the training points mapped to [−1, 1]."))
        for basis, chart in self.charts.items():
            functions = bases.functions[basis]
            chart.x_axis = x_axis
            chart.y_axis = Axis(tr("value"), tip=tr("The value of a term, before its weight is applied."))
            if (np.abs(functions) < LARGEST_TERM).all():
                chart.notice = ""
                for order, values in enumerate([np.ones(1), *functions]):
                    chart.add_curve(bases.nodes, values, self._stroke(order, bases.degree))
            else:
                chart.notice = tr("too large for float64")
            x_range = interval_of(bases.nodes, margin=0.05)
            chart.show_range(x_range, interval_of(functions, 1, margin=0.1), hold=hold, exact=not hold)
        self._legend.show_entries(self._legend_entries(bases.degree))
        self.set_sentence(basis_sentence(bases))
        self.details.set_text(condition_details(bases))

    def _coloured_orders(self, degree: int) -> dict[int, str]:
        """Return the colours of the highest order and of the next one with the same symmetry."""
        colours = dict(zip((degree, degree - 2), self.theme.series, strict=False))
        return {order: colour for order, colour in colours.items() if order >= 0}

    def _stroke(self, order: int, degree: int) -> QPen:
        colour = self._coloured_orders(degree).get(order)
        return pen(self.theme.contour) if colour is None else pen(colour, BOLD_LINE - 0.4)

    def _legend_entries(self, degree: int) -> list[LegendEntry]:
        tip = tr("The order of a term is its highest power of x.")
        entries: list[LegendEntry] = [
            (Stroke(colour, BOLD_LINE), tr("order {order}", order=order), tip)
            for order, colour in self._coloured_orders(degree).items()
        ]
        if degree > 0:
            entries.append((Stroke(self.theme.contour), tr("other orders"), tip))
        return entries
