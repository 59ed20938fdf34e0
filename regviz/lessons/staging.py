"""From the tables of a step to the scene and view that they describe."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

import numpy as np
from msgspec.structs import asdict

from regviz.core.checks import checked_choice
from regviz.core.text import InputError, Text
from regviz.lessons.facts import Condition
from regviz.lessons.lesson import Stage
from regviz.lessons.schema import DataTable, FitTable, ShowTable, StageTable
from regviz.scene.bounds import Bounds
from regviz.scene.curves import CURVES
from regviz.scene.generators import CURVE_RECIPE, GENERATORS, Recipe
from regviz.scene.options import AnyValue
from regviz.scene.points import Points
from regviz.scene.prior_width import NOISE_OPTION, is_noise_variance
from regviz.scene.scene import Scene, first_scene
from regviz.scene.settings import LIBRARY_DEFAULTS, Settings
from regviz.scene.view import PlaneView, Probe, View, homed, pair_from_ordinals
from regviz.studies.panel_options import OPTIONS
from regviz.studies.workspaces import HOME_WORKSPACES


@contextmanager
def in_field(name: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(Text("{field}: {cause}", field=name, cause=error.text)) from None


def first_stage() -> Stage:
    return Stage(first_scene().with_settings(LIBRARY_DEFAULTS), View(picked=("points", "boundary")))


def staged(table: StageTable, before: Stage, *, draft: bool, continues: bool = False) -> Stage:
    """Data, fit and panels carry over from `before`. If this `continues` that step, so does all else."""
    scene = before.scene
    if table.data is not None:
        with in_field("data"):
            scene = _scene(table.data, scene)
            if not draft:
                scene.train.check_limit()
                scene.test.check_limit()
    if table.fit is not None:
        with in_field("fit"):
            scene = _fitted(table.fit, scene)
    view = before.view if continues else View(picked=before.view.picked, workspace=before.view.workspace)
    if table.data is not None or not continues:
        view = homed(view, scene)
    if table.show is not None:
        with in_field("show"):
            view = _shown(table.show, homed(view, scene), scene)
    with in_field("panels"):
        view = _with_panels(view, table, draft=draft)
    with in_field("knobs"):
        options = _knobs(table, draft=draft)
        # The scene holds the noise variance, but a lesson gives it as a knob, which lasts for one step.
        noise = options.pop(NOISE_OPTION, (scene.settings if continues else Settings()).noise_variance)
        scene = scene.configured(noise_variance=float(noise))
        view = replace(view, options={**view.options, **options})
    with in_field("claims"):
        return Stage(scene, view, tuple(map(Condition.parse, table.claims)))


def _scene(data: DataTable, before: Scene) -> Scene:
    scene = Scene.empty(before.settings, "regression" if data.curve else "classes")
    if data.preset is not None:
        checked_choice(data.preset, {**GENERATORS, **CURVES}, "preset")
        given = {
            name: value
            for name, value in asdict(data).items()
            if name in vars(Recipe()) and value is not None
        }
        recipe = replace(CURVE_RECIPE if data.preset in CURVES else Recipe(), name=data.preset, **given)
        scene = Scene.generated(recipe, before.settings)
    if data.points is not None:
        scene = replace(scene, train=_points(data.points, scene))
    if data.test is not None:
        scene = replace(scene, test=_points(data.test, scene))
    return replace(scene, axis_names=data.axes or scene.axis_names, class_names=data.classes)


def _points(rows: list[list[float]], scene: Scene) -> Points:
    width = scene.input_count + 1
    for number, row in enumerate(rows, 1):
        if len(row) != width or not all(map(math.isfinite, row)) or row[2:] not in ([], [1], [-1]):
            form = "[x, y]" if scene.task == "regression" else "[x₁, x₂, ±1]"
            raise InputError(Text("point {number} must be {form}", number=number, form=form))
    table = np.array(rows, dtype=float).reshape(-1, width)
    return Points(table[:, :-1].copy(), table[:, -1].copy())


def _fitted(table: FitTable, scene: Scene) -> Scene:
    options = asdict(table)
    options["off"] = None if table.off is None else [index - 1 for index in table.off]
    if table.penalty == "none":
        return (
            scene.configured(regularized=False)
            .with_fit_options(**{**options, "penalty": None})
            .configured(regularized=False)
        )
    return (scene if table.penalty is None else scene.configured(regularized=True)).with_fit_options(
        **options
    )


def _frame(box: tuple[float, float, float, float]) -> Bounds:
    if not (bounds := Bounds(*box)).is_proper:
        raise InputError(Text("a frame is [left, right, bottom, top], with left < right and bottom < top"))
    return bounds


def _shown(show: ShowTable, view: View, scene: Scene) -> View:
    pair = None if show.pair is None else pair_from_ordinals(dict.fromkeys(show.pair), scene)
    bounds = None if show.weights_frame is None else _frame(show.weights_frame)
    if show.probe is not None and not math.isfinite(show.probe[0]):
        raise InputError(Text("the probe's angle must be a finite number"))
    return replace(
        view,
        bounds=view.bounds if show.frame is None else _frame(show.frame),
        equal_axes=view.equal_axes if show.equal_axes is None else show.equal_axes,
        show_test=show.test,
        show_ghost=show.ghost,
        both_norms=show.both,
        penalized_contours=show.penalized_contours,
        probe=None if show.probe is None else Probe(math.radians(show.probe[0]), show.probe[1]),
        plane_view=PlaneView(pair, pair is not None, bounds, bounds is not None),
    )


def _with_panels(view: View, table: StageTable, *, draft: bool) -> View:
    if table.panels is not None:
        if not draft:
            for name in table.panels:
                checked_choice(name, HOME_WORKSPACES, "panel")
        workspaces = [HOME_WORKSPACES.get(name, View.workspace) for name in table.panels]
        workspace = next((name for name in workspaces if name != View.workspace), View.workspace)
        view = replace(view, picked=tuple(dict.fromkeys(table.panels)), workspace=workspace, highlight=None)
    if table.highlight is not None and not draft:
        checked_choice(table.highlight, HOME_WORKSPACES, "highlight")
    # A highlight on a panel that is not shown has no effect. Saved drafts hold such highlights.
    return replace(view, highlight=table.highlight) if table.highlight in view.picked else view


def _knobs(table: StageTable, *, draft: bool) -> dict[str, AnyValue]:
    """TOML reads an unquoted panel.choice as a table within a table."""
    options: dict[str, AnyValue] = {}
    for name, value in table.knobs.items():
        options.update(
            {f"{name}.{part}": each for part, each in value.items()}
            if isinstance(value, dict)
            else {name: value}
        )
    for name, value in options.items():
        if name == NOISE_OPTION:
            accepted = is_noise_variance(value)
        elif not draft and name not in OPTIONS:
            raise InputError(Text("there is no knob “{name}”", name=name[:40]))
        else:
            accepted = draft or OPTIONS[name].accepts(value)
        if not accepted:
            raise InputError(Text("“{name}” cannot be {value}", name=name, value=str(value)[:40]))
    return options
