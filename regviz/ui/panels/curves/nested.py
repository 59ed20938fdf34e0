"""Three nested hypothesis sets, and the best curve of each on the same points."""

from __future__ import annotations

from functools import partial

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from regviz.core.text import Text
from regviz.model.jobs.study import Study
from regviz.model.solver_model import SolverModel
from regviz.scene.view import home_bounds
from regviz.studies.curves.nested import DEGREE, LOW_DEGREE, Chain, Member, by_budget, by_terms, study_chain
from regviz.studies.curves.options import BUDGET_LIMITS, CHAIN, COUNT, LARGE_BUDGET, SMALL_BUDGET
from regviz.ui.panels.base.remedies import use_scaling
from regviz.ui.panels.base.scene_plot import curve_symbol, draw_true_curve, true_curve_entry
from regviz.ui.panels.curves.curve_panel import CurvePanel
from regviz.ui.panels.curves.nested_text import nested_sentence
from regviz.ui.panels.curves.small_charts import beside_axis, small_axes
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart
from regviz.ui.plotting.legend import Legend, Stroke
from regviz.ui.widgets.labels import Label
from regviz.ui.widgets.layout import column, container, row
from regviz.ui.widgets.painting import CENTRED, smooth_painter
from regviz.ui.widgets.sliders import SliderScale
from regviz.ui.widgets.text import number, tr, translate
from regviz.ui.widgets.theme import BOLD_LINE, LINE, SMALL, Theme, pen

_MOST_DRAWN = 500
_NODES = 160
_SIGN = 24


class Inside(QWidget):
    """The sign for a subset, which the font lacks."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self.setFixedSize(_SIGN, 26)
        self.setAccessibleName(tr("is inside"))

    def paintEvent(self, event: QPaintEvent) -> None:
        path = QPainterPath()
        path.moveTo(19, 2)
        path.arcTo(QRectF(5, 2, 13, 13), 90, 180)
        path.lineTo(19, 15)
        with smooth_painter(self) as painter:
            painter.strokePath(path, pen(self._theme.text, LINE))


class SetView(QWidget):
    """One hypothesis set: its name, its best curve and that curve's losses."""

    def __init__(self, theme: Theme, margin: int | None) -> None:
        super().__init__()
        self._theme = theme
        self._shown: tuple[Chain, Member] | None = None
        self.heading = Label(bold=True, align=CENTRED)
        self.detail = Label(size=SMALL + 1, role="muted", align=CENTRED)
        self.train = Label(bold=True, role="loss", align=CENTRED)
        self.test = Label(bold=True, role="test", align=CENTRED)
        self.chart = Chart(theme, tr("Best curve of a hypothesis set"), self._draw)
        self.chart.set_left_margin(margin)
        names, losses = column(self.heading, self.detail, gap=0), column(self.train, self.test, gap=0)
        self.setLayout(
            column(beside_axis(names, self.chart), self.chart, beside_axis(losses, self.chart), gap=0)
        )
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def show_member(self, chain: Chain, member: Member, *, hold: bool) -> None:
        self._shown, fit, bounds = (chain, member), member.fit, home_bounds(chain.scene)[0]
        self.heading.set_text(_name(member))
        self.detail.set_text(_detail(member), "muted" if fit.status == "optimal" else "warning")
        self.train.set_text(tr("train loss {loss}", loss=number(fit.loss)))
        self.test.set_text(
            tr("test loss {loss}", loss="–" if member.test_loss is None else number(member.test_loss))
        )
        self.test.setEnabled(member.test_loss is not None)
        self.chart.show_range(
            (bounds.left, bounds.right), (bounds.bottom, bounds.top), hold=hold, exact=not hold
        )
        self.chart.x_axis, self.chart.y_axis = small_axes(self.chart, *chain.scene.axis_names)

    def _draw(self, canvas: Canvas) -> None:
        if self._shown is None:
            return
        scene, fit, bounds = self._shown[0].scene, self._shown[1].fit, canvas.map.bounds
        draw_true_curve(canvas, scene)
        xy = scene.positions(scene.train)[:: -(-len(scene.train) // _MOST_DRAWN)]
        canvas.symbols(xy, curve_symbol(self._theme, 3.4 if len(xy) < 80 else 1.8))
        x = np.linspace(bounds.left, bounds.right, _NODES)
        canvas.curve(
            x, fit.lift.scores(fit.weights, fit.intercept, x), pen(self._theme.loss, BOLD_LINE - 0.4)
        )


class NestedPanel(CurvePanel):
    name = "nested"
    title = Text("Nested hypothesis sets")
    width_share = 13

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self._study: Study[Chain] = self.use_study("nested")
        self.chain = self.options.segmented(CHAIN, {"terms": tr("by terms"), "budget": tr("by budget")})
        most = SliderScale(LOW_DEGREE + 1, DEGREE, DEGREE - LOW_DEGREE - 1)
        self.count = self.options.slider(COUNT, tr("most non-zero terms, counting b"), most, value_width=24)
        self.small = self.options.slider(
            SMALL_BUDGET, tr("budget C"), SliderScale(*BUDGET_LIMITS, 48, log=True), value_width=56
        )
        self.large = self.options.slider(
            LARGE_BUDGET, tr("and C"), SliderScale(*BUDGET_LIMITS, 48, log=True), value_width=56
        )
        self.views = [SetView(theme, margin) for margin in (None, 1, 1)]
        self._legend = Legend(theme)
        self._chain = row(gap=0)
        for view in self.views:
            if self._chain.count():
                self._chain.addWidget(Inside(theme))
            self._chain.addWidget(view)
            view.chart.resized.connect(self._show)
        sliders = self.screen_only(container(row(self.count, self.small, self.large, gap=18)))
        self.assemble([self.chain], self._chain, self._legend, sliders)
        self._study.changed.connect(self._show)
        self.refresh_on(model.scene_changed, model.options_changed, model.gesture_ended)

    def refresh(self) -> None:
        option = self.model.option
        is_by_terms = option(CHAIN) == "terms"
        for slider in (self.count, self.small, self.large):
            slider.setVisible((slider is self.count) == is_by_terms)
        if scene := self.curve_scene():
            sets = (
                by_terms(option(COUNT))
                if is_by_terms
                else by_budget(option(SMALL_BUDGET), option(LARGE_BUDGET))
            )
            key = scene.train, scene.test, scene.origin, scene.settings.basis, sets
            self._study.run(key, partial(study_chain, scene, sets))
            if not self.model.in_gesture:
                self._show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The three canvases are equally wide, although only the first has an axis beside it."""
        margins = [view.chart.area().left() for view in self.views]
        area = max(1, (self.width() - 3 * _SIGN - sum(margins)) // len(margins))
        for view, margin in zip(self.views, margins, strict=True):
            self._chain.setStretchFactor(view, area + margin)

    def _show(self) -> None:
        if (chain := self._study.result) is None:
            return
        if chain.obstacle is not None:
            if not self._study.stale:
                self.block(translate(chain.obstacle), use_scaling(self.model))
            return
        for view, member in zip(self.views, chain.members, strict=True):
            view.show_member(chain, member, hold=self.model.in_gesture)
        every = -(-len(chain.scene.train) // _MOST_DRAWN)
        points = tr("training point") if every == 1 else tr("1 in {every} training points", every=every)
        best = Stroke(self.theme.loss, BOLD_LINE), tr("the set's own fit")
        self._legend.show_entries(
            [(curve_symbol(self.theme), points), best, *true_curve_entry(self.theme, chain.scene)]
        )
        self.set_sentence(nested_sentence(chain), warning=not chain.is_exact)


def _name(member: Member) -> str:
    if member.budget is None:
        return tr("degree {degree}", degree=member.fit.lift.degree)
    if member.fit.penalty.convex:
        return f"Σw² ≤ {number(member.budget)}"
    return tr("degree {degree}, ≤ {count} terms", degree=DEGREE, count=int(member.budget))


def _detail(member: Member) -> str:
    fit = member.fit
    if fit.status != "optimal":
        return tr("inexact")
    if member.budget is None:
        return f"λ = 0, Σw² = {number(float(fit.weights @ fit.weights))}"
    if fit.penalty.convex:
        return tr("degree {degree}, λ = {lam}", degree=DEGREE, lam=number(fit.lam or 0, 2))
    orders = np.flatnonzero(np.append(fit.intercept, fit.weights))
    return tr("uses orders {orders}", orders=", ".join(map(str, orders)) or "–")
