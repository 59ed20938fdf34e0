"""What the panels of the Tune workspace share."""

from __future__ import annotations

from PySide6.QtWidgets import QWidget

from regviz.core.fit import Fit
from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.scene.knobs import Knob
from regviz.scene.scene import Scene
from regviz.studies.coefficients import constrained
from regviz.ui.kit.theme import Theme
from regviz.ui.kit.words import number, tr
from regviz.ui.panels.panel import Panel
from regviz.ui.panels.tune.pin import Pin

LEAST = Knob("tune.least", -6, limits=(-12, -2))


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

    def range_choices(self) -> QWidget:
        options = {power: tr("λ ≥ {least}", least=number(10.0**power)) for power in range(-2, -13, -1)}
        choices = self.knobs.choices(LEAST, tr("Least λ shown"), options)
        choices.setToolTip(tr("Least λ shown"))
        return choices

    def _add_weights(self) -> None:
        self.model.configure(
            Text("Change the degree"), degree=max(1, self.model.scene.settings.degree), off=()
        )


def term_name(fit: Fit, index: int) -> str:
    return "b" if index == len(fit.weights) else fit.feature_names[index]
