"""Scene files: a scene and its view as versioned JSON. docs/scenes.md describes the format."""

from __future__ import annotations

import codecs
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
import numpy as np

from regviz.core.checks import checked_choice
from regviz.core.columns import (
    MAX_TERMS,
    MAX_TEXT_CATEGORIES,
    DataColumn,
    has_valid_indicators,
    input_names_of,
)
from regviz.core.features import IDENTITY_SCALE
from regviz.core.losses import LOSSES
from regviz.core.problem import TaskName
from regviz.core.text import InputError, Text
from regviz.files.tables.messages import excerpt, naming
from regviz.files.tables.reading import read_bytes
from regviz.scene.curves import CURVES, MAX_ORDER
from regviz.scene.departure import without_departed_preset
from regviz.scene.generators import GENERATORS, MAX_COUNT, Recipe
from regviz.scene.points import BLUE, MAX_POINTS, RED, Points
from regviz.scene.prior_width import NOISE_OPTION, is_noise_variance
from regviz.scene.scene import CLASS_AXES, UNNAMED_TARGET, Scene
from regviz.scene.settings import Settings
from regviz.scene.snapshot import take_pinned
from regviz.scene.table_presets import MAX_CORRELATION, MAX_NOISE_COLUMNS, TABLES
from regviz.scene.units import NO_UNITS
from regviz.scene.view import MAX_PROBE_STRETCH, Layout, View, pair_from_ordinals

SUFFIX = ".regviz"
VERSION = 2

# This holds the largest table and a test set as large, at 25 bytes for each number.
_MAX_MEGABYTES = 1000
# The deepest values of a file, such as view.layouts.tune.dividers.main, lie within this many levels.
_NESTING_LEVELS = 5
# A number that the window computed may be a NumPy scalar.
_ENCODER = msgspec.json.Encoder(enc_hook=np.generic.item)

_Column = Annotated[list[float], msgspec.Meta(max_length=MAX_POINTS)]
_Scale = list[tuple[float, float]]


class _Header(msgspec.Struct):
    """The fields that say how the rest of a file is read."""

    format: Literal["regviz"]
    version: Annotated[int, msgspec.Meta(ge=1)]


class _CommonFields(_Header, forbid_unknown_fields=True):
    """The fields that every version has."""

    settings: Settings = Settings()
    recipe: Recipe | None = None
    axis_names: tuple[str, str] = CLASS_AXES
    class_names: tuple[str, str] | None = None
    view: View | None = None


class _SavedPoints(msgspec.Struct, forbid_unknown_fields=True):
    """Points, with one list in `inputs` for each input column."""

    inputs: list[_Column]
    targets: _Column


class _SceneFile(_CommonFields):
    """A file of the current version."""

    task: TaskName = "classes"
    axis_units: tuple[str, str] = NO_UNITS
    columns: tuple[DataColumn, ...] = ()
    target_column: DataColumn = UNNAMED_TARGET
    scale: _Scale | None = None
    train: _SavedPoints | None = None
    test: _SavedPoints | None = None


class _Version1Points(msgspec.Struct, forbid_unknown_fields=True):
    """Plotted positions and labels. The labels of a curve mean nothing."""

    x: _Column = []
    y: _Column = []
    label: _Column = []


class _Version1File(_CommonFields):
    """A file of version 1. It has no task: a scale of one pair makes it a curve."""

    scale: _Scale = msgspec.field(default_factory=lambda: list(IDENTITY_SCALE))
    train: _Version1Points = msgspec.field(default_factory=_Version1Points)
    test: _Version1Points = msgspec.field(default_factory=_Version1Points)


def encode_scene(scene: Scene, view: View) -> bytes:
    """Return the content of a scene file.

    Each field gets one line, so that a person can read the settings above the long lists of numbers.
    """
    file = _SceneFile(
        format="regviz",
        version=VERSION,
        settings=scene.settings,
        recipe=scene.recipe,
        axis_names=scene.axis_names,
        class_names=scene.class_names,
        view=view,
        task=scene.task,
        axis_units=scene.axis_units,
        columns=scene.columns,
        target_column=scene.target_column,
        scale=list(scene.scale),
        train=_SavedPoints(scene.train.inputs.T.tolist(), scene.train.targets.tolist()),
        test=_SavedPoints(scene.test.inputs.T.tolist(), scene.test.targets.tolist()),
    )
    lines = [
        b'"%s": %s' % (name.encode(), _ENCODER.encode(value))
        for name, value in msgspec.structs.asdict(file).items()
    ]
    return b"{\n%s\n}\n" % b",\n".join(lines)


def decode_scene(data: bytes) -> tuple[Scene, View | None]:
    """Return the scene in a file's content, and its view if it has one. Raise InputError for a bad file."""
    file = _parse(data.removeprefix(codecs.BOM_UTF8))
    empty = _empty_scene(file)
    scene = replace(
        empty,
        train=_checked_points(file.train, empty, "train"),
        test=_checked_points(file.test, empty, "test"),
        settings=file.settings,
        recipe=file.recipe,
        axis_names=file.axis_names,
        axis_units=file.axis_units,
        class_names=file.class_names,
    )
    if file.scale is not None:
        scene = scene.rescaled(file.scale)
    _check_settings(scene)
    _require(file.recipe is None or _is_valid_recipe(file.recipe, scene), "recipe")
    _require(file.view is None or _is_valid_view(file.view), "view")
    if file.view is not None and (full := file.view.full_settings) is not None:
        _check_settings(scene.with_settings(replace(full, degree=min(full.degree, scene.max_degree))))
    view = file.view
    if file.version == 1 and view is not None and view.plane_view.pair is not None:
        # Version 1 numbers the coefficients as a lesson does, but from 0.
        pair = pair_from_ordinals((index + 1 for index in view.plane_view.pair), scene)
        view = replace(view, plane_view=replace(view.plane_view, pair=pair))
    if file.version == 1 and view is not None:
        view = replace(view, snapshot=take_pinned(view.options, scene))
    # Version 1 kept a preset however far the points had departed from it.
    return without_departed_preset(scene), view


def read_scene(
    path: Path, decode: Callable[[bytes], tuple[Scene, View | None]] = decode_scene
) -> tuple[Scene, View | None]:
    """Return the scene and the view in this file. An InputError names the file."""
    with naming(path.name):
        return decode(read_bytes(path, _MAX_MEGABYTES))


def _parse(data: bytes) -> _SceneFile:
    """Return the fields of a file of any known version, in the form of the current version."""
    try:
        version = msgspec.json.decode(data, type=_Header).version
        if version > VERSION:
            message = Text("This scene is from a newer regviz: format version {version}, not {known}.")
            raise InputError(message.given(version=version, known=VERSION))
        return _parse_version_1(data) if version == 1 else msgspec.json.decode(data, type=_SceneFile)
    except RecursionError:
        message = Text(
            "This scene is damaged: it nests lists or objects far beyond the format's {limit} levels."
        )
        raise InputError(message.given(limit=_NESTING_LEVELS)) from None
    except (msgspec.MsgspecError, UnicodeError) as error:
        message = Text("This is not a regviz scene, or it is damaged: {cause}")
        raise InputError(message.given(cause=excerpt(str(error), 200))) from None


def _parse_version_1(data: bytes) -> _SceneFile:
    fields = msgspec.json.decode(data)
    if isinstance(view := fields.get("view"), dict):
        _rename_keys(view, frame="bounds", lens="plane_view", knobs="options")
        if isinstance(lens := view.get("plane_view"), dict):
            # Version 1 also stores what the program chose. A user's view is of the pair that was on show.
            is_moved = lens.get("framed_by_user")
            view["plane_view"] = {
                "pair": lens.get("pair") if is_moved or lens.get("paired_by_user") else None,
                "bounds": lens.get("frame") if is_moved else None,
            }
    old = msgspec.convert(fields, _Version1File)
    if old.view is not None:
        front = msgspec.convert(view.get("front", ()), tuple[str, ...])
        old.view = replace(old.view, layouts=_upgraded_layouts(front, old.view))

    # Version 1 keeps the noise variance among the panels' options, where an impossible value is ignored.
    noise = None if old.view is None else old.view.options.pop(NOISE_OPTION, None)
    if noise is not None and is_noise_variance(noise):
        old.settings = replace(old.settings, noise_variance=float(noise))

    task: TaskName = "regression" if len(old.scale) == 1 else "classes"
    upgraded = msgspec.structs.asdict(old)
    upgraded["train"] = _upgraded_points(old.train, task, "train")
    upgraded["test"] = _upgraded_points(old.test, task, "test")
    return _SceneFile(task=task, **upgraded)


def _upgraded_layouts(front: tuple[str, ...], view: View) -> dict[str, Layout]:
    """Return layouts that show the panels of version 1, which has one `front` for all workspaces."""
    layouts = {}
    for workspace in ("explore", "tune", "train", "generalize", "bayes"):
        # Version 1 always shows the points, and has the price only in Tune.
        names = [name for name in front if name != "points" and (name != "price" or workspace == "tune")]
        if workspace == view.workspace and view.maximised == "points":
            names.insert(0, "points")
        if names:
            layouts[workspace] = Layout(front=tuple(names))
    return layouts


def _upgraded_points(old: _Version1Points, task: TaskName, field: str) -> _SavedPoints:
    _require(len(old.x) == len(old.y) == len(old.label), field)
    return _SavedPoints([old.x], old.y) if task == "regression" else _SavedPoints([old.x, old.y], old.label)


def _rename_keys(fields: Any, **new_names: str) -> None:
    if isinstance(fields, dict):
        fields.update({new: fields.pop(old) for old, new in new_names.items() if old in fields})


def _require(is_valid: bool, field: str) -> None:
    if not is_valid:
        raise InputError(Text("This scene is damaged: “{field}” holds an impossible value.", field=field))


def _empty_scene(file: _SceneFile) -> Scene:
    """Return a scene with the file's task and columns, but no points."""
    if not file.columns:
        return Scene.empty(Settings(), file.task)
    _require(all(len(column.categories) <= MAX_TEXT_CATEGORIES for column in file.columns), "columns")
    _require(not file.target_column.categories, "target_column")
    input_count = len(input_names_of(file.columns))
    _require(1 <= input_count <= MAX_TERMS, "columns")
    return Scene.of(Points.empty(input_count), Settings(), file.task, file.columns, file.target_column)


def _checked_points(saved: _SavedPoints | None, scene: Scene, field: str) -> Points:
    """Return the saved points, which must suit the scene's task and its number of inputs.

    Points beyond `MAX_COORDINATE` are accepted, so that every scene that was ever saved opens.
    """
    if saved is None:
        return Points.empty(scene.input_count)
    _require(len(saved.inputs) == scene.input_count, field)
    _require(all(len(column) == len(saved.targets) for column in saved.inputs), field)
    _require(scene.task == "regression" or set(saved.targets) <= {RED, BLUE}, field)
    points = Points(np.array(saved.inputs, dtype=float).T, np.array(saved.targets, dtype=float))
    _require(has_valid_indicators(scene.columns, points.inputs), field)
    return points


def _check_settings(scene: Scene) -> None:
    """Raise InputError for an impossible setting, even for one that is remembered but not in use."""
    settings = scene.settings
    checked_choice(settings.loss, LOSSES, "loss")
    _require(min(settings.off, default=0) >= 0, "off")
    _require(is_noise_variance(settings.noise_variance), "noise_variance")
    _require(0 <= settings.mix <= 1, "mix")
    scene.with_fit_options(belief=settings.belief, **scene.strength_option())


def _is_valid_recipe(recipe: Recipe, scene: Scene) -> bool:
    return (
        recipe.name in {*CURVES, *GENERATORS, *TABLES}
        and recipe.task == scene.task
        and 0 <= recipe.noise_columns <= MAX_NOISE_COLUMNS
        and 0 <= recipe.correlation <= MAX_CORRELATION
        and recipe.columns == scene.columns
        and 1 <= recipe.count <= MAX_COUNT
        and 0 <= recipe.noise <= 1
        and 0 <= recipe.flipped <= 1
        and recipe.seed >= 0
        and 0 <= recipe.order <= MAX_ORDER
    )


def _is_valid_view(view: View) -> bool:
    pair = view.plane_view.pair or ()
    return (
        view.bounds.is_proper
        and (view.plane_view.bounds is None or view.plane_view.bounds.is_proper)
        and len(pair) == len(set(pair)) <= 2
        and min(pair, default=0) >= 0
        and all(0 <= share <= 1 for layout in view.layouts.values() for share in layout.dividers.values())
        and (view.probe is None or 0 <= view.probe.stretch <= MAX_PROBE_STRETCH)
    )
