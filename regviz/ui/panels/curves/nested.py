"""The Nested hypothesis sets panel: three sets, each inside the next, and the best curve of each."""

from __future__ import annotations

import math
from functools import partial

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from regviz.core.fit import Fit
from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.scene.view import home_bounds
from regviz.studies.base.scoring import scores_at
from regviz.studies.curves.nested import DEGREE, LOW_DEGREE, Chain, ChainRequest, Member, by_budget, by_terms
from regviz.studies.curves.options import BUDGET_LIMITS, CHAIN, COUNT, LARGE_BUDGET, SMALL_BUDGET
from regviz.ui.panels.base.scene_plot import curve_symbol, draw_true_curve, scene_axes, true_curve_entry
from regviz.ui.panels.curves.curve_panel import CurvePanel, aligned_with_plot
from regviz.ui.panels.curves.nested_text import fit_details, loss_text, nested_sentence, set_name
from regviz.ui.plotting.axis import LEFT_WIDTH, Axis
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart
from regviz.ui.plotting.legend import Legend, LegendEntry, Stroke
from regviz.ui.widgets.labels import Label
from regviz.ui.widgets.layout import column, container, row
from regviz.ui.widgets.painting import CENTRED, smooth_painter
from regviz.ui.widgets.sliders import SliderScale
from regviz.ui.widgets.text import tooltip, tr
from regviz.ui.widgets.theme import BOLD_LINE, LINE, SMALL, Theme, pen

_MOST_DRAWN_POINTS = 500
_MOST_LARGE_POINTS = 80
_NODE_COUNT = 160
_SIGN_WIDTH = 24


class SubsetSign(QWidget):
    """The sign ⊂, which the bundled font lacks."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self.setFixedSize(_SIGN_WIDTH, 26)
        self.setAccessibleName(tr("is inside"))
        self.setToolTip(tooltip(tr("Every curve of the set on the left is also in the set on the right.")))

    def paintEvent(self, event: QPaintEvent) -> None:
        path = QPainterPath()
        path.moveTo(19, 2)
        path.arcTo(QRectF(5, 2, 13, 13), 90, 180)
        path.lineTo(19, 15)
        with smooth_painter(self) as painter:
            painter.strokePath(path, pen(self._theme.text, LINE))


class SetView(QWidget):
    """One hypothesis set: its name, a chart of its best curve, and that curve's losses."""

    def __init__(self, theme: Theme, *, has_y_axis: bool) -> None:
        super().__init__()
        self._has_y_axis = has_y_axis
        self.heading = Label(bold=True, align=CENTRED)
        self.heading.setToolTip(tooltip(tr("The rule that a curve must obey to be in this set.")))
        self.detail = Label(size=SMALL + 1, role="muted", align=CENTRED)
        self.train = Label(bold=True, role="loss", align=CENTRED)
        self.train.setToolTip(tooltip(tr("The mean squared error on the training points.")))
        self.test = Label(bold=True, role="test", align=CENTRED)
        self.test.setToolTip(tooltip(tr("The mean squared error on the test points.")))
        self.chart = Chart(theme, tr("Best curve of a hypothesis set"))
        if not has_y_axis:
            self.chart.set_left_margin(1)
        above = aligned_with_plot(column(self.heading, self.detail, gap=0), self.chart)
        below = aligned_with_plot(column(self.train, self.test, gap=0), self.chart)
        self.setLayout(column(above, self.chart, below, gap=0))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def show_member(self, scene: Scene, member: Member) -> None:
        """Fill in the labels, and add the points and the member's curve to the empty chart."""
        self.heading.set_text(set_name(member.hypotheses))
        self.detail.set_text(fit_details(member), "muted" if member.fit.status == "optimal" else "warning")
        self.train.set_text(tr("train loss {loss}", loss=loss_text(member.fit.loss, scene)))
        self.test.set_text(tr("test loss {loss}", loss=loss_text(member.test_loss, scene)))
        self.test.setEnabled(member.test_loss is not None)
        chart = self.chart
        chart.x_axis, y_axis = scene_axes(scene)
        chart.y_axis = y_axis if self._has_y_axis else Axis(label=_no_label)
        positions = scene.positions(scene.train)[:: _point_stride(scene)]
        chart.add_marks(lambda canvas: draw_true_curve(canvas, scene))
        chart.add_points(
            positions, curve_symbol(chart.theme, 3.4 if len(positions) < _MOST_LARGE_POINTS else 1.8)
        )
        chart.add_marks(partial(_draw_fit, member.fit))


class NestedPanel(CurvePanel[Chain]):
    """The three charts share both axes. The sets differ by their terms or by their budget for Σw²."""

    name = "nested"
    own_lambda = "other fits"
    title = Text("Nested hypothesis sets")
    description = Text(
        "A hypothesis set is all the curves that a model may choose from. A constraint makes it smaller."
    )
    width_share = 13

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self.chain = self.options.segmented(CHAIN, {"terms": tr("by terms"), "budget": tr("by budget")})
        self.chain.setToolTip(tooltip(tr("Limit the number of terms, or the size of the weights.")))
        counts = SliderScale(LOW_DEGREE + 1, DEGREE, DEGREE - LOW_DEGREE - 1)
        budgets = SliderScale(*BUDGET_LIMITS, 48, log=True)
        self.count = self.options.slider(COUNT, tr("most non-zero terms, counting b"), counts, value_width=24)
        self.count.setToolTip(tooltip(tr("How many terms a curve of the middle set may use.")))
        self.small = self.options.slider(SMALL_BUDGET, tr("budget C"), budgets, value_width=56)
        self.large = self.options.slider(LARGE_BUDGET, tr("and C"), budgets, value_width=56)
        for slider in (self.small, self.large):
            slider.setToolTip(tooltip(tr("The most that the squares of the weights may add up to.")))
        self.views = [SetView(theme, has_y_axis=index == 0) for index in range(3)]
        first, *others = self.views
        self._view_row = row(first, gap=0)
        for view in others:
            self._view_row.addWidget(SubsetSign(theme))
            self._view_row.addWidget(view)
            view.chart.link_x(first.chart)
            view.chart.view_box.setYLink(first.chart.view_box)
        self._legend = Legend(theme)
        sliders = self.screen_only(container(row(self.count, self.small, self.large, gap=18)))
        self.assemble([self.chain], self._view_row, self._legend, sliders)

    def make_request(self) -> ChainRequest:
        option = self.model.option
        is_by_terms = option(CHAIN) == "terms"
        self.count.setVisible(is_by_terms)
        self.small.setVisible(not is_by_terms)
        self.large.setVisible(not is_by_terms)
        scene = self.require_curve()
        sets = (
            by_terms(option(COUNT)) if is_by_terms else by_budget(option(SMALL_BUDGET), option(LARGE_BUDGET))
        )
        return ChainRequest(scene.with_settings(Settings(basis=scene.settings.basis)), sets)

    def show_result(self, chain: Chain) -> None:
        self.require_no_obstacle(chain.obstacle)
        bounds = home_bounds(chain.scene)[0]
        for view, member in zip(self.views, chain.members, strict=True):
            view.show_member(chain.scene, member)
            self.set_range(view.chart, (bounds.left, bounds.right), (bounds.bottom, bounds.top), exact=True)
        self._legend.show_entries(self._legend_entries(chain.scene))
        self.set_sentence(nested_sentence(chain), warning=not chain.is_exact)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Make the three plotting areas equally wide, although only the first has an axis beside it."""
        margins = [view.chart.left_margin or LEFT_WIDTH for view in self.views]
        area_width = max(1, (self.width() - 3 * _SIGN_WIDTH - sum(margins)) // len(margins))
        for view, margin in zip(self.views, margins, strict=True):
            self._view_row.setStretchFactor(view, area_width + margin)

    def _legend_entries(self, scene: Scene) -> list[LegendEntry]:
        stride = _point_stride(scene)
        points = tr("training point") if stride == 1 else tr("1 in {every} training points", every=stride)
        fit_tip = tr("The curve of this set that has the least training loss.")
        return [
            (curve_symbol(self.theme), points, tr("All three curves are fitted to the same points.")),
            (Stroke(self.theme.other, BOLD_LINE), tr("the set's own fit"), fit_tip),
            *true_curve_entry(self.theme, scene),
        ]


def _point_stride(scene: Scene) -> int:
    """Return n such that drawing every nth training point draws few enough."""
    return math.ceil(len(scene.train) / _MOST_DRAWN_POINTS)


def _no_label(value: float) -> str:
    return ""


def _draw_fit(fit: Fit, canvas: Canvas) -> None:
    """Draw the curve across the present view, so that it stays smooth at any zoom."""
    x = np.linspace(canvas.map.bounds.left, canvas.map.bounds.right, _NODE_COUNT)
    canvas.curve(x, scores_at(fit, x), pen(canvas.theme.other, BOLD_LINE - 0.4))
