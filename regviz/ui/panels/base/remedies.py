"""Each `offer` blocks a panel for a reason, with a button for the edit that would let it draw."""

from __future__ import annotations

from functools import partial

from regviz.core.text import Text
from regviz.model import edits
from regviz.model.solver_model import SolverModel
from regviz.scene.generators import CURVE_RECIPE
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.ui.panels.base.panel import Panel
from regviz.ui.widgets.text import tr, translate

_CURVE_SETTINGS = Settings(degree=10, penalty="l2", strength=1e-3)


def has_convex_penalty(scene: Scene) -> bool:
    return scene.settings.regularized and scene.settings.penalty != "l0"


def offer_l1(panel: Panel, reason: str, remedy: str = "") -> None:
    panel.block(reason, remedy or tr("Use the L1 penalty"), partial(edits.choose_penalty, panel.model, "l1"))


def offer_a_prior(panel: Panel, reason: str) -> None:
    def use_gaussian() -> None:
        settings = panel.model.scene.settings
        changes = {"regularized": True, "penalty": "l2", "held": "lam", "belief": "plain"}
        lam = settings.strength if settings.held == "lam" else 0.0
        panel.model.configure(Text("Change the penalty"), strength=lam or Settings().strength, **changes)

    panel.block(reason, tr("Use a Gaussian prior"), use_gaussian)


def offer_logistic_loss(panel: Panel, reason: str) -> None:
    change = partial(panel.model.configure, Text("Change the loss"), loss="logistic")
    panel.block(reason, tr("Use the logistic loss"), change)


def keep_two_weights(model: SolverModel) -> None:
    degree = 2 if model.scene.input_count == 1 else 1
    model.configure(Text("Keep two weights"), degree=degree, off=(), penalize_intercept=False, belief="plain")


def offer_two_weights(panel: Panel, scene: Scene, reason: str) -> None:
    remedy = tr("Use degree {degree}, with two plain weights", degree=2 if scene.input_count == 1 else 1)
    panel.block(reason, remedy, partial(keep_two_weights, panel.model))


def offer_a_curve(panel: Panel, reason: str) -> None:
    def generate() -> None:
        panel.model.edit(Text("Generate points"), Scene.generated(CURVE_RECIPE, _CURVE_SETTINGS))

    panel.block(reason, tr("Switch to a noisy sine"), generate)


def offer_scaling(panel: Panel, obstacle: Text) -> None:
    """For points whose powers overflow, which is all that a fit of a curve can refuse."""
    panel.block(translate(obstacle), tr("Scale x to [−1, 1]"), partial(edits.rescale, panel.model, True))
