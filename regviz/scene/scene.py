"""The scene: the points, the task and the settings that together pose one fitting problem.

A scene is frozen. Every edit returns a new one, and undo goes back to an earlier one.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from regviz.core.arrays import Floats, Mask
from regviz.core.checks import checked_choice, checked_non_negative, checked_scale
from regviz.core.columns import (
    MAX_FEATURE_CELLS,
    MAX_TERMS,
    DataColumn,
    input_names_of,
    input_spans,
    numbered_names,
)
from regviz.core.features import IDENTITY_SCALE, MAX_CURVE_DEGREE, MAX_DEGREE, Lift, Scale, identity_scale
from regviz.core.fit import Fit, fit
from regviz.core.penalties import PENALTIES, Penalty
from regviz.core.preparation import check_lift_size, is_table
from regviz.core.problem import TaskName
from regviz.core.text import InputError, Text
from regviz.scene.beliefs import BELIEFS
from regviz.scene.curves import CURVES
from regviz.scene.generators import Recipe, generate
from regviz.scene.points import BLUE, MAX_COORDINATE, RED, Points
from regviz.scene.prior_width import lam_for, likelihood_scale_of, width_for
from regviz.scene.settings import Settings
from regviz.scene.split import random_test_rows
from regviz.scene.units import NO_UNITS

CLASS_AXES = ("x₁", "x₂")
CURVE_AXES = ("x", "y")

# The columns of `Points.as_rows` that a plot has on its two axes. The last of those columns is the target.
Plotted = tuple[int, int]
FIRST_TWO: Plotted = (0, 1)
UNNAMED_TARGET = DataColumn("y")


@dataclass(frozen=True)
class Scene:
    """Training and test points, and how they are fitted.

    `task` says what the targets are: "classes" (RED or BLUE) or "regression" (any number). Classes
    with two inputs lie in a plane, and regression with one input is a curve. Any other scene is a *table*.
    Only a table has `columns`, which describe its inputs, and a `target_column`.

    `scale` holds, for each input, the values of x that go to u = −1 and to u = +1. It is set when points are
    loaded or generated, and no edit of the points changes it. `recipe` is the preset that drew the points,
    if any. `axis_names` names the two axes on which `positions` plots the points by default, and `axis_units`
    has their units, as `regviz.scene.units` describes them.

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
    columns: tuple[DataColumn, ...] = ()
    target_column: DataColumn = UNNAMED_TARGET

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
    def of(
        points: Points,
        settings: Settings,
        task: TaskName = "classes",
        columns: Sequence[DataColumn] = (),
        target_column: DataColumn = UNNAMED_TARGET,
    ) -> Scene:
        """Return a scene of these training points on the default scale, with these names if any are given.

        A table starts at degree 1, with every term switched on. Raise InputError if it is too large.
        """
        scene = Scene.empty(settings, task)
        columns = tuple(columns) or tuple(map(DataColumn, numbered_names("x", points.input_count)))
        if is_table(task, points.input_count, columns):
            no_points = Points.empty(points.input_count)
            settings = replace(settings, degree=1, off=(), belief="plain")
            scale = identity_scale(points.input_count)
            scene = Scene(
                points, no_points, scale, settings, task=task, columns=columns, target_column=target_column
            )
            check_lift_size(len(points), scene.lift)
            scene = replace(scene, axis_names=scene.plotted_names(), axis_units=scene.plotted_units())
        else:
            x, y = (*columns, target_column)[:2]
            scene = replace(scene, train=points, axis_names=(x.name, y.name), axis_units=(x.unit, y.unit))
        return scene.rescaled(None)

    @staticmethod
    def generated(recipe: Recipe, settings: Settings) -> Scene:
        """Return a scene of the training and test points that this recipe draws."""
        train, test = generate(recipe)
        scene = replace(Scene.of(train, settings, recipe.task, recipe.columns), test=test, recipe=recipe)
        if recipe.name in CURVES:
            # Map the true curve's whole domain, over which Legendre polynomials are orthogonal.
            reach = CURVES[recipe.name].reach
            return replace(scene, scale=((-reach, reach),))
        return scene

    @property
    def input_count(self) -> int:
        return self.train.input_count

    @property
    def is_table(self) -> bool:
        return bool(self.columns)

    @property
    def input_names(self) -> tuple[str, ...]:
        return input_names_of(self.columns) or self.axis_names[: self.input_count]

    @property
    def true_weights(self) -> Floats | None:
        """For a preset table, the true weight of each input in its own unit. Otherwise it is None."""
        return self.recipe.true_weights() if self.recipe is not None and self.recipe.is_table else None

    @property
    def point_count(self) -> int:
        return len(self.train) + len(self.test)

    @property
    def all_points(self) -> Points:
        """The training points followed by the test points."""
        return self.train.joined(self.test)

    @property
    def is_scaled(self) -> bool:
        return self.scale != identity_scale(self.input_count)

    @property
    def max_degree(self) -> int:
        """The highest degree that is allowed. For a table, that depends on its numbers of terms and cells."""
        highest = MAX_CURVE_DEGREE if self.input_count == 1 else MAX_DEGREE
        if not self.is_table:
            return highest
        most_terms = min(MAX_TERMS, MAX_FEATURE_CELLS // max(len(self.train), 1))
        too_high = (d for d in range(2, highest + 1) if replace(self.lift, degree=d).term_count > most_terms)
        return next(too_high, highest + 1) - 1

    @property
    def loss_name(self) -> str:
        """The loss in use. Regression always uses the squared loss, whatever the settings remember."""
        return "squared" if self.task == "regression" else self.settings.loss

    @property
    def lift(self) -> Lift:
        return Lift(self.settings.degree, self.settings.basis, self.scale, self.columns)

    @property
    def can_be_fitted(self) -> bool:
        return len(self.train) > 0 if self.task == "regression" else self.train.has_both_colours

    @property
    def origin(self) -> tuple[object, ...]:
        """A value that is equal for scenes that differ only by edits to their points and settings."""
        names = self.axis_names, self.axis_units, self.class_names, self.columns, self.target_column
        return self.task, self.scale, self.recipe, *names

    def point(self, index: int) -> Points:
        """Return the one point that has this number."""
        if index < len(self.train):
            return self.train.subset(np.array([index]))
        return self.test.subset(np.array([index - len(self.train)]))

    # Points as they are plotted

    def valid_plotted(self, plotted: Plotted) -> Plotted:
        """Return this choice of columns if the scene offers it, and otherwise the first two.

        A table offers any two of its inputs, and for regression also its target. Other scenes offer none.
        """
        count = self.input_count + 1 if self.task == "regression" else self.input_count
        is_valid = self.is_table and plotted[0] != plotted[1] and all(0 <= index < count for index in plotted)
        return plotted if is_valid else FIRST_TWO

    def plotted_names(self, plotted: Plotted = FIRST_TWO) -> tuple[str, str]:
        """Return the names of the two plotted columns."""
        names = (*self.input_names, self.target_column.name) if self.is_table else self.axis_names
        x, y = self.valid_plotted(plotted)
        return names[x], names[y]

    def plotted_units(self, plotted: Plotted = FIRST_TWO) -> tuple[str, str]:
        """Return the units of the two plotted columns."""
        if not self.is_table:
            return self.axis_units
        units = [column.unit for column in (*self.columns, self.target_column) for _ in column.input_names]
        x, y = self.valid_plotted(plotted)
        return units[x], units[y]

    def positions(self, points: Points | None = None, plotted: Plotted = FIRST_TWO) -> Floats:
        """Return the (N, 2) positions at which these points are plotted, by default all of the scene's.

        Two inputs are plotted against each other. With one input, the target is on the vertical axis.
        """
        if not self.is_table:
            points = self.all_points if points is None else points
            return points.as_rows() if self.input_count == 1 else points.inputs
        if points is None:
            return np.vstack([self.positions(self.train, plotted), self.positions(self.test, plotted)])
        indices = self.valid_plotted(plotted)
        return np.column_stack(
            [points.targets if index == self.input_count else points.inputs[:, index] for index in indices]
        )

    def rows_at(self, positions: ArrayLike, plotted: Plotted = FIRST_TWO) -> Floats:
        """Return a row of inputs and target, (N, inputs + 1), for each of these (N, 2) plotted positions.

        The columns that are not plotted have their mean over the training points, or their baseline category.
        """
        xy = np.asarray(positions, dtype=float).reshape(-1, 2)
        typical = np.zeros(self.input_count + 1)
        if self.is_table and len(self.train):
            # Dividing before adding keeps the sum from overflowing.
            typical = (self.train.as_rows() / len(self.train)).sum(axis=0)
            typical[list(self.lift.indicators)] = 0
        return self._placed(np.tile(typical, (len(xy), 1)), xy, plotted)

    def added(
        self, positions: ArrayLike, label: float, *, as_test: bool, plotted: Plotted = FIRST_TWO
    ) -> Scene:
        """Return the scene with new points at these plotted positions, as `rows_at` completes them.

        `label` is their class. Regression has no classes, and ignores it.
        """
        rows = self.rows_at(positions, plotted)
        targets = rows[:, -1].copy() if self.task == "regression" else np.full(len(rows), float(label))
        new = Points(rows[:, :-1].copy(), targets)
        if as_test:
            return replace(self, test=self.test.joined(new))
        return replace(self, train=self.train.joined(new))

    def moved(self, chosen: Mask, offset: Floats, plotted: Plotted = FIRST_TWO) -> Scene:
        """Return the scene with the plotted positions of the chosen points moved by this (2,) offset."""

        def with_moves(points: Points, is_moved: Mask) -> Points:
            before = points.subset(is_moved)
            with np.errstate(over="ignore"):
                xy = self.positions(before, plotted) + offset
            return points.with_rows(is_moved, self._placed(before.as_rows(), xy, plotted))

        in_train, in_test = self._split(chosen)
        return replace(self, train=with_moves(self.train, in_train), test=with_moves(self.test, in_test))

    def _placed(self, rows: Floats, xy: Floats, plotted: Plotted) -> Floats:
        """Write these positions, up to ±`MAX_COORDINATE`, into the plotted columns, and return the rows.

        A class does not change. An indicator goes to the nearer of 0 and 1, and each row keeps one category.
        """
        text_spans = [span for column, span in input_spans(self.columns) if column.categories]
        for index, values in zip(self.valid_plotted(plotted), xy.T, strict=True):
            span = next((span for span in text_spans if span.start <= index < span.stop), None)
            if span is not None:
                is_in_category = values > 0.5
                rows[is_in_category, span] = 0
                rows[:, index] = is_in_category
            elif index < self.input_count or self.task == "regression":
                rows[:, index] = values.clip(-MAX_COORDINATE, MAX_COORDINATE)
        return rows

    def with_random_split(self, share: float, seed: int) -> Scene:
        """Return the scene with this share of all its points as the test points, and the others for training.

        The scale stays as it is, so call `rescaled` next. Raise InputError if either part would be empty.
        """
        points = self.all_points
        is_test = random_test_rows(points, self.task, share, seed)
        return replace(self, train=points.subset(~is_test), test=points.subset(is_test), recipe=None)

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
        settings, lift = self.settings, self.lift
        options: dict[str, Any] = {
            "task": self.task,
            "degree": settings.degree,
            "basis": settings.basis,
            "loss": self.loss_name,
            "penalty": settings.penalty,
            "mix": settings.mix,
            "scale": self.scale,
            "penalize_intercept": settings.penalize_intercept,
            "off": tuple(term for term in settings.off if term < lift.term_count),
        }
        if self.is_table:
            options["names"] = self.columns
        if settings.belief != "plain" and settings.penalty != "l0":
            options["factors"] = [BELIEFS[settings.belief].factor(len(term)) for term in lift.terms]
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
            and self.columns == other.columns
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
        """Return the scene with another scale, given as `regviz.fit` takes it. None gives the default."""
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
        scene = scene.configured(**self._checked_settings(changes))
        if scene.is_table:
            check_lift_size(len(scene.train), scene.lift)
        return scene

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
        trial = fit(
            np.eye(2, self.input_count),
            [BLUE, RED],
            task=self.task,
            names=self.columns or None,
            **trial_options,
        )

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


def first_table() -> Scene:
    """Return the opening scene for tables: the lasso on a few useful columns among many."""
    return Scene.generated(Recipe.of_table("few_useful"), Settings(penalty="l1", strength=0.16))
