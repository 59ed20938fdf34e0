"""Remedies that several panels offer when they are blocked."""

from __future__ import annotations

from functools import partial

from regviz.core.fit import Fit
from regviz.core.text import Text
from regviz.model import edits
from regviz.model.solver_model import SolverModel
from regviz.scene.generators import CURVE_RECIPE
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.studies.base.coefficients import constrained
from regviz.ui.panels.base.blocked import Blocked, Remedy
from regviz.ui.widgets.text import tr

_CURVE_SETTINGS = Settings(degree=10, penalty="l2", strength=1e-3)


def has_convex_penalty(scene: Scene) -> bool:
    """Return whether L1, L2 or the elastic net is in force."""
    return scene.settings.regularized and scene.settings.penalty != "l0"


def require_weights(model: SolverModel, fit: Fit) -> None:
    """Raise `Blocked` if the fit has no weight for the penalty to act on."""

    def add_weights() -> None:
        model.configure(Text("Change the degree"), degree=max(1, model.scene.settings.degree), off=())

    if not constrained(fit).any():
        reason = tr("This model has no weights for the penalty to act on.")
        raise Blocked(reason, Remedy(tr("Give it weights"), add_weights))


def use_l1(model: SolverModel) -> Remedy:
    """Return the remedy that chooses the L1 penalty."""
    return Remedy(tr("Use the L1 penalty"), partial(edits.choose_penalty, model, "l1"))


def use_gaussian_prior(model: SolverModel) -> Remedy:
    """Return the remedy that chooses the L2 penalty, with a λ above 0."""

    def apply() -> None:
        settings = model.scene.settings
        has_lam = settings.held == "lam" and settings.strength > 0
        lam = settings.strength if has_lam else Settings().strength
        model.configure(
            Text("Change the penalty"),
            regularized=True,
            penalty="l2",
            held="lam",
            strength=lam,
            belief="plain",
        )

    return Remedy(tr("Use a Gaussian prior"), apply)


def use_logistic_loss(model: SolverModel) -> Remedy:
    """Return the remedy that chooses the logistic loss."""
    apply = partial(model.configure, Text("Change the loss"), loss="logistic")
    return Remedy(tr("Use the logistic loss"), apply)


def use_noisy_sine(model: SolverModel) -> Remedy:
    """Return the remedy that replaces the scene by a regression whose true curve is known."""

    def apply() -> None:
        model.edit(Text("Generate points"), Scene.generated(CURVE_RECIPE, _CURVE_SETTINGS))

    return Remedy(tr("Switch to a noisy sine"), apply)


def use_scaling(model: SolverModel) -> Remedy:
    """Return the remedy that scales the input, for points whose powers overflow."""
    return Remedy(tr("Scale x to [−1, 1]"), partial(edits.rescale, model, True))
