"""What the panels of two weights need of a scene, and the edits that bring it about."""

from __future__ import annotations

from regviz.core.text import Text
from regviz.model import edits
from regviz.model.solver_model import SolverModel
from regviz.scene.scene import Scene
from regviz.ui.kit.words import tr
from regviz.ui.panels.panel import Panel


def keep_two_weights(model: SolverModel) -> None:
    degree = 2 if model.scene.is_curve else 1
    model.configure(Text("Keep two weights"), degree=degree, off=(), penalize_intercept=False, belief="plain")


def block_for_two_weights(panel: Panel, scene: Scene, reason: str) -> None:
    remedy = tr("Use degree {degree}, with two plain weights", degree=2 if scene.is_curve else 1)
    panel.block(reason, remedy, lambda: keep_two_weights(panel.model))


def has_convex_penalty(scene: Scene) -> bool:
    return scene.settings.regularized and scene.settings.penalty != "l0"


def block_for_penalty(panel: Panel, reason: str) -> None:
    panel.block(reason, tr("Use the L1 penalty"), lambda: edits.choose_penalty(panel.model, "l1"))


def about_sample(used: int, count: int) -> list[str]:
    return [tr("This uses {used:,} of the {count:,} points.", used=used, count=count)] if used < count else []
