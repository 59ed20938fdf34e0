"""The plot of the decision boundary, or of the fitted curve, on which the points can also be edited."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from regviz.core.text import Text
from regviz.model.jobs.study import Study
from regviz.model.overlays import ExtraBoundary, TrialWeights
from regviz.model.solver_model import SolverModel
from regviz.studies.boundary.options import RING_MISTAKES
from regviz.studies.boundary.tracing import trace_line
from regviz.studies.boundary.unpenalized import UnpenalizedFit
from regviz.studies.solution import Solution
from regviz.ui.panels.base.line_labels import LabelledLine, LineLabels
from regviz.ui.panels.base.scene_plot import draw_true_curve, true_curve
from regviz.ui.panels.base.shading import draw_shading
from regviz.ui.panels.base.snapshot import draw_snapshot
from regviz.ui.panels.points.editor import Editor
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.symbols import Symbol, point_radius
from regviz.ui.widgets.text import tr, translate
from regviz.ui.widgets.theme import BOLD_LINE, LINE, Theme, pen

_FIT_WIDTH = BOLD_LINE - 0.4
# With more mistakes than this, their rings are thin and grey.
_MOST_BOLD_RINGS = 40
# With more points than this, the fit's line gets a border in the background colour.
_MOST_POINTS_WITHOUT_BORDER = 250

_cached_line = lru_cache(maxsize=8)(trace_line)


def support_symbol(theme: Theme, radius: float) -> Symbol:
    """Return the grey disc that lies behind a support point of this radius."""
    return Symbol("circle", 2 * radius, theme.muted, opacity=0.35)


class BoundaryPlot(Editor):
    """Draws the latest solution. Every line but the fit's own is labelled directly."""

    def __init__(self, model: SolverModel, theme: Theme, unpenalized: Study[UnpenalizedFit]) -> None:
        super().__init__(model, theme, tr("Decision boundary"))
        self._unpenalized = unpenalized
        self._labels = LineLabels()
        # The lines of the last repaint, from back to front.
        self.lines: list[LabelledLine] = []

    def companions(self) -> list[ExtraBoundary]:
        """Return the boundaries that other panels have asked this plot to draw beside the fit's."""
        boundaries = []
        for overlay in self.model.overlays.values():
            if isinstance(overlay, TrialWeights):
                boundaries.append(ExtraBoundary(overlay.predictor, Text("yours"), "other"))
            elif isinstance(overlay, ExtraBoundary):
                boundaries.append(overlay)
        input_count = self.model.scene.input_count
        return [boundary for boundary in boundaries if boundary.predictor.lift.input_count == input_count]

    def draw(self, canvas: Canvas) -> None:
        solution = self.model.solution
        if solution is None:
            return
        # The points normally move in step with their fit. While that is slow, edits must show without it.
        scene = self.model.scene if self.model.lagging else solution.scene
        self.lines = []
        if solution.fit is not None and solution.boundary is not None:
            draw_shading(canvas, solution.fit, solution.boundary)
        self._draw_background_lines(canvas, solution)
        if scene.train is solution.scene.train:
            self._draw_support_and_mistakes(canvas, solution)
        self.draw_points(canvas, scene)
        self._draw_fits(canvas, solution)
        for companion in self.companions():
            xy = _cached_line(companion.predictor, canvas.map.bounds, self.area_size())
            colour = getattr(self.theme, companion.colour_name)
            canvas.line(xy, pen(colour, _FIT_WIDTH, dashed=True))
            self.lines.append(LabelledLine(xy, translate(companion.label), colour))
        self.lines += draw_snapshot(canvas, self.model)
        self._labels.draw(canvas, self.lines, scene.positions(scene.train))
        self.draw_editing_marks(canvas, scene)

    def _draw_background_lines(self, canvas: Canvas, solution: Solution) -> None:
        """Draw the true curve, the fit with no penalty and the hinge's margins, where there are any."""
        theme = self.theme
        draw_true_curve(canvas, solution.scene)
        if len(xy := true_curve(solution.scene, canvas.map.bounds)):
            self.lines.append(LabelledLine(xy, tr("true curve"), theme.test))
        if (unpenalized := self._unpenalized.result) is not None:
            opacity = 0.45 if self._unpenalized.stale else 1.0
            canvas.line(unpenalized.line, pen(theme.muted, LINE, dashed=True, opacity=opacity))
            self.lines.append(LabelledLine(unpenalized.line, tr("no penalty"), theme.muted))
        if solution.boundary is not None and solution.boundary.margins is not None:
            canvas.line(solution.boundary.margins, pen(theme.text, dashed=True))
            self.lines.append(LabelledLine(solution.boundary.margins, tr("margin"), theme.text))

    def _draw_support_and_mistakes(self, canvas: Canvas, solution: Solution) -> None:
        theme, train = self.theme, solution.scene.train
        xy = solution.scene.positions(train)
        radius = point_radius(len(train))
        if solution.support is not None:
            self.mark_points(canvas, "support", xy, solution.support, support_symbol(theme, radius))
        if solution.wrong is not None and self.model.option(RING_MISTAKES):
            wrong = solution.wrong[: len(train)]
            if np.count_nonzero(wrong) <= _MOST_BOLD_RINGS:
                ring = Symbol("circle", 1.65 * radius, None, theme.text, min(1.4, radius / 3))
            else:
                ring = Symbol("circle", 1.5 * radius, None, theme.muted, radius / 5)
            self.mark_points(canvas, "rings", xy, wrong, ring)

    def _draw_fits(self, canvas: Canvas, solution: Solution) -> None:
        """Draw the fit's line. If L1 and L2 are both solved, draw the other's too, and name them."""
        if solution.fit is None or solution.boundary is None:
            return
        lines = [
            LabelledLine(
                _cached_line(fit, canvas.map.bounds, self.area_size()), name.upper(), self.theme.other
            )
            for name, fit in solution.fits.items()
            if fit is not solution.fit
        ]
        own_label = solution.scene.settings.penalty.upper() if lines else ""
        lines.append(LabelledLine(solution.boundary.line, own_label, self.theme.text))
        if self.model.view.visible_points(solution.scene) > _MOST_POINTS_WITHOUT_BORDER:
            for line in lines:
                canvas.line(line.xy, pen(self.theme.panel, _FIT_WIDTH + 3))
        for line in lines:
            canvas.line(line.xy, pen(line.colour, _FIT_WIDTH))
        self.lines += lines
