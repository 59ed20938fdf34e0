"""The Losses panel: every loss against the margin y·f, or a curve's squared loss against the residual."""

from __future__ import annotations

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.losses import LOSSES
from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.scene.scene import Scene
from regviz.studies.curves.rounding import negligible_error
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.train.descent_panel import two_blobs_example
from regviz.ui.panels.train.scores import ScoredPoints, require_solution, set_fit_sentence
from regviz.ui.panels.train.scores_text import margins_sentence, residuals_sentence
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart
from regviz.ui.widgets.text import tr, translate
from regviz.ui.widgets.theme import BOLD_LINE, LINE, SMALL, Theme, colour, pen

# Points beyond these limits are drawn at them.
_LEAST_MARGIN = -3.0
_MOST_MARGIN = 5.0
_MOST_LOSS = 4.0
_PADDING = 0.25
# The hinge's kink at 1 is one of these.
_MARGINS = np.linspace(_LEAST_MARGIN - _PADDING, _MOST_MARGIN + _PADDING, 103)
# For each loss: the margin at which its curve is labelled, and the direction of the label from there.
_LABEL_PLACES = {
    "logistic": (-2.0, (-1, -1)),
    "hinge": (-2.9, (1, 1)),
    "exponential": (-1.15, (1, 0)),
    "squared": (2.7, (1, -1)),
}


class LossesPanel(Panel):
    """The training points lie on the loss in use, which is drawn in bold. This needs no study."""

    name = "losses"
    draws_points = True
    title = Text("Losses and the margin")
    description = Text("A loss says what one point costs. Training makes the mean of these costs small.")

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self._points: ScoredPoints | None = None
        self._loss_name = ""
        self._curves_for: object = None
        y_axis = Axis(
            tr("loss of one point"), tip=tr("What a point costs. The 0/1 loss only counts mistakes.")
        )
        self.chart = Chart(theme, tr("The loss of each point"), self._draw_points, y=y_axis)
        self.assemble([], self.chart)
        model.selection.changed.connect(self.chart.refresh)
        self.refresh_on(model.solved, model.gesture_ended)

    @classmethod
    def title_for(cls, scene: Scene) -> str:
        return tr("Loss of each point") if scene.task == "regression" else super().title_for(scene)

    def example_scene(self) -> Scene:
        return two_blobs_example()

    def refresh(self) -> None:
        solution = require_solution(self)
        assert solution.scores is not None
        scene = solution.scene
        self._loss_name = scene.loss_name
        self._points = ScoredPoints.of(solution)
        scores = solution.scores[: len(scene.train)]
        targets = scene.train.targets
        if (curves_for := (scene.task, scene.loss_name)) != self._curves_for:
            self._curves_for = curves_for
            self._show_curves(scene)
        if scene.task == "regression":
            self._frame_residuals(scores - targets, negligible_error(targets) ** 0.5)
            sentences = [residuals_sentence(scores, targets)]
        else:
            sentences = [margins_sentence(solution), self._off_scale_note(scores * targets)]
        self.chart.refresh()
        set_fit_sentence(self, *sentences, self._points.sample_note())

    def _show_curves(self, scene: Scene) -> None:
        """Set the x axis, and replace the curves of the losses."""
        chart, theme = self.chart, self.theme
        chart.clear_series()
        if scene.task == "regression":
            tip = tr("How far the curve lies above or below a point: the residual.")
            chart.x_axis = Axis(tr("miss f − y of the solved fit"), tip=tip)
            chart.add_marks(_draw_parabola)
            chart.show_range((-1, 1), (0, 1), exact=True)
            return
        tip = tr("The score f times the label y, which is +1 or −1. It is negative on the wrong side.")
        chart.x_axis = Axis(tr("margin y·f of the solved fit"), tip=tip)
        left, right = _MARGINS[0], _MARGINS[-1]
        bottom, top = -_PADDING, _MOST_LOSS + _PADDING
        chart.add_bars(left, 0, bottom, top, colour(theme.muted, 0.07))
        chart.add_curve([left, 0, 0, right], [1, 1, 0, 0], pen(theme.muted, LINE, dashed=True))
        for name in LOSSES:
            width = BOLD_LINE + 1 if name == self._loss_name else LINE - 0.4
            chart.add_curve(_MARGINS, _loss_at(name, _MARGINS), pen(self._curve_colour(name), width))
        chart.add_marks(self._draw_labels)
        chart.show_range((left, right), (bottom, top), exact=True)

    def _curve_colour(self, loss_name: str) -> str:
        if loss_name == self._loss_name:
            return self.theme.loss
        others = [name for name in LOSSES if name != self._loss_name]
        return self.theme.series[others.index(loss_name) % len(self.theme.series)]

    def _draw_labels(self, canvas: Canvas) -> None:
        muted = self.theme.muted
        canvas.label([_MARGINS[0], 1], tr("0/1 (a mistake)"), muted, (1, -1), size=SMALL + 1)
        canvas.label([_MARGINS[0], 0], tr("wrong side"), muted, (1, 0), size=SMALL + 1)
        canvas.label([_MARGINS[-1], 0.7], tr("right side"), muted, (-1, 0), size=SMALL + 1)
        for name in LOSSES:
            margin, direction = _LABEL_PLACES.get(name, (0.0, (1, 1)))
            position = margin, float(_loss_at(name, np.array([margin]))[0])
            title = translate(LOSSES[name].title)
            is_in_use = name == self._loss_name
            canvas.label(position, title, self._curve_colour(name), direction, size=SMALL + 1, bold=is_in_use)

    def _off_scale_note(self, margins: Floats) -> str:
        clipped = margins.clip(_LEAST_MARGIN, _MOST_MARGIN)
        count = np.count_nonzero((clipped != margins) | (_loss_at(self._loss_name, clipped) > _MOST_LOSS))
        return tr("Off the scale, drawn at its edge: {count:,}.", count=count) if count else ""

    def _frame_residuals(self, residuals: Floats, negligible: float) -> None:
        # The limits keep the square within float64.
        limit = 1.1 * min(max(float(np.abs(residuals).max()), negligible, 1e-140), 1e140)
        self.chart.show_range((-limit, limit), (-0.05 * limit**2, limit**2), hold=self.model.is_dragging)

    def _draw_points(self, canvas: Canvas) -> None:
        if (points := self._points) is None:
            return
        hovered = self.model.selection.hovered
        if points.task == "classes":
            margins = (points.scores * points.targets).clip(_LEAST_MARGIN, _MOST_MARGIN)
            points.draw(canvas, hovered, margins, _loss_at(self._loss_name, margins).clip(max=_MOST_LOSS))
        else:
            residuals = (points.scores - points.targets).clip(-1e150, 1e150)
            points.draw(canvas, hovered, residuals, residuals**2)


def _loss_at(loss_name: str, margins: Floats) -> Floats:
    return LOSSES[loss_name].value(np.ones(1), margins)


def _draw_parabola(canvas: Canvas) -> None:
    """Draw the squared loss across the present view, whose scale depends on the data."""
    bounds = canvas.map.bounds
    residuals = np.linspace(bounds.left, bounds.right, 101).clip(-1e150, 1e150)
    canvas.curve(residuals, residuals**2, pen(canvas.theme.loss, BOLD_LINE))
    canvas.label([0, bounds.top], tr("squared loss"), canvas.theme.loss, (0, -1), bold=True)
