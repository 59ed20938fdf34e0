"""What a model predicts from all columns: histograms of its scores, or predicted against actual values."""

from __future__ import annotations

import numpy as np

from regviz.core.arrays import Floats
from regviz.scene.points import BLUE, RED, Points
from regviz.scene.scene import Scene
from regviz.scene.units import title_with_unit
from regviz.ui.panels.base.scene_plot import class_name, curve_symbol, draw_examples
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart, interval_of
from regviz.ui.plotting.legend import LegendEntry, Stroke
from regviz.ui.plotting.symbols import class_symbol
from regviz.ui.widgets.text import tr
from regviz.ui.widgets.theme import LINE, SMALL, Theme, colour, pen

_MOST_BINS = 40
_FEWEST_BINS = 12
# This share of the scores at either end joins the outermost bar, so that outliers do not squeeze the rest.
_TAIL_SHARE = 0.02
_LARGEST_SCORE = 1e100


class PredictionChart(Chart):
    """For two classes, `counts` holds each class's histogram over the bins between `edges`."""

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, tr("Predictions"))
        self.edges: Floats = np.empty(0)
        self.counts: dict[float, Floats] = {}
        self._scene: Scene | None = None
        # The actual and the predicted value of each training point, and of each test point.
        self._pairs: tuple[Floats, Floats] = (np.empty((0, 2)), np.empty((0, 2)))

    def show_scores(self, scene: Scene, scores: Floats, range_scores: Floats | None) -> None:
        """Show f at the training points. For regression, `scores` may go on with f at the test points.

        The axes are made to suit `range_scores`. If that is None, the axis of f stays as it is.
        """
        if self._scene is None or scene.task != self._scene.task:
            range_scores = scores if range_scores is None else range_scores
        self._scene = scene
        if scene.task == "classes":
            self._show_histograms(scene.train, scores[: len(scene.train)], range_scores)
        else:
            self._show_pairs(scene, scores, range_scores)
        self.refresh()

    def show_nothing(self) -> None:
        """Empty the chart."""
        self._scene = None
        self.refresh()

    def legend_entries(self) -> list[LegendEntry]:
        """Return the legend's entries for what is shown."""
        scene, theme = self._scene, self.theme
        if scene is None:
            return []
        if scene.task == "classes":
            return [(class_symbol(theme, label), class_name(scene, label)) for label in (BLUE, RED)]
        tip = tr("A point on this line is predicted exactly.")
        entries: list[LegendEntry] = [(Stroke(theme.muted, dashed=True), tr("predicted = actual"), tip)]
        if len(self._pairs[1]):
            entries.append((curve_symbol(theme, test=True), tr("test point")))
        return entries

    def draw(self, canvas: Canvas) -> None:
        if self._scene is None:
            return
        if self._scene.task == "classes":
            self._draw_histograms(canvas, self._scene)
            return
        bounds = canvas.map.bounds
        ends = [bounds.left, bounds.right]
        canvas.curve(ends, ends, pen(self.theme.muted, LINE, dashed=True))
        train, test = self._pairs
        draw_examples(canvas, test, test[:, 0], "regression", test=True)
        draw_examples(canvas, train, train[:, 0], "regression")

    def _show_pairs(self, scene: Scene, scores: Floats, range_scores: Floats | None) -> None:
        name = title_with_unit(scene.target_column.name, scene.target_column.unit)
        self.x_axis = Axis(tr("actual {name}", name=name))
        self.y_axis = Axis(tr("predicted {name}", name=name))
        targets = np.append(scene.train.targets, scene.test.targets)[: len(scores)]
        pairs = np.column_stack([targets, scores])
        self._pairs = pairs[: len(scene.train)], pairs[len(scene.train) :]
        if range_scores is not None:
            self.show_range(interval_of(targets), interval_of(targets, range_scores))

    def _show_histograms(self, train: Points, scores: Floats, range_scores: Floats | None) -> None:
        tip = tr(
            "The number that the model computes from all columns. The outermost bars include all beyond."
        )
        self.x_axis = Axis(tr("score f"), tip=tip)
        self.y_axis = Axis(tr("training points"), whole=True)
        if range_scores is not None:
            self.edges = _bin_edges(range_scores)
        # A bin includes its right edge, since a score of exactly 0 counts as blue.
        bins = np.searchsorted(self.edges[1:-1], scores)
        self.counts = {
            label: np.bincount(bins[train.targets == label], minlength=len(self.edges) - 1).astype(float)
            for label in (BLUE, RED)
        }
        tallest = max(counts.max() for counts in self.counts.values())
        self.show_range(interval_of(self.edges, margin=0.02), (0, 1.25 * tallest))

    def _draw_histograms(self, canvas: Canvas, scene: Scene) -> None:
        theme = self.theme
        for label, counts in self.counts.items():
            outline = np.column_stack([self.edges.repeat(2), np.pad(counts.repeat(2), 1)])
            canvas.fill(outline, colour(theme.class_colour(label), 0.45))
            canvas.line(outline, pen(theme.class_colour(label)))
        canvas.vertical(0, pen(theme.text, LINE))
        for label in (BLUE, RED):
            text = tr("says {name}", name=class_name(scene, label))
            text = f"{text} →" if label == RED else f"← {text}"
            canvas.label((0, canvas.map.bounds.top), text, theme.text, (label, -1), size=SMALL + 1)


def _bin_edges(scores: Floats) -> Floats:
    """Return the edges of equal bins that cover nearly all the scores, and −1 to 1. One edge is at 0."""
    finite = np.nan_to_num(scores).clip(-_LARGEST_SCORE, _LARGEST_SCORE)
    low, high = np.quantile(finite, [_TAIL_SHARE, 1 - _TAIL_SHARE])
    low, high = min(low, -1), max(high, 1)
    width = (high - low) / np.clip(2 * np.sqrt(len(scores)), _FEWEST_BINS, _MOST_BINS)
    return np.asarray(width * np.arange(np.floor(low / width), np.ceil(high / width) + 1))
