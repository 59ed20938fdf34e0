"""What the panels share that read the fit as a posterior's mode."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import Generic

from regviz.core.fit import Fit
from regviz.core.text import Text
from regviz.model.solver_model import SolverModel
from regviz.model.studies import Result, Study
from regviz.scene.knobs import Knob
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.studies.bayes.prior import LIKELIHOODS, Prior
from regviz.studies.steps import Step
from regviz.ui.kit.theme import Theme
from regviz.ui.kit.words import tr
from regviz.ui.panels.panel import Panel

NOISE = Knob("posterior.noise", 0.1, limits=(0.001, 10))


class BayesianPanel(Panel, Generic[Result]):
    """It draws one study, which has the panel's name."""

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self._study: Study[Result] = self.study(self.name)
        self._begun_in_gesture = self._behind = False
        self._study.changed.connect(self._catch_up)
        self.follow(model.solved, model.view_changed, model.gesture_ended)

    def ask(self, key: object, job: Callable[[], Iterator[Step[Result]]]) -> None:
        """Within a gesture, a job runs to its end: asked anew on every frame, it would never get its turn."""
        self._behind = self.model.in_gesture and self._begun_in_gesture and self._study.running
        if not self._behind:
            self._begun_in_gesture = self.model.in_gesture
            self._study.run(key, job)

    def _catch_up(self) -> None:
        if self._behind and self._study.progress == 1:
            self._behind = False
            self._refresh_if_seen()

    def believed(self) -> tuple[Scene, Fit, Prior] | None:
        """The fit on show and its prior. If it is no posterior's mode, the panel is blocked and says why."""
        found = self.solved()
        if found is None:
            return None
        scene, fit = found
        if fit.loss_name not in LIKELIHOODS:
            self.block(
                _no_likelihood(fit.loss_name),
                tr("Use the logistic loss"),
                partial(self.model.configure, Text("Change the loss"), loss="logistic"),
            )
        elif not fit.penalty.convex:
            self.block_for_a_prior(
                tr("L0 counts weights and ignores their size, so no prior density stands behind it.")
            )
        elif fit.status == "unbounded":
            self.block_for_a_prior(
                tr("The likelihood rises for ever and a flat prior does not stop it: there is no posterior.")
            )
        else:
            return scene, fit, Prior.of(fit, len(scene.train), self.model.knob(NOISE))
        return None

    def block_for_a_prior(self, reason: str) -> None:
        self.block(reason, tr("Use a Gaussian prior"), self._use_gaussian)

    def block_for_a_weight(self) -> None:
        self.block(tr("There are no weights for a prior to hold. Raise the degree, or switch a term on."))

    def _use_gaussian(self) -> None:
        scene = self.model.scene
        changes = {"regularized": True, "penalty": "l2", "held": "lam", "belief": "plain"}
        lam = scene.settings.strength if scene.settings.held == "lam" else 0.0
        self.model.configure(Text("Change the penalty"), strength=lam or Settings().strength, **changes)


def _no_likelihood(loss_name: str) -> str:
    if loss_name == "hinge":
        return tr(
            "The hinge loss is not a likelihood: it is not minus the log of any probability of the labels. "
            "So this fit is not the mode of a posterior."
        )
    return tr(
        "The exponential loss is not a likelihood: it is not minus the log of any probability of the labels. "
        "So this fit is not the mode of a posterior."
    )
