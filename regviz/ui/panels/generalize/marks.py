"""The symbols, colours and axis ranges that the Generalize charts share."""

from __future__ import annotations

import numpy as np

from regviz.core.arrays import Floats
from regviz.studies.generalize.evaluation import Evaluation
from regviz.ui.plotting.axis import logs
from regviz.ui.plotting.chart import Interval, interval_of
from regviz.ui.plotting.legend import LegendEntry, Stroke
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.text import tr
from regviz.ui.widgets.theme import BOLD_LINE, Theme


def best_symbol(theme: Theme, fill: str) -> Symbol:
    """Return the filled diamond that marks the least value of a curve."""
    return Symbol("diamond", 7, fill, theme.panel)


def best_entry(theme: Theme) -> LegendEntry:
    """Return the legend's entry for `best_symbol`."""
    return best_symbol(theme, theme.muted), tr("least"), tr("The lowest point of the curve that it is on.")


def unproved_symbol(theme: Theme, edge: str) -> Symbol:
    """Return the hollow dot that marks a fit that is not proved to be the one optimum."""
    return Symbol("circle", 2.8, theme.panel, edge, 1.2)


def expected_colour(theme: Theme, evaluation: Evaluation) -> str:
    """Return the colour of the error on new points, which depends on whether they were held out."""
    return theme.validation if evaluation.source == "folds" else theme.test


def expected_entries(theme: Theme, evaluation: Evaluation, label: str) -> list[LegendEntry]:
    """Return the legend's entry for the error on new points, if there is one. `label` is for fresh points."""
    stroke = Stroke(expected_colour(theme, evaluation), BOLD_LINE)
    if evaluation.source == "none":
        return []
    if evaluation.source == "folds":
        tip = tr("The error on points that were left out of the fit. It estimates the error on new points.")
        return [(stroke, tr("held out"), tip)]
    return [(stroke, label, tr("The error to expect on new points from the same source."))]


def log_loss_range(training: Floats, expected: Floats) -> Interval:
    """Return a range for a log axis that shows the least expected loss well. Extreme losses run off it."""
    log_training = logs(training)
    log_expected = logs(expected[np.isfinite(expected)])
    if not len(log_expected):
        log_expected = log_training
    if not len(log_expected):
        return -2.0, 0.0
    # The numbers below are decades. An exact fit has a loss of next to 0, which must not set the range.
    least = max(log_expected.min(), log_training.max() - 8)
    both = np.append(log_expected, log_training)
    low = max(both.min(), least - 1.6)
    high = min(both.max(), max(least + 2, log_training.max()))
    padding = max(0.0, 1.5 - (high - low)) / 2
    # The labels of the shaded ranges need room at the top.
    return interval_of(low - padding, high + padding + 0.1 * (high - low))
