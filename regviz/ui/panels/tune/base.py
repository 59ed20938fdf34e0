"""What the panels of the Tune workspace share."""

from __future__ import annotations

from PySide6.QtWidgets import QWidget

from regviz.core.fit import Fit
from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.scene.options import Option
from regviz.scene.scene import Scene
from regviz.studies.base.coefficients import constrained
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.tune.pin import Pin
from regviz.ui.widgets.text import number, tr
from regviz.ui.widgets.theme import Theme

# The least λ shown, as a power of ten, or else the low end of the scene's own range.
AUTOMATIC, _POWERS = 0, range(-2, -13, -1)
LEAST = Option("tune.least", AUTOMATIC, options=(AUTOMATIC, *_POWERS))


class TunePanel(Panel):
    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self.pin = Pin.of(model)

    def with_weights(self) -> tuple[Scene, Fit] | None:
        """As `solved`, but also blocked where the penalty has nothing to act on."""
        found = self.solved()
        if found is None or constrained(found[1]).any():
            return found
        self.block(
            tr("This model has no weights for the penalty to act on."),
            tr("Give it weights"),
            self._add_weights,
        )
        return None

    def least_lam(self) -> float | None:
        """Return the least λ that the user asked for, or None to follow the scene."""
        power = self.model.option(LEAST)
        return None if power == AUTOMATIC else 10.0**power

    def range_choices(self) -> QWidget:
        options = {AUTOMATIC: tr("auto range")}
        options.update({power: tr("λ ≥ {least}", least=number(10.0**power)) for power in _POWERS})
        choices = self.options.choices(LEAST, tr("Least λ shown"), options)
        choices.setToolTip(tr("Least λ shown"))
        return choices

    def _add_weights(self) -> None:
        self.model.configure(
            Text("Change the degree"), degree=max(1, self.model.scene.settings.degree), off=()
        )


def doubt_remark(count: int) -> str:
    return tr("Inexact or unbounded fits: {count}.", count=count) if count else ""


def term_name(fit: Fit, index: int) -> str:
    return "b" if index == len(fit.weights) else fit.feature_names[index]
