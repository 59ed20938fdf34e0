"""Draws the Lagrangian against the size of the weights, at the fit's λ and at a smaller and a larger one."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from regviz.core.fit import Fit
from regviz.core.text import Text
from regviz.scene.bounds import Bounds
from regviz.studies.tune.minmax import Frontier, least_lagrangian
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart, interval_of
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.text import number, tr, translate
from regviz.ui.widgets.theme import BOLD_LINE, LINE, SMALL, colour, pen


class _Curve(NamedTuple):
    """L at the λ of `fit`, whose weights are its lowest point. `is_solution` marks the present fit."""

    fit: Fit
    label: str
    colour: str
    is_solution: bool


def show_balance(chart: Chart, fit: Fit, frontier: Frontier) -> None:
    """Add the curves, each with a labelled dot at its lowest point. They all cross at the budget."""
    theme = chart.theme
    chart.x_axis = Axis(
        tr("size of the weights Ω"), tip=tr("Ω is the penalty: the total size of the weights.")
    )
    examples = [
        (fit, Text("λ = {lam}\nis just right"), theme.constraint),
        (frontier.stronger, Text("λ = {lam} is too large:\nbudget is left unused"), theme.series[0]),
        (frontier.weaker, Text("λ = {lam} is too small:\nover the budget"), theme.series[1]),
    ]
    curves = [
        _Curve(example, translate(label.given(lam=number(example.lam or 0.0))), line_colour, example is fit)
        for example, label, line_colour in examples
        if example is not None
    ]
    chart.add_marks(partial(_draw_budget, fit.budget))
    for curve in reversed(curves):
        heights = frontier.lagrangian(curve.fit.lam or 0.0, fit.budget)
        chart.add_curve(
            frontier.budgets, heights, pen(curve.colour, BOLD_LINE + 0.6 if curve.is_solution else LINE)
        )
    chart.add_marks(partial(_draw_lowest_points, curves, fit.budget))
    low, high = interval_of([least_lagrangian(curve.fit, fit.budget) for curve in curves], margin=0)
    y_range = (low - 0.85 * (high - low), high + 1.1 * (high - low))
    chart.show_range(interval_of(frontier.budgets, margin=0), y_range, exact=True)


def _draw_budget(budget: float, canvas: Canvas) -> None:
    theme, bounds = canvas.theme, canvas.map.bounds
    canvas.box(Bounds(0, budget, bounds.bottom, bounds.top), colour(theme.constraint, 0.13))


def _draw_lowest_points(curves: list[_Curve], budget: float, canvas: Canvas) -> None:
    theme, bounds = canvas.theme, canvas.map.bounds
    text = tr("within the budget C = {budget}", budget=number(budget))
    canvas.label((budget, bounds.bottom), text, theme.constraint, (-1, 1), size=SMALL + 1)
    for curve in curves:
        lowest = (curve.fit.used, least_lagrangian(curve.fit, budget))
        canvas.symbols(lowest, Symbol("circle", 6, curve.colour, theme.panel, 1.4))
        # The curves cross at the solution, so its label stands higher, where they have parted.
        away, gap = ((0, 1), 36) if curve.is_solution else ((0, -1), 10)
        canvas.free_label(lowest, curve.label, curve.colour, away, bold=True, gap=gap)
