"""What the panels share that read the fit as a posterior's mode."""

from __future__ import annotations

from typing import Generic

from regviz.core.fit import Fit
from regviz.model.jobs.study import Result, Study
from regviz.model.solver_model import SolverModel
from regviz.scene.scene import Scene
from regviz.studies.bayes.prior import LIKELIHOODS, Prior
from regviz.ui.panels.base.panel import Panel
from regviz.ui.panels.base.remedies import use_gaussian_prior, use_logistic_loss
from regviz.ui.widgets.text import tr
from regviz.ui.widgets.theme import Theme


class BayesianPanel(Panel, Generic[Result]):
    """It draws one study, which has the panel's name."""

    def __init__(self, model: SolverModel, theme: Theme) -> None:
        super().__init__(model, theme)
        self._study: Study[Result] = self.use_study(self.name)
        self.refresh_on(model.solved, model.view_changed, model.gesture_ended)

    def believed(self) -> tuple[Scene, Fit, Prior] | None:
        """The fit on show and its prior. If it is no posterior's mode, the panel is blocked and says why."""
        found = self.solved()
        if found is None:
            return None
        scene, fit = found
        if fit.loss_name not in LIKELIHOODS:
            self.block(_no_likelihood(fit.loss_name), use_logistic_loss(self.model))
        elif not fit.penalty.convex:
            self.block(
                tr("L0 counts weights and ignores their size, so no prior density stands behind it."),
                use_gaussian_prior(self.model),
            )
        elif fit.status == "unbounded":
            self.block(
                tr("The likelihood rises for ever and a flat prior does not stop it: there is no posterior."),
                use_gaussian_prior(self.model),
            )
        else:
            return scene, fit, Prior.of(fit, len(scene.train), scene.settings.noise_variance)
        return None

    def block_for_a_weight(self) -> None:
        self.block(tr("There are no weights for a prior to hold. Raise the degree, or switch a term on."))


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
