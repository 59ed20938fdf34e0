"""What the panels of the Tune workspace share."""

from __future__ import annotations

from PySide6.QtWidgets import QWidget

from regviz.core.fit import Fit
from regviz.model.solver_model import SolverModel
from regviz.scene.scene import Scene
from regviz.studies.tune.options import AUTOMATIC, LEAST, LEAST_POWERS
from regviz.ui.panels.base.blocked import Blocked
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.base.remedies import require_weights
from regviz.ui.widgets.text import number, tr


class TunePanel(Panel):
    def with_weights(self) -> tuple[Scene, Fit] | None:
        """As `solved`, but also blocked where the penalty has nothing to act on."""
        try:
            scene, fit = self.require_fit()
            require_weights(self.model, fit)
        except Blocked as blocked:
            self.block(blocked.reason, blocked.remedy)
            return None
        return scene, fit


def least_lam(model: SolverModel) -> float | None:
    """Return the least λ that the user asked for, or None to follow the scene."""
    power = model.option(LEAST)
    return None if power == AUTOMATIC else 10.0**power


def least_lam_choices(panel: Panel) -> QWidget:
    """Return the control that chooses the least λ."""
    labels = {AUTOMATIC: tr("auto range")}
    labels.update({power: tr("λ ≥ {least}", least=number(10.0**power)) for power in LEAST_POWERS})
    choices = panel.options.combo_box(LEAST, tr("Least λ shown"), labels)
    choices.setToolTip(tr("Least λ shown"))
    return choices


def doubt_remark(count: int) -> str:
    return tr("Inexact or unbounded fits: {count}.", count=count) if count else ""


def term_name(fit: Fit, index: int) -> str:
    return "b" if index == 0 else fit.feature_names[index - 1]
