"""The Why zeros? panel: the L1 and L2 optima of bootstrap resamples, and the derivative of each penalty."""

from __future__ import annotations

from functools import partial

import numpy as np

from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.studies.geometry.geometry import Geometry
from regviz.studies.geometry.options import COUNT, SEED
from regviz.studies.geometry.region import CORNERS
from regviz.studies.geometry.resamples import Cloud, Resamples, ResamplesRequest
from regviz.ui.panels.base.blocked import Blocked
from regviz.ui.panels.base.remedies import has_convex_penalty
from regviz.ui.panels.base.sample_note import sample_note
from regviz.ui.panels.base.seeds import reseed_button
from regviz.ui.panels.geometry import marks
from regviz.ui.panels.geometry.plane_panel import PlanePanel, plane_axes
from regviz.ui.panels.geometry.text import axis_symbols
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart
from regviz.ui.plotting.legend import Legend, Stroke
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.labels import Sentence
from regviz.ui.widgets.layout import column, row
from regviz.ui.widgets.text import joined, number, tr
from regviz.ui.widgets.theme import BODY, BOLD_LINE, LINE, SMALL, Theme, pen

# The view reaches this many radii of the region from the origin, and further on the side of the fit.
_VIEW_RADII, _EXTRA_RADII = 1.12, 0.4
# The marker on a corner grows with the share of the optima that lie there. These radii are in pixels.
_MIN_MARKER_RADIUS, _MAX_MARKER_RADIUS = 6.0, 20.0


class ZerosPanel(PlanePanel[Resamples]):
    """Shows the L1 and L2 constraint regions side by side, with a dot for each resample's optimum."""

    name = "zeros"
    own_lambda = "multiplier"
    title = Text("Why zeros?")
    description = Text(
        "Other points would give other contours. A corner catches many of them at the same place, where a "
        "weight is exactly 0. A round edge does not."
    )
    width_share = 13
    gesture_delay_ms = 150

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self.charts = [Chart(theme, tr("Optima of the resamples"), equal=True) for _ in range(2)]
        self.sentence = Sentence(lines=3)
        self.counts = [Sentence(lines=1, size=BODY + 1, bold=True) for _ in self.charts]
        self.derivative_chart = Chart(
            theme,
            tr("The push on one weight"),
            x=Axis(tr("one weight w"), tip=tr("The value of any one weight.")),
            y=Axis(tr("push back to 0"), tip=tr("The slope of the penalty, times λ.")),
        )
        self.again = reseed_button(self, SEED, tr("Draw other resamples"))
        legend = Legend(
            theme,
            [
                (
                    Symbol("circle", 3.5, theme.other),
                    tr("best fit to a resample"),
                    tr("A resample draws as many points as you have from your own, with repeats."),
                ),
                (marks.optimum_symbol(theme), tr("to your points"), tr("The best fit within the budget.")),
                (
                    Stroke(theme.loss, BOLD_LINE),
                    tr("touching contour"),
                    tr("Weights with the same loss on your points as the best fit."),
                ),
            ],
        )
        sides = [column(count, chart, gap=2) for count, chart in zip(self.counts, self.charts, strict=True)]
        body = row(*sides, self.details.add(self.derivative_chart), gap=10)
        for index in range(body.count()):
            body.setStretch(index, 1)
        self.assemble([self.again], body, legend)

    def make_request(self) -> ResamplesRequest:
        scene, _ = self.require_plane()
        if not has_convex_penalty(scene):
            raise Blocked(tr("This compares L1 with L2, at the λ or C that you set."))
        choice = self.plane_choice(self.result.l1.geometry if self.result else None)
        scene = scene.with_settings(scene.settings.with_penalty("l1"))
        return ResamplesRequest(scene, self.model.option(COUNT), self.model.option(SEED), choice)

    def show_result(self, resamples: Resamples) -> None:
        for chart, count, cloud in zip(self.charts, self.counts, (resamples.l1, resamples.l2), strict=True):
            self._show_cloud(chart, cloud)
            count.set_text(count_text(cloud))
        self._show_derivatives(resamples.l1.geometry.optimum.lam, resamples.l2.geometry.optimum.lam)
        self.set_sentence(sentence(resamples), warning=resamples.unproved > 0)

    def _show_cloud(self, chart: Chart, cloud: Cloud) -> None:
        geometry = cloud.geometry
        chart.x_axis, chart.y_axis = plane_axes(geometry, short=True)
        chart.add_marks(lambda canvas: marks.draw_region_and_contours(canvas, geometry))
        chart.add_points(cloud.optima, Symbol("circle", 3.2, self.theme.other, opacity=0.45))
        chart.add_marks(partial(_draw_corner_counts, cloud))
        chart.add_points(geometry.optimum.position, marks.optimum_symbol(self.theme))
        chart.add_marks(partial(_label_own_fit, geometry))
        radii = geometry.region.edge(CORNERS).max(axis=0) if geometry.region.budget else np.ones(2)
        extra = _EXTRA_RADII * geometry.optimum.position
        low = np.minimum(extra, 0) - _VIEW_RADII * radii
        high = np.maximum(extra, 0) + _VIEW_RADII * radii
        chart.show_range((low[0], high[0]), (low[1], high[1]), exact=True)

    def _show_derivatives(self, l1_lam: float, l2_lam: float) -> None:
        """Plot λ times the derivative of each penalty against the weight. On screen this is the "push"."""
        chart, line_colour = self.derivative_chart, self.theme.constraint
        chart.notice = "" if l1_lam or l2_lam else tr("λ = 0: no push")
        # The lines cross at w = l1_lam / (2·l2_lam), so the x axis extends twice as far.
        reach = float(np.clip(l1_lam / l2_lam, 1e-100, 1e100)) if l1_lam and l2_lam else 1.0
        top = 1.1 * min(max(l1_lam, 2 * l2_lam * reach), 1e200) or 1.0
        chart.show_range((-reach, reach), (-top, top), exact=True)
        if chart.notice:
            return
        ends = np.array([-reach, reach])
        chart.add_curve(ends, 2 * l2_lam * ends, pen(line_colour, LINE, dashed=True))
        chart.add_curve([-reach, 0, 0, reach], l1_lam * np.array([-1, -1, 1, 1]), pen(line_colour, BOLD_LINE))

        def label(canvas: Canvas) -> None:
            canvas.label([0, l1_lam], "L1: λ·sign(w)", line_colour, (-0.3, 1), size=SMALL + 1, bold=True)
            canvas.label(
                [-0.75 * reach, -1.5 * l2_lam * reach], "L2: 2λw", line_colour, (1, -1), size=SMALL + 1
            )

        chart.add_marks(label)


def _draw_corner_counts(cloud: Cloud, canvas: Canvas) -> None:
    """Draw one marker with a count on each corner where several optima would hide each other."""
    region, theme = cloud.geometry.region, canvas.theme
    if not region.has_corners:
        return
    canvas.keep_line_clear(cloud.geometry.outline)
    canvas.keep_line_clear(cloud.geometry.touching)
    for corner in np.unique(region.edge(CORNERS), axis=0):
        count = np.count_nonzero(np.abs(cloud.optima - corner).max(axis=1) <= 1e-6 * region.reach)
        if count > 1:
            share = count / len(cloud.optima)
            radius = _MIN_MARKER_RADIUS + (_MAX_MARKER_RADIUS - _MIN_MARKER_RADIUS) * share**0.5
            canvas.symbols(corner, Symbol("circle", radius, theme.other, theme.panel, opacity=0.85))
            canvas.keep_clear(corner, 0.7 * radius)
            canvas.free_label(
                corner, f"×{count}", theme.other, corner, size=BODY + 1, bold=True, gap=radius + 2
            )


def _label_own_fit(geometry: Geometry, canvas: Canvas) -> None:
    """Write the upright weight beside the fit, since a small weight looks just like an exact 0."""
    position, symbols = geometry.optimum.position, axis_symbols(geometry)
    if len(symbols) == 2:
        text = f"{symbols[1]} = {number(position[1])}"
        canvas.free_label(position, text, canvas.theme.text, -position, bold=True, gap=_MAX_MARKER_RADIUS)


def count_text(cloud: Cloud) -> str:
    """Return a heading that says how many resamples have a weight of exactly 0."""
    geometry = cloud.geometry
    values = {
        "norm": geometry.fit.penalty_name.upper(),
        "zeros": np.count_nonzero(cloud.has_zero),
        "total": len(cloud.optima),
    }
    if geometry.plane.has_rest:
        return tr(
            "{norm}: {zeros} of {total} fits have {weight} = 0", weight=axis_symbols(geometry)[1], **values
        )
    return tr("{norm}: {zeros} of {total} fits have a weight of 0", **values)


def sentence(resamples: Resamples) -> str:
    """Return a sentence on whether L1 holds a weight at 0 in the refits, and why."""
    parts = [_explanation(resamples.l1)]
    if resamples.l1.is_inside.any() or resamples.l2.is_inside.any():
        parts.append(tr("A dot inside needs less than the budget."))
    if resamples.unproved:
        parts.append(tr("Fits not proved optimal: {count}.", count=resamples.unproved))
    return joined(*parts, sample_note(resamples.used, resamples.count))


def _explanation(l1: Cloud) -> str:
    if not l1.geometry.optimum.lam:
        return tr("On these points L1 has λ = 0, so it does not push. Raise λ or lower C.")
    if not l1.geometry.region.budget:
        return tr("Here L1 makes every weight 0, so its region is a single point. Lower λ or raise C.")
    if not l1.has_zero.any():
        return tr(
            "No L1 refit gives a zero here: a weight stays at 0 only if the points pull on it by at most λ. "
            "Raise λ or lower C."
        )
    return tr(
        "Each dot is the fit to a resample. L1's push keeps its full strength near 0, so it holds a weight "
        "there. L2's push, 2λw, fades with w, so its dots only come close."
    )
