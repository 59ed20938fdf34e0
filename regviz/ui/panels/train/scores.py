"""What the panels about the solved fit's scores share. A point's score is the value of f there."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.problem import TaskName
from regviz.model.solver_model import SolverModel
from regviz.scene.scene import Scene
from regviz.studies.boundary.tracing import gives_probability
from regviz.studies.solution import Solution
from regviz.ui.panels.base.blocked import Blocked
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.base.remedies import use_logistic_loss
from regviz.ui.panels.base.scene_plot import draw_examples
from regviz.ui.panels.train.descent_panel import two_blobs_example
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.text import joined, tr

_MOST_DRAWN = 1000


@dataclass(frozen=True, eq=False)
class ScoredPoints:
    """The scores and targets of the training points that are drawn: every `stride`th of the `total`."""

    scores: Floats
    targets: Floats
    stride: int
    total: int
    task: TaskName

    @staticmethod
    def of(solution: Solution) -> ScoredPoints:
        """Return the points to draw for a solution that has a fit."""
        assert solution.scores is not None
        scene = solution.scene
        total = len(scene.train)
        # The stride is made odd, since the presets alternate their classes.
        stride = math.ceil(total / _MOST_DRAWN) | 1
        return ScoredPoints(
            solution.scores[:total:stride], scene.train.targets[::stride], stride, total, scene.task
        )

    def sample_note(self) -> str:
        """Return a sentence that says how many points are drawn, or "" if all are."""
        if self.stride == 1:
            return ""
        return tr("Drawn: {count:,} of {total:,}.", count=len(self.scores), total=self.total)

    def draw(self, canvas: Canvas, hovered: int | None, x: Floats, y: Floats) -> None:
        """Draw the points at these positions. Highlight the scene's point of index `hovered`, if drawn."""
        positions = np.column_stack([x, y])
        draw_examples(canvas, positions, self.targets, self.task)
        if hovered is not None and hovered < self.total and hovered % self.stride == 0:
            highlight = Symbol("circle", 10.5, None, canvas.theme.highlight, 2.5)
            canvas.symbols(positions[hovered // self.stride], highlight)


def set_fit_sentence(panel: Panel, *sentences: str) -> None:
    """Show these sentences about the solved fit, after a warning if that fit is not a proved optimum."""
    status = panel.require_fit()[1].status
    warnings = {"unbounded": tr("There is no finite optimum."), "inexact": tr("The fit is inexact.")}
    panel.set_sentence(joined(warnings.get(status, ""), *sentences), warning=status != "optimal")


def require_solution(panel: Panel) -> Solution:
    """Return the latest solution. Raise `Blocked` if it has no fit."""
    panel.require_fit()
    assert panel.model.solution is not None
    return panel.model.solution


def require_probabilities(panel: Panel) -> Solution:
    """Return the latest solution. Raise `Blocked` unless its scores are log-odds."""
    scene, fit = panel.require_fit()
    if scene.task == "regression":
        raise Blocked(tr("A curve has no classes, so it gives no probabilities."))
    if not gives_probability(fit.loss_name):
        raise Blocked(tr("This loss gives scores, but no probabilities."), use_logistic_loss(panel.model))
    return require_solution(panel)


def logistic_example(model: SolverModel) -> Scene:
    """Return the user's scene with the logistic loss, or a preset if it has no classes to fit."""
    scene = model.scene
    if scene.task == "classes" and scene.can_be_fitted and model.fit is not None:
        return scene.configured(loss="logistic")
    return two_blobs_example()
