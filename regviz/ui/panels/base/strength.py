"""Charts against the strength of the penalty: λ on a log axis, or for L0 the number of weights C."""

from __future__ import annotations

import math
from collections.abc import Callable

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.fit import MAX_LAMBDA, MIN_LAMBDA
from regviz.model.solver_model import SolverModel
from regviz.scene.conventions import OWN_UNIT, LambdaUnit
from regviz.studies.base.lambda_range import PER_DECADE
from regviz.ui.panels.base.lambda_text import (
    lam_text,
    with_source,
)
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart, Interval, interval_of
from regviz.ui.widgets.text import number, tr
from regviz.ui.widgets.theme import LINE, Theme, pen

# The share of the range that is left free at each end of the axis.
_MARGIN = 0.02


class StrengthChart(Chart):
    """A chart against λ or C, with a labelled cursor at the present value. Moving the cursor sets that value.

    Call `set_strengths` for each result. The cursor follows the model by itself, and is hidden while the
    chart has no series. A subclass that has another axis, or sets the value in another way, overrides
    `cursor_position`, `cursor_label` and `move_cursor`.
    """

    def __init__(
        self,
        model: SolverModel,
        theme: Theme,
        name: str,
        annotate: Callable[[Canvas], object] | None = None,
        y: Axis | None = None,
    ) -> None:
        super().__init__(theme, name, annotate, lam_axis(model.lambda_unit), y)
        self.model = model
        self.counts_weights = False
        # The x range that shows all the strengths.
        self.x_range: Interval = (-1.0, 1.0)
        stroke = pen(theme.constraint, LINE)
        self._cursor = self.add_cursor(self._visible_position, self.move_cursor, model.end_gesture, stroke)
        model.solved.connect(self._follow_model)

    @property
    def unit(self) -> LambdaUnit:
        """The unit in which the axis and the cursor state λ."""
        return self.model.lambda_unit

    def set_strengths(self, strengths: Floats, *, counts_weights: bool = False) -> Floats:
        """Set up the x axis and `x_range` for these values of λ, or of C. Return their x positions."""
        self.counts_weights = counts_weights
        self.x_axis = count_axis() if counts_weights else lam_axis(self.unit)
        self._cursor.key_step = 1 if counts_weights else 1 / PER_DECADE
        positions = strengths if counts_weights else np.log10(strengths)
        self.x_range = interval_of(positions, margin=_MARGIN)
        return positions

    def cursor_position(self) -> float | None:
        """Return the x position of the present strength, which is infinite with no penalty, or else None."""
        settings, fit = self.model.scene.settings, self.model.fit
        if fit is None:
            return None
        if self.counts_weights:
            return fit.budget if settings.regularized else math.inf
        if not settings.regularized or fit.lam == 0:
            return -math.inf
        return present_log_lam(self.model)

    def cursor_label(self, position: float) -> str:
        """Return the text beside a cursor at this x position."""
        if not self.counts_weights:
            return f"λ = {lam_text(10**position, self.unit)}"
        return f"C = {number(position)}" if math.isfinite(position) else tr("no penalty")

    def move_cursor(self, position: float) -> None:
        """Set the strength to that at this x position, as part of a gesture."""
        if self.counts_weights:
            self.model.set_strength("budget", max(position, 0.0))
        else:
            # The user can zoom out to positions whose power of ten would overflow.
            set_lam(self.model, 10 ** min(position, math.log10(MAX_LAMBDA)))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if (position := self._visible_position()) is not None:
            _draw_cursor_label(canvas, position, self.cursor_label(position))

    def _visible_position(self) -> float | None:
        return self.cursor_position() if self.series else None

    def _follow_model(self) -> None:
        if self.isVisible():
            self.refresh()


def _draw_cursor_label(canvas: Canvas, position: float, text: str) -> None:
    """Write the text at the top of the cursor, with an arrow if the true position is out of view."""
    bounds = canvas.map.bounds
    if position < bounds.left:
        text = f"← {text}"
    elif position > bounds.right:
        text = f"{text} →"
    x = min(max(position, bounds.left), bounds.right)
    toward_centre = 1 if x < bounds.centre[0] else -1
    canvas.label((x, bounds.top), text, canvas.theme.constraint, (toward_centre, -1), bold=True)


def lam_axis(unit: LambdaUnit = OWN_UNIT) -> Axis:
    """Return the axis for λ. Positions on it are base-10 logarithms of our λ, and its ticks are in `unit`."""
    tip = tr("A larger λ holds the weights closer to 0.")
    return Axis(with_source(tr("penalty strength λ"), unit), log=True, tip=tip, factor=unit.factor)


def count_axis() -> Axis:
    """Return the axis for the budget C of L0, which is a number of weights."""
    return Axis(tr("at most C weights"), whole=True, tip=tr("L0 lets only this many weights differ from 0."))


def rounded(value: float) -> float:
    """Return the value with the three significant digits that the controls show."""
    return float(f"{value:.3g}")


def set_lam(model: SolverModel, lam: float) -> None:
    """Set λ, rounded and within its limits, as part of a gesture."""
    unit = model.lambda_unit
    model.set_strength("lam", min(max(unit.own(rounded(unit.shown(lam))), MIN_LAMBDA), MAX_LAMBDA))


def present_log_lam(model: SolverModel) -> float | None:
    """Return the base-10 logarithm of the λ in force, or None if there is none or it is 0."""
    settings, fit = model.scene.settings, model.fit
    if not settings.regularized:
        return None
    if settings.held == "lam":
        return math.log10(settings.strength) if settings.strength else None
    return math.log10(fit.lam) if fit is not None and fit.lam else None


def nearest_lam(lams: Floats, log_lam: float | None) -> int | None:
    """Return the index of the λ in a grid that is nearest to 10 ** `log_lam`, or None if none is near."""
    if log_lam is None:
        return None
    distances = np.abs(np.log10(lams) - log_lam)
    # A little over half of the grid's spacing, since its values are rounded.
    return int(distances.argmin()) if distances.min() < 0.6 / PER_DECADE else None


def edge_remark(at_edge: bool) -> str:
    """Return a warning if the best value is the first or last that was tried, or else an empty string."""
    return tr("The best is at the edge of the range.") if at_edge else ""
