"""The Trajectory panel: the steps of a descent on two weights, over the contours of its objective."""

from __future__ import annotations

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.scene.scene import Scene
from regviz.studies.base.coefficients import constrained_count
from regviz.studies.train.options import STEP
from regviz.studies.train.trajectory import Trajectory, TrajectoryRequest
from regviz.studies.train.walk import row_of
from regviz.ui.panels.base.blocked import Blocked
from regviz.ui.panels.base.study_panel import StudyPanel
from regviz.ui.panels.base.terms import weight_title
from regviz.ui.panels.train.descent_panel import descent_example, descent_request, step_symbol, stop_symbol
from regviz.ui.panels.train.descent_text import trajectory_sentence
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart
from regviz.ui.plotting.legend import Legend, LegendEntry, Stroke
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.text import tr
from regviz.ui.widgets.theme import BOLD_LINE, LINE, SMALL, Theme, pen

# A step that is longer than this many pixels gets a dot. Shorter ones are merged in the line.
_LEAST_STEP_PIXELS = 5
# Of a descent that does not settle, only this many of the latest steps are drawn.
_MOST_UNSTABLE_STEPS = 80


class TrajectoryPanel(StudyPanel[Trajectory]):
    """Only a descent on exactly two weights follows contours in a plane, so other models get an example."""

    name = "trajectory"
    own_lambda = "multiplier"
    title = Text("Trajectory")
    description = Text("The path of gradient descent through the plane of two weights, seen from above.")
    cursor_options = (STEP,)

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self._descent = self.add_study("descent", lambda: descent_request(self))
        self.chart = Chart(theme, tr("The descent over the contours"), self._draw_steps, equal=True)
        self.chart.show_grid(False)
        self._legend = Legend(theme)
        self._shown_row = 0
        self.assemble([], self.chart, self._legend)

    def example_scene(self) -> Scene:
        scene = descent_example(self.model)
        degree = 2 if scene.input_count == 1 else 1
        return scene.configured(
            degree=degree, off=tuple(range(2, scene.input_count)), penalize_intercept=False, belief="plain"
        )

    def make_request(self) -> TrajectoryRequest | None:
        count = constrained_count(self.require_fit()[1])
        if count != 2:
            raise Blocked(tr("A plane shows two weights, and your model has {count}.", count=count))
        descent = self._descent.result
        size = self.chart.pixel_size()
        if descent is None or size is None or constrained_count(descent.fit) != 2:
            return None
        earlier, shown = self.study.request, self.result
        if isinstance(earlier, TrajectoryRequest) and self._descent.running and not descent.finished:
            # A part of the descent would need another view a moment later.
            return earlier
        held_bounds = shown.bounds if shown is not None and self.model.is_dragging else None
        return TrajectoryRequest(descent, size, held_bounds)

    def show_result(self, trajectory: Trajectory) -> None:
        chart, theme = self.chart, self.theme
        tip = tr("Each place in this plane is one choice of the two weights.")
        chart.x_axis, chart.y_axis = (
            Axis(weight_title(trajectory.fit, index), tip=tip) for index in trajectory.pair
        )
        chart.add_marks(_draw_axes)
        for _, line in trajectory.contours:
            chart.add_curve(line[:, 0], line[:, 1], pen(theme.contour))
        bounds = trajectory.bounds
        chart.show_range((bounds.left, bounds.right), (bounds.bottom, bounds.top), exact=True)
        self._legend.show_entries(self._legend_entries(trajectory))
        self.set_sentence(
            trajectory_sentence(trajectory), warning=trajectory.unstable or not trajectory.is_exact
        )

    def show_current(self, trajectory: Trajectory) -> None:
        if (row := row_of(trajectory.steps, self.model.option(STEP))) != self._shown_row:
            self._shown_row = row
            self.chart.refresh()

    def _lowest_symbol(self, trajectory: Trajectory) -> Symbol:
        """Return the mark of a solved optimum, or with no penalty that of the least loss."""
        if trajectory.fit.lam:
            return Symbol("circle", 3, self.theme.text)
        return Symbol("cross", 6, None, self.theme.loss, 2)

    def _legend_entries(self, trajectory: Trajectory) -> list[LegendEntry]:
        theme = self.theme
        contours = tr("contours of E + λΩ") if trajectory.fit.lam else tr("contours of E")
        contours_tip = tr("Lines of equal objective: the loss E, plus the penalty λΩ if there is one.")
        entries: list[LegendEntry] = [
            (step_symbol(theme), tr("this step"), tr("The model after this many steps.")),
            (
                Stroke(theme.other, BOLD_LINE),
                tr("steps so far"),
                tr("The faint line shows the steps to come."),
            ),
            (Stroke(theme.contour), contours, contours_tip),
        ]
        if trajectory.lowest is not None and self.chart.bounds().contains(trajectory.lowest):
            tip = tr("The exact optimum on the points that the descent learns from.")
            entries.append((self._lowest_symbol(trajectory), tr("lowest point"), tip))
        return entries

    def _draw_steps(self, canvas: Canvas) -> None:
        if (trajectory := self.result) is None:
            return
        theme, trail = self.theme, trajectory.trail
        row = row_of(trajectory.steps, self.model.option(STEP))
        if trajectory.unstable:
            dotted = trail[max(0, row - _MOST_UNSTABLE_STEPS) : row + 1]
            canvas.line(dotted, pen(theme.other))
        else:
            # Later rows lie several steps apart, so they get no dots.
            dotted = trail[: row + 1][trajectory.steps[: row + 1] == np.arange(row + 1)]
            canvas.line(_thinned(canvas, trail[row:]), pen(theme.other, opacity=0.45))
            canvas.line(_thinned(canvas, trail[: row + 1]), pen(theme.other, LINE))
        lengths = np.hypot(*np.diff(canvas.map.pixels(dotted), axis=0, prepend=np.inf).T)
        canvas.symbols(dotted[lengths > _LEAST_STEP_PIXELS], Symbol("circle", 2.8, theme.other))
        backwards = -trail[min(1, len(trail) - 1)]
        canvas.label(
            trail[0], tr("start"), theme.muted, backwards if backwards.any() else (0, -1), size=SMALL + 1
        )
        if trajectory.stop is not None:
            stop = trail[trajectory.stop]
            canvas.symbols(stop, stop_symbol(theme))
            canvas.label(stop, tr("early stop"), theme.validation, (1, -1), size=SMALL + 1, bold=True)
        canvas.symbols(trail[row], step_symbol(theme))
        if trajectory.lowest is not None:
            canvas.symbols(trajectory.lowest, self._lowest_symbol(trajectory))


def _draw_axes(canvas: Canvas) -> None:
    canvas.vertical(0, pen(canvas.theme.border))
    canvas.horizontal(0, pen(canvas.theme.border))


def _thinned(canvas: Canvas, trail: Floats) -> Floats:
    """Return the trail without the steps that stay within a few pixels of the one before."""
    cells = canvas.map.pixels(trail) // _LEAST_STEP_PIXELS
    is_kept = np.append(True, (cells[1:] != cells[:-1]).any(axis=1))
    is_kept[-1] = True
    return np.asarray(trail[is_kept])
