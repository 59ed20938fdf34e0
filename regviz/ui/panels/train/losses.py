"""Every loss against the margin, with the points on them. For a curve, the squared loss against the miss."""

from __future__ import annotations

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.losses import LOSSES
from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.scene.scene import Scene
from regviz.studies.curves.rounding import negligible_error
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.base.scene_plot import curve_symbol
from regviz.ui.panels.train.scores import Scored, tell_of_fit
from regviz.ui.panels.train.scores_text import margins_sentence, misses_sentence
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart
from regviz.ui.plotting.legend import Legend, LegendEntry, Stroke
from regviz.ui.plotting.symbols import Symbol, point_radius
from regviz.ui.widgets.text import tr, translate
from regviz.ui.widgets.theme import BOLD_LINE, LINE, SMALL, Theme, colour, pen

_LOW, _HIGH, _TOP = -3.0, 5.0, 4.0
# The hinge's kink is one of these.
_MARGINS = np.linspace(_LOW - 0.25, _HIGH + 0.25, 103)
_ONE = np.ones(1)


def _loss_at(name: str, margins: Floats) -> Floats:
    return LOSSES[name].value(_ONE, margins)


class LossesPanel(Panel):
    name = "losses"
    title = Text("Losses and the margin")

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self._scored: Scored | None = None
        self._in_use = ""
        self.chart, self._legend = Chart(theme, tr("The loss of each point"), self._draw), Legend(theme)
        self.assemble([], self.chart, self._legend)
        model.selection.changed.connect(self.chart.refresh)
        self.refresh_on(model.solved, model.gesture_ended)

    @classmethod
    def title_for(cls, scene: Scene) -> str:
        return tr("Loss of each point") if scene.task == "regression" else super().title_for(scene)

    def refresh(self) -> None:
        if not (found := self.solved()):
            return
        solution = self.model.solution
        assert solution is not None
        assert solution.scores is not None
        self.unblock()
        scene, self._in_use, self._scored = found[0], found[1].loss_name, Scored.of(solution)
        scores, targets = solution.scores[: len(scene.train)], scene.train.targets
        if scene.task == "regression":
            self._show_misses(scores - targets, negligible_error(targets) ** 0.5)
            words = [misses_sentence(scores, targets)]
        else:
            self._show_margins()
            words = [margins_sentence(solution), *self._off_the_scale(scores * targets)]
        tell_of_fit(self, solution, *words, *self._scored.note())

    def _tint(self, name: str) -> str:
        series = self.theme.series
        return series[(0, 1, 2, 4, 6, 5)[list(LOSSES).index(name) % 6]]

    def _show_margins(self) -> None:
        self.chart.x_axis, self.chart.y_axis = (
            Axis(tr("margin y·f of the solved fit")),
            Axis(tr("loss of one point")),
        )
        self.chart.show_range((_MARGINS[0], _MARGINS[-1]), (-0.25, _TOP + 0.25), exact=True)
        entries: list[LegendEntry] = [
            (Stroke(self._tint(name), BOLD_LINE + 1 if name == self._in_use else LINE), translate(loss.title))
            for name, loss in LOSSES.items()
        ]
        self._legend.show_entries([*entries, (Stroke(self.theme.text), tr("0/1 (a mistake)"))])

    def _off_the_scale(self, margins: Floats) -> list[str]:
        inside = margins.clip(_LOW, _HIGH)
        count = np.count_nonzero((inside != margins) | (_loss_at(self._in_use, inside) > _TOP))
        return [tr("Off the scale, drawn at its edge: {count:,}.", count=count)] if count else []

    def _show_misses(self, misses: Floats, negligible: float) -> None:
        # The limits keep the square of the reach within float64.
        reach = 1.1 * min(max(float(np.abs(misses).max()), negligible, 1e-140), 1e140)
        renewed = self.chart.x_axis != (axis := Axis(tr("miss f − y of the solved fit")))
        self.chart.x_axis, self.chart.y_axis = axis, Axis(tr("loss of one point"))
        self.chart.show_range(
            (-reach, reach), (-0.05 * reach**2, reach**2), hold=self.model.in_gesture, exact=renewed
        )
        self._legend.show_entries(
            [
                (Stroke(self.theme.loss, BOLD_LINE), tr("squared loss")),
                (curve_symbol(self.theme), tr("training point")),
            ]
        )

    def _draw(self, canvas: Canvas) -> None:
        if (scored := self._scored) is None:
            return
        if scored.task == "classes":
            self._draw_margins(canvas, scored)
            return
        across = np.linspace(canvas.map.bounds.left, canvas.map.bounds.right, 101)
        misses = (scored.scores - scored.targets).clip(-1e150, 1e150)
        canvas.curve(across, across**2, pen(self.theme.loss, BOLD_LINE))
        scored.draw(canvas, self.model, misses, misses**2)

    def _draw_margins(self, canvas: Canvas, scored: Scored) -> None:
        theme, bounds = self.theme, canvas.map.bounds
        margins = (scored.scores * scored.targets).clip(_LOW, _HIGH)
        canvas.band([bounds.left, 0], bounds.bottom, bounds.top, colour(theme.muted, 0.07))
        radius = 0.55 * point_radius(len(margins))
        canvas.curve([bounds.left, 0, 0, bounds.right], [1, 1, 0, 0], pen(theme.text, LINE))
        wrong = (scored.scores > 0) != (scored.targets > 0)
        canvas.symbols(np.column_stack([margins, wrong]), Symbol("circle", radius, theme.text))
        for name in LOSSES:
            bold, tint = name == self._in_use, self._tint(name)
            canvas.curve(_MARGINS, _loss_at(name, _MARGINS), pen(tint, BOLD_LINE + 1 if bold else LINE - 0.4))
            if not bold:
                canvas.symbols(
                    np.column_stack([margins, _loss_at(name, margins)]), Symbol("circle", radius, tint)
                )
        scored.draw(canvas, self.model, margins, _loss_at(self._in_use, margins).clip(max=_TOP))
        canvas.label([bounds.left, 0.3], tr("wrong side"), theme.muted, (1, 0), size=SMALL + 1)
        canvas.label([bounds.right, 0.7], tr("right side"), theme.muted, (-1, 0), size=SMALL + 1)
