"""The Try your own panel: b and the weights set by hand, beside the optimum."""

from __future__ import annotations

from functools import partial

import numpy as np
from PySide6.QtGui import QHideEvent

from regviz.core.text import Text
from regviz.model.jobs.study import Study
from regviz.model.overlays import TRIAL, TrialWeights
from regviz.model.solver_model import SolverModel
from regviz.studies.base.coefficients import predictor_of
from regviz.studies.lift.options import VALUES
from regviz.studies.lift.trial import LARGEST, Comparison, Standing, read_values, study_trial, written
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.lift.weight_rows import WeightRows, best_symbol, yours_symbol
from regviz.ui.plotting.legend import Legend
from regviz.ui.widgets.buttons import Button
from regviz.ui.widgets.layout import container, row
from regviz.ui.widgets.table import TableRow, TextTable
from regviz.ui.widgets.text import number, percent, tr
from regviz.ui.widgets.theme import Theme


class YoursPanel(Panel):
    name = "yours"
    title = Text("Try your own")
    width_share = 9

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self._study: Study[Comparison] = self.use_study("yours")
        self._published: TrialWeights | None = None
        self.table, self.weights = (
            TextTable(tr("Yours and the optimum"), least_width=50),
            WeightRows(theme),
        )
        self.table.setFixedHeight(70)
        self.back = Button(tr("Back to the optimum"), lambda: model.set_option(VALUES, ""))
        self.zero = Button(tr("All 0"), lambda: model.set_option(VALUES, "0"))
        key = Legend(theme, [(yours_symbol(theme), tr("yours")), (best_symbol(theme), tr("optimum"))])
        foot = row(key, self.screen_only(container(row(self.zero, self.back))))
        foot.setStretch(0, 1)
        self.assemble([], self.table, self.weights, foot)
        self.weights.changed.connect(self._set_value)
        self.weights.refused.connect(self._refuse)
        self._study.changed.connect(self._compare)
        model.overlays_changed.connect(self._adopt_dragged)
        self.refresh_on(model.solved, model.options_changed, model.gesture_ended)

    def refresh(self) -> None:
        if not (found := self.solved()):
            self._publish(None)
            return
        (scene, fit), text = found, self.model.option(VALUES)
        self.unblock()
        values = read_values(text, fit)
        self.weights.show_values(fit, values, hold=self.model.in_gesture)
        self.back.setEnabled(bool(text))
        self._publish(TrialWeights(predictor_of(fit, values)))
        self._study.run((fit, scene.test, text), partial(study_trial, scene, fit, values))
        if not self._study.stale:
            self._compare()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        if not event.spontaneous() and self.model.overlays.get(TRIAL) is self._published:
            self._publish(None)

    def _publish(self, trial: TrialWeights | None) -> None:
        self._published = trial
        self.model.set_overlay(TRIAL, trial)

    def _adopt_dragged(self) -> None:
        trial = self.model.overlays.get(TRIAL)
        if self.isVisible() and isinstance(trial, TrialWeights) and trial is not self._published:
            self._published = trial
            self.model.set_option(
                VALUES, written(np.append(trial.predictor.intercept, trial.predictor.weights))
            )

    def _set_value(self, place: int, value: float) -> None:
        fit = self.model.fit
        if abs(value) > LARGEST:
            self._refuse(number(value))
        elif fit is not None and place <= len(fit.weights):
            values = read_values(self.model.option(VALUES), fit)
            values[place] = value
            self.model.set_option(VALUES, written(values))

    def _refuse(self, typed: str) -> None:
        self.model.refused.emit(
            Text("A weight must be a number within ±1e50, unlike “{typed}”.", typed=typed)
        )

    def _compare(self) -> None:
        if (found := self._study.result) is None:
            return
        theme, curve = self.theme, found.fit.task == "regression"

        def cells(each: Standing) -> tuple[str, ...]:
            test = "–" if each.test_error is None else (number if curve else percent)(each.test_error)
            errors = [test] if curve else [percent(each.train_error), test]
            # L0 with a held budget has no λ.
            objective = "–" if found.fit.lam is None else number(each.objective, 4)
            return number(each.loss), number(each.penalty), objective, *errors

        errors = [tr("test loss")] if curve else [tr("train error"), tr("test error")]
        tint, fill = (theme.text, theme.sunken) if found.is_optimum else (theme.warning, theme.notice)
        best = tr("optimum") if found.fit.status == "optimal" else tr("solver's")
        self.table.show_rows(
            ("", tr("loss E"), tr("penalty Ω"), "E + λΩ", *errors),
            [
                TableRow((tr("yours"), *cells(found.yours)), tint, bold=True, fill=fill),
                TableRow((best, *cells(found.optimum)), theme.text),
            ],
        )
        self.set_sentence(sentence(found), warning=not found.is_optimum)


def sentence(found: Comparison) -> str:
    """Say how the user's weights compare with the optimum, on the problem that the scene poses."""
    yours, best = found.yours, found.optimum
    if found.fit.status == "unbounded":
        return tr("Not the optimum: there is none, since larger weights can always lower the loss.")
    if found.fit.status == "inexact":
        return tr("The solver could not prove its fit optimal, so yours may do better.")
    if found.is_optimum:
        return tr("These are the optimum's weights. Try to beat them: slide, type, or drag the ring.")
    if found.limit is not None and yours.penalty > found.limit * (1 + 1e-9):
        return tr(
            "Not the optimum, and not allowed: Ω = {used} is over the budget C = {limit}.",
            used=number(yours.penalty),
            limit=number(found.limit),
        )
    # Within a held budget, and with no penalty, only the loss counts.
    by_loss = found.limit is not None or not found.fit.lam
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
