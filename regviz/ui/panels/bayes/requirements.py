"""What a scene needs for its fit to be the mode of a posterior, and an example for a scene that lacks it."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from regviz.core.fit import Fit
from regviz.model.solver_model import SolverModel
from regviz.scene.generators import Recipe
from regviz.scene.points import Points
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.studies.base.coefficients import constrained
from regviz.studies.bayes.prior import LIKELIHOODS, Prior
from regviz.ui.panels.base.blocked import Blocked
from regviz.ui.panels.base.panel import Panel
from regviz.ui.widgets.text import tr


class BayesianFit(NamedTuple):
    """A fit, the points that it was fitted to, and the prior that its penalty stands for."""

    fit: Fit
    points: Points
    prior: Prior


def require_bayesian_fit(panel: Panel) -> BayesianFit:
    """Return the present fit and its prior. Raise `Blocked` if it cannot be read as a posterior's mode."""
    scene, fit = panel.require_fit()
    if fit.loss_name == "hinge":
        raise Blocked(tr("The hinge loss is not a likelihood, so it has no posterior."))
    if fit.loss_name == "exponential":
        raise Blocked(tr("The exponential loss is not a likelihood, so it has no posterior."))
    if not fit.penalty.convex:
        raise Blocked(tr("L0 only counts weights, so it has no prior density."))
    if fit.status == "unbounded":
        raise Blocked(tr("With no penalty the likelihood rises for ever: there is no posterior."))
    return BayesianFit(fit, scene.train, Prior.of(fit, len(scene.train), scene.settings.noise_variance))


def require_prior_weights(fit: Fit) -> None:
    """Raise `Blocked` if the fit has no weight that the prior is about."""
    if not constrained(fit).any():
        raise Blocked(tr("This model has no weights for a prior."))


def bayesian_example(model: SolverModel) -> Scene:
    """Return the user's scene with a likelihood, a prior and weights, or a small one if it has no fit."""
    if model.solution is None or (fit := model.solution.fit) is None:
        return _two_weight_example()
    scene = model.solution.scene
    if scene.loss_name not in LIKELIHOODS:
        scene = scene.configured(loss="logistic")
    if not (fit.penalty.convex and fit.lam):
        scene = scene.configured(regularized=True, penalty="l2", held="lam", strength=Settings.strength)
    if not constrained(fit).any():
        scene = scene.configured(degree=max(scene.settings.degree, 1), off=(), belief="plain")
    return scene


@cache
def _two_weight_example() -> Scene:
    return Scene.generated(Recipe("overlapping", 20), Settings(degree=1, penalty="l2", strength=0.02))
