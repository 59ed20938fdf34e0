"""The boundary, or the curve, at the present step of the descent."""

from __future__ import annotations

from functools import lru_cache

from regviz.core.arrays import Floats
from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.scene.bounds import Bounds, Size
from regviz.scene.scene import Scene
from regviz.studies.boundary.tracing import Boundary, trace_boundary, trace_line
from regviz.studies.train.descent import Descent
from regviz.studies.train.options import COMPARE, HOLD_OUT
from regviz.ui.panels.base.scene_plot import ScenePlot, draw_examples, draw_true_curve, true_curve_entry
from regviz.ui.panels.base.shading import draw_shading
from regviz.ui.panels.train.descent_text import descent_sentence
from regviz.ui.panels.train.player import DescentViewer, PlayButton
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.legend import Legend, LegendEntry, Stroke
from regviz.ui.plotting.symbols import Symbol, point_radius
from regviz.ui.widgets.labels import Label
from regviz.ui.widgets.layout import column
from regviz.ui.widgets.sidebar import WithSidebar
from regviz.ui.widgets.text import number, tr
from regviz.ui.widgets.theme import BOLD_LINE, LINE, SMALL, Theme, pen


@lru_cache(maxsize=2)
def _boundary(descent: Descent, row: int, bounds: Bounds, size: Size) -> Boundary:
    return trace_boundary(descent.predictor(row), bounds, size)


@lru_cache(maxsize=2)
def _compared(descent: Descent, bounds: Bounds, size: Size) -> tuple[Floats, Floats]:
    assert descent.stop is not None
    assert descent.rival is not None
    return trace_line(descent.predictor(descent.stop), bounds, size), trace_line(descent.rival, bounds, size)


def _held_symbol(theme: Theme, radius: float) -> Symbol:
    return Symbol("diamond", 2 * radius, None, theme.validation, min(1.3, radius / 3))


class DescentPlot(ScenePlot):
    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme, tr("The fit at this step"))
        self.shown: tuple[Descent, int] | None = None
        self.comparing = False

    def draw(self, canvas: Canvas) -> None:
        if self.shown is None or self.shown[0].scene.task != self.model.scene.task:
            return
        (descent, step), theme = self.shown, self.theme
        scene, bounds, size = descent.scene, canvas.map.bounds, self.pixel_size() or self.area_size()
        boundary = _boundary(descent, step, bounds, size)
        if not self.comparing:
            draw_shading(canvas, descent.predictor(step), boundary)
        draw_true_curve(canvas, scene)
        if self.model.view.show_test:
            test = self.model.scene.test
            draw_examples(canvas, scene.positions(test), test.targets, scene.task, test=True)
        points = descent.points
        draw_examples(canvas, scene.positions(points), points.targets, scene.task)
        canvas.symbols(scene.positions(descent.held), _held_symbol(theme, point_radius(len(points))))
        tint = theme.loss if scene.task == "regression" else theme.text
        canvas.line(boundary.line, pen(tint, 1 if self.comparing else BOLD_LINE - 0.4))
        if self.comparing:
            stopped, rival = _compared(descent, bounds, size)
            canvas.line(stopped, pen(theme.validation, BOLD_LINE + 0.4))
            canvas.line(rival, pen(theme.constraint, BOLD_LINE + 0.4, dashed=True))
        self.draw_hovered(canvas, self.model.scene)

    def describe(self, scene: Scene, index: int) -> list[str]:
        # The other lines are about the optimum, which is not on show here.
        return super().describe(scene, index)[:1]


class DescentPanel(DescentViewer):
    name = "descent"
    title = Text("Boundary in training")

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self.use_study("descent")
        self.plot, self._legend = DescentPlot(model, theme), Legend(theme, column=True)
        tip = tr("Draw the fit at the early stop beside the L2 fit whose weights are as large")
        self.compare = self.options.check_box(COMPARE, tr("Early stop and L2"), tip)
        tip = tr("Keep a quarter of the training points out of the descent, to see when to stop")
        self.hold_out = self.options.check_box(HOLD_OUT, tr("Validate"), tip)
        self.play = PlayButton(self.model.playback)
        self.step, self.training, self.validation = (
            Label(size=16, bold=True, role=role) for role in ("text", "loss", "validation")
        )
        captions = [
            Label(each, size=SMALL + 1, role="muted") for each in (tr("training loss"), tr("validation loss"))
        ]
        figures = column(self.step, captions[0], self.training, captions[1], self.validation, gap=0)
        self.assemble(
            [self.hold_out, self.compare, self.play], WithSidebar(self.plot, [figures], [self._legend])
        )

    @classmethod
    def title_for(cls, scene: Scene) -> str:
        return tr("Curve in training") if scene.input_count == 1 else super().title_for(scene)

    def show_descent(self, descent: Descent, row: int) -> None:
        wanted = self.model.option(COMPARE)
        self.plot.shown, self.plot.comparing = (descent, row), wanted and descent.rival is not None
        self.plot.show_grid(descent.scene.input_count == 1 or self.plot.comparing)
        self.plot.refresh()
        self.step.set_text(tr("step {step:,}", step=descent.steps[row]))
        self.training.set_text(number(descent.losses[row]))
        self.validation.set_text("–" if descent.validation is None else number(descent.validation[row]))
        self._legend.show_entries(self._entries(descent))
        self.set_sentence(descent_sentence(descent, compare=wanted), warning=descent.diverged)

    def _entries(self, descent: Descent) -> list[LegendEntry]:
        theme, scene, comparing = self.theme, descent.scene, self.plot.comparing
        stroke = Stroke(
            theme.loss if scene.task == "regression" else theme.text, 1 if comparing else BOLD_LINE
        )
        entries: list[LegendEntry] = [(stroke, tr("this step")), *true_curve_entry(theme, scene)]
        if len(descent.held):
            entries.append((_held_symbol(theme, 3.8), tr("held out")))
        if comparing:
            entries.append((Stroke(theme.validation, BOLD_LINE), tr("early stop")))
            entries.append((Stroke(theme.constraint, LINE, dashed=True), tr("L2 fit")))
        return entries
