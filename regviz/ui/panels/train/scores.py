"""What the panels about the optimum's scores share."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.problem import TaskName
from regviz.model.solver_model import SolverModel
from regviz.studies.boundary.tracing import gives_probability
from regviz.studies.solution import Solution
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.base.remedies import use_logistic_loss
from regviz.ui.panels.base.scene_plot import draw_examples
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.text import tr

_MOST_DRAWN = 1000


@dataclass(frozen=True, eq=False)
class Scored:
    """The training points that are drawn: every `stride`th of `total`."""

    scores: Floats
    targets: Floats
    stride: int
    total: int
    task: TaskName

    @staticmethod
    def of(solution: Solution) -> Scored:
        assert solution.scores is not None
        scene, total = solution.scene, len(solution.scene.train)
        # An odd stride, since the presets alternate their colours.
        stride = -(-total // _MOST_DRAWN) | 1
        targets = scene.train.targets[::stride]
        return Scored(solution.scores[:total:stride], targets, stride, total, scene.task)

    def note(self) -> list[str]:
        if self.stride == 1:
            return []
        return [tr("Drawn: {count:,} of {total:,}.", count=len(self.scores), total=self.total)]

    def draw(self, canvas: Canvas, model: SolverModel, x: Floats, y: Floats) -> None:
        xy, hovered = np.column_stack([x, y]), model.selection.hovered
        draw_examples(canvas, xy, self.targets, self.task)
        if hovered is not None and hovered < self.total and not hovered % self.stride:
            canvas.symbols(
                xy[hovered // self.stride], Symbol("circle", 10.5, None, canvas.theme.highlight, 2.5)
            )


def tell_of_fit(panel: Panel, solution: Solution, *sentences: str) -> None:
    """With a warning first, if the fit is not the optimum."""
    status = "optimal" if solution.fit is None else solution.fit.status
    caveat = {
        "unbounded": [tr("There is no finite optimum.")],
        "inexact": [tr("The fit is inexact.")],
    }
    panel.set_sentence(" ".join([*caveat.get(status, []), *sentences]), warning=status != "optimal")


def with_probabilities(panel: Panel) -> Solution | None:
    """The solution on show, if its scores are log-odds. Otherwise the panel is blocked and says why."""
    if not (found := panel.solved()):
        return None
    if found[0].task == "regression":
        panel.block(tr("A curve has no classes, so it gives no probabilities."))
    elif not gives_probability(found[1].loss_name):
        panel.block(tr("This loss gives scores, but no probabilities."), use_logistic_loss(panel.model))
    else:
        return panel.model.solution
    return None
