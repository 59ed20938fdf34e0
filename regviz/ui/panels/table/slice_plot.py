"""A plot of two columns of a table, with the slice of the fit through them."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache

import numpy as np

from regviz.model.solver_model import SolverModel
from regviz.scene.scene import Scene
from regviz.studies.boundary.tracing import Predictor, trace_boundary, trace_line
from regviz.studies.table.slices import sliced_model
from regviz.ui.panels.base.scene_plot import ScenePlot
from regviz.ui.panels.base.shading import draw_shading
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.widgets.text import number, tr
from regviz.ui.widgets.theme import BOLD_LINE, LINE, SMALL, Theme, pen

# Against two inputs, regression is drawn as contours at these shares of the range of f in view.
_CONTOUR_SHARES = (0.2, 0.4, 0.6, 0.8)

# A plot repaints whenever the mouse points at another point.
_cached_boundary = lru_cache(maxsize=2)(trace_boundary)


class SlicePlot(ScenePlot):
    """Draws a boundary for two classes. For regression it draws a curve, or contours against two inputs."""

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme, tr("Slice"))
        self.sliced: Predictor | None = None

    def show_solution(self) -> None:
        """Slice the model's present fit through the plotted columns."""
        solution = self.model.solution
        assert solution is not None
        assert solution.fit is not None
        self.sliced = sliced_model(solution.scene, solution.fit, self.plotted)
        self.refresh()

    def draw(self, canvas: Canvas) -> None:
        solution, sliced = self.model.solution, self.sliced
        if solution is None or sliced is None:
            return
        scene, bounds, size = solution.scene, canvas.map.bounds, self.area_size()
        if sliced.task == "classes":
            boundary = _cached_boundary(sliced, bounds, size)
            draw_shading(canvas, sliced, boundary)
            self.draw_points(canvas, scene)
            canvas.line(boundary.line, pen(self.theme.text, BOLD_LINE))
        else:
            self.draw_points(canvas, scene)
            if sliced.lift.input_count == 2:
                self._draw_contours(canvas, sliced)
            else:
                self._draw_curve(canvas, scene, sliced)
        canvas.label((bounds.left, bounds.top), tr("slice"), self.theme.text, (1, -1), bold=True)
        self.draw_hovered(canvas, scene)

    def _draw_curve(self, canvas: Canvas, scene: Scene, sliced: Predictor) -> None:
        bounds = canvas.map.bounds
        # The input is on the vertical axis if the target is on the horizontal one.
        axis = 1 if scene.valid_plotted(self.plotted)[0] == scene.input_count else 0
        inputs = np.linspace(bounds.low[axis], bounds.high[axis], self.area().width())
        xy = np.column_stack([inputs, sliced.lift.scores(sliced.weights, sliced.intercept, inputs)])
        canvas.line(xy[:, ::-1] if axis else xy, pen(self.theme.text, BOLD_LINE))

    def _draw_contours(self, canvas: Canvas, sliced: Predictor) -> None:
        bounds = canvas.map.bounds
        xs, ys = np.linspace(bounds.low, bounds.high, 9).T
        with np.errstate(all="ignore"):
            scores = sliced.lift.grid(sliced.weights, sliced.intercept, xs, ys)
            levels = scores.min() + np.ptp(scores) * np.array(_CONTOUR_SHARES)
        if not sliced.weights.any():
            text = tr("f = {value} everywhere", value=number(sliced.intercept))
            canvas.label(bounds.centre, text, self.theme.text, bold=True)
            return
        for level in levels[np.isfinite(levels)].tolist():
            line = trace_line(replace(sliced, intercept=sliced.intercept - level), bounds, self.area_size())
            canvas.line(line, pen(self.theme.text, LINE))
            if len(vertices := line[~np.isnan(line[:, 0])]):
                canvas.label(
                    vertices[len(vertices) // 8], f"f = {number(level)}", self.theme.text, size=SMALL
                )
