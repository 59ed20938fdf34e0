"""The request for a study, which is both its only input and its cache key.

A study is run again exactly when its request differs from the last one. Since it can read nothing but its
request, no change can be overlooked. The `without_` functions reset what a study ignores to fixed values, so
that a change there does not run it again.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import replace
from typing import Generic

from regviz.scene.points import Points
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.studies.base.steps import Result, StudyStep

_DEFAULTS = Settings()


class StudyRequest(ABC, Generic[Result]):
    """Subclass this as a frozen dataclass at module level, so that it can be sent to the worker process.

    Its fields are compared with ==, so they cannot be bare arrays. A `Fit` or another study's result equals
    only itself. A field that cannot change the result, such as a warm start, is declared with
    `field(compare=False)`.
    """

    @abstractmethod
    def run(self) -> Iterator[StudyStep[Result]]:
        """Compute the study, and yield its result so far at each step."""


def without_strength(scene: Scene) -> Scene:
    """Return the scene as a study over λ or C sees it: with its penalty in force, at a fixed λ."""
    settings = scene.settings
    return scene.configured(
        regularized=True,
        held="lam",
        strength=_DEFAULTS.strength,
        # The noise variance only converts a prior's width to λ.
        noise_variance=_DEFAULTS.noise_variance,
        mix=settings.mix if settings.penalty == "elastic" else _DEFAULTS.mix,
    )


def without_penalty_settings(scene: Scene) -> Scene:
    """Return the scene as a study sees it that fits with no penalty, or with penalties of its own."""
    return without_strength(scene.configured(penalty="l2")).configured(regularized=False)


def without_degree(scene: Scene) -> Scene:
    """Return the scene as a study over the degree sees it: at degree 0."""
    return scene.configured(degree=0)


def without_test_points(scene: Scene) -> Scene:
    """Return the scene as a study of the training points alone sees it."""
    return replace(scene, test=Points.empty(scene.input_count))
