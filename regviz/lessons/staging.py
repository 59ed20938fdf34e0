"""Building a `Stage`, the scene and view that a lesson shows, from the changes that its file lists."""

from __future__ import annotations

import math
from contextlib import AbstractContextManager
from dataclasses import replace

import numpy as np
from msgspec.structs import asdict

from regviz.core.checks import checked_choice
from regviz.core.columns import DataColumn, has_valid_indicators, input_names_of, numbered_names
from regviz.core.problem import TaskName
from regviz.core.text import InputError, Text
from regviz.files.tables.messages import explained
from regviz.lessons.facts import Condition
from regviz.lessons.lesson import Stage
from regviz.lessons.schema import ColumnSpec, DataSpec, Edges, FitSpec, ShowSpec, StageSpec
from regviz.scene.bounds import Bounds
from regviz.scene.curves import CURVES
from regviz.scene.generators import CURVE_RECIPE, GENERATORS, Recipe
from regviz.scene.options import AnyValue
from regviz.scene.points import BLUE, RED, Points
from regviz.scene.prior_width import NOISE_OPTION, is_noise_variance
from regviz.scene.scene import UNNAMED_TARGET, Scene
from regviz.scene.settings import LIBRARY_DEFAULTS, Settings
from regviz.scene.snapshot import take_pinned
from regviz.scene.table_presets import TABLES
from regviz.scene.view import PlaneView, Probe, View, pair_from_ordinals, with_home_bounds
from regviz.studies.panel_options import OPTIONS
from regviz.studies.workspaces import HOME_WORKSPACES

_RECIPE_FIELDS = ("count", "noise", "flipped", "seed", "order", "noise_columns", "correlation")


def in_field(name: str) -> AbstractContextManager[None]:
    """Put the field's name in front of any InputError that is raised in this context."""
    return explained(Text("{field}: {cause}", field=name))


def default_stage() -> Stage:
    """Return the stage from which a lesson's first step takes whatever it leaves out."""
    # Saved lessons that name no data rely on exactly these points.
    return Stage(Scene.generated(Recipe(seed=27), LIBRARY_DEFAULTS), View(picked=("points", "boundary")))


def build_stage(spec: StageSpec, before: Stage, *, draft: bool, same_step: bool = False) -> Stage:
    """Return the stage that these changes lead to from the stage `before`. Raise InputError for a bad one.

    The points, the fit options and the panels carry over from `before`. The rest of the view carries over
    only within the `same_step`, which is to a question's answer or an exercise's solution. A `draft` must
    always open again, so its names of panels and options are not checked.
    """
    scene = before.scene
    if spec.data is not None:
        with in_field("data"):
            scene = _scene_from(spec.data, scene.settings)
    if spec.fit is not None:
        with in_field("fit"):
            scene = _with_fit(scene, spec.fit)

    view = before.view if same_step else View(picked=before.view.picked, workspace=before.view.workspace)
    if spec.data is not None or spec.show is not None or not same_step:
        view = with_home_bounds(view, scene)
    if spec.show is not None:
        with in_field("show"):
            view = _with_show(view, spec.show, scene)
    with in_field("panels"):
        if not draft:
            _check_panels(spec)
        view = _with_panels(view, spec)

    options = _flat_options(spec)
    with in_field("knobs"):
        _check_options(options, draft=draft)
    # The scene holds the noise variance, but a lesson gives it as an option, which lasts for one step.
    inherited = scene.settings if same_step else Settings()
    scene = scene.configured(noise_variance=float(options.pop(NOISE_OPTION, inherited.noise_variance)))
    snapshot = take_pinned(options, scene) or view.snapshot
    view = replace(view, options={**view.options, **options}, snapshot=snapshot)

    with in_field("claims"):
        return Stage(scene, view, tuple(map(Condition.parse, spec.claims)))


def _scene_from(data: DataSpec, settings: Settings) -> Scene:
    if data.preset is None:
        scene = _empty_scene(data, settings)
    else:
        checked_choice(data.preset, {**GENERATORS, **CURVES, **TABLES}, "preset")
        if data.columns is not None:
            raise InputError(Text("give a preset or columns, not both"))
        defaults = CURVE_RECIPE if data.preset in CURVES else Recipe()
        if data.preset in TABLES:
            defaults = Recipe.of_table(data.preset)
        given = {name: getattr(data, name) for name in _RECIPE_FIELDS if getattr(data, name) is not None}
        scene = Scene.generated(replace(defaults, name=data.preset, **given), settings)
    if data.points is not None:
        scene = replace(scene, train=_checked_points(data.points, scene))
    if data.test is not None:
        scene = replace(scene, test=_checked_points(data.test, scene))
    if scene.is_table:
        scene = scene.rescaled(None) if data.preset is None else scene
    else:
        scene = replace(
            scene, axis_names=data.axes or scene.axis_names, axis_units=data.units or scene.axis_units
        )
    return replace(scene, class_names=data.classes)


def _empty_scene(data: DataSpec, settings: Settings) -> Scene:
    task: TaskName = "regression" if data.curve else "classes"
    if data.columns is None:
        return Scene.empty(settings, task)
    columns = [_column(spec) for spec in data.columns]
    target = UNNAMED_TARGET if data.target is None else replace(_column(data.target), categories=())
    input_count = len(input_names_of(columns))
    if not input_count:
        raise InputError(Text("There is no input: a column of text needs two categories or more."))
    return Scene.of(Points.empty(input_count), settings, task, columns, target)


def _column(spec: str | ColumnSpec) -> DataColumn:
    return (
        DataColumn(spec)
        if isinstance(spec, str)
        else DataColumn(spec.name, spec.unit, tuple(spec.categories))
    )


def _checked_points(rows: list[list[float]], scene: Scene) -> Points:
    """Return the points whose inputs and target these rows hold. They must suit the scene's task."""
    width = scene.input_count + 1
    for number, row in enumerate(rows, 1):
        has_valid_target = scene.task == "regression" or row[-1] in (RED, BLUE)
        if len(row) != width or not all(map(math.isfinite, row)) or not has_valid_target:
            inputs = {1: "x", 2: "x₁, x₂"}.get(
                scene.input_count, f"x₁, …, {numbered_names('x', scene.input_count)[-1]}"
            )
            form = f"[{inputs}, y]" if scene.task == "regression" else f"[{inputs}, ±1]"
            raise InputError(Text("point {number} must be {form}", number=number, form=form))
    matrix = np.array(rows, dtype=float).reshape(-1, width)
    if not has_valid_indicators(scene.columns, matrix):
        raise InputError(Text("the indicators of a column of text must be 0, except for at most one 1"))
    return Points(matrix[:, :-1].copy(), matrix[:, -1].copy())


def _with_fit(scene: Scene, spec: FitSpec) -> Scene:
    options = asdict(spec)
    if spec.off is not None:
        options["off"] = [ordinal - 1 for ordinal in spec.off]
    if spec.penalty == "none":
        options["penalty"] = None
        scene = scene.configured(regularized=False).with_fit_options(**options)
        # A λ or a budget among the options has switched the penalty on again.
        return scene.configured(regularized=False)
    if spec.penalty is not None:
        scene = scene.configured(regularized=True)
    return scene.with_fit_options(**options)


def _checked_bounds(edges: Edges) -> Bounds:
    bounds = Bounds(*edges)
    if not bounds.is_proper:
        raise InputError(Text("a frame is [left, right, bottom, top], with left < right and bottom < top"))
    return bounds


def _checked_probe(degrees: float, stretch: float) -> Probe:
    if not math.isfinite(degrees):
        raise InputError(Text("the probe's angle must be a finite number"))
    return Probe(math.radians(degrees), stretch)


def _with_show(view: View, show: ShowSpec, scene: Scene) -> View:
    if show.columns is not None:
        plotted = (show.columns[0] - 1, show.columns[1] - 1)
        if scene.valid_plotted(plotted) != plotted:
            raise InputError(Text("columns must be the numbers of two different columns of a table"))
        view = with_home_bounds(replace(view, plotted=plotted), scene)
    plane_view = PlaneView(
        pair=None if show.pair is None else pair_from_ordinals(dict.fromkeys(show.pair), scene),
        bounds=None if show.weights_bounds is None else _checked_bounds(show.weights_bounds),
    )
    return replace(
        view,
        bounds=view.bounds if show.bounds is None else _checked_bounds(show.bounds),
        equal_axes=view.equal_axes if show.equal_axes is None else show.equal_axes,
        show_test=show.test,
        show_ghost=show.unregularized,
        both_norms=show.both_norms,
        penalized_contours=show.penalized_contours,
        probe=None if show.probe is None else _checked_probe(*show.probe),
        plane_view=plane_view,
        snapshot=show.snapshot,
    )


def _check_panels(spec: StageSpec) -> None:
    for name in spec.panels or ():
        checked_choice(name, HOME_WORKSPACES, "panel")
    if spec.highlight is not None:
        checked_choice(spec.highlight, HOME_WORKSPACES, "highlight")


def _with_panels(view: View, spec: StageSpec) -> View:
    if spec.panels is not None:
        # The first panel that the default workspace lacks decides the workspace.
        default = View.workspace
        workspaces = (HOME_WORKSPACES.get(name, default) for name in spec.panels)
        workspace = next((name for name in workspaces if name != default), default)
        view = replace(view, picked=tuple(dict.fromkeys(spec.panels)), workspace=workspace, highlight=None)
    # A highlight on a panel that is not shown has no effect. Saved drafts hold such highlights.
    return replace(view, highlight=spec.highlight) if spec.highlight in view.picked else view


def _flat_options(spec: StageSpec) -> dict[str, AnyValue]:
    """Return the options by their full names. TOML reads an unquoted panel.choice as a nested table."""
    options: dict[str, AnyValue] = {}
    for name, value in spec.options.items():
        if isinstance(value, dict):
            options.update({f"{name}.{choice}": inner for choice, inner in value.items()})
        else:
            options[name] = value
    return options


def _check_options(options: dict[str, AnyValue], *, draft: bool) -> None:
    for name, value in options.items():
        if name == NOISE_OPTION:
            is_allowed = is_noise_variance(value)
        elif draft:
            continue
        elif name in OPTIONS:
            is_allowed = OPTIONS[name].accepts(value)
        else:
            raise InputError(Text("there is no knob “{name}”", name=name[:40]))
        if not is_allowed:
            raise InputError(Text("“{name}” cannot be {value}", name=name, value=str(value)[:40]))
