"""The scene: the points, the task and the settings that together pose one fitting problem.

A scene is frozen. Every edit returns a new one, and undo goes back to an earlier one.
"""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from regviz.core.arrays import Floats, Mask
from regviz.core.checks import checked_choice, checked_non_negative, checked_scale
from regviz.core.features import IDENTITY_SCALE, MAX_CURVE_DEGREE, MAX_DEGREE, Lift, Scale
from regviz.core.fit import Fit, fit
from regviz.core.penalties import PENALTIES, Penalty
from regviz.core.problem import TaskName
from regviz.core.text import InputError, Text
from regviz.scene.beliefs import BELIEFS
from regviz.scene.curves import CURVES
from regviz.scene.generators import Recipe, generate
from regviz.scene.points import BLUE, MAX_COORDINATE, RED, Points
from regviz.scene.prior_width import lam_for, likelihood_scale_of, width_for
from regviz.scene.settings import Settings
from regviz.scene.units import NO_UNITS

CLASS_AXES = ("x₁", "x₂")
CURVE_AXES = ("x", "y")


@dataclass(frozen=True)
class Scene:
    """Training and test points, and how they are fitted.

    `task` says what the targets are: "classes" (RED or BLUE) or "regression" (any number). A scene of
    classes has two inputs. A scene of regression has one, and is called a curve.

    `scale` holds, for each input, the values of x that go to u = −1 and to u = +1. It is set when points are
    loaded or generated, and no edit of the points changes it. `recipe` is the preset that drew the points,
    if any. `axis_names` names the two axes on which `positions` plots the points, and `axis_units` has their
    units, as `regviz.scene.units` describes them.

    Point numbers and masks run over the training points and then over the test points.
    """

    train: Points = field(default_factory=Points)
    test: Points = field(default_factory=Points)
    scale: Scale = IDENTITY_SCALE
    settings: Settings = field(default_factory=Settings)
    recipe: Recipe | None = None
    axis_names: tuple[str, str] = CLASS_AXES
    class_names: tuple[str, str] | None = None
    task: TaskName = "classes"
    axis_units: tuple[str, str] = NO_UNITS

    def __post_init__(self) -> None:
        if not self.train.input_count == self.test.input_count == len(self.scale):
            raise ValueError("the training points, the test points and the scale must have the same inputs")

    @staticmethod
    def empty(settings: Settings, task: TaskName = "classes") -> Scene:
        """Return a scene with no points, in which the user can place points for this task."""
        if task == "regression":
            no_points = Points.empty(input_count=1)
            return Scene(no_points, no_points, IDENTITY_SCALE[:1], settings, axis_names=CURVE_AXES, task=task)
        return Scene(settings=replace(settings, degree=min(settings.degree, MAX_DEGREE), belief="plain"))

    @staticmethod
    def of(points: Points, settings: Settings, task: TaskName = "classes") -> Scene:
        """Return a scene of these training points, with each input mapped to [−1, 1]."""
        return replace(Scene.empty(settings, task), train=points).rescaled("minmax")

    @staticmethod
    def generated(recipe: Recipe, settings: Settings) -> Scene:
        """Return a scene of the training and test points that this recipe draws."""
        train, test = generate(recipe)
        scene = replace(Scene.of(train, settings, recipe.task), test=test, recipe=recipe)
        if recipe.task == "regression":
            # Map the true curve's whole domain, over which Legendre polynomials are orthogonal.
            reach = CURVES[recipe.name].reach
            return replace(scene, scale=((-reach, reach),))
        return scene

    @property
    def input_count(self) -> int:
        return self.train.input_count

    @property
    def input_names(self) -> tuple[str, ...]:
        return self.axis_names[: self.input_count]

    @property
    def point_count(self) -> int:
        return len(self.train) + len(self.test)

    @property
    def all_points(self) -> Points:
        """The training points followed by the test points."""
        return self.train.joined(self.test)

    @property
    def is_scaled(self) -> bool:
        return self.scale != IDENTITY_SCALE[: self.input_count]

    @property
    def max_degree(self) -> int:
        return MAX_CURVE_DEGREE if self.input_count == 1 else MAX_DEGREE

    @property
    def loss_name(self) -> str:
        """The loss in use. Regression always uses the squared loss, whatever the settings remember."""
        return "squared" if self.task == "regression" else self.settings.loss

    @property
    def lift(self) -> Lift:
        return Lift(self.settings.degree, self.settings.basis, self.scale)

    @property
    def can_be_fitted(self) -> bool:
        return len(self.train) > 0 if self.task == "regression" else self.train.has_both_colours

    @property
    def origin(self) -> tuple[object, ...]:
        """A value that is equal for scenes that differ only by edits to their points and settings."""
        return self.task, self.scale, self.recipe, self.axis_names, self.axis_units, self.class_names

    def point(self, index: int) -> Points:
        """Return the one point that has this number."""
        if index < len(self.train):
            return self.train.subset(np.array([index]))
        return self.test.subset(np.array([index - len(self.train)]))

    # Points as they are plotted

    def positions(self, points: Points | None = None) -> Floats:
        """Return the (N, 2) positions at which these points are plotted, by default all of the scene's.

        Two inputs are plotted against each other. With one input, the target is on the vertical axis.
        """
        points = self.all_points if points is None else points
        return points.as_rows() if self.input_count == 1 else points.inputs

    def added(self, positions: ArrayLike, label: float, *, as_test: bool) -> Scene:
        """Return the scene with new points at these plotted positions, up to ±`MAX_COORDINATE`.

        `label` is their class. A curve has no classes, and ignores it.
        """
        xy = np.asarray(positions, dtype=float).reshape(-1, 2).clip(-MAX_COORDINATE, MAX_COORDINATE)
        new = Points.of_curve(*xy.T) if self.input_count == 1 else Points(xy, np.full(len(xy), float(label)))
        if as_test:
            return replace(self, test=self.test.joined(new))
        return replace(self, train=self.train.joined(new))

    def moved(self, chosen: Mask, offset: Floats) -> Scene:
        """Return the scene with the plotted positions of the chosen points moved by this (2,) offset."""
        input_offset = offset[: self.input_count]
        target_offset = float(offset[1]) if self.input_count == 1 else 0.0
        in_train, in_test = self._split(chosen)
        return replace(
            self,
            train=self.train.moved(in_train, input_offset, target_offset),
            test=self.test.moved(in_test, input_offset, target_offset),
        )

    def without(self, chosen: Mask) -> Scene:
        """Return the scene without the chosen points."""
        in_train, in_test = self._split(chosen)
        return replace(self, train=self.train.without(in_train), test=self.test.without(in_test))

    def without_strength(self) -> Scene:
        """Return the scene as a study over λ or C sees it: with its penalty in force, at a fixed λ."""
        defaults = Settings()
        return self.configured(
            regularized=True,
            held="lam",
            strength=defaults.strength,
            # The noise variance only converts a prior's width to λ.
            noise_variance=defaults.noise_variance,
            mix=self.settings.mix if self.settings.penalty == "elastic" else defaults.mix,
        )

    def without_penalty(self) -> Scene:
        """Return the scene as a study sees it that fits with no penalty, or with penalties of its own."""
        return self.configured(penalty="l2").without_strength().configured(regularized=False)

    def without_test_points(self) -> Scene:
        """Return the scene with its training points only."""
        return replace(self, test=Points.empty(self.input_count))

    def flipped(self, chosen: Mask) -> Scene:
        """Return the scene with the chosen points in the other class. Regression has none to change."""
        if self.task == "regression":
            return self
        in_train, in_test = self._split(chosen)
        return replace(self, train=self.train.flipped(in_train), test=self.test.flipped(in_test))

    def _split(self, chosen: Mask) -> tuple[Mask, Mask]:
        return chosen[: len(self.train)], chosen[len(self.train) :]

    # The problem that the scene poses

    def fitted(self, start: Fit | None = None) -> Fit:
        """Return the fit to the training points. An earlier fit as `start` makes that quicker."""
        result = fit(self.train.inputs, self.train.targets, start=start, **self.fit_options())
        return replace(result, input_names=self.input_names)

    def fit_options(self) -> dict[str, Any]:
        """Return all the keywords of `regviz.fit` for this scene."""
        options = self.model_options()
        if self.settings.regularized:
            options.update(self.strength_option())
        elif self.settings.penalty == "l0":
            # The penalty is only remembered, and must not start a search for the best subset.
            options["penalty"] = "l2"
        return options

    def model_options(self) -> dict[str, Any]:
        """Return the keywords of `regviz.fit` for this scene, except for `lam` and `budget`."""
        settings = self.settings
        term_orders = [sum(exponents) for exponents in self.lift.exponents]
        options: dict[str, Any] = {
            "task": self.task,
            "degree": settings.degree,
            "basis": settings.basis,
            "loss": self.loss_name,
            "penalty": settings.penalty,
            "mix": settings.mix,
            "scale": self.scale,
            "penalize_intercept": settings.penalize_intercept,
            "off": tuple(term for term in settings.off if term < len(term_orders)),
        }
        if settings.belief != "plain" and settings.penalty != "l0":
            options["factors"] = [BELIEFS[settings.belief].factor(order) for order in term_orders]
        return options

    def strength_option(self) -> dict[str, Any]:
        """Return the `lam` or the `budget` keyword of `regviz.fit`. A prior width is converted to λ."""
        settings = self.settings
        if settings.held == "width":
            return {"lam": lam_for(settings.strength, self._penalty, self._likelihood_scale)}
        return {settings.held: settings.strength}

    def prior_width(self, lam: float) -> float:
        """Return the width of the prior that this λ stands for. It is infinite at λ = 0 and under L0."""
        return width_for(lam, self._penalty, self._likelihood_scale)

    def poses_same_problem(self, other: Scene) -> bool:
        """Return whether both scenes have the same fit. Test points and class names play no part in it."""
        return (
            self.task == other.task
            and self.settings == other.settings
            and self.scale == other.scale
            and self.input_names == other.input_names
            and self.train == other.train
        )

    @property
    def _penalty(self) -> Penalty:
        return checked_choice(self.settings.penalty, PENALTIES, "penalty").with_mix(self.settings.mix)

    @property
    def _likelihood_scale(self) -> float:
        return likelihood_scale_of(self.loss_name, max(len(self.train), 1), self.settings.noise_variance)

    # Changing the settings

    def with_settings(self, settings: Settings) -> Scene:
        """Return the scene with these settings."""
        return replace(self, settings=settings)

    def configured(self, **changes: Any) -> Scene:
        """Return the scene with the named fields of its settings changed. The values are not checked."""
        return replace(self, settings=replace(self.settings, **changes))

    def with_width_as_lam(self) -> Scene:
        """Return a scene with the same fit that holds λ fixed, if this one holds the prior's width fixed."""
        if self.settings.held != "width":
            return self
        return self.configured(held="lam", strength=self.strength_option()["lam"])

    def rescaled(self, scale: object) -> Scene:
        """Return the scene with another scale, given as `regviz.fit` takes it."""
        if not len(self.train) and isinstance(scale, str):
            return replace(self, scale=IDENTITY_SCALE[: self.input_count])
        return replace(self, scale=checked_scale(scale, self.train.inputs))

    def with_fit_options(self, **options: Any) -> Scene:
        """Return the scene changed by keywords of `regviz.fit`. Raise InputError for a bad value.

        A keyword that is None changes nothing. `prior_width` may be given in place of `lam` or `budget`,
        and `belief` takes the place of `factors`.
        """
        changes = {name: value for name, value in options.items() if value is not None}
        scene = self.rescaled(changes.pop("scale")) if "scale" in changes else self
        if "factors" in changes:
            raise InputError(Text("the window takes a belief, not factors"))
        if changes.pop("task", self.task) != self.task:
            raise InputError(Text("the task of these points is {task}", task=self.task))
        if changes.get("penalty") == "l0":
            scene = scene.with_width_as_lam()
        if (belief := changes.pop("belief", None)) is not None:
            checked_choice(belief, BELIEFS, "belief")
            scene = scene.configured(belief=belief)
        return scene.configured(**self._checked_settings(changes))

    def _checked_settings(self, options: dict[str, Any]) -> dict[str, Any]:
        """Return the fields of `Settings` that these fit options set, after checking the options."""
        changes = dict(options)
        width = changes.pop("prior_width", None)
        names_strength = "lam" in changes or "budget" in changes
        if width is not None and names_strength:
            raise InputError(Text("give only one of lambda, budget and prior_width"))

        current = {name: getattr(self.settings, name) for name in ("degree", "basis", "penalty", "mix")}
        if self.settings.regularized and width is None and not names_strength:
            current.update(self.strength_option())
        # A fit of two points costs nothing, and refuses exactly the options that any other fit would.
        trial_options = {**current, "loss": self.loss_name, **changes}
        trial = fit(np.eye(2, self.input_count), [BLUE, RED], task=self.task, **trial_options)

        changes.pop("start", None)
        for held in ("lam", "budget"):
            if held in changes:
                changes.update(regularized=True, held=held, strength=float(changes.pop(held)))
        if width is not None:
            width = checked_non_negative(width, "prior_width")
            # This refuses L0, and a width that is out of range.
            lam_for(width, trial.penalty, likelihood_scale=1)
            changes.update(regularized=True, held="width", strength=width)
        # The fit has turned these into plain Python values, which a scene file can hold.
        converted = {
            "degree": trial.lift.degree,
            "mix": trial.mix,
            "off": trial.off,
            "penalize_intercept": trial.penalize_intercept,
        }
        return {name: converted.get(name, value) for name, value in changes.items()}


def first_scene() -> Scene:
    """Return the scene that the window opens with.

    Its points are few and noisy, so the model overfits them without a penalty. λ is near the best.
    """
    recipe = Recipe("moons", count=60, noise=0.7, flipped=0.05, seed=20)
    return Scene.generated(recipe, Settings(degree=6, strength=0.0063))


def first_curve() -> Scene:
    """Return the opening scene for regression. Like `first_scene`, it overfits without a penalty."""
    return Scene.generated(Recipe("sine", count=15, noise=0.1, seed=48), Settings(degree=9, strength=0.016))
