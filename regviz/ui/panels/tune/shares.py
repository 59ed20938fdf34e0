"""The Sizes and shares panel: a histogram of the weights, and each weight's share of the penalty Ω."""

from __future__ import annotations

import math
from functools import partial

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.fit import Fit
from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.scene.scene import Scene
from regviz.studies.tune.options import SHARES_SCALE
from regviz.studies.tune.shares import histogram, penalised_values, penalty_shares, zero_count
from regviz.ui.panels.base.lambda_text import describe_fit
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.base.snapshot import SnapshotButton, snapshot_label
from regviz.ui.panels.base.terms import term_name
from regviz.ui.panels.tune.base import penalised_example, require_weighted_fit
from regviz.ui.panels.tune.scales import AxisScale, LinearScale, SymlogScale, scale_control
from regviz.ui.panels.tune.shares_text import shares_sentence
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart
from regviz.ui.plotting.legend import Legend, LegendEntry
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.layout import container, row
from regviz.ui.widgets.text import percent, tr
from regviz.ui.widgets.theme import SMALL, Theme, colour, text_width

# The linear histogram has at most this many bins on each side of 0. The log one has two for each decade.
_MOST_BINS = 14
_LOG_BIN_WIDTH = 0.5
# The share of a bin that its bars fill, and that the spike of exact zeros fills.
_BAR_SHARE = 0.9
_SPIKE_SHARE = 0.3
_BAR_OPACITY = 0.5
# The top of a chart, as a multiple of its tallest bar. The rest is room for labels.
_HEADROOM = 1.25
# The largest shares are labelled: one for each this many pixels of the chart's height, if not tiny.
_HEIGHT_PER_LABEL = 45
_LEAST_LABELLED_SHARE = 0.1


class SharesPanel(Panel):
    """Draws the present fit, and beside it the snapshot if there is one."""

    name = "shares"
    title = Text("Sizes and shares of the weights")
    description = Text("How large the weights are, and how much of the penalty each one makes up.")

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        # For the present fit and then the snapshot: the count in each bin, and each term's share of Ω.
        self.counts: list[Floats] = []
        self.term_shares: list[Floats] = []
        self._fit_colours = (theme.text, theme.other)
        count_axis = Axis(tr("count"), whole=True, tip=tr("How many weights have about this value."))
        self.sizes = Chart(theme, tr("Histogram of the weights"), y=count_axis)
        share_axis = Axis(
            tr("share of Ω"), label=percent, tip=tr("Ω is the penalty: the total size of the weights.")
        )
        self.shares = Chart(theme, tr("Shares of the penalty"), y=share_axis)
        self.snapshot_button = SnapshotButton(model)
        self.scale = scale_control(self, SHARES_SCALE)
        self._legend = Legend(theme)
        footer = row(self._legend, self.screen_only(container(row(self.scale))))
        footer.setStretch(0, 1)
        self.assemble([self.snapshot_button], self.sizes, self.shares, footer)
        self.refresh_on(model.solved, model.options_changed, model.snapshot.changed, self.shares.resized)

    def example_scene(self) -> Scene:
        return penalised_example(self.model)

    def refresh(self) -> None:
        scene, fit = require_weighted_fit(self)
        snapshot = self.model.snapshot.fit
        regularized = scene.settings.regularized
        fits = [fit] if snapshot is None else [fit, snapshot]
        self._show_histogram(fits)
        self._show_shares(fits)
        label = tr("now: {fit}", fit=describe_fit(fit, self.model.lambda_unit, regularized=regularized))
        entries: list[LegendEntry] = [(self._bar_symbol(0), label, tr("The present fit."))]
        if snapshot is not None:
            entries.append((self._bar_symbol(1), snapshot_label(self.model), tr("The fit that you froze.")))
        self._legend.show_entries(entries)
        is_doubtful = any(shown.status != "optimal" for shown in fits)
        self.set_sentence(shares_sentence(fit, snapshot, regularized=regularized), warning=is_doubtful)

    def _bar_symbol(self, series: int) -> Symbol:
        return Symbol("square", 6, self._fit_colours[series], opacity=_BAR_OPACITY)

    def _show_histogram(self, fits: list[Fit]) -> None:
        chart = self.sizes
        sizes = np.abs(np.concatenate([penalised_values(fit) for fit in fits]))
        is_log = self.model.option(SHARES_SCALE) == "log"
        scale: AxisScale = SymlogScale.suiting(sizes) if is_log else LinearScale()
        reach = float(scale.position(sizes.max()))
        width = _LOG_BIN_WIDTH if is_log else _round_up(reach / _MOST_BINS)
        bins_per_side = max(math.ceil(reach / width), _MOST_BINS // 2)
        edges = width * np.arange(-bins_per_side, bins_per_side + 1)
        self.counts = [histogram(fit, scale.value(edges)).astype(float) for fit in fits]
        zeros = [zero_count(fit) for fit in fits]
        chart.clear_series()
        chart.x_axis = scale.axis(tr("weight"), tr("The number that multiplies a term in the fit."))
        # The two histograms overlap. Bars side by side would leave gaps that break up their shapes.
        lefts = edges[:-1] + (1 - _BAR_SHARE) * width / 2
        for counts, bar_colour in zip(self.counts, self._fit_colours, strict=False):
            chart.add_bars(lefts, lefts + _BAR_SHARE * width, 0, counts, colour(bar_colour, _BAR_OPACITY))
        spikes = [np.array([count], dtype=float) for count in zeros]
        self._add_bars(chart, np.zeros(1), _SPIKE_SHARE * width * len(fits), spikes, opacity=1.0)
        chart.add_marks(partial(self._draw_zero_counts, zeros))
        tallest = max(*zeros, *(counts.max() for counts in self.counts))
        chart.show_range((edges[0], edges[-1]), (0, _top_for(max(tallest, 2))), exact=True)

    def _show_shares(self, fits: list[Fit]) -> None:
        chart = self.shares
        # A lower degree's terms are the first of a higher one's. The intercept has a bar only if it counts.
        longest = max(fits, key=lambda fit: len(fit.weights))
        first = 0 if any(fit.penalize_intercept for fit in fits) else 1
        names = [term_name(longest, index) for index in range(first, len(longest.weights) + 1)]
        self.term_shares = [
            np.pad(penalty_shares(fit)[first:], (0, len(longest.weights) - len(fit.weights))) for fit in fits
        ]
        label_width = max(text_width(name, SMALL) for name in names) + 10
        stride = math.ceil(label_width * len(names) / chart.area().width())
        ticks = tuple(enumerate(names))[::stride]
        chart.clear_series()
        chart.x_axis = Axis(tr("term"), ticks=ticks, tip=tr("The terms of the polynomial, by rising degree."))
        self._add_bars(chart, np.arange(len(names), dtype=float), _BAR_SHARE, self.term_shares, _BAR_OPACITY)
        chart.add_marks(partial(self._draw_largest_shares, names))
        largest = max(shares.max() for shares in self.term_shares)
        chart.show_range((-0.6, len(names) - 0.4), (0, _top_for(largest)), exact=True)

    def _add_bars(
        self, chart: Chart, centres: Floats, width: float, series: list[Floats], opacity: float
    ) -> None:
        """Add a group of bars of this total width at each centre, with one bar for each series."""
        bar_width = width / len(series)
        for index, heights in enumerate(series):
            lefts = centres[heights > 0] - width / 2 + index * bar_width
            shade = colour(self._fit_colours[index], opacity)
            chart.add_bars(lefts, lefts + bar_width, np.zeros(len(lefts)), heights[heights > 0], shade)

    def _draw_zero_counts(self, zeros: list[int], canvas: Canvas) -> None:
        for index, count in enumerate(zeros):
            if count:
                label = tr("{count} exactly 0", count=count)
                canvas.label((0, count), label, self._fit_colours[index], size=SMALL + 1, bold=True)

    def _draw_largest_shares(self, names: list[str], canvas: Canvas) -> None:
        shares = self.term_shares[0]
        count = max(int(canvas.map.area.height() // _HEIGHT_PER_LABEL), 1)
        for index in np.argsort(-shares)[:count].tolist():
            label = f"{names[index]}: {percent(shares[index])}"
            reach = round(text_width(label, SMALL + 1) / 2 / canvas.map.scale[0])
            would_cover_a_bar = shares[max(index - reach, 0) : index + reach + 1].max() > shares[index]
            if shares[index] >= _LEAST_LABELLED_SHARE and not would_cover_a_bar:
                canvas.label((index, shares[index]), label, self.theme.text, size=SMALL + 1)


def _top_for(tallest: float) -> float:
    """Return the top of a chart with this tallest bar. It changes in steps, and so seldom moves."""
    step = _round_up(tallest / 6)
    return _HEADROOM * step * max(math.ceil(tallest / step), 1)


def _round_up(value: float) -> float:
    """Return the least of 1, 2, 5, 10, 20, … (or 0.5, 0.2, …) that is not below the value, or 1 for 0."""
    if value < 1e-300:
        return 1.0
    power = 10.0 ** math.floor(math.log10(value))
    return next((step * power for step in (1, 2, 5) if step * power >= value), 10 * power)
