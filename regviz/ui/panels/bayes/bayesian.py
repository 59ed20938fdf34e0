"""What the panels share that read the fit as a posterior's mode."""

from __future__ import annotations

from functools import partial

from regviz.core.fit import Fit
from regviz.core.text import Text
from regviz.scene.knobs import Knob
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.studies.bayes.prior import LIKELIHOODS, Prior
from regviz.ui.kit.words import tr
from regviz.ui.panels.panel import Panel

NOISE = Knob("posterior.noise", 0.1, limits=(0.001, 10))


class BayesianPanel(Panel):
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
