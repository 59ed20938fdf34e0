"""The scenes that the Generalize panels show as examples while they cannot show the user's."""

from __future__ import annotations

from functools import cache

from regviz.scene.generators import CURVE_RECIPE, Recipe
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings


@cache
def noisy_sine() -> Scene:
    """Return a flexible ridge regression on a curve whose truth is known."""
    return Scene.generated(CURVE_RECIPE, Settings(degree=10, penalty="l2", strength=1e-3))


@cache
def _noisy_moons() -> Scene:
    return Scene.generated(Recipe("moons", 60, 0.7), Settings(degree=4, penalty="l2", strength=1e-3))


def example_like(scene: Scene) -> Scene:
    """Return a small generated scene with the same task as this one."""
    return noisy_sine() if scene.task == "regression" else _noisy_moons()
