"""One of the fits in a comparison: its setting, its plot and its errors."""

from __future__ import annotations

from typing import Generic, TypeVar

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from regviz.model.solver_model import SolverModel
from regviz.scene.scene import Scene
from regviz.studies.compare.comparison import ComparedFit, Comparison
from regviz.ui.panels.base.scene_plot import draw_true_curve
from regviz.ui.panels.base.shading import draw_shading
from regviz.ui.panels.base.snapshot import draw_snapshot
from regviz.ui.panels.compare.text import new_error_text, train_error_text, verdict_text
from regviz.ui.panels.points.editor import Editor
from regviz.ui.plotting.axis import LEFT_WIDTH
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.plot import Plot
from regviz.ui.widgets.labels import Label
from regviz.ui.widgets.layout import column
from regviz.ui.widgets.painting import CENTRED
from regviz.ui.widgets.text import tooltip, tr
from regviz.ui.widgets.theme import BODY, BOLD_LINE, Theme, pen

# A plot is at most this many times as high as it is wide.
_TALLEST_SHAPE = 1.0

PlotType = TypeVar("PlotType", bound=Plot)


class ComparedPlot(Editor):
    """Draws one fit, with the points that it was fitted to. A point can be dragged, or added by a click."""

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme, tr("Compare"))
        self.shown: tuple[Scene, ComparedFit] | None = None
        self.is_behind = False

    @property
    def tool(self) -> str:
        # This panel has no tool buttons, so it must not depend on the tool that was chosen elsewhere.
        return "add"

    def draw(self, canvas: Canvas) -> None:
        if self.shown is None or self.shown[0].task != self.model.scene.task:
            super().draw(canvas)
            return
        fitted_scene, compared = self.shown
        # The points normally move in step with their fit. While that is slow, edits must show without it.
        scene = self.model.scene if self.is_behind else fitted_scene
        assert compared.boundary is not None
        draw_shading(canvas, compared.fit, compared.boundary)
        draw_true_curve(canvas, scene)
        self.draw_points(canvas, scene)
        canvas.line(compared.boundary.line, pen(self.theme.text, BOLD_LINE - 0.4))
        draw_snapshot(canvas, self.model)
        self.draw_editing_marks(canvas, scene)

    def describe(self, scene: Scene, index: int) -> list[str]:
        # The other lines are about the solved fit, which this plot does not show.
        return super().describe(scene, index)[:1]


class Cell(QWidget, Generic[PlotType]):
    """A plot under its setting and verdict, and above its errors. A subclass draws the fit on the plot."""

    def __init__(self, plot: PlotType) -> None:
        super().__init__()
        self.heading = Label(size=BODY + 5, bold=True, align=CENTRED)
        self.verdict = Label(size=BODY + 1, role="muted", align=CENTRED)
        self.plot = plot
        self.train = Label(size=BODY + 1, bold=True, role="loss", align=CENTRED)
        self.new = Label(size=BODY + 1, bold=True, role="test", align=CENTRED)
        self.verdict.setToolTip(
            tooltip(
                tr(
                    "A fit underfits if a more flexible one does clearly better on old and new points. "
                    "It overfits if a simpler one does clearly better on new points."
                )
            )
        )
        self.train.setToolTip(tooltip(tr("How wrong the fit is on the points that it learned from.")))
        self.new.setToolTip(
            tooltip(tr("How wrong the fit is on new points that it never saw. This is what counts."))
        )
        above = column(self.heading, self.verdict, gap=0)
        self._below = column(self.train, self.new, gap=0)
        for labels in (above, self._below):
            # This centres them on the plotting area.
            labels.setContentsMargins(LEFT_WIDTH - 12, 0, 0, 0)
        layout = column(0, above, self.plot, self._below, 0, gap=0)
        layout.setStretchFactor(self.plot, 1)
        self.setLayout(layout)

    def show_fit(self, comparison: Comparison, compared: ComparedFit, heading: str) -> None:
        """Show this one of the comparison's fits."""
        scene = comparison.scene
        self.heading.set_text(heading)
        self.verdict.set_text(
            verdict_text(compared), "muted" if compared.fit.status == "optimal" else "warning"
        )
        self.train.set_text(train_error_text(scene, compared))
        self.new.set_text(new_error_text(scene, compared), "test" if len(scene.test) else "validation")

    def clear(self) -> None:
        """Show no fit."""
        for label in (self.heading, self.verdict, self.train, self.new):
            label.set_text("")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.plot.setMaximumHeight(round(_TALLEST_SHAPE * self.width()))


class PointsCell(Cell[ComparedPlot]):
    """Shows a fit as its boundary or curve among the points."""

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(ComparedPlot(model, theme))

    def show_fit(self, comparison: Comparison, compared: ComparedFit, heading: str) -> None:
        super().show_fit(comparison, compared, heading)
        self.plot.shown = comparison.scene, compared
        self.plot.show_grid(comparison.scene.input_count == 1)
        self.plot.refresh()

    def clear(self) -> None:
        super().clear()
        self.plot.shown = None
        self.plot.refresh()
