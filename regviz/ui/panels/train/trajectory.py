"""The descent's way over the contours."""

from __future__ import annotations

from functools import partial

import numpy as np
from PySide6.QtGui import QHideEvent

from regviz.core.arrays import Floats
from regviz.core.fit import Fit
from regviz.core.text import Text
from regviz.model.jobs.study import Study
from regviz.model.solver_model import SolverModel
from regviz.studies.base.coefficients import constrained
from regviz.studies.train.descent import Descent
from regviz.studies.train.options import STEP
from regviz.studies.train.trajectory import Trajectory, study_trajectory
from regviz.studies.train.walk import FIRST_STEPS, row_of
from regviz.ui.panels.base.blocked import Remedy
from regviz.ui.panels.base.terms import weight_title
from regviz.ui.panels.geometry.marks import cross_symbol, optimum_symbol
from regviz.ui.panels.train.descent_text import has_exact_contours, trajectory_sentence
from regviz.ui.panels.train.player import DescentViewer
from regviz.ui.panels.train.steps import stop_symbol
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart
from regviz.ui.plotting.legend import Legend, LegendEntry, Stroke
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.text import tr
from regviz.ui.widgets.theme import BOLD_LINE, LINE, SMALL, Theme, pen

# A step of more pixels than this gets a dot.
_DOT_GAP = 5
# Of a descent that does not settle, only this many of the latest steps are drawn.
_ZIGZAG = 80


def _thinned(canvas: Canvas, trail: Floats) -> Floats:
    """Without the steps that stay within a few pixels of the one before."""
    cells = canvas.map.pixels(trail) // 5
    kept = np.append(True, (cells[1:] != cells[:-1]).any(axis=1))
    kept[-1] = True
    return np.asarray(trail[kept])


class TrajectoryPanel(DescentViewer):
    name = "trajectory"
    title = Text("Trajectory")

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self._study: Study[Trajectory] = self.use_study("trajectory")
        self.chart, self._legend = (
            Chart(theme, tr("The descent over the contours"), self._draw, equal=True),
            Legend(theme),
        )
        self.chart.show_grid(False)
        self.assemble([], self.chart, self._legend)
        self._study.changed.connect(self._show_trajectory)
        self.refresh_on(self.chart.resized)

    def can_show(self, fit: Fit) -> bool:
        if constrained(fit).sum() >= 2:
            return True
        scene = self.model.scene
        degree = max(scene.settings.degree, 2 if scene.input_count == 1 else 1)
        self.block(
            tr("A plane of contours needs two weights, and this model has fewer."),
            Remedy(
                tr("Use two weights"),
                partial(self.model.configure, Text("Use two weights"), degree=degree, off=(), belief="plain"),
            ),
        )
        return False

    def show_descent(self, descent: Descent, row: int) -> None:
        shown, size = self._study.result, self.chart.pixel_size()
        held = shown.bounds if shown is not None and self.model.in_gesture else None
        # A part of the descent would need another frame a moment later.
        ready = descent.finished or shown is None or not self.model.playback.study.running
        if size and len(descent.pair) == 2 and ready:
            self._study.run((descent, size, held), partial(study_trajectory, descent, size, held))
        if not self.sentence.text():
            self._show_trajectory()
        self.chart.refresh()
        self.show_staleness()

    def is_stale(self) -> bool:
        shared = self.model.playback.study
        return super().is_stale() or (shared.stale and not shared.running)

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._study.stop()

    def _show_trajectory(self) -> None:
        if (found := self._study.result) is None or not self.obstacle.isHidden():
            return
        geometry, bounds, theme = found.geometry, found.bounds, self.theme
        self.chart.x_axis, self.chart.y_axis = (
            Axis(weight_title(geometry.fit, each)) for each in geometry.pair
        )
        self.chart.show_range((bounds.left, bounds.right), (bounds.bottom, bounds.top), exact=True)
        entries: list[LegendEntry] = [
            (optimum_symbol(theme), tr("this step")),
            (Stroke(theme.loss, BOLD_LINE), tr("steps so far")),
            (Stroke(theme.contour), tr("contours of E + λΩ") if geometry.penalized else tr("contours of E")),
        ]
        if found.lowest is not None and self.chart.bounds().contains(found.lowest):
            entries.append((cross_symbol(theme), tr("lowest point")))
        self._legend.show_entries(entries)
        self.set_sentence(trajectory_sentence(found), warning=found.unstable or not has_exact_contours(found))

    def _draw(self, canvas: Canvas) -> None:
        if (found := self._study.result) is None:
            return
        theme, trail, row = self.theme, found.trail, row_of(found.steps, self.model.option(STEP))
        canvas.vertical(0, pen(theme.border))
        canvas.horizontal(0, pen(theme.border))
        for _, line in found.geometry.contours:
            canvas.line(line, pen(theme.contour))
        if found.unstable:
            canvas.line(trail[max(0, row - _ZIGZAG) : row + 1], pen(theme.loss))
        else:
            canvas.line(_thinned(canvas, trail[row:]), pen(theme.loss, opacity=0.45))
            canvas.line(_thinned(canvas, trail[: row + 1]), pen(theme.loss, LINE))
        dotted = trail[max(0, row - _ZIGZAG) if found.unstable else 0 : min(row + 1, FIRST_STEPS)]
        apart = np.hypot(*np.diff(canvas.map.pixels(dotted), axis=0, prepend=np.inf).T) > _DOT_GAP
        canvas.symbols(dotted[apart], Symbol("circle", 2.8, theme.loss))
        if found.lowest is not None:
            canvas.symbols(found.lowest, cross_symbol(theme))
        behind = -trail[min(1, len(trail) - 1)]
        canvas.label(trail[0], tr("start"), theme.muted, behind if behind.any() else (0, -1), size=SMALL + 1)
        if found.stop is not None:
            canvas.symbols(trail[found.stop], stop_symbol(theme))
            canvas.label(
                trail[found.stop], tr("early stop"), theme.validation, (1, -1), size=SMALL + 1, bold=True
            )
        canvas.symbols(trail[row], optimum_symbol(theme))
