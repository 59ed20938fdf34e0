"""All that undo restores: the points, their map and the settings."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from regviz.core.arrays import Floats, Mask
from regviz.core.checks import checked_scale
from regviz.core.features import IDENTITY_SCALE, Scale, minmax_scale
from regviz.core.fit import Fit, fit
from regviz.scene.generators import Recipe, generate
from regviz.scene.points import Points
from regviz.scene.settings import Settings


@dataclass(frozen=True)
class Scene:
    """`scale` maps x to u. It is set when points are loaded or generated, and no edit changes it.

    Masks and point numbers run over the training points, then the test points.
    """

    train: Points = field(default_factory=Points)
    test: Points = field(default_factory=Points)
    scale: Scale = IDENTITY_SCALE
    settings: Settings = field(default_factory=Settings)
    recipe: Recipe | None = None
    axis_names: tuple[str, str] = ("x₁", "x₂")
    class_names: tuple[str, str] | None = None

    @staticmethod
    def generated(recipe: Recipe, settings: Settings) -> Scene:
        train, test = generate(recipe)
        return Scene(train, test, minmax_scale(train.xy), settings, recipe)

    @property
    def xy(self) -> Floats:
        return np.vstack([self.train.xy, self.test.xy])

    @property
    def labels(self) -> Floats:
        return np.concatenate([self.train.labels, self.test.labels])

    @property
    def point_count(self) -> int:
        return len(self.train) + len(self.test)

    @property
    def origin(self) -> tuple[object, ...]:
        """Equal for scenes that differ only by edits to their points and settings."""
        return self.scale, self.recipe, self.axis_names, self.class_names

    def fitted(self, start: Fit | None = None) -> Fit:
        options = self.settings.fit_options()
        return fit(self.train.xy, self.train.labels, scale=self.scale, start=start, **options)

    def poses_same_problem(self, other: Scene) -> bool:
        return (self.settings, self.scale, self.train) == (other.settings, other.scale, other.train)

    def with_settings(self, settings: Settings) -> Scene:
        return replace(self, settings=settings)

    def with_fit_options(self, *, scale: object = None, **options: Any) -> Scene:
        """Changed by keywords of `regviz.fit`, which are checked as it checks them."""
        changed = self.with_settings(self.settings.with_fit_options(**options))
        return changed if scale is None else replace(changed, scale=checked_scale(scale, self.train.xy))

    def added(self, xy: Floats, label: float, *, as_test: bool) -> Scene:
        if as_test:
            return replace(self, test=self.test.added(xy, label))
        return replace(self, train=self.train.added(xy, label))

    def without(self, chosen: Mask) -> Scene:
        train, test = self._split(chosen)
        return replace(self, train=self.train.without(train), test=self.test.without(test))

    def moved(self, chosen: Mask, offset: Floats) -> Scene:
        train, test = self._split(chosen)
        return replace(self, train=self.train.moved(train, offset), test=self.test.moved(test, offset))

    def flipped(self, chosen: Mask) -> Scene:
        train, test = self._split(chosen)
        return replace(self, train=self.train.flipped(train), test=self.test.flipped(test))

    def _split(self, chosen: Mask) -> tuple[Mask, Mask]:
        return chosen[: len(self.train)], chosen[len(self.train) :]


def first_scene() -> Scene:
    """What the window opens with."""
    return Scene.generated(Recipe(seed=27), Settings())
