"""The Try your own panel: b and the weights set by hand, beside the optimum."""

from __future__ import annotations

import numpy as np
from PySide6.QtGui import QHideEvent

from regviz.core.fit import Fit
from regviz.core.text import Text
from regviz.model.overlays import TRIAL, TrialWeights
from regviz.model.solver_model import SolverModel
from regviz.scene.generators import Recipe
from regviz.scene.needs import Needs
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.studies.base.coefficients import predictor_of
from regviz.studies.lift.options import VALUES
from regviz.studies.lift.trial import (
    LARGEST,
    Performance,
    TrialRequest,
    TrialScore,
    format_values,
    read_values,
)
from regviz.ui.panels.base.study_panel import StudyPanel
from regviz.ui.panels.lift.weight_rows import WeightRows, best_symbol, yours_symbol
from regviz.ui.plotting.legend import Legend, LegendEntry
from regviz.ui.widgets.buttons import Button
from regviz.ui.widgets.layout import container, row
from regviz.ui.widgets.table import TableRow, TextTable
from regviz.ui.widgets.text import number, percent, tooltip, tr
from regviz.ui.widgets.theme import Theme


class YoursPanel(StudyPanel[TrialScore]):
    """Publishes the user's weights as an overlay, which the boundary and the geometry panels draw."""

    name = "yours"
    needs = Needs(input_counts=(1, 2))
    title = Text("Try your own")
    description = Text("Set the weights yourself, and see whether you can do better than the solver.")

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self._published: TrialWeights | None = None
        self._published_for: tuple[Fit, str] | None = None
        self.table = TextTable(tr("Yours and the optimum"), least_width=50)
        self.table.setFixedHeight(70)
        self.table.setToolTip(
            tooltip(
                tr(
                    "The loss E measures how badly the points are fitted, and the penalty Ω how large the "
                    "weights are. The solver makes E + λΩ as small as it can."
                )
            )
        )
        self.weights = WeightRows(theme)
        self.back = Button(tr("Back to the optimum"), lambda: model.set_option(VALUES, ""))
        self.zero = Button(tr("All 0"), lambda: model.set_option(VALUES, "0"))
        entries: list[LegendEntry] = [
            (yours_symbol(theme), tr("yours"), tr("The weight that you set.")),
            (best_symbol(theme), tr("optimum"), tr("The weight that the solver found.")),
        ]
        footer = row(Legend(theme, entries), self.screen_only(container(row(self.zero, self.back))))
        footer.setStretch(0, 1)
        self.assemble([], self.table, self.weights, footer)
        self.weights.changed.connect(self._set_value)
        self.weights.refused.connect(self._refuse)
        model.overlays_changed.connect(self._adopt_dragged)

    def example_scene(self) -> Scene:
        return Scene.generated(Recipe("overlapping"), Settings(degree=1))

    def make_request(self) -> TrialRequest:
        return TrialRequest(*self.require_fit(), self.model.option(VALUES))

    def refresh(self) -> None:
        # The sliders and the overlay do not wait for the study.
        fit, text = self.model.fit, self.model.option(VALUES)
        if fit is None:
            self._publish(None)
        else:
            values = read_values(text, fit)
            self.weights.show_values(fit, values, hold=self.model.in_gesture)
            self.back.setEnabled(bool(text))
            if self._published_for != (fit, text) or self.model.overlays.get(TRIAL) is not self._published:
                self._publish(TrialWeights(predictor_of(fit, values)))
                self._published_for = fit, text
        super().refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        if not event.spontaneous() and self.model.overlays.get(TRIAL) is self._published:
            self._publish(None)

    def _publish(self, trial: TrialWeights | None) -> None:
        self._published = trial
        self._published_for = None
        self.model.set_overlay(TRIAL, trial)

    def _adopt_dragged(self) -> None:
        """Take over weights that the user dragged in the geometry panel."""
        trial = self.model.overlays.get(TRIAL)
        if self.isVisible() and isinstance(trial, TrialWeights) and trial is not self._published:
            self._published = trial
            self.model.set_option(
                VALUES, format_values(np.append(trial.predictor.intercept, trial.predictor.weights))
            )

    def _set_value(self, index: int, value: float) -> None:
        fit = self.model.fit
        if abs(value) > LARGEST:
            self._refuse(number(value))
        elif fit is not None and index <= len(fit.weights):
            values = read_values(self.model.option(VALUES), fit)
            values[index] = value
            self.model.set_option(VALUES, format_values(values))

    def _refuse(self, typed: str) -> None:
        self.model.refused.emit(
            Text("A weight must be a number within ±1e50, unlike “{typed}”.", typed=typed)
        )

    def show_result(self, result: TrialScore) -> None:
        theme = self.theme
        is_curve = result.fit.task == "regression"
        format_error = number if is_curve else percent

        def cells(performance: Performance) -> tuple[str, ...]:
            test = "–" if performance.test_error is None else format_error(performance.test_error)
            errors = [test] if is_curve else [percent(performance.train_error), test]
            # L0 with a held budget has no λ.
            objective = "–" if result.fit.lam is None else number(performance.objective, 4)
            return number(performance.loss), number(performance.penalty), objective, *errors

        errors = [tr("test loss")] if is_curve else [tr("train error"), tr("test error")]
        your_colour = theme.text if result.is_optimum else theme.other
        best = tr("optimum") if result.fit.status == "optimal" else tr("solver's")
        self.table.show_rows(
            ("", tr("loss E"), tr("penalty Ω"), "E + λΩ", *errors),
            [
                TableRow((tr("yours"), *cells(result.yours)), your_colour, bold=True, fill=theme.sunken),
                TableRow((best, *cells(result.optimum)), theme.text),
            ],
        )
        self.set_sentence(sentence(result), warning=not result.is_optimum)


def sentence(result: TrialScore) -> str:
    """Say how the user's weights compare with the optimum, on the problem that the scene poses."""
    yours, best = result.yours, result.optimum
    if result.fit.status == "unbounded":
        return tr("Not the optimum: there is none, since larger weights can always lower the loss.")
    if result.fit.status == "inexact":
        return tr("The solver could not prove its fit optimal, so yours may do better.")
    if result.is_optimum:
        return tr("These are the optimum's weights. Try to beat them: slide, type, or drag the ring.")
    if result.limit is not None and yours.penalty > result.limit * (1 + 1e-9):
        return tr(
            "Not the optimum, and not allowed: Ω = {used} is over the budget C = {limit}.",
            used=number(yours.penalty),
            limit=number(result.limit),
        )
    # Within a held budget, and with no penalty, only the loss counts.
    by_loss = result.limit is not None or not result.fit.lam
    least = best.loss if by_loss else best.objective
    gap = (yours.loss if by_loss else yours.objective) - least
    if gap <= 1e-8 * least:
        return tr("Not the solver's weights, but as good as its optimum to eight digits.")
    if by_loss:
        return tr("Not the optimum: your loss E is {gap} higher.", gap=number(gap))
    if yours.loss < best.loss:
        return tr(
            "Not the optimum: your loss is lower, but the penalty costs more than that saves. "
            "E + λΩ is {gap} higher.",
            gap=number(gap),
        )
    return tr("Not the optimum: your E + λΩ is {gap} higher.", gap=number(gap))
