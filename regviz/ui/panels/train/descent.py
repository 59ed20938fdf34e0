"""The Boundary in training panel: the boundary, or the curve, at the present step of the descent."""

from __future__ import annotations

from functools import lru_cache

from regviz.core.arrays import Floats
from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.scene.bounds import Bounds, Size
from regviz.scene.points import BLUE, RED
from regviz.scene.scene import Scene
from regviz.studies.boundary.tracing import Boundary, trace_boundary, trace_line
from regviz.studies.train.descent import Descent
from regviz.studies.train.options import COMPARE, HOLD_OUT
from regviz.ui.panels.base.scene_plot import (
    ScenePlot,
    curve_symbol,
    draw_examples,
    draw_true_curve,
    true_curve_entry,
)
from regviz.ui.panels.base.shading import draw_shading
from regviz.ui.panels.base.snapshot import draw_snapshot
from regviz.ui.panels.train.descent_panel import DescentViewer, PlayButton, stop_tip
from regviz.ui.panels.train.descent_text import descent_sentence
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.legend import Legend, LegendEntry, Stroke
from regviz.ui.plotting.symbols import Symbol, class_symbol, point_radius
from regviz.ui.widgets.buttons import CheckBox
from regviz.ui.widgets.labels import Label
from regviz.ui.widgets.layout import column
from regviz.ui.widgets.sidebar import WithSidebar
from regviz.ui.widgets.text import number, tooltip, tr
from regviz.ui.widgets.theme import BOLD_LINE, LINE, POINT_RADIUS, SMALL, Theme, pen

_HELD_OUT_OPACITY = 0.35


class DescentPlot(ScenePlot):
    """Draws the points and one row of a descent. If `comparing`, it adds the early stop and the L2 fit."""

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme, tr("The fit at this step"))
        self.descent: Descent | None = None
        self.row = 0
        self.comparing = False

    def draw(self, canvas: Canvas) -> None:
        descent, theme, scene = self.descent, self.theme, self.model.scene
        if descent is None or descent.scene.is_table or scene.is_table or descent.scene.task != scene.task:
            return
        bounds = canvas.map.bounds
        size = self.pixel_size() or self.area_size()
        boundary = _boundary(descent, self.row, bounds, size)
        if not self.comparing:
            draw_shading(canvas, descent.predictor(self.row), boundary)
        draw_true_curve(canvas, descent.scene)
        self._draw_points(canvas, descent)
        canvas.line(boundary.line, pen(theme.other, 1 if self.comparing else BOLD_LINE))
        if self.comparing:
            stop_line, l2_line = _compared_lines(descent, bounds, size)
            canvas.line(stop_line, pen(theme.validation, BOLD_LINE + 0.4))
            canvas.line(l2_line, pen(theme.constraint, BOLD_LINE + 0.4, dashed=True))
        draw_snapshot(canvas, self.model)
        self.draw_hovered(canvas, scene)

    def describe(self, scene: Scene, index: int) -> list[str]:
        # The other lines are about the solved fit, which this plot does not show.
        return super().describe(scene, index)[:1]

    def _draw_points(self, canvas: Canvas, descent: Descent) -> None:
        scene = descent.scene
        if self.model.view.show_test:
            test = self.model.scene.test
            draw_examples(canvas, scene.positions(test), test.targets, scene.task, test=True)
        held = scene.positions(descent.held)
        radius = point_radius(len(scene.train))
        is_red = descent.held.targets > 0
        canvas.symbols(held[is_red], _held_out_symbol(self.theme, scene, RED, radius))
        canvas.symbols(held[~is_red], _held_out_symbol(self.theme, scene, BLUE, radius))
        draw_examples(canvas, scene.positions(scene.train), scene.train.targets, scene.task)


class DescentReadout:
    """The present step and its two losses, in large figures, one below the other in `layout`."""

    def __init__(self) -> None:
        self.step = Label(size=16, bold=True, role="other")
        self.training = Label(size=16, bold=True, role="loss")
        self.validation = Label(size=16, bold=True, role="validation")
        self._validation_caption = _caption(
            tr("validation loss"), tr("The mean loss on the held-out points.")
        )
        self.layout = column(
            self.step,
            _caption(tr("training loss"), tr("The mean loss on the points that the descent learns from.")),
            self.training,
            self._validation_caption,
            self.validation,
            gap=0,
        )

    def show_row(self, descent: Descent, row: int) -> None:
        """Show the figures of this row of the descent."""
        self.step.set_text(tr("step {step:,}", step=descent.steps[row]))
        self.training.set_text(number(descent.losses[row]))
        for label in (self._validation_caption, self.validation):
            label.setVisible(descent.validation is not None)
        if descent.validation is not None:
            self.validation.set_text(number(descent.validation[row]))


def hold_out_check_box(panel: DescentViewer) -> CheckBox:
    """Return the check box that keeps some points out of the descent."""
    tip = tr("Keep a quarter of the training points out of the descent, to see when to stop")
    return panel.options.check_box(HOLD_OUT, tr("Validate"), tip)


class DescentPanel(DescentViewer):
    """Shows the plot, with the step and its two losses beside it."""

    name = "descent"
    own_lambda = "other fits"
    title = Text("Boundary in training")
    description = Text("The model while gradient descent is still training it, at the step that you choose.")

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self.plot = DescentPlot(model, theme)
        self._legend = Legend(theme, column=True)
        tip = tr("Draw the fit at the early stop beside the L2 fit whose weights are as large")
        self.compare = self.options.check_box(COMPARE, tr("Early stop and L2"), tip)
        self.hold_out = hold_out_check_box(self)
        self.play = PlayButton(model.playback)
        self.readout = DescentReadout()
        body = WithSidebar(self.plot, [self.readout.layout], [self._legend])
        self.assemble([self.hold_out, self.compare, self.play], body)

    @classmethod
    def title_for(cls, scene: Scene) -> str:
        return tr("Curve in training") if scene.input_count == 1 else super().title_for(scene)

    def show_result(self, descent: Descent) -> None:
        compare = self.model.option(COMPARE)
        self.plot.descent = descent
        self.plot.comparing = compare and descent.l2_fit is not None
        self.plot.show_grid(descent.scene.input_count == 1 or self.plot.comparing)
        self.plot.refresh()
        self._legend.show_entries(self._legend_entries(descent))
        self.set_sentence(descent_sentence(descent, compare=compare), warning=descent.diverged)

    def show_current(self, descent: Descent) -> None:
        row = self.present_row(descent)
        if row != self.plot.row:
            self.plot.row = row
            self.plot.refresh()
        self.readout.show_row(descent, row)

    def show_no_result(self) -> None:
        super().show_no_result()
        self.plot.descent = None
        self.plot.refresh()

    def _legend_entries(self, descent: Descent) -> list[LegendEntry]:
        theme, scene = self.theme, descent.scene
        stroke = Stroke(theme.other, 1 if self.plot.comparing else BOLD_LINE)
        entries: list[LegendEntry] = [(stroke, tr("this step"), tr("The model after this many steps."))]
        entries += true_curve_entry(theme, scene)
        if len(descent.held):
            tip = tr("The descent never learns from the faint points. They only judge it.")
            entries.append((_held_out_symbol(theme, scene, RED), tr("faint: held out"), tip))
        if self.plot.comparing:
            entries.append((Stroke(theme.validation, BOLD_LINE), tr("early stop"), stop_tip()))
            tip = tr("The exact L2 fit whose weights are as large as those of the early stop.")
            entries.append((Stroke(theme.constraint, LINE, dashed=True), tr("L2 fit"), tip))
        return entries


def _caption(text: str, tip: str) -> Label:
    label = Label(text, size=SMALL + 1, role="muted")
    label.setToolTip(tooltip(tip))
    return label


def _held_out_symbol(theme: Theme, scene: Scene, label: float, radius: float = POINT_RADIUS) -> Symbol:
    """Return a faint copy of the symbol of a training point. A curve's points ignore the label."""
    usual = curve_symbol(theme, radius) if scene.task == "regression" else class_symbol(theme, label, radius)
    return Symbol(usual.shape, radius, usual.fill, usual.edge, opacity=_HELD_OUT_OPACITY)


# A plot repaints whenever the mouse points at another point, so the traced lines are cached.


@lru_cache(maxsize=2)
def _boundary(descent: Descent, row: int, bounds: Bounds, size: Size) -> Boundary:
    return trace_boundary(descent.predictor(row), bounds, size)


@lru_cache(maxsize=2)
def _compared_lines(descent: Descent, bounds: Bounds, size: Size) -> tuple[Floats, Floats]:
    assert descent.stop is not None
    assert descent.l2_fit is not None
    return trace_line(descent.predictor(descent.stop), bounds, size), trace_line(descent.l2_fit, bounds, size)
