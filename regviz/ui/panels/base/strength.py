"""λ and C along the axis of a chart: where the present value lies, and how a click sets another."""

from __future__ import annotations

import math

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.fit import MAX_LAMBDA, MIN_LAMBDA, Fit
from regviz.model.solver_model import SolverModel
from regviz.studies.base.lambda_range import PER_DECADE
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart
from regviz.ui.widgets.text import number, tr
from regviz.ui.widgets.theme import LINE, pen


def rounded(value: float) -> float:
    """To the digits that the controls show."""
    return float(f"{value:.3g}")


def hold_lam(model: SolverModel, lam: float) -> None:
    model.set_strength("lam", min(max(rounded(lam), MIN_LAMBDA), MAX_LAMBDA))


def lam_power(fit: Fit) -> float:
    """Where its λ lies on a log axis: far to the left if there is none."""
    return math.log10(fit.lam) if fit.lam else -400.0


def present_lam(model: SolverModel) -> float | None:
    """As a power of ten. None where there is no penalty in force."""
    settings, fit = model.scene.settings, model.fit
    lam = settings.strength if settings.held == "lam" else fit and fit.lam
    return math.log10(lam) if settings.regularized and lam else None


def nearest_lam(lams: Floats, power: float | None) -> int | None:
    """Return the position in a grid of the λ nearest to 10 to this power, or None if it is off the grid."""
    if power is None:
        return None
    distances = np.abs(np.log10(lams) - power)
    return int(distances.argmin()) if distances.min() < 0.6 / PER_DECADE else None


def edge_remark(at_edge: bool) -> str:
    return tr("The best is at the edge of the range.") if at_edge else ""


def pick_lam_on(chart: Chart, model: SolverModel) -> None:
    def picked() -> tuple[float, float]:
        lam = present_lam(model)
        return chart.bounds().left if lam is None else lam, 0.0

    chart.on_pick(lambda at: hold_lam(model, 10 ** at[0]), model.end_gesture, picked)


def lam_axis() -> Axis:
    return Axis(tr("penalty strength λ"), log=True)


def count_axis(counts: Floats) -> Axis:
    """What stands for λ under L0."""
    return Axis(tr("at most C weights"), ticks=tuple((k, number(k)) for k in counts.tolist()))


def draw_now(canvas: Canvas, x: float, fit: Fit, *, by_lam: bool) -> None:
    """The line at the fit's λ or C. Off the scale, an arrow points to it."""
    text = f"λ = {number(fit.lam or 0)}" if by_lam else f"C = {number(fit.budget)}"
    bounds, tint = canvas.map.bounds, canvas.theme.text
    if bounds.left - 1e-9 <= x <= bounds.right + 1e-9:
        canvas.vertical(x, pen(tint, LINE))
    else:
        text = f"← {text}" if x < bounds.left else f"{text} →"
    at = float(np.clip(x, bounds.left, bounds.right))
    canvas.label((at, bounds.top), text, tint, (1 if at < bounds.centre[0] else -1, -1), bold=True)
