"""The pinned fit: a second model of the same points, to compare with the present one.

Its penalty, strength and degree are held in options, so that they are saved with the scene, appear in
exported figures, and can be set by lessons. It is fitted again whenever the points change.
"""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from regviz.core.fit import Fit
from regviz.core.text import Text
from regviz.model.overlays import ExtraBoundary
from regviz.scene.scene import Scene
from regviz.scene.settings import Held
from regviz.studies.boundary.tracing import Predictor
from regviz.studies.tune.options import (
    NO_PENALTY,
    PIN,
    PIN_DEGREE,
    PIN_HELD,
    PIN_MIX,
    PIN_STRENGTH,
    SAME_DEGREE,
    UNPINNED,
)
from regviz.studies.tune.shares import FitRequest

if TYPE_CHECKING:
    from regviz.model.jobs.study import Study
    from regviz.model.solver_model import SolverModel

_OVERLAY = "pin"


class Pin(QObject):
    """This is `model.pin`. In the Tune workspace, it fits the pinned model and shows it as an overlay."""

    def __init__(self, model: SolverModel) -> None:
        super().__init__(model)
        self.study: Study[Fit | None] = model.studies["pin"]
        self._model = model
        self._overlay_fit: Fit | None = None
        self._in_every_workspace = False
        self.study.changed.connect(self._update_overlay)
        model.solved.connect(self._update)
        model.view_changed.connect(self._update)

    @property
    def fit(self) -> Fit | None:
        """The latest pinned fit, or None if there is none that suits the scene's inputs."""
        fit = self.study.result
        return fit if fit is not None and fit.lift.input_count == self._model.scene.input_count else None

    def fit_in_every_workspace(self, enabled: bool) -> None:
        """Keep the pinned model fitted outside the Tune workspace too, as a figure of one panel needs."""
        self._in_every_workspace = enabled
        self._update()

    def toggle(self) -> None:
        """Pin the present penalty, strength and degree, or remove the pin."""
        model = self._model
        if model.option(PIN) != UNPINNED:
            model.set_option(PIN, UNPINNED)
            return
        settings = model.scene.with_width_as_lam().settings
        options = {
            PIN.name: settings.penalty if settings.regularized else NO_PENALTY,
            PIN_HELD.name: settings.held,
            PIN_STRENGTH.name: float(settings.strength),
            PIN_MIX.name: float(settings.mix),
            PIN_DEGREE.name: settings.degree,
        }
        model.update_view(options={**model.view.options, **options})

    def _with_pinned_settings(self, scene: Scene) -> Scene:
        option = self._model.option
        regularized = option(PIN) != NO_PENALTY
        penalty = option(PIN) if regularized else "l2"
        settings = replace(scene.settings, regularized=regularized, penalty=penalty, mix=option(PIN_MIX))
        if option(PIN_DEGREE) != SAME_DEGREE:
            settings = replace(settings, degree=min(option(PIN_DEGREE), scene.max_degree))
        held: Held = "lam" if option(PIN_HELD) == "lam" else "budget"
        return scene.with_settings(settings.holding(held, option(PIN_STRENGTH)))

    def _update(self) -> None:
        model, solution = self._model, self._model.solution
        is_shown = self._in_every_workspace or model.view.workspace == "tune"
        if model.option(PIN) == UNPINNED or not is_shown or solution is None or solution.fit is None:
            self.study.clear()
        else:
            scene = self._with_pinned_settings(solution.scene.without_test_points())
            self.study.submit(FitRequest(scene, start=self.fit))
        self._update_overlay()

    def _update_overlay(self) -> None:
        fit, model = self.fit, self._model
        # Opening a scene removes all overlays, even if the pinned fit stays the same.
        was_removed = fit is not None and _OVERLAY not in model.overlays
        if fit is not self._overlay_fit or was_removed:
            self._overlay_fit = fit
            model.set_overlay(_OVERLAY, None if fit is None else _boundary_of(fit))


def _boundary_of(fit: Fit) -> ExtraBoundary:
    predictor = Predictor(fit.lift, fit.weights, fit.intercept, fit.loss_name, fit.task)
    return ExtraBoundary(predictor, Text("pinned"), "other")
