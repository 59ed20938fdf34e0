"""All that undo restores: the points, their map and the settings."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np

from regviz.core.arrays import Floats, Mask
from regviz.core.checks import checked_amount, checked_choice, checked_scale
from regviz.core.features import IDENTITY_SCALE, MAX_CURVE_DEGREE, MAX_DEGREE, Lift, Scale
from regviz.core.fit import Fit, fit
from regviz.core.penalties import PENALTIES, Penalty
from regviz.core.text import InputError, Text
from regviz.scene.beliefs import BELIEFS
from regviz.scene.curves import CURVES
from regviz.scene.generators import Recipe, generate
from regviz.scene.points import Points
from regviz.scene.prior_width import evidence_of, lam_for, width_for
from regviz.scene.settings import Settings

CLASS_AXES, CURVE_AXES = ("x₁", "x₂"), ("x", "y")


class Examples(NamedTuple):
    """Points as `regviz.fit` takes them: (N, 2) and ±1 for classes, (N,) and real numbers for a curve."""

    inputs: Floats
    targets: Floats


@dataclass(frozen=True)
class Scene:
    """`scale` maps x to u. It is set when points are loaded or generated, and no edit changes it.

    A curve has one axis to map. Its points are (x, y), and their labels mean nothing.
    Masks and point numbers run over the training points, then the test points.
    """

    train: Points = field(default_factory=Points)
    test: Points = field(default_factory=Points)
    scale: Scale = IDENTITY_SCALE
    settings: Settings = field(default_factory=Settings)
    recipe: Recipe | None = None
    axis_names: tuple[str, str] = CLASS_AXES
    class_names: tuple[str, str] | None = None

    @staticmethod
    def empty(settings: Settings, *, curve: bool = False) -> Scene:
        if curve:
            return Scene(scale=IDENTITY_SCALE[:1], settings=settings, axis_names=CURVE_AXES)
        return Scene(settings=replace(settings, degree=min(settings.degree, MAX_DEGREE), belief="plain"))

    @staticmethod
    def of(points: Points, settings: Settings, *, curve: bool = False) -> Scene:
        """With each axis mapped to [−1, 1]."""
        scene = replace(Scene.empty(settings, curve=curve), train=points)
        return scene.rescaled("minmax")

    @staticmethod
    def generated(recipe: Recipe, settings: Settings) -> Scene:
        train, test = generate(recipe)
        scene = replace(Scene.of(train, settings, curve=recipe.is_curve), test=test, recipe=recipe)
        if recipe.is_curve:
            # The whole range of the target, over which Legendre polynomials are orthogonal.
            reach = CURVES[recipe.name].reach
            return replace(scene, scale=((-reach, reach),))
        return scene

    @property
    def is_curve(self) -> bool:
        return len(self.scale) == 1

    @property
    def is_scaled(self) -> bool:
        return self.scale != IDENTITY_SCALE[: len(self.scale)]

    @property
    def max_degree(self) -> int:
        return MAX_CURVE_DEGREE if self.is_curve else MAX_DEGREE

    @property
    def loss_name(self) -> str:
        return "squared" if self.is_curve else self.settings.loss

    @property
    def lift(self) -> Lift:
        return Lift(self.settings.degree, self.settings.basis, self.scale)

    @property
    def can_be_fitted(self) -> bool:
        return len(self.train) > 0 if self.is_curve else self.train.has_both_colours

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

    # The problem

    def examples(self, points: Points | None = None) -> Examples:
        """Of the training points, unless others are given."""
        points = self.train if points is None else points
        return Examples(*points.xy.T) if self.is_curve else Examples(points.xy, points.labels)

    def model_options(self) -> dict[str, Any]:
        """The keywords of `regviz.fit` for this problem, all but λ and C."""
        settings, orders = self.settings, [sum(term) for term in self.lift.exponents]
        options = {
            name: getattr(settings, name)
            for name in ("degree", "basis", "penalty", "penalize_intercept", "mix")
        }
        options.update(
            loss=self.loss_name, scale=self.scale, off=tuple(k for k in settings.off if k < len(orders))
        )
        if settings.belief != "plain" and settings.penalty != "l0":
            options["factors"] = [BELIEFS[settings.belief].factor(order) for order in orders]
        return options

    def strength_option(self) -> dict[str, Any]:
        """The `lam` or `budget` keyword of `regviz.fit`. A held prior width gives the λ for these points."""
        settings = self.settings
        if settings.held == "width":
            return {"lam": lam_for(settings.strength, self._penalty, self._evidence)}
        return {settings.held: settings.strength}

    def prior_width(self, lam: float) -> float:
        """The width of the prior that this λ stands for. It is infinite at λ = 0 and under L0."""
        return width_for(lam, self._penalty, self._evidence)

    def with_width_as_lam(self) -> Scene:
        """The same problem, but holding λ if it held the prior's width."""
        if self.settings.held != "width":
            return self
        return self.configured(held="lam", strength=self.strength_option()["lam"])

    @property
    def _penalty(self) -> Penalty:
        return checked_choice(self.settings.penalty, PENALTIES, "penalty").mixed(self.settings.mix)

    @property
    def _evidence(self) -> float:
        return evidence_of(self.loss_name, max(len(self.train), 1), self.settings.noise_variance)

    def fit_options(self) -> dict[str, Any]:
        settings = self.settings
        if settings.regularized:
            return {**self.model_options(), **self.strength_option()}
        # With no penalty, a remembered L0 must not start a search.
        return {**self.model_options(), **({"penalty": "l2"} if settings.penalty == "l0" else {})}

    def fitted(self, start: Fit | None = None) -> Fit:
        return fit(*self.examples(), start=start, **self.fit_options())

    def poses_same_problem(self, other: Scene) -> bool:
        return (self.settings, self.scale, self.train) == (other.settings, other.scale, other.train)

    def with_settings(self, settings: Settings) -> Scene:
        return replace(self, settings=settings)

    def configured(self, **changes: Any) -> Scene:
        return replace(self, settings=replace(self.settings, **changes))

    def rescaled(self, scale: object) -> Scene:
        if not len(self.train) and isinstance(scale, str):
            return replace(self, scale=IDENTITY_SCALE[: len(self.scale)])
        return replace(self, scale=checked_scale(scale, self.train.xy[:, : len(self.scale)]))

    def with_fit_options(self, *, scale: object = None, belief: str | None = None, **options: Any) -> Scene:
        """Changed by keywords of `regviz.fit`, which are checked as it checks them. None changes nothing.

        `prior_width` may be given in place of `lam` or `budget`.
        """
        scene = self if scale is None else self.rescaled(scale)
        given = {name: value for name, value in options.items() if value is not None}
        if given.get("factors") is not None:
            raise InputError(Text("the window takes a belief, not factors"))
        if given.get("penalty") == "l0":
            scene = scene.with_width_as_lam()
        width = given.pop("prior_width", None)
        if width is not None and given.keys() & {"lam", "budget"}:
            raise InputError(Text("give only one of lambda, budget and prior_width"))
        asked = {name: getattr(self.settings, name) for name in ("degree", "basis", "penalty", "mix")}
        if self.settings.regularized and width is None and not given.keys() & {"lam", "budget"}:
            asked.update(self.strength_option())
        # A fit of two points costs nothing, and refuses just what any other would.
        trial = Examples(np.array([0.0, 1.0]) if self.is_curve else np.eye(2), np.array([-1.0, 1.0]))
        checked = fit(*trial, **{**asked, "loss": self.loss_name, **given})
        for held in ("lam", "budget"):
            if held in given:
                given.update(regularized=True, held=held, strength=float(given.pop(held)))
        if width is not None:
            width = checked_amount(width, "prior_width")
            # This refuses L0, and a width that is out of range.
            lam_for(width, checked.penalty, evidence=1)
            given.update(regularized=True, held="width", strength=width)
        plain = {"degree": checked.lift.degree, "mix": checked.mix, "off": checked.off}
        given.update({name: value for name, value in plain.items() if name in given})
        if "penalize_intercept" in given:
            given["penalize_intercept"] = checked.penalize_intercept
        if belief is not None:
            checked_choice(belief, BELIEFS, "belief")
            given["belief"] = belief
        given.pop("start", None)
        return scene.configured(**given)

    # Edits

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
        if self.is_curve:
            return self
        train, test = self._split(chosen)
        return replace(self, train=self.train.flipped(train), test=self.test.flipped(test))

    def _split(self, chosen: Mask) -> tuple[Mask, Mask]:
        return chosen[: len(self.train)], chosen[len(self.train) :]


def first_scene() -> Scene:
    """What the window opens with."""
    return Scene.generated(Recipe(seed=27), Settings())
