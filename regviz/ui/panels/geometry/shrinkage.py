"""The Shrinkage panel: L1's soft-thresholding of one weight, beside L2's proportional shrinkage."""

from __future__ import annotations

from functools import partial

import numpy as np

from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.studies.geometry.options import LARGEST_PLAIN_WEIGHT, PLAIN_WEIGHT, SHRINKAGE_LAM
from regviz.studies.geometry.shrinkage import Shrinkage, ShrinkageRequest
from regviz.ui.panels.base.study_panel import StudyPanel
from regviz.ui.panels.geometry.marks import optimum_symbol
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart, interval_of
from regviz.ui.plotting.legend import Legend, Stroke
from regviz.ui.widgets.labels import Sentence
from regviz.ui.widgets.layout import column, container, row
from regviz.ui.widgets.sliders import SliderScale
from regviz.ui.widgets.text import number, tr
from regviz.ui.widgets.theme import BODY, BOLD_LINE, LINE, Theme, colour, pen

_RANGE = interval_of([-LARGEST_PLAIN_WEIGHT, LARGEST_PLAIN_WEIGHT], margin=0.03)


class ShrinkagePanel(StudyPanel[Shrinkage]):
    """Plots the fitted weight against its value with no penalty. The scene plays no part."""

    name = "shrinkage"
    own_lambda = "other fits"
    title = Text("Shrinkage")
    description = Text(
        "One weight w has the loss (w − z)², so with no penalty it is z. L1 subtracts a fixed amount from "
        "its size and stops at 0, which is called soft-thresholding. L2 divides it by 1 + λ."
    )
    width_share = 13
    cursor_options = (PLAIN_WEIGHT,)

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        headings = {"l1": tr("Lasso (L1): soft-thresholding"), "l2": tr("Ridge (L2): in proportion")}
        self.charts = {penalty: self._chart(penalty, heading) for penalty, heading in headings.items()}
        body = row(gap=10)
        for penalty, heading in headings.items():
            label = Sentence(lines=1, size=BODY + 1, bold=True)
            label.set_text(heading)
            body.addLayout(column(label, self.charts[penalty], gap=2), 1)
        self.lam = self.options.slider(SHRINKAGE_LAM, tr("λ of this example"), SliderScale(0, 3, 30))
        self.lam.setToolTip(tr("The strength of the penalty in these two charts. Your own fit keeps its λ."))
        legend = Legend(
            theme,
            [
                (
                    Stroke(theme.text, BOLD_LINE),
                    tr("with the penalty"),
                    tr("The weight with the least sum of loss and penalty."),
                ),
                (Stroke(theme.contour), tr("with no penalty"), tr("With no penalty, w equals z.")),
            ],
        )
        self.assemble([], body, legend, self.screen_only(container(row(self.lam))))

    def make_request(self) -> ShrinkageRequest:
        return ShrinkageRequest(self.model.option(SHRINKAGE_LAM))

    def show_result(self, result: Shrinkage) -> None:
        theme = self.theme
        for penalty, chart in self.charts.items():
            weights = result.weights[penalty]
            zeros = result.plain_weights[weights == 0]
            if len(zeros) > 1:
                chart.add_bars(zeros[0], zeros[-1], *_RANGE, colour(theme.constraint, 0.12))
                chart.add_marks(_label_zeros)
            chart.add_curve(result.plain_weights, result.plain_weights, pen(theme.contour, LINE))
            chart.add_curve(result.plain_weights, weights, pen(theme.text, BOLD_LINE))
            chart.show_range(_RANGE, _RANGE, exact=True)

    def show_current(self, result: Shrinkage) -> None:
        self.set_sentence(sentence(result, self.model.option(PLAIN_WEIGHT)))
        for chart in self.charts.values():
            chart.refresh()

    def _chart(self, penalty: str, description: str) -> Chart:
        x_axis = Axis(tr("z, the weight with no penalty"), tip=tr("The loss of the weight w is (w − z)²."))
        y_axis = Axis(tr("fitted weight w"), tip=tr("The weight with the least sum of loss and penalty."))
        chart = Chart(self.theme, description, partial(self._mark_weight, penalty), x_axis, y_axis)
        get_plain_weight = partial(self.model.option, PLAIN_WEIGHT)
        chart.add_cursor(get_plain_weight, self._move_cursor, stroke=pen(self.theme.other, LINE))
        return chart

    def _move_cursor(self, position: float) -> None:
        plain_weight = np.clip(round(position, 2), -LARGEST_PLAIN_WEIGHT, LARGEST_PLAIN_WEIGHT)
        self.model.set_option(PLAIN_WEIGHT, float(plain_weight))

    def _mark_weight(self, penalty: str, canvas: Canvas) -> None:
        if self.result is None:
            return
        plain_weight = self.model.option(PLAIN_WEIGHT)
        weight = self.result.weight_at(penalty, plain_weight)
        canvas.symbols((plain_weight, weight), optimum_symbol(self.theme))
        away = (1, -1) if plain_weight >= 0 else (-1, 1)
        canvas.keep_line_clear(np.column_stack([self.result.plain_weights, self.result.weights[penalty]]))
        text = f"w = {number(weight)}"
        canvas.free_label((plain_weight, weight), text, self.theme.text, away, bold=True, gap=10)


def _label_zeros(canvas: Canvas) -> None:
    canvas.label((0, LARGEST_PLAIN_WEIGHT), tr("exactly 0"), canvas.theme.constraint, (0, -1), bold=True)


def sentence(result: Shrinkage, plain_weight: float) -> str:
    """Say what each penalty makes of this weight."""
    return tr(
        "An example with one weight, not your points. At λ = {lam}, the Lasso turns z = {z} into {l1}, "
        "and ridge turns it into {l2}.",
        lam=number(result.lam),
        z=number(plain_weight),
        l1=number(result.weight_at("l1", plain_weight)),
        l2=number(result.weight_at("l2", plain_weight)),
    )
