"""From log-odds to probability, and from probability to log loss."""

from __future__ import annotations

import math

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.losses import Logistic
from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.scene.needs import Needs
from regviz.scene.points import BLUE, RED
from regviz.studies.train.options import LOG_ODDS_LIMIT, PROBE
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.base.scene_plot import class_name
from regviz.ui.panels.geometry.marks import probe_symbol
from regviz.ui.panels.train.probe_drag import ProbeDrag
from regviz.ui.panels.train.scores import Scored, tell_of_fit, with_probabilities
from regviz.ui.panels.train.scores_text import probe_sentence
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart
from regviz.ui.plotting.legend import Legend, Stroke
from regviz.ui.widgets.layout import row
from regviz.ui.widgets.text import number, tr
from regviz.ui.widgets.theme import BOLD_LINE, SMALL, Theme, pen

_SCORES = np.linspace(-LOG_ODDS_LIMIT - 0.5, LOG_ODDS_LIMIT + 0.5, 105)
_LOGISTIC = Logistic()
_CLASSES = np.array([RED, BLUE])


def _log_odds(chance: float) -> float:
    """Return the log-odds of a probability. The charts reach a little past 0 and 1, so it is clipped."""
    chance = min(max(chance, 1e-6), 1 - 1e-6)
    return math.log(chance / (1 - chance))


class OddsPanel(Panel):
    name = "odds"
    title = Text("Odds and log loss")
    needs = Needs(tasks=("classes",))

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self._scored: Scored | None = None
        self._inset = ""
        self.sigmoid = Chart(
            theme,
            tr("Probability against log-odds"),
            self._draw_sigmoid,
            Axis(tr("log-odds f of the solved fit")),
        )
        self.cost = Chart(theme, tr("Log loss against probability"), self._draw_cost, y=Axis(tr("log loss")))
        self.sigmoid.show_range((_SCORES[0], _SCORES[-1]), (-0.05, 1.05))
        self.cost.show_range((-0.05, 1.05), (-0.3, LOG_ODDS_LIMIT + 0.3))
        on_sigmoid = ProbeDrag(self.sigmoid, self._probe, lambda y, _: self._probe_probability(y))
        self.sigmoid.on_pick(on_sigmoid.move, on_sigmoid.end, lambda: [model.option(PROBE), 0])
        on_cost = ProbeDrag(self.cost, self._probe_probability, self._probe_loss)
        self.cost.on_pick(on_cost.move, on_cost.end, lambda: [self._chance(), 0])
        self._legend = Legend(theme)
        self.assemble([], row(self.sigmoid, self.cost), self._legend)
        self.refresh_on(model.solved, model.options_changed, model.selection.changed)

    def refresh(self) -> None:
        if (solution := with_probabilities(self)) is None:
            return
        self.unblock()
        self._scored, theme, score = Scored.of(solution), self.theme, self.model.option(PROBE)
        red, blue = (class_name(solution.scene, label) for label in (RED, BLUE))
        self.sigmoid.y_axis = self.cost.x_axis = Axis(tr("P({red})", red=red))
        self.sigmoid.refresh()
        self.cost.refresh()
        self._legend.show_entries(
            [
                (Stroke(theme.loss, BOLD_LINE), tr("sigmoid")),
                (Stroke(theme.red, BOLD_LINE), tr("loss if {name}", name=red)),
                (Stroke(theme.blue, BOLD_LINE), tr("loss if {name}", name=blue)),
                (probe_symbol(theme), tr("probe (drag it)") if self.is_in_window else tr("probe")),
            ]
        )
        beyond = []
        if (np.abs(self._scored.scores) > LOG_ODDS_LIMIT).any():
            beyond = [tr("Scores beyond ±{reach} are drawn at the ends.", reach=number(LOG_ODDS_LIMIT))]
        # The warning about an unbounded fit leaves the sentence no room for this, so the chart says it.
        is_unbounded = solution.fit is not None and solution.fit.status == "unbounded"
        self._inset = beyond.pop() if beyond and is_unbounded else ""
        tell_of_fit(self, solution, probe_sentence(solution.scene, score), *self._scored.note(), *beyond)

    def _chance(self) -> float:
        return float(_LOGISTIC.probability(np.array([self.model.option(PROBE)]))[0])

    def _probe(self, score: float) -> None:
        self.model.set_option(PROBE, round(min(max(float(score), -LOG_ODDS_LIMIT), LOG_ODDS_LIMIT), 1))

    def _probe_probability(self, chance: float) -> None:
        self._probe(_log_odds(chance))

    def _probe_loss(self, loss: float, start: Floats) -> None:
        """Move the probe to this loss on the curve, red or blue, that was nearer when the drag began."""
        losses = _LOGISTIC.value(_CLASSES, np.full(2, _log_odds(start[0])))
        label = _CLASSES[np.abs(losses - start[1]).argmin()]
        self._probe(label * _log_odds(math.exp(-loss)))

    def _draw_sigmoid(self, canvas: Canvas) -> None:
        theme, bounds, score, chance = self.theme, canvas.map.bounds, self.model.option(PROBE), self._chance()
        canvas.line(
            [[score, bounds.bottom], [score, chance], [bounds.left, chance]], pen(theme.text, dashed=True)
        )
        canvas.curve(_SCORES, _LOGISTIC.probability(_SCORES), pen(theme.loss, BOLD_LINE))
        if self._scored is not None:
            scores = self._scored.scores.clip(-LOG_ODDS_LIMIT, LOG_ODDS_LIMIT)
            self._scored.draw(canvas, self.model, scores, _LOGISTIC.probability(scores))
        canvas.symbols([score, chance], probe_symbol(theme))
        if self._inset:
            canvas.label([0, 0.3], self._inset, theme.muted, (0, 0), size=SMALL)

    def _draw_cost(self, canvas: Canvas) -> None:
        theme, chance = self.theme, self._chance()
        canvas.vertical(chance, pen(theme.text, dashed=True))
        for label in (BLUE, RED):
            costs = _LOGISTIC.value(np.array([label]), _SCORES)
            canvas.curve(
                _LOGISTIC.probability(_SCORES), costs, pen(theme.class_colour(label), BOLD_LINE - 0.4)
            )
        if (scored := self._scored) is not None:
            scores = scored.scores.clip(-LOG_ODDS_LIMIT, LOG_ODDS_LIMIT)
            scored.draw(
                canvas, self.model, _LOGISTIC.probability(scores), _LOGISTIC.value(scored.targets, scores)
            )
        costs = _LOGISTIC.value(_CLASSES, np.full(2, self.model.option(PROBE)))
        canvas.symbols([[chance, cost] for cost in costs], probe_symbol(theme))
