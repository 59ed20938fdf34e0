"""The Runaway weights panel: weights that grow without end, what stops them, and what memorising is worth."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from regviz.core.arrays import Floats
from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.scene.generators import Recipe
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.studies.train.options import INDICATORS, LAMBDA, LENGTH, STEP
from regviz.studies.train.runaway import Run, Runaway, RunawayRequest
from regviz.studies.train.walk import row_of
from regviz.ui.panels.base.study_panel import StudyPanel
from regviz.ui.panels.boundary.text import spell_error
from regviz.ui.panels.train.descent_panel import step_symbol
from regviz.ui.panels.train.runaway_text import runaway_sentence
from regviz.ui.panels.train.step_chart import StepChart
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.widgets.layout import container, row
from regviz.ui.widgets.sliders import SliderScale
from regviz.ui.widgets.table import TableRow, TextTable
from regviz.ui.widgets.text import number, tooltip, tr
from regviz.ui.widgets.theme import BOLD_LINE, Theme, pen

_TABLE_ROW_HEIGHT = 18


class _Line(NamedTuple):
    """A run, with the name and the colour that it has in the charts and in the table."""

    name: str
    colour: str
    run: Run


class RunawayPanel(StudyPanel[Runaway]):
    """The table below the charts gives the numbers at which each run ends, and is also their legend."""

    name = "runaway"
    own_lambda = "other fits"
    title = Text("Runaway weights")
    description = Text(
        "Gradient descent with no penalty and with L2. If the points can be separated, only a penalty or an "
        "early stop keeps the weights small."
    )
    width_share = 11
    cursor_options = (STEP,)

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        name = tr("Size of the weights against the step")
        self.sizes = StepChart(model, theme, name, partial(self._mark_step, of_sizes=True))
        tip = tr("The length of the vector of weights, √Σw², without the intercept.")
        self.sizes.y_axis = Axis(tr("size ‖w‖"), tip=tip)
        name = tr("Training loss against the step")
        self.losses = StepChart(model, theme, name, partial(self._mark_step, of_sizes=False))
        tip = tr("The mean loss of the model at each step, without the penalty.")
        self.losses.y_axis = Axis(tr("training loss E"), log=True, tip=tip)
        self.losses.link_x(self.sizes)
        self.outcomes = TextTable(tr("How each descent ends"), least_width=44)
        tip = tr("Where each run ends. A row has the colour of its line, and the last row is the dot.")
        self.outcomes.setToolTip(tooltip(tip))
        tip = tr("Give each training point a feature that is 1 at that point and 0 everywhere else")
        self.indicators = self.options.check_box(INDICATORS, tr("A feature for each point"), tip)
        scale = SliderScale(1e-6, 1, 60, log=True)
        self.lam = self.options.slider(LAMBDA, tr("λ of the L2 run"), scale, value_width=62)
        self.lam.setToolTip(tooltip(tr("The strength of the penalty in this panel only.")))
        controls = self.screen_only(container(row(self.indicators, self.lam, gap=18)))
        self.assemble([], controls, row(self.sizes, self.losses), self.outcomes)

    def example_scene(self) -> Scene:
        return Scene.generated(Recipe("blobs"), Settings(degree=1, regularized=False))

    def make_request(self) -> RunawayRequest:
        scene, _ = self.require_fit()
        option = self.model.option
        scene = scene.without_penalty().configured(belief="plain")
        return RunawayRequest(scene, option(LAMBDA), option(LENGTH), option(INDICATORS), option(STEP))

    def show_result(self, runaway: Runaway) -> None:
        for line in reversed(self._lines(runaway)):
            stroke = pen(line.colour, BOLD_LINE - 0.4)
            self.sizes.add_series(line.run.steps, line.run.sizes, stroke)
            self.losses.add_series(line.run.steps, line.run.losses, stroke)
        for chart in (self.sizes, self.losses):
            self.set_range(chart, *chart.ranges(runaway.length))
        self.set_sentence(runaway_sentence(runaway))

    def show_current(self, runaway: Runaway) -> None:
        scene, free = runaway.scene, runaway.free
        present = row_of(free.steps, self.model.option(STEP))
        name = tr("no penalty, stopped at step {step:,}", step=free.steps[present])
        rows = [_table_row(scene, line, -1) for line in self._lines(runaway)]
        rows.append(_table_row(scene, _Line(name, self.theme.other, free), present))
        # These runs are neither the solved fit nor the descent that the other panels show.
        subject = tr("separate runs of {steps:,} steps", steps=free.steps[-1])
        if scene.task == "regression":
            titles = subject, "‖w‖", tr("train loss"), tr("test loss")
        else:
            titles = subject, "‖w‖", tr("train error"), tr("test error")
        self.outcomes.setFixedHeight(_TABLE_ROW_HEIGHT * (len(rows) + 1))
        self.outcomes.show_rows(titles, rows)

    def _lines(self, runaway: Runaway) -> list[_Line]:
        lines = [_Line(tr("no penalty"), self.theme.other, runaway.free)]
        if runaway.plain is not None:
            lines.append(_Line(tr("no penalty, no extra features"), self.theme.muted, runaway.plain))
        name = tr("L2, λ = {lam}", lam=number(runaway.lam))
        return [*lines, _Line(name, self.theme.constraint, runaway.penalized)]

    def _mark_step(self, canvas: Canvas, *, of_sizes: bool) -> None:
        """Put a dot on the run with no penalty, at the present step."""
        chart = self.sizes if of_sizes else self.losses
        if self.result is not None and chart.series:
            run = self.result.free
            values: Floats = run.sizes if of_sizes else run.losses
            present = row_of(run.steps, self.model.option(STEP))
            canvas.symbols(chart.point(run.steps[present], values[present]), step_symbol(self.theme))


def _table_row(scene: Scene, line: _Line, run_row: int) -> TableRow:
    run = line.run
    test_error = "–" if run.test_errors is None else spell_error(scene, run.test_errors[run_row])
    cells = line.name, number(run.sizes[run_row]), spell_error(scene, run.errors[run_row]), test_error
    return TableRow(cells, line.colour)
