"""What the panels of the Tune workspace share."""

from __future__ import annotations

from PySide6.QtWidgets import QWidget

from regviz.core.fit import Fit
from regviz.model.solver_model import SolverModel
from regviz.scene.conventions import LambdaUnit
from regviz.scene.scene import Scene, first_scene
from regviz.studies.base.coefficients import constrained
from regviz.studies.base.lambda_range import lambda_range
from regviz.studies.base.sampling import thinned
from regviz.studies.tune.options import AUTOMATIC, LEAST, LEAST_POWERS
from regviz.ui.panels.base.blocked import Blocked
from regviz.ui.panels.base.lambda_text import lam_text
from regviz.ui.panels.base.panel import Panel
from regviz.ui.plotting.axis import Axis
from regviz.ui.plotting.symbols import Symbol
from regviz.ui.widgets.buttons import ComboBox
from regviz.ui.widgets.text import tr
from regviz.ui.widgets.theme import Theme


def require_weighted_fit(panel: Panel) -> tuple[Scene, Fit]:
    """Return what `Panel.require_fit` does. Raise `Blocked` if the penalty has no weight to act on."""
    scene, fit = panel.require_fit()
    if not constrained(fit).any():
        raise Blocked(tr("This model has no weights for the penalty to act on."))
    return scene, fit


def penalised_example(model: SolverModel) -> Scene:
    """Return the user's points with weights and a convex penalty. If they have no fit, use others."""
    if model.solution is None or model.solution.fit is None:
        return first_scene()
    scene = model.solution.scene
    settings = scene.settings
    if not constrained(model.solution.fit).any():
        scene = scene.configured(degree=max(settings.degree, 1), off=())
    scene = scene.without_strength().configured(
        penalty="l1" if settings.penalty == "l0" else settings.penalty
    )
    # A λ in the upper part of the range keeps some weights, and visibly holds them back.
    # This runs on the GUI thread, so the range comes from a sample of the points.
    lams = lambda_range(thinned(scene)).grid()
    return scene.configured(strength=float(lams[len(lams) // 3]))


def least_lam(model: SolverModel) -> float | None:
    """Return the least λ that the user asked for, or None to follow the scene."""
    power = model.option(LEAST)
    return None if power == AUTOMATIC else 10.0**power


def least_lam_choices(panel: Panel) -> QWidget:
    """Return the control that chooses the least λ."""
    return _LeastLambdaChoices(panel.model)


class _LeastLambdaChoices(ComboBox):
    """Lists the powers of ten of our λ, written in the user's convention."""

    def __init__(self, model: SolverModel) -> None:
        super().__init__(tr("Least λ shown"), {})
        self._model = model
        self._unit: LambdaUnit | None = None
        self.setToolTip(tr("Least λ shown"))
        self.chosen.connect(lambda power: model.set_option(LEAST, power))
        model.options_changed.connect(self._refresh)
        model.scene_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        if (unit := self._model.lambda_unit) != self._unit:
            self._unit = unit
            labels = {power: tr("λ ≥ {least}", least=lam_text(10.0**power, unit)) for power in LEAST_POWERS}
            self.set_options({AUTOMATIC: tr("auto range"), **labels})
        self.value = self._model.option(LEAST)


def budget_axis() -> Axis:
    """Return a linear axis for the budget C."""
    return Axis(tr("budget C"), tip=tr("The most that the penalty Ω, the total size of the weights, may be."))


def fit_symbol(theme: Theme) -> Symbol:
    """Return the dark dot that marks the solved fit."""
    return Symbol("circle", 5.2, theme.text, theme.panel, 1.4)


def doubt_remark(count: int) -> str:
    """Return a sentence that counts the fits that are not proved optimal, or nothing if there are none."""
    return tr("Inexact or unbounded fits: {count}.", count=count) if count else ""
