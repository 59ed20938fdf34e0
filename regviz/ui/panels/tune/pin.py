"""The pinned fit. Knobs hold its regularizer and degree, so that it is saved, exported and set by lessons."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject

from regviz.core.fit import Fit
from regviz.core.penalties import PENALTIES
from regviz.core.text import Text
from regviz.model.jobs.study import Study
from regviz.model.overlays import Companion
from regviz.model.solver_model import SolverModel
from regviz.scene.options import Option
from regviz.scene.scene import Scene
from regviz.studies.boundary.tracing import Predictor
from regviz.studies.tune.shares import study_fit
from regviz.studies.tune.strengths import problem_key

OVERLAY = "pin"
UNPINNED, NO_PENALTY, SAME_DEGREE = "", "none", -1

PIN = Option("shares.pin", UNPINNED, options=(UNPINNED, NO_PENALTY, *PENALTIES))
PIN_HELD = Option("shares.pin_held", "lam", options=("lam", "budget"))
PIN_STRENGTH = Option("shares.pin_strength", 0.005, limits=(0, 1e300))
PIN_MIX = Option("shares.pin_mix", 0.5, limits=(0, 1))
PIN_DEGREE = Option("shares.pin_degree", SAME_DEGREE, limits=(SAME_DEGREE, 20))


class Pin(QObject):
    """It belongs to the model, so the pinned fit follows the points whichever panel is in front."""

    def __init__(self, model: SolverModel) -> None:
        super().__init__(model)
        self._model = model
        self.study: Study[Fit | None] = model.studies[OVERLAY]
        self._drawn: Fit | None = None
        self._watched = False
        self.study.changed.connect(self._publish)
        model.solved.connect(self._follow)
        model.view_changed.connect(self._follow)
        self._follow()

    @staticmethod
    def of(model: SolverModel) -> Pin:
        return model.findChild(Pin) or Pin(model)

    @property
    def fit(self) -> Fit | None:
        found = self.study.result
        return (
            found if found is not None and found.lift.input_count == self._model.scene.input_count else None
        )

    def watch(self, watched: bool) -> None:
        """Keep it fitted whatever the workspace, for a figure of one panel."""
        self._watched = watched
        self._follow()

    def toggle(self) -> None:
        model, settings = self._model, self._model.scene.with_width_as_lam().settings
        if model.option(PIN) != UNPINNED:
            model.set_option(PIN, UNPINNED)
            return
        options = {
            PIN.name: settings.penalty if settings.regularized else NO_PENALTY,
            PIN_HELD.name: settings.held,
            PIN_STRENGTH.name: float(settings.strength),
            PIN_MIX.name: float(settings.mix),
            PIN_DEGREE.name: settings.degree,
        }
        model.update_view(options={**model.view.options, **options})

    def _pinned(self, scene: Scene) -> Scene:
        option, settings = self._model.option, scene.settings
        degree = (
            settings.degree
            if option(PIN_DEGREE) == SAME_DEGREE
            else min(option(PIN_DEGREE), scene.max_degree)
        )
        regularized = option(PIN) != NO_PENALTY
        penalty = option(PIN) if regularized else "l2"
        settings = replace(
            settings, degree=degree, regularized=regularized, penalty=penalty, mix=option(PIN_MIX)
        )
        return scene.with_settings(
            settings.holding("lam" if option(PIN_HELD) == "lam" else "budget", option(PIN_STRENGTH))
        )

    def _follow(self) -> None:
        model, solution = self._model, self._model.solution
        wanted = model.option(PIN) != UNPINNED and (self._watched or model.view.workspace == "tune")
        if not wanted or solution is None or solution.fit is None:
            self.study.clear()
        else:
            scene = self._pinned(solution.scene)
            self.study.run((problem_key(scene), scene.settings), partial(study_fit, scene, self.fit))
        self._publish()

    def _publish(self) -> None:
        fit, model = self.fit, self._model
        if fit is not self._drawn or (fit is not None and OVERLAY not in model.overlays):
            self._drawn = fit
            model.set_overlay(OVERLAY, None if fit is None else _companion(fit))


def _companion(fit: Fit) -> Companion:
    return Companion(
        Predictor(fit.lift, fit.weights, fit.intercept, fit.loss_name, fit.task), Text("pinned"), "other"
    )
