"""The Odds and log loss panel: from log-odds to probability, and from probability to log loss."""

from __future__ import annotations

import math
from functools import partial

import numpy as np

from regviz.core.arrays import Floats
from regviz.core.losses import Logistic
from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.scene.needs import Needs
from regviz.scene.points import BLUE, RED
from regviz.scene.scene import Scene
from regviz.studies.train.options import LOG_ODDS_LIMIT, PROBE
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.base.scene_plot import class_name
from regviz.ui.panels.train.probe import CurveProbe, probe_symbol
from regviz.ui.panels.train.scores import (
    ScoredPoints,
    logistic_example,
    require_probabilities,
    set_fit_sentence,
)
from regviz.ui.panels.train.scores_text import probe_sentence
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.canvas import Canvas
from regviz.ui.plotting.chart import Chart
from regviz.ui.plotting.legend import Legend, LegendEntry, Stroke
from regviz.ui.widgets.layout import row
from regviz.ui.widgets.text import number, tr
from regviz.ui.widgets.theme import BOLD_LINE, SMALL, Theme, pen

_SCORES = np.linspace(-LOG_ODDS_LIMIT - 0.5, LOG_ODDS_LIMIT + 0.5, 105)
_PROBABILITY_RANGE = (-0.05, 1.05)
_LOGISTIC = Logistic()


class OddsPanel(Panel):
    """The probe is a score that the user chooses. It has a handle on each curve. This needs no study."""

    name = "odds"
    draws_points = True
    title = Text("Odds and log loss")
    description = Text("How a score becomes a probability, and what that probability costs if it is wrong.")
    needs = Needs(tasks=("classes",))

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self._points: ScoredPoints | None = None
        self._chart_note = ""
        tip = tr("The score f, read as the logarithm of the odds. At 0 both classes are equally likely.")
        score_axis = Axis(tr("log-odds f of the solved fit"), tip=tip)
        self.sigmoid = Chart(theme, tr("Probability against log-odds"), x=score_axis)
        loss_axis = Axis(tr("log loss"), tip=tr("Minus the logarithm of the probability of the true class."))
        self.cost = Chart(theme, tr("Log loss against probability"), y=loss_axis)

        probabilities = _LOGISTIC.probability(_SCORES)
        self.sigmoid.add_curve(_SCORES, probabilities, pen(theme.muted, BOLD_LINE))
        self._probes = [CurveProbe(self.sigmoid, self._on_sigmoid, self._set_score, self._set_probability)]
        for label in (BLUE, RED):
            losses = _LOGISTIC.value(np.array([label]), _SCORES)
            self.cost.add_curve(probabilities, losses, pen(theme.class_colour(label), BOLD_LINE - 0.4))
            position = partial(self._on_loss_curve, label)
            self._probes.append(
                CurveProbe(self.cost, position, self._set_probability, partial(self._set_loss, label))
            )
        # As series, these marks lie below the handles.
        self.sigmoid.add_marks(self._draw_on_sigmoid)
        self.cost.add_marks(self._draw_on_loss_curves)
        self.sigmoid.show_range((_SCORES[0], _SCORES[-1]), _PROBABILITY_RANGE)
        self.cost.show_range(_PROBABILITY_RANGE, (-0.3, LOG_ODDS_LIMIT + 0.3))

        self._legend = Legend(theme)
        self.assemble([], row(self.sigmoid, self.cost), self._legend)
        self.refresh_on(model.solved, model.options_changed, model.selection.changed)

    def example_scene(self) -> Scene:
        return logistic_example(self.model)

    def refresh(self) -> None:
        solution = require_probabilities(self)
        scene = solution.scene
        self._points = ScoredPoints.of(solution)
        tip = tr("The probability that the fit gives to this class.")
        probability_axis = Axis(tr("P({red})", red=class_name(scene, RED)), tip=tip)
        self.sigmoid.y_axis = probability_axis
        self.cost.x_axis = probability_axis
        self._legend.show_entries(self._legend_entries(scene))
        note = ""
        if (np.abs(self._points.scores) > LOG_ODDS_LIMIT).any():
            note = tr("Scores beyond ±{reach} are drawn at the ends.", reach=number(LOG_ODDS_LIMIT))
        # The warning about an unbounded fit leaves the sentence no room for the note, so the chart shows it.
        is_unbounded = solution.fit is not None and solution.fit.status == "unbounded"
        self._chart_note = note if is_unbounded else ""
        sentence = probe_sentence(scene, self.model.option(PROBE))
        set_fit_sentence(self, sentence, self._points.sample_note(), "" if is_unbounded else note)
        self.sigmoid.refresh()
        self.cost.refresh()

    def _legend_entries(self, scene: Scene) -> list[LegendEntry]:
        theme = self.theme
        tip = tr("The curve 1 / (1 + exp(−f)), which turns a score into a probability.")
        entries: list[LegendEntry] = [(Stroke(theme.muted, BOLD_LINE), tr("sigmoid"), tip)]
        tip = tr("What a point of this class costs at each probability.")
        for label in (RED, BLUE):
            text = tr("loss if {name}", name=class_name(scene, label))
            entries.append((Stroke(theme.class_colour(label), BOLD_LINE), text, tip))
        text = tr("probe") if self.theme.is_figure else tr("probe (drag it)")
        return [*entries, (probe_symbol(theme), text, tr("A score to try out. It does not change the fit."))]

    def _on_sigmoid(self) -> Floats:
        """Return the probe's score and its probability."""
        score = np.array([self.model.option(PROBE)])
        return np.append(score, _LOGISTIC.probability(score))

    def _on_loss_curve(self, label: float) -> Floats:
        """Return the probe's probability, and its loss for a point with this label."""
        score = np.array([self.model.option(PROBE)])
        return np.append(_LOGISTIC.probability(score), _LOGISTIC.value(np.array([label]), score))

    def _set_score(self, score: float) -> None:
        tenths = round(10 * min(max(score, -LOG_ODDS_LIMIT), LOG_ODDS_LIMIT))
        self.model.set_option(PROBE, tenths / 10)

    def _set_probability(self, probability: float) -> None:
        self._set_score(_log_odds(probability))

    def _set_loss(self, label: float, loss: float) -> None:
        self._set_score(label * _log_odds(math.exp(-max(loss, 0.0))))

    def _draw_on_sigmoid(self, canvas: Canvas) -> None:
        bounds = canvas.map.bounds
        score, probability = self._on_sigmoid()
        guide = [[score, bounds.bottom], [score, probability], [bounds.left, probability]]
        canvas.line(guide, pen(self.theme.other, dashed=True))
        if (points := self._points) is not None:
            scores = points.scores.clip(-LOG_ODDS_LIMIT, LOG_ODDS_LIMIT)
            points.draw(canvas, self.model.selection.hovered, scores, _LOGISTIC.probability(scores))
        if self._chart_note:
            canvas.label([0, 0.3], self._chart_note, self.theme.muted, (0, 0), size=SMALL)

    def _draw_on_loss_curves(self, canvas: Canvas) -> None:
        canvas.vertical(self._on_sigmoid()[1], pen(self.theme.other, dashed=True))
        if (points := self._points) is not None:
            scores = points.scores.clip(-LOG_ODDS_LIMIT, LOG_ODDS_LIMIT)
            losses = _LOGISTIC.value(points.targets, scores)
            points.draw(canvas, self.model.selection.hovered, _LOGISTIC.probability(scores), losses)


def _log_odds(probability: float) -> float:
    """Return the log-odds of a probability. The charts reach a little past 0 and 1, so it is clipped."""
    probability = min(max(probability, 1e-6), 1 - 1e-6)
    return math.log(probability / (1 - probability))
